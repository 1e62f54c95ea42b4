"""Sentences about a run: how it is going, how it ended, and what would help."""

from gradviz.core.scaling import Scaling
from gradviz.diagnosis import RAVINE, Cure, Diagnosis, Remedy, Trend
from gradviz.scene import Leg, Scene
from gradviz.trace import Status
from gradviz.wording.numbers import count, number

TRENDS = {
    Trend.LANDING: "One step will reach the minimum. {because}",
    Trend.DESCENDING: "Descending: each step goes down the steepest slope, and shrinks as the ground levels.",
    Trend.TIMID: "Creeping: α = {alpha} is far below its limit of {limit}, so each step is tiny.",
    Trend.CRAWLING: "Crawling along a ravine: its steep walls limit α, and its floor is nearly flat.",
    Trend.ZIGZAGGING: "Zigzagging: α = {alpha} is near its limit of {limit}, so each step overshoots.",
    Trend.BOUNCING: "Bouncing: α is right at its limit of {limit}, so the overshoot never shrinks.",
    Trend.RISING: "α = {alpha} is too large: each step overshoots more than the last. "
    "α must be under {limit}.",
}
SCALED_FEATURE = {Scaling.STANDARD: "(x − mean) / sd", Scaling.RANGE: "(x − mean) / (max − min)"}


def verdict(diagnosis: Diagnosis) -> str:
    leg, steps = diagnosis.leg, count(diagnosis.step, "step")
    trend = TRENDS[diagnosis.trend].format(
        because=leg.optimizer.lands_because,
        alpha=number(leg.alpha, 6),
        limit=number(leg.space.objective.curvature.alpha_limit, 5),
    )
    match diagnosis.status:
        case Status.CONVERGED:
            return _converged(diagnosis)
        case Status.DIVERGED:
            return f"Diverged after {steps}. {trend}"
        case Status.STEP_LIMIT:
            return f"Out of steps after {diagnosis.step:,}. {_distance(diagnosis)} {trend}"
    return trend if diagnosis.trend in (Trend.LANDING, Trend.RISING) else f"{trend} {_distance(diagnosis)}"


def remedy_label(remedy: Remedy) -> str:
    return {
        Cure.SET_ALPHA: f"Use α = {number(remedy.method.alpha or 0)}",
        Cure.SCALE: "Standardise x",
        Cure.NEWTON: "Use Newton’s method",
        Cure.MORE_STEPS: f"Allow {count(remedy.steps, 'step')}",
    }[remedy.cure]


def remedy_advice(remedy: Remedy) -> str:
    """The remedy as options of the command line."""
    return {
        Cure.SET_ALPHA: f"Try --alpha {number(remedy.method.alpha or 0, plain=True)}.",
        Cure.SCALE: "Feature scaling makes the bowl rounder: try --scaling standard, without --alpha.",
        Cure.NEWTON: "Try --optimizer newton.",
        Cure.MORE_STEPS: f"Try --steps {remedy.steps}.",
    }[remedy.cure]


def scaling_note(leg: Leg, singular: bool) -> str:
    condition = leg.space.objective.curvature.condition_number
    shape = "a ravine" if condition > RAVINE else "an oval bowl" if condition > 1.5 else "a round bowl"
    note = f"Condition number {number(condition, 3)}: {shape}."
    if singular:
        note = "No condition number: the valley’s floor is level."
    formula = SCALED_FEATURE.get(leg.method.scaling)
    return f"{note}\nx := {formula}" if formula else note


def method_label(leg: Leg) -> str:
    parts = [f"α = {number(leg.alpha, 6)}" if leg.optimizer.uses_alpha else leg.optimizer.title]
    if leg.method.scaling is not Scaling.NONE:
        parts.append(f"{leg.method.scaling} scaling")
    return ", ".join(parts)


def run_label(scene: Scene) -> str:
    first, last = scene.leg_at(0), scene.leg_at(scene.steps)
    return f"{method_label(first)} → {method_label(last)}" if scene.changes else method_label(first)


def _converged(diagnosis: Diagnosis) -> str:
    leg = diagnosis.leg
    minimum = f"J is at its minimum, {number(leg.space.objective.minimum, 6)}."
    if diagnosis.step == 0:
        return f"The start is already at the bottom, where there is no slope to follow. {minimum}"
    return f"Converged in {count(diagnosis.step, 'step')}. {minimum} {leg.optimizer.lands_because}".strip()


def _distance(diagnosis: Diagnosis) -> str:
    minimum = diagnosis.leg.space.objective.minimum
    if minimum == 0:
        return f"J is {number(diagnosis.excess, 3)}, and its minimum is 0."
    share = diagnosis.excess / minimum
    if share >= 9:
        return f"J is {number(1 + share, 2)} times its minimum."
    if share < 1e-5:
        return "J is within 0.001% of its minimum."
    return f"J is {number(100 * share, 3)}% above its minimum."
