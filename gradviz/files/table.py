"""A Table: the columns of a file, from which a training set is picked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, Ints
from gradviz.core.dataset import Column, Dataset, Story
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling

ROW_NUMBER_NAME = re.compile(r"|#|no\.?|nr\.?|id|index|row|unnamed: 0", re.IGNORECASE)


@dataclass(frozen=True)
class Stray:
    """The first cell of a column that is neither a gap nor surely a number."""

    line: int
    text: str
    ambiguous: bool = False


@dataclass(frozen=True)
class Opening:
    """How a table is first shown. `x` and `start` are empty where the usual rules apply."""

    scaling: Scaling = Scaling.STANDARD
    x: tuple[int, ...] = ()
    start: tuple[float, ...] = ()
    intercept: bool = True


@dataclass(frozen=True, eq=False)
class Table:
    """`values` has NaN for a gap or for text, and `lines` has each row's line number in the file."""

    name: str
    headings: tuple[str, ...]
    values: Floats
    lines: Ints
    strays: Mapping[int, Stray] = field(default_factory=dict)
    passed_over: Sequence[int] = ()
    units: Mapping[int, str] = field(default_factory=dict)
    stories: Mapping[tuple[int, ...], Story] = field(default_factory=dict)
    opening: Opening = Opening()
    origin: str = ""

    def column(self, index: int) -> Column:
        return Column(self.headings[index] or f"col{index + 1}", self.units.get(index, ""))

    @property
    def names(self) -> list[str]:
        return [self.column(index).name for index in range(len(self.headings))]

    def find(self, wanted: str) -> int:
        """The index of a column, given its name or its number from 1."""
        names = self.names
        for fold in (str, str.casefold):
            matches = [index for index, name in enumerate(names) if fold(name) == fold(wanted.strip())]
            if len(matches) > 1:
                raise BadInput(Problem.AMBIGUOUS_COLUMN, column=wanted)
            if matches:
                return matches[0]
        if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(names):
            return int(wanted) - 1
        raise BadInput(Problem.NO_SUCH_COLUMN, column=wanted, names=names)

    def holds_numbers(self, index: int) -> bool:
        """Whether a column is meant as numbers. `$3,000` is, so it is refused rather than left out."""
        stray = self.strays.get(index)
        looks_numeric = stray is not None and re.fullmatch(r"\W*\d[\d\s.,'’]*\W*", stray.text) is not None
        return looks_numeric or not np.isnan(self.values[:, index]).all()

    def pick(self, x: Sequence[int] = (), y: int | None = None) -> "Selection":
        """By default y is the last column, and x the other numeric ones, row numbers aside."""
        y = len(self.headings) - 1 if y is None else y
        x = tuple(x) or self._default_features(y)
        if len(x) > limits.FEATURES:
            raise BadInput(Problem.TOO_MANY_FEATURES, count=len(x))
        used = [*x, y]
        for index in used:
            if stray := self.strays.get(index):
                name = self.column(index).name
                problem = Problem.AMBIGUOUS_CELL if stray.ambiguous else Problem.TEXT_IN_COLUMN
                raise BadInput(problem, column=name, line=stray.line, text=stray.text)
        values = self.values[:, used]
        complete = ~np.isnan(values).any(axis=1)
        if not complete.any():
            raise BadInput(Problem.NO_COMPLETE_ROWS, names=[self.column(index).name for index in used])
        values = np.asfortranarray(values[complete])
        features = tuple(map(self.column, x))
        dataset = Dataset(features, self.column(y), values[:, :-1], values[:, -1], self.stories.get((*x, y)))
        return Selection(self, x, y, dataset, self.lines[~complete])

    def pick_one(self, y: int | None = None) -> "Selection":
        """The default choice, cut down to its first feature."""
        y = len(self.headings) - 1 if y is None else y
        return self.pick(self._default_features(y)[:1], y)

    def _default_features(self, y: int) -> tuple[int, ...]:
        if self.opening.x and y not in self.opening.x:
            return self.opening.x
        numeric = [index for index in range(len(self.headings)) if index != y and self.holds_numbers(index)]
        if not numeric:
            raise BadInput(Problem.NO_FEATURES, column=self.column(y).name)
        return tuple([index for index in numeric if not self._numbers_the_rows(index)] or numeric)

    def _numbers_the_rows(self, index: int) -> bool:
        heading, values = self.headings[index], self.values[:, index]
        # An unnamed column counts only under a header, as R and pandas write theirs.
        if not any(self.headings) or not ROW_NUMBER_NAME.fullmatch(heading):
            return False
        return bool((values == np.round(values)).all() and len(np.unique(values)) == len(values))


@dataclass(frozen=True, eq=False)
class Selection:
    """The columns picked from a table, their training set, and the lines skipped for a gap in them."""

    table: Table
    x: tuple[int, ...]
    y: int
    dataset: Dataset
    skipped_lines: Ints

    @property
    def left_out(self) -> list[str]:
        """The columns that could not have been picked, as they hold no numbers."""
        table = self.table
        return [table.column(index).name for index in table.strays if not table.holds_numbers(index)]

    @property
    def opening_start(self) -> tuple[float, ...]:
        """Where the window starts θ: the table's own start suits only its own choice of columns."""
        opening = self.table.opening
        return opening.start if (self.x, self.y) == (opening.x, len(self.table.headings) - 1) else ()
