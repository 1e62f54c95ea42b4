"""The Stage: a scene's panes, laid out off the screen to be drawn at any size."""

from collections.abc import Callable, Iterator
from typing import Protocol, cast

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from gradviz.core.language import tr
from gradviz.core.problems import BadInput, Problem
from gradviz.files.document import Document
from gradviz.ui import morph
from gradviz.ui.drawing import marks
from gradviz.ui.drawing.medium import Medium, drawing_on
from gradviz.ui.export.likeness import Live, imitate
from gradviz.ui.export.request import check_size
from gradviz.ui.export.understudy import Understudy, nap
from gradviz.ui.export.widgets import draw_widget
from gradviz.ui.panes.grid import Card, PaneGrid
from gradviz.ui.panes.pane import Pane
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.ui.stylesheet import dress_alone
from gradviz.ui.theme import Look, Theme

# Every picture is laid out at least this large, with this type, and then scaled. So all sizes look alike.
LAYOUT, EM = (1280, 720), 16
ASIDE_SHARE = 0.36
# This is quick, and leaves no cached picture to be taken for a real one.
REHEARSAL = Medium(density=0.25, is_direct=True)

Aside = Callable[[Session], QWidget]


class Restyled(Protocol):
    def restyle(self, look: Look) -> None: ...


class Stage(QWidget):
    """It is never shown. `prepare` it, draw it, and `dismiss` it.

    `scale` is the picture's `pixels` to each of its own. `pane` is a place from 1, among the `live` panes if
    there are any. The long jobs are generators, and events must be handled wherever they pause.
    """

    def __init__(
        self,
        document: Document,
        size: tuple[int, int],
        theme: Theme,
        pane: int | None = None,
        aside: Aside | None = None,
        live: Live | None = None,
    ) -> None:
        check_size(size)
        super().__init__()
        self.pixels, self.look = QSize(*size), Look(theme, EM)
        self.scale = min(size[0] / LAYOUT[0], size[1] / LAYOUT[1])
        self._document, self._place, self._make_aside = document, pane, aside
        self._aside: QWidget | None = None
        dress_alone(self, self.look)
        self.resize(self.pixels / self.scale)
        self.session = Understudy(document, self.look, self)
        self.grid = PaneGrid(self.session)
        self.grid.setParent(self)
        self.grid.restyle(self.look)
        # The user may go on working, so what they see is taken down at once.
        if live:
            try:
                self._open(live)
            except Exception:
                self.dismiss()
                raise

    @property
    def cards(self) -> list[Card]:
        return [self.grid.enlarged] if self.grid.enlarged else self.grid.cards

    def prepare(self, to_play: bool = False) -> Iterator[None]:
        """Work out the run, and then everything that the panes study in the background.

        The window's run is taken as far as it has come, unless it is `to_play`: the rest may take minutes.
        """
        is_live = bool(self.grid.cards)
        if to_play or not is_live:
            yield from self.session.finish()
        if not is_live:
            self._open(None)
        self.come_to_rest()
        # Qt lays out a hidden widget only to draw it. This corner has no pane in it.
        self.grab(QRect(0, 0, 1, 1))
        # Only drawing tells a pane what it has to study.
        yield from self.settle(self._rehearse)

    def come_to_rest(self) -> None:
        """Show the session's step, with every morph and glide over."""
        self.session.show_frame()
        for card in self.cards:
            card.pane.let_pass(morph.SECONDS)

    def settle(self, draw: Callable[[], Iterator[None]]) -> Iterator[None]:
        """Draw again and again, until that leaves no study at work."""
        studies = [study for card in self.cards for study in card.pane.findChildren(Study)]
        while True:
            while any(study.busy for study in studies):
                nap()
                yield
            seen = [study.result for study in studies]
            yield from draw()
            if not any(each.busy or each.result is not old for each, old in zip(studies, seen, strict=True)):
                return

    def blank_image(self) -> QImage:
        image = QImage(self.pixels, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.scale)
        return image

    def draw(self, painter: QPainter, medium: Medium) -> Iterator[None]:
        self.draw_backdrop(painter)
        yield from self.draw_contents(painter, medium)

    def draw_backdrop(self, painter: QPainter) -> None:
        """The empty cards, which never change."""
        theme, radius = self.look.theme, 0.6 * EM
        painter.fillRect(self.rect().adjusted(0, 0, 1, 1), QColor(theme.window))
        painter.setPen(marks.pen(theme.border, 1))
        painter.setBrush(QColor(theme.card))
        boxes = [self._box_of(card) for card in self.cards]
        boxes += [self._box_of(self._aside).adjusted(-EM, -EM, EM, EM)] if self._aside else []
        for box in boxes:
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def draw_contents(self, painter: QPainter, medium: Medium) -> Iterator[None]:
        if self._aside:
            draw_widget(painter, self._aside)
        for card in self.cards:
            with drawing_on(medium):
                self._draw_title(painter, card)
                self._draw_pane(painter, card.pane)
            yield

    def dismiss(self) -> None:
        self.session.close()
        for study in self.findChildren(Study):
            study.close()
        self.deleteLater()

    def _open(self, live: Live | None) -> None:
        session, gap = self.session, EM // 2
        room = self.rect().adjusted(gap, gap, -gap, -gap)
        column = round(ASIDE_SHARE * self.width()) if self._make_aside else gap
        self.grid.setGeometry(room.adjusted(column - gap, 0, 0, 0))
        if live:
            session.take_over(live.session)
        session.show_view(self._document.view)
        if live:
            # The view may have drawn a ghost of its own, from only its start.
            session.take_over(live.session)
        # Qt would swallow an error in making the panes, if they came by signal.
        session.blockSignals(True)
        session.show_frame()
        session.blockSignals(False)
        self.grid.show_moment(session.moment)
        if self._make_aside:
            self._aside = self._make_aside(session)
            self._aside.setParent(self)
            cast(Restyled, self._aside).restyle(self.look.magnified())
            self._aside.setGeometry(
                QRect(gap, gap, column - 2 * gap, room.height()).adjusted(EM, EM, -EM, -EM)
            )
        if self._place is not None:
            self.grid.toggle(self._card_at(self._place, live))
        if live:
            imitate(live, session, self.grid)

    def _card_at(self, place: int, live: Live | None) -> Card:
        cards = (live.grid if live else self.grid).cards
        if 1 <= place <= len(cards):
            for card in self.grid.cards:
                if type(card.pane) is type(cards[place - 1].pane):
                    return card
        raise BadInput(Problem.NO_SUCH_PANE, place=place, count=len(cards))

    def _rehearse(self) -> Iterator[None]:
        scrap = QImage(1, 1, QImage.Format.Format_RGB32)
        with marks.smooth_painter(scrap) as painter:
            yield from self.draw_contents(painter, REHEARSAL)

    def _box_of(self, widget: QWidget) -> QRectF:
        """It begins on a whole pixel, so that what is copied there stays sharp."""
        corner = (QPointF(widget.mapTo(self, QPoint())) * self.scale).toPoint()
        return QRectF(QPointF(corner) / self.scale, widget.size())

    def _draw_title(self, painter: QPainter, card: Card) -> None:
        """The tools are left out, since nobody can click a picture."""
        pane, box = card.pane, self._box_of(card)
        look, inset = pane.look, 0.75 * EM
        title, room = pane.title_at(pane.moment), box.width() - 2 * inset
        title = tr(pane.brief) if pane.brief and look.width(title, bold=True) > room else title
        painter.setFont(look.font(bold=True))
        painter.setPen(QColor(look.theme.text))
        middle = (box.top() + 0.4 * EM + self._box_of(pane).top()) / 2
        marks.text_at(
            painter, np.array([box.left() + inset, middle]), marks.elided(painter, title, room), (1, 0)
        )

    def _draw_pane(self, painter: QPainter, pane: Pane) -> None:
        painter.save()
        try:
            painter.translate(self._box_of(pane).topLeft())
            painter.setClipRect(pane.rect())
            painter.setFont(pane.look.font())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            pane.draw(painter)
            children = pane.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            for child in (each for each in children if not each.isHidden()):
                draw_widget(painter, child)
        finally:
            painter.restore()
        if children:
            self._mend_around(painter, pane)

    def _mend_around(self, painter: QPainter, pane: Pane) -> None:
        """As shapes, a table's last row and column run over its edge."""
        box = self._box_of(pane).toRect()
        painter.save()
        painter.setClipRegion(QRegion(box.adjusted(0, 0, EM, EM)) - QRegion(box))
        self.draw_backdrop(painter)
        painter.restore()
