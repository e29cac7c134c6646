"""Moving the line by hand: where it can be held, and the θ that a pull gives it."""

import math
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.dataset import LARGEST_VALUE
from gdviz.core.frames import Frame

# Each handle as a mixture of the two ends of the line in view.
_SHARES = np.array([(0.86, 0.14), (0.14, 0.86)])


class Handle(NamedTuple):
    place: Array
    pivot: Array  # stays where it is, while the handle moves up and down

    def pulled_to(self, y: float, frame: Frame, y_per_pixel: float) -> tuple[float, float]:
        """θ0 and θ1, in the shortest decimals that put the line within a pixel of there."""
        (x, _), (pivot_x, pivot_y) = self.place.tolist(), self.pivot.tolist()
        slope = _short(
            (min(max(y, frame.bottom), frame.top) - pivot_y) / (x - pivot_x), y_per_pixel / abs(x - pivot_x)
        )
        return _short(pivot_y - slope * pivot_x, y_per_pixel), slope


def _short(value: float, within: float) -> float:
    places = -math.floor(math.log10(max(2 * within, 1e-300)))
    return round(min(max(value, -LARGEST_VALUE), LARGEST_VALUE), places) + 0.0


def handles(line: Array, frame: Frame, intercept: bool) -> list[Handle]:
    """A line without an intercept turns about the origin, so it has one handle, far from there."""
    if (ends := clip_line(line, frame)) is None:
        return []
    first, second = _SHARES @ ends
    if second[0] - first[0] < 0.01 * (frame.right - frame.left):
        return []
    if intercept:
        return [Handle(first, second), Handle(second, first)]
    return [Handle(max(first, second, key=lambda place: abs(place[0])), np.zeros(2))]
