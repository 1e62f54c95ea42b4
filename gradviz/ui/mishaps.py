"""Unexpected errors: each is logged and shown once, and the window carries on."""

import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.ui.controls.fields import Text
from gradviz.wording.numbers import paragraph
lazy from gradviz.desktop import log


class MishapDialog(QDialog):
    def __init__(self, parent: QWidget | None, details: str, log_note: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Something went wrong"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        outlook = tr("You can close this and carry on.") if parent else tr("It could not start.")
        news = paragraph(tr("gradviz met an error that it did not expect."), outlook)
        self.summary = Text(f"{news}\n{log_note}", wrap=True)
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(tr("Details"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.copy = buttons.addButton(tr("Copy the details"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(self._copy)
        layout = QVBoxLayout(self)
        for part in (self.summary, self.details, buttons):
            layout.addWidget(part)
        self.resize(760, 440)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())


def dialog_for(error: BaseException, parent: QWidget | None) -> MishapDialog:
    details = log.describe(error)
    path = log.record(details)
    sys.stderr.write(details)
    return MishapDialog(parent, details, tr("The details are also in {path}.", path=path) if path else "")


class Mishaps(QObject):
    """Takes over `sys.excepthook`, to which Qt hands whatever a slot or an event handler raises."""

    happened = Signal()
    _caught = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[object] = set()
        # An error may come in the middle of painting, or from another thread, where no dialog can be made.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        self._caught.emit(error)

    def _show(self, error: BaseException) -> None:
        self.happened.emit()
        # An error in painting would come back each time that its dialog was closed.
        origin = (
            type(error),
            *((frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)[-1:]),
        )
        if origin not in self._seen:
            self._seen.add(origin)
            dialog_for(error, self._window).show()
