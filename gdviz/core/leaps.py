"""Batch descent on a bowl, thousands of steps at a time."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.objectives import Bowl

# The first leaps are short, since most runs on screen end within them.
FIRST_LEAP_ENTRIES, LEAP_ENTRIES = 1024, 16384
# A wide table is costly to double, so it must first have earned that.
LEAPS_BEFORE_DOUBLING = 16
LEAP_SHRINKAGE = 100


def batch_leaps(theta: Array, bowl: Bowl, rates: Array) -> Iterator[Array]:
    """The steps that follow θ, with the diagonal A of each parameter's rate.

    Each step multiplies the distance from the minimum by P = I − AH, so k steps move θ by −Tₖ∇J(θ), where
    Tₖ = (I + P + … + Pᵏ⁻¹)A is symmetric. The table of all Tₖ doubles by Tₐ₊ₖ = Tₐ + PᵃTₖ.
    """
    size, weights = len(theta), np.sqrt(bowl.hessian.diagonal())
    table, power = np.diag(rates)[..., None], np.eye(size) - rates[:, None] * bowl.hessian
    entries, most = FIRST_LEAP_ENTRIES, max(LEAP_ENTRIES, min(256 * size**2, 1 << 20))
    for leap in count(1):
        while 2 * table.size <= entries and np.abs(power).max() < 1e20:
            later = table[..., -1:] + (power @ table.reshape(size, -1)).reshape(table.shape)
            table, power = np.concatenate([table, later], axis=-1), power @ power
        moves = bowl.gradient(theta) @ table.reshape(size, -1)
        thetas = (theta[:, None] - moves.reshape(size, -1)).T
        # A leap is rounded like the θ that it set out from, so it ends where θ has become much smaller.
        least = np.abs(theta) @ weights / LEAP_SHRINKAGE
        if np.abs(thetas[-1]) @ weights < least:
            thetas = thetas[: (np.abs(thetas) @ weights < least).argmax() + 1]
        yield thetas
        theta, entries = thetas[-1], min(LEAP_ENTRIES << min(leap // LEAPS_BEFORE_DOUBLING, 8), most)
