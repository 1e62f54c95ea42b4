"""Grids of values as pictures. Their first row is the bottom one."""

from functools import cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Floats, Ints
from gradviz.studies.basins import ELSEWHERE, HOLE, LOST
from gradviz.ui.drawing import marks, medium
from gradviz.ui.theme import Theme, ramp

# On a light theme, and on a dark one.
LOST_COLOUR = "#566074", "#05070c"
ELSEWHERE_COLOUR = "#eceef2", "#59627a"
SMOOTHING = 6


def terrain_picture(tones: Floats, theme: Theme) -> QImage:
    """Tones run from 0 to 1. One that is NaN is a hole."""
    holes = np.isnan(tones)
    colours = _packed(theme.terrain)[(np.nan_to_num(tones) * 255).astype(int)]
    if holes.any():
        # A hole is striped, so that it is not taken for the palest ground.
        stripes = np.add.outer(*map(np.arange, tones.shape)) % 5 == 0
        colours[holes] = np.where(stripes, QColor(theme.border).rgb(), QColor(theme.card).rgb())[holes]
    return marks.image(colours[::-1])


def signed_picture(values: Floats, theme: Theme) -> QImage:
    """From −1 in the first class's colour to 1 in the second's."""
    return _ramp_picture((values + 1) / 2, (theme.of_class(0), theme.card, theme.of_class(1)))


def ink_picture(values: Floats, theme: Theme) -> QImage:
    """From 0 to 1. Unlike the others, its first row is the top one."""
    return _ramp_picture(values[::-1], (theme.card, theme.text))


def _ramp_picture(shares: Floats, colours: tuple[str, ...]) -> QImage:
    return marks.image(_packed(colours)[(np.fmin(np.fmax(shares, 0), 1) * 255).astype(int)][::-1])


@cache
def _packed(colours: tuple[str, ...]) -> Ints:
    return marks.pack(ramp(colours))


def basin_picture(reached: Ints, theme: Theme) -> QImage:
    colours = np.array([QColor(colour).rgb() for colour in theme.basins], np.uint32)[
        reached % len(theme.basins)
    ]
    colours[reached == ELSEWHERE] = QColor(ELSEWHERE_COLOUR[theme.is_dark]).rgb()
    colours[reached == LOST] = QColor(LOST_COLOUR[theme.is_dark]).rgb()
    colours[reached == HOLE] = 0
    return marks.image(colours[::-1], transparent=True)


def draw_grid(painter: QPainter, area: QRectF, picture: QImage, on_edges: bool) -> None:
    """With `on_edges`, the grid's outer points lie on the area's edges, and not half a cell inside them."""
    across, down = (area.width() / (picture.width() - 1) / 2, area.height() / (picture.height() - 1) / 2)
    if medium.current().is_direct and painter.testRenderHint(QPainter.RenderHint.SmoothPixmapTransform):
        # Many readers of PDF would show the cells as squares.
        size = (picture.size() * SMOOTHING).boundedTo(area.size().toSize()).expandedTo(picture.size())
        picture = picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    marks.paste(painter, area.adjusted(-across, -down, across, down) if on_edges else area, picture)
