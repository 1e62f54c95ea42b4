"""A scene as it is saved, and back."""

import zlib
from dataclasses import astuple, replace

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Column, Dataset
from gradviz.core.frame import Frame
from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.spec import Spec
from gradviz.files import scene_format as saved
from gradviz.files.bundled import STORIES
from gradviz.files.document import END, Document, View
from gradviz.files.generators import GENERATORS, NOISE, ROWS, Recipe
from gradviz.files.openings import Source
from gradviz.files.table import Selection
from gradviz.formulas.gallery import LANDSCAPES, Exhibit
from gradviz.formulas.syntax import read
from gradviz.leg import Leg
from gradviz.method import Measure, Method, StoppingRule
from gradviz.models import MODELS
from gradviz.optimizers import RULES
from gradviz.scene import Change, Scene


def saved_scene(document: Document, subject: saved.Subject) -> saved.Scene:
    scene, view = document.scene, document.view
    spec, held_out = scene.spec, scene.held_out
    return saved.Scene(
        model=spec.name,
        intercept=spec.intercept,
        settings={name: float(value) for name, value in spec.settings},
        positive=spec.positive,
        query=list(spec.query),
        landmarks=[list(each) for each in spec.landmarks],
        start=list(scene.start),
        steps=scene.steps,
        stop=saved.Stop(scene.stop.measure.value, scene.stop.tolerance) if scene.stop else None,
        seed=scene.seed,
        lanes=[[_saved_leg(leg) for leg in solo.legs] for solo in scene.shelved().solos],
        view=saved.View(
            "end" if view.step == END else view.step,
            view.lane,
            view.extras,
            view.axes,
            view.query,
            view.row,
            view.panes,
            dict(view.tools),
            view.earlier,
        ),
        held_out=saved.HeldOut(*_packed(held_out)) if isinstance(held_out, Dataset) else held_out,
        subject=subject,
    )


def saved_subject(source: Source) -> saved.Data | saved.Landscape:
    return _saved_data(source) if isinstance(source, Selection) else _saved_landscape(source)


def source_of(subject: saved.Data | saved.Landscape) -> Source:
    return _selection(subject) if isinstance(subject, saved.Data) else _exhibit(subject)


def document_of(file: saved.Scene, source: Source) -> Document:
    require(file.model in MODELS, tr("its model is unknown"))
    require(file.view.lane < len(file.lanes), tr("its chosen runner is missing"))
    scene = _scene(file, source, pinned=False)
    # Should a later version choose α in another way, the run must still be the one that was saved.
    legs = zip(
        (leg for lane in file.lanes for leg in lane),
        (leg for solo in scene.solos for leg in solo.legs),
        strict=True,
    )
    if any(old.chosen and (old.alpha, old.decay) != (new.alpha, new.decay) for old, new in legs):
        scene = _scene(file, source, pinned=True)
    view, dataset = file.view, scene.dataset
    has_axes = len(set(view.axes)) == len(view.axes) == 2 and max(view.axes) < scene.parameters
    fits = (has_axes or not view.axes) and len(view.query) in (0, len(dataset.features) if dataset else 0)
    fits &= len(view.earlier) in (0, scene.parameters) and (
        view.row is None or view.row < (dataset.rows if dataset else 0)
    )
    require(fits, tr("its view does not fit its model"))
    step, tools = END if view.step == "end" else view.step, tuple(view.tools.items())
    return Document(
        source,
        scene,
        View(step, view.lane, view.extras, view.axes, view.query, view.row, view.panes, tools, view.earlier),
    )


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
        method.draw,
    )
    if method.alpha is None:
        found.chosen.append("alpha")
    if method.decay is None:
        found.chosen.append("decay")
    return found


def _saved_data(selection: Selection) -> saved.Data:
    dataset, table = selection.dataset, selection.table
    rows, crc32, values = _packed(dataset)
    return saved.Data(
        name=table.name,
        about=table.about,
        features=[saved.Column(*astuple(feature)) for feature in dataset.features],
        target=saved.Column(*astuple(dataset.target)),
        classes=list(dataset.classes),
        story=next((name for name, story in STORIES.items() if story == dataset.story), None),
        recipe=saved.Recipe(*astuple(table.recipe)) if table.recipe else None,
        gaps=[]
        if dataset.ids is None
        else np.setdiff1d(np.arange(dataset.ids.max(initial=0)), dataset.ids).tolist(),
        rows=rows,
        crc32=crc32,
        values=values,
    )


def _packed(dataset: Dataset) -> tuple[int, int, bytes]:
    values = np.concatenate([*dataset.x.T, dataset.y], dtype="<f8").tobytes()
    return dataset.rows, zlib.crc32(values), values


def _unpacked(data: saved.Data | saved.HeldOut, features: int, classes: int) -> tuple[Floats, Floats]:
    whole = len(data.values) == 8 * data.rows * (features + 1)
    require(whole and zlib.crc32(data.values) == data.crc32, tr("its data are not as they were saved"))
    columns = np.frombuffer(data.values, "<f8").reshape(features + 1, data.rows).astype(float)
    require(bool(np.isfinite(columns).all()), tr("its data are not all numbers"))
    require(
        not classes or (classes > 1 and bool(np.isin(columns[-1], range(classes)).all())),
        tr("its classes are missing"),
    )
    return columns[:-1].T, columns[-1]


def _saved_landscape(exhibit: Exhibit) -> saved.Landscape:
    frame, knob = exhibit.frame or Frame((), ()), exhibit.knob_value if exhibit.knob else None
    return saved.Landscape(exhibit.title, exhibit.formula.text, knob, list(frame.centre), list(frame.half))


def _selection(data: saved.Data) -> Selection:
    x, y = _unpacked(data, len(data.features), len(data.classes))
    features = tuple(Column(each.name, each.unit) for each in data.features)
    target, story = Column(data.target.name, data.target.unit), STORIES.get(data.story or "")
    ids = np.setdiff1d(np.arange(data.rows + len(data.gaps)), data.gaps)[: data.rows] if data.gaps else None
    dataset = Dataset(features, target, x, y, story, tuple(data.classes), ids=ids)
    recipe = None
    if made := data.recipe:
        require(made.name in GENERATORS, tr("its generator is unknown"))
        recipe = Recipe(made.name, int(ROWS.checked(made.rows)), NOISE.checked(made.noise), made.seed)
    return Selection.of(dataset, data.name, data.about, recipe)


def _exhibit(landscape: saved.Landscape) -> Exhibit:
    sizes = {len(landscape.centre), len(landscape.half)}
    require(sizes in ({0}, {len(read(landscape.formula).names)}), tr("its frame does not fit its formula"))
    frame = Frame.around(np.array(landscape.centre), np.array(landscape.half)) if landscape.half else None
    plain = Exhibit(landscape.title, landscape.formula, frame=frame)
    bundled = next((each for each in LANDSCAPES.values() if each.title == landscape.title), plain)
    if bundled.knob and landscape.knob is not None:
        bundled = bundled.turned(landscape.knob)
    return bundled if bundled.formula == plain.formula else plain


def _scene(file: saved.Scene, source: Source, pinned: bool) -> Scene:
    methods, changes = [], []
    for lane, legs in enumerate(file.lanes):
        steps = [leg.step for leg in legs]
        require(steps[0] == 0 and steps == sorted(set(steps)), tr("its changes are out of order"))
        methods.append(_method(legs[0], pinned))
        changes += [Change(leg.step, _method(leg, pinned), lane) for leg in legs[1:]]
    stop = StoppingRule(Measure(file.stop.measure), file.stop.tolerance) if file.stop else None
    subject = source.dataset if isinstance(source, Selection) else source.formula
    scene = Scene(
        subject,
        _spec(file),
        methods[0],
        tuple(file.start),
        file.steps,
        seed=file.seed,
        held_out=_held_out(file, source),
    )
    carries_on = all(
        replace(scene, method=methods[each.lane]).can_carry_on(each.method.scaling) for each in changes
    )
    require(carries_on, tr("its scaling changes under a kernel"))
    return replace(scene, changes=tuple(changes), rivals=tuple(methods[1:]), stop=stop)


def _spec(file: saved.Scene) -> Spec:
    spec = Spec(
        file.model, file.intercept, (), file.positive, tuple(file.query), tuple(map(tuple, file.landmarks))
    )
    known = {setting.name: setting for setting in MODELS[file.model].settings}
    for name, value in file.settings.items():
        require(name in known, tr("one of its model’s settings is unknown"))
        spec = spec.tuned(known[name], value)
    return spec


def _held_out(file: saved.Scene, source: Source) -> Dataset | float:
    if not isinstance(source, Selection):
        return 0.0
    if not isinstance(file.held_out, saved.HeldOut):
        return file.held_out
    x, y = _unpacked(file.held_out, len(source.dataset.features), len(source.dataset.classes))
    return replace(source.dataset, x=x, y=y, ids=None)


def _method(leg: saved.Leg, pinned: bool) -> Method:
    require(leg.optimizer in RULES, tr("one of its optimizers is unknown"))
    alpha = None if "alpha" in leg.chosen and not pinned else leg.alpha
    decay = None if "decay" in leg.chosen and not pinned else leg.decay
    return Method(leg.optimizer, alpha, Scaling(leg.scaling), decay, draw=leg.draw).tuned(**leg.settings)


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BadInput(Problem.DAMAGED_SCENE, reason=otherwise)
