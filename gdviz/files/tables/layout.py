"""The shape of a table, going by a sample of its lines: its columns, their names and its first row."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from gdviz.files.limits import check_size
from gdviz.files.names import tidy_name
from gdviz.files.tables.aligned import Alignment
from gdviz.files.tables.cells import plain
from gdviz.files.tables.dates import advice_on
from gdviz.files.tables.dialect import PIECES, TWINS, Row, is_value, rows_of, sampled
from gdviz.files.tables.header import find_header, is_data, stacked, units_in, without_a_calculation
from gdviz.files.tables.kinds import Content, Kind, content_of
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

_NO_DATA, _NINES = r"(?:missing|no.?data|fill.?value)", r"(-?9{2,}(?:\.9*0*)?)(?!\d)"
DECLARED_MISSING = re.compile(
    rf"{_NO_DATA}\D*?{_NINES}|(?<![\d.-])(?:(?=-){_NINES},?[^\d.,;]{{0,24}}?(?<!no )"
    rf"|{_NINES} *(?:=|is|means|indicates|denotes|represents) *(?:an? )?){_NO_DATA}",
    re.I,
)


class Layout:
    def __init__(
        self, head: list[str], further: list[str], delimiter: str, header_line: int | None, in_workbook: bool
    ) -> None:
        """`header_line` is None to have it found, and 0 for a table without one."""
        self.delimiter, rows = delimiter, sampled(head, further, delimiter)
        full = [row for row in rows if sum(map(is_value, row.cells)) > 1]
        if not full:
            list(rows_of(head, delimiter))
            raise _no_data(rows)
        widths = Counter(len(row.cells) for row in full)
        self.width = max(widths, key=lambda width: (widths[width], -width))
        check_size(columns=self.width)
        self._full = [row for row in full if len(row.cells) == self.width]
        self._alignment = Alignment(self._full, delimiter) if delimiter in PIECES else None
        columns = zip(*(row.cells for row in self._full), strict=True)
        self.columns = [content_of(cells).while_seeking_names() for cells in columns]
        self.names, self.has_row_names, self._shares = [""] * self.width, False, set[int]()

        rows = [row._replace(cells=self._recut(row) or row.cells) for row in rows]
        header = (
            find_header(rows, self.columns, self._names_in)
            if header_line is None
            else _row_on(header_line, rows)
        )
        if header and header_line is None and not self._alignment:
            header = self._with_both_rows(header, rows)
        self.header_line = header.line if header else 0
        if header:
            self.lines_above = header.line + header.text.rstrip("\n").count("\n")
            self._name_columns(header)
        else:
            self.lines_above = next(
                (row.line - 1 for row in rows if row.line and self._could_be_data(row)), 0
            )
        below = next((row.cells for row in rows if row.line == self.lines_above + 1), [])
        named = zip(below, self.names, self.columns, strict=False)
        self._units = units_in([cell if name and column.has_values else "" for cell, name, column in named])
        body = [self._recut(row) or row.cells for row in rows if not 0 < row.line <= self.lines_above]
        body = [cells for cells in body if len(cells) <= self.width and sum(map(is_value, cells)) > 1]
        self.columns = [
            content_of([cells[n] for cells in body if n < len(cells)], self.name_with_unit(n))
            for n in range(self.width)
        ]
        self.units_line = self.lines_above + 1 if self._units else 0
        # A workbook stores a cell that shows 38% as 0.38, of which “(%)” would be untrue.
        self._shares = {
            n
            for n, column in enumerate(self.columns)
            if in_workbook and self.name_with_unit(n).endswith(" (%)") and _like_shares(column)
        }
        marks = (*DECLARED_MISSING.findall(plain(line)) for line in head[: self.lines_above])
        self.missing_values = [float("".join(mark)) for mark in marks]

    def name_with_unit(self, column: int) -> str:
        name, unit = self.names[column], self._units.get(column)
        name = tidy_name(f"{name} ({unit})") if name and unit and f"({unit})" not in name else name
        return name.removesuffix(" (%)") if column in self._shares else name

    def cells_of(self, row: Row) -> list[str] | None:
        """One for each column; None where there is no telling which is which."""
        first, *further = row.text.removesuffix("\n").split("\n")
        # After a short first line, the last is the rest of its own row: a name has a line break in it.
        for swallowed in further[: -1 if first.count(self.delimiter) < self.width - 1 else None]:
            cells_of_it = swallowed.split(self.delimiter)
            if len(cells_of_it) == self.width and is_data(cells_of_it, self.columns):
                message = translate(
                    "Table", "a quote on line {line} is closed only after further rows; remove it"
                )
                raise InputError(message.format(line=row.line))
        cells = self._recut(row)
        if cells is None or len(cells) <= self.width:
            return cells and cells + [""] * (self.width - len(cells))
        # A comma inside a number or a name moves every cell after it; a remark at the end moves none.
        moved = any(map(is_value, cells[self.width :])) or any(
            column.is_word(cell) if column.has_values else is_value(cell)
            for column, cell in zip(self.columns, cells, strict=False)
        )
        if not moved or not any(map(str.strip, cells[self.width :])):
            return cells[: self.width]
        if sum(map(is_value, cells)) < 2:
            return None
        message = translate(
            "Table",
            "line {line} has {cells} cells, but the table has {columns} columns; "
            "a cell with “{delimiter}” in it needs quotes around it",
        )
        raise InputError(
            message.format(line=row.line, cells=len(cells), columns=self.width, delimiter=self.delimiter)
        )

    def _recut(self, row: Row) -> list[str] | None:
        """A row of the wrong width may have been typed with another delimiter."""
        if len(row.cells) == self.width:
            return row.cells
        if self._alignment:
            return self._alignment.cells(row.text)
        ways = [
            row.text.replace(TWINS.get(self.delimiter, self.delimiter), self.delimiter).split(self.delimiter)
        ]
        if self.delimiter == "\t" and all(map(is_value, words := row.text.split())):
            ways.append(words)
        return next((way for way in ways if len(way) == self.width and '"' not in row.text), row.cells)

    def _with_both_rows(self, header: Row, rows: list[Row]) -> Row:
        for upper, lower in pairwise(rows):
            wanted = header.line in (upper.line, lower.line)
            adjacent = lower.line == upper.line + 1 > 1
            if wanted and adjacent and (names := stacked(upper.cells, self._names_in(lower), self.columns)):
                return lower._replace(cells=names)
        return header

    def _could_be_data(self, row: Row) -> bool:
        pairs = zip(self.columns, row.cells, strict=False)
        values = sum(bool(column.has_values and column.read(cell)) for column, cell in pairs)
        return values > (len(row.cells) != self.width)

    def _names_in(self, row: Row) -> list[str]:
        names = self._own_names(row)
        return ["", *names] if len(names) == self.width - 1 and self._first_names_rows else names

    def _own_names(self, row: Row) -> list[str]:
        if self._alignment:
            return self._alignment.names(row.text, self._first_names_rows)
        return without_a_calculation(row.cells, self.columns)

    @cached_property
    def _first_names_rows(self) -> bool:
        """R and pandas write row names without a name above them."""
        firsts = [row.cells[0] for row in self._full if row.line]
        if self.width < 3 or len(set(firsts)) < len(firsts) or self.columns[-1].kind is Kind.EMPTY:
            return False
        if self.columns[0].kind is not Kind.NUMBERS or all(row.text.startswith('"') for row in self._full):
            return True
        # Between commas, “1,2,5” under two names may well be 1 and 2.5.
        counting = all(map(str.isdecimal, firsts)) and all(int(a) < int(b) for a, b in pairwise(firsts))
        return counting and self.delimiter != ","

    def _name_columns(self, header: Row) -> None:
        names = self._names_in(header)
        self.has_row_names = len(self._own_names(header)) < len(names)
        if any(column.has_values for column in self.columns[len(names) :]):
            message = translate(
                "Table",
                "the header on line {line} has {names} names, but rows have {cells} cells; "
                "a number with a comma in it needs quotes around it",
            )
            raise InputError(message.format(line=header.line, names=len(names), cells=self.width))
        self.width = max(self.width, len(names))
        check_size(columns=self.width)
        unquoted = (re.sub(r"^\s*'(.+)'\s*$", r"\1", name) for name in names)
        self.names = [*map(tidy_name, unquoted), *[""] * (self.width - len(names))]
        self.names[0] = self.names[0].removeprefix("# ")


def _like_shares(column: Content) -> bool:
    sizes = [abs(reading.under(0)) for reading in map(column.read, column.sample) if reading]
    return column.has_values and not column.unit and 2 * sum(size <= 1 for size in sizes) >= len(sizes)


def _no_data(rows: list[Row]) -> InputError:
    message = translate("Table", "no data: there is no row with two numbers, an x and a y")
    if example := next((row for row in rows[1:] if row.line and any(map(str.isdigit, row.text))), None):
        message = translate(
            "Table", "no data: there is no row with two numbers, an x and a y; line {line} is “{text}”"
        )
        advice = advice_on(re.split(r"[,;\t|]", example.text[:200]))
        return InputError(message.format(line=example.line, text=tidy_name(example.text)[:60]) + advice)
    return InputError(message)


def _row_on(line: int, rows: list[Row]) -> Row | None:
    row = next((row for row in rows if row.line == line > 0), None)
    if line and row is None:
        raise InputError(translate("Table", "line {line} holds no header").format(line=line))
    return row
