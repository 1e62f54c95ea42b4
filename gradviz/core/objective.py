"""What an optimizer, a landscape and a run may ask of a cost function."""

from dataclasses import dataclass
from typing import Protocol

from gradviz.core.arrays import Floats


@dataclass(frozen=True)
class Curvature:
    """The Hessian's extreme eigenvalues, leaving out directions in which J is flat."""

    smallest: float
    largest: float

    @property
    def alpha_limit(self) -> float:
        """A step multiplies the error along an eigenvector by 1 − αλ, which shrinks it while α < 2/λ."""
        return 2 / self.largest

    @property
    def fastest_alpha(self) -> float:
        """The α at which the steepest and the flattest direction shrink alike."""
        return 2 / (self.largest + self.smallest)

    @property
    def condition_number(self) -> float:
        return self.largest / self.smallest


class Objective(Protocol):
    """J over a flat θ. `cost`, `excess` and `gradient` take many θ at once, along the last axis."""

    @property
    def rows(self) -> int: ...

    @property
    def optimum(self) -> Floats: ...

    @property
    def minimum(self) -> float: ...

    @property
    def curvature(self) -> Curvature: ...

    def cost(self, theta: Floats) -> Floats: ...

    def excess(self, theta: Floats) -> Floats:
        """J − J*, to full precision even where it is far smaller than J."""

    def negligible_excess(self, fraction: float) -> float:
        """The J − J* that counts as this fraction of J*. It stays above rounding error when J* = 0."""

    def gradient(self, theta: Floats) -> Floats: ...

    def hessian(self, theta: Floats) -> Floats: ...

    def solve_hessian(self, theta: Floats, vector: Floats) -> Floats:
        """H⁻¹v, with the pseudo-inverse where H is singular."""
