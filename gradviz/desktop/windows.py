"""A shortcut in the Start menu, and a file type in the user's part of the registry."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from gradviz.desktop.identity import ICONS, NAME, SCENE_SUFFIX, SCENE_TITLE, SUMMARY

assert sys.platform == "win32"

import winreg  # noqa: E402 - exists only on Windows

CLASSES = r"Software\Classes"
PROGRAM_ID = "gradviz.scene"
ICON = ICONS / "gradviz.ico"

# Shell.Application takes any Unicode path, as WScript.Shell does not. The values come through the
# environment, so that none of them needs quoting.
FILL_LINK = """
$ErrorActionPreference = 'Stop'
$shell = New-Object -ComObject Shell.Application
$link = $shell.NameSpace($env:LINK_FOLDER).ParseName($env:LINK_NAME).GetLink
$link.Path = $env:LINK_TARGET
$link.Arguments = [string]$env:LINK_ARGUMENTS
$link.Description = $env:LINK_SUMMARY
$link.SetIconLocation($env:LINK_ICON, 0)
$link.Save()
"""


def add(command: Sequence[str], on_desktop: bool) -> list[Path]:
    links = _links() if on_desktop else _links()[:1]
    for link in links:
        link.parent.mkdir(parents=True, exist_ok=True)
        link.write_bytes(b"")
        values = {
            "LINK_FOLDER": str(link.parent),
            "LINK_NAME": link.name,
            "LINK_TARGET": command[0],
            "LINK_ARGUMENTS": subprocess.list2cmdline(command[1:]),
            "LINK_SUMMARY": SUMMARY,
            "LINK_ICON": str(ICON),
        }
        powershell = ["powershell", "-NoProfile", "-NonInteractive", "-Command", FILL_LINK]
        subprocess.run(
            powershell, env=os.environ | values, check=True, creationflags=subprocess.CREATE_NO_WINDOW
        )
    for key, value in _registry(command).items():
        winreg.SetValue(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{key}", winreg.REG_SZ, value)
    return links


def remove() -> list[Path]:
    links = [link for link in _links() if link.exists()]
    for link in links:
        link.unlink()
    for key in reversed(_registry([])):
        with suppress(FileNotFoundError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{key}")
    return links


def _links() -> list[Path]:
    start_menu = user_data_path(roaming=True) / "Microsoft/Windows/Start Menu/Programs"
    return [folder / f"{NAME}.lnk" for folder in (start_menu, user_desktop_path())]


def _registry(command: Sequence[str]) -> dict[str, str]:
    """Each key before those within it, since a key must be empty to be deleted."""
    return {
        SCENE_SUFFIX: PROGRAM_ID,
        PROGRAM_ID: SCENE_TITLE,
        rf"{PROGRAM_ID}\DefaultIcon": str(ICON),
        rf"{PROGRAM_ID}\shell": "open",
        rf"{PROGRAM_ID}\shell\open": "Open",
        rf"{PROGRAM_ID}\shell\open\command": subprocess.list2cmdline(command) + ' "%1"',
    }
