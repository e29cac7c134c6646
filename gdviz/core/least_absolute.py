"""The exact fit with the least absolute error, by walking down the edges of its cost.

That cost is made of flat faces, and has a minimum at a corner, where the fit passes through as many
points as it has parameters. Each move lets go of one of those points and slides until J stops falling.
"""

from functools import lru_cache

import numpy as np

from gdviz.core.arrays import EPSILON, Array, Indices
from gdviz.core.progress import Progress

# Shifting y by this share of its size keeps further points off the corners, where the walk could stall.
SHIFT = 1e-10
SORTED_AT_ONCE = 512


def least_absolute_fit(inputs: Array, y: Array, progress: Progress) -> tuple[Array, bool]:
    """The coefficients, and whether no others do as well. The columns of `inputs` must be independent."""
    if not inputs.shape[1]:
        return np.zeros(0), True
    # Near the least-squares fit the errors are small beside y, and so keep their digits.
    nearby = np.linalg.solve(inputs.T @ inputs, y @ inputs)
    errors = inputs @ nearby
    errors -= y
    progress(None)
    scale = np.abs(errors).mean() or 1
    held, unique = lowest_corner(inputs, errors, scale, max(SHIFT * scale, rounding_noise(y)), progress)
    return nearby - np.linalg.solve(inputs[held], errors[held]), unique


def rounding_noise(y: Array) -> float:
    """An error this small cannot be told from none."""
    return float(32 * EPSILON * np.abs(y).max())


def lowest_corner(
    inputs: Array, errors: Array, scale: float, noise: float, progress: Progress
) -> tuple[Indices, bool]:
    """The rows that the fit passes through, from the errors of any other, which are about `scale` in size."""
    held, rises_all_round = _walk(inputs, errors, scale, progress)
    if rises_all_round:
        return held, True
    errors = errors - inputs @ np.linalg.solve(inputs[held], errors[held])
    on_it = np.abs(errors) <= noise
    on_it[held] = True
    pull = np.where(on_it, 0, np.sign(errors)) @ inputs
    return held, bool(on_it.sum() > len(held)) and _held_fast(inputs[on_it], pull, progress)


def _held_fast(on_it: Array, pull: Array, progress: Progress) -> bool:
    """Whether the points on a fit hold it against the others' pull, tilted a little either way.

    With further points on it, an edge that was flat among the shifted points may have no length.
    """
    errors, tilt = np.append(np.zeros(len(on_it)), 1), 1e-6 * np.sin(np.arange(len(pull)) + 1)
    # All the others act as one far point, which the fit reaches only if it slides away.
    return all(
        len(on_it) not in _walk(np.vstack([on_it, pull + way * tilt]), errors, 1, progress)[0]
        for way in (1, -1)
    )


def _walk(inputs: Array, errors: Array, scale: float, progress: Progress) -> tuple[Indices, bool]:
    m, size = inputs.shape
    shifts = _shifts(m)
    progress(None)
    errors = errors + SHIFT * scale * shifts
    # Until a row has taken its place, a parameter is held by a unit vector.
    holds, held = np.eye(size), np.full(size, -1)
    slopes = np.zeros(size)
    for _ in range(200 + 50 * size):
        progress(None)
        edges = np.linalg.inv(holds)
        errors[held[held >= 0]] = 0
        slopes = (np.sign(errors) @ inputs) @ edges
        edge = int(np.where(held < 0, np.inf, np.abs(slopes)).argmax())
        if held[edge] >= 0 and abs(slopes[edge]) <= 1 + 1e-9:
            break
        progress(None)
        rates = inputs @ edges[:, edge]
        rates[np.delete(held, edge)[np.delete(held, edge) >= 0]] = 0
        weights = np.abs(rates)
        weights[weights < 1e-11 * weights.max()] = 0
        progress(None)
        distances = np.divide(-errors, rates, out=np.full(m, np.inf), where=weights > 0)
        progress(None)
        stop = _weighted_median(distances, weights)
        errors += distances[stop] * rates
        held[edge], holds[edge] = stop, inputs[stop]
    return held, bool((np.abs(slopes) < 1 - 1e-9).all())


@lru_cache(maxsize=2)
def _shifts(m: int) -> Array:
    """No two may be equal, or repeated points would share a corner."""
    return np.random.default_rng(0).random(m) - 0.5


def _weighted_median(values: Array, weights: Array) -> int:
    """Its index. Narrowing the candidates costs less than sorting them all."""
    indices, wanted = np.arange(len(values)), weights.sum() / 2
    if len(values) > SORTED_AT_ONCE:
        # The walk's moves are short, so it nearly always lies close to 0.
        sizes = np.abs(values)
        reach = np.partition(sizes[::16], len(values) // 640)[len(values) // 640]
        near, below = np.flatnonzero(sizes <= reach), weights @ (values < -reach)
        if below < wanted <= below + weights[near].sum():
            indices, wanted = near, wanted - below
    while len(indices) > SORTED_AT_ONCE:
        order = np.argpartition(values[indices], half := len(indices) // 2)
        lower = indices[order[:half]]
        if (weight := weights[lower].sum()) >= wanted:
            indices = lower
        else:
            indices, wanted = indices[order[half:]], wanted - weight
    indices = indices[values[indices].argsort()]
    return int(indices[min(int(weights[indices].cumsum().searchsorted(wanted)), len(indices) - 1)])
