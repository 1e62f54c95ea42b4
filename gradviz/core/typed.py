"""Numbers as people type them."""

import math
import re

from gradviz.core import limits
from gradviz.core.problems import BadInput, Problem

# 1,250 is a thousand and a quarter in London, and one and a quarter in Berlin.
AMBIGUOUS_COMMA = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")


def read_number(text: str) -> float:
    """Read a finite number, with a decimal point or a decimal comma."""
    text = text.strip()
    if AMBIGUOUS_COMMA.fullmatch(text):
        raise BadInput(
            Problem.AMBIGUOUS_NUMBER, text=text, whole=text.replace(",", ""), decimal=text.replace(",", ".")
        )
    try:
        value = float(text.replace("−", "-").replace(",", "."))
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise BadInput(Problem.NOT_A_NUMBER, text=text)
    if abs(value) > limits.LARGEST_NUMBER:
        raise BadInput(Problem.NUMBER_TOO_LARGE, text=text)
    return value
