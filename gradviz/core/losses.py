"""The losses of the linear family. Each knows only a row's y and its z = θᵀx.

Gaussian, Bernoulli and Poisson are one exponential family, p(y) = b(y) exp(zy − a(z)). The loss is −log p,
so its slope is a′(z) − y = h − y for all three, and one update rule serves them.
"""

import math
from typing import ClassVar

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.language import marked


class Loss:
    distribution: ClassVar[str]
    link_name: ClassVar[str]
    # h in terms of {z}, and the loss in terms of h and y.
    response: ClassVar[str]
    formula: ClassVar[str]
    convex: ClassVar[bool] = True
    is_discrete: ClassVar[bool] = True
    # Whether it can be negative, so that its zero means nothing.
    is_signed: ClassVar[bool] = False
    has_margin: ClassVar[bool] = False

    def mean(self, z: Floats) -> Floats:
        """The hypothesis h."""
        raise NotImplementedError

    def sureness(self, z: Floats) -> Floats:
        """For classes: from 0 for surely not, to 1 for surely."""
        return self.mean(z)

    def link(self, h: Floats) -> Floats:
        """The z that gives this h."""
        raise NotImplementedError

    def cost(self, z: Floats, y: Floats) -> Floats:
        raise NotImplementedError

    def slope(self, z: Floats, y: Floats) -> Floats:
        return self.mean(z) - y

    def bend(self, z: Floats, y: Floats) -> Floats:
        raise NotImplementedError

    def least(self, y: Floats) -> float:
        """The mean loss of a fit that is perfect on every row."""
        return 0.0

    def log_base(self, y: Floats) -> float | None:
        """What the log-likelihood has beyond −Σ loss. None where the loss alone does not give it."""
        return None

    def spread(self, h: float, deviation: float) -> tuple[Floats, Floats]:
        """Values that y may take about this mean, and how likely each is beside the others."""
        raise NotImplementedError


class Gaussian(Loss):
    distribution, link_name, response, formula = marked("Gaussian"), marked("identity"), "{z}", "½(h − y)²"
    is_discrete = False

    def mean(self, z: Floats) -> Floats:
        return z

    def link(self, h: Floats) -> Floats:
        return h

    def cost(self, z: Floats, y: Floats) -> Floats:
        return np.square(z - y) / 2

    def bend(self, z: Floats, y: Floats) -> Floats:
        return np.ones_like(z)

    def spread(self, h: float, deviation: float) -> tuple[Floats, Floats]:
        away = np.linspace(-3, 3, 41)
        return h + deviation * away, np.exp(-(away**2) / 2)


class Bernoulli(Loss):
    distribution, link_name, response, formula = marked("Bernoulli"), "logit", "g({z})", "−log P(y)"

    @np.errstate(over="ignore")
    def mean(self, z: Floats) -> Floats:
        h: Floats = 1 / (1 + np.exp(-z))
        return h

    def link(self, h: Floats) -> Floats:
        return np.log(h / (1 - h))

    def cost(self, z: Floats, y: Floats) -> Floats:
        # Never by way of h, which rounds to 0 or 1 long before the loss is large.
        wrong = z * (1 - 2 * y)
        odds = np.exp(-np.abs(wrong))
        # This is log1p(odds), several times faster: the last term is what the sum rounded away.
        cost: Floats = np.maximum(wrong, 0) + (np.log(total := 1 + odds) + (odds - (total - 1)))
        return cost

    def bend(self, z: Floats, y: Floats) -> Floats:
        # h(1 − h), in a form that keeps its digits in both tails.
        odds = np.exp(-np.abs(z))
        bend: Floats = odds / np.square(1 + odds)
        return bend

    def log_base(self, y: Floats) -> float | None:
        return 0.0

    def spread(self, h: float, deviation: float) -> tuple[Floats, Floats]:
        return np.array([0.0, 1]), np.array([1 - h, h])


class SquaredSigmoid(Bernoulli):
    """Squared error on a sigmoid. It levels off where h is surely wrong, so J has plateaus."""

    formula, convex = "½(h − y)²", False

    def cost(self, z: Floats, y: Floats) -> Floats:
        return np.square(self.mean(z) - y) / 2

    def slope(self, z: Floats, y: Floats) -> Floats:
        return (self.mean(z) - y) * super().bend(z, y)

    def bend(self, z: Floats, y: Floats) -> Floats:
        h, rise = self.mean(z), super().bend(z, y)
        return rise * (rise + (h - y) * (1 - 2 * h))

    def log_base(self, y: Floats) -> float | None:
        return None


class Poisson(Loss):
    distribution, link_name, response, formula = marked("Poisson"), marked("log"), "exp({z})", "h − y log h"
    is_signed = True

    @np.errstate(over="ignore")
    def mean(self, z: Floats) -> Floats:
        return np.exp(z)

    def link(self, h: Floats) -> Floats:
        return np.log(h)

    def cost(self, z: Floats, y: Floats) -> Floats:
        return self.mean(z) - y * z

    def bend(self, z: Floats, y: Floats) -> Floats:
        return self.mean(z)

    def least(self, y: Floats) -> float:
        counts = y[y > 0]
        return float((counts - counts * np.log(counts)).sum()) / max(len(y), 1)

    def log_base(self, y: Floats) -> float | None:
        counts, times = np.unique(y, return_counts=True)
        return -float(_log_factorials(counts) @ times)

    def spread(self, h: float, deviation: float) -> tuple[Floats, Floats]:
        reach = 3.5 * h**0.5 + 2
        counts = np.unique(np.linspace(max(0, h - reach), h + reach, 61).round())
        logs = counts * math.log(max(h, 1e-300)) - _log_factorials(counts)
        return counts, np.exp(logs - logs.max())


class Hinge(Loss):
    """It is no likelihood, so there is no probability: h is z itself, and its sign is the decision."""

    response, formula = "{z}", "max(0, 1 ∓ z)"
    has_margin = True

    def __init__(self, weight: float = 1) -> None:
        self._weight = weight

    def mean(self, z: Floats) -> Floats:
        return z

    def link(self, h: Floats) -> Floats:
        return h

    def sureness(self, z: Floats) -> Floats:
        sureness: Floats = (z.clip(-1, 1) + 1) / 2
        return sureness

    def cost(self, z: Floats, y: Floats) -> Floats:
        cost: Floats = self._weight * np.maximum(1 - z * (2 * y - 1), 0)
        return cost

    def slope(self, z: Floats, y: Floats) -> Floats:
        signs = 2 * y - 1
        slope: Floats = -self._weight * signs * (z * signs < 1)
        return slope

    def bend(self, z: Floats, y: Floats) -> Floats:
        """All of it is in the kink. This spreads that over the margin's width."""
        return self._weight * BERNOULLI.bend(1 - z * (2 * y - 1), y)


def _log_factorials(counts: Floats) -> Floats:
    return np.array([math.lgamma(count + 1) for count in counts.tolist()])


GAUSSIAN, BERNOULLI, SQUARED_SIGMOID, POISSON = Gaussian(), Bernoulli(), SquaredSigmoid(), Poisson()
HINGE = Hinge()
