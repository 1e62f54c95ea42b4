"""The Viewer: how a run is being looked at, and the Moment that this makes of each frame."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from gradviz.core.arrays import Floats
from gradviz.core.problems import BadInput
from gradviz.files.document import END, Slide, Tools, View
from gradviz.files.openings import opening_query
from gradviz.race import Race
from gradviz.run import glimpse
from gradviz.scene import Scene
from gradviz.trace import Trace
from gradviz.ui.history import Work
from gradviz.ui.moment import EXTRA_PANES, TOOLS, Extra, Moment
from gradviz.ui.morph import Morph
from gradviz.ui.player import Player
from gradviz.ui.slicer import Slicer
from gradviz.ui.theme import Look

WORDS_S = 0.08
# The sentence and the update rule read every row several times.
MOST_WORDED_TERMS = 5000


class Viewer(Player):
    """`changed` gives a Moment for each frame.

    `worded`, which is for text, skips some while J is dragged or slow. Nothing here changes the scene, so
    nothing here is undone.
    """

    changed = Signal(object)
    worded = Signal(object)
    tools_set = Signal(object)

    moment: Moment
    # These belong to one piece of work, and `_look_at` sets them afresh with it.
    selected_row: int | None
    _hovered_row: int | None
    _hover: Floats | None
    _ghost: Trace | None
    _tried: tuple[float, ...]
    _morph: Morph
    _dragged: bool

    def __init__(self, scene: Scene, look: Look, parent: QObject) -> None:
        super().__init__(scene, parent)
        self._look = look
        self.extras: frozenset[Extra] = frozenset()
        self._panes: tuple[str, ...] = ()
        # The panes have their own switches, and the grid says how those are set.
        self.read_tools: Callable[[], Tools] = tuple
        self._veiled: Race | None = None
        self._unworded_s, self._slicer = 0.0, Slicer()

    @property
    def scene(self) -> Scene:
        return self._race.scene

    @property
    def slide(self) -> Slide | None:
        return self._deck.slides[self._slide] if self._deck and self._slide is not None else None

    @property
    def view(self) -> View:
        extras, ghost = tuple(extra.name.lower() for extra in Extra if extra in self.extras), self._ghost
        differs_in_start = ghost and replace(ghost.scene, start=self.scene.start) == self.scene
        return View(
            self._playback.step,
            self.lane,
            extras,
            self._slicer.axes,
            tuple(self._probed.tolist()),
            self.selected_row,
            self._panes,
            self.read_tools(),
            tuple(ghost.thetas[0].tolist()) if ghost and differs_in_start else (),
        )

    def show_view(self, view: View) -> None:
        for extra in Extra if view.extras else ():
            self.set_extra(extra, False)
        for extra in Extra:
            if extra.name.lower() in view.extras:
                self.set_extra(extra, True)
        self.choose_axes(view.axes)
        if view.query:
            self.probe(np.array(view.query))
        self.choose_lane(view.lane)
        self.select_row(view.row)
        self.show_panes(view.panes)
        if view.tools or self.slide:
            self.tools_set.emit(view.tools)
        if view.earlier:
            with suppress(BadInput):
                self._ghost = glimpse(replace(self.scene.solos[self.lane], start=view.earlier))
        self.stay_at_end() if view.step == END else self.seek(view.step)

    def show_panes(self, names: tuple[str, ...]) -> None:
        self._panes = names
        self._wake()

    def choose_lane(self, lane: int) -> None:
        self.lane = min(lane, len(self.scene.rivals))
        self._wake()

    def choose_axes(self, axes: tuple[int, ...]) -> None:
        self._slicer.choose(axes)
        self._wake()

    def refit_plane(self) -> None:
        if not self.moment.section.is_whole:
            self.choose_axes(self._slicer.axes)

    def probe(self, query: Floats) -> None:
        self._probed = query.astype(float)
        self._wake()

    def clear_ghost(self) -> None:
        self._ghost, self._tried = None, ()
        self._wake()

    def set_extra(self, extra: Extra, shown: bool) -> None:
        displaced = next((group for group in (EXTRA_PANES, TOOLS) if extra in group), frozenset[Extra]())
        self.extras = self.extras - displaced | {extra} if shown else self.extras - {extra}
        self._wake()

    def select_row(self, row: int | None) -> None:
        self.selected_row = row
        self._wake()

    def hover_row(self, row: int | None) -> None:
        if row != self._hovered_row:
            self._hovered_row = row
            self._wake()

    def set_hover(self, theta: Floats | None) -> None:
        if theta is not self._hover:
            self._hover = theta
            self._wake()

    def set_look(self, look: Look) -> None:
        self._look = look
        self._wake()

    def _present(self, seconds: float) -> None:
        playback = self._playback
        if self._veiled and (playback.playing or playback.step or self._veiled.scene is not self.scene):
            self._veiled = None
            self._slicer.refit()
        race = self._veiled or self._race
        scene = race.traces[self.lane].scene
        self._morph.advance(scene, scene.leg_at(playback.step).space, seconds)
        self._unworded_s += seconds
        trace = race.traces[self.lane]
        section = self._slicer.section(self._morph.space, race, self.lane, self._dragged)
        if Extra.FOLLOW in self.extras and not section.is_whole and section.objective.has_surface:
            theta = trace.theta_at(min(playback.step, trace.last_step))
            section = self._slicer.following(section, theta, seconds, playback.playing)
        # The controls must not lag behind a change of method.
        plays_on = playback.playing and scene.leg_at(playback.step) is self.moment.leg
        is_costly = self._dragged or (plays_on and section.objective.terms > MOST_WORDED_TERMS)
        skips_words, self._dragged = is_costly and self._unworded_s < WORDS_S, False
        self._stale = self._morph.moving or skips_words
        if not self._stale:
            self._rest_if_still()
        # A pane may have named a row of the data as they were a picture ago.
        rows = scene.model.split.whole.rows if scene.dataset else 0
        self.selected_row, self._hovered_row = (
            row if row is not None and row < rows else None for row in (self.selected_row, self._hovered_row)
        )
        self.moment = Moment(
            look=self._look.for_lane(self.lane),
            source=self.source,
            race=race,
            lane=self.lane,
            ghost=self._ghost,
            clock_step=playback.step,
            clock=playback.position,
            playing=playback.playing,
            is_veiled=self._veiled is not None,
            at_end=playback.at_end,
            pace=playback.pace,
            section=section,
            axes=self._slicer.axes,
            path_share=self._slicer.share,
            probed=self._probed,
            first_start=self._first_start,
            tried=self._tried,
            extras=self.extras,
            hover=self._hover,
            selected_row=self.selected_row,
            hovered_row=self._hovered_row,
            untouched=self._untouched,
            slide=self.slide,
            panes=self._panes,
        )
        self.changed.emit(self.moment)
        if not skips_words:
            self._unworded_s = 0.0
            self.worded.emit(self.moment)

    def _look_at(self, work: Work, anew: bool = False, in_drag: bool = False) -> None:
        self.source, self._first_start, self._paper = work.source, work.first_start, work.paper
        self._deck, self._slide = work.deck, work.slide
        self.lane = min(work.lane, len(work.scene.rivals))
        self._ghost = self._hover = self.selected_row = self._hovered_row = None
        self._tried, self._dragged = (), in_drag
        self._runner.begin(work.scene, in_drag=in_drag)
        if anew:
            self._probed = opening_query(work.scene.dataset)
            self._slicer.choose(())
            self.seek(0)
        self._morph = Morph(work.scene.solos[self.lane].leg_at(self._playback.step).space)
        self._wake()
