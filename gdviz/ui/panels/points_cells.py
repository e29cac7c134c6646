"""Paints the cells of the table of points, which takes Qt five times as long and loses their exponents."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QTableView

from gdviz.text import numbers
from gdviz.ui import theme
from gdviz.ui.panels.points_model import PointsModel
from gdviz.ui.widgets.labels import text_widths

PADDING = 9


def paint_cells(table: QTableView, stale: QRect, points: PointsModel) -> None:
    rows = _sections(table.verticalHeader(), stale.top(), stale.bottom())
    columns = _sections(table.horizontalHeader(), stale.left(), stale.right())
    if not (rows and columns):
        return
    colours, metrics, width_of = theme.current(), table.fontMetrics(), text_widths(table.font())
    selected, (seen, _) = table.selectionModel().selection().toList(), points.row_counts
    across = columns[min(columns)].start, columns[max(columns)].stop - columns[min(columns)].start
    with QPainter(table.viewport()) as painter:
        for row, down in rows.items():
            if lit := any(part.top() <= row <= part.bottom() for part in selected):
                painter.fillRect(across[0], down.start, across[1], len(down), QColor(colours.accent_wash))
            painter.fillRect(across[0], down[-1], across[1], 1, QColor(colours.grid))
            painter.setPen(QColor(colours.text if lit or row < seen else colours.muted))
            baseline, values = (
                down.start + (len(down) - metrics.height()) // 2 + metrics.ascent(),
                points.cells(row),
            )
            for column in columns.keys() & values.keys():
                left, right = (
                    max(columns[column].start, 0),
                    min(columns[column].stop, table.viewport().width()),
                )
                text = _spelled(values[column], len(columns[column]) - 2 * PADDING, width_of)
                # In a column that is partly out of view, a number shows whole or not at all.
                text = text if width_of(text) <= right - left - 2 * PADDING else "…"
                painter.drawText(right - 1 - PADDING - width_of(text), baseline, text)
        for part in columns.values():
            painter.fillRect(part[-1], stale.top(), 1, down.stop - stale.top(), QColor(colours.grid))
        if table.hasFocus() and table.currentIndex().isValid():
            painter.setPen(QColor(colours.accent))
            painter.drawRect(table.visualRect(table.currentIndex()).adjusted(0, 0, -1, -1))


def _sections(header: QHeaderView, first: int, last: int) -> dict[int, range]:
    """Those between two pixels, each with its own."""
    section, found = header.logicalIndexAt(max(first, 0)), {}
    while 0 <= section < header.count() and (start := header.sectionViewportPosition(section)) <= last:
        found[section] = range(start, start + header.sectionSize(section))
        section += 1
    return found


@lru_cache(maxsize=2048)
def _spelled(value: float, room: int, width_of: Callable[[str], int]) -> str:
    return numbers.fitted(numbers.exact(value), lambda text: width_of(text) <= room)
