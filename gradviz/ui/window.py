"""The main window, which only wires the parts together."""

import sys
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from gradviz.files.openings import Source
from gradviz.scene import Scene
from gradviz.ui import help
from gradviz.ui.controls.buttons import wants_key
from gradviz.ui.controls.console import Console
from gradviz.ui.controls.side_panel import SidePanel
from gradviz.ui.errand import Errands
from gradviz.ui.explore import explore_menu
from gradviz.ui.export.menu import export_items
from gradviz.ui.file_menu import edit_menu, file_menu
from gradviz.ui.keeper import Keeper, finish_typing
from gradviz.ui.lineup import race_menu
from gradviz.ui.menus import Item, Menus
from gradviz.ui.moment import EXTRA_PANES, Moment
from gradviz.ui.notices import Notice, ProgressNotice
from gradviz.ui.opener import Opener
from gradviz.ui.panes.grid import MOST_PANES, PaneGrid
from gradviz.ui.preferences import Preferences
from gradviz.ui.safety_net import SafetyNet
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.ui.stylesheet import dress
from gradviz.ui.theme import DARK, LIGHT, Look, Theme, em_for

SMALLEST = QSize(880, 580)


class Window(QMainWindow):
    def __init__(self, source: Source, scene: Scene, theme: Theme, size: QSize, loop: bool = False) -> None:
        super().__init__()
        self.look = Look(theme, em_for(size))
        # Styling before the widgets exist spares styling each of them twice.
        dress(self, self.look)
        self.session = session = Session(source, scene, self.look, self)
        session.set_loop(loop)
        session.show_frame()
        self._title: object = None
        session.changed.connect(self._show_title)
        self.preferences, self._leaving = Preferences(), False
        self.keeper = Keeper(session, self.preferences, self)
        self.opener = Opener(session, self.keeper, self.preferences, self)
        self.side_panel = SidePanel(session, self.opener)
        self.grid = PaneGrid(session)
        self.grid.enlarged_changed.connect(self.side_panel.setHidden)
        self.console = Console(session)

        self.setCentralWidget(centre := QWidget())
        self._layout = QGridLayout(centre)
        self._layout.addWidget(self.side_panel, 0, 0, 2, 1)
        self._layout.addWidget(self.grid, 0, 1)
        self._layout.addWidget(self.console, 1, 1)
        self._layout.setRowStretch(0, 1)
        self.notice = Notice(self.grid)
        self.keeper.finished.connect(self.notice.say)
        self.progress = [
            ProgressNotice(self.grid, each) for each in (self.opener.errands, self.keeper.exports)
        ]
        self.progress.append(ProgressNotice(self.grid, session.remodeller.errands, session.remodeller.cancel))
        self.safety_net = SafetyNet(session, self.opener, self.grid)
        self._add_menus(loop)
        self._restyle()
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self.resize(size)
        # Called directly, as Qt would swallow an error in making the first panes if they came by signal.
        self.grid.show_moment(session.moment)
        session.refresh()
        session.show_frame()
        self.grid.focus_on_theta()

    def set_dark(self, dark: bool) -> None:
        self._set_look(Look(DARK if dark else LIGHT, self.look.em))
        self.preferences.set("theme", self.look.theme.name)

    def leave(self) -> None:
        """Close without asking about unsaved work."""
        self._leaving = True
        self.close()

    def event(self, event: QEvent) -> bool:
        # A control that was reached by Tab gets its usual keys ahead of the transport.
        if event.type() == QEvent.Type.ShortcutOverride and wants_key(self.focusWidget(), event):
            event.accept()
            return True
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if (len(urls) == 1 and urls[0].isLocalFile()) or (not urls and event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.take(event.mimeData())
        # Accepting a move would tell the file manager to delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_look(Look(self.look.theme, em_for(self.size())))

    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        if self.session.work.is_unsaved and not self._leaving:
            event.ignore()
            self.keeper.confirm(self.leave)
            return
        self.preferences.set_geometry(self.saveGeometry())
        self.preferences.set("pane", "".join(extra.name for extra in self.session.extras & EXTRA_PANES))
        self.session.close()
        self.safety_net.recovery.close()
        for study in self.findChildren(Study):
            study.close()
        for errands in self.findChildren(Errands):
            errands.close()

    def _add_menus(self, loop: bool) -> None:
        session, transport = self.session, self.console.transport
        enlargers = [
            Item(f"Enlarge pane {n + 1}", str(n + 1), partial(self.grid.enlarge, n))
            for n in range(MOST_PANES)
        ]
        exports = export_items(self, session, self.grid, self.keeper, self.preferences)
        menus: dict[str, list[Any]] = {
            "&File": file_menu(self.opener, self.keeper, self.preferences, self, exports),
            "&Edit": edit_menu(session, self.opener, self.keeper),
            "R&un": [
                Item("&Play or pause", "Space", session.toggle),
                Item("&Step", "Right", session.step_forward),
                Item("Step &back", "Left", session.step_back),
                Item("Scrub forward", "L", transport.scrub_forward),
                Item("Scrub back", "J", transport.scrub_back),
                Item("&Reset", "R", session.reset),
                Item("Go to the &end", "End", session.go_to_end),
                None,
                Item("&Faster", "]", transport.faster),
                Item("Slo&wer", "[", transport.slower),
                Item("&Loop", "", session.set_loop, checked=loop),
            ],
            "&Race": race_menu(session),
            "E&xplore": explore_menu(session),
            "&View": [
                *enlargers,
                Item("&All panes", "Esc", self.grid.restore),
                None,
                Item("&Clear the last run", "C", session.clear_ghost),
                Item("&Dark theme", "T", self.set_dark, checked=self.look.theme is DARK),
            ],
            "&Help": [Item("&Keys", "F1", self._show_keys), Item("&About gradviz", "", self._show_about)],
        }
        # The apps for macOS and Windows are put in the menu by being installed.
        if sys.platform == "linux":
            menus["&Help"].insert(1, Item("Add gradviz to the &menu of applications", "", self._add_shortcut))
        Menus(self, session, menus)

    def _set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            dress(self, look)
            self._restyle()
            self.session.set_look(look)
            self.session.show_frame()

    def _restyle(self) -> None:
        gap = self.look.em // 2
        self._layout.setContentsMargins(gap, 0, gap, gap)
        self._layout.setSpacing(gap)
        for part in (self.side_panel, self.grid, self.console):
            part.restyle(self.look)

    def _show_title(self, moment: Moment) -> None:
        work = self.session.work
        if (title := (work.name, work.is_unsaved)) == self._title:
            return
        self._title = title
        # Qt takes [*] in a title for the place of its own mark.
        self.setWindowTitle(f"{work.name.replace('[*]', '[*][*]')}[*] – gradviz")
        self.setWindowModified(work.is_unsaved)

    def _show_keys(self) -> None:
        help.show_keys(self)

    def _add_shortcut(self) -> None:
        help.add_shortcut(self)

    def _show_about(self) -> None:
        help.show_about(self)
