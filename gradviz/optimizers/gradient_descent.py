"""Batch gradient descent: θ := θ − α ∇J(θ), with every θⱼ updated at once."""

from gradviz.core.arrays import Floats
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer, Term, stack

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def update(objective: Objective, theta: Floats, alpha: float) -> Floats:
    return theta - alpha * objective.gradient(theta)


def working(objective: Objective, theta: Floats, alpha: float) -> list[Term]:
    n = len(theta)
    return [
        stack([f"θ{j} := θ{j} − α ∂J/∂θ{j}".translate(SUBSCRIPTS) for j in range(n)]),
        stack(["="] * n),
        stack(theta.tolist()),
        Term([["−", alpha, "×", slope] for slope in objective.gradient(theta).tolist()]),
        stack(["="] * n),
        stack(update(objective, theta, alpha).tolist(), is_result=True),
    ]


GRADIENT_DESCENT = Optimizer("gd", "Gradient descent", update, working, uses_alpha=True)
