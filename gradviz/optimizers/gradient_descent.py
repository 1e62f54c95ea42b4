"""Batch gradient descent: θ := θ − α ∇J(θ), with every θⱼ updated at once."""

from gradviz.core.alpha import Rates, watchable_alpha
from gradviz.core.arrays import Floats
from gradviz.core.language import marked
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.working import Term, stack


class GradientDescent(Optimizer[None]):
    name, title = "gd", marked("Gradient descent")
    about = marked("Descending: each step goes down the steepest slope, and is short where that is gentle.")
    follows_gradient = True

    def update(self, objective: Objective, theta: Floats, state: None, alpha: float) -> tuple[Floats, None]:
        return theta - alpha * objective.gradient(theta), None

    def rates(self, objective: Objective, start: Floats) -> Rates:
        curvature = objective.curvature(start)
        suggested = watchable_alpha(curvature, 0.4 / curvature.largest, 0.9 * curvature.fastest_alpha)
        return Rates(suggested, curvature.alpha_limit, curvature.fastest_alpha)

    def working(self, objective: Objective, theta: Floats, state: None, alpha: float) -> list[Term]:
        return by_component(objective, theta, alpha, objective.gradient(theta))


def by_component(
    objective: Objective, theta: Floats, alpha: float, slopes: Floats, sign: str = "−", cost: str = "J"
) -> list[Term]:
    """The update as the course writes it, with a line for each θⱼ."""
    equals = stack(["="] * len(theta))
    return [
        stack([f"{name} := {name} {sign} α ∂{cost}/∂{name}" for name in objective.names]),
        equals,
        stack(theta.tolist()),
        Term([[sign, alpha, "×", slope] for slope in slopes.tolist()]),
        equals,
        stack((theta - alpha * slopes if sign == "−" else theta + alpha * slopes).tolist(), is_result=True),
    ]
