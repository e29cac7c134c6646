"""`gdviz check`: why a student's own loop prints other numbers."""

import json
import textwrap
from pathlib import Path

from gdviz.batch import result_of
from gdviz.core.diagnosis import Diagnosis, diagnose, diagnose_trace
from gdviz.core.run import Run
from gdviz.options import Request
from gdviz.terminal import labelled, print_result, progress_bar
from gdviz.text.answers import parse_answer
from gdviz.text.diagnoses import Report, word_diagnosis
from gdviz.text.errors import InputError
from gdviz.text.objections import about_checking, most_checked_steps
from gdviz.text.parsing import parse_whole
from gdviz.text.translation import translate
lazy from gdviz.files.own_trace import read_trace

WIDTH = 100


def check_and_report(request: Request, got: str | Path, as_json: bool) -> None:
    """`got` is θ as printed, or the file of a trace."""
    experiment = request.moment.as_run
    if reason := about_checking(experiment):
        raise InputError(reason)
    if experiment.method.alpha is None and request.as_saved is None:
        raise InputError(translate("Command", "give the α of your loop with --alpha, as a number"))
    right = Run(experiment)
    found, steps = (
        _of_trace(right, got, request) if isinstance(got, Path) else _of_answer(right, got, request)
    )
    if not as_json:
        print_result(_for_people(word_diagnosis(right, found, steps, request.points.skipped)))
        return
    result = result_of(right, found.right, request.points.skipped) | {
        "reproduced": found.causes is not None,
        "sound": found.sound,
        "causes": found.causes or (),
        "alternatives": found.alternatives,
    }
    print_result(
        json.dumps(
            result | {"leaves_at": found.leaves_at} if isinstance(got, Path) else result, allow_nan=False
        )
    )


def _of_answer(right: Run, got: str, request: Request) -> tuple[Diagnosis, int]:
    if not request.has_step:
        raise InputError(translate("Command", "give the number of steps of your loop with --steps"))
    steps = parse_whole(str(request.moment.step), 0, most_checked_steps(right), "--steps")
    with progress_bar() as progress:
        return diagnose(right, steps, parse_answer(got, len(right.start)), progress), steps


def _of_trace(right: Run, path: Path, request: Request) -> tuple[Diagnosis, int]:
    with progress_bar() as progress:
        try:
            trace = read_trace(path, right, progress)
        except InputError as error:
            raise InputError(f"{path}: {error}") from error
        found, last = diagnose_trace(right, trace, progress), int(trace.steps[-1])
        # A shorter trace may be an excerpt, but a longer one has taken a step too many.
        if found.causes == () and request.has_step and last == request.moment.step + 1:
            counted = diagnose(right, last - 1, trace.rows.row(-1), progress)
            if counted.causes == ("step-count",):
                return counted, last - 1
        if found.causes == () and request.steps_given and last > request.moment.step + 1:
            message = translate("Check", "{path} is on the right path, but has {last} steps and not {steps}")
            raise InputError(message.format(path=path, last=last, steps=request.moment.step))
        return found, last


def _for_people(report: Report) -> str:
    parts = [textwrap.fill(f"{report.headline} {report.opening}", WIDTH)]
    for cause in report.causes:
        code = dict(zip(cause.labels, (cause.wrong, cause.right), strict=True))
        lines = (f"  {line}" for line in labelled(code))
        parts.append("\n".join([textwrap.fill(f"{cause.title}. {cause.sentence}", WIDTH), *lines]))
    return "\n\n".join([*parts, *(textwrap.fill(note, WIDTH) for note in report.notes)])
