"""J for a loss that has no short cut, so that each value of it reads every row."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import EPSILON, Flags, Floats, Ints, half_square
from gradviz.core.limits import LEAST_CURVATURE
from gradviz.core.losses import BERNOULLI
from gradviz.core.objective import ALL_ROWS, Curvature, Escape, Ground, PlaneCost
from gradviz.models.bottom import FAR, Bottom, Whitened, descend
from gradviz.models.plane_cost import plane_cost
from gradviz.models.rows import Rows

ROWS_TO_FRAME = 20_000


class RowCost:
    """For a convex loss. Its minimum is looked for when first needed."""

    quadratic = weighted = False
    has_hessian = is_charted = has_surface = True
    convex = True
    frame = None
    members = duals = ()

    def __init__(self, whitened: Whitened, names: tuple[str, ...]) -> None:
        self._whitened, self._all = whitened, whitened.rows
        self.names, self.penalty, self.relief = names, self._all.penalty, whitened.relief
        self.rows = self.terms = len(self._all.y)
        self.gradient, self.hessian, self.solve_hessian = whitened.gradient, self._all.hessian, whitened.solve

    @property
    def anchor(self) -> Floats:
        return self._bottom.theta

    @property
    def escape(self) -> Escape | None:
        return self._bottom.escape

    @property
    def minima(self) -> Floats:
        return self.anchor[None][: not self._bottom.escape]

    @property
    def minimum(self) -> float:
        return self._bottom.cost

    @property
    def has_floor(self) -> bool:
        return True

    @cached_property
    def rounding(self) -> float:
        return self._whitened.rounding(self.anchor, self.minimum)

    @np.errstate(all="ignore")
    def cost(self, theta: Floats) -> Floats:
        cost = self._whitened.cost(theta)
        return np.where(np.abs(cost) <= limits.LARGEST_COST, cost, np.nan)

    @np.errstate(all="ignore")
    def excess(self, theta: Floats) -> Floats:
        excess = self.cost(theta) - self.minimum
        if self._bottom.escape:
            return excess
        # Close to the minimum, the bowl that fits there has the digits that a difference of two J loses.
        bowl = self._bowl(theta)
        return np.where(np.abs(bowl - excess) <= self.rounding, bowl, excess)

    def negligible_excess(self, fraction: float) -> float:
        return fraction * (self.minimum - self._whitened.least + 1e-4 * self.relief) + self._blur

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        # An odd stride does not pick one class alone from rows whose classes take turns.
        return self._all[:: self.rows // ROWS_TO_FRAME | 1].hessian_along(theta, directions)

    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        return plane_cost(self._all[rows], self.anchor, *self._at_anchor, origin, directions)

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        # On a level stretch J has no curvature, and then it is the steepest slope that limits a step.
        largest = (
            max(self._steepest(start), self._steepest_at_anchor) or float(self._whitened.lengths.max()) or 1
        )
        whole = Curvature(min(largest, self._flattest), largest)
        if not 0 < batch_size < self.rows:
            return whole
        return whole.in_batches(max(map(self._all.steepest, (start, self.anchor))), batch_size)

    @np.errstate(all="ignore")
    def settled(self, theta: Floats, fraction: float) -> Flags:
        most = self.negligible_excess(fraction)
        # Where the search for the bottom fell short, a run may pass it by on its way to as low a J.
        if self._bottom.blur > EPSILON * self.relief:
            return self.excess(theta) <= most
        # The first test reads no rows, and spares nearly every θ the second.
        settled = np.array(self._bowl(theta) <= 2 * most)
        if settled.any():
            settled[settled.copy()] = self.excess(theta[settled]) <= most
        return settled

    def ground(self, theta: Floats) -> Ground:
        return Ground.HOLLOW if self.settled(theta, 1e-10) else Ground.FALLS_AWAY

    def batch(self, rows: Ints) -> Rows:
        return self._all[rows]

    @cached_property
    def _bottom(self) -> Bottom:
        return descend(self._whitened, np.zeros(len(self.names)))

    @cached_property
    def _at_anchor(self) -> tuple[float, Floats]:
        return float(self.excess(self.anchor)), self.gradient(self.anchor)

    @cached_property
    def _root(self) -> Floats:
        return self._whitened.spectrum(self.anchor).root

    def _bowl(self, theta: Floats) -> Floats:
        return half_square((theta - self.anchor) @ self._root.T)

    @cached_property
    def _blur(self) -> float:
        size = float(np.linalg.norm(self._root, axis=0) @ np.abs(self.anchor)) + float(np.sqrt(self.relief))
        return self._bottom.blur + (16 * EPSILON * size) ** 2

    @cached_property
    def _steepest_at_anchor(self) -> float:
        return self._steepest(self.anchor)

    @cached_property
    def _flattest(self) -> float:
        values, directions, *_ = self._whitened.spectrum(self.anchor)
        curved = values > 8 * EPSILON * values.max(initial=0)
        if not curved.any():
            return np.inf
        return float(np.linalg.norm(directions[curved] / np.sqrt(values[curved, None]), 2)) ** -2

    def _steepest(self, theta: Floats) -> float:
        root = self._whitened.spectrum(theta).root
        steepest = min(float(np.linalg.norm(root, 2)), 1e140) ** 2 if root.size else 0
        return steepest if steepest > LEAST_CURVATURE else 0


class HillyCost(RowCost):
    """For squared error on a sigmoid, where a lower minimum than the one found may exist."""

    convex = False

    @property
    def escape(self) -> None:
        return None

    @cached_property
    def has_floor(self) -> bool:
        # An ever steeper sigmoid only counts its mistakes, which may come to less.
        return bool(len(self.minima) and self.excess(FAR * self.anchor) >= -self.rounding)

    def settled(self, theta: Floats, fraction: float) -> Flags:
        return half_square(self.gradient(theta) @ self._whitened.axes.T) <= 1e-3 * self.negligible_excess(
            fraction
        )

    def negligible_excess(self, fraction: float) -> float:
        return fraction * self.relief + (self._blur if len(self.minima) else 0)

    def ground(self, theta: Floats) -> Ground:
        values = self._whitened.spectrum(theta).values
        step = self.solve_hessian(theta, self.gradient(theta))
        if values.min(initial=1) > 0 and np.abs(self._all.x @ step).max(initial=0) < 1e-3:
            return Ground.HOLLOW
        return Ground.LEVEL if values.min(initial=0) > -1e-6 else Ground.FALLS_AWAY

    @cached_property
    def _bottom(self) -> Bottom:
        whitened, origin = self._whitened, np.zeros(len(self.names))
        by_log_loss = Whitened(
            replace(self._all, loss=BERNOULLI), whitened.axes, whitened.coordinates, whitened.features
        )
        guess = descend(by_log_loss, origin).theta
        bottoms = [descend(whitened, start) for start in (guess, origin)]
        hollows = [each for each in bottoms if not each.escape and self.ground(each.theta) is Ground.HOLLOW]
        lowest = min(hollows or bottoms, key=lambda bottom: bottom.cost)
        return lowest if hollows else lowest._replace(theta=guess, escape=Escape.SEPARATED)
