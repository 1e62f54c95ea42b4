"""A run as a short numpy script that stands alone.

A user's text goes in only through `repr`, as a string that is never run, and never into a comment.
"""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, groupby

import numpy as np

from gradviz.core.features import Expansion
from gradviz.core.language import tr
from gradviz.core.losses import BERNOULLI, GAUSSIAN, POISSON, SQUARED_SIGMOID
from gradviz.core.model import PENALTY, Model
from gradviz.core.scaling import Scaling
from gradviz.files import script_parts as parts
from gradviz.leg import Leg
from gradviz.models.linear import LinearRegression
from gradviz.models.local import LocalRegression
from gradviz.optimizers.gradient_descent import GradientDescent
from gradviz.optimizers.newton import Newton
from gradviz.optimizers.normal_equation import NormalEquation
from gradviz.scene import Scene
from gradviz.trace import Trace

MOST_NUMBERS = 20_000
LINE = 100
# Past this, the columns must be brought to one size before they are solved for.
WORST_CONDITION = 1e8
# h in terms of z, and the slope of the loss.
HYPOTHESES = {
    GAUSSIAN: ("z", "h - y"),
    BERNOULLI: ("1 / (1 + np.exp(-z))", "h - y"),
    POISSON: ("np.exp(z)", "h - y"),
    SQUARED_SIGMOID: ("1 / (1 + np.exp(-z))", "(h - y) * h * (1 - h)"),
}
# For Newton's method: the loss, and its second derivative.
CURVATURES = {
    GAUSSIAN: ("(z - y) ** 2 / 2", "np.ones_like(z)"),
    BERNOULLI: ("np.logaddexp(0, z * (1 - 2 * y))", "1 / (2 + 2 * np.cosh(z))"),
    POISSON: ("np.exp(z) - y * z", "np.exp(z)"),
}


def why_no_script(scene: Scene) -> str:
    """The reason that lane 0 has none, if there is one."""
    if not (scene.dataset and scene.dataset.rows):
        return tr("needs rows of data")
    if not (isinstance(scene.model, LinearRegression) and scene.model.loss in HYPOTHESES):
        return tr("only for the linear family")
    if scene.dataset.x.size + scene.dataset.rows > MOST_NUMBERS:
        return tr("the data have over {most} numbers", most=f"{MOST_NUMBERS:,}")
    rules = {type(leg.optimizer) for leg in scene.legs}
    if not rules <= {GradientDescent, Newton, NormalEquation}:
        return tr("only for descent, Newton and the normal equation")
    if Newton in rules and scene.model.loss not in CURVATURES:
        return tr("not for Newton on a J that is not convex")
    return ""


def numpy_script(trace: Trace) -> str:
    """It takes the steps of a finished run, and prints θ in the data's own units."""
    model = trace.scene.model
    legs = [leg for leg in trace.scene.legs if leg.first_step < trace.last_step or not leg.first_step]
    methods = ", then ".join(name for name, _ in groupby(parts.NAMES[leg.optimizer.name] for leg in legs))
    heading = f'"""{model.title}, by {methods}. Written by gradviz."""\n\nimport numpy as np'
    sections = ["\n".join(_data(model)), *_functions(model, legs), *_run(trace, legs)]
    return "\n\n".join([heading, *sections]) + "\n"


def _data(model: Model) -> Iterator[str]:
    whole, held, classes = model.split.whole, model.split.held, model.classes
    yield _listed("columns = [", (repr(column.label) for column in (*whole.features, whole.target)), "]")
    rows = (f"[{', '.join(map(_number, row))}]" for row in np.c_[whole.x, whole.y].tolist())
    yield _listed("data = np.array([", rows, "], dtype=float)")
    if held.any():
        yield _listed("held_out = [", map(str, np.flatnonzero(held)), "]")
        yield "data = np.delete(data, held_out, axis=0)"
    yield "x, y, m = data[:, :-1], data[:, -1], len(data)"
    if classes:
        yield _listed("classes = [", map(repr, classes.names), "]")
        if len(classes) > 2:
            yield _listed("labels = np.array([", map(_number, classes.values), "])")
            yield "y = 1.0 * (y == labels[:, None])  # One-vs-all: y and theta have a row for each class."
        else:
            yield f"y = 1.0 * (y == {_number(classes.values[1])})  # 1 for the second class."
    if isinstance(model, LocalRegression):
        query = ", ".join(map(_number, model.spec.query or model.dataset.mean))
        yield parts.WEIGHTS.format(query=query, tau=_number(model.tau))
    yield from _features(model.expansion)
    if penalty := model.spec[PENALTY]:
        yield f"lam = {_number(penalty)}"
        penalised = f"np.ones({model.expansion.size})"
        yield (
            f"penalty = lam / m * np.r_[0, {penalised}]  # Never on the intercept."
            if model.spec.intercept
            else f"penalty = lam / m * {penalised}"
        )


def _features(expansion: Expansion) -> Iterator[str]:
    if expansion.is_plain:
        yield "features = x"
        return
    names = [f"x{j + 1}" for j in range(expansion.inputs)]
    terms = [
        " * ".join(_power(name, len(list(same))) for name, same in groupby(factors))
        for degree in range(1, expansion.degree + 1)
        for factors in combinations_with_replacement(names, degree)
    ] + [f"np.sqrt({name})" for name in names if expansion.root]
    if terms:
        yield f"{', '.join(names)} = x.T" if len(names) > 1 else "x1 = x[:, 0]"
    yield _listed("features = np.column_stack([", terms, "])") if terms else "features = np.empty((m, 0))"


def _functions(model: Model, legs: list[Leg]) -> Iterator[str]:
    rules = {type(leg.optimizer) for leg in legs}

    def weighted(values: str) -> str:
        return f"w * ({values})" if model.is_local else values

    def penalised(term: str) -> str:
        return f" + {term}" * bool(model.spec[PENALTY])

    functions = []
    if rules - {NormalEquation}:
        h, slope = HYPOTHESES[model.loss]
        functions += [parts.GRADIENT.format(h=h, slope=weighted(slope), penalty=penalised("penalty * theta"))]
    if Newton in rules:
        loss, bend = map(weighted, CURVATURES[model.loss])
        functions += [
            parts.COST.format(loss=loss, penalty=penalised("np.sum(penalty * theta**2) / 2")),
            parts.HESSIAN.format(bend=bend, penalty=penalised("np.diag(penalty)")),
        ]
    if functions:
        yield "\n" + "\n\n\n".join(functions) + "\n"


def _run(trace: Trace, legs: list[Leg]) -> Iterator[str]:
    model, start = trace.scene.model, trace.scene.start_theta
    shape = (len(model.targets(np.zeros(0))), -1) if _is_one_vs_all(model) else (-1,)
    start = start.reshape(shape)
    yield (
        _listed("theta = np.array([", map(_number, start.ravel().tolist()), "], dtype=float)")
        + f".reshape{start.shape}" * (start.ndim > 1)
        if start.any()
        else f"theta = np.zeros({start.shape if start.ndim > 1 else len(start)})"
    )
    ends = [*(leg.first_step for leg in legs[1:]), trace.last_step]
    for scaling, stretch in groupby(zip(legs, ends, strict=True), lambda each: each[0].method.scaling):
        enter, leave = _scaled(model, scaling)
        yield enter
        yield from (_steps(model, leg, end - leg.first_step) for leg, end in stretch if end)
        yield from filter(None, [leave])
    found = ", ".join(f"{value:.7g}" for value in trace.thetas[-1])
    yield textwrap.fill(f"gradviz got {found}", LINE, initial_indent="# ", subsequent_indent="# ") + (
        "\nprint(theta)"
    )


def _scaled(model: Model, scaling: Scaling) -> tuple[str, str]:
    """The lines that make X and put θ in its units, and those that bring θ back."""
    design = "X = np.column_stack([np.ones(m), {}])" if model.spec.intercept else "X = {}"
    if scaling is Scaling.NONE:
        return design.format("features"), ""
    lines = [f"scale = {parts.WIDTHS[scaling]}"]
    if not np.ptp(model.expansion(model.dataset.x), axis=0).all():
        lines += ["scale[np.ptp(features, axis=0) == 0] = 1"]
    if not model.spec.intercept:
        return "\n".join([*lines, design.format("features / scale"), parts.DIVIDE[0]]), parts.DIVIDE[1]
    enter, leave = (each.format(each=":, " * _is_one_vs_all(model)) for each in parts.SHIFT_AND_DIVIDE)
    lines += ["mean = features.mean(axis=0)", design.format("(features - mean) / scale"), enter]
    return "\n".join(lines), leave


def _steps(model: Model, leg: Leg, count: int) -> str:
    if isinstance(leg.optimizer, GradientDescent):
        template = parts.DECAYING_DESCENT if leg.decay else parts.DESCENT
        return template.format(alpha=_number(leg.alpha), decay=_number(leg.decay), count=count)
    # Where θ is not determined, balancing the columns would change which θ is the shortest.
    is_undetermined = model.redundancy is not None and not model.redundancy.cured
    balances = leg.curvature.condition_number > WORST_CONDITION and not is_undetermined
    if isinstance(leg.optimizer, Newton):
        solve = parts.BALANCED_NEWTON_STEP if balances else parts.NEWTON_STEP
        return parts.NEWTON.format(count=count, solve=solve, halve=parts.HALVE * (not leg.optimizer.pure))
    lines = [parts.LEAST_SQUARES, parts.WEIGHTED_ROWS if model.is_local else parts.ROWS]
    lines += [parts.RIDGE] * bool(model.spec[PENALTY])
    return "\n".join([*lines, parts.BALANCED_SOLUTION if balances else parts.SOLUTION])


def _is_one_vs_all(model: Model) -> bool:
    return len(model.classes or ()) > 2


def _power(name: str, exponent: int) -> str:
    return f"{name}**{exponent}" if exponent > 1 else name


def _number(value: float) -> str:
    return repr(float(value)).removesuffix(".0")


def _listed(opening: str, items: Iterable[str], closing: str) -> str:
    """On one line if they fit. Unlike `textwrap`, this never breaks a line within an item."""
    lines = [""]
    for item in items:
        if lines[-1] and len(lines[-1]) + len(item) > LINE - 6:
            lines.append("")
        lines[-1] += f"{item}, "
    if len(lines) == 1 and len(opening + lines[0] + closing) <= LINE:
        return opening + lines[0].removesuffix(", ") + closing
    return "\n".join([opening, *(f"    {line.rstrip()}" for line in lines), closing])
