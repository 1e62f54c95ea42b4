"""The names and icons by which a desktop knows gradviz."""

from pathlib import Path

NAME = "gradviz"
SUMMARY = "Watch a model learn"
SCENE_SUFFIX = ".gradviz"
SCENE_TITLE = "gradviz scene"
SCENE_MIME_TYPE = "application/x-gradviz"

ICONS = Path(__file__).parent / "icons"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def icon(size: int) -> Path:
    return ICONS / f"{size}.png"
