"""Each way in which a run on a formula can end, and what is said of it."""

import numpy as np
import pytest

from gradviz.diagnosis import diagnose
from gradviz.files.bundled import houses
from gradviz.formulas.objective import Formula
from gradviz.method import Measure, Method, StoppingRule
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import cost, design


@pytest.mark.parametrize(
    ("formula", "options", "status", "words"),
    [
        ("x^2-y^2", "--start=1,0 --optimizer gd", "saddle", "J is lower close by"),
        ("x^2-y^2", "--start=1,0 --optimizer adam", "saddle", "saddle"),
        ("x^2-y^2", "--start=1,1e-14 --optimizer gd", "no_minimum", "goes on falling"),
        ("x^2-y^2", "--start=1,1 --pure", "saddle", "saddle"),
        ("x^3", "--start 0", "saddle", "ledge"),
        ("x^2+y^3", "--start=1,0", "saddle", "lower close by"),
        ("1-exp(-x^2)", "--start 40", "saddle", "level here"),
        ("x+y", "--optimizer gd --steps 500", "no_minimum", "No minimum"),
        ("exp(x)", "", "no_minimum", "No minimum"),
        ("exp(x)", "--optimizer bfgs", "no_minimum", "No minimum"),
        ("1/(1+exp(-x))", "--start 1", "no_minimum", "No minimum"),
        ("log(1+exp(-x))", "--start 1", "no_minimum", "No minimum"),
        ("exp(-x^2)", "--start 1", "no_minimum", "No minimum"),
        ("x^2+exp(y)", "--start=1,1", "no_minimum", "No minimum"),
        ("exp(-x^2-y^2)", "--start=1,1 --optimizer bfgs", "no_minimum", "No minimum"),
        ("(abs(x)+x)^2", "--start 1", "converged", "minimum, 0"),
        ("sqrt(abs(x))", "--start 1", "converged", "minimum, 0"),
        ("sqrt(x)", "--start 1", "converged", "minimum, 0"),
        ("sqrt(x)+x^2-3x", "--optimizer gd", "converged", "at its minimum"),
        ("(x^2-1)^2", "--start 1.1 --alpha 0.3 --steps 900", "step_limit", "too large for the curvature"),
        ("x^2+y^2/25", "--start=1,1 --decay 10 --steps 900", "step_limit", "Try --decay 0."),
        ("1e9+x^2", "--start 3 --steps 0", "step_limit", "J is 9 above its minimum"),
        ("1/x", "--start 1", "no_minimum", "No minimum"),
        ("x^3-3x", "--start 2", "converged", "only a local minimum: J is −2 here, and lower elsewhere"),
        ("x^4-2x^2+x/2", "--start 2", "converged", "only a local minimum"),
        ("x^4+y^2", "--start=1,1", "converged", "at its minimum, 0"),
        ("(x-y)^2", "--start=1,0", "converged", "at its minimum, 0"),
        ("abs(x-1)+abs(y)", "", "converged", "at its minimum, 0"),
        ("sqrt(x^2+y^2)", "--optimizer gd --start=0,0", "converged", "already at the bottom"),
        ("x*log(x)", "", "converged", "−0.367879"),
        ("(x-5000)^2+1e9", "", "converged", "at its minimum"),
        ("1e-20((x-1)^2+y^2)", "--optimizer gd", "converged", "at its minimum"),
        ("abs(x)", "--start 1.05 --alpha 0.1 --steps 300", "step_limit", "Jittering"),
        ("x^4", "--start 1 --alpha 0.1 --steps 9000", "step_limit", "Out of steps"),
        ("log(x^2+y^2)", "--start=1,2 --optimizer bfgs", "step_limit", "not a minimum"),
        ("log(x)", "--start 1 --alpha 2", "diverged", "undefined"),
        ("x^4", "--start 2 --alpha 1", "diverged", "too long"),
        ("cosh(x)", "--start 9 --alpha 1", "diverged", "too long"),
    ],
)
def test_a_run_says_how_it_ended(fit, formula, options, status, words):
    result = fit(f"--formula={formula}", options)
    assert result["status"] == status
    assert words in result["said"]


def test_a_ball_that_only_rolls_through_the_minimum_has_not_converged():
    trace = run_to_end(Scene(Formula("x^2"), method=Method("momentum", 0.5), start=(1,)))
    assert trace.thetas[1:3].ravel() == pytest.approx([0, -0.9])
    assert trace.status == "converged"


def test_a_nudge_gets_a_run_off_a_saddle():
    scene = Scene(Formula("x^2 - y^2 + y^4"), start=(1, 0))
    trace = run_to_end(scene)
    (remedy,) = diagnose(trace, trace.last_step).remedies
    assert run_to_end(Scene(scene.subject, start=remedy.start)).status == "converged"


@pytest.mark.parametrize("measure", Measure)
def test_a_stopping_rule_fires_at_the_first_step_that_meets_it(measure):
    data = houses().pick().dataset
    trace = run_to_end(Scene(data, stop=StoppingRule(measure, 0.01)))
    x, thetas = design(data), trace.thetas
    sizes = {
        "cost": -np.diff([cost(data, theta) for theta in thetas]),
        "gradient": np.linalg.norm((thetas[1:] @ x.T - data.y) @ x / data.rows, axis=1),
        "step": np.linalg.norm(np.diff(thetas, axis=0), axis=1),
    }[measure]
    assert trace.status == "stopped"
    assert sizes[-1] < 0.01 <= sizes[:-1].min()


def test_a_stopped_run_says_how_far_the_minimum_is(fit):
    stopped, exact = fit("houses", "--optimizer gd --stop cost:1"), fit("houses")
    way = np.linalg.norm(np.subtract(stopped["theta"], exact["theta"]))
    assert f"θ is {way:.3g} from the minimum" in stopped["said"]
