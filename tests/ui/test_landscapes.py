"""One parameter, the bundled landscapes and typed formulas, as a person meets them."""

import numpy as np
import pytest

from gradviz.formulas.gallery import LANDSCAPES, Exhibit
from tests.ui.person import like, pixels


def test_without_an_intercept_a_curve_replaces_the_bowl(person):
    person.click(person.model.intercept)
    assert person.titles == ["Data and hypothesis", "Cost J(θ₁)", "Slope J′(θ₁)", "Cost by step"]
    person.settle()
    data = person.moment.scene.dataset
    assert person.moment.trace.thetas[-1] == pytest.approx(np.linalg.lstsq(data.x, data.y)[0])
    person.click(person.model.intercept)
    assert "Cost surface J(θ₀, θ₁)" in person.titles


def test_slopes_tried_by_hand_leave_dots_on_the_cost(visit):
    person = visit("three-points")
    data, curve = person.data, person.curve
    person.click(curve.dots_only)
    assert person.sees(curve, person.window.look.theme.point, 12) < 400
    handle = data.handles[1]
    person.drag(data, handle, data.to_pixels(np.array([3, 1.5])) * [0, 1] + handle * [1, 0])
    person.type(person.panel.start.fields[0], "2")
    picture, tried = pixels(curve), np.array(person.moment.tried[:-1])
    assert len(tried) == 3
    for x, y in curve.to_pixels(np.c_[tried, 14 / 6 * (tried - 1) ** 2]).round().astype(int):
        assert like(picture[y, x], person.window.look.theme.probe)


def test_descent_shows_its_tangent_and_takes_no_step_from_the_minimum(visit):
    person = visit("three-points", start=(0.5,))
    curve = person.curve
    # J(0.5) = 7/12 and J′(0.5) = −7/3.
    x, y = curve.to_pixels(np.array([0.55, 7 / 12 - 0.05 * 7 / 3])).round().astype(int)
    assert like(pixels(curve)[y - 1 : y + 2, x], person.window.look.theme.text, 120).any()
    assert (np.diff(np.diff(person.moment.trace.thetas[:20, 0])) < 0).all()
    person.type(person.panel.start.fields[0], "1")
    person.settle()
    assert (person.moment.trace.last_step, "no slope" in person.sentence) == (0, True)


def test_newton_follows_the_tangent_to_the_slope_down_to_zero(visit):
    person = visit("convex-curve", optimizer="newton")
    slope = person.slope
    zero = 2.6 - (np.exp(2.6) - 2) / np.exp(2.6)
    x, y = slope.to_pixels(np.array([zero, 0])).round().astype(int)
    assert like(pixels(slope)[y, x], person.window.look.theme.probe)
    assert person.moment.trace.thetas[1] == pytest.approx([zero])
    assert person.moment.trace.last_step > 3


def test_a_click_on_the_other_side_of_the_hump_ends_in_the_other_dip(visit):
    person = visit("two-dips")
    person.press("End")
    assert "only a local minimum" in person.sentence
    person.click(person.curve, person.curve.to_pixels(np.array([-0.2, 5])))
    person.settle()
    person.press("End")
    assert person.moment.theta == pytest.approx([np.roots([4, 0, -6, 1]).min()])


def test_every_landscape_opens_without_the_data_pane_and_converges(person):
    for exhibit in LANDSCAPES.values():
        person.choose(person.panel.source.tables, exhibit.title)
        person.settle()
        assert (len(person.titles), person.data.isVisible()) == (3, False)
        assert person.moment.trace.status == "converged"
        picture = person.contours if len(exhibit.start) == 2 else person.curve
        assert person.sees_theta_at(picture, picture.pixel_of(np.array(exhibit.start)))
    person.choose(person.panel.source.tables, "Houses")
    assert person.data.isVisible()


def test_a_method_that_does_not_suit_is_greyed_out_with_the_reason(visit):
    person = visit("rosenbrock")
    normal, more = person.panel.method.usual.buttons["normal"], person.panel.method.more
    assert (normal.isEnabled(), "only least squares" in normal.toolTip()) == (False, True)
    entry = more.model().item(more.findData("sgd"))
    assert (entry.isEnabled(), entry.text()) == (False, "Stochastic descent (it needs rows of data)")


def test_the_ravines_knob_sets_its_condition_number(visit):
    person = visit("ravine")
    steps = person.moment.trace.last_step
    person.type(person.panel.source.formula.knob.field, "100")
    person.settle()
    assert person.moment.leg.curvature.condition_number == pytest.approx(100)
    assert person.moment.trace.last_step > 2 * steps
    assert "100y^2" in person.panel.source.formula.field.toPlainText()


def test_a_mistake_in_a_formula_is_selected_and_the_picture_stays(person):
    person.choose(person.panel.source.tables, "Type a formula")
    field, scene = person.panel.source.formula.field, person.moment.scene
    assert field.hasFocus()
    person.type_formula("x^2 + sine(y)")
    assert (field.textCursor().selectedText(), person.moment.scene) == ("sine", scene)
    assert "“sine” at character 7" in field.complaint.text()
    person.type_formula("(x - 1)^2 + 4(y + 2)^2")
    person.settle()
    assert person.moment.trace.thetas[-1] == pytest.approx([1, -2])
    assert not field.complaint.isVisible()


def test_where_a_formula_is_undefined_there_is_a_hole_that_takes_no_start(visit):
    person = visit(Exhibit.typed("sqrt(x^2 + y^2 - 4)"))
    contours, bowl, start = person.contours, person.bowl, person.moment.scene.start
    x, y = contours.to_pixels(np.zeros(2)).astype(int)
    assert np.ptp(pixels(contours)[y - 9 : y + 9, x - 9 : x + 9], axis=-1).max() < 25
    person.click(contours, [x, y])
    assert (person.moment.scene.start, person.moment.playing) == (start, False)
    person.drag(bowl, [200, 100], [200, 400])
    x, y, _ = bowl._place(np.zeros(2), np.zeros(())).astype(int)
    assert np.median(pixels(bowl)[y - 9 : y + 9, x - 9 : x + 9]) > 225
