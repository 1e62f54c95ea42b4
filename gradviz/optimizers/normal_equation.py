"""The normal equation: θ = (XᵀX)⁻¹Xᵀy, where the least-squares gradient is zero."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer, Term, inverse, symbol, vector


def update(objective: Objective, theta: Floats, alpha: float) -> Floats:
    # Inverting XᵀX would lose twice the digits that the objective's own factorisation does.
    return objective.optimum


def working(objective: Objective, theta: Floats, alpha: float) -> list[Term]:
    # ∇J(θ) = (XᵀXθ − Xᵀy) / m, so XᵀX = mH and Xᵀy = −m∇J(0).
    m, origin = objective.rows, np.zeros_like(theta)
    return [
        symbol("θ = (XᵀX)⁻¹ Xᵀy ="),
        inverse(m * objective.hessian(origin)),
        vector(-m * objective.gradient(origin)),
        symbol("="),
        vector(objective.optimum, is_result=True),
    ]


NORMAL_EQUATION = Optimizer(
    "normal",
    "Normal equation",
    update,
    working,
    lands_because="The normal equation solves ∇J = 0, so it needs no α.",
)
