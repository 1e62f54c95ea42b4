"""Whatever a restless user does, the window stays whole and its parts agree."""

import gc
import os
import random
import re
import time
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QLabel

from gradviz.core.spec import Spec
from gradviz.files.lessons import LESSONS, open_lesson
from gradviz.files.scene_file import load
from gradviz.formulas.gallery import Exhibit
from gradviz.optimizers import MISTAKES
from gradviz.run import glimpse, run_to_end
from gradviz.studies.scores import scorers
from gradviz.ui.history import Paper
from gradviz.ui.panes.scores import ScoresPane
from gradviz.ui.panes.unhurried import UnhurriedPane
from tests.support import TWELVE_POINTS, cost
from tests.ui.person import cost_at
from tests.ui.restless import Restless

SOURCES = [
    "houses",
    "three-points",
    "generated-outliers",
    "rosenbrock",
    "two-dips",
    "ravine",
    Exhibit.typed("log(x^2 + y^2 - 1) + 1/x"),
    Exhibit.typed("tan(x) + sqrt(x + 2)"),
    TWELVE_POINTS,
    [[2, 2], [1, 3]],
    [[1.7e9, 1.7e9 + 9, 1.7e9 + 70], [1e-9, 3e-9, 2e-9]],
    "motorcycle",
    "cloth",
    "breast-cancer",
    "penguins",
    "generated-wave",
    "generated-island",
    [[1, 2, 3, 4, 5], [2, 1, 4, 3, 9], [0, 0, 1, 1, 2]],
    [[1, 2, 3, 4], [2, 4, 6, 8], [5, 5, 5, 5], [0, 1, 0, 1]],
    "generated-xor",
    "generated-blobs",
    "generated-street",
    "generated-moons --sigma 0.5 --rows 50",
    "generated-blobs --landmark=1,1 --landmark=-2,0 --rows 40",
    "breast-cancer --kernel polynomial",
]
STUDENTS = 3
# The actions are shared out among the sittings.
ACTIONS = -(-int(os.environ.get("GRADVIZ_RESTLESS_ACTIONS", 4000)) // (len(SOURCES) + STUDENTS))
FIRST_SEED = int(os.environ.get("GRADVIZ_RESTLESS_SEED", 0))


def check_the_screen(person, drawn):
    window = person.window
    # Something may have come from the background since the last picture.
    if window.session._stale:
        window.session.show_frame()
    moment, panel = person.moment, person.panel
    drawn |= {label.text() for label in window.findChildren(QLabel) if label.isVisible()}
    assert not [text for text in drawn if re.search(r"\b(nan|inf)\b", text)]
    drawn.clear()
    for card in window.grid.cards:
        seen = card.pane.moment
        assert seen.race.scene is moment.race.scene
        if not (moment.playing and isinstance(card.pane, UnhurriedPane)):
            assert (seen.race, seen.lane, seen.clock) == (moment.race, moment.lane, moment.clock)
    assert 0 <= moment.position <= moment.trace.last_step
    shown = panel.method.usual.value or panel.method.more.currentData()
    assert shown == moment.leg.method.optimizer or moment.leg.method.optimizer in MISTAKES
    # While a slow change of scaling is being fitted, its button is already down.
    if moment.scene.dataset and not window.session.remodeller.errands.busy:
        assert panel.scaling.value == moment.leg.method.scaling
    if moment.slide and not window.hall.lectern.is_free:
        assert window.hall.panel.card.page.slide is moment.slide


def check_the_run(person):
    """A race too slow to end in a few seconds is checked as far as it has come."""
    person.is_patient = True
    person.wait_for_errands()
    deadline = time.monotonic() + 5
    person.wait(lambda: person.moment.race.finished or time.monotonic() > deadline)
    moment = person.moment
    for trace, solo in zip(moment.race.traces, moment.race.scene.solos, strict=True):
        again = (run_to_end if trace.status else glimpse)(solo)
        shared = None if trace.status else min(len(trace.steps), len(again.steps))
        assert trace.scaled_thetas[:shared].tolist() == again.scaled_thetas[:shared].tolist()
    scene = moment.scene
    if scene.dataset and scene.dataset.rows and scene.spec == Spec(intercept=scene.spec.intercept):
        theta = np.r_[[0] * (not scene.spec.intercept), moment.theta]
        assert cost_at(moment, moment.theta) == pytest.approx(cost(scene.model.dataset, theta), rel=1e-5)


def check_the_readings(person):
    """Whatever trailed the run catches up with it at rest."""
    person.window.session.pause()
    person.glance()

    def agree():
        person.glance()
        moment, (said, _) = person.moment, person.window.console.narration._shown
        sheets = [card.pane for card in person.window.grid.cards if isinstance(card.pane, ScoresPane)]
        errors = [each(moment.theta).error for each in scorers(moment.scene.model)] if sheets else []
        return (said.scene, said.step, said.outruns_words) == (moment.scene, moment.step, False) and all(
            [score.error for score in sheet.scores] == pytest.approx(errors, nan_ok=True) for sheet in sheets
        )

    person.wait(lambda: person.moment.is_blank or agree())


def check_the_file(person, path):
    document = person.window.session.document
    person.window.keeper.save_to(path)
    person.wait_for_errands()
    reopened = load(path)
    # A deck that has not been played with opens at its beginning.
    if document.slide not in (None, reopened.slide):
        reopened = reopened.deck.opened_at(document.slide)
    reopened = reopened.scene
    data = {"subject": document.scene.subject, "held_out": document.scene.held_out}
    assert replace(reopened, **data) == document.scene
    assert reopened.legs[0].alpha == pytest.approx(document.scene.legs[0].alpha)


def fidget(person, chance, folder, drawn, before_each=lambda count: None):
    user, session = Restless(person, chance, folder), person.window.session
    for count in range(ACTIONS):
        before_each(count)
        user.act()
        # Allowing ten times the steps, again and again, would only make the test slow.
        if session.scene.steps > 100_000:
            session.set_scene(replace(session.scene, steps=5000))
        check_the_screen(person, drawn)
        # The application collects between frames. A test's window does not, and a sitting may be long.
        if count % 200 == 199:
            gc.collect()
    check_the_run(person)
    check_the_readings(person)
    check_the_file(person, folder / "last.gradviz")


@pytest.mark.parametrize("seed", range(len(SOURCES)))
def test_a_restless_user_cannot_break_a_scene(visit, tmp_path, drawn, seed):
    source, _, spec = (
        SOURCES[seed].partition(" ") if isinstance(SOURCES[seed], str) else (SOURCES[seed], "", "")
    )
    person = visit(source, steps=5000, spec=spec, brief=True)
    person.press("Space")
    assert drawn
    fidget(person, random.Random(seed + FIRST_SEED), tmp_path, drawn)


@pytest.mark.parametrize("seed", range(STUDENTS))
def test_a_restless_student_cannot_break_a_lesson(visit, tmp_path, drawn, seed):
    person, chance = visit(), random.Random(seed + FIRST_SEED)

    def open_a_lesson(count):
        if count % 50 == 0:
            lesson = open_lesson(chance.choice(LESSONS))
            person.window.session.load(lesson, Paper(saved_deck=lesson.deck))
            person.glance()

    fidget(person, chance, tmp_path, drawn, open_a_lesson)
