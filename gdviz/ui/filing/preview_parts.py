"""The parts of the preview: the choice of columns, the first rows, and a question about a convention."""

import re
from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gdviz.files.tables.columns import Choice, column_label
from gdviz.files.tables.conventions import TwoWays
from gdviz.files.tables.kinds import Kind
from gdviz.files.tables.layout import Layout
from gdviz.files.tables.table import Table
from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.buttons import combo, push_button
from gdviz.ui.widgets.labels import text_label
from gdviz.ui.widgets.tables import dress_table

MOST_ROWS, MOST_CELLS = 100, 6000
WIDEST_CELL = 12  # in lines
LONG_DECIMAL = re.compile(r"-?(?=.{17,24}$)[0-9]+\.[0-9]+")
COLUMN = Qt.ItemDataRole.UserRole


class ColumnChooser(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._y = combo(translate("Preview", "y, to predict"), {}, lambda _: self._follow_y())
        self._y.setObjectName("yColumn")
        self._xs = QListWidget()
        self._xs.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self._xs.setObjectName("xColumns")
        self._xs.setAccessibleName(translate("Preview", "x, to predict from"))
        self._xs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._xs.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        # A click anywhere on a row selects it, and its tick only shows that.
        self._xs.itemSelectionChanged.connect(self._follow_xs)
        self._xs.itemPressed.connect(self._drop_guess)
        self._guessed = False
        heading = QHBoxLayout()
        heading.setSpacing(0)
        heading.addWidget(text_label(self._xs.accessibleName(), bold=True), stretch=1)
        for text, effect in (
            (translate("Preview", "All"), self._xs.selectAll),
            (translate("Preview", "None"), self._xs.clearSelection),
        ):
            heading.addWidget(link := push_button(text, "link", effect))
            link.setAutoDefault(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, GAP, 0, 0)
        column.addWidget(text_label(self._y.accessibleName(), bold=True))
        column.addWidget(self._y)
        column.addSpacing(GAP)
        column.addLayout(heading)
        column.addWidget(self._xs)
        self.setFixedWidth(theme.lines(15))

    @property
    def choice(self) -> Choice | None:
        xs = sorted(item.data(COLUMN) for item in self._xs.selectedItems())
        y = self._y.currentData()
        return None if y is None else Choice(tuple(x for x in xs if x != y), y)

    def offer(self, layout: Layout | None, choice: Choice | None) -> None:
        self.blockSignals(True)
        self._y.clear()
        self._xs.clear()
        for column, content in enumerate(layout.columns if layout else ()):
            if layout and content.has_values:
                self._y.addItem(column_label(layout, column), column)
                self._xs.addItem(item := QListWidgetItem(column_label(layout, column)))
                item.setData(COLUMN, column)
                item.setSelected(choice is not None and column in choice.xs)
        self._y.setCurrentIndex(self._y.findData(choice.y) if choice else self._y.count() - 1)
        self._follow_y()
        self._guessed = choice is not None and len(choice.xs) == 1 and self._xs.count() > 3
        self.blockSignals(False)

    def _drop_guess(self, clicked: QListWidgetItem) -> None:
        """The first x that the user picks takes the place of one that was only a guess."""
        if self._guessed and len(self._xs.selectedItems()) == 2:
            for item in self._xs.selectedItems():
                item.setSelected(item is clicked)
        self._guessed = False

    def _items(self) -> list[QListWidgetItem]:
        return [self._xs.item(row) for row in range(self._xs.count())]

    def _follow_y(self) -> None:
        """Where y takes the place of the only x, the two change places."""
        former = next((item for item in self._items() if not item.flags() & Qt.ItemFlag.ItemIsEnabled), None)
        for item in self._items():
            free = item.data(COLUMN) != self._y.currentData()
            item.setSelected(free and item.isSelected())
            item.setFlags(
                Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable if free else Qt.ItemFlag.NoItemFlags
            )
        if former is not None and not self._xs.selectedItems():
            former.setSelected(True)
        self._follow_xs()

    def _follow_xs(self) -> None:
        for item in self._items():
            item.setCheckState(Qt.CheckState.Checked if item.isSelected() else Qt.CheckState.Unchecked)
        self.changed.emit()


class FirstRows(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setAccessibleName(translate("Preview", "The first rows"))
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dress_table(self)
        # A long number keeps its exponent.
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.horizontalHeader().setMaximumSectionSize(theme.lines(WIDEST_CELL))
        self._names, self._lines, self._chosen = list[str](), list[int](), list[int]()

    def show_table(self, table: Table | None) -> None:
        self.setRowCount(0)
        self.setColumnCount(0)
        self._names, self._lines, self._chosen = [], [], []
        if table is None or (batch := next(table.batches(), None)) is None:
            return
        layout, flag = table.layout, Qt.AlignmentFlag
        self._lines = list(batch.lines[: min(MOST_ROWS, MOST_CELLS // layout.width)])
        self._names = [column_label(layout, column) for column in range(layout.width)]
        self.setRowCount(len(self._lines))
        self.setColumnCount(layout.width)
        self.setVerticalHeaderLabels([str(line) for line in self._lines])
        for row in range(len(self._lines)):
            for column, cell in enumerate(batch.row(row) or ["…"] * layout.width):
                item, side = QTableWidgetItem(_shown(cell)), layout.columns[column].has_values
                item.setTextAlignment(flag.AlignVCenter | (flag.AlignRight if side else flag.AlignLeft))
                self.setItem(row, column, item)
        for column, content in enumerate(layout.columns):
            self.setColumnHidden(column, content.kind is Kind.EMPTY and not layout.names[column])

    def mark(self, choice: Choice | None, skipped_lines: Collection[int] = ()) -> None:
        colours = theme.current()
        roles = dict.fromkeys(choice.xs, "x") | {choice.y: "y"} if choice else {}
        washes = {"x": theme.tint(colours.accent, 0.12), "y": theme.tint(colours.run, 0.14)}
        self.setHorizontalHeaderLabels([f"{roles.get(n, ' ')}\n{name}" for n, name in enumerate(self._names)])
        struck = self.font()
        struck.setStrikeOut(True)
        for row, line in enumerate(self._lines):
            for column in range(len(self._names)):
                if item := self.item(row, column):
                    used = column in roles and line not in skipped_lines
                    item.setBackground(washes[roles[column]] if used else QColor(colours.card))
                    item.setForeground(QColor(colours.text if used else colours.muted))
                    item.setFont(struck if line in skipped_lines else self.font())
        self.resizeColumnsToContents()
        # The latest choice comes last, and so is in view where not all can be.
        kept = [column for column in self._chosen if column in roles]
        self._chosen = kept + (added := [column for column in roles if column not in kept])
        if added:
            # Qt would bring the range of its scroll bars up to date only later.
            self.updateGeometries()
            self._scroll_to_chosen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_chosen()

    def _scroll_to_chosen(self) -> None:
        for column in self._chosen:
            self.scrollTo(self.model().index(self.rowAt(0), column))


def _shown(cell: str) -> str:
    """A formula's 928.1999999999999 is 928.2, as in a spreadsheet."""
    return f"{float(cell):.15g}" if LONG_DECIMAL.fullmatch(cell) else " ".join(cell[:200].split())


class Question(QFrame):
    def __init__(self, kind: Kind, answered: Callable[[Kind, int], object]) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._label, self._answers = text_label(), QButtonGroup(self)
        self._label.setWordWrap(True)
        row = QHBoxLayout(self)
        row.setContentsMargins(PAD + GAP, GAP, PAD, GAP)
        row.setSpacing(2 * GAP)
        row.addWidget(self._label, stretch=1)
        for convention in (0, 1):
            row.addWidget(answer := QRadioButton())
            self._answers.addButton(answer, convention)
        self._answers.idClicked.connect(lambda convention: answered(kind, convention))
        self.hide()

    def ask(self, doubt: TwoWays) -> None:
        line, text, reading = doubt.witness
        self._label.setText(
            translate("Preview", "What does “{text}” on line {line} mean?").format(text=text, line=line)
        )
        dates = translate("Preview", "Day first"), translate("Preview", "Month first")
        self._answers.setExclusive(False)
        for convention, value in enumerate(reading.values):
            answer = self._answers.button(convention)
            answer.setText(dates[convention] if doubt.kind is Kind.DATES else numbers.exact(value))
            answer.setChecked(False)
        self._answers.setExclusive(True)
        self.show()
