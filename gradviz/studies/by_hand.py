"""One step worked by hand: each row's error and its share of the gradient."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.leg import Leg, Point


@dataclass(frozen=True)
class Worksheet:
    """θ and x are as the optimizer sees them, so scaled if scaling is on.

    The `shares` of the `rows` on show, and the `rest` of the `count` rows in use, add up to `gradient`.
    """

    rows: Ints
    count: int
    x: Floats
    y: Floats
    errors: Floats
    shares: Floats
    gradient: Floats
    theta: Floats
    following: Floats
    looks_ahead: bool

    @property
    def rest(self) -> Floats:
        rest: Floats = self.gradient - self.shares.sum(axis=0)
        return rest


@np.errstate(all="ignore")
def worksheet(leg: Leg, point: Point, first: int, most: int) -> Worksheet:
    """The step from this point, showing at most so many of the rows in use, from the `first` on."""
    objective, anatomy = leg.space.objective, leg.optimizer.anatomy(*leg.inputs_at(point))
    theta = point.theta if anatomy.lookout is None else anatomy.lookout
    used = range(objective.rows) if anatomy.rows is None else np.sort(anatomy.rows)
    first = max(0, min(first, len(used) - most))
    rows = np.array(used[first : first + most], int)
    batch = objective.batch(rows)
    errors = batch.errors(theta)
    gradient = (objective if anatomy.rows is None else objective.batch(anatomy.rows)).gradient(theta)
    shares = errors[:, None] * batch.x / len(used)
    x, following = batch.x[:, int(leg.space.scaler.intercept) :], leg.walk(point, 1).thetas[1]
    looks_ahead = anatomy.lookout is not None
    return Worksheet(
        rows, len(used), x, batch.y, errors, shares, gradient, point.theta, following, looks_ahead
    )
