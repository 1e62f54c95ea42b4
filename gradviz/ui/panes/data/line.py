"""The pane for one feature. The hypothesis can be dragged, and a probe reads a prediction."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.ui.panes.data.line_plot import LinePlot
from gradviz.ui.panes.data.rows import Grip, rounded


class LinePane(LinePlot):
    def row_at(self, at: Floats, x: Floats, y: float) -> tuple[Floats, float]:
        """A class stays one of the classes, and a count a whole number."""
        point, classes = self.point_at(at), self.model.classes
        if classes:
            return point[:1], y if self.paints else classes.values[
                int(point[1] > 0.5 * (not self.moment.has_margin))
            ]
        if self.dataset.classes:
            return point[:1], float(point[1] > 0.5)
        return point[:1], float(max(round(point[1]), 0) if self.model.loss.is_discrete else point[1])

    def press(self, at: Floats) -> None:
        super().press(at)
        self._held = self.handles

    def grip_besides_rows(self, at: Floats) -> Grip | None:
        reach, ends = self.look.em * 0.9, self.probe_ends()
        places = [*zip(map(Grip, (0, 1)), self.handles, strict=False), *((Grip.PROBE, end) for end in ends)]
        for grip, place in places:
            if np.hypot(*(at - place)) < reach:
                return grip
        if not self.within_axes(at):
            return None
        left, right = self.on_curve(self.moment.theta, self.from_pixels(np.array([at, at + 1]))[:, 0])
        can_move = self.is_straight or (
            self.model.is_linear and self.model.spec.intercept and not self.paints
        )
        if can_move and abs(left[1] - at[1]) < reach / 2 * np.hypot(*(right - left)):
            return Grip.LINE
        return Grip.PROBE if abs(at[0] - ends[1][0]) < reach / 2 and at[1] > ends[0][1] else None

    def drag_besides_rows(self, at: Floats, by: Floats, continuing: bool) -> None:
        if self.grip is Grip.PROBE:
            self._move_probe(at, continuing)
        elif self.grip:
            theta = (
                self._dragged_line(self.grip, at, by, continuing) if self.is_straight else self._lifted(at)
            )
            if np.isfinite(theta).all():
                self.session.set_start(theta, continuing)

    def move_query(self, direction: float) -> None:
        self._move_probe(self.probe_ends()[1] + np.array([direction * self.look.em, 0]), False)

    @np.errstate(all="ignore")
    def _lifted(self, at: Floats) -> Floats:
        """θ₀ alone moves a curve, until it meets the pointer."""
        model, theta, (x, y) = self.model, self.moment.theta.copy(), self.from_pixels(at)
        theta[0] += model.loss.link(y) - model.outputs(theta, model.expansion(np.array([[x]])))[0, 0]
        return theta

    def _dragged_line(self, grip: Grip, at: Floats, by: Floats, continuing: bool) -> Floats:
        if not self.model.spec.intercept:
            # The line is pinned to the origin, and turns to meet the pointer.
            x, y = self.from_pixels(at if grip is Grip.LINE else np.array([self._held[grip.value, 0], at[1]]))
            return np.array([y / x]) if x else self.moment.theta
        if grip is Grip.LINE:
            if not continuing:
                self._held = self.on_curve(self.moment.theta, self.from_pixels(self._held)[:, 0])
            self._held[:, 1] += by[1]
        else:
            self._held[grip.value, 1] = at[1]
        (x0, y0), (x1, y1) = self.from_pixels(self._held)
        slope = (y1 - y0) / (x1 - x0)
        return np.array([y0 - slope * x0, slope])

    def _move_probe(self, at: Floats, continuing: bool) -> None:
        x = rounded(self.from_pixels(self.clamped(at))[0], 4 * self.frame.half[0] / self.area.width())
        self.session.remodeller.set_query(np.array([x]), continuing)
