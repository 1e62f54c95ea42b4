"""One row's way through a network: its activations forward, and its errors δ back."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.scaling import Scaler
from gradviz.models.network import Network


@dataclass(frozen=True, eq=False)
class Passes:
    """Lists are by layer, from the inputs on, which have no z or δ. Activations leave out the bias unit."""

    row: int
    matrices: list[Floats]
    sums: list[Floats]
    activations: list[Floats]
    deltas: list[Floats]
    targets: Floats

    def shown(self, stage: int, layer: int) -> tuple[Floats, bool] | None:
        """What is known of a layer after so many stages, and whether that is its δ."""
        last = len(self.matrices)
        if layer and stage > 2 * last - layer:
            return self.deltas[layer], True
        return (self.activations[layer], False) if layer <= stage else None


@np.errstate(all="ignore")
def passes(model: Network, scaler: Scaler, theta: Floats, row: int) -> Passes:
    """θ, x and y are as the optimizer sees them, so scaled if scaling is on."""
    data, net, matrices = model.split.whole, model.layers, model.layers.matrices(theta)
    layers, z = net.forward(matrices, scaler.design(data.x[row : row + 1]).T)
    targets = model.targets(scaler.scaled_y(data.y[row : row + 1]))
    none: list[Floats] = [np.zeros(0)]  # the input layer has neither sums nor errors
    deltas = net.backward(matrices, layers, model.loss.slope(z, targets))
    sums = [(matrix @ a)[:, 0] for matrix, a in zip(matrices, layers, strict=True)]
    activations = [*(a[1:, 0] for a in layers), model.loss.mean(z)[:, 0]]
    return Passes(
        row, matrices, none + sums, activations, none + [each[:, 0] for each in deltas], targets[:, 0]
    )
