import ast
import shlex
from dataclasses import replace

import numpy as np
import pytest

from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.core.dataset import Column
from gradviz.core.scaling import Scaling
from gradviz.files.script import numpy_script, why_no_script
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import dataset, random_dataset


def scene_of(words):
    return document_for(window_parser().parse_args(shlex.split(words)), True).scene


def run_script(scene):
    """The script's variables, once its θ has been found to be the run's."""
    trace = run_to_end(scene)
    script, names = numpy_script(trace), {}
    nodes = list(ast.walk(ast.parse(script)))
    assert [node.names[0].name for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)] == [
        "numpy"
    ]
    exec(script, names)
    theta = trace.thetas[-1]
    np.testing.assert_allclose(names["theta"].ravel(), theta, rtol=1e-6, atol=1e-9 * np.abs(theta).max())
    return names


@pytest.mark.parametrize(
    "words",
    [
        "houses",
        "houses --steps 0",
        "houses --steps 7 --scaling range --start=10,-3",
        "houses --steps 30 --alpha 0.1 --decay 0.5",
        "houses --steps 20 --alpha 3",
        "houses --steps 40 --no-intercept --scaling standard --lambda 3",
        "houses --steps 40 --degree 3 --root --scaling standard --validation 0.3 --seed 4",
        "houses --steps 5 --degree 0",
        "houses --optimizer normal",
        "houses --optimizer normal --degree 4 --lambda 2 --scaling standard",
        "motorcycle --optimizer normal --degree 7",
        "motorcycle --optimizer newton --degree 4",
        "motorcycle --model lwr --tau 3 --steps 50 --scaling standard",
        "motorcycle --model lwr --tau 3 --optimizer normal",
        "motorcycle --model lwr --optimizer newton",
        "cloth --steps 60 --scaling standard",
        "cloth --optimizer newton --steps 3",
        "generated-two-classes --steps 50",
        "generated-two-classes --steps 50 --squared-error",
        "generated-two-classes --optimizer newton --start=5,-9,4 --steps 3",
        "generated-two-classes --optimizer newton --pure --steps 2",
        "generated-island --optimizer newton --degree 6 --lambda 1",
        "generated-street --model logistic --optimizer newton",
        "breast-cancer --optimizer newton --lambda 1",
        "penguins --steps 80 --scaling standard --lambda 0.1",
        "penguins --optimizer newton --lambda 1 --validation 0.2",
    ],
)
def test_the_script_ends_at_the_same_theta_as_the_run(words):
    assert run_script(scene_of(words))["theta"].size


def test_the_script_follows_changes_in_mid_run():
    scene = scene_of("cloth --steps 31 --lambda 2")
    scene = scene.with_method(Method(alpha=0.01, decay=0.2, scaling=Scaling.STANDARD), 10)
    scene = scene.with_method(Method(alpha=0.03, scaling=Scaling.RANGE), 20)
    assert run_script(scene.with_method(Method("newton"), 30))["alpha"] == 0.03


@pytest.mark.parametrize("optimizer", ["gd", "newton", "normal"])
@pytest.mark.parametrize("scaling", Scaling)
def test_the_script_copes_with_a_constant_and_a_repeated_column(optimizer, scaling):
    data = dataset([1, 2, 4, 7], [0.1] * 4, [2, 4, 8, 14], [3, 1, 4, 9])
    assert run_script(Scene(data, method=Method(optimizer, scaling=scaling), steps=20))["m"] == 4


def test_the_names_of_columns_and_classes_stay_text():
    names = ['"""\nraise SystemExit #', "'] + [1 / 0] + ['", "{x} 面积\\ \r\x00" + " long" * 40]
    scene = scene_of("penguins --steps 3")
    data = replace(
        scene.dataset, features=tuple(map(Column, names[:2])), target=Column(names[2]), classes=tuple(names)
    )
    found = run_script(replace(scene, subject=data))
    assert found["columns"] == found["classes"] == names


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("houses", ""),
        ("rosenbrock", "needs rows of data"),
        ("generated-street", "only for the linear family"),
        ("generated-spirals", "only for the linear family"),
        ("houses --optimizer adam", "only for descent, Newton and the normal equation"),
        (
            "generated-two-classes --optimizer newton --squared-error",
            "not for Newton on a J that is not convex",
        ),
    ],
)
def test_a_run_with_no_script_says_why(words, reason):
    assert why_no_script(scene_of(words)) == reason


def test_data_too_large_to_paste_are_refused():
    assert not why_no_script(Scene(random_dataset(0, rows=10_000)))
    assert "20,000" in why_no_script(Scene(random_dataset(0, rows=10_001)))
