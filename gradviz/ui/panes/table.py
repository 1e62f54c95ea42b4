"""The data as a table that can be typed in. Its rows and the points of the data pane select each other."""

from typing import cast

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
from PySide6.QtGui import QImage, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout

from gradviz.core.dataset import Dataset
from gradviz.core.problems import BadInput
from gradviz.core.typed import read_number
from gradviz.ui import editing
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import Text
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.pane import Pane
from gradviz.ui.session import Session
from gradviz.wording.numbers import number
from gradviz.wording.problems import explain, printable

Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex


class Points(QAbstractTableModel):
    """One row past the last is blank. It becomes a point once both of its cells are filled."""

    complained = Signal(str)

    def __init__(self, session: Session, dataset: Dataset, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.dataset = session, dataset
        self._draft: dict[int, float] = {}
        self._adding = False

    def show(self, dataset: Dataset) -> None:
        old, new, root = self.dataset.rows, dataset.rows, QModelIndex()
        if new != old:
            (self.beginInsertRows if new > old else self.beginRemoveRows)(
                root, min(old, new) + 1, max(old, new)
            )
        self.dataset, self._draft = dataset, {}
        if new != old:
            (self.endInsertRows if new > old else self.endRemoveRows)()
        self.dataChanged.emit(self.index(0, 0), self.index(new, 1))
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, 1)

    def column_to_fill(self) -> int | None:
        """The blank row's next cell, if it was that row that was just typed in."""
        adding, self._adding = self._adding, False
        return int(0 in self._draft) if adding else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else self.dataset.rows + 1

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Vertical:
            return f"i = {section + 1}" if section < self.dataset.rows else "new"
        letter, column = ("x", self.dataset.features[0]) if section == 0 else ("y", self.dataset.target)
        return f"{letter}⁽ⁱ⁾" + ("" if column.label == letter else f"  {printable(column.label[:60])}")

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        value = self._values(index.row()).get(index.column())
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        return (
            ""
            if value is None
            else number(value, 10, plain=True)
            if role == Role.DisplayRole
            else repr(value).removesuffix(".0")
        )

    def setData(self, index: Index, text: object, role: int = Role.EditRole) -> bool:
        row, values = index.row(), self._values(index.row())
        if not str(text).strip():
            return False
        try:
            typed = values | {index.column(): read_number(str(text))}
            self._adding = row == self.dataset.rows
            if len(typed) < 2:
                self._draft = typed
            elif typed != values:
                editing.put_point(self._session, row, typed[0], typed[1])
                # At once, so that Tab finds the next blank row.
                self.show(cast(Dataset, self._session.scene.dataset))
        except BadInput as error:
            self.complained.emit(explain(error))
            return False
        self.complained.emit("")
        return True

    def _values(self, row: int) -> dict[int, float]:
        dataset = self.dataset
        return {0: float(dataset.x[row, 0]), 1: float(dataset.y[row])} if row < dataset.rows else self._draft


class TablePane(Pane):
    title = "The data, row by row"
    brief = "Rows"
    extra = Extra.TABLE
    needs_rows = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.points = Points(session, cast(Dataset, session.scene.dataset), self)
        self.view = QTableView()
        self.view.setTabKeyNavigation(False)
        self.view.setAccessibleName("The data")
        self.view.setModel(self.points)
        self.view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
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
            button("Add", "Type a new row", "tool"),
            button("Delete", "Delete the selected rows (Del)", "tool"),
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

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        painter.drawImage(0, 0, scenery)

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
