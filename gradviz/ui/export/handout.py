"""A slide's words, to go beside its panes in an export."""

from gradviz.files.document import Document
from gradviz.ui.export.stage import Aside
from gradviz.ui.history import Paper
from gradviz.ui.lecture.card import SlideCard
from gradviz.ui.session import Session


def words_of(document: Document) -> Aside | None:
    def card(session: Session) -> SlideCard:
        session.set_deck(document.deck, document.slide, Paper())
        session.show_frame()
        return SlideCard(session, is_asked=True, reading_s=0)

    return None if document.slide is None else card
