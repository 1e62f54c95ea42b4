"""Starting the application."""

import gc
import signal
import sys
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from gradviz.desktop.identity import ICON_SIZES, NAME, icon
from gradviz.files.openings import Source
from gradviz.scene import Scene
from gradviz.ui.mishaps import Mishaps, dialog_for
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


class Application(QApplication):
    """macOS hands over a file dropped on the app as an event, where other systems give an argument."""

    file_opened = Signal(str)

    def __init__(self, arguments: Sequence[str] = ()) -> None:
        # Qt needs the real arguments, to tell them from dropped files on macOS.
        super().__init__([*(arguments or sys.argv), "-style", "fusion"])
        # Without this, the window waits 5 ms for the GIL after each call into Qt while a worker is busy.
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        self.setApplicationName(NAME)
        self.setDesktopFileName(NAME)
        picture = QIcon()
        for size in ICON_SIZES[:-1]:
            picture.addFile(str(icon(size)), QSize(size, size))
        self.setWindowIcon(picture)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
            return True
        return super().event(event)


def system_theme() -> Theme:
    return DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT


def run_window(
    source: Source, scene: Scene, play: bool, loop: bool, speed: float | None, complaint: str
) -> int:
    """`complaint` says why the table that was asked for is not the one shown."""
    # Python would only see Ctrl+C when Qt next called it, which an idle window never does.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = Application()
    try:
        window = Window(source, scene, system_theme(), app.primaryScreen().availableSize(), loop)
    except Exception as error:
        dialog_for(error, None).exec()
        # The half-made window may have a thread running.
        for widget in app.topLevelWidgets():
            widget.close()
        return 1
    Collector(window.session)
    Mishaps(window).happened.connect(window.session.halt)
    app.file_opened.connect(window.opener.open)
    if speed:
        window.session.set_pace(Pace(speed, steady=True))
    if play:
        window.session.play()
    window.showMaximized()
    if complaint:
        window.opener.complain(complaint)
    return app.exec()
