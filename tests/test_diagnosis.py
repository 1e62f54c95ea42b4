from dataclasses import replace

import pytest

from gradviz.diagnosis import Cure, Trend, diagnose
from gradviz.files.bundled import houses
from gradviz.method import Method
from gradviz.run import run_to_end
from gradviz.scene import Scene

HOUSES = Scene(houses().pick().dataset, start=(260, 20), steps=300)
LIMIT = HOUSES.leg_at(0).curvature.alpha_limit


@pytest.mark.parametrize(
    ("share", "step", "trend", "cure"),
    [
        (0.2, 0, Trend.DESCENDING, None),
        (0.2, 40, Trend.CRAWLING, Cure.SCALE),
        (0.001, 40, Trend.TIMID, Cure.SET_ALPHA),
        (0.999, 40, Trend.ZIGZAGGING, Cure.SET_ALPHA),
        (1, 40, Trend.BOUNCING, Cure.SET_ALPHA),
        (1.1, 3, Trend.RISING, Cure.SET_ALPHA),
    ],
)
def test_each_trend_is_told_apart_and_its_remedy_works(share, step, trend, cure):
    scene = HOUSES.with_method(Method(alpha=share * LIMIT))
    diagnosis = diagnose(run_to_end(scene), step)
    assert diagnosis.trend is trend
    assert next((remedy.cure for remedy in diagnosis.remedies), None) is cure
    for remedy in diagnosis.remedies:
        assert run_to_end(replace(scene, steps=10_000).with_method(remedy.method, step)).status == "converged"


def test_a_run_that_is_out_of_steps_is_offered_more():
    last = diagnose(run_to_end(HOUSES), 300).remedies[-1]
    assert (last.cure, last.steps) == (Cure.MORE_STEPS, 3000)
