"""A linear support vector machine's J = C Σ max(0, 1 − yθᵀx) + ½‖w‖², where w is θ without θ₀."""

from functools import cached_property

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import EPSILON, Flags, Floats, Ints
from gradviz.core.dual import GAP, WIDEST_GAP, Dual, Multipliers
from gradviz.core.losses import Hinge
from gradviz.core.objective import ALL_ROWS, Curvature, Ground, PlaneCost
from gradviz.models import interior
from gradviz.models.plane_cost import plane_cost
from gradviz.models.rows import Rows


class LinearDual(Dual):
    """Since Σαy = 0, x can be centred for nothing, and that spares the digits of an x far from 0."""

    def __init__(self, x: Floats, signs: Floats, strictness: float) -> None:
        super().__init__(signs, strictness)
        self._mean = x.sum(axis=0) / max(len(x), 1)
        self._x = x - self._mean
        self.diagonal = np.einsum("ij,ij->i", self._x, self._x)

    def kernel_row(self, row: int) -> Floats:
        products: Floats = self._x.dot(self._x[row])
        return products

    def theta(self, at: Multipliers) -> Floats:
        return self._with_intercept(at.signed.dot(self._x), at.errors)

    def leap(self, at: Multipliers) -> tuple[Floats, Multipliers]:
        return self.solution[:2]

    @cached_property
    def solution(self) -> tuple[Floats, Multipliers, float]:
        """The best θ and α, and the duality gap that is left."""
        x, (m, n) = self._x, self._x.shape
        w, signed, gap = np.zeros(n), self.origin.signed, 0.0
        if m and np.ptp(self.signs):
            # w lies among the rows, so with few of those it is found in their own coordinates.
            axes = np.linalg.qr(x.T).Q if n > m else None
            system = _ByFeatures(x if axes is None else x @ axes)
            theta, signed, gap = interior.solve(system, self.signs, self.strictness, self.strictness / 2)
            w[:] = theta[1:] if axes is None else axes @ theta[1:]
        at = Multipliers(signed, self.signs - x @ w)
        return self._with_intercept(w, at.errors), at, gap

    def _with_intercept(self, w: Floats, errors: Floats) -> Floats:
        return np.concatenate([[self.intercept(errors) - w @ self._mean], w])


class _ByFeatures:
    """θ is solved for, as there are no more of those than rows."""

    def __init__(self, x: Floats) -> None:
        self._x = np.asfortranarray(np.c_[np.ones(len(x)), x])
        self._penalty = np.r_[0, np.ones(x.shape[1])]

    def begin(self, signed: Floats) -> tuple[Floats, Floats]:
        return np.zeros(len(self._penalty)), np.zeros(len(signed))

    def linearised(self, theta: Floats, signed: Floats, give: Floats) -> interior.Solver:
        x, weighted = self._x, self._x.T / give
        hessian, pull = weighted @ x + np.diag(self._penalty), signed @ x - self._penalty * theta
        units = hessian.diagonal() ** -0.5
        # Where the rows outweigh the penalty by more digits than there are, a sliver stands in for it.
        hessian = hessian * units * units[:, None] + np.eye(len(units)) * 4 * EPSILON

        def solver(wanted: Floats) -> tuple[Floats, Floats, Floats]:
            d_theta = units * np.linalg.solve(hessian, units * (pull + weighted @ wanted))
            d_z = x @ d_theta
            return d_theta, d_z, (wanted - d_z) / give

        return solver


class HingeCost:
    """`gradient` is a subgradient. The Hessian is that of a hinge with its kink rounded off, for framing."""

    quadratic = weighted = has_hessian = False
    convex = is_charted = has_floor = has_surface = True
    frame = escape = None
    members = ()

    def __init__(self, design: Floats, y: Floats, strictness: float, names: tuple[str, ...]) -> None:
        self.names, self.rows, self.terms = names, len(y), len(y)
        self.penalty, self.relief = np.r_[0, np.ones(len(names) - 1)], strictness * max(len(y), 1)
        self._all = Rows(design, y, Hinge(self.relief), self.penalty)
        self._dual = LinearDual(design[:, 1:], 2 * y - 1, strictness)
        self.duals = (self._dual,)
        self.gradient, self.hessian = self._all.gradient, self._all.hessian

    @property
    def anchor(self) -> Floats:
        return self._dual.solution[0]

    @property
    def minima(self) -> Floats:
        return self.anchor[None]

    @cached_property
    def minimum(self) -> float:
        return float(self._all.cost(self.anchor))

    @cached_property
    def rounding(self) -> float:
        sizes = np.abs(self._all.x) @ np.abs(self.anchor)
        return 1e-10 * self.minimum + 4 * EPSILON * self._dual.strictness * float(sizes.max(initial=1))

    @np.errstate(all="ignore")
    def cost(self, theta: Floats) -> Floats:
        cost = self._all.cost(theta)
        return np.where(cost <= limits.LARGEST_COST, cost, np.nan)

    def excess(self, theta: Floats) -> Floats:
        return (self.cost(theta) - self.minimum).clip(0)

    def negligible_excess(self, fraction: float) -> float:
        return max(fraction, GAP) * self.minimum + self.rounding

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        return self._all.hessian_along(theta, directions)

    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        return plane_cost(self._all[rows], self.anchor, 0, self._slope_at_anchor, origin, directions)

    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        raise NotImplementedError("a hinge has no Hessian")

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        if not 0 < batch_size < self.rows:
            return self._curvature
        return self._curvature.in_batches(self._all.steepest(self.anchor), batch_size)

    def settled(self, theta: Floats, fraction: float) -> Flags:
        return self.excess(theta) + self._dual.solution[2] <= self.negligible_excess(fraction)

    def ground(self, theta: Floats) -> Ground:
        return Ground.HOLLOW if self.settled(theta, WIDEST_GAP) else Ground.FALLS_AWAY

    def batch(self, rows: Ints) -> Rows:
        return self._all[rows]

    @cached_property
    def _slope_at_anchor(self) -> Floats:
        return self.gradient(self.anchor)

    @cached_property
    def _curvature(self) -> Curvature:
        first, last = (np.linalg.eigvalsh(self.hessian(each)) for each in (0 * self.anchor, self.anchor))
        largest = max(first[-1], last[-1], 1)
        return Curvature(max(last[0], 1e-16 * largest), largest)
