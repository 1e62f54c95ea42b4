"""Linear regression: h(x) = θ₀ + θ₁x₁ + …, and J(θ) = Σ(h − y)² / 2m.

The rows are read once. With [X y] = QR, ‖Xθ − y‖ = ‖R[θ; −1]‖, so the small triangle R stands in for
all of them, and a step costs the same at two million rows as at two. R is taken of centred columns,
which keeps the digits of features such as years, whose mean dwarfs their spread.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradviz.core.arrays import EPSILON, Flags, Floats, Ints
from gradviz.core.dataset import Dataset
from gradviz.core.model import Redundancy
from gradviz.core.objective import Curvature, Ground
from gradviz.core.scaling import Scaler

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class LinearRegression:
    def __init__(self, dataset: Dataset, intercept: bool = True) -> None:
        self.dataset, self.intercept = dataset, intercept
        m, n = dataset.rows, len(dataset.features) + 1
        y_mean = dataset.y.mean() if m else 0.0
        centred = np.ones((m, n + 1), order="F")
        centred[:, 1:n] = (dataset.x - dataset.mean) * (dataset.spread > 0)
        centred[:, n] = dataset.y - y_mean
        r = np.linalg.qr(centred, mode="r") / np.sqrt(m) if m else np.zeros((1, n + 1))
        self.design, self.target = r[:, :n], r[:, n] + y_mean * r[:, 0]
        self.y_variance = float(r[:, n] @ r[:, n])
        if intercept:
            aim, offsets = r[:, n], np.r_[0, np.abs(dataset.mean) * (dataset.spread > 0)]
        else:
            # No θ₀ takes up the means, so they go back into the columns.
            self.design = r[:, 1:n] + r[:, :1] * dataset.mean
            aim, offsets = self.target, np.zeros(n - 1)

        # Columns of equal length, so that a feature's unit cannot decide the rank.
        lengths = np.linalg.norm(self.design, axis=0)
        lengths[lengths == 0] = 1
        u, singular, vt = np.linalg.svd(self.design / lengths)
        rounding = EPSILON * (8 * max(n, np.sqrt(m)) + np.abs(vt) @ (offsets / lengths))
        kept = np.flatnonzero(singular > rounding[: len(singular)])
        self._flat = np.delete(vt, kept, axis=0)

        # Each row is a direction in centred θ: those that change J, scaled to unit curvature, and the rest.
        self.steep_directions = vt[kept] / lengths / singular[kept, None]
        self.flat_directions = self._flat / lengths
        self.optimum = aim @ u[:, kept] @ self.steep_directions
        self.minimum = float(np.square(self.design @ self.optimum - aim).sum() / 2)
        self.optimum[0] += y_mean * intercept

    @property
    def redundancy(self) -> Redundancy | None:
        if not len(self._flat):
            return None
        names = np.array([feature.name for feature in self.dataset.features])
        constant = (self.dataset.spread == 0) & (self.intercept | (self.dataset.mean == 0))
        involved = np.abs(self._flat[:, -len(names) :]).max(axis=0) > 1e-6
        return Redundancy(
            parameters=len(self.optimum),
            too_few_rows=self.dataset.rows < len(self.optimum),
            constant=tuple(names[constant].tolist()),
            dependent=tuple(names[involved & ~constant].tolist()),
        )

    def hypothesis(self, theta: Floats, x: Floats) -> Floats:
        h: Floats = theta[0] + x @ theta[1:] if self.intercept else x @ theta
        return h

    def objective(self, scaler: Scaler) -> "SquaredError":
        return SquaredError(self, scaler)


class SquaredError:
    """J(θ) = ½‖Aθ − b‖², where A and b are X and y reduced to a few rows and divided by √m."""

    quadratic = True
    has_floor = True
    frame = None

    def __init__(self, model: LinearRegression, scaler: Scaler) -> None:
        self._dataset, self._scaler = model.dataset, scaler
        self.rows = model.dataset.rows
        first = 0 if model.intercept else 1
        self.names = tuple(f"θ{j}".translate(SUBSCRIPTS) for j in range(first, len(scaler.scale) + 1))
        if model.intercept:
            from_centred = Scaler(scaler.shift - model.dataset.mean, scaler.scale)
            ones, features = model.design[:, :1], model.design[:, 1:]
            self._a = np.hstack([ones, (features - ones * from_centred.shift) / from_centred.scale])
        else:
            from_centred, self._a = scaler, model.design / scaler.scale
        self._b = model.target

        # Taking out the flat directions leaves the θ of least norm, as `pinv` would.
        flat = np.linalg.qr(from_centred.to_scaled(model.flat_directions).T).Q
        steep = from_centred.to_scaled(model.steep_directions)
        optimum = from_centred.to_scaled(model.optimum)
        self._inverse_root = steep - steep @ flat @ flat.T
        self.optimum: Floats = optimum - optimum @ flat @ flat.T
        self.minima = self.optimum[None]

        size = float(np.linalg.norm(self._a, axis=0) @ np.abs(self.optimum) + np.linalg.norm(self._b))
        self.rounding = (16 * EPSILON * (size or 1)) ** 2
        self.relief = model.y_variance
        squares = model.y_variance if model.intercept else float(self._b @ self._b)
        self.minimum = model.minimum if model.minimum > EPSILON**2 * 1e3 * squares else 0.0

    def cost(self, theta: Floats) -> Floats:
        return self.minimum + self.excess(theta)

    def excess(self, theta: Floats) -> Floats:
        errors = (theta - self.optimum) @ self._a.T
        squares: Floats = np.einsum("...i,...i", errors, errors)
        return squares / 2

    def negligible_excess(self, fraction: float) -> float:
        return fraction * (self.minimum + 1e-4 * self.relief) + self.rounding

    def gradient(self, theta: Floats) -> Floats:
        # Xᵀ(Xθ − y) / m. On arrays this small, `dot` has half the overhead of `@`.
        gradient: Floats = (theta.dot(self._a.T) - self._b).dot(self._a)
        return gradient

    def hessian(self, theta: Floats) -> Floats:
        hessian: Floats = self._a.T @ self._a
        return hessian

    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        solution: Floats = vector @ self._inverse_root.T @ self._inverse_root
        return solution

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        whole = self._curvature
        if not 0 < batch_size < self.rows:
            return whole
        # One row alone curves by ‖x‖², and a batch averages that away.
        return Curvature(
            whole.smallest, whole.largest + max(0, self._steepest_row - whole.largest) / batch_size
        )

    def settled(self, theta: Floats, fraction: float) -> Flags:
        return self.excess(theta) <= self.negligible_excess(fraction)

    def ground(self, theta: Floats) -> Ground:
        return Ground.HOLLOW if self.settled(theta, 1e-10) else Ground.FALLS_AWAY

    def batch(self, rows: Ints) -> "Rows":
        return Rows(self._scaler.design(self._dataset.x[rows]), self._dataset.y[rows])

    @cached_property
    def _curvature(self) -> Curvature:
        # With no intercept and every x at 0, J is level, and any α will do.
        if not self._a.any():
            return Curvature(1, 1)
        # The smallest eigenvalue is the largest of the inverse, which rounding cannot swamp.
        largest = float(np.linalg.norm(self._a, 2)) ** 2
        return Curvature(min(largest, float(np.linalg.norm(self._inverse_root, 2)) ** -2), largest)

    @cached_property
    def _steepest_row(self) -> float:
        x = self._scaler.design(self._dataset.x)
        return float(np.einsum("ij,ij->i", x, x).max())


@dataclass(frozen=True)
class Rows:
    """The same cost for a few rows, taken row by row as on the blackboard."""

    x: Floats
    y: Floats

    def errors(self, theta: Floats) -> Floats:
        errors: Floats = theta.dot(self.x.T) - self.y
        return errors

    def cost(self, theta: Floats) -> Floats:
        cost: Floats = np.square(self.errors(theta)).mean(axis=-1) / 2
        return cost

    def gradient(self, theta: Floats) -> Floats:
        gradient: Floats = self.errors(theta).dot(self.x) / len(self.y)
        return gradient

    def hessian(self, theta: Floats) -> Floats:
        hessian: Floats = self.x.T @ self.x / len(self.y)
        return hessian
