"""Reading a plain table of numbers from a text file."""

import io
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.problems import BadInput, Problem
from gradviz.files.cells import ColumnReader
from gradviz.files.table import Table
from gradviz.files.text_layout import COMMENT, Layout

SAMPLE_LINES = 500
# Reading in blocks lets the window's thread run, and lets one odd line slow only its own block.
BLOCK_LINES = 5_000


def read_table(path: Path) -> Table:
    lines = _lines(path)
    sample = list(islice(lines, SAMPLE_LINES))
    layout = Layout.of(sample)
    lines = chain(sample[layout.first_line - 1 :], lines)

    columns = [ColumnReader() for _ in layout.headings]
    passed_over = layout.passed_over(sample)
    line_numbers, first, count = [], layout.first_line, 0
    while block := list(islice(lines, BLOCK_LINES)):
        if (values := _plain_numbers(block, layout)) is not None:
            line_numbers.append(np.arange(first, first + len(block)))
            for column, numbers in zip(columns, values.T, strict=True):
                column.add_numbers(numbers)
        else:
            rows = list(layout.rows(block, first))
            passed_over += [number for number, line in enumerate(block, first) if COMMENT.match(line)]
            numbered = [line for line, _ in rows]
            line_numbers.append(np.array(numbered, int))
            for index, column in enumerate(columns):
                column.add_cells([cells[index] for _, cells in rows], numbered)
        first, count = first + len(block), count + len(line_numbers[-1])
        if count > limits.ROWS:
            raise BadInput(Problem.TOO_MANY_ROWS)
    values = np.array([column.values for column in columns]).T
    # Where cells are split by semicolons, a point is as likely to mark thousands as a comma is.
    trust_points = layout.separator != ";" or any(column.proves(".") for column in columns)
    strays = {index: stray for index, column in enumerate(columns) if (stray := column.stray(trust_points))}
    return Table(path.name, layout.headings, values, np.concatenate(line_numbers), strays, passed_over)


def _lines(path: Path) -> Iterator[str]:
    import chardet

    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so the read is bounded too.
            data = b"" if path.stat().st_size > limits.FILE_BYTES else file.read(limits.FILE_BYTES)
            if file.read(1):
                raise BadInput(Problem.FILE_TOO_LARGE)
    except OSError as error:
        raise BadInput(Problem.UNREADABLE, reason=error.strerror) from error
    encoding = chardet.detect(data)["encoding"]
    if encoding is None:
        raise BadInput(Problem.NOT_TEXT)
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")


def _plain_numbers(block: list[str], layout: Layout) -> Floats | None:
    """The block as numpy reads it, ten times faster, if every line is a full row of plain numbers."""
    if block[0].isspace() or layout.separator == ";":
        return None
    try:
        values = np.loadtxt(block, delimiter=layout.separator.strip(" ") or None, comments=None, ndmin=2)
    except ValueError:
        return None
    whole = values.shape == (len(block), len(layout.headings))
    return values if whole and not np.isinf(values).any() else None
