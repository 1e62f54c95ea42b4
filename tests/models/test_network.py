"""The network and the gradient check, against scikit-learn, plain loops and central differences."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.special import expit
from sklearn.neural_network import MLPClassifier, MLPRegressor

import gradviz
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.document import Document
from gradviz.files.scene_file import decode, encode
from gradviz.files.table import Selection
from gradviz.method import Method
from gradviz.models.network import ACTIVATION, HIDDEN
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.studies.passes import passes
from tests.support import random_dataset, random_outcomes

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


def network(data, hidden=(4, 3), activation="sigmoid", penalty=0.0, **method):
    spec = Spec("network").tuned(PENALTY, penalty).tuned(ACTIVATION, ACTIVATION.choices.index(activation))
    for setting, units in zip(HIDDEN, (*hidden, 0, 0, 0, 0), strict=False):
        spec = spec.tuned(setting, units)
    return Scene(data, spec, Method(**method), steps=20)


def matrices(theta, sizes):
    found = []
    for before, units in pairwise(sizes):
        found.append(np.reshape(theta[: units * (before + 1)], (units, before + 1)))
        theta = theta[units * (before + 1) :]
    return found


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize("outputs", [0, 1, 3], ids=["linear output", "two classes", "three classes"])
def test_descent_takes_the_steps_that_scikit_learn_takes(activation, outputs):
    data = (
        random_outcomes("logistic", 5, classes=max(outputs, 2)) if outputs else random_dataset(5, features=2)
    )
    alpha, sizes = 0.3 if outputs else 1e-4, (2, 4, 3, outputs or 1)
    scene = network(data, activation=activation, penalty=0.7, alpha=alpha, scaling=Scaling.NONE)
    trace = run_to_end(scene)
    peer = (MLPClassifier if outputs else MLPRegressor)(
        hidden_layer_sizes=(4, 3),
        activation=activation.replace("sigmoid", "logistic"),
        solver="sgd",
        alpha=0.7,
        momentum=0,
        learning_rate_init=alpha,
        batch_size=data.rows,
        warm_start=True,
        max_iter=1,
    )
    # Given a column for each class, it too has a sigmoid for each.
    y = np.eye(3)[data.y.astype(int)] if outputs == 3 else data.y
    peer.fit(data.x, y)
    for weights, biases, first in zip(
        peer.coefs_, peer.intercepts_, matrices(trace.thetas[0], sizes), strict=True
    ):
        weights[:], biases[:] = first[:, 1:].T, first[:, 0]
    for _ in range(21):
        reached = np.concatenate(
            [np.c_[b, w.T].ravel() for w, b in zip(peer.coefs_, peer.intercepts_, strict=True)]
        )
        peer.fit(data.x, y)
    assert trace.thetas[-1] == pytest.approx(reached, rel=1e-7, abs=1e-9)
    assert trace.excess[-1] == pytest.approx(peer.loss_, rel=1e-7)


@pytest.mark.parametrize("scaling", ["standard", "range"])
def test_theta_in_the_datas_units_gives_the_prediction(fit, scaling):
    result = fit("penguins", f"--hidden 5 --scaling {scaling} --steps 30")
    query = f"--hidden 5 --scaling {scaling} --steps 30 --predict 47,220"
    first, second = matrices(result["theta"], (2, 5, 3))
    best = (second @ np.r_[1, expit(first @ [1, 47, 220])]).argmax()
    assert fit("penguins", query)["prediction"] == result["classes"][best] == "Gentoo"


def test_the_rows_passes_add_up_to_the_gradient():
    scene = network(random_outcomes("logistic", 2, classes=3), scaling=Scaling.STANDARD)
    space = scene.leg_at(0).space
    theta, total = space.scaler.to_scaled(scene.start_theta), 0
    for row in range(scene.dataset.rows):
        found = passes(scene.model, space.scaler, theta, row)
        shares = map(np.outer, found.deltas[1:], (np.r_[1, a] for a in found.activations[:-1]), strict=True)
        total += np.concatenate([share.ravel() for share in shares]) / scene.dataset.rows
    assert total == pytest.approx(space.objective.gradient(theta))


@pytest.mark.parametrize(
    ("source", "options"),
    [
        ("generated-moons", "--hidden 5,4,3,3 --lambda 2"),
        ("generated-blobs", "--activation tanh"),
        ("houses", "--hidden 4"),
        ("houses", ""),
        ("motorcycle", ""),
        ("cloth", ""),
        ("penguins", ""),
        ("generated-island", ""),
        ("rosenbrock", ""),
    ],
)
def test_the_gradient_check_passes_for_every_model(fit, source, options):
    assert fit(source, f"{options} --check-gradient --steps 0")["gradient_error"] < 1e-7


def test_the_planted_bug_still_descends_and_the_check_catches_it(fit):
    first, last = (fit("generated-moons", f"--bug --check-gradient --steps {steps}") for steps in (0, 300))
    assert (last["cost"] < first["cost"] / 1.5, last["gradient_error"] > 0.01) == (True, True)
    assert "they disagree" in last["said"]


@pytest.mark.parametrize("name", ["xor", "circles", "moons", "spirals"])
def test_the_usual_settings_solve_the_classic_shapes(fit, name):
    assert fit(f"generated-{name}")["accuracy"] >= 0.99


def test_the_four_rows_of_xor_are_solved():
    assert gradviz.fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], model="network")["accuracy"] == 1


def test_a_slope_of_zero_is_not_taken_for_a_wrong_one(fit, table_file):
    xor = table_file([[0, 0, 1, 1], [0, 1, 0, 1], [0, 1, 1, 0]])
    assert "disagree" not in fit(xor, "--model network --start=0 --check-gradient")["said"]
    best = ",".join(map(repr, fit("houses")["theta"]))
    assert "lost in rounding" in fit("houses", f"--start={best} --check-gradient")["said"]


def test_held_out_digits_are_read(fit):
    assert fit("digits")["scores"]["validation"]["accuracy"] >= 0.95


def test_from_all_zeros_the_hidden_units_stay_alike(fit):
    result = fit("generated-circles", "--start=0 --optimizer gd --steps 200")
    first, _ = matrices(result["theta"], (2, 8, 1))
    assert (np.ptp(first, axis=0).max(), "alike" in result["said"]) == (pytest.approx(0, abs=1e-12), True)


def test_each_draw_of_weights_is_its_own_and_is_saved():
    data = random_outcomes("logistic", 1)
    scenes = [network(data, draw=draw) for draw in (0, 1)]
    first, other = (run_to_end(scene).thetas for scene in scenes)
    again = decode(encode(Document(Selection.of(data, "drawn"), scenes[1]))).scene
    assert (run_to_end(again).thetas.tolist(), (first[0] != other[0]).all()) == (other.tolist(), True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--hidden 200,200", "10,000"),
        ("--hidden 2,2,2,2,2", "4"),
        ("--hidden x", "x"),
        ("--activation elu", "tanh"),
    ],
)
def test_a_network_that_cannot_be_had_is_refused(refusal, options, cause):
    assert cause in refusal("fit", "generated-xor", *options.split())


@pytest.mark.parametrize("optimizer", ["cg", "bfgs", "lbfgs"])
def test_a_line_search_that_a_wrong_gradient_misleads_soon_gives_up(fit, optimizer):
    result = fit("generated-blobs", f"--bug --lambda 2 --optimizer {optimizer}")
    assert (result["status"], result["steps"] < 200, "Stuck" in result["said"]) == ("step_limit", True, True)


@pytest.mark.parametrize("optimizer", ["gd", "adam"])
@pytest.mark.parametrize(("unit", "offset"), [(1e-9, 0), (1e5, 3e5), (1e12, 0), (3600, 1.7e9)])
def test_the_units_of_y_change_nothing_that_is_learnt(optimizer, unit, offset):
    data = random_dataset(5, features=2)
    options = {"model": "network", "optimizer": optimizer, "steps": 300, "lambda_": 0.1}
    plain, other = (
        gradviz.fit(data.x, y, predict=data.x[0], **options) for y in (data.y, offset + unit * data.y)
    )
    assert (other["prediction"] - offset) / unit == pytest.approx(plain["prediction"], rel=1e-6)
    assert other["scores"]["training"]["r2"] == pytest.approx(plain["scores"]["training"]["r2"])
    assert plain["scores"]["training"]["r2"] > 0.8


@pytest.mark.parametrize("hidden", [(), (4, 3)])
def test_scaling_a_linear_output_is_standardising_y_by_hand(hidden):
    data = random_dataset(5, features=2)
    x, y = ((each - each.mean(axis=0)) / each.std(axis=0, ddof=1) for each in (data.x, data.y))
    scene = network(data, hidden, alpha=0.1, scaling=Scaling.STANDARD)
    ours, by_hand = run_to_end(scene), run_to_end(network(replace(data, x=x, y=y), hidden, alpha=0.1))
    assert ours.scaled_thetas[-1] == pytest.approx(by_hand.thetas[-1])
    assert ours.costs == pytest.approx(by_hand.costs)
    errors = scene.model.hypotheses(ours.thetas[-1], data.x)[0] - data.y
    assert np.mean(errors**2) / 2 == pytest.approx(ours.costs[-1] * data.y.var(ddof=1))


def test_a_network_scales_data_that_need_it_or_says_to(fit):
    assert fit("houses", "--model network --steps 50")["theta_scaled"]
    unscaled = "--model network --steps 50 --scaling none"
    assert "--scaling standard" in fit("houses", unscaled)["said"]
    assert "--scaling standard" not in fit("generated-moons", unscaled)["said"]
