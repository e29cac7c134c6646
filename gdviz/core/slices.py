"""J along one parameter, with the others held: for squared error, a parabola."""

import math

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.frames import FARTHEST, Frame, start_gap
from gdviz.core.objectives import SquaredError
from gdviz.core.run import Run

SAMPLES = 81
NEAR = 3
# The frame is this many times as wide as the start is far from the minimum, so that overshoots show.
REACH, DIVERGING_REACH = 1.6, 2.8


class Slice:
    @np.errstate(all="ignore")
    def __init__(self, objective: SquaredError, theta: Array, index: int) -> None:
        self._objective, self._theta, self._index = objective, theta, index
        self._curvature = objective.hessian[index, index]
        self.here = float(theta[index])
        self.slope = float(objective.gradient(theta)[index])
        self.lowest = self.here - float(self.slope / self._curvature if self._curvature else 0)

    def thetas(self, values: Array) -> Array:
        return np.where(np.arange(len(self._theta)) == self._index, values[:, None], self._theta)

    def points(self, *values: float) -> Array:
        """Rows of the parameter and J."""
        along = np.array(values)
        return np.column_stack([along, self._objective.value(self.thetas(along))])

    @np.errstate(all="ignore")
    def curve(self, frame: Frame) -> Array:
        """The part in the frame, however narrow or wide the parabola is there."""
        rise = frame.top - self.points(self.lowest)[0, 1]
        if not rise > 0:
            return np.empty((0, 2))
        half = 1.02 * np.sqrt(2 * rise / self._curvature)
        left, right = np.clip((self.lowest - half, self.lowest + half), frame.left, frame.right)
        return self.points(*np.linspace(left, right, SAMPLES))

    def tangent(self, half_width: float) -> Array:
        return np.asarray(self.points(self.here) + np.outer((-half_width, half_width), (1, self.slope)))


def hops(run: Run, thetas: Array) -> Array:
    """The path of a model with one parameter, as rows of it and J."""
    return np.column_stack([thetas, run.objective.value(thetas)])


@np.errstate(all="ignore")
def slice_frame(run: Run, start: Array, theta: Array, index: int) -> Frame:
    """The slices at the start and at the minimum, over a lane for the step's arrow.

    Along a long valley those are too far apart to show together. It then shows the one that θ is on.
    """
    objective = run.objective
    if not run.experiment.data.m:
        return Frame.between(
            np.array((min(start[index], 0) - 1, -1)), np.array((max(start[index], 0) + 3, 4))
        )
    gap, times = np.float64(start_gap(objective, start)), DIVERGING_REACH if run.unstable else REACH
    reach = times * gap / (math.sqrt(objective.hessian[index, index]) or 1)
    lowest = Slice(objective, start, index).lowest
    swing = times * (start[index] - lowest)
    places = [lowest - max(abs(swing), reach), lowest + max(abs(swing), reach)]
    if abs(run.minimum[index] - lowest) < NEAR * reach:
        places += [run.minimum[index] - reach, run.minimum[index] + reach]
    elif not (run.unstable or places[0] < theta[index] < places[1]):
        places = [theta[index] - reach, theta[index] + reach]
    rise = min((times * gap) ** 2 / 2, FARTHEST)
    low = objective.least_cost - 0.28 * rise
    corners = np.nan_to_num([(min(places), low), (max(places), objective.least_cost + rise)])
    return Frame.around(np.clip(corners, -FARTHEST, FARTHEST), 0.03)
