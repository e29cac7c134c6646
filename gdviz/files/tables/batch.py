"""Some whole lines of a table, cut into cells by the quickest way that fits them."""

import csv
import io
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.files.tables.dialect import PIECES, rows_of
from gdviz.files.tables.layout import Layout

type Codes = NDArray[np.uint8]


class Cells(NamedTuple):
    flat: list[str]  # the rows, end to end
    lines: Sequence[int]
    strays: frozenset[int] = frozenset()  # rows whose cells fit no columns, and are left blank


class Batch:
    def __init__(self, text: str, first_line: int, layout: Layout, rest: Iterable[str]) -> None:
        """A quoted cell that is open at the end takes more lines from the `rest`."""
        self.text = (text if text.endswith("\n") else text + "\n").replace("\0", "")
        self.first_line, self._layout, self._rest = first_line, layout, rest
        self._delimiter = None if layout.delimiter in PIECES else layout.delimiter
        self._bytes, self._width = self.text.encode(), layout.width
        self._codes = np.frombuffer(self._bytes, dtype=np.uint8)
        self._breaks = self._codes == ord("\n")
        self.lines_taken = int(np.count_nonzero(self._breaks))

    @property
    def lines(self) -> Sequence[int]:
        """Of its rows."""
        return (
            range(self.first_line, self.first_line + self.lines_taken) if self._regular else self._cells.lines
        )

    def column(self, column: int) -> list[str]:
        return self._cells.flat[column :: self._width]

    def row(self, row: int) -> list[str] | None:
        """None where its cells fit no columns."""
        if self._regular:
            line = self._bytes[self._line_ends[row - 1] + 1 if row else 0 : self._line_ends[row]]
            return line.decode().split(self._delimiter)
        return (
            None
            if row in self._cells.strays
            else self._cells.flat[row * self._width : (row + 1) * self._width]
        )

    def numbers(self) -> Array | None:
        """If each cell is a plain number, or else has no digit and so is NaN."""
        if not self._regular:
            return None
        codes, gaps = self._on_one_line(), np.flatnonzero(~_is_digit(self._codes.take(self._cell_ends - 1)))
        codes, gaps = self._filled(codes, gaps) if len(gaps) and self._delimiter else (codes, gaps[:0])
        try:
            # numpy reads one long line much faster than many short ones.
            flat = np.loadtxt(
                [str(codes.data[:-1], "utf-8")], delimiter=self._delimiter, comments=None, max_rows=1
            )
        except ValueError:
            return None
        flat[gaps] = np.nan
        return flat.reshape(-1, self._width)

    def _filled(self, codes: Codes, gaps: Indices) -> tuple[Codes, Indices]:
        """These cells do not end in a digit. If none has one at all, they are filled with zeros."""
        ends = self._cell_ends
        lengths = ends[gaps] - np.where(gaps, ends[gaps - 1] + 1, 0)
        inside = np.repeat(ends[gaps] - lengths.cumsum(), lengths) + np.arange(lengths.sum())
        if (_is_digit(codes[inside]) | (codes[inside] > 127)).any():
            return codes, gaps[:0]
        codes[inside] = ord("0")
        return np.insert(codes, ends[gaps[lengths == 0]], ord("0")), gaps

    def _on_one_line(self) -> Codes:
        codes = self._codes.copy()
        codes[self._line_ends] = ord(self._delimiter or " ")
        return codes

    @cached_property
    def _line_ends(self) -> Indices:
        """Of a regular batch."""
        return (
            self._cell_ends[self._width - 1 :: self._width]
            if self._delimiter
            else np.flatnonzero(self._breaks)
        )

    @cached_property
    def _cell_ends(self) -> Indices:
        codes = self._codes
        if self._delimiter:
            return np.flatnonzero((codes == ord(self._delimiter)) | self._breaks)
        return np.flatnonzero((codes[:-1] > ord(" ")) & (codes[1:] <= ord(" "))) + 1

    @cached_property
    def _regular(self) -> bool:
        """Nothing is quoted, and each line has one cell for each column."""
        if '"' in self.text or not (self._delimiter or self.text).isascii():
            return False
        if not self._delimiter and not self.text.replace("\n", "").replace("\t", "").isprintable():
            return False
        cells, lines, width = self._cell_ends, self._line_ends, self._width
        if len(cells) != width * self.lines_taken:
            return False
        if self._delimiter:
            return bool(self._breaks.take(lines).all())
        return bool((cells[width - 1 :: width] <= lines).all() and (cells[width::width] > lines[:-1]).all())

    @cached_property
    def _cells(self) -> Cells:
        if self._regular:
            return Cells(str(self._on_one_line().data[:-1], "utf-8").split(self._delimiter), self.lines)
        if self._delimiter:
            with suppress(csv.Error):
                texts = self.text.split("\n")[:-1]
                rows = list(csv.reader(texts, delimiter=self._delimiter, skipinitialspace=True, strict=True))
                if len(rows) == len(texts) and set(map(len, rows)) == {self._width}:
                    return Cells(
                        list(chain.from_iterable(rows)), range(self.first_line, self.first_line + len(rows))
                    )
        return self._row_by_row()

    def _row_by_row(self) -> Cells:
        layout, flat, lines, strays = self._layout, list[str](), list[int](), set[int]()
        for row in rows_of(chain(io.StringIO(self.text), self._rest), layout.delimiter, self.first_line):
            if row.cells:
                if (cells := layout.cells_of(row)) is None:
                    strays.add(len(lines))
                flat += cells or [""] * layout.width
                lines.append(row.line)
            if (taken := row.line - self.first_line + row.text.count("\n")) >= self.lines_taken:
                self.lines_taken = taken
                break
        return Cells(flat, lines, frozenset(strays))


def _is_digit(codes: Codes) -> Flags:
    return codes - np.uint8(ord("0")) <= 9
