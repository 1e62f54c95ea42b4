"""The choice of the slice through θ-space, for a model with more than two parameters."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.ui.controls.buttons import Choice, DropDown
from gradviz.ui.controls.fields import row
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.session import Session


class PlaneControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._names: tuple[str, ...] = ()
        self.across, self.up = DropDown(tr("The slice’s first axis")), DropDown(tr("The slice’s second axis"))
        self.rest = Choice(tr("The rest of θ"), {"optimum": tr("At optimum"), "step": tr("At this step")})
        self.rest.setToolTip(tr("Where the rest of θ is held"))
        for box in (self.across, self.up):
            box.activated.connect(self._choose)
        self.rest.chosen.connect(self._hold)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(row(self.across, self.up))
        layout.addWidget(self.rest)

    def show_moment(self, moment: Moment) -> None:
        if moment.names != self._names:
            self._names = moment.names
            for box in (self.across, self.up):
                box.clear()
            self.across.addItems([tr("The path’s main directions"), *moment.names])
            self.up.addItems(moment.names)
        self.across.setCurrentIndex(moment.axes[0] + 1 if moment.axes else 0)
        self.up.setCurrentIndex(moment.named[1])
        self.rest.buttons["optimum"].setText(
            tr("At optimum") if moment.space.objective.is_charted else tr("At the end")
        )
        self.up.setVisible(bool(moment.axes))
        self.rest.set_value("step" if Extra.FOLLOW in moment.extras else "optimum")

    def _choose(self) -> None:
        across, up, old = self.across.currentIndex() - 1, self.up.currentIndex(), self._session.moment.named
        if across == up:
            # Taking the other axis' θⱼ swaps the two.
            across, up = old[::-1]
        self._session.choose_axes((across, up) if across >= 0 else ())

    def _hold(self, where: str) -> None:
        self._session.set_extra(Extra.FOLLOW, where == "step")
