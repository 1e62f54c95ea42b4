"""Data points, from three to two million."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.ui.drawing import marks
from gradviz.ui.theme import Look

MOST_DOTS = 1500
CELL = 2
BLOCK_ROWS = 32_768


def draw_points(painter: QPainter, look: Look, area: QRectF, frame: Frame, x: Floats, y: Floats) -> None:
    """Draw the rows that are in the frame: as dots, or as a cloud where there are too many to tell apart."""
    if len(x) <= MOST_DOTS:
        points = np.stack([x, y], axis=-1)
        _draw_dots(painter, look, area, frame.to_unit(points[frame.holds(points)]) * [0.5, -0.5] + 0.5)
        return
    columns, rows = max(1, int(area.width() / CELL)), max(1, int(area.height() / CELL))
    (left, right), (bottom, top) = frame.span(0), frame.span(1)
    counts = np.zeros(rows * columns, np.int32)
    few = np.empty((0, 2))
    for first in range(0, len(x), BLOCK_ROWS):
        across = (x[first : first + BLOCK_ROWS] - left) * (columns / (right - left))
        down = (top - y[first : first + BLOCK_ROWS]) * (rows / (top - bottom))
        seen = (across >= 0) & (across < columns) & (down >= 0) & (down < rows)
        across, down = across[seen], down[seen]
        np.add.at(counts, down.astype(np.intp) * columns + across.astype(np.intp), np.int32(1))
        if len(few) <= MOST_DOTS:
            few = np.r_[few, np.c_[across, down]]

    if len(few) <= MOST_DOTS:
        _draw_dots(painter, look, area, few / [columns, rows])
        return
    # Even a lone outlier must show.
    opacity = np.where(counts > 0, 140 + 115 * np.log1p(counts) / np.log1p(counts.max()), 0).astype(np.uint32)
    cloud = (opacity << 24 | QColor(look.theme.point).rgb() & 0xFFFFFF).reshape(rows, columns)
    painter.drawImage(area, marks.image(cloud, transparent=True))


def _draw_dots(painter: QPainter, look: Look, area: QRectF, shares: Floats) -> None:
    """`shares` are of the way across the area and down it."""
    pixels = shares * [area.width(), area.height()] + [area.left(), area.top()]
    radius = look.em * float(np.interp(len(shares), [60, 300, MOST_DOTS], [0.3, 0.2, 0.14]))
    marks.stamps(painter, pixels, radius, marks.tint(look.theme.point, 0.9), marks.tint(look.theme.card, 0.8))
