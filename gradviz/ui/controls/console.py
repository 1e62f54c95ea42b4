"""The card under the panes: the update rule, the sentence and the transport."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QVBoxLayout, QWidget

from gradviz.ui.controls.narration import Narration
from gradviz.ui.controls.transport import Transport
from gradviz.ui.controls.working import Working
from gradviz.ui.guard import guarded
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session
from gradviz.ui.theme import Look

SIDE_BY_SIDE_EMS, SPACIOUS_EMS = 80, 110
# With less room, what the keys can do gives way to the timeline.
ROOMY_EMS = 44


class Console(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self.working, self.narration, self.transport = (
            Working(session),
            Narration(session),
            Transport(session),
        )
        self._words = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        # The rule hides itself on a blank sheet, so a slide hides what holds it.
        self._rule = QWidget()
        holder = QVBoxLayout(self._rule)
        holder.setContentsMargins(0, 0, 0, 0)
        holder.addWidget(self.working)
        self._words.addWidget(self._rule, 3)
        self._words.addWidget(self.narration, 5)
        session.worded.connect(self._share)
        self._column = QVBoxLayout(self)
        self._column.addLayout(self._words)
        self._column.addWidget(self.transport)

    def restyle(self, look: Look) -> None:
        self._em = em = look.em
        self._column.setContentsMargins(round(em * 0.8), em // 2, round(em * 0.8), em // 2)
        self._column.setSpacing(em // 3)
        for each in (self.working, self.narration):
            each.setFixedHeight(round(em * 2.8))
        self.transport.restyle(look)
        self._arrange()

    def show_only(self, rule: bool, sentence: bool, transport: bool) -> None:
        for part, is_shown in ((self._rule, rule), (self.narration, sentence), (self.transport, transport)):
            part.setHidden(not is_shown)
        self.setHidden(not (rule or sentence or transport))

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _share(self, moment: Moment) -> None:
        """The rule for some of many θⱼ is longer. Beside the remedies for a failure, it makes way."""
        has_failed = moment.step == moment.trace.last_step and len(self.narration.remedies) > 1
        is_tight = SIDE_BY_SIDE_EMS < self.width() / moment.look.em < SPACIOUS_EMS
        if (
            share := 0 if has_failed and is_tight else 3 if moment.section.is_whole else 5
        ) != self._words.stretch(0):
            self._words.setStretch(0, share)

    def _arrange(self) -> None:
        wide = self.width() > SIDE_BY_SIDE_EMS * self._em
        self._words.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        for part in (self.transport.speed, self.transport.back, self.transport.end):
            part.setHidden(self.width() < ROOMY_EMS * self._em)
        self._words.setSpacing(self._em if wide else 0)
