"""With one parameter, J is a curve. Its slope J′ is another, which Newton's method follows to zero."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gradviz.core.anatomy import Part
from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.moment import Moment
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.step_layer import StepLayer
from gradviz.ui.panes.theta_plot import ThetaPlot
from gradviz.ui.session import Session
from gradviz.wording.numbers import number

SAMPLES = 481
TANGENT_EMS = 5.5
EARLIER_TANGENTS = 5


class Graph(ThetaPlot):
    """A function of the one θ."""

    @property
    def caption_ems(self) -> float:
        return 1.3

    def value_at(self, scaled_thetas: Floats) -> Floats:
        raise NotImplementedError

    def value_range(self) -> tuple[float, float]:
        raise NotImplementedError

    @staticmethod
    def applies(moment: Moment) -> bool:
        return len(moment.names) == 1 and moment.shows_landscape

    def subject(self) -> object:
        return self.moment.space, self.moment.theta_names, self.anchors.framing

    def home_frame(self) -> Frame:
        (left, right), (low, high) = self.anchors.framing.frame.span(0), self.value_range()
        margin = (high - low) * 0.08 or abs(high) or 1
        return Frame.between(np.array([left, low - margin]), np.array([right, high + margin]))

    def pixel_of(self, theta: Floats) -> Floats:
        scaled = self.moment.space.scaler.to_scaled(theta)
        return self.to_pixels(np.stack([scaled[..., 0], self.value_at(scaled)], axis=-1))

    def draw_curve(self, painter: QPainter, colour: str) -> None:
        thetas = np.linspace(*self.frame.span(0), SAMPLES)[:, None]
        pixels = self.to_pixels(np.c_[thetas, self.value_at(thetas)])
        # A leap against the way that the curve goes on both sides is a pole, and not a piece of it.
        rises = np.diff(pixels[:, 1])
        against = (rises[1:-1] * rises[:-2] < 0) & (rises[1:-1] * rises[2:] < 0)
        pixels[1:-2][against & (np.abs(rises[1:-1]) > self.area.height() / 4)] = np.nan
        shapes.stroke_within(painter, pixels, self.area, marks.pen(colour, self.look.stroke * 0.9))

    def draw_line(
        self, painter: QPainter, points: Floats, colour: str, opacity: float = 1, dashed: bool = False
    ) -> None:
        """A line through points given as scaled θ and a value."""
        stroke = marks.pen(colour, self.look.stroke * 0.55, opacity, dashed)
        shapes.stroke_within(painter, self.to_pixels(points), self.area, stroke)

    def draw_guides(self, painter: QPainter) -> None:
        """What lies between the path and the balls."""

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        # In mid-morph, the optimizer's θ is not the one on the axis.
        settled = self.moment.space is self.moment.leg.space
        with np.errstate(all="ignore"):
            self.draw_layers(painter, scenery, self.draw_guides if settled else lambda _: None)


class CurvePane(Graph):
    title = marked("Cost curve")
    hint = marked("Click the curve")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.dots_only = button(
            tr("Dots only"), tr("Hide the curve, and trace it out by trying values"), "tool", True
        )
        self.dots_only.toggled.connect(self.reframe)
        self.tools = [self.dots_only]

    def title_at(self, moment: Moment) -> str:
        return tr("Cost J({theta})", theta=moment.names[0])

    def subject(self) -> object:
        return super().subject(), self.dots_only.isChecked()

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        return AxisSpec(self.moment.theta_names[0]), AxisSpec("J")

    def value_at(self, scaled_thetas: Floats) -> Floats:
        return self.moment.space.objective.cost(scaled_thetas)

    def value_range(self) -> tuple[float, float]:
        framing, minimum = self.anchors.framing, self.moment.space.objective.minimum
        return minimum + framing.low, minimum + framing.high

    def draw_plot(self, painter: QPainter) -> None:
        if not self.dots_only.isChecked():
            self.draw_curve(painter, self.look.theme.point)
            for minimum in self.moment.space.objective.minima:
                marks.cross(
                    painter,
                    self.look,
                    self.to_pixels(np.r_[minimum, self.value_at(minimum)]),
                    self.look.theme.text,
                )

    def draw_guides(self, painter: QPainter) -> None:
        moment, look, theme = self.moment, self.look, self.look.theme
        tried = self.pixel_of(np.array(moment.tried)[:, None])
        marks.dots(
            painter,
            tried[(self.clamped(tried) == tried).all(axis=1)],
            look.em * 0.22,
            theme.probe,
            marks.pen(theme.card, 1),
        )
        objective, theta = moment.space.objective, moment.departure.theta
        cost, slope = float(objective.cost(theta)), float(objective.gradient(theta)[0])
        way = np.linspace(*self.frame.span(0), 81) - theta
        for model in moment.anatomy.quadratics[-1:]:
            parabola = cost + slope * way + model.hessian[0, 0] * way**2 / 2
            self.draw_line(painter, np.c_[theta + way, parabola], theme.probe, dashed=True)

        theta = moment.space.scaler.to_scaled(moment.trace.theta_at(int(moment.position)))
        cost, slope = float(objective.cost(theta)), float(objective.gradient(theta)[0])
        at, beyond = self.to_pixels(
            np.array([[theta[0], cost], [theta[0] + self.frame.half[0], cost + slope * self.frame.half[0]]])
        )
        if self.within_axes(at):
            reach = (beyond - at) / np.hypot(*(beyond - at)) * look.em * TANGENT_EMS
            shapes.stroke_within(
                painter,
                np.array([at - reach, at + reach]),
                self.area,
                marks.pen(theme.text, look.stroke * 0.55),
            )
            # What is left of either at the bottom is far too small to see, and would only puzzle.
            unseen = 1e-9 * self.frame.half[1]
            cost, slope = cost * (abs(cost) > unseen), slope * (abs(slope) * self.frame.half[0] > unseen)
            reading = tr(
                "J({theta}) = {cost},  slope {slope}",
                theta=number(theta[0]),
                cost=number(cost),
                slope=number(slope),
            )
            self.draw_caption(painter, reading, theme.theta)
        level = np.array([0, 1]) * at[1]
        inside = StepLayer(
            moment,
            self.area,
            lambda each: np.nan_to_num(self.pixel_of(each)) * [1, 0] + level,
            self.anchors.framing.frame,
        )
        inside.draw(painter)
        inside.draw_legend(painter)


class SlopePane(Graph):
    title = marked("Slope")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # Lines from step to step would be taken for tangents.
        self.path = PathLayer(joined=False)

    def title_at(self, moment: Moment) -> str:
        return tr("Slope J′({theta})", theta=moment.names[0])

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        return AxisSpec(self.moment.theta_names[0], note=tr("J is level where J′ meets zero")), AxisSpec("J′")

    def value_at(self, scaled_thetas: Floats) -> Floats:
        objective = self.moment.space.objective
        slopes = objective.gradient(scaled_thetas)[..., 0]
        return np.where(np.isnan(objective.cost(scaled_thetas)) | ~(np.abs(slopes) < 1e250), np.nan, slopes)

    def value_range(self) -> tuple[float, float]:
        slopes = np.nan_to_num(self.value_at(self.anchors.framing.frame.grid(201)))
        least, low, high, most = np.quantile(slopes, [0, 0.03, 0.97, 1]).tolist()
        # Near a pole, the few steepest slopes would flatten all the rest.
        low, high = (least, most) if most - least < 2 * (high - low) or high == low else (low, high)
        return min(low, 0), max(high, 0)

    def draw_plot(self, painter: QPainter) -> None:
        self.draw_line(painter, np.c_[self.frame.span(0), [0, 0]], self.look.theme.muted)
        self.draw_curve(painter, self.look.theme.good)

    def draw_guides(self, painter: QPainter) -> None:
        """The line that the optimizer takes J′ to be, for this step and the last few, down to zero."""
        moment, theme = self.moment, self.look.theme
        if not moment.anatomy.quadratics:
            return
        leg, now = moment.leg, moment.departure.step
        for step in range(max(leg.first_step, now - EARLIER_TANGENTS), now + 1):
            point = moment.trace.point_at(step)
            for model in leg.optimizer.anatomy(*leg.inputs_at(point)).quadratics[-1:]:
                theta, slope = point.theta[0], self.value_at(point.theta)
                zero = theta - slope / model.hessian[0, 0]
                opacity = 1 if step == now else 0.55
                line = np.array([[theta + 0.25 * (theta - zero), 1.25 * slope], [zero, 0]])
                self.draw_line(painter, line, theme.probe, opacity)
                back = np.array([[zero, 0], [zero, self.value_at(np.array([zero]))]])
                self.draw_line(painter, back, theme.probe, opacity * 0.7, dashed=True)
                if step == now and self.within_axes(at := self.to_pixels(back[0])):
                    marks.dots(painter, at[None], self.look.em * 0.28, theme.probe, marks.pen(theme.card, 1))
                    is_tangent = model.part is Part.EXACT and model.hessian == leg.space.objective.hessian(
                        point.theta
                    )
                    text = (
                        tr("The tangent meets zero at {zero}", zero=number(zero, 5))
                        if is_tangent
                        else tr("The line meets zero at {zero}", zero=number(zero, 5))
                    )
                    self.draw_caption(painter, text, theme.probe)
