import csv

import numpy as np
import pandas as pd
import pytest

from gradviz.core.dataset import Column, Dataset
from gradviz.core.scaling import Scaling
from gradviz.files.export import export_data, export_run
from gradviz.files.reading import read_table
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene
from tests.support import cost, descend, random_dataset

DATA = random_dataset(0)


def test_exported_data_read_back_to_the_last_bit(tmp_path):
    export_data(DATA, path := tmp_path / "data.csv")
    assert read_table(path).values.tolist() == np.c_[DATA.x, DATA.y].tolist()


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1+1", "-2+3", "@cmd", "\t=1", " =1"])
def test_a_users_words_are_never_formulas(tmp_path, text):
    data = Dataset(
        (Column(text),), Column("y"), np.array([[-1.0], [2]]), np.array([0.0, 1]), classes=(text, "z")
    )
    export_data(data, path := tmp_path / "data.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [["'" + text, "y"], ["-1.0", "'" + text], ["2.0", "z"]]


def test_a_run_is_exported_with_every_step_of_every_runner(tmp_path):
    scene = Scene(DATA, method=Method(alpha=1e-5), steps=3000, rivals=(Method("newton"),))
    scene = scene.with_method(Method("momentum", 1e-5, Scaling.RANGE), from_step=2500)
    export_run(scene, path := tmp_path / "run.csv")
    table = pd.read_csv(path)
    first = table[table.runner == 1]
    thetas = first[["θ₀", "θ₁"]].to_numpy()
    assert (first.step.tolist(), table[table.runner == 2].step.tolist()) == (list(range(3001)), [0, 1])
    assert first.optimizer[2499:2501].tolist() == ["gd", "momentum"]
    assert thetas[2400] == pytest.approx(descend(DATA, [0, 0], 1e-5, 2400))
    assert thetas[-1] == pytest.approx(run_to_end(scene.solos[0]).thetas[-1], rel=1e-14)
    assert first.J.to_numpy()[::99] == pytest.approx([cost(DATA, theta) for theta in thetas[::99]])
    assert first.rows.tolist() == [30 * step for step in range(3001)]


def test_an_export_that_is_stopped_leaves_no_file(tmp_path):
    def stop(share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_run(Scene(DATA), tmp_path / "run.csv", stop)
    assert not list(tmp_path.iterdir())
