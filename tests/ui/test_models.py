"""The linear family in the window."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, Ridge

from gradviz.core.features import DEGREE
from gradviz.core.model import PENALTY
from gradviz.files.scene_file import load
from gradviz.ui import editing, remodeller
from tests.support import cost, design, random_dataset
from tests.ui.person import CTRL, like, pixels


def finish(person):
    person.wait_for_errands()
    person.settle()
    person.press("End")
    return person.moment.theta


def table_of(data):
    return [*data.x.T, data.y]


def test_a_second_feature_brings_a_plane_a_slice_and_a_typed_query(person):
    person.choose(person.panel.source.x_column.more, "Add bedrooms")
    assert person.titles == [
        "Data and hypothesis",
        "A slice of J",
        "Contours of the slice",
        "Cost by step",
        "All of θ",
    ]
    theta, data = finish(person), person.moment.scene.dataset
    assert theta == pytest.approx(np.linalg.lstsq(design(data), data.y)[0])
    for field, text in zip(person.panel.query.fields, ("1.65", "3"), strict=True):
        person.type(field, text)
    assert person.cloud.prediction == f"h(1.65, 3) = {theta @ [1, 1.65, 3]:.5g}"
    before = pixels(person.cloud)
    person.drag(person.cloud, (30, 60), (120, 70))
    assert (person.cloud.camera.azimuth != 28, (pixels(person.cloud) != before).any()) == (True, True)


def test_more_features_are_drawn_as_predicted_against_actual(visit):
    data = random_dataset(0, features=3)
    person = visit(table_of(data), scaling="standard")
    theta, pane = finish(person), person.agreement
    at = pane.to_pixels(np.array([data.y[4], design(data)[4] @ theta]))
    assert person.sees_at(pane, at, person.window.look.theme.point, 90)
    person.type(person.panel.query.list, "1, 2,5 3")
    assert pane.prediction == f"h(query) = {theta @ [1, 1, 2.5, 3]:.5g}".replace("-", "−")
    person.type(person.panel.query.list, "1 2")
    assert person.panel.query.complaint.text() == "Give 3 numbers, not 2."


@pytest.mark.parametrize("follows", [False, True])
def test_a_click_on_a_slice_sets_its_two_theta_and_holds_the_rest(visit, follows):
    person = visit(table_of(random_dataset(1, features=3)))
    person.choose(person.panel.plane.across, "θ₂")
    person.press("Right", "Right", *["F"] * follows)
    person.settle()
    contours, held = person.contours, person.moment.theta if follows else person.moment.trace.thetas[-1]
    place = contours.from_pixels(at := contours.corner(0.3, -0.4).round())
    person.click(contours, at)
    assert person.moment.scene.start == pytest.approx((held[0], place[1], place[0], held[3]))


def test_a_click_does_not_turn_the_plane_of_the_main_directions(visit):
    person = visit("generated-wave")
    section, at = person.moment.section, person.contours.corner(-0.3, 0.5).round()
    person.click(person.contours, at)
    person.settle()
    assert person.moment.section is section
    assert person.contours.pixel_of(person.moment.scene.start_theta) == pytest.approx(at)


def test_the_ball_is_at_its_own_cost_and_not_the_slices(visit):
    data = random_dataset(2, features=3)
    person = visit(table_of(data))
    person.click(person.bars, person.bars.to_pixels(np.array([3, 0])))
    person.settle()
    moment, bowl = person.moment, person.bowl
    assert moment.axes == (0, 3)
    assert moment.hop.costs[0] == pytest.approx(cost(data, moment.theta))
    ball, shadow = (
        bowl.pixel_of(moment.theta),
        bowl.pixel_of(moment.section.theta_at(moment.section.place(moment.theta))),
    )
    assert abs(ball[1] - shadow[1]) > 10
    assert person.sees_at(bowl, ball[:2], person.window.look.theme.theta, 150)


def test_the_sliders_for_degree_and_lambda_refit_and_can_be_undone(visit):
    person = visit("generated-wave", optimizer="normal")
    degree, penalty = (person.model.tuners[name].slider for name in ("degree", "lambda"))
    person.drag(degree, (9, 5), (degree.width() - 2, 5))
    assert (person.moment.scene.spec[DEGREE], len(person.moment.theta)) == (15, 16)
    person.click(penalty, (penalty.width() * 0.5, 5))
    theta, training = finish(person), person.moment.scene.model.dataset
    peer = Ridge(person.moment.scene.spec[PENALTY]).fit(training.x ** np.arange(1, 16), training.y)
    assert theta == pytest.approx(np.r_[peer.intercept_, peer.coef_])
    person.wait(lambda: person.contours.penalty.result)
    assert person.sees(person.contours, person.window.look.theme.probe, 90) > 50
    person.click(penalty, (1, 5))
    assert person.moment.scene.spec[PENALTY] == 0
    person.press("Z", "Z", "Z", modifier=CTRL)
    assert person.moment.scene.spec[DEGREE] == 3


def test_a_slow_fit_is_made_in_the_background_and_the_last_change_wins(visit, monkeypatch):
    monkeypatch.setattr(remodeller, "QUICK", 0)
    person = visit("generated-wave")
    tuners = person.model.tuners
    for name, value in (("degree", 5), ("lambda", 2), ("degree", 7)):
        tuners[name].tuned.emit(name, value, False)
    assert person.window.session.scene.spec[DEGREE] == 3
    person.wait_for_errands()
    assert person.moment.scene.spec.settings == (("degree", 7), ("lambda", 2))


def test_a_setting_that_cannot_be_had_is_refused_and_put_back(visit):
    person = visit("generated-wave")
    person.click(switch := person.model.tuners["root"].switch)
    assert ("has no square root" in person.model.complaint.text(), switch.isChecked()) == (True, False)


def test_a_model_that_cannot_take_y_is_greyed_out_with_the_cause(visit):
    models = visit([[1, 2, 3], [1.5, -2, 7]]).panel.model.models
    models.showPopup()
    entries = [models.model().item(index) for index in range(4)]
    models.hidePopup()
    assert [entry.isEnabled() for entry in entries] == [True, False, False, True]
    assert "Row 2 has −2" in entries[2].toolTip()


def test_a_singular_problem_is_named_and_one_click_cures_it(visit):
    person = visit([[1, 2, 3], [2, 4, 6], [3, 5, 7]], optimizer="normal")
    finish(person)
    assert "XᵀX is singular, so" in person.panel.source.notes.text()
    person.click(person.window.console.narration.buttons[0])
    assert "XᵀX + λL is not" in person.panel.source.notes.text()


def test_a_click_on_the_validation_curve_takes_its_degree(visit):
    person = visit("generated-wave")
    person.press("V")
    pane = person.errors
    person.wait(lambda: not pane.study.busy)
    person.glance()
    assert person.sees(pane, person.window.look.theme.good) > 200
    person.click(pane, pane.to_pixels(np.array([9, pane.frame.centre[1]])))
    assert person.moment.scene.spec[DEGREE] == 9
    for choice in ("by λ", "by rows", "by step"):
        person.choose(pane.against, choice)
        person.wait(lambda: pane.study.result and not pane.study.busy)
        person.glance()
        assert person.sees(pane, person.window.look.theme.good) > 200


def test_a_second_file_is_held_out_scored_and_saved(visit, table_file, tmp_path):
    person = visit([[0, 1, 2], [1, 3, 5]], optimizer="normal")
    person.click(person.model.second_file)
    person.name_file(table_file([[3, 4], [8, 8]], "other.csv"))
    person.turn_to(person.window)
    finish(person)
    assert [row[2] for row in person.scores.rows] == ["held out", "2", "0.5000", "1.000", "none"]
    person.window.keeper.save_to(tmp_path / "a.gradviz")
    person.wait_for_errands()
    assert load(tmp_path / "a.gradviz").scene.held_out.y.tolist() == [8, 8]


def test_dragging_the_query_moves_the_local_line_and_its_bowl(visit):
    person = visit("motorcycle", optimizer="normal")
    pane, data, bottom = person.data, person.moment.scene.dataset, person.moment.section.anchor
    person.drag(pane, foot := pane.probe_ends()[1] - [0, 3], (pane.to_pixels(np.array([40, 0]))[0], foot[1]))
    theta, (query,) = finish(person), person.moment.query
    weights = np.exp(-((data.x[:, 0] - query) ** 2) / 8)
    assert query == pytest.approx(40, abs=0.3)
    assert theta == pytest.approx(np.polyfit(data.x[:, 0], data.y, 1, w=weights**0.5)[::-1])
    assert (person.moment.section.anchor != bottom).all()
    far = person.moment.scene.model.local_fits(np.array([[21.0]]))[0]
    assert person.sees_at(pane, pane.to_pixels(np.array([21, far])), person.window.look.theme.good)


@pytest.mark.parametrize("source", ["houses", "generated-visitors", "breast-cancer"])
def test_the_distribution_of_y_is_drawn_along_the_curve(visit, source):
    person = visit(source, optimizer="newton")
    finish(person)
    before = pixels(person.data)
    person.press("Y")
    assert (pixels(person.data) != before).any(axis=-1).sum() > 3000


def test_the_sigmoid_its_threshold_and_its_confusion_matrix_are_scikit_learns(visit):
    person = visit("breast-cancer", optimizer="newton")
    finish(person)
    data, pane = person.moment.scene.dataset, person.data
    peer = LogisticRegression(alpha=0, tol=1e-10).fit(data.x, data.y)
    assert person.sees_theta_at(pane, pane.to_pixels(np.array([17, peer.predict_proba([[17]])[0, 1]])))
    person.click(person.confusion.copy)
    said = peer.predict(data.x)
    assert (
        f"training: malignant\t{(data.y > said).sum()}\t{int(data.y @ said)}"
        in QApplication.clipboard().text()
    )
    person.click(person.model.swap)
    assert finish(person) == pytest.approx(-np.r_[peer.intercept_, peer.coef_[0]], rel=1e-4)


def test_each_row_sits_on_its_own_cost_and_the_likelihood_rises(visit):
    person = visit([[1, 2, 3, 4], [0, 1, 0, 1]], optimizer="newton")
    person.press("W")
    theta, pane = finish(person), person.row_costs
    h = expit(theta[0] + theta[1] * np.arange(1, 5))
    assert person.sees_at(
        pane,
        pane.to_pixels(np.array([h[1], -np.log(h[1])])) + np.array([0, 2]),
        person.window.look.theme.of_class(1),
        90,
    )
    person.click(person.cost.scale.buttons["likelihood"])
    likelihood = np.log(np.abs([1, 0, 1, 0] - h)).sum()
    assert person.sees_theta_at(
        person.cost, person.cost.to_pixels(np.array([person.moment.step, likelihood]))
    )


def test_squared_error_has_a_surface_that_curves_down(visit):
    person = visit("breast-cancer", scaling="standard")

    def least_bend():
        heights = person.moment.section.excess(person.contours.frame.grid(21, 21), 10**9)
        return np.diff(heights, 2, axis=0).min() / np.ptp(heights)

    assert least_bend() > -1e-5
    person.click(person.model.tuners["squared_error"].switch)
    person.settle()
    assert least_bend() < -1e-2


def test_the_map_and_the_boundary_follow_theta(visit):
    person = visit("generated-two-classes", optimizer="newton")
    theta, pane = finish(person), person.regions
    assert person.sees_theta_at(pane, pane.to_pixels(np.array([-(theta[0] + theta[2]) / theta[1], 1])))
    for corner in ((-0.96, -0.96), (0.96, 0.96)):
        x, y = pane.corner(*corner).astype(int)
        red, _, blue = pixels(pane)[y, x]
        assert (red > blue) == (theta @ np.r_[1, pane.from_pixels(np.array([x, y]))] > 0)


def test_classes_are_painted_in_and_a_third_goes_one_vs_all(person):
    person.choose(person.panel.source.tables, "Paint your own")
    person.window.session.set_scene(replace(person.window.session.scene, steps=200))
    pane = person.regions
    for brush, y in (("A", -0.6), ("B", 0), ("A new class", 0.6)):
        person.choose(pane.brush, brush)
        person.drag(pane, pane.corner(-0.5, y), pane.corner(0.5, y))
    person.settle()
    data = person.moment.scene.dataset
    assert (data.classes, np.bincount(data.y.astype(int)).tolist(), len(person.moment.theta)) == (
        ("A", "B", "C"),
        [4] * 3,
        9,
    )
    assert all(
        like(pixels(person.cost), person.window.look.theme.of_class(code), 90).any() for code in range(3)
    )
    person.press("Z", modifier=CTRL)
    assert (person.moment.scene.dataset.rows, len(person.moment.theta)) == (8, 3)


def test_separable_classes_have_no_minimum_until_the_remedy_is_clicked(visit):
    person = visit([[1, 2, 3, 4], [0, 0, 1, 1]], optimizer="newton")
    finish(person)
    assert person.sentence.startswith("No minimum: a boundary separates")
    person.click(person.window.console.narration.buttons[0])
    finish(person)
    assert person.sentence.startswith("Converged")


def test_the_table_takes_every_feature_and_a_class_by_its_name(visit):
    person = visit("penguins", steps=10)
    person.press("E")
    points, last = person.table.points, person.moment.scene.dataset.rows
    assert not points.setData(points.index(last, 2), "emperor")
    for column, text in enumerate(["40", "200", "gentoo"]):
        assert points.setData(points.index(last, column), text)
    data = person.window.session.scene.dataset
    assert (data.x[-1].tolist(), points.index(last, 2).data(Qt.ItemDataRole.DisplayRole)) == (
        [40, 200],
        "Gentoo",
    )


def test_each_classifiers_cost_may_lag_behind_a_run_that_is_shorter(visit, monkeypatch):
    person = visit("penguins", steps=200)
    finish(person)
    pane, session = person.cost, person.window.session
    pixels(pane)
    lagging = pane._parts
    monkeypatch.setattr(pane._reading, "of", lambda *_: lagging)
    session.set_scene(replace(session.scene, steps=3))
    finish(person)
    assert person.sees(pane, person.window.look.theme.of_class(1))


def test_a_large_landscape_comes_at_once_and_then_sharpens(visit):
    person = visit("generated-two-classes", optimizer="newton")
    person.type(person.panel.source.recipe["rows"].field, "8000")
    person.wait(lambda: person.contours.sharpener.note.endswith("of the 8,000 rows"))
    person.wait(
        lambda: not (person.contours.sharpener.note or person.bowl.sharpener.note or person.bowl.stirred)
    )
    assert person.contours.sharpener.result.rows == 8000


def test_the_timing_chart_draws_as_it_measures(person):
    person.press("K")
    person.wait(lambda: len(person.timing.study.result or ()) >= 9)
    person.glance()
    assert all(person.sees(person.timing, person.window.look.theme.of_class(code)) > 60 for code in range(3))


def test_an_edit_keeps_the_columns_that_are_not_in_use(person):
    bedrooms = person.moment.source.table.values[1:, 1]
    editing.delete_points(person.window.session, [0])
    editing.put_point(person.window.session, 46, [2], 300)
    person.glance()
    person.choose(person.panel.source.x_column.more, "Add bedrooms")
    assert person.moment.scene.dataset.x[:, 1].tolist() == bedrooms.tolist()


def test_a_second_file_stays_held_out_when_a_feature_is_dropped(visit, table_file):
    person = visit(table_of(random_dataset(0, features=2)))
    person.window.opener.hold_out(str(table_file([[3, 4], [5, 6], [8, 9]], "other.csv")))
    person.wait_for_errands()
    person.choose(person.panel.source.x_column.more, "Drop col1")
    assert person.moment.scene.held_out.x.tolist() == [[5], [6]]


def test_a_class_that_loses_its_rows_drops_out(visit):
    person = visit("penguins", steps=10)
    editing.delete_points(person.window.session, np.flatnonzero(person.moment.scene.dataset.y == 1))
    person.glance()
    assert person.moment.scene.model.classes.names == ("Adélie", "Gentoo")


def test_a_query_after_a_whole_one_keeps_its_decimals(visit):
    person = visit("generated-moons", steps=10)
    person.window.session.probe(np.array([1, 2]))
    person.glance()
    person.type(person.panel.query.fields[0], "0.3")
    assert person.moment.query.tolist() == [0.3, 2]


def test_the_prediction_is_never_written_over_the_probe(visit):
    person = visit("generated-moons", steps=10)
    pane, colour = person.regions, person.window.look.theme.probe
    for corner in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
        at = pane.corner(*corner) + np.array(corner) * [-1.5, 1.2] * pane.look.em
        person.window.session.probe(pane.point_at(at))
        person.glance()
        assert person.sees_at(pane, at, colour)
        assert np.hypot(*(pane._emptiest_corner() - at)) > pane.area.height() / 2


@pytest.mark.parametrize(
    ("source", "key"),
    [("penguins", "Coloured dashes: one-vs-all"), ("generated-island", "Dashed: the best fit")],
)
def test_the_key_says_what_the_dashed_lines_are(visit, source, key):
    assert visit(source, steps=10).regions.axis_specs()[0].note == key


def test_a_start_or_a_query_that_was_typed_for_other_data_is_passed_over(person):
    before = person.moment
    for control in (person.panel.start, person.panel.query):
        control.entered.emit(np.array([1.0, 2, 3]))
    person.glance()
    assert (person.moment.scene, person.moment.query) == (before.scene, before.query)
