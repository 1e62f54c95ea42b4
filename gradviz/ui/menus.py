"""Menus as plain lists."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow


@dataclass(frozen=True)
class Item:
    """A menu entry. With `checked` it is a switch, and its action is told the new state."""

    text: str
    keys: str
    action: Callable[..., object]
    checked: bool | None = None


def add_menus(window: QMainWindow, menus: Mapping[str, Sequence[Item | None]]) -> None:
    """None stands for a separator."""
    for title, items in menus.items():
        menu = window.menuBar().addMenu(title)
        for item in items:
            if item is None:
                menu.addSeparator()
                continue
            action = menu.addAction(item.text)
            action.setShortcut(QKeySequence(item.keys))
            action.setCheckable(item.checked is not None)
            action.setChecked(bool(item.checked))
            (action.triggered if item.checked is None else action.toggled).connect(item.action)
