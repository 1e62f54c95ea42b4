import numpy as np
import pytest
from PySide6.QtWidgets import QApplication
from scipy.optimize import rosen_der, rosen_hess

from gradviz.ui.drawing.shapes import level_ring
from tests.support import descend
from tests.ui.person import like, pixels


def test_the_compass_marks_the_steepest_way_down(visit):
    person = visit("rosenbrock", start=(0.0, 1.0))
    contours, theme = person.contours, person.window.look.theme
    person.press("O")
    ball = person.contour_pixel([0, 1])
    way = person.contour_pixel([0, 1] - 1e-3 * rosen_der(np.array([0.0, 1]))) - ball
    way *= 2.5 * person.window.look.em / np.hypot(*way)
    assert person.sees_at(contours, ball + way, theme.text, 90)
    assert person.sees_at(contours, ball - way, theme.bad, 130)


def test_the_compass_points_nowhere_at_the_bottom(visit):
    person = visit("himmelblau")
    person.press("O")
    person.settle()
    assert person.sees(person.contours, person.window.look.theme.good) > 40
    person.press("End")
    person.settle()
    assert not person.sees(person.contours, person.window.look.theme.good)


@pytest.mark.parametrize("optimizer", ["momentum", "nesterov", "adam", "bfgs"])
def test_inside_a_step_its_parts_are_drawn(visit, optimizer):
    person = visit("himmelblau", optimizer=optimizer)
    person.press("Right", "Right", "Right")
    person.settle()
    contours, theme = person.contours, person.window.look.theme
    before = person.sees(contours, theme.probe), person.sees(contours, theme.good)
    person.press("I")
    assert person.sees(contours, theme.probe) > before[0] + 40
    assert person.sees(contours, theme.good) > before[1] + 40


def test_newtons_ellipse_is_the_contour_of_its_model_through_theta():
    theta = np.array([-1.2, 1])
    gradient, hessian = rosen_der(theta), rosen_hess(theta)
    centre, (ring,) = level_ring(gradient, hessian)
    assert centre == pytest.approx(-np.linalg.solve(hessian, gradient))
    assert ring @ gradient + np.einsum("ij,jk,ik->i", ring, hessian, ring) / 2 == pytest.approx(0, abs=1e-9)


def test_the_rows_in_use_light_up_and_their_contours_can_be_overlaid(visit):
    person = visit(optimizer="sgd", steps=100)
    data, contours, theme = person.data, person.contours, person.window.look.theme
    for _ in range(3):
        (row,), dataset = person.moment.anatomy.rows, person.moment.scene.dataset
        x, y = data.to_pixels(np.array([dataset.x[row, 0], dataset.y[row]])).round().astype(int)
        assert like(pixels(data)[y, x], theme.theta)
        person.press("Right")
        person.settle()
    person.press("U")
    # One row's cost is level along the line on which its own error does not change.
    along = np.array([-dataset.x[person.moment.anatomy.rows[0], 0], 1])
    assert person.sees_at(contours, person.contour_pixel(person.moment.theta + 40 * along), theme.probe, 90)


def test_the_step_by_hand_is_copied_whole_and_sums_to_the_update(person):
    person.press("H", "Right")
    person.click(person.by_hand.copy)
    lines = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    shares, (total, move, before, after) = np.split(np.array([line[5:] for line in lines[1:]], float), [47])
    assert shares.sum(axis=0) == pytest.approx(total)
    assert before + move == pytest.approx(before - 0.1 * total)
    assert after == pytest.approx(descend(person.moment.scene.dataset, [260, 20], 0.1, 2))


def test_the_wheel_goes_through_the_rows_and_the_pane_can_be_closed(person):
    person.press("H")
    sheet = person.by_hand
    person.scroll(sheet, [50, 50], -2)
    assert sheet.rows[1][0] == "5"
    person.click(person.window.grid.cards[-1].close_button)
    assert len(person.titles) == 4


@pytest.mark.parametrize("as_map", [False, True])
def test_a_click_on_the_sweep_picks_a_run_of_that_many_steps(visit, as_map):
    person = visit("ravine", optimizer="momentum", steps=2000)
    person.press("A")
    sweep = person.sweep
    if as_map:
        person.click(sweep.as_map)
    person.wait(lambda: not sweep.study.busy)
    person.glance()
    found, row = sweep.study.result, 20 * as_map
    column = int(found.alphas.searchsorted(0.05))
    person.click(sweep, sweep._pixel_of(found, row, column))
    person.settle()
    assert person.moment.leg.alpha == found.alphas[column]
    assert person.moment.trace.last_step == found.steps[row, column] > 0
    assert sweep.study.result is found


def test_a_click_on_the_basin_map_leads_to_the_minimum_of_that_colour(visit):
    person = visit("himmelblau")
    person.press("B")
    contours, theme = person.contours, person.window.look.theme
    person.wait(lambda: contours.basins.result and not contours.basins.busy)
    found = contours.basins.result
    for start in ([-4.4, 4.4], [4.4, 4.4], [4.4, -4.4], [-1.5, -4.4]):
        person.click(contours, person.contour_pixel(start))
        person.settle()
        gaps = np.abs(person.moment.space.objective.minima - person.moment.trace.thetas[-1]).max(axis=1)
        assert person.sees_at(
            contours, person.contour_pixel(np.multiply(start, [1.15, 1])), theme.basins[gaps.argmin()], 10
        )
    assert contours.basins.result is found


def test_the_cost_splits_into_a_part_for_each_direction(visit):
    person = visit("ravine", alpha=0.01, start=(1.0, 1.0), steps=600)
    person.press("D")
    cost, theme = person.cost, person.window.look.theme
    assert person.sees_at(cost, cost.to_pixels(np.array([1, np.log10(0.99**2 / 2)])), theme.good, 90)
    assert person.sees_at(cost, cost.to_pixels(np.array([22, np.log10(25 * 0.75**44 / 2)])), theme.probe, 90)
