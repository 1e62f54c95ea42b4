"""The Session: the scene being watched, and the edits that replace it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.core.problems import BadInput
from gradviz.diagnosis import Cure, Remedy
from gradviz.files.document import END, Deck, Document, Slide, Tools, View
from gradviz.files.openings import Source, opening_query
from gradviz.method import Method
from gradviz.race import Race, Runs
from gradviz.run import glimpse
from gradviz.scene import Scene
from gradviz.trace import Trace
from gradviz.ui.history import History, Paper, Work
from gradviz.ui.moment import EXTRA_PANES, TOOLS, Extra, Moment
from gradviz.ui.morph import Morph
from gradviz.ui.player import Player
from gradviz.ui.remodeller import Remodeller
from gradviz.ui.slicer import Slicer
from gradviz.ui.theme import Look

MOST_TRIED = 300
WORDS_S = 0.08
# The sentence and the update rule read every row several times.
MOST_WORDED_TERMS = 5000


class Session(Player):
    """`changed` gives a Moment for each frame.

    `worded`, which is for text, skips some while J is dragged or slow.

    In a race, a method is read from and given to the chosen `lane`. An edit that is `continuing` a drag
    leaves the ghost as the run from before the drag, and is undone with the rest of it.
    """

    changed = Signal(object)
    worded = Signal(object)
    tools_set = Signal(object)

    moment: Moment
    # These belong to one J, and `_restore` sets them afresh with it.
    selected_row: int | None
    _hovered_row: int | None
    _hover: Floats | None
    _ghost: Trace | None
    _tried: tuple[float, ...]
    _morph: Morph
    _dragged: bool

    def __init__(self, source: Source, scene: Scene, look: Look, parent: QObject) -> None:
        super().__init__(scene, parent)
        self._look = look
        self.extras: frozenset[Extra] = frozenset()
        self._panes: tuple[str, ...] = ()
        # The panes have their own switches, and the grid says how those are set.
        self.read_tools: Callable[[], Tools] = tuple
        self._veiled: Race | None = None
        self._unworded_s, self._slicer = 0.0, Slicer()
        self.remodeller = Remodeller(self, self)
        self.history, self._recorded = History(), False
        self._restore(Work(source, scene, 0, scene.start_theta, Paper(saved=scene)), anew=True)

    @property
    def scene(self) -> Scene:
        return self._race.scene

    @property
    def method(self) -> Method:
        """The method in force at the step on screen."""
        return self.methods[self.lane]

    @property
    def methods(self) -> list[Method]:
        return [solo.leg_at(self._playback.step).method for solo in self.scene.solos]

    @property
    def work(self) -> Work:
        return Work(
            self.source, self.scene, self.lane, self._first_start, self._paper, self._deck, self._slide
        )

    @property
    def slide(self) -> Slide | None:
        return self._deck.slides[self._slide] if self._deck and self._slide is not None else None

    @property
    def document(self) -> Document:
        extras, ghost = tuple(extra.name.lower() for extra in Extra if extra in self.extras), self._ghost
        differs_in_start = ghost and replace(ghost.scene, start=self.scene.start) == self.scene
        view = View(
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
        return Document(self.source, self.scene, view, self._deck, self._slide)

    def load(self, document: Document, paper: Paper | None = None, undoable: bool = True) -> None:
        """Without a paper of its own, the document is the same piece of work in another form."""
        if undoable:
            self._record(continuing=False)
        scene, view = document.scene, document.view
        deck, slide = (document.deck, document.slide) if paper else (self._deck, self._slide)
        work = Work(document.source, scene, view.lane, scene.start_theta, paper or self._paper, deck, slide)
        if paper and (self.slide or deck):
            self.extras, self._untouched = frozenset(), False
        self._restore(work, anew=True)
        self.show_view(view if paper else replace(view, panes=self._panes))
        if paper and self.slide and self.slide.question and self.slide.plays:
            self._veiled = Runs(scene).race

    def set_deck(self, deck: Deck | None, slide: int | None, paper: Paper, continuing: bool = False) -> None:
        """The scene on screen stays as it is."""
        self._record(continuing)
        self._deck, self._slide, self._paper = deck, slide, paper
        self.show_panes(self.slide.document.view.panes if self.slide else ())

    def show_panes(self, names: tuple[str, ...]) -> None:
        self._panes = names
        self._wake()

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

    def reshape(self, source: Source, scene: Scene, continuing: bool = False) -> None:
        """Put another J under the run, and stay at the step on screen."""
        self._record(continuing)
        self._restore(replace(self.work, source=source, scene=scene), in_drag=continuing)

    def undo(self) -> None:
        if self.history.past:
            self._go_to(self.history.undo(self.work))

    def redo(self) -> None:
        if self.history.future:
            self._go_to(self.history.redo(self.work))

    def set_method(self, method: Method, continuing: bool = False, whole: bool = False) -> None:
        """In mid-run, carry on from the step on screen. At the start or the end, re-bend the whole path."""
        self._recorded &= continuing
        # A control may still be offering what suited the last J.
        if not self.scene.suits(method):
            self._wake()
        elif method != self.method or whole:
            trace, step = self._race.traces[self.lane], self._playback.step
            ended = self._playback.at_end or (trace.status and step >= trace.last_step)
            whole |= not self.scene.solos[self.lane].can_carry_on(method.scaling)
            step = 0 if whole or ended else min(step, trace.last_step)
            self._edit(self.scene.with_method(method, step, self.lane), step, continuing)

    def set_methods(
        self, methods: Sequence[Method], lane: int, start: tuple[float, ...] | None = None
    ) -> None:
        """Line these up at the start, and choose one of them."""
        scene = self.scene if start is None else replace(self.scene, start=start)
        if not all(map(scene.suits, methods)):
            return
        self._edit(scene.with_methods(tuple(methods)), 0, continuing=False)
        self.lane, self._ghost = lane, None
        self.seek(0)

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

    def set_start(self, theta: Floats, continuing: bool = False) -> None:
        """A start in a hole is passed over."""
        theta, methods = np.clip(theta, -limits.LARGEST_NUMBER, limits.LARGEST_NUMBER), self.methods
        leg = self.scene.solos[self.lane].leg_at(self._playback.step)
        if np.isnan(leg.space.objective.cost(leg.space.scaler.to_scaled(theta))):
            return
        if Extra.BASINS in self.extras and leg.optimizer.uses_alpha:
            # A chosen α depends on the start, and a click must lead where the map says that it will.
            methods[self.lane] = replace(leg.method, alpha=leg.alpha, decay=leg.decay or None)
        if len(theta) == 1:
            self._tried = (*self._tried[-MOST_TRIED:], float(theta[0]))
        self._untouched, self._hover = False, None
        self._edit(
            replace(self.scene.with_methods(tuple(methods)), start=tuple(theta.tolist())), 0, continuing
        )
        self.seek(0)

    def set_scene(self, scene: Scene) -> None:
        """Run the same J again under other rules, such as a step limit or a seed."""
        if scene != self.scene:
            self._edit(scene, 0, continuing=False)

    def apply_remedy(self, remedy: Remedy) -> None:
        if remedy.cure in (Cure.MORE_STEPS, Cure.NO_STOP):
            step = min(self._playback.step, self._race.traces[self.lane].last_step)
            ghost = self._ghost
            self._edit(replace(self.scene, steps=remedy.steps, stop=remedy.stop), step, continuing=False)
            self._ghost = ghost
            self._playback.at_end = False
        elif remedy.cure is Cure.PENALISE:
            self.reshape(self.source, self.scene.remodelled(spec=remedy.spec))
        elif remedy.cure is Cure.RANDOM_START:
            self.set_scene(replace(self.scene, start=()))
        elif remedy.cure is Cure.NUDGE:
            self.set_start(np.array(remedy.start))
        else:
            self.set_method(remedy.method)
        self.play()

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

    def reset(self) -> None:
        """Go back to the start, with the settings that are on screen."""
        if self.scene.changes:
            self._edit(self.scene.with_methods(tuple(self.methods)), 0, continuing=False)
        super().reset()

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

    def _edit(self, scene: Scene, from_step: int, continuing: bool) -> None:
        if scene != self.scene:
            self._record(continuing)
        # A race is busy enough without one.
        if not (continuing or scene.rivals) and self._race.last_step:
            self._ghost = self._race.longest
        self._runner.begin(scene, from_step, in_drag=continuing)
        self._wake()

    def _record(self, continuing: bool) -> None:
        if not (continuing and self._recorded):
            self.history.record(self.work)
        self._recorded = True

    def _go_to(self, work: Work) -> None:
        self._recorded = False
        slide = self.slide
        self._restore(work, anew=work.first_start is not self._first_start)
        if self.slide is not slide:
            self.extras = frozenset()
            self.show_view(
                View(panes=self.slide.document.view.panes, extras=self.slide.document.view.extras)
                if self.slide
                else View()
            )

    def _restore(self, work: Work, anew: bool = False, in_drag: bool = False) -> None:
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
