"""A thread that does the long work, so that the window never waits for it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, QThread
lazy from threadpoolctl import threadpool_limits


@cache
def keep_blas_to_one_thread() -> None:
    """Beside the window and a worker, BLAS' own threads make a large product fifty times slower."""
    threadpool_limits(1, "blas")


class Worker(QThread):
    """Runs jobs in order. Results are pulled from their futures, since a signal for each would queue up."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stopped = self._begun = False
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()

    def submit[Result](self, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        if not self.stopped:
            self._jobs.put((job, future))
            # Any call into Qt would hand the GIL to the job, and keep the window waiting for it.
            if not self._begun:
                self._begun = True
                self.start()
        return future

    def stop(self) -> None:
        """End the thread for good. Qt aborts the program if a running one is destroyed."""
        self.stopped = True
        self._jobs.put(None)
        self.wait()

    def run(self) -> None:
        while queued := self._jobs.get():
            job, future = queued
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
