"""NOTICES.txt: the licence of everything in the app."""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
NOTICES = ROOT / "build/NOTICES.txt"
LICENCES = ROOT / "assets/packaging/licences"
LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)
# Their wheels have no licence files, so QT_NOTICE and the files in LICENCES speak for them.
SPOKEN_FOR = {"pyside6-essentials", "shiboken6", "latex2mathml"}

QT_NOTICE = """\
This app uses Qt and Qt for Python (PySide6 and Shiboken6) {version}, unmodified, under version 3 of the GNU
Lesser General Public License, which follows. Copyright (C) The Qt Company Ltd. and other contributors.

They are separate shared libraries, in the app's PySide6 and shiboken6 folders. You may replace them with your
own builds, and reverse engineer the app to debug such changes. gradviz's source has a script that builds the
whole app again.

Their source code is at:
https://download.qt.io/official_releases/qt/
https://download.qt.io/official_releases/QtForPython/
"""


def write_notices(bundled_binaries: list[str]) -> Path:
    sections = [
        ("gradviz", _read(ROOT / "LICENSE")),
        ("Data", _read(ROOT / "gradviz/files/data/CREDITS.md")),
        ("The Inter typeface", _read(ROOT / "gradviz/ui/fonts/OFL.txt")),
        ("The Noto Sans CJK typeface", _read(ROOT / "gradviz/ui/fonts/chinese/OFL.txt")),
        ("Qt and Qt for Python", QT_NOTICE.format(version=metadata.version("PySide6-Essentials"))),
        *((path.stem, _read(path)) for path in sorted(LICENCES.iterdir())),
        (f"Python {sys.version.split()[0]}", _python_licence()),
        *(_package(name) for name in sorted(set(_dependencies("gradviz")) - SPOKEN_FOR | {"pyinstaller"})),
        *sorted(set(_system_libraries(bundled_binaries))),
    ]
    NOTICES.write_text(
        "".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}\n\n" for title, text in sections), "utf-8"
    )
    return NOTICES


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _dependencies(name: str) -> Iterator[str]:
    for requirement in map(Requirement, metadata.requires(name) or []):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name.lower().replace("_", "-")
            yield from _dependencies(requirement.name)


def _package(name: str) -> tuple[str, str]:
    files = [
        file
        for file in metadata.files(name) or []
        if ".dist-info" in str(file) and LICENCE_FILE.search(str(file))
    ]
    if not files:
        raise SystemExit(f"{name} has no licence file. Add its terms to {LICENCES} before it is shipped.")
    return f"{name} {metadata.version(name)}", "\n\n".join(_read(Path(file.locate())) for file in files)


def _python_licence() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return _read(next(path for folder in folders if (path := Path(folder, "LICENSE.txt")).exists()))


def _system_libraries(binaries: list[str]) -> Iterator[tuple[str, str]]:
    """The terms of each library that was copied from the Debian or Ubuntu system that built the app."""
    for library in binaries:
        if sys.platform == "linux" and re.match(r"(/usr)?/lib(64)?/", library):
            pattern = "*/" + Path(library).resolve().name
            owner = subprocess.run(["dpkg", "-S", pattern], capture_output=True, text=True, check=True).stdout
            package = owner.split(":")[0]
            yield package, _read(Path("/usr/share/doc", package, "copyright"))
