"""The set-up that the other scripts share: a private environment in `.venv`, and Qt's system libraries."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = Path(os.environ.get("GRADVIZ_VENV", ROOT / ".venv")).resolve()
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 15)
IS_TOO_OLD = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"

# Libraries whose Debian package is not named after the file.
DEBIAN_NAMES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}
ARCH_PACKAGES = "dbus fontconfig glib2 libglvnd libxkbcommon-x11 xcb-util-cursor xcb-util-keysyms xcb-util-wm"


def prepare(extra: str = "", screen: bool = False) -> None:
    """Install whatever is missing. `extra` names optional dependencies in pyproject.toml."""
    if sys.version_info < OLDEST_PYTHON:
        needed = ".".join(map(str, OLDEST_PYTHON))
        sys.exit(f"gradviz needs Python {needed} or later, and this is {sys.version.split()[0]}.")
    recipe, stamp = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT), VENV / f"installed-{extra or 'app'}"
    if not (PYTHON.exists() and stamp.exists() and stamp.read_bytes() == recipe):
        if PYTHON.exists() and subprocess.call([PYTHON, "-c", IS_TOO_OLD]):
            sys.exit(f"{VENV} was made by an older Python. Delete it, and run this again.")
        print(f"Setting up {VENV}. This takes a minute, once.", flush=True)
        has_pip = PYTHON.exists() and (PROGRAMS / PYTHON.name.replace("python", "pip")).exists()
        if not has_pip and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
            sys.exit(
                "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv"
            )
        if run("pip", "install", "--quiet", "--editable", f".[{extra}]" if extra else ".", cwd=ROOT):
            sys.exit("The libraries could not be installed. pip's reason is above.")
        stamp.write_bytes(recipe)
    if sys.platform == "linux" and (missing := missing_libraries(screen)):
        offer_to_install(missing)


def run(module: str, *arguments: str, cwd: Path | None = None) -> int:
    """Run a module in the environment, and return its exit status."""
    try:
        return subprocess.call([str(PYTHON), "-m", module, *arguments], cwd=cwd)
    except KeyboardInterrupt:
        return 130


def missing_libraries(screen: bool) -> list[str]:
    qt = next(VENV.glob("lib/python*/site-packages/PySide6/Qt"))
    plugins = ["libqoffscreen.so", "libqxcb.so"] if screen else ["libqoffscreen.so"]
    files = [qt / "lib/libQt6OpenGLWidgets.so.6", *(qt / "plugins/platforms" / name for name in plugins)]
    listing = subprocess.run(
        ["ldd", *files], capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"}
    )
    return sorted(set(re.findall(r"(\S+) => not found", listing.stdout)))


def debian_package(library: str) -> str:
    """Debian's rule: libxcb-cursor.so.0 is in libxcb-cursor0, and libdbus-1.so.3 in libdbus-1-3."""
    name, version = library.lower().split(".so.")
    return DEBIAN_NAMES.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")


def install_command(libraries: list[str]) -> str:
    """The shell command that installs these libraries here, or nothing on an unknown system."""
    sudo = "sudo " if os.geteuid() else ""
    if shutil.which("apt-get"):
        packages = " ".join(sorted(set(map(debian_package, libraries))))
        return f"{sudo}apt-get update && {sudo}apt-get install -y {packages}"
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return f"{sudo}{manager} install -y " + shlex.join(f"{name}()(64bit)" for name in libraries)
    return f"{sudo}pacman -S --needed {ARCH_PACKAGES}" if shutil.which("pacman") else ""


def offer_to_install(libraries: list[str]) -> None:
    print(f"Qt needs system libraries that are missing: {', '.join(libraries)}.")
    command = install_command(libraries)
    if not command:
        sys.exit("Install them with your system's package manager, then run this again.")
    print(f"This command installs them:\n\n    {command}\n", flush=True)
    agreed = os.environ.get("GRADVIZ_INSTALL_LIBRARIES") == "yes" or (
        sys.stdin.isatty() and input("Run it now? [y/N] ").strip().lower() in ("y", "yes")
    )
    if not agreed or subprocess.call(command, shell=True):
        sys.exit("Run that command, then this one again.")
