"""Strokes, markers and labels."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter, QPen, QPolygonF, QRadialGradient

from gradviz.core.arrays import Flags, Floats, Ints
from gradviz.ui.drawing import medium
from gradviz.ui.theme import Look

LABEL_SCALE = 0.9
# The segments in each piece of a line, and the width under which even a translucent one shows no joints.
PIECE, FINE = 24, 2.0
# The marks of the classes after the first, which is round: so many corners, turned so far, and so large.
SHAPES = ((3, 0.0, 1.35), (4, 0.5, 1.2), (4, 0.0, 1.25), (3, 0.5, 1.35), (5, 0.0, 1.15))


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def pen(colour: str, width: float, opacity: float = 1, dashed: bool = False) -> QPen:
    """Round caps take Qt's slow path, so an opaque pen's are square and a translucent one's flat."""
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    cap = Qt.PenCapStyle.SquareCap if opacity == 1 and not dashed else Qt.PenCapStyle.FlatCap
    target = medium.current()
    made = QPen(tint(colour, opacity), width or target.hairline, style, cap)
    if target.is_direct:
        made.setCapStyle(Qt.PenCapStyle.RoundCap if cap is Qt.PenCapStyle.SquareCap else cap)
        made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return made


def point(xy: Floats) -> QPointF:
    return QPointF(float(xy[0]), float(xy[1]))


def holds(area: QRectF, xy: Floats) -> bool:
    """Qt's own test takes NaN to be inside."""
    return bool(area.left() <= xy[0] <= area.right() and area.top() <= xy[1] <= area.bottom())


def polygon(points: Floats) -> QPolygonF:
    if not len(points):
        return QPolygonF()
    shape: QPolygonF = pg.functions.arrayToQPolygonF(points[:, 0], points[:, 1])
    return shape


def image(pixels: Ints, transparent: bool = False) -> QImage:
    """A view of 0xAARRGGBB pixels, which keeps them alive."""
    form = QImage.Format.Format_ARGB32 if transparent else QImage.Format.Format_RGB32
    view: QImage = pg.functions.ndarray_to_qimage(np.ascontiguousarray(pixels), form)
    return view


def paste(painter: QPainter, box: QRectF, picture: QImage) -> None:
    """In a PDF, Qt would make the picture as translucent as the last brush was."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawImage(box, picture)


def pack(rgb: Floats) -> Ints:
    """Opaque pixels from red, green and blue along the last axis."""
    packed: Ints = rgb.clip(0, 255).astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32) | 0xFF000000
    return packed


def segments(painter: QPainter, starts: Floats, ends: Floats, stroke: QPen) -> None:
    if len(starts):
        painter.setPen(stroke)
        painter.drawLines([QLineF(*row) for row in np.hstack([starts[:, :2], ends[:, :2]]).tolist()])


def polyline(painter: QPainter, points: Floats, joined: Flags | None = None) -> None:
    """Stroke a line with the painter's pen. It breaks after each point that is not `joined` to the next."""
    if len(points) < 2:
        return
    if _gains_by_pieces(painter):
        line, breaks = polygon(points), [] if joined is None else (np.flatnonzero(~joined) + 1).tolist()
        for start, end in pairwise([0, *breaks, len(points)]):
            for first in range(start, end - 1, PIECE):
                painter.drawPolyline(line.mid(first, min(PIECE + 1, end - first)))
    elif joined is None:
        painter.drawPolyline(polygon(points))
    else:
        painter.strokePath(pg.arrayToQPath(points[:, 0], points[:, 1], joined, False), painter.pen())


def _gains_by_pieces(painter: QPainter) -> bool:
    """Qt strokes a line wider than a pixel several times faster in short pieces, but joints must not show."""
    stroke = painter.pen()
    width = stroke.widthF()
    hides_joints = stroke.style() is Qt.PenStyle.SolidLine and (stroke.color().alpha() == 255 or width < FINE)
    return (
        hides_joints and width * painter.device().devicePixelRatioF() > 1 and not medium.current().is_direct
    )


def curve(painter: QPainter, points: Floats, stroke: QPen) -> None:
    painter.setPen(stroke)
    polyline(painter, points)


def dots(
    painter: QPainter, points: Floats, radius: float, fill: QColor | str, edge: QPen | None = None
) -> None:
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill))
    for x, y in points[:, :2].tolist():
        painter.drawEllipse(QPointF(x, y), radius, radius)


def stamps(
    painter: QPainter,
    points: Floats,
    radius: float,
    fill: QColor,
    edge: QColor,
    shape: int = 0,
    rim: float = 0,
) -> None:
    """Many dots alike. Copying one picture is several times faster than drawing each."""
    ratio, shape = painter.device().devicePixelRatioF(), shape % (len(SHAPES) + 1)
    if medium.current().is_direct:
        painter.save()
        _draw_marks(painter, points, radius, fill, QPen(edge, rim or medium.current().hairline), shape)
        painter.restore()
        return
    picture = _dot_picture(round(radius, 1), fill.rgba(), edge.rgba(), ratio, shape, rim)
    corners = np.round((points - picture.deviceIndependentSize().width() / 2) * ratio) / ratio
    for x, y in corners.tolist():
        painter.drawImage(QPointF(x, y), picture)


@lru_cache(maxsize=64)
def _dot_picture(radius: float, fill: int, edge: int, ratio: float, shape: int, rim: float) -> QImage:
    size = SHAPES[shape - 1][2] if shape else 1
    side = int(2 * (radius * size + 1 + rim / 2) * ratio) + 1
    picture = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(ratio)
    picture.fill(0)
    with smooth_painter(picture) as painter:
        centre, outline = np.full((1, 2), side / ratio / 2), QPen(QColor.fromRgba(edge), rim)
        _draw_marks(painter, centre, radius, QColor.fromRgba(fill), outline, shape)
    return picture


def _draw_marks(
    painter: QPainter, points: Floats, radius: float, fill: QColor, edge: QPen, shape: int
) -> None:
    if not shape:
        dots(painter, points, radius, fill, edge)
        return
    corners, turn, size = SHAPES[shape - 1]
    angles = 2 * np.pi * (np.arange(corners) + turn) / corners
    outline = polygon(radius * size * np.c_[np.sin(angles), -np.cos(angles)])
    painter.setPen(edge)
    painter.setBrush(fill)
    for x, y in points.tolist():
        painter.drawPolygon(outline.translated(x, y))


def cross(painter: QPainter, look: Look, xy: Floats, colour: str) -> None:
    """The mark of the minimum."""
    arms = np.array([[1, 1], [1, -1]]) * look.em * 0.3
    segments(painter, xy[:2] - arms, xy[:2] + arms, pen(colour, look.stroke * 0.65))


def ball(painter: QPainter, look: Look, xy: Floats, size: float = 0.5, text: str = "") -> None:
    """The mark of θ. In a race it bears its lane's number, so that colour is not all that tells it apart."""
    if medium.current().is_direct:
        painter.save()
        _draw_ball(painter, look, point(xy), size, text)
        painter.restore()
        return
    picture = _ball_picture(look, size, text, painter.device().devicePixelRatioF())
    half = picture.deviceIndependentSize().width() / 2
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(QRectF(xy[0] - half, xy[1] - half, 2 * half, 2 * half), picture)


@lru_cache(maxsize=128)
def _ball_picture(look: Look, size: float, text: str, ratio: float) -> QImage:
    side = 2 * round(size * look.em + look.stroke)
    # At twice the resolution, it glides between pixels without blurring.
    picture = QImage(
        round(2 * side * ratio), round(2 * side * ratio), QImage.Format.Format_ARGB32_Premultiplied
    )
    picture.setDevicePixelRatio(2 * ratio)
    picture.fill(0)
    with smooth_painter(picture) as painter:
        _draw_ball(painter, look, QPointF(side, side) / 2, size, text)
    return picture


def _draw_ball(painter: QPainter, look: Look, centre: QPointF, size: float, text: str) -> None:
    radius, colour = size * look.em, QColor(look.theme.theta)
    corner = QPointF(radius, radius)
    shine = QRadialGradient(centre - corner * 0.35, radius * 1.4)
    shine.setStops([(0, colour.lighter(125 if text else 165)), (0.45, colour), (1, colour.darker(135))])
    painter.setPen(pen("white", look.stroke / 2))
    painter.setBrush(shine)
    painter.drawEllipse(centre, radius, radius)
    painter.setFont(look.font(size * (1.35 if len(text) == 1 else 1.1), bold=True))
    painter.setPen(QColor(look.theme.on_accent))
    painter.drawText(QRectF(centre - corner * 2, centre + corner * 2), Qt.AlignmentFlag.AlignCenter, text)


def hover_ring(painter: QPainter, look: Look, xy: Floats) -> None:
    """The mark of the θ under the pointer."""
    dots(
        painter, xy[None], look.em * 0.32, tint(look.theme.card, 0.6), pen(look.theme.ghost, look.stroke / 2)
    )


def text_at(painter: QPainter, xy: Floats, text: str, away: tuple[float, float] = (0, 0)) -> QRectF:
    """Draw text beside a point: `away` is (1, 0) for to its right, (0, −1) for above it, and so on."""
    box = text_box(painter, xy, text, away)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
    return box


def text_box(painter: QPainter, xy: Floats, text: str, away: tuple[float, float]) -> QRectF:
    metrics = painter.fontMetrics()
    width, height = metrics.horizontalAdvance(text), metrics.height()
    return QRectF(xy[0] + (away[0] - 1) * width / 2, xy[1] + (away[1] - 1) * height / 2, width, height)


def elided(painter: QPainter, text: str, width: float) -> str:
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))


def kept_within(box: QRectF, area: QRectF) -> QRectF:
    left = max(area.left(), min(box.left(), area.right() - box.width()))
    top = max(area.top(), min(box.top(), area.bottom() - box.height()))
    return QRectF(left, top, box.width(), box.height())


def label(
    painter: QPainter,
    look: Look,
    xy: Floats,
    text: str,
    within: QRectF,
    away: tuple[float, float] = (0, -1),
    colour: str = "",
    scale: float = LABEL_SCALE,
    bold: bool = False,
) -> QRectF:
    """Plain text on a plate beside a point, moved as needed to stay within an area."""
    painter.setFont(look.font(scale, bold))
    pad, margin = look.em * 0.4, look.em * 0.25
    room = within.adjusted(margin, margin, -margin, -margin)
    text = elided(painter, text, room.width() - 2 * pad)
    box = text_box(painter, xy[:2] + np.array(away) * look.em * 0.9, text, away)
    box = kept_within(box.adjusted(-pad, -pad / 2, pad, pad / 2), room)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(look.theme.card, 0.78))
    painter.drawRoundedRect(box, pad, pad)
    painter.setPen(QColor(colour or look.theme.text))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return box


def clip_segments(starts: Floats, ends: Floats, area: QRectF) -> tuple[Floats, Floats, Flags]:
    """Cut segments to an area, as a diverging run's would overflow Qt's rasteriser.

    Coordinates after the first two are carried along. The flags mark the segments that touch the area.
    """
    low, high = np.array([area.left(), area.top()]), np.array([area.right(), area.bottom()])
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        along = ends - starts
        near, far = (low - starts[:, :2]) / along[:, :2], (high - starts[:, :2]) / along[:, :2]
    enter = np.fmax.reduce(np.fmin(near, far), axis=1, initial=0)
    leave = np.fmin.reduce(np.fmax(near, far), axis=1, initial=1)
    touching = (enter <= leave) & np.isfinite(along).all(axis=1)
    starts, along = starts[touching], along[touching]
    cut = starts + enter[touching, None] * along, starts + leave[touching, None] * along
    for points in cut:
        points[:, :2] = points[:, :2].clip(low, high)
    return *cut, touching
