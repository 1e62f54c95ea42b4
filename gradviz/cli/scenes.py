"""The scene that a command line asks for."""

from argparse import Namespace

from gradviz.cli.options import SETTINGS, Entry, flag
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.core.typed import read_number
from gradviz.files.openings import Source, plain_start, scenic_start
from gradviz.files.sources import open_source
from gradviz.formulas.gallery import Exhibit
from gradviz.method import SEED, Method
from gradviz.optimizers import RULES
from gradviz.scene import Scene

FOR_TABLES = ("x", "y", "no_intercept")


def source_of(options: Namespace, for_window: bool) -> Source:
    if options.formula is not None and options.source is not None:
        raise BadInput(Problem.TWO_SOURCES)
    if options.formula is None and options.source is None and not for_window:
        raise BadInput(Problem.NO_SOURCE)
    named = "houses" if options.source is None else options.source
    found = open_source(named) if options.formula is None else Exhibit.typed(options.formula)
    if options.condition is not None:
        if not (isinstance(found, Exhibit) and found.knob):
            raise BadInput(Problem.UNUSED_OPTION, option="--condition", users=["ravine"])
        found = found.turned(options.condition)
    if isinstance(found, Exhibit):
        if given := next((name for name in FOR_TABLES if getattr(options, name)), None):
            raise BadInput(Problem.NEEDS_DATA, option=flag(given))
        return found
    x, y = [found.find(name) for name in options.x], found.find(options.y) if options.y else None
    return found.pick_one(y) if for_window and not x else found.pick(x, y)


def scene_for(options: Namespace, source: Source, for_window: bool) -> Scene:
    """The window opens with descent, from a start worth watching. `fit` goes straight to the answer."""
    if isinstance(source, Exhibit):
        scaling, intercept, exact = Scaling.NONE, True, "newton"
        start = (source.start or scenic_start(source)) if for_window else plain_start(source)
    else:
        opening = source.table.opening
        scaling, intercept, exact = opening.scaling, opening.intercept and not options.no_intercept, "normal"
        start = source.opening_start if for_window and intercept else ()
    descends = for_window or options.alpha is not None or options.decay is not None
    entries = options.optimizer or [Entry(_user_of_settings(options) or ("gd" if descends else exact), {})]
    _refuse_unused(options, entries)
    first, *rivals = methods = [_method(options, entry, scaling) for entry in entries]
    if isinstance(source, Exhibit) and any(method.scaling is not Scaling.NONE for method in methods):
        raise BadInput(Problem.NEEDS_DATA, option="--scaling")
    return Scene(
        source.formula if isinstance(source, Exhibit) else source.dataset,
        options.model,
        first,
        options.start or start,
        options.steps,
        rivals=tuple(rivals),
        intercept=intercept,
        stop=options.stop,
        seed=int(SEED.checked(options.seed or 0)),
    )


def _method(options: Namespace, entry: Entry, scaling: Scaling) -> Method:
    own = dict(entry.options)
    scaled = own.pop("scaling", None) or options.scaling or scaling
    if scaled not in list(Scaling):
        raise BadInput(Problem.NO_SUCH_SCALING, name=scaled, names=list(Scaling))
    rule = RULES[entry.optimizer]
    shared = {
        name: getattr(options, name) for name in ("alpha", "decay", *(each.name for each in rule.settings))
    }
    values = {name: value for name, value in shared.items() if value is not None}
    values |= {name: read_number(text) for name, text in own.items()}
    alpha, decay = values.pop("alpha", None), values.pop("decay", None)
    return Method(entry.optimizer, alpha, Scaling(scaled), decay).tuned(**values)


def _users(name: str) -> list[str]:
    return [rule.name for rule in RULES.values() if SETTINGS[name] in rule.settings]


def _user_of_settings(options: Namespace) -> str | None:
    """With no optimizer named, --batch-size can only mean sgd."""
    return next((_users(name)[0] for name in SETTINGS if getattr(options, name) is not None), None)


def _refuse_unused(options: Namespace, entries: list[Entry]) -> None:
    for name in SETTINGS:
        if getattr(options, name) is not None and not any(
            entry.optimizer in _users(name) for entry in entries
        ):
            raise BadInput(Problem.UNUSED_OPTION, option=flag(name), users=_users(name))
