"""The drags that the data plot offers. Each is one Undo."""

import random

import numpy as np
from PySide6.QtCore import QPointF

from gdviz.core.handles import Handle
from gdviz.core.points import Points
from gdviz.text.edits import Edit
from gdviz.ui.scene import Scene
from gdviz.ui.views.canvas import Canvas

# A hand trembles this much during a click, which must not round a point from a file to the nearest pixel.
TREMBLE_PIXELS = 2
SPRAY_PIXELS, SPRAY_EVERY_PIXELS, SPRAY_BURST = 14, 6, 3


class Drag:
    def __init__(self, scene: Scene, name: Edit, spot: QPointF) -> None:
        self.document, self.pressed_at, self.moved = scene.document, spot, False
        self.gesture = scene.document.begin(name)

    def move_to(self, canvas: Canvas, spot: QPointF) -> None:
        self.moved |= (spot - self.pressed_at).manhattanLength() > TREMBLE_PIXELS
        if self.moved and self.gesture.live:
            self.follow(canvas, spot)

    def follow(self, canvas: Canvas, spot: QPointF) -> None:
        raise NotImplementedError


class MovePoint(Drag):
    def __init__(self, scene: Scene, canvas: Canvas, spot: QPointF, points: Points, index: int) -> None:
        super().__init__(scene, Edit.MOVE_POINT, spot)
        self._points, self._index, self._grip = points, index, canvas.pixel(points.place(index)) - spot

    def follow(self, canvas: Canvas, spot: QPointF) -> None:
        self.gesture.update(self._points.moved(self._index, canvas.round_value_at(spot + self._grip)))


class Spray(Drag):
    def __init__(self, scene: Scene, canvas: Canvas, spot: QPointF, feature: int) -> None:
        super().__init__(scene, Edit.SPRAY_POINTS, spot)
        self._feature = feature
        self._dice = random.Random(self.document.experiment.data.m)
        self._burst(canvas, spot)

    def follow(self, canvas: Canvas, spot: QPointF) -> None:
        if (spot - self._last).manhattanLength() >= SPRAY_EVERY_PIXELS and canvas.area.contains(spot):
            self._burst(canvas, spot)

    def _burst(self, canvas: Canvas, spot: QPointF) -> None:
        self._last: QPointF = spot
        pixels = [self._dice.gauss(0, SPRAY_PIXELS) for _ in range(2 * SPRAY_BURST)]
        scatter = np.reshape(pixels, (-1, 2)) * canvas.per_pixel
        points, experiment = canvas.rounded(canvas.value_at(spot) + scatter), self.document.experiment
        if len(points := points[canvas.frame.holds(points)]):
            self.gesture.update(Points(experiment, self._feature).added(points))


class MoveLine(Drag):
    """The line in the user's hand becomes the start, so that descent can go on from there."""

    def __init__(self, scene: Scene, canvas: Canvas, spot: QPointF, handle: Handle) -> None:
        super().__init__(scene, Edit.MOVE_LINE, spot)
        self._playback, self.handle, self._grip = scene.playback, handle, canvas.pixel(handle.place) - spot

    def follow(self, canvas: Canvas, spot: QPointF) -> None:
        experiment = self.document.experiment
        line = self.handle.pulled_to(canvas.value_at(spot + self._grip)[1], canvas.frame, canvas.per_pixel[1])
        theta = self._playback.run.design.from_data_units(np.array(line))
        self.gesture.update(experiment.with_start(*theta[experiment.parameters]))
        self._playback.restart()
