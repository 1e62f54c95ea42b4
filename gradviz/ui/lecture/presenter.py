"""Presenter mode: full screen on a chosen display, with large type and thick strokes."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QScreen
from PySide6.QtWidgets import QLineEdit, QMainWindow, QPlainTextEdit

from gradviz.ui.guard import guarded
from gradviz.ui.preferences import Preferences
from gradviz.ui.theme import Look
lazy from gradviz.ui.lecture.curtain import Curtain

# What type and strokes are multiplied by, and the place in each list that they start at.
TYPE_SIZES, USUAL_TYPE = (1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.65, 1.8), 3
WEIGHTS, USUAL_WEIGHT = (0.8, 1, 1.2, 1.45, 1.75, 2.1), 2
# With fewer lines of type than this from top to bottom, the panes would have no room left.
FEWEST_LINES = 32
SMALLEST_PROJECTOR = QSize(800, 600)
# A clicker's blanking button sends one or the other.
BLANKING_KEYS = (Qt.Key.Key_B, Qt.Key.Key_Period)
KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class Presenter(QObject):
    changed = Signal()

    def __init__(self, window: QMainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.is_on = False
        self._before, self._smallest = QByteArray(), window.minimumSize()
        self._curtain: Curtain | None = None
        # The system is still moving windows about when it tells of a display.
        self._settle = QTimer(self, interval=300, singleShot=True)
        self._settle.timeout.connect(self._fill_the_display)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._displays_changed)
        application.screenRemoved.connect(self._displays_changed)

    @property
    def curtain(self) -> Curtain:
        self._curtain = self._curtain or Curtain(self._window)
        return self._curtain

    @property
    def display(self) -> QScreen:
        """The chosen one while it is plugged in, and else the one that the window is on."""
        name, screens = self._preferences.text("display"), QGuiApplication.screens()
        # PySide takes what `QWidget.screen` returns for the widget's own, and would destroy it with that.
        own = QGuiApplication.screenAt(self._window.geometry().center()) or screens[0]
        return next((each for each in screens if name and each.name() == name), own)

    @property
    def is_blank(self) -> bool:
        return bool(self._curtain and self._curtain.is_drawn)

    def set_on(self, is_on: bool) -> None:
        if is_on == self.is_on:
            return
        self.is_on, window = is_on, self._window
        window.menuBar().setHidden(is_on)
        window.setMinimumSize(SMALLEST_PROJECTOR if is_on else self._smallest)
        if is_on:
            self._before = window.saveGeometry()
            self._fill_the_display()
            window.windowHandle().installEventFilter(self)
        else:
            if self._curtain:
                self._curtain.set_drawn(False)
                self._curtain.set_spotlight(False)
            window.showNormal()
            window.restoreGeometry(self._before)
        self.changed.emit()

    def close(self) -> None:
        self.set_on(False)
        if self._curtain:
            self._curtain.set_spotlight(False)

    def toggle(self) -> None:
        self.set_on(not self.is_on)

    def choose_display(self, name: str) -> None:
        self._preferences.set("display", name)
        self._fill_the_display() if self.is_on else self.set_on(True)

    def toggle_spotlight(self) -> None:
        self.curtain.set_spotlight(not self.curtain.has_spotlight)

    def size_type(self, by: int) -> None:
        self._step("type", TYPE_SIZES, USUAL_TYPE, by)

    def size_strokes(self, by: int) -> None:
        self._step("strokes", WEIGHTS, USUAL_WEIGHT, by)

    def styled(self, look: Look) -> Look:
        if not self.is_on:
            return look
        em = round(look.em * TYPE_SIZES[self._place("type", TYPE_SIZES, USUAL_TYPE)])
        weight = WEIGHTS[self._place("strokes", WEIGHTS, USUAL_WEIGHT)]
        return replace(look, em=max(look.em, min(em, self._window.height() // FEWEST_LINES)), weight=weight)

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A key that blanks the screen, or brings it back, reaches no control and is no shortcut."""
        if not (event.type() in KEY_EVENTS and isinstance(event, QKeyEvent)):
            return False
        is_typing = isinstance(self._window.focusWidget(), QLineEdit | QPlainTextEdit)
        blanks = self.is_on and event.key() in BLANKING_KEYS and not (event.modifiers() or is_typing)
        if not (blanks or self.is_blank):
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self.curtain.set_drawn(not self.is_blank)
        event.accept()
        return True

    def _place(self, key: str, choices: tuple[float, ...], usual: int) -> int:
        text = self._preferences.text(key)
        return int(text) if text in map(str, range(len(choices))) else usual

    def _step(self, key: str, choices: tuple[float, ...], usual: int, by: int) -> None:
        self._preferences.set(key, str(min(max(self._place(key, choices, usual) + by, 0), len(choices) - 1)))
        self.changed.emit()

    def _displays_changed(self) -> None:
        self._settle.start()

    def _fill_the_display(self) -> None:
        if not (self.is_on and QGuiApplication.screens()):
            return
        window, display = self._window, self.display
        if window.isFullScreen() and window.geometry() == display.geometry():
            return
        # A window that is full screen or maximised cannot be moved.
        window.showNormal()
        window.setGeometry(display.geometry())
        window.showFullScreen()
        window.activateWindow()
