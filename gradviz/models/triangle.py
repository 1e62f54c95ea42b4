"""All the rows of a least-squares problem, reduced to a small triangle, and its solution.

With [X y] = QR, ‖Xθ − y‖ = ‖R[θ; −1]‖, so R stands in for the rows, and a step costs the same at two million
of them as at two. R is taken of centred columns, which keeps the digits of features such as years, whose mean
dwarfs their spread.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradviz.core.arrays import EPSILON, Floats, triangle_of
from gradviz.core.dataset import Dataset
from gradviz.core.model import Redundancy

# A row that weighs less than this beside the heaviest changes no digit.
LIGHTEST = 1e-100


class Solution(NamedTuple):
    """In θ for the centred features. The `steep` directions have unit curvature, and the `flat` have none."""

    optimum: Floats
    minimum: float
    steep: Floats
    flat: Floats
    # The flat ones again, for columns of equal length.
    dependencies: Floats


class Triangle:
    """J without its penalty is ½‖`design` θ − `target`‖², for features less their `centre`."""

    def __init__(
        self, dataset: Dataset, intercept: bool, weights: Floats | None = None, margin: float = 1
    ) -> None:
        """A direction is used only if it moves θᵀx by `margin` times as much as rounding does."""
        self._margin = margin
        self._dataset, self._intercept, self.weighted = dataset, intercept, weights is not None
        x, y, varies = dataset.x, dataset.y, dataset.spread > 0
        n, total = len(varies) + 1, float(dataset.rows)
        self.centre, self._y_centre = dataset.mean, y.mean() if total else 0.0
        self._offsets = np.abs(self.centre) * varies
        if weights is not None and total:
            # With the heaviest row first and at the centre, rows that weigh next to nothing keep their
            # digits.
            order = np.flatnonzero(weights > LIGHTEST)
            order = order[np.argsort(-weights[order], kind="stable")]
            x, y, weights, total = x[order], y[order], weights[order], float(weights.sum())
            self.centre, self._y_centre, self._offsets = x[0], y[0], 0 * self._offsets
        centred = np.ones((len(y), n + 1), order="F")
        np.subtract(x, self.centre, out=centred[:, 1:n])
        centred[:, 1:n][:, ~varies] = 0
        centred[:, n] = y - self._y_centre
        if weights is not None:
            centred *= np.sqrt(weights)[:, None]
        r = triangle_of(centred) / np.sqrt(total) if total else np.zeros((1, n + 1))
        self.design, self.target = r[:, :n], r[:, n] + self._y_centre * r[:, 0]
        self.y_variance = float(r[:, n] @ r[:, n])
        self._aim = r[:, n]
        if not intercept:
            # No θ₀ takes up the centre, so it goes back into the columns.
            self.design, self._aim = r[:, 1:n] + r[:, :1] * self.centre, self.target

    @cached_property
    def unpenalised(self) -> Solution:
        return self.solve(np.zeros((0, self.design.shape[1])))

    def solve(self, penalty: Floats) -> Solution:
        """The penalty is ½‖`penalty` θ‖², which is the error of some more rows whose y is 0."""
        design, aim = np.r_[self.design, penalty], np.r_[self._aim, np.zeros(len(penalty))]
        n = design.shape[1]
        # Columns of equal length, so that a feature's unit cannot decide the rank.
        lengths = np.linalg.norm(design, axis=0)
        lengths[lengths == 0] = 1
        u, singular, vt = np.linalg.svd(design / lengths, full_matrices=len(design) < n)
        offsets = np.r_[0, self._offsets] if self._intercept else np.zeros(n)
        rounding = (
            EPSILON
            * self._margin
            * (8 * max(n, np.sqrt(self._dataset.rows)) + 4 * np.abs(vt) @ (offsets / lengths))
        )
        kept = np.flatnonzero(singular > rounding[: len(singular)])
        dependencies, steep = np.delete(vt, kept, axis=0), vt[kept] / lengths / singular[kept, None]
        optimum = aim @ u[:, kept] @ steep
        minimum = float(np.square(design @ optimum - aim).sum() / 2)
        optimum[0] += self._y_centre * self._intercept
        return Solution(optimum, minimum, steep, dependencies / lengths, dependencies)

    def redundancy(self, penalised: bool, too_alike: bool) -> Redundancy | None:
        dataset, solution = self._dataset, self.unpenalised
        if not len(solution.flat):
            return None
        names = np.array([feature.name for feature in dataset.features], str)
        constant = (dataset.spread == 0) & (self._intercept | (dataset.mean == 0))
        involved = np.abs(solution.dependencies[:, int(self._intercept) :]).max(axis=0) > 1e-6
        return Redundancy(
            parameters=len(solution.optimum),
            too_few_rows=dataset.rows < len(solution.optimum),
            constant=tuple(names[constant].tolist()),
            dependent=tuple(names[involved & ~constant].tolist()),
            cured=penalised,
            too_alike=too_alike,
        )
