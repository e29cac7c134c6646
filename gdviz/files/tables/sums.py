"""Whether a row's numbers sum up those of others."""

from collections.abc import Iterable

import numpy as np

from gdviz.core.arrays import Array, Flags
from gdviz.files.tables.summary_labels import is_telling, statistics_of

ROUNDING, UNITS = 0.01, 10.0 ** -np.arange(7)
# Fewer rows than this may add up to another by chance.
LEAST_UNLABELLED, LARGEST_UNLABELLED_GROUP = 6, 1000
LEAST_NEAR = 0.1  # of the columns; among many with gaps, one fits by chance
LEAST_GROUP, STANDS_OUT = 3, 1.6


def bears_out(values: Array, label: str, pools: Iterable[Array]) -> bool:
    for pool in pools:
        if (np.isfinite(pool).sum(axis=0) > 1).all():
            wanted = np.array([statistic(pool, axis=0) for statistic in statistics_of(label)])
            near = are_near(values, wanted).any(axis=0)
            # The sheet may have counted a cell that is no number here.
            unsure = np.isnan(pool).any(axis=0) & is_telling(label)
            if near.mean() >= LEAST_NEAR and (near | unsure | np.isnan(values)).all():
                return True
    return False


def are_near(values: Array, wanted: Array) -> Flags:
    """A summary is often rounded to as few decimals as its column shows."""
    in_units = values[:, None] / UNITS
    shown = (np.abs(in_units - in_units.round()) < 1e-6) & (in_units.round() != 0)
    slack = np.maximum(0.501 * (shown * UNITS).max(axis=1), ROUNDING * np.abs(wanted))
    return np.asarray(np.abs(values - wanted) <= slack)


def unlabelled_subtotals(rows: Array, labels: dict[int, str]) -> list[int]:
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


def size_of_group(rows: Array) -> int:
    """The row after it has its sum in one column, to three digits, and its sum or mean in the others."""
    sums, largest = np.nancumsum(rows, axis=0)[:-1], np.fmax.accumulate(np.abs(rows))[:-1]
    exact = (np.abs(sums - rows[1:]) <= 1e-9 * rows[1:]) & (rows[1:] > STANDS_OUT * largest)
    for above, column in np.argwhere(exact).tolist():
        size = above + 1
        digits = f"{rows[size, column]:.11e}".split("e")[0].replace(".", "").rstrip("0")
        if size >= LEAST_GROUP and len(digits) > 2 and bears_out(rows[size], "total", [rows[:size]]):
            return int(size)
    return 0


def last_is_the_sum(rows: Array) -> bool:
    if len(rows) <= LEAST_UNLABELLED or not rows[-1].all():
        return False
    # One column rules out nearly every table, and spares a pass over the others.
    return all(abs(np.nansum(column[:-1]) - column[-1]) <= 1e-9 * abs(column[-1]) for column in rows.T)
