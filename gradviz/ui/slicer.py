"""The Slicer: which plane through θ-space is on show."""

import numpy as np

from gradviz.core.arrays import Flags, Floats
from gradviz.core.language import marked, tr
from gradviz.leg import Space
from gradviz.race import Race
from gradviz.section import Section, main_directions, path_spread, share_held
from gradviz.trace import Trace

MAIN_NAMES = (marked("direction 1"), marked("direction 2"))
# The plane keeps still until another would hold this much more of the path.
WORTH_TURNING = 0.03
# A slice that follows a playing run is cut afresh only this often.
FOLLOW_S = 0.12


class Slicer:
    """`axes` are two θⱼ, or empty for the path's main directions.

    `share` is how much of the path that holds.
    """

    def __init__(self) -> None:
        self.axes: tuple[int, ...] = ()
        self.share = 1.0
        self.refit()

    def refit(self) -> None:
        """Let go of the present plane."""
        self._home: Section | None = None
        self._trace: Trace | None = None
        self._moved: Section | None = None
        self._pinned, self._age = False, 0.0
        self._centred: tuple[object, int] = None, 0

    def choose(self, axes: tuple[int, ...]) -> None:
        self.axes = axes
        self.refit()

    def section(self, space: Space, race: Race, lane: int, in_drag: bool) -> Section:
        """The one through the anchor."""
        home, names, trace = self._home, space.objective.names, race.traces[lane]
        if max(self.axes, default=0) >= len(names):
            self.axes = ()
        if (
            home
            and home.space is space
            and (home.is_whole or trace is self._trace or not space.objective.has_surface)
        ):
            return home
        if len(names) <= 2:
            self._home = Section(space)
            return self._home
        if not space.objective.has_surface:
            self._home, self._trace = Section(space, _unit_vectors((0, 1), len(names)), names[:2]), None
            return self._home
        centre = space.objective.anchor if space.objective.is_charted else self._end_of(space, trace, in_drag)
        # Runners from one start take much the same way, and those from several must all be in view.
        paths = {each.thetas[0].tobytes(): each for each in (*race.traces, trace)}.values()
        spread = np.concatenate(
            [path_spread(each.thetas_in(space)[_is_sane(each)], centre) for each in paths]
        )
        if self.axes:
            directions, labels = _unit_vectors(self.axes, len(names)), tuple(names[j] for j in self.axes)
        else:
            directions, labels = self._main(space, trace, spread, in_drag), tuple(map(tr, MAIN_NAMES))
        if not (
            home
            and home.space is space
            and home.centre is centre
            and np.array_equal(directions, home.directions)
        ):
            home = Section(space, directions, labels, centre)
        self._home, self._trace, self.share = home, trace, share_held(spread, directions)
        return home

    def following(self, home: Section, theta: Floats, seconds: float, playing: bool) -> Section:
        """The parallel one through a θ in the data's own units."""
        moved, through = self._moved, home.space.scaler.to_scaled(theta)
        self._age += seconds
        is_due = not (playing and self._age < FOLLOW_S)
        if not (moved and moved.home is home) or (is_due and (moved.through != through).any()):
            moved, self._age = home.moved_to(through), 0.0
        self._moved = moved
        return moved

    def _end_of(self, space: Space, trace: Trace, in_drag: bool) -> Floats:
        """Where no minimum is known, the slice goes through the lowest step so far.

        It moves on only seldom.
        """
        home, before = self._home, self._trace
        if home and before and home.objective.names == space.objective.names:
            was_clicked = trace.scene.start and _lies_on(
                space.scaler.to_scaled(trace.scene.start_theta), home
            )
            is_stale = trace.scene != self._centred[0] or trace.last_step > 8 * self._centred[1]
            is_stale = is_stale or (bool(trace.status) and trace.last_step != self._centred[1])
            if in_drag or (home.space is space and (was_clicked or not is_stale)):
                return home.centre
        self._centred = trace.scene, trace.last_step
        return space.scaler.to_scaled(trace.thetas[trace.excess.argmin()])

    def _main(self, space: Space, trace: Trace, spread: Floats, in_drag: bool) -> Floats:
        home, start = self._home, space.scaler.to_scaled(trace.scene.start_theta)
        best = main_directions(spread, lambda: -space.objective.gradient(start))
        if not (home and self._trace and home.objective.names == space.objective.names):
            return best
        if home.space is not space:
            self._pinned = False
        elif trace.scene.start != self._trace.scene.start:
            # A click must not turn the plane that was clicked.
            shown = self._moved if self._moved and self._moved.home is home else home
            self._pinned = any(_lies_on(start, each) for each in (home, shown))
        # A plane that was fitted to a path's first few steps says little of the rest.
        was_guess = len(self._trace.steps) < 3 <= len(trace.steps) and self._trace.scene == trace.scene
        gain = share_held(spread, best) - share_held(spread, home.directions)
        return (
            best if not (self._pinned or in_drag) and (was_guess or gain > WORTH_TURNING) else home.directions
        )


def _is_sane(trace: Trace) -> Flags:
    """The steps of a path before it has run away."""
    is_sane: Flags = trace.excess <= max(4 * trace.excess[0], trace.excess[0], 0)
    return is_sane


def _unit_vectors(axes: tuple[int, ...], size: int) -> Floats:
    vectors: Floats = (np.arange(size) == np.array(axes)[:, None]).astype(float)
    return vectors


def _lies_on(theta: Floats, section: Section) -> bool:
    off = theta - section.lift(section.directions @ theta)
    return bool(np.abs(off).max() <= 1e-6 * np.abs(theta - section.through).max())
