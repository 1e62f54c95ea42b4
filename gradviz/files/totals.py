"""The sums and averages that a spreadsheet has under its rows, which are not rows themselves."""

import re

import numpy as np

from gradviz.core.arrays import Floats

WORDS = (
    r"(grand |sub)?totals?|totale|totaal|sum|summe|somme|suma|gesamt|insgesamt|итого|合计|总计|平均值?"
    r"|average|avg|mean|median|mittelwert|moyenne|sd|std|st\.? ?dev|standard deviation|min|max|count"
)
TOTAL = re.compile(rf"\W*({WORDS})\b\.?( ?\([^)]*\))?[\s:\"]*([,;\t|]|\s[-\d])", re.IGNORECASE)
# A figure that fills a cell, as those in a footnote's sentence seldom do.
FIGURE_CELL = re.compile(
    r'(?:^|[,;\t|])\s*"?[-$€£(]*\d[\d.]*(?=[%)"\s]*(?:[,;\t|]|$))|^\s*\S+(\s+[-\d.]+)+\s*$'
)
LAST_LINES = 12
FEWEST_SUMMED = 3


def blank_out_totals(last_lines: list[str]) -> list[int]:
    """Take out the first total and all after it, if no row follows. Returns the places of those lines."""
    first = next((place for place, line in enumerate(last_lines) if TOTAL.match(line)), 0)
    tail = [place for place in range(first, len(last_lines)) if re.search(r"\w", last_lines[place])]
    if not first or len(tail) > LAST_LINES:
        return []
    if not all(TOTAL.match(last_lines[place]) or not FIGURE_CELL.search(last_lines[place]) for place in tail):
        return []
    for place in tail:
        last_lines[place] = "\n"
    return tail


def ends_in_sums(values: Floats) -> bool:
    """Whether every number in the last row is the sum of those above it."""
    last = values[-1] if len(values) > FEWEST_SUMMED else np.array([])
    filled = np.flatnonzero(np.isfinite(last) & (last != 0))
    sums = (np.nansum(values[:-1, column]) for column in filled)
    return len(filled) > 1 and all(
        np.isclose(last[column], total, 1e-4, 0) for column, total in zip(filled, sums, strict=True)
    )
