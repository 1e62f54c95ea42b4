"""The held-out error of a support vector machine, for each C with each setting of its kernel."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.model import Model, decades
from gradviz.core.problems import BadInput
from gradviz.core.scaling import Scaling
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.leg import Space
from gradviz.models.svm import POWER, SIGMA, STRICTNESS
from gradviz.solution import leaps
from gradviz.studies.scores import scorers

# The values that the course tries, for C and for σ.
TRIED = decades(-2, 2)[:-1]
DEGREES = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True, eq=False)
class Tuning:
    """`errors` is the share of held-out rows that are wrong, as [value, C]. NaN is not known yet.

    The linear kernel has no `setting`, and one row.
    """

    setting: Setting | None
    values: tuple[float, ...]
    errors: Floats

    @property
    def best(self) -> tuple[int, int] | None:
        """Of equals, the simplest: the least C, and then the widest σ or the lowest degree."""
        if np.isnan(self.errors).all():
            return None
        cells = np.argwhere(self.errors == np.nanmin(self.errors)).tolist()
        row, column = min(cells, key=lambda cell: (cell[1], -cell[0] if self.setting == SIGMA else cell[0]))
        return row, column

    def spec_at(self, spec: Spec, row: int, column: int) -> Spec:
        spec = spec.tuned(STRICTNESS, TRIED[column])
        return spec.tuned(self.setting, self.values[row]) if self.setting else spec


def tunings(model: Model, scaling: Scaling) -> Iterator[Tuning | None]:
    """Ever fuller maps, and None between them so that the work can be paused."""
    setting = next((each for each in (SIGMA, POWER) if model.spec.heeds(each)), None)
    values = _sigmas(model) if setting == SIGMA else DEGREES if setting else (0,)
    found = Tuning(setting, values, np.full((len(values), len(TRIED)), np.nan))
    # The narrowest kernels are the slowest, and are left until last.
    for row, column in product(range(len(values))[:: -1 if setting == SIGMA else 1], range(len(TRIED))):
        with suppress(BadInput):
            other = type(model)(model.split, found.spec_at(model.spec, row, column)).under(scaling)
            space = Space.of(other, scaling)
            for theta, _ in leaps(space.objective):  # noqa: B007 (the last is the one wanted)
                yield None
            errors = found.errors.copy()
            errors[row, column] = 1 - (scorers(other)[-1](space.scaler.to_data(theta)).accuracy or 0)
            yield (found := Tuning(setting, values, errors))


def _sigmas(model: Model) -> tuple[float, ...]:
    """The course's, moved by powers of ten where the data are in other units."""
    notches = model.offer(SIGMA)[0].notches
    power = round(np.log10(notches[-1])) - 1
    return TRIED if power in (-1, 0) else decades(power - 2, power + 2)[:-1]
