"""Mathematics, from LaTeX to outlines that can be drawn at any size."""

from functools import lru_cache
from threading import Lock

from PySide6.QtSvg import QSvgRenderer
lazy import ziamath

# The em that formulas are set at, and a colour that is swapped for the theme's.
SIZE, INK = 24, "#010203"
LONGEST = 500
# ziamath reads its font through one file position, so two threads at once would lose and garble glyphs.
_ONE_AT_A_TIME = Lock()


@lru_cache(maxsize=512)
def outlines(latex: str) -> str:
    """As SVG, or nothing if it cannot be set. It is slow, and may be called from any thread."""
    if len(latex) > LONGEST:
        return ""
    with _ONE_AT_A_TIME:
        # Qt cannot draw SVG 2's symbols.
        ziamath.config.svg2 = False
        try:
            return str(ziamath.Latex(latex.replace(":=", "\N{COLON EQUALS}"), size=SIZE, color=INK).svg())
        except Exception:  # A slip in the LaTeX comes out as any kind of error.
            return ""


@lru_cache(maxsize=32)
def formula(latex: str, colour: str) -> QSvgRenderer | None:
    renderer = QSvgRenderer(svg.replace(INK, colour).encode()) if (svg := outlines(latex)) else None
    return renderer if renderer and renderer.isValid() and not renderer.viewBoxF().isEmpty() else None
