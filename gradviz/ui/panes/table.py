"""The data as a table that can be typed in. Its rows and the points of the data pane select each other."""

from typing import cast

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout

from gradviz.core.dataset import Dataset
from gradviz.core.features import Expansion
from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput
from gradviz.core.typed import read_number
from gradviz.files.table import find_name
from gradviz.ui import editing
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import Text
from gradviz.ui.explore import shows
from gradviz.ui.guard import guarded
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.pane import Pane
from gradviz.ui.session import Session
from gradviz.wording.numbers import number
from gradviz.wording.problems import explain, printable

Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex


class Points(QAbstractTableModel):
    """One row past the last is blank. It becomes a point once all of its cells are filled."""

    complained = Signal(str)

    def __init__(self, session: Session, dataset: Dataset, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.dataset = session, dataset
        self._draft: dict[int, float] = {}
        self._adding = False

    def show(self, dataset: Dataset) -> None:
        old, new, root = self.dataset.rows, dataset.rows, QModelIndex()
        if len(dataset.features) != len(self.dataset.features):
            self.beginResetModel()
            self.dataset, self._draft = dataset, {}
            self.endResetModel()
            return
        if new != old:
            (self.beginInsertRows if new > old else self.beginRemoveRows)(
                root, min(old, new) + 1, max(old, new)
            )
        self.dataset, self._draft = dataset, {}
        if new != old:
            (self.endInsertRows if new > old else self.endRemoveRows)()
        self.dataChanged.emit(self.index(0, 0), self.index(new, self._last))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self._last)

    def column_to_fill(self) -> int | None:
        """The blank row's next cell, if it was that row that was just typed in."""
        adding, self._adding = self._adding, False
        return min(set(range(self._last + 1)) - self._draft.keys()) if adding else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else self.dataset.rows + 1

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return self._last + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Vertical:
            return f"i = {section + 1}" if section < self.dataset.rows else tr("new")
        column = (*self.dataset.features, self.dataset.target)[section]
        letter = "y" if section == self._last else Expansion(self._last).symbols[section]
        return f"{letter}⁽ⁱ⁾" + ("" if column.label == letter else f"  {printable(column.label[:60])}")

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        value = self._values(index.row()).get(index.column())
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if value is not None and index.column() == self._last and self.dataset.classes:
            return self._class_names()[int(value)]
        return (
            ""
            if value is None
            else number(value, 10, plain=True)
            if role == Role.DisplayRole
            else repr(value).removesuffix(".0")
        )

    @guarded
    def setData(self, index: Index, text: object, role: int = Role.EditRole) -> bool:
        row, values = index.row(), self._values(index.row())
        # A cell gives up what was typed in it as it loses the focus, by which time the data may be others.
        is_stale = self.dataset is not self._session.scene.dataset
        if is_stale or not str(text).strip():
            return False
        try:
            typed = values | {index.column(): self._read(index.column(), str(text))}
            self._adding = row == self.dataset.rows
            if len(typed) <= self._last:
                self._draft = typed
            elif typed != values:
                editing.put_point(
                    self._session, row, np.array([typed[j] for j in range(self._last)]), typed[self._last]
                )
                # At once, so that Tab finds the next blank row.
                self.show(cast(Dataset, self._session.scene.dataset))
        except BadInput as error:
            self.complained.emit(explain(error))
            return False
        self.complained.emit("")
        return True

    @property
    def _last(self) -> int:
        """The column of y."""
        return len(self.dataset.features)

    def _read(self, column: int, text: str) -> float:
        if column == self._last and self.dataset.classes:
            return float(find_name(self._class_names(), text, marked("label")))
        return read_number(text)

    def _class_names(self) -> list[str]:
        return [printable(self.dataset.target.shown(name)) for name in self.dataset.classes]

    def _values(self, row: int) -> dict[int, float]:
        dataset = self.dataset
        return (
            dict(enumerate([*dataset.x[row].tolist(), float(dataset.y[row])]))
            if row < dataset.rows
            else self._draft
        )


class TablePane(Pane):
    title = marked("The data, row by row")
    brief = marked("Rows")
    extra = Extra.TABLE
    needs_rows = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.points = Points(session, cast(Dataset, session.scene.dataset), self)
        self.view = QTableView()
        self.view.setTabKeyNavigation(False)
        self.view.setAccessibleName(tr("The data"))
        self.view.setModel(self.points)
        # To paint itself, a heading would ask of each of a million rows whether it is selected.
        self.view.horizontalHeader().setSelectionModel(QItemSelectionModel(self.points, self))
        self.view.horizontalHeader().setSectionsClickable(False)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.view.selectionModel().currentRowChanged.connect(self._select)
        self.view.installEventFilter(self)
        self.view.itemDelegate().closeEditor.connect(self._move_on)
        self.setFocusProxy(self.view)
        self.complaint = Text(role="complaint", wrap=True)
        self.points.complained.connect(self.complaint.say)
        self.add, self.delete = (
            button(tr("Add"), tr("Type a new row"), "tool"),
            button(tr("Delete"), tr("Delete the selected rows (Del)"), "tool"),
        )
        self.add.clicked.connect(self._begin_row)
        self.delete.clicked.connect(self._delete)
        self.tools = [self.add, self.delete]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(self.view)
        layout.addWidget(self.complaint)
        self._selected: int | None = None

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.TABLE, moment)

    def show_moment(self, moment: Moment) -> None:
        self.moment = moment
        if moment.scene.dataset and moment.scene.dataset is not self.points.dataset:
            self.points.show(moment.scene.dataset)
        header, fits = self.view.horizontalHeader(), (moment.inputs + 2) * 5 * moment.look.em < self.width()
        if (
            mode := header.ResizeMode.Stretch if fits or moment.inputs == 1 else header.ResizeMode.Interactive
        ) != header.sectionResizeMode(0):
            header.setSectionResizeMode(mode)
            header.setDefaultSectionSize(8 * moment.look.em)
        if self.view.verticalHeader().defaultSectionSize() != (height := round(moment.look.em * 1.7)):
            self.view.verticalHeader().setDefaultSectionSize(height)
        row, was, self._selected = moment.selected_row, self._selected, moment.selected_row
        if row is not None and row not in (was, self.view.currentIndex().row()):
            flags = QItemSelectionModel.SelectionFlag
            self.view.selectionModel().setCurrentIndex(
                self.points.index(row, 0), flags.ClearAndSelect | flags.Rows
            )

    def arrange(self) -> object:
        return None

    def draw_scenery(self, painter: QPainter) -> None:
        pass

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and cast(QKeyEvent, event).key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._delete()
            return True
        return False

    def _select(self, current: QModelIndex) -> None:
        self._selected = current.row() if 0 <= current.row() < self.points.dataset.rows else None
        self.session.select_row(self._selected)

    def _move_on(self) -> None:
        """While rows are being added, Enter goes from x to y, and then on to the next blank row."""
        if (column := self.points.column_to_fill()) is not None:
            self.view.setCurrentIndex(self.points.index(self.points.dataset.rows, column))

    def _begin_row(self) -> None:
        blank = self.points.index(self.points.dataset.rows, 0)
        self.view.setFocus()
        self.view.setCurrentIndex(blank)
        self.view.edit(blank)

    def _delete(self) -> None:
        selection = self.view.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        rows = {
            row
            for each in ranges
            for row in range(each.top(), min(each.bottom() + 1, self.points.dataset.rows))
        }
        self.view.clearSelection()
        editing.delete_points(self.session, sorted(rows))
