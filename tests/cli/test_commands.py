import json
import subprocess
import sys

import pytest

from gradviz.cli import main
from gradviz.core.problems import Problem
from gradviz.wording.problems import SENTENCES

KEYS = """status steps cost theta theta_scaled alpha_limit columns rows_used rows_skipped classes accuracy
prediction gradient_error scores messages said"""


def test_json_has_every_key_and_null_where_one_does_not_apply(fit):
    result = fit("houses")
    assert list(result) == KEYS.split()
    assert (result["columns"], result["rows_used"]) == (["size", "bedrooms", "price"], 47)
    assert [result[key] for key in ("theta_scaled", "classes", "prediction")] == [None] * 3


def test_fit_is_exact_unless_given_an_alpha(fit):
    assert fit("houses")["steps"] == 1
    assert fit("houses", "--alpha 0.1")["steps"] > 1000


def test_zero_steps_only_evaluates_the_start(fit, table_file):
    result = fit(table_file([[1, 2, 3], [1, 2, 3]]), "--steps 0 --start -0,0.5")
    assert (result["steps"], result["theta"], result["cost"]) == (0, [0, 0.5], pytest.approx(3.5 / 6))


def test_columns_go_by_name_or_number(fit):
    assert fit("houses", "--x Size --x 2 --y 3")["theta"] == fit("houses", "--x 1 --x bedrooms")["theta"]


def test_the_text_report_gives_theta_and_the_prediction(capsys, table_file):
    assert main(["fit", str(table_file("x,y\n0,1\n1,3\n2,5\n")), "--predict", "10"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"θ (1, 2)", "h(10) 21", "J 0"} <= set(lines)


def test_list_names_what_can_be_asked_for(capsys):
    assert main(["list", "--json"]) == 0
    names = json.loads(capsys.readouterr().out)
    assert list(names) == ["datasets", "landscapes", "lessons", "models", "optimizers"]
    assert (names["datasets"][:2], names["models"]) == (
        ["houses", "three-points"],
        ["linear", "logistic", "poisson", "lwr", "svm", "network"],
    )
    assert {"rosenbrock", "himmelblau", "beale"} < set(names["landscapes"])
    expected = "gd newton normal sgd momentum nesterov adagrad rmsprop adam cg bfgs lbfgs smo qp"
    assert names["optimizers"] == expected.split()


def test_a_race_gives_each_runner_the_result_that_it_gets_alone(capsys, fit):
    entries = ["gd", "momentum:beta=0.5", "momentum:alpha=0.02,scaling=range", "sgd:batch-size=4"]
    options = "--steps 40 --alpha 0.01 --json"
    assert main(["fit", "houses", *options.split(), *(f"--optimizer={entry}" for entry in entries)]) == 0
    raced = [result["theta"] for result in json.loads(capsys.readouterr().out)]
    alone = ["gd", "momentum --beta 0.5", "momentum --alpha 0.02 --scaling range", "sgd --batch-size 4"]
    expected = [fit("houses", f"{options} --optimizer {each}")["theta"] for each in alone]
    assert raced == expected
    assert len(set(map(tuple, expected))) == 4


def test_the_report_of_a_race_counts_what_each_runner_spent(capsys):
    assert (
        main(
            ["fit", "houses", "--steps", "10", "--optimizer", "gd", "--optimizer", "sgd", "--batch-size", "4"]
        )
        == 0
    )
    *_, headings, whole, batched = capsys.readouterr().out.splitlines()
    first = headings.index("steps")
    assert headings[first:].split()[:3] == ["steps", "gradients", "rows"]
    assert [line[first:].split()[:3] for line in (whole, batched)] == [
        ["10", "10", "470"],
        ["10", "10", "40"],
    ]


def test_a_formula_may_begin_with_a_minus(fit):
    result = fit("--formula", "-exp(-(x-1)^2)")
    assert (result["theta"], result["cost"], result["columns"]) == (pytest.approx([1]), -1, None)


def test_the_ravine_has_the_condition_number_that_is_asked_for(fit):
    assert fit("ravine", "--condition 400")["alpha_limit"] == pytest.approx(2 / 400)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("fit nowhere.csv", "no file or data set called “nowhere.csv”"),
        ("fit .", "cannot be read"),
        ("fit houses --x area", "The columns are size, bedrooms and price"),
        ("fit houses --y 4", "no column “4”"),
        ("fit houses --alpha 0", "greater than 0"),
        ("fit houses --alpha nan", "not a number"),
        ("fit houses --alpha inf", "beyond"),
        ("fit houses --alpha 1,250", "could mean 1250 or 1.250"),
        ("fit houses --steps -1", "from 0 to 10,000,000"),
        ("fit houses --steps 10000001", "from 0 to 10,000,000"),
        ("fit houses --steps 1.5", "not a whole number"),
        ("fit houses --start=1", "a number for each parameter (θ₀ and θ₁)"),
        ("fit houses --predict 1,2", "one value for each feature (size)"),
        ("fit houses --optimizer magic", "invalid choice"),
        ("fit houses --y 1 --y 2", "only once"),
        ("fit", "Give a SOURCE"),
        ("fit houses --formula x", "not both"),
        ("fit --formula x^2+sine(y)", "“sine” at character 5"),
        ("fit --formula log(x) --start=-1", "undefined at that start"),
        ("fit rosenbrock --optimizer sgd", "needs rows of data"),
        ("fit rosenbrock --optimizer normal", "only least squares"),
        ("fit rosenbrock --scaling standard", "--scaling is for a table"),
        ("fit rosenbrock --predict 1", "--predict is for a table"),
        ("fit rosenbrock --condition 9", "It is for ravine"),
        ("fit houses --optimizer gd --beta 0.5", "It is for momentum and nesterov"),
        ("fit houses --optimizer momentum --beta 1", "β must be from 0 to 0.9999"),
        ("fit houses --optimizer gd:beta=0.5", "has no setting “beta”"),
        ("fit houses --optimizer gd:alpha", "“” is not a number"),
        ("fit houses --optimizer gd:scaling=odd", "no scaling “odd”"),
        ("fit houses --batch-size 1.5", "whole number"),
        ("fit houses --optimizer bfgs:alpha=1", "has no setting “alpha”"),
        ("fit houses --rows 5", "It is for generated data"),
        ("fit houses --save houses.csv", "must end in .gradviz"),
        ("fit rosenbrock --x 1", "It is for tables"),
        ("fit houses --separator slash", "one of comma, semicolon"),
        ("fit houses --decay -1", "Decay must be from 0"),
        ("fit houses --seed -1", "Seed must be a whole number"),
        ("fit houses --stop soon", "one of cost, gradient, step"),
        ("fit houses" + " --optimizer gd" * 13, "up to 12"),
        ("--speed 0", "greater than 0"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(refusal, words, cause):
    assert cause in refusal(*words.split())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_a_missing_screen_is_said(refusal, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "no screen" in refusal("houses")


def test_every_problem_has_a_sentence():
    assert set(SENTENCES) == set(Problem)


@pytest.mark.parametrize("words", [["fit", "houses"], ["list"]])
def test_fit_and_list_never_import_qt(words):
    command = [sys.executable, "-X", "importtime", "-m", "gradviz", *words]
    imports = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stderr
    assert "numpy" in imports
    assert "PySide6" not in imports
