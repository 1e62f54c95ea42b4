"""What the rest of the program may ask of a model."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Protocol

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective
from gradviz.core.scaling import Scaler


@dataclass(frozen=True)
class Redundancy:
    """Why the data leave part of θ undetermined. Features are given by name."""

    parameters: int
    too_few_rows: bool
    constant: tuple[str, ...]
    dependent: tuple[str, ...]


class Model(Hashable, Protocol):
    """A hypothesis and its cost on one data set."""

    @property
    def redundancy(self) -> Redundancy | None: ...

    def hypothesis(self, theta: Floats, x: Floats) -> Floats:
        """h(x) for each row of x, with θ and x in the data's own units."""

    def objective(self, scaler: Scaler) -> Objective:
        """J as a function of the θ that goes with the scaled features."""
