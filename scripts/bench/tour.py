"""Make every gesture that a scene allows, in every pane: `python -m bench.tour SOURCE [OPTIONS]`."""

import sys
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from bench.stopwatch import TimedWindow, spin
from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.files.lessons import LESSONS
from gradviz.ui import app
from gradviz.ui.controls.slider import Slider
from gradviz.ui.explore import EXTRAS
from gradviz.ui.moment import EXTRA_PANES
from gradviz.ui.panes.bowl import BowlPane
from gradviz.ui.panes.data.flat import FlatRows
from gradviz.ui.panes.pane import Pane
from gradviz.ui.panes.theta_plot import ThetaPlot

REACH = QPoint(120, -50)


class Tour(TimedWindow):
    def panes(self, kind: type[Pane] = Pane) -> list[Pane]:
        return [card.pane for card in self.grid.cards if isinstance(card.pane, kind)]

    def slide(self, kind: str, name: str, slider: Slider) -> None:
        if slider.isVisible():
            with self.timing(kind, name):
                self.drag(slider, QPoint(8, slider.height() // 2), QPoint(slider.width() * 2 // 5, 0))
                self.wait_for_fits()

    def wait_for_fits(self) -> None:
        spin(10, until=lambda: not self.session.remodeller.errands.busy)
        spin(0.05)

    def play(self, kind: str, name: str, seconds: float) -> None:
        """From the start, until it ends or time is up."""
        self.session.reset()
        with self.timing(kind, name):
            self.session.play()
            self.session.show_frame()
            spin(seconds, until=lambda: not self.session.moment.playing)
        self.session.pause()

    def look_around(self, pane: Pane) -> None:
        middle = pane.rect().center()
        with self.timing("view", f"hovering, panning and zooming: {pane.title}"):
            self.repeat(lambda n: QTest.mouseMove(pane, middle + REACH * (n / 10)), 6)
            QTest.mousePress(pane, Qt.MouseButton.RightButton, pos=middle)
            self.repeat(lambda n: QTest.mouseMove(pane, middle + REACH * (n / 10)), 6)
            QTest.mouseRelease(pane, Qt.MouseButton.RightButton, pos=middle)
            self.repeat(lambda n: QTest.keyClick(pane, "+-"[n % 2]), 4)
            QTest.keyClick(pane, Qt.Key.Key_Home)
            pane.hover(None)

    def watch(self) -> None:
        session = self.session
        self.play("play", "", 2.5)
        for pane in self.panes():
            self.look_around(pane)
        for pane in self.panes(BowlPane):
            with self.timing("view", "turning"):
                self.drag(pane, pane.rect().center(), REACH)
        self.slide("view", "scrubbing", self.console.transport.timeline)
        for extra, (_, _, unsuited) in EXTRAS.items():
            if not unsuited(session.moment):
                session.set_extra(extra, True)
                with self.timing("opening", extra.name):
                    spin(0.15)
                self.play("extra", extra.name, 0.5)
                if extra in EXTRA_PANES:
                    self.look_around(self.panes()[-1])
                session.set_extra(extra, False)

    def steer(self) -> None:
        session, before = self.session, self.session.scene
        for pane in self.panes(ThetaPlot)[:1]:
            with self.timing("start", "dragging the start"):
                self.drag(pane, pane.rect().center(), REACH)
        session.go_to_end()
        self.slide("start", "dragging α", self.side_panel.alpha.slider)
        session.remodeller.when_ready(before.shelved, partial(session.set_scene, before))
        self.wait_for_fits()

    def edit(self) -> None:
        session, panel, dataset = self.session, self.side_panel, self.session.scene.dataset
        for pane in self.panes(FlatRows):
            session.select_row(0)
            session.stay_at_end() if session.moment.has_margin else session.play()
            spin(0.1)
            point = pane.pixels_of(dataset.x[:1], dataset.y[:1])[0]
            with self.timing("point", "dragging a point"):
                self.drag(pane, QPoint(*np.round(point).astype(int).tolist()), REACH / 3)
                self.wait_for_fits()
            assert session.scene.dataset is not dataset, "The drag missed its point."
        scalings = list(panel.scaling.buttons.values())
        for button in (*scalings[::-1], scalings[1]):
            with self.timing("setting", f"scaling: {button.text()}"):
                self.wait_after(button.click)
                self.wait_for_fits()
                spin(0.25)
        panel.model.fold.setChecked(True)
        session.go_to_end()
        spin(0.1)
        for name, tuner in panel.model.tuners.items():
            if tuner.slider:
                self.slide("setting", name, tuner.slider)
                self.keeper.undo()
                self.wait_for_fits()

    def lecture(self) -> None:
        self.hall.presenter.set_on(True)
        spin(1)
        with self.timing("slide"):
            for lesson in LESSONS:
                self.opener.open(lesson)
                spin(10, until=lambda: not self.opener.busy)
                assert self.hall.lectern.deck.lesson == lesson
                for place in range(1, len(self.hall.lectern.deck.slides)):
                    spin(0.3)
                    self.wait_after(partial(self.hall.lectern.go_to, place))


def main() -> None:
    application = app.Application()
    document = document_for(window_parser().parse_args(sys.argv[1:]), for_window=True)
    size = application.primaryScreen().availableSize()
    tour = Tour(document.source, document.scene, app.system_theme(), size)
    app.Collector(tour.session)
    tour.showMaximized()
    spin(0.5)
    if document.deck:
        tour.lecture()
    else:
        tour.watch()
        tour.steer()
        if document.scene.dataset:
            tour.edit()
    tour.leave()


if __name__ == "__main__":
    main()
