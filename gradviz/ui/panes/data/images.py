"""Rows that are small images: the ones that the classifier gets wrong."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.maps import ink_picture
from gradviz.ui.moment import Moment
from gradviz.ui.panes.unhurried import UnhurriedPane
from gradviz.wording.numbers import count

CELL_EMS = (3.3, 4.2)


class MistakesPane(UnhurriedPane):
    """They are those among the held-out rows, if there are any. A click selects one."""

    title = marked("The mistakes")
    brief = marked("Mistakes")
    refresh_s = 0.1

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.shows_images

    def arrange(self) -> object:
        self._cell = np.array(CELL_EMS) * self.look.em
        self._shape = (
            ((np.array([self.width(), self.height() - 1.6 * self.look.em])) // self._cell).clip(1).astype(int)
        )
        return self.moment.scene, self.moment.theta.tobytes(), self.moment.selected_row

    def draw_scenery(self, painter: QPainter) -> None:
        look, model = self.look, self.moment.scene.model
        rows, classes = model.split.validation or model.dataset, model.classes
        assert classes
        actual, said = (
            classes.codes(rows.y),
            classes.decide(model.outputs(self.moment.theta, model.expansion(rows.x))),
        )
        self.wrong = np.flatnonzero(actual != said)
        total = count(rows.rows, "held-out row") if model.split.validation else count(rows.rows, "row")
        painter.setFont(look.font(1, bold=True))
        painter.setPen(QColor(look.theme.theta))
        heading = tr("{wrong:,} of {total} wrong, as actual → said", wrong=len(self.wrong), total=total)
        marks.text_at(
            painter, look.em * np.array([0.35, 0.8]), marks.elided(painter, heading, self.width()), (1, 0)
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setFont(look.font(0.85))
        side, darkest = rows.image_side, float(np.abs(rows.x[:200]).max()) or 1
        for nth, row in enumerate(self.wrong[: self._shape.prod()].tolist()):
            box = self._box(nth)
            painter.drawImage(box, ink_picture(rows.x[row].reshape(side, side) / darkest, look.theme))
            is_selected = (
                self.moment.selected_row is not None and self._whole_row(row) == self.moment.selected_row
            )
            painter.setPen(
                marks.pen(look.theme.theta if is_selected else look.theme.border, 1 + 2 * is_selected)
            )
            painter.drawRect(box)
            painter.setPen(QColor(look.theme.text))
            text = marks.elided(
                painter, f"{classes.names[actual[row]]} → {classes.names[said[row]]}", self._cell[0]
            )
            marks.text_at(painter, np.array([box.center().x(), box.bottom()]), text, (0, 1))

    def release(self, at: Floats) -> None:
        shown = self.wrong[: self._shape.prod()].tolist()
        clicked = (row for nth, row in enumerate(shown) if marks.holds(self._box(nth), at))
        self.session.select_row(next(map(self._whole_row, clicked), None))

    def _box(self, nth: int) -> QRectF:
        down, across = divmod(nth, int(self._shape[0]))
        side, left = self._cell[0] * 0.82, (self.width() - self._shape[0] * self._cell[0]) / 2
        return QRectF(
            left + (across + 0.09) * self._cell[0], 1.8 * self.look.em + down * self._cell[1], side, side
        )

    def _whole_row(self, row: int) -> int | None:
        """Rows of a second file are not the scene's own."""
        split = self.moment.scene.model.split
        if split.validation is None:
            return row
        return int(np.flatnonzero(split.held)[row]) if split.held.any() else None
