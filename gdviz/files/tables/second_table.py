"""Finds where a table ends because another, of other things, stands below it."""

import re
from bisect import bisect
from collections.abc import Sequence

import numpy as np

from gdviz.core.arrays import Array
from gdviz.files.tables.cells import is_missing, plain
from gdviz.files.tables.dialect import is_value


class SecondTable:
    """It hears of the rows that are skipped, from the top down."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._skipped: set[int] = set()
        self.headings: dict[int, Sequence[str]] = {}

    def hear(self, line: int, cells: Sequence[str]) -> None:
        self._skipped.add(line)
        words = (cell.strip()[:1].isalpha() and not (is_missing(cell) or is_value(cell)) for cell in cells)
        if all(self._names) and all(words) and len(set(cells)) == len(cells):
            self.headings[line] = cells

    def header_among(self, rows: Array, lines: Sequence[int]) -> int | None:
        """The line of other names that stands after a blank line, above numbers of another size."""
        for line in self.headings:
            if not 0 < (after := bisect(lines, line)) < len(lines) or lines[after] != line + 1:
                continue
            gap = range(lines[after - 1] + 1, line + 1)
            # A header that is repeated may have its units below it.
            repeats = any(self._is_own(self.headings[each]) for each in gap if each in self.headings)
            after_a_blank = not self._skipped.issuperset(gap)
            if after_a_blank and not repeats and _lie_apart(rows[:after], rows[after:]):
                return line
        return None

    def _is_own(self, cells: Sequence[str]) -> bool:
        """Each name is like its own; or y has its very name, and x a word of its own."""
        (*xs, y), (*own_xs, own_y) = ([*map(_words, names)] for names in (cells, self._names))
        akin = y == own_y and all(set(x) & set(own) for x, own in zip(xs, own_xs, strict=True))
        return akin or all(map(_alike, cells, self._names, strict=True))


def _alike(name: str, other: str) -> bool:
    """As “hrs” and “Hours studied” are, or a unit and a name with it; but not totals of two things."""
    return _among(name, other) or _among(other, name)


def _among(name: str, other: str) -> bool:
    words = _words(_without_unit(name))
    return bool(words) and all(any(_shortens(word, whole) for whole in _words(other)) for word in words)


def _shortens(word: str, whole: str) -> bool:
    begins = len(word) > 2 and whole.startswith(word)
    forms = whole, re.sub(r"[aeiou]", "", whole), whole[0] + whole[-1]
    return begins or word in forms or (not word.isascii() and word in whole)


def _without_unit(name: str) -> str:
    return re.split(r"(?<=.)[(\[]", plain(name))[0]


def _words(name: str) -> list[str]:
    spaced = "".join(each if each.isalpha() else " " for each in plain(name).casefold())
    return [word.removesuffix("s") or word for word in spaced.split()]


@np.errstate(all="ignore")
def _lie_apart(upper: Array, lower: Array) -> bool:
    """In some column, by twice the smaller spread. Below a mere caption they only go on."""
    (low, high), (other_low, other_high) = (
        (np.fmin.reduce(each), np.fmax.reduce(each)) for each in (upper, lower)
    )
    gaps = np.maximum(other_low - high, low - other_high)
    return bool((gaps > 2 * np.minimum(high - low, other_high - other_low)).any())
