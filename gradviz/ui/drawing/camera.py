"""An orthographic camera on a box whose floor runs from −1 to 1 both ways, and whose rim is at height 1."""

import math
from dataclasses import astuple, dataclass, replace
from typing import Protocol, runtime_checkable

import numpy as np
from PySide6.QtCore import QRectF

from gradviz.core.arrays import Floats

# The floor hangs below the lowest point, so that the contours on it show under the surface.
FLOOR = -0.35
DIAGONAL = math.sqrt(2)
WIDEST_STRETCH = 1.6
DEGREES_PER_PIXEL = 0.4


@dataclass(frozen=True)
class Camera:
    """Angles are in degrees. At azimuth 0, θ₀ runs to the right and θ₁ away."""

    azimuth: float = 33
    elevation: float = 33
    zoom: float = 1
    tallness: float = 1

    def turned(self, sideways: float, upward: float) -> Camera:
        elevation = max(4, min(self.elevation + upward, 88))
        return replace(self, azimuth=(self.azimuth + sideways) % 360, elevation=elevation)

    def dragged(self, by: Floats) -> Camera:
        return self.turned(-by[0] * DEGREES_PER_PIXEL, by[1] * DEGREES_PER_PIXEL)

    def zoomed(self, factor: float) -> Camera:
        return replace(self, zoom=max(0.6, min(self.zoom * factor, 5)))

    def toward(self, other: Camera, share: float) -> Camera:
        """A camera part of the way to another, the short way round."""
        here, there = np.array(astuple(self), float), np.array(astuple(other), float)
        here[0] = there[0] - ((there[0] - here[0] + 180) % 360 - 180)
        return Camera(*(there + (1 - share) * (here - there)).tolist())


@runtime_checkable
class Turnable(Protocol):
    """A pane in three dimensions."""

    camera: Camera


class Projection:
    """A camera's view fitted into an area, at a scale that does not change as the box turns."""

    def __init__(self, camera: Camera, area: QRectF) -> None:
        azimuth, self.elevation = math.radians(camera.azimuth), math.radians(camera.elevation)
        self.right = np.array([math.cos(azimuth), math.sin(azimuth)])
        self.away = np.array([-math.sin(azimuth), math.cos(azimuth)])
        slant, upright = math.sin(self.elevation), camera.tallness * math.cos(self.elevation)
        scale = min(
            area.height() / (2 * DIAGONAL * slant + (1 - FLOOR) * upright), area.width() / 2 / DIAGONAL
        )
        self.per_across = camera.zoom * min(area.width() / 2 / DIAGONAL, WIDEST_STRETCH * scale)
        self.per_depth, self.per_height = camera.zoom * scale * slant, camera.zoom * scale * upright
        # Zooming leaves the bottom of the bowl where it is.
        self.origin = np.array([area.center().x(), area.center().y() + scale * upright * (1 + FLOOR) / 2])

    def __call__(self, ground: Floats, height: Floats | float) -> Floats:
        """Each point's pixel x and y, and its depth along the floor."""
        depth = ground @ self.away
        x = self.origin[0] + self.per_across * (ground @ self.right)
        return np.stack(
            [x, self.origin[1] - self.per_depth * depth - self.per_height * height, depth], axis=-1
        )

    def ground_at(self, pixel: Floats, height: float) -> Floats:
        """The point at this height that a pixel shows."""
        across = (pixel[0] - self.origin[0]) / self.per_across
        depth = (self.origin[1] - pixel[1] - self.per_height * height) / self.per_depth
        ground: Floats = across * self.right + depth * self.away
        return ground
