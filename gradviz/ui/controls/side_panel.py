"""The side panel: the few settings of the current model and method."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QVBoxLayout, QWidget

from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.files.table import Selection
from gradviz.ui.controls.alpha import AlphaControl
from gradviz.ui.controls.buttons import Choice, DropDown
from gradviz.ui.controls.fields import NumberField, Text, row
from gradviz.ui.controls.method import MethodControl
from gradviz.ui.controls.rules import RulesControl
from gradviz.ui.controls.source import SourceControl
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.ui.theme import Look
from gradviz.wording.problems import explain
from gradviz.wording.runs import scaling_note

WIDTH_EMS = 16
HYPOTHESES = ("Linear, h(x) = θ₀ + θ₁x", "No intercept, h(x) = θ₁x")


class SidePanel(QScrollArea):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._session, self._opener = session, opener
        self._shown: object = None

        self.source = SourceControl(session, opener)
        self.model = DropDown("Model")
        self.model.addItems(HYPOTHESES)
        self.model.activated.connect(self._set_model)
        self.method = MethodControl(session)
        self.alpha = AlphaControl(session)
        self.scaling = Choice("Feature scaling", {scaling: scaling.capitalize() for scaling in Scaling})
        self.scaling.chosen.connect(self._set_scaling)
        self.scaling_note = Text(role="note", wrap=True)
        self.start_complaint = Text(role="complaint", wrap=True)
        self.start = [NumberField(f"Start, {which}", self.start_complaint) for which in ("first", "second")]
        self._start_names = [Text("θ₀"), Text("θ₁")]
        for field in self.start:
            field.entered.connect(self._set_start)
        self.rules = RulesControl(session)

        self._content = QWidget()
        self._column = QVBoxLayout(self._content)
        self._data_heading, self._method_heading = Text("Data", "heading"), Text("Method", "heading")
        self._add(self._data_heading, self.source)
        self._model_section = self._add(Text("Model", "heading"), self.model)
        self._add(self._method_heading, self.method)
        self._alpha_section = self._add(Text("Learning rate", "heading"), self.alpha)
        self._scaling_section = self._add(Text("Feature scaling", "heading"), self.scaling, self.scaling_note)
        starts = row(self._start_names[0], self.start[0], self._start_names[1], self.start[1])
        self._add(Text("Start", "heading"), starts, self.start_complaint, self.rules)
        self._column.addStretch()
        self.setWidget(self._content)
        session.worded.connect(self._show)

    def restyle(self, look: Look) -> None:
        self.setFixedWidth(WIDTH_EMS * look.em)
        self._column.setContentsMargins(look.em // 3, look.em // 3, look.em // 3, 0)
        self._column.setSpacing(round(look.em))

    def _add(self, *parts: QWidget | QLayout) -> QWidget:
        section = QWidget()
        layout = QVBoxLayout(section)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in parts:
            if isinstance(part, QWidget):
                layout.addWidget(part)
            else:
                layout.addLayout(part)
        self._column.addWidget(section)
        return section

    def _show(self, moment: Moment) -> None:
        leg, scene = moment.leg, moment.scene
        if (state := (leg, moment.race.scene, moment.lane)) == self._shown:
            return
        self._shown, has_data = state, scene.dataset is not None
        self._data_heading.setText("Data" if has_data else "Landscape")
        self._method_heading.setText(f"Method of runner {moment.lane + 1}" if moment.is_race else "Method")
        self._alpha_section.setVisible(leg.optimizer.uses_alpha and not moment.is_blank)
        self._model_section.setVisible(has_data)
        self._scaling_section.setVisible(has_data and not moment.is_blank)
        if has_data:
            self.model.setCurrentIndex(0 if scene.intercept else 1)
            self.scaling.set_value(leg.method.scaling)
            self.scaling_note.say(scaling_note(leg, singular=scene.model.redundancy is not None))
        for j, (label, field) in enumerate(zip(self._start_names, self.start, strict=True)):
            field.setVisible(j < scene.parameters)
            label.say(moment.names[j] if j < scene.parameters else "")
            if j < scene.parameters:
                field.setAccessibleName(f"Starting {moment.names[j]}")
                field.show_value(float(scene.start_theta[j]))

    def _set_model(self, index: int) -> None:
        selection = self._session.source
        if isinstance(selection, Selection) and (index == 0) != self._session.scene.intercept:
            self._opener.pick(selection.x[0], selection.y, intercept=index == 0)

    def _set_scaling(self, name: str) -> None:
        self._session.set_method(replace(self._session.method, scaling=Scaling(name)))

    def _set_start(self, value: float) -> None:
        theta = self._session.scene.start_theta
        theta[[field is self.sender() for field in self.start[: len(theta)]]] = value
        if np.isnan(self._session.moment.cost_at(theta)):
            self.start_complaint.say(explain(BadInput(Problem.START_IN_HOLE)))
        self._session.set_start(theta)
