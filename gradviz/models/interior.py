"""An exact solver for the hinge loss: Mehrotra's interior-point method.

With z = θᵀx, each row has yz = 1 + surplus − slack. At the minimum, α · surplus = (C − α) · slack = 0.
Newton's method is applied to those products as they are brought down to 0 together, which takes a few
dozen steps however the rows are scaled.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import numpy as np

from gradviz.core.arrays import Floats

MOST_STEPS = 100
# It ends when the products come to this share of Σα, and the equations are met but for this share.
CLOSED, MET = 1e-11, 1e-12
SHORT_OF_THE_WALL = 0.995

# From a right-hand side, to the changes in θ, in z and in αy.
Solver = Callable[[Floats], tuple[Floats, Floats, Floats]]


class System(Protocol):
    """How θ and z follow from the multipliers."""

    def begin(self, signed: Floats) -> tuple[Floats, Floats]:
        """A θ, and its z."""

    def linearised(self, theta: Floats, signed: Floats, give: Floats) -> Solver:
        """What solves Δz + give · Δ(αy) = v, and leaves θ as the multipliers have it."""


@np.errstate(all="ignore")
def solve(
    system: System, signs: Floats, strictness: float, first_alpha: float
) -> tuple[Floats, Floats, float]:
    """θ, each αy, and the duality gap that is left."""
    theta, z = system.begin(first_alpha * signs)
    short = 1 - signs * z
    blur = 1 + np.abs(short).mean() / 4
    # The first two pair off with the last two: α, C − α, surplus and slack.
    ones = np.ones(len(signs))
    parts = np.array([first_alpha * ones, (strictness - first_alpha) * ones, (-short).clip(0), short.clip(0)])
    parts[2:] += blur
    unmet = 1.0
    # The last steps may be singular to rounding, and by then there is nothing left to gain.
    with suppress(np.linalg.LinAlgError):
        for _ in range(MOST_STEPS):
            products = parts[:2] * parts[2:]
            total = products.sum()
            if total <= CLOSED * parts[0].sum() and unmet < MET:
                break
            ratios = parts[2:] / parts[:2]
            solver = system.linearised(theta, signs * parts[0], ratios[0] + ratios[1])
            short = 1 - signs * z + parts[2] - parts[3]
            *_, guess = _direction(solver, signs, short, ratios, -parts[2:])
            ahead = parts + min(1, _room(parts, guess)) * guess
            aim = total / products.size * (np.vdot(ahead[:2], ahead[2:]) / total) ** 3
            wanted = (aim - products - guess[:2] * guess[2:]) / parts[:2]
            d_theta, d_z, change = _direction(solver, signs, short, ratios, wanted)
            share = min(1, SHORT_OF_THE_WALL * _room(parts, change))
            if not np.isfinite(change).all():
                break
            theta, z, parts = theta + share * d_theta, z + share * d_z, parts + share * change
            unmet *= 1 - share
    gap = float(np.vdot(parts[:2], parts[2:])) if unmet < MET else np.inf
    return theta, signs * _at_their_bounds(parts, strictness), gap


def _direction(
    solver: Solver, signs: Floats, short: Floats, ratios: Floats, wanted: Floats
) -> tuple[Floats, Floats, Floats]:
    d_theta, d_z, d_signed = solver(signs * (short + wanted[0] - wanted[1]))
    change = np.empty((4, len(signs)))
    change[0] = signs * d_signed
    change[1] = -change[0]
    change[2:] = wanted - ratios * change[:2]
    return d_theta, d_z, change


def _room(parts: Floats, change: Floats) -> float:
    """How many times a change can be made before a part reaches 0."""
    return 1 / max(-float((change / parts).min()), 1e-9)


def _at_their_bounds(parts: Floats, strictness: float) -> Floats:
    """The method only nears the bounds. Of each pair whose product is 0, the smaller is the 0."""
    alpha, spare, surplus, slack = parts
    size = alpha.max()
    bounded: Floats = np.where(alpha < surplus * size, 0, np.where(spare < slack * size, strictness, alpha))
    return bounded
