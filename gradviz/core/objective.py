"""What an optimizer, a landscape and a run may ask of a cost function."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.core.dual import Dual
from gradviz.core.frame import Frame

ALL_ROWS = slice(None)
# J − J* on a plane, from offsets along each of its directions.
PlaneCost = Callable[[Floats], Floats]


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
        return self.largest / self.smallest if self.smallest else math.inf

    def in_batches(self, steepest_row: float, size: int) -> Curvature:
        """One row alone may curve far more than all together, and a batch averages that away."""
        return Curvature(self.smallest, self.largest + max(0, steepest_row - self.largest) / size)


class Ground(Enum):
    """What J does all around a θ."""

    HOLLOW = auto()
    LEVEL = auto()
    FALLS_AWAY = auto()
    # It falls for ever, and has next to nothing left to lose.
    ENDLESS = auto()


class Escape(Enum):
    """Why J falls for ever as θ grows: some or all of the rows can be fitted ever more surely."""

    SAME_Y = auto()
    SEPARATED = auto()
    PARTLY_SEPARATED = auto()


class Batch(Protocol):
    """The cost of a few rows alone, with the whole of any penalty."""

    def gradient(self, theta: Floats) -> Floats: ...


@runtime_checkable
class PlainBatch(Batch, Protocol):
    """One whose rows each have one error. `x` is as θ multiplies it: scaled, and with any intercept's 1."""

    @property
    def x(self) -> Floats: ...

    @property
    def y(self) -> Floats: ...

    def hypothesis(self, theta: Floats) -> Floats: ...

    def errors(self, theta: Floats) -> Floats:
        """The slope of each row's loss against its θᵀx: h − y, times any weight."""

    def hessian(self, theta: Floats) -> Floats: ...


class Objective(Hashable, Protocol):
    """J over a flat θ. `cost`, `excess`, `gradient` and `settled` take many θ at once, along the last axis.

    Where J is undefined, it is NaN.
    """

    @property
    def names(self) -> tuple[str, ...]:
        """What each θⱼ is called."""

    @property
    def rows(self) -> int:
        """How many rows J is the mean over, or 0 if it has no data."""

    @property
    def terms(self) -> int:
        """How many losses are summed for each value of J, or 0 if it has a short cut."""

    @property
    def members(self) -> tuple[Objective, ...]:
        """The costs that J is the sum of, if each has its own part of θ."""

    @property
    def duals(self) -> tuple[Dual, ...]:
        """One for each classifier, where the loss is the hinge. J then has kinks."""

    @property
    def has_surface(self) -> bool:
        """Whether θ is free to be moved over J. If not, it follows from the dual, and J is only read off."""

    @property
    def penalty(self) -> Floats:
        """The curvature that the penalty adds along each θⱼ."""

    @property
    def weighted(self) -> bool:
        """Whether some rows count for more than others."""

    @property
    def has_hessian(self) -> bool:
        """Whether it is small enough to be had whole."""

    @property
    def is_charted(self) -> bool:
        """Whether its minima have been looked for. If not, only a run can tell where J is low."""

    @property
    def convex(self) -> bool:
        """Whether J is known never to curve down."""

    @property
    def quadratic(self) -> bool:
        """Whether J is a bowl with the same curvature everywhere."""

    @property
    def frame(self) -> Frame | None:
        """The part of θ-space worth seeing, unless that is simply the bowl around the minimum."""

    @property
    def minima(self) -> Floats:
        """The known minima, lowest first. There may be none."""

    @property
    def anchor(self) -> Floats:
        """Where runs are heading: the lowest minimum, or without one, a θ that is well on the way down.

        Where nothing is known of that, it is only a typical θ.
        """

    @property
    def escape(self) -> Escape | None:
        """Why a convex J has no minimum, if it has none."""

    @property
    def minimum(self) -> float:
        """J*: the lowest minimum's J, or what J tends to as θ escapes, or else 0."""

    @property
    def has_floor(self) -> bool:
        """Whether J* is a floor that J is not known to fall below."""

    @property
    def relief(self) -> float:
        """A difference in J that is typical of it."""

    @property
    def rounding(self) -> float:
        """A difference in J − J* that may be only rounding error."""

    def cost(self, theta: Floats) -> Floats: ...

    def excess(self, theta: Floats) -> Floats:
        """J − J*, as precisely as it can be had."""

    def negligible_excess(self, fraction: float) -> float:
        """The J − J* that counts as this fraction of J. It stays above 0 when J* = 0."""

    def gradient(self, theta: Floats) -> Floats: ...

    def hessian(self, theta: Floats) -> Floats: ...

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        """DHDᵀ, where the rows of D are the directions. It frames a picture, so a sample of rows will do."""

    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        """From some of the rows it is an estimate. Those from slices that share them all out average to J."""

    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        """H⁻¹v, with the pseudo-inverse where H is singular. `absolute` drops its eigenvalues' signs."""

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        """What a run from this start must cope with, if it takes all rows at a time or only so many."""

    def settled(self, theta: Floats, fraction: float) -> Flags:
        """Whether Newton's method sees no more than this fraction of J left to gain."""

    def ground(self, theta: Floats) -> Ground: ...

    def batch(self, rows: Ints) -> Batch:
        """Only for a J that has rows."""
