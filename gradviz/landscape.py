"""A Landscape: J over a rectangle of the θ plane, and the choice of that rectangle and of its heights."""

from dataclasses import dataclass, replace
from functools import lru_cache

import contourpy
import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.limits import LARGEST_POWER, LEAST_CURVATURE
from gradviz.section import Section

# How far out the farthest point of interest lies, as a share of the frame and of the rim's height.
FILL = 0.84
# How far the rim lies from the centre up the steepest wall, in the frame's unit coordinates. A round bowl
# fits the frame whole. A ravine is cut higher, with open ends, or it would be a sliver.
ROUND_REACH, RAVINE_REACH = 0.98, 0.7
# Where half of a landscape lies under the first share of its height, J is squeezed to lift it to the second.
TOO_LOW, LIFTED = 0.12, 0.4
# A cup that is not a parabola is cut where at least this share of its frame is under the rim. In the contour
# plot, its walls have run through all the colours at this tone, since they may rise without bound.
UNDER_THE_RIM, HIGHEST_TONE = 0.5, 1.6
# The plateaus of a cost that is not convex lie this many times farther out than its start.
PLATEAU_REACH = 3
ROOM_ABOUT_A_PATH = 1.6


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

    def __init__(self, section: Section, framing: Framing, excess: Floats) -> None:
        self._section, self._framing = section, framing
        self._is_bowl = section.objective.quadratic and not section.is_hilly
        self._has_bottom = (
            len(section.minima) > 0 or section.objective.convex or not section.objective.is_charted
        )
        self.heights = self._height_of(excess)
        self.tones = self.tone_of(self.heights)

    def tone_of(self, heights: Floats) -> Floats:
        return np.sign(heights) * np.sqrt(np.abs(heights)) if self._has_bottom else heights

    def tone_range(self, minima: Floats) -> tuple[float, float]:
        """The tones to spread colours and contours over, given the minima that are in the frame."""
        tones = np.r_[
            self.tones[~np.isnan(self.tones)], self.tone_of(self._height_of(self._section.excess(minima)))
        ]
        if not len(tones):
            return 0, 1
        if not self._section.is_hilly:
            least, most = float(tones.min()), float(tones.max())
            return least, most if self._is_bowl else min(most, least + HIGHEST_TONE)
        least, low, high, most = np.quantile(tones, [0, 0.01, 0.97, 1]).tolist()
        # A spike or a bottomless well would take all of the range.
        spread = np.inf if high == low else high - low
        return max(least, low - spread), min(most, high + 0.15 * spread)

    def contours(self, tones: Floats) -> list[list[Floats]]:
        """For each tone, its lines in the frame's unit coordinates."""
        tracer = contour_tracer(self.tones)
        # A ring of a thin ravine that is narrower than a cell would fall apart into beads.
        cell = (
            max(np.abs(np.diff(self.tones, axis=axis)).max() for axis in (0, 1)) if self._is_bowl else -np.inf
        )
        return [
            [np.asarray(line) for line in tracer.lines(tone)] if tone > 0.75 * cell else [] for tone in tones
        ]

    @np.errstate(over="ignore")
    def _height_of(self, excess: Floats) -> Floats:
        return self._framing.height(excess).clip(-1e30, 1e30)


def contour_tracer(heights: Floats) -> contourpy.ContourGenerator:
    """For a grid over unit coordinates. `contour_generator` would import numpy.ma, and delay the start."""
    x, y = np.meshgrid(*(np.linspace(-1, 1, count) for count in heights.shape[::-1]))
    return contourpy.SerialContourGenerator(
        x,
        y,
        np.ascontiguousarray(heights, float),
        ~np.isfinite(heights),
        corner_mask=True,
        line_type=contourpy.LineType.Separate,
        fill_type=contourpy.FillType.OuterOffset,
        quad_as_tri=False,
        z_interp=contourpy.ZInterp.Linear,
    )


def frame_around(section: Section, points: Floats, highest: float) -> Framing:
    """A framing that holds these places, and a θ whose J − J* is `highest`."""
    if frame := section.objective.frame:
        if (reach := float(np.abs(frame.to_unit(points)).max())) > 1:
            frame = Frame.around(np.array(frame.centre), np.array(frame.half) * reach / FILL)
        return _frame_hills(section, frame)
    if not section.objective.is_charted:
        half = np.ptp(points, axis=0) / 2
        frame = Frame.around(
            points.min(axis=0) + half, np.maximum(half, 0.3 * half.max() or 1) * ROOM_ABOUT_A_PATH
        )
        framing = _frame_hills(section, frame)
        return replace(framing, high=max(framing.high, highest / FILL), lean=1.0)
    framing = (_frame_bowl if points.shape[1] > 1 else _frame_parabola)(section, points, highest)
    if section.is_exact_bowl:
        return framing
    if section.is_hilly:
        wider = Frame.around(section.anchor, np.array(framing.frame.half) * PLATEAU_REACH)
        return replace(_frame_hills(section, wider), lean=framing.lean)
    return refitted(replace(framing, high=max(highest / FILL, 1e-3 * framing.high)), section)


def refitted(framing: Framing, section: Section) -> Framing:
    """The same frame, with heights that show this section in it."""
    frame = framing.frame
    if section.is_hilly:
        return replace(_frame_hills(section, frame), lean=framing.lean)
    excess = section.excess(frame.grid(*(25,) * len(frame.half)))
    return replace(framing, high=max(framing.high, float(np.quantile(excess, UNDER_THE_RIM))))


@lru_cache(maxsize=4)
def _frame_hills(section: Section, frame: Frame) -> Framing:
    if not section.objective.is_charted:
        # A sample of a few rows is rough, and the walls of a network's J would flatten its valley.
        top = float(np.quantile(section.grid(frame, (25,) * len(frame.half)).excess, 0.9))
        return Framing(frame, 0, max(top, 1e-9 * section.objective.relief))
    objective, side = section.objective, 41 if section.objective.terms else 129
    grid = frame.grid(*(side,) * len(frame.centre)).reshape(-1, len(frame.centre))
    excess = section.excess(points := np.r_[grid, section.minima])
    if np.isnan(excess).all():
        return Framing(frame, 0, objective.relief)
    least, low, middle, high, most = np.nanquantile(excess, [0, 0.01, 0.5, 0.99, 1]).tolist()
    # The tip of a spike is cut off, or it would take all of the height.
    low = least if low - least < high - low or least >= -objective.rounding else low
    high = most if most - high < (20 if len(frame.half) > 1 else 1) * (high - low) or high <= low else high
    # A level J still needs some height to be drawn in.
    least_high = low + max(1e-9 * abs(low), objective.negligible_excess(1e-12))
    if objective.terms:
        # Those heights were only a sample.
        return Framing(frame, low, max(most + 0.04 * (most - low), least_high))
    high = max(high, least_high)
    # A hill in the middle is the very thing to be seen, and is left as it is.
    has_steep_edge = np.abs(frame.to_unit(points[np.nanargmax(excess)])).max() > 0.99
    if not (has_steep_edge and 0 < middle - low < TOO_LOW * (high - low)):
        return Framing(frame, low, high)
    knees = (middle - low) * np.geomspace(10, 1e-3, 40)
    lifted = np.arcsinh((middle - low) / knees) / np.arcsinh((high - low) / knees)
    return Framing(frame, low, high, float(knees[np.abs(lifted - LIFTED).argmin()]))


def _frame_parabola(section: Section, points: Floats, highest: float) -> Framing:
    objective, optimum = section.objective, section.anchor
    bend = abs(float(_felt_hessian(section)[0, 0])) or 1.0
    half = max(float(np.abs(points - optimum).max()) / FILL, (_least_rim(section) / bend) ** 0.5)
    if bend * half**2 <= objective.negligible_excess(1e-10):
        half = abs(float(optimum[0])) or 1.0
    return Framing(Frame.around(optimum, np.array([half])), 0, bend * half**2 / 2)


def _felt_hessian(section: Section) -> Floats:
    return np.where(np.abs(section.hessian) > LEAST_CURVATURE, section.hessian, 0)


def _least_rim(section: Section) -> float:
    """A start that is already at the bottom must still see a bowl around it."""
    objective = section.objective
    return objective.minimum if objective.quadratic else 0.02 * objective.relief


def _frame_bowl(section: Section, points: Floats, highest: float) -> Framing:
    """The bowl is cut off at height 1, its rim.

    Each axis is measured by its own curvature, so that the bowl looks like one whatever the units.
    """
    objective, optimum, hessian = section.objective, section.anchor, _felt_hessian(section)
    bends = np.sqrt(np.abs(hessian.diagonal()))
    if not bends.any():
        hessian, bends = np.eye(2), np.ones(2)
    lean = min(1.0, float(abs(hessian[0, 1]) / bends.prod())) if bends.all() else 0.0
    ratio = float(np.clip(bends[0] / bends[1], 1 / LARGEST_POWER, LARGEST_POWER)) if bends.all() else 1.0
    # Axes that are nearly equal are made so: that is how a bowl shows whether it is truly round.
    slack = 1.7 ** (1 - lean)
    half = np.array([1, ratio / np.clip(ratio, 1 / slack, slack)])

    reach = ROUND_REACH + (RAVINE_REACH - ROUND_REACH) * lean
    rim = float(np.abs(np.linalg.eigvalsh(half[:, None] * hessian * half)).max()) * reach**2 / 2
    size = max(
        float(np.abs((points - optimum) / half).max()) / FILL,
        float(np.sqrt(max(highest, 0) / (FILL * rim))) if objective.quadratic else 0,
        float(np.sqrt(_least_rim(section) / rim)),
    )
    if rim * size**2 <= objective.negligible_excess(1e-10):
        size = float(np.abs(optimum / half).max()) or 1.0
    return Framing(Frame.around(optimum, half * size), 0, rim * size**2, lean=lean)
