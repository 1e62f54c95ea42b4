"""What one cell of a text table holds."""

import re
from collections.abc import Sequence

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.typed import AMBIGUOUS_COMMA
from gradviz.files.table import Stray

GAPS = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null", "none"})
NUMBER = re.compile(r"\s*[-+−]?(\d+([.,]\d+|\.)?|\.\d+)([eE][-+]?\d+)?\s*")


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def is_gap(cell: str) -> bool:
    return cell.strip().lower() in GAPS


class ColumnReader:
    """Gathers a column's numbers, block by block, and notes the first cell that is not one."""

    def __init__(self) -> None:
        self._blocks: list[Floats] = []
        self._text: Stray | None = None
        self._comma: Stray | None = None
        self._has_point = self._comma_is_decimal = False

    @property
    def values(self) -> Floats:
        return np.concatenate(self._blocks)

    @property
    def stray(self) -> Stray | None:
        """A comma is a decimal mark only in a column that proves it, as 1,25 does and 1,250 does not."""
        return self._text or (None if self._comma_is_decimal and not self._has_point else self._comma)

    def add_numbers(self, numbers: Floats) -> None:
        self._has_point = self._has_point or bool((numbers > np.floor(numbers)).any())
        self._blocks.append(numbers)

    def add_cells(self, cells: Sequence[str], lines: Sequence[int]) -> None:
        self._has_point = self._has_point or "." in "".join(cells)
        try:
            self._blocks.append(np.array(cells, float))
        except ValueError:
            self._blocks.append(np.array(list(map(self._read, cells, lines))))

    def _read(self, cell: str, line: int) -> float:
        if not is_number(cell):
            if self._text is None and not is_gap(cell):
                self._text = Stray(line, cell.strip())
            return np.nan
        if "," in cell:
            self._comma = self._comma or Stray(line, cell.strip())
            self._comma_is_decimal = self._comma_is_decimal or not AMBIGUOUS_COMMA.fullmatch(cell.strip())
        return float(cell.replace("−", "-").replace(",", "."))
