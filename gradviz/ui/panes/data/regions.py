"""Two features and classes: the map of h over the plane, and the boundary where the decision changes."""

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter, QPen

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import tr
from gradviz.core.model import Model
from gradviz.landscape import contour_tracer
from gradviz.ui.drawing import marks, medium
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.drawing.maps import draw_grid
from gradviz.ui.moment import Moment
from gradviz.ui.panes.data.flat import FlatRows, frame_of_rows
from gradviz.ui.panes.data.rows import Grip
from gradviz.ui.session import Session
from gradviz.ui.theme import ramp

GRID = (61, 91)
CORNERS, PREDICTION_EMS = ((1, -1), (1, 1), (-1, 1), (-1, -1)), (14, 2.4)


class RegionsPane(FlatRows):
    # How strongly a class's colour shows where h is sure of it.
    strongest = 0.36

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._gridded: object = None
        self._corner: tuple[object, tuple[int, int]] = None, CORNERS[0]
        self._over: tuple[object, QImage] = None, QImage()

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs == 2 and moment.scene.model.classifies and not moment.has_margin

    @property
    def paints(self) -> bool:
        return True

    def points_of(self, x: Floats, y: Floats) -> Floats:
        return x

    def row_at(self, at: Floats, x: Floats, y: float) -> tuple[Floats, float]:
        return self.point_at(at), y

    def framed(self, extent: Floats) -> Frame:
        return frame_of_rows(extent)

    def subject(self) -> object:
        return self._home, self.axis_specs()

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        across, up = self.dataset.features
        return AxisSpec(across.label, note=self.dots.note or self._key_to_dashes), AxisSpec(up.label)

    @property
    def _key_to_dashes(self) -> str:
        classes = self.model.classes
        if classes and len(classes.names) > 2 and self.model.is_linear and not self.moment.has_margin:
            return tr("Coloured dashes: one-vs-all")
        return tr("Dashed: the best fit") * (self.moment.best is not None)

    def draw_fit(self, painter: QPainter) -> None:
        moment, look, theme = self.moment, self.look, self.look.theme
        self.draw_heading(painter)
        painter.setClipRect(self.area)
        z = self._outputs(moment.theta)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        draw_grid(painter, self.area, self._picture(z), on_edges=True)
        self.draw_support(painter)
        if medium.current().is_direct:
            self._draw_what_keeps_still(painter)
        else:
            painter.drawImage(0, 0, self._what_keeps_still())
        if moment.hover is not None:
            self._draw_boundary(
                painter,
                self._outputs(moment.hover),
                marks.pen(theme.ghost, look.stroke * 0.6, 0.8, dashed=True),
            )
        for lane in moment.lanes[:-1]:
            self._draw_boundary(
                painter,
                self._outputs(lane.theta, lane.scene.model),
                marks.pen(lane.look.theme.theta, look.stroke * 0.55),
            )
        self.draw_about_the_boundary(painter, z)
        self._draw_boundary(painter, z, marks.pen(theme.theta, look.stroke))
        self.draw_rows_in_use(painter)
        self._draw_probe(painter)

    def draw_about_the_boundary(self, painter: QPainter, z: Floats) -> None:
        """Under one-vs-all, each classifier's own."""
        look = self.look
        for code, own in enumerate(z if len(z) > 1 and self.model.is_linear else ()):
            self.draw_zeros(
                painter, own, marks.pen(look.theme.of_class(code), look.stroke * 0.45, dashed=True)
            )

    def grip_besides_rows(self, at: Floats) -> Grip | None:
        return Grip.PROBE if np.hypot(*(at - self._probe)) < self.look.em else None

    def drag_besides_rows(self, at: Floats, by: Floats, continuing: bool) -> None:
        if self.grip is Grip.PROBE:
            self.session.remodeller.set_query(self.point_at(at))

    def move_query(self, direction: float) -> None:
        self.session.remodeller.set_query(
            self.point_at(self._probe + np.array([direction * self.look.em, 0]))
        )

    @property
    def _probe(self) -> Floats:
        return self.clamped(self.to_pixels(self.moment.query))

    def _outputs(self, theta: Floats, model: Model | None = None) -> Floats:
        """θᵀx over the frame, as [classifier, up, across]."""
        if (key := (self.frame, self.model.expansion)) != self._gridded:
            self._gridded, self._features = (
                key,
                self.model.expansion(self.frame.grid(*GRID[::-1]).reshape(-1, 2)),
            )
        return (model or self.model).outputs_on_grid(theta, self.frame, GRID, self._features)

    def _picture(self, z: Floats) -> QImage:
        """The colour of the class that is said, as strong as its lead over the next."""
        theme, h = self.look.theme, np.nan_to_num(self.model.loss.sureness(z), nan=0.5)
        h = np.r_[1 - h, h] if len(h) == 1 else h / np.maximum(h.sum(axis=0), 1e-300)
        second, first = _best_two(h)
        card, *inks = (ramp((each, each))[0] for each in (theme.card, *map(theme.of_class, range(len(h)))))
        palette = marks.pack(
            card + (np.array(inks) - card)[:, None] * np.linspace(0, self.strongest, 64)[:, None]
        )
        return marks.image(palette[h.argmax(axis=0), ((first - second) * 63).astype(int)][::-1])

    def _what_keeps_still(self) -> QImage:
        """The points and the best boundary lie over the map, so they have a picture of their own."""
        ratio = self.scenery.devicePixelRatio()
        if (key := (self.scenery.cacheKey(), self.dots, self.moment.leg.space)) != self._over[0]:
            picture = QImage(self.size() * ratio + QSize(1, 1), QImage.Format.Format_ARGB32_Premultiplied)
            picture.setDevicePixelRatio(ratio)
            picture.fill(0)
            with marks.smooth_painter(picture) as painter:
                self._draw_what_keeps_still(painter)
            self._over = key, picture
        return self._over[1]

    def _draw_what_keeps_still(self, painter: QPainter) -> None:
        look, best = self.look, self.moment.best
        self.dots.draw(painter, look, self.area, self.to_pixels(self.dots.x))
        if best is not None:
            stroke = marks.pen(look.theme.text, look.stroke * 0.4, 0.7, dashed=True)
            self._draw_boundary(painter, self._outputs(best), stroke)

    def _draw_boundary(self, painter: QPainter, z: Floats, stroke: QPen) -> None:
        if len(z) == 1:
            self.draw_zeros(painter, z[0], stroke)
            return
        second, first = _best_two(z)
        # Each stretch of the border has a class on both sides, so the last class need not draw its own.
        for own in z[:-1]:
            self.draw_zeros(painter, own - np.where(own == first, second, first), stroke)

    def draw_zeros(self, painter: QPainter, values: Floats, stroke: QPen) -> None:
        for line in contour_tracer(values).lines(0):
            marks.curve(painter, self.unit_to_pixels(np.asarray(line)), stroke)

    def _draw_probe(self, painter: QPainter) -> None:
        look, colour, at = self.look, self.look.theme.probe, self._probe
        radius = look.em * (0.55 if self.grip is Grip.PROBE else 0.4)
        marks.dots(
            painter, at[None], radius, marks.tint(look.theme.card, 0.7), marks.pen(colour, look.stroke * 0.7)
        )
        marks.dots(painter, at[None], look.em * 0.12, colour)
        marks.label(painter, look, self._emptiest_corner(), self.prediction, self.area, colour=colour)

    def _emptiest_corner(self) -> Floats:
        """The prediction keeps off the probe and hides the fewest rows. It keeps still during a drag."""
        key = self.dots, self.frame, self.size(), self.moment.query.tolist()
        if not self.pressed and key != self._corner[0]:
            points = np.r_[self._probe[None], self.to_pixels(self.dots.x)]
            offsets = np.abs(points - np.array([self.corner(*xy) for xy in CORNERS])[:, None])
            hidden = (offsets < self.look.em * np.array(PREDICTION_EMS)).all(axis=2)
            self._corner = key, CORNERS[(hidden.sum(axis=1) + len(points) * hidden[:, 0]).argmin()]
        return self.corner(*self._corner[1])


def _best_two(values: Floats) -> tuple[Floats, Floats]:
    """The second highest and the highest, along the first axis.

    For so few, a sort is several times slower.
    """
    second, first = np.minimum(values[0], values[1]), np.maximum(values[0], values[1])
    for each in values[2:]:
        second, first = np.maximum(second, np.minimum(first, each)), np.maximum(first, each)
    return second, first
