"""The lessons that come with gradviz. Each is a deck, as a user's own is."""

from dataclasses import replace
from pathlib import Path

from gradviz.core.language import tr
from gradviz.files.document import WORDS, Document
lazy from gradviz.files import scene_format as saved
lazy from gradviz.files.deck_file import deck_document, reworded
lazy from gradviz.files.scene_file import parsed

FOLDER = Path(__file__).parent / "syllabus"
LESSONS = tuple(f"lesson-{number}" for number in range(1, 19))


def lesson_file(name: str) -> saved.Deck:
    """Its words are in the language that is spoken, and none of its scenes has been made yet."""
    return reworded(parsed((FOLDER / f"{name}.gradviz").read_bytes(), saved.Deck), tr)


def open_lesson(name: str) -> Document:
    deck = deck_document(lesson_file(name)).deck
    assert deck
    return replace(deck, lesson=name).opened_at(0)


def in_this_language(document: Document) -> Document:
    """Only a lesson has words of ours."""
    if not (document.deck and (name := document.deck.lesson)):
        return document
    words = lesson_file(name)
    slides = (
        replace(slide, table=own.table, diagram=own.diagram, **{part: getattr(own, part) for part in WORDS})
        for slide, own in zip(document.deck.slides, words.slides, strict=True)
    )
    return replace(
        document, deck=replace(document.deck, title=words.title, about=words.about, slides=tuple(slides))
    )


def thumbnail(name: str) -> Path:
    return FOLDER / f"{name}.png"
