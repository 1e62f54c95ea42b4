"""The preview: what was understood of a table, with the means to correct it and to pick its columns."""

from dataclasses import fields
from functools import partial

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QTableView, QVBoxLayout, QWidget

from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput, Problem
from gradviz.files.cells import is_gap
from gradviz.files.reading import read_table
from gradviz.files.table import (
    DECIMAL_MARKS,
    NO_HEADER,
    SAMPLE_ROWS,
    SEPARATORS,
    Hints,
    Origin,
    Pasted,
    Selection,
    Table,
)
from gradviz.files.titles import PASTED
from gradviz.ui.controls.buttons import DropDown
from gradviz.ui.controls.features import FeaturePicker
from gradviz.ui.controls.fields import Text
from gradviz.ui.errand import Errands
from gradviz.ui.notices import ProgressNotice
from gradviz.ui.theme import DARK, LIGHT
from gradviz.wording.data import notes
from gradviz.wording.numbers import count, number, paragraph
from gradviz.wording.problems import explain, printable

Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex
Columns = tuple[tuple[int, ...], int]
ENCODINGS = {
    "UTF-8": "utf-8-sig",
    "UTF-16": "utf-16",
    marked("Western"): "cp1252",
    marked("Central European"): "cp1250",
    marked("Cyrillic"): "cp1251",
    marked("Chinese, GBK"): "gb18030",
    marked("Chinese, Big5"): "big5",
    marked("Japanese"): "cp932",
    marked("Korean"): "cp949",
}
CHOICES = {"encoding": ENCODINGS, "separator": SEPARATORS, "decimal": DECIMAL_MARKS}
LAST_HEADER_LINE = 20
TITLES = {
    "sheet": marked("Sheet"),
    "header": marked("Header"),
    "encoding": marked("Encoding"),
    "separator": marked("Separator"),
    "decimal": marked("Decimal mark"),
}
LONGEST_CELL = 40
FEW_COLUMNS = 4


class Cells(QAbstractTableModel):
    """A table's first rows as they were understood: numbers as numbers, and the rest as it was written."""

    def __init__(self, table: Table, x: tuple[int, ...], y: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._table, self._roles = table, dict.fromkeys(x, "x") | {y: "y"}
        self._theme = DARK if parent.palette().window().color().lightness() < 128 else LIGHT

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return min(len(self._table.lines), SAMPLE_ROWS)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._table.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Vertical:
            return str(self._table.lines[section])
        name = printable(self._table.column(section).label[:LONGEST_CELL])
        return f"{self._roles[section]}: {name}" if self._roles.get(section, name) != name else name

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        table, row, column = self._table, index.row(), index.column()
        value, cells = table.values[row, column], table.first_rows[row] if row < len(table.first_rows) else ()
        written = cells[column] if column < len(cells) else ""
        numeric = column not in table.labels and not np.isnan(value)
        # While a column's marks are in doubt, its numbers are not known.
        if column in table.strays and table.strays[column].problem is not Problem.TEXT_IN_COLUMN and written:
            numeric = False
        if role == Role.DisplayRole:
            return (
                number(value, 12, plain=True)
                if numeric
                else tr("gap")
                if is_gap(written)
                else printable(written[:LONGEST_CELL])
            )
        if role == Role.ForegroundRole and not numeric:
            wrong = not is_gap(written) and table.holds_numbers(column)
            return QColor(self._theme.bad if wrong else self._theme.muted)
        if role == Role.BackgroundRole and column in self._roles:
            return QColor(self._theme.grid)
        if role == Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if numeric or is_gap(written) else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        return None


class Preview(QDialog):
    chosen = Signal(object)

    def __init__(self, window: QWidget, origin: Origin, found: Selection | Table | BadInput) -> None:
        super().__init__(window)
        self.setWindowTitle(tr(PASTED) if isinstance(origin, Pasted) else origin.name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._origin = origin
        self._table: Table | None = None
        self._selection: Selection | None = None
        self.errands = Errands(self)
        self.finished.connect(self.errands.close)
        self.lists = {
            name: DropDown(tr(title)) for name, title in ({"y": marked("y column")} | TITLES).items()
        }
        self.features = FeaturePicker()
        self.features.picked.connect(self._pick)
        self._labels = {name: Text(tr(TITLES.get(name, name)), "heading") for name in ("x", *self.lists)}
        self.view = QTableView()
        self.view.setTabKeyNavigation(False)
        self.view.setAccessibleName(tr("The first rows, as they were understood"))
        self.view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.notes, self.complaint = Text(role="note", wrap=True), Text(role="complaint", wrap=True)
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel
        )
        self.open_button = self.buttons.button(QDialogButtonBox.StandardButton.Open)
        self.open_button.setObjectName("primary")
        for each in self.buttons.buttons():
            each.setIcon(QIcon())
        self.buttons.accepted.connect(self._accept)
        self.buttons.rejected.connect(self.reject)
        self._lay_out()
        ProgressNotice(self, self.errands)
        self.resize(window.size() * 0.72)
        if isinstance(found, BadInput):
            self._fail(found)
        elif isinstance(found, Table):
            self._show(found)
        else:
            self._show(found.table, (found.x, found.y))

    def _lay_out(self) -> None:
        reading, columns = QHBoxLayout(), QHBoxLayout()
        for name, control in ({"x": self.features} | self.lists).items():
            field = QVBoxLayout()
            field.addWidget(self._labels[name])
            field.addWidget(control)
            (reading if name in TITLES else columns).addLayout(field, 1)
        for name, box in self.lists.items():
            box.activated.connect(self._read_again if name in TITLES else self._pick_target)
        for name, choices in _choices().items():
            self.lists[name].addItem(tr("Auto"), "")
            for title, value in choices.items():
                self.lists[name].addItem(title[0].upper() + title[1:], value)
        self._offer("sheet", False)
        self._offer("encoding", not isinstance(self._origin, Pasted))
        layout = QVBoxLayout(self)
        layout.addLayout(columns)
        layout.addLayout(reading)
        for widget in (self.view, self.notes, self.complaint, self.buttons):
            layout.addWidget(widget)

    def _offer(self, name: str, applies: bool) -> None:
        self._labels[name].setVisible(applies)
        self.lists[name].setVisible(applies)

    def _read_again(self) -> None:
        hints = Hints(*(self.lists[field.name].currentData() or "" for field in fields(Hints)))
        self.open_button.setEnabled(False)
        self.errands.cancel()
        self.errands.run(tr("Reading"), partial(read_table, self._origin, hints), self._show, self._fail)

    def _show(self, table: Table, columns: Columns | None = None) -> None:
        if self._table and self._table.names == table.names:
            columns = self.features.columns, self.lists["y"].currentIndex()
        self._table, sheets = table, self.lists["sheet"]
        sheets.clear()
        for sheet in table.sheets:
            sheets.addItem(sheet, sheet)
        sheets.setCurrentIndex(sheets.findData(table.hints.sheet))
        self._offer("sheet", len(table.sheets) > 1)
        for name, choices in _choices().items():
            used = getattr(table.hints, name)
            title = next((title for title, value in choices.items() if value == used), used)
            if self.lists[name].currentIndex() == 0:
                self.lists[name].setItemText(0, tr("Auto: {title}", title=title) if title else tr("Auto"))
            if table.sheets:
                self._offer(name, name in ("header", "decimal") and bool(table.first_rows))
        x, y = columns or _likely_columns(table)
        self.lists["y"].clear()
        self.lists["y"].addItems([printable(each) for each in table.names])
        self.lists["y"].setCurrentIndex(y)
        self._pick(x)

    def _pick_target(self, y: int) -> None:
        self._pick(tuple(each for each in self.features.columns if each != y) or self.features.columns)

    def _pick(self, x: tuple[int, ...]) -> None:
        if not (table := self._table):
            return
        y = self.lists["y"].currentIndex()
        self.features.show_columns(table, list(range(len(table.headings))), x, y)
        self.view.setModel(Cells(table, x, y, self))
        self._share_width()
        size = tr(
            "{rows} and {columns}.",
            rows=count(len(table.lines), "row"),
            columns=count(len(table.headings), "column"),
        )
        try:
            self._selection = table.pick(x, y) if len(table.headings) > 1 else table.pick()
        except BadInput as error:
            self._selection, remarks, complaint = None, [], explain(error)
        else:
            remarks, complaint = notes(self._selection, None), ""
        self.notes.say(paragraph(size, *remarks))
        self.complaint.say(complaint)
        self.open_button.setEnabled(self._selection is not None)

    def _share_width(self) -> None:
        header = self.view.horizontalHeader()
        header.setVisible(self._table is not None)
        header.setSectionResizeMode(
            header.ResizeMode.Stretch if header.count() <= FEW_COLUMNS else header.ResizeMode.Interactive
        )
        if FEW_COLUMNS < header.count() <= SAMPLE_ROWS:
            self.view.resizeColumnsToContents()

    def _fail(self, error: BadInput) -> None:
        self._table = self._selection = None
        self.view.setModel(QStringListModel([printable(line[:200]) for line in error.first_lines], self))
        self._share_width()
        for box in (self.features.one, self.features.more, self.lists["y"]):
            box.clear()
        self.notes.say("")
        self.complaint.say(explain(error))
        self.open_button.setEnabled(False)

    def _accept(self) -> None:
        self.accept()
        self.chosen.emit(self._selection)


def _choices() -> dict[str, dict[str, str]]:
    """The values of each hint, by their titles."""
    lines = {tr("line {line}", line=line): str(line) for line in range(1, LAST_HEADER_LINE + 1)}
    return {"header": {tr("none"): NO_HEADER} | lines} | {
        name: {tr(title): value for title, value in choices.items()} for name, choices in CHOICES.items()
    }


def _likely_columns(table: Table) -> Columns:
    """y is the last column that could be one, and x is the others but for the rows' numbers."""
    last = table.default_target
    y = next(
        (index for index in range(last, -1, -1) if table.is_usable(index, as_target=index == last)), last
    )
    try:
        features = table.default_features(y)
        return tuple(index for index in features if index not in table.strays) or features, y
    except BadInput:
        return (0,), last
