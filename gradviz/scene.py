"""A Scene: everything that decides a run, or a race of them, as one frozen value."""

from bisect import bisect_right
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from gradviz.core import limits
from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.model import Model
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaler, Scaling
from gradviz.core.spec import Spec
from gradviz.core.split import HELD_OUT, Split
from gradviz.formulas.objective import Formula, FormulaCost
from gradviz.leg import Leg, Space
from gradviz.method import Method, StoppingRule
from gradviz.models import MODELS


@dataclass(frozen=True)
class Change:
    """A method that takes over a lane in mid-run, from this step on."""

    step: int
    method: Method
    lane: int = 0


@dataclass(frozen=True)
class Scene:
    """The same scene always gives the same run.

    `start` is in the data's own units, and empty for the model's own.

    `method` runs in lane 0, and any `rivals` race it in the lanes after that. `held_out` is a share of
    the rows, or rows of their own.
    """

    subject: Dataset | Formula
    spec: Spec = Spec()
    method: Method = Method()
    start: tuple[float, ...] = ()
    steps: int = DEFAULT_STEPS
    changes: tuple[Change, ...] = ()
    rivals: tuple[Method, ...] = ()
    stop: StoppingRule | None = None
    seed: int = 0
    held_out: Dataset | float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.steps <= limits.STEPS:
            raise BadInput(Problem.STEPS_OUT_OF_RANGE)
        if len(self.methods) > limits.RACERS:
            raise BadInput(Problem.TOO_MANY_RACERS)
        space = self.space(self.method.scaling)
        objective = space.objective
        if self.start and len(self.start) != len(objective.names):
            raise BadInput(Problem.START_LENGTH, names=list(objective.names), given=len(self.start))
        if (self.start or not self.dataset) and np.isnan(
            objective.cost(space.scaler.to_scaled(self.start_theta))
        ):
            raise BadInput(Problem.START_IN_HOLE)
        for method in (*self.methods, *(change.method for change in self.changes)):
            if reason := method.rule.unsuited(objective):
                raise BadInput(Problem.UNSUITED, rule=method.rule, reason=reason)
            if not self.dataset and method.scaling is not Scaling.NONE:
                raise BadInput(Problem.NEEDS_DATA, option="--scaling")

    @property
    def dataset(self) -> Dataset | None:
        return self.subject if isinstance(self.subject, Dataset) else None

    @cached_property
    def model(self) -> Model:
        """Lane 0's. Only for a scene that has data."""
        return _under(self._bare_model, self.method.scaling)

    @cached_property
    def _bare_model(self) -> Model:
        is_drawn = not isinstance(self.held_out, Dataset) and HELD_OUT.checked(self.held_out)
        return _model(_split(self.subject, self.held_out, self.seed if is_drawn else 0), self.spec)

    @property
    def methods(self) -> tuple[Method, ...]:
        return self.method, *self.rivals

    @property
    def parameters(self) -> int:
        return len(self.space(self.method.scaling).objective.names)

    @property
    def start_theta(self) -> Floats:
        if self.start:
            return np.array(self.start, float)
        scaler = self.space(self.method.scaling).scaler
        drawn = self.model.first_theta(self.seed, self.method.draw, scaler) if self.dataset else None
        return np.zeros(self.parameters) if drawn is None else scaler.to_data(drawn)

    @property
    def solos(self) -> tuple[Scene, ...]:
        """A scene for each lane, in which it runs alone."""
        return self._solos if self.rivals else (self,)

    def shelved(self) -> Scene:
        """An equal scene without what has been worked out for this one, which can be many times its data."""
        copy = object.__new__(Scene)
        vars(copy).update({field.name: getattr(self, field.name) for field in fields(self)})
        return copy

    @cached_property
    def _solos(self) -> tuple[Scene, ...]:
        return tuple(
            replace(
                self,
                method=method,
                rivals=(),
                changes=tuple(replace(change, lane=0) for change in self.changes if change.lane == lane),
            )
            for lane, method in enumerate(self.methods)
        )

    def space(self, scaling: Scaling) -> Space:
        if isinstance(self.subject, Formula):
            return formula_space(self.subject)
        return _data_space(_under(self._bare_model, scaling), scaling)

    def suits(self, method: Method) -> bool:
        return not method.rule.unsuited(self.legs[0].space.objective)

    def can_carry_on(self, scaling: Scaling) -> bool:
        """Whether lane 0's θ would mean the same under another scaling."""
        is_same = not self.dataset or scaling is self.method.scaling
        return is_same or self.model.under(scaling) is self.model

    def leg_at(self, step: int) -> Leg:
        """The leg whose method takes lane 0 on from this step."""
        return self.legs[bisect_right(self.legs, step, key=lambda leg: leg.first_step) - 1]

    def with_method(self, method: Method, from_step: int = 0, lane: int = 0) -> Scene:
        """This scene with another method in a lane from a step on, in place of any later changes."""
        kept = tuple(change for change in self.changes if change.lane != lane or change.step < from_step)
        if from_step:
            changes = sorted((*kept, Change(from_step, method, lane)), key=lambda change: change.lane)
            return replace(self, changes=tuple(changes))
        first, *rivals = (method if each == lane else old for each, old in enumerate(self.methods))
        return replace(self, method=first, rivals=tuple(rivals), changes=kept)

    def with_methods(self, methods: tuple[Method, ...]) -> Scene:
        """This scene with a lane for each of these, and no changes."""
        return replace(self, method=methods[0], rivals=methods[1:], changes=())

    def remodelled(self, **changes: Any) -> Scene:  # noqa: ANN401 (any of the scene's own fields)
        """This scene with other data, another spec or other held-out rows, and the rest where it suits."""
        subject, held_out = changes.get("subject"), changes.get("held_out", self.held_out)
        if (
            isinstance(subject, Dataset)
            and isinstance(held_out, Dataset)
            and held_out.classes != subject.classes
        ):
            changes["held_out"] = replace(held_out, classes=subject.classes)
        spec, scaling = changes.get("spec", self.spec), self.legs[-1].method.scaling
        first = first_method(subject or self.subject, spec, scaling)
        new_start = changes.pop("start", None)
        bare = replace(self, method=first, rivals=(), changes=(), start=(), **changes)
        if spec.name != self.spec.name and first.rule.solves_dual:
            return replace(bare, steps=max(self.steps, DEFAULT_STEPS))
        objective = bare.space(bare.method.scaling).objective
        same_theta = (
            bare.spec.name == self.spec.name and objective.names == self.legs[0].space.objective.names
        )
        same_theta &= not self.dataset or bare.model.is_linear == self.model.is_linear
        start = self.start if same_theta and bare.spec.positive == self.spec.positive else ()
        start = start if new_start is None else new_start
        rescales = any(
            leg.method.scaling is not solo.method.scaling for solo in self.solos for leg in solo.legs
        )
        suits = not any(leg.optimizer.unsuited(objective) for solo in self.solos for leg in solo.legs)
        if same_theta and suits and (not rescales or all(map(bare.can_carry_on, Scaling))):
            return replace(self, start=start, **changes)
        # An α that suited the old J would not suit this one.
        suited = (
            replace(each, alpha=None, decay=None)
            for each in (solo.legs[-1].method for solo in self.solos)
            if not each.rule.unsuited(objective)
        )
        scene = replace(bare, start=start).with_methods(tuple(dict.fromkeys(suited)) or bare.methods)
        return scene if spec.name == self.spec.name else scene.scaled_if_needed()

    def scaled_if_needed(self) -> Scene:
        """With standard scaling in place of none, if the model could not learn without it."""
        if not (self.dataset and self.model.needs_scaling):
            return self
        scaled = (
            replace(each, scaling=Scaling.STANDARD) if each.scaling is Scaling.NONE else each
            for each in self.methods
        )
        return self.with_methods(tuple(dict.fromkeys(scaled)))

    @cached_property
    def legs(self) -> list[Leg]:
        """Those of lane 0."""
        changes = [Change(0, self.method), *(change for change in self.changes if change.lane == 0)]
        start = self.start_theta
        return [Leg.of(each.method, each.step, self.space(each.method.scaling), start) for each in changes]


def first_method(subject: Dataset | Formula, spec: Spec, scaling: Scaling) -> Method:
    """The one that a model starts with, which always suits it."""
    if isinstance(subject, Formula):
        return Method()
    return Method(MODELS[spec.name].first_method(subject), scaling=scaling)


# Factorising reads every row, and a survey searches a formula, while scenes are made afresh at each edit.
_split = lru_cache(maxsize=2)(Split.of)


@lru_cache(maxsize=2)
def _model(split: Split, spec: Spec) -> Model:
    return MODELS[spec.name](split, spec)


@lru_cache(maxsize=1 + len(Scaling))
def _under(model: Model, scaling: Scaling) -> Model:
    return model.under(scaling)


@lru_cache(maxsize=1 + len(Scaling))
def _data_space(model: Model, scaling: Scaling) -> Space:
    return Space.of(model, scaling)


@lru_cache(maxsize=32)
def formula_space(formula: Formula) -> Space:
    objective = FormulaCost(formula)
    return Space(Scaler.identity(len(objective.names), intercept=False), objective)
