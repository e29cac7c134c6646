"""The contours of J, and the path of θ over them."""

import time

import numpy as np
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QPainter

from gdviz.core.arrays import Array
from gdviz.core.contours import Contours, contours, valley_floor
from gdviz.core.frames import Frame
from gdviz.core.paths import EVERY_STEP_UNTIL, path_to
from gdviz.text.symbols import OF_SLOPE, OF_STEP, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.playback import FRAME_MS
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import gradient_marks, ink, relief
from gdviz.ui.views.theta_plot import ThetaPlot

FADE_SECONDS = 1.5
MOST_FADING = 24


class CostView(ThetaPlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("CostView", "Contours of the cost"))
        self.right_margin = (
            relief.SCALE_GAP + relief.SCALE_WIDTH + self.fontMetrics().horizontalAdvance("0.00000")
        )
        self.fading_paths: list[tuple[float, Array]] = []
        self._traced: tuple[object, Contours | None] = None, None
        self._drawn: tuple[object, Contours] | None = None
        self._fade = QTimer(self, interval=2 * FRAME_MS)
        self._fade.timeout.connect(self._fade_further)
        self.links.add(self._let_fade, scene.playback.path_left)

    @property
    def equal_scales(self) -> bool:
        return Option.EQUAL_AXES in self.options

    def fit(self) -> None:
        self.fading_paths.clear()
        super().fit()

    def catch_up(self) -> None:
        super().catch_up()
        self.follow_options()

    def set_frame(self, frame: Frame) -> None:
        super().set_frame(frame)
        if self.equal_scales:
            self.lay_out(frame.resized(self.canvas.pixels * self.canvas.per_pixel.max()))
            # New labels on the left may have changed the width; new ones below change nothing.
            self.lay_out(self.canvas.frame.resized(self.canvas.pixels * self.canvas.per_pixel[1]))

    # Painting.

    def _let_fade(self, path: Array) -> None:
        if len(path) > 1:
            self.fading_paths = [*self.fading_paths[1 - MOST_FADING :], (time.perf_counter(), path)]
            self._fade.start()

    def _fade_further(self) -> None:
        oldest = time.perf_counter() - FADE_SECONDS
        self.fading_paths = [fading for fading in self.fading_paths if fading[0] > oldest]
        if not self.fading_paths:
            self._fade.stop()
        self.refresh()

    @property
    def _contours(self) -> Contours | None:
        if self._traced[0] != (subject := (self.document.experiment.data, self.canvas)):
            self._traced = (
                subject,
                contours(self.playback.run.objective, self.canvas.frame, self.canvas.pixels),
            )
        return self._traced[1]

    def still_key(self) -> object:
        """Among many points, one more moves no contour by a pixel, and so needs no new picture."""
        found, field = self._contours, Option.FIELD in self.options
        if found is None or field or not self.playback.run.objective.has_one_minimum:
            return self.document.experiment.data, field
        if self._drawn is None or not relief.look_alike(found, self._drawn[1]):
            self._drawn = object(), found
        return self._drawn[0]

    def paint_still(self, painter: QPainter) -> None:
        canvas, objective = self.canvas, self.playback.run.objective
        if not self.document.experiment.data.m:
            self.paint_notice(painter, translate("CostView", "The contours of J appear with the first point"))
        elif (found := self._contours) is None:
            self.paint_notice(painter, translate("CostView", "J is too large or too flat to draw here"))
        else:
            relief.paint_bands(painter, canvas.area, found)
            painter.setFont(self.small_font)
            relief.paint_scale(painter, canvas.area, found, self.viewport().width())
            painter.setClipRect(canvas.area.toRect())
            if not objective.has_one_minimum:
                floor = valley_floor(objective, canvas.frame)
                ink.path(painter, canvas, floor, ink.pen(theme.current().text, 1.5, (4, 3)))
            if Option.FIELD in self.options:
                gradient_marks.paint_field(painter, canvas, objective)

    def paint_moving(self, painter: QPainter) -> None:
        colours, canvas, playback = theme.current(), self.canvas, self.playback
        now = time.perf_counter()
        for since, old in self.fading_paths:
            opacity = 0.7 * max(1 - (now - since) / FADE_SECONDS, 0)
            ink.path(painter, canvas, old, ink.pen(theme.tint(colours.run, opacity), ink.PATH_WIDTH))
        if playback.previewing:
            ink.path(painter, canvas, playback.path_ahead(), ink.preview())

        path, theta = path_to(playback.run, playback.step), playback.theta_drawn
        exits = ink.path(painter, canvas, np.vstack([path, theta]), ink.pen(colours.run, ink.PATH_WIDTH))
        ink.step_dots(painter, canvas, path[: EVERY_STEP_UNTIL + 1], colours.run)
        ink.exit_marks(painter, exits, colours.run)
        if playback.run.experiment.data.m:
            self._paint_gradient(painter)
        self._paint_landmarks(painter, theta)
        self.paint_probe(painter)

    def _paint_gradient(self, painter: QPainter) -> None:
        run, verdict, symbol = self.playback.run, self.playback.verdict, self.spotlight.symbol
        lit = symbol in OF_STEP
        arrow = lit or Option.STEP_ARROW in self.options
        if arrow or symbol is Symbol.COST:
            gradient_marks.paint_own_contour(painter, self.canvas, run, verdict, lit=symbol is Symbol.COST)
        if arrow:
            gradient_marks.paint_step(painter, self.canvas, run, verdict, self.equal_scales, lit)
        if symbol in OF_SLOPE:
            gradient_marks.light_uphill(painter, self.canvas, verdict)

    def _paint_landmarks(self, painter: QPainter, theta: Array) -> None:
        canvas, run = self.canvas, self.playback.run
        start = canvas.spot(self.start)
        minimum = canvas.spot(run.minimum) if run.experiment.data.m else None
        if start is not None:
            self.paint_start(painter, start)
        if (current := canvas.spot(theta)) is not None:
            self.paint_current(painter, current)
        else:
            self.paint_out_of_view(painter, canvas.pixel(canvas.frame.edge_towards(theta)))
        if minimum is not None:
            ink.cross(painter, minimum)

        # Each name goes on the side that the path does not come from.
        painter.setPen(ink.pen(theme.current().text))
        across, up = np.where(run.minimum >= self.start, 1, -1).tolist()
        # The arrow's own labels need the room around θ.
        if current is not None and Option.STEP_ARROW in self.options:
            start, minimum = (
                None if spot is None or (spot - current).manhattanLength() < 70 else spot
                for spot in (start, minimum)
            )
        if start is not None and (minimum is None or (start - minimum).manhattanLength() > 12):
            name = translate("CostView", "start")
            ink.label(painter, name, start + QPointF(0, 10 * up), (0, up), canvas.area)
        if minimum is not None:
            single = run.objective.has_one_minimum
            name = translate("CostView", "minimum") if single else translate("CostView", "nearest minimum")
            ink.label(painter, name, minimum + QPointF(10 * across, -4 * up), (across, -up), canvas.area)
