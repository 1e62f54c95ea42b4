"""Many rows and extreme units give the answers that an independent solver gives."""

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.svm import SVC

import gradviz
from gradviz.core.alpha import rounded_down
from gradviz.core.objective import Curvature
from gradviz.core.spec import Spec
from gradviz.method import Method
from gradviz.optimizers import OPTIMIZERS
from gradviz.scene import Scene
from tests.support import dataset, random_outcomes

RANDOM = np.random.default_rng(7)
U, V, NOISE = RANDOM.normal(size=(3, 80))
# An offset and a unit: nanometres, national debts, years and timestamps.
UNITS = [(0, 1e-9), (0, 1e12), (2000, 10), (1.7e9, 3600)]


@pytest.mark.parametrize(("offset", "unit"), UNITS)
@pytest.mark.parametrize("kernel", ["linear", "gaussian"])
def test_a_machine_is_the_same_in_any_units_and_with_duplicate_rows(kernel, offset, unit):
    x, y = np.tile(np.c_[U, V], (2, 1)), np.tile(U + V * V + NOISE > 1, 2)
    scaled = (x - x.mean(axis=0)) / x.std(axis=0, ddof=1)
    peer = SVC(kernel="rbf" if kernel == "gaussian" else kernel, gamma=0.5, tol=1e-5).fit(scaled, y)
    found = gradviz.fit(
        offset + unit * x, y, model="svm", kernel=kernel, sigma=1 if kernel == "gaussian" else None
    )
    assert (found["status"], found["accuracy"]) == ("converged", peer.score(scaled, y))


@pytest.mark.parametrize(("offset", "unit"), UNITS)
def test_a_local_fit_is_the_same_in_any_units(offset, unit):
    y, weights = np.sin(2 * U) + NOISE / 9, np.exp(-((U - 0.3) ** 2) / (2 * 0.4**2))
    wanted = LinearRegression().fit(U[:, None], y, weights).predict([[0.3]])[0]
    found = gradviz.fit(offset + unit * U, y, model="lwr", tau=0.4 * unit, predict=offset + 0.3 * unit)
    assert found["prediction"] == pytest.approx(wanted, rel=1e-6)


def test_a_machine_takes_more_features_than_rows():
    x, y = np.random.default_rng(0).normal(size=(12, 40)), np.arange(12) % 2
    peer = SVC(kernel="linear", tol=1e-9).fit(x, y)
    found = gradviz.fit(x, y, model="svm", kernel="linear", scaling="none")
    assert found["theta"] == pytest.approx([*peer.intercept_, *peer.coef_[0]], abs=1e-5)


@pytest.fixture(scope="module")
def many():
    random = np.random.default_rng(1)
    x = random.normal([3, -40], [1, 9], (40_001, 2))
    return x, x @ [1, 0.1] + random.logistic(size=len(x))


def test_rows_that_are_taken_in_blocks_give_the_fit_of_all(many):
    x, z = many
    for y, peer in (
        (z, LinearRegression()),
        (z > 0, LogisticRegression(alpha=1e-15, solver="newton-cholesky", tol=1e-12)),
    ):
        peer.fit(x, y)
        assert gradviz.fit(x, y)["theta"] == pytest.approx(
            np.r_[peer.intercept_, peer.coef_.ravel()], rel=1e-7
        )


def test_a_networks_cost_and_gradient_over_blocks_are_the_mean_of_its_rows(many):
    x, z = many
    scene = Scene(dataset(*x.T, (z > 0) * 1.0), Spec("network"), steps=0)
    objective, theta = scene.legs[0].space.objective, scene.start_theta
    parts = [objective.batch(rows) for rows in np.array_split(np.arange(len(z)), 13)]
    assert objective.cost(theta) == pytest.approx(np.mean([part.cost(theta) for part in parts]))
    assert objective.gradient(theta) == pytest.approx(
        np.mean([part.gradient(theta) for part in parts], axis=0)
    )


@pytest.mark.parametrize("smallest", [0.0, 5e-324, 1e-310])
@pytest.mark.parametrize("name", [name for name, rule in OPTIMIZERS.items() if rule.uses_alpha])
def test_a_curvature_that_underflows_gets_the_rates_of_any_hopeless_ravine(monkeypatch, name, smallest):
    scene = Scene(random_outcomes("logistic", 0), Spec("logistic"), Method(name))
    leg, found = scene.leg_at(0), []
    for flattest in (1e-50, smallest):
        monkeypatch.setattr(leg.space.objective, "curvature", lambda *_, low=flattest: Curvature(low, 2.0))
        found.append(leg.optimizer.rates(leg.space.objective, scene.start_theta))
    usual, extreme = found
    assert (extreme.suggested, extreme.limit) == (usual.suggested, usual.limit)
    assert 0 <= extreme.decay <= usual.decay


@pytest.mark.parametrize("z", [600, 700, 730, 740, 800])
def test_a_start_where_every_row_is_saturated_gets_an_alpha(monkeypatch, z):
    objective = Scene(random_outcomes("logistic", 0), Spec("logistic")).leg_at(0).space.objective
    monkeypatch.setattr(objective, "_steepest_at_anchor", 0)
    start = z * np.eye(len(objective.names))[0]
    assert 0 < OPTIMIZERS["gd"]().rates(objective, start).suggested < np.inf


@pytest.mark.parametrize(
    ("value", "digits", "expected"),
    [
        (0.0, 1, 0),
        (5e-324, 2, 5e-324),
        (5.67e-315, 2, 5.6e-315),
        (0.1 * 3, 1, 0.3),
        (1 - 1e-16, 1, 1),
        (987, 2, 980),
    ],
)
def test_any_size_of_number_is_rounded_down(value, digits, expected):
    assert rounded_down(value, digits) == expected


def test_a_curvature_that_underflows_has_a_condition_number():
    assert Curvature(0.0, 1.0).condition_number == np.inf
