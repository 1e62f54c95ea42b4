"""The panes in their cards, any one of which can fill the grid."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from gradviz.ui.controls.buttons import IconButton
from gradviz.ui.controls.fields import Text
from gradviz.ui.panes.pane import Pane
from gradviz.ui.theme import Look

ROW_SHARES = (11, 10)


class Card(QFrame):
    """A pane under its title and tools."""

    enlarge_asked = Signal(object)

    def __init__(self, pane: Pane) -> None:
        super().__init__()
        self.setObjectName("card")
        self.pane = pane
        self.enlarge_button = IconButton("enlarge", f"Enlarge or restore: {pane.title}", "tool")
        self.enlarge_button.clicked.connect(self.ask_to_enlarge)
        title = Text(pane.title, "title")
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._header = QHBoxLayout()
        self._header.addWidget(title, 1)
        for tool in (*pane.tools, self.enlarge_button):
            self._header.addWidget(tool)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(0)
        self._column.addLayout(self._header)
        self._column.addWidget(pane, 1)

    def ask_to_enlarge(self) -> None:
        self.enlarge_asked.emit(self)

    def restyle(self, look: Look) -> None:
        margin = round(look.em * 0.35)
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._header.setContentsMargins(margin, 0, 0, 0)
        self._header.setSpacing(margin)
        self.enlarge_button.restyle(look)


class PaneGrid(QWidget):
    enlarged_changed = Signal(bool)

    def __init__(self, panes: Sequence[Pane]) -> None:
        super().__init__()
        self.cards = [Card(pane) for pane in panes]
        self.enlarged: Card | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(index, 2))
            card.enlarge_asked.connect(self.toggle)
        self._share_room()

    def restyle(self, look: Look) -> None:
        self._grid.setSpacing(look.em // 2)
        for card in self.cards:
            card.restyle(look)

    def toggle(self, card: Card | None) -> None:
        self.enlarged = None if card is self.enlarged else card
        for each in self.cards:
            each.setVisible(self.enlarged in (None, each))
            each.pane.set_enlarged(each is self.enlarged)
            each.enlarge_button.set_shape("restore" if self.enlarged else "enlarge")
        self._share_room()
        if card:
            card.pane.setFocus()
        self.enlarged_changed.emit(self.enlarged is not None)

    def restore(self) -> None:
        self.toggle(self.enlarged)

    def _share_room(self) -> None:
        row, column = divmod(self.cards.index(self.enlarged), 2) if self.enlarged else (None, None)
        for index in range(2):
            self._grid.setRowStretch(index, ROW_SHARES[index] if row in (None, index) else 0)
            self._grid.setColumnStretch(index, 1 if column in (None, index) else 0)
