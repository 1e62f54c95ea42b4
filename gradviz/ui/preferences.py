"""What is remembered from one start to the next."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from gradviz.desktop.places import state_folder

MOST_RECENT = 8


class Preferences:
    """A value that has been damaged counts as not set."""

    def __init__(self) -> None:
        self._settings = QSettings(str(state_folder() / "window.ini"), QSettings.Format.IniFormat)

    def text(self, key: str) -> str:
        value = self._settings.value(key)
        return value if isinstance(value, str) else ""

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromBase64(self.text("geometry").encode(errors="replace"))

    def set_geometry(self, geometry: QByteArray) -> None:
        self.set("geometry", bytes(geometry.toBase64().data()).decode())

    def set(self, key: str, value: str) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()

    @property
    def recent_files(self) -> list[Path]:
        # Another window may have added to them.
        self._settings.sync()
        return [Path(line) for line in self.text("recent").splitlines()]

    def note_file(self, path: Path) -> None:
        newest_first = dict.fromkeys([path.absolute(), *self.recent_files])
        self.set(
            "recent", "\n".join(map(str, list(newest_first)[:MOST_RECENT])).encode(errors="replace").decode()
        )

    @property
    def folder(self) -> Path:
        """Where a file dialog should begin."""
        return next((path.parent for path in self.recent_files[:1]), Path.home())
