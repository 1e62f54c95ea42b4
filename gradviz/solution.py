"""A support vector machine's solution, had without a run."""

import time
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dual import GAP
from gradviz.core.objective import Objective
from gradviz.optimizers.smo import ExactSolver, State

MOST_LEAPS = 2000
# The window waits this long for a solution. With more multipliers than these, one leap would take longer.
PATIENCE_S, MOST_FORESEEN = 0.07, 2000


def leaps(objective: Objective) -> Iterator[tuple[Floats, State]]:
    """Ever better scaled θ, with their multipliers. The last is the best that can be had."""
    theta: Floats = np.zeros(len(objective.names))
    solver, state = ExactSolver(), None
    for _ in range(MOST_LEAPS):
        before = theta
        theta, state = solver.update(objective, theta, state, 0)
        yield theta, state
        if objective.settled(theta, GAP) or np.array_equal(theta, before):
            return


@lru_cache(maxsize=2)
def foreseen(objective: Objective) -> tuple[Floats, State] | None:
    """Where SMO will end, if that can be had between two pictures."""
    if not objective.is_charted and objective.rows * len(objective.duals) > MOST_FORESEEN:
        return None
    deadline = time.perf_counter() + PATIENCE_S
    for found in leaps(objective):
        if not objective.is_charted and time.perf_counter() > deadline:
            return None
        last = found
    return last
