"""What a model declares, and what the rest of the program may ask of it."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.classes import Classes
from gradviz.core.dataset import Dataset
from gradviz.core.features import Expansion
from gradviz.core.frame import Frame
from gradviz.core.language import marked
from gradviz.core.losses import Loss
from gradviz.core.objective import Objective
from gradviz.core.scaling import Scaler, Scaling
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import Split


def decades(low: int, high: int, digits: tuple[float, ...] = (1, 3)) -> tuple[float, ...]:
    """Round numbers from one power of ten to another."""
    return *(float(f"{digit}e{power}") for power in range(low, high) for digit in digits), float(f"1e{high}")


PENALTIES = (0, *decades(-4, 4))
PENALTY = Setting("lambda", "λ", marked("the weight of the penalty on large θ"), 0.0, 0, 1e50, PENALTIES)


@dataclass(frozen=True)
class Redundancy:
    """Why the data leave part of θ undetermined. Features are given by name."""

    parameters: int
    too_few_rows: bool
    constant: tuple[str, ...]
    dependent: tuple[str, ...]
    # Whether the penalty has settled what the data leave open.
    cured: bool
    # Whether powers that do differ are too alike for floating point to tell apart.
    too_alike: bool


class Model:
    """A hypothesis and its cost on some training rows. θ and x are in the data's own units.

    Its `settings` make its controls and its options.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    # A few words on the data that it takes, for when `check` refuses them.
    needs: ClassVar[str]
    settings: ClassVar[tuple[Setting, ...]]
    # A few words for its settings, and the method that gets nearest to the minimum where J is no bowl.
    summary: ClassVar[str]
    exact_method: ClassVar[str] = "newton"
    # Whether h is g(θᵀx), with a best fit that is known.
    is_linear = False
    # A local model is fitted afresh about each query.
    is_local: ClassVar[bool] = False

    loss: Loss
    expansion: Expansion
    classes: Classes | None = None
    # Each training row's weight, with the heaviest at 1, where they differ.
    weights: Floats | None = None

    def __init__(self, split: Split, spec: Spec) -> None:
        self.split, self.spec, self.dataset = split, spec, split.training

    @classmethod
    def check(cls, dataset: Dataset) -> None:
        """Raise BadInput for data that it cannot take."""

    @staticmethod
    def first_method(dataset: Dataset) -> str:
        """The optimizer that the window starts with."""
        return "gd"

    @property
    def classifies(self) -> bool:
        return self.classes is not None

    @property
    def starts_at_random(self) -> bool:
        """Whether `first_theta` draws a start."""
        return False

    @property
    def needs_scaling(self) -> bool:
        """Whether it can hardly learn these data in their own units, by any method."""
        return False

    def first_theta(self, seed: int, draw: int, scaler: Scaler) -> Floats | None:
        """A scaled start, if 0 will not do. Each `draw` is another."""
        return None

    def is_symmetric(self, theta: Floats) -> bool:
        """Whether a θ has parts that are alike, and that no step can tell apart."""
        return False

    @property
    def redundancy(self) -> Redundancy | None:
        return None

    @property
    def effort(self) -> float:
        """Roughly how many nanoseconds it takes to fit."""
        raise NotImplementedError

    def offer(self, setting: Setting) -> tuple[Setting, float]:
        """A setting with notches that suit the data, and the value in force."""
        return setting, self.spec[setting]

    def under(self, scaling: Scaling) -> Model:
        """Itself, unless scaling changes what a θ means, as it does where h goes by distances."""
        return self

    def scaler(self, scaling: Scaling) -> Scaler:
        raise NotImplementedError

    def objective(self, scaler: Scaler) -> Objective:
        """J as a function of the θ that goes with the scaled features."""
        raise NotImplementedError

    def outputs(self, theta: Floats, features: Floats) -> Floats:
        """z = θᵀx as [classifier, row], from rows of expanded features.

        Regression counts as one classifier.
        """
        raise NotImplementedError

    def outputs_on_grid(
        self, theta: Floats, frame: Frame, shape: tuple[int, int], features: Floats
    ) -> Floats:
        """For two inputs, as [classifier, up, across]. `features` are the expanded ones of the same grid."""
        return self.outputs(theta, features).reshape(-1, *shape)

    def targets(self, y: Floats) -> Floats:
        """What h should be, in the same layout."""
        return self.classes.targets(y) if self.classes else y[None]

    def hypotheses(self, theta: Floats, x: Floats) -> Floats:
        """h(x) as [classifier, row]."""
        with np.errstate(over="ignore", invalid="ignore"):
            return self.loss.mean(self.outputs(theta, self.expansion(x)))

    def hypothesis(self, theta: Floats, x: Floats) -> Floats:
        """h(x) for each row, where there is only one."""
        h: Floats = self.hypotheses(theta, x)[0]
        return h

    def local_fits(self, x: Floats) -> Floats:
        """For a local model: h at each x, by the best fit about that x."""
        raise NotImplementedError

    def kernel(self, x: Floats) -> Floats:
        """For a local model: the weight that a row at each x would have."""
        raise NotImplementedError
