"""Sentences about a run: how it is going, how it ended, and what would help."""

from collections.abc import Sequence

import numpy as np

from gradviz.core.language import marked, tr
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.diagnosis import RAVINE, Cure, Diagnosis, Remedy, Trend
from gradviz.leg import Leg
from gradviz.method import Measure, StoppingRule
from gradviz.models import MODELS
from gradviz.optimizers.smo import dual_value
from gradviz.scene import Scene
from gradviz.trace import Status
from gradviz.wording import models
from gradviz.wording.numbers import clauses, count, number, paragraph

TRENDS = {
    Trend.LANDING: marked("One step will reach the minimum. {because}"),
    Trend.DESCENDING: "{about}",
    Trend.TIMID: marked("Creeping: α = {alpha} is far below its limit of {limit}, so each step is tiny."),
    Trend.CRAWLING: marked("Crawling along a ravine: its steep walls limit α, and its floor is nearly flat."),
    Trend.IDLING: marked("Crawling over nearly level ground: with so little slope, each step is tiny."),
    Trend.ZIGZAGGING: marked(
        "Zigzagging: α = {alpha} is near its limit of {limit}, so each step overshoots."
    ),
    Trend.BOUNCING: marked("Bouncing: α is right at its limit of {limit}, so the overshoot never shrinks."),
    Trend.JITTERING: marked(
        "Jittering: these steps never shrink by themselves, so θ settles only as α decays."
    ),
    Trend.RISING: marked(
        "α = {alpha} is too large: each step overshoots more than the last. α must be under {limit}."
    ),
    Trend.THROWN: marked("The steps are too long for ground this steep, and have thrown θ far uphill."),
    Trend.UNDEFINED: marked("The next step leads to where J or its slope is undefined."),
    Trend.STUCK: marked("No step from here lowers J, yet this is not a minimum."),
    Trend.SYMMETRIC: marked(
        "The hidden units are all alike, so they get the same gradient and can never differ."
    ),
    Trend.ESCAPING: marked("J has no minimum: {cause}, so θ can grow for ever."),
    Trend.KINKED: marked(
        "The hinge has a kink, where the slope never fades. So θ hops across it, less as α decays."
    ),
    Trend.IMPRECISE: marked(
        "The kernel’s values are too large for floating point, so this θ cannot be trusted."
    ),
    Trend.LEVEL: marked("J is as good as level here, so there is no slope to follow."),
}
# Where J is not quadratic, α has no one limit to quote.
LOCAL_ZIGZAG = marked("Zigzagging: α = {alpha} is too large for the curvature here, so each step overshoots.")
BOWLS = marked("a round bowl"), marked("an oval bowl"), marked("a ravine")
DIVISORS = {Scaling.STANDARD: marked("sd"), Scaling.RANGE: marked("(max − min)")}
SCALINGS = {Scaling.STANDARD: marked("standard scaling"), Scaling.RANGE: marked("range scaling")}
MEASURES = {
    Measure.COST: marked("J changes by under {tolerance}"),
    Measure.GRADIENT: marked("‖∇J‖ is under {tolerance}"),
    Measure.STEP: marked("a step is under {tolerance}"),
}
SHORT_NAMES = {"batch_size": marked("batch size"), "memory": marked("memory"), "pure": marked("pure")}
STATUSES = {
    Status.CONVERGED: marked("converged"),
    Status.STOPPED: marked("stopped"),
    Status.STEP_LIMIT: marked("out of steps"),
    Status.DIVERGED: marked("diverged"),
    Status.NO_MINIMUM: marked("no minimum"),
    Status.SADDLE: marked("on a saddle"),
}


def verdict(diagnosis: Diagnosis) -> str:
    steps, trend, distance = count(diagnosis.step, "step"), _trend(diagnosis), _distance(diagnosis)
    match diagnosis.status:
        case Status.CONVERGED if diagnosis.is_moved_by_scaling:
            return paragraph(_converged(diagnosis), tr("Without scaling, the best fit would be another."))
        case Status.CONVERGED:
            return _converged(diagnosis)
        case Status.DIVERGED:
            return paragraph(tr("Diverged after {steps}.", steps=steps), trend)
        case Status.STEP_LIMIT if diagnosis.trend in (Trend.STUCK, Trend.IMPRECISE):
            return paragraph(tr("Stuck after {steps}.", steps=steps), trend, distance)
        case Status.STEP_LIMIT:
            return paragraph(tr("Out of steps after {step:,}.", step=diagnosis.step), distance, trend)
        case Status.STOPPED if rule := diagnosis.scene.stop:
            stopped = tr(
                "Stopped after {steps}, as {stopping_rule}.", steps=steps, stopping_rule=stopping_rule(rule)
            )
            return paragraph(stopped, distance, _way_left(diagnosis))
        case Status.NO_MINIMUM if diagnosis.leg.space.objective.escape:
            lowest = number(min(diagnosis.leg.space.objective.minimum, diagnosis.cost), 6)
            return tr(
                "No minimum: {cause}, so θ can grow for ever, while J only tends to {lowest}.",
                cause=_cause(diagnosis),
                lowest=lowest,
            )
        case Status.NO_MINIMUM:
            return tr(
                "No minimum this way: J only goes on falling, and is {cost} after {steps}.",
                cost=number(diagnosis.cost),
                steps=steps,
            )
        case Status.SADDLE if diagnosis.trend in (Trend.LEVEL, Trend.SYMMETRIC):
            return paragraph(tr("At rest after {steps}, but not at a minimum.", steps=steps), trend)
        case Status.SADDLE:
            place = (
                tr("a saddle or a summit") if len(diagnosis.point.theta) > 1 else tr("a summit or a ledge")
            )
            return tr(
                "At rest after {steps}, on {place}: the slope is zero, but J is lower close by.",
                steps=steps,
                place=place,
            )
    says_enough = diagnosis.trend in (Trend.LANDING, Trend.RISING) or trend == diagnosis.remark
    return trend if says_enough else paragraph(trend, distance)


def stopping_rule(rule: StoppingRule) -> str:
    return tr(MEASURES[rule.measure], tolerance=number(rule.tolerance))


def remedy_label(remedy: Remedy) -> str:
    return {
        Cure.SET_ALPHA: tr("Use α = {alpha}", alpha=number(remedy.method.alpha or 0)),
        Cure.DECAY: tr("Let α decay") if remedy.method.decay else tr("Stop the decay"),
        Cure.SCALE: tr("Standardise x"),
        Cure.UNSCALE: tr("Fit it unscaled"),
        Cure.SWITCH: tr("Switch to {title}", title=tr(remedy.method.rule.title)),
        Cure.USUAL_SETTINGS: tr("Use the usual settings"),
        Cure.MORE_STEPS: tr("Allow {steps}", steps=count(remedy.steps, "step")),
        Cure.NO_STOP: tr("Drop the rule"),
        Cure.NUDGE: tr("Nudge the start"),
        Cure.RANDOM_START: tr("Start at random"),
        Cure.PENALISE: tr("Use λ = {penalty}", penalty=number(remedy.spec[PENALTY])),
    }[remedy.cure]


def remedy_advice(remedy: Remedy) -> str:
    """The remedy as options of the command line."""
    return {
        Cure.SET_ALPHA: f"Try --alpha {number(remedy.method.alpha or 0, plain=True)}.",
        Cure.DECAY: f"Try --decay {number(remedy.method.decay or 0, plain=True)}.",
        Cure.SCALE: "Try --scaling standard, which also changes what the widest margin is."
        if MODELS[remedy.spec.name].exact_method == "qp"
        else "Feature scaling makes J easier to descend: try --scaling standard, without --alpha.",
        Cure.UNSCALE: "For the fit in the data’s own units, use --scaling none.",
        Cure.SWITCH: f"Try --optimizer {remedy.method.optimizer}.",
        Cure.USUAL_SETTINGS: "Try it without "
        + " or ".join(f"--{each.name}" for each in remedy.method.rule.settings)
        + ".",
        Cure.MORE_STEPS: f"Try --steps {remedy.steps}.",
        Cure.PENALISE: f"Any λ > 0 gives J a definite minimum: try --lambda {remedy.spec[PENALTY]:g}.",
        Cure.RANDOM_START: "Leave out --start, for random weights.",
        Cure.NO_STOP: "Leave out --stop to go all the way.",
        Cure.NUDGE: f"Try --start={','.join(number(each, 8, plain=True) for each in remedy.start)}.",
    }[remedy.cure]


def scaling_note(leg: Leg, singular: bool, symbols: Sequence[str]) -> str:
    condition = leg.curvature.condition_number
    shape = tr(BOWLS[int(condition > 1.5) + int(condition > RAVINE)])
    note = tr("Condition number {condition}: {shape}.", condition=number(condition, 3), shape=shape)
    note *= len(leg.space.objective.names) > 1
    if leg.space.objective.escape or leg.space.objective.duals or not leg.space.objective.is_charted:
        note = ""
    elif singular:
        note = tr("No condition number: the valley’s floor is level.")
    return "\n".join([note, *_scalings(leg, symbols)]).strip()


def _scalings(leg: Leg, symbols: Sequence[str]) -> list[str]:
    """A few features each have their own numbers written out."""
    formula, scaler = scaled_feature(leg), leg.space.scaler
    if not formula or len(symbols) > 3 or len(symbols) != len(scaler.scale):
        return [f"x := {formula}"] * bool(formula)
    shifted = (
        f"({x} {'−' if shift > 0 else '+'} {number(abs(shift), 6)})" if shift else x
        for x, shift in zip(symbols, scaler.shift.tolist(), strict=True)
    )
    return [
        f"{x} := {top} / {number(scale, 6)}"
        for x, top, scale in zip(symbols, shifted, scaler.scale.tolist(), strict=True)
    ]


def scaled_feature(leg: Leg) -> str:
    if not (divisor := DIVISORS.get(leg.method.scaling)):
        return ""
    return f"{tr('(x − mean)') if leg.space.scaler.intercept else 'x'} / {tr(divisor)}"


def tuning(leg: Leg, digits: int = 6, plain: bool = False) -> list[str]:
    """α, and whatever else of the method is not as usual."""
    parts = []
    if leg.optimizer.uses_alpha:
        parts.append(f"α = {number(leg.alpha, digits, plain=plain)}")
        parts += [tr("decay {decay}", decay=number(leg.decay, digits, plain=plain))] * bool(leg.decay)
    settings = {setting.name: setting for setting in leg.optimizer.settings}
    for name, value in leg.method.settings:
        label = settings[name].label if len(settings[name].label) <= 2 else tr(SHORT_NAMES.get(name, name))
        parts.append(label if settings[name].is_switch else f"{label} = {number(value, digits, plain=plain)}")
    return parts


def method_label(leg: Leg) -> str:
    scaling = [tr(SCALINGS[leg.method.scaling])] if leg.method.scaling in SCALINGS else []
    draw = [tr("start {draw}", draw=leg.method.draw + 1)] * bool(leg.method.draw)
    return clauses(tr(leg.optimizer.title), *draw, *tuning(leg), *scaling)


def run_label(scene: Scene) -> str:
    first, last = method_label(scene.leg_at(0)), method_label(scene.leg_at(scene.steps))
    same_rule = clauses(tr(scene.method.rule.title), "")
    return f"{first} → {last.removeprefix(same_rule)}" if scene.changes else first


def _trend(diagnosis: Diagnosis) -> str:
    leg, trend = diagnosis.leg, diagnosis.trend
    yields = (Trend.DESCENDING, Trend.JITTERING, Trend.THROWN)
    if diagnosis.remark and trend in yields:
        return diagnosis.remark
    local = trend is Trend.ZIGZAGGING and not leg.space.objective.quadratic
    return tr(
        LOCAL_ZIGZAG if local else TRENDS[trend],
        cause=_cause(diagnosis),
        about=tr(leg.optimizer.about),
        because=tr(leg.optimizer.lands_because),
        alpha=number(leg.alpha_at(diagnosis.step), 6),
        limit=number(leg.rates.limit or 0, 5),
    )


def _cause(diagnosis: Diagnosis) -> str:
    objective = diagnosis.leg.space.objective
    return models.escape(diagnosis.scene.model, objective) if objective.escape else ""


def _converged(diagnosis: Diagnosis) -> str:
    leg, objective = diagnosis.leg, diagnosis.leg.space.objective
    lowest = number(objective.minimum, 6)
    redundancy = diagnosis.scene.model.redundancy if objective.rows else None
    if (
        redundancy
        and redundancy.too_alike
        and not (redundancy.cured and leg.method.scaling is not Scaling.NONE)
    ):
        minimum = tr("J is {cost}, as low as floating point can take it.", cost=number(diagnosis.cost, 6))
    elif objective.duals and len(diagnosis.scene.model.dataset.levels) < 2:
        minimum = tr("Every training row is of one class, and a margin needs two.")
    elif objective.duals:
        minimum = tr("J is at its minimum, {cost}.", cost=number(diagnosis.cost, 6))
        if leg.optimizer.solves_dual:
            minimum = paragraph(minimum, tr("The dual W has risen to meet it."))
    elif not len(objective.minima) or diagnosis.excess < -1e-6 * objective.relief:
        minimum = tr("J is at a minimum, {cost}.", cost=number(diagnosis.cost, 6))
    elif not objective.has_floor:
        minimum = tr(
            "This is only a local minimum: J is {cost} here, and lower elsewhere.",
            cost=number(diagnosis.cost, 6),
        )
    elif diagnosis.is_local:
        minimum = tr(
            "This is only a local minimum: J is {cost} here, and {lowest} elsewhere.",
            cost=number(diagnosis.cost, 6),
            lowest=lowest,
        )
    else:
        minimum = tr("J is at its minimum, {cost}.", cost=lowest)
    if diagnosis.step == 0:
        return paragraph(
            tr("The start is already at the bottom, where there is no slope to follow."), minimum
        )
    because = tr(leg.optimizer.lands_because) if objective.quadratic else ""
    return paragraph(tr("Converged in {steps}.", steps=count(diagnosis.step, "step")), minimum, because)


def _distance(diagnosis: Diagnosis) -> str:
    objective = diagnosis.leg.space.objective
    minimum = objective.minimum
    if diagnosis.leg.optimizer.solves_dual:
        bound = dual_value(objective, diagnosis.point.state)
        return tr(
            "J is {cost}, and can go no lower than the dual W, {bound}.",
            cost=number(diagnosis.cost, 6),
            bound=number(bound, 6),
        )
    if (
        objective.escape
        or not (objective.has_floor and objective.is_charted)
        or diagnosis.excess < -objective.rounding
    ):
        return tr("J is {cost}.", cost=number(diagnosis.cost))
    if len(objective.minima) > 1:
        return tr(
            "J is {cost}, and its lowest is {minimum}.", cost=number(diagnosis.cost), minimum=number(minimum)
        )
    if minimum == 0:
        return tr("J is {cost}, and its minimum is 0.", cost=number(diagnosis.cost, 3))
    # A formula's J has no natural zero, nor has one that can be negative, so a percentage would mean nothing.
    if not objective.rows or diagnosis.scene.model.loss.is_signed:
        excess = number(max(diagnosis.excess, 0), 3)
        return tr("J is {excess} above its minimum.", excess=excess)
    share = diagnosis.excess / minimum
    if share >= 9:
        return tr("J is {ratio} times its minimum.", ratio=number(1 + share, 2))
    if share < 1e-5:
        return tr("J is within 0.001% of its minimum.")
    return tr("J is {share}% above its minimum.", share=number(100 * share, 3))


def _way_left(diagnosis: Diagnosis) -> str:
    space = diagnosis.leg.space
    gaps = space.scaler.to_data(space.objective.minima) - space.scaler.to_data(diagnosis.point.theta)
    if not len(gaps):
        return ""
    way = number(np.linalg.norm(gaps, axis=1).min(), 3)
    return (
        tr("θ is {way} from the nearest minimum.", way=way)
        if len(gaps) > 1
        else tr("θ is {way} from the minimum.", way=way)
    )
