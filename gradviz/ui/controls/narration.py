"""The sentence that says how the run is going, with remedies to click."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from gradviz.core.language import marked, tr
from gradviz.diagnosis import Remedy, Trend
from gradviz.trace import Status
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.readout import Readout
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session
from gradviz.ui.study import Reading
from gradviz.wording.numbers import paragraph
from gradviz.wording.runs import remedy_label, verdict

MOST_REMEDIES = 2
BLANK = marked("Click with the pencil to add points, or paste some from a spreadsheet.")
FORESEEN = marked("The pictures show the exact solution, while the steps that lead to it are worked out.")


class Narration(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.remedies: tuple[Remedy, ...] = ()
        self.sentence = Readout(tr("How the run is going"))
        self.buttons = [button("", "", "remedy") for _ in range(MOST_REMEDIES)]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(self.sentence, 1)
        for each in self.buttons:
            each.clicked.connect(self._apply)
            layout.addWidget(each)
            each.hide()
        self._reading = Reading(self, session.turns)
        self._reading.updated.connect(self._catch_up)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        ended = moment.step == moment.trace.last_step and moment.trace.status
        step = moment.scene, moment.step, ended, moment.at_end, moment.look, moment.is_race
        read = self._reading.of(
            id(moment.first_start),
            (step, moment.outruns_words),
            partial(_diagnosed, moment),
            moment.is_slow,
            moment.is_barely_slow,
        )
        if read and read is not self._shown:
            self._shown = read
            self._say(*read)

    def _catch_up(self) -> None:
        self._show(self._session.moment)

    def _say(self, moment: Moment, remedies: tuple[Remedy, ...]) -> None:
        self._scene, diagnosis, theme = moment.scene, moment.diagnosis, moment.look.theme
        failing = diagnosis.trend is Trend.RISING or diagnosis.status is Status.DIVERGED
        colour = theme.good if diagnosis.status is Status.CONVERGED else theme.bad if failing else theme.text
        runner = tr("Runner {number}.", number=moment.lane + 1) if moment.is_race else ""
        if moment.is_blank:
            self.sentence.say(tr(BLANK), moment.look, theme.text)
        elif moment.foreseen:
            self.sentence.say(paragraph(runner, tr(FORESEEN)), moment.look, theme.text)
        else:
            when = tr("Step {step:,}.", step=moment.step) if moment.outruns_words else ""
            self.sentence.say(paragraph(runner, when, verdict(diagnosis)), moment.look, colour)
        if remedies != self.remedies:
            self.remedies = remedies
            labels = [remedy_label(remedy) for remedy in self.remedies] + [""] * MOST_REMEDIES
            for each, label in zip(self.buttons, labels, strict=False):
                each.setText(label)
                each.setAccessibleName(label)
                each.setVisible(bool(label))

    def _apply(self) -> None:
        """A remedy that lags behind an edit is for a run that is gone."""
        if self._scene == self._session.moment.scene:
            self._session.apply_remedy(
                self.remedies[[each is self.sender() for each in self.buttons].index(True)]
            )


def _diagnosed(moment: Moment) -> tuple[Moment, tuple[Remedy, ...]]:
    return moment, moment.diagnosis.remedies
