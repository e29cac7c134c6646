"""Dates as decimal years: noon on 2 July 2023 is 2023.5."""

import math
import re
from calendar import isleap
from collections.abc import Iterable, Sequence
from datetime import date
from functools import lru_cache

from gdviz.files.tables.cells import Reading, plain
from gdviz.text.translation import translate

# strptime knows month names only in the system's language.
MONTHS = "january february march april may june july august september october november december"
MONTH_NUMBERS = {
    name[:length]: number for number, name in enumerate(MONTHS.split(), start=1) for length in (3, 4, 9)
}
TIME = re.compile(
    r"[T ,]+(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?"
    r"(?:Z|UTC|GMT|(?-i:[A-Z]{2,3}T))?(?:[-+]\d\d?(?::?\d\d)?)?$",
    re.I,
)
# In the last form, which of a and b is the day depends on the country.
FORMS = (
    r"(?P<year>\d{4})(?P<gap>[-/.])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)",
    r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月 ?(?:(?P<day>\d\d?) ?[日号號]?)?",
    r"(?P<year>\d{4})[-/m](?P<month>\d\d)",
    r"(?P<year>\d{4})[- ]?q(?P<quarter>[1-4])",
    r"q(?P<quarter>[1-4])[- ](?P<year>\d{4})",
    r"(?P<month>\d\d?)/(?P<year>\d{4})",
    r"(?P<year>1[01]\d)/(?P<month>\d\d)/(?P<day>\d\d)",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4}|\d\d)",
    r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?P<month>[a-z]{3,9})[-., /]*(?P<year>\d{4}|\d\d)",
    r"(?P<month>[a-z]{3,9})\.?[- ](?:(?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? |-))?(?P<year>\d{4})",
    r"(?P<month>[a-z]{3})-(?P<year>\d\d)",
    r"(?P<a>\d\d?)(?P<gap>[-/])(?P<b>\d\d?)(?P=gap)(?P<year>\d{4}|\d\d)",
)
# Spreadsheets read the two-digit years below this as 20xx.
CENTURY_PIVOT = 30
TAIWAN_EPOCH = 1911


@lru_cache(maxsize=1)
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(form, re.I) for form in FORMS]


@lru_cache(maxsize=4096)
def read_date(cell: str) -> Reading | None:
    text, share = plain(cell), 0.0
    if not 6 <= len(text) <= 50 or not any(map(str.isdigit, text)):
        return None
    if ":" in text and (time := TIME.search(text)):
        hours = int(time[1]) % 12 + 12 * (time[4].lower() == "pm") if time[4] else int(time[1])
        text, share = text[: time.start()], (hours * 3600 + int(time[2]) * 60 + float(time[3] or 0)) / 86400
    if not (found := next(filter(None, (form.fullmatch(text) for form in _patterns())), None)):
        return None
    parts = found.groupdict()
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year < CENTURY_PIVOT else 1900
    elif len(parts["year"]) == 3:
        year += TAIWAN_EPOCH

    def decimal(month: str, day: str | None) -> float:
        try:
            day_of_year = date(year, MONTH_NUMBERS.get(month.lower()) or int(month), int(day or 1))
        except ValueError:
            return math.nan
        return year + ((day_of_year - date(year, 1, 1)).days + share) / (365 + isleap(year))

    if "a" in parts:
        values = decimal(parts["b"], parts["a"]), decimal(parts["a"], parts["b"])
    else:
        value = decimal(parts.get("month") or str(3 * int(parts["quarter"]) - 2), parts.get("day"))
        values = value, value
    return None if all(map(math.isnan, values)) else Reading(values)


def advice_on(cells: Iterable[str]) -> str:
    """To end a refusal with, if one of them is a time of day, or a day without its year."""
    for text in map(plain, cells):
        day = re.fullmatch(r"\d\d?[- ]([a-z]{3,9})|([a-z]{3,9}) \d\d?", text.lower())
        if re.fullmatch(r"\d\d?(:\d\d){1,2} ?([ap]m)?", text, re.I) or (
            day and (day[1] or day[2]) in MONTH_NUMBERS
        ):
            message = translate(
                "Table", "; “{text}” is no full date, so add the rest, or give a plain number"
            )
            return message.format(text=text)
    return ""


def read_compact_date(cell: str) -> Reading | None:
    """Such as 20240131, or the month 202401."""
    found = re.fullmatch(r"([12]\d{3}(?=\d{4})|1[7-9]\d\d|2[01]\d\d)(\d\d)(\d\d)?", cell.strip())
    return read_date("-".join(filter(None, found.groups()))) if found else None


def may_lack_the_century(cells: Sequence[str]) -> bool:
    """210105 is sooner a day of 2021 than a month of 2101."""
    days = all(re.fullmatch(r"\d\d(0[1-9]|1[0-2])\d\d", cell.strip()) for cell in cells)
    return days and not all(cell.strip().startswith(("19", "20")) for cell in cells)


def read_span_of_years(cell: str) -> Reading | None:
    """A school or financial year, such as 2008-09, as the year in which it begins."""
    found = re.fullmatch(r"([12]\d{3})[-/](?:\d\d)?(\d\d)", plain(cell))
    year = float(found[1]) if found else 0.0
    return Reading((year, year)) if found and (year + 1) % 100 == int(found[2]) else None
