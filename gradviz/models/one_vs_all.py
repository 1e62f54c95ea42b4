"""One-vs-all: a classifier for each class, as one J.

θ is theirs end to end, and J is the sum of theirs. No θⱼ is in two of the terms, so a step on J is a step of
each classifier, and every optimizer takes them all at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.core.features import raised
from gradviz.core.objective import ALL_ROWS, Batch, Curvature, Escape, Ground, Objective, PlaneCost


def _parts(theta: Floats, count: int) -> list[Floats]:
    size = theta.shape[-1] // count
    return [theta[..., first : first + size] for first in range(0, count * size, size)]


@lru_cache(maxsize=2)
def _names(own: tuple[str, ...], count: int) -> tuple[str, ...]:
    return tuple(name + mark for mark in map(raised, range(1, count + 1)) for name in own)


class OneVsAll:
    quadratic = weighted = False
    frame = None

    def __init__(self, members: Sequence[Objective]) -> None:
        self.members, first = tuple(members), members[0]
        self.names = _names(first.names, len(members))
        self.rows, self.terms, self.convex = first.rows, first.terms * len(members), first.convex
        self.has_hessian, self.is_charted, self.has_surface = (
            first.has_hessian,
            first.is_charted,
            first.has_surface,
        )
        self.duals = tuple(dual for member in members for dual in member.duals)
        self.penalty = np.tile(first.penalty, len(members))
        self.relief = sum(member.relief for member in members)

    @cached_property
    def anchor(self) -> Floats:
        return np.concatenate([member.anchor for member in self.members])

    @property
    def escape(self) -> Escape | None:
        return next((member.escape for member in self.members if member.escape), None)

    @property
    def minima(self) -> Floats:
        return self.anchor[None][: all(len(member.minima) for member in self.members)]

    @cached_property
    def minimum(self) -> float:
        return sum(member.minimum for member in self.members)

    @property
    def has_floor(self) -> bool:
        return all(member.has_floor for member in self.members)

    @cached_property
    def rounding(self) -> float:
        return sum(member.rounding for member in self.members)

    def cost(self, theta: Floats) -> Floats:
        return _sum([member.cost(part) for member, part in self._each(theta)])

    def excess(self, theta: Floats) -> Floats:
        return _sum([member.excess(part) for member, part in self._each(theta)])

    def negligible_excess(self, fraction: float) -> float:
        return sum(member.negligible_excess(fraction) for member in self.members)

    def gradient(self, theta: Floats) -> Floats:
        return np.concatenate([member.gradient(part) for member, part in self._each(theta)], axis=-1)

    def hessian(self, theta: Floats) -> Floats:
        blocks = [member.hessian(part) for member, part in self._each(theta)]
        zeros = np.zeros_like(blocks[0])
        return np.block([[block if other is block else zeros for other in blocks] for block in blocks])

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        return _sum([member.hessian_along(*parts) for member, *parts in self._each(theta, directions)])

    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        costs = [member.on_plane(at, along, rows) for member, at, along in self._each(origin, directions)]
        return lambda offsets: _sum([cost(offsets) for cost in costs])

    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        each = self._each(theta, vector)
        return np.concatenate([member.solve_hessian(at, part, absolute) for member, at, part in each])

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        found = [member.curvature(part, batch_size) for member, part in self._each(start)]
        return Curvature(min(each.smallest for each in found), max(each.largest for each in found))

    def settled(self, theta: Floats, fraction: float) -> Flags:
        settled: Flags = np.all(
            [member.settled(part, fraction) for member, part in self._each(theta)], axis=0
        )
        return settled

    def ground(self, theta: Floats) -> Ground:
        grounds = {member.ground(part) for member, part in self._each(theta)}
        return next(
            ground for ground in (Ground.FALLS_AWAY, Ground.LEVEL, Ground.HOLLOW) if ground in grounds
        )

    def batch(self, rows: Ints) -> Batches:
        return Batches([member.batch(rows) for member in self.members])

    def _each(self, *vectors: Floats) -> list[Any]:
        """Each member, with its own part of each vector."""
        return list(zip(self.members, *(_parts(each, len(self.members)) for each in vectors), strict=True))


@dataclass(frozen=True)
class Batches:
    members: Sequence[Batch]

    def gradient(self, theta: Floats) -> Floats:
        parts = zip(self.members, _parts(theta, len(self.members)), strict=True)
        return np.concatenate([batch.gradient(part) for batch, part in parts], axis=-1)


def _sum(values: list[Floats]) -> Floats:
    return sum(values[1:], values[0])
