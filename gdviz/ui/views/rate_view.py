"""The steps to converge, by learning rate."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment
from gdviz.core.frames import Frame
from gdviz.core.rounding import to_significant
from gdviz.core.surveys import SWEEP_STEPS, rates_to_try, steps_by_rate
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Scene
from gdviz.ui.views import glyphs, ink, legend, lettering
from gdviz.ui.views.scatter import paint_dots
from gdviz.ui.views.survey_view import SurveyView

GRAB_PIXELS = 5


class RateView(SurveyView):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, Edit.CHANGE_ALPHA)
        self.setAccessibleName(translate("Surveys", "Steps to converge, by learning rate"))
        self.x_axis.powers_of_ten = True

    def rows(self) -> Array | None:
        run = self.playback.run
        subject = (
            run.objective,
            run.settings.name,
            run.settings.chosen,
            run.experiment.start,
            run.experiment.seed,
        )
        return self.job.result(subject, lambda: steps_by_rate(run))

    def frame_for(self, rows: Array) -> Frame:
        rates, steps = np.log10(rates_to_try(self.playback.run)), _log_steps(rows)[:, 1]
        if self.playback.run.forecast and np.isfinite(steps).any():
            low = math.floor(steps.min() - 0.1)
            high = min(math.ceil(steps[np.isfinite(steps)].max()), low + 4)
        else:
            low, high = 0, 4
        return Frame(rates.min() - 0.05, low - 0.1, rates.max() + 0.05, high + 0.3)

    def applied(self, x: float) -> Experiment:
        """A dot gives its very α, since a trial at one close to it can go quite otherwise."""
        rows, dots = self.rows(), list[float]()
        if rows is not None:
            converging = rows[np.isfinite(rows[:, 1])]
            dots = converging[converging[:, 1].argsort(), 0].tolist()[
                : 1 if self.playback.run.forecast else None
            ]
        near = (each for each in dots if abs(math.log10(each) - x) < GRAB_PIXELS * self.canvas.per_pixel[0])
        return self.document.experiment.with_alpha(next(near, to_significant(10**x)))

    def axis_titles(self) -> tuple[str, str]:
        return "α", translate("Surveys", "steps")

    def description(self) -> str:
        if (
            not self.document.experiment.has_cost
            or (rows := self.rows()) is None
            or not np.isfinite(rows[:, 1]).any()
        ):
            return ""
        alpha, steps = rows[rows[:, 1].argmin()]
        words = translate("Surveys", "fewest steps: {steps}, at α = {alpha}")
        if (limit := self.playback.run.alpha_max) and to_significant(alpha, 3) >= float(
            numbers.plain(numbers.limit(limit))
        ):
            words = translate("Surveys", "fewest steps: {steps}, just below the stable limit")
        return words.format(steps=numbers.count(steps), alpha=numbers.brief(alpha, 6))

    def paint_rows(self, painter: QPainter, rows: Array) -> None:
        colours, canvas, run, area = theme.current(), self.canvas, self.playback.run, self.canvas.area
        points, notes = _log_steps(rows), []
        if run.alpha_max and canvas.frame.left < math.log10(run.alpha_max) < canvas.frame.right:
            cliff = canvas.pixel(np.array((math.log10(run.alpha_max), 0))).x()
            painter.fillRect(
                QRectF(QPointF(cliff, area.top()), area.bottomRight()), theme.tint(colours.danger, 0.13)
            )
            painter.setPen(QColor(colours.danger))
            anchor = QPointF((cliff + area.right()) / 2, area.center().y())
            lettering.label(painter, translate("Surveys", "diverges"), anchor, (0, 0), area)
        ink.path(painter, canvas, points, ink.pen(colours.accent, 2.2))
        if not run.forecast:
            ink.step_dots(painter, canvas, points, colours.accent)
            late = points[np.isinf(points[:, 1]) & (rows[:, 0] <= (run.alpha_max or math.inf))]
            late[:, 1] = math.log10(SWEEP_STEPS)
            paint_dots(painter, canvas.to_pixels(late), colours.muted, hollow=True, among=1000)
            if len(late):
                note = translate("Surveys", "○ not converged for good in {count} steps").format(
                    count=numbers.count(SWEEP_STEPS)
                )
                notes.append(legend.Row(None, note, muted=True))
        self.paint_marker(painter, math.log10(run.alpha))
        if (spot := canvas.spot(points[rows[:, 1].argmin()])) is not None:
            glyphs.disc(painter, spot, 4.5, colours.accent, colours.card)
            notes.insert(0, legend.Row(None, self.description()))
        if notes:
            legend.paint(painter, notes, area, (-1, 1))


def _log_steps(rows: Array) -> Array:
    return np.log10(np.maximum(rows, (0, 1)))
