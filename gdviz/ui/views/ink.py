"""Pens, and the paths that are drawn with them."""

import math
from functools import lru_cache

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_path
from gdviz.ui import theme
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.stamps import FINE

NO_PEN = QPen(Qt.PenStyle.NoPen)
PATH_WIDTH = 2.2
DOT_GAP = 4.9
type Colour = str | QColor
# It hands Qt an array without a Python object for each row.
_lines = PrimitiveArray(QLineF, 4)
_NO_EXITS = np.empty((0, 4))


def pen(colour: Colour, width: float = 1, dashes: tuple[float, ...] = ()) -> QPen:
    """It is shared, so it must be copied to be changed."""
    return _pen(colour_name(colour), width * theme.ink_scale(), dashes, Qt.PenCapStyle.FlatCap)


def path_pen(colour: str) -> QPen:
    """Square ends overlap, and so close the cracks between segments."""
    return _pen(colour, PATH_WIDTH * theme.ink_scale(), (), Qt.PenCapStyle.SquareCap)


@lru_cache(maxsize=256)
def _pen(colour: str, width: float, dashes: tuple[float, ...], ends: Qt.PenCapStyle) -> QPen:
    # Qt fills a flat-ended segment directly, 30 times faster than it strokes round ends or joins.
    made = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, ends)
    if dashes:
        made.setDashPattern(list(dashes))
    return made


def colour_name(colour: Colour) -> str:
    return colour if isinstance(colour, str) else colour.name(QColor.NameFormat.HexArgb)


def preview() -> QPen:
    return pen(theme.tint(theme.current().run, 0.45), 1.5)


def glow(width: float = 9) -> QPen:
    """Lies under whatever a symbol in a formula is pointing at."""
    return pen(theme.tint(theme.current().glow, 0.5), width)


def segments(painter: QPainter, rows: Array, stroke: QPen) -> None:
    if painter.testRenderHint(FINE):
        _joined(painter, rows, stroke)
        return
    painter.setPen(stroke)
    if len(rows):
        _lines.resize(len(rows))
        _lines.ndarray()[:] = rows
        painter.drawLines(*_lines.drawargs())


def _joined(painter: QPainter, rows: Array, stroke: QPen) -> None:
    """As one line wherever a segment begins at the end of the last."""
    whole, rounded = QPainterPath(), QPen(stroke)
    for x, y, next_x, next_y in rows.tolist():
        if (whole.currentPosition() - QPointF(x, y)).manhattanLength() > 0.1:
            whole.moveTo(x, y)
        whole.lineTo(next_x, next_y)
    rounded.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(whole, rounded)


def thinned(pixels: Array, gap: float) -> Array:
    """The ends of a path, and each point that is about `gap` pixels on from the last one kept."""
    travelled = np.zeros(len(pixels), dtype=np.int64)
    travelled[1:] = np.abs(pixels[1:] - pixels[:-1]).cumsum()[1::2] / gap
    keep = np.empty(len(pixels), dtype=bool)
    keep[1:-1], keep[0], keep[-1] = travelled[1:-1] > travelled[:-2], True, True
    return pixels.compress(keep, axis=0)


def path(painter: QPainter, canvas: Canvas, points: Array, stroke: QPen) -> Array:
    """Draw the part that is in view. Returns the segments that leave the frame, in pixels."""
    visible, exits = in_view(canvas, points)
    segments(painter, visible, stroke)
    return exits


def in_view(canvas: Canvas, points: Array) -> tuple[Array, Array]:
    """The segments of a path that are worth drawing, and those that leave the frame, in pixels."""
    if canvas.holds_all(points):
        pixels = canvas.to_pixels(points)
        pixels = thinned(pixels, 3) if len(pixels) > 2 else pixels
        return np.concatenate((pixels[:-1], pixels[1:]), axis=1), _NO_EXITS
    visible, exits = map(canvas.segments_to_pixels, clip_path(points, canvas.frame))
    return distinct(visible), exits


def curve(painter: QPainter, canvas: Canvas, points: Array, stroke: QPen) -> None:
    """A smooth one, of which dashes have to run on from one short segment to the next."""
    rows = canvas.segments_to_pixels(clip_path(points, canvas.frame)[0])
    if stroke.style() != Qt.PenStyle.SolidLine:
        _joined(painter, rows, stroke)
        return
    (square := QPen(stroke)).setCapStyle(Qt.PenCapStyle.SquareCap)
    segments(painter, rows, square)


def distinct(rows: Array) -> Array:
    """A diverging path crosses the view along the same line again and again."""
    seen, kept = set[tuple[int, int]](), []
    for index, (first, last) in enumerate(
        (rows.round().astype(np.int64).reshape(-1, 2, 2) @ (1, 1 << 20)).tolist()
    ):
        # A segment within one pixel is a link of a slow path, which would fade without it.
        if first == last or (first, last) not in seen:
            seen.update(((first, last), (last, first)))
            kept.append(index)
    return rows[kept]


def step_dots(painter: QPainter, canvas: Canvas, points: Array, colour: str) -> None:
    dots(painter, canvas.to_pixels(points[canvas.frame.holds(points)]), colour)


def dots(painter: QPainter, pixels: Array, colour: str) -> None:
    """A dot on each step, for as long as they can be told apart."""
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colour))
    radius = 2.8 * theme.ink_scale()
    earlier = last = [math.inf, math.inf]
    for spot in pixels.tolist():
        if math.dist(spot, last) >= DOT_GAP and math.dist(spot, earlier) >= DOT_GAP:
            painter.drawEllipse(QPointF(*spot), radius, radius)
        earlier, last = last, spot
