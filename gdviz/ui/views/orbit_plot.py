"""What the pictures in 3D share: a box that is turned by dragging and zoomed by the wheel."""

from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent

from gdviz.core.camera import Camera
from gdviz.core.frames import Frame
from gdviz.ui import theme
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.plot import ZOOM_PER_NOTCH, Plot
from gdviz.ui.views.surface_box import Box

DEGREES_PER_PIXEL = 0.45

# PySide crashes on a class that derives from one widget by two routes, so at run time this is a plain mixin.
if TYPE_CHECKING:
    Base = Plot
else:
    Base = object


class OrbitPlot(Base):
    """Its frame is that of the box's floor."""

    camera = Camera()
    _box: tuple[object, Box] | None = None

    @property
    def box(self) -> Box:
        if self._box is None or self._box[0] != (self.camera, self.canvas):
            box = Box(self.camera, self.canvas.area, self.fontMetrics().height())
            self._box = (self.camera, self.canvas), box
        return self._box[1]

    def lay_out(self, frame: Frame) -> None:
        self.canvas = Canvas(frame, QRectF(self.viewport().rect()))
        self.viewport().update()

    def take_after(self, other: Self) -> None:
        super().take_after(other)
        self.camera = other.camera

    def paint_axes(self, painter: QPainter) -> None:
        painter.fillRect(self.canvas.area, QColor(theme.current().card))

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
