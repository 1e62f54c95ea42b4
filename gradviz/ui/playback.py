"""Playback: a cursor that moves over a race, or a lone run."""

import math
from dataclasses import dataclass

from gradviz.race import Race

OPENING_RATE = 2.0
# The pace grows by its opening value every so many steps.
GROWTH_STEPS = 3.0
GLIDE_SECONDS = 0.15
SHORTEST_LAP_S = 2.5


@dataclass(frozen=True)
class Pace:
    """A multiple of the usual pace, which speeds up as a run goes on, or a steady rate in steps a second."""

    amount: float = 1.0
    steady: bool = False


def time_of(step: float) -> float:
    """How long the usual pace takes to reach a step, in its own unit. The timeline is even in this."""
    return math.log1p(step / GROWTH_STEPS)


def step_of(time: float) -> float:
    return GROWTH_STEPS * math.expm1(time)


class Playback:
    def __init__(self) -> None:
        self.playing = False
        self.loop = False
        self.pace = Pace()
        # At the end, the cursor stays at the end of whatever race it is given.
        self.at_end = False
        self.step = 0
        self._cursor = 0.0
        self._glide = 0.0
        self._lap = 0.0

    @property
    def position(self) -> float:
        """Where to draw the ball: the step, or part of the way to a neighbouring one."""
        return self.step + self._glide

    @property
    def moving(self) -> bool:
        return self.playing or self._glide != 0

    @property
    def lap_is_over(self) -> bool:
        """Whether a loop should start again. A short run first rests at its end, so that the end is seen."""
        return self.playing and self.at_end and (self.pace.steady or self._lap > SHORTEST_LAP_S)

    def seek(self, race: Race, step: int, glide: bool = False) -> None:
        step = max(0, min(step, race.last_step) if race.finished else step)
        self._glide = max(-1.0, min(self.position - step, 1.0)) if glide else 0.0
        self.step, self._cursor = step, step
        self.at_end = step == race.last_step > 0 and race.finished

    def play(self) -> None:
        self.playing, self.at_end, self._glide, self._lap = True, False, 0.0, 0.0

    def pause(self, race: Race) -> None:
        self.playing = False
        self.seek(race, self.step, glide=True)

    def follow(self, race: Race) -> None:
        """Stay within a race that has been replaced. One that is still growing may yet come this far."""
        if self.at_end or (race.finished and self.position > race.last_step):
            self.step, self._cursor, self._glide = race.last_step, race.last_step, 0.0

    def advance(self, race: Race, seconds: float) -> None:
        if not self.playing:
            self._glide = math.copysign(max(0.0, abs(self._glide) - seconds / GLIDE_SECONDS), self._glide)
            return
        self._lap += seconds
        travel = self._rate(race) * seconds
        self._cursor = max(self._cursor, min(self._cursor + travel, race.last_step))
        if self._cursor == race.last_step and race.finished:
            self.playing = self.loop and race.last_step > 0
            self.seek(race, race.last_step)
            return
        self.step = int(self._cursor)
        if self.step > race.last_step:
            return
        kept = int(race.longest.steps[race.longest.index_at(self.step)])
        # At speed, nobody can tell a thinned-out step from its kept neighbour, so spare the replay.
        if self.step - kept < 8 * (travel - 1):
            self.step = kept
        self._glide = self._cursor - self.step if travel < 1 else 0.0

    def _rate(self, race: Race) -> float:
        if self.pace.steady:
            return self.pace.amount
        # A change of method slows the pace again, so that its first steps are seen too.
        leg = race.longest.scene.leg_at(self.step)
        opening = OPENING_RATE if leg.optimizer.uses_alpha else OPENING_RATE / 2
        return self.pace.amount * opening * (1 + max(0.0, self._cursor - leg.first_step) / GROWTH_STEPS)
