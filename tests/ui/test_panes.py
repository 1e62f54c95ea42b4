import numpy as np
import pytest
from PySide6.QtCore import Qt

from tests.support import cost
from tests.ui.person import RIGHT, cost_at, like, pixels


def test_theta_is_the_same_in_every_pane(person):
    person.press("Right", "Right", "Right")
    person.settle()
    theta, data = person.moment.theta, person.moment.scene.dataset
    excess = cost(data, theta) - cost(data, np.polyfit(data.x[:, 0], data.y, 1)[::-1])
    assert person.sees_theta_at(
        person.data, person.data.to_pixels(np.array([0.5, theta[0] + 0.5 * theta[1]]))
    )
    assert person.sees_theta_at(person.contours, person.contour_pixel(theta))
    assert person.sees_theta_at(person.bowl, person.bowl.pixel_of(theta))
    assert person.sees_theta_at(person.cost, person.cost.to_pixels(np.array([3, np.log10(excess)])))


def test_a_click_on_the_contours_starts_a_descent_there_and_moves_nothing_else(person):
    contours = person.contours
    frame = contours.frame
    assert person.moment.untouched
    person.click(contours, person.contour_pixel([-250, 50]))
    assert person.moment.scene.start == pytest.approx((-250, 50), abs=2)
    assert (person.moment.playing, person.moment.untouched, contours.frame) == (True, False, frame)
    person.wait(lambda: person.moment.step > 1)


def test_dragging_the_start_bends_the_whole_path_before_the_button_is_let_go(person):
    contours, before = person.contours, person.moment.trace
    end = person.contour_pixel([-200, 250])
    person.drag(contours, person.contour_pixel(before.scene.start), end, release=False)
    person.settle()
    assert person.moment.scene.start == pytest.approx((-200, 250), abs=2)
    assert (person.moment.step, person.moment.ghost) == (0, before)
    assert person.sees_theta_at(contours, person.contour_pixel(person.moment.trace.thetas[1]))
    person.release(contours, end)
    assert person.moment.playing


def test_hovering_the_contours_shows_that_line_as_a_ghost(person):
    data, ink = person.data, person.window.look.theme.ghost
    along = np.rint(data.to_pixels(np.c_[np.linspace(0.1, 0.6), 50 + 50 * np.linspace(0.1, 0.6)])).astype(int)

    def dashes():
        return sum(like(pixels(data)[y - 4 : y + 5, x], ink, 200).any() for x, y in along)

    assert dashes() == 0
    person.move(person.contours, person.contour_pixel([50, 50]))
    assert person.moment.hover == pytest.approx([50, 50], abs=2)
    assert cost_at(person.moment, person.moment.hover) == pytest.approx(
        cost(person.moment.scene.dataset, person.moment.hover)
    )
    assert dashes() > 20


def test_the_contours_zoom_about_the_pointer_pan_and_go_home(person):
    contours, spot = person.contours, np.array([200.0, 100])
    home, under, before = contours.frame, contours.from_pixels(spot), pixels(contours)
    person.scroll(contours, spot, 3)
    assert contours.frame.half[0] == pytest.approx(home.half[0] / 1.2**3)
    assert contours.to_pixels(under) == pytest.approx(spot, abs=1)
    person.drag(contours, spot, spot + 40, RIGHT)
    assert contours.to_pixels(under) == pytest.approx(spot + 40, abs=1)
    assert (pixels(contours) != before).mean() > 0.3
    person.press("Home")
    assert contours.frame == home


def test_a_typed_start_far_away_is_framed_and_so_is_the_way_back(person):
    home = person.contours.frame
    person.type(person.panel.start.fields[0], "1e6")
    assert person.contours.frame.holds(np.array([1e6, 20]))
    person.type(person.panel.start.fields[0], "100")
    assert person.contours.frame == home


@pytest.mark.parametrize("scaling", ["none", "standard", "range"])
@pytest.mark.parametrize("start", [(), (-200, 30), (0, 300), (0, 0), (300, -150)])
def test_the_default_view_shows_the_bottom_of_the_bowl_and_the_whole_path(visit, scaling, start):
    person = visit(scaling=scaling, start=start)
    bowl = person.bowl
    path = bowl.pixel_of(person.moment.trace.thetas)
    assert not bowl.hides(path).any()
    assert ((path[:, :2] > 0) & (path[:, :2] < bowl.size().toTuple())).all()


def test_a_click_on_the_bowl_sets_the_theta_under_the_pointer(person):
    bowl = person.bowl
    person.click(bowl, bowl.pixel_of(np.array([-100.0, 250])))
    assert person.moment.scene.start == pytest.approx((-100, 250), abs=8)
    assert person.moment.playing


def test_a_drag_turns_the_bowl_and_a_hidden_path_shows_faintly(visit):
    person = visit(scaling="standard")
    bowl, start = person.bowl, person.moment.scene.start
    person.press("End")
    bold = like(pixels(bowl), person.window.look.theme.theta).sum()
    person.drag(bowl, (200, 150), (200, 80))
    assert person.moment.scene.start == start
    spot = bowl.pixel_of(person.moment.trace.thetas[-1:])
    assert bowl.hides(spot).all()
    assert like(pixels(bowl), person.window.look.theme.theta).sum() < bold / 2
    red, _, blue = pixels(bowl)[int(spot[0, 1]) + 3, int(spot[0, 0])]
    assert red > blue
    person.scroll(bowl, (200, 150), 2)
    assert bowl.rig.camera.zoom == pytest.approx(1.44)
    person.press("Home")
    assert not bowl.hides(bowl.pixel_of(person.moment.trace.thetas)).any()


def test_dragging_a_handle_pivots_the_line_about_the_other(person):
    data = person.data
    left, right = data.handles
    person.drag(data, right, right + np.array([0, 60]))
    assert data.handles == pytest.approx(np.array([left, right + np.array([0, 60])]), abs=1)
    assert float(person.panel.start.fields[1].text()) == pytest.approx(person.moment.theta[1], rel=1e-5)


def test_dragging_the_line_slides_it(person):
    data, grip = person.data, [0.75, 0.25] @ person.data.handles
    person.drag(data, grip, grip + np.array([0, 50]))
    assert person.moment.theta[1] == pytest.approx(20)
    assert [0.75, 0.25] @ data.handles == pytest.approx(grip + np.array([0, 50]), abs=1)


def test_the_probe_reads_a_prediction(person):
    data = person.data
    assert data.prediction == "a 1,250 ft² house sells for $285,000"
    start, end = data.to_pixels(np.array([[1.25, 8], [2, 8]]))
    person.drag(data, start, end)
    (probe,) = person.moment.query
    assert probe == pytest.approx(2, abs=0.011)
    assert data.prediction == f"a {1000 * probe:,.0f} ft² house sells for ${260_000 + 20_000 * probe:,.0f}"


def test_a_click_selects_a_point(person):
    data, dataset = person.data, person.moment.scene.dataset
    row = dataset.x.argmax()
    person.click(data, data.to_pixels(np.array([dataset.x[row, 0], dataset.y[row]])))
    assert person.moment.selected_row == row


def test_residuals_show_as_segments_squares_or_not_at_all(person):
    data, warm = person.data, {}
    for style, button in data.errors.buttons.items():
        person.click(button)
        picture = pixels(data)
        warm[style] = (picture[..., 0] > picture[..., 2] + 10).sum()
    assert warm["none"] * 1.5 < warm["segments"] < warm["squares"] / 2


def test_the_cost_can_be_read_on_a_linear_scale_and_scrubbed(person):
    pane = person.cost
    person.click(pane.scale.buttons["linear"])
    start_cost = cost(person.moment.scene.dataset, person.moment.theta)
    assert person.sees_theta_at(pane, pane.to_pixels(np.array([0, start_cost])))
    person.click(pane, pane.to_pixels(np.array([1000, start_cost / 2])))
    assert person.moment.step == pytest.approx(1000, abs=10)


def test_the_keyboard_moves_the_start_the_probe_and_the_camera(person):
    shift = Qt.KeyboardModifier.ShiftModifier
    azimuth = person.bowl.rig.camera.azimuth
    for pane in (person.bowl, person.data, person.contours):
        pane.setFocus()
        person.press("Right", modifier=shift)
    assert person.bowl.rig.camera.azimuth != azimuth
    assert person.moment.query[0] > 1.25
    assert person.moment.scene.start[0] > 260


def test_a_lone_outlier_shows_among_many_rows(visit):
    x, y = np.random.default_rng(0).normal(size=(2, 20_000))
    person = visit([np.r_[x, 9], np.r_[y, 9]], scaling="standard")
    column, row = person.data.to_pixels(np.array([9.0, 9])).astype(int)
    assert like(pixels(person.data)[row - 3 : row + 4, column - 3 : column + 4], "#2160cf", 300).any()
