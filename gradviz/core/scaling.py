"""Feature scaling, seen as a change of coordinates for θ."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.features import SUBSCRIPTS


class Scaling(StrEnum):
    NONE = "none"
    STANDARD = "standard"
    RANGE = "range"


@dataclass(frozen=True, eq=False)
class Scaler:
    """Each feature becomes (x − shift) / scale, and θ changes so that h(x) does not.

    Only an intercept can make up for a shift, so without one there is none.
    """

    shift: Floats
    scale: Floats
    intercept: bool = True

    @classmethod
    def identity(cls, features: int, intercept: bool) -> Scaler:
        return cls(np.zeros(features), np.ones(features), intercept)

    @classmethod
    def fit(cls, dataset: Dataset, scaling: Scaling, intercept: bool = True) -> Scaler:
        if scaling is Scaling.NONE:
            return cls.identity(len(dataset.features), intercept)
        width = dataset.deviation if scaling is Scaling.STANDARD else dataset.spread
        return cls(dataset.mean * intercept, np.where(width > 0, width, 1.0), intercept)

    @property
    def names(self) -> tuple[str, ...]:
        return _names(1 - self.intercept, len(self.scale))

    def design(self, x: Floats) -> Floats:
        """Rows of the design matrix, from rows of features in the data's own units."""
        design = np.ones((len(x), self._width), order="F")
        features = np.subtract(x, self.shift, out=design[:, int(self.intercept) :])
        features /= self.scale
        return design

    def scaled_y(self, y: Floats) -> Floats:
        return y

    def to_scaled(self, theta: Floats) -> Floats:
        """θ for the scaled features, from θ in the data's own units. θ lies along the last axis."""
        if theta.shape[-1] > self._width:
            return self._for_each_sum(self.to_scaled, theta)
        if not self.intercept:
            return theta * self.scale
        slopes = theta[..., 1:]
        return np.concatenate([theta[..., :1] + self._offset(slopes), slopes * self.scale], axis=-1)

    def to_data(self, theta: Floats) -> Floats:
        if theta.shape[-1] > self._width:
            return self._for_each_sum(self.to_data, theta)
        if not self.intercept:
            return theta / self.scale
        slopes = theta[..., 1:] / self.scale
        return np.concatenate([theta[..., :1] - self._offset(slopes), slopes], axis=-1)

    def toward(self, other: Scaler, fraction: float) -> Scaler:
        """A scaler part of the way to another, for the morph between two bowls."""
        shift = self.shift + fraction * (other.shift - self.shift)
        return replace(self, shift=shift, scale=self.scale * (other.scale / self.scale) ** fraction)

    @property
    def _width(self) -> int:
        return len(self.scale) + self.intercept

    def _offset(self, slopes: Floats) -> Floats:
        """A matrix product would round differently with the number of θs, which depends on the clock."""
        offset: Floats = np.vecdot(slopes, self.shift)[..., None]
        return offset

    def _for_each_sum(self, convert: Callable[[Floats], Floats], theta: Floats) -> Floats:
        return convert(theta.reshape(-1, self._width)).reshape(theta.shape)


@lru_cache(maxsize=2)
def _names(first: int, last: int) -> tuple[str, ...]:
    return tuple(f"θ{j}".translate(SUBSCRIPTS) for j in range(first, last + 1))
