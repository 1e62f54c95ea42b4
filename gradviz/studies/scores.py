"""How well a θ does on some rows: its error, R² and RMSE, or its confusion matrix."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradviz.core.arrays import Floats, Ints
from gradviz.core.dataset import Dataset
from gradviz.core.model import Model

# A local model is fitted afresh to all its rows for each row that is scored. So a sample is scored, that
# takes about this many rows in all to fit, but is no smaller than this.
LOCAL_ROWS_READ, FEWEST_LOCAL = 10_000_000, 50


@dataclass(frozen=True, eq=False)
class Score:
    """`error` is the mean loss without the penalty, less that of a perfect fit.

    `confusion` is [actual, said].
    """

    rows: int
    error: float
    rmse: float | None = None
    r2: float | None = None
    confusion: Ints | None = None

    @property
    def accuracy(self) -> float | None:
        return None if self.confusion is None else float(self.confusion.trace() / max(self.rows, 1))


class Scorer:
    def __init__(self, model: Model, dataset: Dataset, most_rows: int | None = None) -> None:
        if model.is_local:
            most_rows = max((most_rows or LOCAL_ROWS_READ) // max(model.dataset.rows, 1), FEWEST_LOCAL)
        if most_rows and dataset.rows > most_rows:
            dataset = dataset.only(np.linspace(0, dataset.rows - 1, most_rows).astype(int))
        self.model, self.dataset = model, dataset
        self._targets, self._least = model.targets(dataset.y), model.loss.least(dataset.y)

    @np.errstate(all="ignore")
    def __call__(self, theta: Floats) -> Score:
        model, y, count = self.model, self.dataset.y, max(self.dataset.rows, 1)
        z = self._local_fits if model.is_local else model.outputs(theta, self._features)
        error = max(float(model.loss.cost(z, self._targets).sum()) / count - self._least, 0.0)
        if classes := model.classes:
            pairs = np.bincount(self._codes * len(classes) + classes.decide(z), minlength=len(classes) ** 2)
            return Score(len(y), error, confusion=pairs.reshape(len(classes), -1))
        squares, variance = float(np.square(model.loss.mean(z[0]) - y).sum()) / count, self._variance
        return Score(len(y), error, squares**0.5, 1 - squares / variance if variance else None)

    @cached_property
    def _features(self) -> Floats:
        return self.model.expansion(self.dataset.x)

    @cached_property
    def _local_fits(self) -> Floats:
        return self.model.local_fits(self.dataset.x)[None]

    @cached_property
    def _codes(self) -> Ints:
        assert self.model.classes
        return self.model.classes.codes(self.dataset.y)

    @cached_property
    def _variance(self) -> float:
        return float(self.dataset.y.var()) if self.dataset.rows and np.ptp(self.dataset.y) else 0.0


def scorers(model: Model, most_rows: int | None = None) -> list[Scorer]:
    """For the training rows, and then for any that are held out."""
    return [Scorer(model, rows, most_rows) for rows in (model.dataset, model.split.validation) if rows]
