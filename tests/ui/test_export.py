import os
import subprocess
import sys
import threading
from dataclasses import replace
from xml.etree import ElementTree

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QApplication, QMessageBox

from gradviz.cli import main
from gradviz.cli.options import window_parser
from gradviz.cli.scenes import document_for
from gradviz.core.dataset import Column
from gradviz.core.problems import BadInput
from gradviz.files.document import View
from gradviz.race import Runs
from gradviz.ui.export import mp4
from gradviz.ui.export.command import render
from gradviz.ui.export.dialog import ExportDialog
from gradviz.ui.export.film import positions
from gradviz.ui.export.likeness import Live
from gradviz.ui.export.stage import Stage
from gradviz.ui.panes.cost import CostPane
from gradviz.ui.playback import Pace
from gradviz.ui.study import Study
from gradviz.ui.theme import DARK, LIGHT
from gradviz.wording.problems import explain
from tests.support import random_dataset

SVG = "{http://www.w3.org/2000/svg}"
SMALL = (480, 270)

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(autouse=True)
def nothing_is_left_behind(tmp_path):
    threads = threading.active_count()
    yield
    stages = [each for each in QApplication.topLevelWidgets() if isinstance(each, Stage)]
    assert not stages
    assert threading.active_count() <= threads
    assert not list(tmp_path.glob(".*"))


def document(words="houses", **view):
    return replace(document_for(window_parser().parse_args(words.split()), True), view=View(**view))


def colours(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"), int)


def share_of(picture, colour):
    return (np.abs(picture - QColor(colour).getRgb()[:3]).max(axis=-1) < 24).mean()


def frames_of(path):
    if path.suffix == ".gif":
        with Image.open(path) as film:
            return np.array(
                [np.array(each.convert("RGB")) for each in ImageSequence.Iterator(film)], np.int16
            )
    command = [mp4.find_ffmpeg(), "-v", "error", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    raw = subprocess.run(command, capture_output=True, check=True).stdout
    return np.frombuffer(raw, np.uint8).reshape(-1, *SMALL[::-1], 3).astype(np.int16)


def words_of(path):
    return [each.text for each in ElementTree.parse(path).iter(f"{SVG}text")]


def action(person, text):
    return next(each for each in person.window.findChildren(QAction) if text in each.text().replace("&", ""))


def fill_in(person, form, pane=0):
    action(person, "Export a picture").trigger()
    dialog = person.dialog(ExportDialog)
    dialog.what.setCurrentIndex(pane)
    person.click(dialog.format.buttons[form])
    return dialog


def test_a_png_is_the_same_picture_at_any_size(tmp_path):
    render(document(), small := tmp_path / "small.png", (1280, 720))
    render(document(), large := tmp_path / "large.PNG", (3840, 2160))
    small, large = colours(small), colours(large)
    assert (small.shape, large.shape) == ((720, 1280, 3), (2160, 3840, 3))
    assert share_of(small, LIGHT.theta) > 0.002
    assert np.abs(large.reshape(720, 3, 1280, 3, 3).mean(axis=(1, 3)) - small).mean() < 2
    assert share_of(large[:, 1920:], LIGHT.grid) > 0.8 * share_of(small[:, 640:], LIGHT.grid)


def test_a_still_shows_the_end_of_the_run_unless_a_step_is_given(tmp_path):
    render(document(), path := tmp_path / "a.svg", SMALL, pane=1)
    assert "h(x) = 26.45 + 99.98 x" in words_of(path)
    render(document("houses --start=0,0 --alpha 0.1", step=1), path, SMALL, pane=1)
    y = document().scene.dataset.y
    assert any(each.startswith(f"h(x) = {0.1 * y.mean():.2f} +") for each in words_of(path))
    assert "Contours of J" not in words_of(path)


@pytest.mark.parametrize(
    ("words", "rasters"), [("houses", 2), ("penguins --steps 50", 3), ("generated-street", 2)]
)
def test_svg_and_pdf_are_shapes_and_text_but_for_colour_maps_and_the_surface(tmp_path, words, rasters):
    shown = document(words)
    rows, label = shown.scene.dataset.rows, shown.scene.dataset.features[0].name
    render(shown, svg := tmp_path / "a.svg", (1280, 720))
    tags = [each.tag.removeprefix(SVG) for each in ElementTree.parse(svg).iter()]
    assert tags.count("image") == rasters
    assert sum(map(tags.count, ("circle", "polygon", "path"))) > rows
    assert {"Data and hypothesis", "Cost by step"} <= set(words_of(svg))
    render(shown, pdf := tmp_path / "a.pdf", (1280, 720))
    (page,) = PdfReader(pdf).pages
    assert (page.mediabox.width, page.mediabox.height, len(page.images)) == (960, 540, rasters)
    assert label in " ".join(page.extract_text().split())


def test_no_text_of_an_svg_is_clipped_away(tmp_path):
    render(document("penguins --steps 5"), path := tmp_path / "a.svg", (1280, 720), pane=1)
    tree = ElementTree.parse(path)
    clips = {f"url(#{each.get('id')})": each[0].get("d") for each in tree.iter(f"{SVG}clipPath")}
    (group,) = (each for each in tree.iterfind(".//*[@clip-path]") if "Gentoo" in each.itertext())
    top = min(
        float(corner.split(",")[1]) for corner in clips[group.get("clip-path")].split() if "," in corner
    )
    offset = float(group[0].get("transform").rstrip(")").split(",")[-1])
    assert top < offset + float(group[0][0].get("y")) - 10


def test_a_table_is_text_and_a_study_is_waited_for(tmp_path):
    render(document(extras=("table",)), path := tmp_path / "a.svg", SMALL, pane=4)
    assert f"{document().scene.dataset.y[0]:g}" in words_of(path)
    render(document("himmelblau --steps 200", extras=("basins",)), path := tmp_path / "a.png", SMALL, pane=2)
    assert all(share_of(colours(path), colour) > 0.02 for colour in LIGHT.basins[:4])


def test_very_many_rows_and_any_name_make_a_sound_svg_with_no_raster(tmp_path):
    shown, data = document("houses --steps 3"), random_dataset(0, rows=20_000)
    data = replace(data, features=(Column("<a>&\x01b"),))
    render(
        replace(shown, scene=replace(shown.scene, subject=data)), path := tmp_path / "a.svg", SMALL, pane=1
    )
    assert any(each.startswith("<a>&") for each in words_of(path))
    assert "<image" not in path.read_text("utf-8")


@pytest.mark.parametrize(("name", "count"), [("a.gif", 25), ("a.mp4", 30)])
def test_a_film_goes_from_the_start_of_the_run_to_its_end(tmp_path, name, count):
    render(document("houses --steps 0"), start := tmp_path / "start.png", SMALL, pane=1, theme="dark")
    render(document(), end := tmp_path / "end.png", SMALL, pane=1, theme="dark")
    render(document(), path := tmp_path / name, SMALL, pane=1, seconds=1, theme="dark")
    frames = frames_of(path)
    assert frames.shape == (count, *SMALL[::-1], 3)
    assert share_of(frames[0], DARK.card) > 0.7
    for frame, like, unlike in ((frames[0], start, end), (frames[-1], end, start)):
        wrong = [(np.abs(frame - colours(each)).max(axis=-1) > 100).sum() for each in (like, unlike)]
        assert 2 * wrong[0] < wrong[1]


def test_what_keeps_still_in_a_gif_does_not_flicker(tmp_path):
    render(document(), path := tmp_path / "a.gif", SMALL, pane=3, seconds=2)
    frames = frames_of(path)
    assert 0 < (frames != frames[0]).any(axis=(0, 3)).mean() < 0.05
    assert frames[0, 15, 300].tolist() == [255, 255, 255]
    assert path.stat().st_size < 120_000


@pytest.mark.parametrize(("words", "pane"), [("houses", 2), ("generated-street", None)])
def test_a_turning_pane_goes_once_round(tmp_path, words, pane):
    render(document(words), path := tmp_path / "a.gif", SMALL, pane, turn=True, seconds=1)
    frames = frames_of(path)
    changes = np.abs(frames - np.roll(frames, 1, axis=0)).mean(axis=(1, 2, 3))
    assert 0.1 < changes.min() <= changes[0] <= 1.3 * changes[1:].max()


def test_a_film_keeps_the_pace_of_playback():
    runs = Runs(document().scene)
    runs.advance(np.inf)
    usual, steady = (positions(runs.race, pace, 300) for pace in (Pace(), Pace(5, steady=True)))
    assert (usual[0], usual[-1]) == (steady[0], steady[-1]) == (0, runs.race.last_step)
    assert (np.diff(usual) >= 0).all()
    assert (usual < 10).sum() > 45 > (steady < 10).sum()


def test_the_command_draws_a_slide_with_its_words_and_its_live_answer(tmp_path):
    assert (
        main(["render", "lesson-5", "--slide=4", "--size=640x360", "-o", str(svg := tmp_path / "a.svg")]) == 0
    )
    assert "Too large: it diverges" in words_of(svg)
    assert "from 0.21 to 3.028" in " ".join(map(str.strip, words_of(svg)))


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("a.jpg", {}, "must end in .png"),
        ("a.png", {"size": (9000, 9000)}, "from 100 to 8192 pixels"),
        ("a.png", {"size": (0, -5)}, "from 100 to 8192 pixels"),
        ("a.gif", {"size": (4000, 3000)}, "from 100 to 3840 pixels"),
        ("a.gif", {"seconds": float("nan")}, "from 1 to 120 seconds"),
        ("a.png", {"pane": 5}, "has panes 1 to 4"),
        ("a.png", {"pane": 0}, "no pane 0"),
        ("a.png", {"theme": "pink"}, "no theme “pink”"),
        ("a.png", {"turn": True}, "Only a film can turn"),
        ("a.mp4", {"turn": True, "pane": 3}, "three dimensions"),
    ],
)
def test_a_bad_request_is_refused_and_leaves_the_old_file(tmp_path, name, options, said):
    (path := tmp_path / name).write_text("old")
    with pytest.raises(BadInput) as refusal:
        render(document(), path, **{"size": SMALL} | options)
    assert said in explain(refusal.value)
    assert path.read_text() == "old"


def test_mp4_without_its_extra_or_with_a_failing_ffmpeg_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(mp4, "ENCODING", "-vcodec none-such")
    for said in ("ffmpeg could not", "“video” extra"):
        with pytest.raises(BadInput) as refusal:
            render(document(), tmp_path / "a.mp4", SMALL)
        assert said in explain(refusal.value)
        monkeypatch.setitem(sys.modules, imageio_ffmpeg.__name__, None)
    assert not list(tmp_path.iterdir())


def test_an_error_in_the_middle_of_a_film_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(CostPane, "let_pass", lambda pane, _: 1 / (not 5 < pane.moment.step < 20))
    with pytest.raises(ZeroDivisionError):
        render(document(), tmp_path / "a.mp4", SMALL, seconds=2)
    assert not list(tmp_path.iterdir())


def test_rendering_needs_no_screen(tmp_path):
    program = (
        "import sys, pathlib; from gradviz.ui.export.command import render;"
        "from gradviz.cli import options, scenes;"
        "shown = scenes.document_for(options.window_parser().parse_args(['houses']), True);"
        "render(shown, pathlib.Path(sys.argv[1]), (320, 180))"
    )
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "a.png"], env=environment, capture_output=True, check=True
    )
    assert (done.stderr, colours(tmp_path / "a.png").shape) == (b"", (180, 320, 3))


def test_the_stage_shows_what_the_user_sees_and_leaves_the_window_alone(visit):
    person = visit(theme=DARK)
    session, grid, contours = person.window.session, person.window.grid, person.contours
    person.click(contours, (150, 60))
    session.seek(12)
    session.select_row(3)
    person.settle()
    person.click(contours.equal_axes)
    person.click(grid.pane(CostPane).scale.buttons["linear"])
    person.scroll(contours, (200, 100), 3)
    person.drag(person.bowl, (200, 100), (260, 130))
    seen, font, palette = person.moment, QApplication.font(), QApplication.palette()
    stage = Stage(session.document, (1280, 720), LIGHT, live=Live(session, grid))
    for _ in stage.prepare():
        QApplication.processEvents()
    moment, (_, bowl, plot, cost) = stage.session.moment, (card.pane for card in stage.cards)
    assert (moment.step, moment.selected_row, moment.ghost) == (12, 3, seen.ghost)
    assert seen.ghost
    assert (bowl.camera, cost.scale.value, plot.equal_axes.isChecked()) == (
        person.bowl.camera,
        "linear",
        True,
    )
    assert plot.frame.centre == pytest.approx(contours.frame.centre)
    assert plot.anchors.framing is contours.anchors.framing
    assert not any(study.busy for study in stage.findChildren(Study))
    stage.dismiss()
    assert (QApplication.font(), QApplication.palette(), person.moment.step) == (font, palette, 12)


def test_the_dialog_exports_one_pane_at_the_step_on_screen(person, tmp_path):
    person.window.session.seek(2)
    dialog = fill_in(person, ".svg", pane=4)
    person.accept(dialog.go)
    person.name_file(path := tmp_path / "cost.svg")
    assert "Cost by step" in words_of(path)
    assert f"J = {person.moment.hop.costs[0]:.1f}" in words_of(path)
    assert person.window.notice.text.text() == "Exported cost.svg"


def test_the_dialog_offers_only_what_can_be_made(person, qtbot):
    dialog = fill_in(person, ".png", pane=3)
    assert not dialog.seconds.isVisible()
    person.click(dialog.format.buttons[".gif"])
    assert dialog.seconds.isVisible()
    assert not dialog.motion.buttons["turn"].isEnabled()
    qtbot.keyClicks(dialog.across, "0")
    assert "3840" in dialog.complaint.text()
    assert not dialog.go.isEnabled()
    qtbot.keyClick(dialog.across, Qt.Key.Key_Backspace)
    assert dialog.go.isEnabled()
    dialog.reject()


@pytest.mark.parametrize(("form", "closes"), [(".gif", False), (".mp4", False), (".mp4", True)])
def test_cancelling_a_film_or_closing_the_window_leaves_the_old_file(person, tmp_path, form, closes):
    (path := tmp_path / f"a{form}").write_text("old")
    keeper, notice = person.window.keeper, person.window.progress[1]
    keeper.export_as = lambda title, suffix, write: write(path)
    fill_in(person, form).go.click()
    person.wait(lambda: notice.isVisible() and notice.bar.value() > 30)
    person.window.leave() if closes else person.click(notice.buttons["Cancel"])
    person.wait(lambda: list(tmp_path.iterdir()) == [path])
    assert (path.read_text(), notice.isVisible()) == ("old", False)


def test_a_file_that_cannot_be_written_is_complained_of(person, tmp_path):
    person.window.keeper.export_as = lambda title, suffix, write: write(tmp_path / "missing" / "a.png")
    fill_in(person, ".png").go.click()
    assert "could not be written" in person.dialog(QMessageBox).text()


def test_the_picture_and_the_script_go_to_the_clipboard(person):
    action(person, "Copy the picture").trigger()
    person.wait_for_errands()
    image = QApplication.clipboard().image()
    assert (image.size().toTuple(), image.pixelColor(2, 2).name()) == ((1920, 1080), LIGHT.window)
    action(person, "Copy as numpy").trigger()
    person.wait_for_errands()
    exec(QApplication.clipboard().text(), names := {})
    assert names["theta"] == pytest.approx(person.moment.trace.thetas[-1])
    QApplication.clipboard().clear()


def test_a_picture_does_not_wait_for_the_rest_of_a_long_run(visit):
    person = visit("generated-spirals", steps=10, brief=True)
    session = person.window.session
    session.set_scene(replace(session.scene, steps=1_000_000))
    action(person, "Copy the picture").trigger()
    person.wait_for_errands()
    assert not person.moment.race.finished
    assert QApplication.clipboard().image().size().toTuple() == (1920, 1080)
    QApplication.clipboard().clear()


def test_copy_as_numpy_is_greyed_out_with_its_reason(visit):
    item = action(visit("rosenbrock", steps=5), "Copy as numpy")
    assert not item.isEnabled()
    assert item.text().endswith("(needs rows of data)")
