"""A plot's two axes with their titles and grid, and the room that they leave for its picture."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsView

from gdviz.core.frames import Frame
from gdviz.ui import theme
from gdviz.ui.views import ink
from gdviz.ui.views.axis import Axis
from gdviz.ui.views.canvas import Canvas


class Axes:
    def __init__(self, view: QGraphicsView) -> None:
        self._view, self.x_axis, self.y_axis = view, Axis("bottom"), Axis("left")
        for axis in (self.x_axis, self.y_axis):
            view.scene().addItem(axis)

    def lay_out(self, frame: Frame, titled: bool, right_margin: int) -> Canvas:
        line = self._view.fontMetrics().height()
        width, height = self._view.viewport().width(), self._view.viewport().height()
        top, bottom = 6, max(height - (2 if titled else 1) * line - 8, 24)
        self.y_axis.span(frame.bottom, frame.top, bottom - top)
        left = line + 12 + max(round(self.y_axis.widest_label()), round(1.5 * line))
        area = QRectF(left, top, max(width - left - right_margin, 20), bottom - top)
        self.x_axis.span(frame.left, frame.right, area.width())
        self.x_axis.setHeight(2 * line)
        self.x_axis.setGeometry(left, bottom + 2, area.width(), 2 * line)
        self.y_axis.setWidth(left)
        self.y_axis.setGeometry(0, top, left, area.height())
        return Canvas(frame, area)

    def paint(self, painter: QPainter, canvas: Canvas, titles: tuple[str, str]) -> None:
        colours, area, whole = theme.current(), canvas.area, QRectF(self._view.viewport().rect())
        painter.fillRect(whole, QColor(colours.card))
        low = canvas.frame.low
        for index, axis in enumerate((self.x_axis, self.y_axis)):
            axis.setTextPen(ink.pen(colours.muted))
            for value, _ in axis.ticks:
                at = round(canvas.to_pixels(np.where(np.arange(2) == index, value, low))[index])
                painter.setPen(
                    QColor(colours.border if value == 0 and not axis.powers_of_ten else colours.grid)
                )
                vertical = QLineF(at, area.top(), at, area.bottom() - 1)
                painter.drawLine(QLineF(area.left(), at, area.right() - 1, at) if index else vertical)
        painter.setPen(QColor(colours.border))
        painter.drawRect(area.adjusted(-1, -1, 0, 0))
        self._view.scene().render(painter, whole, whole)

        painter.setPen(QColor(colours.text))
        metrics, centred = painter.fontMetrics(), Qt.AlignmentFlag.AlignCenter
        line = metrics.height() + 2
        x_title, y_title = (
            metrics.elidedText(title, Qt.TextElideMode.ElideRight, int(room))
            for title, room in zip(titles, canvas.pixels, strict=True)
        )
        painter.drawText(QRectF(area.left(), whole.bottom() - line, area.width(), line), centred, x_title)
        painter.translate(line / 2, area.center().y())
        # A lone symbol reads better upright.
        if len(y_title) > 2 or metrics.horizontalAdvance(y_title) > line + 2:
            painter.rotate(-90)
        painter.drawText(QRectF(-area.height() / 2, -line / 2, area.height(), line), centred, y_title)
