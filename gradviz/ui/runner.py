"""The Runner: takes a race's steps in a worker, in slices between pictures."""

import time
from concurrent.futures import Future, wait
from functools import partial

from PySide6.QtCore import QObject, QTimer

from gradviz.core.spec import Spec
from gradviz.race import Race, Runs
from gradviz.scene import Scene
from gradviz.sketch import sketch
from gradviz.ui.moment import SLOW_TERMS
from gradviz.ui.worker import Worker, keep_blas_to_one_thread

# After an edit the next picture waits this long for steps, so that most paths appear whole.
FIRST_SLICE_S = 0.007
# After that the worker runs between pictures, because the two threads would fight over the GIL.
SLICE_S = 0.004
# Where pictures come further apart than this, a run that is well ahead of them works only after some.
LATE_S, LATE_SLICE_EVERY_S = 0.015, 0.1
# Each longer trace has its paths worked out afresh, so one that is still growing is pulled only this often.
PULL_S = 0.1
# That takes longer for every parameter, and a thousand of them double the wait.
PULL_S_EACH = PULL_S / 1000


class Runner(QObject):
    """`race` is as it was when last pulled."""

    def __init__(self, scene: Scene, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._after_frame = QTimer(self, interval=0, singleShot=True)
        self._after_frame.timeout.connect(self._extend)
        self._runs = Runs(scene)
        self.begin(scene)

    def begin(self, scene: Scene, from_step: int = 0, in_drag: bool = False) -> None:
        """Run another scene. Whatever the worker still adds to the old one is never read."""
        if scene.parameters > 2 or scene.spec != Spec():
            keep_blas_to_one_thread()
        self._runs = Runs(scene, self._runs, from_step)
        self._slice: Future[None] | None = None
        self._just_begun, self._next_pull, self._next_late_slice = True, 0.0, 0.0
        self._drags_a_kernel = in_drag and not scene.legs[0].space.objective.has_surface
        self._is_slow = scene.legs[0].space.objective.terms > 4 * SLOW_TERMS
        self._sketch = sketch(scene) if in_drag and not self._runs.race.finished else None
        self.race = Race(scene, (self._sketch,)) if self._sketch else self._runs.race

    def pull(self, urgently: bool, at_end: bool, pace_s: float) -> None:
        """Call this before each picture. While a run plays, `pace_s` is the time since the last."""
        just_begun, self._just_begun, now = self._just_begun, False, time.perf_counter()
        # The end of a kernel's run is shown without its steps, which would not all come in time.
        if just_begun and not (self._sketch or (at_end and self._drags_a_kernel) or self._is_slow):
            self._slice = self._worker.submit(partial(self._runs.advance, FIRST_SLICE_S))
            wait([self._slice], timeout=2 * FIRST_SLICE_S)
        latest = self._runs.race
        if latest.finished or (not self._sketch and (urgently or now > self._next_pull)):
            pause = PULL_S + PULL_S_EACH * latest.scene.parameters
            self.race, self._next_pull = latest, now + pause * len(latest.traces) ** 0.5
        # In a drag another edit follows at once, and would have to queue behind more of this run.
        gives_way = pace_s > LATE_S and not urgently and now < self._next_late_slice
        if not (self.race.finished or just_begun or gives_way):
            self._next_late_slice = now + LATE_SLICE_EVERY_S
            self._after_frame.start()

    def halt(self) -> None:
        self._after_frame.stop()

    def close(self) -> None:
        self.halt()
        self._worker.stop()

    def _extend(self) -> None:
        if self._slice is None or self._slice.done():
            if self._slice:
                self._slice.result()
            if not self._runs.race.finished:
                self._slice = self._worker.submit(partial(self._runs.advance, SLICE_S))
