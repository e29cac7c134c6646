"""`gdviz run`: one descent without a window, reported to a person or as JSON."""

import json
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment, MethodSettings
from gdviz.core.run import Run
from gdviz.core.verdict import RECENT_STEPS, Verdict, judge
from gdviz.files.trace import TraceWriter
from gdviz.files.writing import replacing
from gdviz.text import names, notation, numbers
from gdviz.text.translation import InputError, translate
from gdviz.text.verdicts import word_verdict

DEFAULT_STEP_CAP = 1_000_000
# Any other method or cost takes each step in turn, and may never settle.
UNFORESEEN_STEP_CAP = 100_000
PROGRESS_AFTER_SECONDS = 0.5


def run_and_report(
    experiment: Experiment, skipped: int, steps: int | None, trace: Path | None, as_json: bool
) -> None:
    run = Run(experiment)
    foreseen = run.forecast.steps_to_converge(run.alpha, run.start) if run.forecast else math.inf
    cap = DEFAULT_STEP_CAP if run.forecast else UNFORESEEN_STEP_CAP
    goal = cap if steps is None else steps
    with ExitStack() as stack:
        listeners = [stack.enter_context(_progress(int(min(foreseen, cap)) if steps is None else steps))]
        if trace:
            listeners.append(TraceWriter(stack.enter_context(replacing(trace)), run).write)
        verdict = _descend(run, goal, steps is None, listeners)
    capped = steps is None and verdict.step == cap and not verdict.converged
    _print(_for_programs(run, verdict, skipped) if as_json else _for_people(run, verdict, capped))


def _descend(
    run: Run, goal: int, until_converged: bool, listeners: list[Callable[[Array], object]]
) -> Verdict:
    """Keeps only the latest few θ, so that memory does not grow with the steps."""
    stretches, step, recent = run.stretches(), 0, run.start[None]
    if until_converged and run.objective.converged(run.start):
        goal = 0
    while step < goal:
        stretch = next(stretches, None)
        if stretch is None:
            return judge(run, step, recent, overflows_next=True)
        if until_converged and (converged := run.objective.converged(stretch)).any():
            goal = min(goal, step + int(converged.argmax()) + 1)
        stretch = stretch[: goal - step]
        step, recent = (
            step + len(stretch),
            np.vstack([recent, stretch[-RECENT_STEPS - 1 :]])[-RECENT_STEPS - 1 :],
        )
        for listener in listeners:
            listener(stretch)
    return judge(run, step, recent)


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

    def in_data_units(theta: Array) -> list[float | None]:
        return [finite(part) for part in run.design.in_data_units(theta)]

    least, optimum = run.objective.least_cost, run.objective.minimum_near(_nearest_to(run, verdict))
    scaled = {"theta_scaled": [finite(part) for part in verdict.theta]} if run.experiment.model.scale else {}
    return json.dumps(
        {
            "m": run.design.data.m,
            "skipped": skipped,
            "steps": verdict.step,
            "alpha": run.alpha,
            "alpha_max": run.alpha_max,
            "theta": in_data_units(verdict.theta),
            **scaled,
            "cost": finite(verdict.cost),
            "optimum": None
            if optimum is None or least is None
            else {"theta": in_data_units(optimum), "cost": finite(least)},
            "status": verdict.status,
        },
        allow_nan=False,
    )


def _nearest_to(run: Run, verdict: Verdict) -> Array:
    """Of equal minima, a run that has arrived reports its own."""
    return verdict.theta if verdict.converged else run.start


def _model(experiment: Experiment) -> str:
    model, (*x_names, y_name) = experiment.model, experiment.data.names
    if model.landscape:
        return names.landscapes()[model.landscape]
    inputs = (
        x_names if model.degree == 1 else [notation.power(x_names[0], j + 1) for j in range(model.degree)]
    )
    terms = (notation.name(j) + (f"·{inputs[j - 1]}" if j else "") for j in experiment.parameters)
    return f"{y_name} ≈ {' + '.join(terms)}"


def _for_people(run: Run, verdict: Verdict, capped: bool) -> str:
    def digits(theta: Array) -> str:
        return numbers.vector(f"{part + 0.0:.10g}" for part in theta)

    experiment, optimum = run.experiment, run.objective.minimum_near(_nearest_to(run, verdict))
    rate = numbers.exact(run.alpha)
    if experiment.method.alpha is None:
        rate = translate("Report", "{alpha} (Auto)").format(alpha=rate)
    if run.alpha_max:
        rate = translate("Report", "{alpha}, stable below {limit}").format(
            alpha=rate, limit=numbers.limit(run.alpha_max)
        )
    cap_note = " " + translate("Report", "(the most without --steps)") if capped else ""
    plain = MethodSettings(alpha=experiment.method.alpha)
    rows = {
        translate("Report", "model"): _model(experiment),
        translate("Report", "cost"): experiment.model.cost != "squared"
        and names.costs()[experiment.model.cost],
        translate("Report", "method"): experiment.method != plain and names.method_of(run),
        "m": not experiment.model.landscape and numbers.count(experiment.data.m),
        "α": rate,
        translate("Report", "steps"): numbers.count(verdict.step) + cap_note,
        "θ": digits(run.design.in_data_units(verdict.theta)),
        translate("Report", "scaled θ"): experiment.model.scale and digits(verdict.theta),
        "J": f"{verdict.cost:.10g}",
        translate("Report", "best θ"): optimum is not None and digits(run.design.in_data_units(optimum)),
        translate("Report", "least J"): optimum is not None and f"{run.objective.least_cost:.10g}",
    }
    shown = {label: value for label, value in rows.items() if value}
    lines = [f"{label:<{max(map(len, shown))}}  {value}" for label, value in shown.items()]
    return "\n".join([*lines, "", " ".join(word_verdict(run, verdict))])


def _print(report: str) -> None:
    try:
        print(report, flush=True)
    except OSError as error:
        # Python would try the same write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        message = translate("Report", "cannot write the result: {reason}")
        raise InputError(message.format(reason=error.strerror)) from error
