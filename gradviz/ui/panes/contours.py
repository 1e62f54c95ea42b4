"""The cost from above. A click sets the start, and a drag bends the whole path."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.landscape import Frame, Landscape, correlation
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.moment import Moment
from gradviz.ui.panes.anchors import Anchors
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.theme import ramp
from gradviz.wording.numbers import number

GRID = (97, 161)
LEVELS = 16
# Rings crowd toward the minimum, so that even a ravine shows some closed ones.
CROWDING = 1.45
UNEQUAL = "Unequal axes: right angles look skewed"


class ContourPane(Plot):
    title = "Contours of J"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._anchors, self._path = Anchors(), PathLayer()
        self._setting_start = False
        self.equal_axes = button(
            "Equal axes", "One unit of θ₀ is as long as one of θ₁", "tool", checkable=True
        )
        self.equal_axes.toggled.connect(self.reframe)
        self.tools = [self.equal_axes]

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        if self._anchors.follow(moment, self._in_view):
            super().reframe()

    def reframe(self) -> None:
        self._anchors.forget()
        self.show_moment(self.session.moment)

    def subject(self) -> object:
        return self.moment.space, self.moment.theta_names, self._anchors.frame, self.equal_axes.isChecked()

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        x, y = self.moment.theta_names
        stretch = self.frame.half[0] / self.frame.half[1] * self.area.height() / self.area.width()
        return AxisSpec(x, note=UNEQUAL if abs(stretch - 1) > 0.02 else ""), AxisSpec(y)

    def home_frame(self) -> Frame:
        frame = self._anchors.frame
        if self.equal_axes.isChecked():
            return frame
        # A round bowl must look round in a wide pane, while a slanting ravine is best stretched to fill it.
        aspect = (self.area.width() / self.area.height()) ** (1 - correlation(self.moment.space.objective))
        return Frame(frame.centre, (frame.half[0] * max(aspect, 1), frame.half[1] / min(aspect, 1)))

    def shaped(self, frame: Frame) -> Frame:
        if not self.equal_axes.isChecked():
            return frame
        size = np.array([self.area.width(), self.area.height()])
        return Frame.around(np.array(frame.centre), size * (frame.half / size).max())

    def draw_plot(self, painter: QPainter) -> None:
        look, objective = self.look, self.moment.space.objective
        landscape = Landscape(objective, self.frame, GRID)
        roots = np.sqrt(landscape.excess)
        low, high = 0.0 if self.frame.holds(objective.optimum) else roots.min(), roots.max()
        tone = ((roots - low) / (high - low or 1)) ** (1 / CROWDING)
        colours = marks.pack(ramp(look.theme.terrain))[(tone[::-1] * 255).astype(int)]
        # The grid's outer points lie on the edges, which are the centres of the picture's outer pixels.
        spill = self.area.width() / (GRID[1] - 1) / 2, self.area.height() / (GRID[0] - 1) / 2
        painter.drawImage(self.area.adjusted(-spill[0], -spill[1], *spill), marks.image(colours))

        levels = (low + (high - low) * (np.arange(1, LEVELS) / LEVELS) ** CROWDING) ** 2
        painter.setPen(marks.pen(look.theme.contour, look.fine_stroke, 0.55))
        for lines in landscape.contours(levels):
            for line in lines:
                marks.polyline(painter, self.unit_to_pixels(line))
        if self.frame.holds(objective.optimum):
            marks.cross(painter, look, self.to_pixels(objective.optimum), look.theme.text)

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, look = self.moment, self.look
        self._path.draw(painter, scenery, moment, self.area, self._project)
        start = self._pixel_of(moment.scene.start_theta)
        if moment.position > 0 and self.within_axes(start):
            marks.dots(
                painter,
                start[None],
                look.em * 0.3,
                look.theme.card,
                marks.pen(look.theme.theta, look.stroke * 0.7),
            )
        if moment.untouched:
            hint = "Click the contour plot"
            marks.label(
                painter,
                look,
                self.corner(1, 1),
                hint,
                self.area,
                colour=look.theme.accent,
                scale=1,
                bold=True,
            )
        if moment.hover is not None and self.within_axes(at := self._pixel_of(moment.hover)):
            marks.hover_ring(painter, look, at)
            if self.pointer is not None:
                marks.label(painter, look, at, f"J = {number(moment.cost_at(moment.hover))}", self.area)

    def hover(self, at: Floats | None) -> None:
        if at is None or not self.within_axes(at):
            self.unsetCursor()
            self.session.set_hover(None)
            return
        on_start = np.hypot(*(at - self._pixel_of(self.moment.scene.start_theta))) < self.look.em
        self.setCursor(Qt.CursorShape.OpenHandCursor if on_start else Qt.CursorShape.CrossCursor)
        self.session.set_hover(self._theta_at(at))

    def press(self, at: Floats) -> None:
        self._setting_start = self.within_axes(at)
        if self._setting_start:
            self.session.set_start(self._theta_at(at))

    def drag(self, at: Floats, by: Floats) -> None:
        if self._setting_start:
            self.session.set_start(self._theta_at(self.clamped(at, 1)), continuing=True)

    def release(self, at: Floats) -> None:
        if self._setting_start:
            self.session.play()

    def nudge(self, direction: Floats) -> None:
        at = self._pixel_of(self.session.scene.start_theta) + direction * self.look.em
        self.session.set_start(self._theta_at(self.clamped(at, 1)))

    def _in_view(self, scaled_theta: Floats) -> bool:
        return bool(np.abs(self.frame.to_unit(scaled_theta)).max() < 1.001)

    def _project(self, steps: Floats, thetas: Floats, excess: Floats) -> Floats:
        return self._pixel_of(thetas)

    def _pixel_of(self, theta: Floats) -> Floats:
        return self.to_pixels(self.moment.space.scaler.to_scaled(theta))

    def _theta_at(self, pixel: Floats) -> Floats:
        return self.moment.space.scaler.to_data(self.from_pixels(pixel))
