"""What a student needs on screen to check an exercise."""

import numpy as np
import pytest
from PySide6.QtWidgets import QInputDialog
from scipy.io import savemat
from sklearn.linear_model import Ridge

from tests.support import random_dataset

X, Y = np.array([[1.0], [2], [4], [9]]), np.array([[2.0], [3], [7], [11]])


@pytest.fixture
def exercise(tmp_path):
    savemat(
        path := tmp_path / "ex.mat", {"X": X, "y": Y, "Xtest": X + 1, "ytest": Y, "Xval": X + 2, "yval": Y}
    )
    return path


def test_a_penalised_fit_says_that_scaling_moved_it_and_one_click_undoes_that(visit):
    data = random_dataset(0)
    person = visit([*data.x.T, data.y], scaling="standard", optimizer="normal")
    person.press("End")
    assert "Without scaling" not in person.sentence
    person.type(person.model.tuners["lambda"].field, "5")
    person.press("End")
    assert "Without scaling" in person.sentence
    person.click(person.window.console.narration.buttons[0])
    person.settle()
    person.press("End")
    ridge = Ridge(5).fit(data.x, data.y)
    assert person.moment.theta == pytest.approx([ridge.intercept_, *ridge.coef_])
    assert not person.window.console.narration.remedies


@pytest.mark.parametrize(("sheet", "shift"), [("Xval", 2), ("Xtest", 1)])
def test_either_spare_pair_of_a_mat_file_can_be_held_out(person, exercise, sheet, shift):
    person.accept(person.open(exercise).open_button)
    person.window.opener.hold_out(str(exercise))
    dialog = person.dialog(QInputDialog)
    assert dialog.comboBoxItems() == ["Xval", "Xtest"]
    dialog.setTextValue(sheet)
    dialog.accept()
    person.wait_for_errands()
    assert person.moment.scene.held_out.x.tolist() == (X + shift).tolist()


def test_a_table_is_matched_to_a_mat_file_by_place(fit, exercise, table_file):
    held_out = table_file("level,flow\n1,5\n2,6\n3,9\n")
    assert fit(exercise, f"--validation {held_out}")["scores"]["validation"]["rows"] == 3


def test_each_features_mean_and_deviation_are_written_out(visit):
    person = visit([[1, 2, 6], [-10, -20, -30], [1, 5, 2]], scaling="standard")
    assert person.panel.scaling_note.text().splitlines()[1:] == [
        "x₁ := (x₁ − 3) / 2.64575",
        "x₂ := (x₂ + 20) / 10",
    ]


def test_one_number_sets_every_theta(visit):
    person = visit("generated-island")
    person.type(person.panel.start.list, "1")
    assert person.moment.scene.start == (1,) * 28


def test_a_table_of_ones_own_has_a_field_to_predict_at(visit):
    person = visit([X[:, 0], 2 * X[:, 0]], optimizer="normal", brief=True)
    person.type(person.panel.query.fields[0], "3.5")
    person.press("End")
    assert person.data.prediction == "h(3.5) = 7"


def test_perfect_fits_do_not_set_the_scale_of_the_errors(visit):
    person = visit([X[:, 0], Y[:, 0]])
    person.press("V")
    person.wait(lambda: person.errors.study.result and not person.errors.study.busy)
    person.glance()
    first = person.errors.study.result.errors[0, 0]
    assert person.errors.frame.holds(np.array([1, np.log10(first)]))


def test_scores_that_are_asked_for_do_not_give_way(visit):
    person = visit("generated-wave", spec="--degree 8")
    person.press("V", "M")
    assert person.scores.isVisible()


def test_the_prediction_is_written_in_a_corner_that_has_no_rows(visit):
    person = visit([[0, 10, 9, 0, 5], [0, 0, 0, 10, 5], [0, 1, 1, 0, 1]])
    pane = person.regions
    assert person.sees_at(pane, pane.to_pixels(np.array([9, 0])), person.window.look.theme.of_class(1), 90)
