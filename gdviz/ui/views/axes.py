"""A plot's two axes with their titles and grid, and the room that they leave for its picture."""

import numpy as np
from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsView

from gdviz.core.frames import Frame
from gdviz.ui import theme
from gdviz.ui.theme import TIGHT
from gdviz.ui.views import lettering
from gdviz.ui.views.axis import Axis
from gdviz.ui.views.canvas import Canvas

LABEL_GAP = 5


class Axes:
    def __init__(self, view: QGraphicsView) -> None:
        self._view, self.x_axis, self.y_axis = view, Axis(upright=False), Axis(upright=True)

    def lay_out(self, frame: Frame, titled: bool, right_margin: int) -> Canvas:
        line = self._view.fontMetrics().height()
        width, height = self._view.viewport().width(), self._view.viewport().height()
        top, bottom = 6, max(height - (2 if titled else 1) * line - 8, 24)
        self.y_axis.span(frame.bottom, frame.top, bottom - top)
        left = line + 12 + max(self.y_axis.widest_label(), round(1.5 * line))
        area = QRectF(left, top, max(width - left - right_margin, 20), bottom - top)
        self.x_axis.span(frame.left, frame.right, area.width())
        return Canvas(frame, area)

    def paint(self, painter: QPainter, canvas: Canvas, titles: tuple[str, str]) -> None:
        colours, area, whole = theme.current(), canvas.area, QRectF(self._view.viewport().rect())
        painter.fillRect(whole, QColor(colours.card))
        border, grid, muted = map(QColor, (colours.border, colours.grid, colours.muted))
        left, bottom, *_ = canvas.frame
        painter.save()
        for index, axis in enumerate((self.x_axis, self.y_axis)):
            painter.setFont(axis.font)
            offset, side = (QPointF(-LABEL_GAP, 0), (-1, 0)) if index else (QPointF(0, TIGHT), (0, 1))
            taken = QRectF()
            for value, label in axis.ticks:
                spot = canvas.pixel(np.array((left, value) if index else (value, bottom))).toPoint()
                painter.setPen(border if value == 0 and not axis.powers_of_ten else grid)
                far = QPointF(area.right() - 1, spot.y()) if index else QPointF(spot.x(), area.top())
                painter.drawLine(QLineF(spot - QPoint(0, not index), far))
                painter.setPen(muted)
                # The last is moved in from the edge, and may then run into its neighbour.
                box = lettering.placed(painter, label, QPointF(spot) + offset, side, whole)
                if index or not box.intersects(taken):
                    painter.drawText(box, lettering.CENTRED, label)
                    taken = box.adjusted(0, 0, TIGHT, 0)
        painter.setPen(border)
        painter.drawRect(area.adjusted(-1, -1, 0, 0))
        painter.restore()

        painter.setPen(QColor(colours.text))
        metrics, (x_title, y_title) = painter.fontMetrics(), titles
        line = metrics.height() + 2
        # A title may reach into the margins, and stays in the middle of its axis.
        spare = min(area.left(), whole.right() - area.right())
        _title(
            painter,
            x_title,
            QRectF(area.left() - spare, whole.bottom() - line, area.width() + 2 * spare, line),
        )
        painter.translate(line / 2, area.center().y())
        # A lone symbol reads better upright.
        if len(y_title) > 2 or metrics.horizontalAdvance(y_title) > line + 2:
            painter.rotate(-90)
        _title(painter, y_title, QRectF(-area.height() / 2, -line / 2, area.height(), line))


def _title(painter: QPainter, text: str, box: QRectF) -> None:
    with lettering.type_that_fits(painter, [text], box.width() - 1) as metrics:
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown)
