"""A run's path in pixels, reduced to what can be seen.

Stroking a long zigzag as one thick line takes Qt about a second. So a path is drawn as separate
segments: bold ones up to a budget of ink, then hairlines, of which those that coincide are dropped.
"""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.ui.drawing import marks
from gradviz.ui.theme import Look

CELL = 2.0
SHORT = 12.0
BOLD_INK = 3500.0
HAIRLINE_INK = 50_000.0
MOST_SEGMENTS = 1500
PIECE = 6.0
FAINT = 0.35

Hider = Callable[[Floats], Flags]


class Trail:
    """`points` are pixels, with any further coordinates that `hides` needs to tell what is out of sight."""

    def __init__(self, look: Look, steps: Ints, points: Floats, area: QRectF, hides: Hider | None) -> None:
        self._look, self._hides = look, hides
        self._area = area.adjusted(-look.em, -look.em, look.em, look.em)
        cells = np.floor(points[:, :2] / CELL)
        moved = np.r_[True, (cells[1:] != cells[:-1]).any(axis=1)]
        self._steps, self._points = steps[moved], points[moved]

        starts, ends, touching = marks.clip_segments(self._points[:-1], self._points[1:], self._area)
        arrivals = self._steps[1:][touching]
        length = np.hypot(*(ends - starts)[:, :2].T)
        bold = (length < SHORT) | (np.cumsum(length * (length >= SHORT)) < BOLD_INK)
        chosen = _distinct(starts, ends, length, bold)
        # At full width, a zigzag's strokes would run together.
        along = (ends - starts)[:, :2]
        turns_back = (along[1:] * along[:-1]).sum(axis=1) < -0.7 * length[1:] * length[:-1]
        zigzags = turns_back[length[1:] > SHORT].sum() > 2
        self._width = look.stroke * (0.55 if zigzags else 1)
        starts, ends, arrivals = starts[chosen], ends[chosen], arrivals[chosen]
        length, bold = length[chosen], bold[chosen]
        dotted = bold & (length > 2.5 * look.stroke)
        self._dots, self._dot_steps = ends[dotted], arrivals[dotted]

        if hides:
            # Short pieces let a segment go behind the surface part of the way along.
            pieces = np.where(bold, np.ceil(length / PIECE).clip(1), 1).astype(int)
            owner = np.repeat(np.arange(len(pieces)), pieces)
            nth = np.arange(len(owner)) - (np.cumsum(pieces) - pieces)[owner]
            stride = (ends - starts)[owner] / pieces[owner, None]
            starts = starts[owner] + nth[:, None] * stride
            ends, arrivals, bold = starts + stride, arrivals[owner], bold[owner]
        self._starts, self._ends, self._arrivals, self._bold = starts, ends, arrivals, bold
        self._hidden = self._out_of_sight((starts + ends) / 2)

    def draw_travelled(self, painter: QPainter, after: int, until: int) -> None:
        """The part of the path that leads from one step to a later one."""
        colour, width = self._look.theme.theta, self._width
        due = (self._arrivals > after) & (self._arrivals <= until)
        if due.any():
            self._stroke(painter, due & ~self._bold, colour, 0, 0.8)
            self._stroke(painter, due & self._bold, colour, width, 1)
            dots = self._dots[(self._dot_steps > after) & (self._dot_steps <= until)]
            marks.dots(painter, dots[~self._out_of_sight(dots)], width * 1.15, colour)

    def draw_ahead(self, painter: QPainter) -> None:
        """The whole path, thinly, so that its shape is seen before it is travelled."""
        colour, width = self._look.theme.theta, self._width
        self._stroke(painter, ~self._bold, colour, 0, 0.25)
        self._stroke(painter, self._bold, colour, width * 0.6, 0.95)
        marks.dots(painter, self._dots[~self._out_of_sight(self._dots)], width * 0.7, colour)

    def draw_ghost(self, painter: QPainter) -> None:
        """The whole path, dotted."""
        colour, width = self._look.theme.ghost, self._width
        self._stroke(painter, ~self._bold, colour, 0, 0.07)
        starts, along = self._starts[self._bold], (self._ends - self._starts)[self._bold]
        length = np.hypot(*along[:, :2].T)
        reached = np.cumsum(length)
        distance = np.arange(0, reached[-1] if len(reached) else 0, 2.2 * width)[:MOST_SEGMENTS]
        owner = reached.searchsorted(distance, side="right")
        dots = starts[owner] + along[owner] * (1 - (reached[owner] - distance) / length[owner])[:, None]
        hidden = self._out_of_sight(dots)
        for chosen, opacity in ((~hidden, 0.85), (hidden, FAINT)):
            stroke = marks.pen(colour, width * 0.85, opacity)
            stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(stroke)
            painter.drawPoints(marks.polygon(dots[chosen]))

    def draw_head(self, painter: QPainter, step: int, hop_start: Floats, ball: Floats) -> None:
        """The ball, and the stretch from the travelled path up to it."""
        look = self._look
        tip = self._points[self._steps.searchsorted(step, side="right") - 1]
        joints = np.array([tip, hop_start, ball])
        starts, ends, _ = marks.clip_segments(joints[:-1], joints[1:], self._area)
        in_area = abs(ball[:2]).max() < 1e6
        hidden = in_area and self._out_of_sight(ball[None])[0]
        marks.segments(
            painter, starts, ends, marks.pen(look.theme.theta, self._width, FAINT if hidden else 1)
        )
        if in_area:
            painter.setOpacity(0.6 if hidden else 1)
            marks.ball(painter, look, ball)
            painter.setOpacity(1)

    def _stroke(self, painter: QPainter, chosen: Flags, colour: str, width: float, opacity: float) -> None:
        for part, strength in ((chosen & self._hidden, FAINT), (chosen & ~self._hidden, 1)):
            stroke = marks.pen(colour, width, opacity * strength)
            marks.segments(painter, self._starts[part], self._ends[part], stroke)

    def _out_of_sight(self, points: Floats) -> Flags:
        return self._hides(points) if self._hides and len(points) else np.zeros(len(points), bool)


def _distinct(starts: Floats, ends: Floats, length: Floats, bold: Flags) -> Ints:
    """The segments worth drawing, in order: one of each that coincide, and hairlines within their budget."""
    a, b = (np.round(points[:, :2] / CELL).astype(np.int64) @ [1 << 14, 1] for points in (starts, ends))
    first = np.sort(np.unique((np.minimum(a, b) << 30) + np.maximum(a, b), return_index=True)[1])
    thick, thin = first[bold[first]], first[~bold[first]]
    thin = thin[:: int(length[thin].sum() / HAIRLINE_INK) + 1]
    return np.sort(np.r_[thick[:MOST_SEGMENTS], thin[:MOST_SEGMENTS]])
