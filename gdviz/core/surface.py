"""J as a surface over a frame, in a box that runs from −1 to 1 across and from 0 to HEIGHT up."""

import math

import numpy as np

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.clipping import visible_segments
from gdviz.core.contours import Contours
from gdviz.core.frames import Frame
from gdviz.core.objectives import Bowl

HEIGHT = 1.75
# The minimum floats this far above the floor, so that the contours under it can be seen.
LIFT = 0.7
# log J has no bottom where the fit is perfect, so the scale is straight below this share of the top.
LOG_DEPTH = 1e-4
# An even mesh would break a narrow valley of that depth into spikes.
EVEN_LOG_DEPTH = 2e-3
MESH_HALF, EVEN_MESH = 36, 121
SIGHT_DISTANCES = np.linspace(0.25, 1.7, 24) ** 2


class Surface:
    def __init__(self, contours: Contours, frame: Frame, logarithmic: bool) -> None:
        self.objective, self.frame, self.logarithmic = contours.ground, frame, logarithmic
        self.least_cost, self.rise = contours.least_cost, float(contours.radii[-1]) ** 2 / 2
        self.knee = max(
            self.least_cost, (LOG_DEPTH if isinstance(self.objective, Bowl) else EVEN_LOG_DEPTH) * self.rise
        )

    @property
    def drawable(self) -> bool:
        return 0 < self.rise < math.inf and self.rise / self.knee > 1e-12

    def theta_at(self, places: Array) -> Array:
        return self.frame.low + (places + 1) / 2 * self.frame.size

    def place_of(self, thetas: Array) -> Array:
        return (thetas - self.frame.low) / self.frame.size * 2 - 1

    @np.errstate(all="ignore")
    def height_of(self, excess: Array) -> Array:
        """For values of J − J_min."""
        if self.logarithmic:
            share = np.log1p(excess / self.knee) / math.log1p(self.rise / self.knee)
        else:
            share = excess / self.rise
        return np.asarray(LIFT + (HEIGHT - LIFT) * share)

    def lifted(self, thetas: Array) -> Array:
        """Points of the surface, for θ in the frame."""
        heights = self.height_of(self.objective.excess(thetas))
        return np.concatenate([self.place_of(thetas), heights[..., None]], axis=-1)

    def hops(self, path: Array) -> tuple[Array, Indices, Flags]:
        """The steps of a path as pairs of points in the box, with the rest of `visible_segments`.

        A step from outside to outside passes high above the box, and is left out.
        """
        segments, begins, leaving = visible_segments(path, self.frame)
        hops = self.lifted(segments.reshape(-1, 2)).reshape(-1, 2, 3)
        inner = (np.abs(hops[..., 0]) < 0.999) & (np.abs(hops[..., 1]) < 0.999)
        kept = inner[:, 0] | inner[:, 1]
        return hops[kept], begins[kept], leaving[kept]

    @np.errstate(all="ignore")
    def mesh(self, minimum: Array) -> Array:
        """A grid of θ. On a bowl it crowds round the valley floor and follows it, however narrow."""
        objective = self.objective
        if not isinstance(objective, Bowl):
            shares = np.linspace(-1, 1, int(min(max(objective.detail, MESH_HALF), EVEN_MESH)))
            return self.theta_at(np.stack(np.meshgrid(shares, shares), axis=-1))
        steepest = np.linalg.svd(objective.root * self.frame.size)[2][0]
        across = int(np.abs(steepest).argmax())
        along = 1 - across
        low, high = self.frame.low, self.frame.high
        lengthwise = _crowded(low[along], minimum[[along]], high[along])[0]
        tilt = objective.hessian[across, along] / objective.hessian[across, across]
        floor = minimum[across] - tilt * (lengthwise - minimum[along])
        grid = np.empty((len(lengthwise), len(lengthwise), 2))
        grid[..., along], grid[..., across] = lengthwise[:, None], _crowded(low[across], floor, high[across])
        return grid

    def hidden(self, points: Array, towards_eye: Array) -> Flags:
        """For each point of the box: does the surface stand between it and the eye?"""
        x, y, z = points.T[:, None] + (towards_eye[:, None] * SIGHT_DISTANCES)[..., None]
        behind = (np.abs(x) <= 1) & (np.abs(y) <= 1)
        ground = self.height_of(self.objective.excess(self.theta_at(np.array((x[behind], y[behind])).T)))
        behind[behind] = z[behind] < ground - 0.02
        return np.asarray(behind.any(axis=0))


def _crowded(low: float, middles: Array, high: float) -> Array:
    """For each middle, values from low to high that lie closest together around it."""
    middles = np.nan_to_num(middles).clip(low, high)[:, None]
    shares = np.linspace(-1, 1, 2 * MESH_HALF + 1)
    return np.asarray(middles + shares**2 * np.where(shares < 0, low - middles, high - middles))
