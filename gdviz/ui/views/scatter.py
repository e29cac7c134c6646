"""Draws the points: as dots while they are few, and as a density image above that."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QMargins, QMarginsF, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset
from gdviz.core.density import Density, lone_cells, points_in
from gdviz.core.frames import Frame
from gdviz.ui import theme
from gdviz.ui.views import glyphs, stamps
from gdviz.ui.views.canvas import Canvas

MOST_DOTS = 2500
CELL_PIXELS = 2
FEW_CHANGES = 12
LEAST_SIZE = 0.55  # of a lone point's dot, beside that of the fullest cell
DOT_REACH = 8  # pixels from its centre; no dot is drawn further
# A lone point must stay plain to see beside cells that hold hundreds.
FAINTEST = 0.4


def dot_radius(count: int) -> float:
    return 5 if count <= 40 else 4 if count <= 300 else 2.5


class Look(NamedTuple):
    """What decides how every point is drawn."""

    empty: bool
    radius: float = 0  # of the dots
    densest: int = 0  # the most points in a cell of the image, if it is one
    sparse: bool = False  # few cells are filled, as by whole numbers or by a crowd and its outliers


class Scatter:
    def __init__(self) -> None:
        self._density: Density | None = None
        self._density_of: Canvas | None = None
        self._painted = Dataset()
        self._dots, self._look = np.empty((0, 2)), Look(empty=True)
        self._look_of: object = None

    def look(self, canvas: Canvas, data: Dataset) -> Look:
        if self._look_of != (canvas, data):
            self._look_of = canvas, data
            if data.m > MOST_DOTS and (counts := self._counts(canvas, data)).sum() > MOST_DOTS:
                self._look = Look(False, 0, int(counts.max()), bool(np.count_nonzero(counts) <= MOST_DOTS))
            else:
                self._dots = canvas.to_pixels(points_in(canvas.frame, data))
                self._look = Look(not data.m, dot_radius(len(self._dots)))
        return self._look

    def changed_part(self, canvas: Canvas, data: Dataset) -> QRect | None:
        """Since it was last painted, with the same look."""
        if data is self._painted:
            return None
        # One point can decide whether the cells around it are lone.
        if self._look.sparse or (rows := data.changes_from(self._painted)) is None or len(rows) > FEW_CHANGES:
            return canvas.area.toRect()
        part, reach = QRect(), QMargins(*[round(DOT_REACH * theme.ink_scale())] * 4)
        # The image's last cells reach a little past the frame, so a point outside counts as on its edge.
        for row in np.minimum(np.maximum(rows, canvas.frame[:2]), canvas.frame[2:]):
            spot = canvas.pixel(row).toPoint()
            part |= QRect(spot, spot) + reach
        return part

    def paint(self, painter: QPainter, canvas: Canvas, data: Dataset) -> None:
        """Only what reaches into the painter's clip."""
        self._painted, part = data, painter.clipBoundingRect()
        if densest := self.look(canvas, data).densest:
            _paint_density(painter, canvas, counts := self._counts(canvas, data), densest)
            if self._look.sparse:
                _paint_lone_cells(painter, canvas, counts, densest)
            return
        (x, y), near = self._dots.T, part + QMarginsF(*[DOT_REACH * theme.ink_scale()] * 4)
        inside = (x >= near.left()) & (x <= near.right()) & (y >= near.top()) & (y <= near.bottom())
        paint_dots(painter, self._dots[inside], among=len(self._dots))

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
        if self._density is None or self._density_of is not canvas:
            # Whole cells, so that any part of the image can be drawn alone.
            cells, (left, _, _, top) = np.ceil(canvas.pixels / CELL_PIXELS), canvas.frame
            width, height = (cells * CELL_PIXELS * canvas.per_pixel).tolist()
            grid = Frame(left, top - height, left + width, top), int(cells[0]), int(cells[1])
            if self._density is None or self._density.grid != grid:
                self._density = Density(*grid)
            self._density_of = canvas
        return self._density.counts(data)


def paint_dots(
    painter: QPainter, pixels: Array, colour: str | None = None, hollow: bool = False, among: int = 0
) -> None:
    """They are the smaller, the more dots they are `among`."""
    _stamp_dots(painter, pixels, dot_radius(max(len(pixels), among)), colour, hollow)


def _stamp_dots(
    painter: QPainter, pixels: Array, radius: float, colour: str | None = None, hollow: bool = False
) -> None:
    colours = theme.current()
    colour = colour or colours.accent
    look = (
        (0.65 * radius, colours.card, colour, 0.4 * radius)
        if hollow
        else (radius, colour, colours.card, radius / 5)
    )
    stamps.put_all(painter, pixels, radius + 2, glyphs.ringed, *look)


def _paint_lone_cells(painter: QPainter, canvas: Canvas, counts: np.ndarray, densest: int) -> None:
    """They would be mere specks, so each gets a dot: the more points, the larger."""
    rows, columns = lone_cells(counts)
    pixels = (np.column_stack([columns, rows]) + 0.5) * CELL_PIXELS + canvas.area.topLeft().toTuple()
    sizes = LEAST_SIZE + (1 - LEAST_SIZE) * np.sqrt(counts[rows, columns] / densest)
    radii = np.round(2 * dot_radius(len(rows)) * sizes) / 2
    for radius in np.unique(radii).tolist():
        _stamp_dots(painter, pixels[radii == radius], radius)


@lru_cache(maxsize=1)
def _shades(densest: int, colour: str) -> np.ndarray:
    """Premultiplied, for each count."""
    opacity = FAINTEST + (1 - FAINTEST) * np.sqrt(np.arange(-1, densest).clip(0) / max(densest - 1, 1))
    opacity[0] = 0
    accent = QColor(colour)
    channels = np.outer(opacity, (255, accent.red(), accent.green(), accent.blue())).astype(np.uint32)
    return channels @ np.array((1 << 24, 1 << 16, 1 << 8, 1), dtype=np.uint32)


def _paint_density(painter: QPainter, canvas: Canvas, counts: np.ndarray, densest: int) -> None:
    corner, part = canvas.area.topLeft(), painter.clipBoundingRect() & canvas.area
    (left, top), (right, bottom) = (
        ((spot - corner) / CELL_PIXELS).toTuple() for spot in (part.topLeft(), part.bottomRight())
    )
    cells = _shades(densest, theme.current().accent).take(
        counts[int(top) : math.ceil(bottom), int(left) : math.ceil(right)]
    )
    if not part.isEmpty():
        image = QImage(cells.data, cells.shape[1], len(cells), QImage.Format.Format_ARGB32_Premultiplied)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(
            QRectF(corner + QPointF(int(left), int(top)) * CELL_PIXELS, image.size() * CELL_PIXELS), image
        )
