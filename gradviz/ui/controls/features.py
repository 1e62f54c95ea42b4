"""The choice of a table's features: one from a list, and more from a second."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.files.table import Table
from gradviz.ui.controls.buttons import DropDown, plain_tip
from gradviz.wording.problems import printable

ALL = -1


class FeaturePicker(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.columns: tuple[int, ...] = ()
        self.one, self.more = DropDown(tr("x column")), DropDown(tr("Add or drop a feature"))
        self.more.setPlaceholderText("+")
        self.more.setToolTip(tr("Add or drop a feature"))
        self.one.activated.connect(self._pick_one)
        self.more.activated.connect(self._toggle)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.one, 1)
        layout.addWidget(self.more)

    def show_columns(self, table: Table, offered: list[int], columns: tuple[int, ...], y: int) -> None:
        self.columns = columns
        names = [printable(table.column(index).title) for index in range(len(table.headings))]
        self._all = tuple(index for index in offered if index != y and table.holds_numbers(index))
        self.one.clear()
        self.more.clear()
        self.one.setPlaceholderText(tr("{amount} features", amount=len(columns)))
        self.one.setToolTip(plain_tip(", ".join(names[index] for index in columns[:30])))
        self.more.addItem(tr("All of them"), ALL)
        for index in offered:
            self.one.addItem(names[index], index)
            if index != y:
                name = names[index]
                self.more.addItem(
                    tr("Drop {name}", name=name) if index in columns else tr("Add {name}", name=name), index
                )
        self.one.setCurrentIndex(self.one.findData(columns[0]) if len(columns) == 1 else -1)
        self.more.setCurrentIndex(-1)
        self.more.setVisible(self.more.count() > 2)

    def _pick_one(self) -> None:
        self.picked.emit((self.one.currentData(),))

    def _toggle(self, entry: int) -> None:
        index = self.more.itemData(entry)
        self.more.setCurrentIndex(-1)
        others = tuple(each for each in self.columns if each != index)
        columns = self._all if index == ALL else others if index in self.columns else (*others, index)
        if columns:
            self.picked.emit(columns)
