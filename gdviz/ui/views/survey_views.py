"""Charts that sum up many runs or fits: steps by rate, and cost by degree. A click on either applies it."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from gdviz.core.arrays import Array
from gdviz.core.experiment import MAX_DEGREE, Experiment
from gdviz.core.frames import BLANK_DATA_FRAME, Frame
from gdviz.core.surveys import SWEEP_STEPS, costs_by_degree, rates_to_try, steps_by_rate
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.job import Job
from gdviz.ui.scene import Scene
from gdviz.ui.views import ink, legend
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.scatter import paint_dots

DECADES_SHOWN = 9


class SurveyView(Plot):
    zoomable = False
    right_margin = 12

    def __init__(self, scene: Scene, edit_name: Edit) -> None:
        super().__init__(scene, BLANK_DATA_FRAME)
        self.y_axis.powers_of_ten = True
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.job, self._edit_name = Job[Array](self, self.refresh), edit_name
        self.jobs.append(self.job)

    def rows(self) -> Array | None:
        raise NotImplementedError

    def frame_for(self, rows: Array) -> Frame:
        raise NotImplementedError

    def applied(self, x: float) -> Experiment:
        raise NotImplementedError

    def paint_rows(self, painter: QPainter, rows: Array) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        self.refresh()

    def fall_asleep(self) -> None:
        self.job.pause()

    def refresh(self) -> None:
        rows = (
            self.rows() if self.playback.run.experiment.has_cost and self.document.gesture is None else None
        )
        if rows is not None and (frame := self.frame_for(rows)) != self.canvas.frame:
            self.set_frame(frame)
        super().refresh()

    def pressed(self, event: QMouseEvent) -> bool:
        if event.button() == Qt.MouseButton.LeftButton:
            self.gesture = self.document.begin(self._edit_name)
            self.dragged(event.position())
        return event.button() == Qt.MouseButton.LeftButton

    def dragged(self, spot: QPointF) -> None:
        if self.gesture is not None:
            frame = self.canvas.frame
            self.gesture.update(
                self.applied(min(max(self.canvas.value_at(spot)[0], frame.left), frame.right))
            )

    def paint_moving(self, painter: QPainter) -> None:
        if not self.playback.run.experiment.has_cost:
            self.paint_notice(painter, translate("Surveys", "This chart appears with the first point"))
        elif (rows := self.rows()) is None:
            self.paint_notice(painter, translate("Surveys", "Working it out…"))
        else:
            self.paint_rows(painter, rows)

    def paint_marker(self, painter: QPainter, x: float) -> None:
        """Where the current run stands."""
        frame = self.canvas.frame
        ink.path(
            painter,
            self.canvas,
            np.array([(x, frame.bottom), (x, frame.top)]),
            ink.pen(theme.current().run, 2),
        )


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
        return self.document.experiment.with_alpha(float(f"{10**x:.2g}"))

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
        return translate("Surveys", "fewest steps: {steps}, at α = {alpha}").format(
            steps=numbers.count(steps), alpha=numbers.brief(alpha)
        )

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
            ink.label(painter, translate("Surveys", "diverges"), anchor, (0, 0), area)
        ink.path(painter, canvas, points, ink.pen(colours.accent, 2.2))
        if not run.forecast:
            ink.step_dots(painter, canvas, points, colours.accent)
            late = points[np.isinf(points[:, 1]) & (rows[:, 0] <= (run.alpha_max or math.inf))]
            late[:, 1] = math.log10(SWEEP_STEPS)
            paint_dots(painter, canvas.to_pixels(late), colours.muted, hollow=True, among=1000)
            if len(late):
                note = translate("Surveys", "○ not converged in {count} steps").format(
                    count=numbers.count(SWEEP_STEPS)
                )
                notes.append(legend.Row(None, note, muted=True))
        self.paint_marker(painter, math.log10(run.alpha))
        if (spot := canvas.spot(points[rows[:, 1].argmin()])) is not None:
            ink.disc(painter, spot, 4.5, colours.accent, colours.card)
            notes.insert(0, legend.Row(None, self.description()))
        if notes:
            legend.paint(painter, notes, area, (-1, 1))


def _log_steps(rows: Array) -> Array:
    return np.log10(np.maximum(rows, (0, 1)))


class DegreeView(SurveyView):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, Edit.CHANGE_MODEL)
        self.setAccessibleName(translate("Surveys", "Cost by degree"))
        self.x_axis.whole_numbers = True
        self.right_margin = (
            12 + self.fontMetrics().horizontalAdvance(max(self._notes(), key=len)) + legend.SWATCH + 16
        )

    def rows(self) -> Array | None:
        experiment = self.playback.run.experiment
        subject = experiment.data, experiment.held_out, experiment.model.intercept
        return self.job.result(subject, lambda: costs_by_degree(experiment))

    def _logs(self, rows: Array) -> Array:
        """A fit through every point has a cost of rounding noise, which is drawn on the floor."""
        ceiling = rows[0, 1] or 1.0
        return np.log10(np.clip(rows[:, 1:], max(ceiling * 10.0**-5, 1e-300), 1e300))

    def frame_for(self, rows: Array) -> Frame:
        logs = self._logs(rows)
        low = math.floor(np.nanmin(logs))
        return Frame(
            -0.4, low - 0.2, MAX_DEGREE + 0.4, min(math.ceil(np.nanmax(logs)), low + DECADES_SHOWN) + 0.3
        )

    def applied(self, x: float) -> Experiment:
        return self.document.experiment.with_model(degree=min(max(round(x), 1), MAX_DEGREE))

    def axis_titles(self) -> tuple[str, str]:
        return translate("Surveys", "degree"), "J"

    def description(self) -> str:
        rows = self.rows() if self.document.experiment.data.m else None
        entry = translate("Surveys", "degree {degree}: {costs}")
        return "; ".join(
            entry.format(
                degree=int(degree),
                costs=", ".join(numbers.brief(cost) for cost in costs if not math.isnan(cost)),
            )
            for degree, *costs in ([] if rows is None else rows.tolist())
        )

    def _notes(self) -> list[str]:
        return [
            translate("Surveys", "on the points"),
            translate("Surveys", "on those held out"),
            translate("Surveys", "Exact least-squares fits:"),
            translate("Surveys", "descent would not finish"),
        ]

    def paint_rows(self, painter: QPainter, rows: Array) -> None:
        colours, canvas, experiment = theme.current(), self.canvas, self.playback.run.experiment
        self.paint_marker(painter, experiment.model.degree)
        strokes = ink.pen(colours.accent, 2.2), ink.pen(colours.text, 1.6, (3, 2))
        for column, stroke in enumerate(strokes):
            points = np.column_stack([rows[:, 0], self._logs(rows)[:, column]])
            ink.path(painter, canvas, points, stroke)
            pixels = canvas.to_pixels(points[canvas.frame.holds(points)])
            paint_dots(painter, pixels, stroke.color().name(), hollow=bool(column), among=100)
        through_all = rows[-1, 1] <= 1e-12 * max(rows[0, 1], self.playback.run.objective.converged_excess)
        if (
            through_all
            and (spot := canvas.spot(np.array((rows[-1, 0], self._logs(rows)[-1, 0])))) is not None
        ):
            side = 1 if rows[-1, 0] < 11 else -1
            painter.setPen(QColor(colours.text))
            words = translate("Surveys", "J = 0: through every point")
            ink.label(painter, words, spot + QPointF(12 * side, 0), (side, 0), canvas.area)

    def paint_still(self, painter: QPainter) -> None:
        colours, notes = theme.current(), self._notes()
        if not self.playback.run.experiment.held_out.m:
            notes[1] = translate("Surveys", "none held out yet")
        strokes = ink.pen(colours.accent, 2.2), ink.pen(colours.text, 1.6, (3, 2)), None, None
        rows = [legend.Row(stroke, note, stroke is None) for stroke, note in zip(strokes, notes, strict=True)]
        area = self.canvas.area
        legend.paint(painter, rows, QRectF(area.right() + 4, 0, self.right_margin, area.height()), (-1, 0))

    def still_key(self) -> object:
        return bool(self.playback.run.experiment.held_out.m)
