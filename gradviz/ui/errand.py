"""An Errand: a job for the background that reports its progress and can be cancelled."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from gradviz.core.problems import BadInput
from gradviz.files.reading import Progress
from gradviz.ui.worker import Worker

POLL_MS = 15

Result = TypeVar("Result")


class Cancelled(Exception):
    pass


@dataclass
class _Job:
    label: str
    done: Callable[[Any], object]
    failed: Callable[[BadInput], object]
    future: Future[Any] | None = None
    share: float = 0
    cancelled: bool = False

    def report(self, share: float) -> None:
        if self.cancelled:
            raise Cancelled
        self.share = share


class Errands(QObject):
    """Runs jobs in order. `progressed` gives the present one's label and the share of it that is done."""

    progressed = Signal(str, float)
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []
        self._worker = Worker(self)
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def run(
        self,
        label: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Callable[[BadInput], object],
    ) -> None:
        """`work` runs in the background, and then one of the other two in the window's thread."""
        if not self._worker.stopped:
            job = _Job(label, done, failed)
            job.future = self._worker.submit(lambda: work(job.report))
            self._jobs.append(job)
            self._poll.start()

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancelled = True
        self._jobs.clear()
        self._poll.stop()
        self.ended.emit()

    def close(self) -> None:
        """A job that never reports its progress, such as a save, is waited for."""
        self.cancel()
        self._worker.stop()

    def _collect(self) -> None:
        job = self._jobs[0]
        assert job.future
        if not job.future.done():
            self.progressed.emit(job.label, job.share)
            return
        del self._jobs[0]
        if not self._jobs:
            self._poll.stop()
            self.ended.emit()
        try:
            result = job.future.result()
        except BadInput as error:
            job.failed(error)
        else:
            job.done(result)
