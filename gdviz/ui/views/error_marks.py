"""What the formulas speak of, drawn on the data: errors, their squares, predictions, intercept and slope."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array
from gdviz.core.paths import round_up
from gdviz.core.run import Run
from gdviz.text import notation
from gdviz.text.symbols import Symbol
from gdviz.ui import theme
from gdviz.ui.views import glyphs, ink, lettering
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.scatter import dot_radius

FARTHEST_PIXEL = 1e5


class Errors:
    """Some points against their predictions, in pixels."""

    @np.errstate(all="ignore")
    def __init__(self, canvas: Canvas, points: Array, predictions: Array) -> None:
        self._canvas = canvas
        self._rising = (
            len(points) < 2 or predictions[points[:, 0].argmax()] >= predictions[points[:, 0].argmin()]
        )
        self._over = predictions > points[:, 1]
        places = np.array((points, points))
        places[1, :, 1] = predictions
        # Unlike clip, these leave no NaN.
        self.points, self.feet = np.fmin(np.fmax(canvas.to_pixels(places), -FARTHEST_PIXEL), FARTHEST_PIXEL)

    def _by_sign(self, rows: Array) -> list[tuple[Array, str]]:
        return [(rows[self._over], theme.current().over), (rows[~self._over], theme.current().under)]

    def paint_segments(self, painter: QPainter, width: float | None = None) -> None:
        """Each begins at the edge of its dot, which lies in a layer below."""
        count, area = len(self.points), self._canvas.area
        rise = self.feet - self.points
        from_edge = self.points + rise.clip(-dot_radius(count), dot_radius(count))
        segments = np.concatenate((from_edge, self.feet), axis=1)
        segments[:, 1::2] = segments[:, 1::2].clip(area.top(), area.bottom())
        for rows, colour in self._by_sign(segments):
            ink.segments(painter, rows, ink.pen(colour, width or (2 if count <= 40 else 1.2)))

    def paint_squares(self, painter: QPainter) -> None:
        """Each stands on the side of its error that the line leaves free."""
        rise = (self.feet - self.points)[:, 1] * (-1 if self._rising else 1)
        corners = np.hstack([self.points, self.feet + np.outer(rise, (1, 0))])
        opacity = min(0.16, 1.3 / max(len(corners), 1))
        near = self._canvas.area.adjusted(-2, -2, 2, 2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for rows, colour in self._by_sign(corners):
            painter.setPen(theme.tint(colour, min(0.15 + 4 * opacity, 0.6)))
            painter.setBrush(theme.tint(colour, opacity))
            squares = (
                QRectF(x, y, far_x - x, far_y - y).normalized() for x, y, far_x, far_y in rows.tolist()
            )
            # Drawn at once, they are one shape in a PDF, in which overlaps are holes.
            for square in squares:
                painter.drawRect((square & near).toRect())
        painter.restore()

    def paint_feet(self, painter: QPainter) -> None:
        for x, y in self.feet.tolist():
            glyphs.disc(painter, QPointF(x, y), 3.5, theme.current().run, theme.current().card, 1)

    def light(self, painter: QPainter, symbol: Symbol) -> None:
        """The part of the picture that a symbol stands for."""
        area, glow = self._canvas.area, ink.glow(3 if len(self.points) > 40 else 6)
        match symbol:
            case Symbol.SUM | Symbol.COUNT:
                self._halos(painter, self.points)
            case Symbol.PREDICTION:
                self._halos(painter, self.feet)
                self.paint_feet(painter)
            case Symbol.X | Symbol.ALL_X:
                ink.segments(
                    painter, np.hstack([self.points, self.points * (1, 0) + (0, area.bottom())]), glow
                )
            case Symbol.Y | Symbol.ALL_Y:
                ink.segments(painter, np.hstack([self.points, self.points * (0, 1) + (area.left(), 0)]), glow)
            case Symbol.ERROR:
                ink.segments(painter, np.hstack([self.points, self.feet]), glow)

    def _halos(self, painter: QPainter, pixels: Array) -> None:
        for x, y in pixels.tolist():
            glyphs.halo(painter, QPointF(x, y), 2.2 * dot_radius(len(pixels)))


@np.errstate(all="ignore")
def light_parameters(
    painter: QPainter, canvas: Canvas, line: Array, symbol: Symbol, run: Run, feature: int
) -> None:
    """The intercept as a height, and the slope as the rise over a round run or one deviation."""
    experiment, scaled = run.experiment, run.experiment.model.scale
    centre, spread = float(run.design.centres[feature]), float(run.design.spreads[feature])
    colours, (intercept, slope) = theme.current(), line.tolist()
    marks = []
    either = Symbol.PARAMETER, Symbol.ALL_PARAMETERS
    # Unscaled, the line that is drawn also holds the other x at their means.
    has_its_height = experiment.model.intercept and (scaled or experiment.data.features == 1)
    if symbol in (*either, Symbol.INTERCEPT, Symbol.X_ZERO) and has_its_height:
        marks.append((np.array([(centre, 0), (centre, intercept + slope * centre)]), notation.name(0)))
    if symbol in either or (symbol is Symbol.SLOPE and not feature):
        across = spread if scaled else round_up(canvas.frame.size[0] / 8)
        left = centre if scaled else across * round((canvas.frame.left + canvas.frame.right) / 2 / across)
        low, high = intercept + slope * left, intercept + slope * (left + across)
        name = notation.name(1 + feature, experiment.parameters) + "·Δx" * (across != 1 and not scaled)
        marks.append((np.array([(left, low), (left + across, low), (left + across, high)]), name))
    for corners, name in marks:
        ink.path(painter, canvas, corners, ink.glow())
        ink.path(painter, canvas, corners, ink.pen(colours.text, 1.5))
        if (spot := canvas.spot(corners[-2:].mean(axis=0))) is not None:
            lettering.chip(painter, name, spot + QPointF(8, 0), (1, 0), canvas.area)
