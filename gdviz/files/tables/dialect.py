"""How a text is cut into cells."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gdviz.files.tables.cells import is_missing, is_sign, read_number
from gdviz.files.tables.dates import read_date
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

# Aligned text is cut at wide gaps, which leave “New Zealand” whole, or at any gap.
WIDE_GAPS, GAPS = "  ", " "
# Earlier ones rarely stand inside a cell, and so win unless a later one explains far more rows.
DELIMITERS = ("\t", ";", "|", ",", "，", "；", WIDE_GAPS, GAPS)
GOOD_ENOUGH = 0.75
# People who type Chinese mix these.
TWINS = {",": "，", "，": ",", ";": "；", "；": ";"}
PIECES = {
    GAPS: re.compile(r'"[^"]*"|[^ \t\n\u3000]+'),
    WIDE_GAPS: re.compile(r'"[^"]*"|[^ \t\n\u3000]+(?: [^ \t\n\u3000]+)*'),
}


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str


def is_value(cell: str) -> bool:
    return bool(read_number(cell) or read_date(cell))


def pieces(text: str, gaps: str) -> list[str]:
    return [piece.strip('"') for piece in PIECES[gaps].findall(text)]


def rows_of(lines: Iterable[str], delimiter: str, first_line: int = 1) -> Iterator[Row]:
    """A quoted cell may go on over several lines; no line is taken before it is needed."""
    if delimiter in PIECES:
        yield from (Row(line, pieces(text, delimiter), text) for line, text in enumerate(lines, first_line))
        return
    taken: list[str] = []

    def noted() -> Iterator[str]:
        for text in lines:
            taken.append(text)
            yield text

    try:
        for cells in csv.reader(noted(), delimiter=delimiter, skipinitialspace=True):
            if len(taken) > 1:
                # A stray quote would swallow the rows below it.
                list(csv.reader(taken, delimiter=delimiter, skipinitialspace=True, strict=True))
            yield Row(first_line, cells, "".join(taken))
            first_line += len(taken)
            taken.clear()
    except csv.Error as error:
        message = translate(
            "Table", "a quote on line {line} is never closed, or a cell there is far too long"
        )
        raise InputError(message.format(line=first_line)) from error


def sampled(head: list[str], further: list[str], delimiter: str) -> list[Row]:
    """The rows that are not blank. Lines from further down have no number, and may begin inside a cell."""
    rows: list[Row] = []
    for first_line, lines in ((1, head), *((0, [line]) for line in further)):
        try:
            rows.extend(rows_of(lines, delimiter, first_line))
        except InputError:
            # The sample may end inside a cell. A real fault is met again when the table is read.
            continue
    return [row for row in rows if any(map(str.strip, row.cells))]


def find_delimiter(head: list[str], further: list[str]) -> str:
    scores: dict[str, float] = {}
    text, lines = "".join(head), sum(map(bool, map(str.strip, head + further)))
    for delimiter in DELIMITERS:
        if delimiter in text or delimiter in PIECES:
            scores[delimiter] = _score(sampled(head, further, delimiter), delimiter)
            if scores[delimiter] >= GOOD_ENOUGH * lines:
                break
    best = next(each for each, score in scores.items() if score >= GOOD_ENOUGH * max(scores.values()))
    if best in PIECES and (marked := _marking_every_row(head, further, lines)):
        return marked
    # Two tabs in a row stand around an empty cell, or only line the columns up.
    lined_up = (
        best == "\t"
        and "\t\t" in text
        and _score(sampled(head, further, WIDE_GAPS), WIDE_GAPS) > scores[best]
    )
    return WIDE_GAPS if lined_up else best


def _marking_every_row(head: list[str], further: list[str], lines: int) -> str | None:
    """A delimiter between cells such as “5 ft 3 in”, which hold no value, and yet must not be cut up."""
    text = "".join(head + further)
    for delimiter in (each for each in DELIMITERS[:4] if each in text):
        if not (rows := [row for row in sampled(head, further, delimiter) if len(row.cells) > 1]):
            continue
        headed = not any(map(is_value, rows[0].cells))
        # Otherwise commas may belong to the numbers, or to a heading such as “Revenue, $”.
        if delimiter == "," and not (headed and (", " not in rows[0].text or ", " in rows[-1].text)):
            continue
        alike = [
            cells for _, cells, _ in rows if len(cells) == len(rows[0].cells) and any(map(is_value, cells))
        ]
        compound = sum(any(map(_is_compound, cells)) for cells in alike)
        if len(alike) + headed >= GOOD_ENOUGH * lines and 2 * compound > len(alike):
            return delimiter
    return None


def _is_compound(cell: str) -> bool:
    """Of several values, with words or units among them."""
    parts = pieces(cell, GAPS)
    readings = [read_number(part) or read_date(part) for part in parts]
    bare = all(each and (not each.unit or is_sign(each.unit)) for each in readings)
    return sum(map(bool, readings)) > 1 and not bare and WIDE_GAPS not in cell.strip()


def _score(rows: list[Row], delimiter: str) -> float:
    """How many rows of one width could be rows of data."""
    widths: dict[int, float] = defaultdict(float)
    headed: set[int] = set()
    for _, cells, _ in rows:
        values = sum(map(is_value, cells))
        if values > 1 or (values and any(map(is_missing, cells))):
            # “1,5 2,5” has two numbers between commas too, and “5 2” besides.
            miscut = delimiter == "," and any(map(_several_numbers, cells))
            widths[len(cells)] += 0.5 if miscut or values == 1 else 1
        elif not values and all(map(str.strip, cells)):
            headed.add(len(cells))
    return max((score + 0.1 * (width in headed) for width, score in widths.items()), default=0)


def _several_numbers(cell: str) -> bool:
    parts = pieces(cell, GAPS)
    return len(parts) > 1 and "(" not in cell and all(map(read_number, parts))
