"""Small inputs on which students and other tools are known to go wrong. The rest are in ui/test_cases.py."""

import numpy as np
import pytest

from gradviz.core.features import DEGREE
from gradviz.core.model import PENALTY
from gradviz.core.spec import Spec
from gradviz.files.reading import read_table
from gradviz.landscape import Landscape, frame_around
from gradviz.scene import Scene
from gradviz.section import Section
from tests.support import TWELVE_POINTS, dataset, outside

SIX_HOUSES = [
    [2104, 1600, 2400, 1416, 3000, 1985],
    [3, 3, 3, 2, 4, 4],
    [399900, 329900, 369000, 232000, 539900, 299900],
]
EVERY_METHOD = pytest.mark.parametrize("optimizer", ["gd", "newton", "normal"])
EVERY_SCALING = pytest.mark.parametrize("scaling", ["none", "standard", "range"])


def test_unscaled_houses_diverge_with_the_limit_and_an_offer_to_scale(fit, table_file):
    result = fit(table_file(SIX_HOUSES), "--scaling none --alpha 0.001")
    assert result["status"] == "diverged"
    assert "must be under 4.3334e−7" in result["said"]
    assert "--scaling standard" in result["said"]
    assert fit(table_file(SIX_HOUSES))["theta"] == pytest.approx([14215.2018, 170.9020, -2727.4092], abs=5e-5)


def test_the_first_step_of_a_divergence_is_exact(fit, table_file):
    points = table_file([[1, 2], [300, 500]])
    first = fit(points, "--scaling none --alpha 0.8 --steps 1")
    assert (first["theta"], first["cost"]) == (pytest.approx([320, 520]), pytest.approx(257800))
    assert first["alpha_limit"] == pytest.approx(0.583592, abs=5e-7)
    assert fit(points, "--scaling none --alpha 0.8")["status"] == "diverged"


def test_a_crawl_is_not_taken_for_convergence(fit):
    result = fit(outside("course/ex1data2.txt"), "--x 1 --scaling none --alpha 1e-7 --steps 1000")
    assert result["status"] == "step_limit"
    assert result["theta"][0] == pytest.approx(1, abs=0.05)
    assert "Crawling" in result["said"]
    assert "16.5% above its minimum" in result["said"]


def test_a_crawl_on_six_houses_is_not_taken_for_convergence(fit, table_file):
    result = fit(table_file(SIX_HOUSES), "--x 1 --scaling none --alpha 1e-7 --steps 1000")
    assert (result["status"], "Crawling" in result["said"]) == ("step_limit", True)


@EVERY_METHOD
def test_every_method_gives_theta_and_predicts_in_the_datas_own_units(fit, optimizer):
    result = fit(outside("course/ex1data2.txt"), f"--optimizer {optimizer} --predict 1650,3")
    assert result["theta"] == pytest.approx([89597.909543, 139.21067402, -8738.0191123], rel=1e-8)
    assert result["theta_scaled"] == pytest.approx([340412.66, 110631.05, -6649.47], abs=0.005)
    assert result["prediction"] == pytest.approx(293081.46, abs=0.005)
    assert "standard scaling" in result["said"]


def test_unscaled_data_have_closed_contours_around_the_minimum():
    section = Section(Scene(dataset(*TWELVE_POINTS)).leg_at(0).space)
    assert section.anchor == pytest.approx([107.4047, 12.6275], abs=5e-5)
    framing = frame_around(section, np.zeros((1, 2)), float(section.excess(np.zeros(2))))
    for (ring,) in Landscape(section, framing, section.excess(framing.frame.grid(129, 129))).contours(
        np.sqrt([0.01, 0.05, 0.15])
    ):
        assert (ring[0] == ring[-1]).all()
        assert (ring.min(axis=0) < 0).all()
        assert (ring.max(axis=0) > 0).all()
        assert np.ptp(ring, axis=0).min() > 0.3


@EVERY_METHOD
def test_dependent_columns_are_named_and_get_the_least_theta(fit, table_file, optimizer):
    result = fit(table_file("a,b,y\n1,2,3\n2,4,5\n3,6,7\n"), f"--scaling none --optimizer {optimizer}")
    assert (result["status"], result["theta"]) == ("converged", pytest.approx([1, 0.4, 0.8]))
    assert "“a” and “b” are linearly dependent" in result["said"]


@EVERY_METHOD
@EVERY_SCALING
@pytest.mark.parametrize("x", [2, 0.1, 0])
def test_a_constant_feature_predicts_the_mean(fit, table_file, optimizer, scaling, x):
    result = fit(
        table_file([[x] * 3, [1, 2, 3]]), f"--scaling {scaling} --optimizer {optimizer} --predict {x}"
    )
    assert (result["status"], result["prediction"]) == ("converged", pytest.approx(2))
    assert "slope is undetermined" in result["said"]


@EVERY_METHOD
def test_a_column_fits_itself(fit, optimizer):
    result = fit("houses", f"--x price --y price --scaling standard --optimizer {optimizer}")
    assert (result["status"], result["theta"]) == ("converged", pytest.approx([0, 1], abs=1e-8))
    assert "both x and y" in result["said"]


@EVERY_METHOD
@EVERY_SCALING
def test_one_row_is_fitted_and_explained(fit, table_file, optimizer, scaling):
    result = fit(table_file("3,7\n"), f"--scaling {scaling} --optimizer {optimizer} --predict 3")
    assert (result["status"], result["prediction"]) == ("converged", pytest.approx(7))
    assert "1 row cannot fix 2 parameters" in result["said"]


@pytest.mark.parametrize("text", ["", "\n\n", "x,y\n"])
def test_no_rows_is_said(refusal, table_file, text):
    assert "no rows" in refusal("fit", table_file(text))


@EVERY_METHOD
@pytest.mark.parametrize("y", [0, 1])
def test_a_single_value_of_y_gives_a_level_line(fit, table_file, optimizer, y):
    result = fit(table_file([[1, 2, 4], [y] * 3]), f"--optimizer {optimizer} --start=5,5")
    assert (result["status"], result["theta"]) == ("converged", pytest.approx([y, 0], abs=1e-9))


@pytest.mark.parametrize(
    ("source", "start"), [("houses", [260, 20]), ("rosenbrock", [-1.2, 1]), ("beale", [2, -1])]
)
def test_adams_first_step_moves_each_theta_by_alpha(fit, source, start):
    result = fit(source, f"--optimizer adam --alpha 0.05 --steps 1 --start={start[0]},{start[1]}")
    assert np.abs(np.subtract(result["theta"], start)) == pytest.approx([0.05, 0.05], rel=1e-7)


@pytest.mark.parametrize(("slope", "cost"), [(1, 0), (0.5, 3.5 / 6), (0, 14 / 6)])
def test_the_three_points_have_the_costs_of_the_lecture(fit, slope, cost):
    assert fit("three-points", f"--start {slope} --steps 0")["cost"] == pytest.approx(cost)


def test_a_confident_mistake_costs_its_whole_margin(fit, table_file):
    path = table_file("x,y\n1,0\n")
    assert fit(path, "--model logistic --scaling none --steps 0 --start=0,50")["cost"] == pytest.approx(50)
    assert fit(path, "--model logistic --scaling none --steps 0 --start=0,1e6")["cost"] == pytest.approx(1e6)


@pytest.mark.parametrize("optimizer", ["newton", "gd", "bfgs"])
def test_classes_that_are_nearly_separable_have_no_minimum_until_there_is_a_penalty(
    fit, table_file, optimizer
):
    path = table_file([[1, 0, 1, 1], [1, 0, 0, 0]])
    result = fit(path, f"--scaling none --optimizer {optimizer} --steps 3000")
    assert (result["status"], "0.477386" in result["said"], "--lambda 1" in result["said"]) == (
        "no_minimum",
        True,
        True,
    )
    assert result["cost"] == pytest.approx(0.477386, abs=1e-3 if optimizer == "gd" else 1e-6)
    assert fit(path, f"--optimizer {optimizer} --lambda 1")["status"] == "converged"


@pytest.mark.parametrize("start", [5, -40, 800, 1e9])
def test_newton_comes_back_from_far_out_on_a_sigmoid(fit, table_file, start):
    result = fit(table_file([range(15), [1] * 10 + [0] * 5]), f"--degree 0 --start={start}")
    assert (result["status"], result["theta"]) == ("converged", [pytest.approx(np.log(2))])


def test_pure_newton_is_thrown_off_a_sigmoid(fit, table_file):
    path, options = table_file([range(15), [1] * 10 + [0] * 5]), "--degree 0 --start=5 --pure"
    assert fit(path, f"{options} --steps 1")["theta"] == [pytest.approx(-44.13, abs=0.01)]
    assert fit(path, options)["status"] == "diverged"


def test_the_intercept_is_never_penalised():
    data = read_table(outside("course/ex2data2.txt")).pick().dataset
    objective = Scene(data, Spec("logistic").tuned(DEGREE, 6).tuned(PENALTY, 10)).leg_at(0).space.objective
    assert objective.cost(np.ones(28)) == pytest.approx(3.1645093316)
    expected = [0.34604507368, 0.16135191928, 0.19479575561, 0.22686278223, 0.092185675103]
    assert objective.gradient(np.ones(28))[:5] == pytest.approx(expected)


@pytest.mark.parametrize("scaling", ["none", "standard"])
@pytest.mark.parametrize("tau", [0.01, 1e-9])
@pytest.mark.parametrize(("query", "expected"), [(0.5, 1), (0.4, 0.8), (7, 14)])
def test_weights_that_all_underflow_still_fit_the_nearest_rows(
    fit, table_file, scaling, tau, query, expected
):
    result = fit(
        table_file([[0, 1], [0, 2]]), f"--model lwr --tau {tau} --scaling {scaling} --predict {query}"
    )
    assert (result["status"], result["prediction"]) == ("converged", pytest.approx(expected))


@pytest.mark.parametrize("scaling", ["none", "standard", "range"])
def test_counts_in_the_millions_with_dependent_features_converge(fit, scaling):
    path, options = outside("course/ds4_train.csv"), f"--model poisson --scaling {scaling}"
    result = fit(path, f"{options} --no-intercept")
    assert result["theta"] == pytest.approx([11.299953123, 10.799923036, 2.00006, 4.4000118029])
    assert 2 * 2500 * result["scores"]["training"]["error"] == pytest.approx(2490.5743482)
    singular = fit(path, options)
    assert (result["status"], singular["status"]) == ("converged", "converged")
    assert (singular["cost"], "“x_1” and “x_2” are linearly" in singular["said"]) == (
        pytest.approx(result["cost"], rel=1e-13),
        True,
    )
    fewer = fit(path, f"{options} --x 2 --x 3 --x 4")
    assert fewer["theta"] == pytest.approx([11.299953123, -0.50003008666, 2.00006, 4.4000118029])


@pytest.mark.parametrize(("model", "bend"), [("linear", 1), ("logistic", 0.25)])
def test_the_limit_on_alpha_includes_the_penalty(fit, table_file, model, bend):
    path = table_file([[-1, 0, 1, 0], [0, 1, 1, 0]])
    options = f"--model {model} --scaling none --lambda 1000 --optimizer gd"
    limit = 2 / (bend / 2 + 1000 / 4)
    assert fit(path, options)["alpha_limit"] == pytest.approx(limit)
    assert [fit(path, f"{options} --alpha {share * limit}")["status"] for share in (0.99, 1.01)] == [
        "converged",
        "diverged",
    ]


def test_sigma_is_not_taken_for_gamma(fit, table_file):
    result = fit(table_file([[0, 0.1], [0, 1]]), "--sigma 0.1 --C 100 --scaling none")
    assert "σ = 0.1 is γ = 1/2σ² = 50" in result["said"]
    # Two rows that are σ apart are e^−½ alike, and each has α = 1 / (1 − K).
    assert result["theta"] == pytest.approx([0, -2.541494083, 2.541494083], abs=1e-8)
