"""The choice of table, and of its columns."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from gradviz.core.scaling import Scaling
from gradviz.files.sources import BUNDLED
from gradviz.files.table import Selection
from gradviz.ui.controls.buttons import DropDown
from gradviz.ui.controls.fields import Text
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.wording.data import notes
from gradviz.wording.numbers import count


class SourceControl(QWidget):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__()
        self._session, self._opener = session, opener
        self._selection: Selection | None = None
        self.tables, self.x_column, self.y_column = (
            DropDown("Data"),
            DropDown("x column"),
            DropDown("y column"),
        )
        self.tables.activated.connect(self._choose_table)
        self._columns = QWidget()
        grid = QGridLayout(self._columns)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (name, column) in enumerate((("x", self.x_column), ("y", self.y_column))):
            column.activated.connect(self._choose_columns)
            grid.addWidget(Text(name), index, 0)
            grid.addWidget(column, index, 1)
        grid.setColumnStretch(1, 1)
        self.notes = Text(role="note", wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.tables, self._columns, self.notes):
            layout.addWidget(widget)
        session.changed.connect(self._show)
        opener.began.connect(self.notes.say)
        opener.failed.connect(self._fill)

    def _show(self, moment: Moment) -> None:
        if moment.selection is not self._selection:
            self._selection = moment.selection
            self._fill()

    def _fill(self) -> None:
        moment = self._session.moment
        selection, table = moment.selection, moment.selection.table
        self.tables.clear()
        self.tables.addItem(table.name)
        for name in BUNDLED:
            if name.capitalize() != table.name:
                self.tables.addItem(name.capitalize(), name)
        self.tables.addItem("Open a file…")
        numeric = [index for index in range(len(table.headings)) if table.holds_numbers(index)]
        for box, current in ((self.x_column, selection.x[0]), (self.y_column, selection.y)):
            box.clear()
            for index in numeric:
                box.addItem(table.column(index).name, index)
            box.setCurrentIndex(box.findData(current))
        self._columns.setVisible(len(numeric) > 2)
        rows = f"{count(selection.dataset.rows, 'row')}{table.origin and ' ' + table.origin}."
        if moment.scene.method.scaling is table.opening.scaling is Scaling.STANDARD:
            rows += " Opened with standard scaling."
        self.notes.say(" ".join([rows, *notes(selection, moment.scene.model.redundancy)]))

    def _choose_table(self, index: int) -> None:
        name = self.tables.itemData(index)
        self.tables.setCurrentIndex(0)
        if name:
            self._opener.open(name)
        elif index:
            self._opener.ask_for_file()

    def _choose_columns(self) -> None:
        self._opener.pick(self.x_column.currentData(), self.y_column.currentData())
