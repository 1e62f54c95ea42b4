"""Made-up data. The same recipe always gives the same rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.dataset import Column
from gradviz.core.language import marked
from gradviz.core.setting import Setting

COUNTS = (2, 3, 5, 10, 15, 20, 30, 50, 70, 100, 200, 500, 1000, 10_000, 100_000)
ROWS = Setting("rows", marked("Rows"), marked("the rows of generated data"), 30, 1, limits.ROWS, COUNTS)
NOISES = tuple(n / 10 for n in range(31))
NOISE = Setting(
    "noise", marked("Noise"), marked("the amount of noise in generated data"), 1.0, 0, 1e6, NOISES
)

MOST_VISITORS = 70
PLANE = (Column("x₁"), Column("x₂"), Column(marked("class")))


@dataclass(frozen=True)
class Generator:
    """`make` gives the columns, from some for each feature that are even on 0 to 1, and as many of noise."""

    title: str
    make: Callable[[Floats, Floats], tuple[Floats, ...]]
    columns: tuple[Column, ...] = (Column("x"), Column("y"))
    classes: tuple[str, ...] = ()
    rows: int = int(ROWS.default)


def _line(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    return (x := 4 * even[0]), 2 + 2 * x + noise[0]


def _curve(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    return (x := 4 * even[0]), 1 + 6 * x - x**2 + noise[0]


def _outliers(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    return _line(even, noise + np.where(np.arange(even.shape[1]) % 10 == 1, 12.0, 0))


def _fan(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    return _line(even, noise * (4 * even))


def _ranges(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    """One feature is ten times as wide as the other."""
    wide, narrow = 20 * even[0] - 10, 2 * even[1] - 1
    return wide, narrow, 0.5 * wide + 3 * narrow + noise[0]


def _twins(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    """The second feature is the first, doubled."""
    x = (4 * even[0] - 2).round(3)
    return x, 2 * x, 3 * x + noise[0]


def _wave(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    return (x := 2 * even[0] - 1), 3 * np.sin(3.5 * x) + 0.7 * noise[0]


def _visitors(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    """Each count is the Poisson quantile of its noise, so with the usual noise the counts are Poisson."""
    rate = np.exp(0.7 + 0.5 * (x := 5 * even[0]))
    shares = (1 + np.array(list(map(math.erf, (noise[0] / math.sqrt(2)).tolist())))) / 2
    counts, chance = np.zeros(len(x)), np.exp(-rate)
    for count in range(1, MOST_VISITORS):
        shares -= chance
        counts += shares > 1e-9
        chance *= rate / count
    return x, counts


def _clusters(count: int, radius: float) -> Callable[[Floats, Floats], tuple[Floats, ...]]:
    def make(even: Floats, noise: Floats) -> tuple[Floats, ...]:
        codes = np.arange(even.shape[1]) % count
        angles = 2 * np.pi * (codes / count + 0.6)
        return radius * np.cos(angles) + noise[0], radius * np.sin(angles) + noise[1], codes.astype(float)

    return make


def _street(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    """Two classes on either side of a wide gap, but for one stray."""
    codes, along = np.arange(even.shape[1]) % 2.0, 4.4 * even[0] - 2.2
    off = (2 * codes - 1) * (0.75 + 0.55 * np.abs(noise[0]))
    along[1:2], off[1:2] = -2.1, -0.35
    return 3 + 0.87 * along + 0.5 * off, 3 - 0.5 * along + 0.87 * off, codes


def _island(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    radius, angle = 1.1 * np.sqrt(even[0]), 2 * np.pi * even[1]
    shore = 0.72 + 0.14 * np.sin(3 * angle) + 0.1 * noise[0]
    return radius * np.cos(angle), radius * np.sin(angle), (radius < shore).astype(float)


def _xor(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    nth = np.arange(even.shape[1])
    corners = np.array([nth % 2, nth // 2 % 2])
    return *(corners + 0.13 * noise), (corners[0] ^ corners[1]).astype(float)


def _polar(radius: Floats, angle: Floats, blur: Floats) -> Floats:
    points: Floats = radius * np.array([np.cos(angle), np.sin(angle)]) + blur
    return points


def _circles(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    codes = np.arange(even.shape[1]) % 2.0
    return *_polar(1 - 0.6 * codes, 2 * np.pi * even[0], 0.08 * noise), codes


def _moons(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    codes = np.arange(even.shape[1]) % 2.0
    return *_polar(1 - 2 * codes, np.pi * even[0], 0.1 * noise + np.outer([1, 0.4], codes)), codes


def _spirals(even: Floats, noise: Floats) -> tuple[Floats, ...]:
    codes, out = np.arange(even.shape[1]) % 2.0, 0.1 + 0.9 * np.sqrt(even[0])
    return *_polar(out, np.pi * (3.2 * out + codes), 0.025 * noise), codes


GENERATORS = {
    "generated-line": Generator(marked("Generated line"), _line),
    "generated-curve": Generator(marked("Generated curve"), _curve),
    "generated-outliers": Generator(marked("Generated outliers"), _outliers),
    "generated-fan": Generator(marked("Generated fan"), _fan),
    "generated-ranges": Generator(
        marked("Generated unequal ranges"), _ranges, (*PLANE[:2], Column("y")), rows=100
    ),
    "generated-twins": Generator(marked("Generated twin features"), _twins, (*PLANE[:2], Column("y"))),
    "generated-wave": Generator(marked("Generated wave"), _wave),
    "generated-visitors": Generator(
        marked("Generated visitors"),
        _visitors,
        (Column(marked("advertising"), marked("$100s")), Column(marked("visitors an hour"))),
        rows=70,
    ),
    "generated-two-classes": Generator(
        marked("Generated two classes"), _clusters(2, 1.3), PLANE, ("A", "B"), 100
    ),
    "generated-island": Generator(marked("Generated island"), _island, PLANE, ("A", "B"), 200),
    "generated-street": Generator(marked("Generated street"), _street, PLANE, ("A", "B"), 50),
    "generated-xor": Generator(marked("Generated XOR"), _xor, PLANE, ("A", "B"), 100),
    "generated-circles": Generator(marked("Generated circles"), _circles, PLANE, ("A", "B"), 200),
    "generated-moons": Generator(marked("Generated moons"), _moons, PLANE, ("A", "B"), 200),
    "generated-spirals": Generator(marked("Generated spirals"), _spirals, PLANE, ("A", "B"), 300),
    "generated-blobs": Generator(
        marked("Generated blobs"), _clusters(4, 3), PLANE, ("A", "B", "C", "D"), 200
    ),
}


@dataclass(frozen=True)
class Recipe:
    name: str
    rows: int = int(ROWS.default)
    noise: float = NOISE.default
    seed: int = 0

    def tuned(self, **values: float) -> Recipe:
        rows, seed = (int(values.get(name, getattr(self, name))) for name in ("rows", "seed"))
        return Recipe(self.name, rows, values.get("noise", self.noise), seed)

    def columns(self) -> Floats:
        # With a stream each, more rows or more noise leave the rest of the picture as it was.
        across, up = np.random.default_rng(self.seed).spawn(2)
        generator = GENERATORS[self.name]
        shape = self.rows, len(generator.columns) - 1
        made = generator.make(across.random(shape).T, self.noise * up.standard_normal(shape).T)
        return np.column_stack(made).round(4)
