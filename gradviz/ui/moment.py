"""A Moment: everything that one picture shows."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.anatomy import Anatomy
from gradviz.core.arrays import Floats, Ints
from gradviz.core.dual import Multipliers
from gradviz.core.language import tr
from gradviz.diagnosis import Diagnosis, diagnose
from gradviz.files.document import Slide
from gradviz.files.openings import Source
from gradviz.leg import Leg, Point, Space
from gradviz.optimizers.smo import State, multipliers
from gradviz.race import Race
from gradviz.scene import Scene
from gradviz.section import Section
from gradviz.solution import foreseen
from gradviz.trace import Trace
from gradviz.ui.playback import Pace
from gradviz.ui.theme import Look


class Extra(Enum):
    """Something that is shown only when it is asked for."""

    COMPASS = auto()
    INSIDE = auto()
    BATCH_CONTOURS = auto()
    DIRECTIONS = auto()
    BASINS = auto()
    SWEEP = auto()
    BY_HAND = auto()
    TABLE = auto()
    PENCIL = auto()
    FOLLOW = auto()
    FAMILY = auto()
    SCORES = auto()
    ERRORS = auto()
    ROW_COSTS = auto()
    TIMING = auto()
    CHECK = auto()
    EQUAL_COST = auto()
    TUNING = auto()
    LANDMARKS = auto()


# These take turns at one place in the grid.
EXTRA_PANES = frozenset(
    {
        Extra.SWEEP,
        Extra.BY_HAND,
        Extra.TABLE,
        Extra.ERRORS,
        Extra.ROW_COSTS,
        Extra.TIMING,
        Extra.CHECK,
        Extra.TUNING,
    }
)
# These take turns at what a click in the data does.
TOOLS = frozenset({Extra.PENCIL, Extra.LANDMARKS})


# With more losses than this to sum for one J, a picture cannot wait, and makes do with a sample.
SLOW_TERMS = 100_000


class Hop(NamedTuple):
    """The two ends of the hop that a ball is making, in the same arrays as a trace has."""

    steps: Ints
    thetas: Floats
    efforts: Floats
    excess: Floats
    costs: Floats


@dataclass(frozen=True, eq=False)
class Moment:
    """The picture as one lane of the race sees it: the `lane` that the controls are set to.

    Every θ here is in the data's own units. `section` is the plane on screen, perhaps in mid-morph. The clock
    runs on after a lane has ended, while its `step` and `position` do not. A race that `is_veiled` has only
    its start, so that how it goes can be guessed.
    """

    look: Look
    source: Source
    race: Race
    lane: int
    ghost: Trace | None
    clock_step: int
    clock: float
    playing: bool
    is_veiled: bool
    at_end: bool
    pace: Pace
    section: Section
    axes: tuple[int, ...]
    path_share: float
    probed: Floats
    first_start: Floats
    tried: tuple[float, ...]
    extras: frozenset[Extra]
    hover: Floats | None
    selected_row: int | None
    hovered_row: int | None
    untouched: bool
    slide: Slide | None
    panes: tuple[str, ...]

    @property
    def space(self) -> Space:
        return self.section.space

    @property
    def inputs(self) -> int:
        """How many features the data have. A formula has none."""
        return len(self.scene.dataset.features) if self.scene.dataset else 0

    @property
    def shows_images(self) -> bool:
        return self.inputs > 2 and self.scene.model.classifies and self.scene.model.dataset.image_side > 0

    @property
    def starts_at_random(self) -> bool:
        return self.inputs > 0 and self.scene.model.starts_at_random

    @property
    def has_margin(self) -> bool:
        return bool(self.space.objective.duals)

    @cached_property
    def shows_decision_function(self) -> bool:
        """It takes the place of the cost surface, unless some runner is descending that."""
        if not (self.inputs == 2 and self.has_margin):
            return False
        legs = (leg for trace in self.race.traces for leg in trace.scene.legs)
        return not self.scene.model.is_linear or all(leg.optimizer.solves_dual for leg in legs)

    @property
    def shows_landscape(self) -> bool:
        return self.space.objective.has_surface and not self.shows_decision_function

    @property
    def landmarks(self) -> Floats:
        """Those that were placed by hand, if they are in use."""
        is_used = self.has_margin and self.space.objective.has_surface and not self.scene.model.is_linear
        return np.array(self.scene.spec.landmarks) if is_used else np.empty((0, self.inputs))

    @cached_property
    def foreseen(self) -> tuple[Floats, State] | None:
        """At the end of a solver's run that is still being worked out, the solution need not wait for it."""
        waits = self.at_end and not self.trace.status and self.leg.optimizer.solves_dual
        return foreseen(self.leg.space.objective) if waits and self.scene.steps >= DEFAULT_STEPS else None

    @cached_property
    def multipliers(self) -> tuple[Multipliers, ...]:
        """Each classifier's, where θ comes of them."""
        if not self.leg.optimizer.solves_dual:
            return ()
        state = self.foreseen[1] if self.foreseen else self.trace.point_at(self.step).state
        return () if state is None and self.scene.start else multipliers(self.leg.space.objective, state)

    @cached_property
    def best(self) -> Floats | None:
        """The optimum, where a setting shapes the fit: descent may be too slow to show what that does."""
        space, spec = self.leg.space, self.scene.spec
        is_shaped = (
            self.leg.optimizer.uses_alpha if self.has_margin else spec.settings or self.scene.model.is_local
        )
        return (
            space.scaler.to_data(space.objective.anchor)
            if is_shaped and not self.is_veiled and len(space.objective.minima)
            else None
        )

    @property
    def query(self) -> Floats:
        """The x at which a prediction is read."""
        model = self.scene.model
        return np.array(model.spec.query or model.dataset.mean) if model.is_local else self.probed

    @property
    def named(self) -> tuple[int, ...]:
        """The θⱼ to write out, where there is room for only two."""
        return self.axes if len(self.names) > 2 and self.axes else (0, 1)[: len(self.names)]

    @property
    def is_slow(self) -> bool:
        return self.leg.space.objective.terms > SLOW_TERMS

    @property
    def is_barely_slow(self) -> bool:
        return SLOW_TERMS < self.leg.space.objective.terms <= 2 * SLOW_TERMS

    @property
    def outruns_words(self) -> bool:
        """Whether what is read off all the rows may be some steps old, and so must say which it is of."""
        return self.playing and self.is_slow

    @property
    def is_race(self) -> bool:
        return len(self.race.traces) > 1

    @property
    def is_blank(self) -> bool:
        """Whether this is a sheet that has no points yet, and so no cost."""
        return self.scene.dataset is not None and not self.scene.dataset.rows

    @property
    def kind(self) -> object:
        """All that decides what suits this J. Unlike J itself, it stays the same while a point is dragged."""
        objective = self.leg.space.objective
        model = self.scene.spec.name, self.inputs, self.inputs and self.scene.model.classifies
        size = objective.rows > 0, len(str(objective.terms)), self.is_blank, len(self.race.traces)
        return model, objective.names, objective.quadratic, objective.convex, self.shows_landscape, size

    @property
    def row_in_focus(self) -> int | None:
        return self.selected_row if self.hovered_row is None else self.hovered_row

    @cached_property
    def lanes(self) -> list[Moment]:
        """The same moment in every lane, with this one last, to be drawn on top."""
        others = (lane for lane in range(len(self.race.traces)) if lane != self.lane)
        return [*(replace(self, lane=lane, look=self.look.for_lane(lane)) for lane in others), self]

    @property
    def trace(self) -> Trace:
        return self.race.traces[self.lane]

    @property
    def scene(self) -> Scene:
        return self.trace.scene

    @property
    def names(self) -> tuple[str, ...]:
        return self.space.objective.names

    @cached_property
    def step(self) -> int:
        return min(self.clock_step, self.trace.last_step)

    @cached_property
    def position(self) -> float:
        return min(self.clock, self.trace.last_step)

    @cached_property
    def leg(self) -> Leg:
        return self.scene.leg_at(self.step)

    @cached_property
    def theta(self) -> Floats:
        if self.foreseen:
            return self.leg.space.scaler.to_data(self.foreseen[0])
        return self.trace.theta_at(self.position)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.trace, self.step)

    @cached_property
    def departure(self) -> Point:
        """Where the step on show sets out from. At the end there is no next step, so it is the last one."""
        return self.trace.point_at(self.step - (self.step == self.trace.last_step > self.leg.first_step))

    @cached_property
    def anatomy(self) -> Anatomy:
        with np.errstate(all="ignore"):
            return self.leg.optimizer.anatomy(*self.leg.inputs_at(self.departure))

    @cached_property
    def hop(self) -> Hop:
        trace, first = self.trace, int(self.position)
        steps = [first, first + (self.position > first)]
        index = trace.index_at(first)
        indices = [index, index + steps[1] - first]
        if trace.steps[indices].tolist() == steps:
            return Hop(*(getattr(trace, name)[indices] for name in Hop._fields))
        thetas = np.array([trace.theta_at(step) for step in steps])
        efforts = np.array([trace.point_at(step).effort for step in steps])
        excess = self.excess_at(thetas)
        return Hop(np.array(steps), thetas, efforts, excess, excess + self.leg.space.objective.minimum)

    @property
    def theta_names(self) -> tuple[str, ...]:
        is_scaled = self.leg.method.scaling != "none" and (self.section.is_whole or self.axes)
        return tuple(tr("{name} (scaled)", name=name) if is_scaled else name for name in self.section.names)

    def places(self, path: Trace | Hop) -> Floats:
        """Where each step of a path lies on the plane on screen, or casts its shadow."""
        if isinstance(path, Hop):
            return self.section.place(path.thetas)
        return self.section.project(path.thetas_in(self.space))

    def excess_at(self, theta: Floats) -> Floats:
        space = self.leg.space
        return space.objective.excess(space.scaler.to_scaled(theta))

    def excess_under(self, theta: Floats) -> Floats:
        """J − J* on the plane on screen, where a θ lies or casts its shadow. If slow, it is from a sample."""
        section, place = self.section, self.section.place(theta)
        return section.excess(place) if self.is_slow else section.objective.excess(section.lift(place))

    def cost_under(self, theta: Floats) -> float:
        return self.space.objective.minimum + float(self.excess_under(theta))

    @property
    def equals(self) -> str:
        """The sign for what `cost_under` gives."""
        return "≈" if self.is_slow else "="
