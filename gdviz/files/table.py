"""Reads a text file of numbers, with or without a header, into a `Table`."""

import csv
import io
import math
import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.text import numbers
from gdviz.text.translation import InputError, translate

MAX_BYTES = 500_000_000
MAX_ROWS = 10_000_000
MAX_COLUMNS = 1_000
SAMPLE_ROWS = 100
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "big5", "cp1252")
DELIMITERS = ("\t", ";", "|", ",", None)  # None is any run of spaces; the first wins a tie

# A number, also with a currency sign, brackets, separators or a percent sign: skipping it would bend the fit.
NUMBER_LIKE = re.compile(r"[^\w,;|]{0,3}\d[\d.,'’ \u00a0\u202f]*(?<![, ])([eEdD][-+]?\d+)? ?[^\w\s,;|]{0,2}")


class Cell(NamedTuple):
    line: int
    text: str


@dataclass
class Table:
    headers: list[str]  # blank where there is none
    values: Array  # NaN where a cell holds no number
    lines: Array | None = None  # each row's line in the file, where a row may be skipped
    odd_numbers: dict[int, Cell] = field(default_factory=dict)  # by column, the first that is not plain
    text_columns: set[int] = field(default_factory=set)


class _Layout(NamedTuple):
    delimiter: str | None
    headers: list[str]
    lines_above: int


def read_table(path: Path) -> Table:
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > MAX_BYTES
            content = b"" if too_large else file.read(MAX_BYTES + 1)
    except OSError as error:
        message = translate("Table", "cannot read the file: {reason}")
        raise InputError(message.format(reason=error.strerror)) from error
    if too_large or len(content) > MAX_BYTES:
        message = translate("Table", "the file is larger than the limit of {size} MB")
        raise InputError(message.format(size=MAX_BYTES // 10**6))
    try:
        return _parse(content, _encoding(content))
    except UnicodeError as error:
        raise _not_text() from error
    except csv.Error as error:
        message = translate("Table", "a quoted cell is never closed, or a cell is far too long")
        raise InputError(message) from error


def _not_text() -> InputError:
    message = translate("Table", "this is a workbook or another format that is not text; save it as CSV")
    return InputError(message)


def _encoding(content: bytes) -> str:
    if content.isascii():
        return "ascii"
    import chardet

    foreign = islice((line for line in io.BytesIO(content) if not line.isascii()), 1000)
    encoding = chardet.detect(b"".join(foreign), include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise _not_text()
    return encoding


def _parse(content: bytes, encoding: str) -> Table:
    def lines(skip: int = 0) -> Iterator[str]:
        return islice(io.TextIOWrapper(io.BytesIO(content), encoding), skip, None)

    if max(content.count(b"\n"), content.count(b"\r")) > MAX_ROWS + SAMPLE_ROWS:
        message = translate("Table", "the table has more than the limit of {count} rows")
        raise InputError(message.format(count=numbers.count(MAX_ROWS)))
    layout = _layout(list(islice(lines(), 5 * SAMPLE_ROWS)))
    try:
        values = np.loadtxt(lines(layout.lines_above), delimiter=layout.delimiter, comments=None, ndmin=2)
        if values.shape[1] == len(layout.headers) and np.isfinite(values).all():
            return Table(layout.headers, values)
    except ValueError:
        pass
    return _cell_by_cell(lines(layout.lines_above), layout)


def _rows(lines: Iterable[str], delimiter: str | None) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not blank, without their empty last cells, each with its line number."""
    if delimiter is None:
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=delimiter or " ", skipinitialspace=True)
    for row in reader:
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield reader.line_num, cells


def _number(cell: str) -> float:
    try:
        return math.nan if "_" in cell else float(cell if cell.isascii() else numbers.plain(cell))
    except ValueError:
        return math.nan


def _count_numbers(cells: list[str]) -> int:
    return sum(bool(NUMBER_LIKE.fullmatch(cell)) for cell in cells)


def _layout(head: list[str]) -> _Layout:
    if any("\0" in line for line in head):
        raise _not_text()
    head = [line[:100_000] for line in head]
    samples = {delimiter: list(islice(_rows(head, delimiter), SAMPLE_ROWS)) for delimiter in DELIMITERS}
    counts = {delimiter: [_count_numbers(cells) for _, cells in rows] for delimiter, rows in samples.items()}
    delimiter = max(DELIMITERS, key=lambda delimiter: sum(n for n in counts[delimiter] if n > 1))
    rows, found = samples[delimiter], counts[delimiter]
    widths = Counter(len(cells) for (_, cells), n in zip(rows, found, strict=True) if n > 1)
    if not widths:
        raise InputError(translate("Table", "no data: the file has no rows with two numbers, an x and a y"))
    width = widths.most_common(1)[0][0]
    if width > MAX_COLUMNS:
        message = translate("Table", "the table has more than the limit of {count} columns")
        raise InputError(message.format(count=numbers.count(MAX_COLUMNS)))

    above = rows[: next(index for index, n in enumerate(found) if n > 1)]
    worded = [(line, cells) for line, cells in above if len(cells) > 1 and not _count_numbers(cells)]
    if not worded:
        first = next(line for (line, _), n in zip(rows, found, strict=True) if n)
        return _Layout(delimiter, [""] * width, first - 1)
    line, headers = min(reversed(worded), key=lambda row: abs(len(row[1]) - width))
    if delimiter is None and headers[0] == "#":
        headers = headers[1:]
    if len(headers) < width or (delimiter is None and len(headers) > width):
        message = translate(
            "Table", "the header on line {line} has {names} names, but rows have {cells} cells"
        )
        raise InputError(message.format(line=line, names=len(headers), cells=width))
    return _Layout(delimiter, [" ".join(name.removeprefix("# ").split()) for name in headers], line)


def _cell_by_cell(lines: Iterable[str], layout: _Layout) -> Table:
    width = len(layout.headers)
    values, line_numbers, words = array("d"), array("d"), [0] * width
    odd_numbers: dict[int, Cell] = {}
    odd_counts = [0] * width
    for offset, cells in _rows(lines, layout.delimiter):
        line = layout.lines_above + offset
        if len(cells) > width and _count_numbers(cells) > 1:
            message = translate("Table", "line {line} has {cells} cells, but the table has {columns} columns")
            raise InputError(message.format(line=line, cells=len(cells), columns=width))
        # Between spaces, nothing tells which cell of a short row is the missing one.
        if len(cells) > width or (len(cells) < width and layout.delimiter is None):
            cells = []
        row = [_number(cell) for cell in cells]
        for column, cell in enumerate(cells):
            if math.isnan(row[column]) and cell:
                if NUMBER_LIKE.fullmatch(cell):
                    odd_numbers.setdefault(column, Cell(line, cell))
                    odd_counts[column] += 1
                elif not _is_missing_mark(cell):
                    words[column] += 1
        values.extend(row + [math.nan] * (width - len(row)))
        line_numbers.append(line)
    grid = np.frombuffer(values).reshape(-1, width)
    numeric = np.isfinite(grid).sum(axis=0) + odd_counts
    text_columns = {
        column for column in range(width) if not numeric[column] or numeric[column] < words[column]
    }
    return Table(layout.headers, grid, np.frombuffer(line_numbers), odd_numbers, text_columns)


def _is_missing_mark(cell: str) -> bool:
    return re.sub(r"\W", "", cell).casefold() in ("", "na", "nan", "null", "none", "missing")
