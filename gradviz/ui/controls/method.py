"""The choice of optimizer, its own settings, and its rivals."""

from dataclasses import replace

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gradviz.core.language import tr
from gradviz.core.setting import Setting
from gradviz.optimizers import OPTIMIZERS
from gradviz.ui.controls.buttons import Choice, DropDown, tab_before
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.lineup import rival_items
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session

# The course's own methods are in plain sight, and the rest in a list.
SMOOTH, WITH_A_MARGIN = ("gd", "newton", "normal"), ("gd", "smo", "qp")


class MethodControl(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        first = {name: tr(OPTIMIZERS[name].title) for name in SMOOTH + WITH_A_MARGIN}
        self.usual = Choice(tr("Method"), first, "radio")
        self.usual.chosen.connect(self._set_optimizer)
        self.more = DropDown(tr("More methods"))
        self.more.setPlaceholderText(tr("More methods…"))
        for name in (name for name in OPTIMIZERS if name not in first):
            self.more.addItem("", name)
        self.more.activated.connect(self._choose_from_list)
        self.rivals = DropDown(tr("Race against"))
        self.rivals.setPlaceholderText(tr("Race against…"))
        self._rival_items = rival_items(session)
        for index, item in enumerate(self._rival_items):
            self.rivals.addItem(tr(item.text)) if item else self.rivals.insertSeparator(index)
        self.rivals.activated.connect(self._add_rival)
        self.tuners: dict[Setting, Tuner] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.usual, self.more, self.rivals):
            self._column.addWidget(widget)
        session.worded.connect(self._show)

    def _show(self, moment: Moment) -> None:
        leg = moment.leg
        if (state := (leg.method, moment.kind, moment.look)) == self._shown:
            return
        self._shown, name = state, leg.method.optimizer
        self.usual.set_value(name if name in self.usual.buttons else None)
        for each, rule in OPTIMIZERS.items():
            reason = rule.unsuited(leg.space.objective)
            if each in self.usual.buttons:
                is_subgradient = moment.has_margin and rule.follows_gradient
                self.usual.offer(
                    each, tr("Subgradient descent") if is_subgradient else tr(rule.title), reason
                )
                self.usual.buttons[each].setVisible(each in (WITH_A_MARGIN if moment.has_margin else SMOOTH))
            else:
                self.more.offer(self.more.findData(each), tr(rule.title), reason)
        self.more.setPlaceholderText(tr("More methods…") if name in OPTIMIZERS else tr(leg.optimizer.title))
        self.more.setCurrentIndex(self.more.findData(name))
        for index, item in enumerate(self._rival_items):
            if item and item.unsuited:
                self.rivals.offer(index, tr(item.text), item.unsuited(moment))
        self._show_settings(moment)

    def _show_settings(self, moment: Moment) -> None:
        leg = moment.leg
        for setting in leg.optimizer.settings:
            if setting not in self.tuners:
                self.tuners[setting] = tuner = Tuner(setting)
                tuner.tuned.connect(self._tune)
                self._column.insertWidget(self._column.count() - 1, tuner)
                tab_before(tuner, self.rivals)
            self.tuners[setting].show_value(leg.method.values[setting.name], moment.look)
        for setting, tuner in self.tuners.items():
            tuner.setVisible(setting in leg.optimizer.settings)

    def _choose_from_list(self, index: int) -> None:
        self._set_optimizer(self.more.itemData(index))

    def _set_optimizer(self, name: str) -> None:
        # Its button is down already, and must come up again if the choice is refused or undone.
        self._shown = None
        method = self._session.method
        other = method.switched_to(name)
        # α is a length to one rule and a factor to another, so it is kept only across those that have none.
        if other.rule.uses_alpha and method.rule.uses_alpha and name != method.optimizer:
            other = replace(other, alpha=None, decay=None)
        self._session.set_method(other)

    def _tune(self, name: str, value: float, continuing: bool) -> None:
        if name in self._session.method.values:
            self._session.set_method(self._session.method.tuned(**{name: value}), continuing)

    def _add_rival(self, index: int) -> None:
        self.rivals.setCurrentIndex(-1)
        if item := self._rival_items[index]:
            item.action()
