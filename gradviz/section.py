"""A Section: the plane through θ-space that the bowl and the contours show.

With one or two parameters that is all of θ-space. With more it is a slice, and J on it is not the J of a θ
that lies off it.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradviz.core.arrays import Floats, finite_or_zero
from gradviz.core.frame import Frame
from gradviz.core.objective import PlaneCost
from gradviz.leg import Space

# The most losses to sum for a picture that cannot wait: one of many in a drag, and one at rest.
HURRIED, AT_REST = 300_000, 3_500_000
# Taking a sample costs about as much as summing it at so many points.
FEWEST_ROWS, FEWEST_POINTS = 64, 64
# Beyond this many rows, more would not move a pixel.
SHARP_ENOUGH = 131_072
PATH_SAMPLES, MAIN_ROWS = 200, 4
# Each point of an uncharted J is costly, so its grid has from this many points a side to this many.
COARSEST, FINEST = 9, 45


class Heights(NamedTuple):
    """J − J* at some points, as so many of the rows give it."""

    excess: Floats
    rows: int
    is_sharp: bool = True


class Section:
    """A place on it is a scaled θ's component along each of the `directions`, which are orthonormal.

    It goes `through` a scaled θ, or else through its `centre`, which is J's anchor unless a path has shown a
    better one. `home` is its parallel through that.
    """

    def __init__(
        self,
        space: Space,
        directions: Floats | None = None,
        names: tuple[str, ...] = (),
        centre: Floats | None = None,
    ) -> None:
        self.space, self.objective = space, space.objective
        self.is_whole = directions is None
        self.directions = np.eye(len(self.objective.names)) if directions is None else directions
        self.names = names or self.objective.names
        self.through = self.centre = self.objective.anchor if centre is None else centre
        self._home: Section | None = None
        self.is_hilly = self.objective.frame is not None or not self.objective.convex
        self._costs: dict[int, PlaneCost] = {}

    def moved_to(self, through: Floats) -> Section:
        moved = Section(self.space, self.directions, self.names, self.centre)
        moved._home, moved.through = self.home, through
        return moved

    @property
    def home(self) -> Section:
        return self._home or self

    @property
    def is_exact_bowl(self) -> bool:
        """Whether J on it is a quadratic whose bottom is J*."""
        return self.objective.quadratic and self.home is self and not self.is_hilly

    @cached_property
    def anchor(self) -> Floats:
        return np.asarray(self.directions @ self.centre)

    @cached_property
    def minima(self) -> Floats:
        return np.asarray(self.objective.minima @ self.directions.T)

    @cached_property
    def hessian(self) -> Floats:
        """At the anchor."""
        return self.objective.hessian_along(self.objective.anchor, self.directions)

    def place(self, theta: Floats) -> Floats:
        """Where a θ in the data's own units lies, or casts its shadow."""
        return self.project(self.space.scaler.to_scaled(theta))

    def project(self, scaled: Floats) -> Floats:
        return scaled if self.is_whole else scaled @ self.directions.T

    def lift(self, place: Floats) -> Floats:
        """The scaled θ at a place."""
        return place if self.is_whole else self.through + (place - self._origin) @ self.directions

    def theta_at(self, place: Floats) -> Floats:
        return self.space.scaler.to_data(self.lift(place))

    def excess(self, places: Floats, budget: int = HURRIED) -> Floats:
        return self.heights(places, budget).excess

    def heights(self, places: Floats, budget: int) -> Heights:
        objective = self.objective
        if self.is_whole and not objective.terms:
            return Heights(objective.excess(places), objective.rows)
        stride = self._stride(places, budget)
        if stride not in self._costs:
            self._costs[stride] = objective.on_plane(self.through, self.directions, slice(0, None, stride))
        return Heights(
            self._costs[stride](places - self._origin), len(range(0, objective.rows, stride)), stride == 1
        )

    def grid(self, frame: Frame, shape: tuple[int, ...], budget: int = HURRIED) -> Heights:
        """Indexed [up, across]."""
        objective = self.objective
        if objective.is_charted:
            places = frame.grid(*shape[::-1])
            if objective.terms <= objective.rows or self._stride(places, budget) == 1:
                return self.heights(places, budget)
            # Several classifiers share the time of one, by an estimate at fewer points.
            share = max((objective.rows / objective.terms) ** 0.5, 1 / 3)
            excess, rows, _ = self.heights(frame.grid(*(int(size * share) for size in shape[::-1])), budget)
            return Heights(_resized(excess, shape), rows, False)
        side = (budget * objective.rows / (min(objective.rows, FEWEST_ROWS) * objective.terms)) ** 0.5
        side = int(np.clip(side, COARSEST, FINEST))
        excess, rows, is_sharp = self.heights(frame.grid(*(side,) * len(shape)), budget)
        return Heights(_resized(excess, shape), rows, is_sharp and side == FINEST)

    def sharpen(self, frame: Frame, shape: tuple[int, int]) -> Iterator[Heights | None]:
        """Grids from ever more of the rows, and None between them so that the work can be paused."""
        places = frame.grid(*shape[::-1] if self.objective.is_charted else (FINEST, FINEST))
        objective, stride = self.objective, self._stride(places, AT_REST // 3)
        total, rows, told = np.zeros(places.shape[:-1]), 0, 2 * objective.rows // stride
        for first in np.random.default_rng(0).permutation(stride).tolist():
            count = len(range(first, objective.rows, stride))
            cost = objective.on_plane(self.through, self.directions, slice(first, None, stride))
            total, rows = total + count * cost(places - self._origin), rows + count
            if rows >= SHARP_ENOUGH or rows == objective.rows:
                break
            if is_news := rows > 4 * told:
                told = rows
            yield Heights(_resized(total / rows, shape), rows, False) if is_news else None
        yield Heights(_resized(total / rows, shape), rows)

    @cached_property
    def _origin(self) -> Floats:
        return np.asarray(self.directions @ self.through)

    def _stride(self, places: Floats, budget: int) -> int:
        points = max(places.size // len(self.directions), FEWEST_POINTS)
        wanted = -(-points * self.objective.terms // budget)
        # An odd stride does not pick one class alone from rows whose classes take turns.
        stride = min(wanted, self.objective.rows // FEWEST_ROWS)
        return stride | 1 if stride > 1 else 1


def _resized(grid: Floats, shape: tuple[int, ...]) -> Floats:
    """By Catmull-Rom splines, as straight lines would leave facets on a lit surface."""
    for axis, size in enumerate(shape if grid.shape != shape else ()):
        places = np.linspace(0, grid.shape[axis] - 1, size)
        t, known = (
            (places - places.astype(int))[:, None],
            np.moveaxis(grid, axis, 0).reshape(grid.shape[axis], -1),
        )
        known = np.pad(known, ((1, 2), (0, 0)), "reflect", reflect_type="odd")
        a, b, c, d = (known[places.astype(int) + n] for n in range(4))
        curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        grid = np.moveaxis(curve.clip(known[1:-2].min()), 0, axis) if grid.ndim > 1 else curve[:, 0]
    return grid


def path_spread(path: Floats, anchor: Floats) -> Floats:
    """Offsets of scaled θ from the anchor, weighted so that each stretch of the path counts by its length."""
    picks = np.unique(np.geomspace(1, len(path), PATH_SAMPLES).round().astype(int)) - 1
    offsets = path[picks] - anchor
    offsets = offsets / (np.abs(offsets).max() or 1)
    lengths = np.linalg.norm(np.diff(offsets, axis=0, append=offsets[-1:]), axis=1)
    weights = lengths + np.roll(lengths, 1) + 1e-9
    spread: Floats = offsets * np.sqrt(weights / weights.sum())[:, None]
    return spread


def main_directions(spread: Floats, downhill: Callable[[], Floats]) -> Floats:
    """The plane through the anchor that is nearest to a path.

    For a straight one, it also holds `downhill`.
    """
    if spread.shape[1] > len(spread) > MAIN_ROWS:
        # Among a network's many weights, the few chief blends of the rows are far quicker to find first.
        spread = np.linalg.eigh(spread @ spread.T).eigenvectors[:, -MAIN_ROWS:].T @ spread
    _, sizes, directions = np.linalg.svd(spread, full_matrices=False)
    if len(sizes) < 2 or sizes[1] <= 1e-4 * sizes[0]:
        slope = finite_or_zero(downhill())
        hints = np.r_[1e-3 * slope[None] / (np.abs(slope).max() or 1), 1e-7 * np.eye(2, len(slope))]
        directions = np.linalg.svd(np.r_[spread, hints], full_matrices=False).Vh
    directions = directions[:2]
    # Each points the way of its largest part, so that the picture does not flip from one run to the next.
    signed: Floats = directions * np.sign(directions[[0, 1], np.abs(directions).argmax(axis=1)])[:, None]
    return signed


def share_held(spread: Floats, directions: Floats) -> float:
    """How much of a path's squared distance from the anchor lies in a plane."""
    whole = float(np.square(spread).sum())
    return float(np.square(spread @ directions.T).sum()) / whole if whole else 1.0
