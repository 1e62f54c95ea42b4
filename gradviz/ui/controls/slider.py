"""A slider whose handle jumps to the pointer, and whose track a subclass paints."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from gradviz.ui.controls.buttons import introduce
from gradviz.ui.drawing import marks
from gradviz.ui.guard import guarded
from gradviz.ui.theme import Look

NOTCHES = 2000


class Slider(QSlider):
    """`moved` is called for the user's changes only. The handle shows what `show_share` last gave it."""

    look: Look

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        introduce(self, name)
        self.setRange(0, NOTCHES)
        self.setSingleStep(NOTCHES // 100)
        self.setPageStep(NOTCHES // 10)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._continuing = False
        self.actionTriggered.connect(self._announce)

    def moved(self, share: float, continuing: bool) -> None:
        raise NotImplementedError

    def draw_track(self, painter: QPainter) -> None:
        raise NotImplementedError

    def show_share(self, share: float) -> None:
        if not self.isSliderDown():
            self.setValue(round(max(0, min(share, 1)) * NOTCHES))

    def x_of(self, share: float) -> float:
        inset = self.look.em * 0.6
        return inset + share * (self.width() - 2 * inset)

    @property
    def track_y(self) -> float:
        return self.height() / 2

    def draw_band(self, painter: QPainter, first: float, last: float, colour: QColor | str) -> None:
        half = self.look.em * 0.18
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        band = QRectF(self.x_of(first), self.track_y - half, self.x_of(last) - self.x_of(first), 2 * half)
        painter.drawRoundedRect(band, half, half)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = self.look.theme, self.look.em * 0.45
        with marks.smooth_painter(self) as painter:
            self.draw_track(painter)
            painter.setPen(marks.pen(theme.theta if self.hasFocus() else theme.text, self.look.stroke * 0.6))
            painter.setBrush(QColor(theme.field))
            x = self.x_of(self.sliderPosition() / NOTCHES)
            painter.drawEllipse(QRectF(x - radius, self.track_y - radius, 2 * radius, 2 * radius))

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0))
            self.setSliderPosition(round(share * NOTCHES))

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
        self._continuing = False

    def _announce(self) -> None:
        self.moved(self.sliderPosition() / NOTCHES, self._continuing)
        self._continuing = self.isSliderDown()
