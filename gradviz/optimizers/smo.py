"""Solvers of a support vector machine's dual. They set out from α = 0, and θ follows from α.

Sequential minimal optimization (Platt, 1998) moves two α at a time, the fewest that can keep Σαy = 0. The
pair is chosen as in libsvm (Fan, Chen and Lin, 2005).
"""

from typing import NamedTuple

import numpy as np

from gradviz.core import limits
from gradviz.core.anatomy import Anatomy
from gradviz.core.arrays import Floats
from gradviz.core.dual import Dual, Multipliers
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.working import Term, stack

# Each classifier's multipliers, or None while they are all 0.
State = tuple[Multipliers, ...] | None
# Each step has an α for every row to keep. So a large problem takes a pair for every so many rows in a step.
ROWS_TO_A_PAIR = 1000
PAIRS_ON_TRIAL = 32


class Move(NamedTuple):
    """αy goes up by `length` in one row, and down by as much in the other."""

    up: int
    down: int
    length: float


def best_move(dual: Dual, at: Multipliers) -> Move:
    """The row that wants most to rise, and the partner with which W gains the most."""
    signed, errors = at
    wanting = np.where(signed < dual.high, errors, -np.inf)
    up = int(wanting.argmax())
    slopes = np.where(signed > dual.low, wanting[up] - errors, 0).clip(0)
    # W is a parabola along each pair's line. Between two rows that coincide it is straight.
    bends = np.maximum(dual.diagonal - 2 * dual.kernel_row(up) + dual.diagonal[up], dual.least_bend)
    lengths = slopes / bends
    down = int((slopes * lengths).argmax())
    return Move(up, down, min(lengths[down], dual.high[up] - signed[up], signed[down] - dual.low[down]))


def moved(dual: Dual, at: Multipliers) -> Multipliers:
    up, down, length = best_move(dual, at)
    signed = at.signed.copy()
    # One that reaches its bound must be right on it, whatever the rounding.
    signed[up] = dual.high[up] if length == dual.high[up] - signed[up] else signed[up] + length
    signed[down] = dual.low[down] if length == signed[down] - dual.low[down] else signed[down] - length
    return Multipliers(signed, at.errors - length * (dual.kernel_row(up) - dual.kernel_row(down)))


class DualSolver(Optimizer[State]):
    uses_alpha = False
    solves_dual = True

    def remark(self, objective: Objective, theta: Floats, state: State, alpha: float) -> str:
        return (
            tr("This θ was set by hand. Play to learn the best one, which sets out afresh from α = 0.")
            if state is None and theta.any()
            else ""
        )


class SMO(DualSolver):
    name, title = "smo", "SMO"
    about = marked("Each step takes two rows that are badly placed, and finds the best α for just those two.")
    may_pause = True

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        is_slow = objective.rows > limits.KERNEL_ROWS
        return super().unsuited(objective) or (tr("too many rows to take in pairs") if is_slow else "")

    def update(self, objective: Objective, theta: Floats, state: State, alpha: float) -> tuple[Floats, State]:
        duals, found = objective.duals, []
        for dual, at in zip(duals, multipliers(objective, state), strict=True):
            for _ in range(pairs_in_a_step(objective)):
                at = moved(dual, at)
            found.append(at)
        return np.concatenate([dual.theta(at) for dual, at in zip(duals, found, strict=True)]), tuple(found)

    def working(self, objective: Objective, theta: Floats, state: State, alpha: float) -> list[Term]:
        if not objective.rows:
            return [stack(["α = 0"])]
        dual, at = objective.duals[0], multipliers(objective, state)[0]
        up, down, length = best_move(dual, at)
        rows, equals = [up, down], stack(["="] * 2)
        signs = ["+" if each > 0 else "−" for each in dual.signs[rows] * [1, -1]]
        count = pairs_in_a_step(objective) * len(objective.duals)
        asides = [tr("  (the first of {count} pairs)", count=count)] * (count > 1)
        return [
            stack([f"{name} := {name} {sign} t" for name, sign in zip(("αᵢ", "αⱼ"), signs, strict=True)]),
            equals,
            stack(np.abs(at.signed[rows]).tolist()),
            Term([[sign, float(length)] for sign in signs]),
            equals,
            stack(np.abs(moved(dual, at).signed[rows]).tolist(), is_result=True),
            stack([tr("  so that Σαy stays 0"), *asides]),
        ]

    def anatomy(self, objective: Objective, theta: Floats, state: State, alpha: float) -> Anatomy:
        each = zip(objective.duals, multipliers(objective, state), strict=True)
        return Anatomy(rows=np.array([best_move(*pair)[:2] for pair in each if objective.rows], int).ravel())


class ExactSolver(DualSolver):
    name, title = "qp", marked("Exact solver")
    about = marked(
        "Each step solves exactly for all the α, or under a kernel, for a hundred or more at once."
    )

    def update(self, objective: Objective, theta: Floats, state: State, alpha: float) -> tuple[Floats, State]:
        if state is None and not objective.has_surface:
            state = tuple(map(_filled, objective.duals))
        each = zip(objective.duals, multipliers(objective, state), strict=True)
        thetas, found = zip(*(dual.leap(at) for dual, at in each), strict=True)
        return np.concatenate(thetas), found

    def working(self, objective: Objective, theta: Floats, state: State, alpha: float) -> list[Term]:
        goal = tr("maximise {dual}", dual="W = Σ αᵢ − ½ ΣΣ αᵢαⱼyᵢyⱼ K(xᵢ, xⱼ)")
        return [stack([goal, tr("with 0 ≤ αᵢ ≤ C and Σ αᵢyᵢ = 0")])]


def _filled(dual: Dual) -> Multipliers:
    """Pairs are the quickest way to take the many α that belong at C there, so they go first."""
    at, full = dual.origin, 0
    for _ in range(len(at.signed) // PAIRS_ON_TRIAL):
        for _ in range(PAIRS_ON_TRIAL):
            at = moved(dual, at)
        before, full = full, int((np.abs(at.signed) == dual.strictness).sum())
        if full - before < PAIRS_ON_TRIAL / 4:
            break
    return at


def multipliers(objective: Objective, state: State) -> tuple[Multipliers, ...]:
    return state or tuple(dual.origin for dual in objective.duals)


def dual_value(objective: Objective, state: State) -> float:
    return sum(
        dual.value(at) for dual, at in zip(objective.duals, multipliers(objective, state), strict=True)
    )


def pairs_in_a_step(objective: Objective) -> int:
    return max(objective.rows * len(objective.duals) // ROWS_TO_A_PAIR, min(objective.rows, 1))
