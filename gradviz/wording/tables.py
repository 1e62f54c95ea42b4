"""Tables as rows of text, headings first: a race's standings, and a step worked by hand."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gradviz.core.arrays import Floats
from gradviz.diagnosis import diagnose
from gradviz.leg import Leg
from gradviz.studies.by_hand import Worksheet
from gradviz.trace import Status, Trace
from gradviz.wording.numbers import count, number
from gradviz.wording.runs import STATUSES, method_label

Rows = list[list[str]]


def standings(runs: Sequence[tuple[Trace, int]], plain: bool = False) -> Rows:
    """Where each run stands at a step of its own. `plain` is for a terminal or a spreadsheet."""
    rows = [["method", "steps", "gradients", "rows", "time", "J", "result"]]
    for trace, step in runs:
        leg, point = trace.scene.leg_at(step), trace.point_at(step)
        gradients, touched, seconds = point.effort.tolist()
        counts = (f"{amount:.0f}" if plain else f"{amount:,.0f}" for amount in (step, gradients, touched))
        cost = leg.space.objective.cost(point.theta)
        result = STATUSES[trace.status] if trace.status and step == trace.last_step else ""
        if (
            result == STATUSES[Status.CONVERGED]
            and leg.space.objective.frame
            and diagnose(trace, step).is_local
        ):
            result = "local minimum"
        reading = number(float(cost), 8 if plain else 5, steady=not plain, plain=plain)
        rows.append([method_label(leg), *counts, duration(seconds), reading, result])
    # A formula has no rows to touch.
    return rows if runs[0][0].scene.dataset else [row[:3] + row[4:] for row in rows]


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.{2 if seconds < 0.01 else 0}f} ms"


def by_hand(sheet: Worksheet, leg: Leg, step: int, plain: bool = False) -> tuple[Rows, Rows]:
    """The headings and a line for each row, and then the lines that add them up to the step."""
    show = partial(number, digits=12, plain=True) if plain else partial(number, digits=4, steady=True)
    names = leg.space.objective.names
    factors = ["·x" if len(names) - j <= sheet.x.shape[1] else "" for j in range(len(names))]
    m = "m" if sheet.count == leg.space.objective.rows else str(sheet.count)
    lines = [["row", "x", "y", "h(x)", "error", *(f"error{factor}/{m}" for factor in factors)]]
    for row, x, y, error, shares in zip(
        sheet.rows, sheet.x, sheet.y, sheet.errors, sheet.shares, strict=True
    ):
        lines.append([str(row + 1), *map(show, (x[0], y, y + error, error, *shares))])

    total = partial(_total, show)
    others = sheet.count - len(sheet.rows)
    where = ", taken ahead" if sheet.looks_ahead else ""
    move, alpha = "the step taken", leg.alpha_at(step)
    for times, words in ((1, "−α × sum"), (sheet.count, "−α × m × sum"), (-1, "+α × sum")):
        if _same(sheet.following - sheet.theta, -alpha * times * sheet.gradient, sheet.theta):
            move = f"step: {words}, α = {number(alpha, 6, plain=plain)}"
            break
    return lines, [
        *([total(count(others, "other row"), sheet.rest)] if others else []),
        total(f"sum: ∂J/∂{', ∂J/∂'.join(names)}{where}", sheet.gradient),
        total(move, sheet.following - sheet.theta),
        total(f"{', '.join(names)} before", sheet.theta),
        total(f"{', '.join(names)} after", sheet.following),
    ]


def tab_separated(rows: Rows) -> str:
    return "".join("\t".join(row) + "\n" for row in rows)


def _total(show: Callable[[float], str], label: str, values: Iterable[float]) -> list[str]:
    return [label, "", "", "", "", *map(show, values)]


def _same(one: Floats, other: Floats, theta: Floats) -> bool:
    return bool((abs(one - other) <= 1e-9 * abs(other) + 1e-15 * abs(theta)).all())
