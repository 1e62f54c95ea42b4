"""Rules that give each θⱼ its own step size: θ := θ − α g / (√s + ε), where s gathers squared gradients.

AdaGrad is from Duchi, Hazan and Singer (2011), RMSProp from Tieleman and Hinton (2012), and Adam from
Kingma and Ba (2015).
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from gradviz.core.alpha import Rates, rounded_down
from gradviz.core.anatomy import Anatomy, Arrow, Part
from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.setting import Setting
from gradviz.core.working import Term, step_taken

EPSILON = 1e-8
RHO = Setting.memory("rho", "ρ", marked("the share of the mean square that is kept"), 0.9)
BETA1 = Setting.memory("beta1", "β₁", marked("the share of the mean gradient that is kept"), 0.9)
BETA2 = Setting.memory("beta2", "β₂", marked("the share of the mean square that is kept"), 0.999)


class Moments(NamedTuple):
    steps: int
    mean: Floats
    square: Floats


class Adaptive(Optimizer[Moments]):
    rules: ClassVar[tuple[str, str]]
    # A step is about α long whatever the slope, so α is chosen as this share of the way to go.
    stride: ClassVar[float]
    decay: ClassVar[float] = 0.0

    def gather(self, moments: Moments, gradient: Floats) -> Moments:
        raise NotImplementedError

    def estimates(self, moments: Moments) -> tuple[Floats, Floats]:
        """The g and the s of the step."""
        return moments.mean, moments.square

    def begin(self, theta: Floats, seed: int) -> Moments:
        return Moments(0, np.zeros_like(theta), np.zeros_like(theta))

    def update(
        self, objective: Objective, theta: Floats, state: Moments, alpha: float
    ) -> tuple[Floats, Moments]:
        state = self.gather(state, objective.gradient(theta))
        mean, square = self.estimates(state)
        return theta - alpha * mean / (np.sqrt(square) + EPSILON), state

    def rates(self, objective: Objective, start: Floats) -> Rates:
        frame = objective.frame
        way = max(frame.half) if frame else float(np.abs(objective.anchor - start).max())
        # A network's weights each have about this far to go.
        way = way if objective.is_charted else 0.5
        return Rates(rounded_down(self.stride * (way if way > 1e-100 else 1)), decay=self.decay)

    def working(self, objective: Objective, theta: Floats, state: Moments, alpha: float) -> list[Term]:
        mean, square = self.estimates(self.gather(state, objective.gradient(theta)))
        return step_taken([*map(tr, self.rules)], theta, alpha, mean / (np.sqrt(square) + EPSILON))

    def anatomy(self, objective: Objective, theta: Floats, state: Moments, alpha: float) -> Anatomy:
        gradient = objective.gradient(theta)
        mean, square = self.estimates(self.gather(state, gradient))
        rates = alpha / (np.sqrt(square) + EPSILON)
        # Drawn at the smallest rate, the arrows show how the other axes are stretched to make the step.
        arrows = [Arrow(Part.GRADIENT, "−∇J", -rates.min() * gradient)]
        if mean is not gradient:
            arrows.append(Arrow(Part.MOMENTUM, tr("momentum"), -rates.min() * mean))
        return Anatomy(tuple(arrows), rates=rates)


class AdaGrad(Adaptive):
    name, title = "adagrad", "AdaGrad"
    about = marked("Each θ has its own step size, which shrinks with all the slope that it has ever met.")
    rules, stride = ("s := s + g², g = ∇J", "θ := θ − α g/√s"), 0.15

    def gather(self, moments: Moments, gradient: Floats) -> Moments:
        return Moments(moments.steps + 1, gradient, moments.square + gradient * gradient)


@dataclass(frozen=True)
class RMSProp(Adaptive):
    name, title = "rmsprop", "RMSProp"
    about = marked(
        "Each θ’s step is divided by its recent slope, so it keeps its pace on steep and level ground."
    )
    rules, stride, decay = ("s := ρs + (1 − ρ)g², g = ∇J", "θ := θ − α g/√s"), 0.02, 0.01
    settings = (RHO,)
    rho: float

    def gather(self, moments: Moments, gradient: Floats) -> Moments:
        square = self.rho * moments.square + (1 - self.rho) * gradient * gradient
        return Moments(moments.steps + 1, gradient, square)


@dataclass(frozen=True)
class Adam(Adaptive):
    name, title = "adam", "Adam"
    about = marked("Adam has both momentum and a step size for each θ. Its first step moves every θ by α.")
    rules, stride = (marked("m, s: running means of ∇J, ∇J²"), "θ := θ − α m/√s"), 0.04
    settings = (BETA1, BETA2)
    beta1: float
    beta2: float

    def gather(self, moments: Moments, gradient: Floats) -> Moments:
        mean = self.beta1 * moments.mean + (1 - self.beta1) * gradient
        square = self.beta2 * moments.square + (1 - self.beta2) * gradient * gradient
        return Moments(moments.steps + 1, mean, square)

    def estimates(self, moments: Moments) -> tuple[Floats, Floats]:
        # Both means start at 0, which would make the first ones too small.
        steps, mean, square = moments
        return mean / (1 - self.beta1**steps), square / (1 - self.beta2**steps)
