"""Finding what to show by name: a table or a landscape that gradviz bundles, or a file."""

from pathlib import Path

import numpy as np

from gradviz.core.dataset import Story
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.desktop.identity import SCENE_SUFFIX
from gradviz.files.table import Opening, Table
from gradviz.files.text_table import read_table
from gradviz.formulas.gallery import LANDSCAPES, Exhibit

DATA = Path(__file__).parent / "data"


def houses() -> Table:
    """47 sales in Ames, Iowa. `data/CREDITS.md` has their source and terms."""
    values = np.loadtxt(DATA / "houses.csv", delimiter=",", skiprows=1, encoding="utf-8")
    return Table(
        "Houses",
        ("size", "bedrooms", "price"),
        values,
        lines=np.arange(len(values)) + 2,
        units={0: "1000 ft²", 2: "$1000s"},
        stories={(0, 2): Story("a {x} ft² house sells for {y}", x_factor=1000, y_factor=1000, currency="$")},
        # Unscaled and far along the ravine, so that the path curves and scaling has something to fix.
        opening=Opening(Scaling.NONE, x=(0,), start=(260.0, 20.0)),
        origin="of real sales in Ames, Iowa",
    )


def three_points() -> Table:
    """The first example of the course: h(x) = θ₁x is a perfect fit at θ₁ = 1."""
    return Table(
        "Three points",
        ("x", "y"),
        np.array([[1.0, 1], [2, 2], [3, 3]]),
        lines=np.arange(3) + 1,
        opening=Opening(Scaling.NONE, intercept=False),
        origin="on the line y = x",
    )


BUNDLED = {"houses": houses, "three-points": three_points}


def open_source(source: str) -> Table | Exhibit:
    if source in LANDSCAPES:
        return LANDSCAPES[source]
    if source in BUNDLED:
        return BUNDLED[source]()
    if source.lower().endswith(SCENE_SUFFIX):
        raise BadInput(Problem.SCENE_FILE)
    try:
        return read_table(Path(source))
    except BadInput as error:
        if isinstance(error.__cause__, FileNotFoundError):
            raise BadInput(Problem.NO_SUCH_SOURCE, source=source, names=[*BUNDLED, *LANDSCAPES]) from error
        raise
