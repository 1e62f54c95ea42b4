from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gradviz.core.scaling import Scaling
from gradviz.method import Method
from gradviz.run import Run, run_to_end
from gradviz.scene import Scene
from tests.support import TWELVE_POINTS, dataset, descend, random_dataset

DATA = random_dataset(0)
LIMIT = Scene(DATA).leg_at(0).curvature.alpha_limit


@given(
    st.integers(0, 10**6),
    st.sampled_from(["gd", "newton", "normal", "momentum", "cg", "bfgs", "lbfgs"]),
    st.sampled_from(Scaling),
    st.integers(-12, 12),
)
def test_default_settings_converge_whatever_the_unit_of_y(seed, optimizer, scaling, power):
    plain = random_dataset(seed, features=2)
    data = dataset(*plain.x.T, plain.y * 10.0**power)
    trace = run_to_end(Scene(data, method=Method(optimizer, scaling=scaling)))
    assert trace.status == "converged"
    expected = np.linalg.lstsq(np.c_[np.ones(plain.rows), plain.x], plain.y)[0]
    assert trace.thetas[-1] / 10.0**power == pytest.approx(expected, abs=1e-7)
    assert trace.last_step == 1 or optimizer not in ("newton", "normal")


def test_the_chosen_alpha_crosses_a_long_ravine_within_the_default_limit():
    assert run_to_end(Scene(dataset(*TWELVE_POINTS))).status == "converged"


@pytest.mark.parametrize(("share", "status"), [(0.99, "converged"), (1, "step_limit"), (1.00001, "diverged")])
def test_the_limit_divides_convergence_from_divergence(share, status):
    assert run_to_end(Scene(DATA, method=Method(alpha=share * LIMIT), steps=5000)).status == status


@pytest.mark.parametrize("size", [1e-40, 1, 1e49])
@pytest.mark.parametrize("alpha", [1e3, 1e50])
def test_divergence_is_caught_while_the_numbers_are_finite(size, alpha):
    trace = run_to_end(
        Scene(dataset([size, 2 * size], [size, 0]), method=Method(alpha=alpha), start=(1e50, 1e50))
    )
    assert trace.status == "diverged"
    assert np.isfinite(np.c_[trace.thetas, trace.excess]).all()


def test_a_long_run_is_thinned_and_any_step_replays_exactly():
    alpha = LIMIT * 1e-5
    trace = run_to_end(Scene(DATA, method=Method(alpha=alpha), steps=60_000))
    assert trace.last_step == 60_000
    assert len(trace.steps) < 4000
    assert trace.steps[:2000].tolist() == list(range(2000))
    step = int(trace.steps[-20]) + 3
    assert step not in trace.steps
    shorter = run_to_end(replace(trace.scene, steps=step))
    assert trace.theta_at(step).tolist() == shorter.thetas[-1].tolist()
    assert trace.theta_at(step) == pytest.approx(descend(DATA, [0, 0], alpha, step))


def test_a_position_between_steps_lies_on_the_straight_line():
    trace = run_to_end(Scene(DATA))
    assert trace.theta_at(2.25) == pytest.approx(0.75 * trace.thetas[2] + 0.25 * trace.thetas[3])


def test_a_change_of_alpha_carries_on_from_its_step():
    scene = Scene(DATA, method=Method(alpha=0.01)).with_method(Method(alpha=0.05), from_step=7)
    expected = descend(DATA, descend(DATA, [0, 0], 0.01, 7), 0.05, 5)
    assert run_to_end(scene).theta_at(12) == pytest.approx(expected)


def test_a_change_of_scaling_leaves_the_line_where_it_was():
    scene = Scene(DATA, start=(3, -2))
    changed = scene.with_method(Method(scaling=Scaling.RANGE), from_step=4)
    assert run_to_end(changed).theta_at(4) == pytest.approx(run_to_end(scene).theta_at(4), rel=1e-14)


methods = st.builds(
    Method,
    st.sampled_from(["gd", "sgd", "momentum", "adam"]),
    st.sampled_from([LIMIT * 1e-5, LIMIT * 1e-4]),
    st.sampled_from(Scaling),
)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 3500) | st.just(9), methods), min_size=1, max_size=4))
def test_forking_in_mid_run_equals_running_the_scene_afresh(edits):
    trace = run_to_end(Scene(DATA, method=Method(alpha=LIMIT * 1e-4), steps=3600))
    for step, method in edits:
        step = min(step, trace.last_step)
        run = Run(trace.scene.with_method(method, step), (trace, step))
        while run.trace.status is None:
            run.advance(0.001)
        trace = run.trace
    afresh = run_to_end(trace.scene)
    assert trace.steps.tolist() == afresh.steps.tolist()
    assert trace.scaled_thetas.tolist() == afresh.scaled_thetas.tolist()


@pytest.mark.parametrize("changes_at", [0, 4])
def test_a_trace_gives_all_its_steps_as_either_scaling_sees_them(changes_at):
    plain = Scene(DATA, steps=9)
    scene = plain.with_method(Method(scaling=Scaling.STANDARD), from_step=changes_at)
    trace, x = run_to_end(scene), DATA.x[:, 0]
    intercepts, slopes = trace.thetas.T
    standard = np.c_[intercepts + slopes * x.mean(), slopes * x.std(ddof=1)]
    assert trace.thetas_in(scene.leg_at(9).space) == pytest.approx(standard)
    assert trace.thetas_in(plain.leg_at(0).space) == pytest.approx(trace.thetas)
