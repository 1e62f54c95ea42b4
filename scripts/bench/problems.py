"""A problem for each kind of model, at any size. None is bundled, and their units are awkward."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

SIZES = (50, 5000, 500_000)
Random = np.random.Generator


def wages(random: Random, rows: int) -> np.ndarray:
    years = random.gamma(3, 4, rows)
    return np.c_[years, 21_000 + 1300 * years + 6000 * random.standard_t(4, rows)]


def sensors(random: Random, rows: int) -> np.ndarray:
    x = random.normal(size=(rows, 8)).cumsum(axis=1) * np.geomspace(0.1, 300, 8) + 40
    return np.c_[x, x @ (np.cos(np.arange(8)) / x.std(axis=0)) + random.normal(size=rows)]


def tides(random: Random, rows: int) -> np.ndarray:
    hour = random.uniform(0, 36, rows)
    return np.c_[hour, 2 * np.sin(hour / 2) + hour / 20 + random.normal(0, 0.4, rows)]


def calls(random: Random, rows: int) -> np.ndarray:
    warmth = random.normal(14, 7, rows)
    return np.c_[warmth, random.poisson(np.exp(0.4 + 0.08 * warmth))]


def loans(random: Random, rows: int) -> np.ndarray:
    u, v = random.normal(size=(2, rows))
    return np.c_[45 + 12 * u, 3000 + 800 * v, 2 * (u - v + u * v - 0.5 * v * v) > random.logistic(size=rows)]


def grains(random: Random, rows: int) -> np.ndarray:
    kind = np.arange(rows) % 3
    return np.c_[(random.normal(size=(rows, 5)) + np.eye(3, 5)[kind]) * [1, 4, 0.2, 9, 30], kind]


class Problem(NamedTuple):
    """`options` are keywords of `gradviz.fit`."""

    make: Callable[[Random, int], np.ndarray]
    options: dict[str, object]
    most_rows: int = SIZES[-1]

    @property
    def sizes(self) -> list[int]:
        return [min(rows, self.most_rows) for rows in SIZES]

    @property
    def words(self) -> list[str]:
        return [f"--{name}={value}" for name, value in self.options.items()]

    def table(self, rows: int) -> np.ndarray:
        return self.make(np.random.default_rng(rows), rows)

    def saved(self, rows: int, folder: Path) -> Path:
        path = folder / f"{self.make.__name__}-{rows}.csv"
        if not path.exists():
            np.savetxt(path, self.table(rows), "%.6g", ",")
        return path


PROBLEMS = {
    "line": Problem(wages, {"model": "linear"}),
    "8 features": Problem(sensors, {"model": "linear", "lambda": 1}),
    "locally weighted": Problem(tides, {"model": "lwr"}),
    "Poisson": Problem(calls, {"model": "poisson"}),
    "logistic, degree 3": Problem(loans, {"model": "logistic", "degree": 3, "lambda": 1}),
    "one-vs-all": Problem(grains, {"model": "logistic", "lambda": 1}),
    "network": Problem(loans, {"model": "network", "hidden": "8,8"}),
    "linear SVM": Problem(loans, {"model": "svm", "kernel": "linear"}),
    "Gaussian SVM": Problem(loans, {"model": "svm", "kernel": "gaussian"}, 20_000),
}
