"""BFGS: Newton's method with B, an estimate of H⁻¹ that each step improves (Nocedal and Wright, 6.17)."""

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.language import marked, tr
from gradviz.core.objective import Objective
from gradviz.optimizers.line_search import Line, LineSearcher

# A run keeps B for each step, so that it can go on from any of them.
MOST_PARAMETERS = 200


class BFGS(LineSearcher[Floats]):
    name, title = "bfgs", "BFGS"
    about = marked(
        "BFGS learns J’s curvature from how the gradient changes, so its steps come to be Newton’s."
    )
    rule = "d := −B∇J, B ≈ H⁻¹"

    @classmethod
    def unsuited(cls, objective: Objective) -> str:
        fits = len(objective.names) <= MOST_PARAMETERS
        return super().unsuited(objective) or (
            "" if fits else tr("it takes up to {most} parameters, so use L-BFGS", most=MOST_PARAMETERS)
        )

    def line(self, gradient: Floats, memory: Floats) -> Line:
        return Line(-memory @ gradient, 1.0)

    def learn(self, memory: Floats | None, step: Floats, before: Floats, after: Floats) -> Floats | None:
        s, y, identity = step, after - before, np.eye(len(step))
        # Where J does not curve up along the step, B could not stay positive definite.
        if not s @ y > 0:
            return memory
        b = identity * (s @ y) / (y @ y) if memory is None else memory
        v = identity - np.outer(s, y) / (s @ y)
        improved: Floats = v @ b @ v.T + np.outer(s, s) / (s @ y)
        return improved

    def inverse_hessian(self, memory: Floats) -> Floats:
        return memory
