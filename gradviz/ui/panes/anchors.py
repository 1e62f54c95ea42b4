"""The θ that a landscape is framed around."""

from collections.abc import Callable

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.landscape import Framing, frame_around
from gradviz.leg import Space
from gradviz.ui.moment import Moment

# A frame whose rim is this many times higher than it need be no longer suits the run.
TOO_ROOMY = 16


def framing_of(moment: Moment, space: Space) -> Framing:
    """The framing that holds the minimum, this start, and the start that the scene opened with."""
    starts = np.array([moment.first_start, moment.scene.start_theta])
    return frame_around(space.objective, space.scaler.to_scaled(starts))


class Anchors:
    """Keeps a frame still while new starts fall within it, so that a click never moves what was clicked."""

    framing: Framing

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.space: Space | None = None
        self._opening: object = None
        self._subject: object = None
        self._start: tuple[float, ...] | None = None

    def follow(self, moment: Moment, in_view: Callable[[Floats], bool]) -> bool:
        """Take note of the start, given a test of whether a scaled θ is on show. Says if the frame moved."""
        space, scene = moment.space, moment.scene
        if space is self.space and scene.start == self._start:
            return False
        framing = framing_of(moment, space)
        stays = space is self.space and in_view(space.scaler.to_scaled(scene.start_theta))
        # A landscape is not seen from any one start, so it never becomes too roomy for one.
        stays = stays and (space.objective.frame is not None or self.framing.high < TOO_ROOMY * framing.high)
        if moment.first_start is self._opening and scene.subject is not self._subject and scene.dataset:
            # Under an edit of the data the frame keeps still, so that the minimum is seen to move.
            stays = _still_suits(self.framing, framing)
        self.space, self._start, self._opening, self._subject = (
            space,
            scene.start,
            moment.first_start,
            scene.subject,
        )
        if not stays:
            self.framing = framing
        return not stays


def _still_suits(old: Framing, fresh: Framing) -> bool:
    sizes = np.array([*fresh.frame.half, fresh.high**0.5]) / [*old.frame.half, old.high**0.5]
    return bool(
        np.abs(old.frame.to_unit(np.array(fresh.frame.centre))).max() < 0.85
        and np.abs(np.log(sizes)).max() < 0.6
    )
