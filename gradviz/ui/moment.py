"""A Moment: everything that one picture shows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.diagnosis import Diagnosis, diagnose
from gradviz.files.table import Selection
from gradviz.scene import Leg, Scene, Space
from gradviz.trace import Trace
from gradviz.ui.playback import Pace
from gradviz.ui.theme import Look


@dataclass(frozen=True, eq=False)
class Moment:
    """Every θ here is in the data's own units. `space` is the one on screen, perhaps in mid-morph."""

    look: Look
    selection: Selection
    trace: Trace
    ghost: Trace | None
    step: int
    position: float
    playing: bool
    pace: Pace
    space: Space
    first_start: Floats
    hover: Floats | None
    untouched: bool

    @property
    def scene(self) -> Scene:
        return self.trace.scene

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
    def hop(self) -> tuple[Floats, Floats, Floats]:
        """The step numbers, θ and J − J* at the two ends of the hop that the ball is making."""
        steps = [int(self.position), min(int(self.position) + 1, self.trace.last_step)]
        thetas = np.array([self.trace.theta_at(step) for step in steps])
        return np.array(steps, float), thetas, self.excess_at(thetas)

    @property
    def theta_names(self) -> tuple[str, str]:
        suffix = "" if self.leg.method.scaling == "none" else " (scaled)"
        return f"θ₀{suffix}", f"θ₁{suffix}"

    def excess_at(self, theta: Floats) -> Floats:
        space = self.leg.space
        return space.objective.excess(space.scaler.to_scaled(theta))

    def cost_at(self, theta: Floats) -> float:
        return self.space.objective.minimum + float(self.excess_at(theta))
