"""The side panel: the few settings of the current model and method."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from gradviz.core.arrays import Floats
from gradviz.core.features import Expansion
from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Problem
from gradviz.core.spec import Spec
from gradviz.ui.controls.alpha import AlphaControl
from gradviz.ui.controls.buttons import button
from gradviz.ui.controls.fields import Text
from gradviz.ui.controls.method import MethodControl
from gradviz.ui.controls.model import ModelControl
from gradviz.ui.controls.plane import PlaneControl
from gradviz.ui.controls.rules import RulesControl
from gradviz.ui.controls.scaling import ScalingChoice, WeightsChoice
from gradviz.ui.controls.source import SourceControl
from gradviz.ui.controls.vector import VectorControl
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.ui.theme import Look
from gradviz.wording.problems import explain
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
        self.model = ModelControl(session, opener)
        self.method = MethodControl(session)
        self.alpha = AlphaControl(session)
        self.scaling = ScalingChoice(session)
        self.scaling_note = Text(role="note", wrap=True)
        self.query, self.plane, self.start = (
            VectorControl(tr("Query")),
            PlaneControl(session),
            VectorControl(tr("Starting")),
        )
        self.query.entered.connect(session.remodeller.set_query)
        self.start.entered.connect(self._set_start)
        self.rules = RulesControl(session)

        # Beside a scroll bar its controls are squeezed, and not cut off.
        self._content = QWidget(minimumWidth=1)
        self._column = QVBoxLayout(self._content)
        self.way_back = button(tr("Back to the slide"), "F6", "primary")
        self._column.addWidget(self.way_back)
        self.way_back.hide()
        self._data_heading, self._method_heading = Text(tr("Data"), "heading"), Text(tr("Method"), "heading")
        self._add(self._data_heading, self.source)
        self._model_section = self._add(self.model)
        self._add(self._method_heading, self.method)
        self._alpha_section = self._add(Text(tr("Learning rate"), "heading"), self.alpha)
        self._scaling_section = self._add(
            Text(tr("Feature scaling"), "heading"), self.scaling, self.scaling_note
        )
        self._plane_section = self._add(Text(tr("Slice through θ"), "heading"), self.plane)
        self._query_section = self._add(Text(tr("Predict at"), "heading"), self.query)
        self.weights = WeightsChoice(session)
        self._start_heading = Text(tr("Start"), "heading")
        self._start_section = self._add(self._start_heading, self.weights, self.start, self.rules)
        self.more = button(
            tr("More controls…"), tr("Other columns, races, the start and the step limit"), "aside"
        )
        self.more.clicked.connect(self.unfold)
        self._column.addWidget(self.more, alignment=Qt.AlignmentFlag.AlignLeft)
        self._set_brief(_is_first_screen(session.moment))
        self._column.addStretch()
        self.setWidget(self._content)
        session.worded.connect(self._show)

    def restyle(self, look: Look) -> None:
        self.setFixedWidth(WIDTH_EMS * look.em)
        self._column.setContentsMargins(look.em // 3, look.em // 3, look.em // 3, 0)
        self._column.setSpacing(round(look.em))

    def unfold(self) -> None:
        self._set_brief(False)
        self._session.refresh()

    def _set_brief(self, is_brief: bool) -> None:
        self.source.is_brief = is_brief
        self.more.setVisible(is_brief)
        for part in (self.method.rivals, self._start_section):
            part.setHidden(is_brief)

    def _add(self, *parts: QWidget) -> QWidget:
        section = QWidget()
        layout = QVBoxLayout(section)
        layout.setContentsMargins(0, 0, 0, 0)
        for part in parts:
            layout.addWidget(part)
        self._column.addWidget(section)
        return section

    def _show(self, moment: Moment) -> None:
        leg, scene = moment.leg, moment.scene
        if (
            state := (
                leg,
                moment.race.scene,
                moment.lane,
                moment.axes,
                moment.extras,
                id(moment.probed),
                self.more.isHidden(),
            )
        ) == self._shown:
            return
        self._shown, has_data = state, scene.dataset is not None
        if self.source.is_brief and not _is_first_screen(moment):
            self.unfold()
        self._data_heading.setText(tr("Data") if has_data else tr("Landscape"))
        self._method_heading.setText(
            tr("Method of runner {runner}", runner=moment.lane + 1) if moment.is_race else tr("Method")
        )
        self._alpha_section.setVisible(leg.optimizer.uses_alpha and not moment.is_blank)
        self._model_section.setVisible(has_data)
        self._scaling_section.setVisible(has_data and not moment.is_blank)
        self._plane_section.setVisible(is_sliced := moment.shows_landscape and not moment.section.is_whole)
        if is_sliced:
            self.plane.show_moment(moment)
        # The probe is enough for a line through data of ours.
        self._query_section.setVisible(has_data and not (_is_our_line(moment) or moment.shows_images))
        if has_data:
            redundancy = scene.model.redundancy
            is_singular = redundancy is not None and not redundancy.cured
            self.scaling_note.say(scaling_note(leg, is_singular, scene.model.expansion.symbols))
            self.query.show_values(Expansion(min(moment.inputs, 2)).symbols, moment.query)
        self.weights.setVisible(is_drawn := moment.starts_at_random)
        self.start.setVisible(is_typed := moment.shows_landscape and not is_drawn)
        self._start_heading.setVisible(is_drawn or is_typed)
        if is_typed:
            self.start.show_values(moment.names, scene.start_theta)

    def _set_start(self, theta: Floats) -> None:
        if not self._session.set_start(theta) and len(theta) == self._session.scene.parameters:
            self.start.complaint.say(explain(BadInput(Problem.START_IN_HOLE)))


def _is_our_line(moment: Moment) -> bool:
    scene = moment.scene
    is_line = moment.inputs == 1 and scene.spec == Spec(intercept=scene.spec.intercept)
    return is_line and scene.model.dataset.is_bundled


def _is_first_screen(moment: Moment) -> bool:
    return _is_our_line(moment) and not (moment.is_race or moment.scene.stop)
