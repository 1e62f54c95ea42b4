"""Starting the application."""

import gc
import signal
import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from gradviz.files.table import Selection
from gradviz.scene import Scene
from gradviz.ui.playback import Pace
from gradviz.ui.session import Session
from gradviz.ui.theme import DARK, LIGHT, Theme
from gradviz.ui.window import Window

SWITCH_INTERVAL_S = 0.0002
ALLOCATIONS_PER_COLLECTION = 20_000


class Collector(QObject):
    """Collects cycles between frames. Left to itself, the collector may destroy a widget in a worker."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.changed.connect(self._collect)
        gc.disable()
        # What exists now lasts as long as the program, so no collection need look at it.
        gc.freeze()

    def _collect(self) -> None:
        if gc.get_count()[0] > ALLOCATIONS_PER_COLLECTION:
            gc.collect()


def application() -> QApplication:
    # Without this, the window waits 5 ms for the GIL after each call into Qt while a worker is busy.
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    return QApplication(["gradviz", "-style", "fusion"])


def system_theme() -> Theme:
    return DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT


def run_window(selection: Selection, scene: Scene, play: bool, loop: bool, speed: float | None) -> int:
    # Python would only see Ctrl+C when Qt next called it, which an idle window never does.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = application()
    window = Window(selection, scene, system_theme(), app.primaryScreen().availableSize(), loop)
    Collector(window.session)
    if speed:
        window.session.set_pace(Pace(speed, steady=True))
    if play:
        window.session.play()
    window.showMaximized()
    return app.exec()
