"""Each lane's path over a pane's scenery, cached so that a frame adds only the newest steps."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.trace import Trace
from gradviz.ui.drawing import marks, medium
from gradviz.ui.drawing.trail import Hider, Trail, draw_heads
from gradviz.ui.moment import Hop, Moment

# Gives a pixel for each step of a trace or of a hop.
Projector = Callable[[Trace | Hop], Floats]
MOST_BOLD_AHEAD = 3


class PathLayer:
    def __init__(self, joined: bool = True) -> None:
        self._joined = joined
        self._picture = QImage()
        self._view: object = None
        self._ahead: object = None
        self._scene: object = None
        self._trails: dict[int, tuple[Trace, Trail]] = {}
        self._drawn_until: dict[int, int] = {}

    def draw(
        self,
        painter: QPainter,
        scenery: QImage,
        moment: Moment,
        area: QRectF,
        project: Projector,
        hides: Hider | None = None,
        under_balls: Callable[[], None] | None = None,
    ) -> Floats:
        """Draw the scenery, the ghost, the paths and the balls. Returns the chosen ball's pixel."""
        self._area, self._project, self._hides = area, project, hides
        if medium.current().is_direct:
            self._draw_afresh(painter, moment)
        else:
            self._cache_ahead(scenery, moment)
            self._cache_travelled(moment)
            painter.drawImage(0, 0, self._picture)
        # A ball on the edge of the plot is shown whole.
        margin = moment.look.em * 0.6
        painter.setClipRect(area.adjusted(-margin, -margin, margin, margin), Qt.ClipOperation.IntersectClip)
        if under_balls:
            under_balls()

        lanes = moment.lanes
        hops = project(Hop(*map(np.concatenate, zip(*(lane.hop for lane in lanes), strict=True))))
        shares = np.array([lane.position % 1 for lane in lanes])[:, None]
        balls: Floats = hops[::2] + shares * (hops[1::2] - hops[::2])
        heads = [(self._trails[lane.lane][1], int(lane.position)) for lane in lanes]
        numbers = [str(lane.lane + 1) if moment.is_race else "" for lane in lanes]
        draw_heads(painter, heads, hops[::2], balls, numbers)
        ball: Floats = balls[-1]
        return ball

    def _draw_afresh(self, painter: QPainter, moment: Moment) -> None:
        self._forget_trails(moment)
        painter.save()
        painter.setClipRect(self._area)
        self._draw_ahead(painter, moment)
        for lane in moment.lanes:
            self._fresh_trail(lane).draw_travelled(painter, 0, int(lane.position))
        painter.restore()

    def _forget_trails(self, moment: Moment) -> None:
        self._trails.clear()
        self._view, self._ghost = None, moment.ghost and self._trail_of(moment.ghost, moment)

    def _cache_ahead(self, scenery: QImage, moment: Moment) -> None:
        """The picture before any step is taken. While a race plays, it waits for the race to be whole."""
        race = moment.race
        went_back = any(int(lane.position) < self._drawn_until.get(lane.lane, 0) for lane in moment.lanes)
        waits = moment.playing and not race.finished and race.scene is self._scene
        if (view := (scenery.cacheKey(), moment.ghost)) != self._view:
            self._forget_trails(moment)
        elif (race is self._ahead or waits) and not went_back:
            return
        self._view, self._ahead, self._scene = view, race, race.scene
        self._picture, self._drawn_until = scenery.copy(), dict.fromkeys(range(len(race.traces)), 0)
        with marks.smooth_painter(self._picture) as cached:
            cached.setClipRect(self._area)
            self._draw_ahead(cached, moment)

    def _draw_ahead(self, painter: QPainter, moment: Moment) -> None:
        if self._ghost:
            self._ghost.draw_ghost(painter)
        for lane in moment.lanes:
            trail = self._fresh_trail(lane)
            if lane.position < lane.trace.last_step:
                trail.draw_ahead(painter, faintly=len(moment.lanes) > MOST_BOLD_AHEAD)

    def _cache_travelled(self, moment: Moment) -> None:
        steps = {lane.lane: int(lane.position) for lane in moment.lanes}
        if steps == self._drawn_until:
            return
        with marks.smooth_painter(self._picture) as cached:
            cached.setClipRect(self._area)
            for lane in moment.lanes:
                trace, trail = self._trails[lane.lane]
                trail = self._fresh_trail(lane) if steps[lane.lane] > trace.last_step else trail
                trail.draw_travelled(cached, self._drawn_until[lane.lane], steps[lane.lane])
        self._drawn_until = steps

    def _fresh_trail(self, lane: Moment) -> Trail:
        if self._trails.get(lane.lane, (None,))[0] is not lane.trace:
            self._trails[lane.lane] = lane.trace, self._trail_of(lane.trace, lane)
        return self._trails[lane.lane][1]

    def _trail_of(self, trace: Trace, lane: Moment) -> Trail:
        return Trail(
            lane.look,
            trace.steps,
            self._project(trace),
            self._area,
            self._hides,
            len(lane.race.traces),
            self._joined,
        )
