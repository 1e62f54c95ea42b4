"""What holds for every optimizer on every objective that it suits."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize

from gradviz.core.features import DEGREE
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.diagnosis import diagnose
from gradviz.files.bundled import BUNDLED
from gradviz.files.openings import opening_scene
from gradviz.formulas.gallery import LANDSCAPES
from gradviz.method import Method
from gradviz.models.linear import SQUARED
from gradviz.models.local import TAU
from gradviz.optimizers import OPTIMIZERS, RULES
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.studies.crowd import Crowd
from gradviz.wording.runs import verdict
from tests.support import random_dataset, random_outcomes

# Descent takes tens of thousands of steps on these, so smaller problems of their kinds stand in.
SLOW = (
    "penguins",
    "generated-island",
    "generated-visitors",
    "cloth",
    "motorcycle",
    "digits",
    *(f"generated-{name}" for name in ("xor", "circles", "moons", "spirals", "blobs")),
)
# scipy cannot find the bottom of a kink, so the hinge has tests of its own, against libsvm.
KINKED = ("generated-street",)
SCENES = {name: opening_scene(exhibit) for name, exhibit in LANDSCAPES.items()}
SCENES |= {
    name: opening_scene(table().pick()) for name, table in BUNDLED.items() if name not in SLOW + KINKED
}
SCENES["four features"] = Scene(random_dataset(1, features=4), method=Method(scaling=Scaling.STANDARD))
SCENES["no intercept"] = Scene(random_dataset(2, features=2), Spec(intercept=False))
STANDARD = Method(scaling=Scaling.STANDARD)
SCENES["poisson"] = Scene(random_outcomes("poisson", 1), Spec("poisson"), STANDARD)
SCENES["one-vs-all"] = Scene(random_outcomes("logistic", 1, classes=3), Spec("logistic"), STANDARD)
SCENES["penalised"] = Scene(
    random_outcomes("logistic", 4), Spec("logistic").tuned(DEGREE, 2).tuned(PENALTY, 3), STANDARD
)
SCENES["squared error"] = Scene(random_outcomes("logistic", 3), Spec("logistic").tuned(SQUARED, 1), STANDARD)
SCENES["local"] = Scene(random_dataset(4), Spec("lwr").tuned(TAU, 1), STANDARD)
SCENES["ridge"] = Scene(random_dataset(3, features=3), Spec().tuned(PENALTY, 5), STANDARD, held_out=0.3)
# Their steps never shrink by themselves, so they come only as near as the decay of α lets them.
JITTERY = ("sgd", "rmsprop")


def objective_of(name):
    return SCENES[name].leg_at(0).space.objective


def scene_for(name, optimizer, **changes):
    scene = SCENES[name]
    return replace(scene, method=replace(scene.method, optimizer=optimizer), **changes)


def pairs(rules):
    suited = [
        (name, each)
        for name in SCENES
        for each, rule in rules.items()
        if not rule.unsuited(objective_of(name))
    ]
    return pytest.mark.parametrize(("name", "optimizer"), suited)


@pytest.mark.parametrize("name", SCENES)
def test_derivatives_match_central_differences(name):
    objective = objective_of(name)
    thetas = np.random.default_rng(0).uniform(-2, 2, (12, len(objective.names)))
    nudges = 1e-5 * np.eye(thetas.shape[1])
    for theta, gradient in zip(thetas, objective.gradient(thetas), strict=True):
        slopes = (objective.cost(theta + nudges) - objective.cost(theta - nudges)) / 2e-5
        bends = (objective.gradient(theta + nudges) - objective.gradient(theta - nudges)) / 2e-5
        assert gradient == pytest.approx(slopes, rel=1e-6, abs=1e-6)
        assert objective.hessian(theta) == pytest.approx(bends, rel=1e-6, abs=1e-6)


@pytest.mark.parametrize("name", LANDSCAPES)
def test_the_minima_are_those_that_scipy_finds(name):
    objective = objective_of(name)
    starts = objective.frame.grid(*[9] * len(objective.names), reach=0.93).reshape(-1, len(objective.names))
    ends = [minimize(objective.cost, start + 0.013, method="Nelder-Mead", tol=1e-9).x for start in starts]
    inside = np.array([end for end in ends if objective.frame.holds(end)])
    gaps = np.abs(inside[:, None] - objective.minima).max(axis=-1)
    assert gaps.min(axis=1).max() < 1e-5
    assert gaps.min(axis=0).max() < 1e-5
    assert objective.minimum == pytest.approx(objective.cost(inside).min(), abs=1e-10)


@pairs(OPTIMIZERS)
def test_default_settings_reach_a_minimum_that_scipy_agrees_with(name, optimizer):
    jittery = optimizer in JITTERY
    trace = run_to_end(scene_for(name, optimizer, steps=20_000 if jittery else 100_000))
    objective, theta = objective_of(name), trace.scaled_thetas[-1]
    nearby = minimize(objective.cost, theta + 1e-3, jac=objective.gradient, method="BFGS", tol=1e-12)
    if jittery:
        assert objective.cost(theta) - nearby.fun < 2e-3 * (
            objective.cost(trace.scaled_thetas[0]) - nearby.fun
        )
    else:
        assert trace.status == "converged"
        # Twins have a whole line of minima, on which only θ₀ and θ₁ + 2θ₂ are fixed.
        fixed = np.array([[1, 0, 0], [0, 1, 2]]) if name == "generated-twins" else np.eye(len(theta))
        assert fixed @ theta == pytest.approx(fixed @ nearby.x, rel=1e-6, abs=1e-5)


@pairs(RULES)
def test_the_same_seed_gives_the_same_run_and_only_shuffling_heeds_it(name, optimizer):
    first, again, other = (run_to_end(scene_for(name, optimizer, steps=30, seed=seed)) for seed in (1, 1, 2))
    assert first.thetas.tolist() == again.thetas.tolist()
    shuffles = optimizer == "sgd" or bool(first.scene.held_out)
    assert (first.thetas.tolist() != other.thetas.tolist()) == shuffles


@pytest.mark.parametrize("name", [*SCENES, "digits"])
def test_a_run_is_the_same_however_few_steps_a_slow_machine_takes_at_a_time(name, monkeypatch):
    scene, traces = replace(SCENES.get(name) or opening_scene(BUNDLED[name]().pick()), steps=40), []
    for seconds in (np.inf, 0):
        monkeypatch.setattr("gradviz.run.LONGEST_BATCH_S", seconds)
        traces.append(run_to_end(scene))
    quick, slow = traces
    assert (quick.status, quick.thetas.tolist()) == (slow.status, slow.thetas.tolist())


@pairs(RULES)
def test_the_working_on_screen_ends_in_the_step_that_is_taken(name, optimizer):
    trace = run_to_end(scene_for(name, optimizer, steps=4))
    leg = trace.scene.leg_at(0)
    for step in range(trace.last_step):
        inputs = leg.inputs_at(trace.point_at(step))
        (result,) = (term for term in leg.optimizer.working(*inputs) if term.is_result)
        assert np.ravel(result.rows) == pytest.approx(trace.scaled_thetas[step + 1], rel=1e-12, abs=1e-12)
        arrows = leg.optimizer.anatomy(*inputs).arrows
        if arrows and arrows[-1].chained:
            assert inputs[1] + sum(arrow.vector for arrow in arrows) == pytest.approx(
                trace.scaled_thetas[step + 1]
            )
        assert verdict(diagnose(trace, step)).endswith(".")


@pairs({name: rule for name, rule in RULES.items() if rule.uses_alpha})
def test_many_runs_as_one_array_go_where_each_goes_alone(name, optimizer):
    scene = scene_for(name, optimizer, steps=3)
    leg = scene.leg_at(0)
    starts, alphas = (
        scene.start_theta + np.array([[0.1], [0.2], [-0.3]]),
        leg.alpha * np.array([0.1, 0.2, 0.3]),
    )
    crowd = Crowd(leg, leg.space.scaler.to_scaled(starts), scene.seed, alphas)
    crowd.walk(2)
    crowd.keep(np.array([True, False, True]))
    for member, theta in zip(crowd.members, crowd.walk(1)[-1], strict=True):
        method = replace(leg.method, alpha=alphas[member], decay=leg.decay)
        alone = run_to_end(replace(scene, method=method, start=tuple(starts[member])))
        assert theta == pytest.approx(alone.scaled_thetas[-1], rel=1e-10)
