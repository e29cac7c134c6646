"""The states of one method on one experiment, worked out as far as they are asked for."""

import math
import time
from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.experiment import Experiment
from gdviz.core.methods import METHODS, Method, State
from gdviz.core.objectives import SquaredError

MAX_STEPS = 10_000_000
RULE_STRETCH = 32
# The steps that someone may check by hand come from the rule itself, even where a method can leap.
STEPS_BEFORE_LEAPS = RULE_STRETCH


class Run:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.objective = SquaredError(experiment.data, experiment.intercept)
        self.method = METHODS[experiment.method.name]
        limit = self.objective.alpha_max
        self.auto_alpha = float(f"{limit / 4:.2g}") if limit else self.method.default_alpha
        self.alpha = experiment.method.alpha or self.auto_alpha
        self.unstable = limit is not None and self.alpha > limit
        self.start = np.array(experiment.start, dtype=np.float64)
        self.minimum = self.objective.minimum_near(self.start)

        self.solved = 0
        self.last_step = MAX_STEPS if experiment.data.m else 0
        self._overflowed = False
        self._thetas = self.start[None]
        self._ahead = self.stretches()

    def stretches(self) -> Iterator[Array]:
        """θ at steps 1, 2, 3 …, some rows at a time, for as long as it is finite."""
        return _while_finite(_descend(self.start, self.objective, self.method, self.alpha))

    def extend_to(self, step: int, seconds: float = math.inf) -> int:
        """Solve up to `step`, or for about that many seconds. Returns the step that was reached."""
        deadline = time.perf_counter() + seconds
        while self.solved < min(step, self.last_step):
            stretch = next(self._ahead, None)
            if stretch is None:
                self.last_step, self._overflowed = self.solved, True
            else:
                self._keep(stretch[: MAX_STEPS - self.solved])
            if time.perf_counter() > deadline:
                break
        return min(step, self.solved)

    def theta(self, step: int) -> Array:
        return np.array(self.thetas(np.array([step]))[0])

    def thetas(self, steps: Indices) -> Array:
        """θ at steps that have been solved."""
        return self._thetas[: self.solved + 1][steps]

    def overflows_after(self, step: int) -> bool:
        self.extend_to(step + 1)
        return self._overflowed and step == self.last_step

    def _keep(self, stretch: Array) -> None:
        first, stop = self.solved + 1, self.solved + 1 + len(stretch)
        if stop > len(self._thetas):
            # Untouched memory is free, while copying a long run would stall the window.
            room = np.empty((4 * stop if stop < 100_000 else MAX_STEPS + 1, len(self.start)), order="F")
            room[:first] = self._thetas[:first]
            self._thetas = room
        self._thetas[first:stop] = stretch
        self.solved = stop - 1


def _descend(start: Array, objective: SquaredError, method: Method, alpha: float) -> Iterator[Array]:
    state, taken = State(start), 0
    while method.leaps is None or taken < STEPS_BEFORE_LEAPS:
        stretch = np.empty((RULE_STRETCH, len(start)))
        for row in range(RULE_STRETCH):
            state = method.rule(state, objective, alpha)
            stretch[row] = state.theta
        taken += RULE_STRETCH
        yield stretch
    yield from method.leaps(state.theta, objective, alpha)


def _while_finite(stretches: Iterator[Array]) -> Iterator[Array]:
    while True:
        with np.errstate(all="ignore"):
            stretch = next(stretches)
        if not np.isfinite(stretch[-1]).all():
            break
        yield stretch
    if finite := int(np.isfinite(stretch).all(axis=1).argmin()):
        yield stretch[:finite]
