"""A landscape made ready to be seen in three dimensions."""

import numpy as np
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective
from gradviz.landscape import Frame, Landscape
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.camera import FLOOR, Projection
from gradviz.ui.drawing.surface import Relief, Surface
from gradviz.ui.theme import Look

GRID = 129
RINGS = (np.arange(1, 11) / 11) ** 2.3


class Strokes:
    """Many lines in the box's coordinates, held as one so that they are projected and drawn together."""

    def __init__(self, lines: list[tuple[Floats, Floats | float]]) -> None:
        self._ground = np.concatenate([np.empty((0, 2)), *(line for line, _ in lines)])
        self._heights = np.concatenate([[], *(np.broadcast_to(height, len(line)) for line, height in lines)])
        self._joined = np.ones(len(self._ground), bool)
        self._joined[np.cumsum([len(line) for line, _ in lines], dtype=int) - 1] = False

    def draw_on_floor(self, painter: QPainter, view: Projection) -> None:
        marks.polyline(painter, view(self._ground, FLOOR), self._joined)

    def draw_on(self, painter: QPainter, view: Projection, surface: Surface) -> None:
        points = view(self._ground, self._heights)
        seen = (self._heights <= 1) & ~surface.hides(points)
        marks.polyline(painter, points[seen], (self._joined & np.roll(seen, -1))[seen])


class Terrain:
    """A relief in the box's coordinates, with its contour rings and the edge where it is cut off."""

    def __init__(self, objective: Objective, frame: Frame, rim: float) -> None:
        landscape = Landscape(objective, frame, (GRID, GRID))
        heights = landscape.excess / rim
        self.relief = Relief(heights)
        *rings, rim_lines = landscape.contours(np.r_[RINGS, 1] * rim)
        self._rings = Strokes(
            [(line, level) for level, lines in zip(RINGS, rings, strict=True) for line in lines]
        )
        edges: list[tuple[Floats, Floats | float]] = [(line, 1.0) for line in rim_lines]
        along = np.linspace(-1, 1, 3 * GRID)
        for index, side in ((0, -np.ones_like(along)), (-1, np.ones_like(along))):
            for line, edge in ((np.c_[along, side], heights[index]), (np.c_[side, along], heights[:, index])):
                edges.append((line, np.interp(along, np.linspace(-1, 1, GRID), edge)))
        self._edges = Strokes(edges)

    def draw_floor_rings(self, painter: QPainter, look: Look, view: Projection, width: float) -> None:
        painter.setPen(marks.pen(look.theme.surface[2], width, 0.85))
        self._rings.draw_on_floor(painter, view)

    def draw_lines(
        self, painter: QPainter, look: Look, view: Projection, surface: Surface, width: float
    ) -> None:
        """The rings, the edge and the mark of the minimum, where the surface does not hide them."""
        painter.setPen(marks.pen("white", width, 0.55))
        self._rings.draw_on(painter, view, surface)
        painter.setPen(marks.pen(look.theme.contour, look.stroke * 0.4, 0.9))
        self._edges.draw_on(painter, view, surface)
        bottom = view(np.zeros((1, 2)), 0)
        painter.setOpacity(0.4 if surface.hides(bottom)[0] else 1)
        marks.cross(painter, look, bottom[0], "white")
