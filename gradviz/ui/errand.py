"""An Errand: a job for the background that reports its progress and can be cancelled."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gradviz.core.problems import BadInput
from gradviz.files.reading import Progress
from gradviz.ui.worker import Worker

POLL_MS = 15


class Cancelled(Exception):
    pass


@dataclass
class _Job:
    label: str
    kind: object
    work: Callable[[Progress], object]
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
    """Runs jobs in order, each once the last one's result has been acted on.

    `progressed` gives the present one's label and the share of it that is done.
    """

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

    def run[Result](
        self,
        label: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Callable[[BadInput], object],
        kind: object = None,
    ) -> None:
        """`work` runs in the background, and then one of the other two in the window's thread.

        It takes the place of any job of its `kind` that has yet to begin.
        """
        if not self._worker.stopped:
            self._jobs = [job for job in self._jobs if job.future or not kind or job.kind != kind]
            self._jobs.append(_Job(label, kind, work, done, failed))
            if len(self._jobs) == 1:
                self._begin(self._jobs[0])
                self._poll.start()

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancelled = True
        self._jobs.clear()
        self._poll.stop()
        self.ended.emit()

    def close(self) -> None:
        """A job that never reports its progress, such as a save, is waited for."""
        jobs = self._jobs.copy()
        self.cancel()
        for job in jobs:
            self._begin(job)
        self._worker.stop()

    def _begin(self, job: _Job) -> Future[Any]:
        job.future = job.future or self._worker.submit(partial(job.work, job.report))
        return job.future

    def _collect(self) -> None:
        job = self._jobs[0]
        if not (future := self._begin(job)).done():
            self.progressed.emit(job.label, job.share)
            return
        del self._jobs[0]
        if not self._jobs:
            self._poll.stop()
            self.ended.emit()
        try:
            result = future.result()
        except BadInput as error:
            job.failed(error)
        else:
            job.done(result)
