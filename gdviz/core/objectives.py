"""What descent goes down: a cost J(θ) with its gradient and its exact minimum."""

import math
from typing import Protocol

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.dataset import Dataset

EPSILON = float(np.finfo(np.float64).eps)
CONVERGED_WITHIN = 1e-4


class Objective(Protocol):
    """All that a method may ask of a cost."""

    def value(self, thetas: Array) -> Array:
        """J at one θ, or at each θ along the last axis: a path or a grid."""

    def gradient(self, theta: Array) -> Array: ...


class SquaredError:
    """J(θ) = (1/2m) Σ (θᵀx − y)², with x0 = 1.

    J is a bowl, J = J_min + ½ |root·θ − target|². The data is reduced to that form once, so that
    nothing here depends on m. With no points the bowl is flat.
    """

    def __init__(self, data: Dataset, intercept: bool = True) -> None:
        count, xs = max(data.m, 1), slice(0 if intercept else 1, -1)
        # Plain sums make the gradient exact on the round numbers of a hand calculation.
        moments = data.moments
        self._xx, self._xy, self._count = moments[xs, xs].copy(), moments[xs, -1].copy(), float(count)
        self.hessian: Array = self._xx / count

        # The minimum comes from the QR factor, since the sums have lost half of the digits.
        factor = data.factor() / math.sqrt(count)
        x_part, y_part = factor[:, xs], factor[:, -1]
        scales = np.abs(x_part).max(axis=0)
        scales[scales == 0] = 1
        left, sizes, right = np.linalg.svd(x_part / scales, full_matrices=False)
        rank = int((sizes > sizes[0] * 32 * EPSILON).sum())
        self.root: Array = sizes[:rank, None] * right[:rank] * scales
        self.target: Array = left[:, :rank].T @ y_part
        self._noise = 4 * EPSILON * math.hypot(*y_part)
        misfit = math.hypot(*(y_part - left[:, :rank] @ self.target))
        self.least_cost = misfit**2 / 2 if misfit > 4 * self._noise else 0.0

        scaled_minimum = right[:rank].T @ (self.target / sizes[:rank])
        scaled_minimum[np.abs(scaled_minimum) <= self._noise] = 0
        self._a_minimum = scaled_minimum / scales
        level = (right[rank:] / scales).T
        self._level_directions = np.linalg.qr(level)[0] if level.size else level

        self._modes, stretches, self.axes = np.linalg.svd(self.root, full_matrices=False)
        self.curvatures: Array = stretches**2
        self.alpha_max = 2 / float(self.curvatures[0]) if rank else None

        spread = math.hypot(*y_part[1:])
        size = abs(float(y_part[0]))
        self.y_scale = (spread if spread > self._noise else size) or 1.0
        self.converged_excess = (CONVERGED_WITHIN * self.y_scale) ** 2 / 2

    @property
    def has_one_minimum(self) -> bool:
        return len(self.root) == len(self.hessian)

    def value(self, thetas: Array) -> Array:
        return self.least_cost + self.excess(thetas)

    def gradient(self, theta: Array) -> Array:
        return (self._xx.dot(theta) - self._xy) / self._count  # type: ignore[no-any-return]

    @np.errstate(all="ignore")
    def excess(self, thetas: Array) -> Array:
        """J − J_min, without the subtraction: half the mean squared gap to the exact best line."""
        gaps = thetas @ self.root.T - self.target
        excess = np.einsum("...i,...i", gaps, gaps) / 2
        return np.where(excess <= 8 * self._noise**2, 0.0, np.where(np.isnan(excess), np.inf, excess))

    @np.errstate(all="ignore")
    def excess_by_axis(self, theta: Array) -> Array:
        """The excess, split over the bowl's axes, steepest first."""
        return np.asarray(((self.root @ theta - self.target) @ self._modes) ** 2 / 2)

    def minimum_near(self, theta: Array) -> Array:
        """The exact minimum; in a valley of minima, the one that descent from θ reaches."""
        level = self._level_directions
        return np.asarray(self._a_minimum + level @ (level.T @ (theta - self._a_minimum)))
