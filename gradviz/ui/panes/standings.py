"""The table of a race. A click chooses a runner, whose settings the side panel then shows."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.ui import lineup
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks
from gradviz.ui.moment import Moment
from gradviz.ui.panes.sheet import Sheet
from gradviz.ui.session import Session
from gradviz.wording.tables import Rows, standings


class StandingsPane(Sheet):
    title = marked("Race")
    margins = (2.0, 1.6)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.end = button(tr("End the race"), tr("Keep only the chosen runner"), "tool")
        self.end.clicked.connect(self._end)
        self.tools.append(self.end)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.is_race

    def fill(self) -> Rows:
        return self._standings()

    def whole(self) -> Rows:
        return self._standings(plain=True)

    def is_bold(self, row: int) -> bool:
        return row == self.moment.lane + 1

    def draw_behind(self, painter: QPainter, row: int, band: QRectF) -> None:
        if self.is_bold(row):
            painter.fillRect(band, QColor(self.look.theme.grid))
        if row:
            at = np.array([self.look.em, band.center().y()])
            marks.ball(
                painter, self.look.for_lane(row - 1), at, min(0.62, 0.48 * self.line / self.look.em), str(row)
            )

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        super().draw_live(painter, scenery)
        if self.pointer is not None and (lane := self._lane_at(self.pointer)) is not None:
            at = np.array([self.width() - self.look.em * 0.7, self.band(lane + 1).center().y()])
            marks.cross(painter, self.look, at, self.look.theme.muted)

    def release(self, at: Floats) -> None:
        if (lane := self._lane_at(at)) is not None:
            on_cross = at[0] > self.width() - self.margins[1] * self.look.em
            (partial(lineup.remove, self.session) if on_cross else self.session.choose_lane)(lane)

    def nudge(self, direction: Floats) -> None:
        self.session.choose_lane((self.session.lane + int(direction[1])) % len(self.session.methods))

    def _standings(self, plain: bool = False) -> Rows:
        step = self.moment.clock_step
        return standings([(trace, min(step, trace.last_step)) for trace in self.moment.race.traces], plain)

    def _lane_at(self, at: Floats) -> int | None:
        lane = int(at[1] // self.line) - 1
        return lane if 0 <= lane < len(self.moment.race.traces) else None

    def _end(self) -> None:
        lineup.end_race(self.session)
