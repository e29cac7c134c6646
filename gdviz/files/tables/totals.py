"""Finds the rows that sum up the others, which would bend the fit more than any point."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from gdviz.core.arrays import Array, Flags

TOTAL = r"(?:grand |sub-? ?)?totals?|sum|summe|gesamt|somme|suma|[合总總小共][计計]|[总總]和|全[国國]"
# Labels that count only in the first and last rows, each with what its numbers must be.
AT_THE_ENDS: dict[str, tuple[Callable[..., Any], ...]] = {
    rf"(.*\W)?({TOTAL}|all|overall|world|σ|∑)(\W.*)?": (np.nansum, np.nanmean),
    r"(.*\W)?(mean|average|avg|mittelwert|moyenne)(\W.*)?|.*平均.?": (np.nanmean,),
    r"median|中位[数數]": (np.nanmedian,),
    r"max(imum)?|最[大高][值分]?": (np.nanmax,),
    r"min(imum)?|最[小低][值分]?": (np.nanmin,),
    r"range": (lambda rows, axis: np.nanmax(rows, axis) - np.nanmin(rows, axis),),
    r"count|n|[个個人][数數]": (lambda rows, axis: np.isfinite(rows).sum(axis),),
    r"sd|std|st\W*dev|standard deviation|[标標][准準]差": (np.nanstd, partial(np.nanstd, ddof=1)),
    r"var(iance)?|方差|變異數": (np.nanvar, partial(np.nanvar, ddof=1)),
}
ANYWHERE = re.compile(rf"\n *({TOTAL})[ :：]*(?=\n)")
END_ROWS = 14
ROUNDING, MOST_PLACES = 0.01, 6
# Fewer rows than this may add up to the last by chance.
LEAST_UNLABELLED = 6


def labels_in(cells: list[str]) -> Iterator[tuple[int, str]]:
    """Each with its row."""
    joined = "\n".join(["", *cells, ""])
    if joined.count("\n") > len(cells) + 1:
        joined = "\n".join(["", *(cell.replace("\n", " ") for cell in cells), ""])
    joined, row, passed = joined.lower(), 0, 0
    for found in ANYWHERE.finditer(joined):
        row, passed = row + joined.count("\n", passed, found.start()), found.start()
        yield row, found[1]
    for row in {0, *range(max(len(cells) - END_ROWS, 0), len(cells))} if cells else ():
        # Yearbooks space out their labels, as in “合  计”.
        label = re.sub(r"(?<=[一-龥])\s+(?=[一-龥])", "", cells[row][:60].lower()).strip(" *.:：\u3000")
        if _statistics(label):
            yield row, label


def _statistics(label: str) -> tuple[Callable[..., Any], ...]:
    return next((each for words, each in AT_THE_ENDS.items() if re.fullmatch(words, label)), ())


def summary_rows(rows: Array, labels: dict[int, str]) -> list[int]:
    """“Total” is also a company and “Max” a name, so the numbers must bear a label out."""
    totals = {row for row, label in labels.items() if re.fullmatch(TOTAL, label)}
    tail = row = len(rows)
    # A row with a gap, such as a target or a remark, may stand among the summaries at the end.
    while row > max(len(rows) - END_ROWS, 0) and (row - 1 in labels or np.isnan(rows[row - 1]).any()):
        row -= 1
        tail = row if row in labels else tail
    ends = [row for row in labels if row == 0 or row >= tail]
    if not totals and not ends:
        return [len(rows) - 1] if _last_is_the_sum(rows) else []
    found: set[int] = set()
    # The first of the labelled rows at the end may be a point after all.
    for first in range(tail, min(tail + 2, len(rows) + 1)):
        others = np.delete(rows[:first], [row for row in {*totals, *ends} if row < tail], axis=0)
        if (np.isfinite(others).sum(axis=0) > 1).all() and not found:
            for row in ends:
                wanted = [statistic(others, axis=0) for statistic in _statistics(labels[row])]
                if (
                    not tail <= row < first
                    and wanted
                    and (_near(rows[row], np.array(wanted)).any(axis=0) | np.isnan(rows[row])).all()
                ):
                    found.add(row)
    others = np.delete(rows, list(totals | found), axis=0)
    return sorted(found | set(_true_totals(rows, others, sorted(totals), tail)))


def _true_totals(rows: Array, others: Array, labelled: list[int], tail: int) -> Iterator[int]:
    if not labelled or (np.isfinite(others).sum(axis=0) < 2).any():
        return
    begins, sums, largest = 0, np.nansum(others, axis=0), np.nanmax(others, axis=0)
    for row in labelled:
        wanted = np.array([sums, np.nansum(rows[begins:row], axis=0)][: 1 + (row - begins > 1)])
        # A total of more than is listed stands at one end, and above all the rest.
        if _near(rows[row], wanted).any() or (not 0 < row < tail and not (rows[row] <= largest).any()):
            yield row
        begins = row + 1


def _near(values: Array, wanted: Array) -> Flags:
    """A summary is often rounded to as few decimals as its column shows."""
    gaps = np.abs(values - wanted)
    near = gaps <= ROUNDING * np.abs(wanted)
    for places in range(MOST_PLACES + 1):
        near |= (gaps <= 0.501 * 10.0**-places) & (values.round(places) == values) & (values != 0)
    return np.asarray(near)


def _last_is_the_sum(rows: Array) -> bool:
    if len(rows) <= LEAST_UNLABELLED or not rows[-1].all():
        return False
    # One column rules out nearly every table, and spares a pass over the others.
    return all(abs(np.nansum(column[:-1]) - column[-1]) <= 1e-9 * abs(column[-1]) for column in rows.T)
