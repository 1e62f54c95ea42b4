"""Menus as plain lists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gradviz.core.language import tr
from gradviz.files.table import Selection
from gradviz.ui.language import LANGUAGES, current_language, load_chinese_font
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session


@dataclass(frozen=True)
class Item:
    """A menu entry. With `checked` it is a switch, and its action is told the new state.

    `unsuited` gives the reason to grey it out, if there is one, and `shown` the state of its switch.
    """

    text: str
    keys: str
    action: Callable[..., object]
    checked: bool | None = None
    unsuited: Callable[[Moment], str] | None = None
    shown: Callable[[Moment], bool] | None = None


@dataclass(frozen=True)
class Submenu:
    title: str
    items: Sequence[Item | None]


class Menus(QObject):
    """In the lists, None stands for a separator."""

    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        menus: Mapping[str, Sequence[Item | Submenu | QMenu | None]],
    ) -> None:
        super().__init__(window)
        self._entries: list[tuple[Item, QAction]] = []
        self._window, self._session = window, session
        self._shown: object = None
        for title, items in menus.items():
            self._fill(window.menuBar().addMenu(tr(title)), items)
        session.changed.connect(self._show)

    def _fill(self, menu: QMenu, items: Sequence[Item | Submenu | QMenu | None]) -> None:
        for item in items:
            if isinstance(item, Submenu):
                self._fill(menu.addMenu(tr(item.title)), item.items)
            elif isinstance(item, Item):
                action = menu.addAction(tr(item.text))
                # Its keys must work in presenter mode, which hides the menus.
                self._window.addAction(action)
                action.setShortcuts(QKeySequence.listFromString(item.keys) if item.keys else [])
                action.setCheckable(item.checked is not None)
                action.setChecked(bool(item.checked))
                action.triggered.connect(self._act)
                self._entries.append((item, action))
            else:
                menu.addMenu(item) if item else menu.addSeparator()

    def _act(self) -> None:
        item, action = next(entry for entry in self._entries if entry[1] is self.sender())
        item.action(*(() if item.checked is None else (action.isChecked(),)))

    def _show(self, moment: Moment) -> None:
        history, source = self._session.history, moment.source
        was_read = isinstance(source, Selection) and source.table.origin is not None
        able = bool(history.past), bool(history.future), moment.selected_row is None, was_read
        lecture = moment.slide is None, self._session.work.deck is None, self._window.menuBar().isHidden()
        if (
            state := (moment.kind, moment.leg.method.optimizer, moment.extras, able, moment.look, lecture)
        ) == self._shown:
            return
        self._shown = state
        for item, action in self._entries:
            if item.unsuited:
                reason = item.unsuited(moment)
                action.setEnabled(not reason)
                action.setText(
                    tr("{text} ({reason})", text=tr(item.text), reason=reason) if reason else tr(item.text)
                )
            if item.shown:
                with QSignalBlocker(action):
                    action.setChecked(item.shown(moment))


class LanguageMenu(QMenu):
    def __init__(self, window: QMainWindow, choose: Callable[[str], object]) -> None:
        super().__init__(tr("&Language"), window)
        self._choose = choose
        self.aboutToShow.connect(load_chinese_font)
        for code, name in LANGUAGES.items():
            action = self.addAction(name)
            action.setData(code)
            action.setCheckable(True)
            action.setChecked(code == current_language())
        self.triggered.connect(self._take)

    def _take(self, action: QAction) -> None:
        action.setChecked(True)
        if action.data() != current_language():
            self._choose(action.data())
