"""What each row costs, by how sure h is of the right answer."""

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.core.losses import BERNOULLI, Loss
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.data.dots import Dots
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session

MOST_DOTS = 250
Z = np.linspace(-7, 7, 141)


class RowCostsPane(Plot):
    title = marked("The cost of each row")
    brief = marked("Row costs")
    extra: Extra | None = Extra.ROW_COSTS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._dots: Dots | None = None

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.ROW_COSTS, moment)

    def subject(self) -> object:
        return self.moment.scene.model.loss, self.moment.scene.model.classes

    def home_frame(self) -> Frame:
        top = 5 if self.moment.scene.model.loss.convex else 1.5
        return Frame.between(np.array([-0.03, -0.04 * top]), np.array([1.03, top]))

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        note = "" if self.moment.scene.model.loss.convex else tr("Dashed: log loss")
        return AxisSpec("h(x)", note=note), AxisSpec(tr("cost"))

    @property
    def sides(self) -> tuple[tuple[str, ...], list[str]]:
        """The names and the colours of y = 0 and y = 1."""
        classes, theme = self.moment.scene.model.classes, self.look.theme
        if classes and len(classes) == 2:
            return classes.names, [theme.of_class(y) for y in (0, 1)]
        return (tr("other classes"), tr("its own class")), [theme.muted] * 2

    def draw_plot(self, painter: QPainter) -> None:
        look, model, (names, colours) = self.look, self.moment.scene.model, self.sides
        for y, colour in enumerate(colours):
            for loss in dict.fromkeys([BERNOULLI, model.loss]):
                stroke = marks.pen(
                    colour, look.stroke * (0.6 if loss is model.loss else 0.3), dashed=loss is not model.loss
                )
                shapes.stroke_within(painter, self.pixels(loss, Z, np.full(len(Z), y)), self.area, stroke)
        costs = ("−log(1 − h)", "−log h") if model.loss.convex else ("½h²", "½(1 − h)²")
        for y in (0, 1):
            at = self.corner(0, 1) + np.array([0, (2.7 - 1.6 * y) * look.em])
            marks.label(painter, look, at, f"y = {y}, {names[y]}: {costs[y]}", self.area, (0, 0), colours[y])

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, model, look = self.moment, self.moment.scene.model, self.look
        painter.drawImage(0, 0, scenery)
        if not self._dots or self._dots.model is not model:
            self._dots = Dots(model, max(MOST_DOTS // len(model.targets(np.zeros(0))), 10))
        dots = self._dots
        for z, y in zip(
            model.outputs(moment.theta, model.expansion(dots.x)), model.targets(dots.y), strict=True
        ):
            dots.draw(painter, look, self.area, self.clamped(self.pixels(model.loss, z, y)), ~dots.held)
        if (row := moment.row_in_focus) is not None:
            x, y = model.split.whole.x[row : row + 1], model.split.whole.y[row : row + 1]
            z = model.outputs(moment.theta, model.expansion(x))
            for at in self.clamped(self.pixels(model.loss, z[:, 0], model.targets(y)[:, 0])):
                marks.hover_ring(painter, look, at)

    def pixels(self, loss: Loss, z: Floats, y: Floats) -> Floats:
        return self.to_pixels(np.nan_to_num(np.c_[loss.mean(z), loss.cost(z, y)]))
