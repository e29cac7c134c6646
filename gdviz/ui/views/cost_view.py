"""The contours of J, and the paths of θ over them."""

import time

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gdviz.core.arrays import Array, Indices
from gdviz.core.contours import Contours, valley_floor
from gdviz.core.field import NO_FIELD, gradient_field
from gdviz.core.frames import Frame
from gdviz.core.landscapes import Landscape
from gdviz.core.lane import Lane
from gdviz.core.objectives import Bowl
from gdviz.core.paths import EVERY_STEP_UNTIL
from gdviz.text import numbers
from gdviz.text.symbols import OF_SLOPE, OF_STEP, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.job import Job
from gdviz.ui.playback import FRAME_MS
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import glyphs, gradient_marks, ink, legend, lettering, method_marks, race_marks, relief
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.plane_plot import PlanePlot
from gdviz.ui.widgets.buttons import chips, switch
lazy from gdviz.core.surveys import BASIN_STEPS, basins

FADE_SECONDS = 1.5
MOST_FADING = 24
SEEN_SHARE = 0.003  # of the basin map; less is lost in its borders


class CostView(PlanePlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("CostView", "Contours of the cost"))
        self.right_margin = (
            relief.SCALE_GAP + relief.SCALE_WIDTH + self.fontMetrics().horizontalAdvance("0.00000")
        )
        self.fading_paths: list[tuple[float, Array]] = []
        self._drawn: tuple[Contours | None, Canvas, bool] = None, self.canvas, False
        self._drawn_key: object = None
        self._mapping = Job[Indices](self, self.refresh, eager=False)
        self._surveying = Job[Array](self, self.refresh)
        self.jobs += self._mapping, self._surveying
        self._fade = QTimer(self, interval=2 * FRAME_MS)
        self._fade.timeout.connect(self._fade_further)
        self.links.add(self._let_fade, scene.playback.path_left)

    def controls(self, commands: Actions) -> list[QWidget]:
        self.set_switches(*(switch(each, commands.step_arrow) for each in (commands.field, commands.equal)))
        return chips(commands.step_arrow, commands.fit_cost)

    @property
    def equal_scales(self) -> bool:
        return Option.EQUAL_AXES in self.options

    def fit(self) -> None:
        self.fading_paths.clear()
        super().fit()

    def catch_up(self) -> None:
        super().catch_up()
        self.follow_options()

    def fall_asleep(self) -> None:
        super().fall_asleep()
        self._mapping.pause()
        self._surveying.drop()

    def set_frame(self, frame: Frame) -> None:
        super().set_frame(frame)
        # Scaled parameters share one unit, and their round bowl should look round.
        model = self.document.experiment.model
        if self.equal_scales or (model.scale and model.degree == 1 and not self._user_framed):
            self.lay_out(frame.resized(self.canvas.pixels * self.canvas.per_pixel.max()))
            # New labels on the left may have changed the width; new ones below change nothing.
            self.lay_out(self.canvas.frame.resized(self.canvas.pixels * self.canvas.per_pixel[1]))

    def basins(self) -> Indices | None:
        run, frame = self.playback.run, self.canvas.frame
        if Option.BASINS not in self.options or not isinstance(landscape := run.objective, Landscape):
            self._mapping.pause()
            return None
        subject = landscape, frame, run.settings, run.experiment.seed
        return self._mapping.result(subject, lambda: basins(run, landscape, frame))

    def field(self) -> Array:
        if Option.FIELD not in self.options or not self.document.experiment.has_cost:
            self._surveying.drop()
            return NO_FIELD
        objective, canvas = self.plane.objective, self.canvas
        subject = objective, canvas.frame, *canvas.pixels.tolist()
        found = self._surveying.result(
            subject, lambda: gradient_field(objective, canvas.frame, canvas.pixels)
        )
        return NO_FIELD if found is None else found

    # Painting.

    def axis_titles(self) -> tuple[str, str]:
        across, up = super().axis_titles()
        sliced = translate("CostView", "{name}, with the others as at the minimum")
        return across if self.plane.whole else sliced.format(name=across), up

    def _let_fade(self, path: Array) -> None:
        if len(path) > 1:
            fading = time.perf_counter(), self.plane.project(path)
            self.fading_paths = [*self.fading_paths[1 - MOST_FADING :], fading]
            self._fade.start()

    def _fade_further(self) -> None:
        oldest = time.perf_counter() - FADE_SECONDS
        self.fading_paths = [fading for fading in self.fading_paths if fading[0] > oldest]
        if not self.fading_paths:
            self._fade.stop()
        self.refresh()

    def still_key(self) -> object:
        plane, field = self.plane, Option.FIELD in self.options
        if not field and self._drawn_as_it_is():
            return self._drawn_key
        found = self.contours(self.canvas.pixels)
        self._drawn = found, self.canvas, field
        pictures = found and id(found), id(self.basins()), self.field().size
        self._drawn_key = plane, pictures, self.lack_of_contours()
        return self._drawn_key

    def _drawn_as_it_is(self) -> bool:
        """Among many points, one more moves no contour by a pixel, and so needs no new picture."""
        (drawn, canvas, with_field), bowl = self._drawn, self.plane.objective
        if drawn is None or with_field or canvas is not self.canvas or not isinstance(bowl, Bowl):
            return False
        return relief.would_look_alike(drawn, bowl, canvas)

    def paint_still(self, painter: QPainter) -> None:
        canvas, objective = self.canvas, self.plane.objective
        if not self.document.experiment.has_cost:
            self.paint_notice(painter, translate("CostView", "The contours of J appear with the first point"))
        elif (found := self.contours(canvas.pixels)) is None:
            self.paint_notice(painter, self.lack_of_contours())
        else:
            relief.paint_bands(painter, canvas.area, found)
            painter.setFont(self.small_font)
            relief.paint_scale(painter, canvas.area, found, self.viewport().width())
            painter.setClipRect(canvas.area.toRect())
            if isinstance(objective, Bowl) and not objective.has_one_minimum:
                floor = valley_floor(objective, canvas.frame)
                ink.path(painter, canvas, floor, ink.pen(theme.current().text, 1.5, (4, 3)))
            if isinstance(objective, Landscape):
                method_marks.paint_minima(painter, canvas, objective, self.basins())
            if (field := self.field()).size:
                gradient_marks.paint_field(painter, canvas, field)

    def paint_moving(self, painter: QPainter) -> None:
        colours, canvas, playback, plane = theme.current(), self.canvas, self.playback, self.plane
        now = time.perf_counter()
        for since, old in self.fading_paths:
            opacity = 0.7 * max(1 - (now - since) / FADE_SECONDS, 0)
            ink.path(painter, canvas, old, ink.pen(theme.tint(colours.run, opacity), ink.PATH_WIDTH))
        if playback.previewing:
            ahead = plane.project(playback.run.thetas(playback.steps_ahead()))
            self.trails[None].path(painter, canvas, ahead, ink.preview())
        ends = {lane: self._paint_lane(painter, lane) for lane in race_marks.longest_first(playback.lanes)}
        if playback.run.experiment.has_cost:
            self._paint_gradient(painter)
        if rows := self.notes():
            legend.paint(
                painter,
                rows,
                canvas.area,
                self._corner_for(painter, max((row.text for row in rows), key=len)),
            )
        self._paint_landmarks(painter, plane.project(playback.theta_drawn()), ends)
        self.paint_probe(painter)

    def notes(self) -> list[legend.Row]:
        if (found := self.basins()) is None:
            return self.about_the_shadow(self._drawn[0])
        if self._mapping.slow and not self.in_figure:
            return []
        key = translate("CostView", "colour: where each start leads")
        if self.playback.racing:
            key = translate("CostView", "colour: where run 1 would end")
        note = translate("CostView", "uncoloured: near no minimum after {count} steps")
        texts = key, *[note.format(count=numbers.count(BASIN_STEPS))] * bool((found < 0).mean() >= SEEN_SHARE)
        return [legend.Row(None, text) for text in texts]

    def _corner_for(self, painter: QPainter, note: str) -> legend.Corner:
        """Away from the start, and if it can be from the minimum; the upper right is the step arrow's."""
        canvas, centre = self.canvas, self.canvas.area.center()
        start, goal = (canvas.pixel(self.plane.project(theta)) for theta in (self.start, self.plane.held))
        up = -1 if start.x() < centre.x() and start.y() > centre.y() else 1
        marks = np.array([start.toTuple(), goal.toTuple()])
        return legend.free_corner(painter, canvas.area, [(-1, up), (-1, -up)], note, 2, marks)

    def _paint_lane(self, painter: QPainter, lane: Lane) -> QPointF | None:
        """Returns the place for its number."""
        canvas, plane, colour = self.canvas, self.plane, theme.lane_colour(lane)
        path, theta = plane.project(lane.path()), plane.project(self.playback.theta_drawn(lane))
        method_marks.paint_workings(painter, canvas, plane, lane, colour, current=lane is self.playback.lane)
        route = np.concatenate((method_marks.route(lane, path, plane), theta[None]))
        exits = self.trails[lane.run.settings.lane].path(painter, canvas, route, ink.path_pen(colour))
        if race_marks.has_dots(lane, self.playback.lanes):
            ink.step_dots(painter, canvas, path[: EVERY_STEP_UNTIL + 1], colour)
        glyphs.exit_marks(painter, exits, colour)
        return glyphs.number_place(canvas.spot(theta), exits)

    def _paint_gradient(self, painter: QPainter) -> None:
        lane, plane, symbol = self.playback.lane, self.plane, self.spotlight.symbol
        lit = symbol in OF_STEP
        arrow = lit or Option.STEP_ARROW in self.options
        if (arrow or symbol is Symbol.COST) and plane.whole:
            gradient_marks.paint_own_contour(painter, self.canvas, lane, lit=symbol is Symbol.COST)
        if arrow:
            gradient_marks.paint_step(painter, self.canvas, lane, plane, self.equal_scales, lit)
        if symbol in OF_SLOPE:
            verdict = lane.verdict
            gradient_marks.light_uphill(
                painter, self.canvas, *map(plane.project, (verdict.theta, verdict.gradient))
            )

    def _paint_landmarks(self, painter: QPainter, theta: Array, ends: dict[Lane, QPointF | None]) -> None:
        canvas, run, plane = self.canvas, self.playback.run, self.plane
        origin = plane.project(self.start)
        lowest = run.minimum_seen_from(self.playback.verdict.theta)
        goal = plane.project(plane.held if lowest is None else lowest)
        start = canvas.spot(origin)
        minimum = canvas.spot(goal) if run.experiment.has_cost and lowest is not None else None
        current = canvas.spot(theta)
        # The arrow's own labels need the room around θ.
        arrow = current if Option.STEP_ARROW in self.options else None
        named_start, named_minimum = (
            None if spot is None or (arrow is not None and (spot - arrow).manhattanLength() < 70) else spot
            for spot in (start, minimum)
        )
        names = self._name_landmarks(painter, named_start, named_minimum, origin, goal)
        if start is not None:
            self.paint_start(painter, start)
        # A cross shows well on a plain dot, but would hide a run's number.
        if current is not None and not self.playback.racing:
            self.paint_current(painter, current)
        if minimum is not None:
            glyphs.cross(painter, minimum)
        if self.playback.racing:
            race_marks.paint_numbers(painter, canvas.area, self.playback.lanes, ends, names)
        if current is None and not (self.playback.racing and ends[self.playback.lane] is not None):
            self.paint_out_of_view(painter, canvas.pixel(canvas.frame.edge_towards(theta)))

    def _name_landmarks(
        self, painter: QPainter, start: QPointF | None, minimum: QPointF | None, origin: Array, goal: Array
    ) -> list[QRectF]:
        """Each on the side that the path does not come from, if there is room."""
        run, area, taken = self.playback.run, self.canvas.area, QRectF()
        across, up = (1 if beyond else -1 for beyond in (goal >= origin).tolist())
        if minimum is not None:
            several = isinstance(run.objective, Landscape) and run.objective.lowest.sum() > 1
            single = run.objective.has_one_minimum and not several
            name = translate("CostView", "minimum") if single else translate("CostView", "nearest minimum")
            sides = [(x, y) for y in (-up, up) for x in (across, -across)] + [(0, -up), (0, up)]
            roaming = not run.forecast or self.playback.racing
            taken = lettering.name_mark(painter, name, minimum, sides, area, backed=roaming).adjusted(
                -6, 0, 6, 0
            )
        if start is None or (minimum is not None and (start - minimum).manhattanLength() <= 12):
            return [taken]
        first = self.plane.project(run.theta(1)) if run.solved else goal
        sides = [(0, 1 if first[1] >= origin[1] else -1), (-across, 0), (across, 0)]
        crossed = any(lane.run.unstable for lane in self.playback.lanes)
        name = translate("CostView", "start")
        return [taken, lettering.name_mark(painter, name, start, sides, area, [taken], backed=crossed)]
