"""The panes in their cards. Those that apply share the room, and any one of them can fill it."""

from typing import cast

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.files.document import Tools
from gradviz.ui.controls.buttons import IconButton
from gradviz.ui.controls.fields import Text
from gradviz.ui.guard import guarded
from gradviz.ui.moment import Moment
from gradviz.ui.panes.catalogue import panes_for
from gradviz.ui.panes.names import set_switches, switches_of
from gradviz.ui.panes.pane import Pane
from gradviz.ui.panes.theta_plot import ThetaPlot
from gradviz.ui.session import Session
from gradviz.ui.theme import Look

COLUMNS = 12
MOST_PANES = 6
# Two panes lie side by side in a grid that is this many times as wide as it is tall.
SIDE_BY_SIDE = 1.2
# In a narrower grid, a wide pane takes the place of two.
ROOMY_EMS = 75
# The shares of the two rows. Without data, or with many panes, the top row has the pictures, and more of the
# room.
WITH_DATA, LANDSCAPE, LANDSCAPE_ALONE = (11, 10), (13, 9), (13, 7)


class Card(QFrame):
    """A pane under its title and tools."""

    enlarge_asked = Signal(object)

    def __init__(self, pane: Pane, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.hide()
        self.pane = pane
        self.enlarge_button = IconButton(
            "enlarge", tr("Enlarge or restore: {pane}", pane=tr(pane.title)), "tool"
        )
        self.enlarge_button.clicked.connect(self.ask_to_enlarge)
        icons = [self.enlarge_button]
        if pane.extra:
            self.close_button = IconButton("close", tr("Close: {pane}", pane=tr(pane.title)), "tool")
            self.close_button.clicked.connect(self._close)
            icons.append(self.close_button)
        self._title, self.title = tr(pane.title), Text(tr(pane.title), "title")
        self.title.installEventFilter(self)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._header = QHBoxLayout()
        self._header.addWidget(self.title, 1)
        self._tools = QWidget()
        self._header.addWidget(self._tools)
        self._tool_row = QHBoxLayout(self._tools)
        self._tool_row.setContentsMargins(0, 0, 0, 0)
        for tool in (*pane.tools, *icons):
            self._tool_row.addWidget(tool)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(0)
        self._column.addLayout(self._header)
        self._column.addWidget(pane, 1)

    def ask_to_enlarge(self) -> None:
        self.enlarge_asked.emit(self)

    def tuck_tools_away(self, is_tucked: bool) -> None:
        if is_tucked != self._tools.isHidden():
            self._tools.setHidden(is_tucked)

    def set_title(self, text: str) -> None:
        if text != self._title:
            self._title = text
            self._fit_title()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_title()
        return False

    def _fit_title(self) -> None:
        width = self.title.fontMetrics().horizontalAdvance
        fitting = (text for text in (self._title, tr(self.pane.brief)) if width(text) <= self.title.width())
        self.title.setText(next(fitting, ""))

    def restyle(self, look: Look) -> None:
        margin = round(look.em * 0.35)
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._header.setContentsMargins(margin, 0, 0, 0)
        for row in (self._header, self._tool_row):
            row.setSpacing(margin)
        for icon in self.findChildren(IconButton):
            icon.restyle(look)

    def _close(self) -> None:
        assert self.pane.extra
        self.pane.session.set_extra(self.pane.extra, False)


class PaneGrid(QWidget):
    """`cards` holds those that apply, in order."""

    enlarged_changed = Signal(bool)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._all: dict[type[Pane], Card] = {}
        # An unseen stop in the tab order, which the controls of later panes are put after.
        self._last_control: QWidget = QWidget(self, focusPolicy=Qt.FocusPolicy.TabFocus, visible=False)
        self.cards: list[Card] = []
        self.enlarged: Card | None = None
        self._is_bare = self._was_wide = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for column in range(COLUMNS):
            self._grid.setColumnStretch(column, 1)
        self._tools: Tools | None = None
        session.changed.connect(self.show_moment)
        session.tools_set.connect(self._set_tools)
        session.read_tools = self._read_tools

    def pane[Kind: Pane](self, kind: type[Kind]) -> Kind:
        return cast(Kind, self._card(kind).pane)

    def restyle(self, look: Look) -> None:
        self._look = look
        self._grid.setSpacing(look.em // 2)
        for card in self._all.values():
            card.restyle(look)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._session.refresh()

    @property
    def theta_pane(self) -> Pane:
        """The one in which the start is set, or else the first."""
        panes = [card.pane for card in self.cards]
        return [panes[0], *(pane for pane in panes if isinstance(pane, ThetaPlot))][-1]

    def focus_on_theta(self) -> None:
        self.theta_pane.setFocus()

    def enlarge(self, place: int) -> None:
        if place < len(self.cards):
            self.toggle(self.cards[place])

    def toggle(self, card: Card | None) -> None:
        self._set_enlarged(None if card is self.enlarged else card)
        if card:
            card.pane.setFocus()

    def restore(self) -> None:
        self.toggle(self.enlarged)

    def _card(self, kind: type[Pane]) -> Card:
        if kind not in self._all:
            self._all[kind] = card = Card(kind(self._session), self)
            card.enlarge_asked.connect(self.toggle)
            card.restyle(self._look)
            # Notices stay on top.
            card.lower()
            # Tab goes through every pane before it reaches what lies below them.
            for control in card.findChildren(QWidget):
                if control.focusPolicy() & Qt.FocusPolicy.TabFocus and control.window() is self.window():
                    self.setTabOrder(self._last_control, control)
                    self._last_control = control
        return self._all[kind]

    def show_moment(self, moment: Moment) -> None:
        kinds = panes_for(moment)
        spare = sorted((kind for kind in kinds if kind.gives_way(moment)), key=lambda kind: kind.spare)
        most = MOST_PANES - (self.width() < ROOMY_EMS * self._look.em and any(kind.is_wide for kind in kinds))
        cards = [self._card(kind) for kind in kinds if kind not in spare[: max(0, len(kinds) - most)]][
            :MOST_PANES
        ]
        for card in cards:
            blank = card.pane.needs_rows and moment.is_blank
            card.pane.show_blank(moment) if blank else card.pane.show_moment(moment)
            for part in (card.pane, *card.pane.tools):
                part.setEnabled(not blank)
            if self._tools is not None and not blank:
                set_switches(card.pane, self._tools)
            card.set_title(card.pane.title_at(moment))
            card.tuck_tools_away(self._is_bare)
        self._tools = None
        if cards != self.cards or self._is_wide != self._was_wide:
            for card in set(self.cards) - set(cards):
                card.pane.retire()
            # What has just been asked for must not stay hidden behind an enlarged pane.
            stays = self.enlarged in cards and set(cards) <= set(self.cards)
            self.cards, self._has_data = cards, moment.scene.dataset is not None
            self._was_wide = self._is_wide
            self._set_enlarged(self.enlarged if stays else None)

    def set_bare(self, is_bare: bool) -> None:
        """Leave only their titles over the panes."""
        self._is_bare = is_bare
        self._session.refresh()

    @property
    def _is_wide(self) -> bool:
        return self.width() > SIDE_BY_SIDE * self.height()

    def _set_tools(self, tools: Tools) -> None:
        self._tools = tools

    def _read_tools(self) -> Tools:
        return (
            tuple(each for card in self.cards for each in switches_of(card.pane))
            if self._tools is None
            else self._tools
        )

    def _set_enlarged(self, enlarged: Card | None) -> None:
        self.enlarged, shown = enlarged, [enlarged] if enlarged else self.cards
        shares, places = self._plan(shown)
        for card in self._all.values():
            self._grid.removeWidget(card)
            card.pane.set_enlarged(card is enlarged)
            card.enlarge_button.set_shape("restore" if enlarged else "enlarge")
        for card, place in zip(shown, places, strict=True):
            self._grid.addWidget(card, *place)
        focus = self.window().focusWidget()
        loses_focus = any(
            card.isAncestorOf(focus) for card in self._all.values() if focus and card not in shown
        )
        for card in self._all.values():
            card.setVisible(card in shown)
        if loses_focus:
            shown[0].pane.setFocus()
        for row, share in enumerate(shares):
            self._grid.setRowStretch(row, share)
        self.enlarged_changed.emit(enlarged is not None)

    def _plan(self, cards: list[Card]) -> tuple[tuple[int, int], list[tuple[int, int, int, int]]]:
        """The shares of the two rows, and each card's row, column, height and width."""
        if len(cards) == 1:
            return (1, 1), [(0, 0, 2, COLUMNS)]
        if len(cards) == 2:
            half = COLUMNS // 2
            beside, stacked = [(0, 0, 2, half), (0, half, 2, half)], [(0, 0, 1, COLUMNS), (1, 0, 1, COLUMNS)]
            return (1, 1), beside if self._is_wide else stacked
        is_wide = [card.pane.is_wide for card in cards]
        top = [4, 4, 4] if len(cards) == 6 or (len(cards) == 5 and any(is_wide[2:])) else [6, 6]
        top = [4, 5, 3] if len(top) == 3 and is_wide[1] else top
        # A table is wider than a plot beside it.
        wide = np.array(is_wide[len(top) :])
        bottom = (COLUMNS // len(wide) + len(wide) * wide - wide.sum()).tolist()
        places = [
            (row, sum(widths[:n]), 1, width)
            for row, widths in enumerate((top, bottom))
            for n, width in enumerate(widths)
        ]
        has_even_rows = self._has_data and len(cards) < MOST_PANES
        return WITH_DATA if has_even_rows else LANDSCAPE if len(bottom) > 1 else LANDSCAPE_ALONE, places
