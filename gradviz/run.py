"""Running a scene: taking steps until the run ends, and keeping a bounded record of them."""

import math
import time

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.scene import Leg, Scene
from gradviz.trace import Status, Trace

# A run stops when J − J* is this fraction of J*, which leaves θ right to about nine digits.
SETTLED = 1e-20
# One that runs out of steps first has still converged if it is this close.
CLOSE_ENOUGH = 1e-10
# It has diverged when J is this many times its starting value.
BLOWN_UP = 1e6
LARGEST_EXCESS = 1e200

KEPT_WHOLE = 2048
LONGEST_BATCH = 256


def run_to_end(scene: Scene) -> Trace:
    run = Run(scene)
    run.advance(math.inf)
    return run.trace


class Run:
    """Extends a trace. `trace` is replaced, never changed, so another thread may read it at any time."""

    def __init__(self, scene: Scene, after: tuple[Trace, int] | None = None) -> None:
        """Begin the scene's run, or take over at a step of another trace that agrees with it so far."""
        self._scene = scene
        self._kept: list[tuple[Ints, Floats, Floats, Floats]] = []
        self._status: Status | None = None
        self._leg = scene.leg_at(0)
        self._step = 0
        self._theta = self._leg.space.scaler.to_scaled(scene.start_theta)
        start_cost = float(self._leg.space.objective.cost(self._theta))
        self._ceiling = min(BLOWN_UP * start_cost, LARGEST_EXCESS)
        if after:
            self._take_over(*after)
        self._enter_leg()
        self.trace = self._snapshot()

    def advance(self, seconds: float) -> None:
        """Take steps for about this long."""
        deadline = time.perf_counter() + seconds
        while self._status is None:
            self._take_batch()
            if time.perf_counter() > deadline:
                break
        self.trace = self._snapshot()

    def _take_over(self, trace: Trace, step: int) -> None:
        before = trace.steps < step
        self._kept.append(
            (trace.steps[before], trace.thetas[before], trace.scaled_thetas[before], trace.excess[before])
        )
        self._leg, self._step, self._theta = trace.scene.leg_at(step), step, trace.scaled_theta_at(step)

    def _enter_leg(self) -> None:
        old, self._leg = self._leg, self._scene.leg_at(self._step)
        if self._leg.method.scaling is not old.method.scaling:
            self._theta = self._leg.space.scaler.to_scaled(old.space.scaler.to_data(self._theta))
        later_changes = (change.step for change in self._scene.changes if change.step > self._step)
        self._leg_end = min(next(later_changes, self._scene.steps), self._scene.steps)
        self._status = self._judge()
        self._keep_current()
        self._next_kept = self._step + _stride(self._step, self._leg)

    def _take_batch(self) -> None:
        """Take some steps, then judge them together, which costs far less than judging each."""
        objective = self._leg.space.objective
        count = min(self._step - self._leg.first_step + 1, LONGEST_BATCH, self._leg_end - self._step)
        thetas = self._leg.walk(self._theta, count)
        with np.errstate(over="ignore", invalid="ignore"):
            excess = objective.excess(thetas)
        going = (excess > objective.negligible_excess(SETTLED)) & (excess <= self._ceiling)
        count = count if going.all() else int(going.argmin()) + 1
        overflowed = not excess[count - 1] <= LARGEST_EXCESS
        count -= overflowed

        first = self._step + 1
        wanted = []
        while self._next_kept < first + count:
            wanted.append(self._next_kept - first)
            self._next_kept += _stride(self._next_kept, self._leg)
        if wanted:
            self._keep(first + np.array(wanted), thetas[wanted], excess[wanted])
        if count:
            self._step, self._theta = self._step + count, thetas[count - 1]

        self._status = Status.DIVERGED if overflowed else self._judge()
        if self._status:
            self._keep_current()
        elif self._step == self._leg_end:
            self._enter_leg()

    def _judge(self) -> Status | None:
        leg, objective = self._leg, self._leg.space.objective
        excess = objective.excess(self._theta)
        out_of_steps = self._step >= self._scene.steps
        if excess <= objective.negligible_excess(CLOSE_ENOUGH if out_of_steps else SETTLED):
            return Status.CONVERGED
        if self._step and excess > self._ceiling:
            return Status.DIVERGED
        if not out_of_steps:
            return None
        with np.errstate(over="ignore", invalid="ignore"):
            rising = self._step and not objective.excess(leg.walk(self._theta, 1)[0]) <= excess
        unstable = leg.alpha > objective.curvature.alpha_limit * (1 + 1e-12)
        return Status.DIVERGED if rising and unstable else Status.STEP_LIMIT

    def _keep_current(self) -> None:
        thetas = self._theta[None]
        self._keep(np.array([self._step]), thetas, self._leg.space.objective.excess(thetas))

    def _keep(self, steps: Ints, scaled_thetas: Floats, excess: Floats) -> None:
        thetas = self._leg.space.scaler.to_data(scaled_thetas)
        # Scaling there and back would blur the start that the user gave.
        thetas[steps == 0] = self._scene.start_theta
        self._kept.append((steps, thetas, scaled_thetas, excess))

    def _snapshot(self) -> Trace:
        steps, thetas, scaled_thetas, excess = map(np.concatenate, zip(*self._kept, strict=True))
        # Where a leg ends, its last step may be kept twice. The later record is the one to resume from.
        once = np.r_[np.diff(steps) > 0, True]
        self._kept = [(steps[once], thetas[once], scaled_thetas[once], excess[once])]
        return Trace(self._scene, *self._kept[0], self._status)


def _stride(step: int, leg: Leg) -> int:
    """How far to the next kept step. It is odd, so that a zigzag keeps both of its sides."""
    age = step - leg.first_step
    return 1 if age < KEPT_WHOLE else age // 512 | 1
