"""Linear regression: h(x) = θ₀ + θ₁x₁ + …, and J(θ) = Σ(h − y)² / 2m.

The rows are read once. With [X y] = QR, ‖Xθ − y‖ = ‖R[θ; −1]‖, so the small triangle R stands in for
all of them, and a step costs the same at two million rows as at two. R is taken of centred columns,
which keeps the digits of features such as years, whose mean dwarfs their spread.
"""

from functools import cached_property

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.model import Redundancy
from gradviz.core.objective import Curvature
from gradviz.core.scaling import Scaler

EPSILON = float(np.finfo(float).eps)


class LinearRegression:
    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset
        m, n = dataset.rows, len(dataset.features) + 1
        y_mean = dataset.y.mean()
        centred = np.ones((m, n + 1), order="F")
        centred[:, 1:n] = (dataset.x - dataset.mean) * (dataset.spread > 0)
        centred[:, n] = dataset.y - y_mean
        r = np.linalg.qr(centred, mode="r") / np.sqrt(m)
        self.design, self.target = r[:, :n], r[:, n] + y_mean * r[:, 0]
        self.y_variance = float(r[:, n] @ r[:, n])

        # Columns of equal length, so that a feature's unit cannot decide the rank.
        lengths = np.linalg.norm(self.design, axis=0)
        lengths[lengths == 0] = 1
        u, singular, vt = np.linalg.svd(self.design / lengths)
        offsets = np.r_[0, np.abs(dataset.mean) * (dataset.spread > 0)] / lengths
        rounding = EPSILON * (8 * max(n, np.sqrt(m)) + np.abs(vt) @ offsets)
        kept = np.flatnonzero(singular > rounding[: len(singular)])
        self._flat = np.delete(vt, kept, axis=0)

        # Each row is a direction in centred θ: those that change J, scaled to unit curvature, and the rest.
        self.steep_directions = vt[kept] / lengths / singular[kept, None]
        self.flat_directions = self._flat / lengths
        self.optimum = r[:, n] @ u[:, kept] @ self.steep_directions
        self.minimum = float(np.square(self.design @ self.optimum - r[:, n]).sum() / 2)
        self.optimum[0] += y_mean

    @property
    def redundancy(self) -> Redundancy | None:
        if not len(self._flat):
            return None
        names = np.array([feature.name for feature in self.dataset.features])
        constant = self.dataset.spread == 0
        involved = np.abs(self._flat[:, 1:]).max(axis=0) > 1e-6
        return Redundancy(
            too_few_rows=self.dataset.rows <= len(names),
            constant=tuple(names[constant].tolist()),
            dependent=tuple(names[involved & ~constant].tolist()),
        )

    def hypothesis(self, theta: Floats, x: Floats) -> Floats:
        h: Floats = theta[0] + x @ theta[1:]
        return h

    def objective(self, scaler: Scaler) -> "SquaredError":
        return SquaredError(self, scaler)


class SquaredError:
    """J(θ) = ½‖Aθ − b‖², where A and b are X and y reduced to a few rows and divided by √m."""

    def __init__(self, model: LinearRegression, scaler: Scaler) -> None:
        self.rows = model.dataset.rows
        from_centred = Scaler(scaler.shift - model.dataset.mean, scaler.scale)
        ones, features = model.design[:, :1], model.design[:, 1:]
        self._a = np.hstack([ones, (features - ones * from_centred.shift) / from_centred.scale])
        self._b = model.target

        # Taking out the flat directions leaves the θ of least norm, as `pinv` would.
        flat = np.linalg.qr(from_centred.to_scaled(model.flat_directions).T).Q
        steep = from_centred.to_scaled(model.steep_directions)
        optimum = from_centred.to_scaled(model.optimum)
        self._inverse_root = steep - steep @ flat @ flat.T
        self.optimum: Floats = optimum - optimum @ flat @ flat.T

        size = float(np.linalg.norm(self._a, axis=0) @ np.abs(self.optimum) + np.linalg.norm(self._b))
        self._rounding = (16 * EPSILON * (size or 1)) ** 2
        self._y_variance = model.y_variance
        self.minimum = model.minimum if model.minimum > EPSILON**2 * 1e3 * model.y_variance else 0.0

    @cached_property
    def curvature(self) -> Curvature:
        # The smallest eigenvalue is the largest of the inverse, which rounding cannot swamp.
        largest = float(np.linalg.norm(self._a, 2)) ** 2
        return Curvature(min(largest, float(np.linalg.norm(self._inverse_root, 2)) ** -2), largest)

    def cost(self, theta: Floats) -> Floats:
        return self.minimum + self.excess(theta)

    def excess(self, theta: Floats) -> Floats:
        errors = (theta - self.optimum) @ self._a.T
        squares: Floats = np.einsum("...i,...i", errors, errors)
        return squares / 2

    def negligible_excess(self, fraction: float) -> float:
        return fraction * (self.minimum + 1e-4 * self._y_variance) + self._rounding

    def gradient(self, theta: Floats) -> Floats:
        # Xᵀ(Xθ − y) / m. On arrays this small, `dot` has half the overhead of `@`.
        gradient: Floats = (theta.dot(self._a.T) - self._b).dot(self._a)
        return gradient

    def hessian(self, theta: Floats) -> Floats:
        hessian: Floats = self._a.T @ self._a
        return hessian

    def solve_hessian(self, theta: Floats, vector: Floats) -> Floats:
        solution: Floats = vector @ self._inverse_root.T @ self._inverse_root
        return solution
