"""The update rules, each written whole. Those with a memory follow torch.optim.

The worked step, the typeset rule and the numpy script all show a rule's assignments (see `workings`).
On a landscape, θ may be many starts at once, one in each row.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.costs import Regression
from gdviz.core.dice import Dice
from gdviz.core.objectives import Objective


class State(NamedTuple):
    theta: Array
    step: int = 0
    v: Array | float = 0.0  # the velocity
    s: Array | float = 0.0  # the sum or the mean of the gradient's squares
    tried: Array | None = None
    cost: Array | None = None  # J(θ), for the methods that compare it


@dataclass(eq=False)
class Task:
    """All that a rule reads besides the state."""

    objective: Objective
    dice: Dice
    alpha: float = math.nan
    boosts: Array | None = None  # a factor for each part of the gradient
    recorded: Array | None = None
    batch_size: float = 1
    momentum: float = 0.0
    decay: float = 0.0
    epsilon: float = 0.0
    temperature: float = 0.0
    cooling: float = 1.0

    def gradient(self, theta: Array, rows: Indices | None = None) -> Array:
        if rows is not None and isinstance(self.objective, Regression):
            gradient = self.objective.gradient_on(rows, theta)
        else:
            gradient = self.objective.gradient(theta)
        return gradient if self.boosts is None else self.boosts * gradient

    def batch_at(self, step: int) -> Indices | None:
        """None where the batch is all of the points."""
        m = self.objective.design.data.m if isinstance(self.objective, Regression) else 0
        return self.dice.batch_at(step, m, int(self.batch_size)) if self.batch_size < m else None

    def temperature_at(self, step: int) -> float:
        return self.temperature * self.cooling**step


type Rule = Callable[[State, Task], State]


def batch(state: State, task: Task) -> State:
    """θ := θ − α ∇J(θ), all components at once."""
    g = task.gradient(state.theta)
    theta = state.theta - task.alpha * g
    return State(theta, state.step + 1)


def sequential(state: State, task: Task) -> State:
    """θj := θj − α ∂J/∂θj for j = 0, 1 …, each from the θ that the last has left."""
    theta = state.theta.copy()
    for j in range(theta.shape[-1]):
        theta.T[j] -= task.alpha * task.gradient(theta).T[j]
    return State(theta, state.step + 1)


def stochastic(state: State, task: Task) -> State:
    """θ := θ − α ∇J(θ), with J over this step's batch alone."""
    g = task.gradient(state.theta, task.batch_at(state.step))
    theta = state.theta - task.alpha * g
    return State(theta, state.step + 1)


def momentum(state: State, task: Task) -> State:
    """v := βv + ∇J;  θ := θ − αv"""
    g = task.gradient(state.theta)
    v = task.momentum * state.v + g
    theta = state.theta - task.alpha * v
    return State(theta, state.step + 1, v)


def nesterov(state: State, task: Task) -> State:
    """v := βv + ∇J;  θ := θ − α(∇J + βv)"""
    g = task.gradient(state.theta)
    v = task.momentum * state.v + g
    theta = state.theta - task.alpha * (g + task.momentum * v)
    return State(theta, state.step + 1, v)


def adagrad(state: State, task: Task) -> State:
    """s := s + ∇J²;  θ := θ − α ∇J / (√s + ε)"""
    g = task.gradient(state.theta)
    s = state.s + g * g
    theta = state.theta - task.alpha * g / (np.sqrt(s) + task.epsilon)
    return State(theta, state.step + 1, s=s)


def rmsprop(state: State, task: Task) -> State:
    """s := ρs + (1 − ρ)∇J²;  θ := θ − α ∇J / (√s + ε)"""
    g = task.gradient(state.theta)
    s = task.decay * state.s + (1 - task.decay) * g * g
    theta = state.theta - task.alpha * g / (np.sqrt(s) + task.epsilon)
    return State(theta, state.step + 1, s=s)


def adam(state: State, task: Task) -> State:
    """v and s are running means of ∇J and ∇J². V and S correct them for having begun at 0."""
    t = state.step + 1
    g = task.gradient(state.theta)
    v = task.momentum * state.v + (1 - task.momentum) * g
    s = task.decay * state.s + (1 - task.decay) * g * g
    V = v / (1 - task.momentum**t)
    S = s / (1 - task.decay**t)
    theta = state.theta - task.alpha * V / (np.sqrt(S) + task.epsilon)
    return State(theta, t, v, s)


def search(state: State, task: Task) -> State:
    """Try a θ up to α away. Keep it if J is lower; if J is higher by Δ, keep it with the chance e^(−Δ/T).

    At T = 0 this is hill climbing, and with a falling T it is annealing.
    """
    move, luck = task.dice.try_at(state.step, state.theta.shape[-1])
    tried = state.theta + task.alpha * move
    cost = task.objective.value(state.theta) if state.cost is None else state.cost
    new_cost = task.objective.value(tried)
    kept = new_cost < cost - task.temperature_at(state.step) * math.log1p(-luck)
    if not kept.ndim:
        return State(tried if kept else state.theta, state.step + 1, 0, 0, tried, new_cost if kept else cost)
    theta = np.where(kept[:, None], tried, state.theta)
    return State(theta, state.step + 1, 0, 0, tried, np.where(kept, new_cost, cost))


def replay(state: State, task: Task) -> State:
    """No method: the next θ of a recording, which stays at its last."""
    assert task.recorded is not None
    return State(task.recorded[min(state.step + 1, len(task.recorded) - 1)], state.step + 1)
