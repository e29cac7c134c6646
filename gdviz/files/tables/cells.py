"""What one cell says. “1,250” and “1/2/2024” say two things, so a cell has a value under each convention."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

POINT, COMMA = 0, 1  # the decimal mark
DAY_FIRST, MONTH_FIRST = 0, 1

# Not NFKC, which would turn 10² into 102.
PLAIN_FORMS = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | str.maketrans("−–‒‐‑’￥￡\u00a0\u202f\u2009\u3000", "-----'¥£    ")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\ufeff"))
)
SWAPPED_MARKS = str.maketrans(",.", ".,")
CURRENCY = r"[A-Z]{0,3}[$€£¥₹₩₽₺₪₫₱฿]|USD|EUR|GBP|CHF|JPY|CNY|RMB|TWD|NTD|INR|Rs\.?|Rp|kr\.?|zł|Kč|[元円]"
SIGN = re.compile(rf"{CURRENCY}|[%‰]")
# The ² of m² is part of a unit, but that of 10² is not, nor is the ½ of 1½.
UNIT = r"(?:sq\.? |°)?(?![¹²³⁴-⁹¼-¾⅐-⅞]|[eE]\^)[^\W\d_]{1,8}(?:/[^\W\d_]{1,3})?(?:\^-?\d)?"
NUMBER = re.compile(
    rf"(?P<minus>[-+]?) ?(?P<before>{CURRENCY})? ?(?P<inner_minus>[-+]?)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]{0,400}\d)?\.?)(?P<exponent>[eE][-+]?\d+|D[-+]\d+)?(?P<last_minus>-?)"
    rf" ?(?P<after>{SIGN.pattern}|[°℃℉㎡]|{UNIT})?"
)
# With a decimal point: ungrouped, in threes, or in India's twos.
WELL_GROUPED = re.compile(r"(\d*|[1-9]\d{0,2}([,' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?")
# Most cells of a wide table. Only with three decimals could the point be a thousands separator.
PLAIN_DECIMAL = re.compile(r"-?[0-9]{1,99}\.(?![0-9]{3}$)[0-9]{1,99}")
FOOTNOTE = re.compile(r"(?<=.) ?([*†]+|\[\w{1,3}\])$")
# Beside a measurement: 2.3 ± 0.1, 2.3(1), 12 (40%), or 152 m (499 ft).
ASIDE = re.compile(r"(?<=\d) ?(?:(?:±|\+/-) ?\d[\d.,]*|\(±?\d[\d.,]*\))|(?<=[\w%]) \([-±]?\d[^()]*\)$")
TIMES_TEN = re.compile(r"(?<=\d) ?[×x*·] ?10(?:\^\(?([-+]?\d{1,3})\)?|([⁻⁺]?[⁰¹²³⁴-⁹]{1,3}))")
RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
IN_BRACKETS = re.compile(r"([^\d()-]*)\(([^()-]+)\)([^\d()-]*)")
MISSING = re.compile(
    r"\W*(|n\W?[ad]|nan|nat|null|nil|none|missing|inf(inity)?|div/0|value|ref|num|name(?=\?)|无|無|缺失?)\W*",
    re.I,
)


class Reading(NamedTuple):
    values: tuple[float, float]  # NaN under a convention that rules the cell out
    unit: str = ""

    @property
    def vote(self) -> int | None:
        """The convention that it takes to read the cell at all."""
        first, second = self.values
        return 1 if math.isnan(first) else 0 if math.isnan(second) else None

    @property
    def two_ways(self) -> bool:
        return self.vote is None and self.values[0] != self.values[1]

    def under(self, convention: int) -> float:
        return self.values[convention if self.vote is None else self.vote]


def plain(cell: str) -> str:
    # DOS ended a text with Ctrl-Z.
    return (cell if cell.isascii() else cell.translate(PLAIN_FORMS)).removesuffix("\x1a").strip()


def is_missing(cell: str) -> bool:
    return bool(MISSING.fullmatch(cell))


def is_sign(unit: str) -> bool:
    """A currency or percent sign, which people leave off some cells without meaning anything by it."""
    return bool(SIGN.fullmatch(unit))


@lru_cache(maxsize=1 << 15)
def read_number(cell: str) -> Reading | None:
    if PLAIN_DECIMAL.fullmatch(cell):
        return Reading((float(cell), math.nan))
    text = plain(cell).removeprefix("'")
    if text.endswith(("*", "†", "]")):
        text = FOOTNOTE.sub("", text)
    text = ASIDE.sub("", text, count=1)
    text = TIMES_TEN.sub(lambda power: "e" + (power[1] or power[2].translate(RAISED)), text, count=1)
    # Accountants write nothing as a dash beside the currency.
    if "-" in text and is_sign(text.replace("-", "", 1).strip()):
        text = text.replace("-", "0")
    if bracketed := "(" in text and IN_BRACKETS.fullmatch(text):
        text = "-" + "".join(bracketed.groups()).strip()
    if not (parts := NUMBER.fullmatch(text)):
        return None
    # In 5-year or 10-Mar the hyphen only joins.
    joins = parts.end("last_minus") == parts.start("after") and not is_sign(parts["after"])
    minus, digits = parts["minus"] + parts["inner_minus"] + parts["last_minus"] * (not joins), parts["digits"]
    if len(minus) > 1:
        return None
    exponent = (parts["exponent"] or "").replace("D", "e")

    def with_a_point(digits: str) -> float:
        bare = digits.replace(",", "").replace("'", "").replace(" ", "")
        fits = WELL_GROUPED.fullmatch(digits) and (bare == digits or not exponent)
        return float(minus + bare + exponent) if fits else math.nan

    values = with_a_point(digits), with_a_point(digits.translate(SWAPPED_MARKS))
    unit = (parts["before"] or "") + (parts["after"] or "")
    singular = unit.removesuffix("s") if len(unit) > 2 else unit
    return None if all(map(math.isnan, values)) else Reading(values, singular)
