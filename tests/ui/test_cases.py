"""The known pitfalls that lie in the picture."""

import numpy as np
import pytest

from tests.support import TWELVE_POINTS
from tests.ui.person import pixels


def test_a_diverging_path_is_drawn_leaving_the_frame(visit):
    person = visit([[1, 2], [300, 500]], alpha=0.8)
    contours = person.contours
    person.press("End")
    path = person.contour_pixel(person.moment.trace.thetas)
    outside = [contours.within_axes(pixel) for pixel in path].index(False)
    inside = [
        pixel for pixel in np.linspace(*path[outside - 1 : outside + 1], 400) if contours.within_axes(pixel)
    ]
    assert person.sees_theta_at(contours, inside[-3])
    assert contours.frame.half[0] < 3000


def test_an_unscaled_bowl_rises_on_every_side_and_fills_its_pane(visit):
    person = visit(TWELVE_POINTS, steps=2000)
    bowl, picture = person.bowl, pixels(person.bowl)
    assert (picture[..., 2] > picture[..., 0] + 40).mean() > 0.12
    column, row, _ = bowl.pixel_of(np.array([107.4047, 12.6275])).astype(int)
    brightness = np.median(
        np.lib.stride_tricks.sliding_window_view(picture.sum(axis=-1), (9, 9)), axis=(2, 3)
    )
    for dx, dy in ((45, 0), (-45, 0), (0, -45), (0, 40)):
        assert brightness[row + dy - 4, column + dx - 4] > brightness[row - 4, column - 12]


def test_with_equal_axes_a_step_crosses_the_contour_at_a_right_angle(visit):
    person = visit([[1, 3, 5, 9], [2, 3, 7, 8]], start=(8, 2))
    contours, (start, after) = person.contours, person.moment.trace.thetas[:2]
    along_contour = np.array([[0, -1], [1, 0]]) @ person.moment.space.objective.gradient(start)

    def cosine():
        step, tangent = (
            person.contour_pixel(end) - person.contour_pixel(start) for end in (after, start + along_contour)
        )
        return step @ tangent / np.hypot(*step) / np.hypot(*tangent)

    assert abs(cosine()) > 0.3
    assert "Unequal axes" in contours.axis_specs()[0].note
    person.click(contours.equal_axes)
    assert cosine() == pytest.approx(0, abs=1e-9)
    assert contours.axis_specs()[0].note == ""


@pytest.mark.parametrize("scaling", ["none", "standard"])
@pytest.mark.parametrize(
    "columns",
    [
        [[2, 2, 2], [1, 2, 3]],
        [[3], [7]],
        [[0, 0], [0, 0]],
        [[1, 2, 3], [1, 2, 3]],
        [[2001, 2002, 2005], [3, 1, 8]],
        [[1.7e9, 1.7e9 + 60, 1.7e9 + 200], [1e12, 1e12 + 1, 1e12 + 5]],
        [[1e-9, 2e-9, 4e-9], [3e-9, 1e-9, 9e-9]],
        [[1e-45, 3e-45], [1e49, -1e49]],
    ],
)
def test_odd_data_leave_no_pane_empty(visit, columns, scaling):
    person = visit(columns, scaling=scaling, steps=300)
    person.press("End")
    for card in person.window.grid.cards:
        assert len(np.unique(pixels(card.pane).sum(axis=-1))) > 100
    assert "too large" not in person.window.console.working.text
