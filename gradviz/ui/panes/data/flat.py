"""A picture of the data on two axes."""

from typing import Self

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.ui.drawing import marks
from gradviz.ui.panes.data import support
from gradviz.ui.panes.data.rows import RowsPane, rounded
from gradviz.ui.panes.plot import Plot
from gradviz.wording import models

BLANK_FRAME = Frame((2.5, 2.5), (2.5, 2.5))


class FlatRows(RowsPane, Plot):
    def points_of(self, x: Floats, y: Floats) -> Floats:
        """Where rows lie on the axes."""
        raise NotImplementedError

    def extent(self) -> Floats:
        """The lowest and the highest corner of what must be in view."""
        split = self.model.split
        points = [self.points_of(each.x, each.y) for each in (split.whole, split.validation) if each]
        return corners(np.concatenate(points) if split.training is split.whole else points[0])

    def framed(self, extent: Floats) -> Frame:
        return Frame.between(*np.array([padded(*each) for each in extent.T.tolist()]).T)

    @property
    def caption_ems(self) -> float:
        return 1.3

    def pixels_of(self, x: Floats, y: Floats) -> Floats:
        return self.to_pixels(self.points_of(x, y))

    def point_at(self, pixel: Floats) -> Floats:
        """With no more digits than a pixel can tell."""
        sizes = 2 * np.array(self.frame.half) / [self.area.width(), self.area.height()]
        return np.array(list(map(rounded, self.from_pixels(self.clamped(pixel)), sizes, strict=True)))

    def take_rows(self, is_new: bool, edited: bool) -> None:
        # An edit leaves the axes alone, unless it was made elsewhere and has put a point out of sight.
        if is_new or (edited and not (self.pressed or self._home.holds(self.extent()).all())):
            self.reframe()

    def reframe(self) -> None:
        self._home = self.framed(extent) if len(extent := self.extent()) else BLANK_FRAME
        super().reframe()

    def match(self, live: Self) -> None:
        super().match(live)
        self._home = live._home

    def home_frame(self) -> Frame:
        return self._home

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        self._margins = support.margins_of(self.moment, self.dots)
        super().draw_live(painter, scenery)
        # At θ = 0 every row is a violator, and that says nothing.
        if self._margins and self.dots.are_all and self.moment.theta.any():
            support.draw_tally(painter, self, self._margins)

    def draw_support(self, painter: QPainter) -> None:
        if self._margins:
            x, places = self.dots.trained
            support.draw_rings(
                painter,
                self,
                self._margins,
                self.pixels_of(x, self.model.dataset.y[places]),
                len(self.dots.x),
            )

    def draw_heading(self, painter: QPainter, aside: str = "") -> None:
        """The hypothesis, and then the key to the marks."""
        look, room = self.look, self.area.width()
        middle, count = self.area.top() / 2, len(self.moment.names)
        if len(self.model.classes or ()) > 2:
            # No one equation is the hypothesis, and the key matters more.
            self.dots.draw_legend(painter, look, self.area.right(), middle, 0)
            return
        has_key = self.model.classes or self.dots.held.any()
        terms = max(int((room * (0.55 if has_key else 1) / look.em - 3) / 5.6), 2) if count > 3 else count
        equation = models.equation(self.model, self.moment.theta, terms)
        end = self.draw_caption(
            painter, equation, look.theme.theta, 1.15 if count <= 2 else 1 if count > 3 else 0.92
        )
        painter.setFont(look.font(0.8))
        painter.setPen(marks.tint(look.theme.theta, 1))
        end = marks.text_at(painter, np.array([end + look.em, self.area.top() / 2]), aside, (1, 0)).right()
        self.dots.draw_legend(painter, look, self.area.right(), self.area.top() / 2, end - look.em)


def corners(points: Floats) -> Floats:
    return np.array([[each.min(), each.max()] for each in points.T if len(each)]).T.reshape(
        -1, points.shape[1]
    )


def frame_of_rows(x: Floats) -> Frame:
    """For two features."""
    low, high = corners(x)
    spread = np.where(high > low, high - low, np.abs(low) + 1)
    return Frame.between(low - 0.07 * spread, high + 0.07 * spread)


def padded(low: float, high: float) -> tuple[float, float]:
    """A span with room around it. It reaches 0 when that is near, since θ₀ is read there."""
    spread = high - low if high - low > 1e-12 * abs(high) else 4 * abs(high) or 4
    low, high = low - spread * 0.08, high + spread * 0.12
    return 0 if 0 < low < spread / 2 else low, 0 if 0 < -high < spread / 2 else high
