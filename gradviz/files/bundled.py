"""The tables that come with gradviz."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from gradviz.core.dataset import Story
from gradviz.core.scaling import Scaling
from gradviz.files.generators import GENERATORS, Recipe
from gradviz.files.table import Opening, Table

DATA = Path(__file__).parent / "data"
STORIES = {"houses": Story("a {x} ft² house sells for {y}", x_factor=1000, y_factor=1000, currency="$")}


def houses() -> Table:
    """47 sales in Ames, Iowa. `data/CREDITS.md` has their source and terms."""
    values = np.loadtxt(DATA / "houses.csv", delimiter=",", skiprows=1, encoding="utf-8")
    return Table(
        "Houses",
        ("size", "bedrooms", "price"),
        values,
        lines=np.arange(len(values)) + 2,
        units={0: "1000 ft²", 2: "$1000s"},
        stories={(0, 2): STORIES["houses"]},
        # Unscaled and far along the ravine, so that the path curves and scaling has something to fix.
        opening=Opening(Scaling.NONE, x=(0,), start=(260.0, 20.0)),
        about="of real sales in Ames, Iowa",
    )


def three_points() -> Table:
    """The first example of the course: h(x) = θ₁x is a perfect fit at θ₁ = 1."""
    values, opening = np.array([[1.0, 1], [2, 2], [3, 3]]), Opening(Scaling.NONE, intercept=False)
    return Table(
        "Three points", ("x", "y"), values, np.arange(3) + 1, opening=opening, about="on the line y = x"
    )


def generated(recipe: Recipe) -> Table:
    title, lines, opening = GENERATORS[recipe.name][0], np.arange(recipe.rows) + 1, Opening(Scaling.NONE)
    return Table(
        title, ("x", "y"), recipe.columns(), lines, opening=opening, about="of generated data", recipe=recipe
    )


BUNDLED: dict[str, Callable[[], Table]] = {"houses": houses, "three-points": three_points}
BUNDLED |= {name: partial(generated, Recipe(name)) for name in GENERATORS}
