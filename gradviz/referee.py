"""Deciding when a run has ended, and how."""

import numpy as np

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.core.objective import Ground
from gradviz.leg import Leg, Point
from gradviz.method import Measure
from gradviz.scene import Scene
from gradviz.trace import Status

# A run stops when J − J* is this fraction of J, which leaves θ right to about nine digits.
SETTLED = 1e-20
# One that can go no farther has still converged if it is this close.
CLOSE_ENOUGH = 1e-10
# It has run away when J is this many times its starting size.
BLOWN_UP = 1e6
LARGEST_EXCESS = 1e255
LARGEST_THETA = 1e150
# How many steps θ must stay put. A ball may roll through a minimum, and is slow to tip off a saddle.
PAUSE_IN_HOLLOW, PAUSE_ON_SADDLE = 2, 500


class Referee:
    """The tests of many steps at once take θ as [step, …, j], and give a flag for each step but the first."""

    def __init__(self, scene: Scene, leg: Leg) -> None:
        self._scene, self._leg, self._objective = scene, leg, leg.space.objective
        self._start_cost = float(self._objective.cost(leg.space.scaler.to_scaled(scene.start_theta)))
        self._farthest = min(BLOWN_UP * max(abs(self._start_cost), self._objective.relief), LARGEST_EXCESS)
        self._moving_until = -1
        self._may_stick = not (leg.optimizer.uses_alpha or leg.optimizer.may_pause)

    def lost(self, thetas: Floats, excess: Floats) -> Flags:
        """Whether a step has left the numbers that can be kept, or has fallen into a hole."""
        lost: Flags = ~((np.abs(excess) <= LARGEST_EXCESS) & (np.abs(thetas).max(axis=-1) <= LARGEST_THETA))
        return lost[1:]

    def ran_away(self, excess: Floats) -> Flags:
        away: Flags = np.abs(excess[1:]) > self._farthest
        return away

    def settled(self, thetas: Floats, excess: Floats) -> Flags:
        objective = self._objective
        if objective.is_charted or objective.duals:
            return objective.settled(thetas[1:], SETTLED)
        # The test takes a gradient, and is spared wherever J is still on the move.
        settled: Flags = np.abs(np.diff(excess, axis=0)) <= 1e-8 * objective.relief
        if settled.any():
            settled[settled.copy()] = objective.settled(thetas[1:][settled], SETTLED)
        return settled

    @property
    def needs_every_step(self) -> bool:
        """Otherwise it looks only at those that are kept, as J can take longer to work out than a step."""
        return self._objective.is_charted or self._scene.stop is not None or self._may_stick

    def stopped(self, thetas: Floats, excess: Floats) -> Flags:
        """Whether the user's own rule fires."""
        rule = self._scene.stop
        if rule is None:
            return np.zeros(excess[1:].shape, bool)
        if rule.measure is Measure.COST:
            size = np.abs(np.diff(excess, axis=0))
        else:
            by_step = rule.measure is Measure.STEP
            vectors = np.diff(thetas, axis=0) if by_step else self._objective.gradient(thetas[1:])
            size = np.linalg.norm(vectors, axis=-1)
        fires: Flags = size < rule.tolerance
        return fires

    @np.errstate(all="ignore")
    def first_ending(self, steps: Ints, thetas: Floats, excess: Floats) -> int:
        """The first of some steps, after the one set out from, at which to look at the run closely."""
        suspect = self.settled(thetas, excess) & (steps[1:] > self._moving_until)
        suspect |= self.lost(thetas, excess) | self.ran_away(excess) | self.stopped(thetas, excess)
        suspect |= self._stuck(thetas)
        return int(suspect.argmax()) + 1 if suspect.any() else len(suspect)

    def judge(self, point: Point, thetas: Floats, excess: Floats) -> Status | None:
        """`thetas` and `excess` are the point's, after those of the step before if it was in this leg."""
        status = self._ending(point, thetas[[0, -1]], excess[[0, -1]], has_moved=len(thetas) > 1)
        has_no_end = self._objective.escape and status in (Status.CONVERGED, Status.STEP_LIMIT)
        return Status.NO_MINIMUM if has_no_end else status

    @np.errstate(all="ignore")
    def _ending(self, point: Point, pair: Floats, excess: Floats, has_moved: bool) -> Status | None:
        if point.step > self._moving_until and self.settled(pair, excess)[0] and (rest := self._rest(point)):
            return rest
        if point.step and self.ran_away(excess)[0]:
            return Status.DIVERGED if excess[1] > 0 else Status.NO_MINIMUM
        if has_moved and self.stopped(pair, excess)[0]:
            return Status.STOPPED
        if has_moved and self._stuck(pair)[0]:
            return self.halted(point, Status.STEP_LIMIT)
        return self._out_of_steps(point, float(excess[1])) if point.step >= self._scene.steps else None

    @np.errstate(all="ignore")
    def halted(self, point: Point, otherwise: Status) -> Status:
        """The status of a run that can take no further step. It may be on a kink, which has no gradient."""
        if (ground := self._objective.ground(point.theta)) is Ground.HOLLOW:
            return Status.NO_MINIMUM if self._objective.escape else Status.CONVERGED
        return Status.NO_MINIMUM if ground is Ground.ENDLESS or self._has_left(point) else otherwise

    def _stuck(self, thetas: Floats) -> Flags:
        """Whether a rule that chooses its own step length has found none to speak of."""
        frame = self._objective.frame
        least = 1e-13 * min(frame.half) if frame else 0
        stuck: Flags = np.abs(np.diff(thetas, axis=0)).max(axis=-1) <= least
        return stuck & self._may_stick

    def _rest(self, point: Point) -> Status | None:
        ground = self._objective.ground(point.theta)
        if ground is Ground.ENDLESS:
            return Status.NO_MINIMUM
        hollow = ground is Ground.HOLLOW
        cannot_roll_on = point.state is None or point.step == 0 or self._leg.optimizer.solves_dual
        if point.step < self._scene.steps and not (hollow and cannot_roll_on):
            ahead = self._leg.walk(
                point, PAUSE_IN_HOLLOW if hollow or not self._objective.is_charted else PAUSE_ON_SADDLE
            ).thetas
            stays = self._objective.settled(ahead, CLOSE_ENOUGH if hollow else 4 * SETTLED)
            if not stays.all():
                self._moving_until = point.step + int(stays.argmin()) - 1
                return None
        if hollow:
            return Status.CONVERGED
        return Status.NO_MINIMUM if ground is Ground.LEVEL and self._has_left(point) else Status.SADDLE

    def _out_of_steps(self, point: Point, excess: float) -> Status:
        objective, leg = self._objective, self._leg
        # Where the minima are not known, a gentle slope may be that of a long valley.
        is_close = objective.is_charted and objective.settled(point.theta, CLOSE_ENOUGH)
        if is_close and objective.ground(point.theta) is Ground.HOLLOW:
            return Status.CONVERGED
        rising = point.step and not objective.excess(leg.walk(point, 1).thetas[1]) <= excess
        if (
            rising
            and objective.quadratic
            and leg.alpha_at(point.step) > (leg.rates.limit or np.inf) * (1 + 1e-12)
        ):
            return Status.DIVERGED
        return Status.NO_MINIMUM if self._has_left(point) and not rising else Status.STEP_LIMIT

    def _has_left(self, point: Point) -> bool:
        """Whether a run has gone down and out of the part of J that was searched in vain for a minimum."""
        objective = self._objective
        if (
            objective.frame is None
            or len(objective.minima)
            or not objective.cost(point.theta) < self._start_cost
        ):
            return False
        return not objective.frame.holds(point.theta)
