"""Small data sets, and the blackboard mathematics that gradviz is checked against."""

import os
from pathlib import Path

import numpy as np
import pytest

from gradviz.core.dataset import Column, Dataset

OUTSIDE_DATA = Path(os.environ.get("GRADVIZ_OUTSIDE_DATA", Path(__file__).parents[2] / "shared/data"))

TWELVE_POINTS = [
    [20, 30, 10, 50, 15, 60, 19, 31, 5, 46, 37, 39],
    [400, 460, 300, 780, 350, 800, 360, 410, 50, 650, 400, 900],
]


def outside(name):
    """A public file that has no licence to be copied into the project."""
    if not (OUTSIDE_DATA / name).exists():
        pytest.skip("the course's and NIST's files are not at GRADVIZ_OUTSIDE_DATA")
    return OUTSIDE_DATA / name


def dataset(*columns):
    *x, y = (np.array(column, float) for column in columns)
    return Dataset(tuple(Column(f"x{j + 1}") for j in range(len(x))), Column("y"), np.array(x).T, y)


def random_dataset(seed, rows=30, features=1):
    random = np.random.default_rng(seed)
    x = random.normal(random.normal(size=features), random.uniform(0.5, 2, features), (rows, features))
    return dataset(*x.T, x @ random.normal(size=features) + random.normal(2, 1, rows))


def design(data):
    return np.c_[np.ones(data.rows), data.x]


def cost(data, theta):
    return np.sum((design(data) @ theta - data.y) ** 2) / (2 * data.rows)


def descend(data, theta, alpha, steps):
    x, theta = design(data), np.array(theta, float)
    for _ in range(steps):
        theta = theta - alpha * x.T @ (x @ theta - data.y) / data.rows
    return theta
