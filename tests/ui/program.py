"""Running the whole program in a process of its own, with a script that watches it from inside."""

import os
import subprocess
import sys
import textwrap

PRELUDE = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox
from gradviz.cli import main
from gradviz.cli.launcher import launch
from gradviz.ui.mishaps import MishapDialog
from gradviz.ui.window import Window

say = lambda *words, out=sys.stdout: print(*words, file=out, flush=True)

def watch(steps):
    "Run a generator, given the window, a piece every 20 ms, and then close the window."
    def show(window):
        pieces, timer = steps(window), QTimer(window, interval=20)
        timer.timeout.connect(lambda: next(pieces, True) and (timer.stop(), window.leave(), qApp.quit()))
        timer.start()
        window.setVisible(True)
    Window.show = Window.showMaximized = show
"""


def run_program(script, home, *arguments):
    places = dict.fromkeys(("HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home))
    command = [sys.executable, "-X", "utf8", "-c", PRELUDE + textwrap.dedent(script), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, env=os.environ | places)
