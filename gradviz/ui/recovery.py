"""A spare copy of unsaved work, which a later start offers back if this one never closes properly."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from gradviz.core.problems import BadInput, Problem
from gradviz.desktop.identity import SCENE_SUFFIX
from gradviz.desktop.places import state_folder
from gradviz.files.document import Document
from gradviz.files.reading import Progress
from gradviz.ui.errand import Errands
from gradviz.ui.session import Session
lazy from gradviz.files.scene_file import save

LABEL = ".txt"
DELAY_MS = 700
# A copy of large data takes long to write, so it is made less often.
ROWS_PER_MS = 200


class Recovery(QObject):
    """Each window locks its own copy. One whose lock can be taken has lost its window, and is an orphan."""

    failed = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._folder = state_folder() / "unsaved"
        self._path = self._folder / f"{os.urandom(16).hex()}{SCENE_SUFFIX}"
        self._lock = _lock_of(self._path)
        self._copied: object = None
        self._has_failed = False
        self._orphan: tuple[Path, QLockFile] | None = None
        self.errands = Errands(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._copy)
        session.changed.connect(self._watch)

    def claim_orphan(self) -> Path | None:
        """The newest orphan, which no other window will now offer."""
        with suppress(OSError):
            for path in sorted(self._folder.glob(f"*{SCENE_SUFFIX}"), key=lambda each: -each.stat().st_mtime):
                if path != self._path and (lock := _lock_of(path)).tryLock(0):
                    self._orphan = path, lock
                    return path
        return None

    def adopt_orphan(self) -> None:
        """Its work is now this window's. It becomes this window's copy, so that there is always one."""
        self._copied = None
        if self._orphan:
            self._lock.tryLock(0)
            with suppress(OSError):
                self._orphan[0].replace(self._path)
                self._orphan[0].with_suffix(LABEL).replace(self._path.with_suffix(LABEL))
            self.release_orphan()

    def release_orphan(self, delete: bool = False) -> None:
        if self._orphan:
            if delete:
                _remove(self._orphan[0])
            self._orphan[1].unlock()
            self._orphan = None

    def close(self) -> None:
        self._timer.stop()
        self.errands.close()
        _remove(self._path)
        self._lock.unlock()
        self.release_orphan()

    def _wanted(self) -> object:
        work = self._session.work
        return (work.scene, work.deck) if work.is_unsaved else None

    def _watch(self) -> None:
        if not self._timer.isActive() and self._wanted() != self._copied:
            dataset = self._session.scene.dataset
            self._timer.start(DELAY_MS + (dataset.rows // ROWS_PER_MS if dataset else 0))

    def _copy(self) -> None:
        self._copied = self._wanted()
        work = self._session.work
        label = f"{work.name}\n{work.paper.path or ''}"
        job = partial(self._write, self._session.document if self._copied else None, label)
        self.errands.run("", job, bool, self._report)

    def _write(self, document: Document | None, label: str, progress: Progress) -> None:
        if document is None:
            _remove(self._path)
            return
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(Problem.UNWRITABLE, name=self._folder.name, reason=error.strerror) from error
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        with suppress(OSError):
            self._path.with_suffix(LABEL).write_text(label, "utf-8", "replace")
        save(document, self._path)

    def _report(self, error: BadInput) -> None:
        if not self._has_failed:
            self._has_failed = True
            self.failed.emit(error)


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    # A lock is stale only once its process has gone, however old it is.
    lock.setStaleLockTime(0)
    return lock


def label_of(copy: Path) -> tuple[str, Path | None]:
    """What a copy's work was called, and the file that it came from."""
    with suppress(OSError):
        name, _, home = copy.with_suffix(LABEL).read_text("utf-8", "replace").partition("\n")
        return name, Path(home) if home else None
    return "your work", None


def _remove(copy: Path) -> None:
    for path in (copy, copy.with_suffix(LABEL)):
        with suppress(OSError):
            path.unlink()
