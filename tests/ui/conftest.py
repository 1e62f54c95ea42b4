import gc
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QSize, QThread, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.core.alpha import DEFAULT_STEPS
from gradviz.core.scaling import Scaling
from gradviz.files.openings import opening_scene
from gradviz.files.sources import open_source
from gradviz.formulas.gallery import Exhibit
from gradviz.method import Method
from gradviz.ui.app import Application
from gradviz.ui.theme import LIGHT
from gradviz.ui.window import Window
from tests.ui.person import LEFT, Person


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture
def visit(qtbot, table_file):
    """Open a window and seat a person at it. A thread or a timer that outlives it fails the test."""
    windows = []

    def open_window(
        source="houses",
        size=(1280, 800),
        theme=LIGHT,
        steps=DEFAULT_STEPS,
        start=(),
        spec="",
        brief=False,
        **method,
    ):
        """`spec` has options of the command line, for a bundled source."""
        name = source
        if not isinstance(source, Exhibit):
            source = open_source(source if isinstance(source, str) else str(table_file(source)))
        source = source if isinstance(source, Exhibit) else source.pick()
        words = [name, *spec.split()]
        scene = document_for(window_parser().parse_args(words), True).scene if spec else opening_scene(source)
        usual = {"optimizer": "smo"} if scene.method.rule.solves_dual else {}
        method = Method(**usual | method | {"scaling": Scaling(method.get("scaling", "none"))})
        scene = replace(
            scene,
            subject=source.dataset if spec else scene.subject,
            method=method,
            start=start or scene.start,
            steps=steps,
        )
        windows.append(window := Window(source, scene, theme, QSize(*size)))
        if not brief:
            window.side_panel.unfold()
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        person = Person(qtbot, window)
        person.settle()
        return person

    # As in the application: a collection in the worker's thread could destroy a widget there.
    gc.disable()
    yield open_window
    # A change of language has closed its window already.
    for window in filter(isValid, windows):
        # QTest would go on holding a button that one test left down, through the next.
        qtbot.mouseRelease(window, LEFT)
        window.leave()
        assert not any(thread.isRunning() for thread in window.findChildren(QThread))
        assert not any(timer.isActive() and not timer.isSingleShot() for timer in window.findChildren(QTimer))
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def person(visit):
    return visit()


@pytest.fixture
def drawn(monkeypatch):
    """Every text that has been painted, on an axis, in a label or anywhere else."""
    texts, draw = set(), QPainter.drawText

    def draw_and_note(painter, *arguments):
        texts.add(arguments[-1])
        return draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", draw_and_note)
    return texts
