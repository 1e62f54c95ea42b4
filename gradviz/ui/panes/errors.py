"""Training and validation error: by step, by a setting of the model, or by the number of rows."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton

from gradviz.core.arrays import Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.core.setting import Setting
from gradviz.studies import refits
from gradviz.studies.refits import Errors
from gradviz.ui.controls.buttons import DropDown, button
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.wording.numbers import number
from gradviz.wording.tables import SETS

STEP, ROWS = marked("step"), marked("rows")
USUAL_SHARE = 0.3
# An axis is in decades where its values differ by this factor, and the errors span no more than so many.
WIDE, MOST_DECADES = 30, 5


def hold_out_button(session: Session) -> QAbstractButton:
    text = tr("Hold out {share:.0%}", share=USUAL_SHARE)
    made = button(text, tr("Keep some rows back, to judge the fit by"), "tool")
    made.clicked.connect(lambda: session.remodeller.change(held_out=USUAL_SHARE))
    return made


class ErrorsPane(Plot):
    """A click goes to a step, or takes a setting."""

    title = marked("Training and validation error")
    brief = marked("Errors")
    extra = Extra.ERRORS
    is_wide = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.study = Study(self, session.turns)
        self.study.updated.connect(self.update)
        self.hold_out = hold_out_button(session)
        self.against = DropDown(tr("Plot the error against"), "tool")
        self.against.activated.connect(self._switch)
        self.tools = [self.hold_out, self.against]
        self._choices: list[str | Setting] = []
        self._by: str | Setting = STEP

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.ERRORS, moment)

    def retire(self) -> None:
        self.study.drop()

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        model = moment.scene.model
        choices: list[str | Setting] = [
            each for each in model.settings if model.spec.heeds(each) and not (each.is_switch or each.choices)
        ]
        choices += [ROWS] if model.is_local else [ROWS, STEP]
        # Each point of the others is a best fit, which a network does not have.
        choices = [STEP] if moment.starts_at_random else choices
        if choices != self._choices:
            self._choices = choices
            self.against.clear()
            self.against.addItems([tr("by {name}", name=_name(each)) for each in choices])
            self.against.setCurrentIndex(0)
        self._by = choices[self.against.currentIndex()]
        self.hold_out.setVisible(model.split.validation is None)
        question, answers = self._question(moment)
        if self.study.question and self.study.question[0] != (self._by, moment.first_start.tobytes()):
            self.study.drop()
            self.reframe()
        self.study.ask(((self._by, moment.first_start.tobytes()), question), answers)

    def subject(self) -> object:
        return self._found, self._by

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        found, name, notes = self._found, _name(self._by), []
        if found and found.best is not None and self._by != ROWS:
            notes.append(tr("Best: {name} = {value}", name=name, value=number(found.values[found.best], 6)))
        if found and self._in_decades and not found.values[0]:
            notes.append(tr("The left end is {name} = 0", name=name))
        if found and (found.errors < self._floor).any():
            notes.append(tr("The lowest are under {error}", error=number(self._floor, 1)))
        across = AxisSpec(name, Scale.DECADES if self._in_decades else Scale.WHOLE, tr(". ").join(notes))
        return across, AxisSpec(tr("error"), Scale.DECADES if self._floor else Scale.PLAIN)

    def home_frame(self) -> Frame:
        if not (found := self._found):
            return Frame((5, 0.5), (5, 0.5))
        x, heights = self._across(found.values), self._heights(found.errors)
        low, high = float(heights.min() if self._floor else 0), float(heights.max())
        high = min(high, low + MOST_DECADES) if self._floor else high
        margin = np.array([0.04 * np.ptp(x) or 1, 0.08 * (high - low) or 1])
        return Frame.between(np.array([x[0], low]) - margin, np.array([x[-1], high]) + margin)

    def draw_plot(self, painter: QPainter) -> None:
        if not (found := self._found):
            return
        look, colours = self.look, (self.look.theme.point, self.look.theme.good)
        for held, pixels in enumerate(self._pixels(found)):
            shapes.stroke_within(painter, pixels, self.area, marks.pen(colours[held], look.stroke * 0.7))
            if self._by != STEP:
                fill = look.theme.card if held else colours[held]
                marks.dots(
                    painter,
                    pixels.clip(-99, 1e4),
                    look.em * 0.2,
                    fill,
                    marks.pen(colours[held], look.stroke * 0.5),
                )
        shapes.legend(
            painter,
            look,
            self.area,
            list(zip(colours[: len(found.errors)], map(tr, SETS), strict=False)),
            (1 if self._by in (STEP, ROWS) else -1, 1),
        )

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        painter.drawImage(0, 0, scenery)
        if not (found := self._found):
            return
        moment, look, by = self.moment, self.look, self._by
        if by != ROWS:
            now = moment.scene.model.offer(by)[1] if isinstance(by, Setting) else moment.position
            x = self.clamped(self.to_pixels(np.c_[self._across(np.array([now])), 0]))[0, 0]
            ends = np.array([[x, self.area.top()], [x, self.area.bottom()]])
            marks.segments(painter, ends[:1], ends[1:], marks.pen(look.theme.theta, look.stroke * 0.7))
        if self.pointer is not None and self.within_axes(self.pointer):
            index = self._index_at(found, self.pointer)
            errors = (
                f"{tr(name)} {number(error)}"
                for name, error in zip(SETS, found.errors[:, index], strict=False)
            )
            at = self.clamped(self._pixels(found)[-1][index])
            marks.hover_ring(painter, look, at)
            marks.label(
                painter,
                look,
                at,
                f"{_name(by)} {number(found.values[index], 6)}: {', '.join(errors)}",
                self.area,
            )

    def press(self, at: Floats) -> None:
        if self.within_axes(at):
            self._pick(at, continuing=False)

    def drag(self, at: Floats, by: Floats) -> None:
        self._pick(at, continuing=True)

    @property
    def _found(self) -> Errors | None:
        found: Errors | None = self.study.result
        return found

    @property
    def _in_decades(self) -> bool:
        if isinstance(self._by, Setting):
            return not isinstance(self._by.default, int)
        return bool(self._by == STEP and self._found and self._found.values[-1] > WIDE)

    @property
    def _floor(self) -> float:
        """The least error on an axis in decades, or 0 for a plain one. A perfect fit is drawn on it."""
        errors = np.nan_to_num(self._found.errors if self._found else np.zeros((1, 1)))
        # The error of a perfect fit is only rounding, and must not set the scale.
        typical = max(
            float(errors[-1].min()), 1e-3 * float(errors[0, : 1 if self._by == STEP else None].max())
        )
        return max(float(errors.min()), typical / 100) if 0 < WIDE * typical < errors.max() else 0

    def _question(self, moment: Moment) -> tuple[object, Callable[[], Iterator[Errors]]]:
        """All that the curves depend on, which leaves out what goes across."""
        model, scaling, by, seed = moment.scene.model, moment.leg.method.scaling, self._by, moment.scene.seed
        if by == STEP:
            # A trace that is still growing is scored again only once it has doubled.
            grown = moment.trace.status or moment.trace.last_step.bit_length()
            return (moment.scene, grown), partial(refits.errors_by_step, moment.trace)
        spec = model.spec
        settings = [each for each in spec.settings if not isinstance(by, Setting) or each[0] != by.name]
        question = model.split, spec.name, spec.intercept, spec.landmarks, settings, scaling, seed
        if isinstance(by, Setting):
            return question, partial(refits.errors_by_setting, model, scaling, by)
        return question, partial(refits.errors_by_rows, model, scaling, seed)

    def _across(self, values: Floats) -> Floats:
        if not (self._in_decades and self._found):
            return values
        known = self._found.values
        least = float(known[known > 0].min()) if known.any() else 1.0
        return np.log10(np.maximum(values, least / 4))

    def _heights(self, errors: Floats) -> Floats:
        errors = np.nan_to_num(errors, nan=1e300, posinf=1e300)
        return np.log10(np.maximum(errors, self._floor)) if self._floor else errors

    def _pixels(self, found: Errors) -> list[Floats]:
        return [
            self.to_pixels(np.c_[self._across(found.values), self._heights(each)]) for each in found.errors
        ]

    def _index_at(self, found: Errors, at: Floats) -> int:
        return int(np.abs(self._across(found.values) - self.from_pixels(at)[0]).argmin())

    def _pick(self, at: Floats, continuing: bool) -> None:
        if found := self._found:
            value, remodeller = float(found.values[self._index_at(found, at)]), self.session.remodeller
            if isinstance(self._by, Setting):
                remodeller.change(continuing, spec=remodeller.spec.tuned(self._by, value))
            elif self._by == STEP:
                self.session.seek(int(value))

    def _switch(self) -> None:
        self.show_moment(self.session.moment)


def _name(choice: str | Setting) -> str:
    if isinstance(choice, str):
        return tr(choice)
    return tr(choice.label).lower() if len(choice.label) > 1 else choice.label
