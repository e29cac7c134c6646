"""J by step."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from gdviz.core.arrays import Array
from gdviz.core.frames import BLANK_DATA_FRAME
from gdviz.core.lane import Lane
from gdviz.core.objectives import Objective
from gdviz.core.paths import EVERY_STEP_UNTIL, FINE_LEADS, cost_curve, curve_frame, round_up, steps_of_a_curve
from gdviz.text import descriptions, numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import glyphs, ink, legend, lettering, race_marks
from gdviz.ui.views.plot import Plot
from gdviz.ui.widgets.buttons import chips

FIRST_SPAN = 10
# The most rows that a curve's values may read in all.
WORK_FOR_A_CURVE = 1_600_000
# Of the span; a swinging curve shows its highest and its lowest in each.
PARTS, PARTS_IN_A_RACE = 200, 50


class CurveView(Plot):
    zoomable = False
    right_margin = 40

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, BLANK_DATA_FRAME)
        self.setObjectName("curveView")
        self.setAccessibleName(translate("CurveView", "Cost by step"))
        self.x_axis.whole_numbers = True
        self._span, self._scrubbing = FIRST_SPAN, False
        self._framed_for: object = None
        self._probed: object = None

    def controls(self, commands: Actions) -> list[QWidget]:
        return chips(commands.log)

    @property
    def logarithmic(self) -> bool:
        return Option.LOG_CURVE in self.options and self.playback.run.minimum is not None

    def description(self) -> str:
        return descriptions.of_curve(self.playback.lane)

    def catch_up(self) -> None:
        self._reframe()

    def refresh(self) -> None:
        still = self.document.gesture is None and not self._scrubbing
        if still or self.logarithmic != self.y_axis.powers_of_ten:
            self._reframe()
        if self.pointer is not None:
            self.hovered()
        super().refresh()

    def _curves(self, lane: Lane, last: int) -> list[Array]:
        """The run's own, and where points are held out, theirs. Both are then of J itself."""
        run, held_out = lane.run, lane.run.problem.held_out
        most = WORK_FOR_A_CURVE // run.objective.work // len(self.playback.lanes)
        parts = PARTS_IN_A_RACE if self.playback.racing and not self.in_figure else PARTS

        def curve(objective: Objective | None) -> Array:
            steps = steps_of_a_curve(run, last, self._span, parts, most, objective or run.objective)
            return cost_curve(run, steps, self.logarithmic, objective)

        return [curve(run.objective), curve(held_out)] if held_out else [curve(None)]

    def _reframe(self) -> None:
        """The axes move in round jumps, and so stand still during most of a run."""
        playback, force = self.playback, self.logarithmic != self.y_axis.powers_of_ten
        self.y_axis.powers_of_ten = self.logarithmic
        # They wait at the step that is being solved for, and do not jump through all those before it.
        step = playback.moment.step if playback.solving else playback.step
        span = round_up(max(step, FIRST_SPAN))
        if step <= (end := self.figure_step or playback.end) < span:
            span = max(end, FIRST_SPAN) if self.in_figure else round_up(max(end, FIRST_SPAN), FINE_LEADS)
        self._span = round(span)
        playback.look_ahead(self._span)
        # A diverging run is followed to its end and no higher; in a race, only as high as the others go.
        lanes = [lane for lane in playback.lanes if not lane.runs_away] or playback.lanes
        lasts = [
            min(
                self._span,
                lane.step if playback.solving else lane.run.solved,
                playback.end_of(lane) if lane.run.unstable or playback.racing else self._span,
            )
            for lane in lanes
        ]
        # Not the run itself, which would keep all of its steps alive.
        subject = playback.run.task, self._span, lasts
        if force or subject != self._framed_for:
            self._framed_for = subject
            curves = [*self._curves(lane, last) for lane, last in zip(lanes, lasts, strict=True)]
            heights = np.concatenate(curves)[:, 1] if playback.run.experiment.has_cost else np.empty(0)
            frame = curve_frame(
                heights, self._span, self.logarithmic, playback.run.objective.converged_excess
            )
            if force or frame != self.canvas.frame:
                self.set_frame(frame)

    def _step_under_pointer(self) -> int | None:
        """Only one that the run has taken."""
        if self.pointer is None or not self.playback.run.experiment.has_cost:
            return None
        step = max(round(self.canvas.value_at(self.pointer)[0]), 0)
        return step if step <= self.playback.lane.step else None

    def hovered(self) -> None:
        run, step = self.playback.run, self._step_under_pointer()
        if (probed := None if step is None else (run.task, step)) != self._probed:
            self._probed = probed
            self.spotlight.on_theta(None if step is None else run.theta(step))

    def probe_text(self) -> str:
        if (step := self._step_under_pointer()) is None:
            return ""
        (cost,) = self.playback.run.costs(np.array([step])).tolist()
        text = translate("CurveView", "step {step}: J = {value}")
        own = text.format(step=numbers.count(step), value=numbers.reading(cost))
        return "\n".join([own, *self._held_out_reading(step)])

    def _held_out_reading(self, step: int) -> list[str]:
        run = self.playback.run
        costs = run.costs(np.array([step]), run.problem.held_out).tolist() if run.problem.held_out else []
        text = translate("CurveView", "held out: J = {value}")
        return [text.format(value=numbers.reading(cost)) for cost in costs]

    def _held_out_colour(self, lane: Lane) -> str:
        """Alone, that of the held-out points, since a tint of the run's own is its preview."""
        return theme.lane_colour(lane) if self.playback.racing else theme.current().text

    def _held_out_pen(self, lane: Lane) -> QPen:
        return ink.pen(theme.tint(self._held_out_colour(lane), 0.6), 1.4)

    def _paint_probe(self, painter: QPainter) -> None:
        if (step := self._step_under_pointer()) is None:
            return
        run = self.playback.run
        own = run.objective if run.problem.held_out else None
        (place,), frame = cost_curve(run, np.array([step]), self.logarithmic, own), self.canvas.frame
        if (spot := self.canvas.spot(place)) is not None:
            glyphs.disc(painter, spot, 3, theme.current().card, theme.current().text)
        anchor = self.canvas.pixel(place.clip(frame.low, frame.high))
        side = 1 if anchor.y() < self.canvas.area.center().y() else -1
        across = 1 if anchor.x() < self.canvas.area.center().x() else -1
        anchor += QPointF(10 * across, 6 * side)
        lettering.chip(painter, self.probe_text(), anchor, (across, side), self.canvas.area)

    def pressed(self, event: QMouseEvent) -> bool:
        self._scrubbing = event.button() == Qt.MouseButton.LeftButton
        if self._scrubbing:
            self.point_at(None)
            self.dragged(event.position())
        return self._scrubbing

    def dragged(self, spot: QPointF) -> None:
        self.playback.go_to(min(round(self.canvas.value_at(spot)[0]), self._span))

    def released(self) -> None:
        self._scrubbing = False
        self.refresh()

    def axis_titles(self) -> tuple[str, str]:
        across = translate("CurveView", "step") if self.in_figure else ""
        return across, "J − min J" if self.logarithmic and not self.playback.run.problem.held_out else "J"

    def paint_moving(self, painter: QPainter) -> None:
        canvas, playback = self.canvas, self.playback
        if not playback.run.experiment.has_cost:
            return
        # While the run is being solved it is often just one step ahead, which is not worth a reading of J.
        if (
            playback.previewing
            and (ahead := playback.look_ahead(self._span)) > playback.lane.step + playback.solving
        ):
            ink.path(painter, canvas, self._curves(playback.lane, ahead)[0], ink.preview())
        ends = {}
        for lane in reversed(playback.lanes):
            colour, (curve, *held_out) = theme.lane_colour(lane), self._curves(lane, lane.step)
            for each in held_out:
                ink.path(painter, canvas, each, self._held_out_pen(lane))
                if (spot := canvas.spot(each[-1])) is not None:
                    glyphs.disc(painter, spot, 2.5, theme.current().card, self._held_out_colour(lane), 1.8)
            exits = self.trails[lane.run.settings.lane].path(painter, canvas, curve, ink.path_pen(colour))
            if self._span <= EVERY_STEP_UNTIL // 3 and race_marks.has_dots(lane, playback.lanes):
                ink.step_dots(painter, canvas, curve, colour)
            glyphs.exit_marks(painter, exits, colour)
            ends[lane] = glyphs.number_place(canvas.spot(curve[-1]), exits)
        if playback.racing:
            race_marks.paint_numbers(painter, canvas.area, playback.lanes, ends)
        elif (end := canvas.spot(curve[-1])) is not None:
            self.paint_run(painter, end, playback.lane, 4.5)
        if rows := self.legend_rows():
            # The last to be painted were those of the current run.
            drawn = np.concatenate([curve, *held_out])
            pixels, offers = canvas.to_pixels(drawn[canvas.frame.holds(drawn)]), [(1, -1), (1, 1), (1, 0)]
            corner = legend.free_corner(painter, canvas.area, offers, rows[-1].text, len(rows), pixels)
            legend.paint(painter, rows, canvas.area, corner, like="0.000000")
        self._paint_probe(painter)

    def legend_rows(self) -> list[legend.Row]:
        lane, run = self.playback.lane, self.playback.run
        rows = [legend.Row(self._held_out_pen(lane), text) for text in self._held_out_reading(lane.step)]
        if run.problem.held_out and run.minimum is not None and Option.BEST_LINE in self.options:
            text = translate("CurveView", "held out, at the best fit: J = {value}")
            cost = float(run.problem.held_out.value(run.minimum))
            rows.append(legend.Row(None, text.format(value=numbers.reading(cost))))
        return rows
