from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression

from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import cost, dataset, design, random_dataset

seeds, scalings = st.integers(0, 10**6), st.sampled_from(Scaling)


def space_of(data, scaling=Scaling.NONE):
    return Scene(data, method=Method(scaling=scaling)).leg_at(0).space


@given(seeds, st.integers(1, 6), scalings)
def test_the_optimum_is_scikit_learns(seed, features, scaling):
    data = random_dataset(seed, features=features)
    space, peer = space_of(data, scaling), LinearRegression().fit(data.x, data.y)
    assert space.scaler.to_data(space.objective.anchor) == pytest.approx(np.r_[peer.intercept_, peer.coef_])


@given(seeds, st.integers(1, 4), scalings)
def test_cost_and_derivatives_are_the_blackboards(seed, features, scaling):
    data = random_dataset(seed, features=features)
    widths = {"standard": data.x.std(axis=0, ddof=1), "range": np.ptp(data.x, axis=0)}
    scaled = (
        dataset(*((data.x - data.x.mean(axis=0)) / widths[scaling]).T, data.y) if scaling in widths else data
    )
    objective, x = space_of(data, scaling).objective, design(scaled)
    thetas = np.random.default_rng(seed + 1).normal(size=(3, features + 1))
    hessian = x.T @ x / data.rows
    assert objective.cost(thetas) == pytest.approx([cost(scaled, theta) for theta in thetas])
    assert objective.gradient(thetas) == pytest.approx((thetas @ x.T - data.y) @ x / data.rows)
    assert objective.hessian(thetas[0]) == pytest.approx(hessian)
    assert objective.solve_hessian(thetas[0], thetas[1]) == pytest.approx(np.linalg.solve(hessian, thetas[1]))
    curvature = objective.curvature(thetas[0])
    assert [curvature.smallest, curvature.largest] == pytest.approx(np.linalg.eigvalsh(hessian)[[0, -1]])


@given(seeds, st.integers(1, 5))
def test_a_singular_problem_gets_the_theta_that_pinv_gives(seed, rows):
    plain = random_dataset(seed, rows, features=3)
    data = dataset(*plain.x.T, plain.x[:, 0] - 3 * plain.x[:, 1], np.full(rows, 7), plain.y)
    assert space_of(data).objective.anchor == pytest.approx(
        np.linalg.pinv(design(data), 1e-10) @ data.y, abs=1e-8
    )


def test_only_the_dependent_columns_are_named():
    celsius, wind, y = np.random.default_rng(0).normal(15, 2, (3, 40))
    redundancy = Scene(dataset(celsius, wind, celsius + 273.15, y)).model.redundancy
    assert (redundancy.dependent, redundancy.constant) == (("x1", "x3"), ())


@pytest.mark.parametrize("optimizer", ["newton", "normal"])
@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize(
    ("x_offset", "x_unit", "y_offset", "y_unit"),
    [(2000, 1, 0, 1), (1.7e9, 60, 0, 1), (0, 1e-9, 0, 1e-9), (0, 1e12, 0, 1e-9), (0, 1e-9, 1e12, 1e6)],
)
def test_years_timestamps_and_extreme_units_match_exact_arithmetic(
    optimizer, scaling, x_offset, x_unit, y_offset, y_unit
):
    plain = random_dataset(1)
    data = dataset(x_offset + x_unit * plain.x[:, 0], y_offset + y_unit * plain.y)
    x, y = (np.array([Fraction(value) for value in column]) for column in (data.x[:, 0], data.y))
    dx = x - x.mean()
    slope = (dx * y).sum() / (dx * dx).sum()
    trace = run_to_end(Scene(data, method=Method(optimizer, scaling=scaling)))
    assert (trace.status, trace.last_step <= 2) == ("converged", True)
    assert trace.thetas[-1] == pytest.approx(
        [float(y.mean() - slope * x.mean()), float(slope)], rel=1e-7, abs=0
    )


@given(seeds, st.integers(1, 4), st.sampled_from(Scaling))
def test_without_an_intercept_the_fit_goes_through_the_origin(seed, features, scaling):
    data = random_dataset(seed, features=features)
    trace = run_to_end(Scene(data, method=Method("normal", scaling=scaling), spec=Spec(intercept=False)))
    theta, (squares,), *_ = np.linalg.lstsq(data.x, data.y)
    assert trace.thetas[-1] == pytest.approx(theta)
    objective = trace.scene.leg_at(0).space.objective
    assert objective.minimum == pytest.approx(squares / (2 * data.rows))
    width = {"none": 1, "standard": data.x.std(axis=0, ddof=1), "range": np.ptp(data.x, axis=0)}[scaling]
    assert trace.scaled_thetas[-1] == pytest.approx(theta * width)
