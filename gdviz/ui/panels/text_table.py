"""A small table of live text. Its columns only grow, so that they stand still during play."""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdviz.ui import theme
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.views import glyphs
from gdviz.ui.widgets.labels import text_widths

LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class TextTable(QWidget):
    clicked = Signal(int, int)  # the row below the heading, and the column

    def __init__(self, name: str, left_aligned: tuple[int, ...]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFont(theme.sized_font())
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        self._left_aligned, self._swatch = left_aligned, round(18 * theme.ink_scale())
        self.row_height = max(self.fontMetrics().height() + TIGHT + 3, self._swatch)
        self._width_of = text_widths(self.font())
        self.rows: list[list[str]] = []
        self._lanes: list[int] = []
        self._widths: list[int] = []

    def show_rows(self, rows: list[list[str]], lanes: list[int] | None = None) -> None:
        """The first is the heading. The marks of the lanes, if any, go with the others."""
        old_rows, old_form = self.rows, (self._widths, self._lanes, len(self.rows))
        if not self.rows or rows[0] != self.rows[0] or len(rows) != len(self.rows):
            self._widths = [0] * len(rows[0])
        self.rows, self._lanes = rows, lanes or []
        self._widths = [
            max(old, *map(self._width_of, cells)) for old, *cells in zip(self._widths, *rows, strict=True)
        ]
        self.setAccessibleDescription("; ".join(", ".join(row) for row in rows[:10]))
        edges = self.edges()
        if (self._widths, self._lanes, len(rows)) != old_form:
            self.setFixedWidth(edges[-1])
            self.setMinimumHeight(len(rows) * self.row_height)
            self.update()
            return
        for place, (row, old_row) in enumerate(zip(rows, old_rows, strict=True)):
            for column, (cell, old) in enumerate(zip(row, old_row, strict=True)):
                if cell != old:
                    self.update(self._box(edges, place, column))

    def edges(self) -> list[int]:
        return list(
            accumulate(
                (width + 2 * GAP - 2 for width in self._widths), initial=self._swatch * bool(self._lanes)
            )
        )

    def _box(self, edges: list[int], place: int, column: int) -> QRect:
        return QRect(
            edges[column] + TIGHT, place * self.row_height, self._widths[column] + 2, self.row_height
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, edges, height = theme.current(), self.edges(), self.row_height
        stale = event.region()
        with QPainter(self) as painter:
            painter.fillRect(0, height - 1, self.width(), 1, QColor(colours.border))
            for place, row in enumerate(self.rows):
                painter.setPen(QColor(colours.text if place else colours.muted))
                for column, cell in enumerate(row):
                    box = self._box(edges, place, column)
                    if cell and stale.intersects(box):
                        painter.drawText(box, LEFT if column in self._left_aligned else RIGHT, cell)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, lane in enumerate(self._lanes, start=1):
                glyphs.run_mark(painter, QPointF(self._swatch / 2, (place + 0.5) * height), lane)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row = int(event.position().y() // self.row_height) - 1
        if 0 <= row < len(self.rows) - 1:
            self.clicked.emit(row, sum(edge < event.position().x() for edge in self.edges()[1:]))
