"""A seeded user who does anything that the window offers, in any order, as fast as it will take it."""

from itertools import count

import numpy as np
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from gradviz.ui.controls.slider import Slider
from gradviz.ui.panes.pane import Pane
from tests.ui.person import CTRL, LEFT, PLAIN, RIGHT, SHIFT

KEYS = "Space Space Space Right Left L J R End BracketRight 1 2 3 4 Escape Escape Home Plus Minus Up Down C"
KEYS += " O I U D H A B N X 5 P E Delete F V M Y W 6 Q S Z F6 PageDown PageDown PageUp Tab Tab Return"
CHORDS = [(key, SHIFT) for key in ("Left", "Up", "PageDown", "R", "E")] + [(key, CTRL) for key in "ZZZY"]
NUMBERS = "0.01 0.3 0.64 0.7 5 1e-7 1e-320 1e50 -1e50 0 -40 300 x 2 3 15"
TEXTS = ["x^2 + 3y^2", "sin(x) y", "1/x", "x^", "", "<b>&amp; {cost} $x^2$"]
TABLES = {
    "pair.csv": "size,price\n1,2\n2,4.5\n3,5.5\n4,9\n",
    "kinds.csv": "u;v;kind\n1,5;2;a\n2;1,5;a\n3;4;b\n4;3,5;b\n2;3;b\n3;3;a\n",
    "broken.csv": "a,b\n1,2\n3\n4,5,6\n",
}
# These end the window, or reach beyond it.
OFF_LIMITS = ("Quit", "menu of applications", "English", "中文")


class Restless:
    def __init__(self, person, chance, folder):
        self.person, self.window, self.chance, self.folder = person, person.window, chance, folder
        # A script needs the end of its run, which may be minutes away. The user works on, or cancels it.
        person.unheeded = [self.window.keeper.exports]
        # No name is given twice: Qt would ask whether to replace the file, and wait for the answer.
        self.new_files = (folder / f"{number}.gradviz" for number in count())
        for name, text in TABLES.items():
            (folder / name).write_text(text)

    def act(self):
        """What runs in the background is seldom waited for, so that it may end after anything."""
        self.person.is_patient = (
            self.chance.random() < 0.1 and not self.window.session.remodeller.errands.busy
        )
        if dialog := QApplication.activeModalWidget():
            self.answer(dialog)
        else:
            if QApplication.focusWindow() is not self.window.windowHandle():
                self.person.turn_to(self.window)
            weights = {
                self.press_a_key: 22,
                self.press_a_chord: 10,
                self.use_a_control: 30,
                self.use_a_pane: 28,
                self.use_a_menu: 7,
                self.save_or_open: 2,
                self.resize: 1,
            }
            self.chance.choices(list(weights), weights.values())[0]()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press_a_key(self):
        self.person.press(self.chance.choice(KEYS.split()))

    def press_a_chord(self):
        key, modifier = self.chance.choice(CHORDS)
        self.person.press(key, modifier=modifier)

    def save_or_open(self):
        key, modifier = self.chance.choice([("S", CTRL), ("S", CTRL | SHIFT), ("O", CTRL)])
        self.person.press(key, modifier=modifier)

    def resize(self):
        self.window.resize(self.chance.randint(900, 1500), self.chance.randint(600, 900))
        self.person.glance()

    def use_a_menu(self):
        entries = [
            entry
            for entry in self.window.menuBar().findChildren(QAction)
            if entry.isEnabled() and entry.text() and not any(words in entry.text() for words in OFF_LIMITS)
        ]
        self.chance.choice(entries).trigger()
        self.person.glance()

    def use_a_pane(self):
        person, chance = self.person, self.chance
        pane = chance.choice([each for each in self.window.grid.findChildren(Pane) if each.isVisible()])
        here, there = self.spot(pane), 2 * self.spot(pane) - 99
        chance.choice(
            [
                lambda: person.click(pane, here),
                lambda: person.move(pane, here),
                lambda: person.scroll(pane, here, chance.randint(-9, 9)),
                lambda: person.drag(pane, here, there, chance.choice([LEFT, LEFT, RIGHT])),
            ]
        )()

    def use_a_control(self, within=None):
        person, chance = self.person, self.chance
        kinds = QAbstractButton | QComboBox | QLineEdit | QPlainTextEdit | QAbstractItemView | Slider
        controls = [
            each
            for each in (within or self.window).findChildren(QWidget)
            if isinstance(each, kinds) and each.isVisible() and each.isEnabled()
        ]
        match control := chance.choice(controls or [None]):
            case QAbstractButton():
                person.click(control)
            case QComboBox() if control.count():
                person.choose(control, control.itemText(chance.randrange(control.count())))
            case QLineEdit():
                control.setFocus()
                control.selectAll()
                QTest.keyClicks(control, chance.choice(NUMBERS.split()) + "\r")
            case QPlainTextEdit() if not control.isReadOnly():
                control.setFocus()
                control.selectAll()
                control.insertPlainText(chance.choice(TEXTS))
                QTest.keyClicks(control, "\r")
            case QAbstractItemView():
                for press in (QTest.mouseClick, QTest.mouseDClick)[: chance.randint(1, 2)]:
                    press(control.viewport(), LEFT, PLAIN, control.rect().center() * 2 * chance.random())
            case Slider():
                person.drag(control, self.spot(control), self.spot(control))
        person.glance()

    def answer(self, dialog):
        """A picture or a film is not named, as making it would take most of the time."""
        is_asked_where = isinstance(dialog, QFileDialog)
        if self.chance.random() < 0.2 or (is_asked_where and dialog.defaultSuffix() not in ("", "gradviz")):
            dialog.reject()
        elif not is_asked_where:
            self.use_a_control(dialog)
        elif dialog.acceptMode() is QFileDialog.AcceptMode.AcceptOpen:
            self.person.name_file(self.chance.choice(sorted(self.folder.glob("[!.]*"))))
        else:
            self.person.name_file(next(self.new_files))

    def spot(self, widget):
        return np.array([self.chance.uniform(1, side - 1) for side in (widget.width(), widget.height())])
