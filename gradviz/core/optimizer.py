"""What an optimizer declares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective

Cell = str | float


@dataclass(frozen=True)
class Term:
    """One column of a worked equation: a symbol, a stack of numbers or a matrix."""

    rows: Sequence[Sequence[Cell]]
    style: Literal["plain", "matrix", "inverse"] = "plain"
    is_result: bool = False


def symbol(text: str) -> Term:
    return Term([[text]])


def stack(cells: Sequence[Cell], is_result: bool = False) -> Term:
    return Term([[cell] for cell in cells], is_result=is_result)


def vector(values: Floats, is_result: bool = False) -> Term:
    return Term(values[:, None].tolist(), "matrix", is_result)


def inverse(matrix: Floats) -> Term:
    """A symmetric matrix to be inverted. Entries that are only rounding error show as 0."""
    size = matrix.diagonal() ** 0.5
    return Term((matrix * (abs(matrix) > 1e-12 * size[:, None] * size)).tolist(), "inverse")


@dataclass(frozen=True)
class Optimizer:
    """An update rule, and the same rule written out with one step's numbers.

    Both take the objective, θ and α.
    """

    name: str
    title: str
    update: Callable[[Objective, Floats, float], Floats]
    working: Callable[[Objective, Floats, float], list[Term]]
    uses_alpha: bool = False
    # An optimizer that jumps to the answer has no path to speak of, and says why.
    lands_because: str = ""
