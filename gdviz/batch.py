"""`gdviz run`: one descent without a window, reported to a person or as JSON."""

import json
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment
from gdviz.core.forecast import steps_to_converge
from gdviz.core.run import Run
from gdviz.core.verdict import Verdict, judge
from gdviz.files.trace import TraceWriter
from gdviz.files.writing import replacing
from gdviz.text import notation, numbers
from gdviz.text.translation import InputError, translate
from gdviz.text.verdicts import word_verdict

DEFAULT_STEP_CAP = 1_000_000
PROGRESS_AFTER_SECONDS = 0.5


def run_and_report(
    experiment: Experiment, skipped: int, steps: int | None, trace: Path | None, as_json: bool
) -> None:
    run = Run(experiment)
    expected = int(min(steps_to_converge(run, run.start), DEFAULT_STEP_CAP)) if steps is None else steps
    with ExitStack() as stack:
        listeners = [stack.enter_context(_progress(expected))]
        if trace:
            listeners.append(TraceWriter(stack.enter_context(replacing(trace)), run).write)
        verdict = _descend(run, steps, listeners)
    capped = steps is None and verdict.step == DEFAULT_STEP_CAP and not verdict.converged
    _print(_for_programs(run, verdict, skipped) if as_json else _for_people(run, verdict, capped))


def _descend(run: Run, steps: int | None, listeners: list[Callable[[Array], object]]) -> Verdict:
    """Keeps only the latest θ, so that memory does not grow with the steps."""
    objective, stretches = run.objective, run.stretches()
    step, theta, goal = 0, run.start, DEFAULT_STEP_CAP if steps is None else steps
    if steps is None and objective.excess(theta) <= objective.converged_excess:
        goal = 0
    while step < goal:
        stretch = next(stretches, None)
        if stretch is None:
            return judge(run, step, theta, overflows_next=True)
        if steps is None and (converged := objective.excess(stretch) <= objective.converged_excess).any():
            goal = min(goal, step + int(converged.argmax()) + 1)
        stretch = stretch[: goal - step]
        step, theta = step + len(stretch), stretch[-1]
        for listener in listeners:
            listener(stretch)
    return judge(run, step, theta)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[Array], object]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm

    unit = " " + translate("Report", "steps")
    with tqdm(total=total, unit=unit, unit_scale=True, delay=PROGRESS_AFTER_SECONDS, leave=False) as bar:
        yield lambda stretch: bar.update(len(stretch))


def _for_programs(run: Run, verdict: Verdict, skipped: int) -> str:
    def finite(value: float) -> float | None:
        return float(value) + 0.0 if math.isfinite(value) else None

    return json.dumps(
        {
            "m": run.experiment.data.m,
            "skipped": skipped,
            "steps": verdict.step,
            "alpha": run.alpha,
            "alpha_max": run.objective.alpha_max,
            "theta": [finite(part) for part in verdict.theta],
            "cost": finite(verdict.cost),
            "optimum": {
                "theta": [finite(part) for part in run.minimum],
                "cost": finite(run.objective.least_cost),
            },
            "status": verdict.status,
        },
        allow_nan=False,
    )


def _for_people(run: Run, verdict: Verdict, capped: bool) -> str:
    def digits(theta: Array) -> str:
        return numbers.vector(f"{part + 0.0:.10g}" for part in theta)

    data = run.experiment.data
    *x_names, y_name = data.names
    terms = (notation.name(j) + (f"·{x_names[j - 1]}" if j else "") for j in run.experiment.parameters)
    rate = (
        translate("Report", "{alpha}, stable below {limit}")
        if run.experiment.method.alpha
        else translate("Report", "{alpha} (Auto), stable below {limit}")
    )
    cap_note = translate("Report", "(the most without --steps)")
    rows = {
        translate("Report", "model"): f"{y_name} ≈ {' + '.join(terms)}",
        "m": numbers.count(data.m),
        "α": rate.format(alpha=numbers.exact(run.alpha), limit=numbers.limit(run.objective.alpha_max or 0)),
        translate("Report", "steps"): numbers.count(verdict.step) + (f" {cap_note}" if capped else ""),
        "θ": digits(verdict.theta),
        "J": f"{verdict.cost:.10g}",
        translate("Report", "best θ"): digits(run.minimum),
        translate("Report", "least J"): f"{run.objective.least_cost:.10g}",
    }
    width = max(map(len, rows))
    lines = [f"{label:<{width}}  {value}" for label, value in rows.items()]
    return "\n".join([*lines, "", " ".join(word_verdict(run, verdict))])


def _print(report: str) -> None:
    try:
        print(report, flush=True)
    except OSError as error:
        # Python would try the same write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        message = translate("Report", "cannot write the result: {reason}")
        raise InputError(message.format(reason=error.strerror)) from error
