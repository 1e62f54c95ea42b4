"""Reading one column of cells, a block at a time. Whole blocks go through `str` methods, which are quick."""

import re
from collections.abc import Sequence
from itertools import compress

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.core.problems import Problem
from gradviz.files.cells import MONEY, NINES, OTHER_MARK, WORD, Form, form_of, gist, simplified
from gradviz.files.table import Stray

# No number begins 0,125 to mean a hundred and twenty-five.
LEADING_ZERO = {mark: re.compile(rf"(?<![\d.,' ]){re.escape('0' + mark)}\d") for mark in ".,"}
UNDRESS = {ord("("): "-"} | dict.fromkeys(map(ord, ")' \t\r"))
FOR_FLOAT = {
    ".": UNDRESS | {ord(","): None},
    ",": UNDRESS | {ord("."): None, ord(","): "."},
    "": UNDRESS | {ord(","): "."},
}


class ColumnReader:
    """Whether 1,250 is a thousand or one may be settled only by a later cell, or by another column.

    So until a cell proves the decimal mark, such cells are read as decimals, and mended by `finish`.
    """

    def __init__(self, decimal: str = "") -> None:
        """`decimal` is the mark that the user has named, if any."""
        self.decimal, self._told = decimal, bool(decimal)
        self._blocks: list[Floats] = []
        self._in_doubt: list[tuple[Floats, Flags, str]] = []
        self._first_in_doubt: dict[str, Stray] = {}
        self._symbols: set[str] = set()
        self._has_numbers = self._has_whole = False
        self._labels: dict[str, int] | None = {}
        self.stray: Stray | None = None
        self.labels: tuple[str, ...] = ()
        self.respelt: tuple[str, str] | None = None

    @property
    def unit(self) -> str:
        return max(self._symbols, default="")

    @property
    def cells_in_doubt(self) -> dict[str, str]:
        """For each mark that a cell could have meant either way, the first such cell."""
        return {mark: cell.text for mark, cell in self._first_in_doubt.items()}

    @property
    def looks_grouped(self) -> bool:
        """Whether cells in doubt stand among whole hundreds, as 1.900 does beside 950, or are euros."""
        return bool(self._first_in_doubt) and not self.decimal and (self._has_whole or self.unit == "€")

    def add_numbers(self, numbers: Floats, first_line: int) -> None:
        """Numbers that are already read, and had no mark but a decimal point."""
        if (fractions := numbers > np.floor(numbers)).any():
            row = int(fractions.argmax())
            self._prove(".", Stray(first_line + row, repr(float(numbers[row]))))
        if self.unit:
            self._take_note(Form(is_number=True), Stray(first_line, f"{numbers[0]:g}"), "")
        self._symbols.add("")
        self._has_numbers, self._labels = True, None
        self._blocks.append(numbers)

    def add_cells(self, cells: Sequence[str], lines: Ints) -> None:
        text = simplified("\n".join(cells))
        if text.count("\n") >= len(cells):
            text = simplified("\n".join(cell.replace("\n", " ") for cell in cells))
        shapes = text.translate(NINES).split("\n")
        forms: dict[Form, int] = {}
        codes = {shape: forms.setdefault(form_of(shape), len(forms)) for shape in dict.fromkeys(shapes)}
        kinds = np.fromiter(map(codes.__getitem__, shapes), np.uint8, len(shapes))

        def first_of(kind: int) -> Stray:
            row = int((kinds == kind).argmax())
            return Stray(int(lines[row]), cells[row].strip())

        for form, kind in forms.items():
            self._take_note(form, first_of(kind), text)
        self._has_whole |= "999" in codes
        numeric = np.array([form.is_number for form in forms])[kinds]
        values = np.full(len(cells), np.nan)
        if numeric.any():
            self._has_numbers, self._labels = True, None
            values[numeric] = self._numbers(text, numeric)
            if not self.decimal:
                self._in_doubt += [
                    (values, kinds == kind, form.in_doubt) for form, kind in forms.items() if form.in_doubt
                ]
        elif self._labels is not None:
            self._read_labels(cells, ~np.array([form.is_gap for form in forms])[kinds], values)
        self._blocks.append(values)

    def finish(self, decimal_elsewhere: str) -> Floats:
        """The column's values, given the decimal mark to go by if its own cells prove none."""
        decimal = self.decimal or decimal_elsewhere
        if self._first_in_doubt and not decimal:
            self._object(min(self._first_in_doubt.values()), Problem.AMBIGUOUS_CELL)
        for values, cells, mark in self._in_doubt:
            if decimal == OTHER_MARK[mark]:
                values[cells] = np.round(values[cells] * 1000)
        values = np.concatenate([np.empty(0), *self._blocks])
        self._blocks, self._in_doubt = [], []
        if self._labels:
            codes = np.nan_to_num(values, nan=-1).astype(int)
            names = _usual_spellings(list(self._labels), np.bincount(codes[codes >= 0]))
            self.labels = tuple(sorted(set(names)))
            self.stray = self.stray if len(self.labels) == 1 else None
            self.respelt = next(
                (pair for pair in zip(self._labels, names, strict=True) if pair[0] != pair[1]), None
            )
            values[:] = np.array([*map(self.labels.index, names), np.nan])[codes]
        # Codes that were given to labels must not pass for numbers.
        if self.stray and not (self._has_numbers or self.labels):
            values[:] = np.nan
        return values

    def _take_note(self, form: Form, cell: Stray, text: str) -> None:
        if not (form.is_number or form.is_gap):
            self._object(cell, Problem.TEXT_IN_COLUMN)
        if form.is_number:
            self._symbols.add(form.symbol)
            # 5 may be $5 with its sign left off, but 0.05 and 5% are not on one scale, nor 900 and 5m.
            singular = {re.sub(r"(?<=\w\w)s$", "", each) for each in self._symbols}
            if len(singular - ({""} if self.unit in MONEY else set())) > 1:
                self._object(cell, Problem.MIXED_UNITS)
        if form.decimal:
            self._prove(form.decimal, cell)
        if form.in_doubt:
            self._first_in_doubt.setdefault(form.in_doubt, cell)
            if self.decimal != form.in_doubt and LEADING_ZERO[form.in_doubt].search(
                text.replace("\n ", "\n")
            ):
                self._prove(form.in_doubt, cell)

    def _prove(self, mark: str, cell: Stray) -> None:
        self.decimal = self.decimal or mark
        if mark != self.decimal:
            self._object(cell, Problem.OTHER_MARK if self._told else Problem.MIXED_MARKS)

    def _object(self, cell: Stray, problem: Problem) -> None:
        if self.stray is None or cell.line < self.stray.line:
            self.stray = cell._replace(problem=problem)

    def _numbers(self, text: str, numeric: Flags) -> Floats:
        for unit in sorted(self._symbols - {""}, key=len, reverse=True):
            text = text.replace(unit, "")
        bare = text.translate(FOR_FLOAT[self.decimal]).split("\n")
        try:
            return np.array(list(map(float, compress(bare, numeric.tolist()))))
        except ValueError:
            # Only a cell with the other decimal mark fails, and that has been objected to.
            assert self.stray
            return np.zeros(int(numeric.sum()))

    def _read_labels(self, cells: Sequence[str], filled: Flags, values: Floats) -> None:
        """A column of a few words is one of classes. Each gets a code."""
        assert self._labels is not None
        words = [cell.strip() for cell in compress(cells, filled.tolist())]
        fresh = [word for word in dict.fromkeys(words) if word not in self._labels]
        if len(self._labels) + len(fresh) > limits.CLASSES or not all(map(WORD.match, fresh)):
            self._labels = None
            return
        self._labels |= {word: code for code, word in enumerate(fresh, len(self._labels))}
        values[filled] = list(map(self._labels.__getitem__, words))


def _usual_spellings(words: list[str], counts: Ints) -> list[str]:
    """“Yes”, “yes” and “YES.” are one class, unless case is all that tells the classes apart, as in AA and
    Aa.
    """
    usual: dict[str, str] = {}
    for index in np.lexsort((np.array([not word.islower() for word in words]), -counts)):
        usual.setdefault(gist(words[index]), words[index])
    return [usual[gist(word)] for word in words] if len(usual) > 1 else words
