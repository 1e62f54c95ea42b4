"""Reading a table from lines of text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, Ints
from gradviz.core.problems import BadInput, Problem
from gradviz.files.column import ColumnReader
from gradviz.files.table import NO_HEADER, SAMPLE_ROWS, Doubt, Hints, Table
from gradviz.files.text_layout import Layout
from gradviz.files.totals import LAST_LINES, blank_out_totals, ends_in_sums

SAMPLE_LINES = 500
# Reading in blocks lets the window's thread run, and lets one odd line slow only its own block.
BLOCK_LINES, BLOCK_CELLS = 4_000, 30_000
LONGEST_CELL_LINES = 50


def read_lines(name: str, lines: Iterator[str], hints: Hints, tick: Callable[[], None]) -> Table:
    """`tick` is called after each block. The table's `hints` say how it was in fact read."""
    sample = list(islice(lines, SAMPLE_LINES))
    layout = Layout.of(sample, hints.separator, hints.header)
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
        if (
            not _needs_a_close_look(columns, layout, count)
            and (values := _plain_numbers(block, layout)) is not None
        ):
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
    table = assemble(name, layout.headings, columns, np.concatenate(numbered), layout.separator)
    doubts = [(Doubt.HEADER, layout.first_line)] * layout.may_be_header
    if ends_in_sums(table.values):
        last = int(table.lines[-1])
        # Set off by a blank line, it is surely a total. Otherwise 1, 2, 3, 6 may be only data.
        if last - table.lines[-2] > 1 and table.lines[-2] - table.lines[-3] == 1:
            table, passed_over = (
                replace(table, values=table.values[:-1], lines=table.lines[:-1]),
                [*passed_over, last],
            )
        else:
            doubts.append((Doubt.TOTAL, last))
    hints = replace(table.hints, header=str(layout.header_line or NO_HEADER))
    return replace(
        table, first_rows=first_rows, passed_over=sorted(passed_over), doubts=tuple(doubts), hints=hints
    )


def _needs_a_close_look(columns: list[ColumnReader], layout: Layout, rows_so_far: int) -> bool:
    """numpy takes every point for a decimal mark, which is safe only once nothing speaks against that."""
    marks = {column.decimal for column in columns}
    if "," in marks or not rows_so_far:
        return True
    return "." not in marks and (layout.separator == ";" or any(each.looks_grouped for each in columns))


def assemble(
    name: str,
    headings: tuple[str, ...],
    columns: list[ColumnReader],
    lines: Ints,
    separator: str = "",
) -> Table:
    """Settle each column's decimal mark, with what the others show."""
    proven = {column.decimal for column in columns} - {""}
    values = np.empty((len(lines), len(columns)), order="F")
    guessed = {}
    for index, column in enumerate(columns):
        doubts, elsewhere = column.cells_in_doubt, min(proven) if len(proven) == 1 else ""
        # 1.250 is a thousand only where decimal commas are in use, and they seldom are between commas.
        suspect = separator == ";" or "," in proven or column.looks_grouped
        if doubts.keys() == {"."} and (separator == "," or not suspect):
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
        respelt={index: column.respelt for index, column in enumerate(columns) if column.respelt},
        guessed_marks=guessed,
        units={
            index: column.unit
            for index, column in enumerate(columns)
            if column.unit not in ("", *re.split(r"[\s()\[\]_]", headings[index]))
        },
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
