"""Finds the rows that sum up others, which would bend the fit more than any point.

“Total” is also a company and “Max” a name, so the numbers must bear a label out.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array, Flags
from gdviz.files.tables import sums
from gdviz.files.tables.summary_labels import (
    END_ROWS,
    is_bare_total,
    is_telling,
    names_nothing_else,
    says_total,
)

MOST_GROUPS_IN_ONE, MOST_CLOSING_ALIKE, LEAST_BORNE_OUT = 12, 2, 0.75
# After this many rows that only sound like summaries, none is looked for before the end.
MOST_FAILURES = 100


class Summaries(NamedTuple):
    found: list[int]
    doubtful: list[int]  # labelled as a total or a mean, but with other numbers


@np.errstate(all="ignore")
def summaries(rows: Array, labels: dict[int, str], kept_by_hand: bool) -> Summaries:
    points, tail = np.ones(len(rows), dtype=bool), _tail(rows, labels)
    closing = Counter(label for row, label in labels.items() if row >= tail)
    tried = {
        row: label
        for row, label in labels.items()
        if closing[label] <= MOST_CLOSING_ALIKE and (kept_by_hand or not 0 < row < tail)
    }
    if kept_by_hand:
        points[sums.unlabelled_subtotals(rows, labels)] = False
        tried |= dict.fromkeys(_further_subtotals(rows, labels), "total")
    if labels:
        found = _labelled(rows, tried, points, tail)
        if (sound := _without_categories(tried, found, tail)) != tried:
            tried, found = sound, _labelled(rows, sound, points, tail)
        points[found] = False
        points[list(_mistaken_totals(rows, tried, points, tail))] = False
        points[list(_loose_totals(rows, labels, points, tail))] = False
    if len(rows) and points[-1] and sums.last_is_the_sum(rows if points.all() else rows[points]):
        points[-1] = False
    doubtful = [
        row
        for row, label in sorted(tried.items())
        if points[row]
        and is_telling(label)
        and (row >= tail or _looks_like_a_total(rows, row, label, points))
    ]
    return Summaries(np.flatnonzero(~points).tolist(), doubtful)


def _tail(rows: Array, labels: dict[int, str]) -> int:
    """From here on, each row has a label or a gap."""
    row = len(rows)
    while row > max(len(rows) - END_ROWS, 0) and (row - 1 in labels or np.isnan(rows[row - 1]).any()):
        row -= 1
    return row


def _without_categories(labels: dict[int, str], found: list[int], tail: int) -> dict[int, str]:
    """“Average” may be a grade, of which a few rows lie at the mean by chance."""
    counts, borne_out = Counter(labels.values()), Counter(labels[row] for row in found)

    def is_sound(row: int, label: str) -> bool:
        if says_total(label) and not borne_out[label]:
            return True
        # At an end, one namesake among the points is no reason for doubt.
        failures = counts[label] - borne_out[label]
        return borne_out[label] >= LEAST_BORNE_OUT * counts[label] or (failures < 2 and not 0 < row < tail)

    return {row: label for row, label in labels.items() if is_sound(row, label)}


def _labelled(rows: Array, labels: dict[int, str], candidates: Flags, tail: int) -> list[int]:
    """Each run of labelled rows is held against the groups of points above it."""
    points, named, starts, struck = candidates.copy(), np.zeros_like(candidates), [0], list[int]()
    named[list(labels)], failures = True, 0

    def pools(stop: int) -> Iterator[Array]:
        for start in starts[: -MOST_GROUPS_IN_ONE - 1 : -1]:
            yield rows[start:stop][points[start:stop]]
        # A row with a gap, such as a target, may stand among the summaries at the end.
        if stop >= tail:
            yield rows[:stop][points[:stop] & ~named[:stop]]
            yield rows[:tail][points[:tail]]
        if stop == 0:
            yield rows[points & ~named]

    def borne_out(run: list[int]) -> list[int]:
        found = [row for row in run if sums.bears_out(rows[row], labels[row], pools(run[0]))]
        telling = any(is_telling(labels[row]) for row in found)
        return [row for row in found if telling or row == 0 or run[0] >= tail]

    for _, pairs in groupby(enumerate(sorted(labels)), lambda pair: pair[1] - pair[0]):
        run = [row for _, row in pairs]
        if run[0] == 0 and borne_out([0]):
            struck.append(run.pop(0))
            points[0] = False
        run = run[-END_ROWS:]
        promising = failures < MOST_FAILURES and any(is_telling(labels[row]) for row in run)
        if not run or (run[-1] < tail and not promising):
            continue
        # The first of them may be points after all.
        ways = (borne_out(run[first:]) for first in range(len(run)))
        if (found := next(ways)) != run:
            found = max(
                [found, *ways], key=lambda way: (sum(is_telling(labels[row]) for row in way), len(way))
            )
        if found:
            struck += found
            points[found] = False
            starts.append(found[-1] + 1)
        elif says_total(labels[run[-1]]):
            # Its numbers may be off, and yet it ends a group.
            starts.append(run[-1] + 1)
        failures += len(run) - len(found)
    return struck


def _loose_totals(rows: Array, labels: dict[int, str], points: Flags, tail: int) -> Iterator[int]:
    """For a label that says “Total” and no more, one column is proof enough."""
    totals = sorted(row for row, label in labels.items() if is_bare_total(label))
    # A total needs a group of rows to itself.
    if not points[totals].any() or len(totals) > max(len(rows) // 2, END_ROWS):
        return
    others = np.delete(rows, [*totals, *np.flatnonzero(~points).tolist()], axis=0)
    if (np.isfinite(others).sum(axis=0) < 2).any():
        return
    whole, largest = np.nansum(others, axis=0), np.nanmax(others, axis=0)
    for above, row in zip(chain([-1], totals), totals, strict=False):
        group = rows[above + 1 : row]
        wanted = np.array([whole, np.nansum(group, axis=0)][: 1 + (len(group) > 1)])
        # A total of more than is listed stands at one end, and above all the rest.
        if sums.are_near(rows[row], wanted).any() or (
            not 0 < row < tail and not (rows[row] <= largest).any()
        ):
            yield row


def _looks_like_a_total(rows: Array, row: int, label: str, points: Flags) -> bool:
    above = slice(max(row - sums.LEAST_GROUP, 0), row)
    group = rows[above][points[above]]
    return says_total(label) and len(group) > 1 and bool((rows[row] > np.fmax.reduce(np.abs(group))).any())


def _mistaken_totals(rows: Array, labels: dict[int, str], points: Flags, tail: int) -> Iterator[int]:
    """A sheet's sum leaves out a cell such as “380*”, and one that was typed goes out of date."""
    proven = [row for row, label in labels.items() if says_total(label) and not points[row]]
    has_subtotals = any(0 < row < tail for row in proven) or len({labels[row] for row in proven}) > 1
    # No point stands below the closing total.
    closed = min((row for row in proven if row >= tail), default=len(rows))
    for row, label in sorted(labels.items()):
        if (
            names_nothing_else(label)
            or (row > closed and is_telling(label))
            or (has_subtotals and _looks_like_a_total(rows, row, label, points))
        ):
            closed = min(closed, row) if row >= tail else closed
            yield row


def _further_subtotals(rows: Array, labels: dict[int, str]) -> Iterator[int]:
    """Below a labelled subtotal, the next may have any label.

    Elsewhere a sum proves nothing: of proportional points at 0, 1, 2 and 3, the last is that of the others.
    """
    subtotals = sorted(row for row, label in labels.items() if row and is_telling(label))
    for above, stop in pairwise([*subtotals, len(rows)]):
        start = above + 1
        if stop - start <= sums.LEAST_GROUP or (
            stop in labels and sums.bears_out(rows[stop], labels[stop], [rows[start:stop]])
        ):
            continue
        while size := sums.size_of_group(rows[start : min(stop, start + sums.LARGEST_UNLABELLED_GROUP)]):
            yield start + size
            start += size + 1
