"""The cost surface in three dimensions. A drag turns it, and a click sets the start."""

import numpy as np
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.landscape import Frame, Landscape
from gradviz.scene import Space
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.box import Box
from gradviz.ui.drawing.camera import FLOOR, Camera, Projection
from gradviz.ui.drawing.surface import Relief, Surface
from gradviz.ui.moment import Moment
from gradviz.ui.panes.anchors import Anchors
from gradviz.ui.panes.pane import Pane
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.session import Session
from gradviz.ui.theme import ramp
from gradviz.wording.numbers import number

GRID = 129
RINGS = (np.arange(1, 11) / 11) ** 2.3
DEGREES_PER_PIXEL = 0.4
# While it moves, the surface is drawn coarsely. It is sharpened once it has rested this long.
REST_MS = 140
COARSE_PIXELS, FINE_PIXELS = 200_000, 1_600_000
COARSE_SAMPLES, FINE_SAMPLES = 128, 320


class Terrain:
    """A landscape in the box's coordinates: its relief, its rings and the edge where it is cut off."""

    def __init__(self, space: Space, frame: Frame, rim: float) -> None:
        self.key = space, frame, rim
        landscape = Landscape(space.objective, frame, (GRID, GRID))
        heights = landscape.excess / rim
        self.relief = Relief(heights)
        *rings, rim_lines = landscape.contours(np.r_[RINGS, 1] * rim)
        self.rings = [(float(level), line) for level, lines in zip(RINGS, rings, strict=True) for line in lines]
        self.edges: list[tuple[Floats, Floats]] = [(line, np.ones(len(line))) for line in rim_lines]
        along, side = np.linspace(-1, 1, GRID), np.ones(GRID)
        for index, sign in ((0, -1), (-1, 1)):
            self.edges.append((np.c_[along, sign * side], heights[index]))
            self.edges.append((np.c_[sign * side, along], heights[:, index]))


class BowlPane(Pane):
    title = "Cost surface J(θ₀, θ₁)"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._anchors, self._path = Anchors(), PathLayer()
        self._turned_to: Camera | None = None
        self._terrain: Terrain | None = None
        self._surface: Surface | None = None
        self._box_key: object = None
        self._rest = QTimer(self, interval=REST_MS, singleShot=True)
        self._rest.timeout.connect(self.update)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @property
    def camera(self) -> Camera:
        """The user's, or one that looks along the ravine, down which the bottom can be seen."""
        objective = self.moment.scene.leg_at(0).space.objective
        leans_right = objective.hessian(objective.optimum)[0, 1] < -1e-9 * objective.curvature.largest
        return self._turned_to or Camera().turned(-90 if leans_right else 0, 0)

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        if self._anchors.follow(moment, self._in_view):
            self._rest.start()

    def pixel_of(self, theta: Floats) -> Floats:
        """Where the surface point of a θ in the data's own units is drawn, and its depth."""
        return self._project(np.zeros(0), theta, self.moment.excess_at(theta))

    def arrange(self) -> object:
        moment, look, anchors = self.moment, self.look, self._anchors
        key = moment.space, anchors.frame, anchors.rim
        if self._terrain is None or self._terrain.key != key:
            self._terrain = Terrain(*key)
        if (key, look, moment.theta_names) != self._box_key:
            self._box_key, lowest = (key, look, moment.theta_names), moment.space.objective.minimum
            self._box = Box(look, anchors.frame, (lowest, lowest + anchors.rim), moment.theta_names)
        em = look.em
        self._view = Projection(self.camera, QRectF(self.rect()).adjusted(5.5 * em, 0, -2.5 * em, -1.2 * em))
        return self._box_key, self.camera, self._rest.isActive()

    def draw_scenery(self, painter: QPainter) -> None:
        assert self._terrain
        look, view, terrain = self.look, self._view, self._terrain
        self._box.draw_behind(painter, view)
        colours = ramp(look.theme.surface)
        for level, line in terrain.rings:
            colour = QColor(*colours[int(60 + 140 * level**0.5)].astype(int).tolist())
            painter.setPen(marks.pen(colour.name(), 1, 0.9))
            marks.polyline(painter, view(line, FLOOR))
        self._box.draw_labels(painter, view)

        pixels, samples = (COARSE_PIXELS, COARSE_SAMPLES) if self._rest.isActive() else (FINE_PIXELS, FINE_SAMPLES)
        density = min((pixels / (self.width() * self.height())) ** 0.5, 2.0)
        surface = Surface(terrain.relief, view, QRectF(self.rect()), look.theme.surface, density, samples)
        surface.draw(painter)
        self._surface = surface
        painter.setPen(marks.pen("white", 1, 0.45))
        for level, line in terrain.rings:
            points = view(line, level)
            marks.polyline(painter, points, ~surface.hides(points))
        painter.setPen(marks.pen(look.theme.contour, look.stroke * 0.4, 0.9))
        for line, heights in terrain.edges:
            points = view(line, heights)
            marks.polyline(painter, points, (heights <= 1) & ~surface.hides(points))
        bottom = view(np.zeros((1, 2)), 0)
        painter.setOpacity(0.4 if surface.hides(bottom)[0] else 1)
        marks.cross(painter, look, bottom[0], "white")

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        assert self._surface
        moment, area = self.moment, QRectF(self.rect())
        self._path.draw(painter, scenery, moment, area, self._project, self._surface.hides)
        if moment.hover is not None and self._in_view(moment.space.scaler.to_scaled(moment.hover)):
            at = self.pixel_of(moment.hover)
            marks.hover_ring(painter, self.look, at)
            if self.pointer is not None:
                marks.label(painter, self.look, at, f"J = {number(moment.cost_at(moment.hover))}", area)

    def hover(self, at: Floats | None) -> None:
        self.session.set_hover(None if at is None else self._theta_at(at))

    def drag(self, at: Floats, by: Floats) -> None:
        self.session.set_hover(None)
        self._move(self.camera.turned(-by[0] * DEGREES_PER_PIXEL, by[1] * DEGREES_PER_PIXEL))

    def release(self, at: Floats) -> None:
        if not self.dragging and (theta := self._theta_at(at)) is not None:
            self.session.set_start(theta)
            self.session.play()

    def pan(self, by: Floats) -> None:
        self.zoom(1.005 ** -by[1], None)

    def zoom(self, factor: float, about: Floats | None) -> None:
        self._move(self.camera.zoomed(factor))

    def nudge(self, direction: Floats) -> None:
        self.drag(direction, direction * 15)

    def reframe(self) -> None:
        self._turned_to = None
        self._anchors.forget()
        self.show_moment(self.moment)

    def resizeEvent(self, event: object) -> None:
        self._rest.start()

    def _move(self, camera: Camera) -> None:
        self._turned_to = camera
        self._rest.start()

    def _in_view(self, scaled_theta: Floats) -> bool:
        under_rim = self.moment.space.objective.excess(scaled_theta) <= self._anchors.rim * 1.01
        return bool(under_rim and self._anchors.frame.holds(scaled_theta))

    def _project(self, steps: Floats, thetas: Floats, excess: Floats) -> Floats:
        ground = self._anchors.frame.to_unit(self.moment.space.scaler.to_scaled(thetas))
        return self._view(ground, excess / self._anchors.rim)

    def _theta_at(self, pixel: Floats) -> Floats | None:
        ground = self._surface.pick(pixel) if self._surface else None
        return None if ground is None else self.moment.space.scaler.to_data(self._anchors.frame.from_unit(ground))
