"""What descent goes down: a cost J(θ) with its gradient and, where it has one, its minimum."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from gdviz.core.arrays import EPSILON, Array, Flags

# How many rows are read between two chances for the window to breathe.
WORK_AT_ONCE = 1_800_000


def embedded(points: Array, axes: list[int], others: Array) -> Array:
    """Whole θ, with the parameters on `axes` from the points."""
    thetas = np.broadcast_to(others, (*points.shape[:-1], len(others))).copy()
    thetas[..., axes] = points
    return thetas


class Objective:
    least_cost: float | None = None  # None where J falls for ever
    has_one_minimum = True
    converged_excess = 0.0  # about how far above its minimum J is when a run converges
    work = 1  # of one value of J, in rows read; 1 where it reads none
    detail = math.inf  # for a stand-in made from a grid, how many values lie along a side
    # For the rates that no stable limit gives: one that suits plain descent, and how far θ has to go.
    steady_rate = reach = 1.0

    @property
    def thetas_at_once(self) -> int:
        return max(WORK_AT_ONCE // self.work, 1)

    def value(self, thetas: Array) -> Array:
        """J at one θ, or at each θ along the last axis: a path or a grid."""
        raise NotImplementedError

    def gradient(self, theta: Array) -> Array:
        raise NotImplementedError

    def gradient_as_read(self, theta: Array) -> Array:
        """For people: what is only rounding noise is 0."""
        return self.gradient(theta)

    def gradients(self, thetas: Array) -> Array:
        """One for each row."""
        return np.array([self.gradient(theta) for theta in thetas])

    def along(self, theta: Array, index: int, places: Array) -> Array:
        """J with that part of θ at each of some evenly spaced, rising places."""
        *_, found = self.along_lines(embedded(places[None, :1], [index], theta), index, places - places[0])
        assert found is not None
        return np.asarray(found[0])

    def work_of_a_line(self, count: int) -> int:
        return count * self.work

    def along_lines(self, starts: Array, index: int, shifts: Array) -> Iterator[Array | None]:
        """A row of J for each start, as that part of θ grows by even shifts from 0. None is a pause."""
        thetas = starts[:, None].repeat(len(shifts), axis=1)
        thetas[..., index] += shifts
        values, stride = np.empty(thetas.shape[:2]), max(WORK_AT_ONCE // self.work_of_a_line(len(shifts)), 1)
        for first in range(0, len(starts), stride):
            if first:
                yield None
            values[first : first + stride] = self.value(thetas[first : first + stride])
        yield values

    def excess(self, thetas: Array) -> Array:
        """J − J_min; with no minimum, J itself."""
        return self.value(thetas) - (self.least_cost or 0)

    def converged(self, thetas: Array) -> Flags:
        return np.zeros(thetas.shape[:-1], dtype=bool)

    def minimum_near(self, theta: Array) -> Array | None:
        """The exact minimum; of several that are as low, the one nearest to θ."""
        return None


def modes_of(root: Array) -> tuple[Array, Array]:
    """A bowl's axes as seen in root·θ, and the curvature along each, steepest first."""
    modes, stretches, _ = np.linalg.svd(root, full_matrices=False)
    return modes, stretches**2


class Bowl(Objective):
    """J = floor + ½ |x_part·θ − y_part|², reduced to J = J_min + ½ |root·θ − target|²."""

    least_cost: float

    def __init__(self, x_part: Array, y_part: Array, floor: float = 0.0, rows_summed: int = 0) -> None:
        scales = np.abs(x_part).max(axis=0)
        scales[scales == 0] = 1
        left, sizes, right = np.linalg.svd(x_part / scales, full_matrices=False)
        # In a sum of equal terms, as a column of 0s and 1s gives, the roundings all go one way.
        rank = int((sizes > sizes[0] * (32 + rows_summed / 8) * EPSILON).sum())
        self.root: Array = sizes[:rank, None] * right[:rank] * scales
        self.unroot: Array = (right[:rank] / sizes[:rank, None] / scales).T  # root·unroot = I
        self.target: Array = left[:, :rank].T @ y_part
        self.hessian: Array = self.root.T @ self.root
        self.has_one_minimum = rank == len(scales)
        self.noise = 4 * EPSILON * math.hypot(*y_part)
        self._least_excess, self._halves = 8 * self.noise**2, np.full(rank, 0.5)
        misfit = math.hypot(*(y_part - left[:, :rank] @ self.target))
        self.least_cost = floor + (misfit**2 / 2 if misfit > 4 * self.noise else 0.0)

        scaled_minimum = right[:rank].T @ (self.target / sizes[:rank])
        scaled_minimum[np.abs(scaled_minimum) <= self.noise] = 0
        self._a_minimum = scaled_minimum / scales
        level = (right[rank:] / scales).T
        self._level_directions = np.linalg.qr(level)[0] if level.size else level

    @cached_property
    def modes(self) -> tuple[Array, Array]:
        return modes_of(self.root)

    def value(self, thetas: Array) -> Array:
        return self.least_cost + self.excess(thetas)

    def gradient(self, theta: Array) -> Array:
        return self.gradients(theta)

    def gradients(self, thetas: Array) -> Array:
        return np.asarray((thetas @ self.root.T - self.target) @ self.root)

    @np.errstate(all="ignore")
    def excess(self, thetas: Array) -> Array:
        """Without the subtraction: half the mean squared gap to the exact best fit."""
        # On a few numbers `dot` takes half as long as `@`, but on a grid much longer.
        gaps = (thetas.dot(self.root.T) if thetas.ndim < 3 else thetas @ self.root.T) - self.target
        if gaps.ndim == 1 and self._least_excess < (one := gaps.dot(gaps) / 2):
            return one  # type: ignore[no-any-return]
        excess: Array = (gaps * gaps) @ self._halves
        if np.count_nonzero(excess > self._least_excess) == excess.size:
            return excess
        return np.where(excess <= self._least_excess, 0.0, np.where(np.isnan(excess), np.inf, excess))

    def converged(self, thetas: Array) -> Flags:
        return self.excess(thetas) <= self.converged_excess

    def minimum_near(self, theta: Array) -> Array:
        return self.level_with(self._a_minimum, theta)

    def level_with(self, point: Array, theta: Array) -> Array:
        """Of all θ that predict what `point` does, the nearest to this one: descent from it ends there."""
        level = self._level_directions
        return np.asarray(point + level @ (level.T @ (theta - point)))
