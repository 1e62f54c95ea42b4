"""The rules of a run that are rarely changed, folded away: α's decay, when to stop, and the seed."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core import limits
from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.language import marked, tr
from gradviz.core.setting import Setting
from gradviz.method import DECAY, SEED, TOLERANCE, Measure, StoppingRule
from gradviz.ui.controls.buttons import DropDown, button
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session

STEPS = Setting(
    "steps", marked("Step limit"), marked("the most steps to take"), DEFAULT_STEPS, 0, limits.STEPS
)
ENDINGS = {
    None: marked("Stop at the minimum"),
    Measure.COST: marked("Stop when J barely falls"),
    Measure.GRADIENT: marked("Stop when ∇J is small"),
    Measure.STEP: marked("Stop when a step is small"),
}


class RulesControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self.fold = button(
            tr("Steps, decay and stopping…"),
            tr("α decay, the stopping rule and the step limit"),
            "aside",
            True,
        )
        self.decay, self.tolerance, self.steps, self.seed = map(Tuner, (DECAY, TOLERANCE, STEPS, SEED))
        self.ending = DropDown(tr("Stopping rule"))
        self.ending.addItems([tr(ending) for ending in ENDINGS.values()])
        self.ending.activated.connect(self._choose_ending)
        self._folded = QWidget(visible=False)
        self.fold.toggled.connect(self._folded.setVisible)
        inner, outer = QVBoxLayout(self._folded), QVBoxLayout(self)
        for widget in (self.decay, self.ending, self.tolerance, self.steps, self.seed):
            inner.addWidget(widget)
        for tuner in (self.decay, self.tolerance, self.steps, self.seed):
            tuner.tuned.connect(self._tune)
        outer.addWidget(self.fold, alignment=Qt.AlignmentFlag.AlignLeft)
        outer.addWidget(self._folded)
        for layout in (inner, outer):
            layout.setContentsMargins(0, 0, 0, 0)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        scene, leg = moment.scene, moment.leg
        if (leg, scene) == self._shown:
            return
        self._shown, stop = (leg, scene), scene.stop
        if stop and not self.ending.currentIndex():
            self.fold.setChecked(True)
        self.ending.setCurrentIndex(list(ENDINGS).index(stop.measure if stop else None))
        for tuner, value, applies in (
            (self.decay, leg.decay, leg.optimizer.uses_alpha),
            (self.tolerance, stop.tolerance if stop else 0, stop is not None),
            (self.steps, scene.steps, True),
            (
                self.seed,
                scene.seed,
                leg.optimizer.takes_batches
                or moment.starts_at_random
                or bool(isinstance(scene.held_out, float) and scene.held_out),
            ),
        ):
            tuner.show_value(value, moment.look)
            tuner.setVisible(applies)

    def _choose_ending(self, index: int) -> None:
        scene, measure = self._session.scene, list(ENDINGS)[index]
        tolerance = scene.stop.tolerance if scene.stop else TOLERANCE.default
        self._session.set_scene(replace(scene, stop=StoppingRule(measure, tolerance) if measure else None))

    def _tune(self, name: str, value: float) -> None:
        session, scene = self._session, self._session.scene
        if name == DECAY.name:
            session.set_method(replace(session.method, decay=value))
        elif name == STEPS.name:
            session.set_scene(replace(scene, steps=int(value)))
        elif name == SEED.name:
            # It also decides which rows are held out, and so may change J.
            session.remodeller.change(seed=int(value)) if scene.held_out else session.set_scene(
                replace(scene, seed=int(value))
            )
        elif scene.stop:
            session.set_scene(replace(scene, stop=replace(scene.stop, tolerance=value)))
