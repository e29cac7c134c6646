"""Draws the points: as dots while they are few, and as a density image above that."""

import math

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset
from gdviz.core.density import Density, points_in
from gdviz.ui import theme
from gdviz.ui.views import ink
from gdviz.ui.views.canvas import Canvas

MOST_DOTS = 2500
CELL_PIXELS = 2
# A lone point must stay plain to see beside cells that hold hundreds.
FAINTEST = 0.4


def dot_radius(count: int) -> float:
    return 5 if count <= 40 else 4 if count <= 300 else 2.5


class Scatter:
    def __init__(self) -> None:
        self._density: Density | None = None

    def paint(self, painter: QPainter, canvas: Canvas, data: Dataset) -> None:
        if data.m > MOST_DOTS:
            counts = self._counts(canvas, data)
            if counts.sum() > MOST_DOTS:
                _paint_density(painter, canvas, counts)
                return
        paint_dots(painter, canvas.to_pixels(points_in(canvas.frame, data)))

    def nearest(self, canvas: Canvas, data: Dataset, spot: QPointF, reach: int) -> int | None:
        """The point within `reach` pixels. Where the image is blank, no row need be read."""
        if data.m > MOST_DOTS:
            column, row = (
                int(part // CELL_PIXELS)
                for part in (spot.x() - canvas.area.left(), spot.y() - canvas.area.top())
            )
            cells = reach // CELL_PIXELS + 2
            rows, columns = (slice(max(middle - cells, 0), middle + cells) for middle in (row, column))
            if not self._counts(canvas, data)[rows, columns].any():
                return None
        return data.nearest(canvas.value_at(spot), reach * canvas.per_pixel)

    def _counts(self, canvas: Canvas, data: Dataset) -> np.ndarray:
        columns, rows = (int(side) for side in canvas.pixels // CELL_PIXELS)
        if self._density is None or (self._density.frame, self._density.shape) != (
            canvas.frame,
            (rows, columns),
        ):
            self._density = Density(canvas.frame, columns, rows)
        return self._density.counts(data)


def paint_dots(
    painter: QPainter, pixels: Array, colour: str | None = None, hollow: bool = False, among: int = 0
) -> None:
    """They are the smaller, the more dots they are `among`."""
    colours, radius = theme.current(), dot_radius(max(len(pixels), among))
    colour = colour or colours.accent

    def paint_dot(painter: QPainter, spot: QPointF) -> None:
        if hollow:
            ink.disc(painter, spot, 0.65 * radius, colours.card, colour, 0.4 * radius)
        else:
            ink.disc(painter, spot, radius, colour, colours.card, radius / 5)

    if painter.testRenderHint(ink.FINE):
        for x, y in pixels.tolist():
            paint_dot(painter, QPointF(x, y))
        return
    scale, reach = painter.device().devicePixelRatioF(), radius * theme.ink_scale() + 2
    dot = QPixmap(*[math.ceil(2 * reach * scale)] * 2)
    dot.setDevicePixelRatio(scale)
    dot.fill(Qt.GlobalColor.transparent)
    with QPainter(dot) as stamp:
        stamp.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_dot(stamp, QPointF(reach, reach))
    for x, y in (np.round((pixels - reach) * scale) / scale).tolist():
        painter.drawPixmap(QPointF(x, y), dot)


def _paint_density(painter: QPainter, canvas: Canvas, counts: np.ndarray) -> None:
    most = int(counts.max())
    opacity = FAINTEST + (1 - FAINTEST) * np.sqrt(np.arange(-1, most).clip(0) / max(most - 1, 1))
    opacity[0] = 0
    accent = QColor(theme.current().accent)
    channels = np.outer(opacity, (255, accent.red(), accent.green(), accent.blue())).astype(np.uint32)
    cells = (channels @ np.array((1 << 24, 1 << 16, 1 << 8, 1), dtype=np.uint32)).take(counts)
    rows, columns = counts.shape
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(
        canvas.area, QImage(cells.data, columns, rows, QImage.Format.Format_ARGB32_Premultiplied)
    )
