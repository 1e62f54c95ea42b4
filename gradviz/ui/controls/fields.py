"""Labels, and a field for a typed number."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QWidget

from gradviz.core.problems import BadInput
from gradviz.core.typed import read_number
from gradviz.wording.numbers import number
from gradviz.wording.problems import explain


class Text(QLabel):
    """A label whose text is never taken for markup, and which takes no room while it has none."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(role)
        if not text:
            self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class NumberField(QLineEdit):
    """Shows a number until the user types over it. A bad entry changes nothing, and is complained of.

    `check` raises BadInput for a number that will not do.
    """

    entered = Signal(float)

    def __init__(self, name: str, complaint: Text, check: Callable[[float], object] = float) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._complaint, self._check = complaint, check
        self._value: float | None = None
        self.setMinimumWidth(30)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.editingFinished.connect(self._read)

    def show_value(self, value: float) -> None:
        if value != self._value:
            self._value = value
            self._complaint.say("")
            if not self.isModified():
                self._revert()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A first click selects the number, so that typing replaces it.
        first = not self.hasFocus()
        super().mousePressEvent(event)
        if first:
            self.setFocus()
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        super().keyPressEvent(event)
        # Handing the keyboard back lets the space bar play.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.clearFocus()

    def _read(self) -> None:
        if not self.isModified():
            return
        text = self.text()
        self._revert()
        try:
            value = read_number(text)
            self._check(value)
        except BadInput as error:
            self._complaint.say(explain(error))
        else:
            self._complaint.say("")
            self.entered.emit(value)

    def _revert(self) -> None:
        self.setText(
            str(self._value) if isinstance(self._value, int) else number(self._value or 0, 6, plain=True)
        )
        self.setCursorPosition(0)


def row(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(6)
    for widget in widgets:
        layout.addWidget(widget, 1 if isinstance(widget, QLineEdit) else 0)
    return layout
