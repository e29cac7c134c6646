"""The discs, crosses, handles and arrows that the plots share, drawn in pixels."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_path
from gdviz.ui import theme
from gdviz.ui.views import stamps
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.ink import NO_PEN, PATH_WIDTH, Colour, colour_name, glow, pen, segments

HANDLE_RADIUS = 6
HEAD_LENGTH = 14


def halo(painter: QPainter, spot: QPointF, radius: float) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(glow().color())
    painter.drawEllipse(spot, radius, radius)


def disc(
    painter: QPainter, spot: QPointF, radius: float, fill: Colour, edge: Colour, width: float = 1.5
) -> None:
    stamps.put(painter, spot, radius + width, ringed, radius, colour_name(fill), colour_name(edge), width)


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
    for row in canvas.segments_to_pixels(clip_path(np.array([tail, tip]), canvas.frame)[0]):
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
