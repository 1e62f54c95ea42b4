"""A Page: a slide's words as they stand at one step of the live run."""

from dataclasses import dataclass
from enum import Enum, auto

from gradviz.files.document import Slide
from gradviz.slides.claims import hold
from gradviz.slides.readings import Situation, filled


class Standing(Enum):
    """Of the answer to a question or a challenge."""

    HELD_BACK = auto()
    GIVEN = auto()
    # The user has changed the scene so that it is no longer true.
    OUTDATED = auto()


@dataclass(frozen=True)
class Page:
    slide: Slide
    title: str
    text: str
    table: tuple[tuple[str, ...], ...]
    diagram: tuple[str, ...]
    prompt: str
    answer: str
    standing: Standing


def page_of(slide: Slide, now: Situation, is_asked: bool) -> Page:
    def fill(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filled(text, now) for text in texts)

    title, text, prompt = fill((slide.title, slide.text, slide.challenge or slide.question))
    standing = _standing(slide, now, is_asked)
    answer = filled(slide.answer, now) if standing is Standing.GIVEN else slide.answer
    return Page(
        slide, title, text, tuple(map(fill, slide.table)), fill(slide.diagram), prompt, answer, standing
    )


def _standing(slide: Slide, now: Situation, is_asked: bool) -> Standing:
    own, scene = slide.document.scene, now.race.scene
    # On other data or under another model, the words would be about something else.
    is_same = scene.subject == own.subject and scene.spec.name == own.spec.name
    if slide.challenge:
        is_fair = is_same and (scene.held_out, scene.seed) == (own.held_out, own.seed)
        return Standing.GIVEN if is_fair and hold(slide.claims, now) else Standing.HELD_BACK
    has_ended = now.race.finished and now.clock >= now.race.last_step
    if not (has_ended if slide.plays else is_asked):
        return Standing.HELD_BACK
    return Standing.GIVEN if is_same and hold(slide.claims, now) else Standing.OUTDATED
