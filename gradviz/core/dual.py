"""The dual of a support vector machine: a multiplier 0 ≤ αᵢ ≤ C for each row, with Σ αᵢyᵢ = 0 and y = ±1.

Its value W(α) = Σ αᵢ − ½‖w‖² is never above J, and the two meet at the minimum. So J − W, the duality gap,
is the most that is left to gain.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradviz.core.arrays import EPSILON, Floats

# J is at its minimum once the gap is this share of it. Where no step gains more, the second will do.
GAP, WIDEST_GAP = 1e-6, 1e-4


class Multipliers(NamedTuple):
    """`signed` is each αᵢyᵢ, and `errors` is each yᵢ − wᵀxᵢ, which leaves θ₀ out."""

    signed: Floats
    errors: Floats


class Dual:
    """Each αᵢyᵢ lies between `low` and `high`. `diagonal` is each row's kernel with itself."""

    diagonal: Floats

    def __init__(self, signs: Floats, strictness: float) -> None:
        self.signs, self.strictness = signs, strictness
        self.low, self.high = strictness * signs.clip(max=0), strictness * signs.clip(0)
        self.origin = Multipliers(np.zeros(len(signs)), signs)
        positives = int((signs > 0).sum())
        self._middle = [max(positives - 1, 0), min(positives, len(signs) - 1)]

    @cached_property
    def least_bend(self) -> float:
        """Under this, the squared distance between two rows is only rounding."""
        return 1e-15 * float(self.diagonal.max()) + 1e-120

    @property
    def is_too_large(self) -> bool:
        """Whether rounding in a sum of the kernel's values may move z by a good part of the margin."""
        return bool(EPSILON * self.strictness * self.diagonal.max(initial=0) > 1e-3)

    def kernel_row(self, row: int) -> Floats:
        raise NotImplementedError

    def theta(self, at: Multipliers) -> Floats:
        raise NotImplementedError

    def leap(self, at: Multipliers) -> tuple[Floats, Multipliers]:
        """The best θ and α that moving all of the α gives, or as many of them as can be solved at once."""
        raise NotImplementedError

    def value(self, at: Multipliers) -> float:
        return float(at.signed @ (self.signs + at.errors)) / 2

    def intercept(self, errors: Floats) -> float:
        """The θ₀ with the least hinge loss. Its slope counts the errors under θ₀, less the positive rows."""
        if not len(errors):
            return 0.0
        below, above = self._middle
        ordered = np.partition(errors, above)
        return float(ordered[: below + 1].max() + ordered[above]) / 2
