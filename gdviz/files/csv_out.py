"""A run's trace and the points as CSV, with every digit."""

import csv
import io
from collections.abc import Iterator

import msgspec
import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment
from gdviz.core.progress import Progress, unwatched
from gdviz.core.run import Run
from gdviz.files.names import HELD_OUT, inert

ROWS_READ_AT_ONCE = 2_000_000
STEPS_AT_ONCE = 4096


def csv_rows(rows: list[list[object]] | list[tuple[object, ...]], delimiter: str = ",") -> bytes:
    """Of numbers. JSON spells them as `repr` does, ten times as fast, but has no word for infinity."""
    text = msgspec.json.encode(rows)[2:-2].replace(b"],[", b"\n")
    if b"null" in text:
        text = "\n".join(",".join(map(repr, row)) for row in rows).encode()
    return text.replace(b",", delimiter.encode()) + b"\n"


def header_line(names: list[str], delimiter: str = ",") -> str:
    text = io.StringIO()
    # A spreadsheet may cut at semicolons too, and find a formula after one.
    quoting = csv.QUOTE_ALL if any(";" in name for name in names) else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=delimiter, lineterminator="\n", quoting=quoting).writerow(map(inert, names))  # type: ignore[arg-type]
    return text.getvalue()


class Trace:
    """One row a step, in the data's units."""

    def __init__(self, run: Run) -> None:
        self._run, self._step = run, 0

    def opening(self) -> bytes:
        names = ["step", *(f"theta{j}" for j in self._run.experiment.parameters), "cost"]
        return header_line(names).encode() + self.rows(self._run.start[None])

    def rows(self, thetas: Array) -> bytes:
        steps, run = range(self._step, self._step + len(thetas)), self._run
        self._step = steps.stop
        columns = run.design.in_data_units(thetas).T.tolist()
        return csv_rows(list(zip(steps, *columns, run.objective.value(thetas).tolist(), strict=True)))


def trace_csv(run: Run, last: int, progress: Progress = unwatched) -> Iterator[bytes]:
    trace, stride = Trace(run), min(max(ROWS_READ_AT_ONCE // run.objective.work, 1), STEPS_AT_ONCE)
    yield trace.opening()
    for first in range(1, last + 1, stride):
        stop = min(first + stride, last + 1)
        while run.extend_to(stop - 1, 0.02) < min(stop - 1, run.last_step):
            progress(first / last)
        if len(thetas := run.thetas(slice(first, stop))):
            yield trace.rows(thetas)
        progress(first / last)


def points_csv(experiment: Experiment, progress: Progress = unwatched) -> Iterator[bytes]:
    data, held_out = experiment.data, experiment.held_out
    header = header_line([*data.names, *[HELD_OUT] * bool(held_out.m)])
    # Without this mark, Excel takes the names for its own country's encoding.
    yield header.encode("utf-8" if header.isascii() else "utf-8-sig")
    blocks = [(block, b",no\n" if held_out.m else b"\n") for block in data.blocks]
    blocks += [(block, b",yes\n") for block in held_out.blocks]
    for done, (block, ending) in enumerate(blocks):
        for part in np.array_split(block.rows, -(-block.rows.size // 50_000)):
            yield csv_rows(part.tolist()).replace(b"\n", ending)
            progress(done / len(blocks))
