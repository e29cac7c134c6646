"""The contours of J, and the path of θ over them."""

import time

import numpy as np
from PySide6.QtCore import QEasingCurve, QLineF, QPointF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from gdviz.core.arrays import Array
from gdviz.core.contours import contours, valley_floor
from gdviz.core.frames import Frame, cost_frame
from gdviz.core.paths import EVERY_STEP_UNTIL, path_to
from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.document import Change, Document, Gesture
from gdviz.ui.playback import FRAME_MS, Playback
from gdviz.ui.views import ink, relief
from gdviz.ui.views.plot import Plot

EASE_MS = 400
FADE_SECONDS = 1.5
MOST_FADING = 24


class CostView(Plot):
    probed = Signal(object)  # the θ under the pointer, or None

    def __init__(self, document: Document, playback: Playback) -> None:
        super().__init__(document, playback, cost_frame(playback.run, np.array(document.experiment.start)))
        self.setObjectName("costView")
        self.setAccessibleName(translate("CostView", "Contours of the cost"))
        self.right_margin = (
            relief.SCALE_GAP + relief.SCALE_WIDTH + self.fontMetrics().horizontalAdvance("0.00000")
        )
        self.fading_paths: list[tuple[float, Array]] = []
        self._user_framed = False
        self._gesture: Gesture | None = None
        self._ease_ends = (self.canvas.frame, self.canvas.frame)
        self._ease = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=EASE_MS)
        self._ease.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._ease.valueChanged.connect(self._ease_to)
        self._fade = QTimer(self, interval=2 * FRAME_MS)
        self._fade.timeout.connect(self._fade_further)
        document.changed.connect(self._follow)
        document.gesture_began.connect(self._ease.stop)
        document.gesture_ended.connect(self._keep_in_frame)
        playback.path_left.connect(self._let_fade)

    @property
    def start(self) -> Array:
        return np.array(self.document.experiment.start)

    # Framing.

    def fit(self) -> None:
        self._ease.stop()
        self._user_framed = False
        self.set_frame(cost_frame(self.playback.run, self.start))

    def set_frame(self, frame: Frame) -> None:
        super().set_frame(frame)
        self.playback.stage = frame

    def moved_by_user(self, frame: Frame) -> None:
        self._ease.stop()
        self._user_framed = True
        self.set_frame(frame)

    def _follow(self, change: Change) -> None:
        # The colour scale lies outside the part that `refresh` repaints.
        self.viewport().update(self.canvas.area.toRect().adjusted(0, -6, self.right_margin, 6))
        if change.replaced:
            self.fading_paths.clear()
            self.fit()
        elif change.recalled:
            self._keep_in_frame()

    def _keep_in_frame(self) -> None:
        landmarks = np.array([self.start, self.playback.run.minimum])
        if not self._user_framed and not self.canvas.frame.holds(landmarks).all():
            self._ease.stop()
            self._ease_ends = self.canvas.frame, cost_frame(self.playback.run, self.start)
            self._ease.start()

    def _ease_to(self, share: float) -> None:
        self.set_frame(self._ease_ends[0].towards(self._ease_ends[1], share))

    # Gestures.

    def pressed(self, event: QMouseEvent) -> bool:
        if (
            event.button() != Qt.MouseButton.LeftButton
            or event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            return False
        self._gesture = self.document.begin(translate("CostView", "set start"))
        self.pointer = None
        self.hovered()
        self.dragged(event.position())
        return True

    def dragged(self, spot: QPointF) -> None:
        if self._gesture is not None:
            self._gesture.update(self.document.experiment.with_start(*self.canvas.round_value_at(spot)))

    def released(self) -> None:
        if self._gesture is not None:
            self._gesture.end()

    def hovered(self) -> None:
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.probed.emit(None if self.pointer is None else self.canvas.round_value_at(self.pointer))
        self.refresh()

    def probe_text(self) -> str:
        if self.pointer is None:
            return ""
        theta = self.canvas.round_value_at(self.pointer)
        text = f"θ = {numbers.vector(map(numbers.exact, theta))}"
        if self.document.experiment.data.m:
            text += f"\nJ = {numbers.reading(float(self.playback.run.objective.value(theta)))}"
        return text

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

    def axis_titles(self) -> tuple[str, str]:
        return numbers.parameter_name(0), numbers.parameter_name(1)

    def still_key(self) -> object:
        return self.document.experiment.data

    def paint_still(self, painter: QPainter) -> None:
        canvas, objective = self.canvas, self.playback.run.objective
        if not self.document.experiment.data.m:
            self.paint_notice(painter, translate("CostView", "The contours of J appear with the first point"))
        elif (found := contours(objective, canvas.frame, canvas.pixels)) is None:
            self.paint_notice(painter, translate("CostView", "J is too large or too flat to draw here"))
        else:
            relief.paint_bands(painter, canvas.area, found)
            painter.setFont(self.small_font)
            relief.paint_scale(painter, canvas.area, found, self.viewport().width())
            if not objective.has_one_minimum:
                painter.setClipRect(canvas.area.toRect())
                floor = valley_floor(objective, canvas.frame)
                ink.path(painter, canvas, floor, ink.pen(theme.current().text, 1.5, (4, 3)))

    def paint_moving(self, painter: QPainter) -> None:
        colours, canvas, playback = theme.current(), self.canvas, self.playback
        now = time.perf_counter()
        for since, old in self.fading_paths:
            opacity = 0.7 * max(1 - (now - since) / FADE_SECONDS, 0)
            ink.path(painter, canvas, old, ink.pen(theme.tint(colours.run, opacity), ink.PATH_WIDTH))
        if self.document.gesture is not None and playback.end > playback.step:
            ahead = path_to(playback.run, playback.look_ahead(playback.end))
            ink.path(painter, canvas, ahead, ink.pen(theme.tint(colours.run, 0.45), 1.5))

        path, theta = path_to(playback.run, playback.step), playback.theta_drawn
        exits = ink.path(painter, canvas, np.vstack([path, theta]), ink.pen(colours.run, ink.PATH_WIDTH))
        ink.step_dots(painter, canvas, path[: EVERY_STEP_UNTIL + 1], colours.run)
        ink.exit_marks(painter, exits, colours.run)
        self._paint_landmarks(painter, theta)
        if self.pointer is not None:
            flip = 1 if self.pointer.y() < canvas.area.top() + 70 else -1
            ink.chip(painter, self.probe_text(), self.pointer + QPointF(0, 18 * flip), (0, flip), canvas.area)

    def _paint_landmarks(self, painter: QPainter, theta: Array) -> None:
        colours, canvas, run = theme.current(), self.canvas, self.playback.run
        start = canvas.spot(self.start)
        minimum = canvas.spot(run.minimum) if run.experiment.data.m else None
        if start is not None:
            ink.disc(painter, start, 4.5, colours.card, colours.run, 2.5)
        if (current := canvas.spot(theta)) is not None:
            ink.current_mark(painter, current)
        else:
            self._paint_pointer_to(painter, theta)
        painter.setPen(ink.pen(colours.text, 2))
        if minimum is not None:
            crossed = (QPointF(4.5, 4.5), QPointF(4.5, -4.5))
            painter.drawLines([QLineF(minimum - arm, minimum + arm) for arm in crossed])

        # Each name goes on the side that the path does not come from.
        across, up = np.where(run.minimum >= self.start, 1, -1).tolist()
        if start is not None and (minimum is None or (start - minimum).manhattanLength() > 12):
            name = translate("CostView", "start")
            ink.label(painter, name, start + QPointF(0, 10 * up), (0, up), canvas.area)
        if minimum is not None:
            single = run.objective.has_one_minimum
            name = translate("CostView", "minimum") if single else translate("CostView", "nearest minimum")
            ink.label(painter, name, minimum + QPointF(10 * across, -4 * up), (across, -up), canvas.area)

    def _paint_pointer_to(self, painter: QPainter, theta: Array) -> None:
        """Says so when θ is out of view, beside the edge that is nearest to it."""
        edge = QPointF(*self.canvas.to_pixels(self.canvas.frame.edge_towards(theta)).tolist())
        room = self.canvas.area.adjusted(14, 14, -14, -14)
        ink.chip(painter, translate("CostView", "θ is out of view"), edge, (0, 0), room)
