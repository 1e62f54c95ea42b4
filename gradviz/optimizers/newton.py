"""Newton's method: θ := θ − H⁻¹∇J(θ), the bottom of the parabola that matches J at θ.

Left pure, it heads for any level point, even a summit, and may overshoot wildly. So it takes the absolute
values of H's eigenvalues, and halves a step that would not lower J.
"""

from dataclasses import dataclass

import numpy as np

from gradviz.core.anatomy import Anatomy, Part, Quadratic
from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.core.optimizer import Optimizer
from gradviz.core.setting import Setting
from gradviz.core.working import MOST_WRITTEN, Term, inverse, step_taken, symbol, vector

MOST_HALVINGS = 60
PURE = Setting(
    "pure", marked("Pure, with no safeguards"), marked("Newton’s method with no safeguards"), False
)


@dataclass(frozen=True)
class Newton(Optimizer[None]):
    name, title = "newton", marked("Newton’s method")
    about = marked("Each step fits a parabola to J, and jumps to where that is level.")
    lands_because = marked("Newton’s method fits a parabola to J, and this J is one.")
    uses_alpha = False
    settings = (PURE,)
    pure: bool

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        return super().unsuited(objective) or (
            "" if objective.has_hessian else tr("the Hessian of so many weights is too slow")
        )

    def update(self, objective: Objective, theta: Floats, state: None, alpha: float) -> tuple[Floats, None]:
        return self._trials(objective, theta)[-1], None

    def working(self, objective: Objective, theta: Floats, state: None, alpha: float) -> list[Term]:
        trials = self._trials(objective, theta)
        share = f"1/{2 ** (len(trials) - 1):.4g} " if len(trials) > 1 else ""
        if len(theta) > MOST_WRITTEN:
            rules = ["d := H⁻¹∇J", "θ := θ − td" if share else "θ := θ − d"]
            return step_taken(
                rules, theta, 0.5 ** (len(trials) - 1), (theta - trials[-1]) * 2 ** (len(trials) - 1)
            )
        mended = not self.pure and _curves_down(objective, theta)
        return [
            symbol(f"θ := θ − {share}{'|H|' if mended else 'H'}⁻¹∇J ="),
            vector(theta),
            symbol(f"− {share}".strip()),
            inverse(self._hessian(objective, theta)),
            vector(objective.gradient(theta)),
            symbol("="),
            vector(trials[-1], is_result=True),
        ]

    def anatomy(self, objective: Objective, theta: Floats, state: None, alpha: float) -> Anatomy:
        trials = self._trials(objective, theta)
        tried = np.array(trials) if len(trials) > 1 else None
        if len(theta) > MOST_WRITTEN:
            return Anatomy(trials=tried)
        return Anatomy(
            (), (Quadratic(Part.EXACT, tr("Newton’s model"), self._hessian(objective, theta)),), trials=tried
        )

    def remark(self, objective: Objective, theta: Floats, state: None, alpha: float) -> str:
        remarks = []
        if _curves_down(objective, theta):
            remarks.append(
                tr("J curves down here, so pure Newton heads for a summit or a saddle.")
                if self.pure
                else tr("J curves down here, so the step uses the Hessian’s absolute eigenvalues.")
            )
        if halvings := len(self._trials(objective, theta)) - 1:
            times = {1: tr("once"), 2: tr("twice")}.get(halvings) or tr("{halvings} times", halvings=halvings)
            remarks.append(tr("The full step would not lower J, so it is halved {times}.", times=times))
        return " ".join(remarks)

    def _trials(self, objective: Objective, theta: Floats) -> list[Floats]:
        """Each θ that is tried. The last is taken."""
        gradient = objective.gradient(theta)
        step = objective.solve_hessian(theta, gradient, absolute=not self.pure)
        trials: list[Floats] = [theta - step]
        highest = objective.excess(theta) + objective.rounding
        # J must fall by a sliver of what the slope promised, or θ could hop between equal heights for ever.
        while not (
            self.pure or objective.excess(trials[-1]) <= highest - 1e-9 * gradient @ (theta - trials[-1])
        ):
            if len(trials) > MOST_HALVINGS:
                return [*trials[:-1], theta]
            trials.append(theta - step / 2 ** len(trials))
        return trials

    def _hessian(self, objective: Objective, theta: Floats) -> Floats:
        hessian = objective.hessian(theta)
        if self.pure or not _curves_down(objective, theta):
            return hessian
        values, vectors = np.linalg.eigh(hessian)
        absolute: Floats = vectors * np.abs(values) @ vectors.T
        return absolute


def _curves_down(objective: Objective, theta: Floats) -> bool:
    if objective.convex or not np.isfinite(hessian := objective.hessian(theta)).all():
        return False
    values = np.linalg.eigvalsh(hessian)
    return bool(values[0] < -1e-12 * abs(values[-1]))
