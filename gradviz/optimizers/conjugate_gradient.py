"""Conjugate gradient: d := −∇J + βd, with the β of Polak and Ribière (1969), or 0 if that is negative."""

from typing import NamedTuple

from gradviz.core.arrays import Floats
from gradviz.core.language import marked
from gradviz.optimizers.line_search import Line, LineSearcher


class LastStep(NamedTuple):
    step: Floats
    gradient: Floats


class ConjugateGradient(LineSearcher[LastStep]):
    name, title = "cg", marked("Conjugate gradient")
    about = marked(
        "Each step searches a line for its lowest point, in a direction that does not undo the last one."
    )
    rule, flatness, refines = "d := −∇J + βd", 0.1, True

    def line(self, gradient: Floats, memory: LastStep) -> Line:
        step, before = memory
        # At the lowest point of each line, d·∇J = −‖∇J‖². So βd can be had from the step, which is td.
        turn = max(0.0, float(gradient @ (gradient - before))) / -(step @ before)
        direction = turn * step - gradient
        # Guess that J will fall as much as it did last time.
        return Line(direction, float((step @ before) / (direction @ gradient)))

    def learn(self, memory: LastStep | None, step: Floats, before: Floats, after: Floats) -> LastStep | None:
        return LastStep(step, before) if step @ before < 0 else None
