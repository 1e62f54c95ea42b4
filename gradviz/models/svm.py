"""A support vector machine. It says a class by the sign of z, and keeps its rows beyond z = ±1 if it can.

With the linear kernel, z = θᵀx. Otherwise z = θ₀ + Σ θⱼ K(x, lⱼ) over landmarks lⱼ. Those are the training
rows, or else a few that the user has placed, whose similarities are then the features of a linear machine.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from gradviz.core import limits
from gradviz.core.alpha import rounded_down
from gradviz.core.arrays import Floats
from gradviz.core.classes import Classes
from gradviz.core.dataset import Dataset
from gradviz.core.features import DEGREE, Expansion
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.core.losses import HINGE
from gradviz.core.model import Model, decades
from gradviz.core.objective import Objective
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaler, Scaling
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import Split
from gradviz.models.hinge_cost import HingeCost
from gradviz.models.kernel_cost import Gram, KernelCost
from gradviz.models.kernels import GaussianKernel, Kernel, PolynomialKernel, Sums
from gradviz.models.one_vs_all import OneVsAll

LINEAR, GAUSSIAN, POLYNOMIAL = range(3)
KERNEL = Setting.choice(
    "kernel",
    marked("Kernel"),
    marked("how alike two points are"),
    (marked("linear"), marked("gaussian"), marked("polynomial")),
)
STRICTNESS = Setting(
    "C", "C", marked("the price of a row inside its margin"), 1.0, 1e-12, 1e12, decades(-3, 4)
)
SIGMA = Setting(
    "sigma",
    "σ",
    marked("the Gaussian kernel’s width"),
    0.0,
    1e-50,
    1e50,
    decades(-2, 2),
    needs=(KERNEL, GAUSSIAN),
)
POWER = replace(DEGREE, default=3, low=1, notches=tuple(range(1, 11)), needs=(KERNEL, POLYNOMIAL))
FINER = (1, 1.5, 2, 3, 5, 7)
# Sums are kept for the points of so many pictures.
PICTURES = 8


class SupportVectorMachine(Model):
    name, title, needs = "svm", marked("Support vector machine"), marked("needs classes as y")
    summary = marked("Kernel, C")
    settings = (KERNEL, STRICTNESS, SIGMA, POWER)
    exact_method = "qp"
    loss = HINGE
    classes: Classes

    def __init__(self, split: Split, spec: Spec) -> None:
        super().__init__(split, spec)
        if not spec.intercept:
            raise BadInput(Problem.UNUSED_OPTION, option="--no-intercept", users=[tr("the linear family")])
        self.classes = Classes.of(split.whole, split.validation, spec.positive)
        self.expansion = Expansion(len(self.dataset.features))
        self.is_linear = spec[KERNEL] == LINEAR
        self.is_by_hand = spec[KERNEL] == GAUSSIAN and bool(spec.landmarks)
        self._scaling, self._sums = Scaling.NONE, dict[int, tuple[Floats, list[Sums]]]()
        self._refuse_too_much()

    @classmethod
    def check(cls, dataset: Dataset) -> None:
        Classes.of(dataset)

    @staticmethod
    def first_method(dataset: Dataset) -> str:
        return "smo" if dataset.rows <= limits.KERNEL_ROWS else "qp"

    @property
    def effort(self) -> float:
        rows, size = self.dataset.rows, len(self.spec.landmarks) * self.is_by_hand or self.expansion.size
        if self.is_linear or self.is_by_hand:
            return self._classifiers * (rows * (2000 + 2 * size**2) + size**3)
        return self._classifiers * rows * (1000 + 20 * size + 2 * rows)

    def under(self, scaling: Scaling) -> SupportVectorMachine:
        if self.is_linear or scaling is self._scaling:
            return self
        other = SupportVectorMachine(self.split, self.spec)
        other._scaling = scaling
        return other

    def offer(self, setting: Setting) -> tuple[Setting, float]:
        if setting != SIGMA:
            return super().offer(setting)
        power = round(np.log10(self._usual_sigma))
        notches = decades(power - 2, power + 1, FINER)
        return replace(SIGMA, notches=notches), self.spec[SIGMA] or self._usual_sigma

    @cached_property
    def measure(self) -> Scaler:
        """The scaling in which a kernel compares points."""
        return Scaler.fit(self.dataset, self._scaling)

    @cached_property
    def similarity(self) -> Kernel:
        """For all but the linear kernel."""
        if self.spec[KERNEL] == GAUSSIAN:
            return GaussianKernel(self.offer(SIGMA)[1])
        return PolynomialKernel(int(self.spec[POWER]))

    @cached_property
    def landmarks(self) -> Floats:
        """In the data's own units."""
        return np.array(self.spec.landmarks) if self.is_by_hand else self.dataset.x

    def scaler(self, scaling: Scaling) -> Scaler:
        return (
            Scaler.fit(self.dataset, scaling)
            if self.is_linear
            else Scaler.identity(len(self.landmarks), True)
        )

    def objective(self, scaler: Scaler) -> Objective:
        strictness, targets, names = self.spec[STRICTNESS], self.targets(self.dataset.y), scaler.names
        costs: list[Objective]
        if self.is_linear or self.is_by_hand:
            x = self.dataset.x
            design = scaler.design(x if self.is_linear else self.similarities(x).T)
            costs = [HingeCost(design, y, strictness, names) for y in targets]
        else:
            gram = Gram(self.similarity, self._marks)
            costs = [KernelCost(gram, y, strictness, names) for y in targets]
        return OneVsAll(costs) if len(costs) > 1 else costs[0]

    def similarities(self, x: Floats) -> Floats:
        """As [landmark, row]."""
        return self.similarity(self._marks, self._measured(x))

    def outputs(self, theta: Floats, features: Floats) -> Floats:
        thetas = theta.reshape(self._classifiers, -1)
        sums: Floats
        if self.is_linear:
            sums = thetas[:, 1:] @ features.T
        elif self.is_by_hand or len(features) <= 16:
            used = np.flatnonzero(thetas[:, 1:].any(axis=0))
            sums = self.similarity.sums(thetas[:, 1:][:, used], self._marks[used], self._measured(features))
        else:
            each_own = zip(self._sums_at(features), thetas[:, None, 1:], strict=True)
            sums = np.concatenate([own(weights) for own, weights in each_own])
        z: Floats = sums + thetas[:, :1]
        return z

    def outputs_on_grid(
        self, theta: Floats, frame: Frame, shape: tuple[int, int], features: Floats
    ) -> Floats:
        if self.is_linear or not isinstance(kernel := self.similarity, GaussianKernel):
            return super().outputs_on_grid(theta, frame, shape, features)
        thetas, measure = theta.reshape(self._classifiers, -1), self.measure
        used = np.flatnonzero(thetas[:, 1:].any(axis=0))
        across, up = (
            (np.linspace(*frame.span(j), shape[1 - j]) - measure.shift[j]) / measure.scale[j]
            for j in range(2)
        )
        z: Floats = (
            kernel.sums_on_grid(thetas[:, 1:][:, used], self._marks[used], across, up) + thetas[:, :1, None]
        )
        return z

    @property
    def _classifiers(self) -> int:
        return 1 if len(self.classes) == 2 else len(self.classes)

    @cached_property
    def _marks(self) -> Floats:
        return self._measured(self.landmarks)

    @cached_property
    def _usual_sigma(self) -> float:
        """As scikit-learn's own choice, but round: two rows taken at random are about e⁻² alike."""
        spread = float(np.linalg.norm(self.dataset.deviation / self.measure.scale)) / 2**0.5
        return rounded_down(max(spread, SIGMA.low)) if spread else 1.0

    def _measured(self, x: Floats) -> Floats:
        return self.measure.design(x)[:, 1:]

    def _sums_at(self, x: Floats) -> list[Sums]:
        """Each picture asks again and again with the same array. That is kept, so its id stays its own."""
        if not (known := self._sums.get(id(x))):
            points = self._measured(x)
            known = x, [Sums(self.similarity, self._marks, points) for _ in range(self._classifiers)]
        others = [each for each in self._sums.items() if each[0] != id(x)]
        self._sums = dict([*others[-PICTURES:], (id(x), known)])
        return known[1]

    def _refuse_too_much(self) -> None:
        dataset, spec = self.dataset, self.spec
        if len(spec.landmarks) > limits.LANDMARKS:
            raise BadInput(Problem.TOO_MANY_LANDMARKS)
        if wrong := [each for each in spec.landmarks if len(each) != self.expansion.inputs]:
            raise BadInput(Problem.LANDMARK_LENGTH, given=len(wrong[0]), wanted=self.expansion.inputs)
        if self.is_linear or self.is_by_hand:
            if (count := self._classifiers * (self.expansion.size + 1)) > limits.WEIGHTS:
                raise BadInput(Problem.TOO_MANY_WEIGHTS, count=count)
        elif dataset.rows > limits.KERNEL_ROWS or dataset.rows * self._classifiers > limits.MULTIPLIERS:
            raise BadInput(Problem.TOO_MANY_FOR_KERNEL, rows=dataset.rows, classes=len(self.classes))
        if spec[KERNEL] == POLYNOMIAL and dataset.rows:
            sizes = np.abs(dataset.x).max(axis=0)
            if (most := limits.LARGEST_POWER ** (1 / spec[POWER]) / len(sizes)) < sizes.max():
                column = dataset.features[int(sizes.argmax())].name
                raise BadInput(Problem.COLUMN_TOO_LARGE, column=column, limit=rounded_down(most))
