"""How well the θ on screen does, on the training rows and on any that are held out."""

from functools import cache, partial
from typing import NamedTuple

from gradviz.core.language import marked, tr
from gradviz.studies.scores import Score, scorers
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.sheet import Sheet
from gradviz.ui.remodeller import QUICK
from gradviz.ui.session import Session
from gradviz.ui.study import Reading
from gradviz.wording import tables
from gradviz.wording.tables import Rows

# With more, one scoring takes several milliseconds.
MOST_ROWS = 30_000


class Scored(NamedTuple):
    step: int
    scores: list[Score]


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
        moment = self.moment
        model = moment.scene.model
        theta = moment.trace.theta_at(moment.step) if _trails(moment) else moment.theta
        # A local model is scored by all its queries' fits, whichever is on show.
        subject = (model.split, model.spec.settings, model.spec.intercept) if model.is_local else model
        if subject != self._judged:
            self._judged, self._judges = subject, cache(partial(scorers, model))
        judges = self._judges
        scored: Scored | None = self.judges.of(
            subject,
            model.is_local or theta.tobytes(),
            lambda: Scored(moment.step, [judge(theta) for judge in judges()]),
            _is_slow(moment),
            moment.is_barely_slow,
        )
        return scored.scores if scored else []

    @property
    def trailing_step(self) -> int | None:
        scored = self.judges.result
        return scored.step if scored and _trails(self.moment) else None

    def fill(self) -> Rows:
        rows = tables.scores(self.scores)
        if (step := self.trailing_step) is not None:
            rows[0][0] = tr("step {step:,}", step=step)
        return rows

    def whole(self) -> Rows:
        return tables.scores(self.scores, plain=True)


def _trails(moment: Moment) -> bool:
    """Slow scores trail a run that plays, so they are of a whole step, and say which."""
    return moment.playing and _is_slow(moment) and not moment.scene.model.is_local


def _is_slow(moment: Moment) -> bool:
    model = moment.scene.model
    rows = model.split.whole.rows
    return moment.is_slow or rows > MOST_ROWS or model.effort * (rows if model.is_local else 0.1) > QUICK
