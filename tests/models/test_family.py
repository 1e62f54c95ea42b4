"""Polynomials, penalties, local weights, classes and counts, against scikit-learn and statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from sklearn import metrics
from sklearn.linear_model import LogisticRegression, PoissonRegressor, Ridge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import PolynomialFeatures

from gradviz.core.features import DEGREE, ROOT, Expansion
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.core.split import Split
from gradviz.files.document import Document
from gradviz.files.scene_file import decode, encode
from gradviz.files.table import Selection
from gradviz.method import Method
from gradviz.models.local import TAU
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.studies.scores import scorers
from tests.support import dataset, design, random_dataset, random_outcomes

seeds, scalings, penalties = st.integers(0, 10**6), st.sampled_from(Scaling), st.floats(1e-3, 1e3)
EXACT = {"solver": "newton-cholesky", "tol": 1e-12}
few = settings(max_examples=25)


def fitted(data, spec, scaling=Scaling.NONE, optimizer="newton", **more):
    return run_to_end(Scene(data, spec, Method(optimizer, scaling=scaling), **more))


def scaled(x, scaling):
    widths = {"standard": x.std(axis=0, ddof=1), "range": np.ptp(x, axis=0)}
    return (x - x.mean(axis=0)) / widths[scaling] if scaling in widths else x


def close(expected):
    return pytest.approx(np.ravel(expected), rel=1e-6, abs=1e-7)


def test_terms_come_in_the_order_of_the_course():
    expansion = Expansion(2, 3, root=True)
    assert " ".join(expansion.names("uv")) == "u v u² uv v² u³ u²v uv² v³ √u √v"
    assert expansion(np.array([[4.0, 9]])).tolist() == [[4, 9, 16, 36, 81, 64, 144, 324, 729, 2, 3]]


@few
@given(
    seeds, st.integers(1, 3), st.integers(1, 3), scalings, penalties, st.sampled_from(["normal", "newton"])
)
def test_penalised_polynomials_are_scikit_learns_ridge(seed, features, degree, scaling, penalty, optimizer):
    data = random_dataset(seed, features=features)
    x = scaled(PolynomialFeatures(degree, include_bias=False).fit_transform(data.x), scaling)
    peer = Ridge(penalty, solver="svd").fit(x, data.y)
    trace = fitted(data, Spec().tuned(DEGREE, degree).tuned(PENALTY, penalty), scaling, optimizer)
    assert trace.scaled_thetas[-1] == close(np.r_[peer.intercept_, peer.coef_])
    assert trace.scene.model.hypothesis(trace.thetas[-1], data.x) == close(peer.predict(x))
    cost = (np.square(peer.predict(x) - data.y).sum() + penalty * peer.coef_ @ peer.coef_) / (2 * data.rows)
    assert trace.costs[-1] == pytest.approx(cost)


@few
@given(seeds, st.integers(1, 4), scalings, st.sampled_from(["logistic", "poisson"]), st.booleans())
def test_logistic_and_poisson_regression_are_statsmodels(seed, features, scaling, model, intercept):
    data = random_outcomes(model, seed, features=features)
    family = sm.families.Binomial() if model == "logistic" else sm.families.Poisson()
    peer = sm.GLM(data.y, design(data) if intercept else data.x, family).fit(tol=1e-13)
    trace = fitted(data, Spec(model, intercept), scaling)
    fit = trace.scene.model
    assert (trace.status, trace.thetas[-1]) == ("converged", close(peer.params))
    assert fit.loss.log_base(data.y) - data.rows * trace.costs[-1] == pytest.approx(peer.llf)
    assert 2 * data.rows * scorers(fit)[0](trace.thetas[-1]).error == pytest.approx(peer.deviance)


@few
@given(seeds, scalings, penalties, st.sampled_from(["logistic", "poisson"]))
def test_with_a_penalty_they_are_scikit_learns(seed, scaling, penalty, model):
    data = random_outcomes(model, seed)
    peer = (
        LogisticRegression(alpha=penalty, **EXACT)
        if model == "logistic"
        else PoissonRegressor(alpha=penalty / 60, **EXACT)
    )
    peer.fit(scaled(data.x, scaling), data.y)
    trace = fitted(data, Spec(model).tuned(PENALTY, penalty), scaling)
    assert trace.scaled_thetas[-1] == close(np.r_[peer.intercept_, peer.coef_.ravel()])


@few
@given(seeds, st.integers(3, 5))
def test_one_vs_all_is_scikit_learns_and_is_scored_as_it_scores(seed, classes):
    data = random_outcomes("logistic", seed, 120, classes=classes)
    trace = fitted(data, Spec("logistic").tuned(PENALTY, 1), held_out=0.25, seed=seed)
    split = trace.scene.model.split
    peer = OneVsRestClassifier(LogisticRegression(**EXACT)).fit(split.training.x, split.training.y)
    assert trace.thetas[-1] == close([np.r_[each.intercept_, each.coef_[0]] for each in peer.estimators_])
    score, said = scorers(trace.scene.model)[1](trace.thetas[-1]), peer.predict(split.validation.x)
    assert (
        score.confusion.tolist()
        == metrics.confusion_matrix(split.validation.y, said, labels=range(classes)).tolist()
    )
    assert score.accuracy == pytest.approx(metrics.accuracy_score(split.validation.y, said))


def test_descent_on_one_vs_all_moves_each_classifier_as_it_would_move_alone():
    data, method = random_outcomes("logistic", 0, classes=3), Method(alpha=0.2)
    together = run_to_end(Scene(data, Spec("logistic"), method, steps=30)).thetas
    for code, part in enumerate(np.split(together, 3, axis=1)):
        alone = run_to_end(Scene(dataset(*data.x.T, data.y == code), Spec("logistic"), method, steps=30))
        assert part == pytest.approx(alone.thetas)


@few
@given(seeds, st.integers(1, 3), st.floats(0.7, 30), scalings)
def test_a_local_fit_is_statsmodels_weighted_least_squares(seed, features, tau, scaling):
    data = random_dataset(seed, 80, features)
    query = data.x[:3].mean(axis=0)
    weights = np.exp(-np.square(data.x - query).sum(axis=1) / (2 * tau**2))
    peer = sm.WLS(data.y, design(data), weights).fit()
    trace = fitted(data, Spec("lwr", query=tuple(query)).tuned(TAU, tau), scaling, "normal")
    assert trace.thetas[-1] == close(peer.params)
    assert trace.costs[-1] == pytest.approx(peer.ssr / weights.sum() / 2)
    assert trace.scene.model.local_fits(query[None]) == close(peer.params @ np.r_[1, query])


def test_as_tau_shrinks_the_local_curve_joins_the_points():
    x, y = np.arange(6.0) + 1e9, np.array([3.0, 1, 4, 1, 5, 9])
    model, queries = Scene(dataset(x, y), Spec("lwr").tuned(TAU, 1e-3)).model, x[:-1] + 0.25
    assert model.local_fits(queries[:, None]) == pytest.approx(np.interp(queries, x, y))


@given(seeds, st.integers(3, 12), st.integers(1, 3), st.booleans())
def test_there_is_no_minimum_just_when_a_linear_program_separates_the_classes(
    seed, rows, features, on_a_grid
):
    random = np.random.default_rng(seed)
    x = random.integers(0, 3, (rows, features)) if on_a_grid else random.normal(size=(rows, features))
    data = dataset(*x.T, random.integers(0, 2, rows))
    margins = design(data) * (2 * data.y[:, None] - 1)
    widest = -linprog(-margins.sum(axis=0), -margins, np.zeros(rows), bounds=(-1, 1)).fun
    assume(not 1e-9 < widest < 1e-3)
    assert fitted(data, Spec("logistic")).status == ("no_minimum" if widest > 1e-9 else "converged")


@pytest.mark.parametrize(
    ("columns", "options", "cause"),
    [
        ([[1, 2, 3, 4], [0, 0, 1, 1]], "", "separates the classes perfectly"),
        ([[1, 2, 3], [1, 1, 1]], "--model logistic --lambda 1", "every training row is of one class"),
        ([[1, 2, 3], [0, 0, 0]], "--model poisson", "every count is 0"),
        ([[0, 0, 1, 1], [0, 0, 3, 5]], "--model poisson", "where the counts are 0"),
        ([[1, 2, 3, 4, 9], [0, 1, 0, 1, 2]], "--model logistic", "separates “2” from the rest"),
    ],
)
def test_a_cost_with_no_minimum_says_why(fit, table_file, columns, options, cause):
    result = fit(table_file(columns), options)
    assert (result["status"], cause in result["said"], result["steps"] < 100) == ("no_minimum", True, True)


@pytest.mark.parametrize("model", ["logistic", "poisson"])
@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize(("offset", "unit"), [(2000, 1), (1.7e9, 60), (0, 1e-9), (0, 1e12)])
def test_years_timestamps_and_extreme_units_change_nothing(model, scaling, offset, unit):
    plain = random_outcomes(model, 4, features=1)
    trace = fitted(dataset(offset + unit * plain.x[:, 0], plain.y), Spec(model), scaling)
    assert (trace.status, trace.last_step < 15) == ("converged", True)
    assert trace.thetas[-1][1] * unit == pytest.approx(fitted(plain, Spec(model)).thetas[-1][1], rel=1e-6)


@pytest.mark.parametrize("scaling", Scaling)
def test_degree_fifteen_on_square_feet_is_numpys_fit(scaling):
    random = np.random.default_rng(0)
    x = random.uniform(500, 4500, 200)
    y = np.sin(x / 400) + random.normal(0, 0.1, 200)
    trace = fitted(dataset(x, y), Spec().tuned(DEGREE, 15), scaling, "normal")
    assert trace.scene.model.hypothesis(trace.thetas[-1], x[:, None]) == pytest.approx(
        np.polynomial.Chebyshev.fit(x, y, 15)(x), abs=2e-3
    )


def test_a_root_feature_fits_a_root():
    x = np.arange(10.0)
    assert fitted(dataset(x, 1 + 2 * x + 3 * x**0.5), Spec().tuned(ROOT, 1)).thetas[-1] == pytest.approx(
        [1, 2, 3]
    )


def test_a_penalty_cures_a_singular_problem_and_says_so(fit, table_file):
    path = table_file([[1, 2, 3], [2, 4, 6], [3, 5, 7]])
    assert "try --lambda 1" in fit(path)["said"]
    result, x = fit(path, "--scaling none --lambda 1"), np.array([[1, 1, 2], [1, 2, 4], [1, 3, 6]])
    assert result["theta"] == pytest.approx(np.linalg.solve(x.T @ x + np.diag([0, 1, 1]), x.T @ [3, 5, 7]))
    assert "XᵀX + λL is not" in result["said"]


def test_held_out_rows_reach_neither_the_fit_nor_its_scaling():
    data = random_dataset(5, 40, 2)
    trace = fitted(data, Spec().tuned(PENALTY, 2), Scaling.STANDARD, held_out=0.25)
    held = trace.scene.model.split.held
    alone = fitted(data.only(~held), Spec().tuned(PENALTY, 2), Scaling.STANDARD)
    assert (held.sum(), trace.thetas[-1].tolist()) == (10, alone.thetas[-1].tolist())
    score, said = scorers(trace.scene.model)[1](trace.thetas[-1]), design(data)[held] @ trace.thetas[-1]
    peers = metrics.root_mean_squared_error(data.y[held], said), metrics.r2_score(data.y[held], said)
    assert (score.rmse, score.r2, score.error) == pytest.approx((*peers, peers[0] ** 2 / 2))


def test_a_split_follows_its_seed_and_grows_without_reshuffling():
    data = random_dataset(0, 50)
    small, large, other = (Split.of(data, *each).held for each in ((0.2, 1), (0.4, 1), (0.2, 2)))
    assert (large[small].all(), (small == other).all()) == (True, False)
    assert (Split.of(data.with_point(50, [0], 0), 0.2, 1).held[:50] != small).sum() <= 1


@pytest.mark.parametrize("model", ["linear", "logistic", "poisson"])
@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("penalty", [0, 1])
@pytest.mark.parametrize("degree", [4, 8, 15])
def test_powers_that_are_too_alike_fit_no_worse_than_a_line_and_say_so(
    fit, table_file, model, scaling, penalty, degree
):
    years, noise = np.arange(1960.0, 2021), np.random.default_rng(0).normal(size=61)
    y = (years - 1990) / 20 + noise
    path = table_file([years, {"linear": y, "logistic": y > 0, "poisson": np.exp(y).round()}[model]])
    options = f"--model {model} --scaling {scaling} --lambda {penalty} --steps 500 --degree"
    line, curve = (fit(path, f"{options} {each}") for each in (1, degree))
    assert curve["cost"] <= line["cost"] + 1e-3
    assert curve["status"] != "no_minimum" or not penalty
    assert ("too alike" in curve["said"] or degree == 4, "dependent" in curve["said"]) == (True, False)
    if model != "poisson" and not penalty:
        assert curve["scores"]["training"]["error"] == pytest.approx(curve["cost"], abs=0.02)


@pytest.mark.parametrize("source", ["generated-two-classes", "penguins", "breast-cancer"])
@pytest.mark.parametrize("degree", [6, 14])
def test_with_a_penalty_there_is_always_a_minimum(fit, source, degree):
    line, curve = (
        fit(source, f"--degree {each} --scaling none --lambda 1 --steps 2000") for each in (1, degree)
    )
    assert (curve["status"], curve["cost"] < line["cost"] + 1e-3) == ("converged", True)


def test_deleting_a_row_leaves_the_others_held_out_or_not_even_after_saving():
    data = random_dataset(0, 50)
    before, fewer = Split.of(data, 0.3).held, data.without([0, 7])
    source = Selection.of(fewer, "fewer")
    reopened = decode(encode(Document(source, Scene(fewer, held_out=0.3)))).scene
    assert reopened.model.split.held.tolist() == Split.of(fewer, 0.3).held.tolist()
    assert (reopened.model.split.held != np.delete(before, [0, 7])).sum() <= 1
