"""More than two features, which no picture holds: each row's prediction against its actual y."""

import numpy as np
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.ui.drawing import marks, residuals, shapes
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.moment import Moment
from gradviz.ui.panes.data.flat import FlatRows

MOST_RESIDUALS = 120
FARTHEST_Z = 4


class AgreementPane(FlatRows):
    """An amount goes across and its prediction up. Classes get a lane each, and h goes across."""

    title = marked("Predicted against actual")
    most_dots = 350

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs > 2 and not moment.shows_images

    def extent(self) -> Floats:
        if self.moment.has_margin:
            return np.array([[-FARTHEST_Z, -0.4], [FARTHEST_Z, len(self.model.classes or ()) - 0.5]])
        if classes := self.model.classes:
            return np.array([[0 if len(classes) == 2 else -1, -0.4], [1, len(classes) - 0.5]])
        y = np.r_[self.dataset.y, self.dots.y]
        return np.outer([y.min(), y.max()], [1, 1]) if len(y) else np.empty((0, 2))

    def framed(self, extent: Floats) -> Frame:
        return (
            Frame.between(*extent + np.outer([-1, 1], [0.04, 0.1]))
            if self.model.classes
            else super().framed(extent)
        )

    def points_of(self, x: Floats, y: Floats) -> Floats:
        """A prediction that is out of sight waits at the edge."""
        h, classes = np.nan_to_num(self.model.hypotheses(self.moment.theta, x)), self.model.classes
        if not classes:
            return np.column_stack([y, h[0].clip(*self.frame.span(1))])
        codes, rows, lead = classes.codes(y), np.arange(len(y)), h[0]
        if len(h) > 1:
            own, h[codes, rows] = h[codes, rows], -np.inf
            lead = own - h.max(axis=0)
        # A row's place within its lane only spreads the points out, and must not change as θ does.
        jitter = np.sin(
            1e4
            * ((x - self.dataset.mean) / (self.dataset.spread + 1e-300)).clip(-9, 9)
            @ np.sqrt(np.arange(x.shape[1]) + 2)
        )
        return np.column_stack(
            [lead.clip(-FARTHEST_Z, FARTHEST_Z), codes + 0.27 * np.arcsin(jitter) / (np.pi / 2)]
        )

    def row_at(self, at: Floats, x: Floats, y: float) -> tuple[Floats, float]:
        (across, up), classes = self.point_at(at), self.model.classes
        if classes:
            return x, classes.values[int(np.clip(round(up), 0, len(classes) - 1))]
        return x, max(round(across), 0) if self.model.loss.is_discrete else across

    def subject(self) -> object:
        return self._home, self.axis_specs(), self.model.classes

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        target, classes, note = self.dataset.target, self.model.classes, self.dots.note
        if not classes:
            return AxisSpec(tr("actual {label}", label=target.label), note=note), AxisSpec(tr("predicted"))
        title = f"P({classes.names[1]})" if len(classes) == 2 else tr("own h − best other h")
        if self.moment.has_margin:
            title = "z" if len(classes) == 2 else tr("own z − best other z")
        return AxisSpec(title, note=note), AxisSpec(tr("actual {label}", label=target.label), Scale.UNMARKED)

    def draw_plot(self, painter: QPainter) -> None:
        look, classes = self.look, self.model.classes
        stroke = marks.pen(look.theme.muted, look.stroke * 0.4, dashed=True)
        if not classes:
            shapes.stroke_within(
                painter, self.to_pixels(np.outer(self.frame.span(0), [1, 1])), self.area, stroke
            )
            return
        levels = [0.5] if len(classes) == 2 else [0.0]
        for level in [-1, 0, 1] if self.moment.has_margin and len(classes) == 2 else levels:
            shapes.stroke_within(
                painter, self.to_pixels(np.c_[[level] * 2, self.frame.span(1)]), self.area, stroke
            )
        for code, name in enumerate(
            classes.names if self.area.height() > 1.2 * look.em * len(classes) else ()
        ):
            at = self.to_pixels(np.array([self.frame.span(0)[0], code + 0.42]))
            marks.label(painter, look, at, name, self.area, (1, 0), look.theme.of_class(code), 0.8)

    def draw_fit(self, painter: QPainter) -> None:
        look, dots = self.look, self.dots
        self.draw_heading(painter)
        painter.setClipRect(self.area.adjusted(0, -4, 0, 4))
        pixels = self.pixels_of(dots.x, dots.y)
        if not self.model.classes:
            some = np.flatnonzero(~dots.held)[:MOST_RESIDUALS]
            right = self.to_pixels(np.c_[dots.y[some], dots.y[some]])[:, 1]
            residuals.draw_segments(painter, look, pixels[some], right.clip(-1e4, 1e4))
        self.draw_support(painter)
        dots.draw(painter, look, self.area, pixels)
        self.draw_rows_in_use(painter)
        corner = {0: (-1, 1), 2: (1, -1)}.get(len(self.model.classes or ()), (-1, -1))
        marks.label(painter, look, self.corner(*corner), self.prediction, self.area, colour=look.theme.probe)
