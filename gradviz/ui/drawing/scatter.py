"""Data points, from three to two million."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats, Ints
from gradviz.core.frame import Frame
from gradviz.ui.drawing import marks, medium
from gradviz.ui.theme import Look

MOST_DOTS = 1500
CELL = 2
BLOCK_ROWS = 32_768
SHADE_STEP = 15


def radius_for(look: Look, count: int, area: QRectF) -> float:
    """Dots shrink as they crowd."""
    crowding = count * max(1, 600 * look.em**2 / (area.width() * area.height()))
    return look.em * float(np.interp(crowding, [60, 300, MOST_DOTS], [0.3, 0.2, 0.14]))


def stamp(
    painter: QPainter,
    look: Look,
    pixels: Floats,
    radius: float,
    colour: str,
    shape: int = 0,
    hollow: bool = False,
    opacity: float = 0.9,
) -> None:
    ink, paper = marks.tint(colour, opacity), marks.tint(look.theme.card, 0.8)
    if hollow:
        marks.stamps(painter, pixels, radius * 0.9, paper, ink, shape, round(max(1.2, radius * 0.36), 1))
    else:
        # Where small dots pile up, their pale edges would wash them out.
        marks.stamps(
            painter, pixels, radius, ink, paper if radius > 0.2 * look.em else marks.tint(colour, 0), shape
        )


def draw_cloud(painter: QPainter, look: Look, area: QRectF, frame: Frame, x: Floats, y: Floats) -> None:
    """Draw very many rows: as a cloud, or as dots if the frame holds few enough to tell apart."""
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
        pixels = few / [columns, rows] * [area.width(), area.height()] + [area.left(), area.top()]
        stamp(painter, look, pixels, radius_for(look, len(few), area), look.theme.point)
        return
    # Even a lone outlier must show.
    opacity = np.where(counts > 0, 140 + 115 * np.log1p(counts) / np.log1p(counts.max()), 0).astype(np.uint32)
    if medium.current().is_direct:
        _draw_cells(painter, look, area, opacity.reshape(rows, columns))
        return
    cloud = (opacity << 24 | QColor(look.theme.point).rgb() & 0xFFFFFF).reshape(rows, columns)
    painter.drawImage(area, marks.image(cloud, transparent=True))


def _draw_cells(painter: QPainter, look: Look, area: QRectF, opacity: Ints) -> None:
    """A cloud as shapes: a dot in each cell that has rows, with one path for all those of a shade."""
    shades = opacity // SHADE_STEP
    cell = np.array([area.width(), area.height()]) / opacity.shape[::-1]
    for shade in np.unique(shades[shades > 0]).tolist():
        centres = (np.argwhere(shades == shade)[:, ::-1] + 0.5) * cell + area.topLeft().toTuple()
        stroke = marks.pen(look.theme.point, CELL * 1.3, shade * SHADE_STEP / 255)
        stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(stroke)
        ends = (centres[:, None] + [[-0.05, 0], [0.05, 0]]).reshape(-1, 2)
        marks.polyline(painter, ends, np.arange(len(ends)) % 2 == 0)
