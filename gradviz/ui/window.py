"""The main window, which only wires the parts together."""

import sys
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMainWindow, QWidget

from gradviz.core.language import marked, tr
from gradviz.files.document import Document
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
from gradviz.ui.guard import guarded
from gradviz.ui.history import Paper
from gradviz.ui.keeper import Keeper, finish_typing
from gradviz.ui.lecture.hall import Hall
from gradviz.ui.lecture.presenter import Presenter
from gradviz.ui.lineup import race_menu
from gradviz.ui.menus import Item, LanguageMenu, Menus, Submenu
from gradviz.ui.moment import EXTRA_PANES, Moment
from gradviz.ui.notices import Notice, ProgressNotice
from gradviz.ui.opener import Opener
from gradviz.ui.panes.grid import MOST_PANES, PaneGrid
from gradviz.ui.preferences import Preferences
from gradviz.ui.safety_net import SafetyNet
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.ui.stylesheet import dress
from gradviz.ui.theme import DARK, LIGHT, PROJECTOR, Look, Theme, em_for

SMALLEST = QSize(880, 580)
CLICKER = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Window(QMainWindow):
    """Its words are fixed when it is made, so `language_chosen` calls for another window."""

    language_chosen = Signal(str)

    def __init__(self, source: Source, scene: Scene, theme: Theme, size: QSize, loop: bool = False) -> None:
        super().__init__()
        self.setMinimumSize(SMALLEST)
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
        self.console = Console(session)

        self.setCentralWidget(centre := QWidget())
        self._layout = QGridLayout(centre)
        self._layout.addWidget(self.side_panel, 0, 0, 2, 1)
        self._layout.addWidget(self.grid, 0, 1)
        self._layout.addWidget(self.console, 1, 1)
        self._layout.setRowStretch(0, 1)
        self.presenter = Presenter(self, self.preferences)
        self.presenter.changed.connect(self._fit_look)
        parts = self.side_panel, self.grid, self.console
        self.hall = Hall(self, self._layout, parts, (session, self.opener, self.keeper, self.presenter))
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
        self.installEventFilter(self)
        self.resize(size)
        # Called directly, as Qt would swallow an error in making the first panes if they came by signal.
        self.grid.show_moment(session.moment)
        session.refresh()
        session.show_frame()
        self.grid.focus_on_theta()

    def begin_with(self, document: Document, paper: Paper | None = None) -> None:
        """Take the rest of the document whose scene the window was made with."""
        if document.deck or paper:
            paper = paper or Paper(saved=document.scene, saved_deck=document.deck)
            self.session.load(document, paper, undoable=False)
        else:
            self.session.show_view(document.view)
        self.session.show_frame()

    def toggle_theme(self, theme: Theme, is_on: bool) -> None:
        self._set_look(replace(self.look, theme=theme if is_on else LIGHT))
        self.preferences.set("theme", self.look.theme.name)

    def leave(self) -> None:
        """Close without asking about unsaved work."""
        self._leaving = True
        self.close()

    @guarded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Inside an override of `event`, PySide would hold back the errors of all painting and layout."""
        # A control that was reached by Tab gets its usual keys ahead of the transport, but not of a clicker.
        if event.type() == QEvent.Type.ShortcutOverride and wants_key(self.focusWidget(), event):
            event.setAccepted(
                not (self.session.slide and isinstance(event, QKeyEvent) and event.key() in CLICKER)
            )
            return True
        return False

    @guarded
    def focusNextPrevChild(self, next: bool) -> bool:
        self.hall.put_knobs_next()
        return super().focusNextPrevChild(next)

    @guarded
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if (len(urls) == 1 and urls[0].isLocalFile()) or (not urls and event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.take(event.mimeData())
        # Accepting a move would tell the file manager to delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_look()

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        finish_typing()
        if self.session.work.is_unsaved and not self._leaving:
            event.ignore()
            self.keeper.confirm(self.leave)
            return
        self.presenter.close()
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
            Item(tr("Enlarge pane {place}", place=n + 1), str(n + 1), partial(self.grid.enlarge, n))
            for n in range(MOST_PANES)
        ]
        exports = export_items(self, session, self.grid, self.keeper, self.preferences)
        menus: dict[str, list[Any]] = {
            marked("&File"): file_menu(self.opener, self.keeper, self.preferences, self, exports),
            marked("&Edit"): edit_menu(session, self.opener, self.keeper),
            marked("&Run"): [
                Item(marked("&Play or pause"), "Space", session.toggle),
                Item(marked("&Step"), "Right", session.step_forward),
                Item(marked("Step &back"), "Left", session.step_back),
                Item(marked("Scrub forward"), "L", transport.scrub_forward),
                Item(marked("Scrub back"), "J", transport.scrub_back),
                Item(marked("&Reset"), "R", session.reset),
                Item(marked("Go to the &end"), "End", session.go_to_end),
                None,
                Item(marked("&Faster"), "]", transport.faster),
                Item(marked("Slo&wer"), "[", transport.slower),
                Item(marked("&Loop"), "", session.set_loop, checked=loop),
                None,
                Submenu(marked("R&ace"), race_menu(session)),
            ],
            marked("E&xplore"): explore_menu(session),
            marked("&View"): [
                *enlargers,
                Item(marked("&All panes"), "Esc", self.hall.escape),
                None,
                Item(marked("&Clear the last run"), "C", session.clear_ghost),
                self._theme_item(marked("&Dark theme"), "T", DARK),
                self._theme_item(marked("Theme for a &washed-out projector"), "Shift+T", PROJECTOR),
                None,
                *self.hall.presenter_items(),
                None,
                LanguageMenu(self, self.language_chosen.emit),
            ],
            marked("&Lessons"): self.hall.lessons_menu(),
            marked("&Help"): [
                Item(marked("&Keys"), "F1; ?; Shift+?", self._show_keys),
                Item(marked("&About gradviz"), "", self._show_about),
            ],
        }
        # The apps for macOS and Windows are put in the menu by being installed.
        if sys.platform == "linux":
            menus["&Help"].insert(
                1, Item(marked("Add gradviz to the &menu of applications"), "", self._add_shortcut)
            )
        Menus(self, session, menus)

    def _theme_item(self, text: str, keys: str, theme: Theme) -> Item:
        return Item(
            text, keys, partial(self.toggle_theme, theme), False, shown=lambda _: self.look.theme is theme
        )

    def _fit_look(self) -> None:
        self._set_look(self.presenter.styled(Look(self.look.theme, em_for(self.size()))))
        self._restyle()

    def _set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            dress(self, look)
            self._restyle()
            self.session.set_look(look)
            self.session.show_frame()

    def _restyle(self) -> None:
        gap = self.look.em // 2
        self._layout.setContentsMargins(gap, gap * self.presenter.is_on, gap, gap)
        self._layout.setSpacing(gap)
        for part in (self.side_panel, self.grid, self.console, self.hall):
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
