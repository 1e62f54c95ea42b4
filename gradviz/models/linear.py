"""The linear family: h(x) = g(θᵀx). Its members differ only in their loss, and what y they take."""

from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import ClassVar

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, Ints
from gradviz.core.classes import Classes
from gradviz.core.dataset import Dataset
from gradviz.core.features import DEGREE, ROOT, Expansion
from gradviz.core.language import marked
from gradviz.core.losses import BERNOULLI, GAUSSIAN, POISSON, SQUARED_SIGMOID, Loss
from gradviz.core.model import PENALTY, Model, Redundancy
from gradviz.core.objective import Objective
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaler, Scaling
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import Split
from gradviz.models.bottom import Whitened
from gradviz.models.least_squares import SquaredError
from gradviz.models.one_vs_all import OneVsAll
from gradviz.models.row_cost import HillyCost, RowCost
from gradviz.models.rows import Rows
from gradviz.models.triangle import Triangle

SQUARED = Setting(
    "squared_error", marked("Squared error"), marked("use squared error in place of log loss"), False
)


class LinearRegression(Model):
    name, title, needs = "linear", marked("Linear regression"), marked("needs numbers as y")
    settings: ClassVar[tuple[Setting, ...]] = (DEGREE, ROOT, PENALTY)
    loss: Loss = GAUSSIAN
    summary, is_linear = marked("Degree, λ"), True
    _margin = 1.0

    def __init__(self, split: Split, spec: Spec) -> None:
        super().__init__(split, spec)
        self.expansion = Expansion(len(self.dataset.features), int(spec[DEGREE]), bool(spec[ROOT]))
        if not (self.expansion.size or spec.intercept):
            raise BadInput(Problem.NO_PARAMETERS)
        for rows in filter(None, (split.whole, split.validation)):
            self.check(rows)
            self.expansion.check(rows)

    @classmethod
    def check(cls, dataset: Dataset) -> None:
        if len(dataset.classes) > 2:
            raise BadInput(
                Problem.CLASSES_AS_NUMBERS, column=dataset.target.title, count=len(dataset.classes)
            )

    @cached_property
    def redundancy(self) -> Redundancy | None:
        lost = len(self._triangle.unpenalised.flat)
        too_alike = bool(lost and self.expansion.degree > 1 and self._truly_flat() < lost)
        return self._triangle.redundancy(self.spec[PENALTY] > 0, too_alike)

    @property
    def effort(self) -> float:
        n = self.expansion.size
        return 8 * (self.dataset.rows + 5 * n) * (n + 4) * (1 + n / 40)

    def scaler(self, scaling: Scaling) -> Scaler:
        return Scaler.fit(self._features, scaling, self.spec.intercept)

    def objective(self, scaler: Scaler) -> Objective:
        return self._bowl(scaler)

    def outputs(self, theta: Floats, features: Floats) -> Floats:
        first = int(self.spec.intercept)
        thetas = theta.reshape(-1, first + self.expansion.size)
        z: Floats = thetas[:, first:] @ features.T
        return z + thetas[:, :1] if first else z

    @cached_property
    def _features(self) -> Dataset:
        return _expanded(self.dataset, self.expansion)

    @cached_property
    def _triangle(self) -> Triangle:
        return _reduced(self._features, self.spec.intercept, None, self._margin)

    def _truly_flat(self) -> int:
        """The powers of centred inputs span the same curves, and are far less alike."""
        some = self.dataset.only(
            np.linspace(0, self.dataset.rows - 1, min(self.dataset.rows, 5000)).astype(int)
        )
        centred = replace(some, x=2 * (some.x - some.mean) / np.where(some.spread > 0, some.spread, 1))
        powers = replace(self.expansion, root=False).of(centred)
        return len(Triangle(powers, True).unpenalised.flat)

    def _bowl(self, scaler: Scaler) -> SquaredError:
        m = self.dataset.rows
        # θ₀ is never penalised.
        penalty = np.r_[
            np.zeros(int(scaler.intercept)), np.full(len(scaler.scale), self.spec[PENALTY] / (m or 1))
        ]
        return SquaredError(self._triangle, scaler, penalty, m, partial(self._batch, scaler, penalty))

    def _batch(self, scaler: Scaler, penalty: Floats, rows: Ints) -> Rows:
        return Rows(scaler.design(self._features.x[rows]), self.dataset.y[rows], self.loss, penalty)


class Generalised(LinearRegression):
    """One whose J is not a bowl. The bowl of its X still gives the coordinates to solve it in."""

    # θᵀx is worked out row by row, and its rounding goes through the loss.
    _margin = 1e4

    @property
    def effort(self) -> float:
        return 10 * super().effort * len(self.targets(np.zeros(0)))

    def objective(self, scaler: Scaler) -> Objective:
        bowl, x = self._bowl(scaler), scaler.design(self._features.x)
        kind, whitened = RowCost if self.loss.convex else HillyCost, (bowl.inverse_root @ x.T).T
        costs = [
            kind(
                Whitened(Rows(x, y, self.loss, bowl.penalty), bowl.inverse_root, bowl.root, whitened),
                bowl.names,
            )
            for y in self.targets(self.dataset.y)
        ]
        return OneVsAll(costs) if len(costs) > 1 else costs[0]


class LogisticRegression(Generalised):
    name, title, needs = "logistic", marked("Logistic regression"), marked("needs classes as y")
    settings = (*LinearRegression.settings, SQUARED)

    def __init__(self, split: Split, spec: Spec) -> None:
        super().__init__(split, spec)
        self.loss = SQUARED_SIGMOID if spec[SQUARED] else BERNOULLI
        self.classes = Classes.of(split.whole, split.validation, spec.positive)
        if (
            len(self.classes) > 2
            and (count := len(self.classes) * (self.expansion.size + 1)) > limits.WEIGHTS
        ):
            raise BadInput(Problem.TOO_MANY_WEIGHTS, count=count)

    @classmethod
    def check(cls, dataset: Dataset) -> None:
        Classes.of(dataset)


class PoissonRegression(Generalised):
    name, title, needs = "poisson", marked("Poisson regression"), marked("needs counts as y")
    loss = POISSON

    @classmethod
    def check(cls, dataset: Dataset) -> None:
        super().check(dataset)
        if (negative := dataset.y < 0).any():
            row = int(negative.argmax())
            column, value = dataset.target.title, dataset.y[row]
            raise BadInput(Problem.NEGATIVE_COUNT, place=dataset.place(row), column=column, value=value)


# Both read every row, and neither depends on λ, which is dragged.
@lru_cache(maxsize=2)
def _expanded(dataset: Dataset, expansion: Expansion) -> Dataset:
    return expansion.of(dataset)


_reduced = lru_cache(maxsize=2)(Triangle)
