"""Locally weighted regression: a line for each query x, with row i weighted by exp(−‖x − xᵢ‖² / 2τ²).

J is the weighted mean of ½(h − y)², so only the ratios of the weights matter.
"""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from gradviz.core import limits
from gradviz.core.alpha import rounded_down
from gradviz.core.arrays import Floats, Ints, triangle_of
from gradviz.core.language import marked
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaler
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import Split
from gradviz.models.linear import LinearRegression
from gradviz.models.rows import BLOCK, Rows
from gradviz.models.triangle import Triangle

ROUND_STEPS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
TAU = Setting(
    "tau",
    "τ",
    marked("how far from the query rows still count"),
    0.0,
    limits.SMALLEST_SPREAD,
    1e50,
    ROUND_STEPS,
)
# A row e³⁶ times lighter than another only settles what that leaves open, as it would if lighter still.
# Narrowing wider gaps to this changes no digit of the fit, and keeps such rows from underflowing to nothing.
WIDEST_GAP, MOST_GAPS = 36, 4


class LocalRegression(LinearRegression):
    name, title = "lwr", marked("Locally weighted")
    settings = (TAU,)
    summary, is_local = "τ", True
    weights: Floats

    def __init__(self, split: Split, spec: Spec) -> None:
        super().__init__(split, spec)
        names = [feature.name for feature in self.dataset.features]
        if spec.query and len(spec.query) != len(names):
            raise BadInput(Problem.QUERY_LENGTH, names=names, given=len(spec.query))
        self._width = float(np.linalg.norm(self.dataset.deviation)) or 1.0
        self.tau = spec[TAU] or rounded_down(self._width / 5)
        self._query = np.array([spec.query or self.dataset.mean])
        self.weights = self._weights_about(self._query)[0]

    @property
    def effort(self) -> float:
        return 3 * super().effort

    def offer(self, setting: Setting) -> tuple[Setting, float]:
        middle = math.floor(math.log10(self._width))
        notches = (
            float(f"{step}e{power}") for power in range(middle - 2, middle + 2) for step in ROUND_STEPS
        )
        return replace(setting, notches=tuple(notches)), self.tau

    def kernel(self, x: Floats) -> Floats:
        weights: Floats = np.exp(self._log_weights(x, self._query)[0])
        return weights

    def local_fits(self, x: Floats) -> Floats:
        size = max(BLOCK // max(self.dataset.x.size, 1), 1)
        return np.concatenate(
            [[], *(self._fits(x[first : first + size]) for first in range(0, len(x), size))]
        )

    @cached_property
    def _triangle(self) -> Triangle:
        return Triangle(self.dataset, self.spec.intercept, self.weights)

    @cached_property
    def _mean_weight(self) -> float:
        return float(self.weights.mean())

    def _batch(self, scaler: Scaler, penalty: Floats, rows: Ints) -> Rows:
        return replace(super()._batch(scaler, penalty, rows), weights=self.weights[rows] / self._mean_weight)

    def _log_weights(self, x: Floats, queries: Floats) -> Floats:
        logs: Floats = -np.square((x - queries[:, None]) / self.tau).sum(axis=-1) / 2
        return logs

    def _weights_about(self, queries: Floats) -> Floats:
        """As [query, row], with the heaviest of each at 1."""
        logs = self._log_weights(self.dataset.x, queries)
        logs -= logs.max(axis=1, keepdims=True, initial=-np.inf)
        level = np.zeros((len(logs), 1))
        # A line needs one more distinct row than it has features.
        for _ in range(min(queries.shape[1], MOST_GAPS)):
            lighter = logs < level
            heaviest = logs.max(axis=1, keepdims=True, initial=-1e300, where=lighter)
            level = np.maximum(heaviest, level - WIDEST_GAP)
            np.add(logs - heaviest, level, out=logs, where=lighter & (heaviest < level))
        weights: Floats = np.exp(logs)
        return weights

    def _fits(self, queries: Floats) -> Floats:
        """Many triangles at once. As in a `Triangle`, the heaviest row comes first and is the centre."""
        rows, weights = np.c_[self.dataset.x, self.dataset.y], self._weights_about(queries)
        each, heaviest, first = np.arange(len(queries)), weights.argmax(axis=1), int(self.spec.intercept)
        centres = rows[heaviest] * first
        table = np.ones((len(queries), len(rows), first + rows.shape[1]))
        table[..., first:] = rows - centres[:, None]
        table *= np.sqrt(weights)[..., None]
        table[each, 0], table[each, heaviest] = table[each, heaviest], table[each, 0]
        r = triangle_of(table)
        lengths = np.linalg.norm(r[..., :-1], axis=1, keepdims=True)
        lengths[lengths == 0] = 1
        thetas = (np.linalg.pinv(r[..., :-1] / lengths, rtol=1e-14) @ r[..., -1:])[..., 0] / lengths[:, 0]
        at = np.c_[np.ones((len(queries), first)), queries - centres[:, :-1]]
        fits: Floats = (at * thetas).sum(axis=1) + centres[:, -1]
        return fits
