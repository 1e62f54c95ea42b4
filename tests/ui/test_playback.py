import pytest

from gradviz.method import Method
from gradviz.race import Race
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.ui.playback import Pace, Playback
from tests.support import random_dataset

FRAME = 0.01


@pytest.fixture(scope="module")
def long_run():
    trace = run_to_end(Scene(random_dataset(0), method=Method(alpha=1e-6)))
    return Race(trace.scene, (trace,))


def positions(race, seconds, pace=None):
    playback = Playback()
    playback.pace = pace or Pace()
    playback.play()
    return [playback.advance(race, FRAME) or playback.position for _ in range(round(seconds / FRAME))]


def test_a_long_run_is_watched_in_seconds_and_its_first_steps_glide(long_run):
    seen = positions(long_run, 20)
    assert seen == sorted(seen)
    assert seen[-1] == 100_000
    assert all(sum(step < position < step + 1 for position in seen) >= 10 for step in range(10))


def test_a_steady_pace_is_steady(long_run):
    assert positions(long_run, 2, Pace(30, steady=True))[-1] == pytest.approx(60)
