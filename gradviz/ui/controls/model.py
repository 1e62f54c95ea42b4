"""The choice of model, its settings, and the rows that are held out."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from gradviz.core.dataset import Dataset
from gradviz.core.language import tr
from gradviz.core.problems import BadInput
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import HELD_OUT
from gradviz.models import MODELS, SETTINGS, switched
from gradviz.models.svm import SIGMA
from gradviz.ui.controls.buttons import DropDown, button, tab_before
from gradviz.ui.controls.fields import Text, row
from gradviz.ui.controls.landmarks import LandmarkControl
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.wording.models import recipe
from gradviz.wording.numbers import count
from gradviz.wording.problems import explain


class ModelControl(QWidget):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__()
        self._session, self._opener = session, opener
        self._shown: object = None
        self._opened: object = None
        self.models = DropDown(tr("Model"))
        for name, model in MODELS.items():
            self.models.addItem(tr(model.title), name)
        self.models.activated.connect(self._choose)
        self.models.opening.connect(self._offer_models)
        self.recipe, self.complaint = Text(role="note", wrap=True), Text(role="complaint", wrap=True)
        self.fold = button(
            tr("Model settings"), tr("The model’s settings, and rows to judge it by"), "aside", True
        )
        self.fold.toggled.connect(self._unfold)
        self.tuners: dict[str, Tuner] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addLayout(heading := row(Text(tr("Model"), "heading")))
        heading.addStretch()
        heading.addWidget(self.fold)
        for widget in (self.models, self.recipe, self.complaint):
            self._column.addWidget(widget)
        session.worded.connect(self._show)
        session.remodeller.complained.connect(self._complain)

    def _build(self) -> None:
        """What is folded away is not made until it is wanted, which keeps the first picture quick."""
        self.intercept = button(tr("Intercept θ₀"), tr("Whether h(x) has a constant term"), "small", True)
        self.swap = button(tr("Swap classes"), tr("Make the other class the positive one"), "small")
        self.second_file = button(
            "", tr("Hold out the rows of another table, with the same columns"), "small"
        )
        self.intercept.clicked.connect(self._set_intercept)
        self.swap.clicked.connect(self._swap)
        self.second_file.clicked.connect(self._toggle_file)
        self.tuners = {setting.name: Tuner(setting, "small") for setting in (*_by_place(), HELD_OUT)}
        self.landmarks = LandmarkControl(self._session)
        *own, held_out = self.tuners.values()
        later = self.models.nextInFocusChain() or self.fold
        sliders = [tuner for tuner in own if not tuner.switch]
        switches = [tuner for tuner in own if tuner.switch]
        for tuner in self.tuners.values():
            tuner.tuned.connect(self._session.remodeller.tune)
        for widget in (*sliders, self.landmarks, held_out, self.second_file):
            self._column.addWidget(widget)
        self._switches, self._grid = (self.intercept, *switches, self.swap), QGridLayout()
        self._column.addLayout(self._grid)
        self._grid.setSpacing(3)
        for widget in self._switches:
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(widget)
        for widget in (
            *sliders,
            self.landmarks,
            held_out,
            self.second_file,
            self.intercept,
            *switches,
            self.swap,
        ):
            tab_before(widget, later)

    def _show(self, moment: Moment) -> None:
        if not moment.inputs:
            return
        model, held_out = moment.scene.model, moment.scene.held_out
        if moment.first_start is not self._opened:
            self._opened = moment.first_start
            self.complaint.say("")
            self.fold.setChecked(
                bool(
                    model.is_local
                    or moment.has_margin
                    or not model.is_linear
                    or model.spec.settings
                    or held_out
                )
            )
        if self.tuners:
            self._show_landmarks(moment)
        if (state := (model, moment.look, self.fold.isChecked())) == self._shown:
            return
        self._shown, is_open = state, self.fold.isChecked()
        self.models.setCurrentIndex(self.models.findData(model.name))
        self.recipe.say(recipe(model) if is_open or model.name != Spec().name else "")
        self.fold.setText(tr("{summary}, held out…", summary=tr(model.summary)))
        if is_open and not self.tuners:
            self._build()
            self._show_landmarks(moment)
        if not self.tuners:
            return
        is_file, own = isinstance(held_out, Dataset), {setting.name: setting for setting in model.settings}
        for name, tuner in self.tuners.items():
            setting = own.get(name, tuner.setting)
            applies = model.spec.heeds(setting) if name in own else setting is HELD_OUT and not is_file
            tuner.setVisible(is_open and applies)
            offered, value = (
                model.offer(setting)
                if setting in model.settings
                else (setting, 0 if isinstance(held_out, Dataset) else held_out)
            )
            # One empty layer is enough to offer.
            group = [each for each in model.settings if each.group and each.group == setting.group]
            if setting in group[1:] and not any(
                model.spec[each] for each in group[group.index(setting) - 1 :]
            ):
                tuner.hide()
            tuner.set_notches(offered.notches)
            tuner.show_value(value, moment.look)
        self.intercept.setChecked(model.spec.intercept)
        self.second_file.setText(
            tr("Drop the {rows}", rows=count(held_out.rows, "held-out row"))
            if isinstance(held_out, Dataset)
            else tr("Hold out a second file…")
        )
        for widget, applies in (
            (self.intercept, type(model).is_linear),
            (self.second_file, True),
            (self.swap, len(model.classes or ()) == 2),
        ):
            widget.setVisible(is_open and applies)
        for nth, switch in enumerate(each for each in self._switches if not each.isHidden()):
            self._grid.addWidget(switch, *divmod(nth, 2))

    def _show_landmarks(self, moment: Moment) -> None:
        is_offered = moment.has_margin and moment.scene.spec.heeds(SIGMA) and not moment.is_blank
        self.landmarks.setVisible(is_offered and self.fold.isChecked())
        if is_offered:
            self.landmarks.show_moment(moment)

    def _offer_models(self) -> None:
        """Asking a model about the data reads every row, so it waits until the list is opened."""
        dataset = self._session.scene.model.split.whole
        for index, model in enumerate(MODELS.values()):
            try:
                model.check(dataset)
            except BadInput as error:
                self.models.offer(index, tr(model.title), tr(model.needs), explain(error))
            else:
                self.models.offer(index, tr(model.title), "")

    def _choose(self, index: int) -> None:
        session, name = self._session, self.models.itemData(index)
        spec = switched(session.remodeller.spec, name)
        if MODELS[name].is_local and not spec.query:
            spec = replace(spec, query=tuple(session.moment.query.tolist()))
        session.remodeller.change(spec=spec)

    def _set_intercept(self, intercept: bool) -> None:
        self._session.remodeller.change(spec=replace(self._session.remodeller.spec, intercept=intercept))

    def _swap(self) -> None:
        if classes := self._session.scene.model.classes:
            spec = self._session.remodeller.spec
            self._session.remodeller.change(
                spec=replace(spec, positive="" if spec.positive else classes.written[0])
            )

    def _toggle_file(self) -> None:
        if isinstance(self._session.scene.held_out, Dataset):
            self._session.remodeller.change(held_out=0.0)
        else:
            self._opener.ask_for_held_out()

    def _unfold(self) -> None:
        self._session.refresh()

    def _complain(self, sentence: str) -> None:
        """The controls go back to what is really on show."""
        self.complaint.say(sentence)
        self._shown = None
        self._session.refresh()


def _by_place() -> list[Setting]:
    """One of each name. A choice comes before the settings that depend on it."""
    first = {setting.name: setting for setting in SETTINGS[::-1]}
    choices = [setting.needs[0] for setting in SETTINGS if setting.needs]
    return list(dict.fromkeys([*choices, *(first[setting.name] for setting in SETTINGS)]))
