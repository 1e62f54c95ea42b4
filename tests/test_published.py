"""Values that the course and NIST publish."""

import json
import re

import numpy as np
import pytest
from scipy.io import loadmat

from gradviz.cli import main
from gradviz.core.features import DEGREE
from gradviz.core.model import PENALTY
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.reading import read_table
from gradviz.method import Method
from gradviz.models.kernels import GaussianKernel
from gradviz.models.svm import GAUSSIAN, KERNEL
from gradviz.scene import Scene
from gradviz.studies.tuning import TRIED, tunings
from tests.support import WILD, dataset, outside

LOGISTIC = Spec("logistic")


def test_exercise_one(fit):
    path = outside("course/ex1data1.txt")
    assert fit(path, "--steps 0")["cost"] == pytest.approx(32.072733877)
    assert fit(path, "--steps 0 --start=-1,2")["cost"] == pytest.approx(54.242455082)
    result = fit(path, "--scaling none --optimizer gd --alpha 0.01 --steps 1500 --predict 3.5")
    assert result["theta"] == pytest.approx([-3.6302914394, 1.1663623503], rel=1e-9)
    assert (result["status"], result["steps"]) == ("step_limit", 1500)
    assert result["prediction"] == pytest.approx(0.4519767868)
    assert result["alpha_limit"] == pytest.approx(0.02432389211)


def test_portland_houses(fit):
    path = outside("course/ex1data2.txt")
    assert fit(path, "--x 1 --optimizer normal")["theta"] == pytest.approx(
        [71270.492449, 134.52528772], rel=1e-9
    )
    result = fit(path, "--alpha 0.01 --steps 400")
    assert result["theta_scaled"] == pytest.approx([334302.06399, 100087.11601, 3673.5484509], rel=1e-9)
    assert result["alpha_limit"] == pytest.approx(1.309949501)


NIST = {
    "Norris": (1, 11),
    "Pontius": (2, 11),
    "NoInt1": (1, 13),
    "NoInt2": (1, 13),
    "Filip": (10, 6),
    "Longley": (1, 10),
    "Wampler1": (5, 8),
    "Wampler2": (5, 9),
    "Wampler3": (5, 8),
    "Wampler4": (5, 7),
    "Wampler5": (5, 5),
}


@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize("name", NIST)
def test_the_normal_equation_matches_certified_digits(fit, table_file, name, scaling):
    lines, (degree, digits) = outside(f"nist/{name}.dat").read_text().splitlines(), NIST[name]
    certified = [float(found[1]) for line in lines if (found := re.match(r"\s+B\d+\s+(\S+)\s+\S+\s*$", line))]
    options = f"--y 1 --degree {degree} --scaling {scaling}" + " --no-intercept" * name.startswith("NoInt")
    result = fit(table_file("\n".join(lines[60:])), options)
    assert result["theta"] == pytest.approx(certified, rel=10.0**-digits, abs=0)


def objective_of(data, spec):
    return (
        Scene(read_table(outside(data)).pick().dataset if isinstance(data, str) else data, spec)
        .leg_at(0)
        .space.objective
    )


def test_exercise_two(fit):
    objective, theta = objective_of("course/ex2data1.txt", LOGISTIC), np.array([[0, 0, 0], [-24, 0.2, 0.2]])
    assert objective.cost(theta) == pytest.approx([0.69314718056, 0.21833019383])
    expected = [[-0.1, -12.009216589, -11.262842206], [0.0429029949, 2.5662341155, 2.6467973711]]
    assert objective.gradient(theta) == pytest.approx(np.array(expected))
    result = fit(path := outside("course/ex2data1.txt"), "--predict 45,85")
    assert result["theta"] == pytest.approx([-25.161333567, 0.20623171329, 0.20147160044], rel=1e-9)
    assert [result[key] for key in ("cost", "prediction", "accuracy")] == pytest.approx(
        [0.20349770159, 0.77629069078, 0.89]
    )
    costs = [0.33147301427, 0.24786698155, 0.21387046749, 0.20446861067, 0.20351080404, 0.20349770451]
    assert [fit(path, f"--scaling none --steps {k + 1}")["cost"] for k in range(6)] == pytest.approx(
        costs, rel=1e-9
    )


def test_exercise_two_with_a_penalty(fit):
    path, options = outside("course/ex2data2.txt"), "--degree 6 --scaling none --lambda"
    objective = objective_of("course/ex2data2.txt", LOGISTIC.tuned(DEGREE, 6).tuned(PENALTY, 1))
    expected = [0.0084745762712, 0.01878809322, 7.7771186441e-05, 0.050344639536, 0.011501330787]
    assert objective.gradient(np.zeros(28))[:5] == pytest.approx(expected)
    assert objective.cost(np.ones(28)) == pytest.approx(2.1348483147)
    results = [fit(path, f"{options} {penalty}") for penalty in (1, 10, 100)]
    assert results[0]["theta"][:5] == pytest.approx(
        [1.2727395102, 0.62527179782, 1.181088686, -2.0199608608, -0.91742374862]
    )
    assert [each["cost"] for each in results] == pytest.approx([0.52900272971, 0.64821570145, 0.68648383387])
    assert [118 * each["accuracy"] for each in results] == pytest.approx([98, 88, 72])


def test_exercise_three():
    objective = objective_of(
        dataset(*np.arange(1, 16).reshape(3, 5) / 10, [1, 0, 1, 0, 1]), LOGISTIC.tuned(PENALTY, 3)
    )
    theta = np.array([-2.0, -1, 1, 2])
    assert objective.cost(theta) == pytest.approx(2.5348193961)
    assert objective.gradient(theta) == pytest.approx(
        [0.14656136792, -0.54855841185, 0.72472227211, 1.3980029561]
    )


def test_exercise_five(fit):
    train, held_out, test = (outside(f"course/ex5data1_{part}.csv") for part in ("train", "val", "test"))
    objective = objective_of("course/ex5data1_train.csv", Spec().tuned(PENALTY, 1))
    assert objective.cost(np.ones(2)) == pytest.approx(303.99319222)
    assert objective.gradient(np.ones(2)) == pytest.approx([-15.303015674, 598.25074417])
    assert fit(train)["theta"] == pytest.approx([13.087903511, 0.36777922975])

    def errors(path, penalty, rows):
        return [
            each["error"]
            for each in fit(path, f"--degree 8 --lambda {penalty} --validation {rows}")["scores"].values()
        ]

    penalties = [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10]
    expected = [53.881426143, 9.8401826774, 16.297890306, 16.946200715, 12.828877565, 7.5870131229]
    expected += [4.636832703, 4.2606254676, 3.8229068737, 9.9455084991]
    assert [errors(train, each, held_out)[1] for each in penalties] == pytest.approx(expected)
    assert errors(train, 3, test) == pytest.approx([4.9013508883, 3.8598881051])
    assert errors(mat := outside("course/ex5data1.mat"), 3, mat) == pytest.approx(
        [4.9013508883, 3.8229068737]
    )


def test_locally_weighted_regression_on_the_problem_set(fit):
    train, held_out = outside("course/ds5_train.csv"), outside("course/ds5_valid.csv")
    scores = (
        fit(train, f"--tau {tau} --validation {held_out}")["scores"] for tau in (0.03, 0.05, 0.1, 0.5, 1, 10)
    )
    expected = [0.018096163123, 0.01240007615, 0.02422458938, 0.33053126821, 0.40009594802, 0.43374392272]
    assert [each["validation"]["rmse"] ** 2 for each in scores] == pytest.approx(expected)


@pytest.mark.parametrize("name", WILD)
def test_a_wild_file_gives_its_parse_and_its_theta(capsys, name):
    rows, columns, x, y, used, theta = WILD[name]
    assert main(["fit", str(outside(f"wild/{name}")), "--x", x, "--y", y, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (len(result["columns"]), result["rows_used"], result["rows_skipped"]) == (
        columns,
        used,
        rows - used,
    )
    assert result["theta"] == pytest.approx(theta, rel=1e-9)


def test_every_file_of_the_course_is_read_as_numpy_and_scipy_read_it():
    paths = sorted(outside("course").iterdir())
    assert len(paths) > 10
    for path in paths:
        if path.suffix == ".mat":
            expected = np.c_[loadmat(path)["X"], loadmat(path)["y"]]
        else:
            expected = np.loadtxt(path, delimiter=",", skiprows=int(path.suffix == ".csv"))
        assert read_table(path).values.tolist() == expected.tolist()


@pytest.mark.parametrize("optimizer", ["qp", "smo"])
@pytest.mark.parametrize(
    ("options", "theta", "vectors", "cost", "wrong"),
    [
        ("ex6data1.csv --C 1", [-10.345005428, 1.4066728803, 2.133202946], 12, 7.7314652827, 1),
        ("ex6data1.mat --C 100", [-53.157122149, 4.6838411559, 13.095974647], 3, 96.719062255, 0),
        ("ex6data2.csv --sigma 0.1", None, 185, 116.61153409, 9),
    ],
)
def test_exercise_six(fit, optimizer, options, theta, vectors, cost, wrong):
    name, options = options.split(" ", 1)
    result = fit(outside(f"course/{name}"), f"{options} --scaling none --optimizer {optimizer}")
    assert (result["status"], result["cost"]) == ("converged", pytest.approx(cost, rel=2e-6))
    assert (1 - result["accuracy"]) * result["rows_used"] == pytest.approx(wrong)
    assert f" {vectors} support vectors" in result["said"]
    assert theta is None or result["theta"] == pytest.approx(theta, rel=1e-4)


def test_exercise_sixs_kernel():
    assert GaussianKernel(2)(np.array([[1.0, 2, 1]]), np.array([[0.0, 4, -1]])) == pytest.approx(
        0.32465246736
    )


def test_exercise_sixs_choice_of_c_and_sigma():
    training, held_out = (
        read_table(outside(f"course/ex6data3{end}.csv")).pick().dataset for end in ("", "_val")
    )
    scene = Scene(training, Spec("svm").tuned(KERNEL, GAUSSIAN), Method("qp"), held_out=held_out)
    *_, found = tunings(scene.model, Scaling.NONE)
    best = np.argwhere(found.errors == found.errors.min())
    assert {(TRIED[column], found.values[row]) for row, column in best} == {(1, 0.1), (1, 0.3), (3, 0.1)}
    assert 200 * found.errors.min() == pytest.approx(7)
