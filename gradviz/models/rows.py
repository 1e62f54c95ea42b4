"""The cost of some rows, taken row by row as on the blackboard."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.losses import Loss

# Many θ are taken in blocks of about this many z, which stay in the processor's cache. So are many rows.
BLOCK, ROWS_AT_ONCE = 65_536, 16_384


@dataclass(frozen=True, eq=False)
class Rows:
    """J = the mean loss + ½ Σ penaltyⱼ θⱼ². Any `weights` have a mean of 1 over the whole training set."""

    x: Floats
    y: Floats
    loss: Loss
    penalty: Floats
    weights: Floats | None = None

    def __getitem__(self, rows: slice | np.ndarray) -> Rows:
        weights = None if self.weights is None else self.weights[rows]
        return Rows(self.x[rows], self.y[rows], self.loss, self.penalty, weights)

    def hypothesis(self, theta: Floats) -> Floats:
        return self.loss.mean(theta @ self.x.T)

    def errors(self, theta: Floats) -> Floats:
        return self._weighted(self.loss.slope(theta @ self.x.T, self.y))

    def bends(self, theta: Floats) -> Floats:
        """Each row's share of the curvature, along its own x."""
        return self._weighted(self.loss.bend(theta @ self.x.T, self.y)) / self._count

    def cost(self, theta: Floats) -> Floats:
        if theta.ndim > 1 and (many := in_blocks(self.cost, theta, BLOCK // self._count)) is not None:
            return many
        if self._count > 2 * ROWS_AT_ONCE:
            return mean_over_blocks(lambda rows: self[rows].cost(theta), self._count, ROWS_AT_ONCE)
        losses = self._weighted(self.loss.cost(theta @ self.x.T, self.y))
        cost: Floats = losses.sum(axis=-1) / self._count + np.square(theta).dot(self.penalty) / 2
        return cost

    def gradient(self, theta: Floats) -> Floats:
        if theta.ndim > 1 and (many := in_blocks(self.gradient, theta, BLOCK // self._count)) is not None:
            return many
        if self._count > 2 * ROWS_AT_ONCE:
            return mean_over_blocks(lambda rows: self[rows].gradient(theta), self._count, ROWS_AT_ONCE)
        gradient: Floats = self.errors(theta) @ self.x / self._count + self.penalty * theta
        return gradient

    def hessian(self, theta: Floats) -> Floats:
        hessian: Floats = self.x.T * self.bends(theta) @ self.x + np.diag(self.penalty)
        return hessian

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        moves = directions @ self.x.T
        hessian: Floats = moves * self.bends(theta) @ moves.T + directions * self.penalty @ directions.T
        return hessian

    def steepest(self, theta: Floats) -> float:
        """The most that the cost of any one row alone curves by."""
        curvatures = np.abs(self.bends(theta)) * self._count * np.einsum("ij,ij->i", self.x, self.x)
        return float(curvatures.max(initial=0) + self.penalty.max())

    @property
    def _count(self) -> int:
        return len(self.y) or 1

    def _weighted(self, values: Floats) -> Floats:
        return values if self.weights is None else values * self.weights


def mean_over_blocks(mean_of: Callable[[slice], Floats], rows: int, size: int) -> Floats:
    firsts = range(0, rows, size)
    mean: Floats = np.sum(
        [mean_of(slice(n, n + size)) * (min(size, rows - n) / rows) for n in firsts], axis=0
    )
    return mean


def in_blocks(function: Callable[[Floats], Floats], thetas: Floats, size: int) -> Floats | None:
    """Apply a function to so many θ at a time. None for so few that they are best taken at once."""
    flat, size = thetas.reshape(-1, thetas.shape[-1]), max(size, 1)
    if len(flat) <= size:
        return None
    found = np.concatenate([function(flat[first : first + size]) for first in range(0, len(flat), size)])
    return found.reshape(*thetas.shape[:-1], *found.shape[1:])
