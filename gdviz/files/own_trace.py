"""A student's own trace: θ at each step or at numbered ones, one to a line."""

import io
import re
from pathlib import Path

import numpy as np

from gdviz.core.arrays import Indices
from gdviz.core.diagnosis import Answer, Trace, is_right, right_thetas
from gdviz.core.progress import Progress
from gdviz.core.run import Run
from gdviz.files.tables.source import sheet_of_file
from gdviz.text import numbers
from gdviz.text.answers import LONGEST, names_slope_first, printed_numbers
from gdviz.text.errors import InputError
from gdviz.text.objections import most_checked_steps
from gdviz.text.translation import translate

COST_NAME = re.compile(r"\W*(cost|loss|j|mse|error|代价|成本|损失|損失)\b.*", re.I)

# Names such as theta[0], or the 0, 1 … of pandas.
HEADER = re.compile(
    r"(?:[\"# ]*[^\W\d][^,;\t=:.\n]{0,30}+|,)(?:[,;\t]?[\" ]*[^\W\d][^,;\t=:.\n]{0,30}+)++\s*|,?0,1(,\d+)*\s*"
)
ELLIPSIS = re.compile(r"\s*\.\.\.,?\s*")
CLOSING = re.compile(r"\W*(final|result|done|found|converged)|.*\bfound\b", re.I)
ROWS_COMPARED, SECONDS_TO_COMPARE = 200, 2


def read_trace(path: Path, right: Run, progress: Progress) -> Trace:
    """A column of steps may stand before θ, and one of J beside it."""
    content = sheet_of_file(path, None, progress).content
    rows = list[list[tuple[float, float]]]()
    names, slope_first = list[str](), False
    stream = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", errors="replace")
    most = most_checked_steps(right)
    for line, text in enumerate(stream, start=1):
        if line % 1000 == 0:
            progress(stream.buffer.tell() / len(content))
        if ELLIPSIS.fullmatch(text):
            message = translate(
                "Check", "line {line} stands for rows that numpy left out; write them with np.savetxt"
            )
            raise InputError(message.format(line=line))
        if not rows and text.strip():
            slope_first |= names_slope_first(text)
        if not (found := printed_numbers(text[:LONGEST])) or (not rows and HEADER.fullmatch(text)):
            names = (
                names if rows else re.split(r"[,;\t]" if re.search(r"[,;\t]", text) else " +", text.strip())
            )
            continue
        if rows and len(found) != len(rows[0]):
            if CLOSING.match(text):
                continue
            message = translate("Check", "line {line} has {count} numbers, but the lines above have {usual}")
            raise InputError(message.format(line=line, count=len(found), usual=len(rows[0])))
        rows.append(found)
        if len(rows) > most + 1:
            raise _too_long(most)
    if not rows:
        raise InputError(translate("Check", "there are no numbers in it"))
    table, numbered = _only_theta(_a_step_to_a_row(np.array(rows), content, len(right.start)), names, right)
    table = table[:, ::-1] if slope_first and len(right.start) == 2 else table
    if numbered is not None and numbered[-1] > most:
        raise _too_long(most)
    return _counted(Answer(table[..., 0], table[..., 1]), numbered, right)


def _too_long(most: int) -> InputError:
    message = translate("Check", "a trace may have {count} steps at most")
    return InputError(message.format(count=numbers.count(most)))


def _counted(rows: Answer, numbered: Indices | None, right: Run) -> Trace:
    """A loop may print before its update or after it, so a row is of its own step or of the next."""
    steps = np.arange(len(rows.values)) if numbered is None else numbered
    starts = right.start, right.start[::-1], right.design.in_data_units(right.start)
    if len(steps) == 1 and (rows.values == right.start).all():
        raise InputError(translate("Check", "it holds only the start; print θ inside the loop"))
    from_the_start = len(steps) > 1 and any(rows.row(0).matches(start) for start in starts)
    steps = steps - 1 if from_the_start and steps[0] == 1 else steps
    with_start = Answer(np.vstack([right.start, rows.values]), np.vstack([0 * right.start, rows.units]))
    later = Trace(np.append(0, steps + 1), with_start)
    if not (steps[0] or from_the_start):
        return later
    as_numbered = (
        Trace(np.append(0, steps), with_start, may_be_later=True) if steps[0] else Trace(steps, rows)
    )
    right.extend_to(int(later.steps[:ROWS_COMPARED][-1]), SECONDS_TO_COMPARE)

    # With few digits, step 1 can look like the start.
    def follows(trace: Trace) -> bool:
        known = trace.steps[trace.steps <= right.solved][:ROWS_COMPARED]
        first = Answer(*(part[: len(known)] for part in trace.rows))
        return bool(is_right(right, right_thetas(right, known), first).all())

    return max(as_numbered, later, key=follows)


def _a_step_to_a_row(table: np.ndarray, content: bytes, size: int) -> np.ndarray:
    """Where each θ was printed as a column, or all as one list. Its brackets tell it from a list of J."""
    rows, width, _ = table.shape
    steps = rows * width / size
    columns = width == 1 and steps in (content.count(b"]]"), content.count(b" =\n") + content.count(b" =\r"))
    one_list = rows == 1 and steps in (content.count(b"[") - 1, content.count(b"("))
    return table.reshape(-1, size, 2) if columns or one_list else table


def _only_theta(table: np.ndarray, names: list[str], right: Run) -> tuple[np.ndarray, Indices | None]:
    """With the numbers of the steps, if some are left out."""
    found, size, numbered = table.shape[1], len(right.start), None
    if found > size and len(names) == found:
        table = table[:, [not COST_NAME.fullmatch(name) for name in names]]
    while (
        table.shape[1] > size and (table[:, 0, 0] % 1 == 0).all() and (gaps := np.diff(table[:, 0, 0])).all()
    ):
        if (gaps < 0).any() or not 0 <= table[0, 0, 0] <= table[-1, 0, 0] < 1e15:
            raise InputError(translate("Check", "its steps do not go up; give the trace of one run"))
        numbered = table[:, 0, 0].astype(np.int64) if (gaps != 1).any() else None
        table = table[:, 1:]
    counting = len(table) > 3 and table[0, 0, 0] in (0, 1) and (np.diff(table[:, 0, 0]) == 1).all()
    # Under the other costs, θ0 itself may go up by one.
    if counting and table.shape[1] == size and right.experiment.model.cost == "squared":
        message = translate("Check", "θ has {size} numbers here, but beside the step its lines have {count}")
        raise InputError(message.format(size=size, count=size - 1))
    if not size <= table.shape[1] <= size + 1:
        message = translate("Check", "θ has {size} numbers here, but its lines have {count}")
        raise InputError(message.format(size=size, count=found))
    return table[:, 1:] if _cost_comes_first(table, right) else table[:, :size], numbered


@np.errstate(all="ignore")
def _cost_comes_first(table: np.ndarray, right: Run) -> bool:
    """Only if it is about J or 2J of the rest, in the middle row and the last, where J changes slowly."""
    if table.shape[1] == len(right.start):
        return False
    rows = np.array([len(table) // 2, len(table) - 1])
    printed, units = table[rows, 0].T
    # It may be from before the update.
    costs = (right.objective.value(table[each, 1:, 0]) for each in (rows, np.maximum(rows - 1, 0)))
    return any(
        (np.abs(printed - factor * cost) <= units + 0.05 * printed).all()
        for cost in costs
        for factor in (1, 2)
    )
