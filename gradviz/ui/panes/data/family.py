"""The distribution of y along a fitted curve."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.core.model import Model
from gradviz.ui.drawing import marks
from gradviz.ui.panes.plot import Plot
from gradviz.wording import models

PLACES = np.linspace(0.04, 0.86, 5)
# The likeliest y reaches this share of the plot's width.
REACH = 0.13


def draw_family(painter: QPainter, plot: Plot, model: Model, x: Floats, h: Floats, deviation: float) -> None:
    """At each x, the chances of y lie on their side: a bell for amounts, and bars for counts or classes."""
    look, area, colour = plot.look, plot.area, plot.look.theme.good
    for at, mean in zip(x.tolist(), h.tolist(), strict=True):
        if not abs(mean) < 1e15 + 1e3 * abs(plot.frame.centre[1]):
            continue
        y, chances = model.loss.spread(mean, deviation)
        feet = plot.to_pixels(np.c_[np.full(len(y), at), y]).clip(-1e4, 1e4)
        tips = feet + np.outer(chances, [REACH * area.width(), 0])
        gap = float(np.abs(np.diff(feet[:, 1])).min(initial=np.inf))
        if model.loss.is_discrete and gap > 2.5:
            marks.segments(painter, feet, tips, marks.pen(colour, min(0.7 * gap, look.em), 0.6))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(marks.tint(colour, 0.22))
            painter.drawPolygon(marks.polygon(np.r_[feet[:1], tips, feet[-1:]]))
            painter.setPen(marks.pen(colour, look.fine_stroke))
            marks.polyline(painter, tips)
        marks.segments(painter, feet[:1], feet[-1:], marks.pen(colour, 1, 0.7))
    corner = plot.corner(-1, 0.55 if model.classes else 1)
    marks.label(painter, look, corner, models.family(model), area, (1, 0), colour, bold=True)
