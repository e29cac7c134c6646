"""The facts about a run that a lesson can speak of. docs/lessons.md lists them."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.findings import Finding
from gdviz.core.lane import Lane, evaluations

type Fact = float | int | bool | str
UNKNOWN = math.nan


def _move(lane: Lane) -> float:
    return (
        float(np.linalg.norm(lane.run.theta(lane.step) - lane.run.theta(lane.step - 1)))
        if lane.step
        else UNKNOWN
    )


def _held_out_cost(lane: Lane, theta: Array | None) -> float:
    cost = lane.run.problem.held_out
    return UNKNOWN if cost is None or theta is None else float(cost.value(theta))


def _steps_needed(lane: Lane) -> Fact:
    run = lane.run
    steps = run.forecast.steps_to_converge(run.alpha, run.start) if run.forecast else UNKNOWN
    return int(steps) if steps < 1e15 else steps


def _known(value: float | None) -> float:
    return UNKNOWN if value is None else value


FACTS: dict[str, Callable[[Lane], Fact]] = {
    "m": lambda lane: lane.run.experiment.data.m,
    "held_out": lambda lane: lane.run.experiment.held_out.m,
    "parameters": lambda lane: len(lane.run.start),
    "degree": lambda lane: lane.run.experiment.model.degree,
    "scaled": lambda lane: lane.run.experiment.model.scale,
    "cost_kind": lambda lane: lane.run.experiment.model.cost,
    "method": lambda lane: lane.run.settings.name,
    "boost": lambda lane: lane.run.values.get("boost", 1),
    "alpha": lambda lane: lane.run.alpha,
    "limit": lambda lane: _known(lane.run.alpha_max),
    "step": lambda lane: lane.step,
    "steps_needed": _steps_needed,
    "evaluations": lambda lane: round(evaluations(lane.run, lane.step)),
    "move": _move,
    "cost": lambda lane: lane.verdict.cost,
    "least": lambda lane: _known(lane.run.objective.least_cost),
    "excess": lambda lane: float(lane.run.objective.excess(lane.verdict.theta)),
    "held_out_cost": lambda lane: _held_out_cost(lane, lane.verdict.theta),
    "best_held_out_cost": lambda lane: _held_out_cost(lane, lane.run.minimum),
    "converged": lambda lane: lane.verdict.converged,
    "diverged": lambda lane: lane.verdict.diverged,
    "local": lambda lane: lane.verdict.finding is Finding.LOCAL_MINIMUM,
}
# These take the number of a parameter, as in theta1.
VECTORS: dict[str, Callable[[Lane], Array | None]] = {
    "theta": lambda lane: lane.verdict.theta,
    "start": lambda lane: lane.run.start,
    "best": lambda lane: lane.run.minimum,
    "gradient": lambda lane: lane.verdict.gradient,
}


def is_fact(name: str) -> bool:
    kind = name.rstrip("0123456789")
    return name in FACTS or (kind in VECTORS and 0 < len(name) - len(kind) < 4)


@np.errstate(all="ignore")
def fact(lane: Lane, name: str) -> Fact:
    if name in FACTS:
        return FACTS[name](lane)
    kind, parameters = name.rstrip("0123456789"), lane.run.experiment.parameters
    vector, j = VECTORS[kind](lane), int(name.removeprefix(kind))
    return float(vector[parameters.index(j)]) if vector is not None and j in parameters else UNKNOWN


def at_step(lane: Lane, step: float) -> Lane | None:
    """Only one that has been reached, so that asking costs nothing."""
    return Lane(lane.run, int(step)) if 0 <= step <= lane.step else None


def prediction(lane: Lane, xs: Sequence[float]) -> float:
    if len(xs) != lane.run.experiment.data.features or lane.run.experiment.model.landscape:
        return UNKNOWN
    return float(lane.run.design.predict(lane.verdict.theta, np.array([xs], dtype=float))[0])
