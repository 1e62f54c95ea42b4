"""Choosing where to stand, so that the bottom of a bowl and a path on it are in sight."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.ui.drawing.camera import Camera

AZIMUTHS = (np.arange(4)[:, None] * 90 + [33, 57]).ravel()
ELEVATIONS = np.arange(33, 70, 4)
# A point that is only just in sight is lost against the rim, so views are judged from a little lower.
CLEARANCE = 4
SIGHT_LINE = np.linspace(0.06, 2.2, 28)
# What each fault of a view counts against it: turning and rising by the degree, and a point out of sight.
TURNING, RISING, HIDING = 0.2, 1.5, 25.0


def best_view(heights: Floats, points: Floats, current: Camera, tallness: float, highest: float) -> Camera:
    """The view nearest the current one in which these (u, v, height) points can be seen from above."""
    azimuth, elevation = (each.ravel() for each in np.meshgrid(AZIMUTHS, ELEVATIONS[highest >= ELEVATIONS]))
    turn, climb = np.radians(azimuth), np.tan(np.radians(elevation - CLEARANCE)) / tallness
    toward_eye = np.stack([np.sin(turn), -np.cos(turn), climb], axis=-1)
    rays = points[:, None] + toward_eye[:, None, None] * SIGHT_LINE[:, None]
    u, v, z = np.moveaxis(rays, -1, 0)
    column, row = (np.rint((each.clip(-1, 1) + 1) / 2 * (len(heights) - 1)).astype(int) for each in (u, v))
    blocked = (np.abs(u) <= 1) & (np.abs(v) <= 1) & (z < 1) & (heights[row, column] > z)
    faults = (
        HIDING * blocked.any(axis=2).sum(axis=1)
        + TURNING * np.abs((azimuth - current.azimuth + 180) % 360 - 180)
        + RISING * elevation
    )
    best = faults.argmin()
    return Camera(float(azimuth[best]), float(elevation[best]), tallness=tallness)
