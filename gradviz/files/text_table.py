"""Reading a table from lines of text."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, Ints
from gradviz.core.problems import BadInput, Problem
from gradviz.files.column import ColumnReader
from gradviz.files.table import SAMPLE_ROWS, Hints, Table
from gradviz.files.text_layout import Layout, blank_out_totals

SAMPLE_LINES = 500
# Reading in blocks lets the window's thread run, and lets one odd line slow only its own block.
BLOCK_LINES, BLOCK_CELLS = 4_000, 30_000
LONGEST_CELL_LINES, LAST_LINES = 50, 8


def read_lines(name: str, lines: Iterator[str], hints: Hints, tick: Callable[[], None]) -> Table:
    """`tick` is called after each block. The table's `hints` say how it was in fact read."""
    sample = list(islice(lines, SAMPLE_LINES))
    layout = Layout.of(sample, hints.separator)
    lines = chain(sample[layout.first_line - 1 :], lines)

    columns = [ColumnReader(hints.decimal) for _ in layout.headings]
    passed_over = layout.passed_over(sample)
    numbered: list[Ints] = []
    first, count = layout.first_line, 0
    first_rows: list[Sequence[str]] = []
    following = _next_block(lines, len(columns))
    while block := following:
        following = _next_block(lines, len(columns))
        # The last few lines are never left to a block of their own.
        if len(following) < LAST_LINES < BLOCK_LINES:
            block += following
            following = _next_block(lines, len(columns))
        if not following:
            passed_over += [first + place for place in blank_out_totals(block)]
        # Between semicolons, a point is as likely to mark thousands as a comma is.
        doubts_points = (
            layout.separator == ";" or any(each.decimal == "," for each in columns)
        ) and hints.decimal != "."
        if not doubts_points and (values := _plain_numbers(block, layout)) is not None:
            numbered.append(np.arange(first, first + len(block)))
            for column, numbers in zip(columns, values.T, strict=True):
                column.add_numbers(numbers, first)
            rows: Sequence[Sequence[str]] = [()] * min(len(block), SAMPLE_ROWS)
        else:
            line_numbers, rows, comments = layout.rows(block, first)
            passed_over += comments
            numbered.append(line_numbers)
            for column, cells in zip(columns, zip(*rows, strict=False), strict=False):
                column.add_cells(cells, line_numbers)
        first_rows += rows[: SAMPLE_ROWS - len(first_rows)]
        first, count = first + len(block), count + len(numbered[-1])
        if count > limits.ROWS:
            raise BadInput(Problem.TOO_MANY_ROWS)
        tick()
    return assemble(
        name,
        layout.headings,
        columns,
        np.concatenate(numbered),
        layout.separator,
        first_rows,
        sorted(passed_over),
    )


def assemble(
    name: str,
    headings: tuple[str, ...],
    columns: list[ColumnReader],
    lines: Ints,
    separator: str = "",
    first_rows: Sequence[Sequence[str]] = (),
    passed_over: Sequence[int] = (),
) -> Table:
    """Settle each column's decimal mark, with what the others show."""
    proven = {column.decimal for column in columns} - {""}
    values = np.empty((len(lines), len(columns)), order="F")
    guessed = {}
    for index, column in enumerate(columns):
        doubts, elsewhere = column.cells_in_doubt, min(proven) if len(proven) == 1 else ""
        # Only between semicolons, or beside decimal commas that need no quoting, may 1.250 be a thousand.
        if doubts.keys() == {"."} and (separator == "," or not (separator == ";" or "," in proven)):
            elsewhere = "."
        if doubts and not column.decimal and elsewhere and "," in doubts.keys() | proven:
            guessed[index] = min(doubts.values()), elsewhere
        values[:, index] = column.finish(elsewhere)
    return Table(
        name,
        headings,
        values,
        lines,
        strays={index: column.stray for index, column in enumerate(columns) if column.stray},
        labels={index: column.labels for index, column in enumerate(columns) if column.labels},
        guessed_marks=guessed,
        passed_over=passed_over,
        units={index: column.unit for index, column in enumerate(columns) if column.unit},
        first_rows=first_rows,
        hints=Hints(separator=separator, decimal=min(proven) if len(proven) == 1 else ""),
    )


def _next_block(lines: Iterator[str], width: int) -> list[str]:
    block = list(islice(lines, min(BLOCK_LINES, 1 + BLOCK_CELLS // max(width, 1))))
    # A block must not end inside a quoted cell that has line breaks in it.
    quotes = "".join(block).count('"')
    for _ in range(LONGEST_CELL_LINES):
        if quotes % 2 == 0 or (line := next(lines, None)) is None:
            break
        block.append(line)
        quotes += line.count('"')
    return block


def _plain_numbers(block: list[str], layout: Layout) -> Floats | None:
    """The block as numpy reads it, several times faster, if every line is a full row of plain numbers."""
    if block[0].isspace():
        return None
    try:
        values = np.loadtxt(block, delimiter=layout.separator.strip(" ") or None, comments=None, ndmin=2)
    except ValueError:
        return None
    whole = values.shape == (len(block), len(layout.headings))
    return values if whole and not np.isinf(values).any() else None
