"""The training set."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput, Problem


@dataclass(frozen=True)
class Column:
    name: str
    unit: str = ""

    def shown(self, text: str) -> str:
        """The name, the unit or a class of this column as the window shows it. A user's stay as they are."""
        return text

    @property
    def title(self) -> str:
        return self.shown(self.name)

    @property
    def label(self) -> str:
        if not self.unit:
            return self.title
        return self.shown(marked("{name} ({unit})")).format(name=self.title, unit=self.shown(self.unit))

    @property
    def heading(self) -> str:
        """The label for a file, which is the same in every language."""
        return f"{self.name} ({self.unit})" if self.unit else self.name


class OurColumn(Column):
    """A column of a bundled table, whose words are ours to translate."""

    def shown(self, text: str) -> str:
        number = text.removeprefix("pixel ")
        return tr(text) if number == text else tr("pixel {number}", number=number)


@dataclass(frozen=True)
class Story:
    """How a prediction reads in everyday units, which are the data's times a factor."""

    sentence: str
    x_factor: float
    y_factor: float
    currency: str
    # The decimal places of y that are worth saying.
    places: int = -2
    example: float = 1.25


class Place(NamedTuple):
    """A row's number from 1, and its line if it came from a file."""

    row: int
    line: int | None


@dataclass(frozen=True, eq=False)
class Dataset:
    """m rows of n features `x` and a target `y`. It never changes, so scenes can share it.

    Where the target was words, y is their place in `classes`. A sheet that is still blank has no rows.
    `ids` number the rows from 0 as they were first read, and last through edits.
    `lines` says where in its file each row was, and `expanded` that the features are powers of the user's
    own.
    """

    features: tuple[Column, ...]
    target: Column
    x: Floats
    y: Floats
    story: Story | None = None
    classes: tuple[str, ...] = ()
    lines: Ints | None = None
    expanded: bool = False
    ids: Ints | None = None

    def __post_init__(self) -> None:
        # Sums round differently in another layout, and a saved run must repeat to the last bit.
        object.__setattr__(self, "x", np.asfortranarray(self.x))
        object.__setattr__(self, "y", np.ascontiguousarray(self.y))
        for column, values in zip((*self.features, self.target), (*self.x.T, self.y), strict=True):
            low, high = (values.min(), values.max()) if self.rows else (0, 0)
            size = max(-low, high)
            limit = limits.LARGEST_POWER if self.expanded else limits.LARGEST_NUMBER
            if size > limit:
                raise BadInput(Problem.COLUMN_TOO_LARGE, column=column.title, limit=limit)
            if 0 < (high - low or size) < 1 / limit:
                raise BadInput(Problem.COLUMN_TOO_SMALL, column=column.title, limit=1 / limit)
        self.x.flags.writeable = self.y.flags.writeable = False

    @property
    def rows(self) -> int:
        return len(self.y)

    @property
    def is_bundled(self) -> bool:
        return isinstance(self.target, OurColumn)

    @property
    def row_ids(self) -> Ints:
        return np.arange(self.rows) if self.ids is None else self.ids

    def place(self, row: int) -> Place:
        if self.lines is None:
            return Place(row + 1, None)
        return Place(int(self.row_ids[row]) + 1, int(self.lines[row]))

    def with_point(self, row: int, x: Floats | Sequence[float], y: float) -> Dataset:
        """A copy in which a row has moved, or is added if it is one past the last."""
        xs, ys = (
            np.r_[self.x[:row], np.array([x]), self.x[row + 1 :]],
            np.r_[self.y[:row], y, self.y[row + 1 :]],
        )
        classes = self.classes if y in range(len(self.classes)) else ()
        ids = (
            np.r_[self.ids, self.ids.max(initial=-1) + 1]
            if self.ids is not None and row == self.rows
            else self.ids
        )
        return replace(self, x=xs, y=ys, classes=classes, lines=None, ids=ids)

    def without(self, rows: Sequence[int]) -> Dataset:
        return replace(self.only(np.delete(np.arange(self.rows), rows)), lines=None)

    def only(self, rows: Flags | Ints) -> Dataset:
        lines = None if self.lines is None else self.lines[rows]
        return replace(self, x=self.x[rows], y=self.y[rows], lines=lines, ids=self.row_ids[rows])

    @cached_property
    def image_side(self) -> int:
        """The side of the square image that each row is, if its features are all called pixels, or else 0."""
        side = math.isqrt(len(self.features))
        are_pixels = all(feature.name.lower().startswith("pixel") for feature in self.features)
        return side if are_pixels and side > 2 and side**2 == len(self.features) else 0

    @cached_property
    def levels(self) -> Floats:
        """The different values of y, in order."""
        return np.unique(self.y)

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
        squares = np.array(
            [np.square(column - mean).sum() for column, mean in zip(self.x.T, self.mean, strict=True)]
        )
        deviation: Floats = np.where(self.spread > 0, np.sqrt(squares / max(self.rows - 1, 1)), 0.0)
        return deviation
