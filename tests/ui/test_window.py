import re
import threading
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QLabel, QLineEdit, QMessageBox, QSlider

import gradviz
from gradviz.run import Run
from gradviz.scene import Method
from gradviz.ui.preview import Preview
from gradviz.ui.theme import DARK
from tests.ui.person import like, pixels

CONTROL = Qt.KeyboardModifier.ControlModifier


def choose_file(person, path):
    person.press("O", modifier=CONTROL)
    dialog = person.window.findChildren(QFileDialog)[-1]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_steps_are_taken_in_another_thread(visit, monkeypatch):
    threads, advance = set(), Run.advance
    monkeypatch.setattr(Run, "advance", lambda *args: (threads.add(threading.get_ident()), advance(*args)))
    visit()
    assert threads
    assert threading.get_ident() not in threads


def test_closing_in_mid_run_stops_everything(visit, qtbot):
    person = visit(steps=10_000_000)
    person.type(person.panel.alpha.field, "1e-9")
    person.press("Space")
    person.wait(lambda: person.moment.step > 0)
    assert person.moment.trace.status is None
    person.press("Q", modifier=CONTROL)
    person.dialog(QMessageBox).button(QMessageBox.StandardButton.Discard).click()
    with qtbot.assertNotEmitted(person.window.session.changed, wait=100):
        assert not person.window.isVisible()


def test_file_open_shows_a_table_scaled_and_says_so(person, table_file):
    choose_file(person, table_file("<b>hours</b>,mark\n1,3\n2,5\n4,9\n5,\n", "my marks 成绩.csv"))
    person.wait(lambda: "成绩" in person.window.windowTitle())
    person.settle()
    assert person.moment.trace.thetas[-1] == pytest.approx([1, 2])
    assert person.panel.scaling.value == "standard"
    assert "Skipped 1 row" in person.panel.source.notes.text()
    assert person.data.axis_specs()[0].title == "<b>hours</b>"


def test_a_bad_file_is_explained_and_the_work_stays(person, table_file):
    person.press("Right", "Right")
    scene = person.moment.scene
    choose_file(person, table_file("x,y\n1,2\n3,<i>oops\n"))
    preview = person.dialog(Preview)
    said = preview.complaint
    assert ("Line 3 has “<i>oops”" in said.text(), said.textFormat()) == (True, Qt.TextFormat.PlainText)
    preview.reject()
    box = person.open(table_file("{", "a.gradviz"))
    assert ("damaged" in box.text(), box.textFormat()) == (True, Qt.TextFormat.PlainText)
    assert (person.moment.scene, person.moment.step) == (scene, 2)
    assert person.panel.source.notes.text().startswith("47 rows")


def test_another_column_can_be_picked(person):
    person.panel.source.x_column.one.setFocus()
    person.press("Down")
    person.wait(lambda: person.moment.scene.dataset.features[0].name == "bedrooms")
    assert person.data.prediction.startswith("h(")


def test_any_pane_can_fill_the_window(person):
    cards = person.window.grid.cards
    for key, card in zip("1234", cards, strict=True):
        person.press(key)
        person.glance()
        assert [each for each in cards if each.isVisible()] == [card]
        assert card.width() > 0.95 * person.window.width()
    person.click(cards[-1].enlarge_button)
    assert all(card.isVisible() for card in cards)
    person.press("2", "Escape")
    assert person.panel.isVisible()


def test_the_dark_theme_reaches_every_part(person):
    person.press("T")
    picture = pixels(person.window)
    assert (like(picture, DARK.card, 10) | like(picture, DARK.window, 10)).mean() > 0.55
    assert like(picture, "white", 20).mean() < 0.005


def test_every_control_has_a_name_and_is_reached_by_tab(person):
    window, reached = person.window, set()
    for _ in range(60):
        person.press("Tab")
        reached.add(window.focusWidget())
    for kind in (QAbstractButton, QComboBox, QLineEdit, QSlider):
        for control in window.centralWidget().findChildren(kind):
            if control.isVisible():
                assert control.accessibleName()
                group = getattr(control, "group", bool)()
                assert reached & set(group.buttons() if group else [control])
    assert {card.pane for card in window.grid.cards} <= reached


def test_arrows_change_a_choice_that_has_the_focus(person):
    for choice, key in ((person.panel.scaling, "Right"), (person.panel.method.usual, "Down")):
        choice.buttons[choice.value].setFocus()
        person.press(key)
    assert (person.moment.leg.method, person.moment.step) == (Method("newton", scaling="standard"), 0)


def test_space_presses_a_button_that_has_the_focus(person):
    person.contours.equal_axes.setFocus()
    person.press("Space")
    assert (person.contours.equal_axes.isChecked(), person.moment.playing) == (True, False)


@pytest.mark.parametrize("size", [(1024, 700), (1366, 700), (1920, 1040), (3840, 2100)])
def test_nothing_is_clipped(visit, size):
    person = visit(size=size, scaling="range", alpha=3)
    person.press("End")
    window = person.window
    assert window.size().toTuple() == size
    assert not person.panel.verticalScrollBar().isVisible()
    assert person.panel.widget().width() <= person.panel.viewport().width()
    for kind in (QLabel, QAbstractButton):
        for widget in window.centralWidget().findChildren(kind):
            if widget.isVisible() and widget.text() and not getattr(widget, "wordWrap", bool)():
                assert widget.width() >= widget.sizeHint().width(), widget.text()


def test_a_settled_window_keeps_every_pixel(person, qtbot):
    before = pixels(person.window)
    qtbot.wait(2 * person.bowl.rest_ms)
    assert (pixels(person.window) == before).all()


def test_the_panes_sharpen_by_themselves_after_a_resize(person):
    sharp, size = pixels(person.window), person.window.size()
    person.window.resize(size * 0.9)
    person.glance()
    person.window.resize(size)
    person.wait(lambda: (pixels(person.window) == sharp).all())


def test_the_path_is_the_same_however_the_step_was_reached(visit):
    person = visit(alpha=0.6)
    person.press(*["Right"] * 6)
    person.settle()
    forward = pixels(person.contours)
    person.press("L", "L", "R", *["Right"] * 7, "Left")
    person.settle()
    assert np.mean(np.abs(pixels(person.contours) - forward).max(axis=-1) > 40) < 0.001


def test_an_error_in_painting_any_widget_is_reported_and_spares_the_rest(person, qtbot, monkeypatch):
    monkeypatch.setattr(type(person.panel.alpha.slider), "draw_track", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as errors:
        picture = pixels(person.window)
    assert [kind for kind, *_ in errors] == [ZeroDivisionError]
    monkeypatch.undo()
    beside = person.panel.geometry().right()
    assert (picture[:, beside:] == pixels(person.window)[:, beside:]).all()


def test_an_error_from_c_in_handling_a_key_is_reported(person, qtbot, monkeypatch):
    monkeypatch.setattr(person.contours, "nudge", lambda _: [][0])
    with qtbot.captureExceptions() as errors:
        qtbot.keyClick(person.contours, Qt.Key.Key_Up)
    assert [kind for kind, *_ in errors] == [IndexError]


def test_every_event_handler_is_guarded():
    unguarded = re.compile(r"(?<!@guarded\n)    def (\w+Event|event|eventFilter|setData)\(")
    for path in Path(gradviz.__file__).parent.rglob("*.py"):
        assert not unguarded.findall(path.read_text(encoding="utf-8")), path


def test_the_first_screen_has_only_the_controls_of_the_first_lesson(visit):
    person = visit(brief=True)
    panel = person.panel
    rare = panel.source.y_column, panel.method.rivals, panel.start, panel.rules
    assert not any(each.isVisible() for each in rare)
    person.click(panel.more)
    assert all(each.isVisible() for each in rare)


def test_the_other_controls_come_out_with_a_scene_that_needs_them(visit):
    person = visit(brief=True)
    person.press("G")
    assert person.panel.method.rivals.isVisible()
    assert not person.panel.more.isVisible()
