"""Fitting again and again: errors by degree, λ or rows, and the optimum's path as λ grows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.model import PENALTY, Model
from gradviz.core.problems import BadInput
from gradviz.core.scaling import Scaling
from gradviz.core.setting import Setting
from gradviz.core.split import Split
from gradviz.leg import Space
from gradviz.solution import leaps
from gradviz.studies.scores import scorers
from gradviz.trace import Trace

# A fit that would take longer than about this many nanoseconds ends a curve.
MOST_EFFORT = 3e9
STEPS_SCORED, SIZES_TRIED = 120, 30
PATH_PENALTIES = np.r_[0, 10 ** np.arange(-4, 8.1, 0.25)]


@dataclass(frozen=True, eq=False)
class Errors:
    """The error at each of some `values`: a row for the training rows, and one for any that are held out."""

    values: Floats
    errors: Floats

    @property
    def best(self) -> int | None:
        """Where the held-out rows have the least error."""
        return int(np.nan_to_num(self.errors[1], nan=np.inf).argmin()) if len(self.errors) > 1 else None


def errors_by_step(trace: Trace) -> Iterator[Errors]:
    judges = scorers(trace.scene.model)
    picks = np.unique(np.geomspace(1, len(trace.steps), STEPS_SCORED).round().astype(int)) - 1
    return _gathered((trace.steps[i], [judge(trace.thetas[i]).error for judge in judges]) for i in picks)


def errors_by_setting(model: Model, scaling: Scaling, setting: Setting) -> Iterator[Errors]:
    def points() -> Iterator[tuple[float, list[float]]]:
        # A degree may be too high for the data.
        with suppress(BadInput):
            for value in model.offer(setting)[0].notches:
                other = type(model)(model.split, model.spec.tuned(setting, value))
                if other.effort > MOST_EFFORT:
                    return
                yield value, _best_errors(other, scaling)

    return _gathered(points())


def errors_by_rows(model: Model, scaling: Scaling, seed: int) -> Iterator[Errors]:
    """The first m rows, as in the course. Rows that are sorted are shuffled first."""
    split, order = model.split, np.arange(model.dataset.rows)
    if _is_sorted(model.dataset):
        np.random.default_rng([seed, 2]).shuffle(order)
    sizes = np.unique(np.linspace(1, len(order), SIZES_TRIED).round().astype(int))
    splits = (
        Split(split.whole, split.training.only(order[:size]), split.validation, split.held) for size in sizes
    )
    return _gathered(
        (each.training.rows, _best_errors(type(model)(each, model.spec), scaling)) for each in splits
    )


def optimum_path(model: Model, scaling: Scaling) -> Iterator[tuple[Floats, Floats]]:
    """Ever more values of λ, and the best θ under each, in the data's own units."""
    penalties, thetas = [], []
    for penalty in PATH_PENALTIES[:: -1 if model.effort < 1e8 else -4].tolist():
        space = Space.of(type(model)(model.split, model.spec.tuned(PENALTY, penalty)), scaling)
        if len(space.objective.minima):
            penalties.append(penalty)
            thetas.append(space.scaler.to_data(space.objective.anchor))
            yield np.array(penalties), np.array(thetas)


@np.errstate(all="ignore")
def _is_sorted(dataset: Dataset) -> bool:
    """Whether any column drifts down the rows by more than chance would have it."""
    places = np.arange(dataset.rows)
    drifts = (abs(np.corrcoef(places, column)[0, 1]) for column in (*dataset.x.T, dataset.y))
    return dataset.rows > 2 and any(drift > min(0.8, 3 / dataset.rows**0.5) for drift in drifts)


def _best_errors(model: Model, scaling: Scaling) -> list[float]:
    model = model.under(scaling)
    space = Space.of(model, scaling)
    best = space.objective.anchor if space.objective.is_charted else [*leaps(space.objective)][-1][0]
    return [judge(space.scaler.to_data(best)).error for judge in scorers(model)]


def _gathered(points: Iterable[tuple[float, list[float]]]) -> Iterator[Errors]:
    values, errors = [], []
    for value, found in points:
        values.append(value)
        errors.append(found)
        yield Errors(np.array(values, float), np.array(errors).T)
