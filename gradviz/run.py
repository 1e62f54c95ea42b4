"""Running a scene: taking steps until the run ends, and keeping a bounded record of them."""

import math
import time

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.leg import Leg, Point, Walk
from gradviz.record import Record
from gradviz.referee import Referee
from gradviz.scene import Scene
from gradviz.trace import Status, Trace

KEPT_WHOLE = 2048
GLIMPSE_S = 0.05
# Steps that are taken past the end are wasted, so slow ones are judged a few at a time.
LONGEST_BATCH, LONGEST_BATCH_S = 512, 0.004
# A run of many parameters keeps fewer of its first steps whole, so that they come to about so many numbers.
KEPT_NUMBERS, FEWEST_WHOLE = 300_000, 128


def run_to_end(scene: Scene) -> Trace:
    run = Run(scene)
    run.advance(math.inf)
    return run.trace


def glimpse(scene: Scene) -> Trace:
    """As much of a run as can be had without holding up the window."""
    run = Run(scene)
    run.advance(GLIMPSE_S)
    return run.trace


class Run:
    """Extends a trace. `trace` is replaced, never changed, so another thread may read it at any time."""

    def __init__(self, scene: Scene, after: tuple[Trace, int] | None = None) -> None:
        """Begin the run of lane 0, or take over at a step of another trace that agrees with it so far."""
        self._scene = scene
        self._kept = Record()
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
            self._take_batch(min(deadline - time.perf_counter(), LONGEST_BATCH_S))
            if time.perf_counter() > deadline:
                break
        self.trace = self._snapshot()

    def _take_over(self, trace: Trace, step: int) -> None:
        columns = trace.steps, trace.thetas, trace.scaled_thetas, trace.states, trace.efforts, trace.excess
        self._kept.add(*(column[trace.steps < step] for column in columns))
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
        shares_state = leg.method.optimizer == old.method.optimizer
        shares_state |= leg.optimizer.solves_dual and old.optimizer.solves_dual
        if leg.space is not old.space or not shares_state:
            state = leg.optimizer.begin(theta, self._scene.seed)
        self._leg, self._point, self._referee = (
            leg,
            Point(step, theta, state, effort),
            Referee(self._scene, leg),
        )
        with np.errstate(all="ignore"):
            self._excess = leg.space.objective.excess(theta)[None]
        # The run has walked as far as `_point`, and been judged as far as `_seen`.
        self._seen = self._point
        later_changes = (change.step for change in self._scene.solos[0].changes if change.step > step)
        self._leg_end = min(next(later_changes, self._scene.steps), self._scene.steps)
        self._status = self._referee.judge(self._point, theta[None], self._excess)
        self._keep_seen()
        self._next_kept = step + _stride(step, leg)

    def _take_batch(self, seconds: float) -> None:
        """Take some steps, then judge them together, which costs far less than judging each."""
        step, referee, leg = self._point.step, self._referee, self._leg
        walk = leg.walk(
            self._point, min(step - leg.first_step + 1, LONGEST_BATCH, self._leg_end - step), seconds
        )
        self._point = walk.point(len(walk.thetas) - 1)
        wanted = self._wanted_up_to(self._point.step)
        steps = (
            np.arange(step + 1, self._point.step + 1) if referee.needs_every_step else np.array(wanted, int)
        )
        if not len(steps):
            return
        thetas = np.r_[self._seen.theta[None], walk.thetas[steps - step]]
        steps = np.r_[self._seen.step, steps]
        with np.errstate(all="ignore"):
            excess = np.r_[self._excess, leg.space.objective.excess(thetas[1:])]
        end = referee.first_ending(steps, thetas, excess)
        lost = bool(referee.lost(thetas, excess)[end - 1])
        end -= lost

        kept = 1 + np.flatnonzero(np.isin(steps[1 : end + 1], wanted, assume_unique=True))
        self._keep(walk, steps[kept] - step, excess[kept])
        self._seen = walk.point(int(steps[end]) - step) if end else self._seen
        self._excess = excess[end : end + 1]
        if lost:
            self._status = referee.halted(self._seen, Status.DIVERGED)
        else:
            self._status = referee.judge(self._seen, thetas[end - 1 : end + 1], excess[end - 1 : end + 1])
        if self._status:
            self._keep_seen()
        elif end < len(steps) - 1:
            self._point = self._seen
        while self._next_kept <= self._seen.step:
            self._next_kept += _stride(self._next_kept, leg)
        if not self._status and self._seen.step == self._leg_end:
            self._enter_leg()

    def _wanted_up_to(self, last: int) -> list[int]:
        """The step before a leg's end is among them, since it is shown as the one that led there."""
        wanted, step = [], self._next_kept
        while step <= last:
            wanted.append(step)
            step += _stride(step, self._leg)
        ends = (end for end in (self._leg_end - 1, self._leg_end) if self._seen.step < end <= last)
        return sorted({*wanted, *ends})

    def _keep_seen(self) -> None:
        step, theta, state, effort = self._seen
        self._keep(Walk(step, theta[None], [state], effort[None]), np.zeros(1, int), self._excess)

    def _keep(self, walk: Walk, indices: Ints, excess: Floats) -> None:
        steps, scaled_thetas = walk.first_step + indices, walk.thetas[indices]
        thetas = self._leg.space.scaler.to_data(scaled_thetas)
        if 0 in steps[:1]:
            # Scaling there and back would blur the start that the user gave.
            thetas = np.r_[self._scene.start_theta[None], thetas[1:]]
        states = np.fromiter((walk.states[index] for index in indices.tolist()), object)
        self._kept.add(steps, thetas, scaled_thetas, states, walk.efforts[indices], excess)

    def _snapshot(self) -> Trace:
        steps, thetas, scaled_thetas, states, efforts, excess = self._kept.columns
        return Trace(self._scene, steps, thetas, scaled_thetas, states, efforts, excess, self._status)


def _stride(step: int, leg: Leg) -> int:
    """How far to the next kept step. It is odd, so that a zigzag keeps both of its sides."""
    objective, age = leg.space.objective, step - leg.first_step
    size = len(objective.names) + objective.rows * len(objective.duals) * leg.optimizer.solves_dual
    whole = max(min(KEPT_NUMBERS // size, KEPT_WHOLE), FEWEST_WHOLE)
    return 1 if age < whole else age // (whole // 4) | 1
