"""J as a surface over θ, with the path on it and the contours on the floor."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent

from gdviz.core.arrays import Array
from gdviz.core.camera import Camera
from gdviz.core.contours import BANDS, Contours, contours
from gdviz.core.frames import Frame
from gdviz.core.paths import EVERY_STEP_UNTIL, path_to
from gdviz.core.surface import Surface
from gdviz.text.symbols import OF_SLOPE, OF_STEP, Symbol
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Option, Scene
from gdviz.ui.views import ink, relief
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.plot import ZOOM_PER_NOTCH
from gdviz.ui.views.surface_box import Box
from gdviz.ui.views.surface_renderer import renderer
from gdviz.ui.views.theta_plot import ThetaPlot

DEGREES_PER_PIXEL = 0.45
FLOOR_SIDE = 320
LIT_SHARE = 0.2  # of the frame
# A run that climbs out needs higher walls to be seen doing it.
DIVERGING_ROOM = 2.6
# The floor shows faintly through the surface.
OPACITY = 0.93


class SurfaceView(ThetaPlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(translate("SurfaceView", "The cost as a surface"))
        self.camera, self._renderer = Camera(), renderer()
        self._grip = QPointF(), self.camera

    @property
    def surface(self) -> Surface:
        return Surface(self.playback.run.objective, self.canvas.frame, Option.LOG_HEIGHT in self.options)

    @property
    def box(self) -> Box:
        return Box(self.camera, self.canvas.area, self.fontMetrics().height())

    def obstacle(self) -> str:
        """Why there is nothing to draw, if so."""
        if self._renderer is None:
            return translate(
                "SurfaceView",
                "The 3D view needs OpenGL 2, which this display does not offer. "
                "The contours show the same cost, and everything else works.",
            )
        if not self.playback.run.experiment.data.m:
            return translate("SurfaceView", "The surface of J appears with the first point")
        return (
            "" if self.surface.drawable else translate("CostView", "J is too large or too flat to draw here")
        )

    def own_frame(self) -> Frame:
        frame = super().own_frame()
        return frame.resized(DIVERGING_ROOM * frame.size) if self.playback.run.unstable else frame

    def fit(self) -> None:
        super().fit()
        self.camera = Camera.down_the_valley(self.surface)

    def lay_out(self, frame: Frame) -> None:
        self.canvas = Canvas(frame, QRectF(self.viewport().rect()))
        self.viewport().update()

    # Gestures.

    def pressed(self, event: QMouseEvent) -> bool:
        self._grip = event.position(), self.camera
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        return True

    def dragged(self, spot: QPointF) -> None:
        moved = (spot - self._grip[0]) * DEGREES_PER_PIXEL
        self.camera = self._grip[1].turned(-moved.x(), moved.y())
        self.refresh()

    def released(self) -> None:
        pass

    def hovered(self) -> None:
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.camera = self.camera.zoomed(ZOOM_PER_NOTCH ** (-event.angleDelta().y() / 120))
        self.refresh()

    # Painting.

    def paint_axes(self, painter: QPainter) -> None:
        painter.fillRect(self.canvas.area, QColor(theme.current().card))

    def still_key(self) -> object:
        return self.document.experiment.data, self.camera, Option.LOG_HEIGHT in self.options

    def paint_still(self, painter: QPainter) -> None:
        surface, box, area = self.surface, self.box, self.canvas.area
        found = contours(surface.objective, surface.frame, np.full(2, float(FLOOR_SIDE)))
        if self.obstacle() or self._renderer is None or found is None:
            self.paint_notice(painter, self.obstacle())
            return
        painter.save()
        painter.setTransform(box.floor_transform(FLOOR_SIDE))
        relief.paint_bands(painter, QRectF(0, 0, FLOOR_SIDE, FLOOR_SIDE), found)
        painter.restore()
        painter.setFont(self.small_font)
        box.paint(painter, surface, self.y_axis)

        colours, size = theme.current(), self.viewport().size() * self.devicePixelRatioF()
        grid, shades = self._vertices(surface, found, box), relief.band_shades(colours)
        painter.setOpacity(OPACITY)
        painter.drawImage(
            area, self._renderer.render(grid, box.view_matrix(), size, shades, QColor(colours.accent))
        )
        painter.setOpacity(1)
        rim = np.vstack([grid[0], grid[:, -1], grid[-1, ::-1], grid[::-1, 0]])[::2, :3]
        self._paint_segments(
            painter, np.stack([rim, np.roll(rim, 1, axis=0)], axis=1), colours.accent, 1, 0.15
        )

    @np.errstate(all="ignore")
    def _vertices(self, surface: Surface, found: Contours, box: Box) -> Array:
        thetas = surface.mesh(self.playback.run.minimum)
        places = surface.lifted(thetas)
        bands = np.interp(np.sqrt(2 * surface.objective.excess(thetas)), found.radii, np.arange(BANDS + 1))
        normals = np.cross(*np.gradient(places, axis=(0, 1)))
        lamp = np.array((-0.45, 0.65, 0.6)) @ box.axes
        light = np.nan_to_num(np.abs(normals @ lamp) / np.linalg.norm(normals, axis=-1), nan=0.7)
        return np.dstack([places, bands, light])

    def paint_moving(self, painter: QPainter) -> None:
        if self.obstacle():
            return
        colours, playback, surface, box = theme.current(), self.playback, self.surface, self.box
        frame, theta = surface.frame, playback.theta_drawn
        if playback.previewing:
            ink.segments(painter, self._in_pixels(surface.hops(playback.path_ahead())[0]), ink.preview())
        path = path_to(playback.run, playback.step)
        hops, exits = surface.hops(np.vstack([path, theta]))
        ink.segments(painter, self._in_pixels(hops * (1, 1, 0)), ink.pen(theme.tint(colours.run, 0.55), 1))
        self._paint_segments(painter, hops, colours.run, ink.PATH_WIDTH, 0.5)
        steps = path[: EVERY_STEP_UNTIL + 1]
        ink.dots(painter, box.to_pixels(surface.lifted(steps[frame.holds(steps)])), colours.run)
        ink.exit_marks(painter, box.to_pixels(exits).reshape(-1, 4), colours.run)

        if frame.holds(self.start):
            self.paint_start(painter, box.pixel(surface.lifted(self.start)))
        if frame.holds(theta):
            place = surface.lifted(theta)
            foot = box.pixel(place * (1, 1, 0))
            self._light_symbol(painter, place)
            painter.setPen(ink.pen(colours.run, 1, (3, 3)))
            painter.drawLine(foot, box.pixel(place))
            ink.disc(painter, foot, 2.5, colours.run, colours.card, 1)
            self.paint_current(painter, box.pixel(place))
        else:
            self.paint_out_of_view(painter, self.canvas.area.topRight())
        if frame.holds(playback.run.minimum):
            lowest = surface.lifted(playback.run.minimum)
            painter.setOpacity(0.45 if surface.hidden(lowest[None], box.axes[2])[0] else 1)
            ink.cross(painter, box.pixel(lowest))

    @np.errstate(all="ignore")
    def _light_symbol(self, painter: QPainter, place: Array) -> None:
        """J as the height of θ; the gradient and the step as the ways uphill and down."""
        symbol, surface, verdict = self.spotlight.symbol, self.surface, self.playback.verdict
        if symbol is Symbol.COST:
            ink.segments(painter, self._in_pixels(np.array([place * (1, 1, 0), place])), ink.glow())
        elif symbol in (*OF_SLOPE, *OF_STEP):
            way = verdict.gradient * (LIT_SHARE / np.hypot(*(verdict.gradient / surface.frame.size)))
            tip = verdict.theta + np.nan_to_num(way if symbol in OF_SLOPE else -way)
            for x, y, tip_x, tip_y in (
                rows := self._in_pixels(surface.hops(np.array([verdict.theta, tip]))[0])
            ):
                ink.segments(painter, rows, ink.glow())
                ink.segments(painter, rows, ink.pen(theme.current().text, 1.5))
                ink.arrowhead(
                    painter, QPointF(tip_x, tip_y), QPointF(tip_x - x, tip_y - y), theme.current().text, 0.8
                )

    def _in_pixels(self, ends: Array) -> Array:
        return ink.distinct(self.box.to_pixels(ends).reshape(-1, 4))

    def _paint_segments(
        self, painter: QPainter, ends: Array, colour: str, width: float, behind: float
    ) -> None:
        """What the surface hides is drawn with the opacity `behind`, so that the path is never lost."""
        hidden = self.surface.hidden(ends.mean(axis=1), self.camera.axes()[2])
        for part, opacity in ((ends[hidden], behind), (ends[~hidden], 1)):
            ink.segments(painter, self._in_pixels(part), ink.pen(theme.tint(colour, opacity), width))
