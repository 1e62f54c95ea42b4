"""The cost surface in three dimensions. A drag turns it, and a click sets the start."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QResizeEvent

from gradviz.core.arrays import Flags, Floats
from gradviz.trace import Trace
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.axes import Axis
from gradviz.ui.drawing.box import Box
from gradviz.ui.drawing.camera import Projection
from gradviz.ui.drawing.surface import Surface
from gradviz.ui.drawing.terrain import Terrain
from gradviz.ui.moment import Hop, Moment
from gradviz.ui.panes.anchors import Anchors, framing_of
from gradviz.ui.panes.camera_rig import CameraRig
from gradviz.ui.panes.pane import Pane
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.step_layer import StepLayer
from gradviz.ui.session import Session
from gradviz.wording.numbers import number

DEGREES_PER_PIXEL = 0.4
# The most pixels in the surface's picture, and the samples along each of its columns.
RESHAPING, COARSE, FINE = (90_000, 80), (200_000, 128), (850_000, 272)


class BowlPane(Pane):
    title = "Cost surface"
    brief = "Surface"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._anchors, self._path = Anchors(), PathLayer()
        self._axis = Axis("left")
        self._surface: Surface | None = None
        self._opened: object = None
        self._built_for: object = None
        self._terrain: Terrain
        self._ground: tuple[object, QImage, list[QRectF]] | None = None
        self._aimed_for: object = None
        self.rig = CameraRig(self)
        self.rig.moved.connect(self.stir)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @staticmethod
    def applies(moment: Moment) -> bool:
        return len(moment.names) == 2

    def title_at(self, moment: Moment) -> str:
        return f"Cost surface J({', '.join(moment.names)})"

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        space_was = self._anchors.space
        if self._anchors.follow(moment, self._in_view) or space_was is not moment.space:
            self.stir()
        scene, space = moment.scene, moment.leg.space
        new_data, self._opened = moment.first_start is not self._opened, moment.first_start
        # The view must not swing while the start is being dragged, nor once the user has chosen one.
        free = not (self.rig.held or QGuiApplication.mouseButtons())
        if new_data or (free and (space, scene.start) != self._aimed_for):
            self._aimed_for = space, scene.start
            framing = self._anchors.framing if space is moment.space else framing_of(moment, space)
            self.rig.aim(moment, framing, at_once=new_data)

    def pixel_of(self, theta: Floats) -> Floats:
        """Where the surface point of a θ in the data's own units is drawn, and its depth."""
        return self._place(theta, self.moment.excess_at(theta))

    def hides(self, points: Floats) -> Flags:
        assert self._surface
        return self._surface.hides(points)

    def arrange(self) -> object:
        moment, framing = self.moment, self._anchors.framing
        subject = moment.space, framing, self.look.for_lane(0), moment.theta_names
        objective = moment.space.objective
        self._reshaped = subject != self._built_for
        if self._reshaped or self._terrain.coarse > self.stirred:
            # Under the hand, keeping up matters more than the rings, which the contour plot has too.
            in_hand = self.stirred and bool(QGuiApplication.mouseButtons())
            self._built_for, self._terrain = subject, Terrain(objective, framing, self.stirred, not in_hand)
            self._box = Box(self.look, framing, objective.minimum, moment.theta_names, self._axis)
        self._view = Projection(self.rig.camera, self._box.room_in(QRectF(self.rect())))
        return subject, self.rig.camera, self.stirred

    def draw_scenery(self, painter: QPainter) -> None:
        look, view, terrain, area = self.look, self._view, self._terrain, QRectF(self.rect())
        self._box.draw_heights(painter, view, area, self._draw_ground(painter))
        # Qt strokes a line of one device pixel several times faster than any wider one.
        width = 1 / self.devicePixelRatioF() if self.stirred else look.fine_stroke
        terrain.draw_floor_rings(painter, look, view, width)
        pixels, samples = FINE if not self.stirred else RESHAPING if self._reshaped else COARSE
        density = min((pixels / (self.width() * self.height())) ** 0.5, 2.0)
        self._surface = Surface(terrain.relief, view, area, look.theme.surface, density, samples)
        self._surface.draw(painter)
        terrain.draw_lines(painter, look, view, self._surface, width)

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, area = self.moment, QRectF(self.rect())
        # A ghost from a start far outside this bowl would only cut across the axes.
        if moment.ghost and not self._in_view(moment.space.scaler.to_scaled(moment.ghost.thetas[0])):
            moment = replace(moment, ghost=None)
        self._path.draw(
            painter, scenery, moment, area, self._project, self.hides, partial(self._draw_step, painter)
        )
        if moment.hover is not None and self._in_view(moment.space.scaler.to_scaled(moment.hover)):
            at = self.pixel_of(moment.hover)
            marks.hover_ring(painter, self.look, at)
            if self.pointer is not None:
                marks.label(painter, self.look, at, f"J = {number(moment.cost_at(moment.hover))}", area)

    def hover(self, at: Floats | None) -> None:
        self.session.set_hover(None if at is None else self._theta_at(at))

    def drag(self, at: Floats, by: Floats) -> None:
        self.session.set_hover(None)
        self.rig.hold(self.rig.camera.turned(-by[0] * DEGREES_PER_PIXEL, by[1] * DEGREES_PER_PIXEL))

    def release(self, at: Floats) -> None:
        if not self.dragging and (theta := self._theta_at(at)) is not None:
            self.session.set_start(theta)
            self.session.play()

    def pan(self, by: Floats) -> None:
        self.zoom(1.005 ** -by[1], None)

    def zoom(self, factor: float, about: Floats | None) -> None:
        self.rig.hold(self.rig.camera.zoomed(factor))

    def nudge(self, direction: Floats) -> None:
        self.drag(direction, direction * 15)

    def reframe(self) -> None:
        self._opened = None
        self._anchors.forget()
        self.show_moment(self.session.moment)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stir()

    def _draw_ground(self, painter: QPainter) -> list[QRectF]:
        """While only J keeps changing, the floor and its axes are copied from the last picture."""
        view, frame = self._view, self._anchors.framing.frame
        key = (
            frame,
            self.rig.camera,
            view.origin.tolist(),
            view.per_across,
            self.look,
            self.moment.theta_names,
        )
        if self.stirred and self._ground and self._ground[0] == key:
            painter.drawImage(0, 0, self._ground[1])
            return self._ground[2]
        taken = self._box.draw_ground(painter, view, QRectF(self.rect()))
        self._ground = (key, self.scenery.copy(), taken) if self._reshaped and self.stirred else None
        return taken

    def _draw_step(self, painter: QPainter) -> None:
        """The compass and the arrows lie level, at the height of the ball."""
        moment = self.moment
        if moment.extras:
            level = partial(self._place, excess=moment.hop.excess[0])
            StepLayer(moment, QRectF(self.rect()), level, self._anchors.framing.frame).draw(
                painter, flat=False
            )

    def _in_view(self, scaled_theta: Floats) -> bool:
        framing, objective = self._anchors.framing, self.moment.space.objective
        under_rim = objective.excess(scaled_theta) <= (np.inf if objective.frame else framing.high * 1.01)
        return bool(under_rim and framing.frame.holds(scaled_theta))

    def _project(self, path: Trace | Hop) -> Floats:
        return self._place(path.thetas, path.excess)

    def _place(self, thetas: Floats, excess: Floats) -> Floats:
        framing = self._anchors.framing
        return self._view(
            framing.frame.to_unit(self.moment.space.scaler.to_scaled(thetas)), framing.height(excess)
        )

    def _theta_at(self, pixel: Floats) -> Floats | None:
        ground = self._surface.pick(pixel) if self._surface else None
        if ground is None:
            return None
        theta = self.moment.space.scaler.to_data(self._anchors.framing.frame.from_unit(ground))
        return None if np.isnan(self.moment.cost_at(theta)) else theta
