"""The cost at each step, or in a race, against what each runner has spent."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QImage, QPainter

from gradviz.core.arrays import Floats, Ints
from gradviz.core.frame import Frame
from gradviz.core.language import marked, tr
from gradviz.optimizers.smo import dual_value
from gradviz.referee import SETTLED
from gradviz.trace import Trace
from gradviz.ui.controls.buttons import Choice, DropDown
from gradviz.ui.drawing import marks, shapes
from gradviz.ui.drawing.axes import AxisSpec, Scale
from gradviz.ui.drawing.trail import Trail
from gradviz.ui.explore import shows
from gradviz.ui.moment import EXTRA_PANES, Extra, Hop, Moment
from gradviz.ui.panes.path_layer import PathLayer
from gradviz.ui.panes.plot import Plot
from gradviz.ui.session import Session
from gradviz.ui.study import Reading
from gradviz.wording.numbers import number
from gradviz.wording.runs import run_label

ROUND_LENGTHS = np.outer(10.0 ** np.arange(8), [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8]).ravel()
# The choices for the horizontal axis. After the first, they follow the columns of a trace's efforts.
MEASURES = {
    marked("by step"): marked("step"),
    marked("by gradients"): marked("gradient evaluations"),
    marked("by rows"): marked("rows touched"),
    marked("by time"): marked("seconds"),
}
# The classifiers' own costs are not in the trace. They are worked out at enough steps to sum this many
# losses.
PART_TERMS = 150_000


class Parts(NamedTuple):
    """For one-vs-all: a trace, the places of some steps in it, and each classifier's J − J* at them."""

    trace: Trace
    picks: Ints
    excess: Floats


class CostPane(Plot):
    title = marked("Cost by step")
    brief = marked("Cost")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._path, self._reading = PathLayer(), Reading(self, session.turns)
        self._reading.updated.connect(self.update)
        self._watched: object = None
        self._framed: object = None
        self._last_whole: Frame | None = None
        self.measure = DropDown(tr("Plot the cost against"), "tool")
        self.measure.addItems([tr(measure) for measure in MEASURES])
        self.measure.currentIndexChanged.connect(self._rescale)
        self.scale = Choice(
            tr("Cost scale"), {"log": tr("Log"), "linear": tr("Linear"), "likelihood": "ℓ"}, "tool"
        )
        self.scale.buttons["likelihood"].setToolTip(tr("The log-likelihood, which rises as J falls"))
        self.scale.chosen.connect(self._rescale)
        self.tools = [self.measure, self.scale]

    @property
    def _logarithmic(self) -> bool:
        return self.scale.value == "log" and self._has_floor

    @property
    def _rising(self) -> bool:
        return self.scale.value == "likelihood"

    @property
    def _in_decades(self) -> bool:
        """Runners differ a thousandfold, and a decaying α takes as long to gain each digit as all before."""
        leg = self.moment.scene.leg_at(0)
        return self.moment.is_race or leg.decay > 0 or leg.optimizer.may_pause

    @staticmethod
    def applies(moment: Moment) -> bool:
        """A race's table and one more pane leave it no room, and editing wants all that the data pane has."""
        crowding = EXTRA_PANES if moment.is_race else {Extra.TABLE}
        return not any(shows(extra, moment) for extra in crowding)

    def retire(self) -> None:
        self._reading.drop()

    def title_at(self, moment: Moment) -> str:
        return tr("Log-likelihood") if self._rising else tr("Cost") if moment.is_race else tr(self.title)

    def show_moment(self, moment: Moment) -> None:
        super().show_moment(moment)
        if moment.race.scene is not self._watched:
            self._watched, objective = moment.race.scene, moment.space.objective
            # J − J* means nothing where J has no lowest value.
            self._has_floor = objective.has_floor
            self.scale.setVisible(self._has_floor)
            model = moment.scene.model if objective.rows else None
            self._log_base = model.loss.log_base(model.dataset.y) if model else None
            self.scale.buttons["likelihood"].setVisible(self._log_base is not None)
            if self._rising and self._log_base is None:
                self.scale.set_value("log")
            self.measure.setVisible(moment.is_race)
            self.measure.offer(2, tr("by rows"), "" if objective.rows else tr("no data"))
            if not (moment.is_race and (objective.rows or self.measure.currentIndex() != 2)):
                self.measure.setCurrentIndex(0)
            self.reframe()

    def subject(self) -> object:
        moment = self.moment
        state: tuple[object, ...] = (
            (moment.race, moment.lane),
            moment.ghost,
            self.scale.value,
            self.measure.currentIndex(),
        )
        is_slow = moment.is_slow and bool(moment.space.objective.members)
        self._parts = self._reading.of(moment.leg, moment.trace, partial(_parts_of, moment), is_slow)
        if (state := (*state, bool(self._parts))) != self._framed:
            self._framed, self._dual = state, _dual_of(moment)
            self._home = self._fitted_frame()
        directions = shows(Extra.DIRECTIONS, moment) and (moment.trace, moment.leg.space)
        return (
            self._home,
            self._in_decades,
            state[1:],
            directions,
            (self._parts or self._dual) and moment.trace,
            id(self._parts),
        )

    def home_frame(self) -> Frame:
        return self._home

    def axis_specs(self) -> tuple[AxisSpec, AxisSpec]:
        objective = self.moment.space.objective
        gap = tr("J − minimum J") if len(objective.minima) == 1 else tr("J − lowest J")
        gap = gap if objective.is_charted else "J"
        cost = AxisSpec(gap, Scale.DECADES) if self._logarithmic else AxisSpec("J")
        if self._rising:
            cost = AxisSpec(tr("penalised ℓ(θ)") if objective.penalty.any() else "ℓ(θ)")
        ghost, title = self.moment.ghost, tr(list(MEASURES.values())[self.measure.currentIndex()])
        scale = Scale.DECADES if self._in_decades else Scale.WHOLE
        return AxisSpec(
            title,
            scale,
            tr("Dotted: last run. {run_label}", run_label=run_label(ghost.scene)) if ghost else "",
        ), cost

    def draw_plot(self, painter: QPainter) -> None:
        look, objective = self.look, self.moment.space.objective
        lowest = self.to_pixels(np.array([0, self._heights(np.zeros(1), np.array([objective.minimum]))[0]]))[
            1
        ]
        if self._has_floor and not self._logarithmic and self.area.top() < lowest < self.area.bottom():
            ends = np.array([[self.area.left(), lowest], [self.area.right(), lowest]])
            marks.segments(painter, ends[:1], ends[1:], marks.pen(look.theme.muted, 1, dashed=True))
        if shows(Extra.DIRECTIONS, self.moment):
            self._draw_directions(painter)
        if self._parts:
            self._draw_classifiers(painter, *self._parts)
        if self._dual:
            self._draw_dual(painter, *self._dual)

    def draw_live(self, painter: QPainter, scenery: QImage) -> None:
        moment, look = self.moment, self.look
        ball = self._path.draw(painter, scenery, moment, self.area, self._project)
        if moment.is_race:
            return
        if self.within_axes(ball):
            foot = np.array([[ball[0], self.area.bottom()]])
            marks.segments(painter, ball[None] + [0, look.em / 2], foot, marks.pen(look.theme.theta, 1, 0.5))
        # The label stays with the last whole step, since a gliding ball has no J on this curve.
        dot = self._project(moment.hop)[0]
        if self.within_axes(dot):
            self._draw_reading(painter, dot)

    def _draw_reading(self, painter: QPainter, dot: Floats) -> None:
        look, text = self.look, self._readout(self.moment.hop)
        reach = look.width(text) + 2 * look.em
        if dot[0] + reach < self.area.right():
            marks.label(painter, look, dot, text, self.area, (1.2, -1))
            return
        # To the left the curve is higher, so the label is lifted clear of it.
        x, y = self._project(self.moment.trace).T
        top = np.nanmin([dot[1], np.interp(dot[0] - reach, x, y) + look.em / 2])
        marks.label(painter, look, np.array([dot[0], top]), text, self.area, (-1.2, -1))

    def press(self, at: Floats) -> None:
        if self.within_axes(at):
            self.drag(at, at)

    def drag(self, at: Floats, by: Floats) -> None:
        trace = self.moment.trace if self.measure.currentIndex() else self.moment.race.longest
        self.session.seek(int(trace.steps[np.abs(self._across(trace) - self.from_pixels(at)[0]).argmin()]))

    def _fitted_frame(self) -> Frame:
        race, ghost = self.moment.race, self.moment.ghost
        if self._in_decades:
            # Such an axis has no 0, so that is drawn just short of the least that is spent.
            spent = np.concatenate([self._spent(trace)[1:2] for trace in race.traces])
            self._zero = (
                10 ** np.floor(np.log10(spent[spent > 0].min(initial=np.inf) if spent.any() else 1)) / 2
            )
            left = float(np.log10(self._zero))
            right = max(left + 1, np.ceil(max(self._across(trace)[-1] for trace in race.traces)))
        else:
            # A much longer ghost must not squeeze this run out of sight.
            steps = max(race.last_step, min(ghost.last_step, 3 * race.last_step) if ghost else 0, 5)
            left, right = 0, ROUND_LENGTHS[ROUND_LENGTHS.searchsorted(steps)]
        heights = np.concatenate([self._heights(trace.excess, trace.costs) for trace in race.traces])
        if self._logarithmic:
            # There must be room to see W come up from below.
            low = float(np.floor(heights.min() - 0.7 * bool(self._dual)))
            high = max(float(np.ceil(heights.max())), low + 1)
        else:
            low = min(0.0, float(heights.min()))
            high = max(
                float(heights.max(initial=0 if self._parts else -np.inf)),
                low + (1e-9 * abs(low) or 1) * (heights.max() - low <= 1e-9 * abs(low)),
            )
        margin = np.array([(right - left) * 0.025, (high - low) * 0.06])
        frame = Frame.between(np.array([left, low]) - margin, np.array([right, high]) + margin)
        if race.finished:
            self._last_whole, self._last_kind = frame, (self._in_decades, id(self.moment.first_start))
        # A drag makes run after unfinished run, and the axes must not flicker with how far each one got.
        elif self._last_whole and self._last_kind == (self._in_decades, id(self.moment.first_start)):
            return self._last_whole if self._last_whole.half[0] > frame.half[0] else frame
        return frame

    def _draw_directions(self, painter: QPainter) -> None:
        """J − J* has a part for each of the Hessian's eigenvectors, and each falls at its own rate."""
        look, trace, space = self.look, self.moment.trace, self.moment.leg.space
        values, vectors = np.linalg.eigh(space.objective.hessian(space.objective.minima[0]))
        with np.errstate(over="ignore"):
            parts = values.clip(0) * ((trace.thetas_in(space) - space.objective.minima[0]) @ vectors) ** 2 / 2
        entries = [(look.theme.good, tr("along the floor")), (look.theme.probe, tr("up the walls"))]
        for part, (colour, _) in zip(parts.T, entries, strict=True):
            pixels = self.to_pixels(
                np.stack([self._across(trace), self._heights(part, part + space.objective.minimum)], axis=-1)
            )
            tinted = replace(look, theme=replace(look.theme, theta=colour))
            Trail(tinted, trace.steps, pixels, self.area, None).draw_ahead(painter)
        named = [
            (colour, f"{text}, λ = {number(value, 3)}")
            for (colour, text), value in zip(entries, values, strict=True)
        ]
        shapes.legend(painter, look, self.area, named, (-1, -1))

    def _draw_classifiers(self, painter: QPainter, trace: Trace, picks: Ints, excess: Floats) -> None:
        """J is the sum of these. They may lag, so their trace need not be the one on screen."""
        look, moment = self.look, self.moment
        across, members = self._across(trace)[picks], moment.leg.space.objective.members
        for code, (member, own) in enumerate(zip(members, excess, strict=True)):
            heights = self._heights(own, own + member.minimum)
            # One that has arrived would go on along the foot of a log scale.
            end = 1 + int(heights.argmin()) if self._logarithmic else len(heights)
            pixels = self.to_pixels(np.c_[across, heights][:end])
            shapes.stroke_within(
                painter, pixels, self.area, marks.pen(look.theme.of_class(code), look.stroke * 0.45)
            )
        classes = moment.scene.model.classes
        if classes and len(classes) * 2.5 * look.em < self.area.height() and self.area.width() > 20 * look.em:
            entries = [(look.theme.of_class(code), name) for code, name in enumerate(classes.names)]
            corner = (1, -1 if self._rising else 1)
            shapes.legend(painter, look, self.area, [(look.theme.theta, tr("their sum")), *entries], corner)

    def _draw_dual(self, painter: QPainter, picks: Ints, values: Floats) -> None:
        """W rises as J falls, and they meet at the minimum."""
        look, objective = self.look, self.moment.leg.space.objective
        heights = self._heights(np.abs(values - objective.minimum), values)
        pixels = self.to_pixels(np.c_[self._across(self.moment.trace)[picks], heights])
        shapes.stroke_within(painter, pixels, self.area, marks.pen(look.theme.good, look.stroke * 0.7))
        is_gap = self._logarithmic and objective.is_charted
        entries = [(look.theme.good, tr("minimum J − the dual W") if is_gap else tr("the dual W"))]
        shapes.legend(painter, look, self.area, entries, (-1 if is_gap else 1, -1))

    def _readout(self, hop: Hop) -> str:
        if self._rising:
            return f"ℓ = {number(self._heights(hop.excess, hop.costs)[0], 5, steady=True)}"
        return f"J = {number(hop.costs[0], 5, steady=True)}"

    def _rescale(self) -> None:
        self._last_whole = None
        self.reframe()
        self.session.refresh()
        self.update()

    def _spent(self, path: Trace | Hop) -> Floats:
        column = self.measure.currentIndex()
        return path.efforts[:, column - 1] if column else path.steps.astype(float)

    def _across(self, path: Trace | Hop) -> Floats:
        return np.log10(np.maximum(self._spent(path), self._zero)) if self._in_decades else self._spent(path)

    def _heights(self, excess: Floats, costs: Floats) -> Floats:
        objective = self.moment.leg.space.objective
        if self._logarithmic:
            return np.log10(np.maximum(excess, objective.negligible_excess(SETTLED)))
        return (self._log_base or 0) - objective.rows * costs if self._rising else costs

    def _project(self, path: Trace | Hop) -> Floats:
        return self.to_pixels(np.stack([self._across(path), self._heights(path.excess, path.costs)], axis=-1))


def _parts_of(moment: Moment) -> Parts | None:
    trace, space = moment.trace, moment.leg.space
    if moment.leg.optimizer.solves_dual or not (members := space.objective.members):
        return None
    count = int(np.clip(PART_TERMS / max(space.objective.terms, 1), 12, 100)) // 2
    picks = _picks(trace, count)
    thetas = np.split(space.scaler.to_scaled(trace.thetas[picks]), len(members), axis=1)
    excess = [member.excess(part) for member, part in zip(members, thetas, strict=True)]
    return Parts(trace, picks, np.array(excess))


def _dual_of(moment: Moment) -> tuple[Ints, Floats] | None:
    """For a solver of the dual: the places of some steps in the trace, and W at them."""
    trace, objective = moment.trace, moment.leg.space.objective
    if moment.is_race or not all(leg.optimizer.solves_dual for leg in trace.scene.legs):
        return None
    picks = _picks(trace, 40)
    return picks, np.array([dual_value(objective, state) for state in trace.states[picks]])


def _picks(trace: Trace, count: int) -> Ints:
    early, even = np.geomspace(1, len(trace.steps), count) - 1, np.linspace(0, trace.last_step, count)
    return np.unique(np.r_[early.round().astype(int), trace.steps.searchsorted(even)])
