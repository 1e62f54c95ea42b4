"""Opening a table in the background. One that fails leaves the current work as it was."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from gradviz.core.problems import BadInput
from gradviz.files.sources import open_source
from gradviz.files.table import Selection, Table
from gradviz.scene import Method, Scene
from gradviz.ui.dialogs import tell
from gradviz.ui.session import Session
from gradviz.ui.worker import Worker
from gradviz.wording.problems import explain

POLL_MS = 15

Opened = tuple[Selection, Scene]


class Opener(QObject):
    began = Signal(str)
    failed = Signal()

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._worker = Worker(self)
        self._pending: Future[Opened] | None = None
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._collect)

    def ask_for_file(self) -> None:
        dialog = QFileDialog(
            self._window, "Open a table", "", "Tables (*.csv *.tsv *.txt *.dat *.data);;All files (*)"
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.open)
        dialog.open()

    def open(self, source: str) -> None:
        self._begin(partial(_open, source))

    def pick(self, x: int, y: int) -> None:
        """Show other columns of the same table, by the same method."""
        method = replace(self._session.method, alpha=None)
        self._begin(partial(_pick, self._session.moment.selection.table, x, y, method))

    def complain(self, sentence: str) -> None:
        tell(self._window, "Cannot use this table", sentence, warning=True)

    def close(self) -> None:
        self._poll.stop()
        self._worker.stop()

    def _begin(self, job: Callable[[], Opened]) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = self._worker.submit(job)
        self.began.emit("Reading…")
        self._poll.start()

    def _collect(self) -> None:
        if not (self._pending and self._pending.done()):
            return
        finished, self._pending = self._pending, None
        self._poll.stop()
        try:
            self._session.load(*finished.result())
        except Exception as error:
            self.failed.emit()
            if not isinstance(error, BadInput):
                raise
            self.complain(explain(error))


def _open(source: str) -> Opened:
    table = open_source(source)
    return _prepared(table.pick_one(), Method(scaling=table.opening.scaling))


def _pick(table: Table, x: int, y: int, method: Method) -> Opened:
    return _prepared(table.pick([x], y), method)


def _prepared(selection: Selection, method: Method) -> Opened:
    scene = Scene(selection.dataset, method=method, start=selection.opening_start)
    # This reads every row, so do it here and not in the window's thread.
    scene.leg_at(0)
    return selection, scene
