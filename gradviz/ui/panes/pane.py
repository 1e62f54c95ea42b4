"""What every pane does: cache its scenery, draw what moves over it, and turn input into gestures."""

from dataclasses import replace
from typing import Self

import numpy as np
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.ui.drawing import marks, medium
from gradviz.ui.guard import guarded
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.session import Session
from gradviz.ui.theme import Look

ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
ZOOM_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
ZOOM_PER_NOTCH = 1.2


class Pane(QWidget):
    """Subclasses fill in the hooks. Positions given to them are pixels, as arrays."""

    title = ""
    # What stands in for the title where that has no room.
    brief = ""
    # A pane that is there only when asked for can also be closed.
    extra: Extra | None = None
    # Whether it has nothing to show of a blank sheet.
    needs_rows = True
    # When too many apply, those that are `spare` give way, lowest first.
    spare = 0
    is_wide = False
    # While its scenery keeps changing, a pane may draw it coarsely. It is sharpened after a rest this long.
    draws_coarsely, rest_ms = False, 140

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.tools: list[QWidget] = []
        self.pointer: Floats | None = None
        self.dragging = False
        self._pressed_at: Floats | None = None
        self._dragged_by: Floats | None = None
        self._enlarged = False
        self.scenery = QImage()
        self._drawn_for: object = None
        self._rest = QTimer(self, interval=self.rest_ms, singleShot=True)
        self._rest.timeout.connect(self.update)
        self.setAccessibleName(tr(self.title))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(140, 110)
        session.frame_due.connect(self._catch_up)

    @property
    def look(self) -> Look:
        return self.moment.look

    @staticmethod
    def applies(moment: Moment) -> bool:
        """A pane is made when it first applies, and is shown only the moments that it applies to."""
        return True

    @classmethod
    def gives_way(cls, moment: Moment) -> bool:
        return cls.spare > 0

    def title_at(self, moment: Moment) -> str:
        return tr(self.title)

    def retire(self) -> None:
        """Called when the pane ceases to apply."""

    def show_moment(self, moment: Moment) -> None:
        self.moment = replace(moment, look=moment.look.magnified()) if self._enlarged else moment
        self.update()

    def show_blank(self, moment: Moment) -> None:
        self.moment = moment
        self.update()

    @property
    def pressed(self) -> bool:
        return self._pressed_at is not None

    @property
    def stirred(self) -> bool:
        return self._rest.isActive() and medium.current().is_screen

    def stir(self) -> None:
        self._rest.start()
        self.update()

    def set_enlarged(self, enlarged: bool) -> None:
        was, self._enlarged = self._enlarged, enlarged
        if enlarged != was and self.applies(self.session.moment) and self.isEnabled():
            self.show_moment(self.session.moment)

    # A run that diverges may take its pixels past any number. They are then clipped away.
    @np.errstate(over="ignore", invalid="ignore")
    def draw(self, painter: QPainter) -> None:
        if self.needs_rows and self.moment.is_blank:
            painter.fillRect(self.rect().adjusted(-1, -1, 1, 1), QColor(self.look.theme.card))
            painter.setPen(QColor(self.look.theme.muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, tr("No points, so no cost yet"))
        elif medium.current().is_direct:
            self.arrange()
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.draw_scenery(painter)
            painter.restore()
            # The scenery is already there, and to draw a null picture does nothing.
            self.draw_live(painter, QImage())
            self._drawn_for = None
        else:
            self._freshen_scenery(painter.device().devicePixelRatioF())
            self.draw_live(painter, self.scenery)

    def _freshen_scenery(self, ratio: float) -> None:
        key = (self.arrange(), self.look, self.size(), ratio)
        if key != self._drawn_for:
            # A pixel to spare covers the edge that a fractional ratio rounds up.
            if self.scenery.size() != (size := self.size() * ratio + QSize(1, 1)):
                self.scenery = QImage(size, QImage.Format.Format_RGB32)
            self.scenery.setDevicePixelRatio(ratio)
            self.scenery.fill(QColor(self.look.theme.card))
            with marks.smooth_painter(self.scenery) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                self.draw_scenery(painter)
            self._drawn_for = key

    # Hooks for drawing

    def arrange(self) -> object:
        """Work out what lies where. The result differs whenever the scenery must be drawn again."""
        raise NotImplementedError

    def draw_scenery(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        """Draw the scenery, and over it whatever changes from frame to frame."""
        painter.drawImage(0, 0, scenery)

    # Hooks for export

    def match(self, live: Self) -> None:
        """Look at things as another pane does, which has been zoomed, turned or framed by its past."""

    def let_pass(self, seconds: float) -> None:
        """Move on whatever glides by the clock, since a film is not made at the speed that it plays at."""

    # Hooks for gestures

    def hover(self, at: Floats | None) -> None: ...

    def press(self, at: Floats) -> None: ...

    def drag(self, at: Floats, by: Floats) -> None: ...

    def release(self, at: Floats) -> None: ...

    def pan(self, by: Floats) -> None: ...

    def zoom(self, factor: float, about: Floats | None) -> None: ...

    def nudge(self, direction: Floats) -> None:
        """The keyboard's stand-in for a drag."""

    def reframe(self) -> None: ...

    # Qt's events

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with marks.smooth_painter(self) as painter:
            self.draw(painter)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                painter.setClipping(False)
                painter.setPen(marks.pen(self.look.theme.theta, 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.draws_coarsely:
            self.stir()

    @guarded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, False)
        self.pointer = _position(event)
        # An edit that is only now shown may move the pane from under the pointer.
        if (
            event.button() == Qt.MouseButton.LeftButton
            and self._brought_up_to_date()
            and self.pointer is not None
        ):
            self._pressed_at, self.dragging, self._dragged_by = self.pointer, False, None
            self.press(self.pointer)
            self.update()

    @guarded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = _position(event)
        by, self.pointer = at - (at if self.pointer is None else self.pointer), at
        if self._pressed_at is not None:
            if (
                not self.dragging
                and np.abs(at - self._pressed_at).sum() >= QApplication.startDragDistance() / 2
            ):
                self.dragging, by = True, at - self._pressed_at
            if self.dragging:
                self._dragged_by = by if self._dragged_by is None else self._dragged_by + by
                # A mouse reports far more often than pictures are drawn, and only its last place matters.
                if not self.session.ticking:
                    self._catch_up()
                return
        elif event.buttons():
            self.pan(by)
        elif self._brought_up_to_date():
            self.hover(self.pointer)
        self.update()

    def _brought_up_to_date(self) -> bool:
        """Input is read against the picture, so that must show any edit that has come since it was drawn.

        Says if it does. The pane may have ceased to apply.
        """
        if self.moment.race.scene is not self.session.scene:
            self.session.show_frame()
        return self.moment.race.scene is self.session.scene

    def _catch_up(self) -> None:
        if self._dragged_by is not None and self.pointer is not None:
            by, self._dragged_by = self._dragged_by, None
            self.drag(self.pointer, by)
            if not self.session.ticking:
                self.update()

    @guarded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._pressed_at is not None:
            self._catch_up()
            self.release(_position(event))
            self._pressed_at, self.dragging = None, False
            self.update()

    @guarded
    def leaveEvent(self, event: QEvent) -> None:
        self.pointer = None
        self.hover(None)
        self.update()

    @guarded
    def wheelEvent(self, event: QWheelEvent) -> None:
        self.hover(None)
        self.zoom(ZOOM_PER_NOTCH ** max(-5, min(event.angleDelta().y() / 120, 5)), _position(event))
        self.update()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(-2.0 * self.look.em * np.array(ARROWS[key]))
        elif key in ARROWS:
            if self._brought_up_to_date():
                self.nudge(np.array(ARROWS[key], float))
        elif key in ZOOM_KEYS:
            self.zoom(ZOOM_PER_NOTCH ** ZOOM_KEYS[key], None)
        elif key == Qt.Key.Key_Home:
            self.reframe()
        else:
            super().keyPressEvent(event)
        self.update()


def _position(event: QMouseEvent | QWheelEvent) -> Floats:
    return np.array([event.position().x(), event.position().y()])
