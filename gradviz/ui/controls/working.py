"""The update rule, typeset with this step's numbers."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gradviz.core.language import tr
from gradviz.core.scaling import Scaling
from gradviz.core.working import Cell, Term, abridged, stack
from gradviz.ui.drawing import marks
from gradviz.ui.guard import guarded
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session
from gradviz.ui.study import Reading
from gradviz.wording.numbers import listing, number

GAP_EMS = 0.4
LINE_EMS = 1.35


class Working(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__(accessibleName=tr("Update rule"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._shown: object = None
        self._widths: dict[tuple[int, int], float] = {}
        self._widths_for: object = None
        self._session, self._look = session, session.moment.look
        self._terms: list[tuple[Term, list[list[str]]]] = []
        self._reading = Reading(self, session.turns)
        self._reading.updated.connect(self._catch_up)
        session.worded.connect(self._show)

    @property
    def text(self) -> str:
        """The same in plain text, a line for each row."""
        lines = range(max((len(rows) for _, rows in self._terms), default=0))
        return "\n".join(
            " ".join(" ".join(rows[i]) for _, rows in self._terms if i < len(rows)) for i in lines
        )

    def _show(self, moment: Moment) -> None:
        if self.isHidden() != moment.is_blank:
            self.setHidden(moment.is_blank)
        step = moment.departure.step, moment.scene, moment.look, moment.named, moment.outruns_words
        read = self._reading.of(
            id(moment.first_start), step, partial(_worked, moment), moment.is_slow, moment.is_barely_slow
        )
        if read and read is not self._shown:
            self._shown = read
            self._set(*read)

    def _catch_up(self) -> None:
        self._show(self._session.moment)

    def _set(self, moment: Moment, terms: list[Term]) -> None:
        leg, self._look = moment.leg, moment.look
        asides = [tr("(scaled)")] * (leg.method.scaling is not Scaling.NONE)
        if leg.optimizer.solves_dual:
            asides = []
        elif (count := len(moment.names)) > len(moment.named):
            terms = abridged(terms, count, moment.named)
            named = listing([moment.names[j] for j in moment.named])
            asides.insert(0, tr("({named} of {count:,})", named=named, count=count))
        if moment.outruns_words:
            # The rule has room for two lines of asides.
            asides[1:] = [" ".join([*asides[1:], tr("(step {step:,})", step=moment.departure.step)])]
        if asides:
            terms.append(stack(asides))
        self._terms = [
            (term, [[_text(cell, term) for cell in cells] for cells in term.rows]) for term in terms
        ]
        if (layout := (moment.scene, leg, moment.look, terms[0])) != self._widths_for:
            self._widths_for, self._widths = layout, {}
        self.setAccessibleDescription(self.text)
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look
        gap = look.em * GAP_EMS
        # Columns only ever widen during a run, so that the symbols between them keep still.
        for index, (term, rows) in enumerate(self._terms):
            for column, cells in enumerate(zip(*rows, strict=True)):
                widest = max(look.width(cell, bold=term.is_result) for cell in cells)
                self._widths[index, column] = max(widest, self._widths.get((index, column), 0))
        extras = sum({"plain": 0, "matrix": 2, "inverse": 6}[term.style] for term, _ in self._terms)
        total = sum(self._widths.values()) + gap * (len(self._widths) + extras)

        with marks.smooth_painter(self) as painter:
            painter.fillRect(self.rect().adjusted(-1, -1, 1, 1), QColor(look.theme.card))
            painter.translate(0, self.height() / 2)
            painter.scale(*[min(1, self.width() / (total or 1))] * 2)
            x = 0.0
            for index, (term, rows) in enumerate(self._terms):
                x = self._draw_term(painter, x, index, term, rows) + gap

    def _draw_term(
        self, painter: QPainter, left: float, index: int, term: Term, rows: list[list[str]]
    ) -> float:
        """Draw a term from `left`, about the line y = 0, and return where it ends."""
        look = self._look
        gap, line = look.em * GAP_EMS, look.em * LINE_EMS
        colour = look.theme.theta if term.is_result else look.theme.text
        painter.setFont(look.font(bold=term.is_result))
        painter.setPen(QColor(colour))
        bracketed = term.style != "plain"
        x = left + gap * bracketed
        for column, cells in enumerate(zip(*rows, strict=True)):
            x += self._widths[index, column] + (gap * (1 + bracketed) if column else 0)
            for row, cell in enumerate(cells):
                baseline = (row - (len(rows) - 1) / 2) * line + look.em * 0.36
                # Symbols line up on the left, and numbers on the right.
                is_symbol = isinstance(term.rows[row][column], str)
                width = self._widths[index, column] if is_symbol else look.width(cell, bold=term.is_result)
                painter.drawText(QPointF(x - width, baseline), cell)
        if not bracketed:
            return x
        x, half = x + gap, len(rows) * line / 2 - 1
        painter.setPen(marks.pen(colour, look.stroke * 0.4))
        for edge, tip in ((left, left + gap * 0.7), (x, x - gap * 0.7)):
            marks.polyline(painter, np.array([[tip, -half], [edge, -half], [edge, half], [tip, half]]))
        if term.style == "inverse":
            painter.setFont(look.font(0.75))
            return marks.text_at(painter, np.array([x + 2, -half + look.em * 0.3]), "−1", (1, 0)).right()
        return x


@np.errstate(all="ignore")
def _worked(moment: Moment) -> tuple[Moment, list[Term]]:
    return moment, moment.leg.optimizer.working(*moment.leg.inputs_at(moment.departure))


def _text(cell: Cell, term: Term) -> str:
    if isinstance(cell, str):
        return cell
    is_factor = term.style == "plain" and len(term.rows[0]) > 1
    text = number(cell, 5, steady=not is_factor)
    return f"({text})" if is_factor and cell < 0 else text
