"""The Player: a race, the cursor over it, and the clock that moves that."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gradviz.race import Race
from gradviz.scene import Scene
from gradviz.ui.playback import Pace, Playback
from gradviz.ui.runner import Runner
from gradviz.ui.study import Turns

# Widgets are not drawn in step with the display, so a timer at just 60 Hz would visibly drop pictures.
FRAME_MS = 10
LONGEST_FRAME_S = 0.1


class Player(QObject):
    """The clock stops when nothing moves. `frame_due` comes just before each frame is made."""

    frame_due = Signal()

    def __init__(self, scene: Scene, parent: QObject) -> None:
        super().__init__(parent)
        self._playback = Playback()
        self._runner = Runner(scene, self)
        self.turns = Turns(lambda: self._playback.playing)
        self._untouched = self._stale = True
        self._closed = False
        self._last_frame = 0.0
        self._clock = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self.show_frame)

    @property
    def _race(self) -> Race:
        return self._runner.race

    def refresh(self) -> None:
        self._wake()

    def halt(self) -> None:
        """Stand still until the user next acts, so that an error in a frame does not repeat."""
        self._playback.playing = False
        self._clock.stop()
        self._runner.halt()

    def close(self) -> None:
        self._closed = True
        self.halt()
        self._runner.close()

    # Transport

    def play(self) -> None:
        if self._playback.at_end:
            self.reset()
        self._playback.play()
        self._untouched = False
        self._wake()

    def pause(self) -> None:
        self._playback.pause(self._race)
        self._wake()

    def toggle(self) -> None:
        if self._playback.playing:
            self.pause()
        else:
            self.play()

    def seek(self, step: int, glide: bool = False) -> None:
        self._playback.playing = False
        self._playback.seek(self._race, step, glide)
        self._wake()

    def step_forward(self) -> None:
        self.seek(self._playback.step + 1, glide=True)

    def step_back(self) -> None:
        self.seek(self._playback.step - 1, glide=True)

    def reset(self) -> None:
        self.seek(0)

    def go_to_end(self) -> None:
        self.seek(self._race.last_step)
        self._playback.at_end |= not self._race.finished

    def stay_at_end(self) -> None:
        """Go to the end of whatever run comes next, too."""
        self.go_to_end()
        self._playback.at_end = True

    def set_pace(self, pace: Pace) -> None:
        self._playback.pace = pace
        self._wake()

    def set_loop(self, loop: bool) -> None:
        self._playback.loop = loop

    # The clock

    @property
    def ticking(self) -> bool:
        return self._clock.isActive()

    def show_frame(self) -> None:
        self.frame_due.emit()
        now = time.perf_counter()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_FRAME_S), now
        if self._clock.interval() != FRAME_MS:
            self._clock.setInterval(FRAME_MS)
        if self._playback.lap_is_over:
            self.play()
        playback = self._playback
        shown, was_moving = self._race, playback.moving
        is_catching_up = playback.playing and playback.step > self._race.last_step / 2
        self._runner.pull(is_catching_up, playback.at_end, seconds * playback.playing)
        race = self._race
        playback.follow(race)
        playback.advance(race, seconds)
        # A long run is worked out for some time behind a picture that need not change.
        if self._stale or was_moving or race is not shown or race.finished:
            self._stale = False
            self._present(seconds)

    def _present(self, seconds: float) -> None:
        """Show the frame, which comes this long after the last."""
        raise NotImplementedError

    def _rest_if_still(self) -> None:
        if self._race.finished and not self._playback.moving:
            self._clock.stop()

    def _wake(self) -> None:
        self._stale = True
        if not (self._clock.isActive() or self._closed):
            # The first frame comes at once, unless the last one was only just now.
            now = time.perf_counter()
            self._last_frame = max(self._last_frame, now - FRAME_MS / 1000)
            self._clock.start(FRAME_MS - round(1000 * (now - self._last_frame)))
