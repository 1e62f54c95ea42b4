"""The model, and the held-out rows, that a command line asks for."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from gradviz.cli.options import MODEL_OPTIONS, flag
from gradviz.core.dataset import Dataset
from gradviz.core.problems import BadInput, Problem
from gradviz.core.setting import Setting
from gradviz.core.spec import Spec
from gradviz.core.split import HELD_OUT, Split
from gradviz.core.typed import read_number
from gradviz.files.held_out import matching, read_held_out
from gradviz.files.table import Hints, Selection, Table, find_name
from gradviz.models import MODELS, SETTINGS, switched

FOR_MODELS = ("model", "no_intercept", "positive", "validation", *MODEL_OPTIONS)


def spec_for(options: Namespace, spec: Spec, dataset: Dataset, chosen: bool = False) -> Spec:
    """A spec with whatever the options say in place of its own.

    Unless it was `chosen`, they may imply another.
    """
    given = _settings_given(options)
    name = options.model or spec.name
    if not (options.model or chosen):
        # --tau can only mean lwr, and the normal equation only least squares.
        wants_normal = any(entry.optimizer == "normal" for entry in options.optimizer)
        preferred = [Spec().name if wants_normal and name not in ("linear", "lwr") else name, *MODELS]
        name = next((each for each in preferred if given.keys() <= set(MODELS[each].settings)), name)
    spec = switched(spec, name)
    for setting, value in given.items():
        if setting not in MODELS[name].settings:
            users = [each for each, model in MODELS.items() if setting in model.settings]
            raise BadInput(Problem.UNUSED_OPTION, option=flag(setting.group or setting.name), users=users)
        spec = spec.tuned(setting, value)
    if options.no_intercept:
        spec = replace(spec, intercept=False)
    if MODELS[name].is_local and getattr(options, "predict", None):
        spec = replace(spec, query=options.predict)
    if options.positive is not None:
        if len(names := getattr(MODELS[name](Split.of(dataset), spec).classes, "names", ())) != 2:
            raise BadInput(Problem.UNUSED_OPTION, option="--positive", users=["two classes"])
        spec = replace(spec, positive=names[find_name(names, options.positive, "label")])
    return spec


def _settings_given(options: Namespace) -> dict[Setting, float]:
    given: dict[Setting, float] = {}
    for name, setting in MODEL_OPTIONS.items():
        if (value := getattr(options, name)) is None:
            continue
        if not setting.group:
            given[setting] = setting.choices.index(value) if setting.choices else value
            continue
        group = [each for each in SETTINGS.values() if each.group == name]
        if len(value) > len(group):
            raise BadInput(Problem.TOO_MANY_VALUES, option=flag(name), most=len(group))
        given |= zip(group, [*value, *[0] * len(group)], strict=False)
    return given


def held_out_for(options: Namespace, training: Selection) -> Dataset | float:
    """Python may hand over a table where the command line has a name."""
    given: Table | str = options.validation
    if isinstance(given, Table):
        return matching(given, training)
    if given.strip("-+0123456789.,e% ") or Path(given).is_file():
        hints = Hints(
            encoding=options.encoding or "", separator=options.separator or "", decimal=options.decimal or ""
        )
        return read_held_out(Path(given), training, hints)
    return HELD_OUT.checked(read_number(given.removesuffix("%")) / (100 if given.endswith("%") else 1))
