"""The gradient check: each derived slope beside its central difference, and the secant of one of them."""

from functools import partial
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats, finite_or_zero
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.studies.gradient_check import NUDGE, Check, checks
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.wording.networks import check_verdict
from gradviz.wording.numbers import number

SECANT_SHARE, SECANT_SAMPLES = 0.4, 25


class GradientCheckPane(Plot):
    """A click on a bar, or an arrow key, chooses the θⱼ whose secant is drawn."""

    title = marked("Gradient check")
    brief = marked("Check")
    extra = Extra.CHECK
    is_wide = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.study = Study(self, session.turns)
        self.study.updated.connect(self.update)
        self.epsilon, self._chosen = NUDGE.default, 0
        self.tuner = Tuner(NUDGE)
        self.tuner.tuned.connect(self._tune)
        self.tools = [self.tuner]

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.CHECK, moment)

    @property
    def caption_ems(self) -> float:
        return 1.3

    @property
    def check(self) -> Check | None:
        found: Check | None = self.study.result
        return found

    def match(self, live: Self) -> None:
        super().match(live)
        self.epsilon, self._chosen = live.epsilon, live._chosen

    def retire(self) -> None:
        self.study.drop()

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        self.tuner.show_value(self.epsilon, self.session.moment.look)
        self.tuner.setFixedWidth(13 * self.session.moment.look.em)
        objective = moment.leg.space.objective
        if self.study.question and self.study.question[0] is not objective:
            self.study.drop()
        # While a run plays, a check is finished before the next is begun.
        if not (self.study.busy and moment.playing):
            theta = moment.trace.point_at(moment.step).theta
            self.study.ask(
                (objective, theta.tobytes(), self.epsilon), partial(checks, objective, theta, self.epsilon)
            )

    def room(self) -> QRectF:
        return super().room().adjusted(0, 0, -SECANT_SHARE * self.width(), 0)

    def subject(self) -> object:
        return self.check, self._chosen

    def home_frame(self) -> Frame:
        if not (check := self.check):
            return Frame((0, 0), (1, 1))
        most = float(np.abs(finite_or_zero(np.r_[check.derived, check.measured])).max()) or 1
        return Frame.between(np.array([-0.7, -1.1 * most]), np.array([len(check.derived) - 0.3, 1.1 * most]))

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        return AxisSpec("", Scale.UNMARKED, tr("Bars: derived. Marks: measured")), AxisSpec("∂J/∂θⱼ")

    def draw_plot(self, painter: QPainter) -> None:
        if not (check := self.check):
            return
        look, theme, places = self.look, self.look.theme, np.arange(len(check.derived))
        self._chosen = min(self._chosen, len(places) - 1)
        feet, tops, ticks = (
            self.to_pixels(np.c_[places, finite_or_zero(each)]).clip(-1e4, 1e4)
            for each in (0.0 * places, check.derived, check.measured)
        )
        half = min(0.36 * self.area.width() / 2 / self.frame.half[0], 1.5 * look.em)
        painter.fillRect(
            QRectF(feet[self._chosen, 0] - half - 2, self.area.top(), 2 * half + 4, self.area.height()),
            QColor(theme.border),
        )
        marks.segments(painter, feet, tops, marks.pen(theme.theta, 2 * half if half > 0.5 else 0, 0.85))
        across = np.array([max(half, 1), 0])
        marks.segments(
            painter, ticks - across, ticks + across, marks.pen(theme.text, look.stroke * 0.5, 0.99)
        )
        colour = theme.good if check.passes else theme.bad if check.fails else theme.text
        self.draw_caption(painter, check_verdict(check), colour, 0.95)
        painter.setClipping(False)
        self._draw_secant(painter, check)

    def release(self, at: Floats) -> None:
        if self.within_axes(at):
            self._chosen = max(0, round(float(self.from_pixels(at)[0])))

    def nudge(self, direction: Floats) -> None:
        self._chosen = max(0, self._chosen + int(direction[0]))

    @np.errstate(all="ignore")
    def _draw_secant(self, painter: QPainter, check: Check) -> None:
        """J along one θⱼ, out to twice ε, with the derived tangent and the measured secant."""
        look, theme, j = self.look, self.look.theme, self._chosen
        objective, theta, epsilon = check.objective, check.theta, check.epsilon
        box = QRectF(self.area.right() + look.em, self.area.top(), 0, self.area.height())
        box.setRight(self.width() - look.em / 2)
        offsets = np.linspace(-2, 2, SECANT_SAMPLES) * epsilon
        costs = objective.cost(theta + np.outer(offsets, np.arange(len(theta)) == j))
        middle, quarter = SECANT_SAMPLES // 2, SECANT_SAMPLES // 4
        rises, tangent = costs - costs[middle], check.derived[j] * offsets
        most = float(np.abs(finite_or_zero(np.r_[rises, tangent])).max()) or 1

        def pixels(heights: Floats) -> Floats:
            unit = np.c_[offsets / epsilon / 2.1, -heights / most / 1.1]
            return np.asarray(np.array(box.center().toTuple()) + unit * np.array(box.size().toTuple()) / 2)

        painter.setPen(marks.pen(theme.border, 1))
        painter.setBrush(marks.tint(theme.window, 0.5))
        painter.drawRect(box)
        ends = pixels(rises)[[middle - quarter, middle + quarter]]
        shapes.stroke_within(painter, pixels(rises), box, marks.pen(theme.point, look.stroke * 1.1, 0.45))
        shapes.stroke_within(
            painter, pixels(tangent)[[0, -1]], box, marks.pen(theme.theta, look.stroke * 0.6)
        )
        shapes.stroke_within(painter, ends, box, marks.pen(theme.text, look.stroke * 0.4, dashed=True))
        marks.dots(painter, ends[np.isfinite(ends).all(axis=1)], look.em * 0.22, theme.text)
        painter.setFont(look.font(0.8))
        painter.setPen(QColor(theme.muted))
        name = objective.names[j]
        marks.text_at(
            painter,
            np.array([box.center().x(), box.bottom() + 2]),
            marks.elided(painter, tr("J along {name}, and at ±ε", name=name), box.width()),
            (0, 1),
        )
        entries = [
            (theme.theta, tr("tangent {derived}", derived=number(check.derived[j], 6))),
            (theme.text, tr("secant {measured}", measured=number(check.measured[j], 6))),
        ]
        shapes.legend(painter, look, box, entries, (1 if check.derived[j] < 0 else -1, 1))

    def _tune(self, name: str, value: float) -> None:
        self.epsilon = value
        self.session.refresh()
