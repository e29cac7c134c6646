"""The one table of methods, which the controls, the command line and the tests all read."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from gdviz.core import rules
from gdviz.core.costs import SquaredError
from gdviz.core.phrases import Phrase
from gdviz.core.rules import Rule, Task

_DOWNHILL = Phrase("Verdict", "each step goes against the gradient; no exact stable limit is known here.")
_IN_TURN = Phrase(
    "Verdict",
    "each parameter sees the new value of the last, so the step is not −α∇J, though it often converges too.",
)
_BY_BATCHES = Phrase(
    "Verdict", "each step follows the gradient of its batch alone, which is cheap but noisy."
)
_WITH_VELOCITY = Phrase(
    "Verdict", "each step adds the gradient to a velocity, which gathers speed along a valley."
)
_ADAPTIVELY = Phrase("Verdict", "each parameter’s step is divided by the size of its own past gradients.")


class Method(NamedTuple):
    title: Phrase
    rule: Rule
    settings: Mapping[str, float | None]  # with their defaults; None is Auto
    default_alpha: Callable[[Task], float]  # where no stable limit is known
    # On squared error, from the steepest curvature λ of the boosted bowl.
    limit: Callable[[Task, float], float | None] = lambda task, curvature: None
    # For a method with no one limit: whether this very rate diverges on squared error.
    diverges: Callable[[Task], bool] = lambda task: False
    how_it_moves: Phrase = _DOWNHILL  # for the verdict, where the run cannot be foreseen

    @property
    def searches(self) -> bool:
        """It compares values of J, and takes no gradient."""
        return self.rule is rules.search

    @property
    def takes_batches(self) -> bool:
        return "batch_size" in self.settings

    @property
    def random(self) -> bool:
        return self.searches or self.takes_batches


def _steady(task: Task) -> float:
    boost = 1 if task.boosts is None else max(task.boosts.max(), 1)
    return float(task.objective.steady_rate * min(3 * (1 - task.momentum), 1) / boost)


def _steady_for_any_row(task: Task) -> float:
    """A small batch may hold only the point with the largest x."""
    if not isinstance(objective := task.objective, SquaredError) or not objective.design.data.m:
        return _steady(task)
    corners = objective.design.inputs(np.array(objective.design.data.bounds())[:, :-1])
    steepest = float((corners**2).max(axis=0).sum())
    return _steady(task) * min(objective.steepness / (steepest or 1) * task.batch_size**0.5, 1) / 2


def _share_of_reach(share: float) -> Callable[[Task], float]:
    """These methods move θ by about α, whatever the slope."""
    return lambda task: share * task.objective.reach


@np.errstate(all="ignore")
def _sequential_diverges(task: Task) -> bool:
    """A whole step multiplies the distance from the minimum by one matrix; does that stretch it?"""
    assert isinstance(task.objective, SquaredError)
    rates = task.alpha * task.objective.hessian * (1 if task.boosts is None else task.boosts[:, None])
    step = np.eye(len(rates))
    for j, row in enumerate(rates):
        step[j] -= row @ step
    return not np.isfinite(step).all() or bool(np.abs(np.linalg.eigvals(step)).max() > 1 + 1e-9)


METHODS = {
    "batch": Method(
        Phrase("Names", "Gradient descent"),
        rules.batch,
        {"boost": 1},
        _steady,
        limit=lambda task, curvature: 2 / curvature,
    ),
    # It has no one limit: past the rates at which it diverges, it can be stable again.
    "sequential": Method(
        Phrase("Names", "One after the other"),
        rules.sequential,
        {"boost": 1},
        _steady,
        diverges=_sequential_diverges,
        how_it_moves=_IN_TURN,
    ),
    "stochastic": Method(
        Phrase("Names", "Stochastic"),
        rules.stochastic,
        {"batch_size": 1, "boost": 1},
        _steady_for_any_row,
        limit=lambda task, curvature: 2 / curvature if task.batch_at(0) is None else None,
        how_it_moves=_BY_BATCHES,
    ),
    "momentum": Method(
        Phrase("Names", "Momentum"),
        rules.momentum,
        {"momentum": 0.9, "boost": 1},
        _steady,
        limit=lambda task, curvature: 2 * (1 + task.momentum) / curvature,
        how_it_moves=_WITH_VELOCITY,
    ),
    "nesterov": Method(
        Phrase("Names", "Nesterov"),
        rules.nesterov,
        {"momentum": 0.9, "boost": 1},
        _steady,
        limit=lambda task, curvature: 2 * (1 + task.momentum) / (1 + 2 * task.momentum) / curvature,
        how_it_moves=_WITH_VELOCITY,
    ),
    "adagrad": Method(
        Phrase("Names", "AdaGrad"),
        rules.adagrad,
        {"epsilon": 1e-10},
        _share_of_reach(0.3),
        how_it_moves=_ADAPTIVELY,
    ),
    "rmsprop": Method(
        Phrase("Names", "RMSProp"),
        rules.rmsprop,
        {"decay": 0.99, "epsilon": 1e-8},
        _share_of_reach(0.005),
        how_it_moves=_ADAPTIVELY,
    ),
    "adam": Method(
        Phrase("Names", "Adam"),
        rules.adam,
        {"momentum": 0.9, "decay": 0.999, "epsilon": 1e-8},
        _share_of_reach(0.04),
        how_it_moves=_ADAPTIVELY,
    ),
    "hill-climb": Method(Phrase("Names", "Hill climbing"), rules.search, {}, _share_of_reach(0.12)),
    "anneal": Method(
        Phrase("Names", "Annealing"),
        rules.search,
        {"temperature": None, "cooling": 0.995},
        _share_of_reach(0.2),
    ),
}
RECORDED = Method(Phrase("Names", "Your loop"), rules.replay, {}, _steady)
