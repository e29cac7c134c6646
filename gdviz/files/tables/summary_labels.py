"""The words that mark a row as a summary of others, each with what its numbers must then be."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np

type Statistic = Callable[..., Any]
TOTAL = r"(?:grand |sub-? ?)?totals?|sum|(?:zwischen)?summe|(?:ins)?gesamt|somme|suma"
TOTAL += "|[合总總小共][计計]|[总總]和|全[国國]"
# The “Journal of World Trade” is no total.
WORLD = r"(\w+\W+)?world\W.*|(.*\W)?world"
SO_FAR = "[ymq]td|to.date|so far|cumulative"
MEAN = r"means?|averages?|avg|mittel(wert)?|(durch)?schnitt|ø|moyenne|media|promedio"
FULL_MARKS = r"(points|marks) (possible|available)|out of|(full|max(imum|\.)?) (marks?|points|score)|[满滿]分"
# These may stand among other words, and hardly name anything else.
TELLING: dict[str, tuple[Statistic, ...]] = {
    rf"(.*\W)?({MEAN})(\W.*)?|.*平均.?": (np.nanmean,),
    rf"(.*\W)?({TOTAL}|all|overall|σ|∑|{SO_FAR})(\W.*)?|{WORLD}|.*[合总總小累][计計]": (
        np.nansum,
        np.nanmean,
    ),
}
OTHERS: dict[str, tuple[Statistic, ...]] = {
    r"median|中位[数數]": (np.nanmedian,),
    FULL_MARKS: (np.nanmax,),
    r"max(imum)?|high(est)?|largest|最[大高][值分]?": (np.nanmax,),
    r"min(imum)?|low(est)?|smallest|最[小低][值分]?": (np.nanmin,),
    r"range": (lambda rows, axis: np.subtract(np.nanmax(rows, axis), np.nanmin(rows, axis)),),
    r"count|n|anzahl|[个個人][数數]": (lambda rows, axis: np.isfinite(rows).sum(axis),),
    r"sd|std|st\W*dev|standard deviation|[标標][准準]差": (np.nanstd, partial(np.nanstd, ddof=1)),
    r"var(iance)?|方差|變異數": (np.nanvar, partial(np.nanvar, ddof=1)),
}
ANY_LABEL = re.compile("|".join([*TELLING, *OTHERS]))
BARE_TOTAL_LINE = re.compile(rf"\n *({TOTAL})[ :：]*(?=\n)")
END_ROWS = 14


def labels_in(cells: list[str], thoroughly: bool) -> Iterator[tuple[int, str]]:
    """Each with its row. Otherwise only a bare “Total” is looked for between the ends, which is quicker."""
    if not thoroughly:
        yield from _bare_totals(cells)
    ends = {0, *range(max(len(cells) - END_ROWS, 0), len(cells))}
    for row in range(len(cells)) if thoroughly or not cells else ends:
        # Yearbooks space out their labels, as in “合  计”.
        label = re.sub(r"(?<=[一-龥])\s+(?=[一-龥])", "", cells[row][:60].lower()).strip(" *.:：\u3000")
        if ANY_LABEL.fullmatch(label):
            yield row, label


def _bare_totals(cells: list[str]) -> Iterator[tuple[int, str]]:
    joined = "\n".join(["", *cells, ""])
    if joined.count("\n") > len(cells) + 1:
        joined = "\n".join(["", *(cell.replace("\n", " ") for cell in cells), ""])
    joined, row, passed = joined.lower(), 0, 0
    for found in BARE_TOTAL_LINE.finditer(joined):
        row, passed = row + joined.count("\n", passed, found.start()), found.start()
        yield row, found[1]


@lru_cache(maxsize=256)
def statistics_of(label: str) -> tuple[Statistic, ...]:
    return next(each for words, each in (TELLING | OTHERS).items() if re.fullmatch(words, label))


def is_telling(label: str) -> bool:
    return statistics_of(label) in TELLING.values()


def is_bare_total(label: str) -> bool:
    return bool(re.fullmatch(TOTAL, label))


def says_total(label: str) -> bool:
    return bool(re.search(rf"\b({TOTAL})\b|[合总總小][计計]$", label))


def names_nothing_else(label: str) -> bool:
    return bool(
        re.search(r"\b(sub-? ?|grand )total|zwischensumme|小[计計]$", label)
        or re.fullmatch(FULL_MARKS, label)
    )
