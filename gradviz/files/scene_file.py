"""Saving and opening .gradviz files. Opening only fills in numbers and text: nothing in a file is run."""

import base64
import codecs
import zlib
from collections.abc import Iterator
from dataclasses import astuple, replace
from pathlib import Path

import msgspec
import numpy as np

from gradviz.core.dataset import Column, Dataset
from gradviz.core.frame import Frame
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.files import scene_format as saved
from gradviz.files.atomic import write_atomically
from gradviz.files.bundled import STORIES
from gradviz.files.document import Document, View
from gradviz.files.generators import GENERATORS, NOISE, ROWS, Recipe
from gradviz.files.table import Selection
from gradviz.formulas.gallery import LANDSCAPES, Exhibit
from gradviz.formulas.syntax import read
from gradviz.leg import Leg
from gradviz.method import Measure, Method, StoppingRule
from gradviz.models import MODELS
from gradviz.optimizers import RULES
from gradviz.scene import Change, Scene

# A multiple of three, so that base64 pads only the last piece.
PIECE_BYTES = 3 * 2**16


def save(document: Document, path: Path) -> None:
    write_atomically(path, _pieces(document))


def load(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            # Whatever else has been given this name is refused before all of it is read.
            start = file.read(4096)
            return decode(start + file.read() if b"{" in start[:64] else start)
    except OSError as error:
        raise BadInput(Problem.UNREADABLE, reason=error.strerror) from error


def encode(document: Document) -> bytes:
    return b"".join(_pieces(document))


def _pieces(document: Document) -> Iterator[bytes]:
    """The data are encoded a piece at a time, so that a large save does not hold up the window's thread."""
    source, scene, view = document.source, document.scene, document.view
    file = saved.File(
        saved.FORMAT,
        saved.VERSION,
        scene.model_name,
        scene.intercept,
        list(scene.start),
        scene.steps,
        saved.Stop(scene.stop.measure.value, scene.stop.tolerance) if scene.stop else None,
        scene.seed,
        [[_saved_leg(leg) for leg in solo.legs] for solo in scene.solos],
        saved.View(view.step, view.lane, list(view.extras)),
        _saved_data(source) if isinstance(source, Selection) else _saved_landscape(source),
    )
    values = b""
    if isinstance(file.subject, saved.Data):
        values, file.subject.values = file.subject.values, b""
    text = msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"
    # They are the last thing in the file, and go between its last two quotation marks.
    end = text.rindex(b'"')
    yield text[:end]
    for first in range(0, len(values), PIECE_BYTES):
        yield base64.b64encode(values[first : first + PIECE_BYTES])
    yield text[end:]


def decode(content: bytes) -> Document:
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(content, type=saved.Heading).version
        if version > saved.VERSION:
            raise BadInput(Problem.LATER_SCENE, version=version)
        _require(version == saved.VERSION, "its version is unknown")
        file = msgspec.json.decode(content, type=saved.File)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadInput(
            Problem.DAMAGED_SCENE,
            reason=error.args[0] if isinstance(error, msgspec.DecodeError) else "it is not JSON",
        ) from error
    source = _selection(file.subject) if isinstance(file.subject, saved.Data) else _exhibit(file.subject)
    _require(file.model in MODELS, "its model is unknown")
    _require(file.view.lane < len(file.lanes), "its chosen runner is missing")
    scene = _scene(file, source, pinned=False)
    # Should a later version choose α in another way, the run must still be the one that was saved.
    rates = [(leg.alpha, leg.decay) for solo in scene.solos for leg in solo.legs]
    if rates != [(leg.alpha, leg.decay) for lane in file.lanes for leg in lane]:
        scene = _scene(file, source, pinned=True)
    return Document(source, scene, View(file.view.step, file.view.lane, tuple(file.view.extras)))


def _saved_leg(leg: Leg) -> saved.Leg:
    method = leg.method
    settings = {name: float(value) for name, value in method.values.items()}
    found = saved.Leg(
        leg.first_step,
        method.optimizer,
        method.scaling.value,
        float(leg.alpha),
        float(leg.decay),
        [],
        settings,
    )
    if method.alpha is None:
        found.chosen.append("alpha")
    if method.decay is None:
        found.chosen.append("decay")
    return found


def _saved_data(selection: Selection) -> saved.Data:
    dataset, table = selection.dataset, selection.table
    values = np.concatenate([*dataset.x.T, dataset.y], dtype="<f8").tobytes()
    return saved.Data(
        table.name,
        table.about,
        [saved.Column(*astuple(feature)) for feature in dataset.features],
        saved.Column(*astuple(dataset.target)),
        list(dataset.classes),
        next((name for name, story in STORIES.items() if story == dataset.story), None),
        saved.Recipe(*astuple(table.recipe)) if table.recipe else None,
        dataset.rows,
        zlib.crc32(values),
        values,
    )


def _saved_landscape(exhibit: Exhibit) -> saved.Landscape:
    frame, knob = exhibit.frame or Frame((), ()), exhibit.knob_value if exhibit.knob else None
    return saved.Landscape(exhibit.title, exhibit.formula.text, knob, list(frame.centre), list(frame.half))


def _selection(data: saved.Data) -> Selection:
    whole = len(data.values) == 8 * data.rows * (len(data.features) + 1)
    _require(whole and zlib.crc32(data.values) == data.crc32, "its data are not as they were saved")
    columns = np.frombuffer(data.values, "<f8").reshape(len(data.features) + 1, data.rows).astype(float)
    _require(bool(np.isfinite(columns).all()), "its data are not all numbers")
    features = tuple(Column(each.name, each.unit) for each in data.features)
    target, story = Column(data.target.name, data.target.unit), STORIES.get(data.story or "")
    dataset = Dataset(features, target, columns[:-1].T, columns[-1], story, tuple(data.classes))
    recipe = None
    if made := data.recipe:
        _require(made.name in GENERATORS, "its generator is unknown")
        recipe = Recipe(made.name, int(ROWS.checked(made.rows)), NOISE.checked(made.noise), made.seed)
    return Selection.of(dataset, data.name, data.about, recipe)


def _exhibit(landscape: saved.Landscape) -> Exhibit:
    sizes = {len(landscape.centre), len(landscape.half)}
    _require(sizes in ({0}, {len(read(landscape.formula).names)}), "its frame does not fit its formula")
    frame = Frame.around(np.array(landscape.centre), np.array(landscape.half)) if landscape.half else None
    plain = Exhibit(landscape.title, landscape.formula, frame=frame)
    bundled = next((each for each in LANDSCAPES.values() if each.title == landscape.title), plain)
    if bundled.knob and landscape.knob is not None:
        bundled = bundled.turned(landscape.knob)
    return bundled if bundled.formula == plain.formula else plain


def _scene(file: saved.File, source: Selection | Exhibit, pinned: bool) -> Scene:
    methods, changes = [], []
    for lane, legs in enumerate(file.lanes):
        steps = [leg.step for leg in legs]
        _require(steps[0] == 0 and steps == sorted(set(steps)), "its changes are out of order")
        methods.append(_method(legs[0], pinned))
        changes += [Change(leg.step, _method(leg, pinned), lane) for leg in legs[1:]]
    stop = StoppingRule(Measure(file.stop.measure), file.stop.tolerance) if file.stop else None
    subject = source.dataset if isinstance(source, Selection) else source.formula
    scene = Scene(subject, file.model, methods[0], tuple(file.start), file.steps, intercept=file.intercept)
    return replace(scene, changes=tuple(changes), rivals=tuple(methods[1:]), stop=stop, seed=file.seed)


def _method(leg: saved.Leg, pinned: bool) -> Method:
    _require(leg.optimizer in RULES, "one of its optimizers is unknown")
    alpha = None if "alpha" in leg.chosen and not pinned else leg.alpha
    decay = None if "decay" in leg.chosen and not pinned else leg.decay
    return Method(leg.optimizer, alpha, Scaling(leg.scaling), decay).tuned(**leg.settings)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadInput(Problem.DAMAGED_SCENE, reason=otherwise)
