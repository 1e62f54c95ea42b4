"""Other θ with the same J as the one on screen. They share a contour, and each is a line in the data."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.ui.drawing import shapes
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment

PEERS = 4


def equal_cost(moment: Moment) -> tuple[Floats, list[tuple[Floats, str]]]:
    """The contour, and a few θ spread along it with a colour each. All are in the data's own units."""
    if not shows(Extra.EQUAL_COST, moment):
        return np.empty((0, 2)), []
    space = moment.leg.space
    theta = space.scaler.to_scaled(moment.theta)
    _, rings = shapes.level_ring(space.objective.gradient(theta), space.objective.hessian(theta))
    if not rings:
        return np.empty((0, 2)), []
    own, count = int(np.hypot(*rings[0].T).argmin()), len(rings[0]) - 1
    ring = space.scaler.to_data(theta + rings[0])
    places = (own + np.arange(1, PEERS + 1) * count // (PEERS + 1)) % count
    return ring, list(zip(ring[places], moment.look.theme.rivals, strict=False))
