from dataclasses import replace

import numpy as np
import pytest

from gradviz.core.frame import Frame
from gradviz.core.scaling import Scaling
from gradviz.files.openings import opening_scene
from gradviz.formulas.gallery import LANDSCAPES
from gradviz.formulas.objective import Formula
from gradviz.method import Measure, Method, StoppingRule
from gradviz.optimizers.momentum import BETA
from gradviz.run import run_to_end
from gradviz.scene import Scene
from gradviz.studies.basins import ELSEWHERE, HOLE, LOST, basins
from gradviz.studies.by_hand import worksheet
from gradviz.studies.sweep import DIVERGES, question, sweep
from gradviz.wording.tables import by_hand
from tests.support import design, random_dataset

DATA = random_dataset(4, rows=12)
RAVINE = opening_scene(LANDSCAPES["ravine"])


def last(results):
    return [result for result in results if result][-1]


@pytest.mark.parametrize(
    "scene",
    [
        Scene(DATA, steps=2000),
        Scene(DATA, method=Method("momentum"), steps=2000),
        Scene(DATA, steps=2000, stop=StoppingRule(Measure.COST)),
        replace(opening_scene(LANDSCAPES["himmelblau"]), steps=2000),
    ],
)
def test_each_point_of_a_sweep_is_what_that_alpha_does_alone(scene):
    found = last(sweep(scene))
    assert found.steps.max() > 0
    assert DIVERGES in found.steps
    for alpha, steps in zip(found.alphas[::5], found.steps[0, ::5], strict=True):
        trace = run_to_end(scene.with_method(replace(scene.method, alpha=alpha)))
        if steps >= 0:
            assert (trace.status in ("converged", "stopped"), trace.last_step) == (True, steps)
        else:
            assert trace.status == "diverged" if steps == DIVERGES else trace.last_step == scene.steps


def test_the_cliff_is_at_the_limit_and_the_bottom_at_the_fastest_alpha():
    found = last(sweep(RAVINE))
    steps = found.steps[0]
    assert found.alphas[steps >= 0].max() < 2 / 25 <= found.alphas[steps == DIVERGES].min()
    assert found.alphas[steps == steps[steps >= 0].min()] == pytest.approx([2 / 26], rel=0.02)


def test_the_map_of_alpha_and_beta_finds_polyaks_best_pair():
    found = last(sweep(question(RAVINE.with_method(Method("momentum")), 0, BETA), BETA))
    row, column = np.unravel_index(np.where(found.steps >= 0, found.steps, 10**9).argmin(), found.steps.shape)
    # For curvatures 1 and 25: α = (2 / 6)² and β = (4 / 6)².
    assert (found.alphas[column], found.values[row]) == (
        pytest.approx(1 / 9, rel=0.15),
        pytest.approx(4 / 9, abs=0.05),
    )


@pytest.mark.parametrize(
    "method",
    [Method("gd", 0.002), Method("momentum", 0.001), Method("adam", 0.2), Method("newton"), Method("bfgs")],
)
def test_a_basin_has_the_colour_of_the_minimum_that_a_run_from_it_reaches(method):
    scene = Scene(LANDSCAPES["himmelblau"].formula, method=method)
    objective = scene.leg_at(0).space.objective
    found = last(basins(scene, objective.frame, side=8))
    assert set(found.reached.ravel()) == {0, 1, 2, 3}
    for start, reached in zip(
        objective.frame.grid(8, 8, reach=7 / 8).reshape(-1, 2), found.reached.ravel(), strict=True
    ):
        end = run_to_end(replace(scene, start=tuple(start))).thetas[-1]
        assert end == pytest.approx(objective.minima[reached], abs=1e-6)


def test_a_basin_map_comes_coarse_first_and_tells_holes_from_divergence():
    scene = Scene(Formula("x^4 + y^2 + x^2 + 0*sqrt(y + 2)"), method=Method(alpha=0.1))
    maps = [each.reached for each in basins(scene, Frame((0, 0), (4, 4))) if each]
    assert (maps[0].shape, maps[-1].shape) == ((32, 32), (128, 128))
    assert (maps[-1][:32] == HOLE).all()
    # One step takes x to 0.8x − 0.4x³, which is farther out from |x| = √4.5 on.
    x = np.linspace(-4, 4, 257)[1::2]
    assert (maps[-1][32:] == np.where(x**2 > 4.5, LOST, 0)).all()
    assert ELSEWHERE not in maps[-1]


@pytest.mark.parametrize("optimizer", ["gd", "sgd", "nesterov"])
def test_the_rows_shares_sum_to_the_gradient_that_makes_the_step(optimizer):
    method = Method(optimizer, 0.1, Scaling.RANGE).tuned(**{"batch_size": 5} if optimizer == "sgd" else {})
    trace = run_to_end(Scene(DATA, method=method, steps=2))
    sheet = worksheet(trace.scene.leg_at(0), trace.point_at(1), 0, 99)
    x, (first, theta, following) = design(DATA)[sheet.rows], trace.scaled_thetas
    x[:, 1] = (x[:, 1] - DATA.x.mean()) / np.ptp(DATA.x)
    coast = 0.9 * (theta - first) * (optimizer == "nesterov")
    errors = x @ (theta + coast) - DATA.y[sheet.rows]
    assert len(sheet.rows) == (5 if optimizer == "sgd" else 12)
    assert sheet.shares == pytest.approx(errors[:, None] * x / len(x))
    assert theta + coast - 0.1 * sheet.shares.sum(axis=0) == pytest.approx(following)


def test_rows_that_are_not_on_show_are_summed_in_one_line():
    trace = run_to_end(Scene(DATA, steps=1))
    leg = trace.scene.leg_at(0)
    lines, (rest, total, *_) = by_hand(
        worksheet(leg, trace.point_at(0), 2, 3), leg, 0, trace.scene.model, plain=True
    )
    assert [line[0] for line in (*lines[1:], rest)] == ["3", "4", "5", "9 other rows"]
    assert np.array([line[5:] for line in (*lines[1:], rest)], float).sum(axis=0) == pytest.approx(
        np.array(total[5:], float)
    )
