"""The points as a table to type in. Its selection is the plot's."""

import numpy as np
from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHBoxLayout,
    QHeaderView,
    QInputDialog,
    QTableView,
    QWidget,
)

from gdviz.core.arrays import Indices
from gdviz.core.points import Points
from gdviz.text import numbers
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.actions import Actions
from gdviz.ui.latest import Latest
from gdviz.ui.links import Links
from gdviz.ui.panels.points_cells import paint_cells
from gdviz.ui.panels.points_model import PointsModel
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, PAD
from gdviz.ui.widgets.buttons import chips
from gdviz.ui.widgets.labels import text_label, text_widths
from gdviz.ui.widgets.tables import dress_table
lazy from gdviz.files.csv_out import csv_rows, header_line

COLUMN_LINES, HINT_LINES, ROWS_MEASURED = 7, 18, 8
MOST_COPIED, MOST_ROWS_TOLD = 1_000_000, 200
COMMAND_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_X)  # Play, and holding out the selected rows
MOVING_KEYS = (
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
)


class RowNumbers(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.setSectionsClickable(True)

    def sizeHint(self) -> QSize:
        """Its width is fixed, yet Qt would measure two hundred of its labels."""
        return self.minimumSize()


class PointsTable(QTableView):
    wants_all_room = Signal(bool)

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setObjectName("pointsTable")
        self.setAccessibleName(translate("Points", "Table of the points"))
        self._document, self._spotlight, self._syncing = scene.document, scene.spotlight, False
        self.points = PointsModel(scene)
        self._measured = Latest[int]()
        self.setVerticalHeader(RowNumbers())
        self.setModel(self.points)
        dress_table(self)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        # To paint itself, a header would ask of every selected row whether it may be selected.
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSelectionModel(QItemSelectionModel(self.points, self))
        self.setCornerButtonEnabled(False)
        # Tab goes across while a cell is being typed in, and otherwise leaves the table.
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        width_of = self.fontMetrics().horizontalAdvance
        self.horizontalHeader().sectionPressed.disconnect()
        self.horizontalHeader().sectionDoubleClicked.connect(self._rename)
        self.verticalHeader().setFixedWidth(
            max(map(width_of, ("10,000,000", translate("CurveView", "held out")))) + PAD
        )
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.selectionModel().selectionChanged.connect(self._tell_selection)
        self._links = Links()
        self._links.add(self._follow, scene.document.changed)
        self._links.add(self._follow_selection, scene.spotlight.selected)

    def showEvent(self, event: QShowEvent) -> None:
        self._links.join()
        self._follow()
        self._follow_selection()

    def hideEvent(self, event: QHideEvent) -> None:
        self._links.part()

    def _follow(self) -> None:
        first, height = max(self.rowAt(0), 0), self.verticalHeader().defaultSectionSize()
        in_view = range(first, min(first + self.viewport().height() // height + 2, self.points.count))
        counts, before = self.points.row_counts, [self.points.values(row) for row in in_view]
        self._syncing = True
        self.points.follow()
        self._syncing = False
        # Most edits change one row or none.
        if counts != self.points.row_counts:
            self.viewport().update()
            self.verticalHeader().viewport().update()
        else:
            for row, values in zip(in_view, before, strict=True):
                if values != self.points.values(row):
                    self.viewport().update(0, self.rowViewportPosition(row), self.width(), height)
        self.share_room()

    def share_room(self) -> None:
        """Columns are as wide as their names and first numbers, as far as the page has room for them all."""
        line, page = theme.lines(1), self.parentWidget()
        wanted = self._measured.of((self._document.generation, self.points.names), self._widest_cell)
        margins = (
            self.verticalHeader().width()
            + self.verticalScrollBar().sizeHint().width()
            + 2 * self.frameWidth()
        )
        room = (page.width() if page else 0) - theme.lines(HINT_LINES) - 2 * GAP - margins
        width = max(
            min(wanted, room // len(self.points.names), 2 * COLUMN_LINES * line),
            COLUMN_LINES * line,
        )
        if width != self.horizontalHeader().defaultSectionSize():
            self.horizontalHeader().setDefaultSectionSize(width)
        self.setMaximumWidth(self.horizontalHeader().length() + margins)
        self.wants_all_room.emit(self.horizontalHeader().length() > room)

    def _widest_cell(self) -> int:
        first_rows = self._document.experiment.data.rows(0, ROWS_MEASURED)[:, :ROWS_MEASURED]
        texts = (*self.points.names[:20], *map(numbers.exact, first_rows.ravel().tolist()))
        return max(map(text_widths(self.font()), texts)) + 2 * PAD

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cells(self, event.rect(), self.points)

    def _selected(self) -> Indices:
        ranges = self.selectionModel().selection().toList()
        rows = [np.arange(each.top(), each.bottom() + 1) for each in ranges]
        return self.points.points_at(
            np.unique(np.concatenate(rows)) if len(rows) > 1 else rows[0] if rows else np.arange(0)
        )

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """For a screen reader, Qt would go through every cell of them."""
        if sum(each.height() for part in (selected, deselected) for each in part.toList()) > MOST_ROWS_TOLD:
            self.viewport().update()
        else:
            super().selectionChanged(selected, deselected)

    def _tell_selection(self) -> None:
        if not self._syncing:
            self._syncing = True
            self._spotlight.select(self._selected())
            self._syncing = False

    def _follow_selection(self) -> None:
        if self._syncing or np.array_equal(self._spotlight.selection, self._selected()):
            return
        self._syncing = True
        self.selectionModel().select(QItemSelection(), self.selectionModel().SelectionFlag.Clear)
        for point in self._spotlight.selection[:1].tolist():
            self.setCurrentIndex(
                self.points.index(self.points.row_of(point), max(self.currentIndex().column(), 0))
            )
            self.scrollTo(self.currentIndex())
        self._syncing = False

    def _rename(self, column: int) -> None:
        title, label = translate("Points", "Rename"), translate("Points", "Name of the column")
        name, accepted = QInputDialog.getText(self, title, label, text=self.points.names[column])
        if accepted:
            self.points.rename(column, name)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down and Tab across, as in a spreadsheet. In the new row both go across."""
        blank, last = self.points.count, len(self.points.names) - 1
        row, column = self.currentIndex().row(), self.currentIndex().column()
        hints = QAbstractItemDelegate.EndEditHint
        if hint not in (hints.SubmitModelCache, hints.EditNextItem) or self.points.refused_last:
            super().closeEditor(editor, hints.NoHint if self.points.refused_last else hint)
            return
        super().closeEditor(editor, hints.NoHint)
        if row == blank:
            column = self.points.next_blank
        elif hint == hints.SubmitModelCache:
            row += 1
        else:
            row, column = (row + 1, 0) if column == last else (row, column + 1)
        # A row may just have been added, of which the scroll bar has yet to hear.
        self.updateGeometries()
        self.setCurrentIndex(self.points.index(row, column))
        self.scrollTo(self.currentIndex())

    def event(self, event: QEvent) -> bool:
        # Letters, digits and arrows are the window's commands, but here they type and move.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            chord = event.modifiers() & (
                Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            )
            typing = (
                event.text() and event.text().isprintable() and not (chord or event.key() in COMMAND_KEYS)
            )
            if typing or event.key() in MOVING_KEYS or event.matches(QKeySequence.StandardKey.Copy):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and self.state() != QTableView.State.EditingState
        ):
            self.edit(self.currentIndex())
        elif event.key() == Qt.Key.Key_F2 and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._rename(max(self.currentIndex().column(), 0))
        elif event.key() == Qt.Key.Key_Escape:
            self.clearFocus()
        else:
            super().keyPressEvent(event)

    def _copy(self) -> None:
        rows = Points(self._document.experiment, 0).rows(self._selected())
        if rows.size > MOST_COPIED:
            self._document.refused.emit(translate("Points", "these are too many to copy, so export them"))
        elif len(rows):
            QApplication.clipboard().setText(
                header_line(list(self.points.names), "\t") + csv_rows(rows.tolist(), "\t").decode()
            )


class PointsPage(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.table = PointsTable(scene)
        self.setAccessibleName(self.table.accessibleName())
        hint = text_label(
            translate(
                "Points",
                "Type over a number to change it, or into the last row to add a point.\n"
                "Delete removes the selected rows. Double-click a heading to rename it.",
            ),
            muted=True,
        )
        hint.setWordWrap(True)
        hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        hint.setContentsMargins(GAP, GAP, 0, 0)
        hint.setFixedWidth(theme.lines(HINT_LINES))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.table, stretch=100)
        row.addWidget(hint)
        row.addStretch(1)
        self.table.wants_all_room.connect(hint.setHidden)

    @property
    def first_in_focus(self) -> QWidget:
        """Tab then leads into the table, while other keys are still the window's."""
        return self

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.share_room()

    def controls(self, commands: Actions) -> list[QWidget]:
        return chips(commands.remove, commands.paste, commands.export_points)
