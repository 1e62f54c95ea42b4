"""How a text table is laid out: its separator, its header, and where its rows begin."""

import csv
import re
from _csv import Reader
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, pairwise
from statistics import mode

import numpy as np

from gradviz.core.arrays import Ints
from gradviz.core.problems import BadInput, Problem
from gradviz.files.cells import WORD, is_gap, is_number, unit_of
from gradviz.files.table import NO_HEADER

COMMENT = re.compile(r"\s*(#(?![,;\t]| of |N/A|DIV|VALUE|REF|NUM|NAME)|%\s|```)")
FIGURES = re.compile(r"\W*\d[\d\W]*([eE][-+]?\d+)?\W*")
YEAR = re.compile(r"(19|20)\d\d\s*")

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Layout:
    """A space as `separator` stands for any run of white space. Without a header, `headings` are empty."""

    separator: str
    headings: tuple[str, ...]
    first_line: int
    header_line: int = 0
    # Whether the first row, which is taken as data, could as well be pandas' header of unnamed columns.
    may_be_header: bool = False

    @classmethod
    def of(cls, sample: list[str], separator: str = "", header: str = "") -> Layout:
        """Work out the layout from a file's first lines. Titles above the header are passed over.

        `header` is its line's number, or NO_HEADER, if the user has said.
        """
        told = int(header) if header.isdecimal() else 0
        sample = [""] * min(told - 1, len(sample)) + sample[told - 1 :] if told else sample
        sample = [line.lstrip("#% ") if number == told else line for number, line in enumerate(sample, 1)]
        # Within a block of comments, a line that begins “# of” is one too, and not a heading.
        sample = [
            "#" if line[:1] == after[:1] == "#" and COMMENT.match(after) and not COMMENT.match(line) else line
            for line, after in pairwise([*sample, ""])
        ]
        separator = separator or _separator(sample)
        rows = list(_split(sample, separator, first_line=1))
        typical = rows[len(rows) * 2 // 3][1] if rows else []
        candidates = list(enumerate(rows))[bool(told) :]
        first = next((index for index, (_, cells) in candidates if _is_data(cells, typical)), None)
        if first is None:
            raise BadInput(Problem.NO_ROWS)
        later = [cells for _, cells in rows[first + 1 :]]
        has_header = header or any(_filled(cells) >= _filled(typical) > 1 for _, cells in rows[:first])
        if later and not has_header and _is_header_of_figures(rows[first][1], later):
            first += 1
        first_line, above, body = rows[first][0], rows[:first], [cells for _, cells in rows[first:]]
        if header == NO_HEADER:
            return cls(separator, ("",) * _width(body), first_line)
        # numpy's savetxt writes the header as a comment.
        if not above and first_line > 1 and COMMENT.match(comment := sample[first_line - 2]):
            above = list(_split([comment.strip("#% ").replace('"', "")], separator, first_line - 1))
            above = [row for row in above if len(row[1]) == _width(body)]
        quoted = bool(above) and sample[above[-1][0] - 1].startswith('"')
        header_line, headings = _header(above, body, separator, first_line, quoted)
        in_doubt = not header_line and body[0] == list(map(str, range(len(body[0]))))
        return cls(
            separator, tuple(" ".join(each.split()) for each in headings), first_line, header_line, in_doubt
        )

    def passed_over(self, sample: list[str]) -> list[int]:
        """The lines above the rows that hold something, but neither the header nor a comment before it."""
        lines = enumerate(sample[: self.first_line - 1], 1)
        unused = [
            (number, line) for number, line in lines if re.search(r"\w", line) and number != self.header_line
        ]
        return [
            number
            for number, line in unused
            if not line.lstrip().startswith(("#", "% ")) or 0 < self.header_line < number
        ]

    def rows(self, lines: list[str], first_line: int) -> tuple[Ints, list[list[str]], list[int]]:
        """The rows among these lines, after their line numbers, and then the numbers of any comments.

        Each row has at least a cell for each heading.
        """
        width = len(self.headings)
        if plain := _one_to_a_line(lines, self.separator, width):
            return first_line + plain[0], plain[1], []
        found = list(_split(lines, self.separator, first_line))
        for line, cells in found:
            if len(cells) < width or (len(cells) > width and _filled(cells) > width):
                raise BadInput(Problem.RAGGED_ROW, line=line, found=_filled(cells), wanted=width)
        comments = [number for number, line in enumerate(lines, first_line) if COMMENT.match(line)]
        return np.array([line for line, _ in found], int), [cells for _, cells in found], comments


def _one_to_a_line(lines: list[str], separator: str, width: int) -> tuple[Ints, list[list[str]]] | None:
    """The places of the rows, and the rows, if each line is blank or a full row. Most blocks are so."""
    text = "".join(lines)
    if ("#" in text or "%" in text) and any(map(COMMENT.match, lines)):
        return None
    try:
        rows = list(_reader(lines, separator))
    except csv.Error:
        return None
    filled = list(map(bool, map(str.strip, map("".join, rows))))
    rows = list(compress(rows, filled))
    plain = len(filled) == len(lines) and set(map(len, rows)) == {width}
    return (np.flatnonzero(filled), rows) if plain else None


def _reader(lines: list[str], separator: str) -> Reader:
    if separator == " ":
        lines = [line.strip().replace("\t", " ") for line in lines]
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _separator(sample: list[str]) -> str:
    """The separator that most lines with a figure in them have."""
    lines = [line for line in sample if re.search(r"\d", line) and not COMMENT.match(line)]
    return mode([_separator_of(re.sub(r'"[^"]*"', "0", line)) for line in reversed(lines)] or " ")


def _separator_of(line: str) -> str:
    # Between tabs, a single space is a thousands mark, and a run of them is padding between columns.
    words = line.split()
    if len(words) > 1 and all(map(is_number, words)) and ("\t" not in line or "  " in line):
        return " "
    return next((mark for mark in "\t;|," if mark in line), " ")


def _split(lines: list[str], separator: str, first_line: int) -> Iterator[Row]:
    """Each row that is neither blank nor a comment, with the number of the line on which it begins."""
    reader = _reader(["" if COMMENT.match(line) else line for line in lines], separator)
    done = 0
    try:
        for cells in reader:
            # A stray quotation mark would swallow the rows after it, where a wrapped heading has no figures.
            if reader.line_num > done + 1 and re.search(
                r"\n.*\d", "".join(cell for cell in cells if separator in cell)
            ):
                raise BadInput(Problem.BROKEN_ROW, line=first_line + done)
            if "".join(cells).strip():
                yield first_line + done, cells
            done = reader.line_num
    except csv.Error as error:
        raise BadInput(Problem.BROKEN_ROW, line=first_line + done) from error


def _width(body: list[list[str]]) -> int:
    length = mode(map(len, body))
    return max(_filled(cells) for cells in body if len(cells) == length)


def _header(above: list[Row], body: list[list[str]], separator: str, first_line: int, quoted: bool) -> Row:
    """The first row above the data that is wide enough to name its columns: any later one holds units."""
    width = _width(body)
    counts_rows = [cells[0] for cells in body] == [str(number + 1) for number in range(len(body))]
    for line, cells in above:
        named = _filled(cells)
        # Split at its spaces, a title has as many cells as words, so only an exact fit is a header.
        if named == width or (len(cells) >= width and named > 1 and separator != " "):
            return line, cells[: max(named, width)]
        # R's write.table gives its column of row names no heading.
        if named == width - 1 > 1 and (counts_rows or quoted) and separator in " \t":
            return line, ["", *cells[:named]]
    if above and _filled(above[-1][1]) > 1 and separator != " ":
        raise BadInput(Problem.RAGGED_ROW, line=first_line, found=width, wanted=_filled(above[-1][1]))
    return 0, [""] * width


def _is_header_of_figures(cells: list[str], later: list[list[str]]) -> bool:
    """Whether a first row is years over columns that have none, or the 0, 1, … of pandas' unnamed columns."""
    columns = list(zip(*later, strict=False))
    if len(cells) > 2 and cells == ["", *map(str, range(len(cells) - 1))]:
        return True
    if cells == list(map(str, range(len(cells)))):
        return any(all("." in cell for cell in column) for column in columns)
    figures = [(cell, column) for cell, column in zip(cells, columns, strict=False) if is_number(cell)]
    return len(figures) > 1 and all(
        YEAR.fullmatch(cell) and not any(map(YEAR.fullmatch, column)) for cell, column in figures
    )


def _is_data(cells: list[str], typical: list[str]) -> bool:
    """Whether a row has figures, and is not a title or a header with a number in it.

    A first row with one slip in it counts as data, so that the slip is reported and the row does not vanish.
    """
    figures = [cell for cell in cells if FIGURES.fullmatch(cell)]
    # “100 m” is a heading over plain numbers, and a figure over other lengths.
    figures += [cell for cell, other in zip(cells, typical, strict=False) if unit_of(cell) and unit_of(other)]
    where_numbers_go = [cell for cell, other in zip(cells, typical, strict=False) if is_number(other)]
    words = sum(bool(WORD.match(cell)) and not is_gap(cell) for cell in where_numbers_go)
    return bool(figures) and (words == 0 or (words == 1 and not all(map(YEAR.fullmatch, figures))))


def _filled(cells: list[str]) -> int:
    """A row's length without the empty cells at its end."""
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)
