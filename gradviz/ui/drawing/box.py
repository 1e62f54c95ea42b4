"""The floor, the back walls and the three labelled axes around a surface."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.landscape import Frame
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import TICK_SCALE, Axis, Scale
from gradviz.ui.drawing.camera import FLOOR, Projection
from gradviz.ui.theme import Look

CORNERS = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])


@dataclass(frozen=True)
class Ruler:
    """An axis' title, and its ticks at their places in the box's own coordinates."""

    title: str
    places: Floats
    labels: list[str]


class Box:
    def __init__(self, look: Look, frame: Frame, costs: tuple[float, float], names: tuple[str, str]) -> None:
        self._look = look
        axis = Axis("left")

        def ruler(title: str, span: tuple[float, float], lowest_place: float) -> Ruler:
            ticks = axis.ticks(look, span, 330, Scale.PLAIN)
            places = np.interp([value for value, _ in ticks], span, (lowest_place, 1))
            return Ruler(title, places, [label for _, label in ticks])

        self._ground = [ruler(name, frame.span(index), -1) for index, name in enumerate(names)]
        self._height = ruler("J", costs, 0)

    def draw_behind(self, painter: QPainter, view: Projection) -> None:
        theme = self._look.theme
        painter.setPen(marks.pen(theme.border, 1))
        painter.setBrush(marks.tint(theme.window, 0.7))
        painter.drawPolygon(marks.polygon(view(CORNERS, FLOOR)))
        grid = marks.pen(theme.border, 0, 0.7)
        for index, ruler in enumerate(self._ground):
            front, back = (_on_edge(index, ruler.places, side * _front(view, index)) for side in (1, -1))
            marks.segments(painter, view(front, FLOOR), view(back, FLOOR), grid)
            ends = _on_edge(index, np.array([-1, 1]), -_front(view, index))
            levels = self._height.places
            left, right = (view(np.tile(end, (len(levels), 1)), levels) for end in ends)
            marks.segments(painter, left, right, grid)
            marks.segments(painter, view(ends, FLOOR), view(ends, 1), grid)

    def draw_labels(self, painter: QPainter, view: Projection) -> None:
        taken: list[QRectF] = []
        corner = CORNERS[(CORNERS @ view.right).argmin()]
        places = self._height.places
        ends = view(np.tile(corner, (2, 1)), np.array([FLOOR, 1]))
        ticks = view(np.tile(corner, (len(places), 1)), places)
        self._draw_ruler(painter, self._height, ends, ticks, np.array([-1.0, 0]), taken)
        for index, ruler in enumerate(self._ground):
            side = _front(view, index)
            ends = view(_on_edge(index, np.array([-1, 1]), side), FLOOR)
            along = ends[1, :2] - ends[0, :2]
            outward = np.array([-along[1], along[0]]) / max(np.hypot(*along), 1e-9)
            if outward @ (ends.mean(axis=0) - view(np.zeros(2), FLOOR))[:2] < 0:
                outward = -outward
            ticks = view(_on_edge(index, ruler.places, side), FLOOR)
            self._draw_ruler(painter, ruler, ends, ticks, outward, taken)

    def _draw_ruler(
        self, painter: QPainter, ruler: Ruler, ends: Floats, ticks: Floats, outward: Floats, taken: list[QRectF]
    ) -> None:
        look, ticks = self._look, ticks[:, :2]
        stroke = marks.pen(look.theme.muted, 1)
        marks.segments(painter, np.r_[ends[:1, :2], ticks], np.r_[ends[1:, :2], ticks + outward * look.em * 0.3], stroke)
        leaning = (outward * 2).clip(-1, 1)
        away = float(leaning[0]), float(leaning[1])
        painter.setFont(look.font(TICK_SCALE))
        depth = 0.0
        for tick, label in zip(ticks + outward * look.em * 0.45, ruler.labels, strict=True):
            box = marks.text_box(painter, tick, label, away)
            # Seen end on, an axis has no room for all of its labels.
            if not any(box.adjusted(-3, 1, 3, -1).intersects(other) for other in taken):
                taken.append(marks.text_at(painter, tick, label, away))
                depth = max(depth, abs(outward[0]) * box.width() + abs(outward[1]) * box.height())
        painter.setFont(look.font(1, bold=True))
        painter.setPen(QColor(look.theme.text))
        middle = ends[:, :2].mean(axis=0)
        taken.append(marks.text_at(painter, middle + outward * (depth + look.em * 0.75), ruler.title, away))


def _front(view: Projection, index: int) -> float:
    """Which of the two floor edges that run along an axis is nearer: the one at −1 or at 1."""
    return -1.0 if view.away[1 - index] >= 0 else 1.0


def _on_edge(index: int, places: Floats, side: float) -> Floats:
    points = np.full((len(places), 2), side)
    points[:, index] = places
    return points
