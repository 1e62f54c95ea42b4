"""The rows as marks: a colour and a shape for each class, and hollow for those that are held out."""

from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gradviz.core.arrays import Floats, Ints
from gradviz.core.language import tr
from gradviz.core.model import Model
from gradviz.ui.drawing import marks, scatter
from gradviz.ui.theme import Look

WEIGHT_SHADES = 6


class Dots:
    """Up to `most` of a scene's rows, evenly spread, and then as many from any table of held-out ones.

    `rows` has each one's place in the scene's own data, or −1.
    """

    def __init__(self, model: Model, most: int) -> None:
        split, whole = model.split, model.split.whole
        self.model, self.rows = model, _spread(whole.rows, most)
        self.x, self.y, self.held = whole.x[self.rows], whole.y[self.rows], split.held[self.rows]
        self.are_all = len(self.rows) == whole.rows
        if split.validation and split.training is whole:
            others = split.validation.only(_spread(split.validation.rows, most))
            self.x, self.y = np.r_[self.x, others.x], np.r_[self.y, others.y]
            self.rows, self.held = (
                np.r_[self.rows, [-1] * others.rows],
                np.r_[self.held, [True] * others.rows],
            )
        self.codes = model.classes.codes(self.y) if model.classes else np.zeros(len(self.y), int)
        self.weights = None
        if model.weights is not None:
            self.weights = np.zeros(len(self.y))
            self.weights[~self.held] = model.weights[self.trained[1]]

    @cached_property
    def trained(self) -> tuple[Floats, Ints]:
        """The x of those that are not held out, and their places among the training rows."""
        return self.x[~self.held], (~self.model.split.held).cumsum()[self.rows[~self.held]] - 1

    @property
    def note(self) -> str:
        return "" if self.are_all else tr("{rows:,} rows are drawn", rows=(self.rows >= 0).sum())

    def draw(
        self,
        painter: QPainter,
        look: Look,
        area: QRectF,
        pixels: Floats,
        chosen: object = True,
        size: float = 1,
    ) -> None:
        """Draw those that are `chosen`, which is a flag for each."""
        low, high = np.array(area.topLeft().toTuple()), np.array(area.bottomRight().toTuple())
        seen = ((pixels >= low - 1) & (pixels <= high + 1)).all(axis=1) & chosen
        radius = size * scatter.radius_for(look, len(pixels), area)
        shades = np.full(len(pixels), WEIGHT_SHADES)
        if self.weights is not None:
            shades = np.where(self.held, shades, np.round(self.weights * WEIGHT_SHADES).astype(int))
        groups = (shades * 2 + self.held) * 1000 + self.codes
        for group in sorted(set(groups[seen].tolist())):
            (shade, held), code = divmod(group // 1000, 2), group % 1000
            share, colour = shade / WEIGHT_SHADES, look.theme.of_class(code)
            size = radius * (1 if self.weights is None or held else 0.75 + 0.85 * share)
            scatter.stamp(
                painter,
                look,
                pixels[seen & (groups == group)],
                size,
                colour,
                code,
                bool(held),
                0.3 + 0.6 * share,
            )

    def draw_legend(self, painter: QPainter, look: Look, right: float, y: float, left: float) -> None:
        """Name the marks, leftward from a pixel, if they fit."""
        classes = self.model.classes
        entries = [(name, code, False) for code, name in enumerate(classes.names if classes else ())]
        entries += [(tr("held out"), 0, True)] * bool(self.held.any())
        widths = [look.width(name, 0.82) + 1.5 * look.em for name, _, _ in entries]
        if (x := right - sum(widths)) < left:
            return
        painter.setFont(look.font(0.82))
        for (name, code, held), width in zip(entries, widths, strict=True):
            colour = look.theme.muted if held and classes else look.theme.of_class(code)
            scatter.stamp(painter, look, np.array([[x + look.em, y]]), look.em * 0.28, colour, code, held)
            painter.setPen(marks.tint(look.theme.text, 1))
            marks.text_at(painter, np.array([x + 1.5 * look.em, y]), name, (1, 0))
            x += width


def _spread(count: int, most: int) -> Ints:
    """A sample at even strides would miss a class, in rows whose classes take turns."""
    return np.arange(count) if count <= most else np.sort(np.random.default_rng(0).choice(count, most, False))
