"""Saving and exporting, and asking before unsaved work would be lost."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMessageBox, QWidget

from gradviz.core.language import tr
from gradviz.core.problems import BadInput
from gradviz.desktop.identity import SCENE_SUFFIX
from gradviz.files.document import Document
from gradviz.files.reading import Progress
from gradviz.scene import Scene
from gradviz.ui.dialogs import tell
from gradviz.ui.errand import Errands
from gradviz.ui.history import Work
from gradviz.ui.preferences import Preferences
from gradviz.ui.session import Session
from gradviz.wording.problems import explain
lazy from gradviz.files.export import export_data, export_run
lazy from gradviz.files.scene_file import save

Button = QMessageBox.StandardButton
Then = Callable[[], object]


class Keeper(QObject):
    finished = Signal(str)

    def __init__(self, session: Session, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._preferences, self._window = session, preferences, window
        # Saves have a queue of their own, which is never cancelled.
        self.saves, self.exports = Errands(self), Errands(self)
        self._question: QMessageBox | None = None

    def save(self, then: Then | None = None) -> None:
        finish_typing()
        if path := self._session.work.paper.path:
            self.save_to(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then | None = None) -> None:
        self._ask_where(
            tr("Save the scene"), tr("gradviz scenes"), SCENE_SUFFIX, "", partial(self.save_to, then=then)
        )

    def save_to(self, path: Path, then: Then | None = None) -> None:
        job = partial(_save, self._session.document, path)
        self.saves.run("", job, partial(self._saved, self._session.work, path, then), self._complain)

    def export_data(self) -> None:
        self._ask_where(tr("Export the data"), "CSV", ".csv", " data", self._export_data)

    def export_run(self) -> None:
        self._ask_where(tr("Export the run"), "CSV", ".csv", " run", self._export_run)

    def export_as(self, title: str, suffix: str, write: Callable[[Path], object]) -> None:
        self._ask_where(title, suffix[1:].upper(), suffix, "", write)

    def confirm(self, then: Then) -> None:
        """Offer to save the work first. `then` goes ahead unless the user cancels or the save fails."""
        self._then = then
        if self._question:
            return
        text = tr("Save your changes to “{name}”?", name=self._session.work.name)
        buttons = Button.Save | Button.Discard | Button.Cancel
        self._question = box = QMessageBox(
            QMessageBox.Icon.NoIcon, tr("Unsaved work"), text, buttons, self._window
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(Button.Save)
        box.button(Button.Discard).setText(tr("&Don’t save"))
        box.finished.connect(self._answered)
        box.open()

    def before_replacing(self, then: Then) -> None:
        """Undo can bring back what is replaced, so only data or a file of the user's own is asked about."""
        work = self._session.work
        if work.is_unsaved and (work.paper.own_data or work.paper.path or work.deck):
            self.confirm(then)
        else:
            then()

    def undo(self) -> None:
        self._retrace(self._session.history.past, self._session.undo)

    def redo(self) -> None:
        self._retrace(self._session.history.future, self._session.redo)

    def _retrace(self, steps: list[Work], take: Then) -> None:
        """A step that leads to another piece of work leaves this one behind, as opening that would."""
        if steps and steps[-1].paper is not self._session.work.paper:
            self.before_replacing(take)
        elif steps:
            latest = steps[-1]

            def foresee() -> Scene:
                """By then a slow edit may have added a step, or an earlier undo taken one."""
                return next(iter(steps[-1:]), latest).scene.shelved()

            self._session.remodeller.when_ready(foresee, take)

    def _answered(self) -> None:
        box, self._question = self._question, None
        assert box
        clicked: QAbstractButton | None = box.clickedButton()
        answer = box.standardButton(clicked) if clicked else Button.Cancel
        box.deleteLater()
        if answer == Button.Save:
            self.save(self._then)
        elif answer == Button.Discard:
            self._then()

    def _ask_where(
        self, title: str, kind: str, suffix: str, tail: str, write: Callable[[Path], object]
    ) -> None:
        finish_typing()
        work = self._session.work
        stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", re.sub(r"\.\w{1,7}$", "", work.name))[:80]
        folder = work.paper.path.parent if work.paper.path else self._preferences.folder
        dialog = QFileDialog(
            self._window, title, str(folder / f"{stem}{tail}{suffix}"), f"{kind} (*{suffix})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix[1:])
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._write, self._suffix = write, suffix
        dialog.fileSelected.connect(self._chosen)
        dialog.open()

    def _chosen(self, name: str) -> None:
        # A scene must never take the place of a table, nor a table that of a scene.
        if name.lower().endswith(self._suffix):
            self._write(Path(name))
        elif (path := Path(name + self._suffix)).exists():
            tell(
                self._window,
                tr("Not saved"),
                tr("“{name}” already exists. Choose it by its whole name to replace it.", name=path.name),
            )
        else:
            self._write(path)

    def _saved(self, work: Work, path: Path, then: Then | None, _: None) -> None:
        work.paper.path, work.paper.saved, work.paper.saved_deck = path.absolute(), work.scene, work.deck
        self._preferences.note_file(path)
        self._session.refresh()
        self.finished.emit(tr("Saved {name}", name=path.name))
        if then:
            then()

    def _export_data(self, path: Path) -> None:
        if dataset := self._session.scene.dataset:
            self._export(partial(export_data, dataset, path), path)

    def _export_run(self, path: Path) -> None:
        self._export(partial(export_run, self._session.scene, path), path)

    def _export(self, job: Callable[[Progress], None], path: Path) -> None:
        self.exports.run(
            tr("Writing {name}", name=path.name),
            job,
            lambda _: self.finished.emit(tr("Exported {name}", name=path.name)),
            self._complain,
        )

    def _complain(self, error: BadInput) -> None:
        tell(self._window, tr("Not saved"), explain(error), warning=True)


def finish_typing() -> None:
    """A value that is still being typed is part of the work."""
    if isinstance(field := QApplication.focusWidget(), QLineEdit):
        field.clearFocus()


def _save(document: Document, path: Path, progress: Progress) -> None:
    save(document, path)
