"""Finds where a table ends because another, of other things, stands below it."""

from bisect import bisect
from collections.abc import Mapping, Sequence

from gdviz.files.tables.cells import is_missing, plain
from gdviz.files.tables.dialect import is_value


def are_names(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) and not any(is_missing(cell) or is_value(cell) for cell in cells)


def header_of_another(
    names: Sequence[str], headings: Mapping[int, Sequence[str]], rows: Sequence[int], skipped: set[int]
) -> int | None:
    """The line of other names that stands between rows of numbers, after a blank line.

    `headings` has the cells of the lines that could be headers; `rows` has the lines with numbers, in order.
    """
    for line in headings:
        if not 0 < (after := bisect(rows, line)) < len(rows) or rows[after] != line + 1:
            continue
        gap = range(rows[after - 1] + 1, line + 1)
        # A header that is repeated may have its units below it.
        repeats = any(_alike(names, headings[each]) for each in gap if each in headings)
        if all(names) and not repeats and not skipped.issuperset(gap):
            return line
    return None


def _alike(names: Sequence[str], others: Sequence[str]) -> bool:
    """As “mark” is to “Marks (%)”."""
    pairs = zip(*([plain(name).casefold() for name in each] for each in (names, others)), strict=True)
    return all(name in other or other in name for name, other in pairs)
