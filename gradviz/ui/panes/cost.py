"""The cost at each step."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.landscape import Frame
from gradviz.run import SETTLED
from gradviz.ui.controls.buttons import Choice
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.moment import Moment
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.wording.numbers import number
from gradviz.wording.runs import run_label

ROUND_LENGTHS = np.outer(10 ** np.arange(8), [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8]).ravel()


class CostPane(Plot):
    title = "Cost by step"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._path = PathLayer()
        self._watched: object = None
        self._last_whole: Frame | None = None
        self.scale = Choice("Cost scale", {"log": "Log", "linear": "Linear"}, "tool")
        self.scale.chosen.connect(self._rescale)
        self.tools = [self.scale]

    @property
    def _logarithmic(self) -> bool:
        return self.scale.value == "log"

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        if moment.scene is not self._watched:
            self._watched = moment.scene
            self.reframe()

    def subject(self) -> object:
        return self.moment.trace, self.moment.ghost, self._logarithmic

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        cost = AxisSpec("J − minimum J", Scale.DECADES) if self._logarithmic else AxisSpec("J")
        ghost = self.moment.ghost
        return AxisSpec(
            "step", Scale.WHOLE, f"Dotted: last run, {run_label(ghost.scene)}" if ghost else ""
        ), cost

    def home_frame(self) -> Frame:
        trace, ghost = self.moment.trace, self.moment.ghost
        # A much longer ghost must not squeeze this run out of sight.
        steps = max(trace.last_step, min(ghost.last_step, 3 * trace.last_step) if ghost else 0, 5)
        length = ROUND_LENGTHS[ROUND_LENGTHS.searchsorted(steps)]
        heights = self._heights(trace.excess)
        if self._logarithmic:
            low = float(np.floor(heights.min()))
            high = max(float(np.ceil(heights.max())), low + 1)
        else:
            low, high = 0.0, float(heights.max()) or 1.0
        margin = np.array([length * 0.025, (high - low) * 0.06])
        frame = Frame.between(np.array([0, low]) - margin, np.array([length, high]) + margin)
        if trace.status:
            self._last_whole = frame
        # A drag makes run after unfinished run, and the axes must not flicker with how far each one got.
        elif self._last_whole and self._last_whole.half[0] > frame.half[0]:
            return self._last_whole
        return frame

    def draw_plot(self, painter: QPainter) -> None:
        look = self.look
        lowest = self.to_pixels(np.array([0, self.moment.space.objective.minimum]))[1]
        if not self._logarithmic and self.area.top() < lowest < self.area.bottom():
            ends = np.array([[self.area.left(), lowest], [self.area.right(), lowest]])
            marks.segments(painter, ends[:1], ends[1:], marks.pen(look.theme.muted, 1, dashed=True))

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, look = self.moment, self.look
        ball = self._path.draw(painter, scenery, moment, self.area, self._project)
        if self.within_axes(ball):
            foot = np.array([[ball[0], self.area.bottom()]])
            marks.segments(painter, ball[None] + [0, look.em / 2], foot, marks.pen(look.theme.theta, 1, 0.5))
        # The label stays with the last whole step, since a gliding ball has no J on this curve.
        steps, thetas, excess = moment.hop
        dot = self._project(steps, thetas, excess)[0]
        if self.within_axes(dot):
            text = self._reading(float(excess[0]))
            beside = 1.2 if dot[0] + look.width(text) + 2 * look.em < self.area.right() else -1.2
            marks.label(painter, look, dot, text, self.area, (beside, -1))

    def _reading(self, excess: float) -> str:
        minimum = self.moment.space.objective.minimum
        if self._logarithmic and minimum and excess:
            return f"J = {number(minimum, 5)} + {number(excess, steady=True)}"
        return f"J = {number(minimum + excess, 5, steady=True)}"

    def press(self, at: Floats) -> None:
        if self.within_axes(at):
            self.drag(at, at)

    def drag(self, at: Floats, by: Floats) -> None:
        trace = self.moment.trace
        step = max(0, min(self.from_pixels(at)[0] + 0.5, trace.last_step))
        self.session.seek(int(trace.steps[trace.index_at(step)]))

    def _rescale(self) -> None:
        self._last_whole = None
        self.reframe()
        self.update()

    def _heights(self, excess: Floats) -> Floats:
        objective = self.moment.leg.space.objective
        if self._logarithmic:
            return np.log10(np.maximum(excess, objective.negligible_excess(SETTLED)))
        return objective.minimum + excess

    def _project(self, steps: Floats, thetas: Floats, excess: Floats) -> Floats:
        return self.to_pixels(np.stack([steps, self._heights(excess)], axis=-1))
