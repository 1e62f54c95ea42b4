import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import gradviz
from gradviz import api

FRAME = pd.DataFrame({"area": [1.0, 2, 4, 7, 8], "beds": [2, 1, 3, 3, 5], "price": [3.0, 4, 9, 13, 17]})
THETA = np.linalg.lstsq(np.c_[np.ones(5), FRAME[["area", "beds"]]], FRAME.price)[0]


@pytest.mark.parametrize(
    "given",
    [
        (FRAME,),
        (FRAME[["price", "area", "beds"]], "price"),
        (FRAME[["area", "beds"]], FRAME.price),
        (FRAME[["area", "beds"]].to_numpy(), FRAME[["price"]].to_numpy()),
        (FRAME[["area", "beds"]].to_numpy().tolist(), FRAME.price.tolist()),
        (FRAME.to_dict("list"),),
        (FRAME.astype("Float64"),),
        (FRAME.astype(str),),
    ],
)
def test_fit_takes_arrays_and_frames(given):
    assert gradviz.fit(*given)["theta"] == pytest.approx(THETA)


def test_fit_returns_what_the_command_prints(fit, tmp_path):
    FRAME.to_csv(path := tmp_path / "frame.csv", index=False)
    printed = fit(
        path, "--x beds --alpha 0.01 --steps 20 --start=-1,2 --scaling none --predict 3 --stop step:1e-7"
    )
    del printed["said"]
    options = {
        "alpha": 0.01,
        "steps": 20,
        "start": np.array([-1, 2]),
        "scaling": "none",
        "stop": ("step", 1e-7),
    }
    assert gradviz.fit(FRAME, features="beds", predict=3, **options) == printed
    assert gradviz.fit(path, "price", features=["beds"], predict=[3], **options) == printed


def test_a_list_of_optimizers_is_a_race_and_a_formula_needs_no_data():
    results = gradviz.fit(formula="-x + x^2", optimizer=["gd", "newton"], no_intercept=False)
    assert [result["theta"] for result in results] == [pytest.approx([0.5])] * 2


@pytest.mark.parametrize(
    "y",
    [
        [2, 4, None, 8],
        [2, 4, np.nan, 8],
        pd.array([2, 4, None, 8], "Int64"),
        np.ma.masked_equal([2, 4, -9, 8], -9),
    ],
)
def test_a_missing_value_skips_its_row(y):
    result = gradviz.fit([1, 2, 3, 4], y)
    assert (result["rows_skipped"], result["theta"]) == (1, pytest.approx([0, 2]))


def test_the_callers_arrays_are_left_as_they_were():
    x, y = np.array([1.0, 2, 3]), np.array([2.0, 4, 7])
    gradviz.fit(x, y)
    assert (x.flags.writeable, y.flags.writeable, y.tolist()) == (True, True, [2, 4, 7])


@pytest.mark.parametrize(
    ("x", "y", "options", "cause"),
    [
        ([1, 2, 3], [1, 2], {}, "3 and 2 rows"),
        ([], [], {}, "no rows"),
        ([1, 2], [1, "two"], {}, "“two” in column “y”"),
        ([1, np.inf], [1, 2], {}, "beyond"),
        ([1, 2j], [1, 2], {}, "column “x”"),
        (np.ones((2, 2, 2)), [1, 2], {}, "one or two dimensions"),
        ([1, 2], np.ones((2, 2)), {}, "one column"),
        ([1, 2], [1, 2], {"alpha": -1}, "greater than 0"),
        ([1, 2], [1, 2], {"formula": "x"}, "not both"),
        (FRAME.assign(area=list("vwxyz"))[["area", "beds"]], FRAME.price, {}, "“area” has 5 different words"),
    ],
)
def test_bad_input_raises_a_value_error_that_names_the_cause(x, y, options, cause):
    with pytest.raises(ValueError, match=cause):
        gradviz.fit(x, y, **options)


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="no option “alfa”"):
        gradviz.fit([1, 2], [1, 2], alfa=1)


def test_show_opens_a_window_on_the_data_and_waits_for_it(monkeypatch, capfd):
    watcher = """
from gradviz.ui.window import Window
def report(window, moment):
    if moment.diagnosis.status and window.isVisible():
        print(moment.scene.dataset.target.name, moment.leg.alpha, moment.theta.round(6).tolist())
        print(window.side_panel.source.notes.text(), flush=True)
        window.close()
Window._show_title = report
"""
    monkeypatch.setattr(api, "HANDOVER", watcher + api.HANDOVER)
    gradviz.show(
        [0, 1, 2, None], pd.Series([1, 3, 5, 7], name="mark"), alpha=0.5, play=True, speed=999, wait=True
    )
    assert (
        capfd.readouterr().out
        == "mark 0.5 [1.0, 2.0]\n3 rows from Python. Skipped 1 row with a gap, at line 4.\n"
    )


def test_fit_needs_no_qt():
    script = "import gradviz, sys; gradviz.fit([1, 2], [1, 3]); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
