"""A support vector machine on two features: its margins, a row's projection on the normal, and landmarks."""

import numpy as np
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.core.features import raised
from gradviz.core.frame import Frame
from gradviz.core.language import tr
from gradviz.models.svm import SIGMA, SupportVectorMachine
from gradviz.ui import landmarks
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.data.regions import RegionsPane
from gradviz.ui.panes.data.rows import Grip
from gradviz.ui.session import Session
from gradviz.wording import margins as wording
from gradviz.wording.numbers import number

# Axes are made equal unless that would leave the rows less than this share of one of them.
LEAST_FILL = 0.22


class MarginsPane(RegionsPane):
    strongest = 0.24

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.switches[Extra.LANDMARKS] = tool = button(
            tr("Landmarks"), tr("A click places or removes one (Z)"), "tool", True
        )
        tool.clicked.connect(self._switch)
        self.tools.insert(0, tool)
        self._landmark: int | None = None

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs == 2 and moment.has_margin

    @property
    def machine(self) -> SupportVectorMachine:
        assert isinstance(self.model, SupportVectorMachine)
        return self.model

    @property
    def _units(self) -> Floats:
        """The lengths along each axis that the machine takes to be equal."""
        return (self.moment.leg.space.scaler if self.model.is_linear else self.machine.measure).scale

    def subject(self) -> object:
        # Each point that is dragged changes the scaling a little, and the axes must keep still under it.
        if not self.pressed:
            self._aspect = float(self._units[0] / self._units[1])
        return super().subject(), self._aspect

    def shaped(self, frame: Frame) -> Frame:
        """Only on equal axes does a normal look square to its boundary, and a bump round."""
        stretch = self._aspect * self.area.width() / self.area.height() * frame.half[1] / frame.half[0]
        if not LEAST_FILL < stretch < 1 / LEAST_FILL:
            return frame
        return Frame.around(np.array(frame.centre), np.maximum([stretch, 1 / stretch], 1) * frame.half)

    def draw_about_the_boundary(self, painter: QPainter, z: Floats) -> None:
        look, moment = self.look, self.moment
        if (code := 0 if len(z) == 1 else self._classifier_in_focus) is not None:
            for level in (-1, 1):
                colour = look.theme.of_class(code if len(z) > 1 else int(level > 0))
                self.draw_zeros(painter, z[code] - level, marks.pen(colour, look.stroke * 0.45, dashed=True))
            if len(z) > 1:
                self.draw_zeros(painter, z[code], marks.pen(colour, look.stroke * 0.6))
        self._draw_landmarks(painter)
        if self.model.is_linear and code is not None:
            self._draw_normal(painter, moment.theta.reshape(len(z), -1)[code], code)

    @property
    def labels_rows(self) -> bool:
        """A label would cover the row's projection."""
        return not self.model.is_linear

    @property
    def prediction(self) -> str:
        model, query = self.machine, self.moment.query
        whole, brief = super().prediction, wording.decision(model, self.moment.theta, query)
        if len(self.moment.landmarks):
            similarities = ", ".join(f"{each:.2f}" for each in model.similarities(query[None])[:, 0])
            whole = f"f = ({similarities}),  {brief}"
        return whole if self._fits(whole) else brief

    def _fits(self, text: str) -> bool:
        return self.look.width(text, marks.LABEL_SCALE, bold=True) + 1.5 * self.look.em < self.area.width()

    @property
    def _classifier_in_focus(self) -> int | None:
        """Under one-vs-all, the margins on show are those of the row that is pointed at."""
        row = self.moment.row_in_focus
        return None if row is None else int(self.machine.classes.codes(self.dataset.y[row : row + 1])[0])

    def _draw_normal(self, painter: QPainter, theta: Floats, code: int) -> None:
        """w stands on the boundary. A row's z is its projection p on w, times ‖w‖."""
        look, moment, area, units = self.look, self.moment, self.area, self._units
        if not 0 < (size := float(np.hypot(*theta[1:] * units))) < np.inf:
            return
        # A move of `rise` goes along the normal, and adds 1 to z.
        rise, centre = theta[1:] * (units / size) ** 2, np.array(self.frame.centre)
        foot = centre - (theta[0] + theta[1:] @ centre) * rise
        if (row := moment.row_in_focus) is None:
            self._draw_width(painter, theta, foot, rise)
            return
        x, y = self.dataset.x[row], self.dataset.y[row : row + 1]
        z = float(theta[0] + theta[1:] @ x)
        base, ahead, shadow, point = self.to_pixels(np.array([foot, foot + rise, foot + z * rise, x]))
        along = (ahead - base) / np.hypot(*(ahead - base))
        tip = base + along * min(area.width(), area.height()) * 0.36
        faint = marks.pen(look.theme.text, look.stroke * 0.3, 0.6)
        shapes.stroke_within(painter, base + np.outer([-1e4, 1e4], along), area, faint)
        shapes.arrow(painter, look, base, tip, look.theme.text, area, 0.7)
        dashes = marks.pen(look.theme.probe, look.stroke * 0.5, dashed=True)
        shapes.stroke_within(painter, np.array([point, shadow]), area, dashes)
        shapes.stroke_within(
            painter, np.array([base, shadow]), area, marks.pen(look.theme.probe, look.stroke * 1.3)
        )
        if marks.holds(area, tip):
            marks.label(painter, look, tip, "w", area, (float(along[0]), float(along[1])), bold=True)
        reach = z * (2 * self.model.targets(y)[code, 0] - 1)
        product = f"p · ‖w‖ = {number(z / size, 3)} × {number(size, 3)} = {number(z, 3)}"
        texts = f"{product}, {wording.standing(reach)}", product, f"p · ‖w‖ = {number(z, 3)}"
        text = next(filter(self._fits, texts), texts[-1])
        marks.label(
            painter,
            look,
            self.corner(-1, -1) - np.array([0, 2.6 * look.em]),
            text,
            area,
            (0, 0),
            look.theme.probe,
            bold=True,
        )

    def _draw_width(self, painter: QPainter, theta: Floats, foot: Floats, rise: Floats) -> None:
        """It is measured toward one end of the boundary, where the rows are few."""
        look, area = self.look, self.area
        middle, ahead = self.to_pixels(
            np.array([foot, foot + np.array([theta[2], -theta[1]]) * np.hypot(*rise) ** 2])
        )
        along = (ahead - middle) / np.hypot(*(ahead - middle)) * 1e4
        inner = area.adjusted(*np.array([1, 1, -1, -1]) * 0.2 * min(area.width(), area.height()))
        starts, stops, _ = marks.clip_segments((middle - along)[None], (middle + along)[None], inner)
        if len(starts):
            at = self.from_pixels(min(*starts, *stops, key=lambda end: end[0]))
            middle, *edges = self.to_pixels(at + np.outer([0, -1, 1], rise))
            for edge in edges:
                shapes.arrow(painter, look, middle, edge, look.theme.text, area, 0.55)
            # Pressed into a corner, it would lie under the prediction.
            lowest = max(edges, key=lambda edge: edge[1])
            at, text = (
                lowest if marks.holds(area, lowest) else middle,
                wording.width(self.moment.leg.space, theta),
            )
            marks.label(painter, look, at, text, area, (-0.6, 0.7), scale=0.85)

    def _draw_landmarks(self, painter: QPainter) -> None:
        """Each has a ring at σ and at 2σ, where its similarity is 0.61 and 0.14."""
        look, colour = self.look, self.look.theme.probe
        for index, place in enumerate(self.moment.landmarks):
            radii, is_held = self.model.offer(SIGMA)[1] * self._units, index == self._landmark
            for times in (1, 2):
                ring = marks.pen(colour, look.stroke * (0.5 if is_held else 0.3), 0.9 / times**2)
                shapes.stroke_within(
                    painter, self.to_pixels(place + times * radii * shapes.CIRCLE), self.area, ring
                )
            if marks.holds(self.area, at := self.to_pixels(place)):
                size, fill = look.em * (0.55 if is_held else 0.42), marks.tint(colour, 1)
                marks.stamps(painter, at[None], size, fill, marks.tint(look.theme.card, 1), 3, 1.5)
                marks.label(
                    painter, look, at, f"l{raised(index + 1)}", self.area, (0.8, -0.8), colour, bold=True
                )
        if shows(Extra.LANDMARKS, self.moment) and not len(self.moment.landmarks):
            hint, accent = tr("Click to place a landmark"), look.theme.accent
            marks.label(painter, look, self.corner(0, 0), hint, self.area, (0, 0), accent, 1, bold=True)

    # Gestures

    def grip_at(self, at: Floats) -> Grip | None:
        distances = np.hypot(*(self.to_pixels(self.moment.landmarks) - at).T)
        self._landmark = (
            int(distances.argmin()) if distances.min(initial=np.inf) < 0.8 * self.look.em else None
        )
        if self._landmark is not None:
            return Grip.LANDMARK
        is_placing = shows(Extra.LANDMARKS, self.moment) and self.within_axes(at)
        return Grip.NEW_LANDMARK if is_placing else super().grip_at(at)

    def hover(self, at: Floats | None) -> None:
        self._landmark = None
        super().hover(at)

    def drag_besides_rows(self, at: Floats, by: Floats, continuing: bool) -> None:
        if self._landmark is not None:
            landmarks.move(self.session, self._landmark, self.point_at(at), continuing)
        super().drag_besides_rows(at, by, continuing)

    def release(self, at: Floats) -> None:
        if self.grip is Grip.NEW_LANDMARK:
            landmarks.place(self.session, self.point_at(at))
        elif self._landmark is None:
            super().release(at)
        elif not self.dragging and shows(Extra.LANDMARKS, self.moment):
            landmarks.remove(self.session, self._landmark)
