"""Changing the data by hand, and undoing anything."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gradviz.files.lessons import open_lesson
from gradviz.ui.history import Paper
from gradviz.ui.panes.data import rows
from tests.ui.person import CTRL


def best_line(person):
    data = person.moment.scene.dataset
    return np.polyfit(data.x[:, 0], data.y, 1)[::-1]


def point(person, row):
    data = person.moment.scene.dataset
    return np.array([data.x[row, 0], data.y[row]])


def test_dragging_a_point_moves_the_minimum_while_it_plays_and_the_frames_keep_still(person):
    row = int(person.moment.scene.dataset.y.argmax())
    frames, before = (person.data.frame, person.contours.frame), best_line(person)
    person.press("Space")
    grip = person.data.to_pixels(point(person, row))
    person.drag(person.data, grip, person.data.to_pixels(np.array([2.3, 80])))
    assert point(person, row) == pytest.approx([2.3, 80], rel=0.02)
    assert (person.moment.playing, (person.data.frame, person.contours.frame)) == (True, frames)
    person.settle()
    assert person.moment.trace.thetas[-1] == pytest.approx(best_line(person))
    assert best_line(person)[1] < before[1] - 10


def test_at_the_end_of_a_run_the_line_stays_the_best_fit_under_the_hand(person):
    person.press("End")
    grip = person.data.to_pixels(point(person, 6))
    person.drag(person.data, grip, grip + np.array([30, 90]), release=False)
    assert person.moment.theta == pytest.approx(best_line(person))


def test_among_very_many_points_one_moves_when_it_is_let_go(person, monkeypatch):
    monkeypatch.setattr(rows, "QUICK", 10)
    data, target = person.moment.scene.dataset, person.data.to_pixels(np.array([0.5, 300]))
    person.drag(person.data, person.data.to_pixels(point(person, 6)), target, release=False)
    assert person.moment.scene.dataset is data
    person.release(person.data, target)
    assert point(person, 6) == pytest.approx([0.5, 300], rel=0.02)


def test_pointing_at_a_point_shows_the_thetas_that_fit_it_exactly(person):
    x, y = point(person, 3)
    person.move(person.data, person.data.to_pixels(np.array([x, y])))
    along = [person.contour_pixel([y - slope * x, slope]) for slope in np.linspace(150, 165, 8)]
    assert any(person.sees_at(person.contours, xy, person.window.look.theme.point, 30) for xy in along)


def test_a_blank_sheet_is_drawn_on_and_can_be_emptied_again(person):
    person.press("N", modifier=CTRL)
    assert "pencil" in person.sentence
    frame = person.data.frame
    for xy in ([1, 1], [2, 3], [4, 4]):
        person.click(person.data, person.data.to_pixels(np.array(xy)))
    person.settle()
    assert person.data.frame == frame
    assert person.moment.trace.thetas[-1] == pytest.approx(
        np.polyfit([1, 2, 4], [1, 3, 4], 1)[::-1], abs=0.05
    )
    person.choose(person.panel.method.more, "Stochastic")
    for _ in range(3):
        person.click(person.data, person.data.to_pixels(point(person, 0)))
        person.press("Delete")
    assert (person.moment.is_blank, "pencil" in person.sentence) == (True, True)
    person.press("Z", modifier=CTRL)
    assert (person.moment.scene.dataset.rows, person.moment.leg.method.optimizer) == (1, "sgd")


def type_in_cell(person, text):
    QTest.keyClicks(person.table.view, text[0])
    QTest.keyClicks(QApplication.focusWidget(), text[1:])
    person.press("Return")
    person.glance()


def test_the_table_and_the_points_are_one(visit):
    person = visit([[1, 2, 3], [2, 4, 7]])
    person.press("E")
    view = person.table.view
    person.click(person.data, person.data.to_pixels(np.array([2, 4])))
    assert view.currentIndex().row() == 1
    person.click(view.viewport(), view.visualRect(view.model().index(2, 1)).center().toTuple())
    assert person.moment.selected_row == 2
    type_in_cell(person, "seven")
    assert ("not a number" in person.table.complaint.text(), point(person, 2)[1]) == (True, 7)
    type_in_cell(person, "60,5")
    assert person.data.frame.holds(point(person, 2))
    view.setCurrentIndex(view.model().index(3, 0))
    for text in ("4", "1", "5", "2"):
        type_in_cell(person, text)
    assert person.moment.scene.dataset.y.tolist() == [2, 4, 60.5, 1, 2]
    view.selectRow(0)
    view.setFocus()
    person.press("Delete")
    assert person.moment.scene.dataset.x[:, 0].tolist() == [2, 3, 4, 5]


def test_what_was_being_typed_in_a_cell_is_not_put_into_other_data(visit):
    person = visit([[1, 2, 3], [2, 4, 7]])
    person.press("E")
    points, session = person.table.points, person.window.session
    lesson = open_lesson("lesson-1")
    session.load(lesson, Paper(saved_deck=lesson.deck))
    assert not points.setData(points.index(1, 1), "99")
    assert session.scene == lesson.scene


def test_a_key_that_comes_before_the_picture_of_an_edit_acts_on_the_new_model(person):
    session, pane = person.window.session, person.contours
    session.remodeller.tune("degree", 2, continuing=False)
    QTest.keyClick(pane, Qt.Key.Key_Up)
    assert len(session.scene.start) == 3


def test_a_click_is_passed_over_if_an_edit_moves_the_pane_from_under_it(person):
    session, pane = person.window.session, person.contours
    session.remodeller.tune("degree", 2, continuing=False)
    edited = session.scene

    def leave():
        QApplication.sendEvent(pane, QEvent(QEvent.Type.Leave))

    session.frame_due.connect(leave, Qt.ConnectionType.SingleShotConnection)
    QTest.mouseClick(pane, Qt.MouseButton.LeftButton)
    assert (session.scene, pane.pressed) == (edited, False)


def test_a_method_that_is_chosen_and_does_not_come_about_lets_go_of_its_button(person):
    session, methods = person.window.session, person.panel.method.usual
    methods.buttons["newton"].click()
    person.window.keeper.undo()
    person.glance()
    assert (session.method.optimizer, methods.value) == ("gd", "gd")
    # It does not suit this cost, as when it is still on offer from the last one.
    methods.buttons["smo"].setChecked(True)
    person.glance()
    assert (session.method.optimizer, methods.value) == ("gd", "gd")


def test_a_generator_follows_its_rows_noise_and_seed(person, fit):
    person.choose(person.panel.source.tables, "Generated line")
    tuners, first = person.panel.source.recipe, person.moment.scene.dataset
    person.type(tuners["rows"].field, "2000")
    more = person.moment.scene.dataset
    assert (more.rows, more.y[:30].tolist()) == (2000, first.y.tolist())
    person.type(tuners["noise"].field, "0.5")
    person.type(tuners["seed"].field, "4")
    data = person.moment.scene.dataset
    assert np.std(data.y - 2 - 2 * data.x[:, 0]) == pytest.approx(0.5, rel=0.05)
    assert fit("generated-line", "--rows 2000 --noise 0.5 --seed 4")["theta"] == pytest.approx(
        best_line(person)
    )


def test_every_change_is_one_step_of_undo_and_of_redo(person):
    panel, slider = person.panel, person.panel.alpha.slider
    changes = [
        lambda: person.drag(person.contours, [200, 100], [300, 160]),
        lambda: person.drag(slider, [20, 20], [90, 20]),
        lambda: person.drag(person.data, person.data.to_pixels(point(person, 5)), [300, 60]),
        lambda: person.drag(person.data, person.data.handles[0], person.data.handles[0] - [0, 40]),
        lambda: (person.press("P"), person.drag(person.data, [120, 60], [150, 70])),
        lambda: person.press("Delete"),
        lambda: (person.press("Right"), person.click(panel.scaling.buttons["range"])),
        lambda: person.choose(panel.method.rivals, "Adam"),
        lambda: person.click(person.model.intercept),
    ]
    scenes = [person.window.session.scene]
    for change in changes:
        change()
        scenes.append(person.window.session.scene)
    assert len(set(scenes)) == len(scenes)
    for scene in reversed(scenes[:-1]):
        person.press("Z", modifier=CTRL)
        assert person.moment.race.scene == scene
    assert not person.window.isWindowModified()
    for scene in scenes[1:]:
        person.press("Z", modifier=CTRL | Qt.KeyboardModifier.ShiftModifier)
        assert person.moment.race.scene == scene


def test_opening_something_else_can_be_undone(person):
    person.type(person.panel.alpha.field, "0.3")
    person.choose(person.panel.source.tables, "Ravine")
    knob = person.panel.source.formula.knob.slider
    person.drag(knob, [20, 5], [150, 5])
    person.press("Z", modifier=CTRL)
    assert person.moment.source.knob_value == 25
    person.press("Z", modifier=CTRL)
    assert (person.titles[0], person.moment.leg.alpha) == ("Data and hypothesis", 0.3)


def test_a_row_that_has_gone_is_neither_chosen_nor_pointed_at(person):
    session, gone = person.window.session, person.moment.scene.dataset.rows
    session.select_row(gone)
    session.hover_row(gone)
    person.glance()
    assert (person.moment.selected_row, person.moment.hovered_row) == (None, None)
