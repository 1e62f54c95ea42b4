"""Reading a plain table of numbers from a text file."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.problems import BadInput, Problem
from gradviz.core.typed import AMBIGUOUS_COMMA
from gradviz.files.table import Stray, Table

GAPS = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null", "none"})
NUMBER = re.compile(r"\s*[-+−]?(\d+([.,]\d+|\.)?|\.\d+)([eE][-+]?\d+)?\s*")
COMMENT = re.compile(r"\s*(#(?![,;\t]|N/A)|%\s)")
SAMPLE_LINES = 200
BLOCK_ROWS = 5_000

Row = tuple[int, list[str]]


def read_table(path: Path) -> Table:
    text = _read_text(path)
    rows = _rows(text, _separator(text))
    top = list(islice(rows, SAMPLE_LINES))
    if not top:
        raise BadInput(Problem.NO_ROWS)
    headings, top = _split_header(top)
    rows = chain(top, rows)

    columns = [_ColumnReader() for _ in headings]
    lines: list[int] = []
    while block := list(islice(rows, BLOCK_ROWS)):
        numbers, cells = zip(*block, strict=True)
        lines += numbers
        if len(lines) > limits.ROWS:
            raise BadInput(Problem.TOO_MANY_ROWS)
        if set(map(len, cells)) != {len(headings)}:
            cells = tuple(_fitted(row, len(headings)) for row in block)
        for column, texts in zip(columns, zip(*cells, strict=True), strict=True):
            column.read(texts, numbers)
    if not lines:
        raise BadInput(Problem.NO_ROWS)
    values = np.array([np.concatenate(column.blocks) for column in columns]).T
    strays = {index: stray for index, column in enumerate(columns) if (stray := column.stray)}
    return Table(path.name, headings, values, np.array(lines), strays)


def _read_text(path: Path) -> str:
    import chardet

    try:
        with path.open("rb") as file:
            data = b"" if path.stat().st_size > limits.FILE_BYTES else file.read(limits.FILE_BYTES)
            if file.read(1):
                raise BadInput(Problem.FILE_TOO_LARGE)
    except OSError as error:
        raise BadInput(Problem.UNREADABLE, reason=error.strerror) from error
    encoding = chardet.detect(data)["encoding"]
    if encoding is None:
        raise BadInput(Problem.NOT_TEXT)
    return data.decode(encoding, errors="replace")


def _separator(text: str) -> str:
    """The separator of a line from the body, past any title. A space stands for any run of white space."""
    lines = text[:1_000_000].splitlines()[:SAMPLE_LINES]
    lines = [line for line in lines if re.search(r"\d", line) and not COMMENT.match(line)]
    line = re.sub(r'"[^"]*"', "0", lines[len(lines) // 2]) if lines else ""
    words = line.split()
    spaced_numbers = len(words) > 1 and all(map(NUMBER.fullmatch, words))
    if spaced_numbers and line.count("\t") != len(words) - 1:
        return " "
    return next((mark for mark in "\t;|," if mark in line), " ")


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Each row that is neither blank nor a comment, with its line number."""
    lines: Iterator[str] = io.StringIO(text, newline=None)
    if "#" in text or "%" in text:
        lines = ("" if COMMENT.match(line) else line for line in lines)
    if separator == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            # A stray quotation mark would swallow the rows after it. Only a heading may span lines.
            if reader.line_num > number and any(cell.count(separator) > 1 and "\n" in cell for cell in cells):
                raise BadInput(Problem.BROKEN_ROW, line=number)
            if cells and (cells[0].strip() or "".join(cells).strip()):
                yield reader.line_num, cells
    except csv.Error as error:
        raise BadInput(Problem.BROKEN_ROW, line=number + 1) from error


def _split_header(top: list[Row]) -> tuple[tuple[str, ...], list[Row]]:
    """The headings, empty where the file has none, and the rows of data. Titles above them are dropped."""
    first = next((i for i, (_, cells) in enumerate(top) if _is_data(cells, top[len(top) // 2][1])), len(top))
    body = top[first:]
    if not body:
        raise BadInput(Problem.NO_ROWS)
    widths = [_filled(cells) for _, cells in body]
    width = max(set(widths), key=lambda width: (widths.count(width), -widths.index(width)))
    above = [cells for _, cells in top[:first] if _filled(cells) >= width]
    if not above:
        # A gap in the last column makes a row look short, so trust the longest that has the usual length.
        usual = len(body[widths.index(width)][1])
        return ("",) * max(_filled(cells) for _, cells in body if len(cells) == usual), body
    # Of a header and a row of units under it, the header is the one that names the columns.
    header = above[0]
    return tuple(" ".join(cell.split()) for cell in header[: _filled(header)]), body


def _is_data(cells: list[str], typical: list[str]) -> bool:
    """Whether a row has a number, and no word where a typical row has a number."""
    pairs = zip(cells, typical, strict=False)
    has_word = any(re.match(r"\W*[^\W\d]", cell) and not _is_gap(cell) for cell, other in pairs if _number(other))
    return not has_word and any(re.fullmatch(r"\W*\d[\d\W]*([eE][-+]?\d+)?\W*", cell) for cell in cells)


def _number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def _is_gap(cell: str) -> bool:
    return cell.strip().lower() in GAPS


def _filled(cells: list[str]) -> int:
    """A row's length without the empty cells at its end."""
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)


def _fitted(row: Row, width: int) -> list[str]:
    line, cells = row
    if len(cells) < width or _filled(cells) > width:
        raise BadInput(Problem.RAGGED_ROW, line=line, found=_filled(cells), wanted=width)
    return cells[:width]


class _ColumnReader:
    """Turns a column's cells into numbers, block by block, and notes the first cell that will not turn."""

    def __init__(self) -> None:
        self.blocks: list[Floats] = []
        self._text: Stray | None = None
        self._comma: Stray | None = None
        self._has_point = self._comma_is_decimal = False

    @property
    def stray(self) -> Stray | None:
        """A comma is a decimal mark only in a column that proves it, as 1,25 does and 1,250 does not."""
        return self._text or (None if self._comma_is_decimal and not self._has_point else self._comma)

    def read(self, cells: Sequence[str], lines: Sequence[int]) -> None:
        self._has_point = self._has_point or "." in "".join(cells)
        try:
            self.blocks.append(np.array(cells, float))
        except ValueError:
            self.blocks.append(np.array(list(map(self._read_cell, cells, lines))))

    def _read_cell(self, cell: str, line: int) -> float:
        if not _number(cell):
            if self._text is None and not _is_gap(cell):
                self._text = Stray(line, cell.strip())
            return np.nan
        if "," in cell:
            self._comma = self._comma or Stray(line, cell.strip())
            self._comma_is_decimal = self._comma_is_decimal or not AMBIGUOUS_COMMA.fullmatch(cell.strip())
        return float(cell.replace("−", "-").replace(",", "."))
