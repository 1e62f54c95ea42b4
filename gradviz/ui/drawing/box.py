"""The floor, the back walls and the three labelled axes around a surface."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.landscape import Framing
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import TICK_SCALE, Axis, Scale
from gradviz.ui.drawing.camera import FLOOR, Projection
from gradviz.ui.theme import Look
from gradviz.wording.numbers import number

ENDS = np.array([-1.0, 1.0])
CORNERS = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])


@dataclass(frozen=True)
class Ruler:
    """An axis' title, and its ticks at their places in the box's own coordinates."""

    title: str
    places: Floats
    labels: list[str]


class Box:
    def __init__(
        self,
        look: Look,
        framing: Framing,
        minimum: float,
        names: tuple[str, ...],
        axis: Axis,
        upward: str = "J",
    ) -> None:
        """`axis` only chooses the ticks."""
        self._look = look

        def ruler(title: str, span: tuple[float, float], lowest_place: float) -> Ruler:
            ticks = axis.ticks(look, span, 300, Scale.PLAIN)
            places = np.interp([value for value, _ in ticks], span, (lowest_place, 1))
            return Ruler(title, places, [label for _, label in ticks])

        self._ground = [ruler(name, framing.frame.span(index), -1) for index, name in enumerate(names)]
        costs = minimum + framing.low, minimum + max(framing.high, framing.low + 1e-11 * abs(minimum))
        self._height = ruler(upward, costs, 0) if framing.knee is None else _squeezed_ruler(framing, minimum)

    def room_in(self, pane: QRectF) -> QRectF:
        """The part of a pane that the box may fill, leaving the rest for its labels."""
        em = self._look.em
        widest = max((self._look.width(label, TICK_SCALE) for label in self._height.labels), default=0)
        # Growing by whole ems keeps the box still as the labels change.
        return pane.adjusted(
            min(max(np.ceil(widest / em + 2.1), 5) * em, pane.width() / 3), 0, -2.5 * em, -1.3 * em
        )

    def draw_ground(self, painter: QPainter, view: Projection, area: QRectF) -> list[QRectF]:
        """The floor and its two axes, which do not depend on J. Returns the room that their labels take."""
        theme, lines = self._look.theme, []
        painter.setPen(marks.pen(theme.border, 1))
        painter.setBrush(marks.tint(theme.window, 0.7))
        painter.drawPolygon(marks.polygon(view(CORNERS, FLOOR)))
        for index, ruler in enumerate(self._ground):
            front, back = (_on_edge(index, ruler.places, side * _front(view, index)) for side in (1, -1))
            ends = _on_edge(index, ENDS, -_front(view, index))
            lines += [(view(front, FLOOR), view(back, FLOOR)), (view(ends, FLOOR), view(ends, 1))]
        self._draw_grid(painter, lines)

        taken: list[QRectF] = []
        for index, ruler in enumerate(self._ground):
            side = _front(view, index)
            ends = view(_on_edge(index, ENDS, side), FLOOR)
            along = ends[1, :2] - ends[0, :2]
            outward = np.array([-along[1], along[0]]) / max(np.hypot(*along), 1e-9)
            if outward @ (ends.mean(axis=0) - view(np.zeros(2), FLOOR))[:2] < 0:
                outward = -outward
            ticks = view(_on_edge(index, ruler.places, side), FLOOR)
            self._draw_ruler(painter, ruler, ends, ticks, outward, area, taken)
        return taken

    def draw_heights(self, painter: QPainter, view: Projection, area: QRectF, taken: list[QRectF]) -> None:
        """The axis of J, and its levels on the two back walls."""
        places = self._height.places

        def upright(corner: Floats) -> Floats:
            return view(np.tile(corner, (len(places), 1)), places)

        walls = (_on_edge(index, ENDS, -_front(view, index)) for index in range(2))
        self._draw_grid(painter, [(upright(left), upright(right)) for left, right in walls])
        corner = CORNERS[(CORNERS @ view.right).argmin()]
        ends = view(np.tile(corner, (2, 1)), np.array([FLOOR, 1]))
        self._draw_ruler(painter, self._height, ends, upright(corner), np.array([-1.0, 0]), area, [*taken])

    def _draw_grid(self, painter: QPainter, lines: list[tuple[Floats, Floats]]) -> None:
        starts, stops = map(np.concatenate, zip(*lines, strict=True))
        marks.segments(painter, starts, stops, marks.pen(self._look.theme.border, 0, 0.7))

    def _draw_ruler(
        self,
        painter: QPainter,
        ruler: Ruler,
        ends: Floats,
        ticks: Floats,
        outward: Floats,
        area: QRectF,
        taken: list[QRectF],
    ) -> None:
        look, ticks = self._look, ticks[:, :2]
        stroke = marks.pen(look.theme.muted, 1)
        marks.segments(
            painter, np.r_[ends[:1, :2], ticks], np.r_[ends[1:, :2], ticks + outward * look.em * 0.3], stroke
        )
        leaning = (outward * 2).clip(-1, 1)
        away = float(leaning[0]), float(leaning[1])
        painter.setFont(look.font(TICK_SCALE))
        places = ticks + outward * look.em * 0.45
        boxes = [marks.text_box(painter, *each, away) for each in zip(places, ruler.labels, strict=True)]
        # A short axis, or one seen end on, has room for only every second or third label.
        clear = (
            n for n in range(1, len(boxes)) if not any(map(_crowd, boxes[::n], boxes[n::n], strict=False))
        )
        stride = next(clear, len(boxes) or 1)
        first = ruler.labels.index("0") % stride if "0" in ruler.labels else 0
        labels = list(zip(places, ruler.labels, boxes, strict=True))[first::stride]
        depths = (abs(outward[0]) * box.width() + abs(outward[1]) * box.height() for _, _, box in labels)
        painter.save()
        painter.setFont(look.font(1 if len(ruler.title) < 4 else 0.85, bold=True))
        painter.setPen(QColor(look.theme.text))
        place = ends[:, :2].mean(axis=0) + outward * (max(depths, default=0) + look.em * 1.05)
        text = marks.elided(painter, ruler.title, area.width() / 2.5)
        if ruler is self._height and len(text) > 3:
            # A long title runs up its axis.
            painter.rotate(-90)
            marks.text_at(painter, np.array([-place[1], max(place[0] - look.em / 4, look.em * 0.6)]), text)
        else:
            title = marks.kept_within(marks.text_box(painter, place, text, away), area)
            painter.drawText(title, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
            taken.append(title)
        painter.restore()
        for place, label, box in labels:
            if area.contains(box) and not any(_crowd(box, other) for other in taken):
                taken.append(marks.text_at(painter, place, label, away))


def _squeezed_ruler(framing: Framing, minimum: float) -> Ruler:
    """Powers of ten above the bottom, each rounded to a J that is short to write."""
    assert framing.knee
    rises = 10.0 ** np.arange(np.ceil(np.log10(framing.knee)), np.log10(framing.high - framing.low))
    bottom = minimum + framing.low
    costs = np.r_[[0.0] * (abs(bottom) < framing.knee / 50), np.round(bottom / rises + 1) * rises]
    costs = costs[:: len(costs) // 8 + 1]
    places = framing.height(costs - minimum).clip(0)
    return Ruler("J", places[places <= 1], [number(cost, 12) for cost in costs[places <= 1]])


def _crowd(one: QRectF, other: QRectF) -> bool:
    return one.adjusted(-4, 1, 4, -1).intersects(other)


def _front(view: Projection, index: int) -> float:
    """Which of the two floor edges that run along an axis is nearer: the one at −1 or at 1."""
    return -1.0 if view.away[1 - index] >= 0 else 1.0


def _on_edge(index: int, places: Floats, side: float) -> Floats:
    points = np.full((len(places), 2), side)
    points[:, index] = places
    return points
