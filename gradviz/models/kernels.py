"""Kernels: how alike two points are. Points are rows."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats, Ints

# Similarities are taken about this many at a time, which stay in the processor's cache.
BLOCK = 100_000
# With more features, distances are quicker by way of a matrix product.
FEW_FEATURES = 4
# Smaller similarities are slow to work out, and add nothing to a sum.
LEAST_EXPONENT = -300.0
SUMS_KEPT = 4


class Kernel:
    def __call__(self, landmarks: Floats, x: Floats) -> Floats:
        """K as [landmark, point]."""
        raise NotImplementedError

    def of_itself(self, x: Floats) -> Floats:
        raise NotImplementedError

    def sums(self, weights: Floats, landmarks: Floats, x: Floats) -> Floats:
        """Σ weightⱼ K(lⱼ, x) for each x, and for each row of weights."""
        total, size = np.zeros((*weights.shape[:-1], len(x))), max(BLOCK // max(len(x), 1), 8)
        for first in range(0, len(landmarks), size):
            total += weights[..., first : first + size] @ self(landmarks[first : first + size], x)
        return total


@dataclass(frozen=True)
class GaussianKernel(Kernel):
    """K = exp(−‖x − l‖² / 2σ²)."""

    sigma: float

    @property
    def gamma(self) -> float:
        """What scikit-learn and libsvm take in place of σ."""
        return 1 / (2 * self.sigma**2)

    @np.errstate(over="ignore")
    def __call__(self, landmarks: Floats, x: Floats) -> Floats:
        exponents = _squared_distances(landmarks, x)
        exponents *= -self.gamma
        return np.exp(np.maximum(exponents, LEAST_EXPONENT, out=exponents), out=exponents)

    def of_itself(self, x: Floats) -> Floats:
        return np.ones(len(x))

    def sums_on_grid(self, weights: Floats, landmarks: Floats, across: Floats, up: Floats) -> Floats:
        """A bump is one along each axis, multiplied. So a grid costs little more than its edges."""
        wide, tall = (self(landmarks[:, j, None], axis[:, None]) for j, axis in enumerate((across, up)))
        sums: Floats = (tall.T * weights[:, None]) @ wide
        return sums


@dataclass(frozen=True)
class PolynomialKernel(Kernel):
    """K = (xᵀl + 1)ᵈ."""

    degree: int

    def __call__(self, landmarks: Floats, x: Floats) -> Floats:
        return self._raised(landmarks @ x.T + 1)

    def of_itself(self, x: Floats) -> Floats:
        return self._raised(np.square(x).sum(axis=1) + 1)

    @np.errstate(over="ignore")
    def _raised(self, base: Floats) -> Floats:
        # numpy's own power is many times slower.
        power = np.ones_like(base)
        for _ in range(self.degree):
            power *= base
        return power


class Sums:
    """A kernel's sums at fixed points.

    A step changes few weights, so each sum is reached from the nearest of the last few.
    """

    def __init__(self, kernel: Kernel, landmarks: Floats, x: Floats) -> None:
        self._kernel, self._landmarks, self._x = kernel, landmarks, x
        # The tuple is replaced, never changed, since the window and the worker both come here.
        self._recent: tuple[tuple[Floats, Floats], ...] = ()

    def __call__(self, weights: Floats) -> Floats:
        """`weights` is [sum, landmark]."""
        base, known, changed = self._nearest(weights)
        if not len(changed):
            return known + np.zeros((len(weights), len(self._x)))
        more = self._kernel.sums((weights - base)[:, changed], self._landmarks[changed], self._x)
        sums: Floats = known + more
        self._recent = ((weights[-1].copy(), sums[-1].copy()), *self._recent[: SUMS_KEPT - 1])
        return sums

    def _nearest(self, weights: Floats) -> tuple[Floats, Floats, Ints]:
        nearest: tuple[Floats, Floats, Ints] = np.zeros(1), np.zeros(1), np.flatnonzero(weights.any(axis=0))
        # A sum that builds on another carries its rounding on, so that must save enough to be worth it.
        fewest: float = len(nearest[2]) / 2
        for old, sums in self._recent:
            if len(changed := np.flatnonzero((weights != old).any(axis=0))) < fewest:
                nearest, fewest = (old, sums, changed), len(changed)
        return nearest


def _squared_distances(landmarks: Floats, x: Floats) -> Floats:
    if x.shape[1] > FEW_FEATURES and len(landmarks):
        landmarks, x = landmarks - landmarks[0], x - landmarks[0]
        sizes = np.square(landmarks).sum(axis=1)[:, None] + np.einsum("ij,ij->i", x, x)
        squares: Floats = sizes - 2 * landmarks @ x.T
        # What is left of a point's distance from itself is only rounding.
        squares[squares < 1e-14 * sizes] = 0
        return squares
    squares = np.zeros((len(landmarks), len(x)))
    for own, other in zip(landmarks.T, x.T, strict=True):
        gaps = own[:, None] - other
        gaps *= gaps
        squares += gaps
    return squares
