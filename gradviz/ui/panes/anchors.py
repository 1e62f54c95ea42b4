"""The θ that a landscape is framed around."""

from collections.abc import Callable

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.landscape import Frame, frame_bowl
from gradviz.scene import Space
from gradviz.ui.moment import Moment

# A frame whose rim is this many times higher than it need be no longer suits the run.
TOO_ROOMY = 16


def framing(moment: Moment, space: Space) -> tuple[Frame, float]:
    """The frame and rim that hold the minimum, this start, and the start that the data opened with."""
    starts = np.array([moment.first_start, moment.scene.start_theta])
    return frame_bowl(space.objective, space.scaler.to_scaled(starts))


class Anchors:
    """Keeps a frame still while new starts fall within it, so that a click never moves what was clicked."""

    frame: Frame
    rim: float

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._space: Space | None = None
        self._start: tuple[float, ...] | None = None

    def follow(self, moment: Moment, in_view: Callable[[Floats], bool]) -> bool:
        """Take note of the start, given a test of whether a scaled θ is on show. Says if the frame moved."""
        space, scene = moment.space, moment.scene
        if space is self._space and scene.start == self._start:
            return False
        frame, rim = framing(moment, space)
        start = space.scaler.to_scaled(scene.start_theta)
        stays = space is self._space and in_view(start) and self.rim < TOO_ROOMY * rim
        self._space, self._start = space, scene.start
        if not stays:
            self.frame, self.rim = frame, rim
        return not stays
