"""Text that changes every frame. Unlike a QLabel, it never asks the window to lay itself out again."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gradviz.ui.guard import guarded
from gradviz.ui.theme import Look

FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Readout(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.text = ""
        self._style: tuple[Look, str] | None = None

    def say(self, text: str, look: Look, colour: str) -> None:
        if text != self.text or (look, colour) != self._style:
            self.text, self._style = text, (look, colour)
            self.setAccessibleDescription(text)
            self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._style:
            return
        look, colour = self._style
        with QPainter(self) as painter:
            painter.fillRect(self.rect().adjusted(-1, -1, 1, 1), QColor(look.theme.card))
            painter.setPen(QColor(colour))
            for scale in (1, 0.9, 0.8, 0.7):
                painter.setFont(look.font(scale))
                if painter.boundingRect(self.rect(), FLAGS, self.text).height() <= self.height():
                    break
            painter.drawText(self.rect(), FLAGS, self.text)
