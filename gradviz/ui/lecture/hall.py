"""The Hall: what of the window is on show under a slide or in presenter mode, and the menus for both."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout, QMainWindow, QMenu

from gradviz.core.language import marked, tr
from gradviz.ui.controls.buttons import tab_after
from gradviz.ui.controls.console import Console
from gradviz.ui.controls.side_panel import SidePanel
from gradviz.ui.keeper import Keeper
from gradviz.ui.lecture.lectern import Lectern
from gradviz.ui.lecture.presenter import Presenter
from gradviz.ui.menus import Item
from gradviz.ui.moment import Moment
from gradviz.ui.opener import Opener
from gradviz.ui.panes.grid import PaneGrid
from gradviz.ui.panes.names import name_of
from gradviz.ui.session import Session
from gradviz.ui.theme import Look
lazy from gradviz.ui.lecture.editor import Editor
lazy from gradviz.ui.lecture.gallery import Gallery
lazy from gradviz.ui.lecture.panel import SlidePanel

# The slide's column takes this share of the window, within these widths.
SLIDE_SHARE, NARROWEST_EMS, WIDEST_EMS = 0.385, 19, 30


class Hall(QObject):
    """Whatever only slides need is imported when the first of them comes."""

    def __init__(
        self,
        window: QMainWindow,
        layout: QGridLayout,
        parts: tuple[SidePanel, PaneGrid, Console],
        staff: tuple[Session, Opener, Keeper, Presenter],
    ) -> None:
        super().__init__(window)
        self._window, self._layout = window, layout
        self._side_panel, self._grid, self._console = parts
        self._session, self._opener, self._keeper, self.presenter = staff
        self.lectern = Lectern(self._session, self._opener, self)
        self.panel: SlidePanel | None = None
        self._side_panel.way_back.clicked.connect(self._toggle_free)
        self._look = self._session.moment.look
        for signal in (self.lectern.rearranged, self.presenter.changed, self._grid.enlarged_changed):
            signal.connect(self._arrange)

    def restyle(self, look: Look) -> None:
        self._look = look
        if self.panel:
            self.panel.restyle(look)
            width = max(SLIDE_SHARE * self._window.width(), NARROWEST_EMS * look.em)
            self.panel.setFixedWidth(round(min(width, WIDEST_EMS * look.em, self._window.width() / 2)))

    def lessons_menu(self) -> list[Item | QMenu | None]:
        lectern = self.lectern
        deck, slide = self._needs_a_deck, _needs_a_slide
        return [
            Item(marked("&Gallery of lessons…"), "Ctrl+L", self.show_gallery),
            None,
            Item(marked("Go &on"), "PgDown", lectern.forward, unsuited=deck),
            Item(marked("S&kip to the next slide"), "Shift+PgDown", lectern.skip, unsuited=deck),
            Item(marked("The slide &before"), "PgUp", lectern.back, unsuited=deck),
            Item(marked("&Reset the slide"), "Shift+R", lectern.reset, unsuited=slide),
            Item(marked("All the &controls, and back"), "F6", self._toggle_free),
            None,
            Item(marked("&Add this scene as a slide…"), "Ctrl+M", self.add_slide),
            Item(marked("&Update the slide from the screen"), "Ctrl+U", lectern.update_slide, unsuited=slide),
            Item(marked("&Edit the slides…"), "Ctrl+E", self.edit, unsuited=deck),
            Item(
                marked("C&lose the slides"),
                "Ctrl+W",
                partial(self._keeper.before_replacing, lectern.close_deck),
                unsuited=deck,
            ),
        ]

    def presenter_items(self) -> list[Item | QMenu | None]:
        presenter = self.presenter

        def sizing(text: str, keys: str, size: Callable[[int], None], by: int) -> Item:
            return Item(text, keys, partial(size, by), unsuited=self._needs_presenting)

        return [
            Item(marked("&Present"), "F5", presenter.toggle),
            DisplayMenu(presenter, self._window),
            Item(marked("&Spotlight"), "Shift+S", presenter.toggle_spotlight),
            sizing(marked("Larger type"), "Ctrl++; Ctrl+=", presenter.size_type, 1),
            sizing(marked("Smaller type"), "Ctrl+-", presenter.size_type, -1),
            sizing(marked("Thicker strokes"), "Ctrl+]", presenter.size_strokes, 1),
            sizing(marked("Thinner strokes"), "Ctrl+[", presenter.size_strokes, -1),
        ]

    def put_knobs_next(self) -> None:
        """From the pane that a slide opens on, Tab goes first to the controls that the slide is about."""
        if self.panel and self.panel.isVisible() and (pane := self._grid.theta_pane).hasFocus():
            tab_after(self.panel.knobs, pane)

    def escape(self) -> None:
        """Esc undoes one thing at a time."""
        if self._grid.enlarged:
            self._grid.restore()
        elif self.lectern.is_free and self._session.slide:
            self.lectern.set_free(False)
        else:
            self.presenter.set_on(False)

    def show_gallery(self) -> None:
        gallery = Gallery(self._window, self._look, self.lectern.deck.lesson if self.lectern.deck else "")
        gallery.chosen.connect(self._opener.open)
        gallery.open()

    def add_slide(self) -> None:
        self.lectern.add_slide(tuple(name_of(type(card.pane)) for card in self._grid.cards))
        self.edit()

    def edit(self) -> None:
        if not self._session.slide:
            self.lectern.reset()
        self._session.show_frame()
        editor = Editor(self._window, self._session, self.lectern)
        editor.open()
        # The slide is on the left, and must stay in sight.
        editor.move(self._window.geometry().right() - editor.width(), editor.y())

    def _toggle_free(self) -> None:
        self.lectern.set_free(not self.lectern.is_free)

    def _needs_a_deck(self, moment: Moment) -> str:
        return "" if self.lectern.deck else tr("no slides are open")

    def _needs_presenting(self, moment: Moment) -> str:
        return "" if self.presenter.is_on else tr("while presenting")

    def _arrange(self) -> None:
        is_free, is_presenting, has_room = self.lectern.is_free, self.presenter.is_on, not self._grid.enlarged
        slide = None if is_free else self._session.slide
        if slide and not self.panel:
            self.panel = SlidePanel(self._session, self.lectern)
            self._layout.addWidget(self.panel, 0, 0, 2, 1)
            self.restyle(self._look)
            self._session.refresh()
        # Qt hands the focus of whatever is hidden to the next control, where the space bar would press that.
        if (slide or is_presenting) and has_room:
            self._grid.focus_on_theta()
        self._side_panel.setHidden(not (has_room and (is_free or not (slide or is_presenting))))
        if self.panel:
            self.panel.setVisible(has_room and slide is not None)
        self._side_panel.way_back.setVisible(is_free and self._session.slide is not None)
        self._grid.set_bare(not is_free and (is_presenting or slide is not None))
        if slide:
            runs = slide.plays or bool(slide.challenge and {"rule", "verdict"} & set(slide.controls))
            self._console.show_only("rule" in slide.controls, "verdict" in slide.controls, runs)
        else:
            self._console.show_only(True, True, True)


class DisplayMenu(QMenu):
    def __init__(self, presenter: Presenter, window: QMainWindow) -> None:
        super().__init__(tr("Present &on"), window)
        self._presenter = presenter
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for screen in QGuiApplication.screens():
            size = screen.size()
            action = self.addAction(
                f"{screen.model() or screen.name()}  {size.width()}×{size.height()}".replace("&", "&&")
            )
            action.setCheckable(True)
            action.setChecked(screen is self._presenter.display)
            action.triggered.connect(partial(self._choose, screen.name()))

    def _choose(self, name: str, checked: bool = False) -> None:
        self._presenter.choose_display(name)


def _needs_a_slide(moment: Moment) -> str:
    return "" if moment.slide else tr("no slide is open")
