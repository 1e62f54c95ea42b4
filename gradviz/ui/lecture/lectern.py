"""The Lectern: going through a deck, and changing it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from gradviz.core.language import tr
from gradviz.files.document import END, Deck, Document, Slide
from gradviz.files.lessons import LESSONS
from gradviz.ui.history import Paper
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session


class Lectern(QObject):
    """While it `is_free`, the slide steps aside for all of the controls and panes."""

    rearranged = Signal()

    def __init__(self, session: Session, opener: Opener, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._opener = session, opener
        self.is_asked = self.is_free = False
        self._slide: Slide | None = None
        # The slide that was open last, for when another scene has been opened since.
        self.place = 0
        session.changed.connect(self._follow)

    @property
    def deck(self) -> Deck | None:
        return self._session.work.deck

    @property
    def next_lesson(self) -> str:
        lesson = self.deck.lesson if self.deck else ""
        return "".join(LESSONS[LESSONS.index(lesson) + 1 :][:1]) if lesson else ""

    @property
    def lesson_before(self) -> str:
        lesson = self.deck.lesson if self.deck else ""
        return "".join(LESSONS[: LESSONS.index(lesson)][-1:]) if lesson else ""

    def next_move(self) -> tuple[str, Callable[[], None] | None]:
        """What one press of a clicker does: it plays a slide, skips to its end, and only then goes on."""
        session, deck = self._session, self.deck
        slide, moment = session.slide, session.moment
        if not (deck and slide):
            return tr("Next"), self.reset if deck else None
        has_ended = moment.at_end or (moment.race.finished and moment.clock_step >= moment.race.last_step)
        if slide.plays and not (has_ended or slide.challenge):
            return (tr("Skip"), session.stay_at_end) if moment.playing else (tr("Play"), session.play)
        if slide.question and not (slide.plays or self.is_asked):
            return tr("Answer"), self._ask
        if self.place + 1 < len(deck.slides):
            return tr("Next"), lambda: self.go_to(self.place + 1)
        if lesson := self.next_lesson:
            return tr("Next lesson"), lambda: self._opener.open(lesson)
        return tr("Next"), None

    def forward(self) -> None:
        # Presses may come faster than pictures.
        self._session.show_frame()
        if move := self.next_move()[1]:
            move()

    def back(self) -> None:
        if self.place or not self._session.slide:
            self.go_to(self.place - bool(self._session.slide))
        elif lesson := self.lesson_before:
            self._opener.open_last_slide(lesson)

    def skip(self) -> None:
        """Go on without playing this slide."""
        if self.deck and self.place + 1 < len(self.deck.slides):
            self.go_to(self.place + 1)

    def reset(self) -> None:
        self.go_to(self.place)

    def go_to(self, place: int) -> None:
        """What was tried on the slide that is left can be had back by undo."""
        if deck := self.deck:
            self.place = min(place, len(deck.slides) - 1)
            document, paper = deck.opened_at(self.place), self._session.work.paper
            paper.saved, paper.own_data = document.scene, False
            self.is_asked = self.is_free = False
            self._session.load(document, paper)
            self.rearranged.emit()

    def set_free(self, is_free: bool) -> None:
        self.is_free, slide = is_free, self._session.slide
        self._session.show_panes(slide.document.view.panes if slide and not is_free else ())
        self.rearranged.emit()

    # Building a deck

    def add_slide(self, panes: tuple[str, ...]) -> None:
        """The scene on screen becomes a slide, after the one that was open last."""
        work = self._session.work
        slides = list(work.deck.slides) if work.deck else []
        place, document = min(self.place + 1, len(slides)), self._on_screen(panes)
        controls = ("alpha", "verdict") if self._session.method.rule.uses_alpha else ("verdict",)
        slides.insert(
            place, Slide(document, tr("New slide"), plays=document.view.step != END, controls=controls)
        )
        # A deck must not be saved over the scene that it began with.
        deck, paper = (work.deck, work.paper) if work.deck else (Deck(tr("My slides"), ()), Paper())
        paper.saved, paper.own_data, self.is_free = work.scene, False, False
        self._session.set_deck(deck.with_slides(slides), place, paper)

    def update_slide(self) -> None:
        """The open slide takes the scene on screen."""
        if slide := self._session.slide:
            self.amend(document=self._on_screen(slide.document.view.panes))

    def amend(self, continuing: bool = False, **changes: object) -> None:
        if (deck := self.deck) and (slide := self._session.slide):
            slides = [replace(each, **changes) if each is slide else each for each in deck.slides]  # type: ignore[arg-type]
            self._set(deck.with_slides(slides), self.place, continuing)

    def rename(self, title: str, continuing: bool) -> None:
        if deck := self.deck:
            self._set(replace(deck, title=title, lesson=""), self._session.work.slide, continuing)

    def move_slide(self, by: int) -> None:
        if (deck := self.deck) and self._session.slide and 0 <= self.place + by < len(deck.slides):
            slides = list(deck.slides)
            slides.insert(self.place + by, slides.pop(self.place))
            self._set(deck.with_slides(slides), self.place + by)

    def remove_slide(self) -> None:
        if (deck := self.deck) and (slide := self._session.slide) and len(deck.slides) > 1:
            shorter = deck.with_slides([each for each in deck.slides if each is not slide])
            self._session.load(
                shorter.opened_at(min(self.place, len(shorter.slides) - 1)), self._session.work.paper
            )

    def close_deck(self) -> None:
        self._session.set_deck(None, None, Paper(saved=self._session.scene))

    def _set(self, deck: Deck, place: int | None, continuing: bool = False) -> None:
        self.place = self.place if place is None else place
        self._session.set_deck(deck, place, self._session.work.paper, continuing)

    def _on_screen(self, panes: tuple[str, ...]) -> Document:
        document, moment = self._session.document, self._session.moment
        view = replace(document.view, panes=panes, step=END if moment.at_end else document.view.step)
        return Document(document.source, document.scene.shelved(), view)

    def _ask(self) -> None:
        self.is_asked = True
        self.rearranged.emit()

    def _follow(self, moment: Moment) -> None:
        if moment.slide is not self._slide:
            place = self._session.work.slide
            if place != self.place:
                self.is_asked = self.is_free = False
            self._slide, self.place = moment.slide, self.place if place is None else place
            self.rearranged.emit()
