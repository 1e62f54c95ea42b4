"""Opening a table or a landscape in the background. One that fails leaves the current work as it was."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from gradviz.core.problems import BadInput
from gradviz.core.scaling import Scaling
from gradviz.files.openings import Source, opening_scene
from gradviz.files.sources import open_source
from gradviz.files.table import Selection, Table
from gradviz.formulas.gallery import Exhibit
from gradviz.method import Method
from gradviz.optimizers import MISTAKES
from gradviz.scene import Scene
from gradviz.ui.dialogs import tell
from gradviz.ui.session import Session
from gradviz.ui.worker import Worker
from gradviz.wording.problems import explain

POLL_MS = 15

Opened = tuple[Source, Scene]


class Opener(QObject):
    began = Signal(str)
    failed = Signal()
    mistyped = Signal(object)

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window
        self._worker = Worker(self)
        self._pending: Future[Opened] | None = None
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def ask_for_file(self) -> None:
        dialog = QFileDialog(
            self._window, "Open a table", "", "Tables (*.csv *.tsv *.txt *.dat *.data);;All files (*)"
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self.open)
        dialog.open()

    def open(self, source: str) -> None:
        self._begin(partial(_open, source, self._session.methods))

    def open_formula(self, text: str) -> None:
        self._begin(partial(_exhibit, Exhibit.typed(text), self._session.methods), typed=True)

    def pick(self, x: int, y: int, intercept: bool) -> None:
        """Fit other columns of the same table, or another hypothesis, by the same methods."""
        selection = self._session.source
        assert isinstance(selection, Selection)
        self._begin(partial(_pick, selection.table, x, y, intercept, self._session.methods))

    def complain(self, sentence: str) -> None:
        tell(self._window, "Cannot use this table", sentence, warning=True)

    def close(self) -> None:
        self._poll.stop()
        self._worker.stop()

    def _begin(self, job: Callable[[], Opened], typed: bool = False) -> None:
        self._typed = typed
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
            if self._typed and isinstance(error, BadInput):
                self.mistyped.emit(error)
                return
            self.failed.emit()
            if not isinstance(error, BadInput):
                raise
            self.complain(explain(error))


def _open(source: str, methods: list[Method]) -> Opened:
    found = open_source(source)
    if isinstance(found, Exhibit):
        return _exhibit(found, methods)
    selection = found.pick_one()
    return selection, opening_scene(selection)


def _exhibit(exhibit: Exhibit, methods: list[Method]) -> Opened:
    """Landscapes are for comparing methods, so those in use come along."""
    unscaled = [
        replace(method, scaling=Scaling.NONE) for method in methods if method.optimizer not in MISTAKES
    ]
    return exhibit, _with_suited(opening_scene(exhibit), unscaled)


def _pick(table: Table, x: int, y: int, intercept: bool, methods: list[Method]) -> Opened:
    selection = table.pick([x], y)
    scene = Scene(selection.dataset, start=selection.opening_start if intercept else (), intercept=intercept)
    return selection, _with_suited(scene, methods)


def _with_suited(scene: Scene, methods: list[Method]) -> Scene:
    """An α that suited the old J would not suit this one, so each is chosen afresh."""
    objective = scene.leg_at(0).space.objective
    suited = (replace(each, alpha=None, decay=None) for each in methods if not each.rule.unsuited(objective))
    return scene.with_methods(tuple(dict.fromkeys(suited)) or scene.methods)
