"""What goes on at the ball: the slopes all around it, and the parts of its next step."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from gradviz.core.alpha import rounded_down
from gradviz.core.anatomy import Part
from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import tr
from gradviz.core.objective import PlainBatch
from gradviz.trace import Status
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.wording.numbers import number

SPOKES = shapes.CIRCLE[:-1:4]
COMPASS_EMS = 3.6
# Steps soon become too small to see, so their parts are magnified to at least this length.
ARROW_EMS = 7
MOST_MAGNIFIED = 1e12


class StepLayer:
    """`pixel_of` must be linear. It takes θ in the data's own units, and `frame` is about what it shows."""

    def __init__(
        self, moment: Moment, area: QRectF, pixel_of: Callable[[Floats], Floats], frame: Frame
    ) -> None:
        self._moment, self._area, self._pixel_of, self._frame = moment, area, pixel_of, frame
        self._look, self._theme = moment.look, moment.look.theme
        self._legend: list[tuple[str, str]] = []

    @np.errstate(all="ignore")
    def draw(self, painter: QPainter, flat: bool = True) -> None:
        """A picture that is not `flat` gets only the compass and the arrows."""
        moment = self._moment
        if not moment.extras:
            return
        painter.save()
        painter.setClipRect(self._area)
        if flat and shows(Extra.BATCH_CONTOURS, moment) and self._stand_at(moment.departure.theta):
            self._draw_batch(painter)
        if shows(Extra.COMPASS, moment) and self._stand_at(moment.leg.space.scaler.to_scaled(moment.theta)):
            self._draw_compass(painter)
        if shows(Extra.INSIDE, moment) and self._stand_at(moment.departure.theta):
            self._draw_inside(painter, flat)
        painter.restore()

    def draw_legend(self, painter: QPainter) -> None:
        if self._legend:
            # The legend keeps to the top left, unless that is where the ball is.
            centre = self._area.center()
            in_the_way = (
                self._origin[0] < centre.x() - self._look.em and self._origin[1] < centre.y() - self._look.em
            )
            shapes.legend(painter, self._look, self._area, self._legend, (1, -1) if in_the_way else (-1, 1))

    def _stand_at(self, theta: Floats) -> bool:
        """Find how the picture stretches θ-space about a scaled θ. Says whether that θ is in it."""
        space, half = self._moment.leg.space, np.array(self._frame.half)[:, None]
        directions = self._moment.section.directions
        pixels = self._pixel_of(space.scaler.to_data(np.r_[theta[None], theta + half * directions]))[:, :2]
        self._origin, self._stretch = pixels[0], directions.T @ ((pixels[1:] - pixels[0]) / half)
        self._theta, self._gradient = theta, space.objective.gradient(theta)
        known = np.isfinite(pixels).all() and np.isfinite(self._gradient).all()
        return bool(known and marks.holds(self._area, self._origin))

    def _draw_batch(self, painter: QPainter) -> None:
        rows, colour = self._moment.anatomy.rows, self._theme.probe
        assert rows is not None
        batch = self._moment.leg.space.objective.batch(rows)
        assert isinstance(batch, PlainBatch)
        rows = self._moment.scene.model.split.rows_of(rows)
        centre, rings = shapes.level_ring(
            batch.gradient(self._theta), batch.hessian(self._theta), (0, 0.5, 1, 1.5)
        )
        for ring in rings[1:]:
            stroke = marks.pen(colour, self._look.stroke * 0.45, 0.85)
            shapes.stroke_within(painter, self._origin + ring @ self._stretch, self._area, stroke)
        if len(rows) > 1:
            self._mark(painter, self._origin + centre @ self._stretch, colour)
        self._legend.append(
            (
                colour,
                tr("cost of row {row}", row=rows[0] + 1)
                if len(rows) == 1
                else tr("cost of these {rows:,} rows", rows=len(rows)),
            )
        )

    def _draw_compass(self, painter: QPainter) -> None:
        look, theme, radius = (
            self._look,
            self._theme,
            min(self._look.em * COMPASS_EMS, self._area.width() / 6),
        )
        marks.dots(
            painter, self._origin[None], radius, marks.tint(theme.card, 0.55), marks.pen(theme.muted, 1, 0.8)
        )
        trace = self._moment.trace
        # What slope is left at the bottom is too small to mean anything, and would be drawn at full length.
        if trace.status is Status.CONVERGED and self._moment.step == trace.last_step:
            self._legend.append(("", tr("level in every direction")))
            return
        steepest = float(np.hypot(*self._gradient))
        directions = SPOKES @ np.linalg.pinv(self._stretch)
        slopes = np.nan_to_num(directions @ self._gradient / np.hypot(*directions.T) / steepest)
        tips = self._origin + SPOKES * (radius * np.abs(slopes))[:, None]
        tails = np.tile(self._origin, (len(tips), 1))
        marks.segments(
            painter, tails[slopes < 0], tips[slopes < 0], marks.pen(theme.good, look.stroke * 0.7, 0.95)
        )
        marks.segments(
            painter, tails[slopes > 0], tips[slopes > 0], marks.pen(theme.bad, look.stroke * 0.35, 0.8)
        )
        way = -self._gradient @ self._stretch
        tip = self._origin + way / np.hypot(*way) * (radius + look.em)
        shapes.arrow(painter, look, self._origin, tip, theme.text, self._area)
        self._legend += [
            (theme.good, tr("downhill")),
            (theme.bad, tr("uphill")),
            (theme.text, tr("steepest: {steepest}", steepest=number(-steepest, 3))),
        ]

    def _draw_inside(self, painter: QPainter, flat: bool) -> None:
        moment, look, theme = self._moment, self._look, self._theme
        anatomy = moment.anatomy
        step = moment.leg.walk(moment.departure, 1).thetas[1] - self._theta
        vectors = np.array([step, *(each.vector for each in anatomy.arrows)])
        longest = float(np.hypot(*(vectors @ self._stretch).T).max())
        if not 0 < longest < np.inf:
            return
        zoom = rounded_down(
            max(1.0, min(min(ARROW_EMS * look.em, self._area.width() / 3) / longest, MOST_MAGNIFIED))
        )
        stretch = self._stretch * zoom
        colours = {
            Part.GRADIENT: theme.good,
            Part.MOMENTUM: theme.probe,
            Part.EXACT: theme.text,
            Part.ESTIMATE: theme.probe,
        }

        if flat and len(step) == 2:
            for model in anatomy.quadratics:
                centre, rings = shapes.level_ring(self._gradient, model.hessian)
                stroke = marks.pen(
                    colours[model.part], look.stroke * 0.55, dashed=model.part is Part.ESTIMATE
                )
                for ring in rings:
                    shapes.stroke_within(painter, self._origin + ring @ stretch, self._area, stroke)
                self._mark(painter, self._origin + centre @ stretch, colours[model.part])
                self._legend.append(
                    (
                        colours[model.part],
                        model.label if rings else tr("{label}, which has no bottom", label=model.label),
                    )
                )
        if flat and anatomy.rates is not None:
            self._draw_rates(painter, anatomy.rates)
        if flat and anatomy.trials is not None and len(anatomy.trials):
            self._draw_trials(painter, self._origin + (anatomy.trials - self._theta) @ stretch)
        # The step is broad and beneath, as its parts often lie right along it.
        shapes.arrow(painter, look, self._origin, self._origin + step @ stretch, theme.theta, self._area, 2.4)
        tip = self._origin
        for each in anatomy.arrows:
            tail = tip if each.chained else self._origin
            tip = tail + each.vector @ stretch
            shapes.arrow(painter, look, tail, tip, colours[each.part], self._area)
            self._legend.append((colours[each.part], each.label))
        self._legend.append(
            (theme.theta, tr("the step, −α∇J") if moment.leg.optimizer.follows_gradient else tr("the step"))
        )
        if zoom > 1:
            self._legend.append(("", tr("magnified {zoom} times", zoom=number(zoom))))

    def _draw_rates(self, painter: QPainter, rates: Floats) -> None:
        """A box that is as wide and as tall as the step sizes of the two axes."""
        half = np.resize(rates / rates.max(), 2) * self._look.em * 2.6
        if np.isfinite(half).all() and len(rates) == 2:
            painter.setPen(marks.pen(self._theme.accent, self._look.stroke * 0.45))
            painter.setBrush(marks.tint(self._theme.card, 0.4))
            painter.drawRect(QRectF(marks.point(self._origin - half), marks.point(self._origin + half)))
        for name, rate in ((self._moment.names[j], rates[j]) for j in self._moment.named):
            self._legend.append(
                (
                    self._theme.accent,
                    tr("step size for {name}: {rate}", name=name, rate=number(rate, 3, steady=True)),
                )
            )

    def _draw_trials(self, painter: QPainter, pixels: Floats) -> None:
        look, colour = self._look, self._theme.accent
        farthest = pixels[np.nan_to_num(np.hypot(*(pixels - self._origin).T)).argmax()]
        shapes.stroke_within(
            painter, np.array([self._origin, farthest]), self._area, marks.pen(colour, 1.5, 0.8)
        )
        painter.setFont(look.font(0.7, bold=True))
        for order, pixel in enumerate(pixels, 1):
            if marks.holds(self._area, pixel):
                marks.dots(painter, pixel[None], look.em * 0.22, self._theme.card, marks.pen(colour, 2))
                marks.text_at(painter, pixel + look.em * 0.25, str(order), (1, 1))
        self._legend.append((colour, tr("points tried: {amount}", amount=len(pixels))))
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def _mark(self, painter: QPainter, pixel: Floats, colour: str) -> None:
        if marks.holds(self._area, pixel):
            marks.dots(painter, pixel[None], self._look.em * 0.18, colour)
