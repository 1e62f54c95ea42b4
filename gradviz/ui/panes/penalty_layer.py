"""The penalty over the contours: its rings about θ = 0, and the optimum's path as λ grows."""

from functools import partial

import numpy as np
from PySide6.QtGui import QPainter

from gradviz.core.language import tr
from gradviz.core.model import PENALTY
from gradviz.studies.refits import MOST_EFFORT, optimum_path
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.moment import Moment
from gradviz.ui.panes.plot import Plot
from gradviz.ui.study import Study
from gradviz.wording.numbers import number

# The ring through the optimum touches a contour of the unpenalised J there.
RINGS = (0.5, 1, 1.5, 2)


class PenaltyLayer(Study):
    def follow(self, moment: Moment) -> None:
        scene, scaling = moment.scene, moment.leg.method.scaling
        if not (
            scene.spec[PENALTY]
            and moment.space is moment.leg.space
            and scene.model.is_linear
            and not moment.has_margin
            and scene.model.effort < MOST_EFFORT
        ):
            self.drop()
            return
        question = (scene.spec.tuned(PENALTY, 0), scaling, moment.names), scene.model.split
        if self.question and self.question[0] != question[0]:
            self.drop()
        self.ask(question, partial(optimum_path, scene.model, scaling))

    def draw(self, painter: QPainter, plot: Plot) -> None:
        look, section, colour = plot.look, plot.moment.section, plot.look.theme.probe
        penalty, directions = section.objective.penalty, section.directions
        if section.objective.duals or not (penalty.any() and section.objective.is_charted):
            return
        gradient = directions @ (penalty * section.lift(section.anchor))
        _, rings = shapes.level_ring(gradient, directions * penalty @ directions.T, RINGS)
        for share, ring in zip(RINGS, rings, strict=False):
            stroke = marks.pen(
                colour, look.stroke * (0.45 if share == 1 else 0.3), 0.85 if share == 1 else 0.45
            )
            shapes.stroke_within(painter, plot.to_pixels(section.anchor + ring), plot.area, stroke)
        entries = [(colour, tr("rings of the penalty"))]
        if self.result:
            self._draw_path(painter, plot)
            entries.append((look.theme.good, tr("the optimum as λ grows")))
        if plot.area.height() > 12 * look.em:
            shapes.legend(painter, look, plot.area, entries, (-1, -1))

    def _draw_path(self, painter: QPainter, plot: Plot) -> None:
        look, (penalties, thetas) = plot.look, self.result
        pixels, colour = plot.to_pixels(plot.moment.section.place(thetas)), look.theme.good
        shapes.stroke_within(painter, pixels, plot.area, marks.pen(colour, look.stroke * 0.6))
        taken = [plot.to_pixels(plot.moment.section.anchor)]
        for penalty, at in zip(penalties[::-1].tolist(), pixels[::-1], strict=True):
            is_round = not penalty or np.log10(penalty).round(6) % 1 == 0
            if (
                is_round
                and plot.within_axes(at + look.em * np.array([3, -1]))
                and np.hypot(*(at - taken).T).min() > 5 * look.em
            ):
                taken.append(at)
                marks.dots(painter, at[None], look.em * 0.2, colour, marks.pen(look.theme.card, 1))
                marks.label(
                    painter, look, at, f"λ = {number(penalty)}", plot.area, (0.6, -0.5), colour, 0.8, True
                )
