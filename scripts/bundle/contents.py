"""What is left out of the app."""

import re
import subprocess
import sys
from pathlib import Path

Entry = tuple[str, str, str]

SCIPY_PARTS = """cluster constants fft integrate interpolate linalg ndimage optimize signal sparse.csgraph
sparse.linalg spatial special stats"""

# The app never uses the network, so it carries nothing that could.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    *("PySide6.QtUiTools", "PySide6.QtDBus", "pyqtgraph.examples", "pyqtgraph.opengl"),
    *("readline", "sqlite3", "tkinter", "imageio_ffmpeg", "matplotlib", "setuptools", "pytest"),
    # Of scipy, only the reader of .mat files is used.
    *(f"scipy.{part}" for part in SCIPY_PARTS.split()),
    *("pandas", "sympy", "openpyxl"),
]

# Of Qt's plugins, only those that put a window on a desktop and take its input.
USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdg|wayland-decoration-client/libbradient|wayland-shell-integration/libxdg"
)
# Of Qt's translations, only the Chinese for its standard buttons and dialogs is used.
UNUSED_FILES = re.compile(
    r"^PySide6/.*translations/(?!qtbase_zh_CN\.qm)|\.ts$|opengl32sw|DejaVuSans|^pyqtgraph/(examples|colors/maps)/"
)

# Every Linux desktop has these, and its own copies are the ones that suit its drivers and its fonts.
SYSTEM_LIBRARIES = re.compile(
    r"lib(X11|X11-xcb|xcb|GL\w*|EGL|OpenGL|fontconfig|freetype|g(lib|thread|object|io)-2\.0|dbus-1|wayland-\w+"
    r"|stdc\+\+|gcc_s|z)\.so"
)


def wanted(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Drop the unused files, and then each library that only they needed."""
    binaries, datas = ([entry for entry in entries if _used(entry[0])] for entries in (binaries, datas))
    if sys.platform == "linux":
        needed = _needed_libraries(binaries)
        dropped = {Path(name).name for name, _, _ in binaries} - needed
        binaries, datas = (
            [each for each in part if Path(each[0]).name not in dropped] for part in (binaries, datas)
        )
    return binaries, datas


def _used(name: str) -> bool:
    path = Path(name).as_posix()
    return bool(USED_PLUGINS.search(path)) if "/plugins/" in path else not UNUSED_FILES.search(path)


def _needed_libraries(binaries: list[Entry]) -> set[str]:
    sources = {Path(name).name: source for name, source, _ in binaries}
    waiting = [
        Path(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
    ]
    needed: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name in sources and name not in needed and not SYSTEM_LIBRARIES.match(name):
            needed.add(name)
            waiting += _direct_needs(sources[name])
    return needed


def _direct_needs(library: str) -> list[str]:
    headers = subprocess.run(["objdump", "-p", library], capture_output=True, text=True, check=True).stdout
    return re.findall(r"NEEDED\s+(\S+)", headers)
