"""A Trace: the steps of a run, as arrays."""

from dataclasses import dataclass, field
from enum import StrEnum

from gradviz.core.arrays import Floats, Ints
from gradviz.scene import Scene


class Status(StrEnum):
    CONVERGED = "converged"
    STEP_LIMIT = "step_limit"
    DIVERGED = "diverged"


@dataclass(frozen=True, eq=False)
class Trace:
    """The kept steps of a run so far. Steps between two kept ones are replayed on demand.

    `thetas` are in the data's own units. `scaled_thetas` are as the method that leaves each step sees
    them, so that a replay repeats the run to the last bit. `status` is None until the run ends.
    """

    scene: Scene
    steps: Ints
    thetas: Floats
    scaled_thetas: Floats
    excess: Floats
    status: Status | None = None
    _replayed: dict[int, Floats] = field(default_factory=dict, init=False, repr=False)

    @property
    def last_step(self) -> int:
        return int(self.steps[-1])

    def index_at(self, step: float) -> int:
        """The index of the last kept step that is not after this one."""
        return int(self.steps.searchsorted(int(step), side="right")) - 1

    def scaled_theta_at(self, step: int) -> Floats:
        index = self.index_at(step)
        kept = int(self.steps[index])
        theta: Floats = self.scaled_thetas[index]
        if step > kept:
            if index not in self._replayed:
                self._replayed.clear()
                self._replayed[index] = self.scene.leg_at(kept).walk(theta, self.steps[index + 1] - kept)
            theta = self._replayed[index][step - kept - 1]
        return theta

    def theta_at(self, position: float) -> Floats:
        """θ in the data's own units. Between two steps, it glides along the straight line."""
        step = int(position)
        index = self.index_at(step)
        if self.steps[index] == step:
            theta: Floats = self.thetas[index]
        else:
            theta = self.scene.leg_at(step).space.scaler.to_data(self.scaled_theta_at(step))
        return theta + (position - step) * (self.theta_at(step + 1) - theta) if position > step else theta
