"""The picture of the data and the hypothesis, with its residuals, handles and probe."""

from enum import Enum, auto

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.frame import Frame
from gradviz.ui.controls.buttons import Choice
from gradviz.ui.drawing import marks, residuals
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.drawing.scatter import draw_points
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes import points
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.wording import data as wording

MOST_RESIDUALS = 120
HANDLE_PLACES = np.array([-0.82, 0.82])


class Grip(Enum):
    LEFT_HANDLE = 0
    RIGHT_HANDLE = 1
    LINE = auto()
    PROBE = auto()
    POINT = auto()
    PENCIL = auto()


BLANK_FRAME = Frame((2.5, 2.5), (2.5, 2.5))


class DataPlot(Plot):
    """`_grip` is what the pointer is on, which is drawn larger."""

    title = "Data and hypothesis"
    brief = "Data"
    caption_ems = 1.3
    needs_rows = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opened: object = None
        self._shown: Dataset | None = None
        self._grip: Grip | None = None
        self.errors = Choice("Residuals", {"segments": "Errors", "squares": "Squares", "none": "Off"}, "tool")
        self.errors.chosen.connect(self._redraw)

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.scene.dataset is not None

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        dataset = moment.scene.dataset
        is_new = moment.first_start is not self._opened
        if not dataset or (dataset is self._shown and not is_new):
            return
        self._shown = self._dataset = dataset
        self._opened, self._x, self._y = moment.first_start, dataset.x[:, 0], dataset.y
        rows = np.linspace(0, dataset.rows - 1, min(dataset.rows, MOST_RESIDUALS)).astype(int)
        self._crowded = dataset.rows > MOST_RESIDUALS
        self._sample = np.c_[self._x[rows], self._y[rows]]
        # An edit leaves the axes alone, unless it was made elsewhere and has put a point out of sight.
        if is_new or not (self.pressed or self._home.holds(_corners(dataset)).all()):
            self.reframe()
        if is_new:
            middle = dataset.mean[0] if dataset.rows else self._home.centre[0]
            self.probe = 1.25 if dataset.story else points.rounded(middle, self._home.half[0] / 10)

    def reframe(self) -> None:
        corners = _corners(self._dataset)
        self._home = (
            Frame.between(*np.array([_padded(each) for each in corners.T]).T) if len(corners) else BLANK_FRAME
        )
        super().reframe()

    def subject(self) -> object:
        dataset = self._dataset
        return self._home, dataset.features, dataset.target, self._crowded and dataset

    def home_frame(self) -> Frame:
        return self._home

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        dataset = self._dataset
        note = f"Errors drawn for {MOST_RESIDUALS} rows" if self._crowded else ""
        return AxisSpec(dataset.features[0].label, note=note), AxisSpec(dataset.target.label)

    @property
    def handles(self) -> Floats:
        """The line's two handles. They wait at the edge when the line is out of view."""
        ends = self._on_line(self.moment.theta, self.frame.centre[0] + self.frame.half[0] * HANDLE_PLACES)
        starts, stops, _ = marks.clip_segments(ends[:1], ends[1:], self.area)
        in_view = len(starts) and stops[0, 0] - starts[0, 0] > 3 * self.look.em
        return np.r_[starts, stops] if in_view else self.clamped(ends)

    @property
    def prediction(self) -> str:
        return wording.prediction(self._dataset, self.probe, self._probed)

    @property
    def _probed(self) -> float:
        return float(self.moment.scene.model.hypothesis(self.moment.theta, np.array([[self.probe]]))[0])

    def draw_plot(self, painter: QPainter) -> None:
        if self._crowded:
            draw_points(painter, self.look, self.area, self.frame, self._x, self._y)

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, look, theme = self.moment, self.look, self.look.theme
        painter.drawImage(0, 0, scenery)
        if moment.is_blank:
            hint = "Click to add points" if Extra.PENCIL in moment.extras else "Take the pencil to add points"
            marks.label(painter, look, self.corner(0, 0), hint, self.area, (0, 0), theme.accent, 1, bold=True)
            return
        self._draw_equation(painter)
        painter.setClipRect(self.area)
        self._draw_residuals(painter)
        # A few points are cheap enough to draw afresh, over their residuals.
        if not self._crowded:
            draw_points(painter, look, self.area, self.frame, self._x, self._y)
        if moment.hover is not None:
            self._draw_line(
                painter, moment.hover, marks.pen(theme.ghost, look.stroke * 0.7, 0.8, dashed=True)
            )
        for lane in moment.lanes[:-1]:
            self._draw_line(painter, lane.theta, marks.pen(lane.look.theme.theta, look.stroke * 0.65))
        self._draw_rows_in_use(painter)
        self._draw_line(painter, moment.theta, marks.pen(theme.theta, look.stroke * 1.15))
        painter.setClipping(False)
        for index, handle in enumerate(self.handles):
            radius = look.em * (0.5 if self._grip in (Grip(index), Grip.LINE) else 0.36)
            marks.dots(painter, handle[None], radius, theme.card, marks.pen(theme.theta, look.stroke * 0.8))
        painter.setClipRect(self.area)
        self._draw_probe(painter)
        for row in {moment.selected_row, moment.hovered_row} - {None}:
            self._draw_selected(painter, row or 0)

    def _draw_equation(self, painter: QPainter) -> None:
        look, theta = self.look, self.moment.theta
        painter.setFont(look.font(1.15, bold=True))
        painter.setPen(QColor(look.theme.theta))
        place = np.array([self.area.left(), self.area.top() / 2])
        place[0] = marks.text_at(painter, place, wording.equation(theta), (1, 0)).right() + look.em
        ends = self._on_line(theta, np.array(self.frame.span(0)))[:, 1]
        if ends.min() > self.area.bottom() or ends.max() < self.area.top():
            painter.setFont(look.font(0.8))
            marks.text_at(painter, place, "↓ below" if ends.min() > self.area.bottom() else "↑ above", (1, 0))

    def _draw_residuals(self, painter: QPainter) -> None:
        dots = self.to_pixels(self._sample[self.frame.holds(self._sample)])
        x = self.from_pixels(dots)[:, 0]
        reach = 3 * self.width()
        line_y = self._on_line(self.moment.theta, x)[:, 1].clip(-reach, reach)
        if self.errors.value == "segments":
            residuals.draw_segments(painter, self.look, dots, line_y)
        elif self.errors.value == "squares":
            residuals.draw_squares(painter, self.look, self.area, dots, line_y)

    def _draw_rows_in_use(self, painter: QPainter) -> None:
        """Light up the rows of this step's batch."""
        look, moment = self.look, self.moment
        if moment.leg.optimizer.takes_batches and (rows := moment.anatomy.rows) is not None:
            used = np.c_[self._x[rows[:MOST_RESIDUALS]], self._y[rows[:MOST_RESIDUALS]]]
            pixels = self.to_pixels(used[self.frame.holds(used)])
            marks.dots(
                painter,
                pixels,
                look.em * (0.75 if len(rows) <= 16 else 0.45),
                marks.tint(look.theme.theta, 0.3),
            )
            marks.dots(painter, pixels, look.em * 0.32, look.theme.theta, marks.pen(look.theme.card, 1))

    def _draw_line(self, painter: QPainter, theta: Floats, stroke: QPen) -> None:
        ends = self._on_line(theta, np.array(self.frame.span(0)))
        starts, stops, _ = marks.clip_segments(ends[:1], ends[1:], self.area.adjusted(-9, -9, 9, 9))
        marks.segments(painter, starts, stops, stroke)

    def _draw_probe(self, painter: QPainter) -> None:
        look, colour = self.look, self.look.theme.probe
        on_line, foot = self._probe_ends()
        stroke = marks.pen(colour, look.stroke * 0.5, dashed=True)
        marks.segments(painter, foot[None], on_line[None], stroke)
        marks.dots(painter, on_line[None], look.em * 0.27, colour, marks.pen(look.theme.card, 1))
        size = look.em * (0.75 if self._grip is Grip.PROBE else 0.55)
        painter.drawPolygon(marks.polygon(foot + size * np.array([[-1, 0], [1, 0], [0, -1.3]])))
        # The text goes to the side with more room, and over the grip's head where it will not fit beside it.
        text, side = self.prediction, 1 if foot[0] < self.area.center().x() else -1
        if look.width(text, marks.LABEL_SCALE) + 1.5 * look.em > self.area.width():
            text = wording.plain_prediction(self.probe, self._probed)
        fits = look.width(text, marks.LABEL_SCALE) + 2 * look.em < self.area.width() / 2 + abs(
            foot[0] - self.area.center().x()
        )
        marks.label(
            painter,
            look,
            foot + np.array([side * look.em * 0.3, 0]),
            text,
            self.area,
            (side, 0) if fits else (0, -1.1),
            colour,
        )

    def _draw_selected(self, painter: QPainter, row: int) -> None:
        x, y = float(self._x[row]), float(self._y[row])
        at, look = self.to_pixels(np.array([x, y])), self.look
        if self.within_axes(at):
            marks.hover_ring(painter, look, at)
            h = self.moment.scene.model.hypothesis(self.moment.theta, np.array([[x]]))
            if row == self.moment.row_in_focus:
                text = wording.example(row, x, y, float(h[0]))
                fits = look.width(text, marks.LABEL_SCALE) + 1.5 * look.em < self.area.width()
                side = -1 if at[1] > self.area.top() + 3 * look.em else 1
                marks.label(
                    painter, look, at, text if fits else text.rpartition("  ")[2], self.area, (0, side)
                )

    def _redraw(self) -> None:
        self.update()

    def _probe_ends(self) -> tuple[Floats, Floats]:
        on_line = self.clamped(self._on_line(self.moment.theta, np.array([self.probe]))[0])
        return on_line, np.array([on_line[0], self.area.bottom()])

    def _on_line(self, theta: Floats, x: Floats) -> Floats:
        return self.to_pixels(np.stack([x, self.moment.scene.model.hypothesis(theta, x[:, None])], axis=-1))


def _corners(dataset: Dataset) -> Floats:
    """The lowest x and y, and the highest."""
    columns = (dataset.x[:, 0], dataset.y) if dataset.rows else ()
    return np.array([[each.min(), each.max()] for each in columns]).T.reshape(-1, 2)


def _padded(values: Floats) -> tuple[float, float]:
    """A span with room around the values. It reaches 0 when that is near, since θ₀ is read there."""
    low, high = float(values.min()), float(values.max())
    spread = high - low if high - low > 1e-12 * abs(high) else 4 * abs(high) or 4
    low, high = low - spread * 0.08, high + spread * 0.12
    return 0 if 0 < low < spread / 2 else low, 0 if 0 < -high < spread / 2 else high
