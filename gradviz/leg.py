"""A Leg: a stretch of a run under one method, and the walking of it."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import numpy as np

from gradviz.core.alpha import Rates
from gradviz.core.arrays import Floats, Ints
from gradviz.core.model import Model
from gradviz.core.objective import Batch, Curvature, Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.scaling import Scaler, Scaling
from gradviz.method import Method


@dataclass(frozen=True, eq=False)
class Space:
    """J as a function of one scaling's θ, and the way back to the data's own units."""

    scaler: Scaler
    objective: Objective

    @classmethod
    def of(cls, model: Model, scaling: Scaling) -> Space:
        scaler = model.scaler(scaling)
        return cls(scaler, model.objective(scaler))


class Point(NamedTuple):
    """All that it takes to go on from a step. θ is scaled.

    `effort` is what has been spent so far: gradients taken, rows read for them, and seconds.
    """

    step: int
    theta: Floats
    state: Any
    effort: Floats


class Walk(NamedTuple):
    """Points in a row, as arrays. The first is the one that the walk set out from."""

    first_step: int
    thetas: Floats
    states: list[Any]
    efforts: Floats

    def point(self, index: int) -> Point:
        return Point(self.first_step + index, self.thetas[index], self.states[index], self.efforts[index])


@dataclass(frozen=True)
class Leg:
    """A method with its names resolved and its blanks filled in."""

    first_step: int
    method: Method
    optimizer: Optimizer[Any]
    space: Space
    curvature: Curvature
    rates: Rates
    alpha: float
    decay: float

    @classmethod
    def of(cls, method: Method, first_step: int, space: Space, start: Floats) -> Leg:
        optimizer, start = method.rule(**method.values), space.scaler.to_scaled(start)
        rates = optimizer.rates(space.objective, start)
        curvature = space.objective.curvature(start)
        if space.objective.duals and optimizer.uses_alpha:
            rates = rates.over_kinks(curvature)
        decay = (0.0 if method.alpha else rates.decay) if method.decay is None else method.decay
        alpha = method.alpha or rates.suggested
        return cls(first_step, method, optimizer, space, curvature, rates, alpha, decay)

    def alpha_at(self, step: int) -> float:
        return self.alpha / (1 + self.decay * (step - self.first_step))

    def inputs_at(self, point: Point) -> tuple[Objective, Floats, Any, float]:
        """What each method of an optimizer takes."""
        return self.space.objective, point.theta, point.state, self.alpha_at(point.step)

    @np.errstate(all="ignore")
    def walk(self, point: Point, count: int, most_seconds: float = np.inf) -> Walk:
        """Take this many steps, or fewer if time runs out. A diverging walk may overflow."""
        meter = Meter(self.space.objective)
        update, objective, clock = self.optimizer.update, cast(Objective, meter), time.perf_counter
        _, theta, state, effort = point
        thetas, states, spent = [theta], [state], [0, 0, began := clock()]
        for age in range(point.step - self.first_step, point.step - self.first_step + count):
            theta, state = update(objective, theta, state, self.alpha / (1 + self.decay * age))
            thetas.append(theta)
            states.append(state)
            spent += meter.gradients, meter.rows_read, (now := clock())
            if now - began > most_seconds:
                break
        return Walk(point.step, np.array(thetas), states, np.reshape(spent, (-1, 3)) - (0, 0, began) + effort)


class Meter:
    """An objective that counts what is asked of it, so that no optimizer has to."""

    def __init__(self, objective: Objective) -> None:
        self._objective, self._gradient, self.rows = objective, objective.gradient, objective.rows
        self.gradients = self.rows_read = 0

    def __getattr__(self, name: str) -> object:
        return getattr(self._objective, name)

    def gradient(self, theta: Floats) -> Floats:
        self.gradients += 1
        self.rows_read += self.rows
        return self._gradient(theta)

    def batch(self, rows: Ints) -> Batch:
        self.gradients += 1
        self.rows_read += len(rows)
        return self._objective.batch(rows)

    @property
    def minima(self) -> Floats:
        self.rows_read += self.rows
        return self._objective.minima
