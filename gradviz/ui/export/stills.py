"""One picture of a stage, as pixels or as shapes."""

import base64
import re
from collections.abc import Iterator

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from gradviz.desktop.identity import NAME
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.medium import Medium
from gradviz.ui.export.stage import Stage
from gradviz.ui.theme import FONTS

HAIRLINE = 0.8
VECTOR = Medium(density=2.5, hairline=HAIRLINE, is_direct=True)
# A pixel of the picture's size is that of CSS.
PIXELS_PER_INCH, POINTS_PER_INCH = 96, 72
FACES = {400: "Inter-Regular.otf", 600: "Inter-SemiBold.otf"}
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class VectorPainter(QPainter):
    def restore(self) -> None:
        """Qt's SVG keeps the clip from before a restore, unless it is given the right one again."""
        super().restore()
        if self.hasClipping():
            self.setClipPath(self.clipPath())


def draw_image(stage: Stage) -> Iterator[QImage | None]:
    # A surface has no smoothing of its own, so a small picture draws it finer and shrinks it.
    medium = Medium(min(2 * stage.scale, max(stage.scale, 2)), HAIRLINE, is_direct=True)
    image = stage.blank_image()
    with marks.smooth_painter(image) as painter:
        yield from stage.draw(painter, medium)
    image.setDevicePixelRatio(1)
    yield image


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(image):
        raise OSError(None, writer.errorString())
    return bytes(buffer.data().data())


def draw_svg(stage: Stage) -> Iterator[bytes | None]:
    # Qt's other version, SVG Tiny, cannot clip.
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(PIXELS_PER_INCH)
    generator.setSize(stage.pixels)
    generator.setViewBox(QRect(0, 0, stage.pixels.width(), stage.pixels.height()))
    generator.setTitle(", ".join(card.pane.title_at(card.pane.moment) for card in stage.cards))
    generator.setDescription(NAME)
    yield from _draw_shapes(stage, generator)
    # The name of a column may have any character in it.
    text = NOT_XML.sub(" ", bytes(buffer.data().data()).decode())
    yield _with_fonts(text).encode()


def draw_pdf(stage: Stage) -> Iterator[bytes | None]:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator(NAME)
    writer.setResolution(PIXELS_PER_INCH)
    points = QSizeF(stage.pixels) * POINTS_PER_INCH / PIXELS_PER_INCH
    writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    yield from _draw_shapes(stage, writer)
    yield bytes(buffer.data().data())


def _draw_shapes(stage: Stage, device: QPaintDevice) -> Iterator[None]:
    painter = VectorPainter(device)
    with painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.LosslessImageRendering)
        painter.scale(stage.scale, stage.scale)
        yield from stage.draw(painter, VECTOR)


def _with_fonts(svg: str) -> str:
    """Text is placed for our own face. A browser reads it from here, and other readers get a similar one."""
    faces = "".join(
        f"@font-face{{font-family:Inter;font-weight:{weight};"
        f"src:url(data:font/otf;base64,{base64.b64encode((FONTS / name).read_bytes()).decode()})}}"
        for weight, name in FACES.items()
    )
    style = f"<style>{faces}text{{font-variant-numeric:tabular-nums}}</style>"
    svg = svg.replace(' font-family="Inter"', ' font-family="Inter, Helvetica, Arial, sans-serif"')
    return svg.replace("<defs>", f"<defs>{style}", 1)
