"""With many rows, words and fits come from the background, and are right once they have come."""

import re
import threading

import numpy as np
import pytest
from scipy.special import expit

from gradviz.files.lessons import open_lesson
from gradviz.ui.history import Paper
from gradviz.ui.study import Study
from tests.ui.person import CTRL, cost_at, words_on


@pytest.fixture
def person(visit):
    u, v, noise = np.random.default_rng(0).normal(size=(3, 110_000))
    return visit([u, v, u - v + noise > 0.5], steps=3)


def test_the_words_and_the_scores_catch_up_with_the_step_on_screen(person):
    assert person.moment.is_slow
    person.press("End")
    data, theta = person.moment.scene.dataset, person.moment.theta
    right = ((expit(theta[0] + data.x @ theta[1:]) >= 0.5) == data.y).mean()
    person.wait(lambda: "Out of steps after 3" in person.sentence)
    person.wait(lambda: [score.accuracy for score in person.confusion.scores] == [pytest.approx(right)])
    person.wait(lambda: f"{theta[0]:.4f}".replace("-", "−")[:-1] in person.window.console.working.text)


def test_what_trails_a_playing_run_names_its_step_and_is_true_of_it(visit, drawn):
    person = visit("digits", steps=60, optimizer="adam", alpha=0.02)
    session, working = person.window.session, person.window.console.working
    model, trace = person.moment.scene.model, person.moment.trace
    session.set_loop(True)
    session.play()

    def found(pattern, read):
        matches = []
        person.wait(lambda: matches.append(re.search(pattern, read())) or matches[-1])
        return matches[-1].groups()

    step, said = found(r"^Step ([1-9]\d*)\. .*J is (\d+\.\d+)", lambda: person.sentence)
    assert float(said) == pytest.approx(cost_at(person.moment, trace.thetas[int(step)]), rel=1e-3)
    assert found(r"\(step (\d+)\)", lambda: working.text)

    accuracy, step = found(
        r"held out: ([\d.]+)%.*predicted at step ([1-9]\d*)",
        lambda: " ".join(words_on(person.confusion, drawn)),
    )
    held = model.split.validation
    right = (model.outputs(trace.thetas[int(step)], held.x).argmax(axis=0) == held.y).mean()
    assert float(accuracy) == pytest.approx(100 * right, abs=0.051)

    session.pause()
    person.wait(lambda: not (person.sentence.startswith("Step") or "(step " in working.text))
    assert person.confusion.trailing_step is None


def test_a_brief_reading_does_not_queue_behind_a_study(person):
    session, begun, release = person.window.session, threading.Event(), threading.Event()

    def dawdle():
        begun.set()
        yield release.wait()

    study = Study(person.window, session.turns)
    study.ask((), dawdle)
    try:
        person.wait(begun.is_set)
        person.press("End")
        person.wait(lambda: "Out of steps after 3" in person.sentence)
    finally:
        release.set()
        study.close()


def test_a_start_is_carried_and_set_when_it_is_let_go(person):
    pane, before = person.contours, person.moment.scene
    here, there = pane.corner(-0.5, 0.2), pane.corner(0.4, -0.3)
    person.drag(pane, here, there, release=False)
    carried = person.moment.hover
    assert person.moment.scene is before
    assert person.moment.cost_under(carried) == pytest.approx(cost_at(person.moment, carried), rel=0.02)
    person.release(pane, there)
    person.wait_for_errands()
    assert person.moment.scene.start == pytest.approx(carried)


def test_slow_edits_keep_their_order_and_the_last_of_a_kind_wins(person):
    session = person.window.session
    # No events run between these, so the fit cannot come back early, however quick it is.
    person.panel.scaling.buttons["range"].click()
    for alpha in (0.5, 0.25):
        session.adjust(alpha=alpha)
    assert session.method.scaling == "none"
    person.wait_for_errands()
    assert (session.method.scaling, session.method.alpha) == ("range", 0.25)
    person.press("Z", modifier=CTRL)
    assert (session.method.scaling, session.method.alpha) == ("range", None)


def test_a_slow_edit_is_not_made_to_the_work_that_is_opened_next(person):
    session, lesson = person.window.session, open_lesson("lesson-1")
    session.adjust(alpha=0.25)
    session.load(lesson, Paper(saved_deck=lesson.deck))
    person.wait_for_errands()
    assert session.scene == lesson.scene


def test_a_cancelled_scaling_lets_go_of_its_button(person):
    session = person.window.session
    person.panel.scaling.buttons["range"].click()
    session.remodeller.cancel()
    person.wait(lambda: person.panel.scaling.value == "none")
    assert session.method.scaling == "none"


def test_a_penalised_model_of_many_terms_is_solved_only_in_the_background(visit, monkeypatch):
    person = visit([*np.random.default_rng(0).normal(size=(7, 3000))], steps=3)
    threads, solve = set(), np.linalg.svd

    def note_and_solve(matrix, *more, **options):
        if min(matrix.shape) > 100:
            threads.add(threading.current_thread())
        return solve(matrix, *more, **options)

    monkeypatch.setattr(np.linalg, "svd", note_and_solve)
    for name, value in (("lambda", 1), ("degree", 4)):
        person.window.session.remodeller.tune(name, value, continuing=False)
        person.wait_for_errands()
    assert threads
    assert threading.main_thread() not in threads


def test_a_carried_point_moves_when_it_is_let_go(person):
    pane, data = person.regions, person.moment.scene.dataset
    person.window.session.select_row(0)
    person.glance()
    person.drag(pane, pane.to_pixels(data.x[0]), pane.corner(0, 0))
    person.wait_for_errands()
    moved = person.moment.scene.dataset
    assert np.abs(pane.to_pixels(moved.x[0]) - pane.corner(0, 0)).max() < 2
    assert (moved.x[1:] == data.x[1:]).all()


def test_a_setting_typed_for_data_that_are_gone_is_passed_over(visit):
    session = visit("rosenbrock").window.session
    before = session.scene
    session.remodeller.tune("lambda", 3, continuing=False)
    assert session.scene is before
