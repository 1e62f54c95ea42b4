"""The parts of a slide, each of which knows how tall it is at a width and how to draw itself."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gradviz.ui.drawing import marks, shapes, typeset
from gradviz.ui.theme import Look

WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
MATH_SCALE, TABLE_SCALE = 1.2, 0.9


@dataclass(frozen=True)
class Block:
    """`draw` is given the block's own rectangle."""

    height: float
    draw: Callable[[QPainter, QRectF], None]


def words(look: Look, width: float, text: str, colour: str, scale: float = 1, bold: bool = False) -> Block:
    font = look.font(scale, bold)
    # Neither an equation nor a point's coordinates are broken over two lines.
    text = re.sub(r"(\([^ ()]+,) ", "\\1\xa0", re.sub(" ([=≥≤−+]) ", "\xa0\\1\xa0", text))

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(box, WRAPPED, text)

    return Block(QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), WRAPPED, text).height(), draw)


def mathematics(look: Look, width: float, latex: str) -> Block:
    if not (renderer := typeset.formula(latex, look.theme.text)):
        return words(look, width, latex, look.theme.muted)
    size = renderer.viewBoxF().size()
    size *= min(MATH_SCALE * look.em / typeset.SIZE, width / size.width())

    def draw(painter: QPainter, box: QRectF) -> None:
        renderer.render(
            painter, QRectF(box.center().x() - size.width() / 2, box.top(), size.width(), size.height())
        )

    return Block(size.height(), draw)


def callout(look: Look, width: float, heading: str, text: str, colour: str) -> Block:
    pad = 0.55 * look.em
    inner = width - 2 * pad
    parts = words(look, inner, heading, colour, 0.85, bold=True), words(look, inner, text, look.theme.text)

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(marks.tint(colour, 0.11))
        painter.drawRoundedRect(box, pad, pad)
        stack(painter, box.adjusted(pad, 0.7 * pad, -pad, 0), parts, 0.1 * look.em)

    return Block(parts[0].height + parts[1].height * bool(text) + 1.7 * pad, draw)


def table(look: Look, width: float, rows: Sequence[Sequence[str]]) -> Block:
    """The first row is the heading. Where the columns are too wide, the widest wrap."""
    count, gap = max(map(len, rows)), 0.6 * look.em
    rows = [[*row, *[""] * (count - len(row))] for row in rows]
    wanted = (
        np.array([[look.width(cell, TABLE_SCALE, bold=True) for cell in row] for row in rows]).max(axis=0)
        + gap
        + 1
    )
    limits = np.linspace(0, wanted.max(), 60)[1:]
    widths = np.minimum(
        wanted, limits[max(int((np.minimum(wanted, limits[:, None]).sum(axis=1) <= width).sum()) - 1, 0)]
    )
    widths = widths + (width - widths.sum()) / count
    cells = [
        [
            words(look, each - gap, cell, look.theme.text, TABLE_SCALE, bold=not nth)
            for cell, each in zip(row, widths, strict=True)
        ]
        for nth, row in enumerate(rows)
    ]
    heights = [max(cell.height for cell in row) + 0.3 * look.em for row in cells]

    def draw(painter: QPainter, box: QRectF) -> None:
        top = box.top()
        for nth, (row, height) in enumerate(zip(cells, heights, strict=True)):
            for cell, left, each in zip(row, box.left() + widths.cumsum() - widths, widths, strict=True):
                cell.draw(painter, QRectF(left + gap / 2, top + 0.15 * look.em, each - gap, height))
            top += height
            painter.fillRect(
                QRectF(box.left(), top, width, 1), QColor(look.theme.border if nth else look.theme.muted)
            )

    return Block(sum(heights), draw)


def diagram(look: Look, width: float, stages: Sequence[str]) -> Block:
    """Boxes that lead from one to the next: across if they fit, and else downward."""
    em, theme = look.em, look.theme
    widths = [look.width(stage, TABLE_SCALE) + em for stage in stages]
    is_across = sum(widths) + 1.3 * em * (len(stages) - 1) <= width
    tall = max(words(look, width - em, stage, "", TABLE_SCALE).height for stage in stages) + 0.45 * em

    def draw(painter: QPainter, box: QRectF) -> None:
        spare, wide = (width - sum(widths)) / max(len(stages) - 1, 1), min(max(widths), width)
        for nth, stage in enumerate(stages):
            if is_across:
                own = QRectF(box.left() + sum(widths[:nth]) + nth * spare, box.top(), widths[nth], tall)
                tip, back = np.array([own.left() - 2, own.center().y()]), np.array([spare - 4, 0])
            else:
                own = QRectF(box.center().x() - wide / 2, box.top() + nth * (tall + 0.8 * em), wide, tall)
                tip, back = np.array([own.center().x(), own.top() - 1]), np.array([0, 0.8 * em - 2])
            if nth:
                shapes.arrow(painter, look, tip - back, tip, theme.muted, box, 0.55)
            painter.setPen(marks.pen(theme.accent, 1))
            painter.setBrush(marks.tint(theme.accent, 0.06))
            painter.drawRoundedRect(own, em / 3, em / 3)
            painter.setFont(look.font(TABLE_SCALE))
            painter.setPen(QColor(theme.text))
            painter.drawText(own, CENTRED, stage)

    return Block(tall if is_across else len(stages) * (tall + 0.8 * em) - 0.8 * em, draw)


def stack(painter: QPainter, box: QRectF, blocks: Sequence[Block], gap: float) -> None:
    top = box.top()
    for block in blocks:
        block.draw(painter, QRectF(box.left(), top, box.width(), block.height))
        top += block.height + gap
