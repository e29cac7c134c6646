"""A student's loop, as the right one with some things changed, and the θ that it prints."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gdviz.core import rules
from gdviz.core.arrays import Array, finite_start
from gdviz.core.costs import COSTS, Regression, SquaredError
from gdviz.core.dataset import Dataset
from gdviz.core.design import Design
from gdviz.core.experiment import Model
from gdviz.core.objectives import Objective
from gdviz.core.progress import Progress
from gdviz.core.rules import Rule, State, Task
from gdviz.core.run import Run

type Gradient = Callable[[Array], Array]
type DataEdit = Callable[[Dataset, Progress], Dataset]
type Scaling = Callable[
    [Dataset], tuple[Array, Array]
]  # what is taken off each x, and perhaps y, and what divides it
type RuleMaker = Callable[[Task, Regression, float], Rule]  # also given the factor on the gradient
# On squared error, these make θ and the velocity a fixed matrix times their last values, plus a constant.
LINEAR_RULES = (rules.batch, rules.sequential, rules.momentum, rules.nesterov)


class Inputs(NamedTuple):
    """What the loop does to the data first."""

    edits: tuple[DataEdit, ...] = ()
    scaling: Scaling | None = None


class Descent(NamedTuple):
    """All that decides the loop's numbers."""

    inputs: Inputs = Inputs()
    factors: tuple[Callable[[int], float], ...] = ()  # on the gradient, from m
    twists: tuple[Callable[[Gradient, Array], Gradient], ...] = ()  # of the gradient, given the start
    rule: RuleMaker | None = None
    whole_numbers: bool = False
    start_reversed: bool = False
    jumps: bool = False  # straight to the minimum
    converts_back: bool = False  # from its own scaling, before it prints


class Loop(NamedTuple):
    descent: Descent = Descent()
    extra_steps: int = 0
    order: Callable[[Array], Array] | None = None  # in which θ is printed

    def descending(self, **changes: object) -> Loop:
        return self._replace(descent=self.descent._replace(**changes))  # type: ignore[arg-type]

    def printed(self, thetas: Array) -> Array:
        return thetas if self.order is None else self.order(thetas)


def is_linear(right: Run) -> bool:
    return isinstance(right.objective, SquaredError) and right.method.rule in LINEAR_RULES


def edited(edits: tuple[DataEdit, ...], right: Run, progress: Progress) -> Dataset:
    data = right.experiment.data
    for edit in edits:
        data = edit(data, progress)
    data.summarise(right.experiment.model.degree, progress)
    return data


class OwnScale(Design):
    """Scaled as a student's loop has it, y too perhaps. It comes from the sums, and reads no point."""

    @np.errstate(all="ignore")
    def __init__(self, data: Dataset, model: Model, scaling: Scaling) -> None:
        data = data.expanded(model.degree)
        super().__init__(data, replace(model, degree=1, scale=False))
        centres, spreads = scaling(data)
        untouched = (0, len(data.names) - len(centres))
        # For the columns 1, x and y. One that does not vary becomes 0.
        self._shifts = np.append(0, np.pad(centres, untouched))
        self._factors = np.append(1, np.pad(np.where(spreads, 1 / spreads, 0), untouched, constant_values=1))
        self.factor = (self.factor - np.outer(self.factor[:, 0], self._shifts)) * self._factors
        self.moments = self.factor.T @ self.factor * data.m

    def _scale_in_place(self, columns: Array) -> None:
        columns -= self._shifts[:, None]
        columns *= self._factors[:, None]

    @np.errstate(all="ignore")
    def unscaled(self, thetas: Array) -> Array:
        y_spread = 1 / self._factors[-1] if self._factors[-1] else 0.0
        slopes = thetas[..., 1:] * self._factors[1:-1] * y_spread
        intercepts = self._shifts[-1] + y_spread * thetas[..., :1] - slopes @ self._shifts[1:-1, None]
        return np.concatenate([intercepts, slopes], axis=-1)


def as_drawn(printed: Array, loop: Loop | None, right: Run, progress: Progress) -> Array:
    """The path of a loop that scales, in the right run's units, so that it draws the line that it fitted."""
    model = right.experiment.model
    if loop is None or (scaling := loop.descent.inputs.scaling) is None or loop.order or not model.intercept:
        return printed
    if not loop.descent.converts_back:
        printed = OwnScale(edited(loop.descent.inputs.edits, right, progress), model, scaling).unscaled(
            printed
        )
    return finite_start(right.design.from_data_units(printed))


def cost_on(data: Dataset, scaling: Scaling | None, right: Run, progress: Progress) -> Regression:
    model = right.experiment.model
    if data is right.experiment.data and scaling is None:
        assert isinstance(right.objective, Regression)
        return right.objective
    design = Design(data, model) if scaling is None else OwnScale(data, model, scaling)
    if right.objective.work > 1:
        design.tabulate(progress)
    return COSTS[model.cost](design)


class _Slope(Objective):
    def __init__(self, gradient: Gradient) -> None:
        self.gradient = gradient  # type: ignore[method-assign, assignment]


class Walk:
    """One descent, by the right run's own rule unless it has another."""

    def __init__(self, descent: Descent, cost: Regression, right: Run) -> None:
        self._descent, self._cost = descent, cost
        self._start = right.start[::-1] if descent.start_reversed else right.start
        factor, twisted = math.prod(each(cost.design.data.m) for each in descent.factors), cost.gradient
        for twist in descent.twists:
            twisted = twist(twisted, self._start)  # type: ignore[assignment]

        def gradient(theta: Array) -> Array:
            return factor * twisted(np.trunc(theta) if descent.whole_numbers else theta)

        self._task = replace(right.task, objective=_Slope(gradient))
        self._rule = descent.rule(self._task, cost, factor) if descent.rule else right.method.rule
        self._linear = is_linear(right) and not descent.whole_numbers

    def converted(self, thetas: Array) -> Array:
        """To the data's units, if the loop does that before it prints."""
        design = self._cost.design
        return (
            design.unscaled(thetas)
            if self._descent.converts_back and isinstance(design, OwnScale)
            else thetas
        )

    @np.errstate(all="ignore")
    def at(self, steps: list[int], progress: Progress) -> dict[int, Array]:
        """θ at steps that are in order. After an overflow it is not finite."""
        if self._descent.jumps:
            self._cost.find_minimum(progress)
            return dict.fromkeys(steps, np.asarray(self._cost.minimum_near(np.zeros_like(self._start))))
        if self._linear:
            matrix, found = self._matrix(), {}
            state = self._first_state(matrix)
            for last, step in zip([0, *steps], steps, strict=False):
                state = np.linalg.matrix_power(matrix, step - last) @ state
                found[step] = state[: len(self._start)]
            return found
        found, wanted, theta = {}, set(steps), self._start
        for step, theta in enumerate(self._stepped(steps[-1], progress)):
            if step in wanted:
                found[step] = theta
        return dict.fromkeys(steps, theta) | found

    @np.errstate(all="ignore")
    def path(self, last: int, progress: Progress) -> Array:
        """θ from step 0, for as long as it is finite."""
        if self._descent.jumps:
            return np.array([self._start, self.at([1], progress)[1]])
        if self._linear:
            power = self._matrix().T
            states = self._first_state(power)[None]
            while len(states) <= last:
                states, power = np.vstack([states, states[: last + 1 - len(states)] @ power]), power @ power
            thetas = states[:, : len(self._start)]
        else:
            thetas = np.array(list(self._stepped(last, progress)))
            thetas = np.pad(thetas, ((0, last + 1 - len(thetas)), (0, 0)), mode="edge")
        return finite_start(thetas)

    def _stepped(self, last: int, progress: Progress) -> Iterator[Array]:
        """It ends early where nothing more can change."""
        state, stride = State(self._start), max(64 // len(self._start) // self._cost.work, 1)
        yield state.theta
        for step in range(1, last + 1):
            before, state = state, self._rule(state, self._task)
            if self._descent.whole_numbers:
                state = state._replace(theta=np.trunc(state.theta))
            yield state.theta
            if step % stride == 0:
                progress(step / last)
                stuck = (
                    self._descent.whole_numbers
                    and not self._descent.rule
                    and (before.theta == state.theta).all()
                )
                if stuck or not np.isfinite(state.theta).all():
                    return

    def _first_state(self, matrix: Array) -> Array:
        return np.concatenate([self._start, np.zeros(len(matrix) - len(self._start) - 1), [1]])

    def _matrix(self) -> Array:
        """Of one step, on θ, any velocity and a 1; found by trying the rule. Its powers take many steps."""
        size = len(self._start)
        has_velocity = np.ndim(self._rule(State(self._start), self._task).v) > 0
        width = size * (1 + has_velocity)

        def stepped(both: Array) -> Array:
            state = self._rule(State(both[:size], 0, both[size:]), self._task)
            return np.append(state.theta, state.v)[:width]

        constant, matrix = stepped(np.zeros(width)), np.eye(width + 1)
        # So far out that subtracting the constant loses no digits.
        reach = 2.0 ** (40 + np.frexp(max(np.abs(constant).max(), self._cost.reach, 1))[1])
        matrix[:-1, -1] = constant
        matrix[:-1, :-1] = np.array([stepped(probe) - constant for probe in reach * np.eye(width)]).T / reach
        return matrix
