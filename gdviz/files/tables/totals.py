"""Finds the rows that sum up the others, which would bend the fit more than any point."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from gdviz.core.arrays import Array

STATISTICS: dict[str, Callable[..., Any]] = {
    r"(?:grand |sub-? ?)?totals?|total \w+|sum|summe|gesamt|somme|suma"
    r"|[合总總小共][计計]|[总總]和|全[国國]": np.nansum,
    r"mean|average|avg\.?|mittelwert|moyenne|平均[值分数數]?": np.nanmean,
    r"median|中位[数數]": np.nanmedian,
    r"max(?:imum)?|最[大高][值分]?": np.nanmax,
    r"min(?:imum)?|最[小低][值分]?": np.nanmin,
    r"sd|std\.?|st\.? ?dev\.?|standard deviation|[标標][准準]差": lambda rows, axis: np.nanstd(
        rows, axis, ddof=1
    ),
}
LABELS = re.compile(rf"\n *({'|'.join(STATISTICS)})[ :：]*(?=\n)")
ROUNDING = 0.01
# Fewer rows than this may add up to the last by chance.
LEAST_UNLABELLED = 6


def labels_in(cells: list[str]) -> Iterator[tuple[int, str]]:
    """Each with its row."""
    joined = "\n".join(["", *cells, ""])
    if joined.count("\n") > len(cells) + 1:
        joined = "\n".join(["", *(cell.replace("\n", " ") for cell in cells), ""])
    joined, row, passed = joined.lower(), 0, 0
    for found in LABELS.finditer(joined):
        row, passed = row + joined.count("\n", passed, found.start()), found.start()
        yield row, found[1]


def summary_rows(rows: Array, labels: dict[int, str]) -> list[int]:
    """“Total” is also a company and “Max” a name, so the numbers must bear a label out."""
    if not labels:
        return [len(rows) - 1] if _last_is_the_sum(rows) else []
    others = np.delete(rows, list(labels), axis=0)
    if (np.isfinite(others).sum(axis=0) < 2).any():
        return []
    found, begins, times = [], 0, Counter(labels.values())
    totals, largest = np.nansum(others, axis=0), np.nanmax(others, axis=0)
    for row, label in sorted(labels.items()):
        statistic = next(statistic for words, statistic in STATISTICS.items() if re.fullmatch(words, label))
        if statistic is np.nansum:
            sums = np.array([totals, np.nansum(rows[begins:row], axis=0)][: 1 + (row - begins > 1)])
            # A total of more than is listed stands at one end, and above all the rest.
            at_an_end = not 0 < row < len(rows) - len(labels) - 3
            fits = _near(rows[row], sums).any() or (at_an_end and (rows[row] > largest).all())
        else:
            fits = times[label] == 1 and _near(rows[row], statistic(others, axis=0)).all()
        found += [row] * bool(fits)
        begins = row + 1
    return found


def _near(values: Array, wanted: Array) -> Array:
    return np.asarray(np.abs(values - wanted) <= ROUNDING * np.abs(wanted))


def _last_is_the_sum(rows: Array) -> bool:
    if len(rows) <= LEAST_UNLABELLED or not rows[-1].all():
        return False
    # One column rules out nearly every table, and spares a pass over the others.
    return all(abs(np.nansum(column[:-1]) - column[-1]) <= 1e-9 * abs(column[-1]) for column in rows.T)
