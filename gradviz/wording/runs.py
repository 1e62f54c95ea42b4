"""Sentences about a run: how it is going, how it ended, and what would help."""

import numpy as np

from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.diagnosis import RAVINE, Cure, Diagnosis, Remedy, Trend
from gradviz.leg import Leg
from gradviz.method import Measure, StoppingRule
from gradviz.optimizers.smo import dual_value
from gradviz.scene import Scene
from gradviz.trace import Status
from gradviz.wording import models
from gradviz.wording.numbers import count, number

TRENDS = {
    Trend.LANDING: "One step will reach the minimum. {because}",
    Trend.DESCENDING: "{about}",
    Trend.TIMID: "Creeping: α = {alpha} is far below its limit of {limit}, so each step is tiny.",
    Trend.CRAWLING: "Crawling along a ravine: its steep walls limit α, and its floor is nearly flat.",
    Trend.IDLING: "Crawling over nearly level ground: with so little slope, each step is tiny.",
    Trend.ZIGZAGGING: "Zigzagging: α = {alpha} is near its limit of {limit}, so each step overshoots.",
    Trend.BOUNCING: "Bouncing: α is right at its limit of {limit}, so the overshoot never shrinks.",
    Trend.JITTERING: "Jittering: these steps never shrink by themselves, so θ settles only as α decays.",
    Trend.RISING: "α = {alpha} is too large: each step overshoots more than the last. "
    "α must be under {limit}.",
    Trend.THROWN: "The steps are too long for ground this steep, and have thrown θ far uphill.",
    Trend.UNDEFINED: "The next step leads to where J or its slope is undefined.",
    Trend.STUCK: "No step from here lowers J, yet this is not a minimum.",
    Trend.SYMMETRIC: "The hidden units are all alike, so they get the same gradient and can never differ.",
    Trend.ESCAPING: "J has no minimum: {cause}, so θ can grow for ever.",
    Trend.KINKED: "The hinge has a kink, where the slope never fades. So θ hops across it, less as α decays.",
    Trend.LEVEL: "J is as good as level here, so there is no slope to follow.",
}
# Where J is not quadratic, α has no one limit to quote.
LOCAL_ZIGZAG = "Zigzagging: α = {alpha} is too large for the curvature here, so each step overshoots."
SCALED_FEATURE = {Scaling.STANDARD: "(x − mean) / sd", Scaling.RANGE: "(x − mean) / (max − min)"}
MEASURES = {
    Measure.COST: "J changes by under",
    Measure.GRADIENT: "‖∇J‖ is under",
    Measure.STEP: "a step is under",
}
STATUSES = {
    Status.CONVERGED: "converged",
    Status.STOPPED: "stopped",
    Status.STEP_LIMIT: "out of steps",
    Status.DIVERGED: "diverged",
    Status.NO_MINIMUM: "no minimum",
    Status.SADDLE: "on a saddle",
}


def verdict(diagnosis: Diagnosis) -> str:
    steps, trend, distance = count(diagnosis.step, "step"), _trend(diagnosis), _distance(diagnosis)
    match diagnosis.status:
        case Status.CONVERGED:
            return _converged(diagnosis)
        case Status.DIVERGED:
            return f"Diverged after {steps}. {trend}"
        case Status.STEP_LIMIT if diagnosis.trend is Trend.STUCK:
            return f"Stuck after {steps}. {trend} {distance}"
        case Status.STEP_LIMIT:
            return f"Out of steps after {diagnosis.step:,}. {distance} {trend}"
        case Status.STOPPED if rule := diagnosis.scene.stop:
            return (
                f"Stopped after {steps}, as {stopping_rule(rule)}. {distance} {_way_left(diagnosis)}".strip()
            )
        case Status.NO_MINIMUM if diagnosis.leg.space.objective.escape:
            lowest = number(min(diagnosis.leg.space.objective.minimum, diagnosis.cost), 6)
            return f"No minimum: {_cause(diagnosis)}, so θ can grow for ever, while J only tends to {lowest}."
        case Status.NO_MINIMUM:
            return (
                f"No minimum this way: J only goes on falling, and is {number(diagnosis.cost)} after {steps}."
            )
        case Status.SADDLE if diagnosis.trend in (Trend.LEVEL, Trend.SYMMETRIC):
            return f"At rest after {steps}, but not at a minimum. {trend}"
        case Status.SADDLE:
            place = "a saddle or a summit" if len(diagnosis.point.theta) > 1 else "a summit or a ledge"
            return f"At rest after {steps}, on {place}: the slope is zero, but J is lower close by."
    says_enough = diagnosis.trend in (Trend.LANDING, Trend.RISING) or trend == diagnosis.remark
    return trend if says_enough else f"{trend} {distance}"


def stopping_rule(rule: StoppingRule) -> str:
    return f"{MEASURES[rule.measure]} {number(rule.tolerance)}"


def remedy_label(remedy: Remedy) -> str:
    return {
        Cure.SET_ALPHA: f"Use α = {number(remedy.method.alpha or 0)}",
        Cure.DECAY: "Let α decay" if remedy.method.decay else "Stop the decay",
        Cure.SCALE: "Standardise x",
        Cure.SWITCH: f"Switch to {remedy.method.rule.title}",
        Cure.USUAL_SETTINGS: "Use the usual settings",
        Cure.MORE_STEPS: f"Allow {count(remedy.steps, 'step')}",
        Cure.NO_STOP: "Drop the rule",
        Cure.NUDGE: "Nudge the start",
        Cure.RANDOM_START: "Start at random",
        Cure.PENALISE: f"Use λ = {number(remedy.spec[PENALTY])}",
    }[remedy.cure]


def remedy_advice(remedy: Remedy) -> str:
    """The remedy as options of the command line."""
    return {
        Cure.SET_ALPHA: f"Try --alpha {number(remedy.method.alpha or 0, plain=True)}.",
        Cure.DECAY: f"Try --decay {number(remedy.method.decay or 0, plain=True)}.",
        Cure.SCALE: "Feature scaling makes the bowl rounder: try --scaling standard, without --alpha.",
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


def scaling_note(leg: Leg, singular: bool) -> str:
    condition = leg.curvature.condition_number
    shape = "a ravine" if condition > RAVINE else "an oval bowl" if condition > 1.5 else "a round bowl"
    note = f"Condition number {number(condition, 3)}: {shape}." if len(leg.space.objective.names) > 1 else ""
    if leg.space.objective.escape or leg.space.objective.duals or not leg.space.objective.is_charted:
        note = ""
    elif singular:
        note = "No condition number: the valley’s floor is level."
    formula = scaled_feature(leg)
    return f"{note}\nx := {formula}".strip() if formula else note


def scaled_feature(leg: Leg) -> str:
    formula = SCALED_FEATURE.get(leg.method.scaling, "")
    return formula if leg.space.scaler.intercept else formula.replace("(x − mean)", "x")


def tuning(leg: Leg, digits: int = 6, plain: bool = False) -> list[str]:
    """α, and whatever else of the method is not as usual."""
    parts = []
    if leg.optimizer.uses_alpha:
        parts.append(f"α = {number(leg.alpha, digits, plain=plain)}")
        parts += [f"decay {number(leg.decay, digits, plain=plain)}"] * bool(leg.decay)
    settings = {setting.name: setting for setting in leg.optimizer.settings}
    for name, value in leg.method.settings:
        label = settings[name].label if len(settings[name].label) <= 2 else name.replace("_", " ")
        parts.append(label if settings[name].is_switch else f"{label} = {number(value, digits, plain=plain)}")
    return parts


def method_label(leg: Leg) -> str:
    scaling = [f"{leg.method.scaling} scaling"] * (leg.method.scaling is not Scaling.NONE)
    draw = [f"start {leg.method.draw + 1}"] * bool(leg.method.draw)
    return ", ".join([leg.optimizer.title, *draw, *tuning(leg), *scaling])


def run_label(scene: Scene) -> str:
    first, last = method_label(scene.leg_at(0)), method_label(scene.leg_at(scene.steps))
    return f"{first} → {last.removeprefix(scene.method.rule.title + ', ')}" if scene.changes else first


def _trend(diagnosis: Diagnosis) -> str:
    leg, trend = diagnosis.leg, diagnosis.trend
    yields = (Trend.DESCENDING, Trend.JITTERING, Trend.THROWN)
    if diagnosis.remark and trend in yields:
        return diagnosis.remark
    local = trend is Trend.ZIGZAGGING and not leg.space.objective.quadratic
    return (LOCAL_ZIGZAG if local else TRENDS[trend]).format(
        cause=_cause(diagnosis),
        about=leg.optimizer.about,
        because=leg.optimizer.lands_because,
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
        minimum = f"J is {number(diagnosis.cost, 6)}, as low as floating point can take it."
    elif objective.duals:
        minimum = f"J is at its minimum, {number(diagnosis.cost, 6)}."
        minimum += " The dual W has risen to meet it." * leg.optimizer.solves_dual
    elif not len(objective.minima) or diagnosis.excess < -1e-6 * objective.relief:
        minimum = f"J is at a minimum, {number(diagnosis.cost, 6)}."
    elif not objective.has_floor:
        minimum = f"This is only a local minimum: J is {number(diagnosis.cost, 6)} here, and lower elsewhere."
    elif diagnosis.is_local:
        minimum = (
            f"This is only a local minimum: J is {number(diagnosis.cost, 6)} here, and {lowest} elsewhere."
        )
    else:
        minimum = f"J is at its minimum, {lowest}."
    if diagnosis.step == 0:
        return f"The start is already at the bottom, where there is no slope to follow. {minimum}"
    because = leg.optimizer.lands_because if objective.quadratic else ""
    return f"Converged in {count(diagnosis.step, 'step')}. {minimum} {because}".strip()


def _distance(diagnosis: Diagnosis) -> str:
    objective = diagnosis.leg.space.objective
    minimum = objective.minimum
    if diagnosis.leg.optimizer.solves_dual:
        bound = dual_value(objective, diagnosis.point.state)
        return f"J is {number(diagnosis.cost, 6)}, and can go no lower than the dual W, {number(bound, 6)}."
    if (
        objective.escape
        or not (objective.has_floor and objective.is_charted)
        or diagnosis.excess < -objective.rounding
    ):
        return f"J is {number(diagnosis.cost)}."
    if len(objective.minima) > 1:
        return f"J is {number(diagnosis.cost)}, and its lowest is {number(minimum)}."
    if minimum == 0:
        return f"J is {number(diagnosis.cost, 3)}, and its minimum is 0."
    # A formula's J has no natural zero, nor has one that can be negative, so a percentage would mean nothing.
    if not objective.rows or diagnosis.scene.model.loss.is_signed:
        return f"J is {number(max(diagnosis.excess, 0), 3)} above its minimum."
    share = diagnosis.excess / minimum
    if share >= 9:
        return f"J is {number(1 + share, 2)} times its minimum."
    if share < 1e-5:
        return "J is within 0.001% of its minimum."
    return f"J is {number(100 * share, 3)}% above its minimum."


def _way_left(diagnosis: Diagnosis) -> str:
    space = diagnosis.leg.space
    gaps = space.scaler.to_data(space.objective.minima) - space.scaler.to_data(diagnosis.point.theta)
    nearest = "the nearest" if len(gaps) > 1 else "the"
    return (
        f"θ is {number(np.linalg.norm(gaps, axis=1).min(), 3)} from {nearest} minimum." if len(gaps) else ""
    )
