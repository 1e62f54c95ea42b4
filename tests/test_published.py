"""Values that the course and NIST publish."""

import json
import re

import numpy as np
import pytest
from scipy.io import loadmat

from gradviz.cli import main
from gradviz.core.scaling import Scaling
from gradviz.files.reading import read_table
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import WILD, dataset, outside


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


@pytest.mark.parametrize("scaling", Scaling)
@pytest.mark.parametrize(
    ("name", "degree", "digits"),
    [("Norris", 1, 11), ("Longley", 1, 10), ("Pontius", 2, 11), ("Filip", 10, 6), ("Wampler5", 5, 5)],
)
def test_the_normal_equation_matches_certified_digits(name, degree, digits, scaling):
    lines = outside(f"nist/{name}.dat").read_text().splitlines()
    certified = [float(found[1]) for line in lines if (found := re.match(r"\s+B\d+\s+(\S+)\s+\S+\s*$", line))]
    y, *x = np.loadtxt(lines[60:]).T
    features = [column**power for column in x for power in range(1, degree + 1)]
    trace = run_to_end(Scene(dataset(*features, y), method=Method("normal", scaling=scaling)))
    assert trace.thetas[-1] == pytest.approx(certified, rel=10.0**-digits, abs=0)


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
