"""The Session: the edits that replace the scene being watched, and their history."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject

from gradviz.core import limits
from gradviz.core.arrays import Floats
from gradviz.diagnosis import Cure, Remedy
from gradviz.files.document import Deck, Document, View
from gradviz.files.openings import Source
from gradviz.method import Method
from gradviz.race import Runs
from gradviz.scene import Scene
from gradviz.ui.history import History, Paper, Work
from gradviz.ui.moment import Extra
from gradviz.ui.remodeller import Remodeller
from gradviz.ui.theme import Look
from gradviz.ui.viewer import Viewer

MOST_TRIED = 300


class Session(Viewer):
    """In a race, a method is read from and given to the chosen `lane`.

    An edit that is `continuing` a drag leaves the ghost as the run from before the drag, and is undone with
    the rest of it.
    """

    def __init__(self, source: Source, scene: Scene, look: Look, parent: QObject) -> None:
        super().__init__(scene, look, parent)
        self.remodeller = Remodeller(self, self)
        # A control shows what was asked of it until then, even if that is cancelled.
        self.remodeller.errands.ended.connect(self.refresh)
        self.history, self._recorded = History(), False
        self._look_at(Work(source, scene, 0, scene.start_theta, Paper(saved=scene)), anew=True)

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
    def document(self) -> Document:
        return Document(self.source, self.scene, self.view, self._deck, self._slide)

    def load(self, document: Document, paper: Paper | None = None, undoable: bool = True) -> None:
        """Without a paper of its own, the document is the same piece of work in another form."""
        if paper:
            # Edits that still await their fit were meant for the work that is being left.
            self.remodeller.cancel()
        if undoable:
            self._record(continuing=False)
        scene, view = document.scene, document.view
        deck, slide = (document.deck, document.slide) if paper else (self._deck, self._slide)
        work = Work(document.source, scene, view.lane, scene.start_theta, paper or self._paper, deck, slide)
        if paper and (self.slide or deck):
            self.extras, self._untouched = frozenset(), False
        self._look_at(work, anew=True)
        self.show_view(view if paper else replace(view, panes=self._panes))
        if paper and self.slide and self.slide.question and self.slide.plays:
            self._veiled = Runs(scene).race

    def set_deck(self, deck: Deck | None, slide: int | None, paper: Paper, continuing: bool = False) -> None:
        """The scene on screen stays as it is."""
        self._record(continuing)
        self._deck, self._slide, self._paper = deck, slide, paper
        self.show_panes(self.slide.document.view.panes if self.slide else ())

    def reshape(self, source: Source, scene: Scene, continuing: bool = False) -> None:
        """Put another J under the run, and stay at the step on screen."""
        self._record(continuing)
        self._look_at(replace(self.work, source=source, scene=scene), in_drag=continuing)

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

    def adjust(self, continuing: bool = False, **changes: Any) -> None:  # noqa: ANN401 (a method's fields)
        """Change the method from a control, which must not be kept waiting by a slow fit."""

        def edit() -> None:
            self.set_method(replace(self.method, **changes), continuing)

        def foresee() -> Scene:
            return self.scene.with_methods((replace(method, **changes),))

        method = self.method
        self.remodeller.when_ready(foresee, edit, tuple(changes))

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

    def set_start(self, theta: Floats, continuing: bool = False) -> bool:
        """Says if it was taken. One in a hole is not, nor one from a picture of the last model."""
        theta, methods = np.clip(theta, -limits.LARGEST_NUMBER, limits.LARGEST_NUMBER), self.methods
        leg = self.scene.solos[self.lane].leg_at(self._playback.step)
        objective, scaler = leg.space.objective, leg.space.scaler
        if len(theta) != len(objective.names) or np.isnan(objective.cost(scaler.to_scaled(theta))):
            return False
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
        return True

    def play_from(self, theta: Floats) -> None:
        def play() -> None:
            self.set_start(theta)
            self.play()

        scene = self.scene.with_methods(tuple(self.methods))
        self.remodeller.when_ready(partial(replace, scene, start=tuple(theta.tolist())), play, "start")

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

    def reset(self) -> None:
        """Go back to the start, with the settings that are on screen."""
        if self.scene.changes:
            self._edit(self.scene.with_methods(tuple(self.methods)), 0, continuing=False)
        super().reset()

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
        if work.paper is not self._paper:
            self.remodeller.cancel()
        self._recorded = False
        slide = self.slide
        self._look_at(work, anew=work.first_start is not self._first_start)
        if self.slide is not slide:
            self.extras = frozenset()
            self.show_view(
                View(panes=self.slide.document.view.panes, extras=self.slide.document.view.extras)
                if self.slide
                else View()
            )
