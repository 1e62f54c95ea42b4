"""All of θ as bars, for when a plane cannot show it."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.alpha import rounded_down
from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.moment import Moment
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.wording.numbers import number

FARTHEST_MARK = 5


class ThetaBarsPane(Plot):
    """A click puts a θⱼ on an axis of the slice."""

    title = marked("All of θ")
    brief = "θ"
    spare = 2

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._framed: object = None

    @staticmethod
    def applies(moment: Moment) -> bool:
        return not moment.section.is_whole and moment.scene.model.is_linear and moment.shows_landscape

    def subject(self) -> object:
        moment, space = self.moment, self.moment.space
        if (state := (space, moment.trace)) != self._framed:
            trace = moment.trace
            thetas, best = trace.scaled_thetas[trace.excess <= trace.excess[0]], space.objective.anchor
            # An optimum far beyond the run's reach would leave its bars too small to see.
            self._has_marks = (
                np.abs(best).max() < FARTHEST_MARK * np.abs(thetas).max()
                or not trace.status
                or len(thetas) < 2
            )
            thetas = np.r_[thetas[::8], thetas[-1:], best[None] * self._has_marks]
            low, high = min(float(thetas.min()), 0), max(float(thetas.max()), 0)
            # Round ends keep the axis still while the run grows.
            unit = rounded_down(max((high - low) / 5, 1e-300) if high > low else 1)
            low, high = unit * np.floor(low / unit - 0.3), unit * np.ceil(high / unit + 0.3)
            self._framed = state
            self._home = Frame.between(np.array([-0.7, low]), np.array([len(moment.names) - 0.3, high]))
        return self._home, space, moment.axes

    def home_frame(self) -> Frame:
        return self._home

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        note = tr("Dark marks: the optimum") * bool(self._has_marks and len(self.moment.section.minima))
        scaled = self.moment.leg.method.scaling != "none"
        return AxisSpec("", Scale.UNMARKED, note), AxisSpec(tr("θⱼ (scaled)") if scaled else "θⱼ")

    def draw_plot(self, painter: QPainter) -> None:
        look, moment = self.look, self.moment
        x, width = self._columns()
        for j in moment.axes:
            band = QRectF(x[j] - width * 0.65, self.area.top(), width * 1.3, self.area.height())
            painter.fillRect(band, QColor(look.theme.grid))
        labels, members = moment.names, moment.space.objective.members
        if members and (classes := moment.scene.model.classes):
            labels, x = classes.names, x.reshape(len(members), -1).mean(axis=1)
        painter.setClipping(False)
        painter.setFont(look.font(0.85))
        painter.setPen(QColor(look.theme.muted))
        gap = x[1] - x[0]
        stride = 1 if members else int((look.width(labels[-1], 0.85) + look.em / 2) / gap) + 1
        for at, label in list(zip(x.tolist(), labels, strict=True))[::stride]:
            if self.area.left() <= at <= self.area.right():
                text = marks.elided(painter, label, gap * stride)
                marks.text_at(painter, np.array([at, self.area.bottom() + look.em * 0.2]), text, (0, 1))

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, look, objective = self.moment, self.look, self.moment.space.objective
        painter.drawImage(0, 0, scenery)
        painter.setClipRect(self.area)
        theta, (x, width) = moment.space.scaler.to_scaled(moment.theta), self._columns()
        tops, zero = self._heights(theta), float(self._heights(np.zeros(1))[0])
        bars = np.c_[
            x - width / 2, np.minimum(tops, zero), np.full(len(x), max(width, 1)), np.abs(tops - zero)
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for code, part in enumerate(np.split(bars, len(objective.members) or 1)):
            painter.setPen(marks.pen(look.theme.card, 0, 0))
            painter.setBrush(QColor(look.theme.of_class(code) if objective.members else look.theme.theta))
            painter.drawRects([QRectF(*bar) for bar in part.tolist()])
        if len(objective.minima) and width > 2:
            best = self._heights(objective.anchor)
            marks.segments(
                painter,
                np.c_[x - width * 0.45, best],
                np.c_[x + width * 0.45, best],
                marks.pen(look.theme.text, look.stroke * 0.5),
            )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.pointer is not None and (j := self._bar_at(self.pointer)) is not None:
            model = moment.scene.model
            symbols = [""] * model.spec.intercept + model.expansion.symbols
            symbol = symbols[j % len(symbols)]
            text = f"{moment.names[j]} = {number(theta[j], 5)}"
            text = tr("{reading}, for {symbol}", reading=text, symbol=symbol) if symbol else text
            slope = f"{text},  ∂J/∂{moment.names[j]} = {number(objective.gradient(theta)[j], 5)}"
            text = slope if look.width(slope, marks.LABEL_SCALE) + 1.5 * look.em < self.width() else text
            painter.setClipping(False)
            marks.label(painter, look, np.array([x[j], min(tops[j], zero)]), text, QRectF(self.rect()))

    def release(self, at: Floats) -> None:
        if not self.dragging and (j := self._bar_at(at)) is not None and j not in self.moment.axes:
            self.session.choose_axes((self.moment.axes[1] if self.moment.axes else int(j == 0), j))

    def _columns(self) -> tuple[Floats, float]:
        """Each bar's middle, and their width."""
        places = np.arange(len(self.moment.names), dtype=float)
        x = self.to_pixels(np.c_[places, places])[:, 0].clip(-1e5, 1e5)
        return x, min(0.72 * self.area.width() / 2 / self.frame.half[0], 3.5 * self.look.em)

    def _heights(self, values: Floats) -> Floats:
        return np.nan_to_num(self.to_pixels(np.c_[values, values])[:, 1]).clip(-1e4, 1e4)

    def _bar_at(self, at: Floats) -> int | None:
        j = round(float(self.from_pixels(at)[0]))
        return j if self.within_axes(at) and 0 <= j < len(self.moment.names) else None
