"""The real window, timed from inside, on the current screen."""

import json
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from gradviz.ui.window import Window

INPUTS, PATIENCE_S = 20, 1.0


class TimedWindow(Window):
    """Notes when each picture is finished, the work that made it, and how long the window went unheeding."""

    def __init__(self, *arguments: object) -> None:
        self.work: list[float] = []
        self.waits: list[float] = []
        self.pictures: list[tuple[float, float]] = []
        self.frame_at = self._frame_work = self._beat_at = self._stall = 0.0
        super().__init__(*arguments)
        self.session._clock.timeout.disconnect()
        self.session._clock.timeout.connect(self._timed_frame)
        heart = QTimer(self, interval=10)
        heart.timeout.connect(self._beat)
        heart.start()

    def event(self, event: QEvent) -> bool:
        began, is_picture = time.perf_counter(), event.type() == QEvent.Type.UpdateRequest
        handled = super().event(event)
        if is_picture:
            self.pictures.append((self.frame_at, time.perf_counter()))
            self.work.append(self._frame_work + time.perf_counter() - began)
            self._frame_work = 0.0
        return handled

    @contextmanager
    def timing(self, kind: str, name: str = "") -> Iterator[None]:
        """Prints a line of JSON, in milliseconds."""
        self.work, self.waits, self.pictures, self._stall = [], [], [], 0.0
        began = self._beat_at = time.perf_counter()
        yield
        self._beat()
        figures = {
            "rate": len(self.work) / (time.perf_counter() - began),
            "work": 1000 * np.percentile(self.work or [0], 95),
            "wait": 1000 * np.percentile(self.waits or [0], 95),
            "stall": 1000 * self._stall,
        }
        print(
            json.dumps({"kind": kind, "name": name} | {k: round(v, 1) for k, v in figures.items()}),
            flush=True,
        )

    def wait_after(self, act: Callable[[], object]) -> None:
        """From an input to the end of the picture that shows it. A pixel is redrawn, in case none does."""
        began = time.perf_counter()
        act()
        # An edit shows only after the session's next frame. Other input is painted at once.
        is_pending = any(card.pane._dragged_by is not None for card in self.grid.cards)
        is_edit = self.session.ticking and (self.session._stale or is_pending)

        def shown_at() -> float | None:
            return next((end for frame, end in self.pictures if (frame if is_edit else end) > began), None)

        while not (shown := shown_at()):
            if self.frame_at > began or not is_edit:
                self.update(0, 0, 1, 1)
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self.waits.append(shown - began)

    def repeat(self, act: Callable[[int], object], times: int = INPUTS) -> None:
        end = time.perf_counter() + PATIENCE_S
        for count in range(1, times + 1):
            self.wait_after(partial(act, count))
            if time.perf_counter() > end:
                break

    def drag(
        self, widget: QWidget, grip: QPoint, reach: QPoint, button: Qt.MouseButton = Qt.MouseButton.LeftButton
    ) -> None:
        """What follows the release counts too."""
        QTest.mousePress(widget, button, pos=grip)
        self.repeat(lambda n: QTest.mouseMove(widget, grip + reach * (0.2 + abs(math.remainder(n, 24)) / 15)))
        QTest.mouseRelease(widget, button, pos=grip + reach * 0.5)
        spin(0.2)
        self.session.pause()

    def _timed_frame(self) -> None:
        self.frame_at = time.perf_counter()
        self.session.show_frame()
        self._frame_work += time.perf_counter() - self.frame_at

    def _beat(self) -> None:
        now = time.perf_counter()
        self._stall, self._beat_at = max(self._stall, now - self._beat_at), now


def spin(seconds: float, until: Callable[[], object] = bool) -> None:
    end = time.perf_counter() + seconds
    while not until() and time.perf_counter() < end:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
