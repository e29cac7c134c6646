"""What each column holds, going by a sample of its cells."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from gdviz.files.tables.cells import Reading, is_missing, is_sign, read_number
from gdviz.files.tables.dates import read_date


class Kind(Enum):
    NUMBERS = auto()
    DATES = auto()
    TEXT = auto()
    EMPTY = auto()


class Content(NamedTuple):
    kind: Kind
    unit: str = ""
    sample: Sequence[str] = ()

    @property
    def has_values(self) -> bool:
        return self.kind in (Kind.NUMBERS, Kind.DATES)

    def read(self, cell: str) -> Reading | None:
        """Among bare numbers, “2010年” or “12a” is a word."""
        reading = read_date(cell) if self.kind is Kind.DATES else read_number(cell)
        return None if reading and not self.unit and reading.unit and not is_sign(reading.unit) else reading

    def is_word(self, cell: str) -> bool:
        return not (self.read(cell) or is_missing(cell))


def content_of(cells: Sequence[str]) -> Content:
    filled = [cell for cell in cells if read_number(cell) or not is_missing(cell)]
    if not filled:
        return Content(Kind.EMPTY)
    # From the end, so that a header such as “2010年” loses a tie.
    units = Counter(reading.unit for reading in map(read_number, reversed(filled)) if reading)
    unit = max(units, key=units.__getitem__, default="")
    # Codes such as 1A, 1B and 2A are no measurements.
    codes = unit and not is_sign(unit) and sum(count > 1 for count in units.values()) > 1
    usual = sum(count for each, count in units.items() if each in (unit, "") or is_sign(each))
    if 2 * usual >= len(filled) and not codes:
        return Content(Kind.NUMBERS, unit, cells)
    if 2 * sum(map(bool, map(read_date, filled))) >= len(filled):
        return Content(Kind.DATES, "", cells)
    return Content(Kind.TEXT, unit, cells)
