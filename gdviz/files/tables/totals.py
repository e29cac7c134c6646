"""Finds the rows that sum up others, which would bend the fit more than any point.

“Total” is also a company and “Max” a name, so the numbers must bear a label out.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array, Flags
from gdviz.files.tables.summary_labels import (
    END_ROWS,
    is_bare_total,
    is_telling,
    names_nothing_else,
    says_total,
    statistics_of,
)

ROUNDING, UNITS = 0.01, 10.0 ** -np.arange(7)
MOST_GROUPS_IN_ONE, MOST_CLOSING_ALIKE, LEAST_BORNE_OUT = 12, 2, 0.75
# After this many rows that only sound like summaries, none is looked for before the end.
MOST_FAILURES = 100
# Fewer rows than this may add up to another by chance.
LEAST_UNLABELLED, LARGEST_UNLABELLED_GROUP = 6, 1000
LEAST_GROUP, STANDS_OUT = 3, 1.6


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
        points[_unlabelled_subtotals(rows, labels)] = False
        tried |= dict.fromkeys(_further_subtotals(rows, labels), "total")
    if labels:
        found = _labelled(rows, tried, points, tail)
        if (sound := _without_categories(tried, found, tail)) != tried:
            tried, found = sound, _labelled(rows, sound, points, tail)
        points[found] = False
        points[list(_mistaken_totals(rows, tried, points, tail))] = False
        points[list(_loose_totals(rows, labels, points, tail))] = False
    if len(rows) and points[-1] and _last_is_the_sum(rows if points.all() else rows[points]):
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
        found = [row for row in run if _bears_out(rows[row], labels[row], pools(run[0]))]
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


def _bears_out(values: Array, label: str, pools: Iterable[Array]) -> bool:
    for pool in pools:
        if (np.isfinite(pool).sum(axis=0) > 1).all():
            wanted = np.array([statistic(pool, axis=0) for statistic in statistics_of(label)])
            near = _near(values, wanted).any(axis=0)
            # The sheet may have counted a cell that is no number here.
            unsure = np.isnan(pool).any(axis=0) & is_telling(label)
            if near.any() and (near | unsure | np.isnan(values)).all():
                return True
    return False


def _loose_totals(rows: Array, labels: dict[int, str], points: Flags, tail: int) -> Iterator[int]:
    """For a label that says “Total” and no more, one column is proof enough."""
    totals = sorted(row for row, label in labels.items() if is_bare_total(label))
    # A total needs a group of rows to itself.
    if not points[totals].any() or len(totals) > max(len(rows) // 2, END_ROWS):
        return
    others = np.delete(rows, [*totals, *np.flatnonzero(~points).tolist()], axis=0)
    if (np.isfinite(others).sum(axis=0) < 2).any():
        return
    sums, largest = np.nansum(others, axis=0), np.nanmax(others, axis=0)
    for above, row in zip(chain([-1], totals), totals, strict=False):
        group = rows[above + 1 : row]
        wanted = np.array([sums, np.nansum(group, axis=0)][: 1 + (len(group) > 1)])
        # A total of more than is listed stands at one end, and above all the rest.
        if _near(rows[row], wanted).any() or (not 0 < row < tail and not (rows[row] <= largest).any()):
            yield row


def _looks_like_a_total(rows: Array, row: int, label: str, points: Flags) -> bool:
    above = slice(max(row - LEAST_GROUP, 0), row)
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


def _near(values: Array, wanted: Array) -> Flags:
    """A summary is often rounded to as few decimals as its column shows."""
    in_units = values[:, None] / UNITS
    shown = (np.abs(in_units - in_units.round()) < 1e-6) & (in_units.round() != 0)
    slack = np.maximum(0.501 * (shown * UNITS).max(axis=1), ROUNDING * np.abs(wanted))
    return np.asarray(np.abs(values - wanted) <= slack)


def _unlabelled_subtotals(rows: Array, labels: dict[int, str]) -> list[int]:
    """Such as Q1 to Q4: group after group from the top, each is followed by exactly its sum."""
    found, start = list[int](), 0
    while True:
        rest = rows[start : start + LARGEST_UNLABELLED_GROUP]
        sums, below = np.nancumsum(rest, axis=0)[1:-1], rest[2:]
        exact = ((np.abs(sums - below) <= 1e-9 * np.abs(below)) & (below != 0)).all(axis=1)
        if not exact.any():
            break
        start += int(exact.argmax()) + 3
        found.append(start - 1)
    ungrouped = sum(row not in labels for row in range(start, len(rows))) if found else 0
    enough = len(found) > 1 and start - len(found) >= LEAST_UNLABELLED
    return found if enough and ungrouped <= start / len(found) else []


def _further_subtotals(rows: Array, labels: dict[int, str]) -> Iterator[int]:
    """Below a labelled subtotal, the next may have any label.

    Elsewhere a sum proves nothing: of proportional points at 0, 1, 2 and 3, the last is that of the others.
    """
    subtotals = sorted(row for row, label in labels.items() if row and is_telling(label))
    for above, stop in pairwise([*subtotals, len(rows)]):
        start = above + 1
        if stop - start <= LEAST_GROUP or (
            stop in labels and _bears_out(rows[stop], labels[stop], [rows[start:stop]])
        ):
            continue
        while size := _size_of_group(rows[start : min(stop, start + LARGEST_UNLABELLED_GROUP)]):
            yield start + size
            start += size + 1


def _size_of_group(rows: Array) -> int:
    """The row after it has its sum in one column, to three digits, and its sum or mean in the others."""
    sums, largest = np.nancumsum(rows, axis=0)[:-1], np.fmax.accumulate(np.abs(rows))[:-1]
    exact = (np.abs(sums - rows[1:]) <= 1e-9 * rows[1:]) & (rows[1:] > STANDS_OUT * largest)
    for above, column in np.argwhere(exact).tolist():
        size = above + 1
        digits = f"{rows[size, column]:.11e}".split("e")[0].replace(".", "").rstrip("0")
        if size >= LEAST_GROUP and len(digits) > 2 and _bears_out(rows[size], "total", [rows[:size]]):
            return int(size)
    return 0


def _last_is_the_sum(rows: Array) -> bool:
    if len(rows) <= LEAST_UNLABELLED or not rows[-1].all():
        return False
    # One column rules out nearly every table, and spares a pass over the others.
    return all(abs(np.nansum(column[:-1]) - column[-1]) <= 1e-9 * abs(column[-1]) for column in rows.T)
