from dataclasses import replace

import numpy as np
import pytest

from gradviz.core.frame import Frame
from gradviz.core.model import PENALTY
from gradviz.core.spec import Spec
from gradviz.landscape import Framing, frame_around, refitted
from gradviz.models.linear import SQUARED
from gradviz.scene import Scene
from gradviz.section import HURRIED, Section, main_directions, path_spread, share_held
from tests.support import random_outcomes


def slice_of(model, rows, classes=2):
    data, random = random_outcomes(model, 0, rows, 3, classes), np.random.default_rng(1)
    space = Scene(data, Spec(model).tuned(PENALTY, 2)).leg_at(0).space
    directions = np.linalg.qr(random.normal(size=(len(space.objective.names), 2))).Q.T
    section = Section(space, directions, ("u", "v"))
    return section, section.anchor + random.uniform(-1, 1, (400, 2))


@pytest.mark.parametrize(
    ("model", "classes"), [("linear", 2), ("logistic", 2), ("logistic", 3), ("poisson", 2)]
)
@pytest.mark.parametrize("zoom", [1, 1e-4])
def test_a_slice_has_the_cost_of_the_theta_on_it(model, classes, zoom):
    home, places = slice_of(model, 100, classes)
    places = home.anchor + zoom * (places - home.anchor)
    for section in (home, home.moved_to(home.through + 0.3)):
        expected = section.objective.excess(section.lift(places))
        assert section.excess(places) == pytest.approx(expected, abs=1e-4 * np.ptp(expected))
        assert section.place(section.theta_at(places)) == pytest.approx(places)


@pytest.mark.parametrize("model", ["logistic", "poisson"])
def test_a_sample_has_its_minimum_in_the_right_place_and_sharpens_to_the_cost_itself(model):
    section, places = slice_of(model, 20_000)
    places[0] = section.anchor
    exact, rough = section.objective.excess(section.lift(places)), section.heights(places, HURRIED)
    assert (rough.rows < 1000, rough.excess.argmin()) == (True, 0)
    assert rough.excess == pytest.approx(exact, rel=0.3, abs=1e-4)
    frame = Frame.around(section.anchor, np.ones(2))
    *_, sharp = filter(None, section.sharpen(frame, (15, 21)))
    exact = section.objective.excess(section.lift(frame.grid(21, 15)))
    assert (sharp.rows, sharp.excess) == (20_000, pytest.approx(exact, abs=1e-5 * exact.max()))


@pytest.mark.parametrize("classes", [3, 10])
def test_several_classifiers_are_estimated_at_fewer_points_until_they_are_sharpened(classes):
    section, _ = slice_of("logistic", 400, classes)
    frame, shape = Frame.around(section.anchor, np.ones(2)), (49, 81)
    rough, exact = section.grid(frame, shape), section.objective.excess(section.lift(frame.grid(81, 49)))
    assert not rough.is_sharp
    assert rough.excess == pytest.approx(exact, rel=0.3, abs=1e-3)
    assert rough.excess[24, 40] == pytest.approx(rough.excess.min(), abs=1e-6)
    *_, sharp = filter(None, section.sharpen(frame, shape))
    assert sharp.excess == pytest.approx(exact, abs=1e-4 * exact.max())


def test_the_main_directions_hold_a_flat_path_whole():
    plane, t = np.linalg.qr(np.random.default_rng(0).normal(size=(6, 2))).Q.T, np.linspace(0, 9, 99)[:, None]
    spread = path_spread(5 + np.exp(-t * [1, 4]) @ plane, np.full(6, 5))
    directions = main_directions(spread, pytest.fail)
    assert (share_held(spread, directions), directions @ directions.T) == (
        pytest.approx(1),
        pytest.approx(np.eye(2)),
    )


def test_the_main_directions_among_many_weights_are_the_first_singular_vectors():
    path = np.random.default_rng(0).normal(size=(80, 600)).cumsum(axis=0)
    spread = path_spread(path, path[-1])
    overlaps = main_directions(spread, pytest.fail) @ np.linalg.svd(spread).Vh[:2].T
    assert np.abs(overlaps) == pytest.approx(np.eye(2), abs=1e-9)


def test_a_straight_path_is_shown_with_the_way_downhill():
    spread = path_spread(np.array([[2.0, 0, 0], [0, 0, 0]]), np.zeros(3))
    assert main_directions(spread, lambda: np.array([-1.0, 0, 1])) == pytest.approx(
        np.eye(3)[[0, 2]], abs=1e-5
    )


@pytest.mark.parametrize("bends", [[1e-320], [1, 1e-320], [1e-320, 1], [1e-320, 1e-315], [1e100, 1e-250]])
def test_a_bottom_whose_curvature_underflows_is_framed(bends):
    data = random_outcomes("logistic", 0, 50, 1)
    section = Section(Scene(data, Spec("logistic", intercept=len(bends) == 2)).leg_at(0).space)
    section.hessian = np.diag(bends)
    framing = frame_around(section, points := section.anchor + np.ones((1, len(bends))), 1.0)
    assert framing.frame.holds(points).all()
    assert np.isfinite([*np.square(framing.frame.half), framing.high]).all()


def test_a_level_cost_is_framed_with_some_height():
    # These can be told apart perfectly, so there is no minimum to give J some relief.
    data = random_outcomes("logistic", 0)
    data = replace(data, y=(data.x[:, 0] > data.mean[0]) * 1.0)
    space = Scene(data, Spec("logistic").tuned(SQUARED, 1)).leg_at(0).space
    section = Section(space, np.eye(len(space.objective.names))[:2], ("u", "v"))
    # So far out that every h is exactly 1.
    plateau = Frame.around(np.array([1e6, 0]), np.ones(2))
    framing = refitted(Framing(plateau, 0, 1), section)
    assert framing.high > framing.low
