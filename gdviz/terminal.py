"""What the commands show on a terminal besides their result."""

import os
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

lazy from tqdm import tqdm

from gdviz.core.progress import Progress, unwatched
from gdviz.files.skips import TablePoints
from gdviz.text.errors import InputError, reason_for
from gdviz.text.translation import translate

PROGRESS_AFTER_SECONDS = 0.5
MOST_SKIPS_LISTED = 50


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unwatched
        return
    look = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    with tqdm(total=1, bar_format=look, delay=PROGRESS_AFTER_SECONDS, leave=False, miniters=0) as bar:
        yield lambda share: bar.update(min(share or 0, 1) - bar.n)


def labelled(rows: Mapping[str, object]) -> list[str]:
    """With the values in one column. A Chinese character takes two places."""
    widths = {
        label: sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in label) for label in rows
    }
    return [
        f"{label}{' ' * (max(widths.values()) - widths[label])}  {value}" for label, value in rows.items()
    ]


def print_result(report: str) -> None:
    try:
        print(report, flush=True)
    except OSError as error:
        # Python would try the same write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        message = translate("Report", "cannot write the result: {reason}")
        raise InputError(message.format(reason=reason_for(error))) from error


def print_notes(points: TablePoints) -> None:
    if points.sheet:
        note = translate("Command", "This is the sheet “{name}”; --sheet chooses another.")
        print(note.format(name=points.sheet), file=sys.stderr)
    if points.passed_over:
        column, example = points.passed_over
        note = translate("Command", "“{empty}” is empty, so y is “{name}”; --y chooses another.")
        if example:
            note = translate(
                "Command", "“{column}” has cells such as “{text}”, which are no numbers, so y is “{name}”."
            )
        print(
            note.format(empty=column, column=column, text=example, name=points.data.names[-1]),
            file=sys.stderr,
        )
    if points.skipped:
        print(points.count_of_skips, *points.reasons(MOST_SKIPS_LISTED), sep="\n  ", file=sys.stderr)
    for doubt in points.doubts:
        print(doubt, file=sys.stderr)
