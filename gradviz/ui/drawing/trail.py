"""A run's path in pixels, reduced to what can be seen.

Stroking a long zigzag as one thick line takes Qt about a second. So a path is drawn as separate
segments: bold ones up to a budget of ink, then hairlines, of which those that coincide are dropped.
"""

from collections.abc import Callable, Sequence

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
    """`points` are pixels, with any further coordinates that `hides` needs to tell what is out of sight.

    The paths of a race's `lanes` share the ink, and are finer. One that is not `joined` is only its dots.
    """

    def __init__(
        self,
        look: Look,
        steps: Ints,
        points: Floats,
        area: QRectF,
        hides: Hider | None,
        lanes: int = 1,
        joined: bool = True,
    ) -> None:
        self._look, self._hides, self._joined = look, hides, joined
        self._area = area.adjusted(-look.em, -look.em, look.em, look.em)
        cells = np.floor(points[:, :2] / CELL)
        moved = np.r_[True, (cells[1:] != cells[:-1]).any(axis=1)]
        self._steps, self._points = steps[moved], points[moved]

        starts, ends, touching = marks.clip_segments(self._points[:-1], self._points[1:], self._area)
        arrivals = self._steps[1:][touching]
        length = np.hypot(*(ends - starts)[:, :2].T)
        bold = (length < SHORT) | (np.cumsum(length * (length >= SHORT)) < BOLD_INK / lanes**0.5)
        chosen = _distinct(starts, ends, length, bold, lanes)
        # At full width, a zigzag's strokes would run together.
        along = (ends - starts)[:, :2]
        turns_back = (along[1:] * along[:-1]).sum(axis=1) < -0.7 * length[1:] * length[:-1]
        zigzags = turns_back[length[1:] > SHORT].sum() > 2
        self._width = look.stroke * (0.55 if zigzags else 0.8 if lanes > 2 else 1)
        starts, ends, arrivals = starts[chosen], ends[chosen], arrivals[chosen]
        length, bold = length[chosen], bold[chosen]
        dotted = bold & (length > 2.5 * look.stroke * joined)
        # A dot stands for a step, and a stretch between thinned-out steps is many.
        dotted &= np.diff(self._steps)[touching][chosen] < 4
        dotted[dotted] = ~self._out_of_sight(ends[dotted])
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
        first, last = self._arrivals.searchsorted((after, until), side="right")
        if first < last:
            self._stroke(painter, slice(first, last), False, colour, 0, 0.8)
            self._stroke(painter, slice(first, last), True, colour, width, 1)
            first, last = self._dot_steps.searchsorted((after, until), side="right")
            marks.dots(painter, self._dots[first:last], width * 1.15, colour)

    def draw_ahead(self, painter: QPainter, faintly: bool = False) -> None:
        """The whole path, thinly, so that its shape is seen before it is travelled."""
        colour, width = self._look.theme.theta, self._width
        if faintly:
            self._stroke(painter, slice(None), True, colour, 0, 0.6)
            return
        self._stroke(painter, slice(None), False, colour, 0, 0.25)
        self._stroke(painter, slice(None), True, colour, width * 0.6, 0.95)
        marks.dots(painter, self._dots, width * 0.7, colour)

    def draw_ghost(self, painter: QPainter) -> None:
        """The whole path, dotted."""
        colour, width = self._look.theme.ghost, self._width
        self._stroke(painter, slice(None), False, colour, 0, 0.07)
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

    def _stroke(
        self, painter: QPainter, part: slice, bold: bool, colour: str, width: float, opacity: float
    ) -> None:
        chosen, hidden = self._bold[part] == bold, self._hidden[part]
        for some, strength in ((chosen & hidden, FAINT), (chosen & ~hidden, 1)):
            if self._joined and some.any():
                stroke = marks.pen(colour, width, opacity * strength)
                marks.segments(painter, self._starts[part][some], self._ends[part][some], stroke)

    def _out_of_sight(self, points: Floats) -> Flags:
        return self._hides(points) if self._hides and len(points) else np.zeros(len(points), bool)


def draw_heads(
    painter: QPainter,
    heads: Sequence[tuple[Trail, int]],
    hop_starts: Floats,
    balls: Floats,
    numbers: list[str],
) -> None:
    """For each trail and the step that it has reached: its ball, and the stretch that leads up to it."""
    some = heads[0][0]
    tips = [trail._points[trail._steps.searchsorted(step, side="right") - 1] for trail, step in heads]
    starts, ends, touching = marks.clip_segments(
        np.r_[tips, hop_starts], np.r_[hop_starts, balls], some._area
    )
    owners = np.flatnonzero(touching) % len(heads)
    drawn = np.abs(ends - starts)[:, :2].max(axis=1) > (0.5 if some._joined else np.inf)
    in_area = np.abs(balls[:, :2]).max(axis=1) < 1e6
    hidden = np.zeros(len(balls), bool)
    hidden[in_area] = some._out_of_sight(balls[in_area])
    for owner, start, end in zip(owners[drawn].tolist(), starts[drawn], ends[drawn], strict=True):
        trail = heads[owner][0]
        painter.setPen(marks.pen(trail._look.theme.theta, trail._width, FAINT if hidden[owner] else 1))
        painter.drawLine(marks.point(start), marks.point(end))
    for owner in np.flatnonzero(in_area).tolist():
        painter.setOpacity(0.6 if hidden[owner] else 1)
        marks.ball(
            painter, heads[owner][0]._look, balls[owner], 0.58 if numbers[owner] else 0.5, numbers[owner]
        )
    painter.setOpacity(1)


def _distinct(starts: Floats, ends: Floats, length: Floats, bold: Flags, lanes: int) -> Ints:
    """The segments worth drawing, in order: one of each that coincide, and hairlines within their budget."""
    a, b = (np.round(points[:, :2] / CELL).astype(np.int64) @ [1 << 14, 1] for points in (starts, ends))
    first = np.sort(np.unique((np.minimum(a, b) << 30) + np.maximum(a, b), return_index=True)[1])
    thick, thin = first[bold[first]], first[~bold[first]]
    thin = thin[:: int(length[thin].sum() * lanes / HAIRLINE_INK) + 1]
    return np.sort(np.r_[thick[:MOST_SEGMENTS], thin[:MOST_SEGMENTS]])
