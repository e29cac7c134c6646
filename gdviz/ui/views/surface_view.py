"""J as a surface over θ, with the paths on it and the contours on the floor."""

import math
from collections.abc import Iterator
from itertools import accumulate, pairwise, product

import numpy as np
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from gdviz.core.arrays import Array, Flags
from gdviz.core.camera import Camera
from gdviz.core.contours import Contours
from gdviz.core.frames import Frame
from gdviz.core.lane import Lane
from gdviz.core.paths import EVERY_STEP_UNTIL, round_up
from gdviz.core.surface import Surface
from gdviz.text import numbers
from gdviz.text.symbols import OF_SLOPE, OF_STEP, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.job import Job
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import glyphs, ink, legend, race_marks, relief
from gdviz.ui.views.orbit_plot import OrbitPlot
from gdviz.ui.views.plane_plot import PlanePlot
from gdviz.ui.views.surface_box import Ticks
from gdviz.ui.widgets.buttons import chips
lazy from gdviz.ui.views.surface_renderer import Renderer, renderer

FLOOR_SIDE = 320
LIT_SHARE = 0.2  # of the frame
# A run that climbs out needs higher walls to be seen doing it.
DIVERGING_ROOM = 2.6
# The floor shows faintly through the surface.
OPACITY = 0.93
# Smooth edges take a software driver four times as long, so they wait until the surface stands still.
SMOOTH_AFTER_MS = 150


def _load_renderer() -> Iterator[Renderer | None]:
    """The first time, each of these takes longer than a frame."""
    make = renderer  # imports Qt's OpenGL
    yield None
    if (made := make()) and not SurfaceView.loaded_before:
        for side, smooth in product((8, 256), (False, True)):
            yield None
            made.warm_up(side, smooth)
    SurfaceView.loaded_before = True
    yield made


class SurfaceView(OrbitPlot, PlanePlot):
    has_vector_form = False
    names_columns = False  # a long title would run into the ticks
    loaded_before = False

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("SurfaceView", "The cost as a surface"))
        self._loading = Job["Renderer"](self, self.viewport().update, eager=self.loaded_before)
        self.jobs.append(self._loading)
        self._at_rest: object = None
        self._smoothing = QTimer(self, singleShot=True, interval=SMOOTH_AFTER_MS)
        self._smoothing.timeout.connect(self._come_to_rest)

    @property
    def _renderer(self) -> Renderer | None:
        """Asking for it keeps it loading."""
        return self._loading.result(True, _load_renderer)

    def controls(self, commands: Actions) -> list[QWidget]:
        return chips(commands.log_height, commands.fit_cost)

    @property
    def _floor(self) -> Contours | None:
        return self.contours(np.full(2, float(FLOOR_SIDE)))

    @property
    def surface(self) -> Surface | None:
        if self._renderer is None or (floor := self._floor) is None:
            return None
        surface = Surface(floor, self.canvas.frame, Option.LOG_HEIGHT in self.options)
        return surface if surface.drawable else None

    def obstacle(self) -> str:
        """Why there is nothing to draw, if so."""
        if self._renderer is None:
            if self._loading.busy:
                return translate("SurfaceView", "Preparing the 3D view…")
            return translate(
                "SurfaceView",
                "The 3D view needs OpenGL 2, which this display does not offer. "
                "The contours show the same cost, and everything else works.",
            )
        if not self.playback.run.experiment.has_cost:
            return translate("SurfaceView", "The surface of J appears with the first point")
        return "" if self.surface else self.lack_of_contours()

    def fall_asleep(self) -> None:
        super().fall_asleep()
        self._loading.pause()
        self._smoothing.stop()
        self._at_rest = None

    def own_frame(self) -> Frame:
        frame = super().own_frame()
        return frame.resized(DIVERGING_ROOM * frame.size) if self.playback.run.unstable else frame

    def fit(self) -> None:
        super().fit()
        self.camera = Camera.down_the_valley(self.plane.shape, self.canvas.frame)

    @property
    def _pose(self) -> object:
        return self.plane, id(self._floor), self.camera, self.canvas, Option.LOG_HEIGHT in self.options

    @property
    def smooth(self) -> bool:
        return self.in_figure or self._at_rest == self._pose

    def _come_to_rest(self) -> None:
        self._at_rest = self._pose
        self.refresh()

    def still_key(self) -> object:
        return self._pose, self.obstacle(), self.smooth

    def paint_still(self, painter: QPainter) -> None:
        surface, found, box, area = self.surface, self._floor, self.box, self.canvas.area
        if surface is None or self._renderer is None or found is None:
            self.paint_notice(painter, self.obstacle())
            return
        if not self.smooth:
            self._smoothing.start()
        colours, size = theme.current(), self.viewport().size() * painter.device().devicePixelRatioF()
        grid, shades = self._vertices(surface, found), relief.band_shades(colours)
        fetch_picture = self._renderer.render(
            grid, box.view_matrix(), size, shades, QColor(colours.accent), self.smooth
        )

        painter.save()
        painter.setTransform(box.floor_transform(FLOOR_SIDE), combine=True)
        relief.paint_floor(painter, FLOOR_SIDE, found)
        painter.restore()
        painter.setFont(self.small_font)
        title = translate("SurfaceView", "J, log scale") if surface.logarithmic else "J"
        box.paint(
            painter, surface.frame, (*self.axis_titles(), title), self._height_ticks(surface), self.y_axis
        )
        painter.setOpacity(OPACITY)
        painter.drawImage(area, fetch_picture())
        painter.setOpacity(1)
        rim = np.vstack([grid[0], grid[:, -1], grid[-1, ::-1], grid[::-1, 0]])[::2, :3]
        sides = np.stack([rim, np.roll(rim, 1, axis=0)], axis=1)
        hidden = surface.hidden(sides.mean(axis=1), box.axes[2])
        _paint_segments(painter, box.to_pixels(sides).reshape(-1, 4), hidden, colours.accent, 1, 0.15)

    def _height_ticks(self, surface: Surface) -> Ticks:
        least, chooser = surface.least_cost, self.y_axis
        lowest, highest = max(least, surface.knee), least + surface.rise
        if surface.logarithmic and highest > 100 * lowest and least >= 0:
            chooser.powers_of_ten = True
            chooser.span(math.log10(lowest), math.log10(highest), 110)
            chooser.powers_of_ten = False
            ticks = [(10.0**power, text) for power, text in chooser.ticks]
        elif surface.logarithmic and highest > 8 * lowest and least >= 0:
            values = {round_up(lowest * 1.5**n) for n in range(12)}
            ticks = [(value, numbers.brief(value)) for value in sorted(values) if value <= highest]
        else:
            from_zero = 0 < least < 0.1 * surface.rise and not surface.logarithmic
            chooser.span(0 if from_zero else least, highest, 110)
            ticks = chooser.ticks
        return [(float(surface.height_of(np.array(value - least))), text) for value, text in ticks]

    @np.errstate(all="ignore")
    def _vertices(self, surface: Surface, found: Contours) -> Array:
        thetas = surface.mesh(self.plane.project(self.plane.held))
        places = surface.lifted(thetas)
        normals = np.cross(*np.gradient(places, axis=(0, 1)))
        lamp = np.array((-0.45, 0.65, 0.6)) @ self.box.axes
        light = np.nan_to_num(np.abs(normals @ lamp) / np.linalg.norm(normals, axis=-1), nan=0.7)
        return np.dstack([places, found.bands_at(surface.objective.excess(thetas)), light])

    def paint_moving(self, painter: QPainter) -> None:
        if (surface := self.surface) is None:
            return
        colours, playback, box, project = theme.current(), self.playback, self.box, self.plane.project
        frame, theta, start = surface.frame, project(playback.theta_drawn()), project(self.start)
        if playback.previewing:
            ahead = surface.hops(project(playback.run.thetas(playback.steps_ahead())))[0]
            ink.segments(painter, self._in_pixels(ahead), ink.preview())
        ends = self._paint_lanes(painter, surface)
        if frame.holds(start):
            self.paint_start(painter, box.pixel(surface.lifted(start)))
        if frame.holds(theta):
            place = surface.lifted(theta)
            foot = box.pixel(place * (1, 1, 0))
            self._light_symbol(painter, surface, place)
            painter.setPen(ink.pen(colours.run, 1, (3, 3)))
            painter.drawLine(foot, box.pixel(place))
            glyphs.disc(painter, foot, 2.5, colours.run, colours.card, 1)
            self.paint_current(painter, box.pixel(place))
        elif not playback.racing:
            self.paint_out_of_view(painter, self.canvas.area.topRight())
        goal = playback.run.minimum_seen_from(playback.verdict.theta)
        if goal is not None and frame.holds(minimum := project(goal)):
            lowest = surface.lifted(minimum)
            painter.setOpacity(0.45 if surface.hidden(lowest[None], box.axes[2])[0] else 1)
            glyphs.cross(painter, box.pixel(lowest))
            painter.setOpacity(1)
        if playback.racing:
            race_marks.paint_numbers(painter, self.canvas.area, playback.lanes, ends)
        if not self.plane.whole:
            caption = legend.Row(
                None, translate("SurfaceView", "other parameters as at the minimum"), muted=True
            )
            painter.setFont(self.small_font)
            rows = [caption, *self.about_the_shadow(self._floor)]
            legend.paint(painter, rows, self.canvas.area.adjusted(0, -8, 6, 0), (1, -1))

    def _paint_lanes(self, painter: QPainter, surface: Surface) -> dict[Lane, QPointF | None]:
        """Returns the places for their numbers. All are worked out as one path, which is as quick as one."""
        box, lanes = self.box, race_marks.longest_first(self.playback.lanes)
        routes = [np.concatenate((lane.path(), self.playback.theta_drawn(lane)[None])) for lane in lanes]
        whole = self.plane.project(np.concatenate(routes))
        hops, begins, leaving = surface.hops(whole)
        hidden, rows = surface.hidden(hops.mean(axis=1), box.axes[2]), box.to_pixels(hops).reshape(-1, 4)
        shadows, inside = box.to_pixels(hops * (1, 1, 0)).reshape(-1, 4), surface.frame.holds(whole)
        spots, ends = np.zeros_like(whole), {}
        spots[inside] = box.to_pixels(surface.lifted(whole[inside]))
        for lane, (first, stop) in zip(lanes, pairwise(accumulate(map(len, routes), initial=0)), strict=True):
            colour, last = theme.lane_colour(lane), stop - 1
            own, steps = (
                slice(*begins.searchsorted((first, last))),
                slice(first, min(last, first + EVERY_STEP_UNTIL + 1)),
            )
            ink.segments(painter, ink.distinct(shadows[own]), ink.pen(theme.tint(colour, 0.55), 1))
            _paint_segments(painter, rows[own], hidden[own], colour, ink.PATH_WIDTH, 0.5)
            if race_marks.has_dots(lane, self.playback.lanes):
                ink.dots(painter, spots[steps][inside[steps]], colour)
            glyphs.exit_marks(painter, exits := rows[own][leaving[own]], colour)
            ends[lane] = glyphs.number_place(QPointF(*spots[last].tolist()) if inside[last] else None, exits)
        return ends

    @np.errstate(all="ignore")
    def _light_symbol(self, painter: QPainter, surface: Surface, place: Array) -> None:
        """J as the height of θ; the gradient and the step as the ways uphill and down."""
        symbol, verdict, colour = self.spotlight.symbol, self.playback.verdict, theme.current().text
        if symbol is Symbol.COST:
            ink.segments(painter, self._in_pixels(np.array([place * (1, 1, 0), place])), ink.glow())
        elif symbol in (*OF_SLOPE, *OF_STEP):
            theta, gradient = map(self.plane.project, (verdict.theta, verdict.gradient))
            way = gradient * (LIT_SHARE / np.hypot(*(gradient / surface.frame.size)))
            tip = theta + np.nan_to_num(way if symbol in OF_SLOPE else -way)
            rows = self._in_pixels(surface.hops(np.array([theta, tip]))[0])
            for stroke in (ink.glow(), ink.pen(colour, 1.5)):
                ink.segments(painter, rows, stroke)
            for x, y, tip_x, tip_y in rows.tolist():
                glyphs.arrowhead(painter, QPointF(tip_x, tip_y), QPointF(tip_x - x, tip_y - y), colour, 0.8)

    def _in_pixels(self, ends: Array) -> Array:
        return ink.distinct(self.box.to_pixels(ends).reshape(-1, 4))


def _paint_segments(
    painter: QPainter, rows: Array, hidden: Flags, colour: str, width: float, behind: float
) -> None:
    """What the surface hides is drawn with the opacity `behind`, so that the path is never lost."""
    for part, opacity in ((rows[hidden], behind), (rows[~hidden], 1)):
        if len(part):
            ink.segments(painter, ink.distinct(part), ink.pen(theme.tint(colour, opacity), width))
