"""What is being drawn on. A screen wants speed, and an export wants to stand being enlarged."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Medium:
    """`density` is the pixels to each unit of length in a lit surface or a colour map. A screen has none.

    `hairline` stands in for a pen of width 0, which stays one pixel wide however large the picture is.
    What `is_direct` copies nothing from a cached picture, so its lines, marks and text stay shapes.
    What `is_turning` draws a surface afresh for every frame, and cannot afford thick rings on it.
    """

    density: float = 0
    hairline: float = 0
    is_direct: bool = False
    is_turning: bool = False

    @property
    def is_screen(self) -> bool:
        return not self.density


_current = Medium()


def current() -> Medium:
    return _current


@contextmanager
def drawing_on(medium: Medium) -> Iterator[None]:
    """No events may be handled within this, or the window would be painted as an export."""
    global _current
    before, _current = _current, medium
    try:
        yield
    finally:
        _current = before
