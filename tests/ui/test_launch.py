"""Starting by double-click, with files dropped on the app, and surviving the unexpected."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from tests.ui.person import LEFT, PLAIN
from tests.ui.program import run_program

FAULTS = {
    "painting": "from gradviz.ui.panes.cost import CostPane as Part; name = 'draw_live'",
    "a control": "from gradviz.ui.controls.transport import Timeline as Part; name = 'draw_track'",
    "a frame": "from gradviz.ui.playback import Playback as Part; name = 'advance'",
    "the worker": "from gradviz.run import Run as Part; name = 'advance'",
}


def test_the_command_opens_a_playing_window_without_scipy(tmp_path):
    script = """
        @watch
        def steps(window):
            while (moment := window.session.moment).step < 20:
                yield
            say(moment.pace.amount, moment.leg.alpha, "scipy" in sys.modules, window.windowIcon().isNull())
        sys.exit(main())
    """
    done = run_program(script, tmp_path, *["--play", "--loop", "--speed", "200", "--alpha", "0.2"])
    assert (done.returncode, done.stdout.split()) == (0, ["200.0", "0.2", "False", "False"])
    assert "Traceback" not in done.stderr


def test_pyqtgraph_is_imported_without_its_extras_and_other_imports_stay_eager(tmp_path):
    script = """
        import gradviz.ui
        say("pyqtgraph" in sys.modules, "pydoc" in sys.modules)
        say(sys.get_lazy_imports(), sys.get_lazy_imports_filter())
    """
    assert run_program(script, tmp_path).stdout.split() == ["True", "False", "normal", "None"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["gone.csv"], "no file"), (["a.csv", "b.csv"], "unrecognized"), (["talk.gradviz"], "no file")],
)
def test_with_no_console_bad_input_is_shown_over_the_houses(tmp_path, arguments, cause):
    script = """
        @watch
        def steps(window):
            while not window.findChild(QMessageBox):
                yield
            say(window.windowTitle(), window.findChild(QMessageBox).text())
        sys.stdout = sys.stderr = None
        sys.exit(launch())
    """
    done = run_program(script, tmp_path, *arguments)
    assert (done.returncode, done.stdout[:6], cause in done.stdout) == (0, "Houses", True)


@pytest.mark.parametrize(
    ("words", "status"), [("fit houses", 0), ("--help", 0), ("--version", 0), ("fit", 2)]
)
def test_with_no_console_nothing_fails_for_lack_of_it(tmp_path, words, status):
    done = run_program("sys.stdout = sys.stderr = None; sys.exit(launch())", tmp_path, *words.split())
    assert (done.returncode, done.stdout, done.stderr) == (status, "", "")


@pytest.mark.parametrize("place", FAULTS)
def test_an_unexpected_error_is_shown_once_and_logged_and_the_window_goes_on(tmp_path, place):
    script = f"""
        {FAULTS[place]}
        sound = getattr(Part, name)
        @watch
        def steps(window):
            setattr(Part, name, lambda *arguments: 1 / 0)
            for _ in range(3):
                window.session.set_start([1, 2])
                window.session.play()
                yield from [None] * 5
            (dialog,) = window.findChildren(MishapDialog)
            dialog.copy.click()
            say(qApp.clipboard().text().splitlines()[-1][:17], "errors.log" in dialog.summary.text())
            dialog.close()
            setattr(Part, name, sound)
            window.session.set_start([3, 4])
            window.session.play()
            while window.session.moment.step < 1:
                yield
            say("playing")
        sys.exit(launch())
    """
    done = run_program(script, tmp_path)
    assert (done.returncode, done.stdout.split()) == (0, ["ZeroDivisionError", "True", "playing"])
    (log,) = tmp_path.rglob("errors.log")
    assert log.read_text(encoding="utf-8").count("ZeroDivisionError") == 1


def test_an_error_before_the_window_opens_is_shown_too(tmp_path):
    script = """
        from gradviz.ui.panes.bowl import BowlPane
        BowlPane.__init__ = lambda *arguments: 1 / 0
        MishapDialog.exec = lambda dialog: say(dialog.summary.text())
        sys.exit(launch())
    """
    done = run_program(script, tmp_path)
    assert (done.returncode, "could not start" in done.stdout) == (1, True)


def test_a_file_dropped_on_the_window_is_opened_and_never_moved(person, table_file, qapp):
    data, actions = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(table_file("1,2\n3,5\n", "数据 1.csv"))])
    shift = Qt.KeyboardModifier.ShiftModifier
    qapp.sendEvent(
        person.window.windowHandle(), QDragEnterEvent(QPointF(600, 300), actions, data, LEFT, PLAIN)
    )
    qapp.sendEvent(
        person.window.windowHandle(), drop := QDropEvent(QPointF(600, 300), actions, data, LEFT, shift)
    )
    person.wait(lambda: person.window.windowTitle().startswith("数据 1.csv"))
    assert drop.dropAction() == Qt.DropAction.CopyAction


def test_the_file_open_event_of_macos_opens_the_file(tmp_path, table_file):
    script = f"""
        from PySide6.QtGui import QFileOpenEvent
        @watch
        def steps(window):
            qApp.sendEvent(qApp, QFileOpenEvent({str(table_file([[1, 2], [3, 5]]))!r}))
            while window.windowTitle().startswith("Houses"):
                yield
            say(window.session.scene.dataset.rows)
        sys.exit(launch())
    """
    assert run_program(script, tmp_path).stdout == "2\n"
