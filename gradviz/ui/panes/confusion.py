"""Which classes the θ on screen takes for which."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats, Ints
from gradviz.core.language import marked, tr
from gradviz.ui.drawing import marks
from gradviz.ui.moment import Moment
from gradviz.ui.panes.scores import ScoresPane
from gradviz.wording import models, tables
from gradviz.wording.tables import Rows

# If two matrices would need smaller counts than this, only the held-out rows' is drawn.
SMALLEST_SCALE = 0.75


class ConfusionPane(ScoresPane):
    title = marked("Confusion matrix")
    brief = marked("Confusion")
    spare = 3

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs > 0 and moment.scene.model.classifies

    def fill(self) -> Rows:
        self._scores, classes = self.scores, self.moment.scene.model.classes
        self._names, self._step = classes.names if classes else (), self.trailing_step
        # Each cell takes as long to draw, and to read, however many there are.
        self.refresh_s = ScoresPane.refresh_s * max(len(self._names) / 3, 1)
        return tables.confusion(self._scores, self._names)

    def whole(self) -> Rows:
        return self.fill()

    def arrange(self) -> object:
        return super().arrange(), self._step

    def draw_scenery(self, painter: QPainter) -> None:
        matrices = [score.confusion for score in self._scores if score.confusion is not None]
        if not matrices:
            return
        width, accuracies = self.width(), [models.percent(score.accuracy or 0) for score in self._scores]
        headings = [f"{tr(name)}: {each}" for name, each in zip(tables.SETS, accuracies, strict=False)]
        if len(matrices) == 1:
            headings = [tr("Accuracy {accuracy}", accuracy=accuracies[0])]
        elif self._scale(matrices) < min(SMALLEST_SCALE, self._scale(matrices[1:])):
            headings, matrices = [f"{headings[1]} ({headings[0]})"], matrices[1:]
        share, scale = width / len(matrices), self._scale(matrices)
        for nth, (heading, counts) in enumerate(zip(headings, matrices, strict=True)):
            self._draw_matrix(painter, QRectF(nth * share, 0, share, self.height()), counts, heading, scale)

    def _names_width(self, width: float) -> float:
        return min(max(self.look.width(name, 0.85) for name in self._names), width / 4) + 2 * self.look.em

    def _cell(self, width: float) -> Floats:
        """The size of a cell, in a matrix that has this width for itself and its labels."""
        em = self.look.em
        room = np.array([width - self._names_width(width) - em / 2, self.height() - 4.9 * em])
        return np.minimum(room / len(self._names), [7 * em, 4.5 * em])

    def _scale(self, matrices: list[Ints]) -> float:
        """One size of type for these side by side, with room for any count that a run can bring."""
        cell, most = self._cell(self.width() / len(matrices)), np.sum(matrices, axis=2).max()
        return float(
            min(1.1, cell[1] / self.look.em / 1.1, (cell[0] - 4) / self.look.width(f"{most:,}", bold=True))
        )

    def _draw_matrix(self, painter: QPainter, area: QRectF, counts: Ints, heading: str, scale: float) -> None:
        look, theme, em, size = self.look, self.look.theme, self.look.em, len(counts)
        names, cell = self._names_width(area.width()), self._cell(area.width())
        corner = np.array([area.center().x() + names / 2, area.center().y() + 2.1 * em]) - cell * size / 2
        middle = corner + cell * size / 2

        def write(
            at: Floats, text: str, colour: str, scale: float, room: float, away: tuple[float, float] = (0, 0)
        ) -> None:
            painter.setFont(look.font(scale, bold=scale >= 1))
            painter.setPen(QColor(colour))
            marks.text_at(painter, at, marks.elided(painter, text, room), away)

        emphasis = 1.15 if len(self._scores) == 1 else 1
        write(
            np.array([area.center().x(), corner[1] - 3.4 * em]), heading, theme.theta, emphasis, area.width()
        )
        across = tr("predicted") if self._step is None else tr("predicted at step {step:,}", step=self._step)
        write(np.array([middle[0], corner[1] - 1.9 * em]), across, theme.muted, 0.8, area.width())
        painter.rotate(-90)
        write(
            np.array([-middle[1], corner[0] - names + 0.8 * em]),
            tr("actual"),
            theme.muted,
            0.8,
            area.height(),
        )
        painter.rotate(90)
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        has_room = cell.min() > 0.7 * em
        for code, name in enumerate(self._names if has_room else ()):
            x, y = corner + cell * (code + 0.5)
            write(np.array([x, corner[1] - 0.75 * em]), name, theme.of_class(code), 0.85, cell[0])
            write(
                np.array([corner[0] - 0.4 * em, y]),
                name,
                theme.of_class(code),
                0.85,
                names - 2 * em + 1,
                (-1, 0),
            )
        for (actual, said), count in np.ndenumerate(counts):
            box = QRectF(*(corner + cell * [said, actual]), *cell).adjusted(
                *np.array([1, 1, -1, -1]) * has_room
            )
            colour = theme.grid if not count else theme.good if actual == said else theme.bad
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(marks.tint(colour, 0.14 + 0.36 * float(shares[actual, said]) if count else 0.7))
            painter.drawRoundedRect(box, em / 4 * has_room, em / 4 * has_room)
            if has_room and (count or size < 6):
                write(np.array(box.center().toTuple()), f"{count:,}", theme.text, scale, area.width())
