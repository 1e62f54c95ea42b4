"""The time that descent, Newton's method and the normal equation take here, by the number of features."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.optimizers import OPTIMIZERS
from gradviz.studies.timing import METHODS, ROWS, Timing, timings
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks, scatter, shapes
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.wording.numbers import clauses, count
from gradviz.wording.tables import duration


class TimingPane(Plot):
    title = marked("Time to fit, measured on this machine")
    brief = marked("Time to fit")
    extra = Extra.TIMING
    needs_rows = False
    is_wide = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.study = Study(self, session.turns)
        self.study.updated.connect(self.update)
        self.again = button(tr("Again"), tr("Measure it again"), "tool")
        self.again.clicked.connect(self._measure_again)
        self.tools = [self.again]

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.TIMING, moment)

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        self.study.ask((ROWS,), timings)

    def retire(self) -> None:
        if self.study.busy:
            self.study.drop()

    def subject(self) -> object:
        return self.study.result, self.study.busy

    def home_frame(self) -> Frame:
        seconds = np.log10([1e-4, 3, *(timing.seconds for timing in self.study.result or ())])
        return Frame.between(np.array([0.15, seconds.min() - 0.2]), np.array([3.45, seconds.max() + 0.3]))

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        note = tr("Measuring…") if self.study.busy else tr("{rows:,} generated rows", rows=ROWS)
        return AxisSpec(tr("features"), Scale.DECADES, note), AxisSpec(tr("seconds"), Scale.DECADES)

    def draw_plot(self, painter: QPainter) -> None:
        look, entries = self.look, []
        for code, method in enumerate(METHODS):
            if found := [timing for timing in self.study.result or () if timing.method == method]:
                colour, pixels = look.theme.of_class(code), self._pixels(found).clip(-1e4, 1e4)
                shapes.stroke_within(painter, pixels, self.area, marks.pen(colour, look.stroke * 0.7))
                scatter.stamp(painter, look, pixels, look.em * 0.28, colour, code)
                entries.append(
                    (colour, clauses(tr(OPTIMIZERS[method].title), count(found[-1].steps, "step")))
                )
        shapes.legend(painter, look, self.area, entries, (1, -1))

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        painter.drawImage(0, 0, scenery)
        if self.pointer is not None and self.within_axes(self.pointer) and (found := self.study.result):
            nearest = int(np.hypot(*((pixels := self._pixels(found)) - self.pointer).T).argmin())
            timing, at = found[nearest], self.clamped(pixels[nearest])
            spent = tr(
                "{steps} in {duration}", steps=count(timing.steps, "step"), duration=duration(timing.seconds)
            )
            text = f"{count(timing.features, 'feature')}: {spent}"
            marks.hover_ring(painter, self.look, at)
            marks.label(painter, self.look, at, text, self.area)

    def _pixels(self, found: list[Timing]) -> Floats:
        return self.to_pixels(np.log10([[timing.features, timing.seconds] for timing in found]))

    def _measure_again(self) -> None:
        self.study.drop()
        self.show_moment(self.session.moment)
