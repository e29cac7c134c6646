"""Fixed surfaces over two parameters, which show what a regression's one bowl cannot.

Each is placed so that the default start, (0, 0), is a telling one.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.objectives import Objective
from gdviz.core.phrases import Phrase

CONVERGED_WITHIN, NEAR_A_MINIMUM = 1e-3, 0.2
WORK_OF_A_VALUE = 100  # it takes as long as reading that many rows
type Terrain = Callable[[Array, Array], tuple[Array, Array, Array]]  # J and its two slopes, at θ0 and θ1


def hills(x: Array, y: Array) -> tuple[Array, Array, Array]:
    cost, x_slope, y_slope = 2.5 + 0.08 * (x * x + y * y), 0.16 * x, 0.16 * y
    bumps = ((-0.5, 0.3, 2.0, 0.9), (1.6, 1.3, -1.4, 0.8), (-2.0, -1.9, -2.6, 0.9), (1.8, -1.9, -1.9, 0.8))
    for at_x, at_y, height, width in bumps:
        u, v = (x - at_x) / width, (y - at_y) / width
        bump = height * np.exp(-(u * u + v * v) / 2)
        cost, x_slope, y_slope = cost + bump, x_slope - bump * u / width, y_slope - bump * v / width
    return cost, x_slope, y_slope


def rosenbrock(x: Array, y: Array) -> tuple[Array, Array, Array]:
    off = y - x * x
    return (1 - x) ** 2 + 100 * off**2, -2 * (1 - x) - 400 * x * off, 200 * off


def himmelblau(x: Array, y: Array) -> tuple[Array, Array, Array]:
    a, b = x * x + y - 11, x + y * y - 7
    return a * a + b * b, 4 * a * x + 2 * b, 2 * a + 4 * b * y


def saddle(x: Array, y: Array) -> tuple[Array, Array, Array]:
    """The start lies a hair off the ridge that runs down to the pass."""
    u, v = x - 1.5, y + 1e-8
    return u * u / 2 + (v * v - 1) ** 2, u, 4 * v * (v * v - 1)


def plateau(x: Array, y: Array) -> tuple[Array, Array, Array]:
    u, v = x - 2.4, y - 1.4
    depth = np.exp(-(u * u + v * v))
    return 1 - depth, 2 * u * depth, 2 * v * depth


def terraces(x: Array, y: Array) -> tuple[Array, Array, Array]:
    cost = np.floor(2 * np.hypot(x - 2.6, y - 1.8))
    return cost, np.zeros_like(cost), np.zeros_like(cost)


class Landscape(Objective):
    converged_excess = 1e-7

    def __init__(
        self,
        title: Phrase,
        terrain: Terrain,
        corners: tuple[float, ...],
        rate: float,
        *minima: tuple[float, float],
    ) -> None:
        """`corners` frame it: left, bottom, right, top. The minima need only be close."""
        self.terrain, self.corners, self._near_minima = terrain, corners, np.array(minima, dtype=np.float64)
        self.title, self.steady_rate, self.reach = title, rate, corners[2] - corners[0]

    def work_of_a_line(self, count: int) -> int:
        return count * WORK_OF_A_VALUE

    @np.errstate(all="ignore")
    def value(self, thetas: Array) -> Array:
        cost = self.terrain(thetas[..., 0], thetas[..., 1])[0]
        return np.where(np.isnan(cost), np.inf, cost)

    def gradient(self, theta: Array) -> Array:
        """Also at many θ at once."""
        x, y = theta.T
        return np.array(self.terrain(x, y)[1:]).T

    @cached_property
    def minima(self) -> Array:
        """Every local one, sharpened by Newton's method."""
        found = self._near_minima.copy()
        for point in found:
            for _ in range(8):
                bends = [
                    self.gradient(point + nudge) - self.gradient(point - nudge) for nudge in 1e-6 * np.eye(2)
                ]
                point -= np.linalg.pinv(np.array(bends) / 2e-6) @ self.gradient(point)
        return found

    @cached_property
    def least_cost(self) -> float:  # type: ignore[override]
        return round(float(self.value(self.minima).min()), 15)

    @property
    def lowest(self) -> Flags:
        """For each minimum, whether it is a global one."""
        return self.excess(self.minima) < 1e-9

    @np.errstate(all="ignore")
    def basins(self, thetas: Array, within: float = CONVERGED_WITHIN) -> Indices:
        """The index of the minimum that each θ has reached, or −1."""
        distances = np.linalg.norm(thetas[..., None, :] - self.minima, axis=-1)
        reached = (distances.min(axis=-1) <= within) | (self.excess(thetas) <= 0)
        return np.where(reached, distances.argmin(axis=-1), -1)

    def converged(self, thetas: Array) -> Flags:
        return self.basins(thetas) >= 0

    @np.errstate(all="ignore")
    def minimum_near(self, theta: Array) -> Array:
        lowest = self.minima[self.lowest]
        return np.array(lowest[np.linalg.norm(lowest - theta, axis=1).argmin()])


LANDSCAPES = {
    "hills": Landscape(
        Phrase("Names", "Hills"), hills, (-4, -3.6, 4, 3.2), 0.1, (1.6, 1.2), (-1.9, -1.8), (1.7, -1.8)
    ),
    "rosenbrock": Landscape(Phrase("Names", "Rosenbrock"), rosenbrock, (-1.7, -0.8, 1.7, 2.2), 0.001, (1, 1)),
    "himmelblau": Landscape(
        Phrase("Names", "Himmelblau"),
        himmelblau,
        (-5, -5, 5, 5),
        0.005,
        (3, 2),
        (-2.8, 3.1),
        (-3.8, -3.3),
        (3.6, -1.8),
    ),
    "saddle": Landscape(Phrase("Names", "Saddle"), saddle, (-0.5, -1.5, 3.5, 1.5), 0.03, (1.5, 1), (1.5, -1)),
    "plateau": Landscape(Phrase("Names", "Plateau"), plateau, (-0.8, -0.8, 4.8, 3.6), 0.2, (2.4, 1.4)),
    "terraces": Landscape(Phrase("Names", "Terraces"), terraces, (-0.8, -0.8, 5.6, 4.4), 0.1, (2.6, 1.8)),
}
