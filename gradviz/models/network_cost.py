"""A network's J. Its minima are not known beforehand, so J* is only the 0 that J never goes under."""

from functools import partial
from typing import NamedTuple

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import EPSILON, Flags, Floats, Ints, finite_or_zero, half_square
from gradviz.core.losses import Loss
from gradviz.core.objective import ALL_ROWS, Curvature, Ground, PlaneCost
from gradviz.core.recall import recall
from gradviz.models.bottom import WORTH_RECALLING
from gradviz.models.layers import Layers
from gradviz.models.rows import BLOCK, in_blocks, mean_over_blocks

# The Hessian is made of differences of the gradient, so it is offered only for so many weights.
MOST_FOR_HESSIAN = 200
# Each layer's activations for so many rows stay in the processor's cache.
ROWS_AT_ONCE = 4096
NUDGE, POWER_STEPS = 1e-5, 12
# Classes count as told apart for good once J is this share of what it is at h = ½.
SURE = 1e-7
# The flattest direction that matters is not known. This guess makes descent as bold as its limit allows.
FLATTEST = 5e-4
# The steepest curvature is only a guide to α, and about so many rows give it.
ENOUGH_TO_GUESS = 2000


class NetworkRows(NamedTuple):
    """The cost of some rows. `x` is [input, row] with the bias unit's 1 on top, and `y` is [output, row]."""

    layers: Layers
    loss: Loss
    x: Floats
    y: Floats
    penalty: Floats

    def only(self, rows: Ints) -> NetworkRows:
        return NetworkRows(self.layers, self.loss, self.x.take(rows, 1), self.y.take(rows, 1), self.penalty)

    def cost(self, theta: Floats) -> Floats:
        if theta.ndim > 1 and (many := in_blocks(self.cost, theta, self._block)) is not None:
            return many
        if self.x.shape[1] > 2 * ROWS_AT_ONCE:
            return mean_over_blocks(lambda rows: self._part(rows).cost(theta), self.x.shape[1], ROWS_AT_ONCE)
        _, z = self.layers.forward(self.layers.matrices(theta), self.x)
        losses = self.loss.cost(z, self.y).sum(axis=(-2, -1))
        cost: Floats = losses / (self.x.shape[1] or 1) + np.square(theta).dot(self.penalty) / 2
        return cost

    def gradient(self, theta: Floats) -> Floats:
        if theta.ndim > 1 and (many := in_blocks(self.gradient, theta, self._block)) is not None:
            return many
        if self.x.shape[1] > 2 * ROWS_AT_ONCE:
            return mean_over_blocks(
                lambda rows: self._part(rows).gradient(theta), self.x.shape[1], ROWS_AT_ONCE
            )
        net, flat = self.layers, (*theta.shape[:-1], -1)
        matrices = net.matrices(theta)
        layers, z = net.forward(matrices, self.x)
        deltas = net.backward(matrices, layers, self.loss.slope(z, self.y) / (self.x.shape[1] or 1))
        parts = [(delta @ a.mT).reshape(flat) for delta, a in zip(deltas, layers, strict=True)]
        gradient: Floats = np.concatenate(parts, axis=-1) + self.penalty * theta
        return gradient

    def _part(self, rows: slice) -> NetworkRows:
        return self._replace(x=self.x[:, rows], y=self.y[:, rows])

    @property
    def _block(self) -> int:
        return BLOCK // max(self.x.shape[1] * max(self.layers.sizes[1:]), 1)


class NetworkCost:
    quadratic = convex = weighted = is_charted = False
    has_floor = has_surface = True
    frame = escape = None
    members = duals = ()
    minimum = 0.0

    def __init__(self, rows: NetworkRows, typical: Floats) -> None:
        """`typical` is a θ of the size that a run starts with."""
        self._all, self._layers, self.anchor = rows, rows.layers, typical
        self.names, self.penalty, self.rows = rows.layers.names, rows.penalty, rows.x.shape[1]
        self.terms = self.rows * (sum(rows.layers.sizes[1:]) + len(self.names) // 25)
        self.has_hessian = len(self.names) <= MOST_FOR_HESSIAN
        self.minima, self.batch = np.empty((0, len(self.names))), rows.only
        at_rest = rows.y.mean(axis=1, keepdims=True) * (not rows.loss.is_discrete) if self.rows else 0
        self.relief = (
            float(rows.loss.cost(np.zeros_like(rows.y) + at_rest, rows.y).sum()) / (self.rows or 1) or 1.0
        )
        self.rounding = 16 * EPSILON * self.relief
        self._cost, self.gradient = (
            recall(each, 8) if self.terms > WORTH_RECALLING else each for each in (rows.cost, rows.gradient)
        )
        some = rows.only(np.arange(0, self.rows, self.rows // ENOUGH_TO_GUESS | 1))
        self._steepest = recall(partial(_steepest, some), 4)

    @np.errstate(all="ignore")
    def cost(self, theta: Floats) -> Floats:
        cost = self._cost(theta)
        return np.where(cost <= limits.LARGEST_COST, cost, np.nan)

    excess = cost

    def negligible_excess(self, fraction: float) -> float:
        return fraction * self.relief

    def hessian(self, theta: Floats) -> Floats:
        return self.hessian_along(theta, np.eye(len(theta)))

    @np.errstate(all="ignore")
    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        changes = _bends(self._all, theta, directions) @ directions.T
        return finite_or_zero(changes + changes.T) / 2

    @np.errstate(over="ignore")
    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        some, size = self._all.only(np.arange(self.rows)[rows]), max(BLOCK // len(origin), 1)
        # Single precision is twice as fast, and a picture needs no more.
        some = NetworkRows(
            some.layers, some.loss, *(each.astype(np.float32) for each in (some.x, some.y, some.penalty))
        )

        @np.errstate(all="ignore")
        def costs(offsets: Floats) -> Floats:
            if offsets.ndim > 1 and (many := in_blocks(costs, offsets, size)) is not None:
                return many
            found = some.cost((origin + offsets @ directions).astype(np.float32)).astype(float)
            return np.where(found < 1e30, found, 1e30)

        return costs

    @np.errstate(all="ignore")
    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        values, vectors = np.linalg.eigh(self.hessian(theta))
        parts, longest = vector @ vectors, 1 + float(np.abs(theta).max())
        # Differences give the Hessian only to about nine digits.
        moves = parts / (np.abs(values).clip(1e-9 * np.abs(values).max()) if absolute else values)
        moves = np.where(parts == 0, 0, moves.clip(-longest, longest) if absolute else moves)
        solution: Floats = vectors @ moves
        return solution

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        # Where every unit is saturated or alike, J is far flatter than it will be on the way down.
        largest = max(self._steepest(start), self._steepest(self.anchor) / 2, 1e-100)
        whole = Curvature(FLATTEST * largest, largest)
        return whole.in_batches(4 * largest, batch_size) if 0 < batch_size < self.rows else whole

    @np.errstate(all="ignore")
    def settled(self, theta: Floats, fraction: float) -> Flags:
        level = half_square(self.gradient(theta)) <= max(fraction, 1e-18) * self.relief * 1e-4
        settled: Flags = level | self._is_sure(theta)
        return settled

    def ground(self, theta: Floats) -> Ground:
        if self._is_sure(theta):
            return Ground.ENDLESS
        if not self.settled(theta, 1e-9) or self._layers.is_symmetric(theta):
            return Ground.FALLS_AWAY
        values = np.linalg.eigvalsh(self.hessian(theta)) if self.has_hessian else np.ones(1)
        if values[0] < -1e-6 * values[-1]:
            return Ground.FALLS_AWAY
        # Without a penalty, a sigmoid that is sure and wrong leaves a plateau and not a minimum.
        return Ground.HOLLOW if self.penalty.any() or not self._all.loss.is_discrete else Ground.LEVEL

    def _is_sure(self, theta: Floats) -> Flags:
        if self.penalty.any() or not self._all.loss.is_discrete:
            return np.zeros(theta.shape[:-1], bool)
        return self.cost(theta) < SURE * self.relief


def _bends(rows: NetworkRows, theta: Floats, directions: Floats) -> Floats:
    """The Hessian times each direction."""
    return (rows.gradient(theta + NUDGE * directions) - rows.gradient(theta - NUDGE * directions)) / (
        2 * NUDGE
    )


@np.errstate(all="ignore")
def _steepest(rows: NetworkRows, theta: Floats) -> float:
    """The Hessian's largest eigenvalue, by power iteration."""
    direction: Floats = np.cos(np.arange(len(theta)) * 2.4) + 0.5
    size = 0.0
    for _ in range(POWER_STEPS):
        direction = finite_or_zero(_bends(rows, theta, direction / (np.linalg.norm(direction) or 1)))
        size = float(np.linalg.norm(direction))
    return min(size, 1e200)
