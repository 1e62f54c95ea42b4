"""Someone at the window, who clicks, drags and types, and looks at its pixels."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QListView
from shiboken6 import isValid

from gradviz.ui.errand import Errands
from gradviz.ui.panes.catalogue import all_panes
from gradviz.ui.panes.pane import Pane

KINDS = {kind.__name__.removesuffix("Pane"): kind for kind in all_panes()}

LEFT, RIGHT, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def at(xy):
    return QPoint(round(float(xy[0])), round(float(xy[1])))


def pixels(widget):
    """What a widget shows, as [y, x, rgb]."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def words_on(pane, drawn):
    """Every text of a pane, which is drawn afresh and not from its cache."""
    drawn.clear()
    pane._drawn_for = None
    pixels(pane)
    return sorted(drawn)


def like(picture, colour, tolerance=60):
    return np.abs(picture - QColor(colour).getRgb()[:3]).sum(axis=-1) < tolerance


def cost_at(moment, theta):
    space = moment.leg.space
    return float(space.objective.cost(space.scaler.to_scaled(theta)))


def pane_of(kind):
    return property(lambda person: person.window.grid.pane(KINDS[kind]))


class Person:
    data, regions, cloud, agreement = map(pane_of, ["Line", "Regions", "Cloud", "Agreement"])
    bowl, curve, contours, slope, cost = map(pane_of, ["Bowl", "Curve", "Contour", "Slope", "Cost"])
    standings, sweep, by_hand, table = map(pane_of, ["Standings", "Sweep", "ByHand", "Table"])
    bars, scores, confusion = map(pane_of, ["ThetaBars", "Scores", "Confusion"])
    errors, row_costs, timing = map(pane_of, ["Errors", "RowCosts", "Timing"])
    network, mistakes, check = map(pane_of, ["Network", "Mistakes", "GradientCheck"])
    margins, decision, hinge, tuning = map(pane_of, ["Margins", "Decision", "Hinge", "Tuning"])

    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.is_patient = qtbot, window, True
        self.unheeded = []
        self.panel, self.transport = window.side_panel, window.console.transport

    @property
    def moment(self):
        return self.window.session.moment

    @property
    def model(self):
        """The model's controls, unfolded."""
        if not self.panel.model.fold.isChecked():
            self.click(self.panel.model.fold)
        return self.panel.model

    @property
    def sentence(self):
        return self.window.console.narration.sentence.text

    def glance(self):
        """Let the next picture be drawn."""
        self.window.session.show_frame()
        QApplication.processEvents()

    def wait(self, until):
        self.qtbot.waitUntil(lambda: bool(until()), timeout=20_000)

    def settle(self):
        """Wait until the run is computed, nothing glides or morphs, and what was drawn coarsely is sharp."""
        self.glance()
        self.wait(
            lambda: (
                self.moment.race.finished
                and (self.moment.playing or self.moment.clock == self.moment.clock_step)
                and self.moment.space is self.moment.leg.space
                and not self.bowl.rig.gliding
            )
        )
        self.glance()
        # The rest before a pane sharpens is cut short, since hundreds of tests would sit through it.
        for pane in self.window.grid.findChildren(Pane):
            if pane.stirred:
                pane._rest.stop()
                pane.update()
        QApplication.processEvents()

    def click(self, widget, xy=None):
        QTest.mouseClick(widget, LEFT, PLAIN, QPoint(8, widget.height() // 2) if xy is None else at(xy))
        self.glance()

    def move(self, widget, xy):
        QTest.mouseMove(widget, at(xy))
        self.glance()

    def drag(self, widget, start, end, button=LEFT, release=True):
        QTest.mousePress(widget, button, PLAIN, at(start))
        for xy in np.linspace(start, end, 4)[1:]:
            self.move(widget, xy)
            # A slide that was being read in the background may have come, with controls of its own.
            if not isValid(widget):
                widget = self.window
        if release:
            self.release(widget, end, button)

    def release(self, widget, xy, button=LEFT):
        QTest.mouseRelease(widget, button, PLAIN, at(xy))
        self.glance()

    def scroll(self, widget, xy, notches):
        place, turn = QPointF(at(xy)), QPoint(0, 120 * notches)
        still = Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(widget, QWheelEvent(place, place, QPoint(), turn, *still))
        self.glance()

    def press(self, *keys, modifier=PLAIN):
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"), modifier)
            self.wait_for_errands() if modifier & CTRL else self.glance()

    def type(self, field, text):
        self.click(field)
        QTest.keyClicks(field, text)
        self.press("Return")

    def choose(self, drop_down, text):
        """Open a list and click the entry that begins with this text."""
        drop_down.showPopup()
        index = drop_down.model().index(drop_down.findText(text, Qt.MatchFlag.MatchStartsWith), 0)
        drop_down.view().setCurrentIndex(index)
        QTest.keyClick(drop_down.view(), Qt.Key.Key_Return)
        drop_down.hidePopup()
        self.turn_to(drop_down.window())

    def turn_to(self, window):
        def is_turned():
            window.activateWindow()
            QApplication.processEvents()
            return window.isActiveWindow() or QApplication.activeModalWidget() not in (None, window)

        self.wait(is_turned)
        self.wait_for_errands()

    def wait_for_errands(self):
        if self.is_patient:
            self.wait(
                lambda: all(each in self.unheeded for each in self.window.findChildren(Errands) if each.busy)
            )
        self.glance()

    def dialog(self, kind):
        self.wait(lambda: any(each.isVisible() for each in self.window.findChildren(kind)))
        return next(each for each in self.window.findChildren(kind) if each.isVisible())

    def open(self, path):
        """Open a file, and give the dialog that comes up about it, if one does."""
        self.window.opener.open(str(path))
        self.wait_for_errands()
        return next((each for each in self.window.findChildren(QDialog) if each.isVisible()), None)

    def accept(self, button):
        button.click()
        self.turn_to(self.window)

    def name_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.setDirectory(str(path.parent))
        # Qt prefers a selected file to the name, and deselects it only if the field has the keyboard.
        dialog.findChild(QListView, "listView").clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
        dialog.accept()
        self.wait_for_errands()

    def type_formula(self, text):
        field = self.panel.source.formula.field
        field.setFocus()
        field.selectAll()
        field.insertPlainText(text)
        self.press("Return")
        self.wait(lambda: not self.window.opener.busy)
        self.glance()

    @property
    def titles(self):
        return [card.pane.title_at(self.moment) for card in self.window.grid.cards if card.isVisible()]

    def sees(self, pane, colour, tolerance=40):
        """How many pixels of a pane have a colour."""
        return int(like(pixels(pane), colour, tolerance).sum())

    def sees_at(self, pane, xy, colour, tolerance=60):
        """Whether a colour is at this pixel, or right beside it."""
        x, y = at(xy).toTuple()
        return like(pixels(pane)[max(y - 2, 0) : y + 3, max(x - 2, 0) : x + 3], colour, tolerance).any()

    def sees_theta_at(self, pane, xy):
        return self.sees_at(pane, xy, self.window.look.theme.theta)

    def contour_pixel(self, theta):
        return self.contours.to_pixels(self.moment.space.scaler.to_scaled(np.array(theta, float)))
