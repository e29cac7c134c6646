"""`gdviz run`: one descent without a window, reported to a person or as JSON."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.experiment import Experiment, MethodSettings, Moment
from gdviz.core.observation import RECENT_STEPS
from gdviz.core.run import Run
from gdviz.core.verdict import Verdict, judge
from gdviz.files.writing import replacing
from gdviz.options import Request
from gdviz.terminal import labelled, print_result, progress_bar
from gdviz.text import names, notation, numbers
from gdviz.text.errors import InputError
from gdviz.text.translation import translate
from gdviz.text.verdicts import about_alike_powers, word_verdict
lazy from gdviz.core.race import Race
lazy from gdviz.files.csv_out import Trace
lazy from gdviz.files.saved import encoded

DEFAULT_STEP_CAP = 1_000_000
# Any other method or cost takes each step in turn, and may never settle.
UNFORESEEN_STEP_CAP = 100_000


def run_and_report(request: Request, trace: Path | None, save: Path | None, as_json: bool) -> None:
    moment = request.moment
    if not moment.experiment.has_cost:
        raise InputError(translate("Command", "this experiment has no points"))
    run = Run(moment.as_run)
    cap = DEFAULT_STEP_CAP if run.forecast else UNFORESEEN_STEP_CAP
    if request.as_saved and not request.steps_given and request.as_saved is not moment.experiment:
        moment = _with_own_step(moment)
    goal = moment.step_of_run if request.has_step else cap
    foreseen = (
        run.forecast.steps_to_converge(run.alpha, run.start)
        if run.forecast and not request.has_step
        else goal
    )
    # Files are opened first, so that a long run is not wasted on a folder that cannot be written.
    with ExitStack() as stack:
        saving = stack.enter_context(replacing(save)) if save else None
        with progress_bar() as progress, _tracing(run, trace) as write:

            def listen(step: int, stretch: Array) -> None:
                write(stretch)
                progress(step / max(min(foreseen, goal), 1))

            verdict = _descend(run, goal, not request.has_step, listen)
        if saving:
            saving.writelines(encoded(moment if request.has_step else moment._replace(step=verdict.step)))
    capped = not request.has_step and verdict.step == cap and not verdict.converged
    skipped = request.points.skipped
    print_result(
        json.dumps(result_of(run, verdict, skipped), allow_nan=False)
        if as_json
        else _for_people(run, verdict, capped)
    )


def _with_own_step(moment: Moment) -> Moment:
    """In a race that the options have changed, the current run may end at another step."""
    if len(moment.experiment.methods) == 1:
        return moment
    race = Race(moment.as_run, moment.step)
    with progress_bar() as progress:
        while True:
            race.advance(0.02, None)
            if race.step == race.goal:
                return moment._replace(own_step=race.lanes[0].step)
            progress(race.step / race.goal)


@contextmanager
def _tracing(run: Run, path: Path | None) -> Iterator[Callable[[Array], object]]:
    if path is None:
        yield lambda _: None
        return
    with replacing(path) as file:
        file.write((trace := Trace(run)).opening())
        yield lambda stretch: file.write(trace.rows(stretch))


def _descend(run: Run, goal: int, until_converged: bool, listen: Callable[[int, Array], None]) -> Verdict:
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
        step = step + len(stretch)
        recent = np.vstack([recent, stretch[-RECENT_STEPS - 1 :]])[-RECENT_STEPS - 1 :]
        listen(step, stretch)
    return judge(run, step, recent)


def result_of(run: Run, verdict: Verdict, skipped: int) -> dict[str, object]:
    def finite(value: float) -> float | None:
        return float(value) + 0.0 if math.isfinite(value) else None

    def in_data_units(theta: Array) -> list[float | None]:
        return [finite(part) for part in run.design.in_data_units(theta)]

    least, optimum = run.objective.least_cost, _optimum(run, verdict)
    scaled = {"theta_scaled": [finite(part) for part in verdict.theta]} if run.experiment.model.scale else {}
    held_out = run.problem.held_out
    unseen = held_out and {
        "m": run.experiment.held_out.m,
        "cost": finite(float(held_out.value(verdict.theta))),
    }
    return {
        "m": run.design.data.m,
        "skipped": skipped,
        "steps": verdict.step,
        "alpha": run.alpha,
        "alpha_max": run.alpha_max,
        "theta": in_data_units(verdict.theta),
        **scaled,
        "cost": finite(verdict.cost),
        **({"held_out": unseen} if unseen else {}),
        "optimum": None
        if optimum is None or least is None
        else {"theta": in_data_units(optimum), "cost": finite(least)},
        "status": verdict.status,
    }


def _optimum(run: Run, verdict: Verdict) -> Array | None:
    """Of equal minima, a run that has arrived reports its own."""
    return (run.objective.minimum_near if verdict.converged else run.minimum_seen_from)(verdict.theta)


def _model(experiment: Experiment) -> str:
    if landscape := experiment.model.landscape:
        return names.landscapes()[landscape]
    inputs = zip(experiment.parameters, notation.input_names(experiment), strict=True)
    return f"{experiment.data.names[-1]} ≈ " + " + ".join(
        notation.name(j) + f"·{name}" * (j > 0) for j, name in inputs
    )


@np.errstate(all="ignore")
def _for_people(run: Run, verdict: Verdict, capped: bool) -> str:
    def digits(theta: Array, scaled: bool = False) -> str:
        count = max(run.design.digits_needed(theta), 10)
        parts = theta if scaled else run.design.in_data_units(theta)
        return numbers.vector(f"{part + 0.0:.{count}g}" for part in parts)

    experiment, optimum = run.experiment, _optimum(run, verdict)
    rate = numbers.exact(run.alpha)
    if experiment.method.alpha is None:
        rate = translate("Report", "{alpha} (Auto)").format(alpha=rate)
    if run.alpha_max:
        rate = translate("Report", "{alpha}, stable below {limit}").format(
            alpha=rate, limit=numbers.limit(run.alpha_max)
        )
    cap_note = " " + translate("Report", "(the most without --steps)") if capped else ""
    plain, held_out = MethodSettings(alpha=experiment.method.alpha), run.problem.held_out
    rows = {
        translate("Report", "model"): _model(experiment),
        translate("Report", "cost"): experiment.model.cost != "squared"
        and names.costs()[experiment.model.cost],
        translate("Report", "method"): experiment.method != plain and names.method_of(run),
        "m": not experiment.model.landscape and numbers.count(experiment.data.m),
        "α": rate,
        translate("Report", "start"): run.start.any()
        and numbers.vector(f"{part:.10g}" for part in run.start),
        translate("Report", "steps"): numbers.count(verdict.step) + cap_note,
        "θ": digits(verdict.theta),
        translate("Report", "scaled θ"): experiment.model.scale and digits(verdict.theta, scaled=True),
        "J": f"{verdict.cost:.10g}",
        translate("Report", "held-out J"): held_out and f"{held_out.value(verdict.theta):.10g}",
        translate("Report", "best θ"): optimum is not None and digits(optimum),
        translate("Report", "least J"): optimum is not None and f"{run.objective.least_cost:.10g}",
    }
    lines = labelled({label: value for label, value in rows.items() if value})
    remarks = " ".join(word_verdict(run, verdict)), about_alike_powers(run)
    return "\n".join([*lines, "", *filter(None, remarks)])
