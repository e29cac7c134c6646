"""Finds the row of names among the titles, notes and units that may stand above the data."""

import re
from collections.abc import Callable
from itertools import pairwise

from gdviz.files.names import tidy_name
from gdviz.files.tables.cells import is_missing, is_sign, read_number
from gdviz.files.tables.dialect import Row
from gdviz.files.tables.kinds import Content, Kind

UNIT = re.compile(
    r"[(\[（].*[)\]）]|in .+|(\w+|[$€£¥%]|°.?)/\w[\w^./·]*|°.?|\W*|[kcmµ]?[mgls][²³23]?|ft|sq\.? ?(ft|m)"
    r"|h|hrs?|hours|min|sec|days|years|yrs?"
    r"|lbs?|[mkM]?([WJNV]h?|Pa|Hz|Ω)|mA|(?i:seconds|minutes|celsius|kelvin|volts|amps|met(er|re)s|dollars)"
    r"|mph|ppm|ha|pts?|points|USD|EUR|GBP|.?元|分|年|米|公.|平方.+"
)
LIKE_A_NAME = re.compile(r"[^\W\d]|[^\W\d]{3,}|in .+")
YEARS = range(1800, 2201)


def find_header(rows: list[Row], columns: list[Content], names_in: Callable[[Row], list[str]]) -> Row | None:
    first = next((n for n, row in enumerate(rows) if is_data(row.cells, columns)), len(rows))
    candidates = [(row, names_in(row)) for row in rows[:first] if row.line]
    # Further right there may be notes.
    width = max((n + 1 for n, column in enumerate(columns) if column.has_values), default=None)
    scored, above, needed = [], 0, sum(column.has_values for column in columns)
    for row, names in candidates:
        units = _is_units(names[:width], below_names=above >= needed)
        scored.append((not units, above := _count_names(names, columns), row.line, row))
    best = max((each for each in scored if each[1]), default=None)
    full = best is not None and best[1] >= needed
    if (
        not full
        and first + 1 < len(rows)
        and (_numbers_for_names(rows[first].cells, columns) or _as_r_writes(*rows[first : first + 2]))
    ):
        return rows[first]
    return None if best is None else best[-1]


def stacked(upper: list[str], lower: list[str], columns: list[Content]) -> list[str] | None:
    """The names of a header in two rows, where a name that has no parts below it stands in the upper one."""
    padding = [""] * len(columns)
    upper, lower = ([cell.strip() for cell in (row + padding)[: len(columns)]] for row in (upper, lower))
    names = [own or above for above, own in zip(upper, lower, strict=True)]
    valued = [n for n, column in enumerate(columns) if column.has_values]
    if all(upper[n] for n in valued) or not all(columns[n].is_word(names[n]) for n in valued):
        return None
    lacking = [n for n in valued if not lower[n]]
    # “Source, Lab 3” may stand above a blank corner, such as the nameless index that pandas writes.
    note = lacking == [0] and (not any(upper[2:]) or list(columns[0].sample[:2]) == ["0", "1"])
    grouped = lacking and any(upper[n] and lower[n] for n in valued)
    return names if grouped and not (note or _is_units(lower, below_names=True)) else None


def without_a_calculation(cells: list[str], columns: list[Content]) -> list[str]:
    """Past an empty column to the right of the names, a number such as that of “slope, 6.1” names nothing."""
    words = 0
    for n, (column, cell) in enumerate(zip(columns, cells, strict=False)):
        words += column.has_values and column.is_word(cell)
        if words > 1 and column.kind is Kind.EMPTY and not cell.strip():
            return cells[:n] + ["" if _is_a_result(each) else each for each in cells[n:]]
    return cells


def _is_a_result(cell: str) -> bool:
    return bool((reading := read_number(cell)) and not reading.unit and reading.under(0) not in YEARS)


def is_data(cells: list[str], columns: list[Content]) -> bool:
    pairs = [pair for pair in zip(columns, cells, strict=False) if pair[0].has_values]
    values = sum(column.read(cell) is not None for column, cell in pairs)
    return values > max(1, sum(column.is_word(cell) for column, cell in pairs))


def units_in(cells: list[str]) -> dict[int, str]:
    """By column, if this is a row of units."""
    if not _is_units(cells, below_names=True) or any(map(read_number, cells)):
        return {}
    units = (tidy_name(cell).strip("()[]（）").removeprefix("in ") for cell in cells)
    return {column: unit for column, unit in enumerate(units) if is_sign(unit) or not is_missing(unit)}


def _is_units(cells: list[str], below_names: bool) -> bool:
    """Below names, most will do, since no list holds every unit. But a letter or a word may be a name."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    known = list(filter(UNIT.fullmatch, filled))
    telling = sum(is_sign(unit) or not (is_missing(unit) or LIKE_A_NAME.fullmatch(unit)) for unit in known)
    return len(known) == len(filled) or (below_names and 2 * telling > len(filled))


def _count_names(names: list[str], columns: list[Content]) -> int:
    """Those that differ, over columns of values; none for a title or for a row of data with words in it."""
    filled = [name for name in names if name.strip()]
    if not filled or (len(filled) == 1 and names[0].strip()):
        return 0
    pairs = [(column, name) for column, name in zip(columns, names, strict=False) if column.has_values]
    words = {name for column, name in pairs if column.is_word(name)}
    values = [reading.under(0) for column, name in pairs if (reading := column.read(name))]
    return len(words) if all(value in YEARS for value in values) else 0


def _numbers_for_names(cells: list[str], columns: list[Content]) -> bool:
    """Years in order, or the 0, 1, 2 … that pandas writes, over values that are nothing like them."""
    numbered = [
        (reading.under(0), column)
        for column, cell in zip(columns, cells, strict=False)
        if cell.strip().isdecimal() and column.has_values and (reading := column.read(cell))
    ]
    names = [name for name, _ in numbered]
    others = [cell for cell in cells if not cell.strip().isdecimal()]
    if len(names) < 2 or any(map(read_number, others)):
        return False
    steps = {later - earlier for earlier, later in pairwise(names)}
    if all(name in YEARS for name in names):
        labelled = not all(map(is_missing, others)) or len(names) > 2
        in_order = min(steps) * max(steps) > 0 and max(map(abs, steps)) <= (100 if labelled else 1)
    else:
        in_order = (
            names[0] == 0
            and steps == {1}
            and (len(names) > 2 or not cells[0].strip() or _never_whole(columns))
        )
        in_order &= not any(map(str.strip, others))
    return in_order and not all(_is_typical(name, column) for name, column in numbered)


def _as_r_writes(upper: Row, lower: Row) -> bool:
    """It quotes every name, the blank one above the rows' own too, and no number."""
    above, below = (row.text.count('"') for row in (upper, lower))
    return upper.text.startswith('""') and above == 2 * len(upper.cells) > below


def _never_whole(columns: list[Content]) -> bool:
    """Below a first row of 0 and 1, every number has decimals, and x does not go on from 0 in even steps."""
    xs = [reading.under(0) for reading in map(columns[0].read, columns[0].sample) if reading]
    uneven = len({round(later - earlier, 9) for earlier, later in pairwise(xs)}) > 1
    return uneven and all("." in cell for column in columns for cell in column.sample[1:])


def _is_typical(name: float, column: Content) -> bool:
    values = [reading.under(0) for reading in map(column.read, column.sample[1:]) if reading]
    return 2 * sum(value.is_integer() and abs(value - name) < 300 for value in values) >= len(values)
