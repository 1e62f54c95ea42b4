"""Exploring a formula: where its minima are, and which part of it to show."""

import itertools
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import EPSILON, Flags, Floats, finite_or_zero
from gradviz.core.frame import Frame
from gradviz.core.objective import Ground
from gradviz.core.problems import BadInput, Problem
from gradviz.formulas.field import Field

GRID = {1: (801,), 2: (81, 81)}
# The half-widths about the origin that are tried in turn, until the formula is defined somewhere.
HALF_WIDTHS = (4, 40, 0.1, 1e3, 1e5)
USUAL_HALF = 3.0
MOST_MINIMA = 48
MOST_ROUNDS = 60
FARTHEST = 1e12
# The radii at which the ground about a point is felt, as shares of the frame.
FEELERS = np.array([1e-5, 1e-3])


@dataclass(frozen=True)
class Survey:
    """`minima` are lowest first. `relief` is how much J typically varies, and `typical` how large it is."""

    frame: Frame
    minima: Floats
    relief: float
    typical: float


@np.errstate(all="ignore")
def survey(field: Field, frame: Frame | None) -> Survey:
    found = _survey_within(field, frame or _where_defined(field))
    if frame:
        return found
    if not len(found.minima):
        found = _look_farther(field, found)
    if not len(found.minima):
        return found
    low, high = found.minima.min(axis=0), found.minima.max(axis=0)
    # Several minima are framed closely, or the walls around them would dwarf the hills between them.
    half = min(0.85 * float((high - low).max()), found.frame.half[0]) or 0.75 * found.frame.half[0]
    closer = _survey_within(field, Frame.around((low + high) / 2, np.full(len(low), half)))
    return closer if len(closer.minima) else found


@np.errstate(all="ignore")
def feel_ground(field: Field, theta: Floats, size: float, typical: float) -> Ground:
    """Compare J at θ with J on small rings about it, which needs no derivative to exist."""
    directions = _compass(len(theta), 16)
    if np.isfinite(hessian := field.hessian(theta)).all():
        axes = np.linalg.eigh(hessian).eigenvectors.T
        directions = np.r_[directions, axes, -axes]
    cost = field.cost(theta)
    rises = field.cost(theta + size * FEELERS[:, None, None] * directions) - cost
    noise = 16 * EPSILON * (abs(cost) + typical)
    # On a curve, the edge of a hole is a wall: √x is lowest at 0.
    if len(theta) == 1 and np.isnan(rises).sum() == len(FEELERS) * len(directions) / 2:
        rises = np.where(np.isnan(rises), rises[:, ::-1], rises)
    # A well with no bottom, such as log r, rises nearly as much on the small ring as on the large.
    if not (rises >= -noise).all() or not rises[0].max() <= 0.15 * rises[1].max() + noise:
        return Ground.FALLS_AWAY
    if not field.has_kinks and _fades_out(field, theta, size * directions, cost + noise):
        return Ground.LEVEL
    if rises.max() > noise:
        return Ground.HOLLOW
    # x⁸ is level to the last bit near its bottom, and rises only farther out.
    far = field.cost(theta + 0.2 * size * directions) - cost
    return Ground.HOLLOW if (far >= -noise).all() and far.max() > 1e6 * noise else Ground.LEVEL


def _fades_out(field: Field, theta: Floats, ways: Floats, ceiling: Floats) -> bool:
    """Whether J never rises one way, but does the other. Only underflow makes a smooth J do that."""
    reaches = np.geomspace(1e-3, 1e3, 60)[:, None, None] * ways
    forth, back = ((field.cost(theta + sign * reaches) <= ceiling).all(axis=0) for sign in (1, -1))
    return bool((forth != back).any())


def _where_defined(field: Field) -> Frame:
    for half in HALF_WIDTHS:
        frame = Frame((0.0,) * len(field.names), (float(half),) * len(field.names))
        grid = frame.grid(*GRID[len(field.names)])
        defined = grid[np.isfinite(field.cost(grid))]
        if defined.size > 0.004 * grid.size:
            # A small island is framed closely.
            low, high = defined.min(axis=0), defined.max(axis=0)
            reach = 0.65 * float((high - low).max())
            return Frame.around((low + high) / 2, np.full(len(low), reach)) if reach < 0.6 * half else frame
    raise BadInput(Problem.FORMULA_UNDEFINED)


def _survey_within(field: Field, frame: Frame) -> Survey:
    grid = frame.grid(*GRID[len(field.names)])
    costs = field.cost(grid)
    if not np.isfinite(costs).any():
        return Survey(frame, np.empty((0, len(field.names))), 1, 1)
    low, lower, high = np.nanquantile(costs, [0.02, 0.1, 0.6])
    relief = float(high - low or np.nanmax(costs) - np.nanmin(costs) or abs(low) or 1)
    typical = float(abs(lower))
    dips = _dips(costs)
    starts = grid[dips][np.argsort(costs[dips], kind="stable")[: 2 * MOST_MINIMA]]
    ends = _descend(field, starts, 2 * frame.half[0] / len(grid), frame.half[0] / 8)
    return Survey(
        frame, _minima_among(field, ends[frame.holds(ends)], frame.half[0], typical), relief, typical
    )


def _look_farther(field: Field, near: Survey) -> Survey:
    starts = near.frame.grid(*(4,) * len(field.names), reach=0.9).reshape(-1, len(field.names))
    ends = _descend(field, starts[np.isfinite(field.cost(starts))], near.frame.half[0], FARTHEST)
    for end in ends[np.argsort(field.cost(ends))]:
        half = max(USUAL_HALF, 0.5 * float(np.abs(end).max()))
        if half < FARTHEST / 4 and feel_ground(field, end, half, 0) is Ground.HOLLOW:
            found = _survey_within(field, Frame.around(end, np.full(len(end), half)))
            return found if len(found.minima) else near
    return near


def _dips(costs: Floats) -> Flags:
    """The grid points that no neighbour lies below, and some neighbour above."""
    padded = np.pad(costs, 1, constant_values=np.nan)
    lower, higher = ~np.isfinite(costs), np.zeros(costs.shape, bool)
    for corner in itertools.product(range(3), repeat=costs.ndim):
        neighbours = padded[tuple(slice(c, c + n) for c, n in zip(corner, costs.shape, strict=True))]
        lower, higher = lower | (neighbours < costs), higher | (neighbours > costs)
    dips: Flags = higher & ~lower
    return dips


def _descend(field: Field, points: Floats, radius: float, longest: float) -> Floats:
    """Move each point to the lowest of Newton's steps and a ring of plain ones, which a kink cannot fool."""
    points, costs, radii = points.copy(), field.cost(points), np.full(len(points), radius)
    ring = _compass(points.shape[1], 8)
    shares = np.array([1, 0.3, 0.05, 3])[:, None]
    for _ in range(MOST_ROUNDS):
        active = np.flatnonzero((radii > 1e-13 * radius) & (np.abs(points).max(axis=1, initial=0) < FARTHEST))
        if not len(active):
            break
        here = points[active]
        newton = -field.solve(here, field.gradient(here), longest)
        moves = np.concatenate([newton[:, None] * shares, radii[active, None, None] * ring], axis=1)
        tried = np.nan_to_num(field.cost(here[:, None] + moves), nan=np.inf)
        best = np.arange(len(active)), tried.argmin(axis=1)
        lower = tried[best] < costs[active]
        points[active[lower]] += moves[best][lower]
        costs[active[lower]] = tried[best][lower]
        radii[active] = np.where(lower, np.abs(moves[best]).max(axis=1).clip(0, longest), radii[active] / 10)
    return points


def _minima_among(field: Field, points: Floats, size: float, typical: float) -> Floats:
    costs = field.cost(points)
    minima: list[Floats] = []
    level_floors: list[float] = []
    for index in np.argsort(costs, kind="stable"):
        point, cost = points[index], float(costs[index])
        if any(np.abs(point - other).max() < 1e-3 * size for other in minima):
            continue
        values = np.abs(np.linalg.eigvalsh(finite_or_zero(field.hessian(point))))
        has_level_floor = values.min() <= 1e-9 * values.max() and values.max() > 0
        # Every point along a valley's level floor is a minimum, and one stands for them all.
        if has_level_floor and any(abs(cost - other) <= 1e-12 * typical for other in level_floors):
            continue
        if len(minima) < MOST_MINIMA and feel_ground(field, point, size, typical) is Ground.HOLLOW:
            minima.append(point)
            level_floors += [cost] * int(has_level_floor)
    return np.array(minima).reshape(-1, points.shape[1])


def _compass(dimensions: int, count: int) -> Floats:
    if dimensions == 1:
        return np.array([[1.0], [-1.0]])
    angles = np.arange(count) * 2 * np.pi / count
    directions: Floats = np.stack([np.cos(angles), np.sin(angles)], axis=-1).round(15)
    return directions
