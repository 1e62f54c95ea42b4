"""Starting the application."""

import gc
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from gradviz.desktop.identity import ICON_SIZES, NAME, icon
from gradviz.files.document import Document
from gradviz.files.lessons import in_this_language
from gradviz.files.sources import is_scene_file
from gradviz.ui.guard import guarded
from gradviz.ui.language import LANGUAGES, set_language, system_language
from gradviz.ui.mishaps import Mishaps, dialog_for
from gradviz.ui.moment import Extra
from gradviz.ui.playback import Pace
from gradviz.ui.preferences import Preferences
from gradviz.ui.session import Session
from gradviz.ui.theme import DARK, LIGHT, THEMES, Theme
from gradviz.ui.window import Window
from gradviz.ui.worker import Worker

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

    @guarded
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
            return True
        return super().event(event)


class Host(QObject):
    """Looks after the window, and hands its work on to a new one when the language changes."""

    def __init__(self, app: Application, window: Window) -> None:
        super().__init__(app)
        self._app = app
        self._take(window)

    def _take(self, window: Window) -> None:
        self.window = window
        Collector(window.session)
        Mishaps(window).happened.connect(window.session.halt)
        self._app.file_opened.connect(window.opener.open)
        window.language_chosen.connect(self._switch, Qt.ConnectionType.QueuedConnection)

    def _switch(self, language: str) -> None:
        old, session = self.window, self.window.session
        old.preferences.set("language", language)
        set_language(language)
        document, paper = in_this_language(session.document), session.work.paper
        if document.deck and document.deck.lesson:
            paper.saved_deck = document.deck
        window = Window(document.source, document.scene, old.look.theme, old.size())
        window.begin_with(document, paper)
        window.session.history = session.history
        window.restoreGeometry(old.saveGeometry())
        window.show()
        old.leave()
        old.deleteLater()
        self._take(window)


def system_theme() -> Theme:
    return DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT


@dataclass(frozen=True)
class Launch:
    """`path` is the file that the document came from. `complaint` says why it is not what was asked for."""

    path: Path | None = None
    play: bool = False
    loop: bool = False
    speed: float | None = None
    present: bool = False
    language: str | None = None
    then_open: str = ""
    complaint: str = ""


def run_window(document: Document, launch: Launch) -> int:
    # Python would only see Ctrl+C when Qt next called it, which an idle window never does.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = Application()
    preferences = Preferences()
    chosen = launch.language or preferences.text("language")
    set_language(chosen if chosen in LANGUAGES else system_language())
    document = in_this_language(document)
    theme = THEMES.get(preferences.text("theme")) or system_theme()
    try:
        size = app.primaryScreen().availableSize()
        window = Window(document.source, document.scene, theme, size, launch.loop)
    except Exception as error:
        dialog_for(error, None).exec()
        # The half-made window may have a thread running.
        for thread in (thread for widget in app.topLevelWidgets() for thread in widget.findChildren(Worker)):
            thread.stop()
        return 1
    Host(app, window)
    _resume(window, document, launch)
    if window.restoreGeometry(preferences.geometry):
        window.show()
    else:
        window.showMaximized()
    window.presenter.set_on(launch.present)
    if launch.complaint:
        window.opener.complain(launch.complaint)
    if launch.then_open:
        window.opener.open(launch.then_open)
    window.safety_net.offer()
    return app.exec()


def _resume(window: Window, document: Document, launch: Launch) -> None:
    session, preferences = window.session, window.preferences
    if pane := Extra.__members__.get(preferences.text("pane")):
        session.set_extra(pane, True)
    window.begin_with(document)
    if launch.path:
        preferences.note_file(launch.path)
        session.work.paper.path = launch.path.absolute() if is_scene_file(launch.path.name) else None
    if launch.speed:
        session.set_pace(Pace(launch.speed, steady=True))
    if launch.play:
        session.play()
