"""A few rows of live text in a corner of a plot."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gdviz.core.arrays import Array
from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.views import lettering
from gdviz.ui.widgets.labels import text_widths

MARGIN, SWATCH = 6, 29
type Corner = tuple[int, int]


class Row(NamedTuple):
    stroke: QPen | None
    text: str
    muted: bool = False


def paint(painter: QPainter, rows: list[Row], area: QRectF, side: Corner, like: str = "") -> QRectF:
    """`side` runs from (−1, −1), the upper left, to (1, 1).

    What follows a row's last “= ” gets at least the room of `like`, so that the rows stand still.
    """
    colours, room = theme.current(), area.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
    indent = 4 + (SWATCH if any(row.stroke is not None for row in rows) else 0)
    roomy = [row.text.rpartition("= ")[0] + "= " + like for row in rows if like]
    for_text = int(area.right() - room.left()) - indent
    with lettering.type_that_fits(painter, [row.text for row in rows] + roomy, for_text) as metrics:
        # A number that was only cut off would read as another.
        width_of, elide = text_widths(painter.font()), Qt.TextElideMode.ElideRight
        texts = [
            text if width_of(text) <= for_text else metrics.elidedText(text, elide, for_text + 1)
            for _, text, _ in rows
        ]
        widths = [indent + width_of(text) + 5 for text in texts + roomy]
        width, height = max(widths), metrics.height() + 3
        left = max(room.left() + (room.width() - width) * (side[0] + 1) // 2, room.left())
        top = room.top() + (room.height() - height * len(rows)) * (side[1] + 1) // 2
        whole = QRectF(left, top, width, height * len(rows))
        for row, text, own_width in zip(rows, texts, widths, strict=False):
            box = QRectF(left, top, width if like else own_width, height)
            painter.fillRect(box, theme.tint(colours.card, 0.7))
            if row.stroke is not None:
                painter.setPen(row.stroke)
                painter.drawLine(QLineF(left + 4, box.center().y(), left + SWATCH - 3, box.center().y()))
            painter.setPen(QColor(colours.muted if row.muted else colours.text))
            painter.drawText(box.adjusted(indent, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
            top += height
    return whole


def free_corner(
    painter: QPainter, area: QRectF, corners: list[Corner], like: str, rows: int, points: Array
) -> Corner:
    """The first at which rows as long as `like` would cover none of these pixels, or else the very first."""
    size = SWATCH + text_widths(painter.font())(like) + 9, rows * (painter.fontMetrics().height() + 3)
    middle, half = np.array(area.center().toTuple()), np.array(area.size().toTuple()) / 2
    near = half - MARGIN - size
    for corner in corners:
        if not ((points - middle) * corner > near).all(axis=1).any():
            return corner
    return corners[0]


def sample_note(drawn: int, among: int) -> list[Row]:
    note = translate("DataView", "{some} of {all} drawn").format(some=drawn, all=numbers.count(among))
    return [Row(None, note, muted=True)] if drawn < among else []
