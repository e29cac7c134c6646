"""The gradient on the contours: this step as an arrow with its components, and a field of arrows."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array
from gdviz.core.contours import contour_through
from gdviz.core.costs import AbsoluteError
from gdviz.core.field import SPACING
from gdviz.core.lane import Lane
from gdviz.core.objectives import Bowl
from gdviz.core.paths import magnification
from gdviz.core.planes import Plane
from gdviz.text import notation, numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.views import glyphs, ink, legend, lettering, relief
from gdviz.ui.views.canvas import Canvas

LEAST_ARROW = 46
LEAST_NAMED_LEG = 14
RIGHT_ANGLE = 11


def paint_own_contour(painter: QPainter, canvas: Canvas, lane: Lane, lit: bool) -> None:
    if not isinstance(bowl := lane.run.objective, Bowl):
        return
    outline = contour_through(bowl, canvas.frame, canvas.pixels, lane.verdict.theta)
    if outline is not None:
        points = relief.polygon(outline * (1, -1) + (canvas.area.left(), canvas.area.bottom()))
        painter.setPen(ink.glow() if lit else ink.pen(theme.current().accent, 1.6))
        painter.drawPolyline(points)


@np.errstate(all="ignore")
def paint_step(painter: QPainter, canvas: Canvas, lane: Lane, plane: Plane, equal: bool, lit: bool) -> None:
    """A step too short to see is drawn longer, and the legend says by how much."""
    colours, run, verdict = theme.current(), lane.run, lane.verdict
    theta, move = plane.project(verdict.theta), plane.project(lane.next_move())
    parameters = run.experiment.parameters
    js, down_the_gradient = [parameters[axis] for axis in plane.axes], run.follows_gradient
    length = math.hypot(*(move / canvas.per_pixel))
    # Beside the frame's edge it is enlarged less, so that all of it shows.
    factors = [1 if verdict.converged else magnification(length, LEAST_ARROW / part) for part in (1, 2, 4)]
    factor = next((each for each in factors if canvas.spot(theta + each * move) is not None), factors[0])
    if (origin := canvas.spot(theta)) is None:
        return
    if 1 < factor * length < math.inf:
        tip = theta + factor * move
        corner = np.array((tip[0], theta[1]))
        ink.path(painter, canvas, np.array([theta, corner, tip]), ink.pen(colours.text, 1.2, (3, 2.5)))
        # Descent on absolute error keeps to the corners of its contours, which have no tangent.
        if equal and down_the_gradient and plane.whole and not isinstance(run.objective, AbsoluteError):
            _paint_right_angle(painter, origin, QPointF(*(move / canvas.per_pixel * (1, -1) / length)))
        glyphs.arrow(painter, canvas, theta, tip, colours.text, lit)
        across, up = np.sign(move).tolist()
        legs = np.abs(factor * move / canvas.per_pixel)
        for j, (middle, side) in enumerate(
            (((theta + corner) / 2, (0, up)), ((corner + tip) / 2, (across, 0)))
        ):
            if legs[j] >= LEAST_NAMED_LEG and (spot := canvas.spot(middle)) is not None:
                painter.setPen(ink.pen(colours.text))
                lettering.label(
                    painter,
                    f"Δ{notation.name(js[j], parameters)}",
                    spot + QPointF(*side) * 7,
                    side,
                    canvas.area,
                )

    rows = []
    for j, part in zip(js, move.tolist(), strict=True):
        formula = f"−α·{notation.derivative(j, parameters)} = " if down_the_gradient else ""
        rows.append(legend.Row(None, f"Δ{notation.name(j, parameters)} = {formula}{numbers.reading(part)}"))
    if factor > 1:
        note = translate("CostView", "arrow enlarged {factor}×").format(factor=numbers.brief(factor))
        rows.append(legend.Row(None, note, muted=True))
    high = origin.y() < canvas.area.top() + 0.42 * canvas.area.height()
    in_the_way = high and origin.x() > canvas.area.left() + 0.35 * canvas.area.width()
    legend.paint(painter, rows, canvas.area, (1, 1 if in_the_way else -1), like="−0.000000")


@np.errstate(all="ignore")
def light_uphill(painter: QPainter, canvas: Canvas, theta: Array, gradient: Array) -> None:
    """The direction of the gradient itself, which the step goes against."""
    tip = theta + gradient * (LEAST_ARROW / np.hypot(*(gradient / canvas.per_pixel)))
    if np.isfinite(tip).all():
        glyphs.arrow(painter, canvas, theta, tip, theme.current().over, lit=True)
        if (spot := canvas.spot(theta)) is not None:
            side = (1 if gradient[0] <= 0 else -1, 0)
            anchor = (spot + canvas.pixel(tip)) / 2 + QPointF(*side) * 14
            lettering.chip(painter, translate("CostView", "∇J points uphill"), anchor, side, canvas.area)


def _paint_right_angle(painter: QPainter, origin: QPointF, along: QPointF) -> None:
    across = QPointF(-along.y(), along.x())
    corner = origin + (along + across) * (RIGHT_ANGLE + 4)
    painter.setPen(ink.pen(theme.current().text, 1.2))
    painter.drawLines(
        [
            QLineF(origin - across * 34, origin + across * 34),
            QLineF(corner, corner - along * (RIGHT_ANGLE + 4)),
            QLineF(corner, corner - across * (RIGHT_ANGLE + 4)),
        ]
    )


@np.errstate(all="ignore")
def paint_field(painter: QPainter, canvas: Canvas, field: Array) -> None:
    """The way that a step would go from each place. Longer arrows are steeper, though not in proportion."""
    thetas, gradients = field
    moves = -gradients / canvas.per_pixel * (1, -1)
    lengths = np.hypot(*moves.T)[:, None]
    along = moves / lengths
    half = along * SPACING * (0.14 + 0.24 * np.sqrt(lengths / lengths.max()))
    middles, across = canvas.to_pixels(thetas), along[:, ::-1] * (-1, 1)
    tails = (middles - half, *(middles + half - 4.5 * along + side * across for side in (-2.6, 2.6)))
    strokes = np.vstack([np.hstack([tail, middles + half]) for tail in tails])
    ink.segments(
        painter,
        strokes[np.isfinite(strokes).all(axis=1)],
        ink.pen(theme.tint(theme.current().text, 0.45), 1.2),
    )
