"""A support vector machine in the window."""

import numpy as np
import pytest
from sklearn.svm import SVC

from gradviz.method import Method
from tests.ui.person import cost_at, pixels


def solved(person):
    person.wait_for_errands()
    person.settle()
    person.press("End")
    return person.moment.theta


def wrong_rows(person):
    model = person.moment.scene.model
    return int(
        (model.classes.decide(model.outputs(person.moment.theta, model.dataset.x)) != model.dataset.y).sum()
    )


def test_choosing_the_model_brings_smo_and_its_pictures(visit):
    person = visit("generated-two-classes", steps=500)
    person.choose(person.panel.model.models, "Support")
    solved(person)
    assert person.panel.method.usual.value == "smo"
    assert {"Decision function z(x), cut at 0", "Hinge loss of each row"} < set(person.titles)
    person.click(person.panel.method.usual.buttons["gd"])
    assert "A slice of J" in person.titles
    person.choose(person.model.tuners["kernel"].choice, "gaussian")
    assert (person.panel.method.usual.value, person.panel.method.usual.buttons["gd"].isEnabled()) == (
        "smo",
        False,
    )


def test_a_large_c_chases_an_outlier_as_it_is_dragged(visit):
    person = visit("generated-street")
    pane, gentle = person.margins, solved(person)
    assert wrong_rows(person) == 1
    person.type(person.model.tuners["C"].field, "1000")
    assert (solved(person) != gentle).all()
    assert wrong_rows(person) == 0
    stray = pane.to_pixels(person.moment.scene.dataset.x[1])
    person.drag(pane, stray, stray + np.array([-12, 12]), release=False)
    data = person.moment.scene.dataset
    peer = SVC(C=1000, kernel="linear", tol=1e-9).fit(data.x, data.y)
    assert person.moment.theta == pytest.approx(np.r_[peer.intercept_, peer.coef_[0]], rel=5e-3)
    person.release(pane, stray)


def test_the_solution_is_on_screen_before_smo_has_reached_it(visit):
    person = visit("generated-spirals", spec="--sigma 0.3")
    solved(person)
    person.type(person.model.tuners["C"].field, "10000")
    early = person.moment
    assert (early.trace.status, "exact solution" in person.sentence) == (None, True)
    assert cost_at(early, early.theta) == pytest.approx(cost_at(person.moment, solved(person)), rel=1e-5)


def test_pointing_at_a_row_shows_its_projection_on_the_normal(visit):
    person = visit("generated-street")
    pane, theta = person.margins, solved(person)
    x, centre = person.moment.scene.dataset.x[8], np.array(pane.frame.centre)
    rise = theta[1:] / (theta[1:] @ theta[1:])
    halfway = pane.to_pixels(
        centre + ((theta[0] + theta[1:] @ x) * 0.7 - theta[0] - theta[1:] @ centre) * rise
    )
    colour = person.window.look.theme.probe
    assert not person.sees_at(pane, halfway, colour)
    person.move(pane, pane.to_pixels(x))
    assert person.sees_at(pane, halfway, colour)


def test_landmarks_are_placed_weighed_learnt_and_removed(visit):
    person = visit("generated-circles", spec="--model svm")
    pane = person.margins
    person.press("Z")
    for place in ([0.0, 0], [0.9, 0.9]):
        person.click(pane, pane.to_pixels(np.array(place)))
    assert person.moment.landmarks == pytest.approx(np.array([[0, 0], [0.9, 0.9]]), abs=0.02)
    assert person.moment.theta.tolist() == [-0.5, 1, 1]
    before = pixels(person.decision)
    person.type(person.model.landmarks.tuners[2].field, "-2")
    assert (person.moment.theta.tolist(), (pixels(person.decision) != before).any()) == ([-0.5, 1, -2], True)
    person.click(person.model.landmarks.learn)
    solved(person)
    assert wrong_rows(person) == 0
    person.click(pane, pane.to_pixels(person.moment.landmarks[1]))
    assert len(person.moment.theta) == 2


def test_a_click_on_the_map_takes_both_c_and_sigma(visit):
    person = visit("generated-moons", spec="--kernel gaussian --validation 0.3")
    person.press("S")
    pane = person.tuning
    person.wait(lambda: not pane.study.busy)
    person.glance()
    person.click(pane, pane.to_pixels(np.array([6.0, 3])))
    assert dict(person.moment.scene.spec.settings) == {"kernel": 1, "C": 10, "sigma": 0.3}
    solved(person)
    assert 1 - person.confusion.scores[1].accuracy == pytest.approx(pane.study.result.errors[3, 6])


def test_a_new_scaling_starts_a_kernel_again_as_its_theta_would_mean_something_else(visit):
    person = visit("generated-moons", spec="--sigma 0.3")
    person.press("Right", "Right")
    person.click(person.panel.scaling.buttons["standard"])
    assert (person.moment.scene.changes, person.moment.scene.method.scaling) == ((), "standard")


def test_sigma_is_shown_with_its_gamma(visit):
    person = visit("generated-moons", spec="--kernel gaussian")
    person.type(person.model.tuners["sigma"].field, "0.1")
    assert "σ = 0.1 is γ = 1/2σ² = 50" in person.model.recipe.text()


@pytest.mark.parametrize("by", ["kernel", "landmark"])
def test_what_was_changed_in_mid_run_outlasts_a_change_of_kernel(visit, by):
    person = visit("generated-street")
    person.press("Right", "Right")
    person.click(person.panel.scaling.buttons["range"])
    person.click(person.panel.method.usual.buttons["qp"])
    if by == "kernel":
        person.choose(person.model.tuners["kernel"].choice, "gaussian")
    else:
        person.press("Z")
        person.click(person.margins, person.margins.to_pixels(np.array([3.0, 4])))
    assert (person.moment.leg.method.optimizer, person.moment.leg.method.scaling) == ("qp", "range")


def test_a_method_that_has_just_ceased_to_suit_is_passed_over(visit):
    session = visit("generated-moons", spec="--sigma 0.3").window.session
    session.set_method(Method("gd"))
    session.set_methods([Method("smo"), Method("gd")], 1)
    assert session.scene.methods == (Method("smo"),)
