"""A Landscape: J over a rectangle of the θ plane, and the choice of that rectangle."""

from dataclasses import dataclass

import contourpy
import numpy as np

from gradviz.core.arrays import Flags, Floats
from gradviz.core.objective import Objective

# How far out the farthest point of interest lies, as a share of the frame and of the rim's height.
FILL = 0.84
# How far the rim lies from the centre up the steepest wall, in the frame's unit coordinates. A round bowl
# fits the frame whole. A ravine is cut higher, with open ends, or it would be a sliver.
ROUND_REACH, RAVINE_REACH = 0.98, 0.7


@dataclass(frozen=True)
class Frame:
    """A rectangle in a plane. Its own unit coordinates run from −1 to 1 on both axes."""

    centre: tuple[float, float]
    half: tuple[float, float]

    @classmethod
    def around(cls, centre: Floats, half: Floats) -> "Frame":
        # Any narrower, and neighbouring pixels would be the same float.
        half = np.maximum(half, 1e-11 * np.abs(centre))
        return cls((float(centre[0]), float(centre[1])), (float(half[0]), float(half[1])))

    @classmethod
    def between(cls, low: Floats, high: Floats) -> "Frame":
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


class Landscape:
    """J − J* on a grid over a frame, indexed [θ₁, θ₀]."""

    def __init__(self, objective: Objective, frame: Frame, shape: tuple[int, int]) -> None:
        self.frame = frame
        self._axes = np.linspace(-1, 1, shape[1]), np.linspace(-1, 1, shape[0])
        self.excess = objective.excess(frame.from_unit(np.stack(np.meshgrid(*self._axes), axis=-1)))

    def contours(self, levels: Floats) -> list[list[Floats]]:
        """For each level of J − J*, its lines in the frame's unit coordinates."""
        # The root of a quadratic is a cone, which a grid follows far better than the bowl itself.
        roots = np.sqrt(self.excess)
        tracer = contourpy.contour_generator(*self._axes, roots, line_type="Separate")
        # A ring narrower than a cell would fall apart into beads.
        cell = max(np.abs(np.diff(roots, axis=axis)).max() for axis in (0, 1))
        return [
            [np.asarray(line) for line in tracer.lines(root)] if root > 0.75 * cell else []
            for root in np.sqrt(levels)
        ]


def correlation(objective: Objective) -> float:
    """How far the bowl leans along a diagonal: 0 for none, and near 1 for a narrow ravine."""
    hessian = objective.hessian(objective.optimum)
    size = np.sqrt(hessian.diagonal()).prod()
    return min(1.0, float(abs(hessian[0, 1]) / size)) if size else 0.0


def frame_bowl(objective: Objective, points: Floats) -> tuple[Frame, float]:
    """A frame about the minimum that holds these θ, and the J − J* at which to cut the bowl's rim.

    Each axis is measured by its own curvature, so that the bowl looks like one whatever the units.
    """
    hessian, lean = objective.hessian(objective.optimum), correlation(objective)
    ratio = float(np.sqrt(hessian[0, 0] / hessian[1, 1])) if hessian[1, 1] else 1.0
    # Axes that are nearly equal are made so: that is how a bowl shows whether it is truly round.
    slack = 1.7 ** (1 - lean)
    half = np.array([1, ratio / np.clip(ratio, 1 / slack, slack)])

    reach = ROUND_REACH + (RAVINE_REACH - ROUND_REACH) * lean
    rim = float(np.linalg.eigvalsh(hessian * np.outer(half, half))[-1]) * reach**2 / 2
    size = max(
        float(np.abs((points - objective.optimum) / half).max()) / FILL,
        float(np.sqrt(objective.excess(points).max() / (FILL * rim))),
        float(np.sqrt(objective.minimum / rim)),
    )
    if rim * size**2 <= objective.negligible_excess(1e-10):
        size = float(np.abs(objective.optimum / half).max()) or 1.0
    return Frame.around(objective.optimum, half * size), rim * size**2
