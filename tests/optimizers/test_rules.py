"""Each rule against its published form, written out again with scipy's Rosenbrock function."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import rosen, rosen_der, rosen_hess
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

from gradviz.diagnosis import diagnose
from gradviz.formulas.gallery import LANDSCAPES
from gradviz.formulas.objective import Formula
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import descend, design, random_dataset

START, ALPHA, STEPS = np.array([-1.2, 1.0]), 3e-4, 8
DATA = random_dataset(3, rows=10)


def path(optimizer, alpha=ALPHA, steps=STEPS, decay=None, **settings):
    method = Method(optimizer, alpha, decay=decay).tuned(**settings)
    return run_to_end(Scene(LANDSCAPES["rosenbrock"].formula, method=method, start=tuple(START), steps=steps))


def test_momentum_is_polyaks_heavy_ball():
    xs = [START, START]
    for _ in range(STEPS):
        xs.append(xs[-1] - ALPHA * rosen_der(xs[-1]) + 0.8 * (xs[-1] - xs[-2]))
    assert path("momentum", beta=0.8).thetas == pytest.approx(np.array(xs[1:]), rel=1e-12)


def test_nesterov_takes_a_plain_step_from_where_momentum_leads():
    xs = [START, START]
    for _ in range(STEPS):
        ahead = xs[-1] + 0.9 * (xs[-1] - xs[-2])
        xs.append(ahead - ALPHA * rosen_der(ahead))
    assert path("nesterov").thetas == pytest.approx(np.array(xs[1:]), rel=1e-12)


@pytest.mark.parametrize(
    ("optimizer", "weights"), [("adagrad", np.ones), ("rmsprop", lambda k: 0.1 * 0.9 ** np.arange(k)[::-1])]
)
def test_adaptive_rules_divide_by_the_root_of_their_weighted_squares(optimizer, weights):
    xs, gradients = [START], []
    for k in range(1, STEPS + 1):
        gradients.append(rosen_der(xs[-1]))
        xs.append(xs[-1] - 0.01 * gradients[-1] / np.sqrt(weights(k) @ np.square(gradients)))
    assert path(optimizer, 0.01).thetas == pytest.approx(np.array(xs), rel=1e-9)


def test_adam_is_scikit_learns():
    theta = START.copy()
    adam = AdamOptimizer([theta], 0.01, epsilon=0)
    for ours in path("adam", 0.01).thetas[1:]:
        adam.update_params([theta], [rosen_der(theta)])
        assert ours == pytest.approx(theta, rel=1e-9)


def test_alpha_decays_as_one_over_the_step():
    thetas = path("gd", decay=0.5).thetas
    for k, (theta, following) in enumerate(pairwise(thetas)):
        assert following == pytest.approx(theta - ALPHA / (1 + 0.5 * k) * rosen_der(theta), rel=1e-12)


def test_pure_newton_solves_with_the_hessian():
    for theta, following in pairwise(path("newton", steps=4, pure=True).thetas):
        assert following == pytest.approx(theta - np.linalg.solve(rosen_hess(theta), rosen_der(theta)))


def test_newton_halves_a_step_that_would_raise_the_cost_and_says_so():
    # On √(1 + x²), a full step takes x to −x³.
    scene = Scene(Formula("sqrt(1 + x^2)"), method=Method("newton"), start=(2,))
    guarded, pure = run_to_end(scene), run_to_end(scene.with_method(scene.method.tuned(pure=True)))
    assert (guarded.status, guarded.thetas[1]) == ("converged", pytest.approx([2 - 10 / 4]))
    assert "halved twice" in diagnose(guarded, 0).remark
    assert (pure.status, pure.thetas[1]) == ("diverged", pytest.approx([-8]))


def test_newton_turns_away_from_a_summit_that_pure_newton_climbs():
    scene = Scene(Formula("cos(x)"), method=Method("newton"), start=(0.4,))
    guarded, pure = run_to_end(scene), run_to_end(scene.with_method(scene.method.tuned(pure=True)))
    assert guarded.thetas[1] == pytest.approx([0.4 + np.tan(0.4)])
    assert "absolute eigenvalues" in diagnose(guarded, 0).remark
    assert (guarded.status, pure.status) == ("converged", "saddle")


@pytest.mark.parametrize(("optimizer", "flatness"), [("cg", 0.1), ("bfgs", 0.9), ("lbfgs", 0.9)])
def test_each_line_search_meets_the_strong_wolfe_conditions(optimizer, flatness):
    for theta, following in pairwise(path(optimizer, steps=20).thetas):
        step = following - theta
        assert rosen(following) <= rosen(theta) + 1e-4 * rosen_der(theta) @ step + 1e-12
        assert abs(rosen_der(following) @ step) <= flatness * abs(rosen_der(theta) @ step)


def test_conjugate_gradient_needs_one_step_for_each_parameter_of_a_quadratic():
    trace = run_to_end(Scene(random_dataset(5, features=4), method=Method("cg")))
    steps, hessian = np.diff(trace.thetas, axis=0), trace.scene.leg_at(0).space.objective.hessian(None)
    assert (trace.status, trace.last_step) == ("converged", 5)
    assert np.triu(steps @ hessian @ steps.T, 1) == pytest.approx(np.zeros((5, 5)), abs=1e-9)


@pytest.mark.parametrize(("optimizer", "settings"), [("bfgs", {}), ("lbfgs", {"memory": 2})])
def test_quasi_newton_steps_follow_the_direct_bfgs_update_of_the_hessian(optimizer, settings):
    thetas = path(optimizer, **settings).thetas
    steps, changes = np.diff(thetas, axis=0), np.diff([rosen_der(theta) for theta in thetas], axis=0)
    for k in range(1, STEPS):
        first, gauge = (0, 0) if optimizer == "bfgs" else (max(0, k - 2), k - 1)
        h = np.eye(2) * (changes[gauge] @ changes[gauge]) / (steps[gauge] @ changes[gauge])
        for s, y in zip(steps[first:k], changes[first:k], strict=True):
            h = h - np.outer(h @ s, h @ s) / (s @ h @ s) + np.outer(y, y) / (y @ s)
        direction = -np.linalg.solve(h, rosen_der(thetas[k]))
        assert steps[k] / np.hypot(*steps[k]) == pytest.approx(direction / np.hypot(*direction), abs=1e-7)


def test_stochastic_descent_uses_each_row_once_a_pass_and_steps_on_those_alone():
    trace = run_to_end(Scene(DATA, method=Method("sgd", 0.01).tuned(batch_size=4), steps=6))
    leg, x = trace.scene.leg_at(0), design(DATA)
    batches = [leg.optimizer.anatomy(*leg.inputs_at(trace.point_at(step))).rows for step in range(6)]
    passes = np.concatenate(batches).reshape(2, 10)
    assert np.sort(passes).tolist() == [list(range(10))] * 2
    assert passes[0].tolist() != passes[1].tolist()
    for rows, (theta, following) in zip(batches, pairwise(trace.thetas), strict=True):
        assert following == pytest.approx(
            theta - 0.01 * x[rows].T @ (x[rows] @ theta - DATA.y[rows]) / len(rows)
        )
    assert trace.efforts[-1, :2].tolist() == [6, 20]


def test_a_batch_of_every_row_is_gradient_descent():
    trace = run_to_end(Scene(DATA, method=Method("sgd", 0.01).tuned(batch_size=999), steps=9))
    assert trace.thetas[-1] == pytest.approx(descend(DATA, [0, 0], 0.01, 9))


def test_a_line_search_is_charged_for_each_point_that_it_tries():
    trace = path("bfgs")
    leg = trace.scene.leg_at(0)
    tried = [len(leg.optimizer.anatomy(*leg.inputs_at(trace.point_at(step))).trials) for step in range(STEPS)]
    assert trace.efforts[-1, 0] == 1 + sum(tried) > 1 + STEPS


@pytest.mark.parametrize("optimizer", ["momentum", "nesterov", "half-sum"])
@pytest.mark.parametrize(("share", "status"), [(0.99, "converged"), (1.01, "diverged")])
def test_each_rules_own_limit_on_alpha_is_exact_on_a_quadratic(optimizer, share, status):
    scene = Scene(DATA, method=Method(optimizer))
    assert (
        run_to_end(scene.with_method(Method(optimizer, share * scene.leg_at(0).rates.limit))).status == status
    )


def test_a_change_of_alpha_keeps_the_momentum():
    before = path("momentum", steps=5)
    scene = replace(before.scene, steps=6).with_method(Method("momentum", ALPHA / 2), from_step=5)
    theta, last_step = before.thetas[5], before.thetas[5] - before.thetas[4]
    assert run_to_end(scene).thetas[6] == pytest.approx(
        theta + 0.9 * last_step / 2 - ALPHA / 2 * rosen_der(theta)
    )


def test_one_after_the_other_uses_the_new_first_theta():
    x = START[0] - ALPHA * rosen_der(START)[0]
    assert path("sequential").thetas[1] == pytest.approx(
        [x, START[1] - ALPHA * rosen_der(np.r_[x, START[1]])[1]]
    )


def test_the_wrong_sign_climbs_at_every_step():
    trace = run_to_end(Scene(DATA, method=Method("uphill")))
    assert trace.status == "diverged"
    assert (np.diff(trace.excess) > 0).all()


def test_the_half_sum_cost_is_the_same_descent_with_alpha_times_m():
    trace = run_to_end(Scene(DATA, method=Method("half-sum", 0.001), steps=20))
    assert trace.thetas[-1] == pytest.approx(descend(DATA, [0, 0], 0.001 * DATA.rows, 20))
