"""Ways in which a student's gradient descent differs from the course's."""

import numpy as np

from gradviz.core.alpha import Rates
from gradviz.core.anatomy import Anatomy, Arrow, Part
from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.working import Term
from gradviz.optimizers.gradient_descent import GradientDescent, by_component

# Each takes a gradient of its own.
MOST_IN_TURN = 200


class OneAfterTheOther(GradientDescent):
    name, title = "sequential", marked("One θ after the other")
    about = marked(
        "The second slope is taken after the first θ has already moved, so the step is not the steepest. "
        "It may still arrive, but it is not gradient descent."
    )
    follows_gradient = False

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        return super().unsuited(objective) or (
            ""
            if 1 < len(objective.names) <= MOST_IN_TURN
            else tr("it needs from 2 to {most} parameters", most=MOST_IN_TURN)
        )

    def update(self, objective: Objective, theta: Floats, state: None, alpha: float) -> tuple[Floats, None]:
        for axis in np.eye(theta.shape[-1]):
            theta = theta - alpha * axis * objective.gradient(theta)
        return theta, None

    def rates(self, objective: Objective, start: Floats) -> Rates:
        return Rates(super().rates(objective, start).suggested)

    def working(self, objective: Objective, theta: Floats, state: None, alpha: float) -> list[Term]:
        slopes = (theta - self.update(objective, theta, state, alpha)[0]) / alpha
        return by_component(objective, theta, alpha, slopes)

    def anatomy(self, objective: Objective, theta: Floats, state: None, alpha: float) -> Anatomy:
        moves = np.diag(self.update(objective, theta, state, alpha)[0] - theta)
        named = zip(objective.names, moves, strict=True)
        return Anatomy(
            tuple(Arrow(Part.GRADIENT, tr("{name} alone", name=name), move, True) for name, move in named)
        )

    def remark(self, objective: Objective, theta: Floats, state: None, alpha: float) -> str:
        at_once = super().update(objective, theta, state, alpha)[0]
        if np.array_equal(self.update(objective, theta, state, alpha)[0], at_once):
            return tr(
                "Here each slope depends on its own θ alone, so the order does no harm. Try it on the houses."
            )
        return ""


class WrongSign(GradientDescent):
    name, title = "uphill", marked("The wrong sign")
    about = marked(
        "The gradient points uphill, so adding it climbs J. No α can mend that: the rule needs a minus."
    )
    follows_gradient = False

    def update(self, objective: Objective, theta: Floats, state: None, alpha: float) -> tuple[Floats, None]:
        return theta + alpha * objective.gradient(theta), None

    def rates(self, objective: Objective, start: Floats) -> Rates:
        return Rates(super().rates(objective, start).suggested)

    def working(self, objective: Objective, theta: Floats, state: None, alpha: float) -> list[Term]:
        return by_component(objective, theta, alpha, objective.gradient(theta), sign="+")

    def remark(self, objective: Objective, theta: Floats, state: None, alpha: float) -> str:
        return tr(self.about)


class HalfSum(GradientDescent):
    """Descent on ½Σ(h − y)², the cost of the CS229 notes, which is m times the course's J."""

    name, title = "half-sum", marked("The ½Σ cost")
    about = marked(
        "½Σ(h − y)² is m times J, and so is its gradient. This is the same descent as on J with α × m."
    )
    follows_gradient = False

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        return super().unsuited(objective) or ("" if objective.rows else tr("it needs rows of data"))

    def update(self, objective: Objective, theta: Floats, state: None, alpha: float) -> tuple[Floats, None]:
        return theta - alpha * objective.rows * objective.gradient(theta), None

    def rates(self, objective: Objective, start: Floats) -> Rates:
        m, curvature = objective.rows, objective.curvature(start)
        suggested = super().rates(objective, start).suggested
        return Rates(suggested / m, curvature.alpha_limit / m, curvature.fastest_alpha / m)

    def working(self, objective: Objective, theta: Floats, state: None, alpha: float) -> list[Term]:
        return by_component(objective, theta, alpha, objective.rows * objective.gradient(theta), cost="(mJ)")

    def remark(self, objective: Objective, theta: Floats, state: None, alpha: float) -> str:
        m = objective.rows
        return tr(
            "½Σ(h − y)² is m = {m:,} times J, and so is its gradient. "
            "So α = {alpha:.4g} on it is the same descent as α × m = {alpha_m:.4g} on J.",
            m=m,
            alpha=alpha,
            alpha_m=alpha * m,
        )
