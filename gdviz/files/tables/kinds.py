"""What each column holds, going by a sample of its cells."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gdviz.files.names import HELD_OUT, tidy_name
from gdviz.files.tables.cells import Reading, is_missing, is_sign, read_number
from gdviz.files.tables.dates import may_lack_the_century, read_compact_date, read_date, read_span_of_years

DATE_NAME = re.compile(r"\b(date|datum|day|yyyymmdd)\b|_date|date_|日期", re.I)


class Kind(Enum):
    NUMBERS = auto()
    DATES = auto()
    TEXT = auto()
    EMPTY = auto()
    HELD_OUT = auto()


class Content(NamedTuple):
    kind: Kind
    unit: str = ""
    sample: Sequence[str] = ()
    reader: Callable[[str], Reading | None] | None = None  # for anything but numbers
    name: str = ""
    may_have_asides: bool = True

    @property
    def has_values(self) -> bool:
        return self.kind in (Kind.NUMBERS, Kind.DATES)

    def read(self, cell: str) -> Reading | None:
        """Among bare numbers, “2010 (000s)” is a word, and so is “2010年” unless the name gives that unit."""
        if not self.may_have_asides and cell.endswith(")") and cell[0].isdigit():
            return None
        reading = (self.reader or read_number)(cell)
        if reading is None or self.unit or not reading.unit or is_sign(reading.unit):
            return reading
        named = self.name.endswith((f"({reading.unit})", f"[{reading.unit}]"))
        return reading._replace(unit="") if named else None

    def while_seeking_names(self) -> Content:
        """Its first cell may be a heading."""
        return self._replace(
            may_have_asides=any("(" in cell and cell[0].isdigit() for cell in self.sample[1:])
        )

    def near_numbers(self) -> str:
        """An example, if this is text of which most cells begin as numbers do."""
        if self.kind is not Kind.TEXT:
            return ""
        cells = [cell for cell in self.sample if re.match(r"\s*[-+<>~]?\.?\d", cell)]
        return max(map(tidy_name, cells[:20]), key=len)[:30] if 2 * len(cells) > len(self.sample) else ""

    def is_word(self, cell: str) -> bool:
        return not (self.read(cell) or is_missing(cell))


def content_of(cells: Sequence[str], name: str = "") -> Content:
    filled = [cell for cell in cells if read_number(cell) or not is_missing(cell)]
    if not filled:
        return Content(Kind.EMPTY)
    if name == HELD_OUT and all(map(_read_yes, filled)):
        return Content(Kind.HELD_OUT, "", cells, _read_yes)
    # These are dates only if the whole column is.
    compact = bool(DATE_NAME.search(name)) and not may_lack_the_century(filled)
    for reader in (read_span_of_years, *[read_compact_date] * compact):
        if len(filled) > 1 and all(map(reader, filled)):
            return Content(Kind.DATES, "", cells, reader)
    # From the end, so that a header such as “2010年” loses a tie.
    units = Counter(reading.unit for reading in map(read_number, reversed(filled)) if reading)
    unit = max(units, key=units.__getitem__, default="")
    # Codes such as 1A, 1B and 2A are no measurements, and nor is a lone remark such as “2nd”.
    several, sparse = sum(count > 1 for count in units.values()) > 1, 2 * len(filled) < len(cells)
    codes = (unit and not is_sign(unit) and (several or sparse)) or _are_names(filled, unit)
    usual = sum(count for each, count in units.items() if each in (unit, "") or is_sign(each))
    if 2 * usual >= len(filled) and not codes:
        return Content(Kind.NUMBERS, unit, cells, name=name)
    if 2 * sum(map(bool, map(read_date, filled))) >= len(filled):
        return Content(Kind.DATES, "", cells, read_date)
    return Content(Kind.TEXT, unit, cells)


def _are_names(cells: list[str], unit: str) -> bool:
    """Of groups, such as “6-MP” and “control”, or of things, such as “300 (2006)” and “Up (2009)”."""
    if not (unit and not is_sign(unit)) and not cells[-1].endswith(")"):
        return False
    # “NA (NA)” and “<5 (10%)” only stand in for numbers.
    words = [
        cell for cell in cells if not (read_number(cell) or is_missing(cell.split("(")[0]) or cell[0] in "<>")
    ]
    few_groups = unit and 4 * len(set(cells)) <= len(cells) and 5 * len(words) > len(cells)
    return bool(few_groups or (words and all(cell.endswith(")") for cell in cells) and cells[0] not in words))


def _read_yes(cell: str) -> Reading | None:
    return {"yes": Reading((1, 1)), "no": Reading((0, 0))}.get(cell.strip())


def may_begin_with_years(content: Content) -> str | None:
    """A date of a column such as 24-01-05, 24-01-06, whose first number stands still while its last moves."""
    found = [re.fullmatch(r"(\d\d)[-/.](\d\d)[-/.](\d\d)", cell.strip()) for cell in content.sample]
    dates = [date for date in found if date and int(date[2]) <= 12 and 0 < int(date[3]) <= 31]
    if content.kind is not Kind.DATES or not dates or len(dates) < sum(map(bool, found)):
        return None
    firsts, lasts = ({date[part] for date in dates} for part in (1, 3))
    # The first or last day of a month, year after year, is an ordinary series.
    return dates[0][0] if len(firsts) < len(lasts) and not firsts <= {"01", "28", "29", "30", "31"} else None
