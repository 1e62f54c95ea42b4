"""Readings: the numbers that a slide may quote, as {J}, {theta(1)} or, for the second runner, {step#2}."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.model import Model
from gradviz.leg import Leg, Point
from gradviz.models import SETTINGS
from gradviz.optimizers.smo import multipliers
from gradviz.race import Race
from gradviz.studies.gradient_check import checks
from gradviz.studies.margins import Margins, margin_width
from gradviz.studies.scores import Score, scorers
from gradviz.trace import Trace
from gradviz.wording.models import percent
from gradviz.wording.numbers import number

READING = re.compile(r"([A-Za-z]\w*)(?:\(([-\d.e, ]*)\))?(?:#([1-9]\d?))?")
UNKNOWN = "…"
# Scores are read at every picture, so those of a larger table are a sample's.
MOST_SCORED = 20_000

Value = float | int | str


class Share(float):
    """A number from 0 to 1, which is written as a percentage."""


class Unread(Exception):
    """The reading does not apply to this scene, or is not known yet."""


@dataclass(frozen=True, eq=False)
class Situation:
    """One lane of a race at a step of the clock. θ is in the data's own units."""

    race: Race
    lane: int
    clock: int
    query: Floats
    selected_row: int | None = None

    @property
    def trace(self) -> Trace:
        return self.race.traces[self.lane]

    @property
    def step(self) -> int:
        return min(self.clock, self.trace.last_step)

    @property
    def leg(self) -> Leg:
        return self.trace.scene.leg_at(self.step)

    @property
    def model(self) -> Model:
        if not self.trace.scene.dataset:
            raise Unread
        return self.trace.scene.model

    @cached_property
    def point(self) -> Point:
        return self.trace.point_at(self.step)

    @cached_property
    def theta(self) -> Floats:
        return self.trace.theta_at(self.step)

    @cached_property
    def scores(self) -> list[Score]:
        return [
            scorer(self.theta) for scorer in scorers(self.model, None if self.model.is_local else MOST_SCORED)
        ]

    @cached_property
    def margins(self) -> Margins:
        objective = self.leg.space.objective
        known = multipliers(objective, self.point.state) if self.leg.optimizer.solves_dual else ()
        return Margins.of(self.model, self.theta, known)

    def cost(self, *theta: float) -> float:
        space = self.leg.space
        cost = float(space.objective.cost(space.scaler.to_scaled(np.array(theta) if theta else self.theta)))
        # A perfect fit leaves only rounding.
        return 0.0 if abs(cost) < 1e-24 * space.objective.relief else cost

    def hypotheses(self, *x: float) -> Floats:
        return self.model.hypotheses(self.theta, np.array([x or self.query]))[:, 0]

    def row(self, number: float | None) -> int:
        """Rows are numbered from 1. With no number, it is the selected one."""
        return (self.selected_row or 0) if number is None else int(number) - 1

    def setting(self, name: str) -> float | str:
        if name in self.leg.method.values:
            return float(self.leg.method.values[name])
        setting = next((each for each in self.model.settings if each.name == name), None)
        if setting is None:
            raise Unread
        value = self.model.offer(setting)[1]
        return setting.choices[int(value)] if setting.choices else value


def _said(now: Situation, *x: float) -> str:
    model = now.model
    if not model.classes:
        raise Unread
    z = model.outputs(now.theta, model.expansion(np.array([x or now.query])))
    return model.classes.names[int(model.classes.decide(z)[0])]


def _stride(now: Situation, step: float | None = None) -> float:
    step = max(now.step, 1) if step is None else int(step)
    if not 0 < step <= now.trace.last_step:
        raise Unread
    return float(np.linalg.norm(now.trace.theta_at(step) - now.trace.theta_at(step - 1)))


def _cost_after(now: Situation, step: float) -> float:
    if not 0 <= step <= now.trace.last_step:
        raise Unread
    return now.cost(*now.trace.theta_at(int(step)))


def _rows_to_within(now: Situation, share: float) -> int:
    """How many rows had been read when J first came within a share of its minimum."""
    near = np.flatnonzero(now.trace.excess <= share * now.leg.space.objective.minimum)
    return int(now.trace.efforts[near[0], 1])


def _accuracy(score: Score) -> Share | None:
    return None if score.accuracy is None else Share(score.accuracy)


def _gradient_error(now: Situation) -> float:
    *_, check = checks(now.leg.space.objective, now.point.theta)
    assert check
    return check.error


READINGS: dict[str, Callable[..., Value | None]] = {
    # The data
    "m": lambda now: now.model.dataset.rows,
    "n": lambda now: now.model.expansion.size,
    "classes": lambda now: len(now.model.classes or ()),
    "terms": lambda now, degree: math.comb(
        now.model.expansion.inputs + min(int(degree), 99), now.model.expansion.inputs
    ),
    "i": lambda now: now.row(None) + 1,
    "x": lambda now, i=None, j=1: now.model.split.whole.x[now.row(i), int(j) - 1],
    "y": lambda now, i=None: now.model.split.whole.y[now.row(i)],
    "mean": lambda now, j: now.model.dataset.mean[int(j) - 1],
    "sd": lambda now, j: now.model.dataset.deviation[int(j) - 1],
    "range": lambda now, j: now.model.dataset.spread[int(j) - 1],
    # The hypothesis
    "theta": lambda now, j: now.theta[int(j)],
    "parameters": lambda now: len(now.theta),
    "size": lambda now: float(np.linalg.norm(now.point.theta[1:])),
    "query": lambda now, j=1: now.query[int(j) - 1],
    "scaled_query": lambda now, j: now.leg.space.scaler.design(now.query[None])[0, int(j)],
    "h": lambda now, *x: now.hypotheses(*x).max(),
    "h_of": lambda now, k: now.hypotheses()[int(k) - 1],
    "class": _said,
    "weight": lambda now, *x: now.model.kernel(np.array([x]))[0],
    "threshold": lambda now: -now.theta[0] / now.theta[1],
    # The cost
    "J": Situation.cost,
    "J_of": lambda now, k: float(
        now.leg.space.objective.members[int(k) - 1].cost(
            np.split(now.point.theta, len(now.model.classes))[int(k) - 1]
        )
    ),
    "J_after": _cost_after,
    "J_min": lambda now: now.leg.space.objective.minimum,
    "above": lambda now: Share(max(now.cost() / now.leg.space.objective.minimum - 1, 0)),
    "slope": lambda now, j: now.leg.space.objective.gradient(now.point.theta)[int(j)],
    "condition": lambda now: now.leg.curvature.condition_number,
    "gradient_error": _gradient_error,
    "likelihood": lambda now: -now.cost() * now.model.dataset.rows,
    # The run
    "optimizer": lambda now: now.leg.method.optimizer,
    "scaling": lambda now: now.leg.method.scaling.value,
    "alpha": lambda now: now.leg.alpha,
    "limit": lambda now: now.leg.curvature.alpha_limit,
    "step": lambda now: now.step,
    "status": lambda now: (
        now.trace.status.value if now.trace.status and now.step == now.trace.last_step else None
    ),
    "stride": _stride,
    "rows_read": lambda now: int(now.point.effort[1]),
    "rows_to_within": _rows_to_within,
    # Scores
    "error": lambda now: now.scores[0].error,
    "held_error": lambda now: now.scores[1].error,
    "accuracy": lambda now: _accuracy(now.scores[0]),
    "held_accuracy": lambda now: _accuracy(now.scores[1]),
    # Margins
    "support": lambda now: int(now.margins.support.sum()),
    "violators": lambda now: int(now.margins.violators.sum()),
    "reach": lambda now, i=None: now.margins.reach[0, now.row(i)],
    "width": lambda now: margin_width(now.leg.space, now.theta),
    "gamma": lambda now: 0.5 / now.setting("sigma") ** 2,
    "landmarks": lambda now: len(now.model.spec.landmarks),
    "similarity": lambda now, j: now.model.similarities(now.query[None])[int(j) - 1, 0],
}
READINGS |= {
    name: partial(Situation.setting, name=name) for name in ("batch_size", *(each.name for each in SETTINGS))
}


def is_reading(text: str) -> bool:
    return bool((match := READING.fullmatch(text)) and match[1] in READINGS)


@np.errstate(all="ignore")
def read(text: str, now: Situation) -> Value | None:
    """None for one that cannot be had: a slide outlives any change that the user makes to its scene."""
    match = READING.fullmatch(text)
    assert match
    try:
        lane = replace(now, lane=int(match[3]) - 1) if match[3] else now
        value = READINGS[match[1]](
            lane, *(float(each) for each in (match[2] or "").split(",") if each.strip())
        )
    except Unread, ArithmeticError, LookupError, ValueError, TypeError, AttributeError, NotImplementedError:
        return None
    return None if isinstance(value, float) and math.isnan(value) else value


def filled(text: str, now: Situation) -> str:
    """Braces around anything but a reading are left as they are."""
    return re.sub(
        r"\{([^{}]+)\}",
        lambda field: _written(read(field[1], now)) if is_reading(field[1]) else field[0],
        text,
    )


def _written(value: Value | None) -> str:
    if isinstance(value, Share):
        return percent(value) if value <= 1 else f"{number(100 * value, 3)}%"
    if isinstance(value, float):
        return number(value)
    return UNKNOWN if value is None else f"{value:,}" if isinstance(value, int) else value
