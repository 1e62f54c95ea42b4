import numpy as np
import pytest

from gradviz.ui.playback import Pace
from tests.support import descend, design


def best_theta(person):
    data = person.moment.scene.dataset
    return np.linalg.lstsq(design(data), data.y)[0]


def test_the_transport_answers_to_keys(person):
    person.press("Right", "Right", "Right", "Left")
    assert (person.moment.step, person.transport.counter.text[:9]) == (2, "step 2 of")
    person.press("L")
    assert person.moment.step > 4
    person.press("End")
    assert person.sentence.startswith("Converged")
    assert person.moment.theta == pytest.approx(best_theta(person))
    person.press("R", "BracketRight", "Space")
    assert (person.moment.playing, person.moment.pace) == (True, Pace(2))
    person.wait(lambda: person.moment.step > 2)
    person.press("Space")
    assert not person.moment.playing


def test_the_transport_answers_to_clicks(person):
    transport, last = person.transport, person.moment.trace.last_step
    for button, step in (
        (transport.forward, 1),
        (transport.end, last),
        (transport.back, last - 1),
        (transport.reset, 0),
    ):
        person.click(button)
        assert person.moment.step == step
    person.click(transport.play)
    assert person.moment.playing
    person.drag(transport.timeline, (20, 10), (transport.timeline.width() / 2, 10))
    assert not person.moment.playing
    assert 10 < person.moment.step < last / 10


def test_a_run_plays_to_its_end_and_then_the_clock_stops(visit, qtbot):
    person = visit(scaling="standard")
    person.press("BracketRight", "BracketRight", "BracketRight", "Space")
    person.wait(lambda: person.sentence.startswith("Converged"))
    with qtbot.assertNotEmitted(person.window.session.changed, wait=100):
        assert not person.moment.playing


def test_a_loop_starts_again_with_the_settings_on_screen(visit):
    person = visit(alpha=0.8, steps=30)
    person.window.session.set_loop(True)
    person.window.session.set_pace(Pace(100, steady=True))
    person.press("Right", "Right")
    person.click(person.window.console.narration.buttons[0])
    person.wait(lambda: not person.moment.scene.changes)
    assert (person.moment.playing, person.moment.scene.method.alpha) == (True, 0.1)


def test_the_update_rule_has_this_steps_numbers(person):
    person.press("Right")
    data = person.moment.scene.dataset
    now, after = (descend(data, [260, 20], 0.1, steps)[1] for steps in (1, 2))
    rule = f"θ₁ := θ₁ − α ∂J/∂θ₁ = {now:#.5g} − 0.1 × {(now - after) / 0.1:.5g} = {after:#.5g}"
    assert person.window.console.working.text.splitlines()[1] == rule.replace("-", "−")


def test_alpha_typed_in_mid_run_carries_on_from_the_step_on_screen(person):
    person.press("Right", "Right", "Right")
    person.type(person.panel.alpha.field, "0,5")
    person.press("Right", "Right")
    person.settle()
    data = person.moment.scene.dataset
    assert person.moment.theta == pytest.approx(descend(data, descend(data, [260, 20], 0.1, 3), 0.5, 2))
    person.press("Left", "Left", "Left")
    assert person.panel.alpha.field.text() == "0.1"


def test_reset_keeps_the_alpha_on_screen(person):
    person.press("Right")
    person.type(person.panel.alpha.field, "0.3")
    person.press("R")
    assert (person.moment.leg.alpha, person.moment.scene.changes) == (0.3, ())


@pytest.mark.parametrize("key", ["R", "End"])
def test_the_slider_rebends_the_whole_path_at_the_start_or_the_end(person, key):
    slider, before = person.panel.alpha.slider, person.moment.trace
    person.press(key)
    person.drag(slider, (slider.x_of(slider.share_of(0.1)), 20), (slider.x_of(slider.share_of(0.4)), 20))
    person.settle()
    moment = person.moment
    assert moment.leg.alpha == pytest.approx(0.4, rel=0.04)
    assert moment.trace.thetas[1] == pytest.approx(
        descend(moment.scene.dataset, [260, 20], moment.leg.alpha, 1)
    )
    assert (moment.step, moment.ghost) == (0 if key == "R" else moment.trace.last_step, before)
    assert not person.panel.alpha.auto.isChecked()
    person.click(person.panel.alpha.auto)
    assert person.moment.leg.alpha == 0.1


@pytest.mark.parametrize(
    ("text", "cause"), [("fast", "not a number"), ("-1", "greater than 0"), ("<b>", "“<b>”")]
)
def test_a_bad_alpha_is_explained_and_changes_nothing(person, text, cause):
    alpha = person.panel.alpha
    person.type(alpha.field, text)
    assert cause in alpha.complaint.text()
    assert (alpha.complaint.isVisible(), alpha.field.text(), person.moment.leg.alpha) == (True, "0.1", 0.1)


def test_a_divergence_is_explained_and_one_click_cures_it(person):
    person.type(person.panel.alpha.field, "0.7")
    person.settle()
    person.press("End")
    limit = 2 / np.linalg.eigvalsh((x := design(person.moment.scene.dataset)).T @ x / len(x))[-1]
    assert person.sentence.startswith("Diverged")
    assert f"under {limit:.5g}" in person.sentence
    person.click(person.window.console.narration.buttons[0])
    person.settle()
    assert (person.moment.playing, person.moment.trace.status) == (True, "converged")


def test_more_steps_carry_on_from_the_last(visit):
    person = visit(steps=500)
    person.press("End")
    person.click(person.window.console.narration.buttons[1])
    person.settle()
    assert person.moment.step >= 500
    assert person.moment.trace.status == "converged"


@pytest.mark.parametrize("keys", [["R"], ["Right", "Right"], ["End"]])
def test_scaling_morphs_the_bowl_while_the_line_stays_put(person, keys):
    person.press(*keys)
    person.settle()
    theta, seen = person.moment.theta, []
    assert "49.7" in person.panel.scaling_note.text()
    person.window.session.changed.connect(seen.append)
    person.click(person.panel.scaling.buttons["standard"])
    person.settle()
    # The end of a run that is still being worked out is only as far as it has come.
    arrived = [moment for moment in seen if moment.race.finished or not moment.at_end]
    assert arrived
    assert all(moment.theta == pytest.approx(theta) for moment in arrived)
    roundness = [moment.space.objective.curvature(theta).condition_number for moment in seen]
    assert any(2 < each < 30 for each in roundness)
    assert "1.02" in person.panel.scaling_note.text()
    assert person.contours.axis_specs()[0].title == "θ₀ (scaled)"


@pytest.mark.parametrize("name", ["newton", "normal"])
def test_an_exact_method_lands_in_one_step_beside_the_ghost_of_descent(person, name):
    descent = person.moment.trace
    person.click(person.panel.method.usual.buttons[name])
    person.press("Right")
    person.settle()
    assert person.sentence.startswith("Converged in 1 step")
    assert (person.moment.theta, person.moment.ghost) == (pytest.approx(best_theta(person)), descent)
    assert not person.panel.alpha.isVisible()
    person.press("C")
    assert person.moment.ghost is None


def test_the_normal_equation_is_shown_in_numbers(visit):
    person = visit([[1, 2, 3], [1, 2, 4]], optimizer="normal")
    top, bottom = person.window.console.working.text.splitlines()
    assert top == "θ = (XᵀX)⁻¹ Xᵀy = 3.0000 6.0000 7.0000 = −0.66667"
    assert bottom == "6.0000 14.000 17.000 1.5000"
