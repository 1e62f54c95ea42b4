"""Decks in .gradviz files. Slides that share their data store them once."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import msgspec

from gradviz.core.language import tr
from gradviz.files import scene_format as saved
from gradviz.files.bundled import BUNDLED, generated
from gradviz.files.document import WORDS, Deck, Document, Slide
from gradviz.files.generators import NOISE, ROWS
from gradviz.files.openings import Source
from gradviz.files.scene_parts import document_of, require, saved_scene, saved_subject, source_of
from gradviz.formulas.gallery import LANDSCAPES


def saved_deck(document: Document) -> saved.Deck:
    deck, places = document.deck, dict[object, int]()
    assert deck
    subjects: list[saved.Data | saved.Landscape] = []

    def scene(each: Document) -> saved.Scene:
        if (place := places.setdefault(_identity(each), len(subjects))) == len(subjects):
            subjects.append(saved_subject(each.source))
        return saved_scene(each, saved.Stored(place))

    def slide(each: Slide) -> saved.Slide:
        kept = (name for name in saved.Slide.__struct_fields__ if name != "scene")
        return saved.Slide(scene=scene(each.document), **{name: getattr(each, name) for name in kept})

    slides = [slide(each) for each in deck.slides]
    # What is on screen may be work of its own. If it is not, the deck opens at its beginning.
    is_as_made = document.slide is not None and document.scene == deck.slides[document.slide].document.scene
    on_screen = None if is_as_made else saved.OnScreen(document.slide, scene(document))
    return saved.Deck(saved.DECK, saved.VERSION, deck.title, slides, deck.about, on_screen, subjects)


def deck_document(file: saved.Deck) -> Document:
    @cache
    def source(subject: saved.Stored | saved.Bundled) -> Source:
        if isinstance(subject, saved.Bundled):
            return _bundled(subject)
        require(subject.place < len(file.subjects), tr("a slide’s data are missing"))
        return source_of(file.subjects[subject.place])

    def document(scene: saved.Scene) -> Document:
        subject = scene.subject
        found = document_of(
            scene,
            source(subject) if isinstance(subject, saved.Stored | saved.Bundled) else source_of(subject),
        )
        return replace(found, scene=found.scene.shelved())

    def slide(each: saved.Slide) -> Slide:
        fields = msgspec.structs.asdict(each)
        return Slide(document(fields.pop("scene")), **fields)

    deck = Deck(file.title, tuple(map(slide, file.slides)), file.about)
    if not (on_screen := file.on_screen):
        return deck.opened_at(0)
    require((on_screen.slide or 0) < len(deck.slides), tr("its open slide is missing"))
    return replace(document(on_screen.scene), deck=deck, slide=on_screen.slide)


def reworded(file: saved.Deck, change: Callable[[str], str]) -> saved.Deck:
    """The deck with a change made to each of its phrases, as a translation does."""

    def slide(each: saved.Slide) -> saved.Slide:
        return msgspec.structs.replace(
            each,
            table=tuple(tuple(map(change, row)) for row in each.table),
            diagram=tuple(map(change, each.diagram)),
            **{name: change(getattr(each, name)) for name in WORDS},
        )

    slides = [slide(each) for each in file.slides]
    return msgspec.structs.replace(file, title=change(file.title), about=change(file.about), slides=slides)


def _identity(document: Document) -> object:
    """The same table opened twice is two data sets, with the same numbers."""
    if data := document.scene.dataset:
        return (
            data.features,
            data.target,
            data.classes,
            data.x.tobytes(),
            data.y.tobytes(),
            data.row_ids.tobytes(),
        )
    return document.source


def _bundled(subject: saved.Bundled) -> Source:
    if subject.name in LANDSCAPES:
        return LANDSCAPES[subject.name]
    require(subject.name in BUNDLED, tr("its bundled data are unknown"))
    table = BUNDLED[subject.name]()
    if table.recipe:
        rows = ROWS.checked(subject.rows or table.recipe.rows)
        table = generated(
            table.recipe.tuned(rows=rows, noise=NOISE.checked(subject.noise), seed=subject.seed)
        )
    return table.pick([table.find(str(column)) for column in subject.x])
