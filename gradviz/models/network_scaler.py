"""Scaling for a network: the features in its first layer, and y in a linear output."""

from collections.abc import Callable
from dataclasses import dataclass

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.scaling import Scaler, Scaling
from gradviz.models.layers import Layers


@dataclass(frozen=True, eq=False, kw_only=True)
class NetworkScaler(Scaler):
    """A linear model takes y in any unit, but a network learns only a y of about the size of its weights."""

    layers: Layers
    y_shift: float = 0.0
    y_scale: float = 1.0

    @classmethod
    def of(cls, dataset: Dataset, scaling: Scaling, layers: Layers, has_classes: bool) -> NetworkScaler:
        x, y = Scaler.fit(dataset, scaling), dataset.y
        if has_classes or scaling is Scaling.NONE or dataset.rows < 2:
            return cls(x.shift, x.scale, layers=layers)
        spread = y.max() - y.min()
        width = y.std(ddof=1) if spread and scaling is Scaling.STANDARD else spread
        return cls(x.shift, x.scale, layers=layers, y_shift=float(y.mean()), y_scale=float(width) or 1.0)

    def scaled_y(self, y: Floats) -> Floats:
        return (y - self.y_shift) / self.y_scale

    def to_scaled(self, theta: Floats) -> Floats:
        theta = self._in_first_layer(super().to_scaled, theta)
        theta[..., self._output.start] -= self.y_shift
        theta[..., self._output] /= self.y_scale
        return theta

    def to_data(self, theta: Floats) -> Floats:
        theta = self._in_first_layer(super().to_data, theta)
        theta[..., self._output] *= self.y_scale
        theta[..., self._output.start] += self.y_shift
        return theta

    @property
    def _output(self) -> slice:
        """The last unit's bias and weights."""
        return slice(-1 - self.layers.sizes[-2], None)

    def _in_first_layer(self, convert: Callable[[Floats], Floats], theta: Floats) -> Floats:
        first, converted = self.layers.sizes[1] * self._width, theta.astype(float)
        converted[..., :first] = self._for_each_sum(convert, theta[..., :first])
        return converted
