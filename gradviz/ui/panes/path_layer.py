"""The run's path over a pane's scenery, cached so that a frame adds only its newest steps."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.trace import Trace
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.trail import Hider, Trail
from gradviz.ui.moment import Moment

# Takes step numbers, θ in the data's own units and J − J*, and gives pixels.
Projector = Callable[[Floats, Floats, Floats], Floats]


class PathLayer:
    def __init__(self) -> None:
        self._picture = QImage()
        self._key: tuple[object, ...] = ()
        self._drawn_until = 0

    def draw(
        self,
        painter: QPainter,
        scenery: QImage,
        moment: Moment,
        area: QRectF,
        project: Projector,
        hides: Hider | None = None,
    ) -> Floats:
        """Draw the scenery, the ghost, the path and the ball. Returns the ball's pixel."""

        def trail_of(trace: Trace) -> Trail:
            points = project(trace.steps.astype(float), trace.thetas, trace.excess)
            return Trail(moment.look, trace.steps, points, area, hides)

        step, key = int(moment.position), (scenery.cacheKey(), moment.ghost, moment.trace)
        if key[:2] != self._key[:2]:
            self._ghost = moment.ghost and trail_of(moment.ghost)
        if key != self._key:
            self._trail = trail_of(moment.trace)
        afresh = key != self._key or step < self._drawn_until
        if afresh:
            self._picture, self._key, self._drawn_until = scenery.copy(), key, 0
        if afresh or step > self._drawn_until:
            with marks.smooth_painter(self._picture) as cached:
                cached.setClipRect(area)
                if afresh and self._ghost:
                    self._ghost.draw_ghost(cached)
                if afresh and step < moment.trace.last_step:
                    self._trail.draw_ahead(cached)
                self._trail.draw_travelled(cached, self._drawn_until, step)
            self._drawn_until = step

        painter.drawImage(0, 0, self._picture)
        # A ball on the edge of the plot is shown whole.
        margin = moment.look.em * 0.6
        painter.setClipRect(area.adjusted(-margin, -margin, margin, margin))
        hop = project(*moment.hop)
        ball: Floats = hop[0] + (moment.position - step) * np.diff(hop, axis=0)[0]
        self._trail.draw_head(painter, step, hop[0], ball)
        return ball
