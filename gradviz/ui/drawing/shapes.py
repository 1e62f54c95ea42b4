"""Arrows, ellipses and legends."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gradviz.core.arrays import Floats
from gradviz.ui.drawing import marks
from gradviz.ui.theme import Look

ANGLES = np.linspace(0, 2 * np.pi, 97)
CIRCLE = np.stack([np.cos(ANGLES), np.sin(ANGLES)], axis=-1)
LEGEND_SCALE = 0.82


def stroke_within(painter: QPainter, points: Floats, area: QRectF, stroke: QPen) -> None:
    """A line through points that may lie absurdly far out, or be undefined."""
    if all(
        marks.holds(area, corner)
        for corner in (points.min(0, initial=np.inf), points.max(0, initial=-np.inf))
    ):
        marks.curve(painter, points, stroke)
        return
    starts, ends, touching = marks.clip_segments(points[:-1], points[1:], area)
    # Each unbroken stretch is one line, so that its dashes and joints run on.
    breaks = (
        np.flatnonzero(
            (np.diff(np.flatnonzero(touching)) > 1) | (np.abs(ends[:-1] - starts[1:]) > 1e-6).any(axis=1)
        )
        + 1
    )
    for first, last in pairwise([0, *breaks.tolist(), len(starts)] if len(starts) else []):
        marks.curve(painter, np.r_[starts[first:last], ends[last - 1 : last]], stroke)


def arrow(
    painter: QPainter, look: Look, tail: Floats, tip: Floats, colour: str, area: QRectF, weight: float = 1
) -> None:
    length = float(np.hypot(*(tip - tail)))
    if not 1 < length < np.inf:
        return
    along, head = (tip - tail) / length, min(look.em * 0.7 * weight**0.6, length * 0.6)
    neck, across = tip - along * head, np.array([-along[1], along[0]]) * head * 0.42
    halo = marks.pen(look.theme.card, look.stroke * (0.4 + 0.7 * weight), 0.8)
    for stroke in (halo, marks.pen(colour, look.stroke * 0.7 * weight)):
        stroke_within(painter, np.array([tail, neck]), area, stroke)
    if marks.holds(area, tip):
        painter.setPen(marks.pen(look.theme.card, 1, 0.8))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(marks.polygon(np.array([tip, neck + across, neck - across])))


def level_ring(
    gradient: Floats, hessian: Floats, shares: Sequence[float] = (1,)
) -> tuple[Floats, list[Floats]]:
    """The level point of a quadratic, and its contour through θ, both as offsets from θ.

    Smaller `shares` give rings inside that one. A quadratic that does not curve up has no rings.
    """
    if not (np.isfinite(hessian).all() and hessian.any()):
        return np.full(2, np.nan), []
    # Axes of equal curvature, so that their units cannot decide what counts as flat.
    units = np.sqrt(np.abs(hessian.diagonal()))
    units = np.where(units > 0, units, units.max() or 1)
    values, vectors = np.linalg.eigh(hessian / np.outer(units, units))
    flat = np.abs(values) < 1e-11 * np.abs(values).max()
    # A flat direction gives an ellipse so long that it is a pair of lines.
    values = np.where(flat, 1e-11 * np.abs(values).max(), values)
    parts = np.where(flat, 0, gradient / units @ vectors)
    centre = -(parts / values) @ vectors.T / units
    if values.min() < 0:
        return centre, []
    ring = np.sqrt(parts @ (parts / values)) * (CIRCLE / np.sqrt(values)) @ vectors.T / units
    return centre, [centre + share * ring for share in shares]


def legend(
    painter: QPainter, look: Look, area: QRectF, entries: Sequence[tuple[str, str]], corner: tuple[int, int]
) -> None:
    """Words beside their colours, in a corner: (−1, 1) is the top left. An entry may have no colour."""
    if not entries:
        return
    # In a small pane it shrinks, so as not to hide what it explains.
    look = replace(look, em=round(np.clip(area.width() / 24, 0.8 * look.em, look.em)))
    line, pad = look.em * 1.1, look.em * 0.4
    width = max(look.width(text, LEGEND_SCALE) for _, text in entries) + look.em * 1.3 + 2 * pad
    box = QRectF(corner[0] * 1e6, -corner[1] * 1e6, width, line * len(entries) + pad)
    box = marks.kept_within(box, area.adjusted(pad, pad, -pad, -pad))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(marks.tint(look.theme.card, 0.85))
    painter.drawRoundedRect(box, pad, pad)
    painter.setFont(look.font(LEGEND_SCALE))
    for index, (colour, text) in enumerate(entries):
        at = np.array([box.left() + pad, box.top() + pad / 2 + line * (index + 0.5)])
        if colour:
            painter.fillRect(
                QRectF(at[0], at[1] - look.stroke / 2, look.em * 0.9, look.stroke), QColor(colour)
            )
        painter.setPen(QColor(look.theme.text if colour else look.theme.muted))
        marks.text_at(painter, at + np.array([look.em * 1.3 * bool(colour), 0]), text, (1, 0))
