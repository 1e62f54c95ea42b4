"""Freeze gradviz, and wrap it in this system's kind of download."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import PyInstaller.__main__

from gradviz import __version__
from gradviz.desktop.identity import ICONS, NAME, icon
from gradviz.desktop.linux import desktop_entry

from .notices import NOTICES, ROOT

DIST, PACKAGING = ROOT / "dist", ROOT / "assets/packaging"
FOLDER = DIST / NAME
STEM = f"{NAME}-{__version__}"
MACHINE = platform.machine().lower()

# The entry must work wherever the folder is unpacked. The desktop gives its place as %k, a path or a URL.
# One that does not is left to find the program in the working folder.
FIND_AND_RUN = 'e=${0#at=}; e=${e#file://}; [ -e "$e" ] || e=./; exec "${e%/*}/gradviz" "$@"'


def pack_for_linux() -> Path:
    entry = FOLDER / f"{NAME}.desktop"
    entry.write_text(desktop_entry(["/bin/sh", "-c", FIND_AND_RUN], "at=%k %f"), "utf-8")
    entry.chmod(0o755)
    shutil.copy(icon(256), FOLDER / f"{NAME}.png")
    shutil.copy(NOTICES, FOLDER)
    archive = DIST / f"{STEM}-linux-{MACHINE}.tar.gz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(FOLDER, NAME, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack_for_macos() -> Path:
    contents, image = ROOT / "build/image", DIST / f"{STEM}-macos-{MACHINE}.dmg"
    shutil.rmtree(contents, ignore_errors=True)
    contents.mkdir()
    # ditto keeps the links and the signature that the app needs.
    subprocess.run(["ditto", DIST / f"{NAME}.app", contents / f"{NAME}.app"], check=True)
    (contents / "Applications").symlink_to("/Applications")
    shutil.copy(NOTICES, contents)
    options = ["-volname", NAME, "-srcfolder", contents, "-format", "UDZO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, image], check=True)
    return image


def pack_for_windows() -> Path:
    makensis = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    if not makensis:
        sys.exit(f"The app is in {FOLDER}. To make its installer too: winget install NSIS.NSIS")
    shutil.copy(NOTICES, FOLDER)
    installer = DIST / f"{STEM}-windows-{MACHINE}-setup.exe"
    values = {"VERSION": __version__, "FOLDER": FOLDER, "ICON": ICONS / "gradviz.ico", "INSTALLER": installer}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", "-WX", *defines, PACKAGING / "installer.nsi"], check=True)
    return installer


if __name__ == "__main__":
    places = ["--distpath", str(DIST), "--workpath", str(ROOT / "build")]
    PyInstaller.__main__.run(
        ["--noconfirm", "--clean", "--log-level=WARN", *places, str(PACKAGING / "gradviz.spec")]
    )
    download = {"darwin": pack_for_macos, "win32": pack_for_windows}.get(sys.platform, pack_for_linux)()
    print(f"{download}: {download.stat().st_size / 1e6:.0f} MB")
