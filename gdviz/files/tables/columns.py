"""Chooses x and y from a table's columns."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gdviz.files.names import tidy_name
from gdviz.files.tables.cells import plain, read_number
from gdviz.files.tables.dates import advice_on
from gdviz.files.tables.kinds import Kind
from gdviz.files.tables.layout import Layout
from gdviz.files.tables.table import Table
from gdviz.text.errors import InputError
from gdviz.text.sentences import first_few
from gdviz.text.translation import translate

COUNTER_HEADER = re.compile(
    r"|#|id|idx|index|no\.?|nr\.?|num|number|row|rownames|obs|s/n"
    r"|s[rl]?\.? ?no\.?|unnamed: ?\d+|[序编編][号號]",
    re.I,
)
MOST_LISTED = 40


class Choice(NamedTuple):
    xs: tuple[int, ...]
    y: int


def column_label(layout: Layout, column: int) -> str:
    return layout.names[column] or translate("Table", "column {number}").format(number=column + 1)


def choose_columns(table: Table, x_names: Sequence[str] = (), y_name: str | None = None) -> Choice:
    """By default y is the last numeric column, and x the others but for a row counter, or else a date."""
    layout = table.layout
    xs = [_find(layout, name) for name in x_names]

    # What stands unnamed to the right of two named columns of values is a calculation beside the table.
    named = [n for n, column in enumerate(layout.columns) if column.has_values and layout.names[n]]
    aside = range(named[-1] + 1, layout.width) if len(named) > 1 else range(0)

    def free(kind: Kind) -> list[int]:
        return [
            n
            for n, column in enumerate(layout.columns)
            if column.kind is kind and n not in xs and n not in aside
        ]

    y = _find(layout, y_name) if y_name is not None else next(reversed(free(Kind.NUMBERS)), None)
    if not xs:
        others, dates = (
            [column for column in free(kind) if column != y] for kind in (Kind.NUMBERS, Kind.DATES)
        )
        xs = [n for n in others if not (_is_a_remark(layout, n) or _names_rows(table, n))]
        xs = xs or dates[:1] or others[-1:]
    if y is None or not xs:
        message = translate("Table", "no usable data: x and y need a column of numbers each, among {columns}")
        advice = advice_on(cell for column in layout.columns for cell in column.sample[:2])
        raise InputError(message.format(columns=_listing(layout)) + (advice or _about_near_numbers(layout)))
    return Choice(tuple(xs), y)


def _about_near_numbers(layout: Layout) -> str:
    for column, content in enumerate(layout.columns):
        if example := content.near_numbers():
            message = translate(
                "Table", "; “{name}” has cells such as “{text}”, so give bare numbers in one unit"
            )
            return message.format(name=column_label(layout, column), text=example)
    return ""


def _find(layout: Layout, name: str) -> int:
    wanted = tidy_name(name)
    names = list(enumerate(layout.names)) if wanted else []
    matches = [column for column, each in names if each == wanted] or [
        column for column, each in names if plain(each).casefold() == plain(wanted).casefold()
    ]
    if len(matches) == 1:
        return matches[0]
    if not matches and wanted.isdecimal() and 1 <= float(wanted) <= layout.width:
        return int(wanted) - 1
    message = (
        translate("Table", "several columns are named “{name}”, so give a number; the columns are {columns}")
        if matches
        else translate("Table", "there is no column “{name}”; the columns are {columns}")
    )
    raise InputError(message.format(name=wanted, columns=_listing(layout)))


def _listing(layout: Layout) -> str:
    entries = [f"{n} ({name})" if name else str(n) for n, name in enumerate(layout.names, start=1)]
    return ", ".join(first_few(entries, MOST_LISTED))


def _is_a_remark(layout: Layout, column: int) -> bool:
    """Such as an instrument's settings, beside its first few readings."""
    cells = layout.columns[column].sample
    return not layout.names[column] and 10 * sum(map(bool, map(str.strip, cells))) < len(cells)


def _names_rows(table: Table, column: int) -> bool:
    if column == 0 and table.layout.has_row_names:
        return True
    if not COUNTER_HEADER.fullmatch(table.layout.names[column]):
        return False
    last: list[float] = []
    for number, batch in enumerate(table.batches()):
        cells = batch.column(column)
        if number and last and cells == [str(int(last[-1]) + n + 1) for n in range(len(cells))]:
            last = [last[-1] + len(cells) - 1, last[-1] + len(cells)]
            continue
        last = last[-1:] + [reading.under(0) for reading in map(read_number, cells) if reading]
        if not all(earlier.is_integer() and later == earlier + 1 for earlier, later in pairwise(last)):
            return False
    return len(last) > 1
