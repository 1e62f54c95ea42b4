"""What conjugate gradient, BFGS and L-BFGS share: pick a direction d, then search along it for θ + td.

The search looks for the strong Wolfe conditions (Nocedal and Wright, chapter 3). It steers by J's slope and
not its value, so it works where differences in J are lost in rounding, and it backs out of holes.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from gradviz.core.anatomy import Anatomy, Arrow, Part, Quadratic
from gradviz.core.arrays import Floats
from gradviz.core.language import tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.working import MOST_WRITTEN, Term, step_taken

MOST_TRIALS = 60
SUFFICIENT_FALL = 1e-4


class Line(NamedTuple):
    """A direction, and the first t to try along it."""

    direction: Floats
    guess: float


class Found(NamedTuple):
    """The t that was taken, which is 0 if none would do, the gradient there, and each t that was tried."""

    t: float
    gradient: Floats
    tried: list[float]


@dataclass(frozen=True)
class Searched[Memory]:
    """The gradient at θ, which the last search has already paid for, and what the rule has learnt."""

    gradient: Floats
    memory: Memory | None


class LineSearcher[Memory](Optimizer[Searched[Memory] | None]):
    uses_alpha = False
    rule: ClassVar[str]
    # A t will do once the slope along the line is this share of what it was.
    flatness: ClassVar[float] = 0.9
    # Whether the first guess is always improved on, which on a quadratic J finds the very lowest point.
    refines: ClassVar[bool] = False

    def line(self, gradient: Floats, memory: Memory) -> Line:
        raise NotImplementedError

    def learn(self, memory: Memory | None, step: Floats, before: Floats, after: Floats) -> Memory | None:
        """The memory after a step, given the gradients at its two ends."""
        raise NotImplementedError

    def inverse_hessian(self, memory: Memory) -> Floats | None:
        """The rule's estimate, if it keeps one."""
        return None

    def update(
        self, objective: Objective, theta: Floats, state: Searched[Memory] | None, alpha: float
    ) -> tuple[Floats, Searched[Memory]]:
        gradient, memory, line, found = self._search(objective, theta, state)
        step = found.t * line.direction
        return theta + step, Searched(found.gradient, self.learn(memory, step, gradient, found.gradient))

    def working(
        self, objective: Objective, theta: Floats, state: Searched[Memory] | None, alpha: float
    ) -> list[Term]:
        _, memory, line, found = self._search(objective, theta, state)
        rules = ["d := −∇J" if memory is None else self.rule, "θ := θ + td"]
        return step_taken(rules, theta, found.t, line.direction, sign="+")

    def anatomy(
        self, objective: Objective, theta: Floats, state: Searched[Memory] | None, alpha: float
    ) -> Anatomy:
        gradient, memory, line, found = self._search(objective, theta, state)
        length = found.t * _length(line.direction)
        downhill = Arrow(Part.GRADIENT, "−∇J", -gradient * length / (_length(gradient) or 1))
        estimate = None if memory is None or len(theta) > MOST_WRITTEN else self.inverse_hessian(memory)
        quadratics = []
        if estimate is not None and np.isfinite(estimate).all():
            quadratics.append(Quadratic(Part.EXACT, tr("Newton’s model"), objective.hessian(theta)))
            quadratics.append(
                Quadratic(
                    Part.ESTIMATE, tr("{method}’s estimate", method=self.title), np.linalg.pinv(estimate)
                )
            )
        trials = theta + np.outer(found.tried, line.direction)
        return Anatomy((downhill,), tuple(quadratics), trials=trials)

    def _search(
        self, objective: Objective, theta: Floats, state: Searched[Memory] | None
    ) -> tuple[Floats, Memory | None, Line, Found]:
        gradient = state.gradient if state else objective.gradient(theta)
        if state and state.memory is not None:
            line = self.line(gradient, state.memory)
            found = search(objective, theta, gradient, line, self.flatness, self.refines)
            if (theta + found.t * line.direction != theta).any():
                return gradient, state.memory, line, found
        # With nothing learnt, or nothing that leads down, start afresh from the steepest slope.
        line = Line(-gradient, 1 / (_length(gradient) or 1))
        return gradient, None, line, search(objective, theta, gradient, line, self.flatness, self.refines)


def search(
    objective: Objective, theta: Floats, gradient: Floats, line: Line, flatness: float, refines: bool
) -> Found:
    direction, t = line
    first_cost, first_slope = objective.excess(theta) + objective.rounding, float(gradient @ direction)
    # J still falls at `low`. It has risen, turned or ceased to exist by `high`.
    low, low_slope, high, high_slope = 0.0, first_slope, math.inf, math.nan
    best = Found(0.0, gradient, [])
    while first_slope < 0 and len(best.tried) < MOST_TRIALS:
        best.tried.append(t)
        trial = theta + t * direction
        slopes = objective.gradient(trial)
        slope, first = float(slopes @ direction), len(best.tried) == 1
        fell = (
            math.isfinite(slope) and objective.excess(trial) <= first_cost + SUFFICIENT_FALL * t * first_slope
        )
        if fell and abs(slope) <= -first_slope * (1e-12 if first and refines else flatness):
            return Found(t, slopes, best.tried)
        if fell and slope < 0:
            low, low_slope, best = t, slope, Found(t, slopes, best.tried)
        else:
            high, high_slope = t, slope

        # Next, try where a straight line through two of the slopes meets zero.
        if high == math.inf:
            growth = first_slope / (first_slope - slope) if slope > first_slope else 4
            t *= growth if first else max(2, min(growth, 1000))
        else:
            share = low_slope / (low_slope - high_slope) if 0 < high_slope < math.inf else 0.3
            t = low + (high - low) * (share if first else max(0.1, min(share, 0.9)))
    # Against a wall, or with a wrong gradient, steps that gain only rounding would go on for ever.
    has_gained = objective.excess(theta + best.t * direction) < first_cost - 2 * objective.rounding
    return best if has_gained else Found(0.0, gradient, best.tried)


def _length(vector: Floats) -> float:
    return math.hypot(*vector.tolist())
