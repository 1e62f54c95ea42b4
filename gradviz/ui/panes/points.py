"""The points of the data pane under the hand: finding one, moving it, and adding one."""

import math
from contextlib import suppress

import numpy as np

from gradviz.core.arrays import Floats
from gradviz.core.dataset import Dataset
from gradviz.core.problems import BadInput
from gradviz.ui import editing
from gradviz.ui.panes.plot import Plot

# In a larger cloud, a search at each move of the pointer would be slow, and would always find a point.
MOST_TO_HOVER = 5000
# With more rows, fitting them all again would take too long to do at each move.
MOST_TO_FOLLOW = 150_000


def row_near(
    plot: Plot, dataset: Dataset, at: Floats, reach: float, among: slice = slice(None)
) -> int | None:
    """The nearest row that is drawn within so many pixels."""
    (x, y), (far_x, far_y) = plot.from_pixels(at), plot.from_pixels(at + reach)
    with np.errstate(all="ignore"):
        distance = np.square((dataset.x[among, 0] - x) / (far_x - x)) + np.square(
            (dataset.y[among] - y) / (far_y - y)
        )
    return int(distance.argmin()) + (among.start or 0) if distance.min(initial=1) < 1 else None


def row_under(plot: Plot, dataset: Dataset, at: Floats) -> int | None:
    """The row that a press here would grab. In a cloud, that is only one which a click has selected."""
    selected = plot.moment.selected_row
    among = (
        slice(None)
        if dataset.rows <= MOST_TO_HOVER
        else slice(0, 0)
        if selected is None
        else slice(selected, selected + 1)
    )
    return row_near(plot, dataset, at, plot.look.em * 0.6, among)


def put_at(plot: Plot, dataset: Dataset, row: int, at: Floats, continuing: bool) -> None:
    """Put a row at a pixel, with no more digits than a pixel can tell. A class stays one of the classes."""
    x, y = plot.from_pixels(plot.clamped(at))
    x = rounded(x, 2 * plot.frame.half[0] / plot.area.width())
    y = rounded(y, 2 * plot.frame.half[1] / plot.area.height())
    if dataset.classes:
        y = float(np.clip(round(y), 0, len(dataset.classes) - 1))
    # Far enough out, a pixel stands for a number that no data may hold, and the point stays where it was.
    with suppress(BadInput):
        editing.put_point(plot.session, row, x, y, continuing)


def rounded(value: float, precision: float) -> float:
    return round(float(value), -math.floor(math.log10(precision)))
