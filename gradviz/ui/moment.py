"""A Moment: everything that one picture shows."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradviz.core.anatomy import Anatomy
from gradviz.core.arrays import Floats, Ints
from gradviz.diagnosis import Diagnosis, diagnose
from gradviz.files.openings import Source
from gradviz.leg import Leg, Point, Space
from gradviz.race import Race
from gradviz.scene import Scene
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


# These take turns at one place in the grid.
EXTRA_PANES = frozenset({Extra.SWEEP, Extra.BY_HAND, Extra.TABLE})


class Hop(NamedTuple):
    """The two ends of the hop that a ball is making, in the same arrays as a trace has."""

    steps: Ints
    thetas: Floats
    efforts: Floats
    excess: Floats


@dataclass(frozen=True, eq=False)
class Moment:
    """The picture as one lane of the race sees it: the `lane` that the controls are set to.

    Every θ here is in the data's own units. `space` is the one on screen, perhaps in mid-morph. The clock
    runs on after a lane has ended, while its `step` and `position` do not.
    """

    look: Look
    source: Source
    race: Race
    lane: int
    ghost: Trace | None
    clock_step: int
    clock: float
    playing: bool
    pace: Pace
    space: Space
    first_start: Floats
    tried: tuple[float, ...]
    extras: frozenset[Extra]
    hover: Floats | None
    selected_row: int | None
    hovered_row: int | None
    untouched: bool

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
        return objective.names, objective.quadratic, objective.rows > 0, self.is_blank, len(self.race.traces)

    @property
    def row_in_focus(self) -> int | None:
        return self.selected_row if self.hovered_row is None else self.hovered_row

    @cached_property
    def lanes(self) -> list["Moment"]:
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
            return Hop(
                trace.steps[indices], trace.thetas[indices], trace.efforts[indices], trace.excess[indices]
            )
        thetas = np.array([trace.theta_at(step) for step in steps])
        efforts = np.array([trace.point_at(step).effort for step in steps])
        return Hop(np.array(steps), thetas, efforts, self.excess_at(thetas))

    @property
    def theta_names(self) -> tuple[str, ...]:
        suffix = "" if self.leg.method.scaling == "none" else " (scaled)"
        return tuple(name + suffix for name in self.names)

    def excess_at(self, theta: Floats) -> Floats:
        space = self.leg.space
        return space.objective.excess(space.scaler.to_scaled(theta))

    def cost_at(self, theta: Floats) -> float:
        space = self.leg.space
        return float(space.objective.cost(space.scaler.to_scaled(theta)))
