"""Sentences about a training set and the line through it."""

import math
from collections.abc import Sequence

from gradviz.core.arrays import Floats
from gradviz.core.classes import Classes
from gradviz.core.dataset import Dataset
from gradviz.core.features import raised
from gradviz.core.language import marked, tr
from gradviz.core.model import Model, Redundancy
from gradviz.files.table import Doubt, Selection
from gradviz.models.network import Network
from gradviz.wording.numbers import clauses, count, listing, number, paragraph

TOO_ALIKE = marked(
    "These powers are too alike for floating point to tell apart, so the fit may fall short of the degree. "
    "Subtract a round number from x to bring it near 0, or lower the degree."
)
DOUBTS = {
    Doubt.HEADER: marked(
        "Line {line} is taken as a row, though it may be a header that numbers the columns."
    ),
    Doubt.TOTAL: marked("Line {line} is taken as a row, though it is the sum of those above it."),
}


def prediction(model: Model, x: Floats, h: Floats) -> str:
    """What is said of one x, given each classifier's h there."""
    if model.classes:
        where = tr("at {x},", x=_place(x, 7)) if len(x) < 3 else tr("query:")
        chance, names = number(float(h.max()), 3, steady=True), model.classes.names
        if model.loss.has_margin:
            name = names[int(model.classes.decide(h[:, None])[0])]
            return tr("{where} z = {z}, so {name}", where=where, z=chance, name=name)
        if len(h) > 1:
            return tr("{where} {name} wins, h = {h}", where=where, name=names[int(h.argmax())], h=chance)
        return tr("{where} P({name}) = {h}", where=where, name=names[1], h=chance)
    story = model.dataset.story
    if story is None or not (0 < x[0] < 1e4 and abs(h[0]) < 1e6):
        return plain_prediction(x, h[0])
    amount = round(float(h[0]) * story.y_factor, story.places)
    said = f"{'−' if amount < 0 else ''}{story.currency}{abs(amount):,.{max(story.places, 0)}f}"
    return tr(story.sentence, x=f"{x[0] * story.x_factor:,.0f}", y=said)


def plain_prediction(x: Floats, h: float) -> str:
    at = _place(x, 12 if len(x) == 1 else 6).strip("()") if len(x) < 3 else tr("query")
    return f"h({at}) = {number(h, 5)}"


def threshold(model: Model, x: float, scale: float) -> str:
    """`scale` is about how much of x is in view."""
    digits = 3 + math.ceil(math.log10(max(abs(x) / scale, 1)))
    level = "z = 0" if model.loss.has_margin else "h = 0.5"
    return tr("{level} at x = {x}", level=level, x=number(x, digits, steady=True))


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
        actual, outcome = number(y[0], 7), tr("error {error}", error=number(h[0] - y[0]))
    if model.is_local:
        outcome = clauses(outcome, tr("weight {weight}", weight=number(model.kernel(x[None])[0], 3)))
    return f"x{i} = {_place(x, 7)},  y{i} = {actual},  {outcome}"


def _place(x: Floats, digits: int) -> str:
    numbers = [number(each, digits) for each in x[:3].tolist()] + ["…"] * (len(x) > 3)
    return numbers[0] if len(x) == 1 else f"({', '.join(numbers)})"


def notes(selection: Selection, model: Model | None) -> list[str]:
    """What a user must know about the rows before trusting the fit."""
    sentences, table = [], selection.table
    if len(table.sheets) > 1:
        sentences.append(
            tr("Read “{sheet}”, one of {sheets} sheets.", sheet=table.hints.sheet, sheets=len(table.sheets))
        )
    classes = model.classes if model else None
    if classes:
        sentences.append(_classes(selection.dataset, classes, not isinstance(model, Network)))
    for index in dict.fromkeys((*selection.x, selection.y)):
        name = table.column(index).title
        if len(labels := table.labels.get(index, ())) == 2 and not (classes and index == selection.y):
            zero, one = map(table.column(index).shown, labels)
            sentences.append(
                tr("In “{name}”, “{zero}” counts as 0 and “{one}” as 1.", name=name, zero=zero, one=one)
            )
        if spellings := table.respelt.get(index):
            rare, usual = spellings
            sentences.append(
                tr("In “{name}”, “{rare}” is taken for “{usual}”.", name=name, rare=rare, usual=usual)
            )
        if guess := table.guessed_marks.get(index):
            sentences.append(_guessed_mark(name, *guess))
    if skipped := selection.skipped_lines.tolist():
        rows, lines = count(len(skipped), "row"), _lines(skipped)
        sentences.append(tr("Skipped {rows} with a gap, at {lines}.", rows=rows, lines=lines))
    sentences += [tr(DOUBTS[doubt], line=line) for doubt, line in table.doubts]
    if passed_over := selection.table.passed_over:
        sentences.append(
            tr("Passed over {lines}, as a title, units, a total or a comment.", lines=_lines(passed_over))
        )
    if left_out := selection.left_out:
        sentences.append(tr("Left out, as not numbers: {names}.", names=_named(left_out)))
    if selection.y in selection.x:
        sentences.append(
            tr("“{title}” is both x and y, so the fit is perfect.", title=selection.dataset.target.title)
        )
    if model and model.dataset.rows and (redundancy := model.redundancy):
        sentences.append(_redundancy(redundancy, model))
    return sentences


def _guessed_mark(name: str, cell: str, decimal: str) -> str:
    mark = tr("point") if "." in cell else tr("comma")
    use = tr("decimals") if decimal in cell else tr("thousands")
    return tr(
        "In “{name}”, the {mark} of “{cell}” is taken to mark {use}.",
        name=name,
        mark=mark,
        cell=cell,
        use=use,
    )


def _classes(dataset: Dataset, classes: Classes, in_turn: bool) -> str:
    name, amount = dataset.target.title, len(classes)
    if amount > 2 and in_turn:
        return tr("“{name}” has {amount} classes, each fitted against the rest.", name=name, amount=amount)
    if amount > 2:
        return tr("“{name}” has {amount} classes, each with an output.", name=name, amount=amount)
    return tr("The positive class is “{name}”.", name=classes.names[1])


def _redundancy(redundancy: Redundancy, model: Model) -> str:
    if redundancy.too_alike:
        return tr(TOO_ALIKE)
    causes, dataset = [], model.dataset
    if redundancy.too_few_rows:
        rows, parameters = count(dataset.rows, "row"), redundancy.parameters
        causes.append(tr("{rows} cannot fix {parameters} parameters", rows=rows, parameters=parameters))
    else:
        if constant := [dataset.target.shown(name) for name in redundancy.constant]:
            causes.append(tr("there is only one value in {names}", names=_named(constant)))
        if dependent := [dataset.target.shown(name) for name in redundancy.dependent]:
            causes.append(tr("{names} are linearly dependent", names=_named(dependent)))
    cause = tr(" and ").join(causes)
    if redundancy.cured:
        return tr(
            "XᵀX is singular, as {cause}. But XᵀX + λL is not, so λ > 0 leaves one best θ.", cause=cause
        )
    solver = tr("Newton’s method from 0") if model.loss.is_discrete else tr("the normal equation")
    return paragraph(
        tr("The slope is undetermined: {cause}.", cause=cause)
        if redundancy.parameters <= 2
        else tr("Some slopes are undetermined: {cause}.", cause=cause),
        tr(
            "XᵀX is singular, so many θ fit equally well, and {solver} gives the one of least norm.",
            solver=solver,
        ),
    )


def _lines(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return tr("line {line}", line=numbers[0])
    return tr("lines {items}", items=listing(numbers))


def _named(names: Sequence[str]) -> str:
    return listing([f"“{name}”" for name in names])
