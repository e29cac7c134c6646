"""The box that the surface stands in: how it falls on the screen, its back walls and its three axes."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from gdviz.core.arrays import Array
from gdviz.core.camera import Camera
from gdviz.core.frames import Frame
from gdviz.core.surface import HEIGHT
from gdviz.ui import theme
from gdviz.ui.views import ink, lettering
from gdviz.ui.views.axis import Axis

MIDDLE = np.array((0, 0, HEIGHT / 2))
# The box may be drawn this much wider than true, to use a wide plot.
STRETCH = 1.7
type Ticks = list[tuple[float, str]]


class Box:
    def __init__(self, camera: Camera, area: QRectF, line_height: int) -> None:
        self.axes, self.area, self._line = camera.axes(), area, line_height
        # The size must not pulse as the box turns, so it fits the box's diagonal.
        tall = 2 * math.sqrt(2) * self.axes[2, 2] + HEIGHT * self.axes[1, 2]
        across = max(area.width() - 7 * line_height, 20) / (2 * math.sqrt(2))
        up = min(max(area.height() - 2.4 * line_height, 20) / tall, across)
        self._scale = camera.zoom * np.array((min(across, STRETCH * up), -up))
        self._centre = np.array((area.center().x() + line_height, area.center().y() - 0.9 * line_height))
        # The floor's corner that is nearest to the eye.
        self._near = np.where(self.axes[2, :2] >= 0, 1.0, -1.0)

    def to_pixels(self, points: Array) -> Array:
        return np.asarray((points - MIDDLE) @ self.axes[:2].T * self._scale + self._centre)

    def pixel(self, point: Array) -> QPointF:
        return QPointF(*self.to_pixels(point).tolist())

    def view_matrix(self) -> Array:
        """From the box to OpenGL's cube, for a picture as large as the area."""
        half = np.array((self.area.width(), -self.area.height())) / 2
        matrix, centre = np.eye(4), self.area.center()
        matrix[:3, :3] = self.axes * np.append(self._scale / half, -0.4)[:, None]
        matrix[:2, 3] = (self._centre - (centre.x(), centre.y())) / half
        matrix[:3, 3] -= matrix[:3, :3] @ MIDDLE
        return matrix

    def floor_transform(self, side: float) -> QTransform:
        """Lays a square picture on the floor."""
        origin, right, down = self.to_pixels(np.array([(-1, 1, 0), (1, 1, 0), (-1, -1, 0)], dtype=np.float64))
        return QTransform(*((right - origin) / side), *((down - origin) / side), *origin)

    def paint(
        self, painter: QPainter, floor: Frame, titles: tuple[str, str, str], heights: Ticks, chooser: Axis
    ) -> None:
        """`chooser` picks the round values along the floor."""
        colours, (x, y) = theme.current(), self._near
        corners = np.array([(x, -y, 0), (-x, -y, 0), (-x, y, 0)])
        for levels, colour in (
            ([level for level, _ in heights], colours.grid),
            ([0, HEIGHT], colours.border),
        ):
            self._lines(
                painter, [(corners[n : n + 2] + np.array((0, 0, z))) for z in levels for n in (0, 1)], colour
            )
        self._lines(
            painter, [(corner, corner + np.array((0, 0, HEIGHT))) for corner in corners], colours.border
        )

        for j in (0, 1):
            first, last = np.tile((x, y, 0), (2, 1))
            first[j], last[j] = -1, 1
            length = math.hypot(*np.diff(self.to_pixels(np.array([first, last])), axis=0)[0])
            low, high = floor.low[j], floor.high[j]
            chooser.span(low, high, max(0.8 * length, 30))
            ticks = [((value - low) / (high - low), text) for value, text in chooser.ticks]
            self._axis(painter, first, last, np.eye(3)[1 - j] * self._near[1 - j], ticks, titles[j])
        left = min(corners, key=lambda corner: self.to_pixels(corner)[0])
        ticks, top = [(level / HEIGHT, text) for level, text in heights], left + np.array((0, 0, HEIGHT))
        if self.axes[1, 2] > 0.2:
            self._axis(painter, left, top, -self.axes[0], ticks, "")
            painter.setPen(QColor(colours.text))
            lettering.label(painter, titles[2], self.pixel(top) - QPointF(0, 9), (0, -1), self.area)

    def _lines(self, painter: QPainter, pairs: list[Array] | list[tuple[Array, Array]], colour: str) -> None:
        ink.segments(painter, self.to_pixels(np.array(pairs).reshape(-1, 3)).reshape(-1, 4), ink.pen(colour))

    def _axis(
        self, painter: QPainter, first: Array, last: Array, outwards: Array, ticks: Ticks, title: str
    ) -> None:
        """Ticks are at shares of the way from `first` to `last`. Labels that would touch are left out."""
        colours, start, end = theme.current(), self.pixel(first), self.pixel(last)
        if (end - start).manhattanLength() < 2 * self._line:
            return
        # Square to the axis on screen, on the side away from the box.
        away = np.array((start.y() - end.y(), end.x() - start.x()))
        away *= math.copysign(1 / math.hypot(*away), away @ (outwards @ self.axes[:2].T * self._scale))
        out, side = QPointF(*away.tolist()), tuple((away / np.abs(away).max()).tolist())
        self._lines(painter, [(first, last)], colours.faint)
        taken, anywhere, reach = QRectF(), QRectF(-1e4, -1e4, 2e4, 2e4), 0.0
        for share, text in ticks:
            foot = start + (end - start) * share
            box = lettering.placed(painter, text, foot + out * 6, side, anywhere)
            if not box.intersects(taken):
                painter.setPen(ink.pen(colours.faint))
                painter.drawLine(foot, foot + out * 4)
                painter.setPen(QColor(colours.muted))
                taken = lettering.label(painter, text, foot + out * 6, side, anywhere).adjusted(-3, 1, 3, -1)
                reach = max(reach, np.abs(away) @ (box.width(), box.height()))
        painter.setPen(QColor(colours.text))
        # By its corner, or a long one would run into the ticks of a slanting axis.
        corner = tuple((3 * away).clip(-1, 1).tolist())
        lettering.label(painter, title, (start + end) / 2 + out * (reach + 8), corner, self.area)
