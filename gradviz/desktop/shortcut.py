"""Adding gradviz to the user's menu and desktop, and taking it away. None of it needs an administrator."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gradviz.core.problems import BadInput, Problem

if sys.platform == "win32":
    from gradviz.desktop import windows as system
elif sys.platform == "darwin":
    from gradviz.desktop import macos as system
else:
    from gradviz.desktop import linux as system


def launch_command() -> list[str]:
    """The command that starts this very copy of gradviz, with no console."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    python = Path(sys.executable).with_name("pythonw.exe") if sys.platform == "win32" else sys.executable
    # -P keeps a student's own numpy.py, in the folder that the desktop starts in, from being imported.
    return [str(python), "-P", "-m", "gradviz.cli.launcher"]


def add(on_desktop: bool = False) -> list[Path]:
    """Returns the shortcuts that were made."""
    with _explained():
        return system.add(launch_command(), on_desktop)


def remove() -> list[Path]:
    """Returns the shortcuts that there were."""
    with _explained():
        return system.remove()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, subprocess.CalledProcessError) as error:
        raise BadInput(Problem.SHORTCUT_FAILED, reason=error) from error
