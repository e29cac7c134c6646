"""The update rules, and the one table that lists them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives import Objective, SquaredError

# The first leap is short, since most runs on screen end within it.
FIRST_LEAP_ENTRIES, LEAP_ENTRIES = 1024, 16384
LEAP_SHRINKAGE = 100


class State(NamedTuple):
    theta: Array


def batch(state: State, objective: Objective, alpha: float) -> State:
    """θ := θ − α ∇J(θ), all components at once."""
    return State(state.theta - alpha * objective.gradient(state.theta))


def batch_leaps(theta: Array, objective: SquaredError, alpha: float) -> Iterator[Array]:
    """The steps of `batch` that follow θ, thousands at a time.

    On a bowl each step multiplies the gradient by P = I − αH, so k steps move θ by −Tₖ∇J(θ), where
    Tₖ = α(I + P + … + Pᵏ⁻¹). The table of all Tₖ doubles by Tₐ₊ₖ = Tₐ + PᵃTₖ.
    """
    size, weights = len(theta), np.sqrt(objective.hessian.diagonal())
    table, power = alpha * np.eye(size)[..., None], np.eye(size) - alpha * objective.hessian
    for entries in chain([FIRST_LEAP_ENTRIES], repeat(LEAP_ENTRIES)):
        while 2 * table.size <= entries and np.abs(power).max() < 1e20:
            later = table[..., -1:] + (power @ table.reshape(size, -1)).reshape(table.shape)
            table, power = np.concatenate([table, later], axis=-1), power @ power
        moves = objective.gradient(theta) @ table.reshape(size, -1)
        thetas = (theta[:, None] - moves.reshape(size, -1)).T
        # A leap is rounded like the θ that it set out from, so it ends where θ has become much smaller.
        least = np.abs(theta) @ weights / LEAP_SHRINKAGE
        if np.abs(thetas[-1]) @ weights < least:
            thetas = thetas[: (np.abs(thetas) @ weights < least).argmax() + 1]
        yield thetas
        theta = thetas[-1]


@dataclass(frozen=True)
class Method:
    rule: Callable[[State, Objective, float], State]
    default_alpha: float
    leaps: Callable[[Array, SquaredError, float], Iterator[Array]] | None = None


METHODS = {
    "batch": Method(batch, default_alpha=0.1, leaps=batch_leaps),
}
