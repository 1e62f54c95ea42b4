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
from gradviz.models.svm import GAUSSIAN, KERNEL, SupportVectorMachine
from gradviz.optimizers import RULES
from gradviz.optimizers.normal_equation import NormalEquation

FOR_MODELS = ("model", "no_intercept", "positive", "landmark", "validation", *MODEL_OPTIONS)


def spec_for(options: Namespace, spec: Spec, dataset: Dataset, chosen: bool = False) -> Spec:
    """A spec with whatever the options say in place of its own.

    Unless it was `chosen`, they may imply another.
    """
    given = _settings_given(options)
    name = options.model or spec.name
    if not (options.model or chosen):
        # --tau can only mean lwr, the normal equation only least squares, and SMO only a machine.
        rules = [RULES[entry.optimizer] for entry in options.optimizer]
        if options.landmark or any(rule.solves_dual for rule in rules):
            first = SupportVectorMachine.name
        else:
            first = Spec().name if NormalEquation in rules and name not in ("linear", "lwr") else name
        name = next((each for each in (first, *MODELS) if given.keys() <= _settings_of(each).keys()), name)
    spec = _tuned(switched(spec, name), given)
    if options.landmark:
        if name != SupportVectorMachine.name:
            raise BadInput(Problem.UNUSED_OPTION, option="--landmark", users=[SupportVectorMachine.name])
        spec = replace(
            _implying(spec, KERNEL, GAUSSIAN, given, "--landmark"), landmarks=tuple(options.landmark)
        )
    if options.no_intercept:
        spec = replace(spec, intercept=False)
    if MODELS[name].is_local and getattr(options, "predict", None):
        spec = replace(spec, query=options.predict)
    if options.positive is not None:
        if len(names := getattr(MODELS[name](Split.of(dataset), spec).classes, "written", ())) != 2:
            raise BadInput(Problem.UNUSED_OPTION, option="--positive", users=["two classes"])
        spec = replace(spec, positive=names[find_name(names, options.positive, "label")])
    return spec


def _settings_of(model: str) -> dict[str, Setting]:
    return {setting.name: setting for setting in MODELS[model].settings}


def _settings_given(options: Namespace) -> dict[str, float]:
    given: dict[str, float] = {}
    for name, setting in MODEL_OPTIONS.items():
        if (value := getattr(options, name)) is None:
            continue
        if not setting.group:
            given[name] = setting.choices.index(value) if setting.choices else value
            continue
        group = [each.name for each in SETTINGS if each.group == name]
        if len(value) > len(group):
            raise BadInput(Problem.TOO_MANY_VALUES, option=flag(name), most=len(group))
        given |= zip(group, [*value, *[0] * len(group)], strict=False)
    return given


def _tuned(spec: Spec, given: dict[str, float]) -> Spec:
    own = _settings_of(spec.name)
    for name, value in [*given.items()]:
        if name not in own:
            option = next(setting.option for setting in SETTINGS if setting.name == name)
            users = [model for model in MODELS if name in _settings_of(model)]
            raise BadInput(Problem.UNUSED_OPTION, option=flag(option), users=users)
        spec = spec.tuned(own[name], value)
        if needs := own[name].needs:
            spec = _implying(spec, *needs, given, flag(name))
    return spec


def _implying(spec: Spec, choice: Setting, value: int, given: dict[str, float], option: str) -> Spec:
    """--sigma can only mean the Gaussian kernel. `given` takes note of that, so that no other is implied."""
    if given.setdefault(choice.name, value) != value:
        raise BadInput(
            Problem.UNUSED_OPTION, option=option, users=[f"{flag(choice.name)} {choice.choices[value]}"]
        )
    return spec.tuned(choice, value)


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
