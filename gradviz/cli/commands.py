"""What each command but `fit` does."""

import gc
import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from gradviz.cli.scenes import document_for
from gradviz.core.problems import BadInput, Problem
from gradviz.files.bundled import BUNDLED
from gradviz.files.document import Document
from gradviz.files.lessons import LESSONS
from gradviz.files.sources import is_bundled
from gradviz.formulas.gallery import LANDSCAPES
from gradviz.models import MODELS
from gradviz.optimizers import OPTIMIZERS
lazy from gradviz.desktop import shortcut
lazy from gradviz.ui.app import Launch, run_window
lazy from gradviz.ui.export import command


def show(options: Namespace, document: Document, then_open: str = "", complaint: str = "") -> int:
    check_screen()
    # Qt is about to be imported. That makes no garbage, and collecting would delay the first picture.
    gc.disable()
    path = None if options.source is None or is_bundled(options.source) else Path(options.source)
    return run_window(
        document,
        Launch(
            path,
            options.play,
            options.loop,
            options.speed,
            options.present,
            options.lang,
            then_open,
            complaint,
        ),
    )


def check_screen() -> None:
    # Without a screen, Qt aborts the process.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        raise BadInput(Problem.NO_SCREEN)


def render(options: Namespace) -> None:
    document = document_for(options, for_window=True)
    shot = options.size, options.pane, options.turn, options.seconds
    command.render(document, Path(options.output), *shot, options.theme, options.lang or "en")


def list_names(options: Namespace) -> None:
    names = {
        "datasets": list(BUNDLED),
        "landscapes": list(LANDSCAPES),
        "lessons": list(LESSONS),
        "models": list(MODELS),
        "optimizers": list(OPTIMIZERS),
    }
    lines = [f"{kind}: {', '.join(found)}" for kind, found in names.items() if found]
    print(json.dumps(names) if options.json else "\n".join(lines))


def make_shortcut(options: Namespace) -> None:
    verb, paths = (
        ("Removed", shortcut.remove()) if options.remove else ("Added", shortcut.add(options.desktop))
    )
    print("\n".join(f"{verb} {path}" for path in paths) or "There was no shortcut.")
