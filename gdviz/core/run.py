"""The states of one method on one experiment, worked out as far as they are asked for."""

import math
import time
from collections.abc import Iterator

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.costs import Regression, SquaredError
from gdviz.core.dice import Dice
from gdviz.core.experiment import Experiment, MethodSettings
from gdviz.core.forecast import Forecast
from gdviz.core.leaps import batch_leaps
from gdviz.core.methods import METHODS, RECORDED
from gdviz.core.objectives import Bowl, Objective
from gdviz.core.problem import problem_of
from gdviz.core.rounding import to_significant
from gdviz.core.rules import Rule, State, Task, batch, sequential, stochastic

MAX_STEPS = 10_000_000
# For a run that is kept: of a method that takes each step in turn, and of the numbers in all its θ.
MAX_KEPT_STEPS, MAX_KEPT_NUMBERS = 1_000_000, 40_000_000
# The steps that someone may check by hand come from the rule itself, even where a method can leap.
RULE_STRETCH = 32
ROWS_IN_A_STRETCH = 1_000_000


class Run:
    def __init__(self, experiment: Experiment, settings: MethodSettings | None = None) -> None:
        self.experiment, self.settings = experiment, settings or experiment.method
        self.problem = problem_of(experiment)
        self.design, self.objective = self.problem.design, self.problem.objective
        self.method = RECORDED if self.settings.recording else METHODS[self.settings.name]
        self.start = np.array(experiment.start, dtype=np.float64)
        self.minimum = self.objective.minimum_near(self.start)
        self.values = self._setting_values()
        self.task = self._task()

        bowl = self.objective if isinstance(self.objective, SquaredError) else None
        curving = Forecast(bowl, self.task.boosts) if bowl and len(bowl.root) else None
        self.alpha_max = self.method.limit(self.task, float(curving.curvatures[0])) if curving else None
        if self.alpha_max:
            self.auto_alpha = to_significant(self.alpha_max / 4)
        else:
            self.auto_alpha = (
                to_significant(self.method.default_alpha(self.task), 1) if experiment.has_cost else 0.1
            )
        self.alpha = self.task.alpha = self.settings.alpha or self.auto_alpha
        self.unstable = self.alpha_max is not None and self.alpha > self.alpha_max
        self.unstable |= curving is not None and self.method.diverges(self.task)
        self.forecast = curving if self.method.rule is batch else None
        # On average, stochastic descent goes as plain descent does.
        self.mean_course = curving if self.method.rule is stochastic else None

        self.solved = 0
        most = min(
            MAX_STEPS if self.forecast else MAX_KEPT_STEPS,
            int(float(f"{MAX_KEPT_NUMBERS / len(self.start):.0e}")),
        )
        self.step_limit = self.last_step = most if experiment.has_cost else 0
        self._overflowed = False
        self._thetas = self.start[None]
        gradients = len(self.start) if self.method.rule is sequential else 1
        self._stretch = min(max(ROWS_IN_A_STRETCH // (2 * gradients * self.objective.work), 1), RULE_STRETCH)
        self._checkpoints = [State(self.start)]
        self._known_costs: dict[Objective, dict[int, float]] = {}
        self._ahead = _while_finite(self._descend(self._checkpoints))
        if self.settings.recording:
            self._thetas = self.task.recorded = self.settings.recording.thetas
            self.solved = self.last_step = len(self._thetas) - 1

    def minimum_seen_from(self, theta: Array) -> Array | None:
        """A landscape may have several as low, and a run may head for any."""
        roaming = self.experiment.model.landscape and np.isfinite(theta).all()
        return self.objective.minimum_near(theta) if roaming else self.minimum

    @property
    def follows_gradient(self) -> bool:
        """Whether each step is exactly −α∇J."""
        return self.method.rule is batch and self.task.boosts is None

    @property
    def noisy(self) -> bool:
        """Whether each step sees only some of the points."""
        return self.method.takes_batches and self.task.batch_size < self.design.data.m

    def _setting_values(self) -> dict[str, float]:
        """Of the settings that apply to this method and model."""
        values = {}
        for name, default in self.method.settings.items():
            if name != "boost" or 0 in self.experiment.parameters:
                value = self.settings.chosen.get(name, default)
                values[name] = self._auto_temperature() if value is None else value
        return values

    @np.errstate(all="ignore")
    def _auto_temperature(self) -> float:
        """A share of J's height at the default start, so that it is the same from every start."""
        height = abs(float(self.objective.excess(np.zeros_like(self.start))))
        return to_significant(height / (8 if isinstance(self.objective, Regression) else 4), 1) or 1.0

    def _task(self) -> Task:
        values = dict(self.values)
        boost = values.pop("boost", 1)
        boosts = None if boost == 1 else np.append(boost, np.ones(len(self.start) - 1))
        return Task(self.objective, Dice(self.experiment.seed), math.nan, boosts, None, **values)

    def stretches(self) -> Iterator[Array]:
        """θ at steps 1, 2, 3 …, some rows at a time, for as long as it is finite. Nothing is kept."""
        return _while_finite(self._descend([]))

    def extend_to(self, step: int, seconds: float = math.inf) -> int:
        """Solve up to `step`, or for about that many seconds. Returns the step that was reached."""
        deadline = time.perf_counter() + seconds
        while self.solved < min(step, self.last_step):
            stretch = next(self._ahead, None)
            if stretch is None:
                self.last_step, self._overflowed = self.solved, True
            else:
                self._keep(stretch[: self.step_limit - self.solved])
            # The first leap costs less than the steps before it, and spares most edits a frame that lags.
            if time.perf_counter() > deadline and not (self.forecast and self.solved <= RULE_STRETCH):
                break
        return min(step, self.solved)

    def theta(self, step: int) -> Array:
        return np.array(self._thetas[: self.solved + 1][step])

    def thetas(self, steps: Indices | slice) -> Array:
        """θ at steps that have been solved."""
        return self._thetas[: self.solved + 1][steps]

    @np.errstate(all="ignore")
    def states(self, first: int, last: int) -> list[State]:
        """Whole states from a solved step on, taken again from the checkpoint before it."""
        if self.method.rule is batch or self.settings.recording:
            states = [State(self.theta(first), first)]
        else:
            states = [self._checkpoints[min(first // self._stretch, len(self._checkpoints) - 1)]]
        while states[-1].step < last:
            states.append(self.method.rule(states[-1], self.task))
        return states[first - states[0].step :]

    def failed_tries(self, first: int, last: int) -> Array:
        """Of a search between two solved steps, as pairs of θ and its try. No J is worked out again."""
        thetas = self.thetas(slice(first, last + 1))
        (stayed,) = (thetas[1:] == thetas[:-1]).all(axis=1).nonzero()
        moves = [self.task.dice.try_at(first + step, len(self.start))[0] for step in stayed.tolist()]
        pairs = thetas[stayed, None].repeat(2, axis=1)
        pairs[:, 1] += self.alpha * np.reshape(moves, (-1, len(self.start)))
        return pairs

    def costs(self, steps: Indices, objective: Objective | None = None) -> Array:
        """J at solved steps. Where a value has to read the points, it is remembered."""
        objective = objective or self.objective
        if objective.work == 1:
            return objective.value(self.thetas(steps))
        known = self._known_costs.setdefault(objective, {})
        if len(known) > 10_000:
            known.clear()
        if missing := [step for step in steps.tolist() if step not in known]:
            known.update(zip(missing, objective.value(self.thetas(np.array(missing))).tolist(), strict=True))
        return np.array([known[step] for step in steps.tolist()])

    def overflows_after(self, step: int) -> bool:
        self.extend_to(step + 1)
        return self._overflowed and step == self.last_step

    def _keep(self, stretch: Array) -> None:
        first, stop = self.solved + 1, self.solved + 1 + len(stretch)
        if stop > len(self._thetas):
            # Untouched memory is free, while copying a long run would stall the window.
            size = len(self.start)
            rows = 4 * stop if stop * size < 100_000 else self.step_limit + 1
            room = np.empty((rows, size), order="F" if size == 2 else "C")
            room[:first] = self._thetas[:first]
            self._thetas = room
        self._thetas[first:stop] = stretch
        self.solved = stop - 1

    def _descend(self, checkpoints: list[State]) -> Iterator[Array]:
        """It holds no reference to the run, which can then be freed without a sweep."""
        leaping = self.forecast.bowl if self.forecast else None
        return _descend(State(self.start), self.method.rule, self.task, self._stretch, checkpoints, leaping)


def _descend(
    state: State, rule: Rule, task: Task, length: int, checkpoints: list[State], bowl: Bowl | None
) -> Iterator[Array]:
    while bowl is None or state.step < RULE_STRETCH:
        stretch = np.empty((length, len(state.theta)))
        for row in range(length):
            state = rule(state, task)
            stretch[row] = state.theta
        if checkpoints:
            checkpoints.append(state)
        yield stretch
    rates = task.alpha * (np.ones(len(state.theta)) if task.boosts is None else task.boosts)
    yield from batch_leaps(state.theta, bowl, rates)


def _while_finite(stretches: Iterator[Array]) -> Iterator[Array]:
    while True:
        with np.errstate(all="ignore"):
            stretch = next(stretches)
        if not np.isfinite(stretch[-1]).all():
            break
        yield stretch
    if finite := int(np.isfinite(stretch).all(axis=1).argmin()):
        yield stretch[:finite]
