"""The frames of a film: the run as it plays, or a pane as it turns."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtGui import QImage

from gradviz.core.arrays import Floats
from gradviz.core.problems import BadInput, Problem
from gradviz.race import Race
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.camera import Turnable
from gradviz.ui.drawing.medium import Medium
from gradviz.ui.export.stage import Stage
from gradviz.ui.export.stills import HAIRLINE
from gradviz.ui.playback import Pace, Playback

# The shares of a run's film that rest on its start and on its end, so that both are seen when it loops.
OPENING, CLOSING = 0.04, 0.1
TICK_S = 0.02


class Film:
    """Its `count` frames come after some `samples` from all through it, for a format that needs a palette."""

    def __init__(self, stage: Stage, count: int, rate: int, samples: int) -> None:
        self._stage, self._count, self._seconds = stage, count, 1 / rate
        self._sampled = np.linspace(count - 1, 0, samples, endpoint=False).astype(int)

    def of_run(self) -> Iterator[QImage | None]:
        stage, session = self._stage, self._stage.session
        self._set_up(is_turning=False)
        course = positions(session.moment.race, session.moment.pace, self._count)
        for position in course[self._sampled].tolist():
            self._cut_to(int(position))
            yield from self._shoot()
        self._cut_to(0)
        for position in course.tolist():
            session.show_position(position, self._seconds)
            for card in stage.cards:
                card.pane.let_pass(self._seconds)
            yield from self._shoot()

    def of_turn(self) -> Iterator[QImage | None]:
        """Once round, so that it loops without a jump."""
        panes = (card.pane for card in self._stage.cards)
        cameras = [(pane, pane.camera) for pane in panes if isinstance(pane, Turnable)]
        if not cameras:
            raise BadInput(Problem.NOTHING_TO_TURN)
        self._set_up(is_turning=True)
        for frame in [*self._sampled.tolist(), *range(self._count)]:
            for pane, camera in cameras:
                pane.camera = camera.turned(360 * frame / self._count, 0)
            yield from self._shoot()

    def _set_up(self, is_turning: bool) -> None:
        stage = self._stage
        # A surface that keeps still is drawn once, and can be finer than the film.
        density = stage.scale if is_turning else max(stage.scale, 2)
        # Qt strokes a line of one pixel far faster than any other, and it is thick enough in a small film.
        self._medium = Medium(density, HAIRLINE * (stage.scale > 1.5), is_turning=is_turning)
        self._backdrop = stage.blank_image()
        with marks.smooth_painter(self._backdrop) as painter:
            stage.draw_backdrop(painter)

    def _cut_to(self, step: int) -> None:
        self._stage.session.seek(step)
        self._stage.come_to_rest()

    def _shoot(self) -> Iterator[QImage | None]:
        yield from self._stage.settle(self._draw)
        yield self._frame

    def _draw(self) -> Iterator[None]:
        self._frame = self._backdrop.copy()
        with marks.smooth_painter(self._frame) as painter:
            yield from self._stage.draw_contents(painter, self._medium)


def positions(race: Race, pace: Pace, count: int) -> Floats:
    """Where the cursor is in each frame, when the pace is fitted to so many."""
    course = [0.0, race.last_step] if pace.steady else _usual_course(race)
    times = (np.linspace(0, 1, count) - OPENING) / (1 - OPENING - CLOSING)
    exact = np.interp(times, np.linspace(0, 1, len(course)), course)
    # As on screen, the ball glides only while it is slow. After that it keeps to steps that need no replay.
    steps = race.longest.steps
    kept, travel = steps[steps.searchsorted(exact, side="right") - 1], np.gradient(exact)
    return np.maximum.accumulate(np.where((travel >= 1) & (exact - kept < travel), kept, exact))


def _usual_course(race: Race) -> list[float]:
    """The cursor at even times, as the window would play the race."""
    playback, course = Playback(), [0.0]
    playback.play()
    while playback.playing:
        playback.advance(race, TICK_S)
        course.append(playback.position)
    return course
