"""Draws the fit over the points: the line, those before it, the best one, and the errors."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.density import spread_sample
from gdviz.text import numbers
from gdviz.text.symbols import OF_SQUARES, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import ink, legend
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.error_marks import Errors, light_parameters
from gdviz.ui.views.scatter import paint_dots

EARLIER_LINES = 6
# More errors than this would only hide one another.
MOST_ERRORS = 150


class FitMarks:
    def __init__(self, scene: Scene) -> None:
        _, self._playback, self._options, self._spotlight = scene
        self._sample: tuple[object, Array, int] = None, np.empty((0, 2)), 0

    @property
    def best_line_showing(self) -> bool:
        wanted = Option.BEST_LINE in self._options or self._playback.verdict.converged
        return wanted and bool(self._playback.run.experiment.data.m)

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        colours, playback = theme.current(), self._playback
        run, verdict = playback.run, playback.verdict
        line = run.experiment.line(playback.theta_drawn)
        error_rows = self._paint_errors(painter, canvas, line) if run.experiment.data.m else []
        if Option.EARLIER_LINES in self._options:
            self._paint_earlier_lines(painter, canvas, line)
        rows = [legend.Row(ink.pen(colours.run, 3), self._equation("h(x)", verdict.theta))]
        # Each legend takes a corner that the points leave free.
        side = -1 if run.minimum[-1] >= 0 or run.experiment.data.m < 8 else 1
        if not _paint_line(painter, canvas, line, ink.pen(colours.run, 3)):
            _paint_line_is_away(painter, canvas, line, side)
        if self.best_line_showing:
            dashed = ink.pen(colours.text, 1.5, (4, 3))
            rows.append(legend.Row(dashed, self._equation(translate("DataView", "best"), run.minimum)))
            _paint_line(painter, canvas, run.experiment.line(run.minimum), dashed)
        if self._spotlight.line is not None:
            _paint_line(painter, canvas, self._spotlight.line, ink.pen(colours.muted, 2, (1, 1.5)))
        legend.paint(painter, rows, canvas.area, (side, -1), like="−0.00000 + 0.00000 x" * (side > 0))
        if error_rows:
            legend.paint(painter, error_rows, canvas.area, (-side, 1), like="0.000000")
        if self._spotlight.symbol is not None:
            light_parameters(painter, canvas, line, self._spotlight.symbol)

    def _equation(self, name: str, theta: Array) -> str:
        *intercept, slope = theta.tolist()
        if not intercept:
            return f"{name} = {numbers.reading(slope)} x"
        sign = "−" if slope < 0 else "+"
        return f"{name} = {numbers.reading(intercept[0])} {sign} {numbers.reading(abs(slope))} x"

    def _paint_earlier_lines(self, painter: QPainter, canvas: Canvas, line: Array) -> None:
        run, step, frame = self._playback.run, self._playback.step, canvas.frame
        gliding = self._playback.position > step
        steps = np.arange(max(step - EARLIER_LINES, 0), step + gliding)[::-1]
        (intercept, slope), least = line.tolist(), 3 * float(canvas.per_pixel[1])
        for age, earlier in enumerate(run.experiment.line(run.thetas(steps)).tolist()):
            shift, turn = earlier[0] - intercept, earlier[1] - slope
            # Lines that lie on one another would only thicken it.
            if max(abs(shift + turn * frame.left), abs(shift + turn * frame.right)) > least:
                intercept, slope = earlier
                _paint_line(
                    painter,
                    canvas,
                    np.array(earlier),
                    ink.pen(theme.tint(theme.current().run, 0.42 * 0.76**age), 1.6),
                )

    def _paint_errors(self, painter: QPainter, canvas: Canvas, line: Array) -> list[legend.Row]:
        colours, symbol = theme.current(), self._spotlight.symbol
        squares = Option.SQUARES in self._options or symbol in OF_SQUARES
        segments = squares or Option.ERRORS in self._options or symbol is Symbol.ERROR
        if not segments and symbol is None:
            return []
        data, rows = self._playback.run.experiment.data, []
        if self._sample[0] != (data, canvas.frame):
            self._sample = (data, canvas.frame), *spread_sample(data, canvas.frame, MOST_ERRORS)
        _, points, among = self._sample
        errors = Errors(canvas, points, line)
        if segments and len(points) < among:
            # The chosen few stand out from a faded crowd.
            painter.fillRect(canvas.area, theme.tint(colours.card, 0.72))
            paint_dots(painter, errors.points)
        if squares:
            errors.paint_squares(painter)
        if symbol is not None:
            errors.light(painter, symbol)
        if segments:
            errors.paint_segments(painter)
            rows = [
                legend.Row(ink.pen(colours.over, 2), "h(x) − y > 0"),
                legend.Row(ink.pen(colours.under, 2), "h(x) − y < 0"),
            ]
        if squares:
            area = translate("DataView", "mean area 2J = {value}")
            rows = [legend.Row(None, area.format(value=numbers.reading(2 * self._playback.verdict.cost)))]
        if segments and len(points) < among:
            drawn = translate("DataView", "{some} of {all} drawn")
            rows.append(
                legend.Row(None, drawn.format(some=len(points), all=numbers.count(among)), muted=True)
            )
        return rows


def _paint_line(painter: QPainter, canvas: Canvas, line: Array, stroke: QPen) -> bool:
    ends = clip_line(line, canvas.frame)
    if ends is not None:
        painter.setPen(stroke)
        painter.drawLine(QLineF(*canvas.to_pixels(ends).ravel().tolist()))
    return ends is not None


def _paint_line_is_away(painter: QPainter, canvas: Canvas, line: Array, legend_side: int) -> None:
    area, (intercept, slope) = canvas.area, line.tolist()
    above = intercept + slope * canvas.frame.left > canvas.frame.top
    side = -legend_side if above else legend_side
    tip = QPointF(
        area.center().x() + side * (area.width() / 2 - 24), area.top() + 2 if above else area.bottom() - 2
    )
    ink.arrowhead(painter, tip, QPointF(0, -1 if above else 1), theme.current().run)
    text = translate("DataView", "line above") if above else translate("DataView", "line below")
    painter.setPen(QColor(theme.current().run))
    ink.label(painter, text, tip - QPointF(12 * side, 0), (-side, 1 if above else -1), area)
