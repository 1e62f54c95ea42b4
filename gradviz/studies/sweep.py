"""The α sweep: how many steps each learning rate takes, alone or against one more setting."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.arrays import Floats, Ints
from gradviz.core.objective import Ground
from gradviz.core.setting import Setting
from gradviz.referee import SETTLED, Referee
from gradviz.scene import Scene
from gradviz.studies.crowd import Crowd

# What stands in for a number of steps.
RUNNING, DIVERGES, NEVER = -1, -2, -3
CURVE_POINTS, MAP_COLUMNS = 110, 72
MAP_ROWS = np.arange(34) * 0.03
MAP_STEPS = 10_000
# θ in one block of steps: enough to make judging cheap, and few enough to be done in a millisecond or two.
BLOCK_THETAS, LONGEST_BLOCK = 8000, 128


@dataclass(frozen=True, eq=False)
class Sweep:
    """`steps` is indexed [value, α]. Without a `setting`, there is one row."""

    alphas: Floats
    setting: Setting | None
    values: Floats
    steps: Ints
    most_steps: int
    has_floor: bool

    @property
    def fastest(self) -> tuple[int, int] | None:
        """The row and column of the run with the fewest steps."""
        steps = np.where(self.steps >= 0, self.steps, np.inf)
        return divmod(int(steps.argmin()), len(self.alphas)) if np.isfinite(steps).any() else None


def question(scene: Scene, step: int, setting: Setting | None) -> Scene:
    """The scene of a lane's method at this step, without what a sweep varies and so does not depend on."""
    leg = scene.leg_at(step)
    method = replace(leg.method, alpha=None, decay=leg.decay)
    return scene.with_method(method.tuned(**{setting.name: MAP_ROWS[-1]}) if setting else method)


def sweep(scene: Scene, setting: Setting | None = None) -> Iterator[Sweep]:
    """Yields often, with what is known so far."""
    leg = scene.leg_at(0)
    objective, referee = leg.space.objective, Referee(scene, leg)
    alphas = _alphas(scene, setting)
    values = MAP_ROWS if setting else np.zeros(1)
    most_steps = min(scene.steps, MAP_STEPS if setting else DEFAULT_STEPS)
    steps = np.full(len(values) * len(alphas), RUNNING)
    starts = np.tile(leg.space.scaler.to_scaled(scene.start_theta), (len(steps), 1))
    settings = {setting.name: values.repeat(len(alphas))} if setting else {}
    crowd = Crowd(leg, starts, scene.seed, np.tile(alphas, len(values)), **settings)
    if objective.settled(starts[0], SETTLED):
        steps[:] = 0 if objective.ground(starts[0]) is Ground.HOLLOW else NEVER
        crowd.keep(steps == RUNNING)

    block = BLOCK_THETAS // max(1, objective.terms // 30, len(objective.names) // 10)
    while len(crowd.members) and crowd.step < most_steps:
        count = min(max(1, block // len(crowd.members)), LONGEST_BLOCK, most_steps - crowd.step)
        thetas = np.array(crowd.walk(count))
        with np.errstate(all="ignore"):
            excess = objective.excess(thetas)
            failed = referee.lost(thetas, excess) | referee.ran_away(excess)
            settled = referee.settled(thetas, excess)
            ended = failed | settled | referee.stopped(thetas, excess)
        for run in np.flatnonzero(ended.any(axis=0)):
            taken = int(ended[:, run].argmax())
            if failed[taken, run]:
                outcome = DIVERGES
            elif settled[taken, run] and objective.escape:
                outcome = NEVER
            elif settled[taken, run] and not objective.convex:
                hollow = objective.ground(thetas[taken + 1, run]) is Ground.HOLLOW
                outcome = crowd.step - count + taken + 1 if hollow else NEVER
            else:
                outcome = crowd.step - count + taken + 1
            steps[crowd.members[run]] = outcome
        crowd.keep(steps[crowd.members] == RUNNING)
        yield Sweep(
            alphas, setting, values, steps.reshape(len(values), -1).copy(), most_steps, objective.has_floor
        )
    steps[steps == RUNNING] = NEVER
    yield Sweep(alphas, setting, values, steps.reshape(len(values), -1), most_steps, objective.has_floor)


def _alphas(scene: Scene, setting: Setting | None) -> Floats:
    """Round values, so that a click picks exactly the α that was run."""
    rates = scene.leg_at(0).rates
    low, high = rates.span
    # Away from a quadratic the limit is only a guide, and the cliff may lie well past it.
    high *= 10 if rates.limit and not scene.leg_at(0).space.objective.quadratic else 1
    alphas = np.geomspace(low, high, MAP_COLUMNS if setting else CURVE_POINTS)
    if rates.limit and not setting:
        # The cliff is steep, so it gets points of its own.
        alphas = np.r_[alphas, rates.limit * np.array([0.95, 0.97, 0.98, 0.99, 1.01])]
    return np.unique([float(f"{alpha:.3g}") for alpha in alphas])
