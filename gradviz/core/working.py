"""The parts of an equation that is written out with its numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gradviz.core.arrays import Floats

Cell = str | float
# A matrix is written out, and a quadratic drawn, for up to this many parameters.
MOST_WRITTEN = 2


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


def step_taken(
    rules: Sequence[str], theta: Floats, factor: float, along: Floats, sign: str = "−"
) -> list[Term]:
    """Rules that end in θ := θ − factor × direction, and that last one with its numbers."""
    result = theta - factor * along if sign == "−" else theta + factor * along
    return [
        stack(rules),
        symbol("  θ :="),
        vector(theta),
        Term([[sign, factor]]),
        vector(along),
        symbol("="),
        vector(result, is_result=True),
    ]


def abridged(terms: Sequence[Term], count: int, kept: Sequence[int]) -> list[Term]:
    """An equation for so many θⱼ, with the lines of only some of them."""
    return [
        replace(term, rows=[term.rows[j] for j in kept]) if len(term.rows) == count else term
        for term in terms
    ]
