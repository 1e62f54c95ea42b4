"""How steps are taken, and when the user wants them to stop."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from gradviz.core.language import marked
from gradviz.core.optimizer import Optimizer
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.setting import Setting
from gradviz.optimizers import RULES

DECAY = Setting("decay", marked("Decay"), marked("d, where step k takes α / (1 + dk)"), 0.0, 0, 1e6)
SEED = Setting("seed", marked("Seed"), marked("what shuffling and generated data start from"), 0, 0, 1e15)
TOLERANCE = Setting(
    "tolerance", marked("Tolerance"), marked("how small is small enough to stop"), 0.001, 0, 1e50
)


@dataclass(frozen=True)
class Method:
    """With no α, one is chosen to suit J, along with any decay that it needs.

    `settings` holds those of the optimizer's settings that are not at their defaults. `draw` says which of
    the seed's random starts it takes, for a model that starts at random.
    """

    optimizer: str = "gd"
    alpha: float | None = None
    scaling: Scaling = Scaling.NONE
    decay: float | None = None
    settings: tuple[tuple[str, float], ...] = ()
    draw: int = 0

    def __post_init__(self) -> None:
        if self.alpha is not None and not self.alpha > 0:
            raise BadInput(Problem.ALPHA_NOT_POSITIVE)
        DECAY.checked(self.decay or 0)

    @property
    def rule(self) -> type[Optimizer[Any]]:
        return RULES[self.optimizer]

    @property
    def values(self) -> dict[str, Any]:
        """Every setting of the optimizer, by name."""
        return {setting.name: setting.default for setting in self.rule.settings} | dict(self.settings)

    def tuned(self, /, **values: float) -> Method:
        known = {setting.name: setting for setting in self.rule.settings}
        if unknown := values.keys() - known.keys():
            raise BadInput(Problem.NO_SUCH_SETTING, name=min(unknown), rule=self.rule)
        checked = {name: known[name].checked(value) for name, value in (self.values | values).items()}
        return replace(
            self, settings=tuple(each for each in checked.items() if each[1] != known[each[0]].default)
        )

    def switched_to(self, optimizer: str) -> Method:
        """Another optimizer, with the settings that the two share."""
        other = replace(self, optimizer=optimizer, settings=())
        return other.tuned(**{name: value for name, value in self.settings if name in other.values})


class Measure(StrEnum):
    """What a stopping rule watches: the change in J, the length of the gradient, or that of the step."""

    COST = "cost"
    GRADIENT = "gradient"
    STEP = "step"


@dataclass(frozen=True)
class StoppingRule:
    measure: Measure
    tolerance: float = TOLERANCE.default

    def __post_init__(self) -> None:
        TOLERANCE.checked(self.tolerance)
