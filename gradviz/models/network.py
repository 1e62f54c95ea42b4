"""A neural network: a sigmoid output for each class with the course's cross-entropy, or a linear one."""

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.classes import Classes
from gradviz.core.dataset import Dataset
from gradviz.core.features import Expansion
from gradviz.core.language import marked, tr
from gradviz.core.losses import BERNOULLI, GAUSSIAN
from gradviz.core.model import PENALTY, Model
from gradviz.core.objective import Objective
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaler, Scaling
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import Split
from gradviz.models.layers import ACTIVATIONS, Layers
from gradviz.models.linear import LinearRegression
from gradviz.models.network_cost import NetworkCost, NetworkRows
from gradviz.models.network_scaler import NetworkScaler

LAYERS = marked("Layer 1"), marked("Layer 2"), marked("Layer 3"), marked("Layer 4")
WIDTHS = (*range(13), 14, 16, 20, 25, 32)
HIDDEN = tuple(
    Setting(
        f"hidden_{n}",
        label,
        marked("the units in each hidden layer"),
        8 * (n == 1),
        0,
        limits.WEIGHTS,
        WIDTHS,
        group="hidden",
    )
    for n, label in enumerate(LAYERS, 1)
)
ACTIVATION = Setting.choice("activation", "g(z)", marked("the hidden units’ activation"), tuple(ACTIVATIONS))
LINEAR_OUTPUT = Setting(
    "linear_output",
    marked("Linear output"),
    marked("take y as an amount, even if it looks like classes"),
    False,
)
BUG = Setting("bug", marked("Plant a bug"), marked("make backpropagation forget g′(z)"), False)
# Whole numbers are taken for classes if there are no more than these, and each has about so many rows.
MOST_NUMBERED, ROWS_EACH = 12, 2
# The first weights suit numbers within this factor of 1.
UNIT_SIZED = 8


class Network(Model):
    name, title, needs = "network", marked("Neural network"), ""
    summary = marked("Layers, λ")
    settings = (*HIDDEN, ACTIVATION, PENALTY, LINEAR_OUTPUT, BUG)
    exact_method = "lbfgs"

    def __init__(self, split: Split, spec: Spec) -> None:
        super().__init__(split, spec)
        if not spec.intercept:
            raise BadInput(Problem.UNUSED_OPTION, option="--no-intercept", users=[tr("the linear family")])
        if spec[LINEAR_OUTPUT]:
            LinearRegression.check(split.whole)
        elif _looks_like_classes(split.whole):
            self.classes = Classes.of(split.whole, split.validation, spec.positive)
        self.loss, self.expansion = (
            BERNOULLI if self.classes else GAUSSIAN,
            Expansion(len(self.dataset.features)),
        )
        hidden = filter(None, (int(spec[setting]) for setting in HIDDEN))
        sizes = self.expansion.inputs, *hidden, len(self.targets(np.zeros(0)))
        self.layers = Layers(sizes, ACTIVATIONS[ACTIVATION.choices[int(spec[ACTIVATION])]], bool(spec[BUG]))
        if self.layers.count > limits.WEIGHTS:
            raise BadInput(Problem.TOO_MANY_WEIGHTS, count=self.layers.count)

    @property
    def effort(self) -> float:
        return 60 * self.dataset.rows * (sum(self.layers.sizes) + self.layers.count / 10)

    @property
    def starts_at_random(self) -> bool:
        return True

    @property
    def needs_scaling(self) -> bool:
        data = self.dataset
        if data.rows < 2:
            return False
        amounts = [] if self.classes else [data.y.std()]
        largest = np.max([*(np.abs(data.mean) + data.deviation), *amounts])
        return bool(largest > UNIT_SIZED or np.min([data.deviation.max(), *amounts]) < 1 / UNIT_SIZED)

    def first_theta(self, seed: int, draw: int, scaler: Scaler) -> Floats:
        theta = self.layers.first_weights([seed, 3, draw])
        if not self.classes and self.dataset.rows:
            # The first steps would otherwise saturate every unit to reach the mean of an unscaled y.
            self.layers.matrices(theta)[-1][0, 0] = scaler.scaled_y(self.dataset.y).mean()
        return theta

    def is_symmetric(self, theta: Floats) -> bool:
        return self.layers.is_symmetric(theta)

    def scaler(self, scaling: Scaling) -> Scaler:
        return NetworkScaler.of(self.dataset, scaling, self.layers, bool(self.classes))

    def objective(self, scaler: Scaler) -> Objective:
        data, layers = self.dataset, self.layers
        penalty = layers.is_weight * self.spec[PENALTY] / (data.rows or 1)
        x, y = scaler.design(data.x).T, self.targets(scaler.scaled_y(data.y))
        return NetworkCost(NetworkRows(layers, self.loss, x, y, penalty), self.first_theta(0, 0, scaler))

    def outputs(self, theta: Floats, features: Floats) -> Floats:
        return self.forward(theta, features)[1]

    def forward(self, theta: Floats, x: Floats) -> tuple[list[Floats], Floats]:
        inputs = np.ones((x.shape[1] + 1, len(x)))
        inputs[1:] = x.T
        return self.layers.forward(self.layers.matrices(theta), inputs)


def _looks_like_classes(dataset: Dataset) -> bool:
    levels = dataset.levels
    is_few = 1 < len(levels) <= min(MOST_NUMBERED, dataset.rows / ROWS_EACH)
    return bool(
        dataset.classes or (is_few and (levels == levels.round()).all() and np.ptp(levels) <= len(levels))
    )
