"""A student's own trace: θ at each step, one step to a line."""

import io
import re
from pathlib import Path

import numpy as np

from gdviz.core.diagnosis import Answer
from gdviz.core.progress import Progress
from gdviz.core.run import Run
from gdviz.files.tables.source import sheet_of_file
from gdviz.text import numbers
from gdviz.text.answers import LONGEST, printed_numbers
from gdviz.text.objections import most_checked_steps
from gdviz.text.translation import InputError, translate

COST_NAME = re.compile(r"\W*(cost|loss|j|mse|error|代价|成本|损失|損失)\b.*", re.I)

# Names such as theta[0], or the 0, 1 … of pandas.
HEADER = re.compile(
    r"(?:[\"# ]*[^\W\d][^,;\t=:.\n]{0,30}+|,)(?:[,;\t]?[\" ]*[^\W\d][^,;\t=:.\n]{0,30}+)++\s*|,?0,1(,\d+)*\s*"
)
ELLIPSIS = re.compile(r"\s*\.\.\.,?\s*")
ROWS_COMPARED = 200


def read_trace(path: Path, right: Run, progress: Progress) -> Answer:
    """With a row for each step from 0. A column of steps before θ and one of J beside it are passed over."""
    content = sheet_of_file(path, None, progress).content
    rows = list[list[tuple[float, float]]]()
    names = list[str]()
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
        if not (found := printed_numbers(text[:LONGEST])) or (not rows and HEADER.fullmatch(text)):
            names = (
                names if rows else re.split(r"[,;\t]" if re.search(r"[,;\t]", text) else " +", text.strip())
            )
            continue
        if rows and len(found) != len(rows[0]):
            message = translate("Check", "line {line} has {count} numbers, but the lines above have {usual}")
            raise InputError(message.format(line=line, count=len(found), usual=len(rows[0])))
        rows.append(found)
        if len(rows) > most + 1:
            raise InputError(
                translate("Check", "a trace may have {count} steps at most").format(count=numbers.count(most))
            )
    if not rows:
        raise InputError(translate("Check", "there are no numbers in it"))
    table = _only_theta(_a_step_to_a_row(np.array(rows), content, len(right.start)), names, right)
    trace = Answer(table[..., 0], table[..., 1])
    from_step_1 = Answer(
        np.vstack([right.start, trace.values]), np.vstack([np.zeros_like(right.start), trace.units])
    )
    starts = right.start, right.start[::-1], right.design.in_data_units(right.start)
    if len(rows) == 1 or not any(trace.row(0).matches(start) for start in starts):
        return from_step_1
    # With few digits, step 1 can look like the start.
    known = right.thetas(slice(right.extend_to(min(len(rows) - 1, ROWS_COMPARED)) + 1))
    return max(
        trace,
        from_step_1,
        key=lambda each: Answer(*(part[: len(known)] for part in each)).matches(known).all(),
    )


def _a_step_to_a_row(table: np.ndarray, content: bytes, size: int) -> np.ndarray:
    """Where each θ was printed as a column, or all as one list. Its brackets tell it from a list of J."""
    rows, width, _ = table.shape
    steps = rows * width / size
    columns = width == 1 and content.count(b"]]") == steps
    one_list = rows == 1 and steps in (content.count(b"[") - 1, content.count(b"("))
    return table.reshape(-1, size, 2) if columns or one_list else table


def _only_theta(table: np.ndarray, names: list[str], right: Run) -> np.ndarray:
    found, size = table.shape[1], len(right.start)
    if found > size and len(names) == found:
        table = table[:, [not COST_NAME.fullmatch(name) for name in names]]
    while (
        table.shape[1] > size and (table[:, 0, 0] % 1 == 0).all() and (gaps := np.diff(table[:, 0, 0])).all()
    ):
        if (gaps != 1).any():
            raise InputError(translate("Check", "its steps do not go up by one; print θ at every step"))
        table = table[:, 1:]
    counting = len(table) > 3 and table[0, 0, 0] in (0, 1) and (np.diff(table[:, 0, 0]) == 1).all()
    # Under the other costs, θ0 itself may go up by one.
    if counting and table.shape[1] == size and right.experiment.model.cost == "squared":
        message = translate("Check", "θ has {size} numbers here, but beside the step its lines have {count}")
        raise InputError(message.format(size=size, count=size - 1))
    if not size <= table.shape[1] <= size + 1:
        message = translate("Check", "θ has {size} numbers here, but its lines have {count}")
        raise InputError(message.format(size=size, count=found))
    return table[:, :size]
