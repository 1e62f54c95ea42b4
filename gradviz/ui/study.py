"""A Study: a long computation whose results are shown as they improve."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gradviz.ui.worker import Worker

# The worker rests between slices, so that the window can have the GIL.
SLICE_S, POLL_MS = 0.006, 10
NEWS_S = 0.15


class Study(QObject):
    """`result` is the latest that any question gave, so the old picture stays until there is a new one."""

    updated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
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
            news, finished = self._slice.result()
            self._news, now = news or self._news, time.perf_counter()
            if self._news and (finished or now > self._next_news):
                self.result, self._news, self._next_news = self._news, None, now + NEWS_S
                self.updated.emit()
            if finished:
                return
            self._poll.start()
        self._slice = self._worker.submit(partial(_work, self._answers))


def _work(answers: Iterator[object]) -> tuple[object, bool]:
    """The latest result after one slice of work, and whether that was the last."""
    deadline, latest = time.perf_counter() + SLICE_S, None
    for answer in answers:
        latest = answer or latest
        if time.perf_counter() > deadline:
            return latest, False
    return latest, True
