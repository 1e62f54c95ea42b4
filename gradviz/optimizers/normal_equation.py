"""The normal equation: θ = (XᵀX)⁻¹Xᵀy, where the least-squares gradient is zero.

A penalty adds λL to XᵀX, where L is the identity with a 0 for θ₀.
"""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.working import MOST_WRITTEN, Term, inverse, symbol, vector


class NormalEquation(Optimizer[None]):
    name, title = "normal", marked("Normal equation")
    about = lands_because = marked("The normal equation solves ∇J = 0, so it needs no α.")
    uses_alpha = False

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        return "" if objective.rows and objective.quadratic else tr("it solves only least squares on data")

    def update(self, objective: Objective, theta: Floats, state: None, alpha: float) -> tuple[Floats, None]:
        # Inverting XᵀX would lose twice the digits that the objective's own factorisation does.
        return objective.minima[0], None

    def working(self, objective: Objective, theta: Floats, state: None, alpha: float) -> list[Term]:
        # ∇J(θ) = (XᵀXθ − Xᵀy) / m, so XᵀX = mH and Xᵀy = −m∇J(0). Weights are taken to sum to 1.
        m, origin = objective.rows, np.zeros_like(theta)
        rule = f"θ = ({'XᵀX + λL' if objective.penalty.any() else 'XᵀX'})⁻¹ Xᵀy ="
        if objective.weighted:
            rule, m = "θ = (XᵀWX)⁻¹ XᵀWy =", 1
        result = vector(objective.anchor, is_result=True)
        if len(theta) > MOST_WRITTEN:
            return [symbol(rule), result]
        matrix, sums = inverse(m * objective.hessian(origin)), vector(-m * objective.gradient(origin))
        return [symbol(rule), matrix, sums, symbol("="), result]
