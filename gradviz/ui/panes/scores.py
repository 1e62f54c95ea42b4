"""How well the θ on screen does, on the training rows and on any that are held out."""

from functools import cache, partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.studies.scores import Score, scorers
from gradviz.ui.drawing import marks
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.sheet import Sheet
from gradviz.ui.remodeller import QUICK
from gradviz.ui.session import Session
from gradviz.ui.study import Reading
from gradviz.wording import models, tables
from gradviz.wording.tables import Rows

# With more, one scoring takes several milliseconds.
MOST_ROWS = 30_000


class ScoresPane(Sheet):
    title = marked("Error, RMSE and R²")
    brief = marked("Scores")
    spare = 1
    is_wide = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.judges = Reading(self, session.turns)
        self._judged: object = None
        self.judges.updated.connect(self.refresh)

    @staticmethod
    def applies(moment: Moment) -> bool:
        if not moment.inputs or moment.scene.model.classifies:
            return False
        return moment.scene.model.split.validation is not None or shows(Extra.SCORES, moment)

    @classmethod
    def gives_way(cls, moment: Moment) -> bool:
        return not shows(Extra.SCORES, moment)

    def retire(self) -> None:
        self.judges.drop()

    @property
    def scores(self) -> list[Score]:
        model, theta = self.moment.scene.model, self.moment.theta
        # A local model is scored by all its queries' fits, whichever is on show.
        subject = (model.split, model.spec.settings, model.spec.intercept) if model.is_local else model
        if subject != self._judged:
            self._judged, self._judges = subject, cache(partial(scorers, model))
        rows, judges = model.split.whole.rows, self._judges
        is_slow = (
            self.moment.is_slow
            or rows > MOST_ROWS
            or model.effort * (rows if model.is_local else 0.1) > QUICK
        )
        step = model.is_local or theta.tobytes()
        found: list[Score] = self.judges.of(
            subject, step, lambda: [judge(theta) for judge in judges()], is_slow
        )
        return found or []

    def fill(self) -> Rows:
        return tables.scores(self.scores)

    def whole(self) -> Rows:
        return tables.scores(self.scores, plain=True)


class ConfusionPane(ScoresPane):
    title = marked("Confusion matrix")
    brief = marked("Confusion")
    spare = 3

    @staticmethod
    def applies(moment: Moment) -> bool:
        return moment.inputs > 0 and moment.scene.model.classifies

    def fill(self) -> Rows:
        self._scores, classes = self.scores, self.moment.scene.model.classes
        # Each cell takes as long to draw, and to read, however many there are.
        self.refresh_s = ScoresPane.refresh_s * max(len(classes or ()) / 3, 1)
        return tables.confusion(self._scores, classes.names if classes else ())

    def whole(self) -> Rows:
        return self.fill()

    def draw_scenery(self, painter: QPainter) -> None:
        whole, count = QRectF(self.rect()), len(self._scores)
        for nth, (score, title) in enumerate(zip(self._scores, tables.SETS, strict=False)):
            area = QRectF(nth * whole.width() / count, 0, whole.width() / count, whole.height())
            self._draw_matrix(painter, area, score, f"{tr(title)}: " * (count > 1))

    def _draw_matrix(self, painter: QPainter, area: QRectF, score: Score, title: str) -> None:
        look, theme, em, classes = self.look, self.look.theme, self.look.em, self.moment.scene.model.classes
        assert classes
        assert score.confusion is not None
        size = len(classes)
        names = min(max(look.width(name, 0.85) for name in classes.names), area.width() / 4) + 2 * em
        cell = np.array(
            [
                min((area.width() - names - em / 2) / size, 7 * em),
                min((area.height() - 4.9 * em) / size, 4.5 * em),
            ]
        )
        corner = np.array([area.center().x() + names / 2, area.center().y() + 2.1 * em]) - cell * size / 2
        middle = corner + cell * size / 2

        def write(
            at: Floats, text: str, colour: str, scale: float, room: float, away: tuple[float, float] = (0, 0)
        ) -> None:
            painter.setFont(look.font(scale, bold=scale >= 1))
            painter.setPen(QColor(colour))
            marks.text_at(painter, at, marks.elided(painter, text, room), away)

        accuracy = models.percent(score.accuracy or 0)
        heading = f"{title}{accuracy}" if title else tr("Accuracy {accuracy}", accuracy=accuracy)
        write(
            np.array([area.center().x(), corner[1] - 3.4 * em]),
            heading,
            theme.theta,
            1 if title else 1.15,
            area.width(),
        )
        write(np.array([middle[0], corner[1] - 1.9 * em]), tr("predicted"), theme.muted, 0.8, area.width())
        painter.rotate(-90)
        write(
            np.array([-middle[1], corner[0] - names + 0.8 * em]),
            tr("actual"),
            theme.muted,
            0.8,
            area.height(),
        )
        painter.rotate(90)
        shares = score.confusion / np.maximum(score.confusion.sum(axis=1, keepdims=True), 1)
        has_room = cell.min() > 0.7 * em
        for code, name in enumerate(classes.names if has_room else ()):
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
        for (actual, said), count in np.ndenumerate(score.confusion):
            box = QRectF(*(corner + cell * [said, actual]), *cell).adjusted(
                *np.array([1, 1, -1, -1]) * has_room
            )
            colour = theme.grid if not count else theme.good if actual == said else theme.bad
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(marks.tint(colour, 0.14 + 0.36 * float(shares[actual, said]) if count else 0.7))
            painter.drawRoundedRect(box, em / 4 * has_room, em / 4 * has_room)
            if has_room and (count or size < 6):
                scale = min(1.1, cell[1] / em / 1.2, (cell[0] - 4) / look.width(f"{count:,}", bold=True))
                write(np.array(box.center().toTuple()), f"{count:,}", theme.text, scale, area.width())
