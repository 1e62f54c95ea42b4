"""What each command does."""

import gc
import json
import os
import sys
from argparse import Namespace
from dataclasses import replace

from gradviz.cli.report import Report
from gradviz.core.problems import BadInput, Problem
from gradviz.core.scaling import Scaling
from gradviz.files.sources import BUNDLED, open_source
from gradviz.files.table import Selection
from gradviz.models import MODELS
from gradviz.optimizers import OPTIMIZERS
from gradviz.run import run_to_end
from gradviz.scene import Method, Scene


def show(options: Namespace, complaint: str = "") -> int:
    if len(options.x) > 1:
        raise BadInput(Problem.WINDOW_NEEDS_ONE_FEATURE)
    table = open_source(options.source)
    y = table.find(options.y) if options.y else None
    selection = table.pick([table.find(options.x[0])], y) if options.x else table.pick_one(y)
    scene = _scene(options, selection, default_optimizer="gd")
    scene = replace(scene, start=scene.start or selection.opening_start)
    # Without a screen, Qt aborts the process.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise BadInput(Problem.NO_SCREEN)

    # Importing Qt makes no garbage, and collecting meanwhile would delay the first picture by a tenth.
    gc.disable()
    from gradviz.ui.app import run_window

    return run_window(selection, scene, options.play, options.loop, options.speed, complaint)


def fit(options: Namespace) -> None:
    table = open_source(options.source)
    selection = table.pick([table.find(x) for x in options.x], table.find(options.y) if options.y else None)
    scene = _scene(options, selection, default_optimizer="normal" if options.alpha is None else "gd")
    if options.predict and len(options.predict) != len(selection.x):
        names = [feature.name for feature in selection.dataset.features]
        raise BadInput(Problem.QUERY_LENGTH, names=names, given=len(options.predict))
    report = Report(selection, run_to_end(scene), options.predict)
    print(json.dumps(report.as_json(), allow_nan=False) if options.json else report.as_text())


def list_names(options: Namespace) -> None:
    names = {
        "datasets": list(BUNDLED),
        "landscapes": [],
        "lessons": [],
        "models": list(MODELS),
        "optimizers": list(OPTIMIZERS),
    }
    lines = [f"{kind}: {', '.join(found)}" for kind, found in names.items() if found]
    print(json.dumps(names) if options.json else "\n".join(lines))


def make_shortcut(options: Namespace) -> None:
    from gradviz.desktop import shortcut

    verb, paths = (
        ("Removed", shortcut.remove()) if options.remove else ("Added", shortcut.add(options.desktop))
    )
    print("\n".join(f"{verb} {path}" for path in paths) or "There was no shortcut.")


def _scene(options: Namespace, selection: Selection, default_optimizer: str) -> Scene:
    scaling = Scaling(options.scaling or selection.table.opening.scaling)
    method = Method(options.optimizer or default_optimizer, options.alpha, scaling)
    return Scene(selection.dataset, options.model, method, options.start or (), options.steps)
