"""The training set."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.problems import BadInput, Problem


@dataclass(frozen=True)
class Column:
    name: str
    unit: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name


@dataclass(frozen=True)
class Story:
    """How a prediction reads in everyday units, which are the data's times a factor."""

    sentence: str
    x_factor: float
    y_factor: float
    currency: str


@dataclass(frozen=True, eq=False)
class Dataset:
    """m rows of n features `x` and a target `y`. It never changes, so scenes can share it.

    Where the target was words, y is their place in `classes`. A sheet that is still blank has no rows.
    """

    features: tuple[Column, ...]
    target: Column
    x: Floats
    y: Floats
    story: Story | None = None
    classes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Sums round differently in another layout, and a saved run must repeat to the last bit.
        object.__setattr__(self, "x", np.asfortranarray(self.x))
        object.__setattr__(self, "y", np.ascontiguousarray(self.y))
        for column, values in zip((*self.features, self.target), (*self.x.T, self.y), strict=True):
            low, high = (values.min(), values.max()) if self.rows else (0, 0)
            size = max(-low, high)
            if size > limits.LARGEST_NUMBER:
                raise BadInput(Problem.COLUMN_TOO_LARGE, column=column.name)
            if 0 < (high - low or size) < limits.SMALLEST_SPREAD:
                raise BadInput(Problem.COLUMN_TOO_SMALL, column=column.name)
        self.x.flags.writeable = self.y.flags.writeable = False

    @property
    def rows(self) -> int:
        return len(self.y)

    def with_point(self, row: int, x: float, y: float) -> "Dataset":
        """A copy in which a row of the one feature has moved, or is added if it is one past the last."""
        xs, ys = np.r_[self.x[:row, 0], x, self.x[row + 1 :, 0]], np.r_[self.y[:row], y, self.y[row + 1 :]]
        return replace(
            self, x=xs[:, None], y=ys, classes=self.classes if y in range(len(self.classes)) else ()
        )

    def without(self, rows: Sequence[int]) -> "Dataset":
        return replace(self, x=np.delete(self.x, rows, axis=0), y=np.delete(self.y, rows))

    @cached_property
    def mean(self) -> Floats:
        if not self.rows:
            return np.zeros(len(self.features))
        mean: Floats = np.where(self.spread > 0, self.x.mean(axis=0), self.x[0])
        return mean

    @cached_property
    def spread(self) -> Floats:
        """Each feature's max − min. Values that differ only by rounding count as constant."""
        if not self.rows:
            return np.zeros(len(self.features))
        low, high = self.x.min(axis=0), self.x.max(axis=0)
        return np.where(high - low > 4 * np.spacing(np.maximum(-low, high)), high - low, 0.0)

    @cached_property
    def deviation(self) -> Floats:
        """Each feature's standard deviation, with n − 1 as in the course's Octave code."""
        squares = np.square(self.x - self.mean).sum(axis=0)
        return np.where(self.spread > 0, np.sqrt(squares / max(self.rows - 1, 1)), 0.0)
