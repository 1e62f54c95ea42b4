"""Two features and an amount: points in three dimensions, and the hypothesis as a sheet among them."""

from dataclasses import replace
from itertools import pairwise
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.landscape import Framing, contour_tracer
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import Axis
from gradviz.ui.drawing.box import Box
from gradviz.ui.drawing.camera import FLOOR, Camera, Projection
from gradviz.ui.moment import Moment
from gradviz.ui.panes.data.flat import corners
from gradviz.ui.panes.data.rows import Grip, RowsPane, rounded
from gradviz.ui.session import Session
from gradviz.wording import models

HOME = Camera(azimuth=28, elevation=20, tallness=1.5)
AZIMUTHS = np.array([28.0, 332, 62, 298])
SIDE, MESH_EVERY = 25, 4
# A curved sheet is filled in bands of height, as each of those is nearly flat.
BANDS = 7
MOST_ERRORS = 150


class CloudPane(RowsPane):
    """A drag turns it, or moves a point up and down."""

    most_dots = 400
    _framing: Framing

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.camera, self._axis = HOME, Axis("left")
        self._boxed: object = None

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs == 2 and not moment.scene.model.classifies

    def take_rows(self, is_new: bool, edited: bool) -> None:
        if is_new or (edited and not self.pressed):
            self._frame_rows()
        if is_new:
            self.camera = self._facing_the_fit()

    def reframe(self) -> None:
        self._frame_rows()
        self.camera = self._facing_the_fit()

    def match(self, live: Self) -> None:
        self.camera, self._framing = live.camera, live._framing

    def arrange(self) -> object:
        dataset, look = self.dataset, self.look
        if (key := (self._framing, look, dataset.features, dataset.target)) != self._boxed:
            names = tuple(feature.label for feature in dataset.features)
            self._boxed, self._box = key, Box(look, self._framing, 0, names, self._axis, dataset.target.label)
        self.area = QRectF(self.rect()).adjusted(0, 1.5 * look.em, 0, 0)
        self._view = Projection(self.camera, self._box.room_in(self.area.adjusted(0, 0, 0, -look.em)))
        return key, self.camera, self.dots

    def pixels_of(self, x: Floats, y: Floats) -> Floats:
        return self._view(self._framing.frame.to_unit(x), self._framing.height(y))[:, :2]

    def row_at(self, at: Floats, x: Floats, y: float) -> tuple[Floats, float]:
        framing = self._framing
        per_pixel = (framing.high - framing.low) / self._view.per_height
        y = float(
            np.clip(
                y + (self.pixels_of(x[None], np.array([y]))[0, 1] - at[1]) * per_pixel,
                framing.low,
                framing.high,
            )
        )
        return x, max(round(y), 0) if self.model.loss.is_discrete else rounded(y, per_pixel)

    def draw_scenery(self, painter: QPainter) -> None:
        box, view, area = self._box, self._view, QRectF(self.rect())
        box.draw_heights(painter, view, area, box.draw_ground(painter, view, area))
        shadows = view(self._framing.frame.to_unit(self.dots.x), FLOOR)[:, :2]
        shade = marks.tint(self.look.theme.muted, 0.25)
        marks.stamps(painter, shadows, self.look.em * 0.13, shade, shade)

    def draw_fit(self, painter: QPainter) -> None:
        moment, look, dots, theme = self.moment, self.look, self.dots, self.look.theme
        painter.setFont(look.font(1, bold=True))
        painter.setPen(marks.tint(theme.theta, 1))
        equation = models.equation(self.model, moment.theta, max(3, int(self.width() / look.em / 6.5)))
        end = marks.text_at(
            painter, look.em * np.array([0.35, 0.8]), marks.elided(painter, equation, self.width()), (1, 0)
        )
        dots.draw_legend(painter, look, self.width() - look.em / 2, look.em * 0.8, end.right())
        h, pixels = self.model.hypothesis(moment.theta, dots.x), self.pixels_of(dots.x, dots.y)
        feet = self.pixels_of(dots.x, np.nan_to_num(h).clip(self._framing.low, self._framing.high))
        for above in (False, True):
            if above:
                self._draw_sheet(painter, moment.theta, theme.theta, filled=True)
            side = (dots.y >= h) == above
            errors = np.flatnonzero(side & ~dots.held)[:MOST_ERRORS]
            marks.segments(
                painter, pixels[errors], feet[errors], marks.pen(theme.theta, 0, 0.9 if above else 0.5)
            )
            dots.draw(painter, look, self.area, pixels, side)
        for lane in moment.lanes[:-1]:
            self._draw_sheet(painter, lane.theta, lane.look.theme.theta)
        if moment.hover is not None:
            self._draw_sheet(painter, moment.hover, theme.ghost)
        self.draw_rows_in_use(painter)
        self._draw_probe(painter)

    def hover(self, at: Floats | None) -> None:
        super().hover(at)
        if self.grip is None:
            self.setCursor(Qt.CursorShape.OpenHandCursor)

    def grip_besides_rows(self, at: Floats) -> Grip | None:
        return Grip.PROBE if np.hypot(*(at - self._probe_ends()[0])) < self.look.em else None

    def drag_besides_rows(self, at: Floats, by: Floats, continuing: bool) -> None:
        if self.grip is Grip.PROBE:
            frame = self._framing.frame
            query = frame.from_unit(self._view.ground_at(at, FLOOR).clip(-1, 1))
            self.session.remodeller.set_query(
                np.array(list(map(rounded, query, np.array(frame.half) / 50, strict=True))), continuing
            )
        else:
            self.camera = self.camera.dragged(by)
            self.update()

    def move_query(self, direction: float) -> None:
        self.camera = self.camera.dragged(np.array([15 * direction, 0]))

    def zoom(self, factor: float, about: Floats | None) -> None:
        self.camera = self.camera.zoomed(factor)

    def _frame_rows(self) -> None:
        tables = [np.c_[each.x, each.y] for each in (self.dataset, self.model.split.validation) if each]
        low, high = corners(np.concatenate(tables)) if self.dataset.rows else np.outer([0, 5], np.ones(3))
        margin = np.where(high > low, high - low, 10 * (np.abs(high) + 1)) * 0.06
        low, high = low - margin, high + margin
        self._framing = Framing(Frame.between(low[:2], high[:2]), float(low[2]), float(high[2]))

    def _facing_the_fit(self) -> Camera:
        """The first of some views from which the points' own plane is not seen edge on."""
        ground = np.c_[self._framing.frame.to_unit(self.dots.x), np.ones(len(self.dots.y))]
        slopes = np.linalg.lstsq(ground, self._framing.height(self.dots.y) * HOME.tallness)[0][:2]
        turns = np.radians(AZIMUTHS)
        facing = np.tan(np.radians(HOME.elevation)) - np.c_[np.sin(turns), -np.cos(turns)] @ slopes
        return replace(HOME, azimuth=float(AZIMUTHS[facing.clip(max=0.45).argmax()]))

    def _draw_sheet(self, painter: QPainter, theta: Floats, colour: str, filled: bool = False) -> None:
        """The hypothesis, where it is within the box."""
        framing, look, along = self._framing, self.look, np.linspace(-1, 1, SIDE)

        def heights_at(ground: Floats) -> Floats:
            h = self.model.hypothesis(theta, framing.frame.from_unit(ground.reshape(-1, 2)))
            return framing.height(h).clip(-1e6, 1e6).reshape(ground.shape[:-1])

        ground = np.stack(np.meshgrid(along, along), axis=-1)
        heights = heights_at(ground)
        tracer = contour_tracer(heights)

        def band(low: float, high: float) -> QPainterPath:
            path = QPainterPath()
            for points, offsets in zip(*tracer.filled(low, high), strict=False):
                for ring in np.split(np.asarray(points), np.asarray(offsets)[1:-1]):
                    path.addPolygon(
                        marks.polygon(self._view(ring, np.nan_to_num(heights_at(ring)).clip(low, high)))
                    )
            return path

        if filled:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            levels = np.linspace(FLOOR, 1, BANDS + 1)
            for nth, (low, high) in enumerate(pairwise(levels.tolist())):
                painter.fillPath(band(low, high), marks.tint(colour, 0.16 + 0.025 * nth))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            points = self._view(ground, np.where((heights >= FLOOR) & (heights <= 1), heights, np.nan))[
                ..., :2
            ]
            mesh = np.r_[points[::MESH_EVERY], points.swapaxes(0, 1)[::MESH_EVERY]]
            starts, ends, _ = marks.clip_segments(
                mesh[:, :-1].reshape(-1, 2), mesh[:, 1:].reshape(-1, 2), self.area
            )
            marks.segments(painter, starts, ends, marks.pen(colour, 0, 0.55))
        painter.strokePath(band(FLOOR, 1), marks.pen(colour, look.stroke * 0.5))

    def _probe_ends(self) -> Floats:
        framing, query = self._framing, self.moment.query
        height = np.nan_to_num(framing.height(self.model.hypothesis(self.moment.theta, query[None]))).clip(
            FLOOR, 1
        )
        return self._view(np.tile(framing.frame.to_unit(query).clip(-1, 1), (2, 1)), np.r_[FLOOR, height])[
            :, :2
        ]

    def _draw_probe(self, painter: QPainter) -> None:
        look, colour, ends = self.look, self.look.theme.probe, self._probe_ends()
        marks.segments(painter, ends[:1], ends[1:], marks.pen(colour, look.stroke * 0.5, dashed=True))
        marks.dots(
            painter,
            ends,
            look.em * (0.4 if self.grip is Grip.PROBE else 0.27),
            colour,
            marks.pen(look.theme.card, 1),
        )
        marks.label(painter, look, np.array([self.width(), 0.0]), self.prediction, self.area, colour=colour)
