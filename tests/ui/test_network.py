"""A network in the window."""

import numpy as np
import pytest

from gradviz.wording.networks import stage
from tests.ui.person import pixels, words_on


def test_layers_and_activation_are_built_in_the_side_panel(visit):
    person = visit("generated-moons", steps=50)
    person.type(person.model.tuners["hidden_2"].field, "3")
    person.choose(person.model.tuners["activation"].choice, "tanh")
    person.wait_for_errands()
    person.settle()
    layers = person.moment.scene.model.layers
    assert (layers.sizes, layers.activation.span, len(person.moment.theta)) == ((2, 8, 3, 1), (-1, 1), 55)
    before = pixels(person.network)
    person.press("End")
    assert (pixels(person.network) != before).any()


def test_a_row_is_followed_forward_and_back(visit):
    person, rules = visit("generated-xor", steps=50), []
    pane = person.network
    person.click(pane.by_hand)
    for _ in range(6):
        rules.append(stage(pane.passes, pane.stage, 0, pane.model)[0].split(" =")[0])
        person.click(pane.forward)
    assert rules == [
        "Forward: a⁽¹⁾",
        "Forward: z⁽²⁾",
        "Forward: z⁽³⁾",
        "Back: δ⁽³⁾",
        "Back: δ⁽²⁾",
        "Back: δ⁽²⁾",
    ]


def test_the_check_notices_the_planted_bug(visit):
    person = visit("generated-circles", steps=50)
    person.press("Q")
    person.wait(lambda: person.check.check is not None)
    assert person.check.check.error < 1e-7
    person.click(person.model.tuners["bug"].switch)
    person.wait(lambda: person.check.check is not None and person.check.check.error > 0.01)


def test_all_zeros_is_one_click_and_is_explained(visit):
    person = visit("generated-circles", steps=50)
    person.click(person.panel.weights.buttons["zeros"])
    person.settle()
    person.press("End")
    assert (person.moment.trace.thetas[0].any(), "alike" in person.sentence) == (False, True)


def test_random_weights_are_raced_to_different_places(visit):
    person = visit("generated-xor", steps=50)
    person.choose(person.panel.method.rivals, "The same, from other random weights")
    person.settle()
    ends = {trace.thetas[-1].tobytes() for trace in person.moment.race.traces}
    assert len(ends) == len(person.moment.race.traces) > 2


def test_a_misread_digit_can_be_picked(visit):
    person = visit("digits", steps=20)
    person.press("End")
    split = person.moment.scene.model.split
    said = person.moment.scene.model.outputs(person.moment.theta, split.validation.x).argmax(axis=0)
    person.click(person.mistakes, person.mistakes._box(0).center().toTuple())
    picked = split.whole.x[person.moment.selected_row]
    assert picked == pytest.approx(split.validation.x[np.flatnonzero(said != split.validation.y)[0]])


def test_two_matrices_too_small_to_read_give_way_to_the_held_out_one_until_enlarged(visit, drawn):
    person = visit("digits", steps=3)
    person.wait(lambda: person.confusion.scores)

    def headings():
        person.confusion.refresh()
        return [text.split(":")[0] for text in words_on(person.confusion, drawn) if "%" in text]

    assert headings() == ["held out"]
    person.press("6")
    assert headings() == ["held out", "training"]


def test_choosing_a_network_for_house_prices_scales_them(visit):
    person = visit(steps=20)
    person.choose(person.model.models, "Neural network")
    person.wait_for_errands()
    person.settle()
    assert person.moment.leg.method.scaling == "standard"
