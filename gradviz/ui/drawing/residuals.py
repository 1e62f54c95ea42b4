"""The errors between points and a line."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.ui.drawing import marks, medium
from gradviz.ui.theme import Look

# Squares that cover the plot more often than this are a wash of colour, and slow, so they are outlined only.
MOST_COATS = 8


def draw_segments(painter: QPainter, look: Look, points: Floats, line_y: Floats) -> None:
    width = look.stroke * 0.4
    top, length = np.minimum(points[:, 1], line_y), np.abs(points[:, 1] - line_y)
    _fill(painter, np.c_[points[:, 0] - width / 2, top, np.full(len(top), width), length], look, 0.5)


def draw_squares(painter: QPainter, look: Look, area: QRectF, points: Floats, line_y: Floats) -> None:
    """Each error's square, toward the middle of the plot. Their mean area stands for 2J."""
    top, side = np.minimum(points[:, 1], line_y), np.abs(points[:, 1] - line_y)
    left = np.where(points[:, 0] < area.center().x(), points[:, 0], points[:, 0] - side)
    squares = np.c_[left, top, side, side]
    coats = float(side @ side) / (area.width() * area.height())
    if coats < MOST_COATS:
        _fill(painter, squares, look, 0.14 / max(1, coats) ** 0.7)
    painter.setPen(marks.pen(look.theme.theta, 0, 0.6))
    painter.setBrush(marks.tint(look.theme.theta, 0))
    painter.drawRects([QRectF(*square) for square in squares.tolist()])


def _fill(painter: QPainter, rectangles: Floats, look: Look, opacity: float) -> None:
    colour = marks.tint(look.theme.theta, opacity)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, medium.current().is_direct)
    for rectangle in rectangles.tolist():
        painter.fillRect(QRectF(*rectangle), colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
