"""J − J* over a plane through θ-space, for a loss that is summed row by row.

On a plane, each row's z is linear in the two coordinates, however many features there are. From a sample of
the rows, what is summed is each loss less its tangent at the anchor, which hardly depends on y. So even a
small sample has its minimum in the right place, and samples that share out the rows average to J itself.
"""

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, triangle_of
from gradviz.core.objective import PlaneCost
from gradviz.models.rows import BLOCK, Rows

# Single precision is several times faster, and will do while J varies by this share of its size.
ROUGH_ENOUGH = 1e-3


def plane_cost(
    rows: Rows, anchor: Floats, excess: float, gradient: Floats, origin: Floats, directions: Floats
) -> PlaneCost:
    """`excess` and `gradient` are those of all the rows, at the anchor."""
    moves = np.r_[directions, (origin - anchor)[None]]
    z, count = moves @ rows.x.T, max(len(rows.y), 1)
    z[-1] += rows.x @ anchor
    level, tilt = float(rows.cost(anchor)) - excess, moves @ (gradient - rows.gradient(anchor))
    # The penalty is the square of a few more linear terms.
    penalties = triangle_of((np.r_[directions, origin[None]] * np.sqrt(rows.penalty)).T).T

    def mean_loss(points: Floats, precision: type[np.floating]) -> Floats:
        along, y, size = z.astype(precision), rows.y.astype(precision), max(BLOCK // count, 1)
        shares = np.full(len(y), 1 / count, precision)
        blocks = (points[first : first + size].astype(precision) for first in range(0, len(points), size))
        return np.concatenate([[], *(rows.loss.cost(block @ along, y) @ shares for block in blocks)])

    @np.errstate(all="ignore")
    def excess_at(offsets: Floats) -> Floats:
        points = np.c_[offsets.reshape(-1, len(directions)), np.ones(offsets.size // len(directions))]
        rest = points @ tilt + np.square(points @ penalties).sum(axis=1) / 2 - level
        found: Floats = mean_loss(points, np.float32) + rest if len(points) > 1 else rest[:0]
        blur = abs(level) + float(np.abs(z[-1]).sum()) / count
        if not (
            np.isfinite(found).all() and len(found) and np.median(found) - found.min() > ROUGH_ENOUGH * blur
        ):
            found = mean_loss(points, np.float64) + rest
        return (
            np.nan_to_num(found, nan=limits.LARGEST_COST)
            .clip(max=limits.LARGEST_COST)
            .reshape(offsets.shape[:-1])
        )

    return excess_at
