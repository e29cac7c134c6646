"""The points and the line through them."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.dataset import Dataset
from gdviz.core.frames import data_frame
from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.document import Change, Document, Gesture
from gdviz.ui.playback import Playback
from gdviz.ui.views import ink
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.scatter import Scatter

GRAB_PIXELS = 10
SPRAY_PIXELS, SPRAY_EVERY_PIXELS, SPRAY_BURST = 14, 6, 3


class DataView(Plot):
    target_changed = Signal(bool)  # whether there is a point for Delete to remove

    def __init__(self, document: Document, playback: Playback) -> None:
        super().__init__(document, playback, data_frame(document.experiment.data))
        self.setObjectName("dataView")
        self.setAccessibleName(translate("DataView", "Data plot"))
        self.hint_showing = playback.step == 0
        self._best_line_wanted = False
        self._probe: Array | None = None
        self._under_pointer: int | None = None
        self._selected: int | None = None
        self._gesture: Gesture | None = None
        self._grip: QPointF | None = None  # from the pointer to the point that it holds
        self._last_spot = QPointF()
        self._scatter, self._spray = Scatter(), np.random.default_rng(0)
        self._count = self.data.m
        document.changed.connect(self._follow)
        playback.changed.connect(self._drop_hint_once_moving)

    @property
    def data(self) -> Dataset:
        return self.document.experiment.data

    @property
    def best_line_showing(self) -> bool:
        return bool(self.data.m) and (self._best_line_wanted or self.playback.verdict.converged)

    def want_best_line(self, wanted: bool) -> None:
        self._best_line_wanted = wanted
        self.refresh()

    def show_probe(self, theta: Array | None) -> None:
        """The line of a θ that is pointed at elsewhere."""
        self._probe = theta
        self.refresh()

    def fit(self) -> None:
        self.set_frame(data_frame(self.data))

    def remove_target(self) -> None:
        if (index := self._target) is not None:
            self._edit(translate("DataView", "remove point"), self.data.removed(index))

    @property
    def _target(self) -> int | None:
        return self._selected if self._under_pointer is None else self._under_pointer

    def _follow(self, change: Change) -> None:
        self.hint_showing = False
        if change.replaced:
            self.fit()
        # A new point goes last, so the others keep their numbers.
        if change.replaced or change.recalled or self.data.m < self._count:
            self._selected = self._under_pointer = None
            self.target_changed.emit(False)
        self._count = self.data.m

    def _drop_hint_once_moving(self) -> None:
        self.hint_showing &= not (self.playback.step or self.playback.playing)

    # Gestures.

    def _edit(self, name: str, data: Dataset) -> None:
        self.document.edit(name, self.document.experiment.with_data(data))

    def _point_near(self, spot: QPointF) -> int | None:
        return self._scatter.nearest(self.canvas, self.data, spot, GRAB_PIXELS)

    def hovered(self) -> None:
        index = None if self.pointer is None else self._point_near(self.pointer)
        self.viewport().setCursor(
            Qt.CursorShape.CrossCursor if index is None else Qt.CursorShape.OpenHandCursor
        )
        if index != self._under_pointer:
            self._under_pointer = index
            self.refresh()
        self.target_changed.emit(self._target is not None)

    def pressed(self, event: QMouseEvent) -> bool:
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        self._last_spot, self._grip = event.position(), None
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._gesture = self.document.begin(translate("DataView", "spray points"))
            self._spray_at(self._gesture, event.position())
            return True
        self._selected = self._under_pointer = self._point_near(event.position())
        if self._selected is None:
            return False
        held = self.canvas.to_pixels(self.data.point(self._selected))
        self._grip = QPointF(*held.tolist()) - event.position()
        self._gesture = self.document.begin(translate("DataView", "move point"))
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        return True

    def dragged(self, spot: QPointF) -> None:
        if self._gesture is None or not self._gesture.live:
            return
        travelled = (spot - self._last_spot).manhattanLength()
        if self._grip is None:
            if travelled >= SPRAY_EVERY_PIXELS and self.canvas.area.contains(spot):
                self._spray_at(self._gesture, spot)
        # A hand that trembles during a click must not round a point from a file to the nearest pixel.
        elif self._selected is not None and (travelled > 2 or self.data is not self._gesture.before.data):
            moved = self.data.moved(self._selected, self.canvas.round_value_at(spot + self._grip))
            self._gesture.update(self.document.experiment.with_data(moved))

    def released(self) -> None:
        if self._gesture is not None:
            self._gesture.end()

    def clicked(self, spot: QPointF, button: Qt.MouseButton) -> None:
        if button == Qt.MouseButton.LeftButton:
            self._edit(translate("DataView", "add point"), self.data.added(self.canvas.round_value_at(spot)))
            self._selected = self.data.m - 1
            self.target_changed.emit(True)
        elif button == Qt.MouseButton.RightButton and (index := self._point_near(spot)) is not None:
            self._under_pointer = index
            self.remove_target()

    def _spray_at(self, gesture: Gesture, spot: QPointF) -> None:
        self._last_spot, canvas = spot, self.canvas
        scatter = self._spray.normal(0, SPRAY_PIXELS, (SPRAY_BURST, 2)) * canvas.per_pixel
        points = canvas.rounded(canvas.value_at(spot) + scatter)
        if len(points := points[canvas.frame.holds(points)]):
            gesture.update(self.document.experiment.with_data(self.data.added(points)))

    # Painting.

    def axis_titles(self) -> tuple[str, str]:
        return self.data.names[0], self.data.names[-1]

    def still_key(self) -> object:
        return self.data

    def paint_still(self, painter: QPainter) -> None:
        painter.setClipRect(self.canvas.area.toRect())
        if self.data.m:
            self._scatter.paint(painter, self.canvas, self.data)
        else:
            self._paint_invitation(painter)

    def paint_moving(self, painter: QPainter) -> None:
        colours, playback, area = theme.current(), self.playback, self.canvas.area
        legend = [(ink.pen(colours.run, 3), _equation("h(x)", playback.verdict.theta))]
        if not self._paint_line(painter, playback.theta_drawn, legend[0][0]):
            self._paint_line_is_away(painter, playback.theta_drawn)
        if self.best_line_showing:
            best = translate("DataView", "best")
            legend.append((ink.pen(colours.text, 1.5, (4, 3)), _equation(best, playback.run.minimum)))
            self._paint_line(painter, playback.run.minimum, legend[-1][0])
        if self._probe is not None:
            self._paint_line(painter, self._probe, ink.pen(colours.muted, 2, (1, 1.5)))
        self._paint_legend(painter, legend)
        self._paint_target(painter)
        if self.hint_showing:
            hint = translate("DataView", "Click to add a point, or drag one.\nThen press Play.")
            ink.chip(
                painter, hint, QPointF(area.center().x(), area.top() + 0.76 * area.height()), (0, 0), area
            )

    def _paint_line(self, painter: QPainter, theta: Array, stroke: QPen) -> bool:
        ends = clip_line(theta, self.canvas.frame)
        if ends is not None:
            painter.setPen(stroke)
            painter.drawLine(QLineF(*self.canvas.to_pixels(ends).ravel().tolist()))
        return ends is not None

    def _paint_line_is_away(self, painter: QPainter, theta: Array) -> None:
        area, frame = self.canvas.area, self.canvas.frame
        intercept, slope = theta.tolist()
        above = intercept + slope * frame.left > frame.top
        tip = QPointF(area.right() - 24, area.top() + 2 if above else area.bottom() - 2)
        ink.arrowhead(painter, tip, QPointF(0, -1 if above else 1), theme.current().run)
        text = translate("DataView", "line above") if above else translate("DataView", "line below")
        painter.setPen(QColor(theme.current().run))
        ink.label(painter, text, tip - QPointF(12, 0), (-1, 1 if above else -1), area)

    def _paint_legend(self, painter: QPainter, rows: list[tuple[QPen, str]]) -> None:
        colours, metrics = theme.current(), painter.fontMetrics()
        left, top, height = self.canvas.area.left() + 6, self.canvas.area.top() + 6, metrics.height() + 4
        for stroke, text in rows:
            box = QRectF(left, top, metrics.horizontalAdvance(text) + 38, height)
            painter.fillRect(box, theme.tint(colours.card, 0.8))
            painter.setPen(stroke)
            painter.drawLine(QLineF(left + 4, box.center().y(), left + 26, box.center().y()))
            painter.setPen(QColor(colours.text))
            painter.drawText(box.adjusted(33, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
            top += height

    def _paint_target(self, painter: QPainter) -> None:
        if (index := self._target) is None:
            return
        colours, point = theme.current(), self.data.point(index)
        if (spot := self.canvas.spot(point)) is not None:
            ink.disc(painter, spot, 6, colours.accent, theme.tint(colours.accent, 0.3), 4)
            if index == self._under_pointer:
                text = numbers.vector(numbers.brief(part, 10) for part in point)
                ink.chip(painter, text, spot - QPointF(0, 14), (0, -1), self.canvas.area)

    def _paint_invitation(self, painter: QPainter) -> None:
        colours, area = theme.current(), self.canvas.area
        centre = area.center() - QPointF(0, 44)
        ink.disc(painter, centre, 18, colours.accent_wash, colours.card)
        painter.setPen(ink.pen(colours.accent, 2))
        painter.drawLines([QLineF(centre - arm, centre + arm) for arm in (QPointF(8, 0), QPointF(0, 8))])
        painter.setFont(theme.sized_font(1.25, bold=True))
        painter.setPen(QColor(colours.text))
        box = ink.label(painter, translate("DataView", "Click to add a point"), area.center(), (0, 0), area)
        painter.setFont(self.text_font)
        painter.setPen(QColor(colours.muted))
        below = QPointF(centre.x(), box.bottom() + 6)
        ink.label(painter, translate("DataView", "Shift-drag sprays many"), below, (0, 1), area)


def _equation(name: str, theta: Array) -> str:
    intercept, slope = theta.tolist()
    return (
        f"{name} = {numbers.reading(intercept)} {'−' if slope < 0 else '+'} {numbers.reading(abs(slope))} x"
    )
