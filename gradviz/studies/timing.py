"""How the time of descent, Newton's method and the normal equation grows with the number of features.

Each is timed as the blackboard has it, reading the rows at every step. Descent and Newton fit logistic
regression, and the normal equation fits least squares to the same X.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.losses import BERNOULLI
from gradviz.models.rows import Rows

ROWS, FEATURES = 4000, (2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
METHODS = ("gd", "newton", "normal")
# A run is done when its gradient is this share of what it was at first.
TOLERANCE = 1e-6
# The features share one cause, which gives XᵀX this condition number. The penalty's curvature, λ/m, keeps
# the floor of the ravine from levelling out, so that descent takes about as many steps at every size.
CONDITION, PENALTY = 20, 0.1
# A Hessian is summed from so many rows at a time, so that the work can be paused.
BLOCK_ROWS = 500


@dataclass(frozen=True)
class Timing:
    method: str
    features: int
    steps: int
    seconds: float


def timings(features: tuple[int, ...] = FEATURES, rows: int = ROWS) -> Iterator[tuple[Timing, ...] | None]:
    found: list[Timing] = []
    for count in features:
        problem = _problem(rows, count)
        for method, solve in zip(METHODS, SOLVERS, strict=True):
            seconds, steps, began = 0.0, 0, time.perf_counter()
            for steps in solve(problem):  # noqa: B007 (the last one is wanted)
                seconds += time.perf_counter() - began
                yield None
                began = time.perf_counter()
            found.append(Timing(method, count, steps, seconds))
            yield tuple(found)


def _problem(rows: int, features: int) -> Rows:
    random = np.random.default_rng(0)
    x = random.standard_normal((rows, features + 1))
    x[:, 1:] += x[:, :1] * ((CONDITION - 1) / features) ** 0.5
    x[:, 0], theta = 1, random.standard_normal(features + 1) * 2 / features**0.5
    y = random.random(rows) < BERNOULLI.mean(x @ theta)
    return Rows(x, y.astype(float), BERNOULLI, np.r_[0, np.full(features, PENALTY)])


def _gradients(rows: Rows, theta: Floats) -> Iterator[tuple[int, Floats]]:
    """Each step's number and gradient, until that is small. The caller moves θ in place."""
    gradient = rows.gradient(theta)
    small, step = TOLERANCE * np.linalg.norm(gradient), 0
    while np.linalg.norm(gradient) > small:
        yield (step := step + 1), gradient
        gradient = rows.gradient(theta)


def _descent(rows: Rows) -> Iterator[int]:
    theta = np.zeros(rows.x.shape[1])
    for step, gradient in _gradients(rows, theta):
        # The sigmoid's slope is at most ¼, so this α is about 1/λmax.
        theta -= 4 / CONDITION * gradient
        yield step


def _newton(rows: Rows) -> Iterator[int]:
    theta = np.zeros(rows.x.shape[1])
    for step, gradient in _gradients(rows, theta):
        hessian = np.zeros((len(theta),) * 2)
        for first in range(0, len(rows.y), BLOCK_ROWS):
            block = rows[first : first + BLOCK_ROWS]
            hessian += block.hessian(theta) * (len(block.y) / len(rows.y))
            yield step
        theta -= np.linalg.solve(hessian, gradient)
        yield step


def _normal(rows: Rows) -> Iterator[int]:
    np.linalg.solve(rows.x.T @ rows.x + np.diag(rows.penalty * len(rows.y)), rows.y @ rows.x)
    yield 1


SOLVERS: tuple[Callable[[Rows], Iterator[int]], ...] = (_descent, _newton, _normal)
