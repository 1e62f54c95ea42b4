"""Finding the bottom of a J that is not a bowl, or that it has none.

Newton's method is run in coordinates where XᵀX is the identity. There the Hessian is only as ill-conditioned
as the loss makes it, and dependent features have no direction at all.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from gradviz.core.arrays import EPSILON, Floats
from gradviz.core.objective import Escape
from gradviz.core.recall import recall
from gradviz.models.rows import BLOCK, Rows

MOST_STEPS, MOST_HALVINGS = 300, 60
# Where the loss is straight, a step that changes θᵀx by this many times its size is long enough to halve.
LONGEST = 30
# Once Newton's method sees less than this share of J left to gain, it looks this much farther ahead.
NEARLY_LEVEL, FAR = 1e-10, 1000
# Where there is no minimum, pictures are framed about a θ that has this share of the way still to fall.
WELL_ON_ITS_WAY = 0.02
# With fewer numbers than this in X, remembering a result costs about as much as working it out.
WORTH_RECALLING, RECALLED = 20_000, 32


class Spectrum(NamedTuple):
    """The Hessian's curvature along each of some directions in θ, which it does not couple.

    H is RᵀR for R = `root`, but for the signs of any negative values. R keeps twice the digits that H would.
    """

    values: Floats
    directions: Floats
    root: Floats
    longest: float


class Bottom(NamedTuple):
    """`blur` is the J − J* that rounding keeps a run from getting under."""

    theta: Floats
    cost: float
    blur: float
    escape: Escape | None


class Whitened:
    """Rows, with their `features` in coordinates along some `axes`. `coordinates` gives those of a θ."""

    def __init__(self, rows: Rows, axes: Floats, coordinates: Floats, features: Floats) -> None:
        self.rows, self.axes, self.coordinates, self.features = rows, axes, coordinates, features
        # A picture asks for each of these several times, and a run of Newton's method retraces `descend`.
        # None of them refers back to this object, so its arrays are freed without waiting for the collector.
        self.spectrum = recall(
            partial(_spectrum, rows, axes, coordinates, features), RECALLED if axes.size < 10_000 else 2
        )
        is_slow = rows.x.size > WORTH_RECALLING
        self.cost, self.gradient = (
            recall(each, RECALLED) if is_slow else each for each in (rows.cost, rows.gradient)
        )
        self.least = rows.loss.least(rows.y)
        self.relief = float(self.cost(np.zeros(axes.shape[1]))) - self.least or 1.0
        self.lengths = np.sqrt(np.einsum("ij,ij->j", rows.x, rows.x) / max(len(rows.y), 1))

    @np.errstate(all="ignore")
    def solve(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        values, directions, _, longest = self.spectrum(theta)
        parts = directions @ vector
        if absolute:
            values = np.abs(values).clip(8 * EPSILON * np.abs(values).max(initial=0))
        moves = np.where(parts == 0, 0, parts / values)
        solution: Floats = (moves.clip(-longest, longest) if absolute else moves) @ directions
        return solution

    def rounding(self, theta: Floats, cost: float) -> float:
        """The error in J at θ: that of its sum, and that of each θᵀx."""
        errors = float(np.abs(self.rows.errors(theta)).sum()) / max(len(self.rows.y), 1)
        in_z = min(16 * EPSILON * errors * float(self.lengths @ np.abs(theta)), 1e-6 * self.relief)
        return 16 * EPSILON * (abs(cost) + self.relief) + in_z


@np.errstate(all="ignore")
def _spectrum(rows: Rows, axes: Floats, coordinates: Floats, features: Floats, theta: Floats) -> Spectrum:
    bends, hessian = rows.bends(theta), axes * rows.penalty @ axes.T
    size = max(BLOCK // (len(hessian) or 1), 1000)
    for first in range(0, len(bends), size):
        block = features[first : first + size]
        hessian += block.T * bends[first : first + size] @ block
    values, vectors = np.linalg.eigh(np.nan_to_num(hessian, posinf=0, neginf=0))
    root = np.sqrt(np.abs(values))[:, None] * vectors.T @ coordinates
    reach = float(np.abs(rows.x @ theta).max(initial=0))
    return Spectrum(values, vectors.T @ axes, root, LONGEST * (1 + reach))


@np.errstate(all="ignore")
def descend(whitened: Whitened, theta: Floats) -> Bottom:
    rows, relief = whitened.rows, whitened.relief
    path, gain = [(theta, float(whitened.cost(theta)))], np.inf
    # A penalty holds all of θ but θ₀, which has nowhere to go while the y differ.
    can_escape = not rows.penalty.any() or not np.any(rows.y != rows.y[:1])
    for _ in range(MOST_STEPS):
        theta, cost = path[-1]
        gradient, rounding = whitened.gradient(theta), whitened.rounding(theta, cost)
        step = whitened.solve(theta, gradient)
        gain, last_gain = abs(float(gradient @ step)) / 2, gain
        if gain < NEARLY_LEVEL * relief + rounding:
            if can_escape and np.abs(rows.x @ step).max(initial=0) > 0.1:
                far = float(np.fmin(*rows.cost(np.array([theta - FAR * step, FAR * theta]))))
                if far <= cost + 1e-13 * (abs(cost) + relief):
                    return _no_bottom(whitened, path, min(far, cost))
            # What is left to gain shrinks at every step, until only rounding moves θ.
            if gain < 1e-26 * relief or gain > 0.9 * last_gain:
                break
        trials = (theta - step / 2**halvings for halvings in range(MOST_HALVINGS))
        costs = ((trial, float(whitened.cost(trial))) for trial in trials)
        if not (lower := next((each for each in costs if each[1] <= cost + rounding), None)):
            break
        path.append(lower)
    return Bottom(*path[-1], min(30 * gain, 1e-6 * relief), None)


def _no_bottom(whitened: Whitened, path: list[tuple[Floats, float]], lowest: float) -> Bottom:
    relief, y = whitened.relief, whitened.rows.y
    perfect = lowest - whitened.least < 1e-9 * relief
    escape = Escape.SAME_Y if np.ptp(y) == 0 else Escape.SEPARATED if perfect else Escape.PARTLY_SEPARATED
    well_on = max(lowest + WELL_ON_ITS_WAY * (path[0][1] - lowest), path[-1][1])
    theta = next(theta for theta, cost in path if cost <= well_on)
    return Bottom(theta, whitened.least if perfect else lowest, 1e-10 * relief, escape)
