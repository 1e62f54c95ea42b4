"""Polynomial and root features, in the course's order: u, v, u², uv, v², …, and then √u, √v."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement, groupby

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.dataset import Column, Dataset
from gradviz.core.language import marked
from gradviz.core.problems import BadInput, Problem
from gradviz.core.setting import Setting

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

DEGREE = Setting(
    "degree", marked("Degree"), marked("the highest power of the features"), 1, 0, 15, tuple(range(1, 16))
)
ROOT = Setting("root", marked("Add √x"), marked("add each feature’s square root"), False)


def raised(number: int) -> str:
    """The course's mark for a row, a class or a layer: ⁽²⁾."""
    return f"⁽{number}⁾".translate(SUPERSCRIPTS)


@dataclass(frozen=True)
class Expansion:
    """From the data's own `inputs` to the features that θ multiplies."""

    inputs: int
    degree: int = 1
    root: bool = False

    def __post_init__(self) -> None:
        if self.size > limits.FEATURES:
            raise BadInput(Problem.TOO_MANY_FEATURES, count=self.size)

    @property
    def size(self) -> int:
        return math.comb(self.inputs + self.degree, self.degree) - 1 + self.inputs * self.root

    @property
    def is_plain(self) -> bool:
        return self.degree == 1 and not self.root

    @np.errstate(over="ignore", invalid="ignore")
    def __call__(self, x: Floats) -> Floats:
        """The root of a negative number is NaN."""
        if self.is_plain:
            return x
        features = np.empty((len(x), self.size), order="F")
        for factors, place in self._places.items():
            lower = features[:, self._places[factors[:-1]]] if len(factors) > 1 else 1
            np.multiply(lower, x[:, factors[-1]], out=features[:, place])
        if self.root:
            features[:, -self.inputs :] = np.sqrt(x)
        return features

    def names(self, inputs: Sequence[str], times: str = "") -> list[str]:
        def power(name: str, exponent: int) -> str:
            return name + str(exponent).translate(SUPERSCRIPTS) * (exponent > 1)

        products = [
            times.join(power(inputs[j], len(list(same))) for j, same in groupby(factors))
            for factors in self._places
        ]
        return products + [f"√{name}" for name in inputs if self.root]

    @cached_property
    def symbols(self) -> list[str]:
        """Each feature as it is written in h(x)."""
        numbered = [f"x{j + 1}".translate(SUBSCRIPTS) for j in range(self.inputs)]
        return self.names(numbered if self.inputs > 1 else ["x"])

    def of(self, dataset: Dataset) -> Dataset:
        if self.is_plain:
            return dataset
        if dataset.rows * self.size > limits.CELLS:
            raise BadInput(Problem.TOO_MANY_CELLS, rows=dataset.rows, count=self.size)
        names = self.names([feature.name for feature in dataset.features], "·")
        return replace(dataset, features=tuple(map(Column, names)), x=self(dataset.x), expanded=True)

    def check(self, dataset: Dataset) -> None:
        if self.root and len(negative := np.argwhere(dataset.x < 0)):
            row, j = negative[0].tolist()
            column, value = dataset.features[j].title, dataset.x[row, j]
            raise BadInput(Problem.NEGATIVE_ROOT, place=dataset.place(row), column=column, value=value)

    @cached_property
    def _places(self) -> dict[tuple[int, ...], int]:
        """Each product's column, by the inputs that are its factors."""
        products = (
            factors
            for degree in range(1, self.degree + 1)
            for factors in combinations_with_replacement(range(self.inputs), degree)
        )
        return {factors: place for place, factors in enumerate(products)}
