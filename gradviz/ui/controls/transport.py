"""Play, step and scrub."""

import numpy as np
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.ui.controls.buttons import DropDown, IconButton
from gradviz.ui.controls.readout import Readout
from gradviz.ui.controls.slider import Slider
from gradviz.ui.drawing import marks
from gradviz.ui.moment import Moment
from gradviz.ui.playback import Pace, step_of, time_of
from gradviz.ui.session import Session
from gradviz.ui.theme import Look
from gradviz.wording.numbers import number

PACES = [Pace(amount) for amount in (0.25, 0.5, 1, 2, 4, 8)]


class Timeline(Slider):
    """Even in playing time, so that the first steps of a long run are as easy to reach as the last."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Timeline"))
        self.setObjectName("timeline")
        self._session = session

    def show_moment(self, moment: Moment) -> None:
        self._moment, self.look = moment, moment.look
        self.show_share(self._share_of(moment.clock))
        self.update()

    def moved(self, share: float, continuing: bool) -> None:
        trace = self._session.moment.race.longest
        step = step_of(share * time_of(trace.last_step)) + 0.5
        self._session.seek(int(trace.steps[trace.index_at(step)]))

    def scrub(self, direction: int) -> None:
        """Go a tenth of the way along, or one step if that is farther."""
        step, last = self._session.moment.clock_step, self._session.moment.race.last_step
        target = round(step_of(time_of(step) + direction * time_of(last) / 10))
        self._session.seek(step + direction if target == step else target)

    def draw_track(self, painter: QPainter) -> None:
        look = self.look
        self.draw_band(painter, 0, 1, look.theme.border)
        self.draw_band(painter, 0, self._share_of(self._moment.clock), look.theme.theta)
        changes = {round(self.x_of(self._share_of(change.step))) for change in self._moment.scene.changes}
        notches = np.array([[x, self.track_y] for x in changes]).reshape(-1, 2)
        reach = np.array([0, look.em * 0.35])
        marks.segments(painter, notches - reach, notches + reach, marks.pen(look.theme.text, 1.5))

    def _share_of(self, position: float) -> float:
        return min(1, time_of(position) / time_of(max(1, self._moment.race.last_step)))


class Transport(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.reset = IconButton("reset", tr("Reset (R)"))
        self.back = IconButton("back", tr("Step back (←)"))
        self.play = IconButton("play", tr("Play or pause (Space)"), "primary", width=4)
        self.forward = IconButton("forward", tr("Step (→)"))
        self.end = IconButton("end", tr("Go to the end (End)"))
        self._buttons = {
            self.reset: session.reset,
            self.back: session.step_back,
            self.play: session.toggle,
            self.forward: session.step_forward,
            self.end: session.go_to_end,
        }
        self.timeline = Timeline(session)
        self.counter = Readout(tr("Step"))
        self.speed = DropDown(tr("Speed"))
        self.speed.setToolTip(tr("Speed ([ and ])"))
        self._paces: list[Pace] = []
        for pace in PACES:
            self._offer(pace)
        self.speed.activated.connect(self._set_pace)

        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        for each, action in self._buttons.items():
            each.clicked.connect(action)
            self._row.addWidget(each)
        self._row.addWidget(self.timeline, 1)
        self._row.addWidget(self.counter)
        self._row.addWidget(self.speed)
        session.changed.connect(self._show)

    def restyle(self, look: Look) -> None:
        self._row.setSpacing(look.em // 3)
        for each in self._buttons:
            each.restyle(look)
        self.timeline.setFixedHeight(look.em * 2)
        widest = tr("step {step:,} of {last:,}", step=100_000, last=100_000)
        self.counter.setFixedSize(round(look.width(widest)) + look.em // 2, look.em * 2)
        self.speed.setFixedWidth(round(look.em * 5.4))

    def faster(self) -> None:
        self._set_pace(min(self.speed.currentIndex() + 1, self.speed.count() - 1))

    def slower(self) -> None:
        self._set_pace(max(self.speed.currentIndex() - 1, 0))

    def scrub_forward(self) -> None:
        self.timeline.scrub(1)

    def scrub_back(self) -> None:
        self.timeline.scrub(-1)

    def _show(self, moment: Moment) -> None:
        self.play.set_shape("pause" if moment.playing else "play")
        self.timeline.show_moment(moment)
        step, last = moment.clock_step, moment.race.last_step
        counted = (
            tr("step {step:,} of {last:,}", step=step, last=last)
            if moment.race.finished
            else tr("step {step:,}", step=step)
        )
        self.counter.say(counted, moment.look, moment.look.theme.text)
        if moment.pace not in self._paces:
            self._offer(moment.pace)
        self.speed.setCurrentIndex(self._paces.index(moment.pace))

    def _offer(self, pace: Pace) -> None:
        self._paces.append(pace)
        self.speed.addItem(number(pace.amount) + ("/s" if pace.steady else "×"))

    def _set_pace(self, index: int) -> None:
        self.speed.setCurrentIndex(index)
        self._session.set_pace(self._paces[index])
