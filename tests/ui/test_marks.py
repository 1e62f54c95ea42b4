"""Strokes that are drawn in pieces, against Qt's own of the whole path."""

import numpy as np
import pyqtgraph as pg
import pytest
from PySide6.QtGui import QImage

from gradviz.ui.drawing import marks

TURNS = np.linspace(0, 18, 400)
SPIRAL = 100 + (20 + 4 * TURNS[:, None]) * np.c_[np.cos(TURNS), np.sin(TURNS)]


def ink_of(draw, stroke):
    picture = QImage(200, 200, QImage.Format.Format_RGB32)
    picture.fill(0xFFFFFF)
    with marks.smooth_painter(picture) as painter:
        painter.setPen(stroke)
        draw(painter)
    return 1 - np.frombuffer(picture.constBits(), np.uint8)[::4] / 255


@pytest.mark.parametrize(("width", "opacity"), [(1.3, 0.55), (1.5, 0.9), (6, 0.5)])
def test_a_line_breaks_only_where_it_is_told_to_and_shows_no_joints(qapp, width, opacity):
    joined, stroke = ~np.isin(np.arange(400), [0, 24, 49, 50, 123, 399]), marks.pen("black", width, opacity)
    whole = ink_of(lambda painter: painter.strokePath(pg.arrayToQPath(*SPIRAL.T, joined), stroke), stroke)
    ours = ink_of(lambda painter: marks.polyline(painter, SPIRAL, joined), stroke)
    assert whole.sum() > 500
    assert np.abs(ours - whole).max() < 0.3 * opacity
