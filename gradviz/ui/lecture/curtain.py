"""What lies over the whole window: black, or a shade with a spotlight under the pointer."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPainter, QPaintEvent, QRadialGradient, QRegion
from PySide6.QtWidgets import QWidget

from gradviz.ui.guard import guarded

SHADE = QColor(0, 0, 0, 140)
# The spotlight's radius, as a share of the window's height.
REACH = 0.13


class Curtain(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.is_drawn = self.has_spotlight = False
        self._spot = QRect()
        # It lets the mouse through, so it is not told where that is.
        self._follow = QTimer(self, interval=16)
        self._follow.timeout.connect(self._move_spot)
        self.setCursor(Qt.CursorShape.BlankCursor)
        window.installEventFilter(self)
        self._arrange()

    def set_drawn(self, is_drawn: bool) -> None:
        self.is_drawn = is_drawn
        self._arrange()

    def set_spotlight(self, has_spotlight: bool) -> None:
        self.has_spotlight = has_spotlight
        self._arrange()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.set_drawn(False)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.is_drawn:
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                return
            light = QRadialGradient(self._spot.toRectF().center(), self._spot.width() / 2)
            light.setStops([(0.9, QColor(0, 0, 0, 0)), (1, SHADE)])
            painter.fillRect(self._spot, light)
            painter.setClipRegion(QRegion(self.rect()) - QRegion(self._spot))
            painter.fillRect(self.rect(), SHADE)

    def _arrange(self) -> None:
        self.setGeometry(self.window().rect())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self.is_drawn)
        self.setVisible(self.is_drawn or self.has_spotlight)
        self.raise_()
        self._follow.start() if self.has_spotlight and not self.is_drawn else self._follow.stop()
        self._move_spot()
        self.update()

    def _move_spot(self) -> None:
        centre, reach = self.mapFromGlobal(QCursor.pos()), QPoint(1, 1) * round(REACH * self.height())
        if (spot := QRect(centre - reach, centre + reach)) != self._spot:
            self.update(spot.united(self._spot))
            self._spot = spot
