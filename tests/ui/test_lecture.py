"""Lessons, decks and presenter mode, in the window."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QMessageBox

from gradviz.files.lessons import LESSONS
from gradviz.race import Runs
from gradviz.slides.page import Standing
from gradviz.slides.readings import UNKNOWN
from gradviz.ui.drawing.typeset import formula
from gradviz.ui.lecture.editor import Editor
from gradviz.ui.lecture.gallery import Gallery
from gradviz.ui.panes.names import name_of
from tests.ui.person import CTRL, SHIFT, pixels


def lesson(visit, name, slide=1, **options):
    person = visit(**options)
    person.open(name)
    person.press(*["PageDown"] * (slide - 1), modifier=SHIFT)
    return person


def page(person):
    return person.window.hall.panel.card.page


def titles(person):
    return [slide.title for slide in person.window.session.work.deck.slides]


@pytest.mark.parametrize("name", LESSONS)
def test_a_clicker_plays_every_slide_to_an_answer_that_is_true_and_fits_a_small_screen(visit, name):
    person = lesson(visit, name)
    window, panel = person.window, person.window.hall.panel
    person.press("F5")
    window.showNormal()
    window.resize(1024, 768)
    for slide in window.session.work.deck.slides:
        person.glance()
        assert (person.moment.slide is slide, page(person).standing) == (True, Standing.HELD_BACK)
        if slide.question:
            person.press(*["PageDown"] * (1 + slide.plays))
        person.wait(lambda: person.moment.race.finished)
        person.glance()
        shown = page(person)
        assert shown.standing is (Standing.HELD_BACK if slide.challenge else Standing.GIVEN), slide.title
        assert UNKNOWN not in str((shown.text, shown.table, shown.prompt, shown.answer))
        assert (window.size(), panel.card.em >= 16) == (QSize(1024, 768), True), slide.title
        assert all(formula(latex, "black") for latex in slide.mathematics)
        panes = {name_of(type(card.pane)) for card in window.grid.cards}
        assert panes - {"extra"} == set(slide.document.view.panes) - {"extra"}
        controls = {name for name, control in panel.knobs.made.items() if control.isVisible()}
        assert controls == set(slide.controls) - {"rule", "verdict"}
        if not slide.challenge:
            person.press("PageDown")


def test_the_gallery_opens_a_lesson(person):
    person.press("L", modifier=CTRL)
    lessons = person.dialog(Gallery).lessons
    QTest.mouseClick(
        lessons.viewport(), Qt.MouseButton.LeftButton, pos=lessons.visualItemRect(lessons.item(3)).center()
    )
    person.turn_to(person.window)
    assert (person.window.session.work.deck.lesson, person.panel.isVisible()) == ("lesson-4", False)


def test_a_run_is_kept_secret_until_it_is_played(visit):
    person = lesson(visit, "lesson-5", 4)
    person.wait(lambda: not person.window.session.ticking)
    assert (person.moment.race.last_step, person.transport.counter.text) == (0, "step 0")
    person.press("Space")
    assert person.moment.race.last_step == 14


def test_an_answer_that_a_change_has_made_false_is_withdrawn_until_the_slide_is_reset(visit):
    person = lesson(visit, "lesson-5", 4)
    person.press("PageDown", "PageDown")
    assert "It rises, from 0.21 to" in page(person).answer
    person.glance()
    person.type(person.window.hall.panel.knobs.made["alpha"].field, "0.1")
    person.settle()
    assert page(person).standing is Standing.OUTDATED
    person.press("R", modifier=SHIFT)
    assert (person.moment.leg.alpha, person.moment.step, page(person).standing) == (
        0.45,
        0,
        Standing.HELD_BACK,
    )


def test_a_challenge_is_met_with_the_slides_own_controls_and_leads_to_the_next_lesson(visit):
    person = lesson(visit, "lesson-1", 7)
    person.glance()
    for tuner, value in zip(person.window.hall.panel.knobs.made["start"].tuners, ("26", "100"), strict=True):
        assert page(person).standing is Standing.HELD_BACK
        person.type(tuner.field, value)
    assert page(person).standing is Standing.GIVEN
    person.press("PageDown")
    person.wait_for_errands()
    assert person.window.session.work.deck.lesson == "lesson-2"


def test_all_the_controls_come_out_and_go_back(visit):
    person = lesson(visit, "lesson-3")
    seen = []
    for _ in range(2):
        person.press("F6")
        person.glance()
        seen.append((person.panel.isVisible(), len(person.titles)))
    assert seen == [(True, 4), (False, 2)]


def test_the_way_back_to_the_slide_heads_the_controls_and_covers_no_pane(visit):
    person = lesson(visit, "lesson-3")
    way_back = person.panel.way_back
    person.press("F6")
    person.glance()
    assert way_back.isVisible()
    assert way_back.y() < person.panel.source.parentWidget().y()
    QTest.mouseClick(way_back, Qt.MouseButton.LeftButton)
    person.glance()
    assert (person.panel.isVisible(), way_back.isHidden(), len(person.titles)) == (False, True, 2)


def add_slide(person, title):
    person.press("M", modifier=CTRL)
    editor = person.dialog(Editor)
    QTest.keyClicks(editor.fields["title"], title)
    person.glance()
    return editor


def test_a_deck_is_built_from_scenes_edited_saved_and_opened(visit, tmp_path):
    person = visit(alpha=0.3)
    editor = add_slide(person, "<b>Houses</b>")
    QTest.keyClicks(editor.fields["text"], "alpha is {alpha} and {x y}")
    person.click(editor.panes.boxes["cost"])
    person.click(editor.controls.boxes["alpha"])
    person.accept(editor.done_button)
    assert (page(person).title, page(person).text, len(person.titles)) == (
        "<b>Houses</b>",
        "alpha is 0.3 and {x y}",
        3,
    )
    assert person.open("rosenbrock") is None
    editor = add_slide(person, "Valley")
    person.click(editor.up)
    person.accept(editor.done_button)
    person.press("S", modifier=CTRL)
    person.name_file(tmp_path / "talk.gradviz")
    assert not person.window.isWindowModified()

    student = visit()
    student.open(tmp_path / "talk.gradviz")
    assert (titles(student), student.moment.scene.dataset) == (["Valley", "<b>Houses</b>"], None)
    student.press("PageDown", modifier=SHIFT)
    assert (student.moment.leg.alpha, student.moment.slide.controls, len(student.titles)) == (
        0.3,
        ("verdict",),
        3,
    )


def test_enter_after_a_title_closes_the_editor(person):
    editor = add_slide(person, "Houses")
    QTest.keyClick(editor.fields["title"], Qt.Key.Key_Return)
    assert (editor.isVisible(), titles(person)) == (False, ["Houses"])


def test_a_first_slide_never_saves_a_deck_over_the_scene_that_it_came_from(person, tmp_path):
    person.press("S", modifier=CTRL)
    person.name_file(tmp_path / "scene.gradviz")
    person.turn_to(person.window)
    person.accept(add_slide(person, "One").done_button)
    person.press("S", modifier=CTRL)
    person.dialog(QFileDialog).reject()
    assert b"gradviz scene" in (tmp_path / "scene.gradviz").read_bytes()


def test_a_deleted_slide_comes_back_by_undo_and_an_unsaved_deck_is_asked_about(visit):
    person = lesson(visit, "lesson-14", 2)
    before = titles(person)
    person.press("E", modifier=CTRL)
    editor = person.dialog(Editor)
    person.click(editor.remove)
    person.accept(editor.done_button)
    assert titles(person) == before[:1] + before[2:]
    question = person.open("lesson-1")
    person.accept(question.button(QMessageBox.StandardButton.Cancel))
    person.press("Z", modifier=CTRL)
    assert (titles(person), page(person).title, person.window.isWindowModified()) == (
        before,
        before[1],
        False,
    )


def test_a_slide_may_be_typeset_while_the_background_is_still_importing_the_typesetter():
    program = """
import sys
from concurrent.futures import ThreadPoolExecutor
from gradviz.ui.drawing.typeset import outlines
sys.setswitchinterval(1e-5)
ahead = ThreadPoolExecutor().submit(outlines, "x")
while "ziamath.config" not in sys.modules and not ahead.done():
    pass
assert outlines("y") and ahead.result()
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=False).returncode == 0


def test_formulas_that_are_typeset_in_two_threads_at_once_lose_nothing():
    # Each glyph is read from the font only once, so this needs a new process.
    program = r"""
import sys
from concurrent.futures import ThreadPoolExecutor
from gradviz.ui.drawing.typeset import outlines
sys.setswitchinterval(1e-5)
formulas = [rf"\frac{{{letter}}}{{{letter.upper()}_{n}}}" for n, letter in enumerate("abcdefghijklmnop")]
print(*ThreadPoolExecutor(int(sys.argv[1])).map(outlines, formulas))
"""
    alone, together = (subprocess.check_output([sys.executable, "-c", program, count]) for count in "12")
    assert alone.count(b"<path") > 50
    assert together == alone


def test_mathematics_that_cannot_be_typeset_is_named_and_shown_as_typed(person):
    editor = add_slide(person, "Slip")
    QTest.keyClicks(editor.fields["mathematics"], r"\frac{1}{")
    person.glance()
    assert editor.complaint.text() == r"“\frac{1}{” cannot be typeset."
    person.accept(editor.done_button)
    assert person.moment.slide.mathematics == (r"\frac{1}{",)


def test_presenting_fills_the_screen_tucks_the_controls_away_and_sizes_type_live(person):
    window = person.window
    person.press("F5")
    assert (window.isFullScreen(), window.menuBar().isVisible(), person.panel.isVisible()) == (
        True,
        False,
        False,
    )
    usual = window.look
    person.press("Plus", "BracketRight", modifier=CTRL)
    assert (window.look.em > usual.em, window.look.weight > usual.weight) == (True, True)
    person.press("Right", "Escape")
    assert (person.moment.step, window.isFullScreen(), person.panel.isVisible(), window.look.weight) == (
        1,
        False,
        True,
        1,
    )


def test_b_blanks_the_screen_until_any_key_and_that_key_does_nothing_else(visit):
    person = lesson(visit, "lesson-3")
    person.press("F5", "B")
    assert (pixels(person.window).max(), person.moment.extras) == (0, frozenset())
    person.press("PageDown")
    assert (pixels(person.window).max(), person.moment.playing) == (255, False)


def test_the_spotlight_shades_all_but_what_is_under_the_pointer(person):
    window = person.window
    QCursor.setPos(window.mapToGlobal(window.rect().center()))
    before = pixels(window)
    person.press("S", modifier=SHIFT)
    after, (x, y) = pixels(window), window.rect().center().toTuple()
    assert (after[y - 20 : y + 20, x - 20 : x + 20] == before[y - 20 : y + 20, x - 20 : x + 20]).all()
    assert after[:100].max() < 130


def test_a_projector_that_is_unplugged_leaves_the_talk_where_it_was_on_the_screen_that_is_left(visit, qapp):
    person = lesson(visit, "lesson-4", 3)
    window, screen = person.window, QGuiApplication.primaryScreen()
    window.presenter.choose_display("the projector")
    person.press("Right", "Right")
    # As a system leaves a window whose display has gone.
    window.showNormal()
    window.move(9000, 0)
    qapp.screenRemoved.emit(screen)
    person.wait(window.isFullScreen)
    assert (window.geometry(), window.hall.lectern.place, person.moment.step) == (screen.geometry(), 2, 2)


def test_a_question_mark_lists_the_keys(person):
    person.press("Question")
    keys = person.dialog(QDialog).findChild(QLabel)
    assert "blank the screen" in keys.text()
    assert keys.sizeHint().width() <= keys.width() <= person.window.width()


@pytest.mark.parametrize(("slide", "key"), [(7, "PageDown"), (3, "X"), (3, "Escape")])
def test_a_blank_screen_comes_back_whichever_control_has_the_keyboard(visit, slide, key):
    person = lesson(visit, "lesson-1", slide)
    person.press("F5")
    person.turn_to(person.window)
    person.press("Tab", "Tab") if slide == 7 else person.table.setFocus()
    focus, scene = person.window.focusWidget(), person.moment.scene
    person.press("B")
    assert pixels(person.window).max() == 0
    person.press(key)
    assert (pixels(person.window).max(), person.window.presenter.is_on) == (255, True)
    assert (person.moment.scene, person.window.focusWidget()) == (scene, focus)


def test_tab_goes_first_to_the_slides_own_controls_and_the_arrows_move_its_slider(visit):
    person = lesson(visit, "lesson-1", 7)
    person.glance()
    first, before = person.window.hall.panel.knobs.made["start"].tuners[0], person.moment.scene.start
    person.press("Tab")
    assert first.field.hasFocus()
    person.press("Tab", "Right")
    assert person.moment.scene.start[0] > before[0]


def test_space_runs_a_number_that_has_just_been_typed(visit):
    person = lesson(visit, "lesson-4", 9)
    person.press("Tab", "0", "Period", "2", "Space")
    assert (person.moment.leg.alpha, person.moment.playing) == (0.2, True)


def test_space_runs_a_choice_that_has_just_been_made(visit):
    person = lesson(visit, "lesson-7", 6)
    person.glance()
    person.window.hall.panel.knobs.made["scaling"].buttons["none"].setFocus()
    person.press("Right", "Space")
    assert (person.moment.leg.method.scaling, person.moment.playing) == ("standard", True)


def test_a_clicker_goes_back_into_the_lesson_before(visit):
    person = lesson(visit, "lesson-2")
    person.press("PageUp")
    person.wait_for_errands()
    deck = person.window.session.work.deck
    assert (deck.lesson, person.moment.slide) == ("lesson-1", deck.slides[-1])


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_diverging_ball_stays_in_sight_on_its_parabola(visit, monkeypatch, is_slow):
    person = lesson(visit, "lesson-5", 3)
    if is_slow:
        # As on a machine that takes only a step or two between pictures.
        advance = Runs.advance
        monkeypatch.setattr(Runs, "advance", lambda runs, seconds: advance(runs, 0))
        monkeypatch.setattr("gradviz.run.LONGEST_BATCH", 2)
    person.press("PageDown", modifier=SHIFT)
    person.press("PageDown", "PageDown")
    person.settle()
    assert person.moment.step == 14
    assert person.sees_theta_at(person.curve, person.curve.pixel_of(person.moment.theta))
