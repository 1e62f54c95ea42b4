"""The picture of one feature: the points, the hypothesis through them, its errors, and the probe."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from PySide6.QtGui import QPainter, QPen

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import tr
from gradviz.core.model import Model
from gradviz.studies.scores import Scorer
from gradviz.ui.controls.buttons import Choice
from gradviz.ui.drawing import marks, residuals, shapes
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.drawing.scatter import MOST_DOTS, draw_cloud
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.data.family import PLACES, draw_family
from gradviz.ui.panes.data.flat import FlatRows, corners
from gradviz.ui.panes.data.rows import Grip
from gradviz.ui.panes.equal_cost import equal_cost
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.wording import data as wording

MOST_RESIDUALS = 120
SAMPLES = 181
HANDLE_PLACES = np.array([-0.82, 0.82])
# Under one-vs-all, each class's points lie in a lane of their own below h = 0. Together they take this much.
LANES = 0.3
# The whole of a local fit to more rows than this is worked out in the background.
MOST_FITTED_AT_ONCE = 700


class LinePlot(FlatRows):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.errors = Choice(
            tr("Residuals"), {"segments": tr("Errors"), "squares": tr("Squares"), "none": tr("Off")}, "tool"
        )
        self.errors.chosen.connect(self._redraw)
        self.tools.insert(0, self.errors)
        self.local_curve = Study(self, session.turns)
        self.local_curve.updated.connect(self.update)
        self._deviation: tuple[object, float] = None, 0

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs == 1

    @property
    def paints(self) -> bool:
        return len(self.model.classes or ()) > 2

    @property
    def is_straight(self) -> bool:
        return self.moment.space.objective.quadratic and self.model.expansion.is_plain

    def take_rows(self, is_new: bool, edited: bool) -> None:
        super().take_rows(is_new, edited)
        self._crowded = self.dataset.rows > MOST_RESIDUALS and not self.model.is_local
        self.errors.setVisible(not (self.paints or self.moment.has_margin))
        if is_new:
            self.errors.set_value("none" if self.model.classes or self.model.is_local else "segments")

    def retire(self) -> None:
        super().retire()
        self.local_curve.drop()

    def points_of(self, x: Floats, y: Floats) -> Floats:
        classes = self.model.classes
        if classes:
            y = self._level(
                -LANES * (classes.codes(y) + 1) / len(classes) if self.paints else classes.targets(y)[0]
            )
        return np.column_stack([x[:, 0], y])

    def framed(self, extent: Floats) -> Frame:
        frame = super().framed(extent)
        if not self.model.classes:
            return frame
        low, high = self._level(
            np.array([-LANES - 0.2 if self.paints else -0.26, 1.1 + 0.2 * self.moment.has_margin])
        )
        return Frame.between(np.array([frame.span(0)[0], low]), np.array([frame.span(0)[1], high]))

    def subject(self) -> object:
        model = self.model
        points = self._crowded and (model.split, model.classes)
        return self._home, self.axis_specs(), points

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        dataset, classes, note = self.dataset, self.model.classes, "" if self._is_cloud else self.dots.note
        if dataset.rows > MOST_RESIDUALS and self.errors.value != "none":
            note = tr("Errors drawn for {most} rows", most=MOST_RESIDUALS)
        if self.model.is_local:
            note = tr("Green: every query’s best fit")
        elif self.moment.best is not None:
            note = tr("Dashed: the best fit")
        title = dataset.target.label if not classes else "h(x)" if self.paints else f"P({classes.names[1]})"
        return AxisSpec(dataset.features[0].label, note=note), AxisSpec(
            "z" if self.moment.has_margin else title
        )

    def _level(self, chance: Floats) -> Floats:
        """The height that stands for a class, from 0 to 1. With a margin, the classes are at z = ±1."""
        return 2 * chance - 1 if self.moment.has_margin else chance

    @property
    def handles(self) -> Floats:
        """A straight line's two handles. They wait at the edge when the line is out of view."""
        if not self.is_straight:
            return np.empty((0, 2))
        ends = self.on_curve(self.moment.theta, self.frame.centre[0] + self.frame.half[0] * HANDLE_PLACES)
        starts, stops, _ = marks.clip_segments(ends[:1], ends[1:], self.area)
        in_view = len(starts) and stops[0, 0] - starts[0, 0] > 3 * self.look.em
        return np.r_[starts, stops] if in_view else self.clamped(ends)

    def on_curve(self, theta: Floats, x: Floats) -> Floats:
        """Under one-vs-all, that is the highest of the curves."""
        return self.to_pixels(np.stack([x, self.model.hypotheses(theta, x[:, None]).max(axis=0)], axis=-1))

    def probe_ends(self) -> tuple[Floats, Floats]:
        on_line = self.clamped(np.nan_to_num(self.on_curve(self.moment.theta, self.moment.query)[0], nan=1e9))
        return on_line, np.array([on_line[0], self.area.bottom()])

    def draw_plot(self, painter: QPainter) -> None:
        if self._crowded:
            self._draw_points(painter)

    def draw_fit(self, painter: QPainter) -> None:
        moment, look, theme = self.moment, self.look, self.look.theme
        heights = self.on_curve(moment.theta, self._across)[:, 1]
        aside = (
            tr("↓ below")
            if heights.min() > self.area.bottom()
            else tr("↑ above") * bool(heights.max() < self.area.top())
        )
        self.draw_heading(painter, aside)
        painter.setClipRect(self.area)
        threshold = self._draw_decisions(painter) if self.model.classes else None
        if self.model.is_local:
            self._draw_local(painter)
        if shows(Extra.FAMILY, moment):
            self._draw_family(painter)
        if not self.paints:
            self._draw_residuals(painter)
        self.draw_support(painter)
        # A few points are cheap enough to draw afresh, over their residuals.
        if not self._crowded:
            self._draw_points(painter)
        if moment.best is not None:
            self._draw_curves(painter, moment.best, marks.pen(theme.text, look.stroke * 0.6, dashed=True))
        if moment.hover is not None:
            self._draw_curves(
                painter, moment.hover, marks.pen(theme.ghost, look.stroke * 0.7, 0.8, dashed=True)
            )
        for theta, colour in equal_cost(moment)[1]:
            self._draw_curves(painter, theta, marks.pen(colour, look.stroke * 0.65))
        for lane in moment.lanes[:-1]:
            stroke = marks.pen(lane.look.theme.theta, look.stroke * 0.65)
            self._draw_curves(painter, lane.theta, stroke, model=lane.scene.model)
        self.draw_rows_in_use(painter)
        self._draw_curves(
            painter, moment.theta, marks.pen(theme.theta, look.stroke * 1.15), by_class=self.paints
        )
        painter.setClipping(False)
        for index, handle in enumerate(self.handles):
            radius = look.em * (0.5 if self.grip in (Grip(index), Grip.LINE) else 0.36)
            marks.dots(painter, handle[None], radius, theme.card, marks.pen(theme.theta, look.stroke * 0.8))
        painter.setClipRect(self.area)
        self._draw_probe(painter)
        if threshold:
            threshold()

    @property
    def _across(self) -> Floats:
        low, high = self.frame.span(0)
        low = min(max(low, 0), high) if self.model.expansion.root else low
        return np.linspace(low, high, 2 if self.is_straight else SAMPLES)

    @property
    def _is_cloud(self) -> bool:
        return self._crowded and self.dataset.rows > MOST_DOTS and not self.model.classes

    def _draw_points(self, painter: QPainter) -> None:
        training, dots = self.model.dataset, self.dots
        if self._is_cloud:
            draw_cloud(painter, self.look, self.area, self.frame, training.x[:, 0], training.y)
        dots.draw(
            painter, self.look, self.area, self.pixels_of(dots.x, dots.y), dots.held | (not self._is_cloud)
        )

    def _draw_curves(
        self,
        painter: QPainter,
        theta: Floats,
        stroke: QPen,
        by_class: bool = False,
        model: Model | None = None,
    ) -> None:
        x = self._across
        for code, h in enumerate((model or self.model).hypotheses(theta, x[:, None])):
            if by_class:
                stroke.setColor(self.look.theme.of_class(code))
            shapes.stroke_within(
                painter, self.to_pixels(np.c_[x, h]), self.area.adjusted(-9, -9, 9, 9), stroke
            )

    def _draw_residuals(self, painter: QPainter) -> None:
        dots, reach = self.dots, 3 * self.width()
        some = np.flatnonzero(~dots.held)
        some = some[np.linspace(0, len(some) - 1, min(len(some), MOST_RESIDUALS)).astype(int)]
        points = self.points_of(dots.x[some], dots.y[some])
        points = points[self.frame.holds(points)]
        line_y = np.nan_to_num(self.on_curve(self.moment.theta, points[:, 0])[:, 1]).clip(-reach, reach)
        if self.errors.value == "segments":
            residuals.draw_segments(painter, self.look, self.to_pixels(points), line_y)
        elif self.errors.value == "squares":
            residuals.draw_squares(painter, self.look, self.area, self.to_pixels(points), line_y)

    def _draw_decisions(self, painter: QPainter) -> Callable[[], object] | None:
        """Tint each stretch of x by the class that is said there, and mark where that changes.

        What is returned labels the first such place, which is left until the curve has been drawn.
        """
        look, model, area, x = self.look, self.model, self.area, self._across
        assert model.classes
        z = np.nan_to_num(model.outputs(self.moment.theta, model.expansion(x[:, None])))
        said, z = model.classes.decide(z), z if self.paints else np.r_[0 * z, z]
        turns = np.flatnonzero(np.diff(said))
        before, after = (z[said[turns], turns + n] - z[said[turns + 1], turns + n] for n in (0, 1))
        edges = np.r_[x[0], x[turns] + (x[1] - x[0]) * before / (before - after), x[-1]]
        pixels = self.to_pixels(np.c_[edges, self._level(np.full(len(edges), 0.5))])
        for left, right, code in zip(pixels[:-1, 0], pixels[1:, 0], said[np.r_[0, turns + 1]], strict=True):
            band = area.adjusted(left - area.left(), 0, right - area.right(), 0)
            painter.fillRect(band, marks.tint(look.theme.of_class(code), 0.08 * bool(np.ptp(z))))
        tops, feet = (pixels[1:-1] * [1, 0] + [0, y] for y in (area.top(), area.bottom()))
        marks.segments(painter, tops, feet, marks.pen(look.theme.theta, look.stroke * 0.4, dashed=True))
        if not self.paints:
            shapes.stroke_within(painter, pixels[[0, -1]], area, marks.pen(look.theme.muted, 1, dashed=True))
            for edge, at in zip(edges[1:-1][:1].tolist(), pixels[1:], strict=False):
                side = 1 if (said[0] == 0) == (at[0] < area.right() - 9 * look.em) else -1
                return partial(
                    marks.label,
                    painter,
                    look,
                    at,
                    wording.threshold(model, edge, self.frame.half[0]),
                    area,
                    (side, 0.9),
                    look.theme.theta,
                )
        return None

    def _draw_local(self, painter: QPainter) -> None:
        """The bell of the weights about the query, and the curve that all queries together trace."""
        look, model, area = self.look, self.model, self.area
        x = np.linspace(*self.frame.span(0), SAMPLES)
        bell = np.c_[
            self.to_pixels(np.c_[x, x])[:, 0], area.bottom() - model.kernel(x[:, None]) * area.height() / 4
        ]
        painter.setPen(marks.pen(look.theme.probe, 0, 0.6))
        painter.setBrush(marks.tint(look.theme.probe, 0.12))
        painter.drawPolygon(marks.polygon(np.r_[[[area.left(), 1e4]], bell, [[area.right(), 1e4]]]))
        low, high = np.clip(corners(model.dataset.x)[:, 0], *self.frame.span(0)).tolist()
        ask = self.local_curve.answer if model.dataset.rows <= MOST_FITTED_AT_ONCE else self.local_curve.ask
        question = model.dataset, model.spec.settings, model.spec.intercept, low, high
        ask(question, partial(_local_curve, model, np.linspace(low, high, SAMPLES)))
        if self.local_curve.result:
            stroke = marks.pen(look.theme.good, look.stroke * 0.8)
            shapes.stroke_within(painter, self.to_pixels(self.local_curve.result[0]), area, stroke)

    def _draw_family(self, painter: QPainter) -> None:
        moment, model = self.moment, self.model
        if self._deviation[0] is not moment.section.home:
            space = moment.space
            theta = space.scaler.to_data(moment.section.centre)
            # A local J is half the mean square of the errors near the query.
            squares = 2 * space.objective.minimum
            rmse = squares**0.5 if model.is_local else Scorer(model, model.dataset, 20_000)(theta).rmse
            self._deviation = moment.section.home, rmse or 0.0
        low, high = corners(model.dataset.x)[:, 0]
        x = moment.query if model.is_local else low + PLACES * (high - low)
        draw_family(painter, self, model, x, model.hypothesis(moment.theta, x[:, None]), self._deviation[1])

    def _draw_probe(self, painter: QPainter) -> None:
        look, colour = self.look, self.look.theme.probe
        on_line, foot = self.probe_ends()
        stroke = marks.pen(colour, look.stroke * 0.5, dashed=True)
        marks.segments(painter, foot[None], on_line[None], stroke)
        marks.dots(painter, on_line[None], look.em * 0.27, colour, marks.pen(look.theme.card, 1))
        size = look.em * (0.75 if self.grip is Grip.PROBE else 0.55)
        painter.drawPolygon(marks.polygon(foot + size * np.array([[-1, 0], [1, 0], [0, -1.3]])))
        # The text goes to the side with more room, and over the grip's head where it will not fit beside it.
        text, side = self.prediction, 1 if foot[0] < self.area.center().x() else -1
        if look.width(text, marks.LABEL_SCALE) + 1.5 * look.em > self.area.width():
            query = self.moment.query
            text = wording.plain_prediction(query, self.model.hypothesis(self.moment.theta, query[None])[0])
        room = self.area.width() / 2 + abs(foot[0] - self.area.center().x())
        away = (side, 0) if look.width(text, marks.LABEL_SCALE) + 2 * look.em < room else (0, -1.1)
        marks.label(painter, look, foot + np.array([side * look.em * 0.3, 0]), text, self.area, away, colour)

    def _redraw(self) -> None:
        self.update()


def _local_curve(model: Model, x: Floats) -> Iterator[tuple[Floats] | None]:
    fits = []
    for some in np.array_split(x, min(len(x), 1 + model.dataset.rows // MOST_FITTED_AT_ONCE)):
        fits.append(model.local_fits(some[:, None]))
        yield None
    yield (np.c_[x, np.concatenate(fits)],)
