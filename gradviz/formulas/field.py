"""A Field: a formula's value and exact derivatives at any θ."""

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats, finite_or_zero
from gradviz.formulas.syntax import read
from gradviz.formulas.tape import Tape


class Field:
    def __init__(self, text: str) -> None:
        reading, tape = read(text), Tape()
        self.names = reading.names
        variables = range(len(self.names))
        cost = tape.record(reading.tree)
        slopes = [tape.derivative(cost, j) for j in variables]
        bends = [tape.derivative(slopes[min(i, j)], max(i, j)) for i in variables for j in variables]
        self._cost, self._gradient, self._hessian = map(tape.program, ([cost], slopes, bends))
        self.has_kinks = tape.has_kinks
        self.has_constant_hessian = all(map(tape.is_constant, bends)) and not tape.has_kinks

    def cost(self, theta: Floats) -> Floats:
        cost = self._cost(theta)[..., 0]
        return np.where(np.abs(cost) <= limits.LARGEST_COST, cost, np.nan)

    def gradient(self, theta: Floats) -> Floats:
        return self._gradient(theta)

    def hessian(self, theta: Floats) -> Floats:
        return self._hessian(theta).reshape(*theta.shape, len(self.names))

    @np.errstate(all="ignore")
    def solve(self, theta: Floats, vector: Floats, longest: Floats | float, absolute: bool = True) -> Floats:
        """H⁻¹v. Along an eigenvector with too little curvature, it goes no farther than `longest`."""
        values, vectors = np.linalg.eigh(finite_or_zero(self.hessian(theta)))
        parts = np.einsum("...ij,...i->...j", vectors, vector)
        # What is only rounding error must not be divided by a curvature that is too.
        level = np.abs(values) <= 1e-14 * np.abs(values).max(axis=-1, keepdims=True)
        parts = np.where(
            level & (np.abs(parts) <= 1e-14 * np.abs(parts).max(axis=-1, keepdims=True)), 0, parts
        )
        moves = np.where(parts == 0, 0, parts / (np.abs(values) if absolute else values))
        solution: Floats = np.einsum("...ij,...j->...i", vectors, moves.clip(-longest, longest))
        return solution
