"""Making a stage's panes look as the window's do."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton, QComboBox

from gradviz.ui.export.understudy import Understudy
from gradviz.ui.panes.grid import PaneGrid
from gradviz.ui.panes.pane import Pane
from gradviz.ui.session import Session
from gradviz.ui.study import Study


@dataclass(frozen=True)
class Live:
    """What the user is looking at."""

    session: Session
    grid: PaneGrid

    @property
    def enlarged_place(self) -> int | None:
        return self.grid.cards.index(self.grid.enlarged) + 1 if self.grid.enlarged else None


def imitate(live: Live, session: Understudy, grid: PaneGrid) -> None:
    shown = {type(card.pane): card.pane for card in live.grid.cards if card.pane.isEnabled()}
    pairs = [(card.pane, shown[type(card.pane)]) for card in grid.cards if type(card.pane) in shown]
    # A tool may reframe its pane and a new plane reframes them all, so the zoom comes last.
    for pane, model in pairs:
        _set_tools(pane, model)
    session.take_plane(live.session)
    session.show_frame()
    for pane, model in pairs:
        pane.match(model)
        _take_answers(pane, model)
    session.show_frame()


def _set_tools(pane: Pane, model: Pane) -> None:
    for button, theirs in zip(_tools(pane, QAbstractButton), _tools(model, QAbstractButton), strict=True):
        button.setChecked(theirs.isChecked())
    for choice, chosen in zip(_tools(pane, QComboBox), _tools(model, QComboBox), strict=True):
        if choice.currentIndex() != (index := chosen.currentIndex()) and 0 <= index < choice.count():
            choice.setCurrentIndex(index)
            choice.activated.emit(index)


def _tools[Part: QObject](pane: Pane, kind: type[Part]) -> Iterator[Part]:
    for tool in pane.tools:
        yield from [tool] if isinstance(tool, kind) else tool.findChildren(kind)


def _take_answers(pane: Pane, model: Pane) -> None:
    """A finished study need not be done again, and one that reads a clock would come out differently."""
    for study, theirs in zip(pane.findChildren(Study), model.findChildren(Study), strict=True):
        if theirs.result and not theirs.busy:
            study.drop()
            study.question, study.result = theirs.question, theirs.result
