"""The gradient check: each derived slope against the central difference (J(θ + ε) − J(θ − ε)) / 2ε."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import EPSILON, Floats
from gradviz.core.language import marked
from gradviz.core.objective import Objective
from gradviz.core.setting import Setting

NUDGES = tuple(float(f"{digit}e{power}") for power in range(-12, 1) for digit in (1, 3))
NUDGE = Setting("epsilon", "ε", marked("how far each θⱼ is nudged either way"), 1e-4, 1e-300, 1e50, NUDGES)
# The differences are taken for about this many losses at a time.
BLOCK_TERMS = 400_000
# A check passes under the first of these, and fails over the second.
AGREES, DISAGREES = 1e-6, 1e-3


@dataclass(frozen=True, eq=False)
class Check:
    objective: Objective
    theta: Floats
    epsilon: float
    derived: Floats
    measured: Floats

    @property
    def error(self) -> float:
        """‖derived − measured‖ / ‖derived + measured‖, as in the course. It is NaN where J is undefined."""
        size = float(np.abs(np.r_[self.derived, self.measured]).max()) or 1
        gap, total = (float(np.linalg.norm((self.derived + sign * self.measured) / size)) for sign in (-1, 1))
        return gap / total if total else float(gap > 0)

    @property
    def passes(self) -> bool:
        return self.error < AGREES

    @property
    def fails(self) -> bool:
        return self.error > DISAGREES and not self.is_within_rounding

    @property
    @np.errstate(all="ignore")
    def is_within_rounding(self) -> bool:
        """Whether J's last digits could account for every gap, as they do at a minimum or with a tiny ε."""
        noise = 16 * EPSILON * (np.abs(self.objective.cost(self.theta)) + np.abs(self.derived * self.theta))
        return bool((np.abs(self.derived - self.measured) * self.epsilon <= noise).all())


def checks(objective: Objective, theta: Floats, epsilon: float = NUDGE.default) -> Iterator[Check | None]:
    """None often enough for the work to be paused, and then the check."""
    slopes, size = [], max(BLOCK_TERMS // max(objective.terms, len(theta)), 1)
    for first in range(0, len(theta), size):
        with np.errstate(all="ignore"):
            nudges = epsilon * np.eye(min(size, len(theta) - first), len(theta), first)
            slopes.append((objective.cost(theta + nudges) - objective.cost(theta - nudges)) / (2 * epsilon))
        yield None
    with np.errstate(all="ignore"):
        derived = objective.gradient(theta)
    yield Check(objective, theta, epsilon, derived, np.concatenate(slopes))
