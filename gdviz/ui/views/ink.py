"""The marks that the plots share, drawn in pixels."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPainterPath, QPen, QPolygonF

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_path
from gdviz.ui import theme
from gdviz.ui.views import stamps
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.stamps import FINE
from gdviz.ui.widgets.labels import text_widths

NO_PEN = QPen(Qt.PenStyle.NoPen)
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
PATH_WIDTH = 2.2
DOT_GAP = 4.9
HANDLE_RADIUS = 6
HEAD_LENGTH = 14
TYPE_SHARES = (0.9, 0.8, 0.7)  # few sizes, so that live numbers seldom change theirs
type Colour = str | QColor
# It hands Qt an array without a Python object for each row.
_lines = PrimitiveArray(QLineF, 4)
_NO_EXITS = np.empty((0, 4))


def pen(colour: Colour, width: float = 1, dashes: tuple[float, ...] = ()) -> QPen:
    """It is shared, so it must be copied to be changed."""
    return _pen(_named(colour), width * theme.ink_scale(), dashes, Qt.PenCapStyle.FlatCap)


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


def _named(colour: Colour) -> str:
    return colour if isinstance(colour, str) else colour.name(QColor.NameFormat.HexArgb)


def preview() -> QPen:
    return pen(theme.tint(theme.current().run, 0.45), 1.5)


def glow(width: float = 9) -> QPen:
    """Lies under whatever a symbol in a formula is pointing at."""
    return pen(theme.tint(theme.current().glow, 0.5), width)


def halo(painter: QPainter, spot: QPointF, radius: float) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(glow().color())
    painter.drawEllipse(spot, radius, radius)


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
    visible, exits = (
        canvas.to_pixels(part.reshape(-1, 2)).reshape(-1, 4) for part in clip_path(points, canvas.frame)
    )
    return distinct(visible), exits


def curve(painter: QPainter, canvas: Canvas, points: Array, stroke: QPen) -> None:
    """A smooth one, of which dashes have to run on from one short segment to the next."""
    rows = canvas.to_pixels(clip_path(points, canvas.frame)[0].reshape(-1, 2)).reshape(-1, 4)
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


def disc(
    painter: QPainter, spot: QPointF, radius: float, fill: Colour, edge: Colour, width: float = 1.5
) -> None:
    stamps.put(painter, spot, radius + width, ringed, radius, _named(fill), _named(edge), width)


def ringed(painter: QPainter, spot: QPointF, radius: float, fill: str, edge: str, width: float) -> None:
    painter.setPen(NO_PEN)
    for colour, reach in ((edge, radius + width), (fill, radius)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(spot, reach * theme.ink_scale(), reach * theme.ink_scale())


def current_mark(painter: QPainter, spot: QPointF, radius: float = 6, colour: str | None = None) -> None:
    disc(painter, spot, radius, colour or theme.current().run, theme.current().card, 2)


def run_mark(painter: QPainter, spot: QPointF, lane: int, aside: bool = False) -> None:
    """In a race each run has a number as well as a colour. One that stands aside from its run is hollow."""
    # On a whole pixel, where its digit is in the middle.
    stamps.put(painter, spot.toPoint().toPointF(), 9, _numbered_disc, lane, aside)


def _numbered_disc(painter: QPainter, spot: QPointF, lane: int, aside: bool) -> None:
    colours, font = theme.current(), painter.font()
    fill, digit = (colours.card, colours.lanes[lane]) if aside else (colours.lanes[lane], colours.card)
    ringed(painter, spot, 7, fill, digit, 1.2)
    painter.setFont(theme.far_font(0.8, bold=True))
    painter.setPen(QColor(digit))
    painter.drawText(
        QRectF(spot - QPointF(20, 20), spot + QPointF(20, 20)), Qt.AlignmentFlag.AlignCenter, str(lane + 1)
    )
    painter.setFont(font)


def cross(painter: QPainter, spot: QPointF) -> None:
    """Marks a minimum."""
    stamps.put(painter, spot, 6, _cross)


def _cross(painter: QPainter, spot: QPointF) -> None:
    reach = 4.5 * theme.ink_scale()
    painter.setPen(pen(theme.current().text, 2))
    painter.drawLines(
        [QLineF(spot - arm, spot + arm) for arm in (QPointF(reach, reach), QPointF(reach, -reach))]
    )


def handle(painter: QPainter, spot: QPointF, lit: bool) -> None:
    """A diamond, so that it is not taken for a point."""
    stamps.put(painter, spot, HANDLE_RADIUS + 2, _diamond, lit)


def _diamond(painter: QPainter, spot: QPointF, lit: bool) -> None:
    colours = theme.current()
    painter.setPen(NO_PEN)
    for colour, reach in ((colours.run, HANDLE_RADIUS + 2), (colours.run if lit else colours.card, 4.5)):
        painter.setBrush(QColor(colour))
        painter.drawPolygon(
            [spot + QPointF(*way) * reach * theme.ink_scale() for way in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        )


def arrow(painter: QPainter, canvas: Canvas, tail: Array, tip: Array, colour: str, lit: bool) -> None:
    """One that would leave the frame ends at its edge."""
    for row in canvas.to_pixels(clip_path(np.array([tail, tip]), canvas.frame)[0].reshape(-1, 2)).reshape(
        -1, 4
    ):
        shaft = QLineF(*row.tolist())
        if lit:
            segments(painter, row[None], glow())
        arrowhead(painter, shaft.p2(), shaft.p2() - shaft.p1(), colour, min(0.4 + shaft.length() / 40, 0.8))
        if shaft.length() > 0.6 * HEAD_LENGTH:
            shaft.setLength(shaft.length() - 0.6 * HEAD_LENGTH)
            painter.setPen(pen(colour, PATH_WIDTH))
            painter.drawLine(shaft)


def arrowhead(painter: QPainter, tip: QPointF, heading: QPointF, colour: str, size: float = 1) -> None:
    length = math.hypot(heading.x(), heading.y())
    if length:
        along = heading / length * size * theme.ink_scale()
        across = QPointF(-along.y(), along.x())
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(colour))
        painter.drawPolygon(
            QPolygonF(
                [tip, tip - along * HEAD_LENGTH + across * 6.5, tip - along * HEAD_LENGTH - across * 6.5]
            )
        )


def exit_marks(painter: QPainter, exits: Array, colour: str) -> None:
    """Arrowheads on the edge where the path last left: a diverging one does so on two sides."""
    for x0, y0, x1, y1 in exits[-2:].tolist():
        arrowhead(painter, QPointF(x1, y1), QPointF(x1 - x0, y1 - y0), colour)


def number_place(spot: QPointF | None, exits: Array) -> QPointF | None:
    """The run's own spot; or if it has left the view, just behind the arrowhead where it last did."""
    if spot is not None or not len(exits):
        return spot
    x0, y0, x1, y1 = exits[-1].tolist()
    back = QLineF(x1, y1, x0, y0)
    back.setLength((HEAD_LENGTH + 10) * theme.ink_scale())
    return back.p2()


def label(painter: QPainter, text: str, anchor: QPointF, side: tuple[float, float], within: QRectF) -> QRectF:
    """Text beside an anchor; `side` runs from (−1, −1), left of and above it, to (1, 1)."""
    box = placed(painter, text, anchor, side, within)
    painter.drawText(box, CENTRED, text)
    return box


def backed_label(
    painter: QPainter, text: str, anchor: QPointF, side: tuple[float, float], within: QRectF
) -> None:
    """For a place that lines may cross."""
    painter.fillRect(placed(painter, text, anchor, side, within), QColor(theme.current().card))
    label(painter, text, anchor, side, within)


def chip(painter: QPainter, text: str, anchor: QPointF, side: tuple[float, float], within: QRectF) -> None:
    """A label on its own backing, for text that lies over a picture."""
    colours = theme.current()
    box = placed(painter, text, anchor, side, within.adjusted(4, 4, -4, -4), padding=(10, 5))
    painter.setPen(pen(colours.border))
    painter.setBrush(theme.tint(colours.card, 0.94))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
    painter.setPen(QColor(colours.text))
    painter.drawText(box, CENTRED, text)


def placed(
    painter: QPainter,
    text: str,
    anchor: QPointF,
    side: tuple[float, float],
    within: QRectF,
    padding: tuple[int, int] = (0, 0),
) -> QRectF:
    size = _size_of(text, painter.font(), round(within.width()) - 2 * padding[0])
    width, height = size.width() + 2 * padding[0] + 1, size.height() + 2 * padding[1]
    left, top = anchor.x() + (side[0] - 1) * width / 2, anchor.y() + (side[1] - 1) * height / 2
    left = max(min(left, within.right() - width), within.left())
    top = max(min(top, within.bottom() - height), within.top())
    return QRectF(round(left), round(top), width, height)


@contextmanager
def type_that_fits(painter: QPainter, texts: Sequence[str], room: float) -> Iterator[QFontMetrics]:
    """Within it the painter's type is as much smaller as these lines need, down to a limit."""
    usual = painter.font()
    for share in TYPE_SHARES:
        if max(map(text_widths(painter.font()), texts)) <= room:
            break
        smaller = QFont(usual)
        smaller.setPointSizeF(usual.pointSizeF() * share)
        painter.setFont(smaller)
    yield painter.fontMetrics()
    painter.setFont(usual)


@lru_cache(maxsize=256)
def _size_of(text: str, font: QFont, room: int) -> QRect:
    return QFontMetrics(font).boundingRect(QRect(0, 0, room, 0), Qt.TextFlag.TextWordWrap, text)
