"""The lessons that come with gradviz. Each is a deck, as a user's own is."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gradviz.core.language import tr
from gradviz.files.document import Document

if TYPE_CHECKING:
    from gradviz.files import scene_format as saved

FOLDER = Path(__file__).parent / "syllabus"
LESSONS = tuple(f"lesson-{number}" for number in range(1, 19))


def lesson_file(name: str) -> "saved.Deck":
    """Its words are in the language that is spoken, and none of its scenes has been made yet."""
    # The first screen does without these.
    from gradviz.files import scene_format as saved
    from gradviz.files.deck_file import reworded
    from gradviz.files.scene_file import parsed

    return reworded(parsed((FOLDER / f"{name}.gradviz").read_bytes(), saved.Deck), tr)


def open_lesson(name: str) -> Document:
    from gradviz.files.deck_file import deck_document

    deck = deck_document(lesson_file(name)).deck
    assert deck
    return replace(deck, lesson=name).opened_at(0)


def thumbnail(name: str) -> Path:
    return FOLDER / f"{name}.png"
