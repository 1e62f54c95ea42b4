"""The θ that a landscape is framed around."""

from collections.abc import Callable

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.landscape import Framing, frame_around, refitted
from gradviz.scene import Scene
from gradviz.section import Section
from gradviz.trace import Status
from gradviz.ui.moment import Moment

# A frame whose rim is this many times higher than it need be no longer suits the run.
TOO_ROOMY = 16
PATH_POINTS, CLIMB = 24, 15


def framing_of(moment: Moment, section: Section) -> Framing:
    """The framing that holds the minimum, this start, and the start that the scene opened with."""
    trace, space = moment.trace, section.space
    thetas = np.array(
        [each for each in (moment.first_start, trace.thetas[0]) if len(each) == len(moment.names)]
    )
    excess = space.objective.excess(space.scaler.to_scaled(thetas)) if section.is_whole else trace.excess[:1]
    if not section.is_whole:
        # A path may swing far out along a direction in which it sets out from the middle.
        falling = trace.thetas[trace.excess <= trace.excess[0]]
        thetas = falling[np.geomspace(1, len(falling), PATH_POINTS).astype(int) - 1]
    elif _is_parabola(section):
        # A run that climbs out of a parabola is followed for a while.
        thetas = np.r_[thetas, trace.thetas[trace.excess <= CLIMB * trace.excess[0]]]
    if not section.objective.is_charted:
        paths = [each.thetas[each.excess <= each.excess[0]] for each in moment.race.traces]
        thetas = np.concatenate(
            [path[np.geomspace(1, len(path), PATH_POINTS).astype(int) - 1] for path in paths]
        )
    elif not np.isfinite(excess[0]):
        thetas, excess = thetas[-1:], excess[-1:]
    return frame_around(section, section.place(thetas), float(excess.max()))


class Anchors:
    """Keeps a frame still while new starts fall within it, so that a click never moves what was clicked."""

    framing: Framing
    _home: Framing

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.section: Section | None = None
        self._moment: Moment | None = None
        self._framed_in_mid_run: Scene | None = None

    def follow(self, moment: Moment, in_view: Callable[[Floats], bool]) -> bool:
        """Take note of the start, given a test of whether a place is on show. Says if the frame moved."""
        section, scene, old, before = moment.section, moment.scene, self.section, self._moment
        self.section, self._moment = section, moment
        same_plane = old is not None and old.home is section.home
        moved = False
        stays = same_plane and before is not None
        is_new_start = bool(before and before.scene.start != scene.start)
        stays = stays and (not is_new_start or in_view(section.place(scene.start_theta)))
        # A slow machine shows the first picture before it knows that the run will climb.
        if scene is self._framed_in_mid_run and moment.trace.status is Status.DIVERGED:
            stays = stays and not _is_parabola(section.home)
        # Only a bowl is framed by its start alone, and so may become too roomy for one.
        if not stays or (is_new_start and section.home.is_exact_bowl):
            framing = framing_of(moment, section.home)
            stays = stays and self._home.high < TOO_ROOMY * framing.high
            if before and scene.dataset and _is_an_edit(before, moment):
                # Under an edit of the data or of λ the frame keeps still, so that the minimum is seen to
                # move.
                stays = _still_suits(self._home, framing)
            if moved := not stays:
                self._home, self._framed_in_mid_run = framing, None if moment.trace.status else scene
        if moved or section is not old:
            self.framing = self._home if section is section.home else refitted(self._home, section)
        return moved


def _is_parabola(section: Section) -> bool:
    return len(section.objective.names) == 1 and section.is_exact_bowl


def _is_an_edit(before: Moment, now: Moment) -> bool:
    return (
        before.first_start is now.first_start
        and before.scene.model is not now.scene.model
        and now.section.objective.is_charted
        and before.section.is_hilly == now.section.is_hilly
        and np.array_equal(before.section.directions, now.section.directions)
    )


def _still_suits(old: Framing, fresh: Framing) -> bool:
    sizes = np.array([*fresh.frame.half, fresh.high - fresh.low]) / [*old.frame.half, old.high - old.low]
    sizes[-1] **= 0.5
    return bool(
        np.abs(old.frame.to_unit(np.array(fresh.frame.centre))).max() < 0.85
        and np.abs(np.log(sizes)).max() < 0.6
    )
