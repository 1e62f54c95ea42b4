"""A formula as a cost to be minimised."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import EPSILON, Flags, Floats, Ints, finite_or_zero
from gradviz.core.frame import Frame
from gradviz.core.objective import ALL_ROWS, Batch, Curvature, Ground, PlaneCost
from gradviz.formulas.field import Field
from gradviz.formulas.survey import feel_ground, survey


@dataclass(frozen=True)
class Formula:
    """J as typed. Without a frame, one is found that holds its minima."""

    text: str
    frame: Frame | None = None


class FormulaCost(Field):
    rows = terms = 0
    members = duals = ()
    escape = None
    weighted = False
    has_hessian = is_charted = has_surface = True

    def __init__(self, formula: Formula) -> None:
        super().__init__(formula.text)
        found = survey(self, formula.frame)
        self.frame, self.minima, self.relief = found.frame, found.minima, found.relief
        self._size, self._typical = max(found.frame.half), found.typical
        lowest = float(self.cost(self.minima[0])) if len(self.minima) else 0.0
        # The search for a minimum of exactly 0 may end a hair above it.
        self.minimum = lowest if abs(lowest) > 1e-22 * self.relief else 0.0
        self.rounding = 16 * EPSILON * (abs(self.minimum) + self._typical)
        self.anchor = self.minima[0] if len(self.minima) else np.array(self.frame.centre)
        self.penalty = np.zeros(len(self.names))
        self.quadratic = self.convex = self.has_constant_hessian and len(self.minima) > 0
        wider = np.array([self.frame.grid(*(41,) * len(self.names), reach=reach) for reach in (1, 10, 1000)])
        goes_lower = (self.excess(wider) < -1e-6 * self.relief - self.rounding).any()
        self.has_floor = self.quadratic or bool(len(self.minima) and not goes_lower)

    def excess(self, theta: Floats) -> Floats:
        return self.cost(theta) - self.minimum

    def negligible_excess(self, fraction: float) -> float:
        return max(fraction * self.relief + 32 * EPSILON * abs(self.minimum), 1e-300)

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        hessian: Floats = directions @ self.hessian(theta) @ directions.T
        return hessian

    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        return lambda offsets: self.excess(origin + offsets @ directions)

    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        # Where J is straight, a long step that is then halved is better than an endless one.
        longest = 100 * (self._size + float(np.abs(theta).max())) if absolute else np.inf
        return self.solve(theta, vector, longest, absolute)

    @np.errstate(all="ignore")
    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        # At a cusp or the edge of a hole, the curvature is as large as one cares to find it.
        smooth = self.minima[np.abs(self.gradient(self.minima)).max(axis=1) * self._size < self.relief]
        hessians = finite_or_zero(self.hessian(np.r_[smooth, start[None]]))
        values = np.abs(np.linalg.eigvalsh(hessians))
        # A straight slope has no curvature, yet a step on it should not leave the picture.
        slope = (
            0
            if self.quadratic
            else np.nan_to_num(3 * np.abs(self.gradient(start)).max() / self._size, posinf=0)
        )
        largest = float(np.clip(max(values.max(), slope) or self.relief / self._size**2, 1e-100, 1e100))
        curved = values[0][values[0] > 1e-9 * largest] if len(smooth) else []
        return Curvature(float(min([largest, *curved])), largest)

    @np.errstate(all="ignore")
    def settled(self, theta: Floats, fraction: float) -> Flags:
        # Near a minimum J − J* goes as the square of the way left, which Newton's step measures.
        near = fraction**0.5
        gradient = self.gradient(theta)
        way = near * self._size + 16 * np.spacing(np.abs(theta).max(axis=-1))
        slope = np.abs(gradient).max(axis=-1)
        # The first test is cheap, and spares nearly every θ the second.
        settled = np.array(slope <= 2 * way * np.abs(self.hessian(theta)).max(axis=(-2, -1)))
        if settled.any():
            step = np.abs(self.solve(theta[settled], gradient[settled], np.inf)).max(axis=-1)
            settled[settled.copy()] = (step <= way[settled]) & (step * slope[settled] <= near * self.relief)
        level: Flags = settled | (slope == 0)
        return level

    def ground(self, theta: Floats) -> Ground:
        return feel_ground(self, theta, max(self._size, 1e-3 * float(np.abs(theta).max())), self._typical)

    def batch(self, rows: Ints) -> Batch:
        raise TypeError("A formula has no rows.")
