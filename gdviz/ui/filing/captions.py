"""The lines of numbers above a figure: one for each run, and the fit as an equation."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from gdviz.core.arrays import Array
from gdviz.core.lane import Lane
from gdviz.core.planes import best_known
from gdviz.text import names, notation, numbers
from gdviz.text.translation import translate
from gdviz.text.verdicts import word_verdict
from gdviz.ui import theme
from gdviz.ui.playback import Playback
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.views.plot import Plot

MOST_EQUATION_LINES, EQUATION_INDENT, WIDEST_USUAL = 4, "\u2003" * 2, -1.2345e-5


class Captions:
    def __init__(self, playback: Playback, top: int, width: int, narrow: bool, whole: bool) -> None:
        """Unless `whole`, they only tell the runs of a race apart."""
        self._playback, self._top, self._width, self._font = playback, top, width, theme.sized_font()
        self._metrics = QFontMetrics(self._font)
        self._line = self._metrics.height()
        self._whole, self._lanes = whole, playback.lanes * (whole or playback.racing)
        self._equation_lines = self._lines_for_the_equation() * whole
        # A narrow figure has no room for θ beside the rest.
        self._theta_below = whole and narrow and not playback.racing and playback.run.experiment.has_cost
        self._caption_lines = len(self._lanes) + self._theta_below
        self.bottom = top + (self._caption_lines + self._equation_lines) * (self._line + GAP)

    def paint(self, painter: QPainter, plot: Plot, last_step: int) -> None:
        """Each run has the mark that it has in that plot."""
        self._paint_runs(painter, plot, last_step)
        if self._equation_lines:
            self._paint_equation(painter, plot)

    def _caption(self, lane: Lane, last_step: int) -> list[tuple[str, str]]:
        """Each part with the widest that it may become, so that nothing jumps in a film."""
        run, verdict, step = lane.run, lane.verdict, translate("Figure", "step {number}")
        theta = notation.whole(run.experiment.parameters) + " = {}"
        if run.experiment.model.scale:
            theta = translate("Report", "scaled θ").replace("θ", theta)
        parts = [
            (names.method_of(run), ""),
            (f"α = {numbers.exact(run.alpha)}", ""),
            (
                step.format(number=numbers.count(lane.step)),
                step.format(number=numbers.count(10 ** len(str(last_step)))),
            ),
            (word_verdict(run, verdict).label, translate("Verdict", "Descending:")),
            (f"J = {numbers.reading(verdict.cost)}", "J = 0.0000e−00"),
            (theta.format(numbers.vector(map(numbers.reading, verdict.theta[:20].tolist()))), ""),
        ]
        return parts[: None if self._whole else 2] if run.experiment.has_cost else []

    def _paint_runs(self, painter: QPainter, plot: Plot, last_step: int) -> None:
        lanes, width_of = self._lanes, self._metrics.horizontalAdvance
        rows = [self._caption(lane, last_step) for lane in lanes]
        widths = [
            max(width_of(text) for part in column for text in part) for column in zip(*rows, strict=True)
        ]
        painter.setFont(self._font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (lane, parts) in enumerate(zip(lanes, rows, strict=True)):
            top, left = self._top + number * (self._line + GAP), PAD + self._line + GAP
            if parts:
                plot.paint_run(painter, QPointF(PAD + self._line / 2, top + self._line / 2), lane, 5)
            painter.setPen(QColor(theme.current().text))
            for column, ((text, _), width) in enumerate(zip(parts, widths, strict=True), start=1):
                overflows = left + width >= self._width + PAD - GAP
                if (
                    self._theta_below
                    and top == self._top
                    and column > 1
                    and (overflows or column == len(parts))
                ):
                    top, left = top + self._line + GAP, PAD + self._line + GAP
                room = self._width + PAD - GAP - 1 - left
                shown = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
                if shown != text:
                    # A number cut short would be another number.
                    whole_numbers, comma, _ = shown.rpartition(", ")
                    shown = f"{whole_numbers}, …" * bool(comma)
                painter.drawText(
                    QRectF(left, top, max(room, 0), self._line), Qt.AlignmentFlag.AlignVCenter, shown
                )
                left += width + 2 * GAP

    def _equation(self, theta: Array, most_lines: int) -> list[str]:
        """In the data's own units and words, with as many whole terms as there is room for."""
        run, room = self._playback.run, self._width - self._line - 2 * GAP
        digits, values = run.design.digits_needed(theta), run.design.in_data_units(theta).tolist()
        first, *others = (
            f"{numbers.reading(value, digits)} {name}".rstrip()
            for value, name in zip(values, notation.input_names(run.experiment), strict=True)
        )
        lines = [f"{run.experiment.data.names[-1]} ≈ {first}"]
        for term in others:
            signed = f"− {term[1:]}" if term.startswith("−") else f"+ {term}"
            if self._metrics.horizontalAdvance(f"{lines[-1]} {signed} + …") <= room:
                lines[-1] += f" {signed}"
            elif len(lines) < most_lines:
                lines.append(EQUATION_INDENT + signed)
            else:
                return [*lines[:-1], f"{lines[-1]} + …"]
        return lines

    def _lines_for_the_equation(self) -> int:
        """For any step, since the figure's size is fixed before the run is solved."""
        run = self._playback.run
        # Of a plain line the legend and θ say it all.
        if not (run.experiment.data.m and (run.experiment.model.scale or len(run.start) > 2)):
            return 0
        thetas = best_known(run), np.full(len(run.start), WIDEST_USUAL)
        return max(len(self._equation(theta, MOST_EQUATION_LINES)) for theta in thetas)

    def _paint_equation(self, painter: QPainter, plot: Plot) -> None:
        lines = self._equation(self._playback.verdict.theta, self._equation_lines)
        if self._playback.racing:
            middle = self._top + self._caption_lines * (self._line + GAP) + self._line / 2
            plot.paint_run(painter, QPointF(PAD + self._line / 2, middle), self._playback.lane, 5)
            painter.setPen(QColor(theme.current().text))
        for number, text in enumerate(lines, start=self._caption_lines):
            top = self._top + number * (self._line + GAP)
            painter.drawText(QPointF(PAD + self._line + GAP, top + self._metrics.ascent()), text)
