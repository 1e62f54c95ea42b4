"""A slide's words. They shrink until they fit, so that nothing has to be scrolled in front of a class."""

import time
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gradviz.core.language import tr
from gradviz.slides.page import Page, Standing, page_of
from gradviz.slides.readings import Situation
from gradviz.ui.drawing import marks
from gradviz.ui.guard import guarded
from gradviz.ui.lecture import blocks
from gradviz.ui.lecture.blocks import Block
from gradviz.ui.moment import Moment
from gradviz.ui.session import Session
from gradviz.ui.theme import Look

LARGEST, SMALLEST_EM = 1.2, 8
GAP_EMS = 0.65
# Numbers that changed faster than this could not be read.
READING_S = 0.1


class SlideCard(QWidget):
    """`em` is the size that its type came to. It only ever shrinks on one slide, so that lines keep still."""

    def __init__(self, session: Session, is_asked: bool = False, reading_s: float = READING_S) -> None:
        super().__init__(accessibleName=tr("Slide"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.is_asked, self._reading_s = is_asked, reading_s
        self.page: Page | None = None
        # The answer as it was last true. It stays on show while the room tries what it suggests.
        self._given, self._next_reading = "", 0.0
        self.restyle(session.moment.look)
        self.show_moment(session.moment)
        session.changed.connect(self.show_moment)

    def restyle(self, look: Look) -> None:
        self._look, self.em = look, round(LARGEST * look.em)
        self.update()

    def show_moment(self, moment: Moment) -> None:
        old, now = self.page, time.perf_counter()
        is_same = old is not None and old.slide is moment.slide
        if not moment.slide or (is_same and moment.playing and now < self._next_reading):
            return
        self._next_reading = now + self._reading_s
        query = moment.query if moment.inputs else moment.probed
        situation = Situation(moment.race, moment.lane, moment.clock_step, query, moment.row_in_focus)
        self.page = page = page_of(moment.slide, situation, self.is_asked)
        if not is_same:
            self._given = ""
            self.restyle(self._look)
        if page.standing is Standing.GIVEN and not moment.slide.challenge:
            self._given = page.answer
        if page != old:
            answer = page.answer * (page.standing is Standing.GIVEN)
            self.setAccessibleDescription(
                "\n".join(filter(None, (page.title, page.text, page.prompt, answer)))
            )
            self.update()

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle(self._look)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with marks.smooth_painter(self) as painter:
            painter.fillRect(self.rect().adjusted(-1, -1, 1, 1), QColor(self._look.theme.card))
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        if not (page := self.page):
            return
        # There must be room for the answer before it comes.
        whole = replace(page, standing=Standing.GIVEN)
        while self.em > SMALLEST_EM and self._height_of(whole) > self.height():
            self.em -= 1
        blocks.stack(
            painter, QRectF(self.rect()).adjusted(1, 0, -1, 0), self._blocks(page), GAP_EMS * self.em
        )

    def _height_of(self, page: Page) -> float:
        return sum(block.height + GAP_EMS * self.em for block in self._blocks(page)) - GAP_EMS * self.em

    def _blocks(self, page: Page) -> list[Block]:
        look, width = replace(self._look, em=self.em), self.width() - 2
        theme, slide = look.theme, page.slide
        found = [blocks.words(look, width, page.title, theme.text, 1.35, bold=True)]
        found += [
            blocks.words(look, width, part, theme.text) for part in page.text.splitlines() if part.strip()
        ]
        found += [blocks.mathematics(look, width, latex) for latex in slide.mathematics]
        found += [blocks.table(look, width, page.table)] if any(page.table) else []
        found += [blocks.diagram(look, width, page.diagram)] if page.diagram else []
        if page.prompt:
            heading, colour = (
                (tr("Challenge"), theme.probe) if slide.challenge else (tr("Predict"), theme.accent)
            )
            found.append(blocks.callout(look, width, heading, page.prompt, colour))
        if page.standing is Standing.GIVEN and (page.answer or slide.challenge):
            heading = tr("Done!") if slide.challenge else tr("Answer")
            found.append(blocks.callout(look, width, heading, page.answer, theme.good))
        elif page.standing is Standing.OUTDATED and self._given:
            found.append(
                blocks.callout(look, width, tr("Answer, before the change"), self._given, theme.muted)
            )
        elif page.standing is Standing.OUTDATED and page.answer:
            note = tr(
                "The scene has been changed, so the answer no longer fits it. Reset the slide to see it."
            )
            found.append(blocks.words(look, width, note, theme.muted, 0.85))
        return found
