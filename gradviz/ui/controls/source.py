"""The choice of table or landscape, and of a table's columns."""

from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from gradviz.core.language import marked, tr
from gradviz.core.scaling import Scaling
from gradviz.files.bundled import BUNDLED
from gradviz.files.generators import NOISE, ROWS, Recipe
from gradviz.files.table import Selection
from gradviz.files.titles import TITLES
from gradviz.formulas.gallery import LANDSCAPES, Exhibit
from gradviz.method import SEED
from gradviz.ui import editing
from gradviz.ui.controls.buttons import DropDown, tab_before
from gradviz.ui.controls.features import FeaturePicker
from gradviz.ui.controls.fields import Text
from gradviz.ui.controls.formula import FormulaControl
from gradviz.ui.controls.tuner import Tuner
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.session import Session
from gradviz.wording.data import notes
from gradviz.wording.numbers import count, paragraph

OPEN_FILE, BLANK_SHEET, TYPE_FORMULA = (
    marked("Open a file…"),
    marked("Draw your own points"),
    marked("Type a formula…"),
)
BLANK_CLASSES = marked("Paint your own classes")
FIRST_FORMULA = "x^2 + 10y^2"
TYPING_HINT = marked("Use x and y, or x alone, with ^, sin, exp, log, abs and pi. Enter draws it.")


class SourceControl(QWidget):
    def __init__(self, session: Session, opener: Opener) -> None:
        super().__init__()
        self._session, self._opener = session, opener
        self._shown: object = None
        self._typing = self.is_brief = self._opened_scaled = False
        self._opened: object = None
        self.tables, self.x_column, self.y_column = (
            DropDown(tr("Data")),
            FeaturePicker(),
            DropDown(tr("y column")),
        )
        for name in BUNDLED:
            self.tables.addItem(tr(TITLES[name]), name)
        self.tables.addItems([tr(BLANK_SHEET), tr(BLANK_CLASSES), tr(OPEN_FILE)])
        self.tables.insertSeparator(self.tables.count())
        for name, exhibit in LANDSCAPES.items():
            self.tables.addItem(tr(exhibit.title), name)
        self.tables.addItem(tr(TYPE_FORMULA))
        self.tables.activated.connect(self._choose_source)
        self._columns = QWidget()
        grid = QGridLayout(self._columns)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (name, column) in enumerate((("x", self.x_column), ("y", self.y_column))):
            grid.addWidget(Text(name), index, 0)
            grid.addWidget(column, index, 1)
        grid.setColumnStretch(1, 1)
        self.x_column.picked.connect(self._choose_features)
        self.y_column.activated.connect(self._choose_target)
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
        if moment.first_start is not self._opened:
            self._opened, self._opened_scaled = (
                moment.first_start,
                moment.scene.method.scaling is Scaling.STANDARD,
            )
        state = moment.source, moment.look, moment.scene.spec, moment.scene.held_out, self.is_brief
        if state != self._shown:
            self._shown = state
            self._fill()

    def _fill(self) -> None:
        moment = self._session.moment
        source = moment.source
        self.formula.setVisible(isinstance(source, Exhibit))
        self._show_recipe(source.table.recipe if isinstance(source, Selection) else None, moment)
        if isinstance(source, Exhibit):
            self._name(tr(source.title), bundled=bool(source.about))
            self._columns.hide()
            self.formula.show_exhibit(source, moment)
            self.notes.say(tr(source.about or TYPING_HINT))
            if self._typing:
                self.formula.field.setFocus()
                self.formula.field.selectAll()
        else:
            self._name(
                source.table.title, bundled=not source.table.origin and source.table.about != editing.EDITED
            )
            self._fill_columns(source, moment)
        self._typing = False

    def _show_recipe(self, recipe: Recipe | None, moment: Moment) -> None:
        for setting in (ROWS, NOISE, SEED):
            if recipe and setting.name not in self.recipe:
                self.recipe[setting.name] = tuner = Tuner(setting)
                tuner.tuned.connect(self._regenerate)
                self._column.insertWidget(self._column.count() - 1, tuner)
                tab_before(tuner, self.formula.field)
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
        usable = [
            index
            for index in range(len(table.headings))
            if len(table.headings) > 2 and table.is_usable(index, as_target=True)
        ]
        self.x_column.show_columns(table, list(filter(table.is_usable, usable)), selection.x, selection.y)
        self.y_column.clear()
        for index in usable:
            self.y_column.addItem(table.column(index).title, index)
        self.y_column.setCurrentIndex(self.y_column.findData(selection.y))
        self._columns.setVisible(len(usable) > 2 and not (table.recipe or moment.is_blank or self.is_brief))
        rows = count(selection.dataset.rows, "row")
        about = tr(table.about)
        sentences = [tr("{rows} {about}.", rows=rows, about=about) if about else tr("{rows}.", rows=rows)]
        if self._opened_scaled and table.opening.scaling is Scaling.STANDARD and not table.about:
            sentences.append(tr("Opened with standard scaling, and a model that suits y."))
        self.notes.say(paragraph(*sentences, *notes(selection, moment.scene.model)))

    def _choose_source(self, index: int) -> None:
        name, text = self.tables.itemData(index), self.tables.itemText(index)
        self.tables.setCurrentIndex(self._index)
        if name:
            self._opener.open(name)
        elif text == tr(OPEN_FILE):
            self._opener.ask_for_file()
        elif text in (tr(BLANK_SHEET), tr(BLANK_CLASSES)):
            self._opener.new_sheet(for_classes=text == tr(BLANK_CLASSES))
        else:
            self._typing, source = True, self._session.source
            typed = isinstance(source, Exhibit) and not source.about
            self._fill() if typed else self._opener.open_formula(FIRST_FORMULA)

    def _choose_features(self, x: tuple[int, ...]) -> None:
        self._opener.pick(x, self.y_column.currentData())

    def _choose_target(self) -> None:
        x, y = self.x_column.columns, self.y_column.currentData()
        self._opener.pick(tuple(each for each in x if each != y) or x, y)
