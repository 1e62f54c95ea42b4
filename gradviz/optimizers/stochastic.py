"""Stochastic and mini-batch descent: θ := θ − α ∇J_B(θ), where B is the next few of the shuffled rows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gradviz.core import limits
from gradviz.core.alpha import Rates, rounded_down
from gradviz.core.anatomy import Anatomy, Arrow, Part
from gradviz.core.arrays import Floats, Ints
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.setting import Setting
from gradviz.core.working import Term
from gradviz.optimizers.gradient_descent import by_component

SIZES = (1, 2, 3, 4, 5, 8, 10, 16, 20, 32, 50, 64, 100, 128, 256)
BATCH_SIZE = Setting(
    "batch_size", marked("Batch size"), marked("the rows in each step"), 1, 1, limits.ROWS, SIZES
)


class Place(NamedTuple):
    """How far a run has got through its passes over the rows."""

    seed: int
    epoch: int
    used: int


@dataclass(frozen=True)
class StochasticDescent(Optimizer[Place]):
    name, title = "sgd", marked("Stochastic descent")
    about = marked("Each step looks at only a few rows, so it is cheap, and goes downhill only on average.")
    takes_batches = True
    settings = (BATCH_SIZE,)
    batch_size: int

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        return super().unsuited(objective) or ("" if objective.rows else tr("it needs rows of data"))

    def begin(self, theta: Floats, seed: int) -> Place:
        return Place(seed, 0, 0)

    def update(self, objective: Objective, theta: Floats, state: Place, alpha: float) -> tuple[Floats, Place]:
        rows, state = self._next_rows(objective.rows, state)
        return theta - alpha * objective.batch(rows).gradient(theta), state

    def rates(self, objective: Objective, start: Floats) -> Rates:
        curvature = objective.curvature(start, self.batch_size)
        alpha = rounded_down(0.4 / curvature.largest)
        # α must fall for the noise to die away, but no faster than 1 / λk, or the flattest direction stalls.
        decay = rounded_down(alpha * curvature.smallest / 3) if self.batch_size < objective.rows else 0.0
        return Rates(alpha, curvature.alpha_limit if self.batch_size >= objective.rows else None, None, decay)

    def working(self, objective: Objective, theta: Floats, state: Place, alpha: float) -> list[Term]:
        rows, _ = self._next_rows(objective.rows, state)
        return by_component(
            objective, theta, alpha, objective.batch(rows).gradient(theta), cost=tr("J(batch)")
        )

    def anatomy(self, objective: Objective, theta: Floats, state: Place, alpha: float) -> Anatomy:
        whole = Arrow(Part.GRADIENT, tr("−α∇J of all rows"), -alpha * objective.gradient(theta))
        return Anatomy((whole,), rows=self._next_rows(objective.rows, state)[0])

    def _next_rows(self, m: int, place: Place) -> tuple[Ints, Place]:
        seed, epoch, used = place
        end = used + self.batch_size
        following = Place(seed, epoch, end) if end < m else Place(seed, epoch + 1, 0)
        return _shuffled(m, seed, epoch)[used:end], following


@lru_cache(maxsize=8)
def _shuffled(m: int, seed: int, epoch: int) -> Ints:
    return np.random.default_rng([seed, epoch]).permutation(m)
