"""The cost of the exact fit, by degree."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from gdviz.core.arrays import Array
from gdviz.core.experiment import MAX_DEGREE, Experiment
from gdviz.core.frames import Frame
from gdviz.core.surveys import costs_by_degree
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.scene import Scene
from gdviz.ui.views import ink, legend, lettering
from gdviz.ui.views.scatter import paint_dots
from gdviz.ui.views.survey_view import SurveyView
from gdviz.ui.widgets.buttons import chips

DECADES_SHOWN = 9


def _strokes() -> tuple[QPen, QPen]:
    """For the points, and for those held out."""
    return ink.pen(theme.current().accent, 2.2), ink.pen(theme.current().text, 1.6, (3, 2))


class DegreeView(SurveyView):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, Edit.CHANGE_MODEL)
        self.setAccessibleName(translate("Surveys", "Cost by degree"))
        self.x_axis.whole_numbers = True
        self.right_margin = (
            12 + self.fontMetrics().horizontalAdvance(max(self._notes(), key=len)) + legend.SWATCH + 16
        )

    def controls(self, commands: Actions) -> list[QWidget]:
        return chips(commands.hold_out_some)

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
        squared = self.playback.run.experiment.model.cost == "squared"
        return translate("Surveys", "degree"), "J" if squared else translate("Surveys", "J of squared error")

    def refresh(self) -> None:
        super().refresh()
        # The legend lies beside the chart.
        self.viewport().update()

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

    def reading(self, rows: Array) -> str:
        """Of the chosen degree, since the chart spans too many powers of ten to be read closely."""
        chosen = rows[rows[:, 0] == self.playback.run.experiment.model.degree].tolist()
        if not chosen or math.isnan(chosen[0][2]):
            return ""
        ((degree, cost, held_out),) = chosen
        return translate("Surveys", "degree {degree}: {cost}, held out {held_out}").format(
            degree=int(degree),
            cost=numbers.brief(0 if self._is_noise(cost, rows) else cost),
            held_out=numbers.brief(held_out),
        )

    def _is_noise(self, cost: float, rows: Array) -> bool:
        return bool(cost <= 1e-12 * max(rows[0, 1], self.playback.run.objective.converged_excess))

    def paint_rows(self, painter: QPainter, rows: Array) -> None:
        canvas, experiment = self.canvas, self.playback.run.experiment
        self.paint_marker(painter, experiment.model.degree)
        dots = []
        for column, stroke in enumerate(_strokes()):
            points = np.column_stack([rows[:, 0], self._logs(rows)[:, column]])
            ink.path(painter, canvas, points, stroke)
            dots.append(canvas.to_pixels(points[canvas.frame.holds(points)]))
            paint_dots(painter, dots[-1], stroke.color().name(), hollow=bool(column), among=100)
        through_all = self._is_noise(rows[-1, 1], rows)
        spot = canvas.spot(np.array((rows[-1, 0], self._logs(rows)[-1, 0]))) if through_all else None
        offers = [(-1, 1), (-1, -1), (1, -1)]
        if spot is not None:
            words = translate("Surveys", "J = 0: through every point")
            box = lettering.name_mark(
                painter, words, spot, [(1, 0), (-1, 0), (0, -1)], canvas.area, backed=True
            )
            offers = offers[1:] if box.left() < spot.x() else offers
        if reading := self.reading(rows):
            corner = legend.free_corner(painter, canvas.area, offers, reading, 1, np.concatenate(dots))
            legend.paint(painter, [legend.Row(None, reading)], canvas.area, corner)

    def paint_still(self, painter: QPainter) -> None:
        notes = self._notes()
        if not self.playback.run.experiment.held_out.m:
            notes[1] = translate("Surveys", "none held out yet")
        strokes = *_strokes(), None, None
        rows = [legend.Row(stroke, note, stroke is None) for stroke, note in zip(strokes, notes, strict=True)]
        if self.in_figure and not self.playback.run.experiment.held_out.m:
            del rows[1]
        area = self.canvas.area
        legend.paint(painter, rows, QRectF(area.right() + 4, 0, self.right_margin, area.height()), (-1, 0))

    def still_key(self) -> object:
        return bool(self.playback.run.experiment.held_out.m)
