"""A support vector machine's z over the plane of its two features, cut at 0 where the decision changes."""

from functools import cache
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.landscape import Framing, contour_tracer
from gradviz.models.svm import SIGMA, SupportVectorMachine
from gradviz.ui.controls.buttons import DropDown
from gradviz.ui.drawing import marks, medium, shapes
from gradviz.ui.drawing.axes import Axis
from gradviz.ui.drawing.box import CORNERS, Box
from gradviz.ui.drawing.camera import FLOOR, Camera, Projection
from gradviz.ui.drawing.surface import FINE, RESHAPING, Relief, Surface, fineness
from gradviz.ui.drawing.terrain import Strokes
from gradviz.ui.moment import Moment
from gradviz.ui.panes.data.dots import Dots
from gradviz.ui.panes.data.flat import frame_of_rows
from gradviz.ui.panes.pane import Pane
from gradviz.ui.session import Session
from gradviz.ui.theme import ramp
from gradviz.wording.problems import printable

HOME = Camera(azimuth=24, elevation=30, tallness=1.35)
MOVING_SIDE, RESTING_SIDE = 57, 141
MOST_DOTS = 250
# The heights that the box may reach, each way from 0. It keeps one until that is far too tall.
TOPS = np.outer(10.0 ** np.arange(60), [1.5, 2, 3, 4, 6, 10]).ravel()
TOO_TALL = 2.5
SHADOW = (0.42, 0.42, 0.5)


class DecisionPane(Pane):
    """A drag turns it."""

    title = marked("Decision function z(x), cut at 0")
    brief = "z(x)"
    draws_coarsely = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.camera, self._axis, self._top = HOME, Axis("left"), 0.0
        self.classifier = DropDown(tr("The class whose classifier is shown"), "tool")
        self.classifier.activated.connect(self._choose)
        self.tools = [self.classifier]
        self._dots: Dots | None = None
        self._theta: Floats = np.zeros(0)
        self._frame: Frame
        self._boxed: object = None
        self._gridded: object = None
        self._floor: tuple[object, QImage] = None, QImage()
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.shows_decision_function

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        model, old = moment.scene.model, self._dots
        if not (old and old.model is model):
            self._dots = Dots(model, MOST_DOTS)
            frame = frame_of_rows(np.r_[self._dots.x, model.dataset.x[:: 1 + model.dataset.rows // 5000]])
            # The floor keeps still while a point is dragged about on it.
            if not old or np.abs(self._frame.to_unit(frame.from_unit(CORNERS)) - CORNERS).max() > 0.2:
                self._frame = frame
            if not old or old.model.classes != model.classes:
                self.classifier.clear()
                self.classifier.addItems([printable(name) for name in self._machine.classes.names])
        self.classifier.setVisible(len(self._machine.classes) > 2)
        if not (old is self._dots and np.array_equal(moment.theta, self._theta)):
            self._theta = moment.theta
            self.stir()

    def retire(self) -> None:
        self._dots, self._top = None, 0.0

    def match(self, live: Self) -> None:
        self.camera, self._frame, self._top = live.camera, live._frame, live._top

    def arrange(self) -> object:
        side, look, features = (
            MOVING_SIDE if self.stirred else RESTING_SIDE,
            self.look,
            self._machine.dataset.features,
        )
        if (key := (self._frame, side)) != self._gridded:
            self._gridded, self._grid = key, self._frame.grid(side, side).reshape(-1, 2)
        self._z = np.nan_to_num(
            self._machine.outputs_on_grid(self._theta, self._frame, (side, side), self._grid)[self._code]
        )
        if not self._top / TOO_TALL < (size := float(np.abs(self._z).max())) <= self._top:
            self._top = float(TOPS[min(int(TOPS.searchsorted(size * 1.05)), len(TOPS) - 1)])
        self._framing = Framing(self._frame, -self._top, self._top)
        if (boxed := (self._framing, look, features)) != self._boxed:
            names = tuple(feature.label for feature in features)
            self._boxed, self._box = boxed, Box(look, self._framing, 0, names, self._axis, "z")
        self._view = Projection(self.camera, self._box.room_in(QRectF(self.rect())))
        return boxed, self.camera, side, self._dots, self._code, self._theta.tobytes()

    def draw_scenery(self, painter: QPainter) -> None:
        look, theme, view, area = self.look, self.look.theme, self._view, QRectF(self.rect())
        self._draw_floor(painter)
        tracer = contour_tracer(self._z)
        below, boundary, above = (
            Strokes([(np.asarray(line), 0.5 + level / 2 / self._top) for line in tracer.lines(level)])
            for level in (-1, 0, 1)
        )
        painter.setPen(marks.pen(theme.theta, 0 if self.stirred else look.stroke * 0.5))
        boundary.draw_on_floor(painter, view)
        heights = self._framing.height(self._z).clip(0, 0.9999)
        density, samples = fineness(area, RESHAPING if self.stirred else FINE)
        surface = Surface(Relief(heights), view, area, _shades(self._colours), density, samples, SHADOW)
        surface.draw(painter)
        painter.setPen(marks.pen("white", 0 if self.stirred else look.fine_stroke, 0.85))
        for margin in (below, above):
            margin.draw_on(painter, view, surface)
        self._draw_level(painter, surface)
        self._draw_bumps(painter)
        painter.setPen(marks.pen(theme.theta, look.stroke * 0.8))
        boundary.draw_on(painter, view, surface)

    def drag(self, at: Floats, by: Floats) -> None:
        self.camera = self.camera.dragged(by)
        self.stir()

    def pan(self, by: Floats) -> None:
        self.zoom(1.005 ** -by[1], None)

    def zoom(self, factor: float, about: Floats | None) -> None:
        self.camera = self.camera.zoomed(factor)
        self.stir()

    def nudge(self, direction: Floats) -> None:
        self.drag(direction, direction * 15)

    def reframe(self) -> None:
        self.camera = HOME
        self.retire()
        self.show_moment(self.session.moment)

    @property
    def _machine(self) -> SupportVectorMachine:
        model = self.moment.scene.model
        assert isinstance(model, SupportVectorMachine)
        return model

    @property
    def _code(self) -> int:
        return max(self.classifier.currentIndex(), 0) * (len(self._machine.classes) > 2)

    @property
    def _colours(self) -> tuple[str, str]:
        """Under 0, and over it."""
        theme = self.look.theme
        are_two = len(self._machine.classes) == 2
        return (
            (theme.of_class(0), theme.of_class(1)) if are_two else (theme.muted, theme.of_class(self._code))
        )

    def _draw_floor(self, painter: QPainter) -> None:
        """The box and the rows under it are copied from the last picture, while only z changes."""
        key = self._boxed, self.camera, self.size(), self.scenery.size(), self._dots
        is_cached = not medium.current().is_direct
        if is_cached and key == self._floor[0]:
            painter.drawImage(0, 0, self._floor[1])
            return
        box, view, area = self._box, self._view, QRectF(self.rect())
        box.draw_heights(painter, view, area, box.draw_ground(painter, view, area))
        assert self._dots
        ground = self._frame.to_unit(self._dots.x)
        self._dots.draw(
            painter, self.look, area, view(ground, FLOOR)[:, :2], np.abs(ground).max(axis=1) <= 1, 0.6
        )
        if is_cached:
            self._floor = key, self.scenery.copy()

    def _draw_level(self, painter: QPainter, surface: Surface) -> None:
        """The plane z = 0, as a net that is seen wherever the surface lies under it."""
        painter.setPen(marks.pen(self.look.theme.text, 0, 0.4))
        _level_net().draw_on(painter, self._view, surface)

    def _draw_bumps(self, painter: QPainter) -> None:
        """What z would be with each landmark alone."""
        machine, look, area = self._machine, self.look, QRectF(self.rect())
        away, stroke = np.linspace(-3, 3, 25), marks.pen(look.theme.probe, look.stroke * 0.4)
        theta = np.split(self._theta, len(self.moment.space.objective.duals))[self._code]
        for place, weight in zip(self.moment.landmarks, theta[1:], strict=False):
            heights = self._framing.height(theta[0] + weight * np.exp(-(away**2) / 2))
            radii = machine.offer(SIGMA)[1] * machine.measure.scale
            for direction in np.eye(2):
                ground = self._frame.to_unit(place + np.outer(away, radii * direction))
                is_in = (np.abs(ground).max(axis=1) <= 1) & (np.abs(heights - 0.5) <= 0.5)
                shapes.stroke_within(
                    painter, self._view(ground, np.where(is_in, heights, np.nan))[:, :2], area, stroke
                )

    def _choose(self) -> None:
        self.update()


@cache
def _level_net() -> Strokes:
    along = np.linspace(-1, 1, 80)
    lines = [np.c_[along, np.full(len(along), place)] for place in np.linspace(-1, 1, 9)]
    return Strokes([(each, 0.5) for line in lines for each in (line, line[:, ::-1])])


@cache
def _shades(sides: tuple[str, str]) -> tuple[str, ...]:
    """Each side's colour, palest at 0. A surface spreads its colours by the root of the height."""
    z = 2 * np.linspace(0, 1, 256) ** 2 - 1
    inks = np.array([ramp((side, side))[0] for side in sides])[(z > 0).astype(int)]
    shades = 255 + (inks - 255) * (0.32 + 0.6 * np.abs(z[:, None]) ** 0.6)
    return tuple(QColor(*shade).name() for shade in shades.astype(int).tolist())
