import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gradviz.run import run_to_end
from tests.support import descend


def race(person, *rivals):
    for rival in rivals:
        person.choose(person.panel.method.rivals, rival)
    person.settle()
    person.press("End")


def test_each_runner_has_its_own_colour_in_every_pane(person):
    race(person, "Momentum", "Adam")
    person.window.session.seek(25)
    person.glance()
    window = person.window
    for pane in (person.data, person.bowl, person.contours, person.cost, person.standings):
        for lane in range(3):
            assert person.sees(pane, window.look.for_lane(lane).theme.theta, 60) > 8


def test_the_table_gives_what_each_has_spent_and_can_be_copied(visit):
    person = visit(steps=50)
    race(person, "Stochastic", "Newton")
    person.click(person.standings.copy)
    headings, *rows = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    assert headings == ["method", "steps", "gradients", "rows", "time", "J", "result"]
    assert [row[1:4] for row in rows] == [["50", "50", "2350"], ["50", "50", "50"], ["1", "1", "47"]]
    assert (float(rows[2][5]), rows[2][6]) == (pytest.approx(684.5706), "converged")


def test_the_cost_can_be_plotted_against_the_rows_touched(visit):
    person = visit(steps=50)
    race(person, "Stochastic")
    cost = person.cost
    person.choose(cost.measure, "by rows")
    person.click(person.standings, person.standings.band(1).center().toTuple())
    assert cost.axis_specs()[0].title == "rows touched"
    assert person.sees_theta_at(cost, cost.to_pixels(np.log10([47 * 20, person.moment.trace.excess[20]])))


def test_a_twin_is_tuned_alone(person):
    race(person, "The same")
    first = person.moment.race.traces[0]
    person.type(person.panel.alpha.field, "0.2")
    person.settle()
    assert person.moment.race.traces[0].thetas.tolist() == first.thetas.tolist()
    assert person.moment.trace.thetas[9] == pytest.approx(descend(first.scene.dataset, [260, 20], 0.2, 9))


def test_a_click_restarts_every_runner_from_there(visit):
    person = visit("himmelblau", steps=3000)
    person.press("G")
    person.click(person.contours, person.contour_pixel([-2, -2]))
    person.settle()
    traces = person.moment.race.traces
    assert len(traces) == 10
    assert np.array([trace.thetas[0] for trace in traces]) == pytest.approx(np.full((10, 2), -2), abs=0.05)
    assert all(trace.thetas.tolist() == run_to_end(trace.scene).thetas.tolist() for trace in traces)


def test_runners_can_be_taken_out_until_the_race_is_over(person):
    race(person, "Momentum", "BFGS")
    table = person.standings
    person.click(table, [table.width() - 5, table.band(2).center().y()])
    assert [method.optimizer for method in person.window.session.methods] == ["gd", "bfgs"]
    person.click(table.end)
    assert (person.moment.leg.method.optimizer, table.isVisible()) == ("bfgs", False)


@pytest.mark.parametrize(
    ("mistake", "same", "words"),
    [("one θ", False, "Converged"), ("the wrong", False, "needs a minus"), ("the ½Σ", True, "Converged")],
)
def test_a_classic_mistake_races_the_right_run(person, mistake, same, words):
    race(person, f"Mistake: {mistake}")
    right, wrong = person.moment.race.traces
    assert right.scene.method.optimizer == "gd"
    assert np.allclose(right.thetas[:10], wrong.thetas[:10]) == same
    assert words in person.sentence


def test_a_setting_changed_in_mid_run_carries_on_from_there(person):
    person.choose(person.panel.method.more, "Momentum")
    person.settle()
    before = person.moment.trace
    person.press("Right", "Right", "Right")
    (tuner,) = person.panel.method.tuners.values()
    person.type(tuner.field, "1")
    assert "from 0 to 0.9999" in tuner.complaint.text()
    person.type(tuner.field, "0")
    person.settle()
    expected = descend(before.scene.dataset, before.thetas[3], person.moment.leg.alpha, 4)
    assert person.moment.trace.thetas[7] == pytest.approx(expected)


def test_a_stopping_rule_ends_the_run_early_and_can_be_dropped(person):
    rules = person.panel.rules
    person.click(rules.fold)
    person.choose(rules.ending, "Stop when J")
    person.type(rules.tolerance.field, "1")
    person.settle()
    person.press("End")
    assert "as J changes by under 1." in person.sentence
    person.click(person.window.console.narration.buttons[0])
    person.settle()
    assert person.moment.trace.status == "converged"


def test_jitter_is_cured_by_a_decay(visit):
    person = visit(optimizer="sgd", alpha=0.1, steps=3000)
    person.press("End")
    assert "Jittering" in person.sentence
    noisy = np.median(person.moment.trace.excess[-99:])
    person.click(person.window.console.narration.buttons[0])
    person.settle()
    assert np.median(person.moment.trace.excess[-99:]) < noisy / 1.5


def test_the_cost_of_each_class_follows_the_chosen_runner(visit):
    person = visit("generated-blobs", spec="--model logistic --lambda 1", steps=300)
    race(person, "Newton")
    long, short = (trace.last_step for trace in person.moment.race.traces)
    assert long > short
    for last in (long, short, long):
        person.press("N")
        person.cost.repaint()
        assert person.moment.trace.steps[person.cost._parts.picks.max()] == last


def test_the_method_list_follows_a_new_runner_at_once_while_a_dear_model_plays(visit, monkeypatch):
    monkeypatch.setattr("gradviz.ui.viewer.WORDS_S", 60)
    person = visit("generated-spirals", optimizer="adam", steps=300)
    person.press("Space")
    person.choose(person.panel.method.rivals, "AdaGrad")
    assert person.panel.method.more.currentData() == "adagrad"
