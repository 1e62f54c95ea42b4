"""Running a scene: taking steps until the run ends, and keeping a bounded record of them."""

import math
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gradviz.core.arrays import Floats
from gradviz.leg import Leg, Point, Walk
from gradviz.referee import Referee
from gradviz.scene import Scene
from gradviz.trace import Status, Trace

KEPT_WHOLE = 2048
LONGEST_BATCH = 512


def run_to_end(scene: Scene) -> Trace:
    run = Run(scene)
    run.advance(math.inf)
    return run.trace


class Run:
    """Extends a trace. `trace` is replaced, never changed, so another thread may read it at any time."""

    def __init__(self, scene: Scene, after: tuple[Trace, int] | None = None) -> None:
        """Begin the run of lane 0, or take over at a step of another trace that agrees with it so far."""
        self._scene = scene
        self._kept: list[tuple[NDArray[Any], ...]] = []
        self._status: Status | None = None
        self._leg = scene.leg_at(0)
        theta = self._leg.space.scaler.to_scaled(scene.start_theta)
        self._point = Point(0, theta, self._leg.optimizer.begin(theta, scene.seed), np.zeros(3))
        if after:
            self._take_over(*after)
        self._enter_leg()
        self.trace = self._snapshot()

    def advance(self, seconds: float) -> None:
        """Take steps for about this long."""
        deadline = time.perf_counter() + seconds
        while self._status is None:
            self._take_batch(deadline - time.perf_counter())
            if time.perf_counter() > deadline:
                break
        self.trace = self._snapshot()

    def _take_over(self, trace: Trace, step: int) -> None:
        columns = trace.steps, trace.thetas, trace.scaled_thetas, trace.states, trace.efforts, trace.excess
        self._kept.append(tuple(column[trace.steps < step] for column in columns))
        self._leg, self._point = trace.scene.leg_at(step), trace.point_at(step)
        # An earlier change at this very step has already reset the state, and is now being replaced.
        if self._leg.first_step == step > 0:
            self._leg = trace.scene.leg_at(step - 1)
            self._point = self._leg.walk(trace.point_at(step - 1), 1).point(1)

    def _enter_leg(self) -> None:
        step, theta, state, effort = self._point
        old, leg = self._leg, self._scene.leg_at(step)
        if leg.space is not old.space:
            theta = leg.space.scaler.to_scaled(old.space.scaler.to_data(theta))
        if leg.space is not old.space or leg.method.optimizer != old.method.optimizer:
            state = leg.optimizer.begin(theta, self._scene.seed)
        self._leg, self._point, self._referee = (
            leg,
            Point(step, theta, state, effort),
            Referee(self._scene, leg),
        )
        with np.errstate(all="ignore"):
            self._excess = leg.space.objective.excess(theta)[None]
        later_changes = (change.step for change in self._scene.solos[0].changes if change.step > step)
        self._leg_end = min(next(later_changes, self._scene.steps), self._scene.steps)
        self._status = self._referee.judge(self._point, theta[None], self._excess)
        self._keep_current()
        self._next_kept = step + _stride(step, leg)

    def _take_batch(self, seconds: float) -> None:
        """Take some steps, then judge them together, which costs far less than judging each."""
        step, referee = self._point.step, self._referee
        count = min(step - self._leg.first_step + 1, LONGEST_BATCH, self._leg_end - step)
        walk = self._leg.walk(self._point, count, seconds)
        with np.errstate(all="ignore"):
            excess = np.r_[self._excess, self._leg.space.objective.excess(walk.thetas[1:])]
        count = referee.first_ending(step, walk.thetas, excess)
        lost = bool(referee.lost(walk.thetas, excess)[count - 1])
        count -= lost

        wanted = []
        while self._next_kept <= step + count:
            wanted.append(self._next_kept - step)
            self._next_kept += _stride(self._next_kept, self._leg)
        if wanted:
            self._keep(walk, wanted, excess)
        self._point, self._excess = walk.point(count), excess[count : count + 1]

        if lost:
            self._status = referee.halted(self._point, Status.DIVERGED)
        else:
            self._status = referee.judge(
                self._point, walk.thetas[count - 1 : count + 1], excess[count - 1 : count + 1]
            )
        if self._status:
            self._keep_current()
        elif self._point.step == self._leg_end:
            self._enter_leg()

    def _keep_current(self) -> None:
        step, theta, state, effort = self._point
        self._keep(Walk(step, theta[None], [state], effort[None]), [0], self._excess)

    def _keep(self, walk: Walk, indices: list[int], excess: Floats) -> None:
        steps, scaled_thetas = walk.first_step + np.array(indices), walk.thetas[indices]
        thetas = self._leg.space.scaler.to_data(scaled_thetas)
        # Scaling there and back would blur the start that the user gave.
        thetas[steps == 0] = self._scene.start_theta
        states = np.fromiter((walk.states[index] for index in indices), object)
        self._kept.append((steps, thetas, scaled_thetas, states, walk.efforts[indices], excess[indices]))

    def _snapshot(self) -> Trace:
        columns = list(map(np.concatenate, zip(*self._kept, strict=True)))
        # Where a leg ends, its last step may be kept twice. The later record is the one to resume from.
        once = np.r_[np.diff(columns[0]) > 0, True]
        steps, thetas, scaled_thetas, states, efforts, excess = kept = tuple(each[once] for each in columns)
        self._kept = [kept]
        return Trace(self._scene, steps, thetas, scaled_thetas, states, efforts, excess, self._status)


def _stride(step: int, leg: Leg) -> int:
    """How far to the next kept step. It is odd, so that a zigzag keeps both of its sides."""
    age = step - leg.first_step
    return 1 if age < KEPT_WHOLE else age // 512 | 1
