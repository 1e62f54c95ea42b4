"""The Understudy: a session with no clock, which shows whatever moment it is told to."""

import time
from collections.abc import Iterator
from copy import copy
from functools import partial

from PySide6.QtCore import QObject

from gradviz.files.document import Document
from gradviz.race import Race, Runs
from gradviz.ui import morph
from gradviz.ui.playback import Playback
from gradviz.ui.session import Session
from gradviz.ui.theme import Look
from gradviz.ui.worker import Worker

# Closing waits for the slice of the run that is in hand.
SLICE_S = 0.03
NAP_S = 0.002


class Cursor(Playback):
    def put(self, race: Race, position: float) -> None:
        self.seek(race, int(position))
        self._glide = position % 1


class Understudy(Session):
    _playback: Cursor

    def __init__(self, document: Document, look: Look, parent: QObject) -> None:
        super().__init__(document.source, document.scene, look, parent)
        self._playback, self._untouched = Cursor(), False
        self.turns.is_live = False
        self._finisher = Worker(self)

    def take_over(self, live: Session) -> None:
        """Take the run, and what a document does not hold, from a session of the same scene."""
        self._runner.race, self._playback.pace = live._race, live._playback.pace
        self._first_start, self._ghost, self._tried = live._first_start, live._ghost, live._tried
        self.selected_row = live.selected_row

    def take_plane(self, live: Session) -> None:
        """Which slice is on show depends on what has been clicked, and not only on the run."""
        self._slicer = copy(live._slicer)

    def finish(self) -> Iterator[None]:
        """Work the run out to its end, in the background."""
        if self._race.finished:
            return
        runs = Runs(self.scene)
        while not runs.race.finished:
            work = self._finisher.submit(partial(runs.advance, SLICE_S))
            while not work.done():
                nap()
                yield
            work.result()
        self._runner.race = runs.race
        self._playback.follow(runs.race)

    def show_position(self, position: float, seconds: float) -> None:
        """Show a step, or a place between two, this long after the last frame."""
        self._playback.put(self._race, position)
        self._present(seconds)

    def show_frame(self) -> None:
        """With any change of scaling already over."""
        self._present(morph.SECONDS)

    def close(self) -> None:
        super().close()
        self._finisher.stop()

    def _wake(self) -> None:
        """Nothing moves until it is told to."""


def nap() -> None:
    """Leave the processor to a worker for a moment."""
    time.sleep(NAP_S)
