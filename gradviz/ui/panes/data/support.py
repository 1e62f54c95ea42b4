"""The rings on support vectors. Those of rows that violate their margin are filled."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.studies.margins import Margins
from gradviz.ui.drawing import marks, scatter
from gradviz.ui.moment import Moment
from gradviz.ui.panes.data.dots import Dots
from gradviz.ui.panes.plot import Plot
from gradviz.ui.theme import Look
from gradviz.wording.margins import tally


def margins_of(moment: Moment, dots: Dots) -> Margins | None:
    """A θ that was set by hand rests on no row."""
    is_by_hand = moment.leg.optimizer.solves_dual and not moment.multipliers
    if not moment.has_margin or is_by_hand or dots.held.all():
        return None
    return Margins.of(dots.model, moment.theta, moment.multipliers, dots.trained)


def draw_rings(painter: QPainter, plot: Plot, margins: Margins, pixels: Floats, crowd: int) -> None:
    ringed = margins.support & (plot.clamped(pixels) == pixels).all(axis=1)
    radius = 1.9 * scatter.radius_for(plot.look, crowd, plot.area)
    for violates in (False, True):
        _stamp(painter, plot.look, pixels[ringed & (margins.violators == violates)], radius, violates)


def draw_tally(painter: QPainter, plot: Plot, margins: Margins) -> None:
    """It goes beside the axis' title, or where that leaves no room, over the top of the plot."""
    look, area, words = plot.look, plot.area, tally(margins)
    width = sum(look.width(each, 0.8) + 1.6 * look.em for each in words)
    x, y = area.right() - width + 0.3 * look.em, plot.height() - 0.85 * look.em
    painter.setClipping(False)
    painter.setFont(look.font(0.8))
    axis = plot.axis_specs()[0]
    clear = look.width(axis.title) / 2 + look.em / 4
    if x < area.center().x() + clear and width < area.center().x() - clear and not axis.note:
        x = 0.1 * look.em
    elif x < area.center().x() + clear:
        x, y = max(x - 0.3 * look.em, 0), area.top() + 0.7 * look.em
        plate = QRectF(x - 0.3 * look.em, area.top(), width + 0.3 * look.em, 1.4 * look.em)
        painter.fillRect(plate, marks.tint(look.theme.card, 0.85))
    for violates, text in zip((False, True), words, strict=True):
        _stamp(painter, look, np.array([[x + 0.4 * look.em, y]]), 0.4 * look.em, violates)
        painter.setPen(QColor(look.theme.text))
        x = marks.text_at(painter, np.array([x + look.em, y]), text, (1, 0)).right() + 0.6 * look.em


def _stamp(painter: QPainter, look: Look, pixels: Floats, radius: float, violates: bool) -> None:
    fill, ink = marks.tint(look.theme.theta, 0.45 * violates), marks.tint(look.theme.text, 0.85)
    marks.stamps(painter, pixels, radius, fill, ink, 0, round(radius / 6.5, 1))
