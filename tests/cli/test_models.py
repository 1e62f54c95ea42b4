"""The model's options, on the command line and in Python."""

import numpy as np
import pytest

import gradviz

PETS = "size,kind\n1,cat\n2,dog\n3,cat\n4,dog\n5,dog\n"


@pytest.mark.parametrize(
    ("y", "classes"),
    [
        ([0, 1, 0, 1], [0, 1]),
        ([-1, 1, -1, 1], [-1, 1]),
        (list("baba"), ["a", "b"]),
        ([1, 2, 1, 2], None),
        ([0, 1, 2, 3], None),
    ],
)
def test_the_model_suits_y(y, classes):
    result = gradviz.fit([1, 2, 3, 4], y)
    assert (result["classes"], result["accuracy"] is None) == (classes, classes is None)


def test_the_positive_class_is_the_later_and_can_be_swapped(fit, table_file):
    usual, swapped = (fit(table_file(PETS), f"--predict 5 {more}") for more in ("", "--positive cat"))
    assert (usual["classes"], swapped["classes"]) == (["cat", "dog"], ["dog", "cat"])
    assert ("class is “dog”" in usual["said"], usual["prediction"] > 0.5) == (True, True)
    assert swapped["prediction"] == pytest.approx(1 - usual["prediction"])


def test_one_vs_all_gives_a_theta_for_each_class_and_predicts_a_class(fit):
    result = fit("penguins", "--predict 47,220")
    assert (np.shape(result["theta"]), result["prediction"]) == ((3, 3), "Gentoo")


def test_an_option_implies_the_model_that_has_it(fit, table_file):
    assert fit("houses", "--tau 0.3 --predict 1") == fit("houses", "--tau 0.3 --predict 1 --model lwr")
    assert fit(table_file(PETS), "--optimizer normal")["accuracy"] is None


def test_a_second_file_is_matched_by_its_names_and_its_words(fit, table_file):
    train = table_file("a,b,y\n1,2,ant\n2,1,bee\n3,3,cat\n1,3,ant\n2,0,bee\n4,3,cat\n")
    other = table_file("y;extra;b;a\ncat;7;3,5;4\nbee;7;0,5;2\n", "other.csv")
    confusion = fit(train, f"--lambda 0.1 --validation {other}")["scores"]["validation"]["confusion"]
    assert confusion == [[0, 0, 0], [0, 1, 0], [0, 0, 1]]


def test_python_takes_lambda_and_held_out_arrays():
    result = gradviz.fit([-1, 0, 1], [0, 1, 2], lambda_=2, scaling="none", validation=([2, 4], [2, 5]))
    assert (result["theta"], result["scores"]["validation"]["error"]) == (
        pytest.approx([1, 0.5]),
        pytest.approx(1),
    )
    assert gradviz.fit("houses", validation=0.2)["scores"]["validation"]["rows"] == 9


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        (
            "x,y\n1,2\n\n2,-3\n",
            "--model poisson",
            "Row 2, on line 4, has −3 in “y”, and a count cannot be negative",
        ),
        ("x,y\n1,2\n-2,3\n", "--root", "has −2 in “x”, which has no square root"),
        ("x,y\n1,2\n2,3\n", "--root --predict -1", "The query has −1, which has no square root"),
        ("x,y\n1,0.5\n2,1.5\n3,2.5\n", "--model logistic", "3 different values, so it is not classes"),
        ("x,y\n1,a\n2,b\n3,c\n4,a\n", "--model linear", "3 classes, which are not amounts"),
        ("a,b,c,d,y\n1,2,3,4,5\n", "--degree 15", "3,875 features"),
        ("x,y\n1e9,1\n2e9,2\n", "--degree 15", "“x¹¹” has a value beyond"),
        ("x,y\n1,2\n2,NA\n3,-1\n", "--model poisson", "Row 3, on line 4,"),
        ("x,y\n1,a\n2,a\n", "--model logistic", "one class has no other"),
        (PETS, "--degree 16", "from 0 to 15"),
        (PETS, "--degree 0 --no-intercept", "no θ left"),
        (PETS, "--lambda -1", "λ must be from 0"),
        (PETS, "--model lwr --tau 0", "τ must be from"),
        (PETS, "--model lwr --lambda 1", "--lambda would have no effect"),
        (PETS, "--model logistic --optimizer normal", "only least squares"),
        (PETS, "--positive cow", "no label “cow”"),
        (PETS, "--validation 1.5", "from 0 to 0.99"),
        (PETS, "--validation nowhere.csv", "In the held-out rows: The file cannot be read"),
        (PETS, "--model poisson --start=900,0", "too large"),
    ],
)
def test_bad_input_names_its_cause(refusal, table_file, table, options, cause):
    assert cause in refusal("fit", table_file(table), *options.split())


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("size,kind\n1,cat\n2,cow\n", "has cat and cow"),
        ("mass,kind\n1,cat\n2,dog\n", "no column “size”"),
        ("1,2,3\n", "3 columns"),
    ],
)
def test_a_second_file_that_does_not_match_is_refused(refusal, table_file, other, cause):
    assert cause in refusal("fit", table_file(PETS), "--validation", table_file(other, "other.csv"))


@pytest.mark.parametrize(
    "options",
    [
        "--degree 2 --lambda 0.5 --positive cat --validation 0.2",
        "--squared-error --validation {0}",
        "--model lwr --tau 2",
        "--model poisson --root",
    ],
)
def test_a_saved_scene_keeps_its_model(fit, table_file, tmp_path, options):
    table, scene = table_file(PETS), tmp_path / "a.gradviz"
    first = fit(table, f"{options.format(table)} --predict 2 --save {scene}")
    table.unlink()
    assert fit(scene, "--predict 2") == first


def test_held_out_rows_may_be_of_one_class_but_not_of_a_new_one(fit, table_file):
    other = table_file("size,kind\n5,dog\n6,dog\n", "other.csv")
    assert fit(table_file(PETS), f"--validation {other}")["scores"]["validation"]["accuracy"] == 1
    with pytest.raises(ValueError, match="has 0 and 7, where the training rows have 0 and 1"):
        gradviz.fit([1, 2, 3, 4], [0, 1, 0, 1], validation=([1, 2], [0, 7]))
