"""Which part of a plane a plot shows."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdviz.core.arrays import Array
from gdviz.core.costs import Regression, SquaredError
from gdviz.core.dataset import Dataset
from gdviz.core.landscapes import Landscape
from gdviz.core.planes import Plane, best_known
from gdviz.core.run import Run

FARTHEST = 1e250


class Frame(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def between(cls, low: Array, high: Array) -> Frame:
        """Never too far out or too narrow for floating point to tell its pixels apart."""
        low, high = np.clip(low, -FARTHEST, FARTHEST), np.clip(high, -FARTHEST, FARTHEST)
        least = np.maximum(1e-12 * np.maximum(np.abs(low), np.abs(high)), 1 / FARTHEST)
        spare = np.maximum(least - (high - low), 0) / 2
        return cls(*(low - spare).tolist(), *(high + spare).tolist())

    @classmethod
    def around(cls, points: Array, margin: float) -> Frame:
        low, high = points.min(axis=0), points.max(axis=0)
        return cls.between(low - margin * (high - low), high + margin * (high - low))

    @property
    def low(self) -> Array:
        return np.array(self[:2])

    @property
    def high(self) -> Array:
        return np.array(self[2:])

    @property
    def size(self) -> Array:
        return np.array((self.right - self.left, self.top - self.bottom))

    def holds(self, points: Array) -> NDArray[np.bool_]:
        x, y = points[..., 0], points[..., 1]
        return (x >= self.left) & (x <= self.right) & (y >= self.bottom) & (y <= self.top)

    @np.errstate(all="ignore")
    def edge_towards(self, point: Array) -> Array:
        """Where the way from the middle to a point outside crosses the edge."""
        middle = self.low + self.size / 2
        away = np.nan_to_num((point - middle) / self.size)
        return np.asarray(middle + away / np.abs(away).max() * self.size / 2)

    def shifted(self, by: Array) -> Frame:
        return Frame.between(self.low + by, self.high + by)

    def zoomed(self, about: Array, factors: Array) -> Frame:
        return Frame.between(about + (self.low - about) * factors, about + (self.high - about) * factors)

    def resized(self, size: Array) -> Frame:
        middle = self.low + self.size / 2
        return Frame.between(middle - size / 2, middle + size / 2)

    def towards(self, other: Frame, share: float) -> Frame:
        corners = (1 - share) * np.array(self) + share * np.array(other)
        return Frame.between(corners[:2], corners[2:])


# On 0…4 a run takes hundreds of steps; on 0…100 it would take five hundred times as many.
BLANK_DATA_FRAME = Frame(-0.3, -0.4, 4.3, 4.4)
BLANK_COST_FRAME = Frame(-1.5, -1.25, 4.5, 1.75)


def data_frame(*sets: Dataset) -> Frame:
    """All points, and the axes too where they are near: the default start's line is y = 0."""
    if not (bounds := [*data.bounds() for data in sets if data.m]):
        return BLANK_DATA_FRAME
    low, high = np.min(bounds, axis=0), np.max(bounds, axis=0)
    spans = np.where(high > low, high - low, np.where(high != 0, np.abs(high), 1))
    single = np.where(high > low, 0, spans / 2)
    low, high = low - single, high + single
    low = np.where(low <= 1.2 * spans, np.minimum(low, 0), low)
    high = np.where(high >= -1.2 * spans, np.maximum(high, 0), high)
    margin = np.array((0.07, 0.1)) * (high - low)
    return Frame.between(low - margin, high + margin * (1, 2))


@np.errstate(all="ignore")
def start_gap(objective: SquaredError, start: Array) -> float:
    """The RMS gap from the start's line to the best one; for a start on the minimum, a gap worth showing."""
    gap = math.hypot(*(objective.root @ start - objective.target))
    return objective.y_scale if gap < 1e-3 * objective.y_scale else gap


@np.errstate(all="ignore")
def cost_frame(run: Run, start: Array, plane: Plane) -> Frame:
    """The start, the minimum and any stable path between them, whatever α is."""
    objective, ends = run.objective, plane.project(np.array([start, run.start]))
    if not isinstance(objective, Regression) or plane.shape is None or not run.experiment.data.m:
        usual = Frame(*objective.corners) if isinstance(objective, Landscape) else BLANK_COST_FRAME
        return (
            usual if usual.holds(ends).all() else Frame.around(np.array([*ends, usual.low, usual.high]), 0.1)
        )
    minimum = plane.project(best_known(run))
    if run.minimum is None:
        further = 2.5 * ends - 1.5 * minimum
    else:
        # A zigzag swings between the ends and their mirror images across the valley floor.
        steep = np.linalg.svd(plane.shape.root)[2][0] * plane.whole
        further = ends - 2 * np.outer((ends - minimum) @ steep, steep)
    # How far each parameter alone must go from the minimum to cost what the start does.
    steepness = np.sqrt(plane.shape.hessian.diagonal())
    reach = 0.55 * start_gap(objective.bowl, start) / np.where(steepness > 0, steepness, 1)
    points = np.array([*ends, *further, minimum - reach, minimum + reach])
    return Frame.around(np.clip(np.nan_to_num(points), -FARTHEST, FARTHEST), 0.14)
