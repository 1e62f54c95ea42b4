"""A Race: the traces of a scene's lanes, of which there may be only one."""

import time
from dataclasses import dataclass
from functools import cached_property

from gradviz.run import Run
from gradviz.scene import Scene
from gradviz.trace import Trace


@dataclass(frozen=True, eq=False)
class Race:
    scene: Scene
    traces: tuple[Trace, ...]

    @cached_property
    def finished(self) -> bool:
        return all(trace.status for trace in self.traces)

    @cached_property
    def longest(self) -> Trace:
        return max(self.traces, key=lambda trace: trace.last_step)

    @property
    def last_step(self) -> int:
        return self.longest.last_step


class Runs:
    """Extends a race. `race` is replaced, never changed, so another thread may read it at any time."""

    def __init__(self, scene: Scene, before: Runs | None = None, from_step: int = 0) -> None:
        """Lanes that `before` also has are taken from it. The others agree with its own up to `from_step`."""
        self._scene = scene
        self._runs: list[Run] = []
        spare = list(before._runs) if before else []
        for lane, solo in enumerate(scene.solos):
            same = next((run for run in spare if run.trace.scene == solo), None)
            if same:
                spare.remove(same)
            old = before.race.traces[lane] if before and from_step and not same else None
            self._runs.append(same or Run(solo, (old, min(from_step, old.last_step)) if old else None))
        self.race: Race = self._snapshot()

    def advance(self, seconds: float) -> None:
        """Take steps for about this long, in whichever lanes are the farthest behind."""
        deadline = time.perf_counter() + seconds
        going = sorted(
            (run for run in self._runs if not run.trace.status), key=lambda run: run.trace.last_step
        )
        for place, run in enumerate(going):
            left = deadline - time.perf_counter()
            if place and left <= 0:
                break
            # A slice under a millisecond would go mostly on keeping the record.
            run.advance(max(left / (len(going) - place), min(left, 0.001)))
        self.race = self._snapshot()

    def _snapshot(self) -> Race:
        return Race(self._scene, tuple(run.trace for run in self._runs))
