"""The update rules, by the name that the command line uses."""

from typing import Any

from gradviz.core.optimizer import Optimizer
from gradviz.optimizers.adaptive import AdaGrad, Adam, RMSProp
from gradviz.optimizers.bfgs import BFGS
from gradviz.optimizers.conjugate_gradient import ConjugateGradient
from gradviz.optimizers.gradient_descent import GradientDescent
from gradviz.optimizers.lbfgs import LBFGS
from gradviz.optimizers.mistakes import HalfSum, OneAfterTheOther, WrongSign
from gradviz.optimizers.momentum import Momentum, Nesterov
from gradviz.optimizers.newton import Newton
from gradviz.optimizers.normal_equation import NormalEquation
from gradviz.optimizers.smo import SMO, ExactSolver
from gradviz.optimizers.stochastic import StochasticDescent


def _by_name(*rules: type[Optimizer[Any]]) -> dict[str, type[Optimizer[Any]]]:
    return {rule.name: rule for rule in rules}


OPTIMIZERS = _by_name(
    GradientDescent,
    Newton,
    NormalEquation,
    StochasticDescent,
    Momentum,
    Nesterov,
    AdaGrad,
    RMSProp,
    Adam,
    ConjugateGradient,
    BFGS,
    LBFGS,
    SMO,
    ExactSolver,
)
MISTAKES = _by_name(OneAfterTheOther, WrongSign, HalfSum)
RULES = OPTIMIZERS | MISTAKES
