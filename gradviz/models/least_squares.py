"""The Gaussian loss, whose J is a bowl that is known whole without reading the rows again."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from gradviz.core.arrays import EPSILON, Flags, Floats, Ints, half_square, triangle_of
from gradviz.core.objective import ALL_ROWS, Curvature, Ground, PlaneCost
from gradviz.core.scaling import Scaler
from gradviz.models.rows import Rows
from gradviz.models.triangle import Triangle

CANCELLING = 1e5


class SquaredError:
    """J(θ) = ½‖Aθ − b‖², where A and b are X and y reduced to a few rows, with a few more for the penalty.

    The rows of `inverse_root` are directions in which J has unit curvature, so H⁻¹ is its square.
    """

    quadratic = convex = has_floor = has_hessian = is_charted = has_surface = True
    frame = escape = None
    members = duals = ()
    terms = 0

    def __init__(
        self, triangle: Triangle, scaler: Scaler, penalty: Floats, rows: int, batch: Callable[[Ints], Rows]
    ) -> None:
        self.names, self.penalty, self.rows, self.batch = scaler.names, penalty, rows, batch
        self.weighted = triangle.weighted
        if scaler.intercept:
            from_centred = Scaler(scaler.shift - triangle.centre, scaler.scale)
            ones, features = triangle.design[:, :1], triangle.design[:, 1:]
            a = np.hstack([ones, (features - ones * from_centred.shift) / from_centred.scale])
        else:
            from_centred, a = scaler, triangle.design / scaler.scale
        extra = np.diag(np.sqrt(penalty))[penalty > 0] if penalty.any() else a[:0]
        self._a, self._b = np.r_[a, extra], np.r_[triangle.target, np.zeros(len(extra))]
        units = np.r_[np.ones(int(scaler.intercept)), scaler.scale]
        solution = triangle.solve(extra * units) if len(extra) else triangle.unpenalised

        # Taking out the flat directions leaves the θ of least norm, as `pinv` would.
        flat = np.linalg.qr(from_centred.to_scaled(solution.flat).T).Q
        steep, optimum = from_centred.to_scaled(solution.steep), from_centred.to_scaled(solution.optimum)
        least = optimum - optimum @ flat @ flat.T
        lengths = np.linalg.norm(self._a, axis=0)
        # Among columns of wildly different sizes, that θ may be a sum of huge terms that cancel, and fit
        # worse.
        is_harmless = lengths @ np.abs(least) <= CANCELLING * (
            lengths @ np.abs(optimum) + np.linalg.norm(self._b)
        )
        is_harmless &= np.linalg.norm(self._a @ (least - optimum)) <= 1e-7 * np.linalg.norm(self._b)
        reach = np.abs(steep) @ lengths
        is_harmless &= (np.abs(across := steep - steep @ flat @ flat.T) @ lengths <= CANCELLING * reach).all()
        self.inverse_root: Floats = across if is_harmless else steep
        self.anchor: Floats = least if is_harmless else optimum
        self.minima = self.anchor[None]

        size = float(lengths @ np.abs(self.anchor) + np.linalg.norm(self._b))
        self.rounding = (16 * EPSILON * (size or 1)) ** 2
        self.relief = triangle.y_variance
        squares = self.relief if scaler.intercept else float(self._b @ self._b)
        self.minimum = solution.minimum if solution.minimum > EPSILON**2 * 1e3 * squares else 0.0

    @cached_property
    def root(self) -> Floats:
        """Its rows give a θ's coordinates along those of `inverse_root`, and H is its square."""
        root: Floats = self.inverse_root @ self._a.T @ self._a
        return root

    def cost(self, theta: Floats) -> Floats:
        return self.minimum + self.excess(theta)

    def excess(self, theta: Floats) -> Floats:
        return half_square((theta - self.anchor) @ self._a.T)

    def negligible_excess(self, fraction: float) -> float:
        return fraction * (self.minimum + 1e-4 * self.relief) + self.rounding

    def gradient(self, theta: Floats) -> Floats:
        # Xᵀ(Xθ − y) / m. On arrays this small, `dot` has half the overhead of `@`.
        gradient: Floats = (theta.dot(self._a.T) - self._b).dot(self._a)
        return gradient

    def hessian(self, theta: Floats) -> Floats:
        hessian: Floats = self._a.T @ self._a
        return hessian

    def hessian_along(self, theta: Floats, directions: Floats) -> Floats:
        moves = directions @ self._a.T
        hessian: Floats = moves @ moves.T
        return hessian

    def on_plane(self, origin: Floats, directions: Floats, rows: slice = ALL_ROWS) -> PlaneCost:
        errors = triangle_of(self._a @ np.c_[directions.T, origin - self.anchor]).T
        return lambda offsets: half_square(offsets @ errors[:-1] + errors[-1])

    def solve_hessian(self, theta: Floats, vector: Floats, absolute: bool = True) -> Floats:
        solution: Floats = vector @ self.inverse_root.T @ self.inverse_root
        return solution

    def curvature(self, start: Floats, batch_size: int = 0) -> Curvature:
        whole = self._curvature
        return whole.in_batches(self._steepest_row, batch_size) if 0 < batch_size < self.rows else whole

    def settled(self, theta: Floats, fraction: float) -> Flags:
        return self.excess(theta) <= self.negligible_excess(fraction)

    def ground(self, theta: Floats) -> Ground:
        return Ground.HOLLOW if self.settled(theta, 1e-10) else Ground.FALLS_AWAY

    @cached_property
    def _curvature(self) -> Curvature:
        # With no intercept and every x at 0, J is level, and any α will do.
        if not (self._a.any() and len(self.inverse_root)):
            return Curvature(1, 1)
        # The smallest eigenvalue is the largest of the inverse, which rounding cannot swamp.
        largest = float(np.linalg.norm(self._a, 2)) ** 2
        return Curvature(min(largest, float(np.linalg.norm(self.inverse_root, 2)) ** -2), largest)

    @cached_property
    def _steepest_row(self) -> float:
        return self.batch(np.arange(self.rows)).steepest(self.anchor)
