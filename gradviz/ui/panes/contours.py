"""The cost from above, or the basins of its minima."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.landscape import Landscape
from gradviz.studies.basins import ELSEWHERE, LOST, Basins, basins
from gradviz.trace import Trace
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.drawing.maps import basin_picture, draw_grid, terrain_picture
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Hop, Moment
from gradviz.ui.panes.equal_cost import equal_cost
from gradviz.ui.panes.penalty_layer import PenaltyLayer
from gradviz.ui.panes.sharpener import Sharpener
from gradviz.ui.panes.step_layer import StepLayer
from gradviz.ui.panes.theta_plot import ThetaPlot
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.wording.slices import percent_held, slice_note
from gradviz.wording.sweeps import escape

BOWL_GRID, HILLS_GRID = (97, 161), (161, 221)
LEVELS = 16
# Rings crowd toward the minimum, so that even a ravine shows some closed ones.
CROWDING = 1.45
UNEQUAL = marked("Unequal axes: right angles look skewed")


class ContourPane(ThetaPlot):
    title = marked("Contours of J")
    brief = marked("Contours")
    hint = marked("Click the contour plot")
    draws_coarsely = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.basins, self.sharpener, self.penalty = (
            Study(self, session.turns),
            Sharpener(self, session.turns),
            PenaltyLayer(self, session.turns),
        )
        for study in (self.basins, self.sharpener, self.penalty):
            study.updated.connect(self.update)
        self.equal_axes = button(
            tr("Equal axes"), tr("A unit is as long on one axis as on the other"), "tool", True
        )
        self.equal_axes.toggled.connect(self.reframe)
        self.tools = [self.equal_axes]

    @staticmethod
    def applies(moment: Moment) -> bool:
        return len(moment.names) >= 2 and moment.shows_landscape

    def title_at(self, moment: Moment) -> str:
        if shows(Extra.BASINS, moment):
            return tr("Which minimum each start reaches")
        return tr(self.title) if moment.section.is_whole else tr("Contours of the slice")

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        self.penalty.follow(moment)

    @property
    def caption_ems(self) -> float:
        return 0 if self.moment.section.is_whole else 0.8

    def retire(self) -> None:
        for study in (self.basins, self.sharpener, self.penalty):
            study.drop()

    def arrange(self) -> object:
        key = (
            super().arrange(),
            id(self.sharpener.result),
            id(self.penalty.result),
            percent_held(self.moment.path_share),
        )
        moment, leg = self.moment, self.moment.leg
        if not (shows(Extra.BASINS, moment) and moment.space is leg.space):
            self.basins.drop()
            return key
        method = replace(leg.method, alpha=leg.alpha, decay=leg.decay)
        question = leg.space, method, moment.scene.steps, moment.scene.seed, self.frame
        if self.basins.question and self.basins.question[0] is not leg.space:
            self.basins.drop()
        if question != self.basins.question:
            self.basins.ask(question, partial(basins, moment.scene.with_method(method), self.frame))
        return key, self.basins.result

    def subject(self) -> object:
        return (
            self.moment.section,
            self.moment.theta_names,
            self.anchors.framing,
            self.equal_axes.isChecked(),
            self.stirred,
        )

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        x, y = self.moment.theta_names
        stretch = self.frame.half[0] / self.frame.half[1] * self.area.height() / self.area.width()
        note = tr(UNEQUAL) if abs(stretch - 1) > 0.02 and self.moment.section.is_whole else ""
        return AxisSpec(
            x, note=_basin_note(self.basins.result, self.moment.space.objective.has_floor) or note
        ), AxisSpec(y)

    def home_frame(self) -> Frame:
        frame, objective = self.anchors.framing.frame, self.moment.space.objective
        if self.equal_axes.isChecked():
            return frame
        # A round bowl must look round in a wide pane, while a slanting ravine is best stretched to fill it.
        aspect = (self.area.width() / self.area.height()) ** (1 - self.anchors.framing.lean)
        if objective.frame:
            aspect = float(np.clip(aspect * frame.half[1] / frame.half[0], 1 / 1.5, 1.5))
        return Frame(frame.centre, (frame.half[0] * max(aspect, 1), frame.half[1] / min(aspect, 1)))

    def shaped(self, frame: Frame) -> Frame:
        if not self.equal_axes.isChecked():
            return frame
        size = np.array([self.area.width(), self.area.height()])
        return Frame.around(np.array(frame.centre), size * (frame.half / size).max())

    def pixel_of(self, theta: Floats) -> Floats:
        return self.to_pixels(self.moment.section.place(theta))

    def pixels_along(self, path: Trace | Hop) -> Floats:
        return self.to_pixels(self.moment.places(path))

    def draw_plot(self, painter: QPainter) -> None:
        look, section = self.look, self.moment.section
        grid = HILLS_GRID if section.objective.frame else BOWL_GRID
        grid = (grid[0] // 2, grid[1] // 2) if self.stirred else grid
        excess = self.sharpener.excess(section, self.frame, grid, self.stirred)
        landscape = Landscape(section, self.anchors.framing, excess)
        minima = section.minima[self.frame.holds(section.minima)]
        low, high = landscape.tone_range(minima)
        crowding = 1 if section.is_hilly else CROWDING
        tones = ((landscape.tones - low) / (high - low or 1)).clip(0, 1) ** (1 / crowding)
        draw_grid(painter, self.area, terrain_picture(tones, look.theme), on_edges=True)
        if found := self.basins.result:
            corners = self.to_pixels(found.frame.from_unit(np.array([[-1.0, 1], [1, -1]])))
            area = QRectF(*map(marks.point, corners.clip(-1e5, 1e5)))
            draw_grid(painter, area, basin_picture(found.reached, look.theme), on_edges=False)

        painter.setPen(
            marks.pen(look.theme.contour, 0 if self.stirred else look.fine_stroke, 0.3 if found else 0.55)
        )
        for lines in landscape.contours(low + (high - low) * (np.arange(1, LEVELS) / LEVELS) ** crowding):
            for line in lines:
                marks.polyline(painter, self.unit_to_pixels(line))
        self.penalty.draw(painter, self)
        for minimum in minima:
            marks.cross(painter, look, self.to_pixels(minimum), look.theme.text)
        if not section.is_whole:
            self.draw_caption(
                painter,
                slice_note(section, self.moment.path_share, self.width() < 24 * look.em),
                look.theme.muted,
                0.8,
                bold=False,
            )
        if note := self.sharpener.note:
            marks.label(
                painter, look, self.corner(1, -1), note, self.area, colour=look.theme.muted, scale=0.8
            )

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        inside = StepLayer(self.moment, self.area, self.pixel_of, self.anchors.framing.frame)
        self.draw_layers(painter, scenery, inside.draw)
        inside.draw_legend(painter)
        if shows(Extra.EQUAL_COST, self.moment):
            self._draw_equal_cost(painter)

    def _draw_equal_cost(self, painter: QPainter) -> None:
        look, (ring, peers) = self.look, equal_cost(self.moment)
        shapes.stroke_within(
            painter, self.pixel_of(ring), self.area, marks.pen(look.theme.text, look.stroke * 0.45)
        )
        for theta, colour in peers:
            if self.within_axes(at := self.pixel_of(theta)):
                marks.dots(painter, at[None], look.em * 0.42, colour, marks.pen(look.theme.card, 1))


def _basin_note(found: Basins | None, has_floor: bool) -> str:
    if found is None:
        return ""
    notes = {
        ELSEWHERE: tr("Grey: at no minimum here by step {step:,}", step=found.steps),
        LOST: tr("Dark: {fate}", fate=escape(has_floor)),
    }
    return ". ".join(note for kind, note in notes.items() if (found.reached == kind).any())
