"""The network as a diagram: its weights, what each unit makes of the inputs, and one row's way through it."""

from itertools import pairwise
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.models.network import Network
from gradviz.studies.passes import Passes, passes
from gradviz.ui.controls.buttons import IconButton, button
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.maps import signed_picture
from gradviz.ui.moment import Moment
from gradviz.ui.panes.data.flat import corners
from gradviz.ui.panes.unhurried import UnhurriedPane
from gradviz.ui.session import Session
from gradviz.wording import networks as wording
from gradviz.wording.numbers import number

MAP_SIDE = 18
MOST_IN_A_COLUMN, MOST_SHOWN = 17, 34
# Only so many of the heaviest weights between two layers are drawn, in this many widths.
MOST_EDGES, WIDTHS = 140, 5


class NetworkPane(UnhurriedPane):
    """`stage` counts the layers that a row has passed, forward and then back. At None, no row is followed."""

    title = marked("The network")
    brief = marked("Network")
    is_wide = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.stage: int | None = None
        self._unit = 0
        self.by_hand = button(
            tr("By hand"), tr("Follow one row forward, and its errors back"), "tool", checkable=True
        )
        self.back, self.forward = (
            IconButton("back", tr("A layer back"), "tool"),
            IconButton("forward", tr("A layer on"), "tool"),
        )
        self.by_hand.toggled.connect(self._follow)
        self.back.clicked.connect(self._step_back)
        self.forward.clicked.connect(self._step_on)
        self.tools = [self.by_hand, self.back, self.forward]

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs > 0 and isinstance(moment.scene.model, Network)

    @property
    def model(self) -> Network:
        model = self.moment.scene.model
        assert isinstance(model, Network)
        return model

    @property
    def passes(self) -> Passes:
        moment = self.moment
        scaler = moment.leg.space.scaler
        return passes(self.model, scaler, scaler.to_scaled(moment.theta), moment.selected_row or 0)

    def refresh(self) -> None:
        for each in (self.back, self.forward):
            each.setVisible(self.stage is not None)

    def match(self, live: Self) -> None:
        self.stage, self._unit = live.stage, live._unit

    def arrange(self) -> object:
        sizes, em = self.model.layers.sizes, self.look.em
        if self.stage is not None:
            self.stage = min(self.stage, 2 * len(sizes) - 2)
        area = QRectF(self.rect()).adjusted(
            3.3 * em, 1.4 * em + 2.6 * em * (self.stage is not None), -3.3 * em, -em / 3
        )
        counts = [min(size, MOST_SHOWN) for size in sizes]
        counts[0] = 1 if self.model.dataset.image_side else counts[0]
        tallest = max(count if count <= MOST_IN_A_COLUMN else -(-count // 2) for count in counts)
        self._side = min(area.height() / (tallest + 1) * 0.88, 3.2 * em, area.width() / len(sizes) / 2.6)
        self._places = []
        for x, count in zip(np.linspace(area.left(), area.right(), len(sizes)), counts, strict=True):
            columns = 1 + (count > MOST_IN_A_COLUMN)
            rows, nth = -(-count // columns), np.arange(count)
            gap = min(area.height() / (rows + 1), 1.7 * self._side)
            y = area.center().y() + gap * (np.r_[-1, nth % rows] - (rows - 2) / 2)
            self._places.append(np.c_[x + self._side * 1.1 * np.r_[0, nth // rows - (columns - 1) / 2], y])
        moment = self.moment
        return moment.scene, moment.theta.tobytes(), self.stage, self._unit, moment.selected_row

    def draw_scenery(self, painter: QPainter) -> None:
        look, model, moment = self.look, self.model, self.moment
        matrices = model.layers.matrices(moment.leg.space.scaler.to_scaled(moment.theta))
        found = None if self.stage is None else self.passes
        heaviest = max(max(float(np.abs(matrix).max()) for matrix in matrices), 3)
        for layer, (matrix, ends) in enumerate(zip(matrices, pairwise(self._places), strict=True)):
            painter.setOpacity(1 if self.stage is None or self._crossing == layer else 0.2)
            if layer or not model.dataset.image_side:
                self._draw_edges(painter, matrix / heaviest, *ends)
            else:
                self._draw_fan(painter, *ends)
        painter.setOpacity(1)
        pictures = self._pictures(matrices) if found is None else []
        for layer, places in enumerate(self._places):
            self._draw_layer(painter, layer, places, pictures[layer] if pictures else [], found)
        painter.setFont(look.font(0.8))
        painter.setPen(QColor(look.theme.muted))
        lines = (
            [tr(wording.KEY)] if found is None else wording.stage(found, self.stage or 0, self._unit, model)
        )
        for nth, line in enumerate(lines):
            if found:
                painter.setFont(look.font(0.85 if nth else 0.95, bold=not nth))
                painter.setPen(QColor(look.theme.text if nth else look.theme.theta))
            text = marks.elided(painter, line, self.width() - look.em / 2)
            marks.text_at(painter, look.em * np.array([0.35, 0.7 + 1.25 * nth]), text, (1, 0))

    def release(self, at: Floats) -> None:
        """A click on a unit of the layer in hand shows that unit's own sum."""
        if self.stage is not None:
            self._unit = int(np.hypot(*(self._places[self._layer_in_hand][1:] - at).T).argmin())

    def nudge(self, direction: Floats) -> None:
        self.by_hand.setChecked(True)
        self.stage = max(0, (self.stage or 0) + int(direction[0]))
        self._unit = max(0, self._unit + int(direction[1]))

    @property
    def _layer_in_hand(self) -> int:
        last, stage = len(self._places) - 1, self.stage or 0
        return stage if stage <= last else 2 * last + 1 - stage

    @property
    def _crossing(self) -> int:
        """The matrix that the present stage goes through."""
        return self._layer_in_hand - ((self.stage or 0) < len(self._places))

    def _draw_edges(self, painter: QPainter, weights: Floats, sources: Floats, targets: Floats) -> None:
        look, weights = self.look, weights[: len(targets) - 1, : len(sources)]
        unit, source = np.unravel_index(np.argsort(-np.abs(weights), axis=None)[:MOST_EDGES], weights.shape)
        half, chosen = np.array([self._side / 2, 0]), weights[unit, source]
        starts, ends = sources[source] + half * np.where(source, 1, 0.4)[:, None], targets[unit + 1] - half
        grades = np.ceil(np.abs(chosen) * WIDTHS) * np.sign(chosen)
        for grade in sorted(set(grades.tolist()) - {0}, key=abs):
            share = abs(grade) / WIDTHS
            width = 0 if abs(grade) == 1 else look.stroke * share * (1.3 if weights.size < 40 else 0.8)
            stroke = marks.pen(look.theme.of_class(int(grade > 0)), width, 0.3 + 0.55 * share, dashed=False)
            marks.segments(painter, starts[grades == grade], ends[grades == grade], stroke)

    def _draw_fan(self, painter: QPainter, sources: Floats, targets: Floats) -> None:
        """An image is drawn as one input, so its weights are in the units' pictures and not on lines."""
        nearest = targets[1:][targets[1:, 0] == targets[1, 0]] - np.array([self._side / 2, 0])
        starts = np.broadcast_to(sources[1], nearest.shape)
        marks.segments(painter, starts, nearest, marks.pen(self.look.theme.border, 1))

    def _pictures(self, matrices: list[Floats]) -> list[list[Floats]]:
        """For each layer, what each unit does over the inputs, from −1 to 1.

        Many inputs have no such picture.
        """
        model, data = self.model, self.model.split.whole
        if side := data.image_side:
            # A first hidden unit is most excited by the image that its own weights make.
            weights = matrices[0][:MOST_SHOWN, 1:]
            images = (weights / np.abs(weights).max(axis=1, keepdims=True, initial=1e-9)).reshape(
                -1, side, side
            )[:, ::-1]
            sample = data.x[self.moment.selected_row or 0].reshape(side, side)[::-1]
            # The layers after that show how strongly each unit answers the image in hand.
            answers = [list(a[:, None, None]) for a in self.passes.activations[2:]]
            return [[sample / (np.abs(sample).max() or 1)], list(images), *answers]
        if len(data.features) > 2:
            return []
        low, high = corners(data.x)
        grid = Frame.between(low, high + (high == low)).grid(*(MAP_SIDE,) * len(low))
        layers, z = model.forward(self.moment.theta, grid.reshape(-1, len(low)))
        spans = [None, *[model.layers.activation.span] * (len(layers) - 1), (0, 1) if model.classes else None]
        pictures = []
        for values, span in zip([*(a[1:] for a in layers), model.loss.mean(z)], spans, strict=True):
            least, most = span or (values.min(axis=1, keepdims=True), values.max(axis=1, keepdims=True))
            pictures.append(
                list(
                    (2 * (values - least) / (most - least + 1e-300) - 1)[:MOST_SHOWN].reshape(
                        min(len(values), MOST_SHOWN), -1, MAP_SIDE
                    )
                )
            )
        return pictures

    def _draw_layer(
        self, painter: QPainter, layer: int, places: Floats, pictures: list[Floats], found: Passes | None
    ) -> None:
        look, theme, side, model = self.look, self.look.theme, self._side, self.model
        is_last, (bias, *units) = layer == len(self._places) - 1, places
        if not is_last and (layer or not model.dataset.image_side):
            marks.dots(painter, bias[None], side * 0.2, theme.card, marks.pen(theme.muted, 1))
            painter.setFont(look.font(0.7))
            marks.text_at(painter, bias - [side * 0.2 + 2, 0], "+1", (-1, 0))
        if model.dataset.image_side and not layer:
            side = 3 * look.em
        values = found.shown(self.stage or 0, layer) if found else None
        in_hand = found is not None and layer == self._layer_in_hand
        for nth, at in enumerate(units):
            wide = max(side, 3.8 * look.em) if found and len(units) <= MOST_IN_A_COLUMN else side
            box = QRectF(at[0] - wide / 2, at[1] - side / 2, wide, side)
            painter.fillRect(box, QColor(theme.card))
            if pictures:
                painter.drawImage(box, signed_picture(pictures[nth], theme))
            is_chosen = in_hand and nth == min(self._unit, len(units) - 1)
            painter.setPen(
                marks.pen(theme.theta if in_hand else theme.muted, look.stroke * 0.6 if is_chosen else 1)
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 2, 2)
            if values is not None and side > 0.6 * look.em and wide > 2 * look.em:
                painter.setFont(look.font(min(0.8, side / look.em * 0.9), bold=in_hand))
                painter.setPen(QColor(theme.probe if values[1] else theme.text))
                marks.text_at(painter, at, number(values[0][nth], 2, steady=True))
            if (is_last or not (layer or model.dataset.image_side)) and side > 0.6 * look.em:
                painter.setFont(look.font(min(0.85, side / look.em)))
                painter.setPen(QColor(theme.text))
                name, way = wording.unit_name(model, is_last, nth), 1 if is_last else -1
                marks.text_at(
                    painter,
                    at + np.array([way * (wide / 2 + 3), 0]),
                    marks.elided(painter, name, 2.6 * look.em),
                    (way, 0),
                )

    def _follow(self, following: bool) -> None:
        self.stage = 0 if following else None
        if following and self.session.selected_row is None:
            self.session.select_row(0)
        self.session.pause()

    def _step_on(self) -> None:
        self.nudge(np.array([1.0, 0]))
        self.update()

    def _step_back(self) -> None:
        self.nudge(np.array([-1.0, 0]))
        self.update()
