"""A run thinned to what a plot can show, so that a million steps draw like a hundred."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array, Indices
from gdviz.core.frames import FARTHEST, Frame
from gdviz.core.objectives import Bowl, Objective
from gdviz.core.run import MAX_STEPS, Run

type InView = Callable[[Array], NDArray[np.bool_]]  # for each θ, whether a plot shows it

EVERY_STEP_UNTIL = 160
LOOKS_IN_A_PART = 10
FINE_LEADS = (1, 1.5, 2, 3, 4, 5, 6, 8)


def _landmarks() -> Indices:
    steps = list(range(EVERY_STEP_UNTIL + 1))
    while steps[-1] < MAX_STEPS:
        # An odd gap lands on the other side of a zigzag, which keeps it a zigzag.
        steps.append(steps[-1] + (steps[-1] // 24 | 1))
    return np.array(steps, dtype=np.int64)


_LANDMARKS = _landmarks()


def drawn_steps(last: int, most: int = len(_LANDMARKS)) -> Indices:
    """Up to about `most`, and the same whatever `last` is, so that a growing path does not shimmer."""
    steps = _LANDMARKS[: _LANDMARKS.searchsorted(last)]
    # An odd stride keeps a zigzag; a power of three keeps the steps of the last stride.
    stride = 3 ** math.ceil(math.log(max(len(steps) / max(most, 3), 1), 3))
    return np.concatenate((steps[::stride], (last,)))


def steps_of_a_curve(
    run: Run, last: int, span: int, parts_in_all: int, most: int, objective: Objective
) -> Indices:
    """Where J may swing, also its highest and lowest in each of some equal parts of the span."""
    steps = drawn_steps(last, most)
    width = -(-span // parts_in_all)
    looks = min(width, LOOKS_IN_A_PART)
    firsts = np.arange(EVERY_STEP_UNTIL, last, width)
    if (
        not len(firsts)
        or (run.forecast and objective is run.objective)
        or len(steps) + parts_in_all * looks > most
    ):
        return steps
    # An odd stride sees both sides of a zigzag.
    looked = np.minimum(firsts[:, None] + np.arange(looks) * ((width // looks - 1) | 1), last)
    costs, parts = run.costs(looked.ravel(), objective).reshape(looked.shape), np.arange(len(firsts))
    extremes = looked[parts, costs.argmin(axis=1)], looked[parts, costs.argmax(axis=1)]
    return np.unique(np.concatenate([steps, *extremes]))


def path_to(run: Run, last: int) -> Array:
    return run.thetas(drawn_steps(last))


def last_step_in(view: InView, run: Run, last: int) -> int:
    inside = np.flatnonzero(view(run.thetas(np.arange(last + 1))))
    return int(inside[-1]) if len(inside) else 0


def cost_curve(run: Run, steps: Indices, logarithmic: bool, objective: Objective | None = None) -> Array:
    """Rows of the step and J, or of the step and log₁₀(J − J_min).

    With another objective, such as the held-out cost, the logarithm is of that J itself.
    """
    if not logarithmic:
        return np.array([steps, np.minimum(np.maximum(run.costs(steps, objective), -1e300), 1e300)]).T
    if objective is None and isinstance(run.objective, Bowl):
        excess = run.objective.excess(run.thetas(steps))
    else:
        excess = run.costs(steps, objective) - (0 if objective else run.objective.least_cost or 0)
    return np.column_stack([steps, np.log10(np.clip(excess, 1e-300, 1e300))])


def round_up(value: float, leads: tuple[float, ...] = (1, 2, 5)) -> float:
    """The least of 1, 2, 5, 10, 20 … (or of other leading digits) that is not below a positive value."""
    power = 10.0 ** math.floor(math.log10(value))
    return next(lead * power for lead in (*leads, 10) if lead * power >= value * (1 - 1e-12))


def magnification(length: float, least: float) -> float:
    """The round factor that brings a length up to `least`."""
    return round_up(least / length, (1, 2, 3, 5)) if 1e-300 < length < least else 1


def curve_frame(heights: Array, span: int, logarithmic: bool, converged_excess: float) -> Frame:
    """For steps 0 to `span`, and curves with these heights."""
    if not len(heights):
        low, high = 0.0, 1.0
    elif logarithmic:
        floor, lowest = math.log10(converged_excess), heights.min()
        # Far below convergence lies only rounding noise.
        low = math.floor(max(lowest, floor - 12) if lowest > -300 else floor)
        high = max(math.ceil(heights.max()), low + 1)
    else:
        low, high = (
            round_up(min(size, FARTHEST / 10), FINE_LEADS) if size > 1e-250 else 0
            for size in (-heights.min(), heights.max())
        )
        low, high = -low, high or float(not low)
    margin = np.array((0.012 * span, 0.09 * (high - low)))
    return Frame.between(np.array((0, low)) - margin, np.array((span, high)) + margin)
