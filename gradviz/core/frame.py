"""A Frame: the part of a line or a plane that is on show."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Flags, Floats


@dataclass(frozen=True)
class Frame:
    """An interval or a rectangle. Its own unit coordinates run from −1 to 1 on each axis."""

    centre: tuple[float, ...]
    half: tuple[float, ...]

    @classmethod
    def around(cls, centre: Floats, half: Floats) -> Frame:
        # Any narrower, and neighbouring pixels would be the same float.
        return cls(tuple(map(float, centre)), tuple(map(float, np.maximum(half, 1e-11 * np.abs(centre)))))

    @classmethod
    def between(cls, low: Floats, high: Floats) -> Frame:
        return cls.around((low + high) / 2, (high - low) / 2)

    def span(self, axis: int) -> tuple[float, float]:
        return self.centre[axis] - self.half[axis], self.centre[axis] + self.half[axis]

    def to_unit(self, points: Floats) -> Floats:
        unit: Floats = (points - self.centre) / self.half
        return unit

    def from_unit(self, points: Floats) -> Floats:
        placed: Floats = points * self.half + self.centre
        return placed

    def holds(self, points: Floats) -> Flags:
        inside: Flags = np.abs(self.to_unit(points)).max(axis=-1) <= 1
        return inside

    def grid(self, *counts: int, reach: float = 1) -> Floats:
        """Evenly spaced points, with this many along each axis. In a plane they are indexed [y, x]."""
        axes = (np.linspace(-reach, reach, count) for count in counts)
        return self.from_unit(np.stack(np.meshgrid(*axes), axis=-1))
