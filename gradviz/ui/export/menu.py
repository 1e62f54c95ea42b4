"""The File menu's exports. All that they draw with is imported only when one is first chosen."""

from functools import cache

from PySide6.QtWidgets import QWidget

from gradviz.core.language import marked
from gradviz.files.script import why_no_script
from gradviz.ui.keeper import Keeper
from gradviz.ui.menus import Item
from gradviz.ui.panes.grid import PaneGrid
from gradviz.ui.preferences import Preferences
from gradviz.ui.session import Session
lazy from gradviz.ui.export.exporter import Exporter


def export_items(
    window: QWidget, session: Session, grid: PaneGrid, keeper: Keeper, preferences: Preferences
) -> list[Item | None]:
    @cache
    def exporter() -> Exporter:
        return Exporter(window, session, grid, keeper, preferences)

    return [
        Item(marked("Export a &picture or a film…"), "Ctrl+Shift+E", lambda: exporter().ask()),
        Item(marked("&Copy the picture"), "Ctrl+Shift+C", lambda: exporter().copy_picture()),
        Item(
            marked("Copy as nump&y"),
            "",
            lambda: exporter().copy_script(),
            unsuited=lambda moment: why_no_script(moment.scene),
        ),
    ]
