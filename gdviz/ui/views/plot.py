"""What all plots share: axes, zoom and pan, and layers that are painted only when they change."""

from collections import defaultdict
from typing import Any, Self

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsView, QHBoxLayout, QWidget

from gdviz.core.frames import Frame
from gdviz.core.lane import Lane
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.document import Gesture
from gdviz.ui.job import Job
from gdviz.ui.links import Links
from gdviz.ui.scene import Scene
from gdviz.ui.views import glyphs, legend, lettering
from gdviz.ui.views.axes import Axes
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.key_cursor import KeyCursor
from gdviz.ui.views.layer import Layer
from gdviz.ui.views.trail import Trail

ZOOM_PER_NOTCH = 0.85


class Plot(pg.GraphicsView):
    """Three layers: the axes, what stands still during play, and what moves.

    Mouse events are taken here and not in pyqtgraph's scene, which drops moves under 10 ms apart.
    """

    zoomable = True
    right_margin = 4
    has_vector_form = True
    figure_step: int | None = None  # in an exported figure, the last step that it shows

    def __init__(self, scene: Scene, frame: Frame) -> None:
        super().__init__(background=None)
        self.document, self.playback, self.options, self.spotlight = scene
        self.text_font, self.small_font = theme.far_font(), theme.far_font(0.9)
        self.setFont(self.text_font)
        self.pointer: QPointF | None = None
        self._pressed_at: QPointF | None = None
        self._pan_from: Canvas | None = None
        self._key_cursor: KeyCursor | None = None
        self.gesture: Gesture | None = None
        self._axes_layer, self._earlier_axes_layer, self._still_layer = Layer(), Layer(), Layer()
        self.trails = defaultdict[int | None, Trail](Trail)  # by lane; None is the preview's
        self._axes = Axes(self)
        self.x_axis, self.y_axis = self._axes.x_axis, self._axes.y_axis
        self.canvas, self.asked_frame = Canvas(frame, QRectF(0, 0, 100, 100)), frame
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.links, self.jobs = Links(), list[Job[Any]]()
        gestures = self.document.gesture_began, self.document.gesture_ended
        self.links.add(self.refresh, self.playback.changed, *gestures, self.spotlight.changed)
        self.links.add(self.follow_options, self.options.changed)

    @property
    def in_figure(self) -> bool:
        """It then leaves out what only serves the mouse."""
        return self.figure_step is not None

    # What a view fills in.

    def axis_titles(self) -> tuple[str, str]:
        raise NotImplementedError

    def controls(self, commands: Actions) -> list[QWidget]:
        """For the header of its card. It is asked once."""
        return []

    def description(self) -> str:
        """Of its state, for a screen reader."""
        return ""

    def place_in_words(self, spot: QPointF) -> str:
        """Of the keyboard's cursor, for a screen reader."""
        return ""

    def landmark(self, onwards: int) -> QPointF | None:
        """The next or the previous thing for the keyboard's cursor to take hold of."""
        return None

    def still_key(self) -> object:
        """Changes whenever `paint_still` would paint something else."""
        return None

    def stale_part(self) -> QRect | None:
        """Where it would, though the key is the same."""
        return None

    def paint_still(self, painter: QPainter) -> None:
        pass

    def paint_moving(self, painter: QPainter) -> None:
        pass

    def pressed(self, event: QMouseEvent) -> bool:
        """Whether the view takes this press for a drag of its own. Otherwise it is a click or a pan."""
        return False

    def dragged(self, spot: QPointF) -> None:
        pass

    def released(self) -> None:
        if self.gesture is not None:
            self.gesture.end()

    def clicked(self, spot: QPointF, button: Qt.MouseButton) -> None:
        pass

    def hovered(self) -> None:
        pass

    def catch_up(self) -> None:
        """The view is being shown, and heard nothing while it was hidden."""

    def follow_options(self) -> None:
        self.set_frame(self.asked_frame)

    def fall_asleep(self) -> None:
        pass

    def moved_by_user(self, frame: Frame) -> None:
        self.set_frame(frame)

    def take_after(self, other: Self) -> None:
        """Show what the other does, as it is zoomed."""
        if self.zoomable:
            self.moved_by_user(other.asked_frame)

    def set_switches(self, left: QWidget | None, right: QWidget) -> None:
        """They sit beside the title of the x axis, where they hide nothing and move nothing."""
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        if left is not None:
            row.addWidget(left, alignment=Qt.AlignmentFlag.AlignBottom)
        row.addStretch()
        row.addWidget(right, alignment=Qt.AlignmentFlag.AlignBottom)

    # Framing.

    def refresh(self) -> None:
        """The axes change only with the frame."""
        self.viewport().update(self.canvas.area.toRect())

    def set_frame(self, frame: Frame) -> None:
        self.asked_frame = frame
        self.lay_out(frame)

    def lay_out(self, frame: Frame) -> None:
        before = self._marked(self.canvas)
        canvas = self._axes.lay_out(frame, bool(self.axis_titles()[0]), self.right_margin)
        # All pictures are kept for as long as the canvas is.
        if self._marked(canvas) != before:
            self.canvas = canvas
        self.viewport().update()
        self.refresh()

    def _marked(self, canvas: Canvas) -> object:
        return canvas.frame, canvas.area, self.x_axis.ticks, self.y_axis.ticks

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        # pyqtgraph's own would fit its scene, which is empty. It calls this with no event while being built.
        if event is not None:
            # As tabs come and go, a plot goes back and forth between two sizes.
            self._axes_layer, self._earlier_axes_layer = self._earlier_axes_layer, self._axes_layer
            self.set_frame(self.asked_frame)

    def showEvent(self, event: QShowEvent) -> None:
        self.links.join()
        self.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self.links.part()
        self.fall_asleep()
        if self.pointer is not None:
            self.point_at(None)

    # Painting.

    def paintEvent(self, event: QPaintEvent) -> None:
        look = theme.current(), self.axis_titles(), self.viewport().size(), self.devicePixelRatioF()

        def paint_still(painter: QPainter) -> None:
            axes_key = look, self._marked(self.canvas)
            painter.drawPixmap(0, 0, self._axes_layer.picture(axes_key, self.viewport(), self.paint_axes))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_still(painter)

        still = self._still_layer.picture(
            (look, self.canvas, self.still_key()), self.viewport(), paint_still, self.stale_part()
        )
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, still)
            self._paint_top(painter)

    def forget_pictures(self) -> None:
        self._axes_layer, self._earlier_axes_layer, self._still_layer = Layer(), Layer(), Layer()
        self.trails.clear()

    def _paint_top(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.text_font)
        painter.setClipRect(self.canvas.area.toRect())
        self.paint_moving(painter)
        if any(job.slow for job in self.jobs) and not self.in_figure:
            note = legend.Row(None, translate("Surveys", "Working it out…"), muted=True)
            legend.paint(painter, [note], self.canvas.area, (1, 1))
        if self._key_cursor:
            self._key_cursor.paint(painter)

    def paint_whole(self, painter: QPainter) -> None:
        """With no layer kept as pixels, for a drawing of any size."""
        for paint in (self.paint_axes, self.paint_still, self._paint_top):
            painter.save()
            painter.setFont(self.text_font)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, paint != self.paint_axes)
            paint(painter)
            painter.restore()

    def catch_up_on_jobs(self) -> bool:
        """Does a little of the work that a picture is waiting for. Returns whether there was any."""
        self.still_key()
        self.refresh()
        return any(job.hurry() for job in self.jobs)

    def paint_axes(self, painter: QPainter) -> None:
        self._axes.paint(painter, self.canvas, self.axis_titles())

    def paint_notice(self, painter: QPainter, text: str) -> None:
        """Fills an empty plot."""
        painter.setPen(QColor(theme.current().muted))
        lettering.label(
            painter, text, self.canvas.area.center(), (0, 0), self.canvas.area.adjusted(24, 0, -24, 0)
        )

    def paint_run(self, painter: QPainter, spot: QPointF, lane: Lane, radius: float) -> None:
        if self.playback.racing:
            glyphs.run_mark(painter, spot, lane.run.settings.lane)
        else:
            glyphs.current_mark(painter, spot, radius, theme.lane_colour(lane))

    # The keyboard.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self._key_cursor or KeyCursor(self)
        event.setAccepted(cursor.take(event))
        if event.isAccepted():
            self._key_cursor = cursor
            self.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._key_cursor = KeyCursor(self)
            self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._put_cursor_away()

    def _put_cursor_away(self) -> None:
        if self._key_cursor:
            self._key_cursor = None
            self.point_at(None)
            self.refresh()

    # The mouse.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & ~event.button() or not self.canvas.area.contains(event.position()):
            return
        self._button, self._pressed_at = event.button(), event.position()
        self._own_drag = self.pressed(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position()
        if self._pressed_at is not None and not event.buttons():
            # A dialog came up during the drag, and took the release.
            self._pressed_at = self._pan_from = None
            self.released()
        if self._pressed_at is None:
            self._put_cursor_away()
            self.point_at(spot)
        elif self._own_drag:
            self.dragged(spot)
        elif (
            self._pan_from or (spot - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            start = self._pan_from = self._pan_from or self.canvas
            if self.zoomable:
                self.point_at(None)
                self.viewport().setCursor(Qt.CursorShape.SizeAllCursor)
                self.moved_by_user(
                    start.frame.shifted(start.value_at(self._pressed_at) - start.value_at(spot))
                )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or event.button() != self._button:
            return
        pressed_at, panned = self._pressed_at, self._pan_from is not None
        self._pressed_at = self._pan_from = None
        if not (self._own_drag or panned):
            # With Ctrl it was meant for a pan, or for a point that it has missed.
            if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.clicked(pressed_at, event.button())
            return
        if self._own_drag:
            self.released()
        self.point_at(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.zoomable or self._pressed_at is not None:
            return
        spot, area = event.position(), self.canvas.area
        # Over an axis, only that axis zooms.
        along = np.array((spot.x() >= area.left(), spot.y() <= area.bottom()))
        factors = np.where(along, ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120), 1)
        self.moved_by_user(self.canvas.frame.zoomed(self.canvas.value_at(spot), factors))
        self.point_at(spot)

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def point_at(self, spot: QPointF | None) -> None:
        self.pointer = spot if spot is not None and self.canvas.area.contains(spot) else None
        self.hovered()
