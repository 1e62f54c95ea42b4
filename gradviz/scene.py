"""A Scene: everything that decides a run, as one frozen value."""

import math
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.model import Model
from gradviz.core.objective import Curvature, Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaler, Scaling
from gradviz.models import MODELS
from gradviz.optimizers import OPTIMIZERS

DEFAULT_STEPS = 100_000


@dataclass(frozen=True)
class Method:
    """How steps are taken. With no α, one is chosen to suit the bowl."""

    optimizer: str = "gd"
    alpha: float | None = None
    scaling: Scaling = Scaling.NONE

    def __post_init__(self) -> None:
        if self.alpha is not None and not self.alpha > 0:
            raise BadInput(Problem.ALPHA_NOT_POSITIVE)


@dataclass(frozen=True)
class Change:
    """A method that takes over in mid-run, from this step on."""

    step: int
    method: Method


@dataclass(frozen=True, eq=False)
class Space:
    """J as a function of one scaling's θ, and the way back to the data's own units."""

    scaler: Scaler
    objective: Objective


@dataclass(frozen=True)
class Leg:
    """A stretch of a run under one method, with the method's names resolved."""

    first_step: int
    method: Method
    optimizer: Optimizer
    space: Space
    alpha: float

    def walk(self, theta: Floats, count: int) -> Floats:
        """The `count` values of θ that follow this one. A diverging walk may overflow."""
        update, objective, alpha = self.optimizer.update, self.space.objective, self.alpha
        thetas = np.empty((count, len(theta)))
        with np.errstate(over="ignore", invalid="ignore"):
            for i in range(count):
                thetas[i] = theta = update(objective, theta, alpha)
        return thetas


@dataclass(frozen=True)
class Scene:
    """The same scene always gives the same run. `start` is in the data's own units, and empty for θ = 0."""

    dataset: Dataset
    model_name: str = "linear"
    method: Method = Method()
    start: tuple[float, ...] = ()
    steps: int = DEFAULT_STEPS
    changes: tuple[Change, ...] = ()

    def __post_init__(self) -> None:
        if self.start and len(self.start) != self.parameters:
            raise BadInput(Problem.START_LENGTH, wanted=self.parameters, given=len(self.start))
        if not 0 <= self.steps <= limits.STEPS:
            raise BadInput(Problem.STEPS_OUT_OF_RANGE)

    @property
    def parameters(self) -> int:
        return len(self.dataset.features) + 1

    @property
    def start_theta(self) -> Floats:
        return np.array(self.start, float) if self.start else np.zeros(self.parameters)

    @property
    def model(self) -> Model:
        return _model(self.model_name, self.dataset)

    def leg_at(self, step: int) -> Leg:
        """The leg whose method takes θ on from this step."""
        passed = bisect_right(self.changes, step, key=lambda change: change.step)
        change = self.changes[passed - 1] if passed else Change(0, self.method)
        method = change.method
        space = _space(self.model_name, self.dataset, method.scaling)
        alpha = method.alpha or watchable_alpha(space.objective.curvature)
        return Leg(change.step, method, OPTIMIZERS[method.optimizer], space, alpha)

    def with_method(self, method: Method, from_step: int = 0) -> "Scene":
        """This scene with another method from a step on, in place of any later changes."""
        if from_step == 0:
            return replace(self, method=method, changes=())
        earlier = tuple(change for change in self.changes if change.step < from_step)
        return replace(self, changes=(*earlier, Change(from_step, method)))


def watchable_alpha(curvature: Curvature) -> float:
    """A round α that takes several steps down the steep wall, yet crosses a long ravine in time."""
    gentle = 0.4 / curvature.largest
    # About 20 / αλ steps bring the flattest direction home. Aim for a third of the default limit.
    in_time = 60 / (DEFAULT_STEPS * curvature.smallest)
    alpha = min(max(gentle, in_time), 0.9 * curvature.fastest_alpha)
    # Where no α can get there in time, there is nothing to gain by zigzagging.
    if in_time > 10 * alpha:
        alpha = gentle
    # One digit is easier to work with by hand, but a long ravine cannot spare what rounding down loses.
    exponent = math.floor(math.log10(alpha)) - (alpha != gentle)
    return float(f"{math.floor(alpha / 10.0**exponent + 1e-9)}e{exponent}")


# Factorising reads every row, while scenes are made afresh at each edit.
@lru_cache(maxsize=2)
def _model(name: str, dataset: Dataset) -> Model:
    return MODELS[name](dataset)


@lru_cache(maxsize=2 * len(Scaling))
def _space(name: str, dataset: Dataset, scaling: Scaling) -> Space:
    scaler = Scaler.fit(dataset, scaling)
    return Space(scaler, _model(name, dataset).objective(scaler))
