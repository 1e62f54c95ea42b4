"""A Landscape: J over a rectangle of the θ plane, and the choice of that rectangle and of its heights."""

from dataclasses import dataclass
from functools import lru_cache

import contourpy
import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.objective import Objective

# How far out the farthest point of interest lies, as a share of the frame and of the rim's height.
FILL = 0.84
# How far the rim lies from the centre up the steepest wall, in the frame's unit coordinates. A round bowl
# fits the frame whole. A ravine is cut higher, with open ends, or it would be a sliver.
ROUND_REACH, RAVINE_REACH = 0.98, 0.7
# Where half of a landscape lies under the first share of its height, J is squeezed to lift it to the second.
TOO_LOW, LIFTED = 0.12, 0.4


@dataclass(frozen=True)
class Framing:
    """A frame, and the J − J* that is drawn at heights 0 and 1.

    Up to about the `knee` above `low`, height is even in J, and beyond it, in log J. Without that, steep
    corners would flatten all the rest.
    """

    frame: Frame
    low: float
    high: float
    knee: float | None = None
    # How far a bowl leans along a diagonal: 0 for none, and near 1 for a narrow ravine.
    lean: float = 0.0

    def height(self, excess: Floats) -> Floats:
        if self.knee is None:
            return (excess - self.low) / (self.high - self.low)
        height: Floats = np.arcsinh((excess - self.low) / self.knee) / np.arcsinh(
            (self.high - self.low) / self.knee
        )
        return height


class Landscape:
    """A framing's heights on a grid over a frame, indexed [θ₁, θ₀]. A hole is NaN.

    Near a minimum the root of the height is a cone, which a grid follows far better than the bowl itself.
    So colours and contours go by that, the `tones`.
    """

    def __init__(self, objective: Objective, framing: Framing, frame: Frame, shape: tuple[int, int]) -> None:
        self._axes = np.linspace(-1, 1, shape[1]), np.linspace(-1, 1, shape[0])
        self._is_bowl, self._has_bottom = objective.frame is None, len(objective.minima) > 0
        self._objective, self._framing = objective, framing
        self.heights = self._height_at(frame.grid(shape[1], shape[0]))
        self.tones = self.tone_of(self.heights)

    def tone_of(self, heights: Floats) -> Floats:
        return np.sign(heights) * np.sqrt(np.abs(heights)) if self._has_bottom else heights

    def tone_range(self, minima: Floats) -> tuple[float, float]:
        """The tones to spread colours and contours over, given the minima that are in the frame."""
        tones = np.r_[self.tones[~np.isnan(self.tones)], self.tone_of(self._height_at(minima))]
        if not len(tones):
            return 0, 1
        least, low, high, most = np.quantile(tones, [0, 0.01, 0.97, 1]).tolist()
        # A spike or a bottomless well would take all of the range.
        spread = np.inf if self._is_bowl or high == low else high - low
        return max(least, low - spread), min(most, high + 0.15 * spread)

    def contours(self, tones: Floats) -> list[list[Floats]]:
        """For each tone, its lines in the frame's unit coordinates."""
        tracer = contourpy.contour_generator(*self._axes, self.tones, line_type="Separate")
        # A ring of a thin ravine that is narrower than a cell would fall apart into beads.
        cell = (
            max(np.abs(np.diff(self.tones, axis=axis)).max() for axis in (0, 1)) if self._is_bowl else -np.inf
        )
        return [
            [np.asarray(line) for line in tracer.lines(tone)] if tone > 0.75 * cell else [] for tone in tones
        ]

    @np.errstate(over="ignore")
    def _height_at(self, thetas: Floats) -> Floats:
        return self._framing.height(self._objective.excess(thetas)).clip(-1e30, 1e30)


def frame_around(objective: Objective, points: Floats) -> Framing:
    """A framing of J that holds these θ."""
    if objective.frame is None:
        return _frame_bowl(objective, points) if points.shape[1] > 1 else _frame_parabola(objective, points)
    frame = objective.frame
    if (reach := float(np.abs(frame.to_unit(points)).max())) > 1:
        frame = Frame.around(np.array(frame.centre), np.array(frame.half) * reach / FILL)
    return _frame_hills(objective, frame)


@lru_cache(maxsize=8)
def _frame_hills(objective: Objective, frame: Frame) -> Framing:
    grid = frame.grid(*(129,) * len(frame.centre)).reshape(-1, len(frame.centre))
    excess = objective.excess(points := np.r_[grid, objective.minima])
    if np.isnan(excess).all():
        return Framing(frame, 0, objective.relief)
    least, low, middle, high, most = np.nanquantile(excess, [0, 0.01, 0.5, 0.99, 1]).tolist()
    # The tip of a spike is cut off, or it would take all of the height.
    low = least if low - least < high - low or least >= -objective.rounding else low
    high = most if most - high < (20 if len(frame.half) > 1 else 1) * (high - low) or high <= low else high
    high = max(high, low + max(1e-9 * abs(low), objective.negligible_excess(1e-12)))
    # A hill in the middle is the very thing to be seen, and is left as it is.
    has_steep_edge = np.abs(frame.to_unit(points[np.nanargmax(excess)])).max() > 0.99
    if not (has_steep_edge and 0 < middle - low < TOO_LOW * (high - low)):
        return Framing(frame, low, high)
    knees = (middle - low) * np.geomspace(10, 1e-3, 40)
    lifted = np.arcsinh((middle - low) / knees) / np.arcsinh((high - low) / knees)
    return Framing(frame, low, high, float(knees[np.abs(lifted - LIFTED).argmin()]))


def _frame_parabola(objective: Objective, points: Floats) -> Framing:
    optimum = objective.minima[0]
    bend = float(objective.hessian(optimum)[0, 0]) or 1.0
    half = max(float(np.abs(points - optimum).max()) / FILL, (objective.minimum / bend) ** 0.5)
    if bend * half**2 <= objective.negligible_excess(1e-10):
        half = abs(float(optimum[0])) or 1.0
    return Framing(Frame.around(optimum, np.array([half])), 0, bend * half**2 / 2)


def _frame_bowl(objective: Objective, points: Floats) -> Framing:
    """The bowl is cut off at height 1, its rim.

    Each axis is measured by its own curvature, so that the bowl looks like one whatever the units.
    """
    optimum = objective.minima[0]
    hessian = objective.hessian(optimum)
    upright = np.sqrt(hessian.diagonal()).prod()
    lean = min(1.0, float(abs(hessian[0, 1]) / upright)) if upright else 0.0
    ratio = float(np.sqrt(hessian[0, 0] / hessian[1, 1])) if hessian[1, 1] else 1.0
    # Axes that are nearly equal are made so: that is how a bowl shows whether it is truly round.
    slack = 1.7 ** (1 - lean)
    half = np.array([1, ratio / np.clip(ratio, 1 / slack, slack)])

    reach = ROUND_REACH + (RAVINE_REACH - ROUND_REACH) * lean
    rim = float(np.linalg.eigvalsh(hessian * np.outer(half, half))[-1]) * reach**2 / 2
    size = max(
        float(np.abs((points - optimum) / half).max()) / FILL,
        float(np.sqrt(objective.excess(points).max() / (FILL * rim))),
        float(np.sqrt(objective.minimum / rim)),
    )
    if rim * size**2 <= objective.negligible_excess(1e-10):
        size = float(np.abs(optimum / half).max()) or 1.0
    return Framing(Frame.around(optimum, half * size), 0, rim * size**2, lean=lean)
