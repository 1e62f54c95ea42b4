"""A flat pane with two axes, which pans and zooms."""

from typing import Self

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import Axes, AxisSpec
from gradviz.ui.panes.pane import Pane
from gradviz.ui.session import Session

ZOOM_RANGE = (1e-3, 1e7)


class Plot(Pane):
    """`frame` is the part of the plane on show, and `area` the pixels that show it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.area = QRectF(0, 0, 1, 1)
        self.frame = Frame((0, 0), (1, 1))
        self._axes = Axes()
        self._moved_to: Frame | None = None
        self._layout_key: object = None
        self._bare_axes: tuple[object, QImage] | None = None

    @property
    def caption_ems(self) -> float:
        """The height of a strip that is kept free above the axes."""
        return 0

    def room(self) -> QRectF:
        """The part of the pane for the plot and its axes."""
        return QRectF(self.rect()).adjusted(0, self.caption_ems * self.look.em, 0, 0)

    def subject(self) -> object:
        """A value that changes whenever `home_frame`, the axes or the scenery would."""
        raise NotImplementedError

    def home_frame(self) -> Frame:
        raise NotImplementedError

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        raise NotImplementedError

    def draw_plot(self, painter: QPainter) -> None:
        """Draw the scenery that lies within the axes."""

    def shaped(self, frame: Frame) -> Frame:
        """The frame to show in `area` when this one is asked for."""
        return frame

    def arrange(self) -> object:
        key = (self.subject(), self._moved_to, self.look, self.size())
        if key != self._layout_key:
            self._layout_key = key
            room = self.room()
            # The frame may depend on the area's shape, and the area on the width of the frame's labels.
            for _ in range(2):
                self.area = self._axes.plot_area(
                    self.look, room, self.frame.span(1), self.axis_specs()[1].scale
                )
                self.frame = self.shaped(self._moved_to or self.home_frame())
        return key

    def draw_scenery(self, painter: QPainter) -> None:
        axes = self.look, self.area, self.frame, *self.axis_specs()
        # While only what lies within the axes keeps changing, they are worth the memory of a copy.
        if self.stirred and self._bare_axes and self._bare_axes[0] == axes:
            painter.drawImage(0, 0, self._bare_axes[1])
        else:
            self._axes.draw(painter, *axes)
            self._bare_axes = (axes, self.scenery.copy()) if self.stirred else None
        painter.setClipRect(self.area)
        self.draw_plot(painter)

    def draw_caption(
        self, painter: QPainter, text: str, colour: str, scale: float = 1.05, bold: bool = True
    ) -> float:
        """Write in the strip above the axes, and return where that ends."""
        look = self.look
        # A long one may start over the vertical axis.
        left = max(
            look.em * 0.35, min(self.area.left(), self.width() - look.width(text, scale, bold) - look.em / 2)
        )
        painter.save()
        painter.setClipping(False)
        painter.setFont(look.font(scale, bold))
        painter.setPen(QColor(colour))
        text = marks.elided(painter, text, self.width() - left)
        end = marks.text_at(painter, np.array([left, self.area.top() / 2]), text, (1, 0)).right()
        painter.restore()
        return end

    def to_pixels(self, points: Floats) -> Floats:
        return self.unit_to_pixels(self.frame.to_unit(points))

    def unit_to_pixels(self, points: Floats) -> Floats:
        centre, half = self._pixel_frame()
        pixels: Floats = centre + half * points
        return pixels

    def from_pixels(self, pixels: Floats) -> Floats:
        centre, half = self._pixel_frame()
        return self.frame.from_unit((pixels - centre) / half)

    def clamped(self, pixels: Floats, margin: float = 0) -> Floats:
        """The nearest pixels that lie within the axes."""
        centre, half = self._pixel_frame()
        nearest: Floats = np.clip(pixels, centre - np.abs(half) + margin, centre + np.abs(half) - margin)
        return nearest

    def within_axes(self, pixel: Floats) -> bool:
        return bool((self.clamped(pixel) == pixel).all())

    def corner(self, x: float, y: float) -> Floats:
        """A pixel by its unit coordinates: (−1, 1) is the top left corner."""
        return self.unit_to_pixels(np.array([x, y]))

    def pan(self, by: Floats) -> None:
        self._move(Frame.around(self.from_pixels(self.corner(0, 0) - by), np.array(self.frame.half)))

    def zoom(self, factor: float, about: Floats | None) -> None:
        if ZOOM_RANGE[0] < factor * self.home_frame().half[0] / self.frame.half[0] < ZOOM_RANGE[1]:
            still = self.from_pixels(self.corner(0, 0) if about is None else self.clamped(about))
            self._move(
                Frame.around(still + (self.frame.centre - still) / factor, np.array(self.frame.half) / factor)
            )

    def reframe(self) -> None:
        self._moved_to = None

    def match(self, live: Self) -> None:
        self._moved_to = live._moved_to

    def _move(self, frame: Frame) -> None:
        # Several events may come before the next picture, and each builds on the last.
        self._moved_to = self.frame = frame
        if self.draws_coarsely:
            self.stir()

    def _pixel_frame(self) -> tuple[Floats, Floats]:
        area = self.area
        return np.array([area.center().x(), area.center().y()]), np.array([area.width(), -area.height()]) / 2
