"""A Study: a long computation whose results are shown as they improve."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gradviz.ui.worker import Worker

# The worker rests between slices, so that the window can have the GIL.
SLICE_S, POLL_MS = 0.006, 10
NEWS_S = 0.15
# While things move, it rests for this many times as long as it worked.
REST_WHILE_MOVING, LONGEST_REST_S = 7, 0.25


class Turns:
    """Lets one study work at a time, and makes it rest while things move, so that they move smoothly."""

    def __init__(self, is_moving: Callable[[], bool]) -> None:
        self._is_moving = is_moving
        # A film cannot let anything lag behind its frames.
        self.is_live = True
        self._slice: Future[Any] | None = None
        self._began = self._rested = 0.0
        self._waiting: dict[object, float] = {}

    @cached_property
    def express(self) -> Turns:
        """A second queue, for brief work alone: two long slices at once would leave the window no core."""
        return Turns(self._is_moving)

    def is_due(self, study: object) -> bool:
        """A study that has stopped asking loses its place in the queue."""
        now = time.perf_counter()
        self._waiting = {
            each: asked for each, asked in (self._waiting | {study: now}).items() if now - asked < 0.1
        }
        is_busy = self._slice and not self._slice.done()
        is_resting = self._is_moving() and now < self._rested
        return not (is_busy or is_resting) and next(iter(self._waiting)) is study

    def take(self, study: object, work: Future[Any]) -> None:
        self._slice, self._began = work, time.perf_counter()
        work.add_done_callback(self._begin_rest)
        del self._waiting[study]

    def _begin_rest(self, work: Future[Any]) -> None:
        now = time.perf_counter()
        self._rested = now + min(REST_WHILE_MOVING * (now - self._began), LONGEST_REST_S)


class Study(QObject):
    """`result` is the latest that any question gave, so the old picture stays until there is a new one."""

    updated = Signal()

    def __init__(self, parent: QObject, turns: Turns) -> None:
        super().__init__(parent)
        self._turns = self._queue = turns
        self.result: Any = None
        self.question: tuple[object, ...] | None = None
        self._worker = Worker(self)
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._poll.isActive()

    def ask(self, question: tuple[object, ...], answers: Callable[[], Iterator[object]]) -> None:
        """Start on a question, unless it is the present one. `answers` gives results, or None for no news."""
        if question != self.question and not self._worker.stopped:
            self.question, self._answers = question, answers()
            self._news: object = None
            self._slice: Future[tuple[object, bool]] | None = None
            self._next_news = 0.0
            if not self.busy:
                self._poll.start()

    def answer(self, question: tuple[object, ...], answers: Callable[[], Iterator[object]]) -> None:
        """Work a quick question out here and now."""
        if question != self.question:
            self.drop()
            self.question, self.result = question, [None, *filter(None, answers())][-1]

    def drop(self) -> None:
        self.question = self.result = None
        self._poll.stop()

    def close(self) -> None:
        self.drop()
        self._worker.stop()

    def _collect(self) -> None:
        if self._slice:
            if not self._slice.done():
                return
            # Stopped first, so that an error is not raised again at every poll.
            self._poll.stop()
            done, self._slice = self._slice, None
            news, finished = done.result()
            self._news, now = news or self._news, time.perf_counter()
            # The end is news in itself, to a pane that says it is at work.
            if finished or (self._news and now > self._next_news):
                self.result, self._news, self._next_news = self._news or self.result, None, now + NEWS_S
                self.updated.emit()
            if finished:
                return
            self._poll.start()
        if self._queue.is_due(self):
            self._slice = self._worker.submit(partial(self._work, self._answers))
            self._queue.take(self, self._slice)

    @staticmethod
    def _work(answers: Iterator[object]) -> tuple[object, bool]:
        """The latest result after one slice of work, and whether that was the last."""
        deadline, latest = time.perf_counter() + SLICE_S, None
        for answer in answers:
            latest = answer or latest
            if time.perf_counter() > deadline:
                return latest, False
        return latest, True


class Reading(Study):
    """What is read off all the rows at the step on screen. If slow it lags, and no picture waits."""

    _subject: object = None

    def of(
        self, subject: object, step: object, read: Callable[[], object], is_slow: bool, is_brief: bool = False
    ) -> Any:  # noqa: ANN401
        """The latest that there is of this subject, or None. Call it again when `updated`.

        A slow one that `is_brief` all the same does not wait behind the studies.
        """
        if subject != self._subject:
            self._subject = subject
            self.drop()
        if not is_slow or (self.result and not self._turns.is_live):
            self.answer((step,), partial(_once, read))
        elif not self.busy:
            self._queue = self._turns.express if is_brief else self._turns
            self.ask((step,), partial(_once, read))
        return self.result

    @staticmethod
    def _work(answers: Iterator[object]) -> tuple[object, bool]:
        """It ends with its one answer, and need not wait for another turn to find that out."""
        return next(answers), True


def _once(read: Callable[[], object]) -> Iterator[object]:
    yield read()
