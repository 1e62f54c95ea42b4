"""This step by hand: each row's error and its share of the gradient, summing to the update."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.studies.by_hand import worksheet
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.pane import ZOOM_PER_NOTCH
from gradviz.ui.panes.sheet import Sheet
from gradviz.ui.session import Session
from gradviz.wording.tables import Rows, by_hand

# The headings, the line for the other rows, and the four that follow the sum.
FIXED_LINES = 6
TIGHTEST_LINE_EMS = 1.25
MOST_COPIED = 5000


class ByHandPane(Sheet):
    """The wheel and the arrows go through the rows."""

    title = marked("This step by hand")
    brief = marked("By hand")
    extra = Extra.BY_HAND

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._first = 0.0

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.BY_HAND, moment)

    def title_at(self, moment: Moment) -> str:
        return (
            tr(self.title)
            if moment.leg.method.scaling == "none"
            else tr("This step by hand, with scaled x and θ")
        )

    def fill(self) -> Rows:
        moment = self.moment
        most = max(
            1,
            int(self.height() / (self.look.em * TIGHTEST_LINE_EMS))
            - FIXED_LINES
            - bool(moment.space.objective.penalty.any()),
        )
        sheet = worksheet(moment.leg, moment.departure, int(self._first), most, moment.named)
        self._first = min(self._first, sheet.count - len(sheet.rows))
        lines, totals = by_hand(sheet, moment.leg, moment.departure.step, moment.scene.model)
        self._first_total = len(lines) + len(totals) - 4
        return lines + totals

    def whole(self) -> Rows:
        leg, point = self.moment.leg, self.moment.departure
        lines, totals = by_hand(
            worksheet(leg, point, 0, MOST_COPIED), leg, point.step, self.moment.scene.model, plain=True
        )
        return lines + totals

    def is_bold(self, row: int) -> bool:
        return row in (self._first_total, len(self.rows) - 1)

    def draw_behind(self, painter: QPainter, row: int, band: QRectF) -> None:
        if row == self._first_total:
            self.draw_rule(painter, row)

    def zoom(self, factor: float, about: Floats | None) -> None:
        self._scroll(-2 * math.log(factor, ZOOM_PER_NOTCH))

    def drag(self, at: Floats, by: Floats) -> None:
        self._scroll(-by[1] / self.line)

    def nudge(self, direction: Floats) -> None:
        self._scroll(direction[1])

    def reframe(self) -> None:
        self._scroll(-math.inf)

    def _scroll(self, lines: float) -> None:
        self._first = max(0.0, round(self._first + lines, 6))
        self.refresh()
