"""What one cell of a text table holds."""

import re
from collections.abc import Sequence

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.files.table import Stray

GAPS = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null", "none"})
NUMBER = re.compile(r"\s*[-+−]?(\d+([.,]\d+|\.)?|\.\d+)([eE][-+]?\d+)?\s*")
MAY_BE_THOUSANDS = re.compile(r"\s*[-+−]?[1-9]\d{0,2}[.,]\d{3}\s*")


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def is_gap(cell: str) -> bool:
    return cell.strip().lower() in GAPS


class ColumnReader:
    """Gathers a column's numbers, block by block, and notes the first cell that is not surely one."""

    def __init__(self) -> None:
        self._blocks: list[Floats] = []
        self._text: Stray | None = None
        self._first_with: dict[str, Stray] = {}
        self._decimal_marks: set[str] = set()

    @property
    def values(self) -> Floats:
        return np.concatenate(self._blocks)

    def proves(self, mark: str) -> bool:
        """Whether a cell shows that a point or a comma is a decimal mark, as 1,25 does and 1,250 does not."""
        return mark in self._decimal_marks

    def stray(self, trust_points: bool) -> Stray | None:
        point, comma = self._first_with.get("."), self._first_with.get(",")
        if self._text:
            return self._text
        if comma and (point or self.proves(".") or not self.proves(",")):
            return comma if comma.ambiguous or not (point and point.ambiguous) else point
        return None if trust_points else point

    def add_numbers(self, numbers: Floats) -> None:
        if (numbers > np.floor(numbers)).any():
            self._decimal_marks.add(".")
        self._blocks.append(numbers)

    def add_cells(self, cells: Sequence[str], lines: Sequence[int]) -> None:
        self._blocks.append(np.array(list(map(self._read, cells, lines))))

    def _read(self, cell: str, line: int) -> float:
        if not is_number(cell):
            if self._text is None and not is_gap(cell):
                self._text = Stray(line, cell.strip())
            return np.nan
        for mark in ".,":
            if mark in cell and not self.proves(mark):
                ambiguous = MAY_BE_THOUSANDS.fullmatch(cell) is not None
                self._first_with.setdefault(mark, Stray(line, cell.strip(), ambiguous))
                if not ambiguous:
                    self._decimal_marks.add(mark)
        return float(cell.replace("−", "-").replace(",", "."))
