"""Descent that keeps part of its last step: Polyak's heavy ball (1964), and Nesterov's (1983).

Both are v := βv + ∇J, then θ := θ − αv. Nesterov's takes the gradient where the ball is about to be.
"""

from dataclasses import dataclass

import numpy as np

from gradviz.core.alpha import Rates, watchable_alpha
from gradviz.core.anatomy import Anatomy, Arrow, Part
from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.setting import Setting
from gradviz.core.working import Term, step_taken

BETA = Setting.memory("beta", "β", marked("the share of the last step that is kept"), 0.9)


@dataclass(frozen=True)
class Momentum(Optimizer[Floats]):
    name, title = marked("momentum"), marked("Momentum")
    about = marked(
        "Rolling: each step keeps β of the last, so it gathers speed along a valley and can coast uphill."
    )
    settings = (BETA,)
    beta: float

    def begin(self, theta: Floats, seed: int) -> Floats:
        return np.zeros_like(theta)

    def update(
        self, objective: Objective, theta: Floats, state: Floats, alpha: float
    ) -> tuple[Floats, Floats]:
        velocity = self.beta * state + objective.gradient(self._lookout(theta, state, alpha))
        return theta - alpha * velocity, velocity

    def rates(self, objective: Objective, start: Floats) -> Rates:
        curvature = objective.curvature(start)
        steepest, gain = curvature.largest, 1 / (1 - self.beta)
        suggested = watchable_alpha(curvature, max(0.1, 0.4 / gain) / steepest, 1 / steepest, gain)
        return Rates(suggested, self._stable_below() / steepest)

    def working(self, objective: Objective, theta: Floats, state: Floats, alpha: float) -> list[Term]:
        velocity = self.update(objective, theta, state, alpha)[1]
        return step_taken([self._rule(), "θ := θ − αv"], theta, alpha, velocity)

    def anatomy(self, objective: Objective, theta: Floats, state: Floats, alpha: float) -> Anatomy:
        lookout = self._lookout(theta, state, alpha)
        coast = Arrow(Part.MOMENTUM, tr("momentum"), -alpha * self.beta * state)
        push = Arrow(Part.GRADIENT, "−α∇J", -alpha * objective.gradient(lookout), chained=True)
        return Anatomy((coast, push), lookout=None if lookout is theta else lookout)

    def remark(self, objective: Objective, theta: Floats, state: Floats, alpha: float) -> str:
        pull = alpha * objective.curvature(theta).smallest if objective.quadratic else 1
        if pull >= 1:
            return ""
        critical = self._critical_beta(pull)
        if abs(self.beta - critical) < 0.1 * (1 - critical):
            return tr("Critically damped: β is just enough to speed along the floor without swinging past.")
        if self.beta < critical:
            return tr(
                "Overdamped: the ball creeps along the floor, as it does up to β = {critical:.3g}.",
                critical=critical,
            )
        return tr(
            "Underdamped: the ball swings past the minimum, as it does from β = {critical:.3g} up.",
            critical=critical,
        )

    def _lookout(self, theta: Floats, velocity: Floats, alpha: float) -> Floats:
        return theta

    def _rule(self) -> str:
        return "v := βv + ∇J(θ)"

    def _stable_below(self) -> float:
        """The αλ up to which an error along an eigenvector dies away."""
        return 2 * (1 + self.beta)

    def _critical_beta(self, pull: float) -> float:
        """The β from which an error swings, along an eigenvector with αλ = `pull`."""
        return float((1 - pull**0.5) ** 2)


class Nesterov(Momentum):
    name, title = "nesterov", "Nesterov"
    about = marked(
        "Rolling, and looking ahead: the slope is taken where momentum is about to carry θ, so it brakes."
    )

    def _lookout(self, theta: Floats, velocity: Floats, alpha: float) -> Floats:
        return theta - alpha * self.beta * velocity

    def _rule(self) -> str:
        return "v := βv + ∇J(θ − αβv)"

    def _stable_below(self) -> float:
        return 2 * (1 + self.beta) / (1 + 2 * self.beta)

    def _critical_beta(self, pull: float) -> float:
        return float((1 - pull**0.5) / (1 + pull**0.5))
