"""Numbers and lists as a reader wants them."""

import math
from collections.abc import Sequence
from functools import reduce

from gradviz.core.features import SUPERSCRIPTS
from gradviz.core.language import tr


def number(value: float, digits: int = 4, *, steady: bool = False, plain: bool = False) -> str:
    """A value to some significant digits.

    `steady` keeps trailing zeros, so that a changing number keeps its width. `plain` uses only what a
    keyboard has, for a field or a terminal.
    """
    if not math.isfinite(value):
        return tr("undefined") if math.isnan(value) else tr("too large")
    if value == 0:
        return "0"
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    power, suffix = int(exponent), f"e{int(exponent)}"
    if -4 <= power < max(7, digits):
        mantissa, suffix = f"{value:{'' if plain or power < 4 else ','}.{max(0, digits - 1 - power)}f}", ""
    if "." in mantissa and not steady:
        mantissa = mantissa.rstrip("0").rstrip(".")
    return mantissa + suffix if plain else (mantissa + suffix).replace("-", "−")


def tick_labels(values: Sequence[float], spacing: float) -> list[str]:
    """Labels with just the digits that tell neighbouring ticks apart."""
    size = max(map(abs, values), default=0)
    digits = max(1, math.floor(math.log10(max(size, spacing))) - math.floor(math.log10(spacing) + 1e-9) + 1)
    if 1e4 <= size < 1e7 and spacing >= 1:
        # Beside 15,000, a bare 5000 would look odd.
        return [f"{round(value):,}".replace("-", "−") for value in values]
    return [number(value if abs(value) > spacing / 1000 else 0, digits) for value in values]


def power_of_ten(exponent: int) -> str:
    return number(10.0**exponent) if -1 <= exponent <= 2 else "10" + str(exponent).translate(SUPERSCRIPTS)


def count(amount: int, noun: str) -> str:
    """Write the noun out in the call, where `scripts/translations.py` will find it."""
    return tr(counting(noun, plural=amount != 1), amount=f"{amount:,}")


def counting(noun: str, plural: bool) -> str:
    """The number is translated along with its noun, as Chinese puts a measure word between them."""
    return "{amount} " + noun + "s" * plural


def listing(items: Sequence[object], most: int = 8) -> str:
    """“a, b and c”, or “a, b and 40 more”."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(tr("{amount:,} more", amount=len(items) - most))
    if len(words) < 2:
        return "".join(words)
    others = reduce(lambda before, item: tr("{before}, {item}", before=before, item=item), words[:-1])
    return tr("{others} and {last}", others=others, last=words[-1])


def clauses(*parts: str) -> str:
    return tr(", ").join(parts)


def paragraph(*sentences: str) -> str:
    """A Chinese full stop has its own space after it."""
    return "".join(each + " " * (not each.endswith("。")) for each in sentences if each).removesuffix(" ")
