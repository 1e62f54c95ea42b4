"""Newton's method: θ := θ − H⁻¹∇J(θ), the bottom of the parabola that matches J at θ."""

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer, Term, inverse, symbol, vector


def update(objective: Objective, theta: Floats, alpha: float) -> Floats:
    return theta - objective.solve_hessian(theta, objective.gradient(theta))


def working(objective: Objective, theta: Floats, alpha: float) -> list[Term]:
    return [
        symbol("θ := θ − H⁻¹∇J ="),
        vector(theta),
        symbol("−"),
        inverse(objective.hessian(theta)),
        vector(objective.gradient(theta)),
        symbol("="),
        vector(update(objective, theta, alpha), is_result=True),
    ]


NEWTON = Optimizer(
    "newton",
    "Newton’s method",
    update,
    working,
    lands_because="Newton’s method fits a parabola to J, and this J is one.",
)
