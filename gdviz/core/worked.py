"""One step of descent as a student works it out: each point's error, the means, and the update."""

from collections.abc import Callable

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.methods import State
from gdviz.core.rounding import digits_shown, rounded, settled
from gdviz.core.run import Run

MOST_CARRIED = 15
# No one checks more rows than this with a calculator.
HAND_ROWS = 100


class WorkedStep:
    """The step from θ, on data with one x and at least one point."""

    @np.errstate(all="ignore")
    def __init__(self, run: Run, step: int, theta: Array) -> None:
        self.run, self.step, self.theta = run, step, theta
        self.parameters = run.experiment.parameters
        self.line = run.experiment.line(theta)
        moments = run.experiment.data.moments / run.experiment.data.m
        self._centre, self._typical = moments[0, 1:], np.sqrt(moments.diagonal())
        self._error_size = np.abs(self.line) @ self._typical[:2] + self._typical[2]
        slope_sizes = self._error_size * self._typical[self.parameters]
        self._sizes = np.abs(theta) + run.alpha * slope_sizes
        self.gradient = settled(run.objective.gradient(theta), slope_sizes)
        following = run.method.rule(State(theta), run.objective, run.alpha).theta
        self.following = settled(following, self._sizes)

    def rows(self, first: int, stop: int) -> Array:
        """x, y, h(x), the error and error·x of those points."""
        return self._work(self.run.experiment.data.rows(first, stop))

    def means(self) -> Array:
        """Of the five columns. Those of the errors are the gradient itself."""
        means = self._work(self._centre[None])[0]
        means[:2] = settled(self._centre, self._typical[1:])
        means[-len(self.gradient) :] = self.gradient
        return np.asarray(means)

    def theta_digits(self, digits: int) -> int:
        """How many digits of θ a calculator needs, to get the table and the update to `digits`."""

        def results(work: WorkedStep) -> Array:
            return np.concatenate([work.rows(0, HAND_ROWS).ravel(), work.means(), work.following])

        def from_rounded(carried: int) -> Array:
            return results(WorkedStep(self.run, self.step, rounded(self.theta, carried)))

        return _digits_to_get(results(self), digits, from_rounded)

    def update_digits(self, index: int, digits: int) -> int:
        """How many digits of θj and of its derivative it needs, to get the new θj from those two alone."""

        @np.errstate(all="ignore")
        def from_rounded(carried: int) -> Array:
            new = rounded(self.theta, carried) - self.run.alpha * rounded(self.gradient, carried)
            return settled(new, self._sizes)[[index]]

        return _digits_to_get(self.following[[index]], digits, from_rounded)

    @np.errstate(all="ignore")
    def _work(self, points: Array) -> Array:
        (x, y), (intercept, slope) = points.T, self.line
        h, h_size = intercept + slope * x, abs(intercept) + np.abs(slope * x)
        error_size = h_size + np.abs(y)
        results = np.column_stack([h, h - y, (h - y) * x])
        sizes = np.column_stack([h_size, error_size, error_size * x])
        return np.hstack([points, settled(results, sizes)])


def _digits_to_get(results: Array, digits: int, from_rounded: Callable[[int], Array]) -> int:
    shown = digits_shown(results, digits)
    wanted = rounded(results, shown)
    for carried in range(digits, MOST_CARRIED):
        got = from_rounded(carried)
        if (
            np.array_equal(rounded(got, shown), wanted, equal_nan=True)
            and (digits_shown(got, shown) == shown).all()
        ):
            return carried
    return MOST_CARRIED
