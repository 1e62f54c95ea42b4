"""A network's arithmetic: the forward pass, and backpropagation.

θ is the matrices Θ⁽¹⁾, Θ⁽²⁾, … unrolled row by row, each row with its bias first. A layer's activations are
[unit, row], with the bias unit's 1 on top. Many θ may be given at once, along axes before those.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.features import SUBSCRIPTS, raised


class Activation(NamedTuple):
    """`apply` writes g(z) into its second argument and may spoil z, and `slope` gives g′(z) from g(z).

    First weights are `gain` times as large as the course's, which keeps each layer's slopes about alike.
    """

    apply: Callable[[Floats, Floats], object]
    slope: Callable[[Floats], Floats]
    gain: float
    span: tuple[float, float] | None


@np.errstate(over="ignore")
def _sigmoid(z: Floats, a: Floats) -> None:
    """An overflow rightly gives 0. By way of tanh there would be none, but that is slow without AVX-512."""
    np.exp(np.negative(z, out=z), out=z)
    z += 1
    np.reciprocal(z, out=a)


ACTIVATIONS = {
    "sigmoid": Activation(_sigmoid, lambda a: a - a * a, 3, (0, 1)),
    "tanh": Activation(np.tanh, lambda a: 1 - a * a, 1, (-1, 1)),
    "relu": Activation(lambda z, a: np.maximum(z, 0, out=a), np.sign, 1.4, None),
}


@dataclass(frozen=True)
class Layers:
    """`sizes` counts each layer's units, inputs first and bias aside. The planted bug forgets g′(z)."""

    sizes: tuple[int, ...]
    activation: Activation
    has_bug: bool = False

    @cached_property
    def shapes(self) -> list[tuple[int, int]]:
        return [(units, before + 1) for before, units in pairwise(self.sizes)]

    @cached_property
    def count(self) -> int:
        return sum(rows * columns for rows, columns in self.shapes)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(
            f"Θ{raised(layer)}{i + 1},{j}".translate(SUBSCRIPTS)
            for layer, shape in enumerate(self.shapes, 1)
            for i, j in np.ndindex(shape)
        )

    @cached_property
    def is_weight(self) -> Floats:
        """1 for each weight, and 0 for each bias."""
        flags = np.ones(self.count)
        for matrix in self.matrices(flags):
            matrix[:, 0] = 0
        return flags

    def matrices(self, theta: Floats) -> list[Floats]:
        lead = theta.shape[:-1]
        return [theta[..., part].reshape(lead + shape) for part, shape in self._parts]

    def first_weights(self, seed: list[int]) -> Floats:
        """Even on ±√6 / √(units in + units out), as in the course, times the activation's gain."""
        theta = np.random.default_rng(seed).uniform(-1, 1, self.count)
        for matrix in (matrices := self.matrices(theta)):
            gain = 1 if matrix is matrices[-1] else self.activation.gain
            matrix *= gain * (6 / (sum(matrix.shape) - 1)) ** 0.5
        return theta

    def forward(self, matrices: list[Floats], inputs: Floats) -> tuple[list[Floats], Floats]:
        """Each layer's activations but the last's, and then the last's z."""
        layers = [inputs]
        for matrix in matrices[:-1]:
            z = matrix @ layers[-1]
            a = np.empty((*z.shape[:-2], z.shape[-2] + 1, z.shape[-1]), z.dtype)
            a[..., 0, :] = 1
            self.activation.apply(z, a[..., 1:, :])
            layers.append(a)
        return layers, matrices[-1] @ layers[-1]

    def backward(self, matrices: list[Floats], layers: list[Floats], error: Floats) -> list[Floats]:
        """The δ of each layer after the inputs, from the last's: δ⁽ˡ⁾ = Θ⁽ˡ⁾ᵀδ⁽ˡ⁺¹⁾ · g′(z⁽ˡ⁾)."""
        deltas = [error]
        for matrix, a in zip(matrices[:0:-1], layers[:0:-1], strict=True):
            delta = matrix[..., 1:].mT @ deltas[0]
            if not self.has_bug:
                delta *= self.activation.slope(a[..., 1:, :])
            deltas.insert(0, delta)
        return deltas

    def is_symmetric(self, theta: Floats) -> bool:
        """Whether some hidden layer's units are all alike, in what they take and in what they give."""
        return any(
            len(taken) > 1 and max(np.ptp(taken, axis=0).max(), np.ptp(given[:, 1:], axis=1).max()) < 1e-12
            for taken, given in pairwise(self.matrices(theta))
        )

    @cached_property
    def _parts(self) -> list[tuple[slice, tuple[int, int]]]:
        ends = pairwise(accumulate((rows * columns for rows, columns in self.shapes), initial=0))
        return [(slice(*each), shape) for each, shape in zip(ends, self.shapes, strict=True)]
