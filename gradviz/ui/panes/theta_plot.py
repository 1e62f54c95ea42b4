"""A plot of θ-space, in which a click sets the start and a drag bends the whole path."""

from collections.abc import Callable
from copy import copy
from typing import Self

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.core.objective import PlainBatch
from gradviz.trace import Trace
from gradviz.ui.drawing import marks
from gradviz.ui.moment import Hop, Moment
from gradviz.ui.panes.anchors import Anchors
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.wording.numbers import number


class ThetaPlot(Plot):
    """θ lies along the first axis, or along both."""

    hint = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.anchors, self.path = Anchors(), PathLayer()
        self._setting_start = False

    def pixel_of(self, theta: Floats) -> Floats:
        """Where a θ in the data's own units is drawn."""
        raise NotImplementedError

    def pixels_along(self, path: Trace | Hop) -> Floats:
        return self.pixel_of(path.thetas)

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        if self.anchors.section not in (None, moment.section):
            self.stir()
        if self.anchors.follow(moment, self._in_view):
            super().reframe()

    def match(self, live: Self) -> None:
        super().match(live)
        self.anchors = copy(live.anchors)

    def reframe(self) -> None:
        self.anchors.forget()
        self.session.refit_plane()
        self.show_moment(self.session.moment)

    def draw_start(self, painter: QPainter) -> None:
        look, start = self.look, self.pixel_of(self.moment.scene.start_theta)
        if self.moment.clock > 0 and self.within_axes(start):
            edge = marks.pen(look.theme.theta, look.stroke * 0.7)
            marks.dots(painter, start[None], look.em * 0.3, look.theme.card, edge)

    def draw_zero_error(self, painter: QPainter) -> None:
        """Every θ whose line goes right through the point under the pointer."""
        moment, look = self.moment, self.look
        section, row = moment.section, moment.row_in_focus
        if row is None or not section.objective.quadratic:
            return
        if (place := moment.scene.model.split.training_row(row)) is None:
            return
        batch = section.objective.batch(np.array([place]))
        assert isinstance(batch, PlainBatch)
        # In the frame's unit coordinates, the error is normal · u + offset.
        normal = np.r_[section.directions @ batch.x[0], 0][:2] * self.frame.half
        centre = section.lift(np.array(self.frame.centre[: len(section.names)]))
        offset = float((batch.hypothesis(centre) - batch.y)[0])
        if not (length := float(np.hypot(*normal))):
            return
        normal /= length
        ends = self.unit_to_pixels(-offset / length * normal + np.outer([-2, 2], [normal[1], -normal[0]]))
        starts, stops, _ = marks.clip_segments(ends[:1], ends[1:], self.area)
        marks.segments(painter, starts, stops, marks.pen(look.theme.point, look.stroke * 0.7, dashed=True))
        for at in () if self.stirred else 0.8 * starts + 0.2 * stops:
            marks.label(
                painter,
                look,
                at,
                tr("no error on row {row}", row=row + 1),
                self.area,
                (0, 0),
                look.theme.point,
            )

    def draw_layers(self, painter: QPainter, scenery: QImage, guides: Callable[[QPainter], None]) -> None:
        """The scenery and the paths, then the `guides`, then the balls and what the pointer shows."""

        def under_balls() -> None:
            self.draw_zero_error(painter)
            self.draw_start(painter)
            guides(painter)

        self.path.draw(painter, scenery, self.moment, self.area, self.pixels_along, None, under_balls)
        self.draw_pointers(painter)

    def draw_pointers(self, painter: QPainter) -> None:
        """The hint, and the θ under the pointer."""
        moment, look = self.moment, self.look
        if moment.untouched and self.hint and not (moment.extras or moment.leg.optimizer.solves_dual):
            accent = look.theme.accent
            marks.label(
                painter, look, self.corner(1, 1), tr(self.hint), self.area, colour=accent, scale=1, bold=True
            )
        if moment.hover is not None and self.within_axes(at := self.pixel_of(moment.hover)):
            marks.hover_ring(painter, look, at)
            if self.pointer is not None:
                marks.label(
                    painter,
                    look,
                    at,
                    f"J {moment.equals} {number(moment.cost_under(moment.hover))}",
                    self.area,
                )

    def hover(self, at: Floats | None) -> None:
        if at is None or not self.within_axes(at):
            self.unsetCursor()
            self.session.set_hover(None)
            return
        on_start = np.hypot(*(at - self.pixel_of(self.moment.scene.start_theta))) < self.look.em
        self.setCursor(Qt.CursorShape.OpenHandCursor if on_start else Qt.CursorShape.CrossCursor)
        self.session.set_hover(self._theta_at(at))

    def press(self, at: Floats) -> None:
        self._setting_start = self.within_axes(at) and not np.isnan(
            self.moment.cost_under(self._theta_at(at))
        )
        if self._setting_start and not self.moment.is_slow:
            self.session.set_start(self._theta_at(at))

    def drag(self, at: Floats, by: Floats) -> None:
        """Where a run could not keep up, the start is carried, and set when it is let go."""
        if self._setting_start and self.moment.is_slow:
            self.session.set_hover(self._theta_at(self.clamped(at, 1)))
        elif self._setting_start:
            self.session.set_start(self._theta_at(self.clamped(at, 1)), continuing=True)

    def release(self, at: Floats) -> None:
        if self._setting_start and self.moment.is_slow:
            self.session.play_from(self._theta_at(self.clamped(at, 1)))
        elif self._setting_start:
            self.session.play()

    def nudge(self, direction: Floats) -> None:
        at = np.nan_to_num(self.pixel_of(self.session.scene.start_theta)) + direction * self.look.em
        self.session.set_start(self._theta_at(self.clamped(at, 1)))

    def _in_view(self, place: Floats) -> bool:
        n = len(place)
        return bool((np.abs(place - self.frame.centre[:n]) < 1.001 * np.array(self.frame.half[:n])).all())

    def _theta_at(self, pixel: Floats) -> Floats:
        return self.moment.section.theta_at(self.from_pixels(pixel)[: len(self.moment.names)])
