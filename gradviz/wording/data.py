"""Sentences about a training set and the line through it."""

import math
from collections.abc import Sequence

from gradviz.core.arrays import Floats
from gradviz.core.classes import Classes
from gradviz.core.dataset import Dataset
from gradviz.core.features import raised
from gradviz.core.model import Model, Redundancy
from gradviz.files.table import Doubt, Selection
from gradviz.models.network import Network
from gradviz.wording.numbers import count, listing, number

TOO_ALIKE = (
    "These powers are too alike for floating point to tell apart, so the fit may fall short of the degree. "
    "Subtract a round number from x to bring it near 0, or lower the degree."
)
DOUBTS = {
    Doubt.HEADER: "Line {line} is taken as a row, though it may be a header that numbers the columns.",
    Doubt.TOTAL: "Line {line} is taken as a row, though it is the sum of those above it.",
}


def prediction(model: Model, x: Floats, h: Floats) -> str:
    """What is said of one x, given each classifier's h there."""
    if model.classes:
        where, chance = (
            f"at {_place(x, 7)}," if len(x) < 3 else "query:",
            number(float(h.max()), 3, steady=True),
        )
        names = model.classes.names
        if model.loss.has_margin:
            return f"{where} z = {chance}, so {names[int(model.classes.decide(h[:, None])[0])]}"
        return (
            f"{where} {names[int(h.argmax())]} wins, h = {chance}"
            if len(h) > 1
            else f"{where} P({names[1]}) = {chance}"
        )
    story = model.dataset.story
    if story is None or not (0 < x[0] < 1e4 and abs(h[0]) < 1e6):
        return plain_prediction(x, h[0])
    amount = round(float(h[0]) * story.y_factor, story.places)
    said = f"{'−' if amount < 0 else ''}{story.currency}{abs(amount):,.{max(story.places, 0)}f}"
    return story.sentence.format(x=f"{x[0] * story.x_factor:,.0f}", y=said)


def plain_prediction(x: Floats, h: float) -> str:
    return f"h({_place(x, 12 if len(x) == 1 else 6).strip('()') if len(x) < 3 else 'query'}) = {number(h, 5)}"


def threshold(model: Model, x: float, scale: float) -> str:
    """`scale` is about how much of x is in view."""
    digits = 3 + math.ceil(math.log10(max(abs(x) / scale, 1)))
    return f"{'z = 0' if model.loss.has_margin else 'h = 0.5'} at x = {number(x, digits, steady=True)}"


def example(model: Model, theta: Floats, row: int) -> str:
    whole, classes = model.split.whole, model.classes
    x, y, i = whole.x[row], whole.y[row : row + 1], raised(row + 1)
    h = model.hypotheses(theta, x[None])[:, 0]
    if classes:
        code = int(classes.codes(y)[0])
        actual, outcome = (
            classes.names[code],
            f"{'z' if model.loss.has_margin else 'h'} = {number(h[code if len(h) > 1 else 0], 3)}",
        )
    else:
        actual, outcome = number(y[0], 7), f"error {number(h[0] - y[0])}"
    if model.is_local:
        outcome += f", weight {number(model.kernel(x[None])[0], 3)}"
    return f"x{i} = {_place(x, 7)},  y{i} = {actual},  {outcome}"


def _place(x: Floats, digits: int) -> str:
    numbers = [number(each, digits) for each in x[:3].tolist()] + ["…"] * (len(x) > 3)
    return numbers[0] if len(x) == 1 else f"({', '.join(numbers)})"


def notes(selection: Selection, model: Model | None) -> list[str]:
    """What a user must know about the rows before trusting the fit."""
    sentences, table = [], selection.table
    if len(table.sheets) > 1:
        sentences.append(f"Read “{table.hints.sheet}”, one of {len(table.sheets)} sheets.")
    classes = model.classes if model else None
    if classes:
        sentences.append(_classes(selection.dataset, classes, not isinstance(model, Network)))
    for index in dict.fromkeys((*selection.x, selection.y)):
        name = table.column(index).name
        if len(labels := table.labels.get(index, ())) == 2 and not (classes and index == selection.y):
            sentences.append(f"In “{name}”, “{labels[0]}” counts as 0 and “{labels[-1]}” as 1.")
        if spellings := table.respelt.get(index):
            sentences.append(f"In “{name}”, “{spellings[0]}” is taken for “{spellings[1]}”.")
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
    if model and model.dataset.rows and (redundancy := model.redundancy):
        sentences.append(_redundancy(redundancy, model))
    return sentences


def _classes(dataset: Dataset, classes: Classes, in_turn: bool) -> str:
    if len(classes) > 2:
        how = "fitted against the rest" if in_turn else "with an output"
        return f"“{dataset.target.name}” has {len(classes)} classes, each {how}."
    return f"Of the two classes, “{classes.names[1]}” counts as 1."


def _redundancy(redundancy: Redundancy, model: Model) -> str:
    if redundancy.too_alike:
        return TOO_ALIKE
    causes, dataset = [], model.dataset
    if redundancy.too_few_rows:
        causes.append(f"{count(dataset.rows, 'row')} cannot fix {redundancy.parameters} parameters")
    else:
        if redundancy.constant:
            causes.append(f"there is only one value in {_named(redundancy.constant)}")
        if redundancy.dependent:
            causes.append(f"{_named(redundancy.dependent)} are linearly dependent")
    if redundancy.cured:
        return f"XᵀX is singular, as {' and '.join(causes)}. But XᵀX + λL is not, so λ > 0 leaves one best θ."
    solver = "Newton’s method from 0" if model.loss.is_discrete else "the normal equation"
    what = "The slope is" if redundancy.parameters <= 2 else "Some slopes are"
    return (
        f"{what} undetermined: {' and '.join(causes)}. "
        f"XᵀX is singular, so many θ fit equally well, and {solver} gives the one of least norm."
    )


def _lines(numbers: Sequence[int]) -> str:
    return f"{'line' if len(numbers) == 1 else 'lines'} {listing(numbers)}"


def _named(names: Sequence[str]) -> str:
    return listing([f"“{name}”" for name in names])
