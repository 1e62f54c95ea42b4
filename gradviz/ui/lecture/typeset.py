"""Mathematics, from LaTeX to outlines that can be drawn at any size."""

from functools import lru_cache

from PySide6.QtSvg import QSvgRenderer

# The whole package: two threads that each began with a module of it would find one another's half made.
lazy import ziamath

# The em that formulas are set at, and a colour that is swapped for the theme's.
SIZE, INK = 24, "#010203"
LONGEST = 500


@lru_cache(maxsize=512)
def outlines(latex: str) -> str:
    """As SVG, or nothing if it cannot be set. It is slow, and may be called from any thread."""
    # Qt cannot draw SVG 2's symbols.
    ziamath.config.svg2 = False
    try:
        return (
            str(ziamath.Latex(latex.replace(":=", "\N{COLON EQUALS}"), size=SIZE, color=INK).svg())
            if len(latex) <= LONGEST
            else ""
        )
    except Exception:  # A slip in the LaTeX comes out as any kind of error.
        return ""


@lru_cache(maxsize=32)
def formula(latex: str, colour: str) -> QSvgRenderer | None:
    renderer = QSvgRenderer(svg.replace(INK, colour).encode()) if (svg := outlines(latex)) else None
    return renderer if renderer and renderer.isValid() and not renderer.viewBoxF().isEmpty() else None
