"""A small app in ~/Applications that starts gradviz."""

import errno
import plistlib
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_desktop_path

from gradviz.core.version import __version__
from gradviz.desktop.identity import ICONS, NAME, SCENE_MIME_TYPE, SCENE_SUFFIX, SCENE_TITLE

IDENTIFIER = "org.gradviz.gradviz"
SCENE_TYPE = "org.gradviz.scene"
# The script's name tells a shortcut from the full app, which must never be overwritten or removed.
SCRIPT = "gradviz-shortcut"

# What the shortcut's Info.plist shares with the full app's.
PROPERTIES = {
    "CFBundleName": NAME,
    "CFBundleShortVersionString": __version__,
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {"CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner", "LSItemContentTypes": [SCENE_TYPE]},
        {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate", "LSItemContentTypes": ["public.data"]},
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": SCENE_TYPE,
            "UTTypeDescription": SCENE_TITLE,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {
                "public.filename-extension": [SCENE_SUFFIX.lstrip(".")],
                "public.mime-type": SCENE_MIME_TYPE,
            },
        }
    ],
}


def add(command: Sequence[str], on_desktop: bool) -> list[Path]:
    apps = _apps() if on_desktop else _apps()[:1]
    for app in apps:
        if app.exists() and not _script_of(app).exists():
            raise FileExistsError(errno.EEXIST, "An app is already there", str(app))
        script, resources = _script_of(app), app / "Contents/Resources"
        for folder in (script.parent, resources):
            folder.mkdir(parents=True, exist_ok=True)
        script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', encoding="utf-8")
        script.chmod(0o755)
        shutil.copyfile(ICONS / "gradviz.icns", resources / "gradviz.icns")
        own = {
            "CFBundleIdentifier": f"{IDENTIFIER}.shortcut",
            "CFBundleExecutable": SCRIPT,
            "CFBundleIconFile": "gradviz.icns",
            "CFBundlePackageType": "APPL",
        }
        (app / "Contents/Info.plist").write_bytes(plistlib.dumps(PROPERTIES | own))
    return apps


def remove() -> list[Path]:
    apps = [app for app in _apps() if _script_of(app).exists()]
    for app in apps:
        shutil.rmtree(app)
    return apps


def _apps() -> list[Path]:
    return [folder / f"{NAME}.app" for folder in (Path.home() / "Applications", user_desktop_path())]


def _script_of(app: Path) -> Path:
    return app / "Contents/MacOS" / SCRIPT
