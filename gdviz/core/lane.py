"""A run as it is being played: the step that it is at, and the step at which it has shown all it has."""

import math

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.forecast import DIVERGED_GROWTH, OVERSHOOTS_SHOWN
from gdviz.core.observation import FAR_ABOVE, RECENT_STEPS, far_above
from gdviz.core.paths import path_to
from gdviz.core.run import Run
from gdviz.core.verdict import Verdict, judge

# A run that never settles is played this far, and then five times as far each time that Play is pressed.
FIRST_HORIZON = 2000
STEPS_DOWN_A_PLANE = 60


def horizon_after(step: int) -> int:
    horizon = FIRST_HORIZON
    while horizon <= step:
        horizon *= 5
    return horizon


class Lane:
    def __init__(self, run: Run, step: int = 0) -> None:
        self.run, self.step = run, step
        self._verdict: Verdict | None = None
        self._searched, self._arrivals = 0, list[int]()
        self._end: float | None = None
        self.runs_away = run.unstable  # as foreseen, or as far as it has been searched for its end
        if run.settings.recording:
            self._end = run.last_step
        elif run.forecast:
            self._end = run.forecast.steps_worth_playing(run.alpha, run.start)
        elif run.minimum is None:
            self._end = STEPS_DOWN_A_PLANE

    @property
    def has_end(self) -> bool:
        return self._end is not None

    def end(self, horizon: int) -> int:
        """Without a forecast it is found by looking, and is the horizon until it has been found."""
        if self._end is None and self._searched <= self.run.solved:
            self._search()
        return self.end_so_far(horizon)

    def end_so_far(self, horizon: int) -> int:
        """Without looking any further."""
        return math.ceil(min(horizon if self._end is None else self._end, self.run.last_step))

    def look_past_a_lucky_end(self) -> None:
        """A run that has been stepped out of the minimum again has more to show, until it is taken back."""
        if self._arrivals and self.step <= self._arrivals[0]:
            self._end = self._arrivals[0]
        elif self._end in self._arrivals and self.step > (self._end or 0) and not self.verdict.converged:
            self._end, self._searched = None, self.step

    @np.errstate(all="ignore")
    def _search(self) -> None:
        run, first = self.run, self._searched
        objective, thetas = run.objective, run.thetas(slice(first, None))
        self._searched += len(thetas)
        arrived, late = objective.converged(thetas), first + np.arange(len(thetas)) >= OVERSHOOTS_SHOWN
        over = arrived.copy()
        if objective.work == 1 and not run.method.searches:
            at_start, excess = float(objective.excess(run.start)), objective.excess(thetas)
            far = far_above(run, at_start)
            over |= late & (excess > (DIVERGED_GROWTH * at_start if run.unstable else FAR_ABOVE * far))
            self.runs_away |= not excess.max() <= far
        if not run.method.random and not run.objective.gradient(run.start).any():
            over |= late
        if over.any():
            self._end = end = first + int(over.argmax())
            self._arrivals += [end] * bool(arrived[end - first])

    @property
    def verdict(self) -> Verdict:
        if self._verdict is None or self._verdict.step != self.step:
            overflows = self.run.overflows_after(self.step)
            recent = self.run.thetas(slice(max(self.step - RECENT_STEPS, 0), self.step + 1))
            self._verdict = judge(self.run, self.step, recent, overflows, self.run.step_limit)
        return self._verdict

    def path(self) -> Array:
        return path_to(self.run, self.step)

    @np.errstate(all="ignore")
    def path_length(self) -> float:
        path = self.path()
        return float(np.abs(path[1:] - path[:-1]).sum())

    @np.errstate(all="ignore")
    def next_move(self) -> Array:
        if self.run.follows_gradient:
            return -self.run.alpha * self.verdict.gradient
        here, following = self.run.states(self.step, self.step + 1)
        return following.theta - here.theta

    def theta_towards_next(self, share: float) -> Array:
        theta = self.run.theta(self.step)
        if not share or self.step >= self.run.solved:
            return theta
        return (1 - share) * theta + share * self.run.theta(self.step + 1)


def evaluations(run: Run, steps: int) -> float:
    """Of the gradient, or for a search of J. A batch counts as its share of the points."""
    if run.method.searches:
        return steps + (steps > 0)
    m, size = run.design.data.m, run.values.get("batch_size")
    if size is None or size >= m:
        return steps
    epochs, batches = divmod(steps, -(-m // size))
    return epochs + batches * size / m
