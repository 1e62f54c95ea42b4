"""The C × σ map of held-out error. A click takes both."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.models.svm import KERNEL, STRICTNESS
from gradviz.studies.tuning import TRIED, Tuning, tunings
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.errors import hold_out_button
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.ui.theme import ramp
from gradviz.wording.models import percent
from gradviz.wording.numbers import clauses, number


class TuningPane(Plot):
    title = marked("Held-out error, in %, by C and σ")
    brief = "C × σ"
    extra = Extra.TUNING
    is_wide = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.study = Study(self, session.turns)
        self.study.updated.connect(self.update)
        self.hold_out = hold_out_button(session)
        self.tools = [self.hold_out]

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.TUNING, moment)

    def title_at(self, moment: Moment) -> str:
        by_kernel = (
            tr("Held-out error, in %, by C"),
            tr(self.title),
            tr("Held-out error, in %, by C and degree"),
        )
        return by_kernel[int(moment.scene.spec[KERNEL])]

    def retire(self) -> None:
        self.study.drop()

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        model, scaling = moment.scene.model, moment.leg.method.scaling
        self.hold_out.setVisible(model.split.validation is None)
        question = model.split, replace(model.spec, settings=()), model.spec[KERNEL], scaling
        if question != self.study.question:
            self.study.drop()
        if model.split.validation is not None:
            self.study.ask(question, partial(tunings, model, scaling))

    def room(self) -> QRectF:
        return super().room().adjusted(1.8 * self.look.em, 0, 0, 0)

    def subject(self) -> object:
        return self._found, self.study.question is None

    def home_frame(self) -> Frame:
        rows = len(self._found.values) if self._found else 1
        return Frame.between(np.array([-0.5, -0.5]), np.array([len(TRIED), rows]) - 0.5)

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        found = self._found
        note = tr("Best: {words}", words=self._words(found, *found.best)) if found and found.best else ""
        if found and note and (equals := int((found.errors == np.nanmin(found.errors)).sum())) > 1:
            note = tr("{text} ({reason})", text=note, reason=tr("one of {amount}", amount=equals))
        return AxisSpec("C", Scale.UNMARKED, note), AxisSpec("", Scale.UNMARKED)

    def draw_plot(self, painter: QPainter) -> None:
        look, theme, area = self.look, self.look.theme, self.area
        if not (found := self._found):
            text = (
                tr("Hold some rows out, to judge each C by")
                if self.study.question is None
                else tr("Fitting…")
            )
            marks.label(painter, look, self.corner(0, 0), text, area, (0, 0))
            return
        least, most = np.nanmin(found.errors), np.nanmax(found.errors)
        colours = ramp(theme.surface)
        for (row, column), error in np.ndenumerate(found.errors):
            if not np.isnan(error):
                tone, cell = ((error - least) / (most - least or 1)) ** 0.5, self._cell(row, column)
                painter.fillRect(cell, QColor(*colours[int(255 * tone)].astype(int).tolist()))
                painter.setFont(look.font(min(0.85, cell.height() / look.em * 0.75), bold=error == least))
                painter.setPen(QColor("white" if tone < 0.5 else "#172033"))
                painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, f"{100 * error:.{int(error < 0.0995)}f}")
        painter.setClipping(False)
        painter.setFont(look.font(min(0.85, self._cell(0, 0).height() / look.em * 0.8)))
        painter.setPen(QColor(theme.muted))
        for column, value in enumerate(TRIED):
            at = np.array([self._cell(0, column).center().x(), area.bottom() + look.em * 0.2])
            marks.text_at(painter, at, number(value), (0, 1))
        for row, value in enumerate(found.values if found.setting else ()):
            at = np.array([area.left() - look.em * 0.3, self._cell(row, 0).center().y()])
            marks.text_at(painter, at, number(value), (-1, 0))
        if found.setting:
            painter.setFont(look.font(1, bold=True))
            painter.setPen(QColor(theme.text))
            marks.text_at(
                painter, np.array([look.em * 0.6, area.center().y()]), found.setting.label[0].lower()
            )

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        painter.drawImage(0, 0, scenery)
        if not (found := self._found):
            return
        look = self.look
        painter.setBrush(Qt.BrushStyle.NoBrush)
        place = np.array(self._in_force(found))
        # Values that lie between cells mark the nearest, in dashes.
        painter.setPen(marks.pen(look.theme.theta, look.stroke, dashed=not np.allclose(place, place.round())))
        painter.drawRect(self._cell(*place.round()))
        if self.pointer is not None and self.within_axes(self.pointer):
            cell = self._cell_at(found, self.pointer)
            painter.setPen(marks.pen(look.theme.card, look.stroke * 0.6))
            painter.drawRect(box := self._cell(*cell))
            marks.label(
                painter, look, np.array([box.center().x(), box.top()]), self._words(found, *cell), self.area
            )

    def hover(self, at: Floats | None) -> None:
        clickable = at is not None and self._found and self.within_axes(at)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def press(self, at: Floats) -> None:
        if self._found and self.within_axes(at):
            self._take(self._found, self._cell_at(self._found, at), continuing=False)

    def drag(self, at: Floats, by: Floats) -> None:
        if self._found:
            self._take(self._found, self._cell_at(self._found, at), continuing=True)

    def nudge(self, direction: Floats) -> None:
        if found := self._found:
            row, column = self._in_force(found)
            at = self.to_pixels(np.array([column, row]) + direction * [1, -1])
            self._take(found, self._cell_at(found, at), continuing=False)

    def pan(self, by: Floats) -> None:
        """The map is whole as it is."""

    def zoom(self, factor: float, about: Floats | None) -> None:
        """The map is whole as it is."""

    @property
    def _found(self) -> Tuning | None:
        found: Tuning | None = self.study.result
        return found

    def _cell(self, row: float, column: float) -> QRectF:
        corners = self.to_pixels(np.array([column, row]) + 0.5 * np.array([[-1, 1], [1, -1]]))
        return QRectF(*map(marks.point, corners))

    def _cell_at(self, found: Tuning, at: Floats) -> tuple[int, int]:
        column, row = self.from_pixels(at).round().clip(0, np.array(found.errors.shape[::-1]) - 1).astype(int)
        return int(row), int(column)

    def _in_force(self, found: Tuning) -> tuple[float, float]:
        """It may lie between cells."""
        model = self.moment.scene.model
        row = _place(model.offer(found.setting)[1], found.values) if found.setting else 0
        return row, _place(model.spec[STRICTNESS], TRIED)

    def _words(self, found: Tuning, row: int, column: int) -> str:
        other = [f"{tr(found.setting.label).lower()} = {number(found.values[row])}"] if found.setting else []
        error = (
            tr("not fitted yet")
            if np.isnan(share := found.errors[row, column])
            else tr("{percent} wrong", percent=percent(share))
        )
        return clauses(f"C = {number(TRIED[column])}", *other, error)

    def _take(self, found: Tuning, cell: tuple[int, int], continuing: bool) -> None:
        remodeller = self.session.remodeller
        remodeller.change(continuing, spec=found.spec_at(remodeller.spec, *cell))
        self.session.stay_at_end()


def _place(value: float, values: tuple[float, ...]) -> float:
    return float(np.interp(np.log(value), np.log(values), np.arange(len(values))))
