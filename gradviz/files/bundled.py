"""The tables that come with gradviz. `data/CREDITS.md` has the source and the terms of each real one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Column, Story
from gradviz.core.features import DEGREE
from gradviz.core.language import marked
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.generators import GENERATORS, Recipe
from gradviz.files.table import Opening, Table
from gradviz.files.titles import TITLES
from gradviz.models.local import TAU
from gradviz.models.network import ACTIVATION, HIDDEN

DATA = Path(__file__).parent / "data"
STORIES = {
    "houses": Story(marked("a {x} ft² house sells for {y}"), x_factor=1000, y_factor=1000, currency="$"),
    "visitors": Story(
        marked("${x} of advertising brings {y} visitors an hour"), 100, 1, "", places=1, example=4
    ),
}
NETWORK = Opening(spec=Spec("network"), steps=10_000)
SPIRAL_NETWORK = Spec("network").tuned(HIDDEN[0], 12).tuned(HIDDEN[1], 12).tuned(ACTIVATION, 1)
GENERATED_OPENINGS = {
    **{f"generated-{name}": NETWORK for name in ("xor", "circles", "moons", "blobs")},
    "generated-spirals": Opening(spec=SPIRAL_NETWORK.tuned(PENALTY, 0.01), optimizer="adam", steps=3000),
    # Already solved, so that the degree's slider shows each fit at once. Descent would never arrive.
    "generated-wave": Opening(spec=Spec().tuned(DEGREE, 3), held_out=0.3, optimizer="normal", shown_step=1),
    "generated-visitors": Opening(Scaling.NONE, spec=Spec("poisson")),
    "generated-street": Opening(Scaling.NONE, spec=Spec("svm")),
    "generated-island": Opening(Scaling.NONE, spec=Spec("logistic").tuned(DEGREE, 6).tuned(PENALTY, 0.1)),
}


def houses() -> Table:
    # Unscaled and far along the ravine, so that the path curves and scaling has something to fix.
    opening = Opening(Scaling.NONE, x=(0,), start=(260.0, 20.0))
    table = _real("houses", marked("of real sales in Ames, Iowa"), opening)
    return replace(table, stories={(0, 2): STORIES["houses"]})


def three_points() -> Table:
    """The first example of the course: h(x) = θ₁x is a perfect fit at θ₁ = 1."""
    values, opening = np.array([[1.0, 1], [2, 2], [3, 3]]), Opening(Scaling.NONE, spec=Spec(intercept=False))
    return _table(
        TITLES["three-points"], (Column("x"), Column("y")), values, (), marked("on the line y = x"), opening
    )


def motorcycle() -> Table:
    spec = Spec("lwr", query=(25.0,)).tuned(TAU, 2)
    return _real("motorcycle", marked("from a simulated motorcycle crash"), Opening(spec=spec))


def digits() -> Table:
    spec = Spec("network").tuned(HIDDEN[0], 25).tuned(PENALTY, 0.3)
    opening = Opening(Scaling.RANGE, spec=spec, held_out=0.25, optimizer="adam", steps=600)
    return _real("digits", marked("of real handwritten digits"), opening, tuple("0123456789"))


def generated(recipe: Recipe) -> Table:
    made, opening = GENERATORS[recipe.name], GENERATED_OPENINGS.get(recipe.name, Opening(Scaling.NONE))
    table = _table(
        made.title, made.columns, recipe.columns(), made.classes, marked("of generated data"), opening
    )
    story = STORIES.get(recipe.name.removeprefix("generated-"))
    return replace(table, recipe=recipe, stories={(0, 1): story} if story else {})


def _real(name: str, about: str, opening: Opening, classes: tuple[str, ...] = ()) -> Table:
    """A heading has its unit in brackets, and a class is its place among the `classes`."""
    headings, *lines = (DATA / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    columns = [Column(*heading.removesuffix(")").split(" (")) for heading in headings.split(",")]
    return _table(TITLES[name], columns, np.loadtxt(lines, delimiter=","), classes, about, opening)


def _table(
    title: str,
    columns: Sequence[Column],
    values: Floats,
    classes: tuple[str, ...],
    about: str,
    opening: Opening,
) -> Table:
    return Table(
        title,
        tuple(column.name for column in columns),
        values,
        np.arange(len(values)) + 1,
        labels={len(columns) - 1: classes} if classes else {},
        units={index: column.unit for index, column in enumerate(columns)},
        opening=opening,
        about=about,
    )


BUNDLED: dict[str, Callable[[], Table]] = {
    "houses": houses,
    "three-points": three_points,
    "motorcycle": motorcycle,
    "cloth": partial(
        _real, "cloth", marked("of real rolls of cloth"), Opening(Scaling.NONE, spec=Spec("poisson"))
    ),
    "breast-cancer": partial(
        _real,
        "breast-cancer",
        marked("of real biopsies from Wisconsin"),
        Opening(x=(0,)),
        (marked("benign"), marked("malignant")),
    ),
    "penguins": partial(
        _real,
        "penguins",
        marked("of real penguins from Antarctica"),
        Opening(x=(0, 2)),
        (marked("Adélie"), marked("Chinstrap"), marked("Gentoo")),
    ),
    "digits": digits,
}
BUNDLED |= {name: partial(generated, Recipe(name, made.rows)) for name, made in GENERATORS.items()}
