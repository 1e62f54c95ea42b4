"""The scene that a command line asks for."""

from argparse import Namespace
from dataclasses import fields, replace

from gradviz.cli.options import SETTINGS, flag
from gradviz.cli.specs import FOR_MODELS, held_out_for, spec_for
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.setting import Setting
from gradviz.core.typed import read_number
from gradviz.files.bundled import generated
from gradviz.files.document import Document, View
from gradviz.files.generators import NOISE, ROWS
from gradviz.files.openings import Source, opening_scene, opening_spec, plain_start
from gradviz.files.sources import open_source
from gradviz.files.table import Hints, Selection, Table
from gradviz.formulas.gallery import Exhibit
from gradviz.method import SEED, Method
from gradviz.optimizers import RULES
from gradviz.scene import Scene

FOR_TABLES = ("x", "y", "sheet", "header", "encoding", "separator", "decimal")
FOR_METHODS = ("optimizer", "alpha", "decay", "scaling", *SETTINGS)


def document_for(options: Namespace, for_window: bool, table: Table | None = None) -> Document:
    """`table` stands in for SOURCE."""
    if table and options.formula is not None:
        raise BadInput(Problem.TWO_SOURCES)
    found = table or _open(options, for_window)
    found = _with_knobs_turned(options, found)
    given = next((name for name in FOR_TABLES if getattr(options, name)), None)
    if given and not isinstance(found, Table):
        raise BadInput(Problem.UNUSED_OPTION, option=flag(given), users=["tables"])
    if options.slide is not None:
        found = _at_slide(found, options.slide)
    if isinstance(found, Document):
        return _amended(options, _remodelled(options, found))
    source = found if isinstance(found, Exhibit) else _picked(options, found)
    view = View(source.table.opening.shown_step if isinstance(source, Selection) else 0)
    return _amended(options, Document(source, _first_scene(options, source, for_window), view))


def _open(options: Namespace, for_window: bool) -> Table | Exhibit | Document:
    if options.formula is not None and options.source is not None:
        raise BadInput(Problem.TWO_SOURCES)
    if options.formula is not None:
        return Exhibit.typed(options.formula)
    if options.source is None and not for_window:
        raise BadInput(Problem.NO_SOURCE)
    hints = Hints(*(getattr(options, field.name) or "" for field in fields(Hints)))
    return open_source("houses" if options.source is None else options.source, hints)


def _at_slide(found: Table | Exhibit | Document, number: int) -> Document:
    if not (isinstance(found, Document) and found.deck):
        raise BadInput(Problem.UNUSED_OPTION, option="--slide", users=["lessons and decks"])
    slides = Setting("slide", "--slide", "", 1, 1, len(found.deck.slides))
    return found.deck.opened_at(int(slides.checked(number)) - 1)


def _with_knobs_turned(options: Namespace, found: Table | Exhibit | Document) -> Table | Exhibit | Document:
    if options.condition is not None:
        if not (isinstance(found, Exhibit) and found.knob):
            raise BadInput(Problem.UNUSED_OPTION, option="--condition", users=["ravine"])
        return found.turned(options.condition)
    given = {
        each.name: each.checked(value)
        for each in (ROWS, NOISE, SEED)
        if (value := getattr(options, each.name)) is not None
    }
    if isinstance(found, Table) and found.recipe:
        return generated(found.recipe.tuned(**given))
    if unused := given.keys() - {SEED.name}:
        raise BadInput(Problem.UNUSED_OPTION, option=flag(min(unused)), users=["generated data"])
    return found


def _picked(options: Namespace, table: Table) -> Selection:
    x, y = [table.find(name) for name in options.x], table.find(options.y) if options.y else None
    return table.pick(x, y)


def _first_scene(options: Namespace, source: Source, for_window: bool) -> Scene:
    """The window opens with descent, from a start worth watching. `fit` goes straight to the answer."""
    spec = spec_for(options, opening_spec(source), source.dataset) if isinstance(source, Selection) else None
    scene = opening_scene(source, spec)
    if options.validation is not None and isinstance(source, Selection):
        scene = replace(scene, held_out=held_out_for(options, source))
    descends = options.alpha is not None or options.decay is not None
    if not for_window:
        exact = scene.model.exact_method if scene.dataset else "newton"
        exact = exact if RULES["normal"].unsuited(scene.space(scene.method.scaling).objective) else "normal"
        method = scene.method.switched_to(_user_of_settings(options) or ("gd" if descends else exact))
        return replace(scene, method=method, start=plain_start(source) if isinstance(source, Exhibit) else ())
    usual = "gd" if descends and not scene.method.rule.uses_alpha else scene.method.optimizer
    return scene.with_method(scene.method.switched_to(_user_of_settings(options) or usual))


def _remodelled(options: Namespace, document: Document) -> Document:
    source, scene = document.source, document.scene
    if not isinstance(source, Selection):
        return document
    spec = spec_for(options, scene.spec, source.dataset, chosen=True)
    held_out = scene.held_out if options.validation is None else held_out_for(options, source)
    if (spec, held_out) == (scene.spec, scene.held_out):
        return document
    view = View(extras=document.view.extras, panes=document.view.panes)
    return replace(document, scene=scene.remodelled(spec=spec, held_out=held_out), view=view)


def _amended(options: Namespace, document: Document) -> Document:
    """The document with whatever the options say in place of its own."""
    scene, view = document.scene, document.view
    for name in () if scene.dataset else FOR_MODELS:
        if getattr(options, name) is not None:
            raise BadInput(Problem.NEEDS_DATA, option=flag(name))
    if any(getattr(options, name) not in (None, []) for name in FOR_METHODS):
        scaling = scene.method.scaling
        lineup = [(Method(entry.optimizer, scaling=scaling), entry.options) for entry in options.optimizer]
        lineup = lineup or [(method, {}) for method in scene.methods]
        _refuse_unused(options, [method.optimizer for method, _ in lineup])
        scene = scene.with_methods(tuple(_method(options, *each) for each in lineup))
        view = replace(view, lane=0, step=0)
    seed = None if options.seed is None else int(SEED.checked(options.seed))
    given = {
        "start": (0.0,) * scene.parameters if options.start == (0,) else options.start,
        "steps": options.steps,
        "stop": options.stop,
        "seed": seed,
    }
    scene = replace(scene, **{name: value for name, value in given.items() if value is not None})
    return replace(document, scene=scene, view=view)


def _method(options: Namespace, method: Method, own: dict[str, str]) -> Method:
    """A method with the options that are shared by all, and then with its `own`."""
    scaling = own.get("scaling") or options.scaling or method.scaling
    if scaling not in list(Scaling):
        raise BadInput(Problem.NO_SUCH_SCALING, name=scaling, names=list(Scaling))
    if (unused := own.keys() & {"alpha", "decay"}) and not method.rule.uses_alpha:
        raise BadInput(Problem.NO_SUCH_SETTING, name=min(unused), rule=method.rule)
    shared = {name: getattr(options, name) for name in ("alpha", "decay", *method.values)}
    values = {name: value for name, value in shared.items() if value is not None}
    values |= {name: read_number(text) for name, text in own.items() if name != "scaling"}
    method = replace(method, draw=int(SEED.checked(values.pop("draw", method.draw))))
    alpha, decay = values.pop("alpha", method.alpha), values.pop("decay", method.decay)
    return replace(method, alpha=alpha, scaling=Scaling(scaling), decay=decay).tuned(**values)


def _users(name: str) -> list[str]:
    return [rule.name for rule in RULES.values() if SETTINGS[name] in rule.settings]


def _user_of_settings(options: Namespace) -> str | None:
    """With no optimizer named, --batch-size can only mean sgd."""
    return next((_users(name)[0] for name in SETTINGS if getattr(options, name) is not None), None)


def _refuse_unused(options: Namespace, optimizers: list[str]) -> None:
    for name in SETTINGS:
        if getattr(options, name) is not None and not set(optimizers) & set(_users(name)):
            raise BadInput(Problem.UNUSED_OPTION, option=flag(name), users=_users(name))
