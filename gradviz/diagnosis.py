"""How a run is going at one step, and what would help. `wording.runs` has the sentences."""

from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from gradviz.core import limits
from gradviz.core.alpha import rounded_down
from gradviz.core.arrays import finite_or_zero
from gradviz.core.dual import Multipliers
from gradviz.core.model import PENALTY
from gradviz.core.objective import Escape, Ground
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.leg import Leg, Point
from gradviz.method import Method, StoppingRule
from gradviz.optimizers import MISTAKES
from gradviz.optimizers.smo import multipliers
from gradviz.referee import CLOSE_ENOUGH
from gradviz.scene import Scene
from gradviz.trace import Status, Trace

# From this condition number on, the bowl is a ravine that scaling may widen.
RAVINE = 10
# An α under this share of its limit is needlessly small.
TIMID_SHARE = 0.02
FEWEST_TO_JITTER = 40


class Trend(Enum):
    """What the next step does."""

    LANDING = auto()
    DESCENDING = auto()
    TIMID = auto()
    CRAWLING = auto()
    IDLING = auto()
    ZIGZAGGING = auto()
    BOUNCING = auto()
    JITTERING = auto()
    RISING = auto()
    THROWN = auto()
    UNDEFINED = auto()
    STUCK = auto()
    LEVEL = auto()
    ESCAPING = auto()
    SYMMETRIC = auto()
    KINKED = auto()
    IMPRECISE = auto()


class Cure(Enum):
    SET_ALPHA = auto()
    DECAY = auto()
    SCALE = auto()
    UNSCALE = auto()
    SWITCH = auto()
    USUAL_SETTINGS = auto()
    MORE_STEPS = auto()
    NO_STOP = auto()
    NUDGE = auto()
    PENALISE = auto()
    RANDOM_START = auto()


@dataclass(frozen=True)
class Remedy:
    """A cure, with the method, step limit, stopping rule, start and spec that apply it."""

    cure: Cure
    method: Method
    steps: int
    stop: StoppingRule | None
    start: tuple[float, ...]
    spec: Spec


@dataclass(frozen=True)
class Diagnosis:
    """`status` is None at every step but the last. `remark` is the optimizer's own word on the step."""

    scene: Scene
    point: Point
    leg: Leg
    cost: float
    excess: float
    status: Status | None
    trend: Trend
    remark: str

    @property
    def step(self) -> int:
        return self.point.step

    @property
    def multipliers(self) -> tuple[Multipliers, ...]:
        """Each classifier's, under a solver of the dual."""
        return (
            multipliers(self.leg.space.objective, self.point.state) if self.leg.optimizer.solves_dual else ()
        )

    @property
    def is_local(self) -> bool:
        """Whether J is known to be lower somewhere else."""
        objective = self.leg.space.objective
        higher = self.excess > 1e-6 * objective.relief + objective.negligible_excess(1e-9)
        return bool(len(objective.minima) and (higher or not objective.has_floor))

    @property
    def is_moved_by_scaling(self) -> bool:
        """A user's table is scaled unasked, and then this minimum is not the one that homework expects."""
        dataset, is_scaled = self.scene.dataset, self.leg.method.scaling is not Scaling.NONE
        is_own = dataset is not None and not dataset.is_bundled and not self.scene.model.starts_at_random
        return is_own and is_scaled and self.status is Status.CONVERGED and _heeds_scaling(self.leg)

    @property
    def remedies(self) -> tuple[Remedy, ...]:
        scene, method = self.scene, self.leg.method
        same = Remedy(Cure.MORE_STEPS, method, scene.steps, scene.stop, scene.start, scene.spec)
        if self.status is Status.STOPPED:
            return (replace(same, cure=Cure.NO_STOP, stop=None),)
        if self.trend is Trend.SYMMETRIC:
            return (replace(same, cure=Cure.RANDOM_START, start=()),)
        if self.is_moved_by_scaling:
            return (
                replace(same, cure=Cure.UNSCALE, method=replace(method, scaling=Scaling.NONE, alpha=None)),
            )
        remedies = [replace(same, cure=cure, method=other) for cure, other in _other_methods(self)]
        if _wants_a_penalty(self):
            remedies.insert(0, replace(same, cure=Cure.PENALISE, spec=scene.spec.tuned(PENALTY, 1)))
        if self.status is Status.SADDLE and not remedies and (nudged := _nudged(self)):
            remedies.append(replace(same, cure=Cure.NUDGE, start=nudged))
        futile = self.trend in (Trend.BOUNCING, Trend.STUCK, Trend.IMPRECISE) or method.optimizer in MISTAKES
        futile |= self.trend is Trend.JITTERING and not self.leg.decay
        if self.status is Status.STEP_LIMIT and not futile and scene.steps < limits.STEPS:
            remedies.append(replace(same, steps=min(max(10 * scene.steps, 1000), limits.STEPS)))
        return tuple(remedies)


@np.errstate(all="ignore")
def diagnose(trace: Trace, step: int) -> Diagnosis:
    leg, point = trace.scene.leg_at(step), trace.point_at(step)
    objective, status = leg.space.objective, trace.status if step == trace.last_step else None
    cost, excess = float(objective.cost(point.theta)), float(objective.excess(point.theta))
    trend = _ending(trace, leg, point, status) or _trend(trace, leg, point, excess)
    remark = leg.optimizer.remark(*leg.inputs_at(point))
    return Diagnosis(trace.scene, point, leg, cost, excess, status, trend, remark)


def _ending(trace: Trace, leg: Leg, point: Point, status: Status | None) -> Trend | None:
    objective = leg.space.objective
    if objective.rows and trace.scene.model.is_symmetric(point.theta):
        return Trend.SYMMETRIC
    if status is Status.DIVERGED:
        following = leg.walk(point, 1).thetas[1]
        if objective.frame and np.isnan(objective.cost(following)) and not _is_far(leg, point):
            near = np.abs(objective.frame.to_unit(following)).max() < 100
            return (
                Trend.UNDEFINED
                if near or not np.isfinite(objective.gradient(point.theta)).all()
                else Trend.THROWN
            )
        return Trend.RISING if objective.quadratic and leg.rates.limit else Trend.THROWN
    if status is Status.STEP_LIMIT and any(dual.is_too_large for dual in objective.duals):
        return Trend.IMPRECISE
    if status is Status.STEP_LIMIT and point.step < trace.scene.steps:
        return Trend.STUCK
    if status is Status.SADDLE and objective.ground(point.theta) is Ground.LEVEL:
        return Trend.LEVEL
    return None


def _wants_a_penalty(diagnosis: Diagnosis) -> bool:
    """Whether λ > 0 would give J one minimum, where it has none or many."""
    scene, objective = diagnosis.scene, diagnosis.leg.space.objective
    if not objective.rows or scene.spec[PENALTY] or PENALTY not in scene.model.settings:
        return False
    if objective.escape:
        # Where every y is the same it is θ₀ that escapes, and that is never penalised.
        return objective.escape is not Escape.SAME_Y
    if not objective.is_charted:
        return diagnosis.status is Status.NO_MINIMUM
    redundancy = scene.model.redundancy
    has_many = objective.rows > 1 and redundancy is not None and not redundancy.too_alike
    return diagnosis.status is not None and (has_many or not len(objective.minima))


def _heeds_scaling(leg: Leg) -> bool:
    """Whether the best h depends on the features' scale."""
    return bool(leg.space.objective.duals or leg.space.objective.penalty.any())


def _is_far(leg: Leg, point: Point) -> bool:
    objective = leg.space.objective
    return bool(objective.excess(point.theta) > 1e4 * objective.relief)


def _trend(trace: Trace, leg: Leg, point: Point, excess: float) -> Trend:
    objective, optimizer, alpha = leg.space.objective, leg.optimizer, leg.alpha_at(point.step)
    if objective.escape and not (optimizer.uses_alpha and alpha > 10 * leg.rates.suggested):
        return Trend.ESCAPING
    if not optimizer.uses_alpha:
        return Trend.LANDING if optimizer.lands_because and objective.quadratic else Trend.DESCENDING
    if objective.duals:
        return _on_a_hinge(trace, leg, point)
    share_of_limit = alpha / (leg.rates.limit or np.inf)
    if objective.quadratic and share_of_limit > 1 - 1e-12:
        return Trend.BOUNCING if share_of_limit < 1 + 1e-12 else Trend.RISING
    if not (objective.quadratic and optimizer.follows_gradient) and _jitters(trace, leg, point.step):
        return Trend.ZIGZAGGING if optimizer.follows_gradient and share_of_limit > 1 else Trend.JITTERING
    if not optimizer.follows_gradient:
        return Trend.DESCENDING

    gradient = objective.gradient(point.theta)
    if objective.quadratic:
        # ‖∇J‖² / 2(J − J*) is the curvature of the directions that hold what is left of J.
        gradient = gradient / (2 * max(excess, 0) + objective.negligible_excess(CLOSE_ENOUGH)) ** 0.5
        felt, steepest = float(gradient @ gradient), leg.curvature.largest
    elif objective.rows:
        # A Hessian of many rows is too slow for each picture, and the next gradient tells as much.
        change = gradient - objective.gradient(point.theta - alpha * gradient)
        felt, steepest = float(gradient @ change / (alpha * gradient @ gradient)), leg.curvature.largest
    else:
        hessian = finite_or_zero(objective.hessian(point.theta))
        felt = float(gradient @ hessian @ gradient / (gradient @ gradient))
        steepest = float(np.linalg.eigvalsh(hessian)[-1])
    # Away from a quadratic, the curvature at θ says little about the whole step.
    if (
        alpha * felt > 1
        if objective.quadratic
        else gradient @ objective.gradient(point.theta - alpha * gradient) < 0
    ):
        return Trend.ZIGZAGGING
    if share_of_limit <= TIMID_SHARE:
        return Trend.TIMID
    if (
        objective.rows
        and not objective.convex
        and gradient @ gradient < 1e-3 * excess * steepest
        and felt <= 0
    ):
        return Trend.IDLING
    in_ravine = leg.curvature.condition_number > RAVINE if objective.convex else alpha * steepest > 0.1
    if in_ravine and objective.is_charted and abs(felt) < steepest / RAVINE and len(gradient) > 1:
        return Trend.CRAWLING
    idle = objective.frame and felt <= 0 and alpha * np.abs(gradient).max() < 2e-3 * max(objective.frame.half)
    return Trend.IDLING if idle else Trend.DESCENDING


def _on_a_hinge(trace: Trace, leg: Leg, point: Point) -> Trend:
    gradient = leg.space.objective.gradient
    slope = gradient(point.theta)
    turns_back = slope @ gradient(point.theta - leg.alpha_at(point.step) * slope) < 0
    if _jitters(trace, leg, point.step) and not leg.decay:
        return Trend.JITTERING
    return Trend.KINKED if turns_back or _jitters(trace, leg, point.step) else Trend.DESCENDING


def _jitters(trace: Trace, leg: Leg, step: int) -> bool:
    """Whether the later half of the leg so far has gone to and fro, in steps that hardly shrink."""
    first, last = trace.index_at((leg.first_step + step) // 2), trace.index_at(step)
    if last - first < FEWEST_TO_JITTER:
        return False
    thetas = trace.scaled_thetas[first : last + 1]
    hops = np.abs(np.diff(thetas, axis=0)).max(axis=1)
    early, *_, late = (part.mean() for part in np.array_split(hops, 3))
    return bool(np.abs(thetas[-1] - thetas[0]).max() < 0.3 * hops.sum() and late > 0.4 * early)


def _nudged(diagnosis: Diagnosis) -> tuple[float, ...]:
    """A start close by that would miss this saddle. None would miss a ledge that is reached from afar."""
    objective, start = diagnosis.leg.space.objective, diagnosis.scene.start_theta
    if objective.frame is None or diagnosis.trend is Trend.LEVEL:
        return ()
    values = np.linalg.eigvalsh(finite_or_zero(objective.hessian(diagnosis.point.theta)))
    if diagnosis.step and values[0] > -1e-6 * diagnosis.leg.curvature.largest:
        return ()
    starts = start + rounded_down(max(objective.frame.half) / 200) * np.array([[1], [-1]])
    return tuple(starts[np.nan_to_num(objective.cost(starts), nan=np.inf).argmin()].tolist())


def _other_methods(diagnosis: Diagnosis) -> list[tuple[Cure, Method]]:
    leg, status, trend = diagnosis.leg, diagnosis.status, diagnosis.trend
    method, has_rows = leg.method, leg.space.objective.rows > 0
    failed = status not in (None, Status.CONVERGED) and not (status is Status.NO_MINIMUM and has_rows)
    if method.optimizer in MISTAKES:
        return [(Cure.SWITCH, Method(scaling=method.scaling))] if failed else []
    if leg.space.objective.duals and status is Status.STEP_LIMIT and trend is not Trend.JITTERING:
        exact, scaled = method.switched_to("qp"), replace(method, scaling=Scaling.STANDARD, alpha=None)
        cures = [(Cure.SWITCH, exact)] * (trend is not Trend.IMPRECISE) + [(Cure.SCALE, scaled)]
        return [(cure, other) for cure, other in cures if other != replace(method, alpha=other.alpha)]
    if has_rows and failed and method.scaling is Scaling.NONE and diagnosis.scene.model.needs_scaling:
        return [(Cure.SCALE, replace(method, scaling=Scaling.STANDARD, alpha=None))]
    if not leg.optimizer.uses_alpha:
        return [(Cure.USUAL_SETTINGS, replace(method, settings=()))] if failed and method.settings else []

    others = []
    overshoots = trend in (Trend.RISING, Trend.THROWN, Trend.UNDEFINED, Trend.BOUNCING, Trend.ZIGZAGGING)
    starved = (
        method.decay
        and trend is not Trend.JITTERING
        and leg.alpha_at(diagnosis.step) < TIMID_SHARE * leg.alpha
    )
    if starved and status is not Status.CONVERGED:
        return [(Cure.DECAY, replace(method, decay=0.0))]
    has_slope = np.isfinite(leg.space.objective.gradient(diagnosis.point.theta)).all()
    if has_slope and status is not Status.CONVERGED and (overshoots or trend is Trend.TIMID):
        # Away from a quadratic, the α that was suggested may be the very one that failed.
        lower = failed and overshoots and leg.alpha <= leg.rates.suggested
        better = rounded_down(leg.alpha / 10) if lower and leg.alpha > 1e-300 else leg.rates.suggested
        if better < leg.alpha if overshoots else better > leg.alpha:
            others.append((Cure.SET_ALPHA, replace(method, alpha=better)))
    if trend is Trend.JITTERING and not leg.decay and status is not Status.CONVERGED:
        others.append((Cure.DECAY, replace(method, decay=leg.rates.decay or 0.01)))
    slow = (
        diagnosis.step > 200 and not _heeds_scaling(leg)
        if status is Status.CONVERGED
        else trend not in (Trend.DESCENDING, Trend.ESCAPING)
    )
    is_smooth = leg.space.objective.is_charted and not leg.space.objective.duals
    if has_rows and is_smooth and slow and leg.curvature.condition_number > RAVINE:
        if method.scaling is not Scaling.STANDARD:
            # An α that suited the old bowl would not suit the new one.
            others.append((Cure.SCALE, replace(method, scaling=Scaling.STANDARD, alpha=None)))
        elif trend is Trend.CRAWLING:
            others.append((Cure.SWITCH, method.switched_to("newton")))
    if not has_rows and trend in (Trend.CRAWLING, Trend.IDLING) and status in (None, Status.STEP_LIMIT):
        others.append((Cure.SWITCH, Method("momentum" if trend is Trend.CRAWLING else "adam")))
    return others
