"""The few controls that a slide is about. Their names are part of the file format."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.alpha import rounded_down
from gradviz.core.language import marked, tr
from gradviz.core.limits import LARGEST_NUMBER
from gradviz.core.setting import Setting
from gradviz.core.split import HELD_OUT
from gradviz.models import SETTINGS
from gradviz.optimizers import OPTIMIZERS
from gradviz.ui.controls.alpha import AlphaControl
from gradviz.ui.controls.landmarks import LandmarkControl
from gradviz.ui.controls.method import MethodControl
from gradviz.ui.controls.scaling import ScalingChoice, WeightsChoice
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session

TUNED = {
    setting.name: setting
    for setting in (
        HELD_OUT,
        *(each for rule in OPTIMIZERS.values() for each in rule.settings),
        *SETTINGS[::-1],
    )
}
# The last two are under the panes, and not beside them.
WHOLE = {
    "start": marked("Start"),
    "alpha": marked("Learning rate"),
    "method": marked("Method"),
    "scaling": marked("Feature scaling"),
    "weights": marked("First weights"),
    "landmarks": marked("Landmarks"),
    "rule": marked("Update rule"),
    "verdict": marked("How the run is going"),
}
MOST_SLIDERS = 3


def offered(moment: Moment) -> dict[str, str]:
    """The controls that suit a scene, each with its label."""
    objective, optimizer = moment.leg.space.objective, moment.leg.optimizer
    suits = {
        "start": len(moment.names) <= MOST_SLIDERS and not optimizer.solves_dual,
        "alpha": optimizer.uses_alpha,
        "scaling": objective.rows > 0,
        "weights": moment.starts_at_random,
        "landmarks": len(moment.landmarks) > 0,
    }
    whole = {name: tr(label) for name, label in WHOLE.items() if suits.get(name, True)}
    return whole | {setting.name: tr(setting.label) for setting in _settings(moment)}


def _settings(moment: Moment) -> list[Setting]:
    own = filter(moment.scene.spec.heeds, (*moment.scene.model.settings, HELD_OUT)) if moment.inputs else ()
    return [*own, *moment.leg.optimizer.settings]


class Knobs(QWidget):
    """Each is made when a slide first asks for it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.made: dict[str, QWidget] = {}
        self._shown: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        if not moment.slide:
            return
        if (state := (moment.slide, moment.leg, moment.scene, moment.look)) != self._shown:
            self._shown, suited = state, offered(moment)
            wanted = [
                name for name in moment.slide.controls if name in suited and name not in ("rule", "verdict")
            ]
            for name in (name for name in wanted if name not in self.made):
                self.made[name] = self._make(name)
                self._column.addWidget(self.made[name])
                self._shown = None
            for name, control in self.made.items():
                # A new one reads the moment for itself, and must wait for the next.
                control.setVisible(name in wanted and self._shown is not None)
            if self._shown is None:
                self._session.refresh()
            self._show_settings(moment, wanted)
        for control in self.made.values():
            if isinstance(control, LandmarkControl | StartSliders) and not control.isHidden():
                control.show_moment(moment)

    def _make(self, name: str) -> QWidget:
        if name in TUNED:
            tuner = Tuner(TUNED[name])
            tuner.tuned.connect(self._tune)
            return tuner
        kinds = {
            "start": StartSliders,
            "alpha": AlphaControl,
            "method": MethodControl,
            "scaling": ScalingChoice,
        }
        control: QWidget = (kinds | {"weights": WeightsChoice, "landmarks": LandmarkControl})[name](
            self._session
        )
        return control

    def _show_settings(self, moment: Moment, wanted: list[str]) -> None:
        scene = moment.scene
        for setting in _settings(moment):
            if setting.name in wanted and isinstance(tuner := self.made[setting.name], Tuner):
                if setting in moment.leg.optimizer.settings:
                    shown, value = setting, moment.leg.method.values[setting.name]
                elif setting is HELD_OUT:
                    shown, value = setting, scene.held_out if isinstance(scene.held_out, float) else 0
                else:
                    shown, value = scene.model.offer(setting)
                tuner.set_notches(shown.notches)
                tuner.show_value(value, moment.look)

    def _tune(self, name: str, value: float, continuing: bool) -> None:
        session = self._session
        if name in session.method.values:
            session.set_method(session.method.tuned(**{name: value}), continuing)
        else:
            session.remodeller.tune(name, value, continuing)


class StartSliders(QWidget):
    """A slider for each θⱼ of the start. Each reaches well past both the slide's start and the minimum."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.tuners: list[Tuner] = []
        self._made_for: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def show_moment(self, moment: Moment) -> None:
        if (state := (moment.slide, moment.names)) != self._made_for:
            self._made_for = state
            self._build(moment)
        for tuner, value in zip(self.tuners, moment.scene.start_theta.tolist(), strict=True):
            tuner.show_value(float(f"{value:.4g}"), moment.look)

    def _build(self, moment: Moment) -> None:
        for tuner in self.tuners:
            tuner.hide()
            tuner.deleteLater()
        space, self.tuners = moment.leg.space, []
        ends = np.array(
            [moment.scene.start_theta, space.scaler.to_data(space.objective.anchor), 0 * moment.theta]
        )
        for j, name in enumerate(moment.names):
            low, high = ends[:, j].min(), ends[:, j].max()
            reach = space.objective.frame.half[j] if space.objective.frame else high - low or 1
            unit = rounded_down(max(reach, 1e-100) / 20)
            notches = unit * np.arange((low - reach) // unit, (high + reach) // unit + 2)
            setting = Setting(
                str(j), name, marked("where the run starts"), 0.0, -LARGEST_NUMBER, LARGEST_NUMBER
            )
            tuner = Tuner(replace(setting, notches=tuple(float(f"{each:.6g}") for each in notches[:400])))
            tuner.tuned.connect(self._tune)
            self._column.addWidget(tuner)
            self.tuners.append(tuner)

    def _tune(self, name: str, value: float, continuing: bool) -> None:
        theta = self._session.scene.start_theta
        if int(name) < len(theta):
            theta[int(name)] = value
            self._session.set_start(theta, continuing)
