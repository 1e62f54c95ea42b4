"""A lit height field, drawn by numpy alone.

Under an orthographic camera, each column of the screen is one straight line on the ground. Walk it from
front to back, keeping the highest and the lowest pixel reached so far. Where the surface climbs above
that horizon its top is seen, and where it dips below, its underside. The pixels between one horizon and
the next take one colour, so a single `np.repeat` paints the picture, and the horizons tell what is hidden.
"""

from functools import cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPolygonF, QTransform

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.ui.drawing import marks, medium
from gradviz.ui.drawing.camera import Projection
from gradviz.ui.theme import ramp

SHADES = 256
# What is left of red, green and blue in full shade. Blue shadows keep the colours from going muddy.
BLUE_SHADOW = (0.1, 0.48, 0.7)
# The most pixels in the surface's picture, and the samples along each of its columns.
RESHAPING, COARSE, FINE = (90_000, 80), (200_000, 128), (780_000, 256)
# Small blocks of columns keep the working arrays in the processor's cache.
BLOCK_SAMPLES = 24_000
# The same two for an export, and the samples that it takes for each pixel of a column until then.
FINEST, SAMPLES_PER_PIXEL = (6_000_000, 800), 0.33


def fineness(area: QRectF, on_screen: tuple[int, int]) -> tuple[float, int]:
    """A surface's density and samples. Only a screen is held to the given budget."""
    target = medium.current()
    pixels, samples = on_screen if target.is_screen else FINEST
    density: float = min((pixels / (area.width() * area.height())) ** 0.5, target.density or 2.0)
    if target.is_screen:
        return density, samples
    return density, int(np.clip(area.height() * density * SAMPLES_PER_PIXEL, COARSE[1], samples))


class Relief:
    """Heights on a square grid, indexed [v, u], with their unit normals. Above 1 the surface is cut off.

    A height of NaN is a hole.
    """

    def __init__(self, heights: Floats) -> None:
        self.heights = heights.clip(-1e6, 1e6).astype(np.float32)
        self.has_holes = bool(np.isnan(heights).any())
        along_v, along_u = np.gradient(self.heights, 2 / (len(heights) - 1))
        normals = np.nan_to_num(np.stack([-along_u, -along_v, np.ones_like(along_u)], axis=-1))
        self.normals = normals / np.linalg.norm(normals, axis=-1, keepdims=True)


class Surface:
    """One view of a relief, with `density` pixels of its own to each of the pane's."""

    def __init__(
        self,
        relief: Relief,
        view: Projection,
        area: QRectF,
        colours: tuple[str, ...],
        density: float,
        samples: int,
        shadow: tuple[float, ...] = BLUE_SHADOW,
    ) -> None:
        self._view, self._density, self._samples = view, density, samples
        reach = np.abs(view.right).sum() * view.per_across
        left, right = max(area.left(), view.origin[0] - reach), min(area.right(), view.origin[0] + reach)
        self._left, self._rows = left, int(area.bottom() * density) + 1
        self._x = left + (np.arange(max(2, int((right - left) * density))) + 0.5) / density
        across = (self._x - view.origin[0]) / view.per_across
        self._ground = across[:, None] * view.right
        self._near, self._far = _floor_crossings(self._ground, view.away)

        # Height and light share one complex grid, so that one look-up finds both.
        self._grid = (relief.heights + 1j * _light(relief, view)).astype(np.complex64)
        self._has_holes = relief.has_holes
        self._palette = _palette(colours, shadow)
        self._top, self._bottom = np.empty((2, len(across), samples), np.float32)
        self._covered = np.empty(len(across), bool)
        self._pixels = np.empty((len(across), self._rows), np.uint32)
        width = BLOCK_SAMPLES // samples
        for first in range(0, len(across), width):
            self._sweep(slice(first, first + width))

    def draw(self, painter: QPainter) -> None:
        """Fill the silhouette with the picture, which leaves the edge as clean as any other shape's."""
        pixels, self._pixels = self._pixels, self._pixels[:0]
        picture = marks.image(pixels, transparent=self._has_holes)
        brush = QBrush(picture)
        # The picture is stored column by column, so its transform swaps x and y.
        brush.setTransform(QTransform(0, 1 / self._density, 1 / self._density, 0, self._left, 0))
        x = self._x[self._covered]
        upper, lower = np.c_[x, self._top[self._covered, -1]], np.c_[x, self._bottom[self._covered, -1]]
        silhouette = marks.polygon(np.r_[upper, lower[::-1]])
        if medium.current().is_direct:
            self._draw_cut_out(painter, silhouette, brush)
        else:
            _fill(painter, silhouette, brush)

    def hides(self, points: Floats) -> Flags:
        """Whether the surface lies in front of each projected point."""
        x, y, depth = points.T
        before = np.floor(((x - self._left) * self._density - 0.5).clip(0, len(self._x) - 2)).astype(int)
        hidden: Flags = (x >= self._x[0]) & (x <= self._x[-1])
        # A point on a steep wall lies between two columns, and is seen if either says so.
        for column in (before, before + 1):
            share = (depth - self._near[column]) / (self._far[column] - self._near[column])
            sample = (share.clip(0, 1) * (self._samples - 1)).astype(int) - 1
            behind = (y > self._top[column, sample] + 0.5) & (y < self._bottom[column, sample] - 0.5)
            hidden &= behind & (sample >= 0) & self._covered[column]
        return hidden

    def pick(self, xy: Floats) -> Floats | None:
        """The point of the ground under the piece of surface that a pixel shows."""
        column = int(np.floor((xy[0] - self._left) * self._density))
        if not (0 <= column < len(self._x) and self._covered[column]):
            return None
        top, bottom = self._top[column], self._bottom[column]
        if not top[-1] <= xy[1] <= bottom[-1]:
            return None
        horizon, y = (-top, -xy[1]) if xy[1] < top[0] else (bottom, xy[1])
        after = max(1, int(horizon.searchsorted(y)))
        sample = np.interp(y, horizon[after - 1 : after + 1], [after - 1, after])
        depth = self._near[column] + (self._far[column] - self._near[column]) * sample / (self._samples - 1)
        ground: Floats = self._ground[column] + depth * self._view.away
        return ground

    def _draw_cut_out(self, painter: QPainter, silhouette: QPolygonF, brush: QBrush) -> None:
        """SVG has no brush that is a picture, so it is given a picture that is clear around the surface."""
        within = QRectF(self._left, 0, len(self._x) / self._density, self._rows / self._density)
        box = silhouette.boundingRect().intersected(within).toAlignedRect()
        if box.isEmpty():
            return
        picture = QImage(box.size() * self._density, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(0)
        with marks.smooth_painter(picture) as cutter:
            cutter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            cutter.setWindow(box)
            _fill(cutter, silhouette, brush)
        marks.paste(painter, QRectF(box), picture)

    def _sweep(self, block: slice) -> None:
        view = self._view
        near, far = (ends[block, None].astype(np.float32) for ends in (self._near, self._far))
        depth = near + (far - near) * np.linspace(0, 1, self._samples, dtype=np.float32)
        ground = self._ground[block].astype(np.float32)
        away_u, away_v = view.away.tolist()
        found = _bilinear(self._grid, ground[:, :1] + away_u * depth, ground[:, 1:] + away_v * depth)
        height, light = found.real, found.imag
        holes = np.isnan(height) if self._has_holes else None
        if holes is not None:
            height, light = np.where(holes, np.float32(1e6), height), np.nan_to_num(light)

        inside = height <= 1
        self._covered[block] = inside.any(axis=1)
        first, last = inside.argmax(axis=1), self._samples - 1 - inside[:, ::-1].argmax(axis=1)
        depth = depth.clip(_rim_crossing(depth, height, first, -1), _rim_crossing(depth, height, last, 1))
        height = height.clip(0, 1)
        y = float(view.origin[1]) - view.per_depth * depth - view.per_height * height
        if holes is not None:
            # A hole moves neither horizon, so it takes the place of the last sample that is not in one.
            places = np.where(holes, first[:, None], np.arange(self._samples))
            y = np.take_along_axis(y, np.maximum.accumulate(places, axis=1), axis=1)
        top = self._top[block] = np.minimum.accumulate(y, axis=1)
        bottom = self._bottom[block] = np.maximum.accumulate(y, axis=1)

        index = (np.sqrt(height[:, 1:]) * 255).astype(np.int32) * SHADES + light[:, 1:].astype(np.int32)
        colours = np.hstack([self._palette[0].take(index[:, ::-1]), self._palette[1].take(index)])
        if holes is not None:
            gaps = holes[:, 1:] | holes[:, :-1]
            colours[np.hstack([gaps[:, ::-1], gaps])] = 0
        edges = (
            (np.hstack([top[:, ::-1], bottom[:, 1:]]) * self._density + 0.5)
            .clip(0, self._rows)
            .astype(np.int32)
        )
        # The outermost colours run on to the ends of the column, for the antialiased edge to blend.
        edges[edges == edges[:, -1:]] = self._rows
        edges[edges == edges[:, :1]] = 0
        edges[:, -1] = self._rows
        self._pixels[block] = np.repeat(colours.ravel(), np.diff(edges).ravel()).reshape(-1, self._rows)


def _fill(painter: QPainter, shape: QPolygonF, brush: QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawPolygon(shape)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def _floor_crossings(ground: Floats, away: Floats) -> tuple[Floats, Floats]:
    """The depths at which each line enters and leaves the square."""
    away = np.where(np.abs(away) < 1e-9, 1e-9, away)
    one, other = (-1 - ground) / away, (1 - ground) / away
    near = np.minimum(one, other).max(axis=1)
    return near, np.maximum(np.maximum(one, other).min(axis=1), near + 1e-6)


def _rim_crossing(depth: Floats, height: Floats, inner: Ints, outward: int) -> Floats:
    """The depth at which each line's height passes 1, just beyond its sample `inner`."""
    line, outer = np.arange(len(inner)), (inner + outward).clip(0, depth.shape[1] - 1)
    rise = np.maximum(height[line, outer] - height[line, inner], 1e-9)
    share = ((1 - height[line, inner]) / rise).clip(0, 1)
    crossing: Floats = depth[line, inner] + share * (depth[line, outer] - depth[line, inner])
    return crossing[:, None]


def _bilinear(grid: np.ndarray, u: Floats, v: Floats) -> np.ndarray:
    size = len(grid)
    u, v = (((each + 1) * ((size - 1) / 2)).clip(0, size - 1.001) for each in (u, v))
    column, row = np.floor(u), np.floor(v)
    u, v, corner, flat = u - column, v - row, (row * size + column).astype(np.intp), grid.ravel()
    near, far = flat.take(corner), flat[size:].take(corner)
    near += (flat[1:].take(corner) - near) * u
    far += (flat[size + 1 :].take(corner) - far) * u
    blended: np.ndarray = near + (far - near) * v
    return blended


def _light(relief: Relief, view: Projection) -> Floats:
    """Each grid point's shade, under a lamp that stays over the viewer's left shoulder."""
    lamp = np.r_[-0.55 * view.right - 0.45 * view.away, 0.7].astype(np.float32)
    shade: Floats = (0.5 + 0.5 * relief.normals @ (lamp / np.linalg.norm(lamp))).clip(0, 1) * (SHADES - 1)
    return shade


@cache
def _palette(colours: tuple[str, ...], shadow: tuple[float, ...]) -> tuple[Ints, Ints]:
    """Pixels by height and shade, for the top of the surface and for its underside."""
    base, dark = ramp(colours)[:, None], np.array(shadow, np.float32)
    lit = np.linspace(0, 1, SHADES, dtype=np.float32)[:, None]
    top = base * (dark + (1.04 - dark) * lit)
    top += (255 - top) * 0.26 * lit**18
    underside = base * (dark + (1 - dark) * (1 - lit) ** 1.2 * 1.1)
    return marks.pack(top).ravel(), marks.pack(underside).ravel()
