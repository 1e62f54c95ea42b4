"""The layout of a .gradviz file, which is JSON.

It is kept apart from the classes that the program runs on, so that those can change while files that have
been saved go on opening. Any change here needs a new VERSION, and a migration from the last.
Versions 2 and 3 only added fields, and their defaults are what the earlier ones meant.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gradviz.core import limits

FORMAT, VERSION = "gradviz scene", 3

Number = Annotated[float, Meta(ge=-1e300, le=1e300)]
Positive = Annotated[float, Meta(gt=0, le=1e300)]
Coordinate = Annotated[float, Meta(ge=-limits.LARGEST_NUMBER, le=limits.LARGEST_NUMBER)]
Count = Annotated[int, Meta(ge=0, le=10**15)]


class Heading(Struct):
    """All that is read before the version is known."""

    format: Literal["gradviz scene"]
    version: int


class Part(Struct, forbid_unknown_fields=True):
    pass


class Column(Part):
    name: str
    unit: str


class Recipe(Part):
    name: str
    rows: Count
    noise: Number
    seed: Count


class Data(Part, tag="data", tag_field="kind", kw_only=True):
    """`values` has each feature and then the target, column by column, as little-endian float64 in base64."""

    name: str
    about: str
    features: Annotated[list[Column], Meta(min_length=1, max_length=limits.FEATURES)]
    target: Column
    classes: list[str]
    story: str | None
    recipe: Recipe | None
    # The numbers that are missing from the rows' own, as after a deletion. They decide which rows are held
    # out.
    gaps: list[Annotated[int, Meta(ge=0, le=10 * limits.ROWS)]] = []
    rows: Annotated[int, Meta(ge=0, le=limits.ROWS)]
    crc32: int
    values: bytes


class Landscape(Part, tag="landscape", tag_field="kind"):
    title: str
    formula: str
    knob: Number | None
    centre: list[Coordinate]
    half: list[Annotated[float, Meta(ge=1e-50, le=limits.LARGEST_NUMBER)]]


class Leg(Part):
    """A method from a step on. `chosen` says which of `alpha` and `decay` gradviz picked."""

    step: Count
    optimizer: str
    scaling: Literal["none", "standard", "range"]
    alpha: Positive
    decay: Number
    chosen: list[Literal["alpha", "decay"]]
    settings: dict[str, Number]
    draw: Count = 0


class Stop(Part):
    measure: Literal["cost", "gradient", "step"]
    tolerance: Number


class View(Part):
    step: Count
    lane: Count
    extras: list[str]
    axes: list[Count] = []
    query: list[Coordinate] = []


class HeldOut(Part):
    """Rows of their own, laid out as the data's are."""

    rows: Annotated[int, Meta(ge=1, le=limits.ROWS)]
    crc32: int
    values: bytes


class File(Part, kw_only=True):
    format: str
    version: int
    model: str
    intercept: bool
    settings: dict[str, Number] = {}
    positive: str = ""
    query: list[Coordinate] = []
    landmarks: list[list[Coordinate]] = []
    start: list[Coordinate]
    steps: Count
    stop: Stop | None
    seed: Count
    lanes: Annotated[
        list[Annotated[list[Leg], Meta(min_length=1)]], Meta(min_length=1, max_length=limits.RACERS)
    ]
    view: View
    held_out: HeldOut | Number = 0.0
    subject: Data | Landscape
