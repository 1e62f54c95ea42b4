"""The scene that a table or a landscape opens with."""

import numpy as np

from gradviz.core.problems import BadInput, Problem
from gradviz.files.table import Selection
from gradviz.formulas.gallery import Exhibit
from gradviz.formulas.survey import GRID
from gradviz.method import Method
from gradviz.scene import Scene, formula_space

# What a scene is made from, with all that is known about it beyond its numbers.
Source = Selection | Exhibit


def opening_scene(source: Source) -> Scene:
    """The scene that the window shows first."""
    if isinstance(source, Exhibit):
        return Scene(source.formula, start=source.start or scenic_start(source))
    opening = source.table.opening
    method = Method(scaling=opening.scaling)
    return Scene(source.dataset, method=method, start=source.opening_start, intercept=opening.intercept)


def check_drawable(scene: Scene) -> None:
    if scene.dataset and len(scene.dataset.features) > 1:
        raise BadInput(Problem.WINDOW_NEEDS_ONE_FEATURE)


def plain_start(exhibit: Exhibit) -> tuple[float, ...]:
    """The start for `fit`: a landscape's own, or else 0, unless no step can be taken from there."""
    objective = formula_space(exhibit.formula).objective
    origin = np.zeros(len(objective.names))
    defined = np.isfinite(np.append(objective.gradient(origin), objective.cost(origin))).all()
    return exhibit.start or (() if defined else scenic_start(exhibit))


@np.errstate(all="ignore")
def scenic_start(exhibit: Exhibit) -> tuple[float, ...]:
    """A round θ that is fairly high up, and off the axes, along which a path would be dull."""
    objective = formula_space(exhibit.formula).objective
    frame, n = objective.frame, len(objective.names)
    assert frame
    places = np.array([-0.8, -0.55, -0.3, 0.15, 0.45, 0.7])
    spread = frame.from_unit(np.stack(np.meshgrid(places, -places[::-1] * 0.9), axis=-1)[..., :n]).reshape(
        -1, n
    )
    digits = 1 - int(np.floor(np.log10(min(frame.half))))
    for starts in (spread.round(digits), frame.grid(*GRID[n]).reshape(-1, n)):
        usable = starts[np.isfinite(objective.cost(starts) + objective.gradient(starts).sum(axis=1))]
        if len(usable):
            ranked = usable[np.argsort(objective.cost(usable), kind="stable")]
            return tuple(ranked[int(0.85 * len(ranked))].tolist())
    return tuple(starts[np.isfinite(objective.cost(starts))][0].tolist())
