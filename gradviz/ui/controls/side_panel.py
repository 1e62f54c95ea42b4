"""The side panel: the few settings of the current model and method."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QVBoxLayout, QWidget

from gradviz.core.scaling import Scaling
from gradviz.optimizers import OPTIMIZERS
from gradviz.ui.controls.alpha import AlphaControl
from gradviz.ui.controls.buttons import Choice
from gradviz.ui.controls.fields import NumberField, Text, row
from gradviz.ui.controls.source import SourceControl
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.ui.theme import Look
from gradviz.wording.runs import scaling_note

WIDTH_EMS = 16


class SidePanel(QScrollArea):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._session = session
        self._shown: object = None

        self.source = SourceControl(session, opener)
        self.method = Choice("Method", {name: each.title for name, each in OPTIMIZERS.items()}, "radio")
        self.method.chosen.connect(self._set_optimizer)
        self.alpha = AlphaControl(session)
        self.scaling = Choice("Feature scaling", {scaling: scaling.capitalize() for scaling in Scaling})
        self.scaling.chosen.connect(self._set_scaling)
        self.scaling_note = Text(role="note", wrap=True)
        self.start_complaint = Text(role="complaint", wrap=True)
        self.start = [NumberField(f"Starting {name}", self.start_complaint) for name in ("θ₀", "θ₁")]
        for field in self.start:
            field.entered.connect(self._set_start)

        self._content = QWidget()
        self._column = QVBoxLayout(self._content)
        self._add("Data", self.source)
        self._add("Model", Text("Linear, h(x) = θ₀ + θ₁x"))
        self._add("Method", self.method)
        self._alpha_section = self._add("Learning rate", self.alpha)
        self._add("Feature scaling", self.scaling, self.scaling_note)
        self._add("Start", row(Text("θ₀"), self.start[0], Text("θ₁"), self.start[1]), self.start_complaint)
        self._column.addStretch()
        self.setWidget(self._content)
        session.changed.connect(self._show)

    def restyle(self, look: Look) -> None:
        self.setFixedWidth(WIDTH_EMS * look.em)
        self._column.setContentsMargins(look.em // 3, look.em // 3, look.em // 3, 0)
        self._column.setSpacing(round(look.em * 1.3))

    def _add(self, heading: str, *parts: QWidget | QLayout) -> QWidget:
        section = QWidget()
        layout = QVBoxLayout(section)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in (Text(heading, "heading"), *parts):
            if isinstance(part, QWidget):
                layout.addWidget(part)
            else:
                layout.addLayout(part)
        self._column.addWidget(section)
        return section

    def _show(self, moment: Moment) -> None:
        leg, scene = moment.leg, moment.scene
        if (leg, scene) == self._shown:
            return
        self._shown = leg, scene
        self.method.set_value(leg.method.optimizer)
        self._alpha_section.setVisible(leg.optimizer.uses_alpha)
        self.scaling.set_value(leg.method.scaling)
        self.scaling_note.say(scaling_note(leg, singular=scene.model.redundancy is not None))
        for field, value in zip(self.start, scene.start_theta.tolist(), strict=True):
            field.show_value(value)

    def _set_optimizer(self, name: str) -> None:
        self._session.set_method(replace(self._session.method, optimizer=name))

    def _set_scaling(self, name: str) -> None:
        self._session.set_method(replace(self._session.method, scaling=Scaling(name)))

    def _set_start(self, value: float) -> None:
        theta = self._session.scene.start_theta
        theta[[field is self.sender() for field in self.start]] = value
        self._session.set_start(theta)
