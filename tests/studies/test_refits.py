import numpy as np
import pytest
from sklearn.linear_model import Ridge

from gradviz.core.features import DEGREE
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.bundled import BUNDLED
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.studies import refits
from gradviz.studies.timing import timings
from tests.support import cost, random_dataset

WAVE = Scene(BUNDLED["generated-wave"]().pick().dataset, held_out=0.3, steps=50)
TRAINING, HELD_OUT = WAVE.model.split.training, WAVE.model.split.validation


def errors_of(predict, *datasets):
    return [np.mean((predict(each.x) - each.y) ** 2) / 2 for each in datasets]


def test_errors_by_degree_are_those_of_numpys_polynomials():
    *_, found = refits.errors_by_setting(WAVE.model, Scaling.STANDARD, DEGREE)
    fits = (np.polynomial.Polynomial.fit(TRAINING.x[:, 0], TRAINING.y, degree) for degree in range(1, 16))
    expected = [errors_of(lambda x, fit=fit: fit(x[:, 0]), TRAINING, HELD_OUT) for fit in fits]
    assert pytest.approx(np.array(expected), rel=1e-5) == found.errors.T
    assert 3 <= found.values[found.best] <= 6


def test_errors_by_lambda_leave_the_penalty_out():
    *_, found = refits.errors_by_setting(WAVE.model, Scaling.NONE, PENALTY)
    peers = (Ridge(penalty).fit(TRAINING.x, TRAINING.y) for penalty in found.values)
    assert (
        pytest.approx(np.array([errors_of(peer.predict, TRAINING, HELD_OUT) for peer in peers]))
        == found.errors.T
    )


def test_the_learning_curve_runs_from_a_perfect_fit_to_the_fit_of_all_rows():
    *_, found = refits.errors_by_rows(WAVE.model, Scaling.STANDARD, 0)
    whole = Ridge(0).fit(TRAINING.x, TRAINING.y)
    assert (found.values[[0, -1]].tolist(), found.errors[0, :2]) == (
        [1, 21],
        pytest.approx([0, 0], abs=1e-20),
    )
    assert found.errors[:, -1] == pytest.approx(errors_of(whole.predict, TRAINING, HELD_OUT))


def test_errors_by_step_follow_the_run():
    trace = run_to_end(WAVE)
    *_, found = refits.errors_by_step(trace)
    assert found.errors[1] == pytest.approx(
        [cost(HELD_OUT, trace.thetas[int(step)]) for step in found.values]
    )


def test_the_optimums_path_runs_from_the_mean_to_least_squares():
    data = random_dataset(0, features=2)
    *_, (penalties, thetas) = refits.optimum_path(Scene(data, Spec().tuned(PENALTY, 1)).model, Scaling.NONE)
    peers = (Ridge(penalty).fit(data.x, data.y) for penalty in penalties)
    assert thetas == pytest.approx(np.array([np.r_[peer.intercept_, peer.coef_] for peer in peers]))
    assert (penalties[-1], thetas[0]) == (0, pytest.approx([data.y.mean(), 0, 0], abs=1e-5))


def test_newton_takes_a_handful_of_steps_where_descent_takes_hundreds():
    *_, found = filter(None, timings((2, 30), rows=600))
    steps = {(each.method, each.features): each.steps for each in found}
    assert all(steps["newton", n] < 8 and steps["gd", n] > 150 and steps["normal", n] == 1 for n in (2, 30))


@pytest.mark.parametrize("is_sorted", [False, True])
def test_the_learning_curve_takes_the_first_rows_unless_they_are_sorted(is_sorted):
    data = random_dataset(3, rows=12, features=1)
    data = data.only(data.x[:, 0].argsort()) if is_sorted else data
    *_, found = refits.errors_by_rows(Scene(data).model, Scaling.NONE, 0)
    x, y = data.x[:5, 0], data.y[:5]
    first_five = np.mean((np.polyval(np.polyfit(x, y, 1), x) - y) ** 2) / 2
    assert np.isclose(found.errors[0, 4], first_five) != is_sorted
