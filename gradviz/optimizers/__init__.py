"""The update rules, by the name that the command line uses."""

from gradviz.optimizers.gradient_descent import GRADIENT_DESCENT
from gradviz.optimizers.newton import NEWTON
from gradviz.optimizers.normal_equation import NORMAL_EQUATION

OPTIMIZERS = {optimizer.name: optimizer for optimizer in (GRADIENT_DESCENT, NEWTON, NORMAL_EQUATION)}
