"""One step as a student works it out: each point's error, the means, and the update."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gdviz.core import rules
from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.costs import AbsoluteError, Regression
from gdviz.core.rounding import carried_on, digits_shown, rounded, settled
from gdviz.core.rules import State
from gdviz.core.run import Run
from gdviz.core.workings import BOOST, Sum, sums_of

MOST_CARRIED = 15
# No one checks more rows than this with a calculator.
HAND_ROWS = 100


class WorkedSum(NamedTuple):
    """For each parameter: its operands, its result, and how many digits of the former give the latter."""

    sum: Sum
    operands: dict[str, Array | float]
    results: Array
    carried: Indices


class WorkedStep:
    """The step from a state. The table has the inputs, y, h(x), the error, and what is averaged."""

    @np.errstate(all="ignore")
    def __init__(self, run: Run, state: State) -> None:
        self.run, self.state, self.step, self.theta = run, state, state.step, state.theta
        self.parameters, self.after = run.experiment.parameters, run.method.rule(state, run.task)
        self.cost = run.objective if isinstance(run.objective, Regression) else None
        self.batch = run.task.batch_at(state.step) if run.method.takes_batches else None
        self.count = run.design.data.m if self.batch is None else len(self.batch)
        self.features = len(run.design.centres)
        self.shows_pull = run.experiment.model.cost != "squared"
        self._takes_signs = isinstance(self.cost, AbsoluteError) and not run.method.searches
        self._theta_digits: dict[int, int] = {}

        moments = run.design.moments / max(run.design.data.m, 1)
        self._centre, self._typical = moments[0], np.sqrt(moments.diagonal())
        used = self._typical[run.design.used]
        self._slope_sizes = (1 if self.shows_pull else np.abs(self.theta) @ used + self._typical[-1]) * used
        if self.cost is not None and self.batch is not None:
            gradient = self.cost.gradient_on(self.batch, self.theta)
        else:
            gradient = run.objective.gradient(self.theta)
        self.gradient = settled(gradient, self._slope_sizes)

    @classmethod
    def at(cls, run: Run, step: int) -> WorkedStep:
        return cls(run, run.states(step, step)[0])

    @cached_property
    def derivatives(self) -> Array:
        """Those that the rule uses. One after the other, each is taken at the θ that the last has left."""
        if self.run.method.rule is not rules.sequential:
            return self.gradient
        stairs = np.where(np.tri(len(self.theta), k=-1, dtype=bool), self.after.theta, self.theta)
        with np.errstate(all="ignore"):
            slopes = [self.run.objective.gradient(theta)[index] for index, theta in enumerate(stairs)]
        return settled(np.array(slopes), self._slope_sizes)

    def indices(self, first: int, stop: int) -> Indices:
        """Of the points in those rows of the table."""
        return np.arange(first, min(stop, self.count)) if self.batch is None else self.batch[first:stop]

    @np.errstate(all="ignore")
    def rows(self, first: int, stop: int) -> Array:
        """An error that is 0 on paper keeps its noise where that decides a sign."""
        inputs, y = self._inputs_and_y(first, stop)
        table = self._work(inputs, y)
        if self._takes_signs:
            errors = table[:, self.features + 2]
            errors[:] = np.where(errors == 0, inputs @ self.theta - y, errors)
        return table

    def _inputs_and_y(self, first: int, stop: int) -> tuple[Array, Array]:
        design = self.run.design
        if self.batch is not None:
            inputs, y = design.table
            return inputs[self.batch[first:stop]], y[self.batch[first:stop]]
        points = design.data.rows(first, stop)
        return design.inputs(points[:, :-1]), points[:, -1]

    @cached_property
    @np.errstate(all="ignore")
    def means(self) -> Array:
        """Of the columns. The last ones are the gradient itself, or J for a method that searches."""
        assert self.cost is not None
        design = self.run.design
        if self.batch is not None:
            rows = self.rows(0, self.count)
            means = settled(rows.mean(axis=0), np.abs(rows).mean(axis=0))
        else:
            means = self._work(self._centre[None, design.used], self._centre[-1:])[0]
            means[: self.features + 1] = settled(self._centre[1:], self._typical[1:])
            if self.shows_pull and not design.model.intercept and not self.run.method.searches:
                inputs, y = design.table
                means[-self.features - 1] = self.cost.pull(inputs @ self.theta - y).mean()
        averaged = self.cost.value(self.theta[None]) if self.run.method.searches else self.gradient
        means[-len(averaged) :] = averaged
        return np.asarray(means)

    @property
    def turns_on_rounding(self) -> bool:
        """Whether an error that is 0 on paper has a sign here."""
        if not self._takes_signs or self.count > HAND_ROWS:
            return False
        table = self._work(*self._inputs_and_y(0, HAND_ROWS))
        errors, signs = table[:, self.features + 2], table[:, self.features + 3]
        return bool(signs[errors == 0].any())

    def theta_digits(self, digits: int) -> int:
        """How many digits of θ a calculator needs, to get the table and the update to `digits`."""

        def results(work: WorkedStep) -> Array:
            table = [work.rows(0, HAND_ROWS).ravel(), work.means] if work.cost else [work.gradient]
            return np.concatenate([*table, settled(work.after.theta, np.abs(work.theta))])

        def from_rounded(carried: int) -> Array:
            return results(WorkedStep(self.run, self.state._replace(theta=rounded(self.theta, carried))))

        # Searching for the fewest is too much work for a table that no one would do by hand.
        if self.run.objective.work > 100 * HAND_ROWS or len(self.theta) > 20:
            return min(digits + 4, MOST_CARRIED)
        if digits not in self._theta_digits:
            agrees = _agreement_with(results(self), digits)
            enough = (each for each in self._enough_for_errors(digits) if agrees(from_rounded(each)).all())
            self._theta_digits[digits] = next(enough, MOST_CARRIED)
        return self._theta_digits[digits]

    @np.errstate(all="ignore")
    def _enough_for_errors(self, digits: int) -> list[int]:
        """The errors lose the most digits, and trying them for every count at once rules out most."""
        counts = np.arange(digits, MOST_CARRIED)
        if self.cost is not None:
            inputs, y = self._inputs_and_y(0, HAND_ROWS)
            thetas = np.concatenate((self.theta[None], rounded(self.theta, counts[:, None])))
            errors = settled(thetas @ inputs.T - y, np.abs(thetas) @ np.abs(inputs.T) + np.abs(y))
            counts = counts[_agreement_with(errors[0], digits)(errors[1:]).all(axis=1)]
        return list(counts.tolist())

    def sums(self, digits: int) -> Iterator[WorkedSum]:
        run, state, zeros = self.run, self.state, np.zeros_like(self.theta)
        known: dict[str, Array | float] = {
            **run.values,
            "alpha": run.alpha,
            "t": state.step + 1,
            "theta": self.theta,
        }
        known |= {"g": self.derivatives, "v": zeros + state.v, "s": zeros + state.s}
        if self.after.tried is not None:
            known["move"] = self.after.tried - self.theta
        working = sums_of(run.method.rule)
        if run.task.boosts is not None:
            known["boost"], working = run.task.boosts, [BOOST, *working]
        for each in working:
            worked = _work_out(each, {name: known[name] for name in each.operands}, digits)
            known[each.result] = worked.results
            yield worked

    @np.errstate(all="ignore")
    def _work(self, inputs: Array, y: Array) -> Array:
        assert self.cost is not None
        features = inputs[:, -self.features :]
        h, h_size = inputs @ self.theta, np.abs(inputs) @ np.abs(self.theta)
        error_size = h_size + np.abs(y)
        errors = settled(h - y, error_size)
        if self.run.method.searches:
            averaged = self.cost.loss(errors)[:, None]
            sizes = np.abs(averaged)
        else:
            # The corner of absolute error is where the rule itself finds it, noise and all.
            pulls = self.cost.pull(h - y if self.shows_pull else errors)[:, None]
            averaged = np.hstack([pulls] * self.shows_pull + [pulls * features])
            sizes = np.abs(averaged) if self.shows_pull else error_size[:, None] * features
        return np.column_stack([features, y, settled(h, h_size), errors, settled(averaged, sizes)])


@np.errstate(all="ignore")
def _work_out(each: Sum, operands: dict[str, Array | float], digits: int) -> WorkedSum:
    def computed(carried: int | None) -> Array:
        values = {
            name: carried_on(value, carried)
            if carried and isinstance(value, np.ndarray) and name != "boost"
            else value
            for name, value in operands.items()
        }
        results = each.compute(values)
        return settled(results, np.abs(results) + np.abs(operands.get("theta", 0.0)))

    results = computed(None)
    agrees, needed = _agreement_with(results, digits), np.full(len(results), MOST_CARRIED)
    for carried in range(digits, MOST_CARRIED):
        needed = np.where(agrees(computed(carried)), np.minimum(needed, carried), needed)
        if needed.max() < MOST_CARRIED:
            break
    return WorkedSum(each, operands, results, needed)


def _agreement_with(results: Array, digits: int) -> Callable[[Array], Flags]:
    """Tells which of some other values would be shown as these are."""
    shown = digits_shown(results, digits)
    wanted = rounded(results, shown)
    unknown = np.isnan(wanted)
    return lambda got: ((rounded(got, shown) == wanted) & (digits_shown(got, shown) == shown)) | unknown
