"""Each point's share of a step, as a table with its means below. Only the rows in view are worked out."""

from bisect import bisect
from itertools import accumulate

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QSizePolicy

from gdviz.core.worked import WorkedStep
from gdviz.text import worked
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.panels.number_column import NumberColumn
from gdviz.ui.scene import Spotlight
from gdviz.ui.theme import GAP, TIGHT
from gdviz.ui.widgets.labels import text_widths

# Those out of view are left blank, but for a few, since spelling them may change what is in view.
SPARE_COLUMNS = 5
LEAST_GAP, MOST_GAP = GAP - 2, 2 * GAP


class WorkedTable(QAbstractScrollArea):
    """It scrolls by whole columns, beside the first: a number that is cut off would read as another."""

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
        self._digits, self._pointer_y = 0, -1.0
        self.in_view: dict[int, range] = {}  # the pixels of each column that shows
        self.rows: list[list[str]] = []
        self.means: list[str] = []
        self._names: list[str] = []
        self._indices: list[int] = []
        self._spelled: tuple[range, range] | None = None
        self._spelled_rows: list[list[str]] = []
        self._most_room, self._home = 0, 1
        self.widest_number = ""  # that the columns which change keep room for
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
        self._columns, self._spelled = [NumberColumn(name, self._width_of) for name in self._names], None
        self.in_view = {}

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
        if self._work is None or len(self.means) != len(self._columns):
            return
        bar, across = self.verticalScrollBar(), self.horizontalScrollBar()
        bar.setRange(0, max(self._work.count - self.room, 0))
        bar.setPageStep(self.room)
        # Where many digits leave it short of room, it keeps the errors in view.
        at_home, count = 1 + across.value() == self._home, len(self._columns)
        at_end = across.value() == across.maximum() and not at_home
        first = self._first_at_home(self._work) if at_home else min(1 + across.value(), count - 1)
        first = self._first_at_the_end() if at_end else first
        stop = first + self._fitting(self._columns[first:])
        columns = range(max(first - SPARE_COLUMNS, 0), min(stop + SPARE_COLUMNS, count))
        # As a tab is shown, its card grows. Spelling for the most room so far does that only once.
        self._most_room = max(self._most_room, self.room)
        if (wanted := (range(self.first, self.first + self._most_room), columns)) != self._spelled:
            self._spelled = wanted
            self._spell(self._work, *wanted)
        self.rows = self._spelled_rows[: self.room]
        self._indices = self._work.indices(self.first, self.first + self.room).tolist()
        content = sum(column.width + MOST_GAP for column in self._columns)
        self.setMaximumWidth(content + bar.sizeHint().width() + TIGHT)
        across.setRange(0, self._first_at_the_end() - 1)
        self._home = self._first_at_home(self._work)
        if (at_home or at_end) and not across.isSliderDown():
            across.setValue(self._home - 1 if at_home else across.maximum())
        self._place_columns(1 + across.value())
        across.setPageStep(len(self.in_view) - 1)
        self.viewport().update()

    def _spell(self, work: WorkedStep, rows: range, columns: range) -> None:
        self._spelled_rows = worked.table_rows(work, self._digits, rows.start, rows.stop, columns)
        for column in {0, *columns}:
            self._columns[column].make_room({row[column] for row in (*self._spelled_rows, self.means)})
            if column > work.features + 1:
                self._columns[column].reserve(self.widest_number)

    def _fitting(self, columns: list[NumberColumn]) -> int:
        """How many of them show beside the first column. They move closer before the table scrolls."""
        room = self.viewport().width() - self._columns[0].width - LEAST_GAP
        return max(bisect(list(accumulate(column.width + LEAST_GAP for column in columns)), room), 1)

    def _first_at_the_end(self) -> int:
        return len(self._columns) - self._fitting(self._columns[:0:-1])

    def _first_at_home(self, work: WorkedStep) -> int:
        """No further than h(x), however many products follow the error."""
        return min(self._first_at_the_end(), work.features + 2)

    def _place_columns(self, first: int) -> None:
        shown = [0, *range(first, first + self._fitting(self._columns[first:]))]
        widths = [self._columns[column].width for column in shown]
        gap = min(max((self.viewport().width() - sum(widths)) // len(shown), LEAST_GAP), MOST_GAP)
        lefts = accumulate((width + gap for width in widths), initial=gap // 2)
        self.in_view = {
            column: range(left, left + width)
            for column, left, width in zip(shown, lefts, widths, strict=False)
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._fill()
        if self._pointer_y >= 0:
            self._point_at(self._pointer_y)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.in_view:
            return
        colours, height = theme.current(), self.row_height
        foot, width = (
            (len(self.rows) + 1) * height,
            self.in_view[max(self.in_view)].stop + self.in_view[0].start,
        )
        with QPainter(self.viewport()) as painter:
            if self._spotlight.point in self._indices:
                top = (self._indices.index(self._spotlight.point) + 1) * height
                painter.fillRect(0, top, width, height, QColor(colours.accent_wash))
            painter.fillRect(0, foot, width, height, QColor(colours.window))
            for column, pixels in self.in_view.items():
                self._paint_column(painter, column, pixels.start)
            rule = QColor(colours.accent if self.hasFocus() else colours.border)
            for y in (height - 1, foot):
                painter.fillRect(0, y, width, 1 + self.hasFocus(), rule)

    def _paint_column(self, painter: QPainter, column: int, left: int) -> None:
        colours, room = theme.current(), self._columns[column]
        signed = self._work and column == self._work.features + 3
        painter.setPen(QColor(colours.muted))
        painter.drawText(left + room.indent_of_name, self._baseline, self._names[column])
        painter.setPen(QColor(colours.muted if column == 0 else colours.text))
        for place, row in enumerate((*self.rows, self.means), start=1):
            cell = row[column]
            if signed:
                colour = colours.under if cell.startswith("−") else colours.over
                painter.setPen(QColor(colours.text if cell == "0" else colour))
            painter.drawText(left + room.indent_of(cell), place * self.row_height + self._baseline, cell)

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
