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

# Real users' files, each with its rows and columns, an x and a y, the rows that have both, and θ.
WILD = {
    "01_semicolon_decimal_comma.csv": (
        140,
        2,
        "Densidade",
        "MassaFrescaDaRaiz",
        140,
        (0.28241491775, -0.13044100964),
    ),
    "02_quoted_decimal_comma.csv": (
        365,
        7,
        "Temperatura Maxima (C)",
        "Consumo de cerveja (litros)",
        365,
        (7.9749393795, 0.654845584),
    ),
    "04_utf16_tab.txt": (521, 8, "SqrFeet", "SalePrice", 521, (-82.262230026, 0.15908630044)),
    "05_gbk_chinese.csv": (17, 9, "密度", "含糖率", 17, (0.13788229458, 0.14069585778)),
    "06_whitespace_question_marks.data": (398, 9, "col4", "col1", 392, (39.935861021, -0.15784473335)),
    "07_hash_comments.txt": (62, 3, "year", "mean", 62, (-2826.2821372, 1.5997325678)),
    "08_title_row_stars.csv": (140, 19, "Year", "J-D", 139, (-14.230752536, 0.0073197640645)),
    "09_r_rownames.csv": (200, 5, "TV", "Sales", 200, (7.0325935491, 0.047536640433)),
    "11_dollar_thousands.csv": (440, 9, "Carat", "Price", 440, (-200.48359703, 2864.7325116)),
    "12_excel.xlsx": (
        414,
        8,
        "X3 distance to the nearest MRT station",
        "Y house price of unit area",
        414,
        (45.851427058, -0.0072620516181),
    ),
    "13_xlsx_named_csv.csv": (440, 9, "Carat", "Price", 440, (-200.48359703, 2864.7325116)),
}


def outside(name):
    """A public file that has no licence to be copied into the project."""
    if not (OUTSIDE_DATA / name).exists():
        pytest.skip("the public files are not at GRADVIZ_OUTSIDE_DATA")
    return OUTSIDE_DATA / name


def dataset(*columns):
    *x, y = (np.array(column, float) for column in columns)
    return Dataset(tuple(Column(f"x{j + 1}") for j in range(len(x))), Column("y"), np.array(x).T, y)


def random_dataset(seed, rows=30, features=1):
    random = np.random.default_rng(seed)
    x = random.normal(random.normal(size=features), random.uniform(0.5, 2, features), (rows, features))
    return dataset(*x.T, x @ random.normal(size=features) + random.normal(2, 1, rows))


def random_outcomes(model, seed, rows=60, features=2, classes=2):
    """Classes or counts, drawn from a model that is too noisy to separate them."""
    random = np.random.default_rng(seed)
    x = random.normal(size=(rows, features))
    z = x @ random.normal(0, 0.7 / features**0.5, (features, classes))
    y = (
        random.poisson(np.exp(1 + z[:, 0]))
        if model == "poisson"
        else (z + random.gumbel(size=z.shape)).argmax(axis=1)
    )
    return dataset(*(random.normal(size=features) + random.uniform(0.5, 2, features) * x).T, y)


def design(data):
    return np.c_[np.ones(data.rows), data.x]


def cost(data, theta):
    return np.sum((design(data) @ theta - data.y) ** 2) / (2 * data.rows)


def descend(data, theta, alpha, steps):
    x, theta = design(data), np.array(theta, float)
    for _ in range(steps):
        theta = theta - alpha * x.T @ (x @ theta - data.y) / data.rows
    return theta
