"""How a run is going at one step, and what would help. `wording.runs` has the sentences."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.scaling import Scaling
from gradviz.run import CLOSE_ENOUGH
from gradviz.scene import Leg, Method, watchable_alpha
from gradviz.trace import Status, Trace

# From this condition number on, the bowl is a ravine that scaling may widen.
RAVINE = 10


class Trend(Enum):
    """What the next step does."""

    LANDING = auto()
    DESCENDING = auto()
    TIMID = auto()
    CRAWLING = auto()
    ZIGZAGGING = auto()
    BOUNCING = auto()
    RISING = auto()


class Cure(Enum):
    SET_ALPHA = auto()
    SCALE = auto()
    NEWTON = auto()
    MORE_STEPS = auto()


@dataclass(frozen=True)
class Remedy:
    """A cure, with the method and the step limit that apply it."""

    cure: Cure
    method: Method
    steps: int


@dataclass(frozen=True)
class Diagnosis:
    """`status` is None at every step but the last."""

    step: int
    leg: Leg
    excess: float
    status: Status | None
    trend: Trend
    remedies: tuple[Remedy, ...]


def diagnose(trace: Trace, step: int) -> Diagnosis:
    leg, theta = trace.scene.leg_at(step), trace.scaled_theta_at(step)
    status = trace.status if step == trace.last_step else None
    excess = float(leg.space.objective.excess(theta))
    trend = Trend.RISING if status is Status.DIVERGED else _trend(leg, theta, excess)
    return Diagnosis(step, leg, excess, status, trend, _remedies(leg, step, status, trend, trace.scene.steps))


def _trend(leg: Leg, theta: Floats, excess: float) -> Trend:
    if not leg.optimizer.uses_alpha:
        return Trend.LANDING
    objective, curvature = leg.space.objective, leg.space.objective.curvature
    share_of_limit = leg.alpha / curvature.alpha_limit
    if abs(share_of_limit - 1) < 1e-12:
        return Trend.BOUNCING
    if share_of_limit > 1:
        return Trend.RISING
    # ‖∇J‖² / 2(J − J*) is the curvature of the directions that hold what is left of J.
    gradient = objective.gradient(theta) / (2 * excess + objective.negligible_excess(CLOSE_ENOUGH)) ** 0.5
    felt = float(gradient @ gradient)
    if leg.alpha * felt > 1:
        return Trend.ZIGZAGGING
    if felt < curvature.largest / RAVINE and curvature.condition_number > RAVINE and share_of_limit > 0.02:
        return Trend.CRAWLING
    return Trend.DESCENDING if share_of_limit > 0.02 else Trend.TIMID


def _remedies(leg: Leg, step: int, status: Status | None, trend: Trend, steps: int) -> tuple[Remedy, ...]:
    if trend is Trend.LANDING:
        return ()
    method, curvature = leg.method, leg.space.objective.curvature
    remedies = []
    wrong_alpha = trend in (Trend.RISING, Trend.BOUNCING, Trend.ZIGZAGGING, Trend.TIMID)
    better_alpha = watchable_alpha(curvature)
    if wrong_alpha and status is not Status.CONVERGED and better_alpha != leg.alpha:
        remedies.append(Remedy(Cure.SET_ALPHA, replace(method, alpha=better_alpha), steps))
    slow = step > 200 if status is Status.CONVERGED else trend is not Trend.DESCENDING
    if slow and curvature.condition_number > RAVINE:
        if method.scaling is not Scaling.STANDARD:
            # An α that suited the old bowl would not suit the new one.
            remedies.append(Remedy(Cure.SCALE, replace(method, scaling=Scaling.STANDARD, alpha=None), steps))
        elif trend is Trend.CRAWLING:
            remedies.append(Remedy(Cure.NEWTON, replace(method, optimizer="newton"), steps))
    if status is Status.STEP_LIMIT and trend is not Trend.BOUNCING and steps < limits.STEPS:
        remedies.append(Remedy(Cure.MORE_STEPS, method, min(max(10 * steps, 1000), limits.STEPS)))
    return tuple(remedies)
