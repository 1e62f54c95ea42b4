"""A seeded user who changes everything as fast as the window will take it, in mid-run."""

import os
import random
import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QWidget

from gradviz.core.spec import Spec
from gradviz.files.lessons import LESSONS, open_lesson
from gradviz.formulas.gallery import Exhibit
from gradviz.optimizers import MISTAKES
from gradviz.run import run_to_end
from gradviz.ui.controls.slider import Slider
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.history import Paper
from tests.support import TWELVE_POINTS, cost
from tests.ui.person import LEFT, RIGHT, SHIFT

ACTIONS = int(os.environ.get("GRADVIZ_RESTLESS_ACTIONS", 150))
FIRST_SEED = int(os.environ.get("GRADVIZ_RESTLESS_SEED", 0))
KEYS = "Space Space Space Right Left L J R End BracketRight 1 2 3 4 Escape Escape Home Plus Minus Up Down C"
KEYS += " O I U D H A B N X 5 P E Delete F V M Y W 6 Q S Z F6 PageDown PageUp"
NUMBERS = "0.01 0.3 0.64 0.7 5 1e-7 1e-320 1e50 -1e50 0 -40 300 x 2 3 15"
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


def act(person, chance):
    window, panel = person.window, person.panel
    pane = chance.choice([card.pane for card in window.grid.cards if card.isVisible()])
    slider = chance.choice([panel.alpha.slider, person.transport.timeline])
    choices = (panel.method.usual, panel.scaling, person.data.errors, person.cost.scale)
    buttons = [button for choice in choices for button in choice.buttons.values()]
    buttons += [
        panel.alpha.auto,
        *panel.model.findChildren(QAbstractButton),
        *panel.plane.rest.buttons.values(),
        *panel.weights.buttons.values(),
        *person.network.tools,
        person.sweep.as_map,
        person.contours.equal_axes,
        *window.console.narration.buttons * 3,
    ]
    buttons = [each for each in buttons if "file" not in each.text()]
    button, field = (
        chance.choice(buttons),
        chance.choice([panel.alpha.field, *panel.start.fields, *panel.query.fields]),
    )

    tuners = [
        tuner
        for tuner in (
            *panel.method.tuners.values(),
            panel.source.formula.knob,
            *panel.model.findChildren(Tuner),
        )
        if tuner.isVisible()
    ]
    if tuners and chance.random() < 0.4:
        tuner = chance.choice(tuners)
        button, slider, field = tuner.switch or button, tuner.slider or slider, tuner.field or field
    menu = chance.choice(
        [
            *(tuner.choice for tuner in tuners if tuner.choice),
            panel.method.more,
            panel.method.more,
            panel.method.rivals,
            panel.model.models,
            person.cost.measure,
            panel.plane.across,
            panel.source.x_column.more,
            person.errors.against,
            person.regions.brush,
        ]
    )
    entry = menu.itemText(chance.randrange(menu.count() or 1))

    def spot(widget):
        return np.array([chance.uniform(1, widget.width() - 1), chance.uniform(1, widget.height() - 1)])

    target, action = chance.choice(
        [
            (window, lambda: person.press(chance.choice(KEYS.split()))),
            (window, lambda: person.press(chance.choice(KEYS.split()))),
            (
                window,
                lambda: person.press(
                    chance.choice(["Left", "Up"]), modifier=Qt.KeyboardModifier.ShiftModifier
                ),
            ),
            (
                window,
                lambda: person.press(chance.choice("ZZY"), modifier=Qt.KeyboardModifier.ControlModifier),
            ),
            (button, lambda: person.click(button)),
            (menu, lambda: person.choose(menu, entry)),
            (button, lambda: person.click(button)),
            (field, lambda: person.type(field, chance.choice(NUMBERS.split()))),
            (slider, lambda: person.drag(slider, spot(slider), spot(slider))),
            (pane, lambda: person.click(pane, spot(pane))),
            (pane, lambda: person.move(pane, spot(pane))),
            (pane, lambda: person.scroll(pane, spot(pane), chance.randint(-9, 9))),
            (pane, lambda: person.drag(pane, spot(pane), 2 * spot(pane) - 99, chance.choice([LEFT, RIGHT]))),
        ]
    )
    if target.isVisible():
        action()
    for complaint in window.findChildren(QMessageBox):
        complaint.close()
        person.turn_to(window)
    if chance.random() < 0.01:
        window.resize(chance.randint(900, 1500), chance.randint(600, 900))


@pytest.mark.parametrize("seed", range(len(SOURCES)))
def test_changing_controls_fast_leaves_the_run_that_the_scene_describes(visit, seed):
    source, _, spec = (
        SOURCES[seed].partition(" ") if isinstance(SOURCES[seed], str) else (SOURCES[seed], "", "")
    )
    person, chance = visit(source, steps=5000, spec=spec), random.Random(seed + FIRST_SEED)
    person.press("Space")
    for _ in range(ACTIONS):
        act(person, chance)
        # Allowing ten times the steps, again and again, would only make the test slow.
        if person.window.session.scene.steps > 50_000:
            person.window.session.set_scene(replace(person.window.session.scene, steps=5000))
            person.glance()
        moment, window = person.moment, person.window
        words = " ".join(
            [
                person.sentence,
                window.console.working.text,
                window.grid.cards[0].pane.prediction if moment.scene.dataset else "",
            ]
        )
        assert not re.search(r"\b(nan|inf)\b", words)
        shown = person.panel.method.usual.value or person.panel.method.more.currentData()
        assert shown == moment.leg.method.optimizer or moment.leg.method.optimizer in MISTAKES
        assert person.panel.scaling.value == moment.leg.method.scaling or not moment.scene.dataset
        assert 0 <= moment.position <= moment.trace.last_step
    person.wait_for_errands()
    person.settle()
    moment = person.moment
    for trace, solo in zip(moment.race.traces, moment.race.scene.solos, strict=True):
        assert trace.scaled_thetas.tolist() == run_to_end(solo).scaled_thetas.tolist()
    if moment.scene.dataset and moment.scene.spec == Spec(intercept=moment.scene.spec.intercept):
        theta = np.r_[[0] * (not moment.scene.spec.intercept), moment.theta]
        assert moment.cost_at(moment.theta) == pytest.approx(
            cost(moment.scene.model.dataset, theta), rel=1e-5
        )


@pytest.mark.parametrize("seed", range(3))
def test_a_restless_student_cannot_break_a_lesson(visit, seed):
    person, chance = visit(), random.Random(seed + FIRST_SEED)
    window = person.window
    for count in range(ACTIONS):
        if count % 50 == 0:
            window.session.load(lesson := open_lesson(chance.choice(LESSONS)), Paper(saved_deck=lesson.deck))
            person.glance()
        controls = window.hall.panel.knobs.findChildren(QWidget)
        controls = [
            each for each in controls if isinstance(each, QAbstractButton | Slider) and each.isVisible()
        ]
        if controls and chance.random() < 0.3:
            control = chance.choice(controls)
            person.click(control, (chance.uniform(1, control.width()), control.height() / 2))
        elif chance.random() < 0.25:
            person.press(chance.choice(["PageDown", "PageDown", "R", "E"]), modifier=SHIFT)
        else:
            act(person, chance)
        person.wait_for_errands()
        assert not re.search(r"\b(nan|inf)\b", window.hall.panel.card.accessibleDescription())
        assert window.hall.panel.card.page.slide is person.moment.slide or not person.moment.slide
