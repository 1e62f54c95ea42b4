"""The functions that a formula may use, each beside its derivative."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np


class Function(NamedTuple):
    """`slope` is an expression in the argument x, and in y, the function's own value."""

    evaluate: Callable[[Any], Any]
    slope: str


FUNCTIONS = {
    "sin": Function(np.sin, "cos(x)"),
    "cos": Function(np.cos, "-sin(x)"),
    "tan": Function(np.tan, "1 + y*y"),
    "exp": Function(np.exp, "y"),
    "log": Function(np.log, "1 / x"),
    "sqrt": Function(np.sqrt, "0.5 / y"),
    "abs": Function(np.abs, "sign(x)"),
    "sign": Function(np.sign, "0"),
    "log2": Function(np.log2, "1 / (x * log(2))"),
    "log10": Function(np.log10, "1 / (x * log(10))"),
    "sinh": Function(np.sinh, "cosh(x)"),
    "cosh": Function(np.cosh, "sinh(x)"),
    "tanh": Function(np.tanh, "(1 / cosh(x))**2"),
    "asin": Function(np.arcsin, "1 / sqrt(1 - x*x)"),
    "acos": Function(np.arccos, "-1 / sqrt(1 - x*x)"),
    "atan": Function(np.arctan, "1 / (1 + x*x)"),
}
