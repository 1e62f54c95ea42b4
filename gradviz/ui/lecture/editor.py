"""Editing a deck. Each change shows on the slide at once, and can be undone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from gradviz.core.language import marked, tr
from gradviz.files.document import Slide
from gradviz.slides.claims import is_claim
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import Text, row
from gradviz.ui.drawing.typeset import outlines
from gradviz.ui.guard import guarded
from gradviz.ui.lecture import knobs
from gradviz.ui.lecture.lectern import Lectern
from gradviz.ui.panes.catalogue import all_panes
from gradviz.ui.panes.names import PANES, name_of
from gradviz.ui.session import Session
from gradviz.wording.problems import printable

BOXES_ACROSS = 3


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())


def _rows(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(cell.strip() for cell in line.replace("\t", "|").split("|")) for line in _lines(text))


@dataclass(frozen=True)
class Field:
    """A part of a slide as it is typed, in a box of so many lines."""

    label: str
    lines: int = 1
    hint: str = ""
    read: Callable[[str], object] = str
    written: Callable[[Any], str] = str


FIELDS = {
    "title": Field(marked("Title")),
    "text": Field(marked("Text"), 4, marked("{J}, {alpha}, {step} and {theta(1)} are read off the run")),
    "mathematics": Field(marked("Mathematics"), 2, marked("LaTeX, a formula to a line"), _lines, "\n".join),
    "table": Field(
        marked("Table"),
        2,
        marked("A row to a line, with | between cells"),
        _rows,
        lambda rows: "\n".join(map(" | ".join, rows)),
    ),
    "diagram": Field(marked("Diagram"), 2, marked("A box to a line"), _lines, "\n".join),
    "question": Field(marked("Predict")),
    "challenge": Field(marked("Challenge")),
    "answer": Field(marked("Answer"), 2),
    "claims": Field(marked("True when"), 2, marked("Such as step < 20, one to a line"), _lines, "\n".join),
}


class OneLine(QPlainTextEdit):
    """Enter is left to the dialog. A new line would scroll the words out of sight."""

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class Boxes(QWidget):
    """Check boxes for some names."""

    def __init__(self, changed: Callable[[tuple[str, ...]], None]) -> None:
        super().__init__()
        self._changed, self._grid = changed, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.boxes: dict[str, QCheckBox] = {}

    def offer(self, labels: dict[str, str], checked: tuple[str, ...]) -> None:
        for box in self.boxes.values():
            box.hide()
            box.deleteLater()
        self.boxes = {name: QCheckBox(label) for name, label in labels.items()}
        for nth, (name, box) in enumerate(self.boxes.items()):
            box.setChecked(name in checked)
            self._grid.addWidget(box, *divmod(nth, BOXES_ACROSS))
            box.clicked.connect(self._announce)

    def _announce(self) -> None:
        self._changed(tuple(name for name, box in self.boxes.items() if box.isChecked()))


class Editor(QDialog):
    def __init__(self, window: QWidget, session: Session, lectern: Lectern) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Edit the slides"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._lectern = session, lectern
        self._typing_in, self._titles = "", list[str]()
        self._shown: Slide | None = None
        columns = QHBoxLayout(self)
        columns.addLayout(self._build_list(), 2)
        columns.addLayout(self._build_form(), 5)
        session.changed.connect(self._show)
        self._show()
        em = session.moment.look.em
        self.resize(min(52 * em, window.width()), self.sizeHint().height())
        self.fields["title"].setFocus()
        self.fields["title"].selectAll()

    def _build_list(self) -> QVBoxLayout:
        lectern, column = self._lectern, QVBoxLayout()
        self.name = QLineEdit()
        self.name.setAccessibleName(tr("The deck’s title"))
        self.name.textEdited.connect(self._rename)
        self.slides = QListWidget()
        self.slides.setAccessibleName(tr("Slides"))
        self.slides.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.slides.currentRowChanged.connect(lectern.go_to)
        self.up, self.down = button(tr("Up"), tr("Move it earlier")), button(tr("Down"), tr("Move it later"))
        self.remove, self.done_button = (
            button(tr("Delete"), tr("Undo brings it back")),
            button(tr("Done"), "", "primary"),
        )
        self.up.clicked.connect(partial(lectern.move_slide, -1))
        self.down.clicked.connect(partial(lectern.move_slide, 1))
        self.remove.clicked.connect(lectern.remove_slide)
        self.done_button.clicked.connect(self.accept)
        self.done_button.setDefault(True)
        column.addWidget(self.name)
        column.addWidget(self.slides, 1)
        column.addLayout(row(self.up, self.down, self.remove))
        column.addWidget(self.done_button)
        return column

    def _build_form(self) -> QFormLayout:
        form, em = QFormLayout(), self._session.moment.look.em
        form.setVerticalSpacing(em // 4)
        self.fields: dict[str, QPlainTextEdit] = {}
        for name, field in FIELDS.items():
            self.fields[name] = box = (QPlainTextEdit if field.lines > 1 else OneLine)(tabChangesFocus=True)
            box.setAccessibleName(tr(field.label))
            box.setPlaceholderText(tr(field.hint))
            box.setFixedHeight(round(em * 1.25 * field.lines) + 12)
            box.textChanged.connect(partial(self._type, name))
            form.addRow(tr(field.label), box)
        self.plays = QCheckBox(tr("The clicker plays it before going on"))
        self.plays.clicked.connect(self._set_plays)
        self.panes, self.controls = Boxes(self._set_panes), Boxes(self._set_controls)
        self.complaint = Text(role="complaint", wrap=True)
        for label, widget in (
            ("", self.complaint),
            (tr("Panes"), self.panes),
            (tr("Controls"), self.controls),
            ("", self.plays),
        ):
            form.addRow(label, widget)
        return form

    def _show(self) -> None:
        deck, slide, moment = self._lectern.deck, self._session.slide, self._session.moment
        if not (deck and slide):
            self.reject()
            return
        titles = [f"{nth + 1}. {printable(each.title)}" for nth, each in enumerate(deck.slides)]
        with QSignalBlocker(self.slides):
            if titles != self._titles:
                self._titles = titles
                self.slides.clear()
                self.slides.addItems(titles)
            self.slides.setCurrentRow(self._lectern.place)
        self.remove.setEnabled(len(titles) > 1)
        if self.name.text() != deck.title:
            self.name.setText(deck.title)
        if slide is self._shown or moment.slide is not slide:
            return
        self._shown, self._typing_in = slide, ""
        for name, field in FIELDS.items():
            with QSignalBlocker(self.fields[name]):
                self.fields[name].setPlainText(field.written(getattr(slide, name)))
        suited = {name_of(kind) for kind in all_panes() if kind.applies(moment)}
        labels = {name: tr(label) for name, (label, _) in PANES.items() if name in suited}
        self.panes.offer(labels, slide.document.view.panes or tuple(labels))
        self.controls.offer(knobs.offered(moment), slide.controls)
        self.plays.setChecked(slide.plays)
        self._complain(slide)

    def _amend(self, part: str, value: object, is_typed: bool = False) -> None:
        """All that is typed into one box is undone together."""
        self._lectern.amend(is_typed and part == self._typing_in, **{part: value})
        self._shown, self._typing_in = self._session.slide, part
        if self._shown:
            self._complain(self._shown)

    def _complain(self, slide: Slide) -> None:
        slips = [
            tr("“{text}” cannot be typeset.", text=each) for each in slide.mathematics if not outlines(each)
        ]
        slips += [
            tr("“{text}” does not compare a reading with something.", text=each)
            for each in slide.claims
            if not is_claim(each)
        ]
        self.complaint.say("".join(slips[:1]))

    def _type(self, name: str) -> None:
        self._amend(name, FIELDS[name].read(self.fields[name].toPlainText()), is_typed=True)

    def _rename(self, title: str) -> None:
        self._lectern.rename(title, self._typing_in == "deck")
        self._typing_in = "deck"

    def _set_plays(self, plays: bool) -> None:
        self._amend("plays", plays)

    def _set_controls(self, names: tuple[str, ...]) -> None:
        self._amend("controls", names)

    def _set_panes(self, names: tuple[str, ...]) -> None:
        if slide := self._session.slide:
            self._amend(
                "document",
                replace(slide.document, view=replace(slide.document.view, panes=(*names, "extra"))),
            )
