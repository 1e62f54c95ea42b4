"""Asking what to export."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QVBoxLayout, QWidget

from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput
from gradviz.core.typed import read_number
from gradviz.ui.controls.buttons import Choice, DropDown
from gradviz.ui.controls.fields import Text, row
from gradviz.ui.drawing.camera import Turnable
from gradviz.ui.export.likeness import Live
from gradviz.ui.export.mp4 import find_ffmpeg
from gradviz.ui.export.request import USUAL_S, Format, Request
from gradviz.ui.guard import guarded
from gradviz.ui.preferences import Preferences
from gradviz.wording.problems import explain

# What each format is for, and the size that it starts with.
FORMATS = {
    Format.PNG: (marked("A picture of the step on screen, for slides and the web."), (1920, 1080)),
    Format.SVG: (marked("Lines and text that stay sharp at any size, and can be edited."), (1280, 720)),
    Format.PDF: (marked("Lines and text that stay sharp at any size, for print and LaTeX."), (1280, 720)),
    Format.GIF: (marked("A film that loops, and plays anywhere."), (960, 540)),
    Format.MP4: (marked("A film in full colour, for slides and video."), (1280, 720)),
}
WIDTH_EMS = 28
REMEMBERED = "export"


class ExportDialog(QDialog):
    requested = Signal(object)

    def __init__(self, window: QWidget, live: Live, preferences: Preferences) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Export a picture or a film"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._preferences, self._panes = preferences, [card.pane for card in live.grid.cards]
        self.what = DropDown(tr("What to export"))
        self.what.addItems([tr("All panes"), *(pane.title_at(pane.moment) for pane in self._panes)])
        self.what.setCurrentIndex(live.enlarged_place or 0)
        self.format = Choice(tr("Format"), {each.value: each.name for each in Format})
        if (last := preferences.text(REMEMBERED)) in self.format.buttons:
            self.format.set_value(last)
        self.motion = Choice(tr("Motion"), {"run": tr("The run"), "turn": tr("Turning")})
        self.across, self.down, self.seconds = QLineEdit(), QLineEdit(), QLineEdit(str(USUAL_S))
        for field, name in {
            self.across: tr("Width"),
            self.down: tr("Height"),
            self.seconds: tr("Length"),
        }.items():
            field.setAccessibleName(name)
            field.textEdited.connect(self._review)
        self.note, self.complaint = Text(role="note", wrap=True), Text(role="complaint", wrap=True)
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.go = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.go.setObjectName("primary")
        self._lay_out(buttons, live.session.moment.look.em)
        self.go.setDefault(True)

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.what.currentIndexChanged.connect(self._review)
        self.format.chosen.connect(self._suit_the_format)
        self.motion.chosen.connect(self._review)
        self._suit_the_format()

    @guarded
    def accept(self) -> None:
        if self._request:
            self._preferences.set(REMEMBERED, self._request.format.value)
            super().accept()
            self.requested.emit(self._request)

    def _lay_out(self, buttons: QDialogButtonBox, em: int) -> None:
        self._length = row(self.seconds, Text(tr("seconds")))
        self._form = form = QFormLayout()
        form.setHorizontalSpacing(em)
        form.setVerticalSpacing(round(0.6 * em))
        form.addRow(tr("What"), self.what)
        form.addRow(tr("Format"), self.format)
        form.addRow(tr("Size"), row(self.across, Text("×"), self.down, Text(tr("pixels"))))
        form.addRow(tr("Motion"), self.motion)
        form.addRow(tr("Length"), self._length)
        column = QVBoxLayout(self)
        column.setContentsMargins(em, em, em, em)
        column.setSpacing(round(0.8 * em))
        column.addLayout(form)
        for part in (self.note, self.complaint, buttons):
            column.addWidget(part)
        self.note.setMinimumWidth(WIDTH_EMS * em)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)

    @property
    def _format(self) -> Format:
        return Format(self.format.value or Format.PNG)

    def _suit_the_format(self) -> None:
        purpose, size = FORMATS[self._format]
        self.note.say(tr(purpose))
        if not (self.across.isModified() or self.down.isModified()):
            self.across.setText(str(size[0]))
            self.down.setText(str(size[1]))
        self._form.setRowVisible(self.motion, self._format.is_film)
        self._form.setRowVisible(self._length, self._format.is_film)
        self._review()

    def _review(self) -> None:
        place = self.what.currentIndex()
        shown = self._panes[place - 1 : place] if place else self._panes
        can_turn, turning = any(isinstance(pane, Turnable) for pane in shown), self.motion.buttons["turn"]
        turning.setEnabled(can_turn)
        turning.setToolTip("" if can_turn else tr("Only a pane in three dimensions can turn."))
        if not can_turn:
            self.motion.set_value("run")
        try:
            self._request: Request | None = self._read()
            self.complaint.say("")
        except BadInput as error:
            self._request = None
            self.complaint.say(explain(error))
        self.go.setEnabled(self._request is not None)

    def _read(self) -> Request:
        size = round(read_number(self.across.text())), round(read_number(self.down.text()))
        pane = self.what.currentIndex() or None
        if not self._format.is_film:
            return Request(self._format, size, pane)
        if self._format is Format.MP4:
            find_ffmpeg()
        return Request(
            self._format, size, pane, self.motion.value == "turn", read_number(self.seconds.text())
        )
