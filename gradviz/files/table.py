"""A Table: the columns of a file, from which a training set is picked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gradviz.core import limits
from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.arrays import Floats, Ints
from gradviz.core.dataset import Column, Dataset, OurColumn, Story
from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.generators import Recipe
from gradviz.files.titles import OUR_TABLES, PASTED

ROW_NUMBER_NAME = re.compile(r"|#|no\.?|nr\.?|(.*[ _])?id|index|row|unnamed: 0|编号|序号", re.IGNORECASE)
DOTTED_DATE = re.compile(r"\d\d?\.\d\d?\.(\d\d){1,2}|\d{4}\.\d\d?\.\d\d?")
NO_HEADER = "none"
SAMPLE_ROWS = 100
SEPARATORS = {
    marked("comma"): ",",
    marked("semicolon"): ";",
    marked("tab"): "\t",
    marked("space"): " ",
    marked("bar"): "|",
}
DECIMAL_MARKS = {marked("point"): ".", marked("comma"): ","}


class Pasted(NamedTuple):
    text: str


Origin = Path | Pasted


@dataclass(frozen=True)
class Hints:
    """How to read a file. What is left empty is worked out from the file itself."""

    sheet: str = ""
    encoding: str = ""
    separator: str = ""
    decimal: str = ""
    # The header's line, as a number, or NO_HEADER.
    header: str = ""


class Doubt(Enum):
    """What a line that was taken as a row may really be."""

    HEADER = auto()
    TOTAL = auto()


class Stray(NamedTuple):
    """The first cell of a column that is neither a gap nor surely a number."""

    line: int
    text: str
    problem: Problem = Problem.TEXT_IN_COLUMN


@dataclass(frozen=True)
class Opening:
    """How a table is first shown. `x`, `start` and `spec` are empty where the usual rules apply."""

    scaling: Scaling = Scaling.STANDARD
    x: tuple[int, ...] = ()
    start: tuple[float, ...] = ()
    spec: Spec | None = None
    held_out: float = 0.0
    optimizer: str = ""
    steps: int = DEFAULT_STEPS
    shown_step: int = 0


def find_name(names: Sequence[str], wanted: str, kind: str) -> int:
    """The index of a column or a sheet, given its name or its number from 1. `kind` is a marked word."""
    for fold in (str, str.casefold):
        matches = [index for index, name in enumerate(names) if fold(name.strip()) == fold(wanted.strip())]
        if len(matches) > 1:
            raise BadInput(Problem.AMBIGUOUS_NAME, kind=tr(kind), name=wanted)
        if matches:
            return matches[0]
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise BadInput(Problem.NO_SUCH_NAME, kind=tr(kind), name=wanted, names=list(names))


@dataclass(frozen=True, eq=False)
class Table:
    """`values` has NaN for a gap or for text, and `lines` has each row's line number in the file.

    A column of a few words has `labels`, and its values are their places in that sorted list. A column whose
    own cells leave its decimal mark in doubt has one such cell, and the mark taken, in `guessed_marks`.
    One that spells a class in two ways has a rarer spelling, and the usual one, in `respelt`.
    """

    name: str
    headings: tuple[str, ...]
    values: Floats
    lines: Ints
    strays: Mapping[int, Stray] = field(default_factory=dict)
    labels: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    respelt: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    guessed_marks: Mapping[int, tuple[str, str]] = field(default_factory=dict)
    passed_over: Sequence[int] = ()
    doubts: tuple[tuple[Doubt, int], ...] = ()
    units: Mapping[int, str] = field(default_factory=dict)
    stories: Mapping[tuple[int, ...], Story] = field(default_factory=dict)
    opening: Opening = Opening()
    about: str = ""
    recipe: Recipe | None = None
    # What a preview needs: the cells as they were written, and how to read them again in another way.
    first_rows: Sequence[Sequence[str]] = ()
    origin: Origin | None = None
    sheets: tuple[str, ...] = ()
    hints: Hints = Hints()

    @property
    def is_ours(self) -> bool:
        return self.origin is None and self.name in OUR_TABLES

    @property
    def title(self) -> str:
        return tr(self.name) if self.is_ours or self.name == PASTED else self.name

    def column(self, index: int) -> Column:
        kind = OurColumn if self.is_ours else Column
        return kind(self.headings[index] or f"col{index + 1}", self.units.get(index, ""))

    @property
    def names(self) -> list[str]:
        return [self.column(index).name for index in range(len(self.headings))]

    def find(self, wanted: str) -> int:
        return find_name(self.names, wanted, marked("column"))

    def holds_numbers(self, index: int) -> bool:
        """Whether a column is meant as numbers. `1.2.3` is, so it is refused rather than left out."""
        if index in self.labels:
            return False
        stray = self.strays.get(index)
        if stray and DOTTED_DATE.fullmatch(stray.text):
            stray = None
        looks_numeric = stray is not None and re.fullmatch(r"\W*\d[\d\s.,'’]*\W*", stray.text) is not None
        return looks_numeric or not np.isnan(self.values[:, index]).all()

    def is_usable(self, index: int, as_target: bool = False) -> bool:
        """Whether a column is meant as numbers or is classes.

        A feature may have two, which count as 0 and 1.
        """
        return self.holds_numbers(index) or (
            index in self.labels
            and (len(self.labels[index]) == 2 or (as_target and len(self.labels[index]) > 2))
        )

    @property
    def default_target(self) -> int:
        """The last column, unless that is only remarks, is empty, or is some working beside the data."""
        last = self._last_of_data
        has_classes = last in self.labels and self._filled[last] > 0.8 * self._filled.max()
        # Names and remarks are words too, but seldom come twice.
        has_classes = has_classes and 2 <= len(self.labels[last]) <= max(2, 0.7 * self._filled[last])
        if has_classes or self.opening.x or self.holds_numbers(last):
            return last
        usable = [index for index in range(last) if self.holds_numbers(index)]
        return usable[-1] if len(usable) > 1 else last

    @cached_property
    def _filled(self) -> Ints:
        filled: Ints = (~np.isnan(self.values)).sum(axis=0)
        return filled

    @property
    def _last_of_data(self) -> int:
        """The data end at a column that has neither a heading nor cells."""
        blank = (
            index
            for index, heading in enumerate(self.headings)
            if not (heading or self._filled[index] or index in self.strays)
        )
        return next((index - 1 for index in blank if index > 1), len(self.headings) - 1)

    def pick(self, x: Sequence[int] = (), y: int | None = None) -> Selection:
        """By default x is the numeric columns other than y, row numbers aside."""
        y = self.default_target if y is None else y
        x = tuple(x) or self.default_features(y)
        if len(x) > limits.FEATURES:
            raise BadInput(Problem.TOO_MANY_FEATURES, count=len(x))
        used = [*x, y]
        for index in used:
            name = self.column(index).name
            labels = self.labels.get(index, ())
            if len(labels) > 2 and (index in x or len(labels) == self._filled[index]):
                raise BadInput(Problem.MANY_CLASSES, column=name, count=len(labels), labels=list(labels[:4]))
            if len(labels) == 1 and index == y:
                raise BadInput(Problem.ONE_CLASS, column=name, text=labels[0])
            if stray := self.strays.get(index):
                problem = stray.problem if self.holds_numbers(index) else Problem.ONLY_TEXT
                raise BadInput(problem, column=name, line=stray.line, text=stray.text)
        values = self.values[:, used]
        complete = ~np.isnan(values).any(axis=1)
        if not complete.any():
            raise BadInput(Problem.NO_COMPLETE_ROWS, names=[self.column(index).name for index in used])
        values = values if complete.all() else values[complete]
        features = tuple(map(self.column, x))
        dataset = Dataset(
            features,
            self.column(y),
            values[:, :-1],
            values[:, -1],
            self.stories.get((*x, y)),
            self.labels.get(y, ()),
            self.lines[complete],
            ids=None if complete.all() else np.flatnonzero(complete),
        )
        return Selection(self, x, y, dataset, self.lines[~complete])

    def default_features(self, y: int) -> tuple[int, ...]:
        if self.opening.x and y not in self.opening.x:
            return self.opening.x
        numeric = [
            index for index in range(self._last_of_data + 1) if index != y and self.holds_numbers(index)
        ]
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

    @classmethod
    def of(cls, dataset: Dataset, name: str, about: str = "", recipe: Recipe | None = None) -> Selection:
        """Data that stand alone, with no other columns behind them."""
        columns = (*dataset.features, dataset.target)
        table = Table(
            name,
            tuple(column.name for column in columns),
            np.c_[dataset.x, dataset.y],
            np.arange(dataset.rows) + 1,
            labels={len(columns) - 1: dataset.classes} if dataset.classes else {},
            units={index: column.unit for index, column in enumerate(columns)},
            opening=Opening(Scaling.NONE),
            about=about,
            recipe=recipe,
        )
        x, y = tuple(range(len(dataset.features))), len(dataset.features)
        # A scene file does not say whose words its columns' names are, so the table's name must.
        if table.is_ours and not isinstance(dataset.target, OurColumn):
            dataset = replace(dataset, features=tuple(map(table.column, x)), target=table.column(y))
        return cls(table, x, y, dataset, np.zeros(0, int))

    def edited(self, dataset: Dataset, about: str) -> Selection:
        """The same table with these rows in place of ours. Its other columns have a gap in any new row."""
        table, used = self.table, [*self.x, self.y]
        if len(table.headings) == len(set(used)) or len(set(used)) < len(used):
            return Selection.of(dataset, table.name, about)
        ours = np.flatnonzero(~np.isnan(table.values[:, used]).any(axis=1))
        places = np.searchsorted(self.dataset.row_ids, dataset.row_ids)
        is_old = np.isin(dataset.row_ids, self.dataset.row_ids)
        values = np.full((dataset.rows, len(table.headings)), np.nan)
        values[is_old] = table.values[ours[places[is_old]]]
        values[:, used] = np.c_[dataset.x, dataset.y]
        labels = {index: words for index, words in {**table.labels, self.y: dataset.classes}.items() if words}
        lines = np.arange(dataset.rows) + 1
        fresh = Table(
            table.name, table.headings, values, lines, table.strays, labels, units=table.units, about=about
        )
        return Selection(
            replace(fresh, opening=Opening(Scaling.NONE)), self.x, self.y, dataset, np.zeros(0, int)
        )

    @property
    def left_out(self) -> list[str]:
        """The columns that were not picked, as they hold no numbers."""
        table = self.table
        unused = (index for index in range(len(table.headings)) if index not in (*self.x, self.y))
        named = (
            index
            for index in unused
            if table.headings[index] or index in table.strays or index in table.labels
        )
        return [table.column(index).title for index in named if not table.holds_numbers(index)]

    @property
    def has_usual_columns(self) -> bool:
        """A table's own start and model suit only its own choice of columns."""
        last = len(self.table.headings) - 1
        return self.y == last and self.x == (self.table.opening.x or tuple(range(last)))

    @property
    def opening_start(self) -> tuple[float, ...]:
        return self.table.opening.start if self.has_usual_columns else ()
