"""The choice of table or landscape, and of a table's columns."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from gradviz.core.scaling import Scaling
from gradviz.files.bundled import BUNDLED
from gradviz.files.generators import NOISE, ROWS, Recipe
from gradviz.files.table import Selection
from gradviz.formulas.gallery import LANDSCAPES, Exhibit
from gradviz.method import SEED
from gradviz.ui import editing
from gradviz.ui.controls.buttons import DropDown
from gradviz.ui.controls.fields import Text
from gradviz.ui.controls.formula import FormulaControl
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.wording.data import notes
from gradviz.wording.numbers import count

OPEN_FILE, BLANK_SHEET, TYPE_FORMULA = "Open a file…", "Draw your own points", "Type a formula…"
FIRST_FORMULA = "x^2 + 10y^2"
TYPING_HINT = "Use x and y, or x alone, with ^, sin, exp, log, abs and pi. Enter draws it."


class SourceControl(QWidget):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__()
        self._session, self._opener = session, opener
        self._source: object = None
        self._look: object = None
        self._typing = False
        self.tables, self.x_column, self.y_column = (
            DropDown("Data"),
            DropDown("x column"),
            DropDown("y column"),
        )
        for name in BUNDLED:
            self.tables.addItem(name.capitalize().replace("-", " "), name)
        self.tables.addItems([BLANK_SHEET, OPEN_FILE])
        self.tables.insertSeparator(self.tables.count())
        for name, exhibit in LANDSCAPES.items():
            self.tables.addItem(exhibit.title, name)
        self.tables.addItem(TYPE_FORMULA)
        self.tables.activated.connect(self._choose_source)
        self._columns = QWidget()
        grid = QGridLayout(self._columns)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (name, column) in enumerate((("x", self.x_column), ("y", self.y_column))):
            column.activated.connect(self._choose_columns)
            grid.addWidget(Text(name), index, 0)
            grid.addWidget(column, index, 1)
        grid.setColumnStretch(1, 1)
        self.formula = FormulaControl(session, opener)
        self.recipe: dict[str, Tuner] = {}
        self.notes = Text(role="note", wrap=True)
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.tables, self._columns, self.formula, self.notes):
            layout.addWidget(widget)
        session.worded.connect(self._show)
        opener.failed.connect(self._fill)
        opener.mistyped.connect(self._fill)

    def _show(self, moment: Moment) -> None:
        if moment.source is not self._source or moment.look != self._look:
            self._source, self._look = moment.source, moment.look
            self._fill()

    def _fill(self) -> None:
        moment = self._session.moment
        source = moment.source
        self.formula.setVisible(isinstance(source, Exhibit))
        self._show_recipe(source.table.recipe if isinstance(source, Selection) else None, moment)
        if isinstance(source, Exhibit):
            self._name(source.title, bundled=bool(source.about))
            self._columns.hide()
            self.formula.show_exhibit(source, moment)
            self.notes.say(source.about or TYPING_HINT)
            if self._typing:
                self.formula.field.setFocus()
                self.formula.field.selectAll()
        else:
            self._name(
                source.table.name, bundled=not source.table.origin and source.table.about != editing.EDITED
            )
            self._fill_columns(source, moment)
        self._typing = False

    def _show_recipe(self, recipe: Recipe | None, moment: Moment) -> None:
        for setting in (ROWS, NOISE, SEED):
            if recipe and setting.name not in self.recipe:
                self.recipe[setting.name] = tuner = Tuner(setting)
                tuner.tuned.connect(self._regenerate)
                self._column.insertWidget(self._column.count() - 1, tuner)
                tuner.tab_before(self.formula.field)
            if recipe:
                self.recipe[setting.name].show_value(getattr(recipe, setting.name), moment.look)
        for tuner in self.recipe.values():
            tuner.setVisible(recipe is not None)

    def _regenerate(self, name: str, value: float, continuing: bool) -> None:
        editing.regenerate(self._session, name, value, continuing)

    def _name(self, title: str, bundled: bool) -> None:
        self.tables.setPlaceholderText(title)
        self._index = self.tables.findText(title) if bundled else -1
        self.tables.setCurrentIndex(self._index)

    def _fill_columns(self, selection: Selection, moment: Moment) -> None:
        table = selection.table
        several = len(table.headings) > 2
        numeric = [index for index in range(len(table.headings)) if several and table.is_usable(index)]
        for box, current in ((self.x_column, selection.x[0]), (self.y_column, selection.y)):
            box.clear()
            for index in numeric:
                box.addItem(table.column(index).name, index)
            box.setCurrentIndex(box.findData(current))
        self._columns.setVisible(len(numeric) > 2)
        rows = f"{count(selection.dataset.rows, 'row')}{table.about and ' ' + table.about}."
        if moment.scene.method.scaling is table.opening.scaling is Scaling.STANDARD:
            rows += " Opened with standard scaling."
        self.notes.say(" ".join([rows, *notes(selection, moment.scene.model.redundancy)]))

    def _choose_source(self, index: int) -> None:
        name, text = self.tables.itemData(index), self.tables.itemText(index)
        self.tables.setCurrentIndex(self._index)
        if name:
            self._opener.open(name)
        elif text == OPEN_FILE:
            self._opener.ask_for_file()
        elif text == BLANK_SHEET:
            self._opener.new_sheet()
        else:
            self._typing, source = True, self._session.source
            typed = isinstance(source, Exhibit) and not source.about
            self._fill() if typed else self._opener.open_formula(FIRST_FORMULA)

    def _choose_columns(self) -> None:
        self._opener.pick(
            self.x_column.currentData(), self.y_column.currentData(), self._session.scene.intercept
        )
