"""Made-up data. The same recipe always gives the same rows."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.setting import Setting

COUNTS = (2, 3, 5, 10, 15, 20, 30, 50, 70, 100, 200, 500, 1000, 10_000, 100_000)
ROWS = Setting("rows", "Rows", "the rows of generated data", 30, 1, limits.ROWS, COUNTS)
NOISES = tuple(n / 10 for n in range(31))
NOISE = Setting("noise", "Noise", "the standard deviation of generated data’s noise", 1.0, 0, 1e6, NOISES)


def _line(x: Floats, noise: Floats) -> Floats:
    return 2 + 2 * x + noise


def _curve(x: Floats, noise: Floats) -> Floats:
    return 1 + 6 * x - x**2 + noise


def _outliers(x: Floats, noise: Floats) -> Floats:
    return _line(x, noise + np.where(np.arange(len(x)) % 10 == 1, 12.0, 0))


def _fan(x: Floats, noise: Floats) -> Floats:
    return _line(x, noise * x)


# Each has a title, and gives y from x and the noise.
GENERATORS: dict[str, tuple[str, Callable[[Floats, Floats], Floats]]] = {
    "generated-line": ("Generated line", _line),
    "generated-curve": ("Generated curve", _curve),
    "generated-outliers": ("Generated outliers", _outliers),
    "generated-fan": ("Generated fan", _fan),
}


@dataclass(frozen=True)
class Recipe:
    name: str
    rows: int = int(ROWS.default)
    noise: float = NOISE.default
    seed: int = 0

    def tuned(self, **values: float) -> "Recipe":
        rows, seed = (int(values.get(name, getattr(self, name))) for name in ("rows", "seed"))
        return Recipe(self.name, rows, values.get("noise", self.noise), seed)

    def columns(self) -> Floats:
        # With a stream each, more rows or more noise leave the rest of the picture as it was.
        across, up = np.random.default_rng(self.seed).spawn(2)
        x = across.uniform(0, 4, self.rows)
        y = GENERATORS[self.name][1](x, self.noise * up.standard_normal(self.rows))
        return np.column_stack([x, y]).round(4)
