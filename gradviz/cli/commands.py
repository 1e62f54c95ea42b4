"""What each command does."""

import gc
import json
import os
import sys
from argparse import Namespace

from gradviz.cli.report import Report, standings
from gradviz.cli.scenes import scene_for, source_of
from gradviz.core.problems import BadInput, Problem
from gradviz.files.sources import BUNDLED
from gradviz.formulas.gallery import LANDSCAPES
from gradviz.models import MODELS
from gradviz.optimizers import OPTIMIZERS
from gradviz.run import run_to_end


def show(options: Namespace, complaint: str = "") -> int:
    if len(options.x) > 1:
        raise BadInput(Problem.WINDOW_NEEDS_ONE_FEATURE)
    source = source_of(options, for_window=True)
    scene = scene_for(options, source, for_window=True)
    # Without a screen, Qt aborts the process.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise BadInput(Problem.NO_SCREEN)

    # Importing Qt makes no garbage, and collecting meanwhile would delay the first picture by a tenth.
    gc.disable()
    from gradviz.ui.app import run_window

    return run_window(source, scene, options.play, options.loop, options.speed, complaint)


def fit(options: Namespace) -> None:
    source = source_of(options, for_window=False)
    scene = scene_for(options, source, for_window=False)
    if options.predict:
        if not scene.dataset:
            raise BadInput(Problem.NEEDS_DATA, option="--predict")
        if len(options.predict) != len(names := [feature.name for feature in scene.dataset.features]):
            raise BadInput(Problem.QUERY_LENGTH, names=names, given=len(options.predict))
    reports = [Report(source, run_to_end(solo), options.predict) for solo in scene.solos]
    if options.json:
        results = [report.as_json() for report in reports]
        print(json.dumps(results if scene.rivals else results[0], allow_nan=False))
    else:
        texts = [report.as_text() for report in reports]
        print("\n\n".join([*texts, standings(reports)] if scene.rivals else texts))


def list_names(options: Namespace) -> None:
    names = {
        "datasets": list(BUNDLED),
        "landscapes": list(LANDSCAPES),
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
