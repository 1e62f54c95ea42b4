"""The support vector machine, against libsvm."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVC

import gradviz
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.document import Document
from gradviz.files.scene_file import decode, encode
from gradviz.files.table import Selection
from gradviz.method import Method
from gradviz.models.kernels import GaussianKernel, Sums
from gradviz.models.svm import GAUSSIAN, KERNEL, SIGMA
from gradviz.optimizers import OPTIMIZERS
from gradviz.optimizers.smo import dual_value
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import random_outcomes

KERNELS = {
    "linear": ({}, {"kernel": "linear"}),
    "gaussian": ({"sigma": 0.8}, {"gamma": 1 / (2 * 0.8**2)}),
    "polynomial": ({"degree": 2}, {"kernel": "poly", "degree": 2, "gamma": 1, "coef0": 1}),
}
BUMPY = Spec("svm").tuned(KERNEL, GAUSSIAN).tuned(SIGMA, 0.8)


def libsvm_cost(x, y, strictness, **kernel):
    peer = SVC(C=strictness, tol=1e-6, **kernel).fit(x, y)
    z = peer.decision_function(x)
    square = peer.dual_coef_[0] @ (z[peer.support_] - peer.intercept_)
    return strictness * np.maximum(1 - (2 * y - 1) * z, 0).sum() + square / 2, peer


def standardised(x):
    return (x - x.mean(axis=0)) / x.std(axis=0, ddof=1)


@pytest.mark.parametrize("optimizer", ["smo", "qp"])
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("seed", range(6))
def test_the_cost_is_libsvms(seed, kernel, optimizer):
    data = random_outcomes("logistic", seed, rows=40 + 50 * seed, features=1 + seed)
    (ours, theirs), strictness = KERNELS[kernel], (0.03, 1, 10)[seed % 3]
    scaling, x = ("standard", standardised(data.x)) if seed % 2 else ("none", data.x)
    options = {
        "kernel": kernel,
        "C": strictness,
        "scaling": scaling,
        "optimizer": optimizer,
        "steps": 10**6,
        **ours,
    }
    result = gradviz.fit(data.x, data.y, predict=data.x[0], **options)
    cost, peer = libsvm_cost(x, data.y, strictness, **theirs)
    assert (result["status"], result["cost"]) == ("converged", pytest.approx(cost, rel=1e-4))
    assert (result["accuracy"], result["prediction"]) == (peer.score(x, data.y), peer.predict(x[:1])[0])


@pytest.mark.parametrize("name", [name for name, rule in OPTIMIZERS.items() if rule.uses_alpha])
def test_subgradients_come_close_to_the_minimum(name):
    data = random_outcomes("logistic", 3)
    result = gradviz.fit(data.x, data.y, model="svm", optimizer=name, steps=20_000)
    cost, _ = libsvm_cost(standardised(data.x), data.y, 1, kernel="linear")
    assert (result["cost"], result["alpha_limit"]) == (pytest.approx(cost, rel=1e-3), None)


@pytest.mark.parametrize("kernel", KERNELS)
def test_more_classes_go_one_against_the_rest(kernel):
    data, (ours, theirs) = random_outcomes("logistic", 5, classes=3), KERNELS[kernel]
    result = gradviz.fit(data.x, data.y, model="svm", kernel=kernel, scaling="none", **ours)
    costs, peers = zip(
        *(libsvm_cost(data.x, 1.0 * (data.y == k), 1, **theirs) for k in range(3)), strict=True
    )
    said = np.argmax([peer.decision_function(data.x) for peer in peers], axis=0)
    assert (len(result["theta"]), result["accuracy"]) == (3, (said == data.y).mean())
    assert result["cost"] == pytest.approx(sum(costs), rel=1e-4)


def test_landmarks_are_the_features_of_a_linear_machine():
    data, places = random_outcomes("logistic", 2), np.array([[0.0, 0], [1, -1], [-1, 2]])
    similarities = np.exp(-np.square(data.x[:, None] - places).sum(axis=2) / (2 * 1.5**2))
    result = gradviz.fit(data.x, data.y, landmark=places, sigma=1.5, C=5, scaling="none")
    _, peer = libsvm_cost(similarities, data.y, 5, kernel="linear")
    assert result["theta"] == pytest.approx(np.r_[peer.intercept_, peer.coef_[0]], rel=1e-4)


def test_each_step_of_smo_moves_two_multipliers_within_their_bounds_and_raises_the_dual():
    scene = Scene(random_outcomes("logistic", 1), BUMPY, Method("smo"))
    trace, objective = run_to_end(scene), scene.legs[0].space.objective
    signed, values = trace.thetas[:, 1:], [dual_value(objective, state) for state in trace.states]
    assert set((np.diff(signed, axis=0) != 0).sum(axis=1)) == {2}
    assert (np.abs(signed).max(), np.abs(signed.sum(axis=1)).max() < 1e-12) == (1, True)
    assert (np.diff(values) > 0).all()
    assert (values <= trace.costs).all()
    assert values[-1] == pytest.approx(trace.costs[-1], rel=1e-6)


@pytest.mark.parametrize("optimizer", ["smo", "qp"])
@pytest.mark.parametrize(("shift", "scale"), [(1.7e9, 1), (0, 1e-9), (0, 1e12)])
def test_the_units_of_x_do_not_change_the_answer(shift, scale, optimizer):
    data = random_outcomes("logistic", 4)
    fits = [
        gradviz.fit(x, data.y, model="svm", optimizer=optimizer, **options)
        for x, unit in ((data.x, 1), (shift + scale * data.x, scale))
        for options in ({}, {"sigma": unit, "scaling": "none"})
    ]
    assert {fit["status"] for fit in fits} == {"converged"}
    assert [fit["cost"] for fit in fits[2:]] == pytest.approx([fit["cost"] for fit in fits[:2]], rel=1e-5)


@pytest.mark.parametrize("scale", [1e-6, 1e3, 1e9])
def test_unscaled_rows_that_can_be_separated_get_the_widest_margin(scale):
    x = scale * np.array([[0.0, 0], [-1, 3], [2, 0], [5, 1]])
    result = gradviz.fit(x, [0, 0, 1, 1], C=min(1e12, max(1, 1 / scale**2)), scaling="none")
    assert result["status"] == "converged"
    assert np.array(result["theta"]) * [1, scale, scale] == pytest.approx([-1, 1, 0], abs=1e-5)


@pytest.mark.parametrize("optimizer", ["smo", "qp"])
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize(
    ("x", "y", "cost"),
    [([[1], [1], [1], [1]], [0, 1, 0, 1], 4), ([[1], [2], [3]], [1, 1, 1], 0), ([[1, 2]], [0], 0)],
    ids=["rows that coincide", "one class", "one row"],
)
def test_rows_that_leave_nothing_to_learn_still_converge(x, y, cost, kernel, optimizer):
    result = gradviz.fit(x, y, kernel=kernel, optimizer=optimizer)
    assert (result["status"], result["cost"]) == ("converged", pytest.approx(cost, abs=1e-9))


def test_more_features_than_rows():
    data = random_outcomes("logistic", 0, rows=12, features=200)
    cost, _ = libsvm_cost(data.x, data.y, 1, kernel="linear")
    assert gradviz.fit(data.x, data.y, C=1, scaling="none")["cost"] == pytest.approx(cost, rel=1e-4)


@pytest.mark.parametrize("kernel", KERNELS)
def test_the_gradient_check_passes_away_from_the_kinks(kernel):
    data = random_outcomes("logistic", 1)
    assert gradviz.fit(data.x, data.y, kernel=kernel, check_gradient=True)["gradient_error"] < 1e-7


def test_sums_that_build_on_earlier_ones_agree_with_fresh_ones():
    random = np.random.default_rng(0)
    x, weights = random.normal(size=(50, 6)), random.normal(size=(1, 50))
    sums, kernel = Sums(GaussianKernel(2), x, x), np.exp(-np.square(x[:, None] - x).sum(axis=2) / 8)
    for _ in range(30):
        weights[0, random.integers(50, size=2)] = random.normal(size=2)
        assert sums(weights) == pytest.approx(weights @ kernel)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kernel": "linear", "sigma": 1}, "--sigma would have no effect here. It is for --kernel gaussian"),
        ({"model": "svm", "sigma": 1, "degree": 2}, "would have no effect"),
        ({"model": "svm", "lambda_": 1}, "--lambda would have no effect"),
        ({"model": "logistic", "optimizer": "smo"}, "only a support vector machine"),
        ({"model": "svm", "optimizer": "newton"}, "the hinge has a kink"),
        ({"sigma": 1, "alpha": 0.1}, "a kernel is solved through its dual"),
        ({"C": 0}, "C must be from"),
        ({"landmark": [1]}, "a number for each feature"),
        ({"landmark": np.ones((9, 2))}, "up to 8 landmarks"),
        ({"kernel": "gaussian", "rows": 20_001}, "up to 20,000 rows"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        gradviz.fit("generated-two-classes", **options)


def test_a_saved_machine_keeps_its_landmarks_and_its_run():
    source = Selection.of(random_outcomes("logistic", 1), "rows")
    spec = replace(BUMPY, landmarks=((0.0, 1.0), (2.0, -1.0)))
    scene = Scene(source.dataset, spec, Method("smo", scaling=Scaling.RANGE), start=(-0.5, 1, 2))
    again = decode(encode(Document(source, scene))).scene
    assert (again.spec, again.start) == (spec, scene.start)
    assert run_to_end(again).thetas.tolist() == run_to_end(scene).thetas.tolist()


def test_a_kernel_too_large_for_floating_point_says_so_and_offers_only_scaling():
    years = np.arange(1980, 2024.0)
    result = gradviz.fit(years, (years > 2000) ^ (years % 9 == 0), kernel="polynomial", scaling="none")
    said = " ".join(result["messages"])
    assert (result["status"], "cannot be trusted" in said, said.count("Try ")) == ("step_limit", True, 1)
