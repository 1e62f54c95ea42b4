"""Undo and redo. Scenes never change, so a step is only a reference to an earlier one."""

from dataclasses import dataclass, replace
from pathlib import Path

from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.files.document import Deck
from gradviz.files.openings import Source
from gradviz.files.table import Selection
from gradviz.scene import Scene

MOST_STEPS = 1000
# Each edit of the data keeps a copy of them.
MOST_BYTES = 1_000_000_000


@dataclass(eq=False)
class Paper:
    """Where a piece of work is saved, and its scene and deck as they were when last opened or saved.

    `own_data` is set once it has had data that exist in no file.
    """

    path: Path | None = None
    saved: Scene | None = None
    own_data: bool = False
    saved_deck: Deck | None = None


@dataclass(frozen=True, eq=False)
class Work:
    """`first_start` is the start that it was opened with. It is also what tells one opening from another."""

    source: Source
    scene: Scene
    lane: int
    first_start: Floats
    paper: Paper
    deck: Deck | None = None
    slide: int | None = None

    @property
    def name(self) -> str:
        if self.paper.path:
            return self.paper.path.name
        if self.deck:
            return self.deck.title
        return self.source.table.title if isinstance(self.source, Selection) else tr(self.source.title)

    @property
    def is_unsaved(self) -> bool:
        """A slide is there to be played with, so only data that were made on it count as work."""
        is_changed = self.scene != self.paper.saved and (self.paper.own_data or not self.deck)
        return is_changed or self.deck is not self.paper.saved_deck

    @property
    def has_own_deck(self) -> bool:
        return self.deck is not None and not self.deck.lesson


class History:
    def __init__(self) -> None:
        self.past: list[Work] = []
        self.future: list[Work] = []

    def record(self, work: Work) -> None:
        self.past.append(_shelved(work))
        self.future.clear()
        del self.past[:-MOST_STEPS]
        while len(self.past) > 1 and self._bytes() > MOST_BYTES:
            del self.past[0]

    def undo(self, present: Work) -> Work:
        self.future.append(_shelved(present))
        return self.past.pop()

    def redo(self, present: Work) -> Work:
        self.past.append(_shelved(present))
        return self.future.pop()

    def _bytes(self) -> int:
        selections = {work.source for work in self.past if isinstance(work.source, Selection)}
        return sum(
            each.table.values.nbytes + each.dataset.x.nbytes + each.dataset.y.nbytes for each in selections
        )


def _shelved(work: Work) -> Work:
    return replace(work, scene=work.scene.shelved())
