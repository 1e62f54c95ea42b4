"""Where rows stand against a support vector machine's margins."""

from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.core.dual import Multipliers
from gradviz.core.model import Model
from gradviz.leg import Space

# A row is on its margin if yz is this near to 1.
ON_THE_MARGIN = 2e-3


@dataclass(frozen=True, eq=False)
class Margins:
    """`reach` is yz as [classifier, row], with y = ±1. `alphas` is laid out alike, where they are known."""

    reach: Floats
    alphas: Floats | None

    @classmethod
    def of(
        cls,
        model: Model,
        theta: Floats,
        known: tuple[Multipliers, ...],
        rows: tuple[Floats, Ints] | None = None,
    ) -> Margins:
        """For all the training rows, or for some: their x, and their places."""
        x, places = rows or (model.dataset.x, slice(None))
        reach = (2 * model.targets(model.dataset.y[places]) - 1) * model.outputs(theta, x)
        return cls(reach, np.abs([at.signed[places] for at in known]) if known else None)

    @property
    def support(self) -> Flags:
        """Without α, they are the rows that would have one if this θ were the best."""
        holds = self.reach <= 1 + ON_THE_MARGIN if self.alphas is None else self.alphas > 0
        return np.asarray(holds.any(axis=0))

    @property
    def violators(self) -> Flags:
        return np.asarray((self.reach < 1 - ON_THE_MARGIN).any(axis=0))


def margin_width(space: Space, theta: Floats) -> float:
    """2 / ‖w‖ for one linear classifier, in the scaled features that it is widest in."""
    size = float(np.linalg.norm(space.scaler.to_scaled(theta)[1:]))
    return 2 / size if size else np.inf
