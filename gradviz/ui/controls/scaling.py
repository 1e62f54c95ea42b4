"""The choice of feature scaling, and that of a network's first weights."""

from gradviz.core.language import tr
from gradviz.core.scaling import Scaling
from gradviz.ui.controls.buttons import Choice
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session


class ScalingChoice(Choice):
    def __init__(self, session: Session) -> None:
        names = {Scaling.NONE: tr("None"), Scaling.STANDARD: tr("Standard"), Scaling.RANGE: tr("Range")}
        super().__init__(tr("Feature scaling"), {scaling.value: name for scaling, name in names.items()})
        self._session = session
        self.chosen.connect(self._choose)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        if self.value != moment.leg.method.scaling and not self._session.remodeller.errands.busy:
            self.set_value(moment.leg.method.scaling)

    def _choose(self, name: str) -> None:
        self._session.adjust(scaling=Scaling(name))


class WeightsChoice(Choice):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("First weights"), {"random": tr("Random"), "zeros": tr("All zeros")})
        self._session = session
        self.chosen.connect(self._choose)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        start = moment.scene.start
        if self.value != (kind := None if any(start) else "zeros" if start else "random"):
            self.set_value(kind)

    def _choose(self, kind: str) -> None:
        session = self._session
        session.set_methods(
            session.methods, session.lane, (0.0,) * session.scene.parameters * (kind == "zeros")
        )
