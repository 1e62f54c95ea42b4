"""A landscape made ready to be seen in three dimensions."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective
from gradviz.landscape import Frame, Landscape
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.camera import FLOOR, Projection
from gradviz.ui.drawing.surface import Relief, Surface
from gradviz.ui.theme import Look, ramp

GRID = 129
RINGS = (np.arange(1, 11) / 11) ** 2.3


class Terrain:
    """A relief in the box's coordinates, with its contour rings and the edge where it is cut off."""

    def __init__(self, objective: Objective, frame: Frame, rim: float) -> None:
        landscape = Landscape(objective, frame, (GRID, GRID))
        heights = landscape.excess / rim
        self.relief = Relief(heights)
        *rings, rim_lines = landscape.contours(np.r_[RINGS, 1] * rim)
        self._rings = [(float(level), line) for level, lines in zip(RINGS, rings, strict=True) for line in lines]
        self._edges: list[tuple[Floats, Floats]] = [(line, np.ones(len(line))) for line in rim_lines]
        along = np.linspace(-1, 1, 4 * GRID)
        for index, side in ((0, -np.ones_like(along)), (-1, np.ones_like(along))):
            for line, edge in ((np.c_[along, side], heights[index]), (np.c_[side, along], heights[:, index])):
                self._edges.append((line, np.interp(along, np.linspace(-1, 1, GRID), edge)))

    def draw_floor_rings(self, painter: QPainter, look: Look, view: Projection) -> None:
        colours = ramp(look.theme.surface)
        for level, line in self._rings:
            colour = QColor(*colours[int(80 + 110 * level**0.5)].astype(int).tolist())
            painter.setPen(marks.pen(colour.name(), 1, 0.9))
            marks.polyline(painter, view(line, FLOOR))

    def draw_lines(self, painter: QPainter, look: Look, view: Projection, surface: Surface) -> None:
        """The rings, the edge and the mark of the minimum, where the surface does not hide them."""
        painter.setPen(marks.pen("white", 1, 0.55))
        for level, line in self._rings:
            points = view(line, level)
            marks.polyline(painter, points, ~surface.hides(points))
        painter.setPen(marks.pen(look.theme.contour, look.stroke * 0.4, 0.9))
        for line, heights in self._edges:
            points = view(line, heights)
            marks.polyline(painter, points, (heights <= 1) & ~surface.hides(points))
        bottom = view(np.zeros((1, 2)), 0)
        painter.setOpacity(0.4 if surface.hides(bottom)[0] else 1)
        marks.cross(painter, look, bottom[0], "white")
