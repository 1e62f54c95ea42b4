"""One step worked by hand: each row's error and its share of the gradient."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.core.objective import PlainBatch
from gradviz.leg import Leg, Point


@dataclass(frozen=True)
class Worksheet:
    """θ and x are as the optimizer sees them, so scaled if scaling is on.

    The `shares` of the `rows` on show, the `rest` of the `count` rows in use and the `penalty` add up to
    `gradient`. Of many θⱼ, only those `named` are on show, with the x that they multiply.
    """

    rows: Ints
    count: int
    named: Sequence[int]
    x: Floats
    y: Floats
    h: Floats
    errors: Floats
    shares: Floats
    penalty: Floats
    gradient: Floats
    theta: Floats
    following: Floats
    looks_ahead: bool

    @property
    def rest(self) -> Floats:
        rest: Floats = self.gradient - self.penalty - self.shares.sum(axis=0)
        return rest


@np.errstate(all="ignore")
def worksheet(leg: Leg, point: Point, first: int, most: int, named: Sequence[int] = ()) -> Worksheet:
    """The step from this point, showing at most so many of the rows in use, from the `first` on."""
    objective, anatomy = leg.space.objective, leg.optimizer.anatomy(*leg.inputs_at(point))
    theta = point.theta if anatomy.lookout is None else anatomy.lookout
    used = range(objective.rows) if anatomy.rows is None else np.sort(anatomy.rows)
    first = max(0, min(first, len(used) - most))
    rows = np.array(used[first : first + most], int)
    batch = objective.batch(rows)
    assert isinstance(batch, PlainBatch)
    errors, named = batch.errors(theta), list(named or range(len(theta)))
    gradient = (objective if anatomy.rows is None else objective.batch(anatomy.rows)).gradient(theta)
    x, following = batch.x[:, named], leg.walk(point, 1).thetas[1]
    return Worksheet(
        rows=rows,
        count=len(used),
        named=named,
        x=x,
        y=batch.y,
        h=batch.hypothesis(theta),
        errors=errors,
        shares=errors[:, None] * x / len(used),
        penalty=(objective.penalty * theta)[named],
        gradient=gradient[named],
        theta=point.theta[named],
        following=following[named],
        looks_ahead=anatomy.lookout is not None,
    )
