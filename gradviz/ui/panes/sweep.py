"""The α sweep: steps to converge against α, or as a map against α and a setting. A click picks them."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gradviz.core.arrays import Flags, Floats
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.core.setting import Setting
from gradviz.studies.sweep import DIVERGES, NEVER, Sweep, question, sweep
from gradviz.ui.controls.buttons import button
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.drawing.maps import draw_grid
from gradviz.ui.explore import shows
from gradviz.ui.moment import Extra, Moment
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.study import Study
from gradviz.ui.theme import ramp
from gradviz.wording.sweeps import escape, outcome, unfinished


class SweepPane(Plot):
    title = marked("Steps to converge, by α")
    brief = marked("α sweep")
    extra = Extra.SWEEP

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.study = Study(self, session.turns)
        self.study.updated.connect(self.update)
        self.as_map = button(
            tr("Map"), tr("Sweep α against the optimizer’s own setting"), "tool", checkable=True
        )
        self.as_map.toggled.connect(self._switch)
        self.tools = [self.as_map]
        self._asked_for: object = None
        self._picking = False

    @property
    def _found(self) -> Sweep | None:
        found: Sweep | None = self.study.result
        return found

    @staticmethod
    def applies(moment: Moment) -> bool:
        return shows(Extra.SWEEP, moment)

    def title_at(self, moment: Moment) -> str:
        return tr("Steps until your rule stops the run, by α") if moment.scene.stop else tr(self.title)

    def retire(self) -> None:
        self._asked_for = None
        self.study.drop()

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        leg = moment.leg
        if (state := (moment.scene, leg, self.as_map.isChecked())) == self._asked_for:
            return
        self._asked_for = state
        swept = next((setting for setting in leg.optimizer.settings if setting.swept), None)
        self.as_map.setVisible(swept is not None)
        self.as_map.setText(f"α × {swept.label}" if swept else "")
        self._ask(swept if self.as_map.isChecked() else None)

    def subject(self) -> object:
        return self._found, self.moment.leg.optimizer.title

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        found = self._found
        steps = (
            AxisSpec(tr(found.setting.label))
            if found and found.setting
            else AxisSpec(tr("steps"), Scale.DECADES)
        )
        note = (
            tr("Fastest: {outcome}", outcome=outcome(found, *found.fastest))
            if found and found.fastest
            else ""
        )
        return AxisSpec("α", Scale.DECADES, note), steps

    def home_frame(self) -> Frame:
        if not (found := self._found):
            return Frame((-1.5, 2), (1.5, 2))
        left, right = np.log10(found.alphas[[0, -1]])
        if found.setting:
            spill = np.array([(right - left) / (len(found.alphas) - 1), found.values[1]]) / 2
            return Frame.between(np.array([left, 0]) - spill, np.array([right, found.values[-1]]) + spill)
        counts = np.log10(found.steps[found.steps > 0]) if (found.steps > 0).any() else np.array([0.0, 3])
        return Frame.between(
            np.array([left, np.floor(counts.min()) - 0.15]), np.array([right, np.floor(counts.max()) + 1.15])
        )

    def draw_plot(self, painter: QPainter) -> None:
        if found := self._found:
            (self._draw_map if found.setting else self._draw_curve)(painter, found)
        elif not self.moment.leg.optimizer.uses_alpha:
            text = tr("{title} has no α to sweep.", title=tr(self.moment.leg.optimizer.title))
            marks.label(painter, self.look, self.corner(0, 0), text, self.area, (0, 0), scale=1)

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        painter.drawImage(0, 0, scenery)
        if not (found := self._found):
            return
        look, at = self.look, self.clamped(self._pixel_in_force(found))
        if found.setting:
            marks.ball(painter, look, at, 0.4)
        else:
            ends = np.array([[at[0], self.area.top()], [at[0], self.area.bottom()]])
            marks.segments(painter, ends[:1], ends[1:], marks.pen(look.theme.theta, look.stroke * 0.7))
        if self.pointer is not None and self.within_axes(self.pointer):
            row, column = self._cell_at(found, self.pointer)
            at = self.clamped(self._pixel_of(found, row, column))
            marks.hover_ring(painter, look, at)
            marks.label(painter, look, at, outcome(found, row, column), self.area)

    def hover(self, at: Floats | None) -> None:
        clickable = at is not None and self._found and self.within_axes(at)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def press(self, at: Floats) -> None:
        self._picking = bool(self._found) and self.within_axes(at)
        if self._picking:
            self._pick(at, continuing=False)

    def drag(self, at: Floats, by: Floats) -> None:
        if self._picking:
            self._pick(at, continuing=True)

    def release(self, at: Floats) -> None:
        if self._picking:
            self.session.play()

    def nudge(self, direction: Floats) -> None:
        if found := self._found:
            self._pick(self._pixel_in_force(found) + direction * self.look.em, False)

    def _switch(self) -> None:
        self.reframe()
        self.show_moment(self.session.moment)

    def _ask(self, setting: Setting | None) -> None:
        moment = self.moment
        if not moment.leg.optimizer.uses_alpha:
            self.study.drop()
            return
        scene = question(moment.scene, moment.step, setting)
        # An old sweep may stand in while the start is dragged, but not for another J or another rule.
        kind = moment.leg.space, moment.leg.method.optimizer, setting
        if self.study.question and self.study.question[0] != kind:
            self.study.drop()
            self.reframe()
        self.study.ask((kind, scene), partial(sweep, scene, setting))

    def _pick(self, at: Floats, continuing: bool) -> None:
        if found := self._found:
            row, column = self._cell_at(found, at)
            method = replace(
                self.session.method, alpha=float(found.alphas[column]), decay=self.moment.leg.decay or None
            )
            if found.setting and found.setting.name in method.values:
                method = method.tuned(**{found.setting.name: round(float(found.values[row]), 6)})
            self.session.set_method(method, continuing, whole=True)
            self.session.seek(0)

    def _cell_at(self, found: Sweep, at: Floats) -> tuple[int, int]:
        x, y = self.from_pixels(at)
        return int(np.abs(found.values - y).argmin()), int(np.abs(np.log10(found.alphas) - x).argmin())

    def _pixel_in_force(self, found: Sweep) -> Floats:
        leg = self.moment.leg
        value = leg.method.values.get(found.setting.name, 0) if found.setting else 0
        return self.to_pixels(np.array([np.log10(leg.alpha), value]))

    def _pixel_of(self, found: Sweep, row: int, column: int) -> Floats:
        steps = found.steps[row, column]
        height = (
            found.values[row]
            if found.setting
            else np.log10(max(steps, 1))
            if steps >= 0
            else self.frame.centre[1]
        )
        return self.to_pixels(np.array([np.log10(found.alphas[column]), height]))

    def _draw_curve(self, painter: QPainter, found: Sweep) -> None:
        look, theme, steps = self.look, self.look.theme, found.steps[0]
        pixels = self.to_pixels(
            np.log10(np.c_[found.alphas, np.where(steps >= 0, np.maximum(steps, 1), np.nan)])
        )
        self._shade(painter, pixels[:, 0], steps == DIVERGES, theme.bad, escape(found.has_floor))
        self._shade(painter, pixels[:, 0], steps == NEVER, theme.muted, unfinished(found))
        shapes.stroke_within(painter, pixels, self.area, marks.pen(theme.point, look.stroke * 0.8))
        seen = pixels[(self.clamped(pixels) == pixels).all(axis=1)]
        marks.dots(painter, seen, look.stroke * 0.45, theme.point)
        if found.fastest:
            best = self._pixel_of(found, *found.fastest)
            marks.dots(painter, best[None], look.em * 0.28, theme.good, marks.pen(theme.card, 1))

    def _shade(self, painter: QPainter, x: Floats, chosen: Flags, colour: str, text: str) -> None:
        """Tint each stretch of chosen α, and name the widest."""
        edges = np.r_[x[0], (x[1:] + x[:-1]) / 2, x[-1]].clip(self.area.left(), self.area.right())
        spans = edges[np.flatnonzero(np.diff(np.r_[False, chosen, False]))].reshape(-1, 2)
        for left, right in spans.tolist():
            painter.fillRect(
                QRectF(left, self.area.top(), right - left, self.area.height()), marks.tint(colour, 0.16)
            )
        if len(spans):
            left, right = spans[np.diff(spans).argmax()]
            painter.setFont(self.look.font(0.85))
            painter.setPen(QColor(colour))
            if self.look.width(text, 0.85) < right - left:
                marks.text_at(painter, np.array([(left + right) / 2, self.area.top() + self.look.em]), text)
            elif self.look.em < right - left:
                painter.save()
                painter.rotate(-90)
                marks.text_at(painter, np.array([-self.area.center().y(), (left + right) / 2]), text)
                painter.restore()

    def _draw_map(self, painter: QPainter, found: Sweep) -> None:
        look, theme, steps = self.look, self.look.theme, found.steps
        logs = np.log(np.maximum(steps, 1))
        least = logs[steps >= 0].min(initial=np.log(found.most_steps + 1))
        tones = (logs - least) / (np.log(found.most_steps + 2) - least)
        colours = marks.pack(ramp(theme.surface))[(tones.clip(0, 1) ** 0.7 * 255).astype(int)]
        colours[steps < 0] = marks.tint(theme.muted, 0.16).rgba()
        colours[steps == DIVERGES] = marks.tint(theme.bad, 0.3).rgba()
        corners = self.to_pixels(self.home_frame().from_unit(np.array([[-1.0, 1], [1, -1]]))).clip(-1e5, 1e5)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        draw_grid(
            painter, QRectF(*map(marks.point, corners)), marks.image(colours[::-1], True), on_edges=False
        )
        if (steps == DIVERGES).any():
            marks.label(
                painter, look, self.corner(1, -1), escape(found.has_floor), self.area, colour=theme.bad
            )
        if (steps == NEVER).any():
            marks.label(painter, look, self.corner(-1, -1), unfinished(found), self.area, colour=theme.muted)
        if found.fastest:
            marks.cross(painter, look, self.clamped(self._pixel_of(found, *found.fastest)), "white")
