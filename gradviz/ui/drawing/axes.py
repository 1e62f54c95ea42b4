"""A plot's two axes: pyqtgraph places and draws the ticks, and the labels read as a lecturer writes them."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gradviz.core.frame import Frame
from gradviz.ui.drawing import marks, medium
from gradviz.ui.theme import Look
from gradviz.wording.numbers import power_of_ten, tick_labels

TICK_SCALE = 0.85
RIGHT_MARGIN_EMS = 1.2


class Scale(Enum):
    PLAIN = auto()
    WHOLE = auto()
    DECADES = auto()
    UNMARKED = auto()


@dataclass(frozen=True)
class AxisSpec:
    """A `note` goes in small print beside the horizontal axis' title, where it covers nothing."""

    title: str
    scale: Scale = Scale.PLAIN
    note: str = ""


class Axis(pg.AxisItem):  # type: ignore[misc]
    """An axis that paints straight onto a pane's cached picture, so it needs no scene or view."""

    def __init__(self, side: str) -> None:
        super().__init__(side)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickAlpha=255, hideOverlappingLabels=40)
        self.setTickDensity(1.5)
        self._scale = Scale.PLAIN
        self._inked_for: object = None
        self._question: object = None

    def ticks(
        self, look: Look, span: tuple[float, float], pixels: float, scale: Scale
    ) -> list[tuple[float, str]]:
        """Round values within a span, and their labels, few enough not to touch."""
        if (question := (look, span, pixels, scale)) != self._question:
            self._question, self._ticks = question, self._find_ticks(*question)
        return self._ticks

    def _find_ticks(
        self, look: Look, span: tuple[float, float], pixels: float, scale: Scale
    ) -> list[tuple[float, str]]:
        self._scale, self._room = scale, 0.0
        if scale is Scale.UNMARKED:
            return []
        while True:
            spacing, values = self.tickValues(*span, max(pixels, 1))[0]
            values = [value for value in values if span[0] <= value <= span[1]]
            decades = scale is Scale.DECADES
            labels = (
                [power_of_ten(round(value)) for value in values] if decades else tick_labels(values, spacing)
            )
            widest = look.width(max(labels, key=len, default=""), TICK_SCALE)
            needed = (widest if self.orientation == "bottom" else look.em / 2) + look.em * 0.8
            if len(values) < 3 or spacing / (span[1] - span[0]) * pixels >= needed:
                return list(zip(values, labels, strict=True))
            self._room = spacing * (2.5 if f"{spacing:e}".startswith("2") else 2)

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, int]]:
        spacing = max(super().tickSpacing(low, high, size)[0][0], self._room)
        return [(spacing if self._scale is Scale.PLAIN else max(spacing, 1), 0)]

    def mapToDevice(self, point: object) -> object:
        return point

    def draw(
        self, painter: QPainter, look: Look, edge: QRectF, depth: float, span: tuple[float, float],
        ticks: list[tuple[float, str]],
    ) -> None:  # fmt: skip
        """Draw in the strip `edge`, with grid lines that reach `depth` into the plot."""
        self.setWidth(edge.width())
        self.setHeight(edge.height())
        self.setGeometry(edge)
        self.setRange(*span)
        self.setTicks([ticks])
        self.setStyle(tickFont=look.font(TICK_SCALE), tickLength=-int(depth), tickTextOffset=look.em // 3)
        width = _whole_pixels(painter) if medium.current().hairline else 0
        if (look.theme, width) != self._inked_for:
            self._inked_for = look.theme, width
            self.setPen(pg.mkPen(look.theme.border, width=width or 1, cosmetic=not width))
            self.setTickPen(pg.mkPen(look.theme.grid, width=width or 1, cosmetic=not width))
            self.setTextPen(look.theme.muted)
        painter.save()
        painter.translate(edge.topLeft())
        self.drawPicture(painter, *self.generateDrawSpecs(painter))
        painter.restore()


def _whole_pixels(painter: QPainter) -> float:
    """A width near 1. Grid lines are not smoothed, so one between whole pixels would make them uneven."""
    scale = max(painter.deviceTransform().m11(), 1)
    return round(scale) / scale


class Axes:
    def __init__(self) -> None:
        self._bottom, self._left = Axis("bottom"), Axis("left")

    def plot_area(self, look: Look, pane: QRectF, span: tuple[float, float], scale: Scale) -> QRectF:
        """What is left of a pane beside the axes, when the vertical one has this span."""
        area = pane.adjusted(0, look.em * 0.5, -look.em * RIGHT_MARGIN_EMS, -look.em * 2.75)
        labels = [label for _, label in self._left.ticks(look, span, area.height(), scale)]
        widest = max((look.width(label, TICK_SCALE) for label in labels), default=0)
        # Growing by whole ems keeps the plot from shivering as the labels change.
        area.setLeft(min(look.em * (2 + max(2.4, np.ceil(widest / look.em - 0.4) + 0.4)), pane.width() / 2))
        return QRectF(area.toRect())

    def draw(
        self, painter: QPainter, look: Look, area: QRectF, frame: Frame, x: AxisSpec, y: AxisSpec
    ) -> None:
        below = QRectF(area.left(), area.bottom(), area.width(), look.em * 2)
        beside = QRectF(0, area.top(), area.left(), area.height())
        for index, (axis, spec, edge) in enumerate(((self._bottom, x, below), (self._left, y, beside))):
            length, depth = (area.height(), area.width()) if index else (area.width(), area.height())
            span = frame.span(index)
            ticks = axis.ticks(look, span, length, spec.scale)
            if ticks and not index:
                room = (span[1] - ticks[-1][0]) / (span[1] - span[0]) * length + RIGHT_MARGIN_EMS * look.em
                fits = look.width(ticks[-1][1], TICK_SCALE) / 2 <= room
                ticks = [*ticks[:-1], (ticks[-1][0], ticks[-1][1] * fits)]
            axis.draw(painter, look, edge, depth, span, ticks)

        painter.save()
        baseline, title_width = (
            area.bottom() + look.em * 2.05,
            min(look.width(x.title, 0.95), area.width() / 2),
        )
        painter.setFont(look.font(0.8))
        painter.setPen(QColor(look.theme.muted))
        note = marks.elided(painter, x.note, area.right() - title_width - 2 * look.em)
        note_end = marks.text_at(painter, np.array([look.em * 0.35, baseline]), note, (1, 0)).right()
        painter.setFont(look.font(0.95))
        painter.setPen(QColor(look.theme.text))
        centre = max(area.center().x(), note_end + 1.5 * look.em + title_width / 2)
        room = 2 * (area.right() + look.em - centre)
        marks.text_at(painter, np.array([centre, baseline]), marks.elided(painter, x.title, room))
        painter.rotate(-90)
        place = np.array([-area.center().y(), look.em * 0.8])
        marks.text_at(painter, place, marks.elided(painter, y.title, area.height() + look.em))
        painter.restore()
