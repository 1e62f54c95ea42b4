"""The control that a Setting makes: a typed number with a slider, or a switch."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.core.setting import Setting
from gradviz.ui.controls.buttons import DropDown, button
from gradviz.ui.controls.fields import NumberField, Text, row
from gradviz.ui.controls.slider import NOTCHES, Slider
from gradviz.ui.theme import Look
from gradviz.wording.numbers import number


class NotchSlider(Slider):
    picked = Signal(float, bool)

    def __init__(self, setting: Setting) -> None:
        super().__init__(f"{tr(setting.label)}: {tr(setting.meaning)}")
        self.set_notches(setting.notches)

    def set_notches(self, notches: tuple[float, ...]) -> None:
        self.notches = notches
        self.setSingleStep(NOTCHES // (len(notches) - 1))

    def show_value(self, value: float) -> None:
        self.show_share(float(np.interp(value, self.notches, np.linspace(0, 1, len(self.notches)))))

    def moved(self, share: float, continuing: bool) -> None:
        self.picked.emit(self.notches[round(share * (len(self.notches) - 1))], continuing)

    def draw_track(self, painter: QPainter) -> None:
        self.draw_band(painter, 0, 1, self.look.theme.border)
        self.draw_band(painter, 0, self.sliderPosition() / NOTCHES, self.look.theme.accent)


class Tuner(QWidget):
    """`tuned` gives the setting's name, its value, and whether that continues a drag."""

    tuned = Signal(str, float, bool)

    def __init__(self, setting: Setting, role: str = "") -> None:
        label, meaning = tr(setting.label), tr(setting.meaning)
        super().__init__(toolTip=meaning[0].upper() + meaning[1:])
        self.setting = setting
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.switch = self.field = self.slider = self.choice = None
        if setting.choices:
            self.choice = DropDown(f"{label}: {meaning}")
            self.choice.addItems([tr(choice) for choice in setting.choices])
            self.choice.activated.connect(self._announce)
            layout.addLayout(line := row(Text(label), self.choice))
            line.setStretch(1, 1)
            return
        if setting.is_switch:
            self.switch = button(label, meaning, role, checkable=True)
            self.switch.clicked.connect(self._announce)
            layout.addWidget(self.switch)
            return
        self.complaint = Text(role="complaint", wrap=True)
        self.field = NumberField(tr("{label}, typed", label=label), self.complaint, setting.checked)
        self.field.entered.connect(self._announce)
        layout.addLayout(line := row(Text(label), self.field))
        layout.addWidget(self.complaint)
        if setting.notches:
            self.slider = NotchSlider(setting)
            self.slider.picked.connect(self._announce)
            line.addWidget(self.slider, 1)

    def set_notches(self, notches: tuple[float, ...]) -> None:
        if self.slider and notches and not self.slider.isSliderDown():
            self.slider.set_notches(notches)

    def show_value(self, value: float, look: Look) -> None:
        if self.choice:
            self.choice.setCurrentIndex(int(value))
        if self.switch:
            self.switch.setChecked(bool(value))
        if self.field:
            self.field.show_value(value)
            if self.slider:
                widest = max((number(each, 6, plain=True) for each in self.slider.notches), key=len)
                self.field.setFixedWidth(round(look.width(widest) + 1.4 * look.em))
        if self.slider:
            self.slider.look = look
            self.slider.setFixedHeight(round(look.em * 1.4))
            self.slider.show_value(value)

    def _announce(self, value: float, continuing: bool = False) -> None:
        self.tuned.emit(self.setting.name, value, continuing)
