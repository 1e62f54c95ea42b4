"""What every picture of the data does with its rows: pointing at one, moving it, and adding more."""

import math
from contextlib import suppress
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.language import marked, tr
from gradviz.core.model import Model
from gradviz.core.problems import BadInput
from gradviz.ui import editing
from gradviz.ui.controls.buttons import DropDown, IconButton
from gradviz.ui.drawing import marks
from gradviz.ui.explore import EXTRAS, shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.data.dots import Dots
from gradviz.ui.panes.pane import Pane
from gradviz.ui.remodeller import QUICK
from gradviz.ui.session import Session
from gradviz.wording import data as wording
from gradviz.wording.problems import printable

# In a larger cloud, a search at each move of the pointer would be slow, and would always find a point.
MOST_TO_HOVER = 5000
MOST_LIT = 120
# A brush leaves a point each time that it has moved this far.
BRUSH_EMS = 1.3
NEW_CLASS = marked("A new class")


class Grip(Enum):
    LEFT_HANDLE = 0
    RIGHT_HANDLE = 1
    LINE = auto()
    PROBE = auto()
    POINT = auto()
    PENCIL = auto()
    LANDMARK = auto()
    NEW_LANDMARK = auto()


CURSORS = {
    Grip.POINT: Qt.CursorShape.SizeAllCursor,
    Grip.PENCIL: Qt.CursorShape.CrossCursor,
    Grip.LANDMARK: Qt.CursorShape.SizeAllCursor,
    Grip.NEW_LANDMARK: Qt.CursorShape.CrossCursor,
    Grip.PROBE: Qt.CursorShape.PointingHandCursor,
    None: Qt.CursorShape.ArrowCursor,
}


class RowsPane(Pane):
    """`grip` is what the pointer is on, which is drawn larger."""

    title = marked("Data and hypothesis")
    brief = marked("Data")
    needs_rows = False
    most_dots = 1500
    area: QRectF

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.grip: Grip | None = None
        self._row: int | None = None
        self._editing = False
        self._opened: object = None
        self._model: Model | None = None
        self.brush = DropDown(tr("The class that the pencil adds"), "tool")
        self.switches: dict[Extra, QAbstractButton] = {
            Extra.PENCIL: IconButton("pencil", tr("Pencil: a click adds a point (P)"), "tool"),
            Extra.TABLE: IconButton("table", tr("Table of the data (E)"), "tool"),
        }
        for switch in self.switches.values():
            switch.setCheckable(True)
            switch.clicked.connect(self._switch)
        self.tools = [self.brush, *self.switches.values()]

    @property
    def model(self) -> Model:
        return self.moment.scene.model

    @property
    def dataset(self) -> Dataset:
        return self.model.split.whole

    @property
    def paints(self) -> bool:
        """Whether a point's place leaves its class open, so that the pencil is a brush of one class."""
        return False

    @property
    def labels_rows(self) -> bool:
        return True

    # Hooks

    def pixels_of(self, x: Floats, y: Floats) -> Floats:
        raise NotImplementedError

    def row_at(self, at: Floats, x: Floats, y: float) -> tuple[Floats, float]:
        """What a row becomes when it is put at a pixel."""
        raise NotImplementedError

    def draw_fit(self, painter: QPainter) -> None:
        raise NotImplementedError

    def take_rows(self, is_new: bool, edited: bool) -> None:
        """Called when the model changes: on other data, on the same after an edit, or on just the same."""

    def grip_besides_rows(self, at: Floats) -> Grip | None:
        return None

    def drag_besides_rows(self, at: Floats, by: Floats, continuing: bool) -> None: ...

    def move_query(self, direction: float) -> None: ...

    # Drawing

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        for extra, switch in self.switches.items():
            switch.setChecked(shows(extra, moment))
            switch.setVisible(not EXTRAS[extra][2](moment))
        is_new, old = moment.first_start is not self._opened, self._model
        if self.model is not old or is_new:
            self._opened, self._model, self.dots = (
                moment.first_start,
                self.model,
                Dots(self.model, self.most_dots),
            )
            self.take_rows(is_new or not old, not old or old.split is not self.model.split)
            self._offer_brushes()
        self.brush.setVisible(self.paints and shows(Extra.PENCIL, moment))

    def retire(self) -> None:
        self._model = None

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        painter.drawImage(0, 0, scenery)
        if self.moment.is_blank:
            self._draw_blank(painter)
        else:
            self.draw_fit(painter)
            self._draw_chosen_rows(painter)

    def draw_rows_in_use(self, painter: QPainter) -> None:
        """Light up the rows of this step's batch."""
        look, moment, training = self.look, self.moment, self.model.dataset
        is_over = moment.at_end and moment.leg.optimizer.solves_dual
        picks_rows = moment.leg.optimizer.takes_batches or moment.leg.optimizer.solves_dual
        if picks_rows and not is_over and (rows := moment.anatomy.rows) is not None:
            pixels = self.pixels_of(training.x[rows[:MOST_LIT]], training.y[rows[:MOST_LIT]])
            pixels = pixels[[marks.holds(self.area, each) for each in pixels]]
            glow = look.em * (0.75 if len(rows) <= 16 else 0.45)
            marks.dots(painter, pixels, glow, marks.tint(look.theme.theta, 0.3))
            marks.dots(painter, pixels, look.em * 0.32, look.theme.theta, marks.pen(look.theme.card, 1))

    def _draw_chosen_rows(self, painter: QPainter) -> None:
        moment, look, dataset = self.moment, self.look, self.dataset
        for row in (each for each in {moment.selected_row, moment.hovered_row} if each is not None):
            at = self.pixels_of(dataset.x[row : row + 1], dataset.y[row : row + 1])[0]
            if not marks.holds(self.area, at):
                continue
            marks.hover_ring(painter, look, at)
            if row == moment.row_in_focus and self.labels_rows:
                text = wording.example(self.model, moment.theta, row)
                fits = look.width(text, marks.LABEL_SCALE) + 1.5 * look.em < self.area.width()
                side = -1 if at[1] > self.area.top() + 3 * look.em else 1
                marks.label(
                    painter, look, at, text if fits else text.rpartition("  ")[2], self.area, (0, side)
                )
        if self._carrying and self.pointer is not None:
            marks.hover_ring(painter, look, self.pointer)

    def _draw_blank(self, painter: QPainter) -> None:
        verb = tr("Drag to paint points") if self.paints else tr("Click to add points")
        tool = (
            tr("Open the table to add points")
            if EXTRAS[Extra.PENCIL][2](self.moment)
            else tr("Take the pencil to add points")
        )
        hint = verb if shows(Extra.PENCIL, self.moment) else tool
        centre = np.array(self.area.center().toTuple())
        marks.label(painter, self.look, centre, hint, self.area, (0, 0), self.look.theme.accent, 1, bold=True)

    @property
    def prediction(self) -> str:
        query = self.moment.query
        return wording.prediction(
            self.model, query, self.model.hypotheses(self.moment.theta, query[None])[:, 0]
        )

    # Gestures

    def hover(self, at: Floats | None) -> None:
        self.grip = None if at is None else self.grip_at(at)
        self.session.hover_row(self._row if self.grip is Grip.POINT else None)
        self.setCursor(CURSORS.get(self.grip, Qt.CursorShape.SizeVerCursor))

    def press(self, at: Floats) -> None:
        self.hover(at)
        self._editing = False
        if self.grip is Grip.PENCIL:
            self._add(at)

    def drag(self, at: Floats, by: Floats) -> None:
        if self.grip is Grip.PENCIL and self.paints:
            if np.hypot(*(at - self._last_added)) > BRUSH_EMS * self.look.em and marks.holds(self.area, at):
                self._add(at)
        elif self._carrying:
            self.update()
        elif self.grip in (Grip.POINT, Grip.PENCIL):
            self._put(at)
        else:
            self.drag_besides_rows(at, by, self._editing)
            self._editing = True

    def release(self, at: Floats) -> None:
        if self._carrying:
            self._put(at)
        if not self.dragging and self.grip is not Grip.PENCIL:
            self.session.select_row(self._row_near(at, self.look.em, slice(None)))

    def nudge(self, direction: Floats) -> None:
        """Left and right move the query. Up and down go through the points."""
        if direction[0]:
            self.move_query(direction[0])
        elif rows := self.dataset.rows:
            row = self.session.selected_row
            self.session.select_row(0 if row is None else (row + int(direction[1])) % rows)

    @property
    def _carrying(self) -> bool:
        """Whether a point is in the hand, and fitting is so slow that it moves only when it is let go."""
        holds_point = self.grip is Grip.POINT or (self.grip is Grip.PENCIL and not self.paints)
        return self.dragging and holds_point and self.model.effort > QUICK

    def _add(self, at: Floats) -> None:
        dataset = self.session.scene.dataset
        assert dataset
        self._row, self._last_added = dataset.rows, at
        self._put(at)

    def _put(self, at: Floats) -> None:
        row, dataset = self._row, self.session.scene.dataset
        if row is None or not dataset or row > dataset.rows:
            return
        if row < dataset.rows:
            x, y = dataset.x[row], float(dataset.y[row])
        else:
            x, y = dataset.mean, self.brush.currentData() if self.paints else 0.0
        if self._carrying and self.grip is Grip.POINT:
            editing.drop_point(self.session, row, *self.row_at(at, x, y))
            return
        # Where no row may be, such as at a negative count, the point stays where it was.
        with suppress(BadInput):
            editing.put_point(self.session, row, *self.row_at(at, x, y), self._editing)
            self._editing = True
        if self.grip is Grip.PENCIL and self.paints:
            self.session.select_row(None)

    def grip_at(self, at: Floats) -> Grip | None:
        # A moment with other rows may be on its way.
        if self.dataset is not self.session.scene.dataset:
            self.session.show_frame()
        if not self.applies(self.session.moment):
            return None
        has_pencil, selected = shows(Extra.PENCIL, self.moment), self.moment.selected_row
        # In a cloud, only a point that a click has selected can be grabbed.
        chosen = slice(0, 0) if selected is None else slice(selected, selected + 1)
        among = slice(None) if self.dataset.rows <= MOST_TO_HOVER else chosen
        self._row = None if has_pencil and self.paints else self._row_near(at, self.look.em * 0.6, among)
        if self._row is not None:
            return Grip.POINT
        if has_pencil or self.moment.is_blank:
            return Grip.PENCIL if has_pencil and marks.holds(self.area, at) else None
        return self.grip_besides_rows(at)

    @np.errstate(all="ignore")
    def _row_near(self, at: Floats, reach: float, among: slice) -> int | None:
        distance = np.square(self.pixels_of(self.dataset.x[among], self.dataset.y[among]) - at).sum(axis=1)
        distance = np.nan_to_num(distance, nan=np.inf)
        return (
            int(distance.argmin()) + (among.start or 0) if distance.min(initial=np.inf) < reach**2 else None
        )

    def _offer_brushes(self) -> None:
        classes = self.model.classes
        wanted = sorted(zip(classes.values, classes.names, strict=True)) if classes else []
        if wanted != [
            (self.brush.itemData(i), self.brush.itemText(i)) for i in range(self.brush.count() - 1)
        ]:
            index = self.brush.currentIndex()
            self.brush.clear()
            for value, name in wanted:
                self.brush.addItem(printable(name), value)
            self.brush.addItem(tr(NEW_CLASS), wanted[-1][0] + 1 if wanted else 0.0)
            self.brush.setCurrentIndex(index if 0 <= index < len(wanted) else 0)

    def _switch(self, checked: bool) -> None:
        self.session.set_extra(
            next(extra for extra, each in self.switches.items() if each is self.sender()), checked
        )


def rounded(value: float, precision: float) -> float:
    return round(float(value), -math.floor(math.log10(precision)))
