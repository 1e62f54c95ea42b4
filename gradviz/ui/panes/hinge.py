"""The hinge loss over the logistic loss that it stands in for, with each row at its own z."""

import numpy as np
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.core.losses import BERNOULLI, HINGE, Loss
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec
from gradviz.ui.moment import Moment
from gradviz.ui.panes.row_costs import RowCostsPane

REACH = 3.2
Z = np.linspace(-7, 7, 141)


class HingePane(RowCostsPane):
    title = marked("Hinge loss of each row")
    brief = marked("Hinge")
    extra = None
    spare = 4

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.has_margin

    def home_frame(self) -> Frame:
        return Frame.between(np.array([-REACH, -0.25]), np.array([REACH, 4.4]))

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        return AxisSpec("z", note=tr("Dashed: log loss")), AxisSpec(tr("cost"))

    def draw_plot(self, painter: QPainter) -> None:
        look, (names, colours) = self.look, self.sides
        left, right = self.to_pixels(np.array([[-1.0, 0], [1, 0]]))[:, 0]
        margin = self.area.adjusted(left - self.area.left(), 0, right - self.area.right(), 0)
        painter.fillRect(margin.intersected(self.area), marks.tint(look.theme.theta, 0.08))
        for y, colour in enumerate(colours):
            for loss, width in ((BERNOULLI, 0.35), (HINGE, 0.7)):
                stroke = marks.pen(colour, look.stroke * width, dashed=loss is BERNOULLI)
                shapes.stroke_within(painter, self.pixels(loss, Z, np.full(len(Z), y)), self.area, stroke)
        for y, colour in enumerate(colours):
            at = self.corner(0, 1) + np.array([0, (2.4 - 1.5 * y) * look.em])
            text = f"{names[y]}: max(0, 1 {'−' if y else '+'} z)"
            marks.label(painter, look, at, text, self.area, (0, 0), colour, 0.8)

    def pixels(self, loss: Loss, z: Floats, y: Floats) -> Floats:
        return self.to_pixels(np.nan_to_num(np.c_[z, loss.cost(z, y)]))
