"""The look of Qt's tables."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QTableView,
)

from gdviz.ui import theme
from gdviz.ui.theme import GAP


def dress_table(table: QTableView) -> None:
    table.setProperty("look", "sheet")
    table.setFont(theme.sized_font())
    table.setWordWrap(False)
    table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    for header in (table.horizontalHeader(), table.verticalHeader()):
        header.setHighlightSections(False)
    table.verticalHeader().setMinimumSectionSize(1)
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + GAP - 2)
    table.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
    table.horizontalHeader().setMinimumSectionSize(theme.lines(4))
