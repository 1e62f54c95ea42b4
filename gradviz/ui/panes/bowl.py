"""The cost surface in three dimensions. A drag turns it, and a click sets the start."""

from copy import copy
from dataclasses import replace
from functools import partial
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from gradviz.core.arrays import Flags, Floats
from gradviz.core.language import marked, tr
from gradviz.section import Section
from gradviz.trace import Trace
from gradviz.ui.drawing import marks, medium, shapes
from gradviz.ui.drawing.axes import Axis
from gradviz.ui.drawing.box import Box
from gradviz.ui.drawing.camera import Camera, Projection
from gradviz.ui.drawing.surface import COARSE, FINE, RESHAPING, Surface, fineness
from gradviz.ui.drawing.terrain import Terrain
from gradviz.ui.moment import Hop, Moment
from gradviz.ui.panes.anchors import Anchors, framing_of
from gradviz.ui.panes.camera_rig import CameraRig
from gradviz.ui.panes.pane import Pane
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.sharpener import Sharpener
from gradviz.ui.panes.step_layer import StepLayer
from gradviz.ui.session import Session
from gradviz.wording.numbers import number


class BowlPane(Pane):
    title = marked("Cost surface")
    brief = marked("Surface")
    draws_coarsely = True
    # Sharpening it in the same picture as the contours would be felt.
    rest_ms = 180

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
        self._sharpened: object = None
        self.sharpener = Sharpener(self, session.turns)
        self.sharpener.updated.connect(self.update)
        self.rig = CameraRig(self)
        self.rig.moved.connect(self.stir)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @staticmethod
    def applies(moment: Moment) -> bool:
        return len(moment.names) >= 2 and moment.shows_landscape

    def title_at(self, moment: Moment) -> str:
        if moment.section.is_whole:
            return tr("Cost surface J({names})", names=", ".join(moment.names))
        return tr("A slice of J")

    @property
    def camera(self) -> Camera:
        return self.rig.camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        self.rig.hold(camera)

    def match(self, live: Self) -> None:
        self._anchors = copy(live._anchors)
        self.rig.match(live.rig)

    def let_pass(self, seconds: float) -> None:
        self.rig.let_pass(seconds)

    def retire(self) -> None:
        self.sharpener.drop()

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        was = self._anchors.section
        if self._anchors.follow(moment, self._in_view) or was is not moment.section:
            self.stir()
        scene, space = moment.scene, moment.leg.space
        new_data, self._opened = moment.first_start is not self._opened, moment.first_start
        # The view must not swing while the start is being dragged, nor once the user has chosen one.
        free = not (self.rig.held or QGuiApplication.mouseButtons())
        home = moment.section.home
        if new_data or (free and (space, scene.start, home.is_whole or home) != self._aimed_for):
            self._aimed_for = space, scene.start, home.is_whole or home
            # In a morph, the view is found for the bowl that is to come.
            morphing = home.is_whole and space is not moment.space
            section = Section(space) if morphing else moment.section
            framing = framing_of(moment, section) if morphing else self._anchors.framing
            self.rig.aim(moment, section, framing, at_once=new_data)

    def pixel_of(self, theta: Floats) -> Floats:
        """Where the surface point of a θ in the data's own units is drawn, and its depth."""
        return self._place(theta, self.moment.excess_at(theta))

    def hides(self, points: Floats) -> Flags:
        assert self._surface
        return self._surface.hides(points)

    def arrange(self) -> object:
        moment, framing = self.moment, self._anchors.framing
        section = moment.section
        subject = section, framing, self.look.for_lane(0), moment.theta_names
        self._reshaped = subject != self._built_for
        if (
            self._reshaped
            or self._terrain.coarse > self.stirred
            or self.sharpener.result is not self._sharpened
        ):
            # Under the hand, keeping up matters more than the rings, which the contour plot has too.
            in_hand = self.stirred and bool(QGuiApplication.mouseButtons())
            self._terrain = Terrain(section, framing, self._excess, self.stirred, not in_hand)
            self._built_for, self._sharpened = subject, self.sharpener.result
            self._box = Box(self.look, framing, section.objective.minimum, moment.theta_names, self._axis)
        self._view = Projection(self.rig.camera, self._box.room_in(QRectF(self.rect())))
        return subject, self.rig.camera, self.stirred, self._terrain

    def draw_scenery(self, painter: QPainter) -> None:
        look, view, terrain, area = self.look, self._view, self._terrain, QRectF(self.rect())
        self._box.draw_heights(painter, view, area, self._draw_ground(painter))
        # Qt strokes a line of one device pixel several times faster than any wider one.
        width = 1 / self.devicePixelRatioF() if self.stirred else look.fine_stroke
        width = 0 if medium.current().is_turning else width
        terrain.draw_floor_rings(painter, look, view, width)
        budget = FINE if not self.stirred else RESHAPING if self._reshaped else COARSE
        # The old one goes first, since this is when memory peaks.
        self._surface = None
        self._surface = Surface(terrain.relief, view, area, look.theme.surface, *fineness(area, budget))
        self._surface.draw(painter)
        terrain.draw_lines(painter, look, view, self._surface, width)
        painter.setOpacity(1)
        painter.setFont(look.font(0.8))
        painter.setPen(QColor(look.theme.muted))
        marks.text_at(painter, np.array([self.width(), self.height()], float), self.sharpener.note, (-1, -1))

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, area = self.moment, QRectF(self.rect())
        # A ghost from a start far outside this bowl would only cut across the axes.
        if moment.ghost and not self._in_view(moment.section.place(moment.ghost.thetas[0])):
            moment = replace(moment, ghost=None)
        self._path.draw(
            painter, scenery, moment, area, self._project, self.hides, partial(self._draw_step, painter)
        )
        if moment.hover is not None and self._in_view(moment.section.place(moment.hover)):
            at = self._place(moment.hover, moment.excess_under(moment.hover))
            marks.hover_ring(painter, self.look, at)
            if self.pointer is not None:
                marks.label(
                    painter,
                    self.look,
                    at,
                    f"J {moment.equals} {number(moment.cost_under(moment.hover))}",
                    area,
                )

    def hover(self, at: Floats | None) -> None:
        self.session.set_hover(None if at is None else self._theta_at(at))

    def drag(self, at: Floats, by: Floats) -> None:
        self.session.set_hover(None)
        self.camera = self.camera.dragged(by)

    def release(self, at: Floats) -> None:
        if not self.dragging and (theta := self._theta_at(at)) is not None:
            self.session.play_from(theta)

    def pan(self, by: Floats) -> None:
        self.zoom(1.005 ** -by[1], None)

    def zoom(self, factor: float, about: Floats | None) -> None:
        self.camera = self.camera.zoomed(factor)

    def nudge(self, direction: Floats) -> None:
        self.drag(direction, direction * 15)

    def reframe(self) -> None:
        self._opened = None
        self._anchors.forget()
        self.session.refit_plane()
        self.show_moment(self.session.moment)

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
        if not moment.section.is_whole:
            self._draw_shadow(painter)
        if moment.extras:
            level = partial(self._place, excess=moment.hop.excess[0])
            StepLayer(moment, QRectF(self.rect()), level, self._anchors.framing.frame).draw(
                painter, flat=False
            )

    def _draw_shadow(self, painter: QPainter) -> None:
        """The ball is at its own J, which is not that of the slice under or over it."""
        moment, look, section, area = self.moment, self.look, self.moment.section, QRectF(self.rect())
        theta, own = moment.hop.thetas[0], moment.hop.excess[0]
        beneath = moment.excess_under(theta)
        ends = self._place(np.array([theta, theta]), np.array([own, beneath]))[:, :2]
        shapes.stroke_within(painter, ends, area, marks.pen(look.theme.text, look.stroke * 0.4, dashed=True))
        if marks.holds(area, ends[1]):
            marks.hover_ring(painter, look, ends[1])
        costs = [number(section.objective.minimum + float(each), steady=True) for each in (own, beneath)]
        entries = [
            (look.theme.theta, tr("the ball’s own J: {cost}", cost=costs[0])),
            (look.theme.ghost, tr("J on the slice: {cost}", cost="≈" * moment.is_slow + costs[1])),
        ]
        shapes.legend(painter, look, area, entries, (1, 1))

    def _excess(self, side: int) -> Floats:
        return self.sharpener.excess(
            self.moment.section, self._anchors.framing.frame, (side, side), self.stirred
        )

    def _in_view(self, place: Floats) -> bool:
        framing, section = self._anchors.framing, self.moment.section
        under_rim = self.moment.excess_under(section.theta_at(place)) <= (
            np.inf if section.is_hilly else framing.high * 1.01
        )
        return bool(under_rim and framing.frame.holds(place))

    def _project(self, path: Trace | Hop) -> Floats:
        return self._raised(self.moment.places(path), path.excess)

    def _place(self, thetas: Floats, excess: Floats) -> Floats:
        return self._raised(self.moment.section.place(thetas), excess)

    def _raised(self, places: Floats, excess: Floats) -> Floats:
        framing = self._anchors.framing
        return self._view(framing.frame.to_unit(places), framing.height(excess))

    def _theta_at(self, pixel: Floats) -> Floats | None:
        ground = self._surface.pick(pixel) if self._surface else None
        if ground is None:
            return None
        theta = self.moment.section.theta_at(self._anchors.framing.frame.from_unit(ground))
        return None if np.isnan(self.moment.cost_under(theta)) else theta
