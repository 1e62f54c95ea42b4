"""The column that holds the open slide: its words, its controls, and the way to the next."""

from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from gradviz.core.language import tr
from gradviz.files.document import Deck
from gradviz.files.reading import Progress
from gradviz.ui.controls.buttons import IconButton, button
from gradviz.ui.controls.readout import Readout
from gradviz.ui.drawing.typeset import outlines
from gradviz.ui.errand import Errands
from gradviz.ui.lecture.card import SlideCard
from gradviz.ui.lecture.knobs import Knobs
from gradviz.ui.lecture.lectern import Lectern
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session
from gradviz.ui.theme import Look


class SlidePanel(QFrame):
    def __init__(self, session: Session, lectern: Lectern) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session, self._lectern = session, lectern
        self._deck: Deck | None = None
        self._typesetter = Errands(self)
        self.place, self.card, self.knobs = (
            Readout(tr("Where this slide is")),
            SlideCard(session),
            Knobs(session),
        )
        self.back = IconButton("back", tr("The slide before (Page Up)"))
        self.reset = button(tr("Reset"), tr("Put the slide back as it was (Shift+R)"), "tool")
        self.free = button(tr("All controls"), tr("Play with everything, and then come back (F6)"), "tool")
        self.forward = button(tr("Next"), tr("Page Down, or a clicker"), "primary")
        self.back.clicked.connect(lectern.back)
        self.reset.clicked.connect(lectern.reset)
        self.free.clicked.connect(self._set_free)
        self.forward.clicked.connect(lectern.forward)
        self._column, foot = QVBoxLayout(self), QHBoxLayout()
        self._column.addWidget(self.place)
        self._column.addWidget(self.card, 1)
        self._column.addWidget(self.knobs)
        self._column.addLayout(foot)
        for widget in (self.back, self.reset, self.free):
            foot.addWidget(widget)
        foot.addWidget(self.forward, 1)
        self.forward.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._show(session.moment)
        session.changed.connect(self._show)
        lectern.rearranged.connect(self._ask)

    def restyle(self, look: Look) -> None:
        self._column.setContentsMargins(*(round(look.em * each) for each in (0.8, 0.4, 0.8, 0.55)))
        self._column.setSpacing(look.em // 3)
        self.place.setFixedHeight(round(1.3 * look.em))
        for part in (self.card, self.back):
            part.restyle(look)

    def _show(self, moment: Moment) -> None:
        lectern = self._lectern
        if not (moment.slide and (deck := lectern.deck)):
            return
        if deck is not self._deck:
            self._deck = deck
            self._typesetter.cancel()
            self._typesetter.run("", partial(_typeset, deck), bool, bool)
        self.place.say(
            f"{deck.title} · {lectern.place + 1}/{len(deck.slides)}",
            moment.look.reduced(),
            moment.look.theme.muted,
        )
        text, move = lectern.next_move()
        if text != self.forward.text():
            self.forward.setText(text)
            self.forward.setAccessibleName(text)
        self.forward.setEnabled(move is not None)
        self.back.setEnabled(lectern.place > 0 or bool(lectern.lesson_before))

    def _ask(self) -> None:
        self.card.is_asked = self._lectern.is_asked
        self._session.refresh()

    def _set_free(self) -> None:
        self._lectern.set_free(True)


def _typeset(deck: Deck, progress: Progress) -> None:
    """Every formula is set ahead of time, so that no slide waits for one."""
    for latex in (latex for slide in deck.slides for latex in slide.mathematics):
        progress(0)
        outlines(latex)
