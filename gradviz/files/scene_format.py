"""The layout of a .gradviz file, which is JSON.

It is kept apart from the classes that the program runs on, so that those can change while files that have
been saved go on opening. Any change here needs a new VERSION, and a migration from the last.
Versions 2 and 3 only added fields, and their defaults are what the earlier ones meant.
A deck that is written by hand, as the lessons are, may leave out whatever has a default.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from gradviz.core import limits
from gradviz.core.alpha import DEFAULT_STEPS

FORMAT, DECK, VERSION = "gradviz scene", "gradviz deck", 3

Number = Annotated[float, Meta(ge=-1e300, le=1e300)]
Positive = Annotated[float, Meta(gt=0, le=1e300)]
Coordinate = Annotated[float, Meta(ge=-limits.LARGEST_NUMBER, le=limits.LARGEST_NUMBER)]
Count = Annotated[int, Meta(ge=0, le=10**15)]


class Heading(Struct):
    """All that is read before the version is known."""

    format: Literal["gradviz scene", "gradviz deck"]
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


class Reference(Struct, forbid_unknown_fields=True, tag_field="kind", frozen=True):
    pass


class Stored(Reference, tag="stored", frozen=True):
    """One of a deck's subjects."""

    place: Count


class Bundled(Reference, tag="bundled", frozen=True):
    """A table or a landscape that comes with gradviz. `x` numbers its features from 1."""

    name: str
    x: tuple[Count, ...] = ()
    rows: Count = 0
    noise: Number = 1.0
    seed: Count = 0


Subject = Data | Landscape | Stored | Bundled


class Leg(Part):
    """A method from a step on. `chosen` says which of `alpha` and `decay` gradviz picked."""

    step: Count = 0
    optimizer: str = "gd"
    scaling: Literal["none", "standard", "range"] = "none"
    alpha: Positive | None = None
    decay: Number | None = None
    chosen: list[Literal["alpha", "decay"]] = []
    settings: dict[str, Number] = {}
    draw: Count = 0


class Stop(Part):
    measure: Literal["cost", "gradient", "step"]
    tolerance: Number


class View(Part):
    step: Count | Literal["end"] = 0
    lane: Count = 0
    extras: tuple[str, ...] = ()
    axes: tuple[Count, ...] = ()
    query: tuple[Coordinate, ...] = ()
    row: Count | None = None
    panes: tuple[str, ...] = ()
    tools: dict[str, str | Count] = {}
    earlier: tuple[Coordinate, ...] = ()


class HeldOut(Part):
    """Rows of their own, laid out as the data's are."""

    rows: Annotated[int, Meta(ge=1, le=limits.ROWS)]
    crc32: int
    values: bytes


class Scene(Part, kw_only=True):
    """In a deck, it has no `format` or `version` of its own."""

    format: str | UnsetType = UNSET
    version: int | UnsetType = UNSET
    model: str
    intercept: bool = True
    settings: dict[str, Number] = {}
    positive: str = ""
    query: list[Coordinate] = []
    landmarks: list[list[Coordinate]] = []
    start: list[Coordinate] = []
    steps: Count = DEFAULT_STEPS
    stop: Stop | None = None
    seed: Count = 0
    lanes: Annotated[
        list[Annotated[list[Leg], Meta(min_length=1)]], Meta(min_length=1, max_length=limits.RACERS)
    ]
    view: View = field(default_factory=View)
    held_out: HeldOut | Number = 0.0
    subject: Subject


class SceneFile(Scene, kw_only=True):
    """gradviz writes all of these, so a file that lacks one is damaged."""

    intercept: bool
    start: list[Coordinate]
    steps: Count
    stop: Stop | None
    seed: Count
    view: View
    subject: Data | Landscape


class Slide(Part, kw_only=True, omit_defaults=True):
    title: str = ""
    text: str = ""
    mathematics: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    diagram: tuple[str, ...] = ()
    question: str = ""
    challenge: str = ""
    answer: str = ""
    claims: tuple[str, ...] = ()
    plays: bool = False
    controls: tuple[str, ...] = ()
    scene: Scene


class OnScreen(Part):
    """A scene that is no slide's own, and the slide that it was made from, if any."""

    slide: Count | None
    scene: Scene


class Deck(Part):
    format: str
    version: int
    title: str
    slides: Annotated[list[Slide], Meta(min_length=1)]
    about: str = ""
    on_screen: OnScreen | None = None
    subjects: list[Data | Landscape] = []
