"""A desktop entry, icons and a file type, as freedesktop.org specifies them."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from gradviz.desktop.identity import (
    ICON_SIZES,
    NAME,
    SCENE_MIME_TYPE,
    SCENE_SUFFIX,
    SCENE_TITLE,
    SUMMARY,
    icon,
)

FILE_TYPE = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{SCENE_MIME_TYPE}">
    <comment>{SCENE_TITLE}</comment>
    <icon name="{NAME}"/>
    <glob pattern="*{SCENE_SUFFIX}"/>
  </mime-type>
</mime-info>
"""


def desktop_entry(command: Sequence[str], fields: str = "%f") -> str:
    """`fields` are the desktop's own codes: %f stands for a file to open."""
    # Tables are left out of MimeType, or gradviz might become the program that opens every CSV file.
    return f"""[Desktop Entry]
Type=Application
Name={NAME}
Comment={SUMMARY}
Exec={" ".join(map(_quoted, command))} {fields}
Icon={NAME}
Terminal=false
Categories=Education;Math;
Keywords=gradient;descent;regression;machine learning;
MimeType={SCENE_MIME_TYPE};
StartupWMClass={NAME}
"""


def add(command: Sequence[str], on_desktop: bool) -> list[Path]:
    entries = _entries() if on_desktop else _entries()[:1]
    files = dict.fromkeys(entries, desktop_entry(command).encode()) | _resources()
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    # A desktop starts only an entry that is marked as a program.
    for entry in entries:
        entry.chmod(0o755)
    _refresh()
    return entries


def remove() -> list[Path]:
    entries = [entry for entry in _entries() if entry.exists()]
    for path in (*entries, *_resources()):
        path.unlink(missing_ok=True)
    _refresh()
    return entries


def _entries() -> list[Path]:
    return [folder / f"{NAME}.desktop" for folder in (user_data_path() / "applications", user_desktop_path())]


def _resources() -> dict[Path, bytes]:
    data = user_data_path()
    icons = {data / f"icons/hicolor/{n}x{n}/apps/{NAME}.png": icon(n).read_bytes() for n in ICON_SIZES}
    return icons | {data / f"mime/packages/{NAME}.xml": FILE_TYPE.encode()}


def _refresh() -> None:
    """Rebuild the indexes that lead from a file's name to its type, and from there to gradviz."""
    for program, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(program):
            subprocess.run([program, user_data_path() / folder], capture_output=True, check=False)


def _quoted(word: str) -> str:
    """One word of an Exec line, which is escaped twice: as an argument, then as a string."""
    argument = re.sub(r'(["`$\\])', r"\\\1", word)
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'
