"""Numbers as a reader wants them."""

import math
from collections.abc import Sequence

from gradviz.core.features import SUPERSCRIPTS


def number(value: float, digits: int = 4, *, steady: bool = False, plain: bool = False) -> str:
    """A value to some significant digits.

    `steady` keeps trailing zeros, so that a changing number keeps its width. `plain` uses only what a
    keyboard has, for a field or a terminal.
    """
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else "too large"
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
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def listing(items: Sequence[object], most: int = 8) -> str:
    """“a, b and c”, or “a, b and 40 more”."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)
