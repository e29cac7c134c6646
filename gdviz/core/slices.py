"""J along one parameter, with the others held: for squared error, a parabola."""

import math

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.costs import Regression
from gdviz.core.frames import FARTHEST, Frame, start_gap
from gdviz.core.landscapes import Landscape
from gdviz.core.objectives import Bowl, Objective, embedded
from gdviz.core.planes import best_known
from gdviz.core.run import Run

SAMPLES, MOST_SAMPLES, SAMPLES_FOR_A_FRAME = 81, 401, 15
NEAR = 3
# The frame is this many times as wide as the start is far from the minimum, so that overshoots show.
REACH, DIVERGING_REACH = 1.6, 2.8


class Slice:
    @np.errstate(all="ignore")
    def __init__(self, objective: Objective, theta: Array, index: int) -> None:
        self._objective, self._theta, self._index = objective, theta, index
        self.here = float(theta[index])
        self.slope = float(objective.gradient_as_read(theta)[index])
        self._curvature = objective.hessian[index, index] if isinstance(objective, Bowl) else np.float64(0)
        self.lowest = self.here - float(self.slope / self._curvature) if self._curvature else None

    def points(self, *values: float) -> Array:
        """Rows of the parameter and J."""
        along = np.array(values)[:, None]
        return np.column_stack([along, self._objective.value(embedded(along, [self._index], self._theta))])

    @np.errstate(all="ignore")
    def curve(self, frame: Frame) -> Array:
        """The part in the frame, however narrow or wide a parabola is there."""
        if self.lowest is None:
            places = np.linspace(frame.left, frame.right, MOST_SAMPLES)
            curve = np.column_stack([places, self._objective.along(self._theta, self._index, places)])
            return np.insert(curve, places.searchsorted(self.here), self.points(self.here), axis=0)
        rise = frame.top - self.points(self.lowest)[0, 1]
        if not rise > 0:
            return np.empty((0, 2))
        half = 1.02 * np.sqrt(2 * rise / self._curvature)
        left, right = np.clip((self.lowest - half, self.lowest + half), frame.left, frame.right)
        return self.points(*np.linspace(left, right, SAMPLES))

    def tangent(self, half_width: float) -> Array:
        return np.asarray(self.points(self.here) + np.outer((-half_width, half_width), (1, self.slope)))


def hops(run: Run, steps: Indices) -> Array:
    """The path of a model with one parameter, as rows of it and J."""
    return np.column_stack([run.thetas(steps), run.costs(steps)])


@np.errstate(all="ignore")
def slice_frame(run: Run, start: Array, theta: Array, index: int) -> Frame:
    """The slices at the start and at the minimum, over a lane for the step's arrow.

    Along a long valley those are too far apart to show together. It then shows the one that θ is on.
    """
    objective, best = run.objective, best_known(run)
    if not run.experiment.has_cost:
        return Frame.between(
            np.array((min(start[index], 0) - 1, -1)), np.array((max(start[index], 0) + 3, 4))
        )
    if isinstance(objective, Landscape):
        places = [*objective.corners[index::2], start[index]]
    else:
        assert isinstance(objective, Regression)
        bowl, times = objective.bowl, DIVERGING_REACH if run.unstable else REACH
        gap = np.float64(start_gap(bowl, start))
        reach = times * gap / (math.sqrt(bowl.hessian[index, index]) or 1)
        lowest = Slice(bowl, start, index).lowest
        middle = start[index] if lowest is None or run.minimum is None else lowest
        half = max(abs(times * (start[index] - middle)), reach)
        places = [middle - half, middle + half]
        if abs(best[index] - middle) < NEAR * reach:
            places += [best[index] - reach, best[index] + reach]
        elif not (run.unstable or places[0] < theta[index] < places[1]):
            places = [theta[index] - reach, theta[index] + reach]
    if isinstance(objective, Bowl):
        low, rise = objective.least_cost, min(float((times * gap) ** 2 / 2), FARTHEST)
    else:
        heights = objective.along(start, index, np.linspace(min(places), max(places), SAMPLES_FOR_A_FRAME))
        low = heights.min() if objective.least_cost is None else objective.least_cost
        rise = 1.3 * max(np.quantile(heights, 0.8), float(objective.value(start))) - 1.3 * low or 1
    corners = np.nan_to_num([(min(places), low - 0.28 * rise), (max(places), low + rise)])
    return Frame.around(np.clip(corners, -FARTHEST, FARTHEST), 0.03)
