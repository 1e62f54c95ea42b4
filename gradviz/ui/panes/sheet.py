"""A pane that is a table of text. It is painted by hand, as Qt's item views cannot keep up with a run."""

import re

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QApplication

from gradviz.core.language import tr
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks
from gradviz.ui.panes.unhurried import UnhurriedPane
from gradviz.ui.session import Session
from gradviz.wording.tables import Rows, tab_separated

SCALE, SMALLEST_SCALE, LINE_EMS = 0.9, 0.66, 1.65
CHINESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


class Sheet(UnhurriedPane):
    """The first of the `rows` has the headings. Every column but the first is set to the right."""

    # Room kept free on either side of the text, in ems.
    margins = (0.4, 0.4)
    is_wide = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.rows: Rows = []
        self._filled_for: object = None
        self.copy = button(tr("Copy"), tr("Copy the table, to paste into a spreadsheet"), "tool")
        self.copy.clicked.connect(self._copy)
        self.tools = [self.copy]

    def fill(self) -> Rows:
        raise NotImplementedError

    def whole(self) -> Rows:
        """The table to copy."""
        raise NotImplementedError

    def is_bold(self, row: int) -> bool:
        return False

    def draw_behind(self, painter: QPainter, row: int, band: QRectF) -> None: ...

    def refresh(self) -> None:
        self._filled_for = None
        self.update()

    def arrange(self) -> object:
        if self.size() != self._filled_for:
            self._filled_for, self.rows = self.size(), self.fill()
            self.setAccessibleDescription(tab_separated(self.rows))
        self.line = min(self.look.em * LINE_EMS, self.height() / len(self.rows))
        return self.rows

    def band(self, row: int) -> QRectF:
        return QRectF(0, row * self.line, self.width(), self.line)

    def draw_scenery(self, painter: QPainter) -> None:
        look, theme = self.look, self.look.theme
        left, right = self.margins[0] * look.em, self.width() - self.margins[1] * look.em
        scale, edges = self._columns(left, right)
        for index, cells in enumerate(self.rows):
            self.draw_behind(painter, index, self.band(index))
            painter.setFont(look.font(scale, self.is_bold(index)))
            painter.setPen(QColor(theme.text if index else theme.muted))
            metrics = QFontMetricsF(painter.font())
            baseline = (index + 0.5) * self.line + metrics.capHeight() / 2
            ends = [
                edge - metrics.horizontalAdvance(cell) for cell, edge in zip(cells[1:], edges, strict=True)
            ]
            # The first cell may run on under any empty ones.
            room = (
                next((end for end, cell in zip(ends, cells[1:], strict=True) if cell), right)
                - left
                - look.em / 2
            )
            painter.drawText(QPointF(left, baseline), marks.elided(painter, cells[0], room))
            for cell, end in zip(cells[1:], ends, strict=True):
                painter.drawText(QPointF(end, baseline), cell)
        self.draw_rule(painter, 1)

    def draw_rule(self, painter: QPainter, above_row: int) -> None:
        painter.fillRect(
            QRectF(0, round(above_row * self.line), self.width(), 1), QColor(self.look.theme.border)
        )

    def _columns(self, left: float, right: float) -> tuple[float, list[float]]:
        """The type's scale, and the right edge of each column after the first."""
        look = self.look
        columns = list(zip(*self.rows, strict=True))
        # Whole ems keep the columns from shivering as their numbers change.
        ems = np.ceil([look.width(max(column, key=_breadth)) / look.em + 1 for column in columns[1:]])
        first = min(
            look.width(max((row[0] for row in self.rows if row[1]), key=_breadth, default="")) / look.em + 1,
            15,
        )
        fitting = min((right - left) / look.em / (first + ems.sum()), self.line / look.em / 1.15)
        # The first column is cut short before the type gets too small, but no number ever is.
        scale = min(max(SMALLEST_SCALE, min(SCALE, fitting)), (right - left) / look.em / (ems.sum() + 5))
        widths = ems * look.em * scale
        widths += min(
            max(0, right - left - widths.sum() - (first + 6) * look.em * scale) / len(widths), 3 * look.em
        )
        return scale, (right - widths.sum() + widths.cumsum()).tolist()

    def _copy(self) -> None:
        QApplication.clipboard().setText(tab_separated(self.whole()))


def _breadth(text: str) -> int:
    """A Chinese character is as wide as two digits."""
    return len(text) + len(CHINESE.findall(text))
