"""A landscape's formula, which can be typed over, and its knob if it has one."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Typo
from gradviz.formulas.gallery import CONDITION, Exhibit
from gradviz.ui.controls.fields import Text
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.guard import guarded
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.wording.problems import explain

LINES = 3


class FormulaField(QPlainTextEdit):
    """A few lines for one formula. Enter draws it, and Esc puts back the one that is drawn."""

    def __init__(self, opener: Opener) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(tr("Formula for J"))
        self.setToolTip(tr("Type a formula in x and y, or in x alone, then press Enter"))
        self.setAcceptDrops(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._opener, self._drawn = opener, ""
        self.complaint = Text(role="complaint", wrap=True)
        opener.mistyped.connect(self._point_at)

    def show_formula(self, text: str) -> None:
        self._drawn = text
        self.setPlainText(text)
        self.complaint.say("")

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._opener.open_formula(self.toPlainText())
        elif event.key() == Qt.Key.Key_Escape:
            self.show_formula(self._drawn)
        else:
            super().keyPressEvent(event)
            return
        # Handing the keyboard back lets the space bar play.
        self.clearFocus()

    def _point_at(self, error: BadInput) -> None:
        self.complaint.say(explain(error))
        self.setFocus()
        if isinstance(error, Typo) and error.formula == self.toPlainText():
            cursor = self.textCursor()
            for place, mode in (
                (error.start, QTextCursor.MoveMode.MoveAnchor),
                (error.end, QTextCursor.MoveMode.KeepAnchor),
            ):
                # Qt counts in UTF-16.
                cursor.setPosition(len(error.formula[:place].encode("utf-16-le", "replace")) // 2, mode)
            self.setTextCursor(cursor)


class FormulaControl(QWidget):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__()
        self._session = session
        self._exhibit: Exhibit | None = None
        self.field, self.knob = FormulaField(opener), Tuner(CONDITION)
        self.knob.tuned.connect(self._turn)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.field, self.field.complaint, self.knob):
            layout.addWidget(widget)

    def show_exhibit(self, exhibit: Exhibit, moment: Moment) -> None:
        if exhibit is not self._exhibit:
            self._exhibit = exhibit
            self.field.show_formula(exhibit.formula.text)
        self.field.setFixedHeight(round(moment.look.em * (1.25 * LINES + 1)))
        self.knob.setVisible(exhibit.knob is not None)
        if exhibit.knob:
            self.knob.show_value(exhibit.knob_value, moment.look)

    def _turn(self, name: str, value: float, continuing: bool) -> None:
        session = self._session
        if isinstance(session.source, Exhibit) and session.source.knob:
            exhibit = session.source.turned(value)
            scene = session.scene.with_methods(tuple(session.methods))
            session.reshape(exhibit, replace(scene, subject=exhibit.formula), continuing)
