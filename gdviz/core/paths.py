"""A run thinned to what a plot can show, so that a million steps draw like a hundred."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array, Indices
from gdviz.core.frames import Frame
from gdviz.core.run import MAX_STEPS, Run

InView = Callable[[Array], NDArray[np.bool_]]  # for each θ, whether a plot shows it

EVERY_STEP_UNTIL = 160
FINE_LEADS = (1, 1.5, 2, 3, 4, 5, 6, 8)


def _landmarks() -> Indices:
    steps = list(range(EVERY_STEP_UNTIL + 1))
    while steps[-1] < MAX_STEPS:
        # An odd gap lands on the other side of a zigzag, which keeps it a zigzag.
        steps.append(steps[-1] + (steps[-1] // 24 | 1))
    return np.array(steps, dtype=np.int64)


_LANDMARKS = _landmarks()


def drawn_steps(last: int) -> Indices:
    """The same steps whatever `last` is, so that a growing path does not shimmer."""
    return np.append(_LANDMARKS[: _LANDMARKS.searchsorted(last)], last)


def path_to(run: Run, last: int) -> Array:
    return run.thetas(drawn_steps(last))


def last_step_in(view: InView, run: Run, last: int) -> int:
    inside = np.flatnonzero(view(run.thetas(np.arange(last + 1))))
    return int(inside[-1]) if len(inside) else 0


def cost_curve(run: Run, steps: Indices, logarithmic: bool) -> Array:
    """Rows of the step and J, or of the step and log₁₀(J − J_min)."""
    excess = np.clip(run.objective.excess(run.thetas(steps)), 1e-300, 1e300)
    return np.column_stack([steps, np.log10(excess) if logarithmic else excess + run.objective.least_cost])


def round_up(value: float, leads: tuple[float, ...] = (1, 2, 5)) -> float:
    """The least of 1, 2, 5, 10, 20 … (or of other leading digits) that is not below a positive value."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(lead * power for lead in (*leads, 10) if lead * power >= value * (1 - 1e-12))


def magnification(length: float, least: float) -> float:
    """The round factor that brings a length up to `least`."""
    return round_up(least / length, (1, 2, 3, 5)) if 1e-300 < length < least else 1


def curve_frame(run: Run, span: int, end: int, logarithmic: bool) -> Frame:
    """Steps 0 to `span`. A diverging run is followed up to `end` and no higher."""
    if not run.experiment.data.m:
        low, high = 0.0, 1.0
    else:
        last = min(span, run.solved, end if run.unstable else span)
        heights = cost_curve(run, drawn_steps(last), logarithmic)[:, 1]
        if logarithmic:
            floor = math.log10(run.objective.converged_excess)
            # Far below convergence lies only rounding noise.
            low = math.floor(max(heights.min(), floor - 12) if heights.min() > -300 else floor)
            high = max(math.ceil(heights.max()), low + 1)
        else:
            low, high = (
                0.0,
                round_up(heights.max(), FINE_LEADS) if heights.max() > 1e-250 else 1,
            )
    margin = np.array((0.012 * span, 0.09 * (high - low)))
    return Frame.between(np.array((0, low)) - margin, np.array((span, high)) + margin)
