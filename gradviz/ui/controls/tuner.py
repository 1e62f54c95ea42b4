"""The control that a Setting makes: a typed number with a slider, or a switch."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.setting import Setting
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import NumberField, Text, row
from gradviz.ui.controls.slider import NOTCHES, Slider
from gradviz.ui.theme import Look


class NotchSlider(Slider):
    picked = Signal(float, bool)

    def __init__(self, setting: Setting) -> None:
        super().__init__(f"{setting.label}: {setting.meaning}")
        self._notches = setting.notches
        self.setSingleStep(NOTCHES // (len(self._notches) - 1))

    def show_value(self, value: float) -> None:
        self.show_share(float(np.interp(value, self._notches, np.linspace(0, 1, len(self._notches)))))

    def moved(self, share: float, continuing: bool) -> None:
        self.picked.emit(self._notches[round(share * (len(self._notches) - 1))], continuing)

    def draw_track(self, painter: QPainter) -> None:
        self.draw_band(painter, 0, 1, self.look.theme.border)
        self.draw_band(painter, 0, self.sliderPosition() / NOTCHES, self.look.theme.accent)


class Tuner(QWidget):
    """`tuned` gives the setting's name, its value, and whether that continues a drag."""

    tuned = Signal(str, float, bool)

    def __init__(self, setting: Setting) -> None:
        super().__init__(toolTip=setting.meaning[0].upper() + setting.meaning[1:])
        self._name = setting.name
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.switch = self.field = self.slider = None
        if setting.is_switch:
            self.switch = button(setting.label, setting.meaning, checkable=True)
            self.switch.clicked.connect(self._announce)
            layout.addWidget(self.switch)
            return
        self.complaint = Text(role="complaint", wrap=True)
        self.field = NumberField(f"{setting.label}, typed", self.complaint, setting.checked)
        self.field.entered.connect(self._announce)
        layout.addLayout(row(Text(setting.label), self.field))
        layout.addWidget(self.complaint)
        if setting.notches:
            self.slider = NotchSlider(setting)
            self.slider.picked.connect(self._announce)
            layout.addWidget(self.slider)

    def tab_before(self, later: QWidget) -> None:
        """A control that is made late would otherwise come last in the tab order."""
        for control in filter(None, (self.switch, self.field, self.slider)):
            self.setTabOrder(later.previousInFocusChain() or later, control)

    def show_value(self, value: float, look: Look) -> None:
        if self.switch:
            self.switch.setChecked(bool(value))
        if self.field:
            self.field.show_value(value)
        if self.slider:
            self.slider.look = look
            self.slider.setFixedHeight(round(look.em * 1.4))
            self.slider.show_value(value)

    def _announce(self, value: float, continuing: bool = False) -> None:
        self.tuned.emit(self._name, value, continuing)
