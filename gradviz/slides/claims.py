"""Claims about a run, such as `step < 20`, `status = converged` or `J#1 > 2 * J#2`."""

import math
import operator
import re
from collections.abc import Callable, Iterable
from typing import Any

from gradviz.slides.readings import Situation, Value, is_reading, read

RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
    "~": lambda one, other: math.isclose(one, other, rel_tol=0.01, abs_tol=1e-9),
}
NUMBER = r"-?\d+\.?\d*(?:e-?\d+)?"
SIDE = rf"\s*(?:({NUMBER})\s*\*\s*)?([^\s<>=!~][^<>=!~]*?)\s*"
CLAIM = re.compile(f"{SIDE}({'|'.join(RELATIONS)}){SIDE}")


def is_claim(text: str) -> bool:
    return bool((match := CLAIM.fullmatch(text)) and (is_reading(match[2]) or is_reading(match[5])))


def hold(claims: Iterable[str], now: Situation) -> bool:
    return all(holds(claim, now) for claim in claims)


def holds(claim: str, now: Situation) -> bool:
    if not (match := CLAIM.fullmatch(claim)):
        return False
    left, right = _value(match[1], match[2], now), _value(match[4], match[5], now)
    if left is None or right is None or isinstance(left, str) != isinstance(right, str):
        return False
    if isinstance(left, str) and match[3] not in ("=", "!="):
        return False
    return bool(RELATIONS[match[3]](left, right))


def _value(factor: str | None, text: str, now: Situation) -> Value | None:
    value = read(text, now) if is_reading(text) else float(text) if re.fullmatch(NUMBER, text) else text
    return float(factor) * value if factor and isinstance(value, int | float) else value
