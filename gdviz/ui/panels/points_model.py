"""The points as rows of a table: those that descent sees, those held out, and a blank row for a new one."""

import html
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from gdviz.core.arrays import Indices
from gdviz.core.points import Points
from gdviz.files.names import tidy_name
from gdviz.text import numbers
from gdviz.text.edits import Edit
from gdviz.text.errors import InputError
from gdviz.text.parsing import parse_number
from gdviz.text.translation import translate
from gdviz.ui.scene import Scene

type Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
EDITABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable


class PointsModel(QAbstractTableModel):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene.document)
        self._document, self._typed, self._draft = scene.document, scene.spotlight.typed, dict[int, float]()
        self.refused_last = False
        self._take()

    def _take(self) -> None:
        self._experiment = experiment = self._document.experiment
        self._source = self._document.source
        self._points, self._m = Points(experiment, 0), experiment.data.m
        self.count, self.names = self._m + experiment.held_out.m, experiment.data.names

    def follow(self) -> None:
        """Rows have no state of their own, so only the end of the table grows or shrinks."""
        experiment = self._document.experiment
        count = experiment.data.m + experiment.held_out.m
        if experiment.data.names != self.names or self._document.source is not self._source:
            self.beginResetModel()
            self._draft.clear()
            end = self.endResetModel
        elif count > self.count:
            self.beginInsertRows(ROOT, self.count, count - 1)
            end = self.endInsertRows
        elif count < self.count:
            self.beginRemoveRows(ROOT, count, self.count - 1)
            end = self.endRemoveRows
        else:
            self._take()
            return
        self._take()
        end()

    @property
    def row_counts(self) -> tuple[int, int]:
        """How many rows descent sees, and how many there are."""
        return self._m, self.count

    def points_at(self, rows: Indices) -> Indices:
        rows = rows[rows < self.count]
        return np.where(rows < self._m, rows, ~(rows - self._m))

    def row_of(self, point: int) -> int:
        return point if point >= 0 else self._m + ~point

    def values(self, row: int) -> list[float]:
        values: list[float] = self._points.row(row if row < self._m else ~(row - self._m)).tolist()
        return values

    def cells(self, row: int) -> dict[int, float]:
        """By column. The new row has only those that have been typed."""
        return dict(enumerate(self.values(row))) if row < self.count else self._draft

    @property
    def next_blank(self) -> int:
        """The first column of the new row that has still to be filled."""
        return min(set(range(len(self.names))) - self._draft.keys())

    def rename(self, column: int, name: str) -> None:
        names = (*self.names[:column], tidy_name(name) or self.names[column], *self.names[column + 1 :])
        if names.count(names[column]) > 1 and names != self.names:
            self._document.refused.emit(translate("Points", "another column has that name"))
        elif names != self.names:
            data, held_out = (
                replace(each, names=names) for each in (self._experiment.data, self._experiment.held_out)
            )
            self._document.edit(Edit.RENAME_COLUMN, replace(self._experiment, data=data, held_out=held_out))

    def rowCount(self, parent: Index = ROOT) -> int:
        return self.count + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.names)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return EDITABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT
        if role == Role.ToolTipRole and orientation == Qt.Orientation.Horizontal:
            return f"<nobr>{html.escape(self.names[section])}</nobr>"
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.names[section]
        if section >= self._m:
            return translate("CurveView", "held out") if section < self.count else translate("Points", "new")
        return numbers.count(section + 1)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.EditRole):
            value = self.cells(index.row()).get(index.column())
            return "" if value is None else numbers.exact(value)
        return None

    def setData(self, index: Index, text: Any, role: int = Role.EditRole) -> bool:
        row, column = index.row(), index.column()
        self.refused_last = False
        if text == self.data(index):
            return False
        try:
            value = parse_number(text)
        except InputError as error:
            self.refused_last = True
            self._document.refused.emit(str(error))
            return False
        if row < self.count:
            values, (point,) = self.values(row), self.points_at(np.array([row])).tolist()
            values[column] = value
            self._document.edit(Edit.MOVE_POINT, self._points.with_row(point, np.array(values)))
        else:
            self._draft[column] = value
        if len(self._draft) == len(self.names):
            values = [self._draft.pop(each) for each in range(len(self.names))]
            self._document.edit(
                Edit.ADD_POINT,
                self._experiment.with_data(self._experiment.data.added([values])),
            )
        self._typed.emit()
        return True
