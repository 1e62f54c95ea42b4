"""A landscape made ready to be seen in three dimensions."""

from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.landscape import Framing, Landscape
from gradviz.section import Section
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.camera import FLOOR, Projection
from gradviz.ui.drawing.surface import Relief, Surface
from gradviz.ui.theme import Look

BOWL_GRID, HILLS_GRID = 129, 193
SHARES = np.arange(1, 11) / 11


class Strokes:
    """Many lines in the box's coordinates, held as one so that they are projected and drawn together."""

    def __init__(self, lines: list[tuple[Floats, Floats | float]]) -> None:
        self._ground = np.concatenate([np.empty((0, 2)), *(line for line, _ in lines)])
        self._heights = np.concatenate([[], *(np.broadcast_to(height, len(line)) for line, height in lines)])
        self._joined = np.ones(len(self._ground), bool)
        self._joined[np.cumsum([len(line) for line, _ in lines], dtype=int) - 1] = False

    def draw_on_floor(self, painter: QPainter, view: Projection) -> None:
        if len(self._ground):
            marks.polyline(painter, view(self._ground, FLOOR), self._joined)

    def draw_on(self, painter: QPainter, view: Projection, surface: Surface) -> None:
        if not len(self._ground):
            return
        points = view(self._ground, np.nan_to_num(self._heights))
        seen = (self._heights <= 1) & ~surface.hides(points)
        marks.polyline(painter, points[seen], (self._joined & np.roll(seen, -1))[seen])


class Terrain:
    """A relief in the box's coordinates, with its contour rings and the edge where it is cut off."""

    def __init__(
        self, section: Section, framing: Framing, excess: Callable[[int], Floats], coarse: bool, ringed: bool
    ) -> None:
        """`excess` gives J − J* on a grid with so many points a side. Without rings it is quicker to draw."""
        self.coarse = coarse
        size = (HILLS_GRID if section.objective.frame else BOWL_GRID) // (1 + coarse) | 1
        landscape = Landscape(section, framing, excess(size))
        if not coarse and np.isnan(landscape.heights).any():
            # The edge of a hole shows the grid's own steps.
            size = 2 * size - 1
            landscape = Landscape(section, framing, excess(size))
        # Only a bowl is cut off at its rim. The tip of a spike is pressed flat.
        heights = (
            landscape.heights.clip(0, 0.9999)
            if section.is_hilly and section.objective.is_charted
            else landscape.heights
        )
        self.relief = Relief(heights)
        levels = SHARES ** (2.3 if not section.is_hilly else 1.5 if len(section.minima) else 1)
        # Every other ring is enough to show a shape that is changing.
        levels = levels[1::2] if coarse else levels
        levels = levels if ringed else levels[:0]
        *rings, rim_lines = landscape.contours(landscape.tone_of(np.r_[levels, 1]))
        self._rings = Strokes(
            [(line, level) for level, lines in zip(levels, rings, strict=True) for line in lines]
        )
        minima = section.minima[framing.frame.holds(section.minima)][: None if section is section.home else 0]
        self._minima = framing.frame.to_unit(minima), framing.height(section.excess(minima))
        edges: list[tuple[Floats, Floats | float]] = [(line, 1.0) for line in rim_lines]
        along = np.linspace(-1, 1, size if coarse else 3 * size)
        for index, side in ((0, -np.ones_like(along)), (-1, np.ones_like(along))):
            for line, edge in ((np.c_[along, side], heights[index]), (np.c_[side, along], heights[:, index])):
                edges.append((line, np.interp(along, np.linspace(-1, 1, size), edge)))
        self._edges = Strokes(edges)

    def draw_floor_rings(self, painter: QPainter, look: Look, view: Projection, width: float) -> None:
        painter.setPen(marks.pen(look.theme.surface[2], width, 0.85))
        self._rings.draw_on_floor(painter, view)

    def draw_lines(
        self, painter: QPainter, look: Look, view: Projection, surface: Surface, width: float
    ) -> None:
        """The rings, the edge and the marks of the minima, where the surface does not hide them."""
        painter.setPen(marks.pen("white", width, 0.55))
        self._rings.draw_on(painter, view, surface)
        painter.setPen(marks.pen(look.theme.contour, look.stroke * 0.4, 0.9))
        self._edges.draw_on(painter, view, surface)
        bottoms = view(*self._minima)
        for bottom, hidden in zip(bottoms, surface.hides(bottoms), strict=True):
            painter.setOpacity(0.4 if hidden else 1)
            marks.cross(painter, look, bottom, "white")
