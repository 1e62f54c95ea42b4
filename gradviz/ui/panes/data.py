"""The data pane. The line and the points can be dragged, and a probe reads a prediction."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.ui.controls.buttons import IconButton
from gradviz.ui.drawing import marks
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes import points
from gradviz.ui.panes.data_plot import DataPlot, Grip
from gradviz.ui.session import Session

CURSORS = {
    Grip.POINT: Qt.CursorShape.SizeAllCursor,
    Grip.PENCIL: Qt.CursorShape.CrossCursor,
    Grip.PROBE: Qt.CursorShape.SizeHorCursor,
    None: Qt.CursorShape.ArrowCursor,
}


class DataPane(DataPlot):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._row: int | None = None
        self._fitting = False
        self.switches = {
            Extra.PENCIL: IconButton("pencil", "Pencil: a click adds a point (P)", "tool"),
            Extra.TABLE: IconButton("table", "Table of the data (E)", "tool"),
        }
        for switch in self.switches.values():
            switch.setCheckable(True)
            switch.clicked.connect(self._switch)
        self.tools = [self.errors, *self.switches.values()]

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        for extra, switch in self.switches.items():
            switch.setChecked(extra in moment.extras)

    def hover(self, at: Floats | None) -> None:
        self._grip = None if at is None else self._grip_at(at)
        self.session.hover_row(self._row if self._grip is Grip.POINT else None)
        self.setCursor(CURSORS.get(self._grip, Qt.CursorShape.SizeVerCursor))

    def press(self, at: Floats) -> None:
        self.hover(at)
        self._held, self._fitting = self.handles, False
        if self._grip is Grip.PENCIL:
            self._row, self._fitting = self._dataset.rows, True
            points.put_at(self, self._dataset, self._row, at, continuing=False)

    def drag(self, at: Floats, by: Floats) -> None:
        if self._grip is Grip.PROBE:
            self._move_probe(at)
        elif self._grip in (Grip.POINT, Grip.PENCIL):
            if self._dataset.rows <= points.MOST_TO_FOLLOW:
                self._put_point(at)
            self.update()
        elif self._grip:
            self.session.set_start(self._dragged_line(self._grip, at, by), continuing=self._fitting)
            self._fitting = True

    def _dragged_line(self, grip: Grip, at: Floats, by: Floats) -> Floats:
        if not self.moment.scene.intercept:
            # The line is pinned to the origin, and turns to meet the pointer.
            x, y = self.from_pixels(at if grip is Grip.LINE else np.array([self._held[grip.value, 0], at[1]]))
            return np.array([y / x]) if x else self.moment.theta
        if grip is Grip.LINE:
            if not self._fitting:
                self._held = self._on_line(self.moment.theta, self.from_pixels(self._held)[:, 0])
            self._held[:, 1] += by[1]
        else:
            self._held[grip.value, 1] = at[1]
        (x0, y0), (x1, y1) = self.from_pixels(self._held)
        slope = (y1 - y0) / (x1 - x0)
        return np.array([y0 - slope * x0, slope])

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        super().draw_live(painter, scenery)
        if self._carrying and self.pointer is not None:
            marks.hover_ring(painter, self.look, self.clamped(self.pointer))

    @property
    def _carrying(self) -> bool:
        """Whether a point is in the hand, and will move only when it is let go."""
        holds_point = self.dragging and self._grip in (Grip.POINT, Grip.PENCIL)
        return holds_point and self._dataset.rows > points.MOST_TO_FOLLOW

    def _put_point(self, at: Floats) -> None:
        if self._row is not None and self._row <= self._dataset.rows:
            points.put_at(self, self._dataset, self._row, at, continuing=self._fitting)
        self._fitting = True

    def release(self, at: Floats) -> None:
        if self._carrying:
            self._put_point(at)
        if not self.dragging and self._grip is not Grip.PENCIL:
            self.session.select_row(points.row_near(self, self._dataset, at, self.look.em))

    def nudge(self, direction: Floats) -> None:
        """Left and right move the probe. Up and down go through the points."""
        if direction[0]:
            self._move_probe(self._probe_ends()[1] + direction * self.look.em)
        elif rows := self._dataset.rows:
            row = self.session.selected_row
            self.session.select_row(0 if row is None else (row + int(direction[1])) % rows)

    def _switch(self, checked: bool) -> None:
        self.session.set_extra(
            next(extra for extra, each in self.switches.items() if each is self.sender()), checked
        )

    def _move_probe(self, at: Floats) -> None:
        self.probe = points.rounded(
            self.from_pixels(self.clamped(at))[0], 4 * self.frame.half[0] / self.area.width()
        )

    def _grip_at(self, at: Floats) -> Grip | None:
        # A moment with other rows may be on its way.
        if self._dataset is not self.session.scene.dataset:
            self.session.show_frame()
        self._row = points.row_under(self, self._dataset, at)
        if self._row is not None:
            return Grip.POINT
        if Extra.PENCIL in self.moment.extras or self.moment.is_blank:
            return Grip.PENCIL if Extra.PENCIL in self.moment.extras and self.within_axes(at) else None
        reach = self.look.em * 0.9
        on_line, foot = self._probe_ends()
        for grip, place in zip(
            (Grip(0), Grip(1), Grip.PROBE, Grip.PROBE), (*self.handles, on_line, foot), strict=True
        ):
            if np.hypot(*(at - place)) < reach:
                return grip
        if not self.within_axes(at):
            return None
        left, right = self._on_line(self.moment.theta, self.from_pixels(np.array([at, at + 1]))[:, 0])
        if abs(left[1] - at[1]) < reach / 2 * np.hypot(*(right - left)):
            return Grip.LINE
        return Grip.PROBE if abs(at[0] - foot[0]) < reach / 2 and at[1] > on_line[1] else None
