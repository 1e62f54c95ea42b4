"""Tables as rows of text, headings first: a race's standings, and a step worked by hand."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.model import Model
from gradviz.diagnosis import diagnose
from gradviz.leg import Leg
from gradviz.studies.by_hand import Worksheet
from gradviz.studies.scores import Score
from gradviz.trace import Status, Trace
from gradviz.wording.numbers import count, number
from gradviz.wording.problems import printable
from gradviz.wording.runs import STATUSES, method_label

Rows = list[list[str]]
SETS = (marked("training"), marked("held out"))


def standings(runs: Sequence[tuple[Trace, int]], plain: bool = False) -> Rows:
    """Where each run stands at a step of its own. `plain` is for a terminal or a spreadsheet."""
    rows = [[tr("method"), tr("steps"), tr("gradients"), tr("rows"), tr("time"), "J", tr("result")]]
    for trace, step in runs:
        leg, point = trace.scene.leg_at(step), trace.point_at(step)
        gradients, touched, seconds = point.effort.tolist()
        counts = (f"{amount:.0f}" if plain else f"{amount:,.0f}" for amount in (step, gradients, touched))
        cost = leg.space.objective.cost(point.theta)
        status = trace.status if step == trace.last_step else None
        result = tr(STATUSES[status]) if status else ""
        if status is Status.CONVERGED and leg.space.objective.frame and diagnose(trace, step).is_local:
            result = tr("local minimum")
        reading = number(float(cost), 8 if plain else 5, steady=not plain, plain=plain)
        rows.append([method_label(leg), *counts, duration(seconds), reading, result])
    # A formula has no rows to touch.
    return rows if runs[0][0].scene.dataset else [row[:3] + row[4:] for row in rows]


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.{2 if seconds < 0.01 else 0}f} ms"


def by_hand(sheet: Worksheet, leg: Leg, step: int, model: Model, plain: bool = False) -> tuple[Rows, Rows]:
    """The headings and a line for each row, and then the lines that add them up to the step."""
    show = partial(number, digits=12, plain=True) if plain else partial(number, digits=4, steady=True)
    objective, symbols = leg.space.objective, [""] * model.spec.intercept + model.expansion.symbols
    names, symbols = ([every[j] for j in sheet.named] for every in (objective.names, symbols))
    inputs, m = (
        [j for j, symbol in enumerate(symbols) if symbol],
        "m" if sheet.count == objective.rows else sheet.count,
    )
    error = tr("error") + ("·w" if objective.weighted else "" if objective.convex else "·h(1 − h)")
    shares = [f"{'·'.join(filter(None, [tr('error'), symbol]))}/{m}" for symbol in symbols]
    lines = [[tr("row"), *(symbols[j] for j in inputs), "y", "h(x)", error, *shares]]
    numbers = np.c_[sheet.x[:, inputs], sheet.y, sheet.h, sheet.errors, sheet.shares].tolist()
    for row, cells in zip(model.split.rows_of(sheet.rows), numbers, strict=True):
        lines.append([str(row + 1), *map(show, cells)])

    def total(label: str, values: Floats) -> list[str]:
        return [label, *[""] * (len(inputs) + 3), *map(show, values)]

    others = sheet.count - len(sheet.rows)
    slopes, thetas = ", ".join(f"∂J/∂{name}" for name in names), ", ".join(names)
    summed = (
        tr("sum: {slopes}, taken ahead", slopes=slopes)
        if sheet.looks_ahead
        else tr("sum: {slopes}", slopes=slopes)
    )
    move, alpha = tr("the step taken"), leg.alpha_at(step)
    for times, words in ((1, tr("−α × sum")), (sheet.count, tr("−α × m × sum")), (-1, tr("+α × sum"))):
        if _same(sheet.following - sheet.theta, -alpha * times * sheet.gradient, sheet.theta):
            move = tr("step: {words}, α = {alpha}", words=words, alpha=number(alpha, 6, plain=plain))
            break
    return lines, [
        *([total(count(others, "other row"), sheet.rest)] if others else []),
        *([total(tr("penalty: λθ/m"), sheet.penalty)] if objective.penalty.any() else []),
        total(summed, sheet.gradient),
        total(move, sheet.following - sheet.theta),
        total(tr("{thetas} before", thetas=thetas), sheet.theta),
        total(tr("{thetas} after", thetas=thetas), sheet.following),
    ]


def scores(found: Sequence[Score], plain: bool = False) -> Rows:
    if not found:
        return [["", "…"]]
    show = partial(number, digits=8, plain=True) if plain else partial(number, steady=True)
    rows = [
        ["", *map(tr, SETS[: len(found)])],
        [tr("rows"), *(f"{score.rows:{'' if plain else ','}}" for score in found)],
    ]
    for label, name in ((tr("error, J without λ"), "error"), ("RMSE", "rmse"), ("R²", "r2")):
        values = (getattr(score, name) for score in found)
        rows.append([label, *(tr("none") if value is None else show(value) for value in values)])
    return rows


def confusion(found: Sequence[Score], names: Sequence[str]) -> Rows:
    # A class's name must not split its cell, nor begin one, where a spreadsheet might take it for a formula.
    names = list(map(printable, names))
    rows = [[tr("actual"), *(tr("predicted {name}", name=name) for name in names)]]
    for title, score in zip(SETS, found, strict=False):
        counts = [] if score.confusion is None else score.confusion.tolist()
        rows += [[f"{tr(title)}: {name}", *map(str, line)] for name, line in zip(names, counts, strict=True)]
    return rows


def tab_separated(rows: Rows) -> str:
    return "".join("\t".join(row) + "\n" for row in rows)


def _same(one: Floats, other: Floats, theta: Floats) -> bool:
    return bool((abs(one - other) <= 1e-9 * abs(other) + 1e-15 * abs(theta)).all())
