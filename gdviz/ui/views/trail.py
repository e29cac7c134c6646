"""A long path that grows from frame to frame, of which a step then paints only the end."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from gdviz.core.arrays import Array
from gdviz.ui.views import ink
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.stamps import FINE

# Segments are kept this many at a time, so that a step back seldom has to begin again.
STRETCH = 4
# A shorter path is painted about as soon as a picture of it is copied.
LEAST_PIXELS = 2500


class Trail:
    """Keeps a picture of the segments that the last two frames began with."""

    def __init__(self) -> None:
        self._picture, self._box = QPixmap(), QRectF()
        self._rows, self._kept = np.empty((0, 4)), 0
        self._look: object = None

    def path(self, painter: QPainter, canvas: Canvas, points: Array, stroke: QPen) -> Array:
        """As `ink.path` does."""
        rows, exits = ink.in_view(canvas, points)
        if painter.testRenderHint(FINE):
            ink.segments(painter, rows, stroke)
            return exits
        # At a scale such as 150%, a widget may begin in the middle of one of the screen's pixels.
        onto_screen = painter.deviceTransform()
        scale = onto_screen.m11()
        shift = QPointF(onto_screen.dx() % 1, onto_screen.dy() % 1) / scale
        look = canvas, stroke, scale, shift
        same = _common_start(rows, self._rows) if look == self._look else 0
        self._rows, self._look = rows, look
        if same < self._kept:
            self._kept = 0
        settled = same - same % STRETCH
        if settled > self._kept and (self._kept or _length(rows[:settled]) > LEAST_PIXELS):
            if not self._kept:
                self._clear(canvas.area, scale)
            self._keep(rows[self._kept : settled] + shift.toTuple() * 2, stroke)
        if self._kept:
            part = QRectF(self._box.topLeft() * scale, self._box.size() * scale).toAlignedRect()
            painter.drawPixmap(part.topLeft().toPointF() / scale - shift, self._picture, part)
        ink.segments(painter, rows[self._kept :], stroke)
        return exits

    def _clear(self, area: QRectF, scale: float) -> None:
        size = QSize(round(area.right()) + 1, round(area.bottom()) + 1) * scale
        if self._picture.size() != size:
            self._picture = QPixmap(size)
        self._picture.setDevicePixelRatio(scale)
        self._picture.fill(Qt.GlobalColor.transparent)
        self._box = QRectF()

    def _keep(self, rows: Array, stroke: QPen) -> None:
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink.segments(painter, rows, stroke)
        ends, reach = rows.reshape(-1, 2), stroke.widthF()
        low, high = np.maximum(ends.min(axis=0) - reach, 0), ends.max(axis=0) + reach
        self._box |= QRectF(*low.tolist(), *(high - low).tolist())
        self._kept += len(rows)


def _common_start(rows: Array, others: Array) -> int:
    count = min(len(rows), len(others))
    (differ,) = (rows[:count] != others[:count]).ravel().nonzero()
    return int(differ[0]) // 4 if len(differ) else count


def _length(rows: Array) -> float:
    return float(np.abs(rows[:, 2:] - rows[:, :2]).sum())
