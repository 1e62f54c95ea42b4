"""The window in Chinese."""

import inspect
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction, QPainter, QTextLayout
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTableView, QWidget

from gradviz.core.language import tr
from gradviz.core.problems import BadInput
from gradviz.files import scene_file
from gradviz.files.deck_file import reworded
from gradviz.files.document import Document
from gradviz.files.lessons import LESSONS, lesson_file
from gradviz.files.openings import opening_scene
from gradviz.files.sources import open_source
from gradviz.formulas.functions import FUNCTIONS
from gradviz.formulas.syntax import read
from gradviz.ui.app import Host
from gradviz.ui.language import (
    FACE,
    TRANSLATIONS,
    current_language,
    qt_catalogue,
    set_language,
    system_language,
)
from gradviz.ui.menus import LanguageMenu
from gradviz.ui.moment import Extra
from gradviz.ui.panes.pane import Pane
from gradviz.ui.theme import LIGHT, Look
from gradviz.wording.numbers import count, listing, paragraph
from gradviz.wording.problems import explain
from scripts import translations as script
from scripts.bundle.contents import UNUSED_FILES
from tests.ui.person import SHIFT

CATALOGUES = pytest.mark.parametrize("path", sorted(TRANSLATIONS.glob("*.ts")), ids=lambda path: path.stem)

# Chinese writes these in Latin letters too: names, mathematics, keys and encodings.
LATIN = """gradviz AdaGrad RMSProp Adam BFGS SMO Nesterov Rosenbrock Himmelblau Beale RMSE sigmoid relu logit
max min exp log SVM numpy PgUp PgDn End Del Ctrl Shift UTF GBK Big ascii English"""
ALLOWED = {*LATIN.split(), *FUNCTIONS}
# These only carry the words that their parent gives them.
CARRIERS = {"buttons", "fields", "vector"}


@pytest.fixture
def chinese(qapp):
    set_language("zh")
    yield
    set_language("en")


@pytest.fixture
def painted(monkeypatch):
    """Each text that is painted, with the widget that painted it."""
    texts, draw = set(), QPainter.drawText

    def draw_and_note(painter, *arguments):
        frame = inspect.currentframe()
        while not isinstance(frame.f_locals.get("self"), QWidget):
            frame = frame.f_back
        texts.update((part_of(frame.f_locals["self"]), each) for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", draw_and_note)
    return texts


def part_of(widget):
    package, _, module = type(widget).__module__.rpartition(".")
    return module if package.startswith("gradviz") and module not in CARRIERS else part_of(widget.parent())


def written_in(window):
    for action in window.findChildren(QAction):
        yield part_of(action), action.text()
    for widget in window.findChildren(QWidget):
        texts = [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text())
        if isinstance(widget, QComboBox):
            texts += [widget.placeholderText(), *map(widget.itemText, range(widget.count()))]
        if isinstance(widget, QTableView) and (model := widget.model()):
            across = widget.horizontalHeader().orientation()
            texts += [model.headerData(column, across) for column in range(model.columnCount())]
        if isinstance(widget, Pane):
            yield "pane", texts.pop(1)
        yield from ((part_of(widget), text) for text in texts)


def english_among(texts):
    return {(part, text) for part, text in texts if set(re.findall("[A-Za-z]{3,}", text)) - ALLOWED}


def fields(text):
    return set(re.findall("{.*?}", text))


@pytest.mark.parametrize("catalogue", script.CATALOGUES, ids=lambda catalogue: catalogue.name)
def test_every_text_has_a_translation_and_none_is_left_over(catalogue):
    translated = {source for source, text in script.read(catalogue.path).items() if text}
    assert set(catalogue.sources()) == translated, "run scripts/translations.py"


@CATALOGUES
def test_a_compiled_catalogue_is_up_to_date(path, tmp_path):
    script.compile_catalogue(copy := Path(shutil.copy(path, tmp_path)))
    assert copy.with_suffix(".qm").read_bytes() == path.with_suffix(".qm").read_bytes()


@CATALOGUES
def test_a_translation_has_the_fields_of_its_source(path):
    assert not [source for source, text in script.read(path).items() if fields(source) != fields(text)]


@CATALOGUES
def test_qt_finds_every_translation(path, chinese):
    assert not [source for source, text in script.read(path).items() if tr(source) != text]


@pytest.mark.parametrize("weight", script.WEIGHTS)
def test_the_font_has_every_character(weight):
    assert set("代价取消侧栏") <= script.characters()
    assert not script.missing_from_font(weight)


@pytest.mark.parametrize("bold", [False, True])
def test_chinese_is_set_in_our_own_font(chinese, bold):
    layout = QTextLayout("代价，函数。", Look(LIGHT, 15).font(bold=bold))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    faces = {(run.rawFont().familyName(), run.rawFont().styleName()) for run in layout.glyphRuns()}
    assert faces == {(FACE, "Bold" if bold else "Regular")}


@pytest.mark.parametrize(
    ("preferred", "code"), [(["zh-Hans-CN", "en"], "zh"), (["en-GB", "zh"], "en"), (["fr-FR"], "en")]
)
def test_the_system_chooses_the_language(monkeypatch, preferred, code):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: preferred)
    assert system_language() == code


def test_counts_and_lists_follow_the_language_there_and_back(chinese):
    def said():
        return count(1, "step"), count(2000, "row"), listing("abc"), paragraph(tr("It could not start."), "J")

    assert (current_language(), *said()) == ("zh", "1 步", "2,000 个样本", "a、b 和 c", "程序无法启动。J")
    set_language("en")
    assert (current_language(), *said()) == (
        "en",
        "1 step",
        "2,000 rows",
        "a, b and c",
        "It could not start. J",
    )


def test_a_complaint_is_in_chinese_and_quotes_the_user_as_written(chinese):
    with pytest.raises(BadInput) as caught:
        read("x + (y")
    assert explain(caught.value) == "第 5 个字符处的“(”没有闭合。"


def test_a_users_columns_and_classes_are_never_translated(chinese, table_file):
    rows = "size,price\n1,benign\n2,malignant\n3,benign\n4,malignant\n"
    model = opening_scene(open_source(str(table_file(rows))).pick()).model
    assert (model.dataset.features[0].label, model.classes.names) == ("size", ("benign", "malignant"))


def test_a_scene_is_saved_alike_in_both_languages_and_reopens_in_chinese(chinese):
    def saved():
        source = open_source("penguins").pick()
        return scene_file.encode(Document(source, opening_scene(source)))

    content = saved()
    model = scene_file.decode(content).scene.model
    assert (model.dataset.features[0].label, model.classes.names[0]) == ("喙长（毫米）", "阿德利")
    set_language("en")
    assert saved() == content
    assert (model.dataset.features[0].label, model.classes.names[0]) == ("bill length (mm)", "Adélie")


def test_swapping_classes_goes_by_their_written_names(chinese, visit):
    person = visit("breast-cancer", steps=5)
    person.click(person.model.swap)
    person.wait_for_errands()
    assert person.moment.scene.spec.positive == "benign"
    assert person.moment.scene.model.classes.names == ("恶性", "良性")


@pytest.mark.parametrize(
    ("source", "spec", "extras"),
    [
        ("houses", "", "COMPASS INSIDE DIRECTIONS SWEEP BY_HAND TABLE CHECK"),
        ("penguins", "--lambda 1", "PENCIL ROW_COSTS ERRORS"),
        ("cloth", "--optimizer sgd", "FAMILY BATCH_CONTOURS SCORES"),
        ("generated-circles", "--model svm --kernel gaussian", "LANDMARKS TUNING"),
        ("digits", "--hidden 3", ""),
        ("two-dips", "", "BASINS"),
    ],
)
def test_no_english_is_left_in_the_window(chinese, painted, visit, source, spec, extras):
    person = visit(source if spec or source == "houses" else open_source(source), steps=20, spec=spec)
    if source == "cloth":
        person.press("G")
    person.press("End")
    texts = set()
    for extra in [None, *extras.split()]:
        if extra:
            person.window.session.set_extra(Extra[extra], True)
        person.settle()
        person.window.grab()
        texts |= {*written_in(person.window), *painted}
    assert any(part == "readout" and "步" in text for part, text in painted)
    assert not english_among(texts)


def test_the_preview_is_in_chinese_down_to_qts_own_buttons(chinese, person, table_file):
    preview = person.open(table_file("a,b,c\n1,2,3\n2,,5\n3,5,8\n4,1,1\n"))
    assert "打开" in preview.open_button.text()
    assert not english_among(written_in(preview))
    preview.reject()


def test_the_bundle_keeps_the_chinese_and_none_of_qts_other_translations():
    ours = [f"gradviz/ui/translations/{path.name}" for path in TRANSLATIONS.glob("*.qm")]
    qts = [f"PySide6/Qt/translations/{path.name}" for path in qt_catalogue().parent.iterdir()]
    kept = [name for name in (*ours, *qts) if not UNUSED_FILES.search(name)]
    assert kept == [*ours, "PySide6/Qt/translations/qtbase_zh_CN.qm"]


@pytest.mark.parametrize("name", ["lesson-1", "lesson-17"])
def test_a_lesson_is_in_chinese_throughout(chinese, visit, painted, name):
    person = visit()
    person.open(name)
    while person.window.hall.lectern.place + 1 < len(person.window.session.work.deck.slides):
        person.press("PageDown")
    assert not english_among({*painted, *written_in(person.window)})


def test_no_lesson_leaves_an_english_word_in_its_chinese(chinese):
    words = []
    for name in LESSONS:
        reworded(lesson_file(name), lambda text: words.append(("slide", re.sub("{.*?}", "", text))) or text)
    assert not english_among(words)


def test_the_menu_switches_the_language_and_the_work_goes_on(visit, qapp, request):
    request.addfinalizer(lambda: set_language("en"))
    person = visit()
    person.open("lesson-5")
    person.press("PageDown", modifier=SHIFT)
    person.window.session.set_start(np.array([1.5]))
    host = Host(qapp, person.window)
    person.window.findChild(LanguageMenu).actions()[1].trigger()
    person.wait(lambda: host.window is not person.window)
    session = host.window.session
    assert (session.slide.title, session.scene.start, host.window.isWindowModified()) == (
        "恰到好处",
        (1.5,),
        False,
    )
    session.undo()
    assert (session.scene.start, host.window.preferences.text("language")) == ((2,), "zh")
    host.window.leave()
