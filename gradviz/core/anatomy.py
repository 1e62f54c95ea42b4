"""An Anatomy: what went into one step, as shapes in θ-space."""

from dataclasses import dataclass
from enum import Enum, auto

from gradviz.core.arrays import Floats, Ints


class Part(Enum):
    GRADIENT = auto()
    MOMENTUM = auto()
    EXACT = auto()
    ESTIMATE = auto()


@dataclass(frozen=True)
class Arrow:
    """A push on θ. One that is `chained` starts at the tip of the arrow before it."""

    part: Part
    label: str
    vector: Floats
    chained: bool = False


@dataclass(frozen=True)
class Quadratic:
    """A model of J that has J's own value and gradient at θ, and this Hessian."""

    part: Part
    label: str
    hessian: Floats


@dataclass(frozen=True)
class Anatomy:
    """`rates` is the α that each axis gets, and `trials` holds the θ that were tried, in order.

    `rows` are those that the gradient was taken over, and `lookout` is where. None stands for all, and for θ.
    """

    arrows: tuple[Arrow, ...] = ()
    quadratics: tuple[Quadratic, ...] = ()
    rates: Floats | None = None
    trials: Floats | None = None
    rows: Ints | None = None
    lookout: Floats | None = None
