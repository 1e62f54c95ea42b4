"""Opening a table, a scene or a landscape in the background. One that fails leaves the work as it was."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from gradviz.core.dataset import Dataset
from gradviz.core.language import marked, tr
from gradviz.core.model import PENALTY
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files.bundled import BUNDLED
from gradviz.files.document import Document, View
from gradviz.files.held_out import read_held_out, spare_sheets, with_columns
from gradviz.files.lessons import open_lesson
from gradviz.files.openings import opening_scene, opening_spec
from gradviz.files.reading import Progress, read_table
from gradviz.files.sources import is_bundled, is_scene_file, open_source
from gradviz.files.table import Hints, Origin, Pasted, Selection, Table
from gradviz.formulas.gallery import Exhibit
from gradviz.method import Method
from gradviz.optimizers import MISTAKES
from gradviz.scene import Scene
from gradviz.ui.dialogs import choose, tell
from gradviz.ui.drawing.typeset import outlines
from gradviz.ui.editing import blank_sheet
from gradviz.ui.errand import Errands
from gradviz.ui.history import Paper
from gradviz.ui.keeper import Keeper
from gradviz.ui.moment import Extra
from gradviz.ui.preferences import Preferences
from gradviz.ui.session import Session
from gradviz.wording.problems import explain
lazy from gradviz.ui.preview import Preview

FILE_KINDS = marked(
    "Tables and scenes (*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.mat *.gradviz);;All files (*)"
)
# Another separator or encoding may get past these.
CORRECTABLE = (Problem.RAGGED_ROW, Problem.BROKEN_ROW, Problem.NO_ROWS, Problem.NOT_TEXT)


class Opener(QObject):
    # The controls must show again what is really open.
    failed = Signal()
    mistyped = Signal(object)

    def __init__(self, session: Session, keeper: Keeper, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._keeper, self._preferences, self._window = session, keeper, preferences, window
        self.errands = Errands(self)

    @property
    def busy(self) -> bool:
        return self.errands.busy

    def ask_for_file(self) -> None:
        self._ask(tr("Open"), self.open)

    def ask_for_held_out(self) -> None:
        self._ask(tr("Hold out the rows of a table"), self.hold_out)

    def hold_out(self, name: str, sheet: str = "") -> None:
        session, source = self._session, self._session.source

        def job(progress: Progress) -> Dataset | list[str]:
            assert isinstance(source, Selection)
            sheets = [] if sheet else spare_sheets(Path(name), source)
            hints = Hints(sheet or "".join(sheets[:1]))
            return sheets if len(sheets) > 1 else read_held_out(Path(name), source, hints, progress)

        def done(found: Dataset | list[str]) -> None:
            if isinstance(found, list):
                choose(self._window, tr("Hold out which rows?"), found, partial(self.hold_out, name))
            elif session.source is source:
                session.remodeller.change(held_out=found)

        if isinstance(source, Selection):
            self.errands.cancel()
            self.errands.run(tr("Reading {name}", name=Path(name).name), job, done, self._refuse)

    def open(self, source: str) -> None:
        origin = None if is_bundled(source) else Path(source)
        label = tr("Reading {name}", name=origin.name if origin else source)
        self._run(label, partial(_open, source, self._session.methods), origin)

    def open_last_slide(self, lesson: str) -> None:
        self._run(tr("Reading {name}", name=lesson), partial(_last_slide, lesson), None)

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, offered: QMimeData | None) -> None:
        """Open what was pasted or dropped: a file, or cells from a spreadsheet."""
        if offered and offered.hasUrls() and offered.urls()[0].isLocalFile():
            self.open(offered.urls()[0].toLocalFile())
        elif offered and offered.text().strip():
            pasted = Pasted(offered.text())
            self._run(tr("Reading the pasted cells"), partial(_read_pasted, pasted), pasted)
        else:
            self.complain(tr("There is nothing to paste. Copy some cells in a spreadsheet first."))

    def new_sheet(self, for_classes: bool = False) -> None:
        sheet = blank_sheet(for_classes)
        # Painted classes are nearly always separable, and would leave J no minimum without a penalty.
        scene = opening_scene(sheet, Spec("logistic").tuned(PENALTY, 0.1) if for_classes else None)
        self._replace(Document(sheet, scene), None, partial(self._session.set_extra, Extra.PENCIL, True))

    def recover(self, path: Path, home: Path | None, then: Callable[[], object]) -> None:
        """Open a spare copy as work that has yet to be saved, to its `home` if it had one."""

        def load(document: Document) -> None:
            self._session.load(document, Paper(home, own_data=True))
            then()

        def done(document: Document) -> None:
            self._keeper.before_replacing(partial(load, document))

        self.errands.cancel()
        self.errands.run(tr("Recovering"), partial(_open_scene, str(path)), done, self._refuse)

    def open_formula(self, text: str) -> None:
        session = self._session
        job = partial(_exhibit, Exhibit.typed(text), session.methods)
        # Typing over a formula is an edit of the same work, where leaving data for one is not.
        done = session.load if isinstance(session.source, Exhibit) else partial(self._replace, origin=None)
        self.errands.cancel()
        self.errands.run(tr("Surveying the formula"), lambda _: job(), done, self.mistyped.emit)

    def pick(self, x: tuple[int, ...], y: int) -> None:
        """Fit other columns of the same table, by the same methods."""
        selection = self._session.source
        assert isinstance(selection, Selection)
        job = partial(_pick, selection, x, y, self._session.scene.with_methods(tuple(self._session.methods)))
        self.errands.cancel()
        self.errands.run(tr("Fitting"), lambda _: job(), self._session.load, self._refuse)

    def preview(self) -> None:
        """Look again at how the open table was read."""
        source = self._session.source
        if isinstance(source, Selection) and source.table.origin:
            self._show_preview(source.table.origin, source)

    def complain(self, sentence: str) -> None:
        tell(self._window, tr("Cannot open this"), sentence, warning=True)

    def _ask(self, title: str, then: Callable[[str], None]) -> None:
        dialog = QFileDialog(self._window, title, str(self._preferences.folder), tr(FILE_KINDS))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(then)
        dialog.open()

    def _run(self, label: str, job: Callable[[Progress], Document | Table], origin: Origin | None) -> None:
        def done(found: Document | Table) -> None:
            if isinstance(found, Document):
                self._replace(found, origin)
            elif origin:
                self._show_preview(origin, found)

        def failed(error: BadInput) -> None:
            if origin and error.problem in CORRECTABLE and not is_scene_file(str(origin)):
                self._show_preview(origin, error)
            else:
                self._refuse(error)

        self.errands.cancel()
        self.errands.run(label, partial(_ready_to_show, job), done, failed)

    def _show_preview(self, origin: Origin, found: Selection | Table | BadInput) -> None:
        preview = Preview(self._window, origin, found)
        preview.chosen.connect(self._open_selection)
        preview.open()

    def _open_selection(self, selection: Selection) -> None:
        self._run(
            tr("Fitting {name}", name=selection.table.title),
            lambda _: _opened(selection),
            selection.table.origin,
        )

    def _replace(self, document: Document, origin: Origin | None, then: Callable[[], object] = bool) -> None:
        work = self._session.work

        def load() -> None:
            is_pasted, is_saved = (
                isinstance(origin, Pasted),
                isinstance(origin, Path) and is_scene_file(origin.name),
            )
            paper = work.paper if keeps_deck else Paper(saved_deck=document.deck)
            paper.saved, paper.own_data = None if is_pasted else document.scene, is_pasted
            if isinstance(origin, Path):
                self._preferences.note_file(origin)
                paper.path = origin.absolute() if is_saved and not keeps_deck else paper.path
            self._session.load(replace(document, deck=work.deck) if keeps_deck else document, paper)
            then()

        # A deck that is being built stays open, so that the new scene can be added to it.
        keeps_deck = work.has_own_deck and not document.deck
        is_safe = keeps_deck and not (work.paper.own_data and work.scene != work.paper.saved)
        load() if is_safe else self._keeper.before_replacing(load)

    def _refuse(self, error: BadInput) -> None:
        self.failed.emit()
        self.complain(explain(error))


def _ready_to_show(job: Callable[[Progress], Document | Table], progress: Progress) -> Document | Table:
    """The first slide's formulas are set here, and not in the window's thread."""
    found = job(progress)
    if isinstance(found, Document) and found.deck and found.slide is not None:
        for latex in found.deck.slides[found.slide].mathematics:
            outlines(latex)
    return found


def _open(source: str, methods: list[Method], progress: Progress) -> Document | Table:
    """A table comes back as it is, if there is anything to ask about it."""
    found = open_source(source, progress=progress)
    if isinstance(found, Exhibit):
        return _exhibit(found, methods)
    if isinstance(found, Document):
        return found
    return _opened(found.pick()) if source in BUNDLED else _opened_if_plain(found)


def _open_scene(source: str, progress: Progress) -> Document:
    found = _open(source, [], progress)
    assert isinstance(found, Document)
    return found


def _last_slide(lesson: str, progress: Progress) -> Document:
    deck = open_lesson(lesson).deck
    assert deck
    return deck.opened_at(len(deck.slides) - 1)


def _read_pasted(pasted: Pasted, progress: Progress) -> Document | Table:
    return _opened_if_plain(read_table(pasted, progress=progress))


def _opened_if_plain(table: Table) -> Document | Table:
    if len(table.headings) != 2 or len(table.sheets) > 1 or table.guessed_marks or table.doubts:
        return table
    try:
        return _opened(table.pick())
    except BadInput:
        return table


def _opened(selection: Selection) -> Document:
    scene = opening_scene(selection)
    # The minimum is found here, and not in the window's thread.
    scene.leg_at(0)
    return Document(selection, scene, View(selection.table.opening.shown_step))


def _exhibit(exhibit: Exhibit, methods: list[Method]) -> Document:
    """Landscapes are for comparing methods, so those in use come along."""
    unscaled = [replace(each, scaling=Scaling.NONE) for each in methods if each.optimizer not in MISTAKES]
    return Document(exhibit, _with_suited(opening_scene(exhibit), unscaled))


def _pick(old: Selection, x: tuple[int, ...], y: int, scene: Scene) -> Document:
    """The model stays for other features, but another y may need another."""
    selection = old.table.pick(x, y)
    spec = replace(scene.spec, query=()) if y == old.y else opening_spec(selection)
    held_out = with_columns(rows, selection.dataset) if isinstance(rows := scene.held_out, Dataset) else rows
    fresh = replace(opening_scene(selection, spec), held_out=held_out, seed=scene.seed)
    return Document(selection, _with_suited(fresh, list(scene.methods)))


def _with_suited(scene: Scene, methods: list[Method]) -> Scene:
    """An α that suited the old J would not suit this one, so each is chosen afresh."""
    objective = scene.leg_at(0).space.objective
    suited = (replace(each, alpha=None, decay=None) for each in methods if not each.rule.unsuited(objective))
    scene = scene.with_methods(tuple(dict.fromkeys(suited)) or scene.methods)
    scene.leg_at(0)
    return scene
