"""L-BFGS: BFGS from only the last few steps, with no matrix (Nocedal and Wright, algorithm 7.4)."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.language import marked
from gradviz.core.setting import Setting
from gradviz.optimizers.line_search import Line, LineSearcher

MEMORY = Setting(
    "memory", marked("Memory"), marked("the steps that are remembered"), 10, 1, 100, tuple(range(1, 21))
)

# Each step s, oldest first, with the change y that it made in the gradient.
Pairs = tuple[tuple[Floats, Floats], ...]


@dataclass(frozen=True)
class LBFGS(LineSearcher[Pairs]):
    name, title = "lbfgs", "L-BFGS"
    about = marked("L-BFGS judges J’s curvature from its last few steps alone, so it needs no matrix.")
    rule = "d := −B∇J, B ≈ H⁻¹"
    settings = (MEMORY,)
    memory: int

    def line(self, gradient: Floats, memory: Pairs) -> Line:
        return Line(-_times_b(memory, gradient), 1.0)

    def learn(self, memory: Pairs | None, step: Floats, before: Floats, after: Floats) -> Pairs | None:
        change = after - before
        return (*(memory or ()), (step, change))[-self.memory :] if step @ change > 0 else memory

    def inverse_hessian(self, memory: Pairs) -> Floats:
        return np.array([_times_b(memory, axis) for axis in np.eye(len(memory[0][0]))])


def _times_b(pairs: Pairs, vector: Floats) -> Floats:
    q: Floats = vector
    shares: list[float] = []
    for s, y in reversed(pairs):
        shares.append(float((s @ q) / (s @ y)))
        q = q - shares[-1] * y
    s, y = pairs[-1]
    q = q * float((s @ y) / (y @ y))
    for (s, y), share in zip(pairs, reversed(shares), strict=True):
        q = q + (share - float((y @ q) / (s @ y))) * s
    return q
