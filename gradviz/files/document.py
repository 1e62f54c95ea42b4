"""A Document: a scene with what it was made from and what was on show, perhaps as one of a deck of slides."""

from dataclasses import dataclass, replace

from gradviz.core import limits
from gradviz.files.openings import Source
from gradviz.scene import Scene

# No run goes past this step, so it stands for the last.
END = limits.STEPS
# The parts of a slide that are each one piece of text.
WORDS = ("title", "text", "question", "challenge", "answer")

Tools = tuple[tuple[str, str | int], ...]


@dataclass(frozen=True)
class View:
    """`axes` are the two θⱼ on show, if not the path's main directions. `query` is the probe's x.

    `panes` names the only ones to show, and `tools` gives the state of some of their switches. `earlier` is
    the start of a run to draw dotted beside this one.
    """

    step: int = 0
    lane: int = 0
    extras: tuple[str, ...] = ()
    axes: tuple[int, ...] = ()
    query: tuple[float, ...] = ()
    row: int | None = None
    panes: tuple[str, ...] = ()
    tools: Tools = ()
    earlier: tuple[float, ...] = ()


@dataclass(frozen=True)
class Document:
    """`slide` is the one of the `deck` that is open. The scene on screen may have been played with since."""

    source: Source
    scene: Scene
    view: View = View()
    deck: Deck | None = None
    slide: int | None = None


@dataclass(frozen=True, eq=False)
class Slide:
    """Its words may have {readings} of the live run in them.

    The `answer` to a `question` is held back until the slide has been played, or asked for if it does not
    `play`. It is true while the `claims` hold. With a `challenge`, they are what the user must bring about.
    """

    document: Document
    title: str = ""
    text: str = ""
    mathematics: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    diagram: tuple[str, ...] = ()
    question: str = ""
    challenge: str = ""
    answer: str = ""
    claims: tuple[str, ...] = ()
    plays: bool = False
    controls: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Deck:
    title: str
    slides: tuple[Slide, ...]
    about: str = ""
    # The name of the lesson that it is, for as long as it is unchanged.
    lesson: str = ""

    def opened_at(self, index: int) -> Document:
        document = self.slides[index].document
        return replace(document, scene=document.scene.shelved(), deck=self, slide=index)

    def with_slides(self, slides: list[Slide]) -> Deck:
        return replace(self, slides=tuple(slides), lesson="")
