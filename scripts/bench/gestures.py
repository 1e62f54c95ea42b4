"""Time gestures inside the real window, on the current screen: `gestures.py SOURCE [OPTIONS]`.

Prints a row for each: the work for one picture, and the wait from an input to the picture that shows it.
"""

import math
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.core.spec import Spec
from gradviz.files.lessons import LESSONS, open_lesson
from gradviz.method import Method
from gradviz.scene import Scene
from gradviz.ui import app
from gradviz.ui.moment import Extra
from gradviz.ui.panes.bowl import BowlPane
from gradviz.ui.panes.contours import ContourPane
from gradviz.ui.panes.data.line import LinePane
from gradviz.ui.window import Window

INPUTS = 120
EIGHT = ["gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam", "cg", "bfgs"]
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class TimedWindow(Window):
    """Notes when each picture is finished, and the work of the session and the painting that made it."""

    def __init__(self, *arguments: object) -> None:
        self.work: list[float] = []
        self.pictures: list[tuple[float, float]] = []
        self.frame_at = self._frame_work = 0.0
        super().__init__(*arguments)
        self.session._clock.timeout.disconnect()
        self.session._clock.timeout.connect(self._timed_frame)

    def _timed_frame(self) -> None:
        self.frame_at = time.perf_counter()
        self.session.show_frame()
        self._frame_work += time.perf_counter() - self.frame_at

    def shown_at(self, input_at: float, edited: bool) -> float | None:
        """When the first picture was finished that has this input in it."""
        return next((done for frame, done in self.pictures if (frame if edited else done) > input_at), None)

    def event(self, event: QEvent) -> bool:
        began, is_picture = time.perf_counter(), event.type() == QEvent.Type.UpdateRequest
        handled = super().event(event)
        if is_picture:
            self.pictures.append((self.frame_at, time.perf_counter()))
            self.work.append(self._frame_work + time.perf_counter() - began)
            self._frame_work = 0.0
        return handled


def spin_until(done: Callable[[], object]) -> None:
    while not done():
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def report(name: str, waits: list[float]) -> None:
    work = 1000 * np.array(window.work)
    wait = f"{1000 * np.percentile(waits, 95):.0f}" if waits else ""
    print(f"| {name} | {np.percentile(work, 95):.1f} | {work.max():.0f} | {wait} |", flush=True)


def rest(seconds: float) -> None:
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        application.processEvents()
        time.sleep(0.001)


def play(name: str, alpha: float | None) -> None:
    session.set_method(replace(session.method, alpha=alpha))
    session.reset()
    rest(1)
    window.work.clear()
    session.play()
    rest(0.1)
    spin_until(lambda: not session.moment.playing)
    report(f"{name}, {session.moment.clock_step:,} steps", [])


def wait_after(act: Callable[[], None]) -> float:
    began = time.perf_counter()
    act()
    # An edit shows only after the session's next frame. Other input is painted at once.
    shown_at = partial(window.shown_at, began, edited=session._clock.isActive())
    spin_until(shown_at)
    return shown_at() - began


def repeat(name: str, act: Callable[[int], None], times: int = INPUTS, pause: float = 0) -> None:
    rest(0.3)
    window.work.clear()
    waits = []
    for count in range(1, times + 1):
        waits.append(wait_after(partial(act, count)))
        rest(pause)
    rest(0.3)
    report(name, waits)


def drag(name: str, widget: QWidget, grip: QPoint, reach: QPoint, button: Qt.MouseButton = LEFT) -> None:
    QTest.mousePress(widget, button, pos=grip)
    repeat(
        name,
        lambda count: QTest.mouseMove(widget, grip + reach * (0.2 + abs(math.remainder(count, 40)) / 25)),
    )
    QTest.mouseRelease(widget, button, pos=grip)
    session.pause()


def on_data() -> None:
    data = window.grid.pane(LinePane)
    limit = scene.leg_at(0).curvature.alpha_limit
    play("playing", None)
    play("playing a zigzag", 0.999 * limit)
    drag("turning the bowl under that zigzag", bowl, bowl.rect().center(), QPoint(150, 30))
    drag("dragging its start", contours, contours.rect().center(), QPoint(200, -60))
    session.go_to_end()
    slider = panel.alpha.slider
    drag("dragging α, at the end", slider, slider.rect().center(), QPoint(slider.width() // 3, 0))
    session.set_method(Method())
    drag("dragging the start", contours, contours.rect().center(), QPoint(200, -60))
    drag("dragging the line", data, QPoint(*data.handles[1].astype(int).tolist()), QPoint(0, 150))
    row = int(session.scene.dataset.y.argmax())
    session.select_row(row)
    session.play()
    rest(0.1)
    point = data.to_pixels(np.array([session.scene.dataset.x[row, 0], session.scene.dataset.y[row]]))
    drag(
        "dragging a point, while playing", data, QPoint(*point.round().astype(int).tolist()), QPoint(40, 200)
    )
    timeline = window.console.transport.timeline
    drag("scrubbing", timeline, timeline.rect().center(), QPoint(timeline.width() // 3, 0))
    drag("turning the bowl", bowl, bowl.rect().center(), QPoint(150, 30))
    drag("panning the contours", contours, contours.rect().center(), QPoint(150, 60), RIGHT)
    drag("panning the data", data, data.rect().center(), QPoint(150, 60), RIGHT)
    scalings = list(panel.scaling.buttons.values())
    repeat("changing the scaling", lambda count: scalings[count % 3].click(), times=6, pause=1)


def on_a_model() -> None:
    data = window.grid.cards[0].pane
    watch("playing")
    if not session.moment.section.is_whole:
        session.set_extra(Extra.FOLLOW, True)
        watch("playing, with the slice following")
        session.set_extra(Extra.FOLLOW, False)
    drag("dragging the start", contours, contours.rect().center(), QPoint(100, -60))
    drag("turning the surface", bowl, bowl.rect().center(), QPoint(150, 30))
    panel.model.fold.setChecked(True)
    session.go_to_end()
    rest(0.3)
    for name, tuner in panel.model.tuners.items():
        if tuner.isVisible() and name != "validation" and (slider := tuner.slider):
            # One input in two or three falls on the same notch, and so changes nothing.
            drag(f"dragging {name}", slider, QPoint(8, 8), QPoint(slider.width() * 2 // 5, 0))
    spin_until(lambda: not session.remodeller.errands.busy)
    rest(0.3)
    dataset = session.scene.dataset
    session.select_row(0)
    rest(0.1)
    point = data.pixels_of(dataset.x[:1], dataset.y[:1])[0].round().astype(int).tolist()
    drag("dragging a point", data, QPoint(*point), QPoint(30, 60))
    if session.scene.model.is_local:
        drag("dragging the query", data, QPoint(*data.probe_ends()[1].astype(int).tolist()), QPoint(200, 0))


def on_a_machine() -> None:
    data, surface = (card.pane for card in window.grid.cards[:2])
    watch("playing")
    drag("turning the surface", surface, surface.rect().center(), QPoint(150, 30))
    session.stay_at_end()
    rest(1)
    dataset = session.scene.dataset
    row = int(np.abs(session.moment.multipliers[0].signed).argmax())
    point = data.pixels_of(dataset.x[row : row + 1], dataset.y[:1])[0].round().astype(int).tolist()
    drag("dragging a support vector", data, QPoint(*point), QPoint(30, 60))
    session.stay_at_end()
    slider = panel.model.tuners["C"].slider
    drag("dragging C", slider, QPoint(8, 8), QPoint(slider.width() * 2 // 3, 0))


def on_the_lessons() -> None:
    window.hall.presenter.set_on(True)
    rest(1)
    window.work.clear()
    waits = []
    for lesson in map(open_lesson, LESSONS):
        window.begin_with(lesson)
        for place in range(1, len(lesson.deck.slides)):
            rest(0.4)
            waits.append(wait_after(partial(window.hall.lectern.go_to, place)))
    report(f"changing slide, {len(waits)} times, the longest in {1000 * max(waits):.0f} ms", waits)


def watch(name: str, seconds: float = 5) -> None:
    session.reset()
    session.play()
    window.work.clear()
    began = time.perf_counter()
    spin_until(lambda: time.perf_counter() > began + seconds or not session.ticking)
    report(name, [])
    session.pause()


def on_a_landscape() -> None:
    drag("dragging the start", contours, contours.rect().center(), QPoint(200, -60))
    drag("turning the surface", bowl, bowl.rect().center(), QPoint(150, 30))
    drag("panning the contours", contours, contours.rect().center(), QPoint(150, 60), RIGHT)
    session.set_method(Method("adam"), whole=True)
    for extra in (Extra.COMPASS, Extra.INSIDE, Extra.BASINS, Extra.SWEEP):
        session.set_extra(extra, True)
    play("playing Adam with compass, arrows, basins and sweep", None)
    for extra in Extra:
        session.set_extra(extra, False)
    session.set_methods([Method(name) for name in EIGHT], 0)
    play("playing a race of eight", None)
    drag("dragging its start", contours, contours.rect().center(), QPoint(200, -60))
    drag("turning the surface under it", bowl, bowl.rect().center(), QPoint(150, 30))


application = app.Application()
document = document_for(window_parser().parse_args(sys.argv[1:]), for_window=True)
source, scene = document.source, document.scene
is_a_line = scene.dataset and scene.spec == Spec() and scene.parameters == 2
if is_a_line:
    scene = Scene(scene.subject, start=(260, 20))
window = TimedWindow(source, scene, app.system_theme(), application.primaryScreen().availableSize())
bowl, contours = window.grid.pane(BowlPane), window.grid.pane(ContourPane)
session, panel = window.session, window.side_panel
app.Collector(session)
window.showMaximized()
rest(0.5)
if document.deck:
    on_the_lessons()
elif is_a_line:
    on_data()
elif session.moment.has_margin:
    on_a_machine()
elif scene.dataset:
    on_a_model()
else:
    on_a_landscape()
window.leave()
