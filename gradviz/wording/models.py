"""Words for a model: its hypothesis, its settings and its scores."""

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.model import Model
from gradviz.core.objective import Escape, Objective
from gradviz.models.network import Network
from gradviz.models.svm import SupportVectorMachine
from gradviz.studies.scores import Score
from gradviz.wording import margins
from gradviz.wording.numbers import count, listing, number

MOST_TERMS = 8
FOR_CLASSES = {
    Escape.SAME_Y: marked("every training row is of one class"),
    Escape.SEPARATED: marked("a boundary separates the classes perfectly"),
    Escape.PARTLY_SEPARATED: marked("a boundary separates the classes, but for rows that lie right on it"),
}
FOR_COUNTS = {Escape.SAME_Y: marked("every count is 0")}
SOME_ZEROS = marked("h can go to 0 where the counts are 0, at no cost to the other rows")


def description(model: Model) -> str:
    parts = [f"{model.title} {shape(model)}".strip()]
    for setting in filter(model.spec.heeds, model.settings):
        value = model.offer(setting)[1]
        if setting.choices:
            parts.append(setting.choices[int(value)])
        elif (value != setting.default or setting.needs) and not setting.group:
            label = setting.label if len(setting.label) == 1 else setting.name.replace("_", " ")
            parts.append(label if setting.is_switch else f"{label} = {number(value, 8, plain=True)}")
    if model.is_local:
        query = model.spec.query or model.dataset.mean.tolist()
        parts.append(f"about x = {', '.join(number(each, 8, plain=True) for each in query[:MOST_TERMS])}")
    return ", ".join(parts + ["with no intercept"] * (not model.spec.intercept))


def shape(model: Model) -> str:
    return "-".join(map(str, model.layers.sizes)) if isinstance(model, Network) else ""


def recipe(model: Model) -> str:
    """What one member of the linear family has of its own: how θᵀx becomes h, and the loss."""
    if isinstance(model, Network):
        return tr(
            "{shape}, {weights:,} weights; loss {loss}",
            shape=shape(model),
            weights=model.layers.count,
            loss=model.loss.formula,
        )
    if isinstance(model, SupportVectorMachine):
        return tr("J = C Σ hinge + ½‖w‖²") + "\n" + margins.kernel(model)
    loss = model.loss.formula if model.weights is None else f"w · {model.loss.formula}"
    return tr("h(x) = {h}; loss {loss}", h=model.loss.response.format(z="θᵀx"), loss=loss)


def equation(model: Model, theta: Floats, most: int = MOST_TERMS) -> str:
    """h(x), with so many of its terms."""
    symbols = [""] * model.spec.intercept + model.expansion.symbols
    if isinstance(model, Network):
        return f"h(x): {shape(model)}"
    if isinstance(model, SupportVectorMachine) and not model.is_linear:
        if not model.is_by_hand:
            return "z = θ₀ + Σ αᵢyᵢ K(x, xᵢ)"
        symbols = ["", *margins.landmark_terms(model)]
    terms = [
        f"{'−' if value < 0 else '+'} {number(abs(value), steady=True)} {symbol}".strip()
        for value, symbol in zip(theta[:most].tolist(), symbols, strict=False)
    ]
    z = " ".join(terms + ["+ …"] * (len(theta) > most)).removeprefix("+ ")
    return ("z = " if model.loss.has_margin else "h(x) = ") + model.loss.response.format(
        z="−" + z[2:] if z.startswith("− ") else z
    )


def family(model: Model) -> str:
    distribution, link = tr(model.loss.distribution), tr(model.loss.link_name)
    return tr("y is {distribution} about h(x), by the {link} link", distribution=distribution, link=link)


def escape(model: Model, objective: Objective) -> str:
    """Why J has no minimum."""
    assert objective.escape
    if not model.classes:
        return tr(FOR_COUNTS.get(objective.escape, SOME_ZEROS))
    if not objective.members:
        return tr(FOR_CLASSES[objective.escape])
    apart = [
        f"“{name}”" for name, each in zip(model.classes.names, objective.members, strict=True) if each.escape
    ]
    return tr("a boundary separates {items} from the rest", items=listing(apart, 3))


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def score_line(score: Score) -> str:
    parts = [f"error {number(score.error, 8, plain=True)}"]
    for name, value in (("RMSE", score.rmse), ("R²", score.r2)):
        parts += [] if value is None else [f"{name} {number(value, 6, plain=True)}"]
    parts += [] if score.accuracy is None else [f"accuracy {percent(score.accuracy)}"]
    return f"{', '.join(parts)}, on {count(score.rows, 'row')}"
