"""The landmarks that were placed by hand, each with its θ on a slider."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core import limits
from gradviz.core.features import SUBSCRIPTS, raised
from gradviz.core.language import tr
from gradviz.core.setting import Setting
from gradviz.ui import landmarks
from gradviz.ui.controls.buttons import IconButton, button, tab_before
from gradviz.ui.controls.fields import row
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session

WEIGHTS = tuple(n / 20 for n in range(-80, 81))


class LandmarkControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.add = button(
            tr("Add a landmark"), tr("Place a landmark at the query, to be dragged from there"), "small"
        )
        self.learn = button(tr("Learn θ"), tr("Run from the θ that is set to the best one"), "small")
        self.add.clicked.connect(self._add)
        self.learn.clicked.connect(self._learn)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addLayout(row(self.add, self.learn))
        self.tuners: list[Tuner] = []
        self.removers: list[IconButton] = []

    def show_moment(self, moment: Moment) -> None:
        count, is_single = len(moment.landmarks), not moment.space.objective.members
        self.add.setEnabled(count < limits.LANDMARKS)
        self.learn.setVisible(count > 0)
        while count and len(self.tuners) <= count:
            self._add_row(len(self.tuners))
        for j, (tuner, remover) in enumerate(zip(self.tuners, self.removers, strict=True)):
            tuner.setVisible(count > 0 and (j <= count if is_single else 0 < j <= count))
            remover.setVisible(0 < j <= count)
            remover.restyle(moment.look)
            tuner.setEnabled(is_single)
            if count and j <= count:
                tuner.show_value(round(float(moment.theta[j]), 2), moment.look)

    def _add_row(self, j: int) -> None:
        meaning = tr("the weight of landmark {j}", j=j) if j else tr("z far from every landmark")
        largest = limits.LARGEST_NUMBER
        tuner = Tuner(
            Setting(str(j), f"θ{j}".translate(SUBSCRIPTS), meaning, 0.0, -largest, largest, WEIGHTS)
        )
        remover = IconButton("close", tr("Take landmark l{index} away", index=raised(j)), "tool")
        tuner.tuned.connect(self._set_weight)
        remover.clicked.connect(partial(landmarks.remove, self._session, j - 1))
        self._column.insertLayout(j, row(tuner, remover))
        for widget in (tuner, remover):
            tab_before(widget, self.add)
        self.tuners.append(tuner)
        self.removers.append(remover)

    def _set_weight(self, name: str, value: float, continuing: bool) -> None:
        landmarks.set_weight(self._session, int(name), value, continuing)

    def _add(self) -> None:
        """Each is set a little aside from any that is already there, so that it can be grabbed."""
        moment = self._session.moment
        x, aside = moment.query, moment.scene.model.dataset.spread / 8
        while aside.any() and (moment.landmarks == x).all(axis=1).any():
            x = x + aside
        landmarks.place(self._session, x)

    def _learn(self) -> None:
        self._session.reset()
        self._session.play()
