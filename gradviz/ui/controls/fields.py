"""Labels, and a field for a typed number."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QWidget

from gradviz.core.problems import BadInput
from gradviz.core.typed import read_number
from gradviz.ui.guard import guarded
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


class TypedField(QLineEdit):
    """Shows a value until the user types over it. A bad entry changes nothing, and is complained of."""

    def __init__(self, name: str, complaint: Text) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._complaint = complaint
        self.setMinimumWidth(30)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.editingFinished.connect(self._read)

    def written(self) -> str:
        raise NotImplementedError

    def take(self, text: str) -> None:
        """Announce what was typed, or raise BadInput."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._complaint.say("")
        if not self.isModified():
            self._revert()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A first click selects the number, so that typing replaces it.
        first = not self.hasFocus()
        super().mousePressEvent(event)
        if first:
            self.setFocus()
            self.selectAll()

    @guarded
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
        self._complaint.say("")
        try:
            self.take(text)
        except BadInput as error:
            self._complaint.say(explain(error))

    def _revert(self) -> None:
        self.setText(self.written())
        self.setCursorPosition(0)


class NumberField(TypedField):
    """`check` raises BadInput for a number that will not do."""

    entered = Signal(float)

    def __init__(self, name: str, complaint: Text, check: Callable[[float], object] = float) -> None:
        super().__init__(name, complaint)
        self._check = check
        self._value: float | None = None

    @guarded
    def event(self, event: QEvent) -> bool:
        """Space enters the number and goes on to play, unless it may be parting the thousands."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            may_go_on = self.isModified() and re.fullmatch(r"\D?\d{1,3}( \d{3})*", self.text())
            if event.key() == Qt.Key.Key_Space and not may_go_on:
                self.clearFocus()
                return True
        return super().event(event)

    def show_value(self, value: float) -> None:
        if value != self._value:
            self._value = value
            self.refresh()

    def written(self) -> str:
        return str(self._value) if isinstance(self._value, int) else number(self._value or 0, 6, plain=True)

    def take(self, text: str) -> None:
        self._check(value := read_number(text))
        self.entered.emit(value)


def row(*widgets: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(6)
    for widget in widgets:
        layout.addWidget(widget, 1 if isinstance(widget, QLineEdit) else 0)
    return layout
