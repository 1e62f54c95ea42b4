"""The File and Edit menus."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from gradviz.core.language import marked, tr
from gradviz.core.problems import BadInput
from gradviz.files.table import Selection
from gradviz.ui import editing
from gradviz.ui.explore import extra_item, needs_rows
from gradviz.ui.keeper import Keeper
from gradviz.ui.menus import Item
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.opener import Opener
from gradviz.ui.preferences import Preferences
from gradviz.ui.session import Session


class RecentMenu(QMenu):
    def __init__(self, opener: Opener, preferences: Preferences, window: QWidget) -> None:
        super().__init__(tr("Open &recent"), window)
        self._opener, self._preferences = opener, preferences
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for path in self._preferences.recent_files:
            # In a menu, & marks a shortcut and a tab begins one.
            text = f"{path.name}  –  {path.parent}".replace("&", "&&").replace("\t", " ")
            self.addAction(text).triggered.connect(partial(self._open, str(path)))
        if self.isEmpty():
            self.addAction(tr("No files yet")).setEnabled(False)

    def _open(self, path: str, checked: bool = False) -> None:
        self._opener.open(path)


def file_menu(
    opener: Opener, keeper: Keeper, preferences: Preferences, window: QWidget, exports: list[Item | None]
) -> list[Item | QMenu | None]:
    return [
        Item(marked("&New blank sheet"), "Ctrl+N", opener.new_sheet),
        Item(marked("&Open…"), "Ctrl+O", opener.ask_for_file),
        RecentMenu(opener, preferences, window),
        Item(marked("Columns and &format…"), "", opener.preview, unsuited=_needs_a_file),
        None,
        Item(marked("&Save"), "Ctrl+S", keeper.save),
        Item(marked("Save &as…"), "Ctrl+Shift+S", keeper.save_as),
        Item(marked("Export the &data…"), "", keeper.export_data, unsuited=needs_rows),
        Item(marked("&Export the run…"), "", keeper.export_run),
        *exports,
        None,
        Item(marked("&Quit"), "Ctrl+Q", window.close),
    ]


def edit_menu(session: Session, opener: Opener, keeper: Keeper) -> list[Item | None]:
    return [
        Item(
            marked("&Undo"),
            "Ctrl+Z",
            keeper.undo,
            unsuited=lambda _: "" if session.history.past else tr("nothing to undo"),
        ),
        Item(
            marked("&Redo"),
            "Ctrl+Shift+Z; Ctrl+Y",
            keeper.redo,
            unsuited=lambda _: "" if session.history.future else tr("nothing to redo"),
        ),
        None,
        Item(marked("&Paste a table"), "Ctrl+V", opener.paste),
        None,
        extra_item(session, Extra.PENCIL),
        extra_item(session, Extra.TABLE),
        Item(
            marked("&Delete the point"), "Del; Backspace", partial(_delete, session), unsuited=_needs_a_point
        ),
    ]


def _delete(session: Session) -> None:
    if session.selected_row is not None:
        with suppress(BadInput):
            editing.delete_points(session, [session.selected_row])


def _needs_a_file(moment: Moment) -> str:
    return (
        ""
        if isinstance(moment.source, Selection) and moment.source.table.origin
        else tr("needs a table as it was read")
    )


def _needs_a_point(moment: Moment) -> str:
    return tr("click one first") if moment.selected_row is None else ""
