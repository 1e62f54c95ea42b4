"""J for a machine with a kernel. Every row is a landmark: z = θ₀ + Σ θⱼ K(x, xⱼ), with θⱼ = αⱼyⱼ.

Then ‖w‖² = θᵀKθ. J* is not looked for beforehand, as the duality gap says how far off it is.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NoReturn

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import EPSILON, Flags, Floats, Ints
from gradviz.core.dual import GAP, WIDEST_GAP, Dual, Multipliers
from gradviz.core.objective import Curvature, Ground
from gradviz.models import interior
from gradviz.models.kernels import Kernel, Sums

KEPT_SIMILARITIES = 12_000_000
# A leap takes the α that are between their bounds, and so many others. Its time is the cube of them all.
FEWEST_JOINING, MOST_JOINING, MOST_AT_ONCE = 96, 300, 900
# Rows that are badly placed lie together, and one can mend many. So they are drawn by lot, mostly.
LUCK = 8


class Gram:
    """The kernel between each two training rows, worked out as it is needed. The classifiers share it."""

    def __init__(self, kernel: Kernel, x: Floats) -> None:
        self.kernel, self.x, self.diagonal = kernel, x, kernel.of_itself(x)
        self.row: Callable[[int], Floats] = lru_cache(KEPT_SIMILARITIES // max(len(x), 1))(
            lambda row: kernel(x[row : row + 1], x)[0]
        )


class KernelDual(Dual):
    def __init__(self, gram: Gram, signs: Floats, strictness: float) -> None:
        super().__init__(signs, strictness)
        self._gram, self.diagonal = gram, gram.diagonal

    def kernel_row(self, row: int) -> Floats:
        return self._gram.row(row)

    def theta(self, at: Multipliers) -> Floats:
        return np.concatenate([[self.intercept(at.errors)], at.signed])

    @np.errstate(all="ignore")
    def leap(self, at: Multipliers) -> tuple[Floats, Multipliers]:
        if len(rows := self._worth_moving(at)):
            kernel, x, old, signs = self._gram.kernel, self._gram.x, at.signed[rows], self.signs[rows]
            block = kernel(x[rows], x[rows])
            system = _ByRows(block, signs - at.errors[rows] - block @ old, float(old.sum() - at.signed.sum()))
            first = min(self.strictness / 2, 1 / float(self.diagonal.mean()))
            signed = at.signed.copy()
            signed[rows] = interior.solve(system, signs, self.strictness, first)[1]
            moved = np.flatnonzero(signed != at.signed)
            errors = at.errors - kernel.sums((signed - at.signed)[moved], x[moved], x)
            if self.value(better := Multipliers(signed, errors)) > self.value(at):
                at = better
        return self.theta(at), at

    def _worth_moving(self, at: Multipliers) -> Ints:
        """They hold the pair that is worst placed, so that a leap gains wherever a step of SMO would."""
        can_rise, can_fall = at.signed < self.high, at.signed > self.low
        if not (can_rise.any() and can_fall.any()):
            return np.zeros(0, int)
        pull = at.errors - self.intercept(at.errors)
        urge = np.maximum(np.where(can_rise, pull, -np.inf), np.where(can_fall, -pull, -np.inf))
        if not at.signed.any():
            urge = np.ones(len(urge))
        free, lots = can_rise & can_fall, np.arange(1, len(urge) + 1) * 0.6180339887 % 1
        count = int(free.sum())
        count += min(max(len(urge) // 10, count // 2, FEWEST_JOINING), MOST_JOINING)
        if count <= MOST_AT_ONCE:
            urge = np.where(free, np.inf, urge * np.where(urge > 0, lots**LUCK, 1))
        urge[np.where(can_rise, pull, -np.inf).argmax()] = urge[np.where(can_fall, pull, np.inf).argmin()] = (
            np.inf
        )
        return np.argsort(-urge, kind="stable")[: min(count, MOST_AT_ONCE)]


class _ByRows:
    """Some α are solved for, with θ₀. The others add `rest` to z, and leave these a `total` for Σαy."""

    def __init__(self, block: Floats, rest: Floats, total: float) -> None:
        self._block, self._rest, self._total = block, rest, total
        self._bordered = np.pad(block, (0, 1), constant_values=1)
        self._bordered[-1, -1] = 0

    def begin(self, signed: Floats) -> tuple[Floats, Floats]:
        return np.zeros(1), self._rest + self._block @ signed

    def linearised(self, theta: Floats, signed: Floats, give: Floats) -> interior.Solver:
        matrix, missing = self._bordered.copy(), self._total - signed.sum()
        matrix.flat[: -1 : len(matrix) + 1] += give + 4 * EPSILON * self._block.diagonal()

        def solver(wanted: Floats) -> tuple[Floats, Floats, Floats]:
            change = np.linalg.solve(matrix, np.append(wanted, missing))
            return change[-1:], self._block @ change[:-1] + change[-1], change[:-1]

        return solver


class KernelCost:
    """Only the dual's solvers run on it, so it has no surface to show and no batches."""

    quadratic = weighted = has_hessian = is_charted = has_surface = False
    convex = has_floor = True
    frame = escape = None
    members = ()
    minimum = 0.0

    def __init__(self, gram: Gram, y: Floats, strictness: float, names: tuple[str, ...]) -> None:
        self.names, self.rows, self.terms = names, len(y), len(y) ** 2 // 8
        self.relief = strictness * max(len(y), 1)
        self.rounding = 16 * EPSILON * self.relief
        self.anchor = self.penalty = np.zeros(len(names))
        self.minima = np.empty((0, len(names)))
        self._dual, self._sums = KernelDual(gram, 2 * y - 1, strictness), Sums(gram.kernel, gram.x, gram.x)
        self.duals = (self._dual,)

    @np.errstate(all="ignore")
    def cost(self, theta: Floats) -> Floats:
        cost, _ = self._both_costs(theta)
        return np.where(cost <= limits.LARGEST_COST, cost, np.nan)

    excess = cost

    def negligible_excess(self, fraction: float) -> float:
        return max(fraction, GAP) * self._dual.strictness

    def gradient(self, theta: Floats) -> Floats:
        dual, signed = self._dual, theta[..., 1:]
        pulls = dual.strictness * dual.signs * (dual.signs * (theta[..., :1] + self._times(signed)) < 1)
        return np.concatenate([-pulls.sum(axis=-1, keepdims=True), self._times(signed - pulls)], axis=-1)

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        """No α is chosen by it."""
        return Curvature(1, 1)

    @np.errstate(all="ignore")
    def settled(self, theta: Floats, fraction: float) -> Flags:
        cost, bound = self._both_costs(theta)
        dual, signed = self._dual, theta[..., 1:]
        # The dual is a bound only where its constraints hold.
        holds = ((signed >= dual.low) & (signed <= dual.high)).all(axis=-1)
        holds &= np.abs(signed.sum(axis=-1)) <= GAP * np.abs(signed).sum(axis=-1)
        # Where J is far under C, the rounding of z in the hinges may be all that is left of the gap.
        blur = (64 * EPSILON * np.abs(signed).sum(axis=-1) * dual.diagonal.max(initial=0)).clip(max=1e-8)
        settled: Flags = holds & (cost - bound <= max(fraction, GAP) * cost + dual.strictness * blur)
        return settled

    def ground(self, theta: Floats) -> Ground:
        return Ground.HOLLOW if self.settled(theta, WIDEST_GAP) else Ground.FALLS_AWAY

    def _has_none(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a kernel's J has no surface")

    hessian = hessian_along = solve_hessian = on_plane = batch = _has_none

    def _times(self, signed: Floats) -> Floats:
        return self._sums(signed.reshape(int(np.prod(signed.shape[:-1])), self.rows)).reshape(signed.shape)

    def _both_costs(self, theta: Floats) -> tuple[Floats, Floats]:
        """J, and the dual's W."""
        dual, signed = self._dual, theta[..., 1:]
        sums = self._times(signed)
        half_square = (signed * sums).sum(axis=-1) / 2
        hinges = np.maximum(1 - dual.signs * (theta[..., :1] + sums), 0).sum(axis=-1)
        return dual.strictness * hinges + half_square, signed @ dual.signs - half_square
