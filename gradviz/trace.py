"""A Trace: the steps of a run, as arrays."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gradviz.core.arrays import Floats, Ints
from gradviz.leg import Point, Space, Walk
from gradviz.scene import Scene


class Status(StrEnum):
    CONVERGED = "converged"
    STOPPED = "stopped"
    STEP_LIMIT = "step_limit"
    DIVERGED = "diverged"
    NO_MINIMUM = "no_minimum"
    SADDLE = "saddle"


@dataclass(frozen=True, eq=False)
class Trace:
    """The kept steps of a run so far. Steps between two kept ones are replayed on demand.

    `thetas` are in the data's own units. `scaled_thetas` and `states` are as the method that leaves each
    step sees them, so that a replay repeats the run to the last bit. `status` is None until the run ends.
    """

    scene: Scene
    steps: Ints
    thetas: Floats
    scaled_thetas: Floats
    states: NDArray[Any]
    efforts: Floats
    excess: Floats
    status: Status | None = None
    _replayed: dict[int, Walk] = field(default_factory=dict, init=False, repr=False)

    @property
    def last_step(self) -> int:
        return int(self.steps[-1])

    @cached_property
    def costs(self) -> Floats:
        """J at each kept step. With a penalty, each scaling has a J* of its own."""
        legs = self.scene.legs
        minima = np.array([leg.space.objective.minimum for leg in legs])
        costs: Floats = (
            self.excess + minima[np.searchsorted([leg.first_step for leg in legs], self.steps, "right") - 1]
        )
        return costs

    def thetas_in(self, space: Space) -> Floats:
        """The kept steps as one scaling sees them. To convert a network's is slow, and seldom needed."""
        is_own = all(leg.space is space for leg in self.scene.legs)
        return self.scaled_thetas if is_own else space.scaler.to_scaled(self.thetas)

    def index_at(self, step: float) -> int:
        """The index of the last kept step that is not after this one."""
        return int(self.steps.searchsorted(int(step), side="right")) - 1

    def point_at(self, step: int) -> Point:
        index = self.index_at(step)
        kept = Point(
            int(self.steps[index]), self.scaled_thetas[index], self.states[index], self.efforts[index]
        )
        if step == kept.step:
            return kept
        gap, walk = int(self.steps[index + 1]) - kept.step, self._replayed.get(index)
        if walk is None or len(walk.thetas) <= step - kept.step:
            # Playback looks only one step past a kept one, and must not wait for the whole gap.
            walk = self.scene.leg_at(kept.step).walk(kept, 1 if step == kept.step + 1 else gap)
            self._replayed.clear()
            self._replayed[index] = walk
        # The replay's own clock would make time jump about.
        effort = kept.effort + (self.efforts[index + 1] - kept.effort) * (step - kept.step) / gap
        effort[:2] = walk.efforts[step - kept.step, :2]
        return walk.point(step - kept.step)._replace(effort=effort)

    def theta_at(self, position: float) -> Floats:
        """θ in the data's own units. Between two steps, it glides along the straight line."""
        step = int(position)
        index = self.index_at(step)
        if self.steps[index] == step:
            theta: Floats = self.thetas[index]
        else:
            theta = self.scene.leg_at(step).space.scaler.to_data(self.point_at(step).theta)
        return theta + (position - step) * (self.theta_at(step + 1) - theta) if position > step else theta
