"""Draws filled contours and their colour scale."""

import math
from functools import cache

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_path
from gdviz.core.contours import BANDS, Contours, shift_in_pixels
from gdviz.core.frames import Frame
from gdviz.core.objectives import Bowl
from gdviz.text import numbers
from gdviz.ui import theme
from gdviz.ui.theme import Theme
from gdviz.ui.views import ink, lettering
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.stamps import FINE

SCALE_GAP, SCALE_WIDTH = 10, 10
LABEL_EVERY = 3
_BREAK = np.full((1, 2), np.nan)  # no segment to or from it is visible


@cache
def band_shades(colours: Theme) -> list[QColor]:
    """From the valley floor up to the rim."""
    ramp = pg.ColorMap([0, 1], [colours.floor, colours.rim])
    return [ramp.mapToQColor((band / (BANDS - 1)) ** 0.9) for band in range(BANDS)]


def paint_bands(painter: QPainter, area: QRectF, contours: Contours) -> None:
    shades, corner = band_shades(theme.current()), (area.left(), area.bottom())
    painter.save()
    painter.setClipRect(area.toRect())
    # Hard-edged fills under smooth hairlines look smooth, and cost a fraction of smooth fills.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(area, shades[-1])
    painter.translate(*corner)
    painter.scale(1, -1)
    # From the rim down, which takes half as long as rings would.
    for rings, shade in zip(contours.fills[::-1], shades[-2::-1], strict=True):
        fill(painter, rings, shade)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(_outline_pen(painter))
    for outline in contours.outlines:
        painter.drawPolyline(polygon(outline))
    painter.restore()


def fill(painter: QPainter, rings: Array | list[Array], colour: QColor) -> None:
    """A ring within another is a hole."""
    area = QPainterPath()
    for ring in rings:
        area.addPolygon(polygon(ring))
    painter.fillPath(area, colour)


def paint_floor(painter: QPainter, side: float, contours: Contours) -> None:
    """Under a slanting clip Qt takes ten times as long over the outlines, so they are cut beforehand."""
    paint_bands(painter, QRectF(0, 0, side, side), contours._replace(outlines=[]))
    if len(contours.outlines):
        broken = np.concatenate([part for outline in contours.outlines for part in (outline, _BREAK)])
        rows = clip_path(broken * (1, -1) + (0, side), Frame(0, 0, side, side))[0]
        (stroke := _outline_pen(painter)).setCapStyle(Qt.PenCapStyle.FlatCap)
        ink.segments(painter, rows, stroke)


def _outline_pen(painter: QPainter) -> QPen:
    return hairline(painter, theme.tint(theme.current().accent, 0.3))


def hairline(painter: QPainter, colour: QColor) -> QPen:
    """In a figure it has a width, or other viewers would draw it as they please."""
    return QPen(colour, 1 if painter.testRenderHint(FINE) else 0)


def polygon(points: Array) -> QPolygonF:
    made: QPolygonF = pg.functions.create_qpolygonf(len(points))
    pg.functions.ndarray_from_qpolygonf(made)[:] = points
    return made


def paint_scale(painter: QPainter, area: QRectF, contours: Contours, right: float) -> None:
    colours, left = theme.current(), area.right() + SCALE_GAP
    edges = [round(area.bottom() - band * area.height() / BANDS) for band in range(BANDS + 1)]
    for band, shade in enumerate(band_shades(colours)):
        painter.fillRect(QRectF(left, edges[band + 1], SCALE_WIDTH, edges[band] - edges[band + 1]), shade)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QColor(colours.border))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(QRectF(left - 1, area.top() - 1, SCALE_WIDTH + 1, area.height() + 1))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    painter.setPen(QColor(colours.muted))
    labels, first = scale_labels(contours), left + SCALE_WIDTH + 4
    with lettering.type_that_fits(painter, list(labels), right - first) as metrics:
        for text, band in labels.items():
            x = min(first, right - metrics.horizontalAdvance(text))
            painter.drawText(QPointF(x, max(edges[band] + metrics.capHeight() // 2, metrics.ascent())), text)


def would_look_alike(drawn: Contours, bowl: Bowl, canvas: Canvas) -> bool:
    if (old := drawn.ground) is bowl:
        return True
    if not (isinstance(old, Bowl) and old.has_one_minimum and bowl.has_one_minimum):
        return False
    if not shift_in_pixels(old, bowl, canvas.frame, canvas.pixels) < 0.2:
        return False
    return scale_labels(drawn) == scale_labels(drawn._replace(least_cost=bowl.least_cost))


def scale_labels(contours: Contours) -> dict[str, int]:
    """Each with its band. Of labels that read the same, the lowest is kept."""
    costs, bands = contours.costs.tolist(), range(BANDS, -1, -LABEL_EVERY)
    labels = {numbers.brief(costs[band], _digits_needed(costs, band)): band for band in bands}
    if "e" not in next(iter(labels)):
        return labels
    # Below 1.1e6, 1.4e5 is easier to compare than 138000.
    return {
        numbers.tidy(f"{costs[band]:.1e}") if abs(costs[band]) >= 1e3 else text: band
        for text, band in labels.items()
    }


def _digits_needed(costs: list[float], band: int) -> int:
    """Near the floor, neighbouring labels differ only in late digits."""
    rise = costs[band or LABEL_EVERY] - costs[0]
    if not 1e-3 <= abs(costs[band]) < 1e6 or rise <= 0:
        return 2
    return min(max(2 + math.floor(math.log10(abs(costs[band]) / rise)), 3), 5)
