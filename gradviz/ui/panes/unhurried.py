"""A pane that is costly to draw, or hard to read in motion, and so skips moments while a run plays."""

import time

from gradviz.ui.moment import Moment
from gradviz.ui.panes.pane import Pane


class UnhurriedPane(Pane):
    """All that it shows is scenery."""

    refresh_s = 0.05
    _next_refresh = 0.0

    def show_moment(self, moment: Moment) -> None:
        now = time.perf_counter()
        if not (moment.playing and now < self._next_refresh and moment.race.scene is self.moment.race.scene):
            self._next_refresh = now + self.refresh_s
            super().show_moment(moment)
            self.refresh()

    def refresh(self) -> None:
        """Called for each moment that is not skipped."""
