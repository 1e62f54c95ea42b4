"""A Document: a scene with what it was made from, and what was on show."""

from dataclasses import dataclass

from gradviz.files.openings import Source
from gradviz.scene import Scene


@dataclass(frozen=True)
class View:
    """`axes` are the two θⱼ on show, if not the path's main directions. `query` is the probe's x."""

    step: int = 0
    lane: int = 0
    extras: tuple[str, ...] = ()
    axes: tuple[int, ...] = ()
    query: tuple[float, ...] = ()


@dataclass(frozen=True)
class Document:
    source: Source
    scene: Scene
    view: View = View()
