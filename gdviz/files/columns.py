"""Chooses x and y from a table, and makes the points of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdviz.core.dataset import LARGEST_VALUE, SMALLEST_SCALE, Dataset
from gdviz.files.table import Table
from gdviz.text import numbers
from gdviz.text.translation import InputError, translate

COUNTER_HEADER = re.compile(
    r"|#|id|idx|index|no\.?|nr\.?|num|number|row|unnamed: ?\d+|序号|序號|编号|編號", re.I
)


class Choice(NamedTuple):
    xs: tuple[int, ...]
    y: int


class Points(NamedTuple):
    data: Dataset
    skipped: int
    first_skipped_line: int | None

    def skipped_note(self) -> str:
        note = translate("Table", "Rows skipped for lack of a number: {count}, the first on line {line}.")
        return note.format(count=numbers.count(self.skipped), line=self.first_skipped_line)


def column_label(table: Table, column: int) -> str:
    return table.headers[column] or translate("Table", "column {number}").format(number=column + 1)


def numeric_columns(table: Table) -> list[int]:
    return [column for column in range(len(table.headers)) if column not in table.text_columns]


def choose_columns(table: Table, x_names: Sequence[str] = (), y_name: str | None = None) -> Choice:
    """By default y is the last numeric column, and x the others but for a row counter."""
    xs = [_find(table, name) for name in x_names]
    free = [column for column in numeric_columns(table) if column not in xs]
    y = _find(table, y_name) if y_name is not None else free[-1] if free else None
    if not xs:
        xs = [column for column in free if column != y]
        xs = [column for column in xs if not _is_row_counter(table, column)] or xs[-1:]
    if y is None or not xs:
        message = translate("Table", "no usable data: x and y need a column of numbers each, among {columns}")
        raise InputError(message.format(columns=_listing(table)))
    return Choice(tuple(xs), y)


def take_points(table: Table, choice: Choice) -> Points:
    columns = [*choice.xs, choice.y]
    for column in columns:
        _check_column(table, column, columns)
    rows = table.values[:, columns]
    whole = np.isfinite(rows).all(axis=1)
    if not whole.any():
        raise InputError(translate("Table", "no usable rows: none has a number in every chosen column"))
    skipped = len(rows) - int(whole.sum())
    first_line = int(table.lines[whole.argmin()]) if skipped and table.lines is not None else None
    rows = rows[whole] if skipped else rows
    for index, column in enumerate(columns):
        _check_scale(column_label(table, column), float(np.abs(rows[:, index]).max()))
    plain_names = ["x"] if len(choice.xs) == 1 else [f"x{n + 1}" for n in range(len(choice.xs))]
    names = (table.headers[c] or plain for c, plain in zip(columns, [*plain_names, "y"], strict=True))
    return Points(Dataset.of(rows, tuple(names)), skipped, first_line)


def _check_column(table: Table, column: int, chosen: list[int]) -> None:
    name = column_label(table, column)
    if chosen.count(column) > 1:
        raise InputError(translate("Table", "“{name}” is chosen twice").format(name=name))
    if odd := table.odd_numbers.get(column):
        message = translate(
            "Table",
            "line {line} has “{text}” in “{name}”; write plain numbers like 1234.5, with a decimal point "
            "and no thousands separator, currency or percent sign",
        )
        raise InputError(message.format(line=odd.line, text=odd.text, name=name))
    if column in table.text_columns:
        raise InputError(translate("Table", "“{name}” is not a column of numbers").format(name=name))


def _check_scale(name: str, size: float) -> None:
    if size and not SMALLEST_SCALE <= size <= LARGEST_VALUE:
        message = translate(
            "Table",
            "the largest size in “{name}” is {size}, outside the limits {low} to {high}; change its unit",
        )
        low, high = numbers.brief(SMALLEST_SCALE), numbers.brief(LARGEST_VALUE)
        raise InputError(message.format(name=name, size=numbers.brief(size), low=low, high=high))


def _find(table: Table, name: str) -> int:
    wanted = " ".join(name.split())
    headers = list(enumerate(table.headers)) if wanted else []
    matches = [column for column, header in headers if header == wanted] or [
        column for column, header in headers if header.casefold() == wanted.casefold()
    ]
    if len(matches) == 1:
        return matches[0]
    if not matches and wanted.isdecimal() and 1 <= float(wanted) <= len(table.headers):
        return int(wanted) - 1
    message = (
        translate("Table", "several columns are named “{name}”, so give a number; the columns are {columns}")
        if matches
        else translate("Table", "there is no column “{name}”; the columns are {columns}")
    )
    raise InputError(message.format(name=wanted, columns=_listing(table)))


def _listing(table: Table) -> str:
    return ", ".join(f"{n} ({name})" if name else str(n) for n, name in enumerate(table.headers, start=1))


def _is_row_counter(table: Table, column: int) -> bool:
    if not COUNTER_HEADER.fullmatch(table.headers[column]):
        return False
    values = table.values[:, column]
    values = values[np.isfinite(values)]
    return len(values) > 1 and values[0].is_integer() and bool((np.diff(values) == 1).all())
