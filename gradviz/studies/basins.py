"""The basin map: which minimum each start reaches."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.core.frame import Frame
from gradviz.leg import Leg, Point
from gradviz.scene import Scene
from gradviz.studies.crowd import Crowd

# What stands in for the index of a minimum.
ELSEWHERE, LOST, HOLE = -1, -2, -3
SIDE = 128
FIRST_STEPS, MOST_STEPS = 500, 16_000
# A run has arrived if it is at the same minimum both now and this many steps ago.
PAUSE = 10
# How near counts as at a minimum, as a share of the frame.
NEAR = 0.04
# A rule that runs each start alone gets this many steps.
STEPS_ALONE = 100


@dataclass(frozen=True, eq=False)
class Basins:
    """`reached` is indexed [θ₁, θ₀], for starts at the centres of the frame's cells."""

    frame: Frame
    reached: Ints
    steps: int


def basins(scene: Scene, frame: Frame, side: int = SIDE) -> Iterator[Basins | None]:
    """Ever finer maps, and None between them often enough for the work to be paused."""
    leg = scene.leg_at(0)
    judge = _Judge(leg, frame)
    if leg.optimizer.uses_alpha:
        yield from _together(scene, frame, judge, side // 4, FIRST_STEPS)
        yield from _together(scene, frame, judge, side, MOST_STEPS)
    else:
        for halvings in (3, 2, 1, 0):
            yield from _one_by_one(scene, frame, judge, side >> halvings)


def _starts(leg: Leg, frame: Frame, side: int) -> tuple[Floats, Ints]:
    starts = frame.grid(side, side, reach=1 - 1 / side).reshape(-1, 2)
    return starts, np.where(np.isnan(leg.space.objective.cost(starts)), HOLE, ELSEWHERE)


def _together(scene: Scene, frame: Frame, judge: _Judge, side: int, most: int) -> Iterator[Basins | None]:
    leg, most = scene.leg_at(0), min(most, scene.steps)
    starts, reached = _starts(leg, frame, side)
    crowd = Crowd(leg, starts, scene.seed)
    crowd.keep(reached != HOLE)
    target = min(FIRST_STEPS, most)
    while True:
        while len(crowd.members) and crowd.step < target:
            walked = crowd.walk(min(PAUSE, target - crowd.step))
            # Runs that have ended are let go now and then, which spares their steps.
            if crowd.step % (10 * PAUSE) == 0 or crowd.step == target:
                reached[crowd.members] = judge(walked[0], walked[-1])
                crowd.keep(reached[crowd.members] == ELSEWHERE)
            yield None
        yield Basins(frame, reached.reshape(side, side).copy(), target)
        if target == most or not len(crowd.members):
            return
        target = min(2 * target, most)


def _one_by_one(scene: Scene, frame: Frame, judge: _Judge, side: int) -> Iterator[Basins | None]:
    leg, most = scene.leg_at(0), min(STEPS_ALONE, scene.steps)
    starts, reached = _starts(leg, frame, side)
    for index in np.flatnonzero(reached != HOLE):
        point = Point(0, starts[index], leg.optimizer.begin(starts[index], scene.seed), np.zeros(3))
        while point.step < most and reached[index] == ELSEWHERE:
            walk = leg.walk(point, min(3, most - point.step))
            point = walk.point(len(walk.thetas) - 1)
            reached[index] = judge(walk.thetas[-2:-1], walk.thetas[-1:])[0]
            if (walk.thetas[-2] == point.theta).all():
                break
        yield None
    yield Basins(frame, reached.reshape(side, side), most)


class _Judge:
    def __init__(self, leg: Leg, frame: Frame) -> None:
        self._objective = objective = leg.space.objective
        self._home = objective.frame or frame
        self._minima = self._home.to_unit(objective.minima)
        gaps = np.abs(self._minima[:, None] - self._minima).max(axis=-1, initial=0)
        self._near = min(NEAR, gaps[gaps > 0].min(initial=1) / 4)
        highest = np.nanmax(np.abs(objective.excess(frame.grid(17, 17))), initial=objective.relief)
        self._farthest = 1e6 * highest

    @np.errstate(all="ignore")
    def __call__(self, before: Floats, thetas: Floats) -> Ints:
        excess = self._objective.excess(thetas)
        reached = np.where(np.abs(excess) <= self._farthest, ELSEWHERE, LOST)
        if self._objective.quadratic:
            # A valley with a level floor has a whole line of minima.
            reached[np.maximum(excess, self._objective.excess(before)) < 1e-10 * self._farthest] = 0
        (x0, y0), (x1, y1) = (self._home.to_unit(each).T for each in (before, thetas))
        slow = np.flatnonzero(np.maximum(np.abs(x1 - x0), np.abs(y1 - y0)) < self._near)
        x1, y1 = x1[slow], y1[slow]
        for index, (x, y) in enumerate(self._minima):
            reached[slow[np.maximum(np.abs(x1 - x), np.abs(y1 - y)) < self._near]] = index
        return reached
