"""Each point's share of a step, as a table with its means below. Only the rows in view are worked out."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QSizePolicy

from gdviz.core.worked import WorkedStep
from gdviz.text import worked
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.scene import Spotlight
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.labels import text_widths

# Before and from the decimal point, on which a column lines up.
HALVES = re.compile(r"(−?[\d,]*)(.*)")

# Those out of view are left blank, but for a few, since spelling them may change what is in view.
SPARE_COLUMNS = 5


class WorkedTable(QAbstractScrollArea):
    def __init__(self, spotlight: Spotlight) -> None:
        super().__init__()
        self.setObjectName("workedTable")
        self.setAccessibleName(translate("Worked", "Each point’s error at this step"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFont(theme.sized_font())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumWidth(theme.lines(12))
        self.viewport().setMouseTracking(True)
        self._spotlight, self._width_of = spotlight, text_widths(self.font())
        self._work: WorkedStep | None = None
        self._digits, self._gap, self._pointer_y = 0, 2 * GAP, -1.0
        self.rows: list[list[str]] = []
        self.means: list[str] = []
        self._names: list[str] = []
        self._indices: list[int] = []
        self._spelled: tuple[range, range] | None = None
        self._spelled_rows: list[list[str]] = []
        self._most_room = 0
        self.row_height = self.fontMetrics().height() + TIGHT + 1
        self._baseline = (TIGHT + 1) // 2 + self.fontMetrics().ascent()
        self.forget_widths()

    @property
    def first(self) -> int:
        return self.verticalScrollBar().value()

    @property
    def room(self) -> int:
        """For how many rows, between the heading and the means."""
        return max(self.viewport().height() // self.row_height - 2, 1)

    def forget_widths(self) -> None:
        """Otherwise columns only grow, so that they stand still during play."""
        self._halves, self._spelled = [[0, 0] for _ in self._names], None
        self._name_widths = list(map(self._width_of, self._names))

    def show_work(self, work: WorkedStep, digits: int) -> None:
        if work is not self._work or digits != self._digits:
            self._work, self._digits, self._spelled = work, digits, None
        if (names := worked.column_names(work)) != self._names:
            self._names = names
            self.forget_widths()
        self.means = worked.mean_row(work, digits)
        self._fill()

    def follow_spotlight(self) -> None:
        if (
            self._work is not None
            and (index := self._spotlight.point) is not None
            and index not in self._indices
        ):
            rows = [index] if self._work.batch is None else (self._work.batch == index).nonzero()[0].tolist()
            if rows and index >= 0:
                self.verticalScrollBar().setValue(rows[0] - self.room // 2)
        self.viewport().update()

    def _fill(self) -> None:
        if self._work is None or len(self.means) != len(self._halves):
            return
        bar, across = self.verticalScrollBar(), self.horizontalScrollBar()
        bar.setRange(0, max(self._work.count - self.room, 0))
        bar.setPageStep(self.room)
        # Where many digits leave it short of room, it keeps the errors in view.
        at_end, edges = across.value() == across.maximum(), self.edges()
        left = max(edges[-1] - self.width(), 0) if at_end else across.value()
        first, stop = bisect(edges, left) - SPARE_COLUMNS, bisect(edges, left + self.width()) + SPARE_COLUMNS
        columns = range(max(first, 0), min(stop, len(self._names)))
        # As a tab is shown, its card grows. Spelling for the most room so far does that only once.
        self._most_room = max(self._most_room, self.room)
        if (wanted := (range(self.first, self.first + self._most_room), columns)) != self._spelled:
            self._spelled = wanted
            self._spell(self._work, *wanted)
        self.rows = self._spelled_rows[: self.room]
        self._indices = self._work.indices(self.first, self.first + self.room).tolist()
        content = sum(self._widths())
        self.setMaximumWidth(content + 2 * GAP * len(self._names) + bar.sizeHint().width() + TIGHT)
        # Columns move closer before the table scrolls.
        self._gap = min(max((self.viewport().width() - content) // len(self._names), GAP - 2), 2 * GAP)
        width = content + self._gap * len(self._names)
        across.setRange(0, max(width - self.viewport().width(), 0))
        across.setPageStep(self.viewport().width())
        if at_end and not across.isSliderDown():
            across.setValue(across.maximum())
        self.viewport().update()

    def _spell(self, work: WorkedStep, rows: range, columns: range) -> None:
        self._spelled_rows = worked.table_rows(work, self._digits, rows.start, rows.stop, columns)
        for column in columns:
            for cell in {row[column] for row in (*self._spelled_rows, self.means)}:
                self._halves[column] = list(
                    map(max, self._halves[column], map(self._width_of, _halves(cell)), strict=True)
                )

    def _widths(self) -> Iterator[int]:
        return map(max, map(sum, self._halves), self._name_widths, strict=True)

    def edges(self) -> list[int]:
        return list(accumulate((width + self._gap for width in self._widths()), initial=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._fill()
        if self._pointer_y >= 0:
            self._point_at(self._pointer_y)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, edges, height = theme.current(), self.edges(), self.row_height
        foot = (len(self.rows) + 1) * height
        with QPainter(self.viewport()) as painter:
            painter.translate(-self.horizontalScrollBar().value(), 0)
            painter.setPen(QColor(colours.muted))
            for column in self.columns_in_view(edges):
                box = QRect(edges[column], 0, edges[column + 1] - edges[column], height)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self._names[column])
            if self._spotlight.point in self._indices:
                top = (self._indices.index(self._spotlight.point) + 1) * height
                painter.fillRect(0, top, edges[-1], height, QColor(colours.accent_wash))
            painter.fillRect(0, foot, edges[-1], height, QColor(colours.window))
            for column in self.columns_in_view(edges):
                self._paint_column(painter, column, edges[column] + edges[column + 1])
            rule = QColor(colours.accent if self.hasFocus() else colours.border)
            for y in (height - 1, foot):
                painter.fillRect(0, y, edges[-1], 1 + self.hasFocus(), rule)

    def columns_in_view(self, edges: list[int]) -> range:
        left = self.horizontalScrollBar().value()
        return range(bisect(edges, left) - 1, min(bisect(edges, left + self.width()), len(self._names)))

    def _paint_column(self, painter: QPainter, column: int, twice_middle: int) -> None:
        colours, (before, after) = theme.current(), self._halves[column]
        point, signed = (twice_middle + before - after) // 2, self._work and column == self._work.features + 3
        painter.setPen(QColor(colours.muted if column == 0 else colours.text))
        for place, row in enumerate((*self.rows, self.means), start=1):
            cell = row[column]
            if signed:
                colour = colours.under if cell.startswith("−") else colours.over
                painter.setPen(QColor(colours.text if cell == "0" else colour))
            left = point - self._width_of(_halves(cell)[0])
            painter.drawText(left, place * self.row_height + self._baseline, cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position().y())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(-1)
        return super().viewportEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._pointer_y >= 0:
            self._point_at(-1)

    def _point_at(self, y: float) -> None:
        self._pointer_y, place = y, int(y // self.row_height) - 1
        self._spotlight.on_point(self._indices[place] if 0 <= place < len(self.rows) else None)


@lru_cache(maxsize=1024)
def _halves(cell: str) -> tuple[str, str]:
    """A word counts as lying before the point."""
    whole, rest = HALVES.findall(cell)[0]
    return (whole, rest) if whole else (rest, "")
