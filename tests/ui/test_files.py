"""Opening, saving and never losing work."""

import os
import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from gradviz.files import text_table
from gradviz.files.scene_file import load
from gradviz.ui.file_menu import RecentMenu
from gradviz.ui.preview import Preview
from tests.files.test_workbooks import xlsx
from tests.support import WILD, outside
from tests.ui.person import CTRL
from tests.ui.program import run_program

Button = QMessageBox.StandardButton


def test_cells_pasted_from_a_spreadsheet_open_with_no_questions_as_unsaved_work(person):
    QApplication.clipboard().setText("hours\tmark\r\n1\t52,5\r\n2\t61\r\n4\t70\r\n")
    person.press("V", modifier=CTRL)
    assert (person.moment.scene.dataset.y.tolist(), person.window.isWindowModified()) == (
        [52.5, 61, 70],
        True,
    )


def test_the_preview_shows_what_was_understood_and_takes_corrections(person, table_file):
    preview = person.open(table_file("Survey\nname;a;b\nAnn;1,250;NA\nBo;2,500;4\nCy;3,000;6\n"))
    assert ("may be for thousands" in preview.complaint.text(), preview.open_button.isEnabled()) == (
        True,
        False,
    )
    person.choose(preview.lists["decimal"], "Point")
    person.wait(preview.open_button.isEnabled)
    cells = preview.view.model()
    assert [cells.data(cells.index(0, column)) for column in range(3)] == ["Ann", "1250", "gap"]
    assert "Skipped 1 row with a gap, at line 3" in preview.notes.text()
    person.choose(preview.features.one, "b")
    person.choose(preview.lists["y"], "a")
    person.accept(preview.open_button)
    assert (person.moment.scene.dataset.x.tolist(), person.moment.scene.dataset.y.tolist()) == (
        [[4], [6]],
        [2500, 3000],
    )


def test_the_preview_can_be_called_back_to_try_another_separator(person, table_file):
    assert person.open(table_file("x|y\n1|2,5\n2|4\n3|6,5\n")) is None
    person.window.opener.preview()
    preview = person.dialog(Preview)
    person.choose(preview.lists["separator"], "Comma")
    person.wait(preview.complaint.text)
    assert not preview.open_button.isEnabled()
    person.choose(preview.lists["separator"], "Bar")
    person.wait(preview.open_button.isEnabled)


def test_a_sheet_is_picked_in_the_preview(person, tmp_path):
    preview = person.open(xlsx(tmp_path / "a.xlsx", One=[[0, 0], [1, 1]], Two=[["u", "v"], [0, 0], [1, 2]]))
    person.choose(preview.lists["sheet"], "Two")
    person.wait(preview.open_button.isEnabled)
    person.accept(preview.open_button)
    assert person.moment.scene.dataset.target.name == "v"


@pytest.mark.parametrize("name", WILD)
def test_a_wild_file_gives_its_theta_through_the_window(person, name):
    _, _, x, y, _, theta = WILD[name]
    if preview := person.open(outside(f"wild/{name}")):
        person.choose(preview.features.one, x)
        person.choose(preview.lists["y"], y)
        person.accept(preview.open_button)
    person.settle()
    assert person.moment.trace.thetas[-1] == pytest.approx(theta, rel=1e-8)


def test_a_slow_load_shows_its_progress_and_can_be_cancelled(person, table_file, monkeypatch):
    blocks, gate, read = [], threading.Semaphore(3), text_table._plain_numbers

    def slowly(*arguments):
        blocks.append(gate.acquire(timeout=20))
        return read(*arguments)

    monkeypatch.setattr(text_table, "_plain_numbers", slowly)
    scene, notice = person.moment.scene, person.window.progress[0]
    person.window.opener.open(str(table_file(np.ones((2, 40_000)).tolist())))
    person.wait(lambda: notice.isVisible() and 350 < notice.bar.value() < 650 and len(blocks) == 3)
    person.click(notice.buttons["Cancel"])
    gate.release(99)
    person.window.opener.errands.close()
    assert (person.moment.scene, notice.isVisible(), len(blocks)) == (scene, False, 4)


def test_a_saved_scene_comes_back_as_it_was_on_screen(visit, tmp_path):
    person = visit(optimizer="momentum")
    person.press("Right", "Right", "I")
    person.type(person.panel.alpha.field, "0.01")
    person.press("Right")
    person.settle()
    person.press("S", modifier=CTRL)
    person.name_file(tmp_path / "talk")
    assert (person.window.windowTitle(), person.window.isWindowModified()) == (
        "talk.gradviz[*] – gradviz",
        False,
    )
    before, other = person.moment, visit("ravine")
    recent = other.window.findChild(RecentMenu)
    recent.aboutToShow.emit()
    recent.actions()[0].trigger()
    other.wait(lambda: not other.window.opener.busy)
    other.settle()
    assert (other.moment.step, other.moment.extras) == (3, before.extras)
    assert other.moment.trace.thetas.tolist() == before.trace.thetas.tolist()
    assert "ft² house" in other.data.prediction
    other.type(other.panel.start.fields[0], "5")
    other.press("S", modifier=CTRL)
    assert load(tmp_path / "talk.gradviz").scene.start[0] == 5


@pytest.mark.parametrize(
    ("answer", "stays", "saved"),
    [(Button.Cancel, True, False), (Button.Discard, False, False), (Button.Save, False, True)],
)
def test_closing_asks_about_unsaved_work(person, tmp_path, answer, stays, saved):
    person.type(person.panel.alpha.field, "0.3")
    person.window.close()
    person.dialog(QMessageBox).button(answer).click()
    if saved:
        person.name_file(tmp_path / "a.gradviz")
    assert (person.window.isVisible(), (tmp_path / "a.gradviz").exists()) == (stays, saved)


def test_a_save_that_fails_keeps_the_window_and_the_work(person, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    person.type(person.panel.alpha.field, "0.3")
    monkeypatch.setattr(os, "fsync", full)
    person.window.close()
    person.dialog(QMessageBox).button(Button.Save).click()
    person.name_file(tmp_path / "a.gradviz")
    assert "No space left" in person.dialog(QMessageBox).text()
    assert (person.window.isVisible(), person.window.isWindowModified()) == (True, True)


def test_edited_data_are_not_replaced_without_a_question(person):
    person.press("P")
    person.click(person.data, [120, 60])
    person.window.opener.open("ravine")
    person.dialog(QMessageBox).button(Button.Cancel).click()
    assert person.window.session.scene.dataset.rows == 48


def test_undoing_back_to_other_work_asks_about_this_one(person):
    QApplication.clipboard().setText("1\t2\n3\t5\n")
    person.press("V", "Z", modifier=CTRL)
    person.dialog(QMessageBox).button(Button.Cancel).click()
    assert person.window.session.scene.dataset.rows == 2


def test_a_value_that_is_still_being_typed_is_saved(person, tmp_path):
    person.press("E")
    person.window.keeper.save_to(path := tmp_path / "a.gradviz")
    person.wait_for_errands()
    person.table.view.setFocus()
    person.table.view.setCurrentIndex(person.table.points.index(0, 1))
    person.press("8", "8")
    person.press("S", modifier=CTRL)
    assert load(path).scene.dataset.y[0] == 88


def test_a_file_that_does_not_split_is_shown_as_its_lines(person, table_file):
    preview = person.open(table_file("x,y\n1,2\n3,4,5\n6,7\n"))
    assert (preview.view.model().index(2, 0).data(), "Line 3" in preview.complaint.text()) == ("3,4,5 ", True)


def test_the_data_and_the_run_are_exported(person, tmp_path):
    for export, name, lines in (
        (person.window.keeper.export_data, "data", 48),
        (person.window.keeper.export_run, "run", 3758),
    ):
        export()
        person.name_file(tmp_path / name)
        assert len((tmp_path / f"{name}.csv").read_bytes().splitlines()) == lines
        assert person.window.notice.text.text() == f"Exported {name}.csv"


def test_a_files_words_stay_plain_text(person, table_file):
    person.open(table_file("<h1>x</h1>,y\n1,2\n,3\n3,5\n", "&a [b].csv"))
    recent = person.window.findChild(RecentMenu)
    recent.aboutToShow.emit()
    assert recent.actions()[0].text().startswith("&&a [b].csv")
    person.press("E")
    assert person.table.view.horizontalHeader().height() < 3 * person.window.look.em


def test_work_that_a_crash_left_unsaved_is_offered_back_once(tmp_path, state_folder):
    crash = """
        import os
        from pathlib import Path
        from gradviz.ui import editing
        @watch
        def steps(window):
            window.session.work.paper.path = Path("talk.gradviz")
            editing.put_point(window.session, 47, [3], 999)
            while not window.safety_net.recovery._path.exists():
                yield
            os._exit(9)
        sys.exit(launch())
    """
    recover = """
        @watch
        def steps(window):
            yield
            if window.safety_net.notice.isVisible():
                window.safety_net.notice.buttons["Recover it"].click()
                while not window.isWindowModified():
                    yield
                assert window.session.work.paper.path.name == "talk.gradviz"
            say(window.session.scene.dataset.y.max())
        sys.exit(launch())
    """
    assert run_program(crash, tmp_path).returncode == 9
    assert [float(run_program(recover, tmp_path).stdout) == 999 for _ in range(2)] == [True, False]
    assert not list((state_folder / "unsaved").iterdir())


def test_the_copy_of_a_window_that_is_still_open_is_not_offered(visit):
    first = visit()
    first.type(first.panel.alpha.field, "0.3")
    first.wait(first.window.safety_net.recovery._path.exists)
    assert visit().window.safety_net.recovery.claim_orphan() is None


def test_the_theme_the_size_and_the_open_pane_are_remembered(tmp_path):
    script = """
        from gradviz.ui.moment import Extra
        def show(window):
            window.setVisible(True)
            QTimer.singleShot(0, lambda: change(window))
        Window.show = Window.showMaximized = show
        def change(window):
            say(window.look.theme.name, window.height(), [extra.name for extra in window.session.extras])
            next(each for each in window.actions() if each.shortcut().toString() == "T").trigger()
            window.resize(window.width(), 611)
            window.session.set_extra(Extra.TABLE, True)
            window.close()
        sys.exit(launch())
    """
    first, second = (run_program(script, tmp_path).stdout for _ in range(2))
    assert (first[:5], second) == ("light", "dark 611 ['TABLE']\n")
