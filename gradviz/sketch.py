"""A sketch of a run, to show in a drag until its steps have really been taken.

On a quadratic J, plain descent multiplies the error along each eigenvector by 1 − αλ at every step, so the
whole path can be had at once. It differs from the run only by rounding, and is never kept.
"""

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.referee import SETTLED
from gradviz.run import KEPT_WHOLE
from gradviz.scene import Scene
from gradviz.trace import Trace

# A smooth path needs few of its later steps, while a zigzag needs all that a run would keep.
SMOOTH_WHOLE, LATER_STEPS = 150, 250
# With more, finding the eigenvectors takes longer than the first steps do.
MOST_PARAMETERS = 60


def sketch(scene: Scene) -> Trace | None:
    """None for a run that has no such short cut. A sketch has no status, as nothing has judged it."""
    leg = scene.leg_at(0)
    objective, share_of_limit = leg.space.objective, leg.alpha / leg.curvature.alpha_limit
    plain = leg.optimizer.follows_gradient and not (scene.changes or scene.rivals or scene.stop or leg.decay)
    if not (plain and objective.quadratic and share_of_limit < 1 and scene.parameters <= MOST_PARAMETERS):
        return None
    whole = SMOOTH_WHOLE if share_of_limit < 0.9 else KEPT_WHOLE
    later = (
        np.geomspace(whole, max(scene.steps, whole), LATER_STEPS).astype(int) // 2 * 2
        + np.arange(LATER_STEPS) % 2
    )
    steps = np.unique(np.r_[np.arange(whole), later].clip(0, scene.steps))

    start, optimum = leg.space.scaler.to_scaled(scene.start_theta), objective.minima[0]
    values, vectors = np.linalg.eigh(objective.hessian(optimum))

    def thetas_at(steps: Ints) -> Floats:
        shrinkage = (1 - leg.alpha * values.clip(0)) ** steps[:, None]
        return np.asarray(optimum + shrinkage * ((start - optimum) @ vectors) @ vectors.T)

    is_unsettled = objective.excess(thetas_at(steps[:-1])) > objective.negligible_excess(SETTLED)
    last = steps[is_unsettled.cumprod().sum()]
    # The update rule shows the step that led to the last, which would otherwise have to be replayed.
    steps = np.r_[steps[steps < last - 1], max(last - 1, 0) : last + 1]
    scaled, efforts = thetas_at(steps), np.outer(steps, [1.0, objective.rows, 0])
    thetas, states = leg.space.scaler.to_data(scaled), np.full(len(steps), None)
    return Trace(scene, steps, thetas, scaled, states, efforts, objective.excess(scaled))
