"""Colours and type. θ is orange everywhere, on blues that every kind of colour vision tells from it."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from gradviz.core.arrays import Floats

FONTS = Path(__file__).parent / "fonts"


@dataclass(frozen=True)
class Theme:
    """`surface` and `terrain` run from low J to high, for the bowl and for the contour plot.

    `rivals` take the place of `theta` in a race's later lanes, whose balls are also numbered.
    """

    name: str
    window: str
    card: str
    field: str
    border: str
    grid: str
    text: str
    muted: str
    accent: str
    on_accent: str
    theta: str
    point: str
    ghost: str
    probe: str
    good: str
    bad: str
    contour: str
    surface: tuple[str, ...]
    terrain: tuple[str, ...]
    rivals: tuple[str, ...]
    basins: tuple[str, ...]
    classes: tuple[str, ...]

    @property
    def is_dark(self) -> bool:
        return self.name == "dark"

    def of_class(self, code: int) -> str:
        return self.classes[code % len(self.classes)]


LIGHT = Theme(
    name="light",
    window="#eef1f6",
    card="#ffffff",
    field="#ffffff",
    border="#d3d9e4",
    grid="#e8ecf2",
    text="#172033",
    muted="#56627a",
    accent="#2160cf",
    on_accent="#ffffff",
    theta="#f25c05",
    point="#2160cf",
    ghost="#2c3650",
    probe="#7a3fc4",
    good="#0e8f7e",
    bad="#c92f4b",
    contour="#23508f",
    surface=("#1d3f9e", "#2569c9", "#2f9bd8", "#5cc8d6", "#b5ead9"),
    terrain=("#5d97e8", "#86c0f0", "#b2e1f1", "#d6f3ec", "#f3fbf3"),
    rivals=(
        "#c4189a",
        "#0b8a3e",
        "#1b2130",
        "#c99400",
        "#6f3bd6",
        "#d11a2a",
        "#00868f",
        "#8a4b12",
        "#f06aa8",
        "#748200",
        "#6b7385",
    ),
    basins=(
        "#8fc1f5",
        "#f7dc8a",
        "#9fe0bd",
        "#d9b8f2",
        "#f6b9b4",
        "#8fe0e6",
        "#cfe08f",
        "#f3b8dc",
        "#b4b9f5",
    ),
    classes=("#2160cf", "#cf2a72", "#0e8f7e", "#a67c00", "#1b2130", "#6f3bd6", "#0aa2cc"),
)
DARK = Theme(
    name="dark",
    window="#0c1019",
    card="#151b28",
    field="#1d2536",
    border="#303b52",
    grid="#222b3d",
    text="#e9eef8",
    muted="#9eabc4",
    accent="#6aa9ff",
    on_accent="#0c1019",
    theta="#ff9233",
    point="#6aa9ff",
    ghost="#e3e9f6",
    probe="#c9a2ff",
    good="#3ccfb4",
    bad="#ff7088",
    contour="#a9dcf5",
    surface=("#22308f", "#2455bd", "#2488cf", "#3dbccb", "#9be6cd"),
    terrain=("#2b62c9", "#214f9e", "#1b3d72", "#172c4b", "#141d2e"),
    rivals=(
        "#ff6bd6",
        "#55e07f",
        "#f2f5fb",
        "#ffdd45",
        "#b79bff",
        "#ff5c66",
        "#3fe3e3",
        "#d9a877",
        "#ffb3d1",
        "#c0dc4a",
        "#9aa5bd",
    ),
    basins=(
        "#27548f",
        "#75621f",
        "#1f6b4d",
        "#5b3d85",
        "#85403f",
        "#1b6672",
        "#53662a",
        "#7d3a63",
        "#414896",
    ),
    classes=("#6aa9ff", "#ff7ab6", "#3ccfb4", "#ffdd45", "#f2f5fb", "#b79bff", "#55e0ff"),
)
# A projector in a lit room loses pale greys and thin colours first.
PROJECTOR = replace(
    LIGHT,
    name="projector",
    window="#ffffff",
    border="#6b7488",
    grid="#c4cad6",
    text="#000000",
    muted="#1d2433",
    accent="#0b3fb0",
    theta="#d93c00",
    point="#0b3fb0",
    ghost="#000000",
    probe="#59179f",
    good="#00604f",
    bad="#a80022",
    contour="#0a2352",
    terrain=("#3f7fdc", "#6aa9ea", "#9cd0ee", "#cdeee8", "#ffffff"),
    classes=("#0b3fb0", "#b8004f", "#00604f", "#7d5a00", "#000000", "#59179f", "#006f94"),
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK, PROJECTOR)}


@dataclass(frozen=True)
class Look:
    """A theme at a size. `em` is the body text's height in pixels, and every length follows it.

    `weight` makes the strokes thicker than that.
    """

    theme: Theme
    em: int
    weight: float = 1

    @property
    def stroke(self) -> float:
        return self.em * 0.21 * self.weight

    @property
    def fine_stroke(self) -> float:
        return max(1, self.em * 0.07 * self.weight)

    def magnified(self) -> Look:
        """The look of a pane that fills the window."""
        return replace(self, em=round(self.em * 1.4))

    def reduced(self) -> Look:
        """The look of small print."""
        return replace(self, em=round(self.em * 0.85))

    def for_lane(self, lane: int) -> Look:
        """The look in which θ has a lane's colour."""
        return Look(_for_lane(self.theme.name, lane), self.em, self.weight)

    def font(self, scale: float = 1, bold: bool = False) -> QFont:
        return _font(round(self.em * scale), bold)

    def width(self, text: str, scale: float = 1, bold: bool = False) -> float:
        return _width(text, round(self.em * scale), bold)


def em_for(window: QSize) -> int:
    """Type grows with the window, so that a projector's back row can read it."""
    return max(13, min(round(min(window.width() / 105, window.height() / 58)), 36))


@cache
def ramp(colours: tuple[str, ...]) -> Floats:
    """256 RGB colours, from 0 to 255, that run through the given ones."""
    table: Floats = pg.ColorMap(None, colours).getLookupTable(nPts=256, alpha=False).astype(np.float32)
    return table


@cache
def _for_lane(name: str, lane: int) -> Theme:
    theme = THEMES[name]
    return replace(theme, theta=theme.rivals[lane - 1]) if lane else theme


@cache
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(_family())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    # Digits of one width keep a changing number still.
    font.setFeature(QFont.Tag("tnum"), 1)
    return font


@lru_cache(maxsize=2048)
def _width(text: str, pixels: int, bold: bool) -> float:
    return QFontMetricsF(_font(pixels, bold)).horizontalAdvance(text)


@cache
def _family() -> str:
    """A bundled face has θ and its subscripts, and lays out alike on every system."""
    for path in FONTS.glob("*.otf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return "Inter"
