"""The scene that a table or a landscape opens with."""

import numpy as np

from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.spec import Spec
from gradviz.files.table import Selection
from gradviz.formulas.gallery import Exhibit
from gradviz.formulas.survey import GRID
from gradviz.scene import Scene, first_method, formula_space

# What a scene is made from, with all that is known about it beyond its numbers.
Source = Selection | Exhibit


def opening_scene(source: Source, spec: Spec | None = None) -> Scene:
    """The scene that the window shows first, perhaps with a model that the user has asked for."""
    if isinstance(source, Exhibit):
        return Scene(source.formula, start=source.start or scenic_start(source))
    opening, usual = source.table.opening, opening_spec(source)
    start = source.opening_start if spec in (None, usual) else ()
    is_usual = (spec or usual).name == usual.name and source.has_usual_columns
    method = first_method(source.dataset, spec or usual, opening.scaling)
    method = method.switched_to(opening.optimizer) if is_usual and opening.optimizer else method
    steps = opening.steps if is_usual else DEFAULT_STEPS
    scene = Scene(source.dataset, spec or usual, method, start, steps, held_out=opening.held_out)
    return scene if scene.spec.name == usual.name else scene.scaled_if_needed()


def opening_spec(selection: Selection) -> Spec:
    own = selection.table.opening.spec
    return own if own and selection.has_usual_columns else spec_to_suit(selection.dataset)


def spec_to_suit(dataset: Dataset) -> Spec:
    """Only words, 0 and 1, or −1 and 1 are surely classes. Counts cannot be told from other whole numbers."""
    y = dataset.y
    # Two rows alone are a line, whatever their y.
    is_binary = dataset.rows > 2 and y.max() == 1 and y.min() in (0, -1) and len(dataset.levels) == 2
    return Spec("logistic") if dataset.classes or is_binary else Spec()


def opening_query(dataset: Dataset | None) -> Floats:
    """A round x in the midst of the data."""
    if dataset is None:
        return np.zeros(0)
    if dataset.story:
        return np.array([dataset.story.example])
    if not dataset.rows:
        return np.full(len(dataset.features), 2.5)
    places = -np.floor(np.log10(np.where(dataset.spread > 0, dataset.spread / 16, 1e-60)))
    return np.array(
        [round(mean, int(each)) for mean, each in zip(dataset.mean.tolist(), places, strict=True)]
    )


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
