"""Install gradviz outside the checkout, from its wheel and then from a git URL, and do the main job there."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import environment

# Runs the installed launcher's own function, and closes the window once the run has been played to its end.
PLAY = """
import sys
from importlib.metadata import entry_points
from PySide6.QtGui import QFontInfo
from gradviz.ui.window import Window

def watch(window, moment):
    if moment.diagnosis.status and window.isVisible():
        typeface, icon = QFontInfo(window.look.font()).family(), window.windowIcon().pixmap(32).width()
        print(moment.diagnosis.status, f"{moment.theta[1]:.2f}", typeface, icon)
        window.close()

Window._show_title = watch
sys.exit(entry_points(group="gui_scripts")["gradviz-gui"].load()())
"""


def output(*command: object) -> str:
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "GRADVIZ_STATE": str(folder)}
    return subprocess.check_output(command, cwd=folder, env=offscreen, encoding="utf-8", timeout=400)


def check(origin: str) -> None:
    slope = json.loads(output(programs / "gradviz", "fit", "houses", "--json"))["theta"][1]
    played = output(programs / "python", "-c", PLAY, "--play", "--speed", "3000").split()
    if played != ["converged", f"{slope:.2f}", "Inter", "32"]:
        sys.exit(f"Installed from {origin}, the window gave {played}, and `fit` a slope of {slope}.")
    print(f"Installed from {origin}: the window and `fit` agree on a slope of {slope:.2f}.")


# Only for Qt's system libraries.
environment.prepare()
with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    programs = folder / "新 环境" / environment.PROGRAMS.name
    output(sys.executable, "-m", "venv", programs.parent)
    pip = programs / "python", "-m", "pip", "--quiet"
    output(*pip, "wheel", "--no-deps", environment.ROOT)
    output(*pip, "install", *folder.glob("*.whl"))
    check("the wheel")
    output(*pip, "uninstall", "--yes", "gradviz")
    output(*pip, "install", f"git+{environment.ROOT.as_uri()}")
    check("a git URL")
