"""Draw `assets/icon.svg` at every size, for every system. Needs the `build` extra."""

import re
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gradviz.desktop.identity import ICON_SIZES, ICONS, icon

DRAWING = (Path(__file__).parents[1] / "assets/icon.svg").read_bytes()
SMALLEST_WITH_DETAIL = 48


def drawn(size: int) -> Image.Image:
    source = DRAWING if size >= SMALLEST_WITH_DETAIL else re.sub(rb'(?s)<g id="detail".*?</g>', b"", DRAWING)
    picture = QImage(size, size, QImage.Format.Format_RGBA8888)
    picture.fill(0)
    with QPainter(picture) as painter:
        QSvgRenderer(source).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(picture.constBits()))


pictures = {size: drawn(size) for size in ICON_SIZES}
for size, picture in pictures.items():
    picture.save(icon(size), optimize=True)
sizes = [(size, size) for size in ICON_SIZES if size <= 256]
pictures[256].save(ICONS / "gradviz.ico", sizes=sizes, append_images=list(pictures.values()))
drawn(1024).save(ICONS / "gradviz.icns", append_images=list(pictures.values()))
