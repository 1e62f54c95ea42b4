"""Sentences about a training set and the line through it."""

from collections.abc import Sequence

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.model import Redundancy
from gradviz.files.table import Doubt, Selection
from gradviz.wording.numbers import SUPERSCRIPTS, count, listing, number

DOUBTS = {
    Doubt.HEADER: "Line {line} is taken as a row, though it may be a header that numbers the columns.",
    Doubt.TOTAL: "Line {line} is taken as a row, though it is the sum of those above it.",
}


def equation(theta: Floats) -> str:
    if len(theta) == 1:
        return f"h(x) = {number(theta[0], steady=True)} x"
    sign = "−" if theta[1] < 0 else "+"
    return f"h(x) = {number(theta[0], steady=True)} {sign} {number(abs(theta[1]), steady=True)} x"


def prediction(dataset: Dataset, x: float, h: float) -> str:
    story = dataset.story
    if story is None or not (0 < x < 1e4 and abs(h) < 1e6):
        return plain_prediction(x, h)
    amount = round(h * story.y_factor, -2)
    money = f"{'−' if amount < 0 else ''}{story.currency}{abs(amount):,.0f}"
    return story.sentence.format(x=f"{x * story.x_factor:,.0f}", y=money)


def plain_prediction(x: float, h: float) -> str:
    return f"h({number(x, 12)}) = {number(h, 5)}"


def example(row: int, x: float, y: float, h: float) -> str:
    i = f"⁽{str(row + 1).translate(SUPERSCRIPTS)}⁾"
    return f"x{i} = {number(x, 7)},  y{i} = {number(y, 7)},  error {number(h - y)}"


def notes(selection: Selection, redundancy: Redundancy | None) -> list[str]:
    """What a user must know about the rows before trusting the fit."""
    sentences, table = [], selection.table
    if len(table.sheets) > 1:
        sentences.append(f"Read “{table.hints.sheet}”, one of {len(table.sheets)} sheets.")
    for index in dict.fromkeys((*selection.x, selection.y)):
        name = table.column(index).name
        if labels := table.labels.get(index):
            sentences.append(f"In “{name}”, “{labels[0]}” counts as 0 and “{labels[-1]}” as 1.")
        if guess := table.guessed_marks.get(index):
            cell, decimal = guess
            mark, use = "point" if "." in cell else "comma", "decimals" if decimal in cell else "thousands"
            sentences.append(f"In “{name}”, the {mark} of “{cell}” is taken to mark {use}.")
    if skipped := selection.skipped_lines.tolist():
        sentences.append(f"Skipped {count(len(skipped), 'row')} with a gap, at {_lines(skipped)}.")
    sentences += [DOUBTS[doubt].format(line=line) for doubt, line in table.doubts]
    if passed_over := selection.table.passed_over:
        sentences.append(f"Passed over {_lines(passed_over)}, as a title, units, a total or a comment.")
    if left_out := selection.left_out:
        sentences.append(f"Left out, as not numbers: {_named(left_out)}.")
    if selection.y in selection.x:
        sentences.append(f"“{selection.dataset.target.name}” is both x and y, so the fit is perfect.")
    if redundancy and selection.dataset.rows:
        sentences.append(_redundancy(redundancy, selection.dataset))
    return sentences


def _redundancy(redundancy: Redundancy, dataset: Dataset) -> str:
    causes = []
    if redundancy.too_few_rows:
        causes.append(f"{count(dataset.rows, 'row')} cannot fix {redundancy.parameters} parameters")
    else:
        if redundancy.constant:
            causes.append(f"there is only one value in {_named(redundancy.constant)}")
        if redundancy.dependent:
            causes.append(f"{_named(redundancy.dependent)} are linearly dependent")
    what = "The slope is" if len(dataset.features) == 1 else "Some slopes are"
    return (
        f"{what} undetermined: {' and '.join(causes)}. "
        "XᵀX is singular, so many θ fit equally well, and the normal equation gives the one of least norm."
    )


def _lines(numbers: Sequence[int]) -> str:
    return f"{'line' if len(numbers) == 1 else 'lines'} {listing(numbers)}"


def _named(names: Sequence[str]) -> str:
    return listing([f"“{name}”" for name in names])
