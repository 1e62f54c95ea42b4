"""Drawing Qt's own widgets into an export."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPaintEngine, QPainter, QPicture, QRegion
from PySide6.QtWidgets import QWidget

NO_BACKGROUND = QWidget.RenderFlag.DrawChildren


def draw_widget(painter: QPainter, widget: QWidget) -> None:
    """At its place in its parent."""
    if painter.paintEngine().type() is QPaintEngine.Type.Raster:
        widget.render(painter, widget.pos(), QRegion(), NO_BACKGROUND)
        return
    # Qt misplaces the clips of a widget that is rendered straight to SVG.
    recording = QPicture()
    with QPainter(recording) as recorder:
        widget.render(recorder, QPoint(), QRegion(), NO_BACKGROUND)
    # A recording is played at its size in inches, and screens differ in their dots to the inch.
    scale = recording.logicalDpiX() / painter.device().logicalDpiX()
    painter.save()
    painter.translate(widget.pos())
    painter.scale(scale, scale)
    painter.drawPicture(0, 0, recording)
    painter.restore()
