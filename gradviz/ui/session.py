"""The Session: the scene being watched, the edits that replace it, and the clock that plays it."""

import time
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.diagnosis import Cure, Remedy
from gradviz.files.table import Selection
from gradviz.run import Run
from gradviz.scene import Method, Scene
from gradviz.trace import Trace
from gradviz.ui.moment import Moment
from gradviz.ui.morph import Morph
from gradviz.ui.playback import Pace, Playback
from gradviz.ui.theme import Look
from gradviz.ui.worker import Worker

# Widgets are not drawn in step with the display, so a timer at just 60 Hz would visibly drop pictures.
FRAME_MS = 10
# After an edit the next picture waits this long for steps, so that most paths appear whole.
FIRST_SLICE_S = 0.007
# After that the worker runs between pictures, because the two threads would fight over the GIL.
SLICE_S = 0.004
# Each longer trace has every path drawn afresh, so one that is still growing is pulled only this often.
PULL_S = 0.1
LONGEST_FRAME_S = 0.1


class Session(QObject):
    """Emits at most one Moment a frame, and stops its clock when nothing moves.

    An edit that is `continuing` a drag leaves the ghost as the run from before the drag.
    """

    changed = Signal(object)

    def __init__(self, selection: Selection, scene: Scene, look: Look, parent: QObject) -> None:
        super().__init__(parent)
        self._look = look
        self._playback = Playback()
        self._untouched = True
        self._worker = Worker(self)
        self._slice: Future[None] | None = None
        self._closed = False
        self._last_frame = self._next_pull = 0.0
        self._clock = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self.show_frame)
        self._after_frame = QTimer(self, interval=0, singleShot=True)
        self._after_frame.timeout.connect(self._extend)
        self.load(selection, scene)

    @property
    def scene(self) -> Scene:
        return self._trace.scene

    @property
    def method(self) -> Method:
        """The method in force at the step on screen."""
        return self.scene.leg_at(self._playback.step).method

    def load(self, selection: Selection, scene: Scene) -> None:
        self._selection, self._first_start = selection, scene.start_theta
        self._ghost: Trace | None = None
        self._hover: Floats | None = None
        self._morph = Morph(scene.leg_at(0).space)
        self._begin(Run(scene))
        self._playback.playing = False
        self._playback.seek(self._trace, 0)

    def halt(self) -> None:
        """Stand still until the user next acts, so that an error in a frame does not repeat."""
        self._playback.playing = False
        self._clock.stop()
        self._after_frame.stop()

    def close(self) -> None:
        self._closed = True
        self.halt()
        self._worker.stop()

    # Edits

    def set_method(self, method: Method, continuing: bool = False) -> None:
        """In mid-run, carry on from the step on screen. At the start or the end, re-bend the whole path."""
        if method != self.method:
            step = 0 if self._playback.at_end else self._playback.step
            self._edit(self.scene.with_method(method, step), step, continuing)

    def set_start(self, theta: Floats, continuing: bool = False) -> None:
        start = tuple(np.clip(theta, -limits.LARGEST_NUMBER, limits.LARGEST_NUMBER).tolist())
        self._untouched, self._hover = False, None
        self._edit(replace(self.scene.with_method(self.method), start=start), 0, continuing)
        self.seek(0)

    def apply_remedy(self, remedy: Remedy) -> None:
        if remedy.cure is Cure.MORE_STEPS:
            self._edit(replace(self.scene, steps=remedy.steps), self._playback.step, continuing=True)
            self._playback.at_end = False
        else:
            self.set_method(remedy.method)
        self.play()

    def clear_ghost(self) -> None:
        self._ghost = None
        self._wake()

    def set_hover(self, theta: Floats | None) -> None:
        if theta is not self._hover:
            self._hover = theta
            self._wake()

    def set_look(self, look: Look) -> None:
        self._look = look
        self._wake()

    # Transport

    def play(self) -> None:
        if self._playback.at_end:
            self.reset()
        self._playback.play()
        self._untouched = False
        self._wake()

    def pause(self) -> None:
        self._playback.pause(self._trace)
        self._wake()

    def toggle(self) -> None:
        if self._playback.playing:
            self.pause()
        else:
            self.play()

    def seek(self, step: int, glide: bool = False) -> None:
        self._playback.playing = False
        self._playback.seek(self._trace, step, glide)
        self._wake()

    def step_forward(self) -> None:
        self.seek(self._playback.step + 1, glide=True)

    def step_back(self) -> None:
        self.seek(self._playback.step - 1, glide=True)

    def reset(self) -> None:
        """Go back to the start, with the settings that are on screen."""
        if self.scene.changes:
            self._edit(self.scene.with_method(self.method), 0, continuing=False)
        self.seek(0)

    def go_to_end(self) -> None:
        self.seek(self._trace.last_step)
        self._playback.at_end |= self._trace.status is None

    def set_pace(self, pace: Pace) -> None:
        self._playback.pace = pace
        self._wake()

    def set_loop(self, loop: bool) -> None:
        self._playback.loop = loop

    # The clock

    def show_frame(self) -> None:
        now = time.perf_counter()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_FRAME_S), now
        if self._clock.interval() != FRAME_MS:
            self._clock.setInterval(FRAME_MS)
        if self._playback.lap_is_over:
            self.play()
        just_edited = self._slice is None
        self._pull_trace(now)
        trace, playback = self._trace, self._playback
        playback.follow(trace)
        playback.advance(trace, seconds)
        self._morph.advance(trace.scene.model, trace.scene.leg_at(playback.step).space, seconds)
        # In a drag another edit follows at once, and would have to queue behind more of this run.
        if trace.status is None and not just_edited:
            self._after_frame.start()
        if trace.status and not (playback.moving or self._morph.moving):
            self._clock.stop()
        self.moment = Moment(
            look=self._look,
            selection=self._selection,
            trace=trace,
            ghost=self._ghost,
            step=playback.step,
            position=playback.position,
            playing=playback.playing,
            pace=playback.pace,
            space=self._morph.space,
            first_start=self._first_start,
            hover=self._hover,
            untouched=self._untouched,
        )
        self.changed.emit(self.moment)

    def _edit(self, scene: Scene, from_step: int, continuing: bool) -> None:
        if not continuing and self._trace.last_step:
            self._ghost = self._trace
        self._begin(Run(scene, (self._trace, from_step) if from_step else None))
        self._playback.follow(self._trace)

    def _begin(self, run: Run) -> None:
        """Watch another run. Whatever the worker still adds to the old one is never read."""
        self._run, self._trace, self._slice = run, run.trace, None
        self._wake()

    def _pull_trace(self, now: float) -> None:
        if self._slice is None:
            self._slice = self._worker.submit(partial(self._run.advance, FIRST_SLICE_S))
            wait([self._slice], timeout=2 * FIRST_SLICE_S)
            self._next_pull = 0.0
        running_short = self._playback.playing and self._playback.step > self._trace.last_step / 2
        if self._run.trace.status or running_short or now > self._next_pull:
            self._trace, self._next_pull = self._run.trace, now + PULL_S

    def _extend(self) -> None:
        if self._slice and self._slice.done():
            self._slice.result()
            if self._run.trace.status is None:
                self._slice = self._worker.submit(partial(self._run.advance, SLICE_S))

    def _wake(self) -> None:
        if not (self._clock.isActive() or self._closed):
            # The first frame comes at once, unless the last one was only just now.
            now = time.perf_counter()
            self._last_frame = max(self._last_frame, now - FRAME_MS / 1000)
            self._clock.start(FRAME_MS - round(1000 * (now - self._last_frame)))
