"""A Request: what kind of picture or film is wanted."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from gradviz.core.problems import BadInput, Problem

SHORTEST_SIDE, LONGEST_SIDE, LONGEST_FILM_SIDE = 100, 8192, 3840
MOST_OBLONG = 8
SHORTEST_S, USUAL_S, LONGEST_S = 1, 10, 120


class Format(StrEnum):
    PNG = ".png"
    SVG = ".svg"
    PDF = ".pdf"
    GIF = ".gif"
    MP4 = ".mp4"

    @classmethod
    def of(cls, path: Path) -> Format:
        try:
            return cls(path.suffix.lower())
        except ValueError:
            raise BadInput(Problem.PICTURE_FORMAT, name=path.name) from None

    @property
    def is_film(self) -> bool:
        return self in (Format.GIF, Format.MP4)


@dataclass(frozen=True)
class Request:
    """`pane` is a place from 1, or None for all. A film shows the run, unless it is to `turn`."""

    format: Format
    size: tuple[int, int]
    pane: int | None = None
    turn: bool = False
    seconds: float = USUAL_S

    def __post_init__(self) -> None:
        check_size(self.size, LONGEST_FILM_SIDE if self.format.is_film else LONGEST_SIDE)
        if self.format.is_film and not SHORTEST_S <= self.seconds <= LONGEST_S:
            raise BadInput(Problem.FILM_LENGTH, least=SHORTEST_S, most=LONGEST_S)
        if self.turn and not self.format.is_film:
            raise BadInput(Problem.STILL_CANNOT_TURN)


def check_size(size: tuple[int, int], longest: int = LONGEST_SIDE) -> None:
    if not SHORTEST_SIDE <= min(size) <= max(size) <= min(longest, MOST_OBLONG * min(size)):
        raise BadInput(Problem.PICTURE_SIZE, least=SHORTEST_SIDE, most=longest, ratio=MOST_OBLONG)
