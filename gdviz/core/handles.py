"""Moving the line by hand: where it can be held, and the θ that a pull gives it."""

from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.frames import Frame
from gdviz.core.rounding import to_within

INSET = 0.14  # of the line in view, from each end


class Handle(NamedTuple):
    place: Array
    pivot: Array  # stays where it is, while the handle moves up and down

    def pulled_to(self, y: float, frame: Frame, y_per_pixel: float) -> tuple[float, float]:
        """θ0 and θ1, in the shortest decimals that put the line within a pixel of there."""
        (x, _), (pivot_x, pivot_y) = self.place.tolist(), self.pivot.tolist()
        slope = to_within(
            (min(max(y, frame.bottom), frame.top) - pivot_y) / (x - pivot_x), y_per_pixel / abs(x - pivot_x)
        )
        return to_within(pivot_y - slope * pivot_x, y_per_pixel), slope


def handles(line: Array, frame: Frame, intercept: bool) -> list[Handle]:
    """A line without an intercept turns about the origin, so it has one handle, far from there."""
    if (ends := clip_line(line, frame)) is None:
        return []
    (left, at_left), (right, at_right) = ends
    if right - left < 0.015 * (frame.right - frame.left):
        return []
    across, up = INSET * (right - left), INSET * (at_right - at_left)
    first, second = np.array((left + across, at_left + up)), np.array((right - across, at_right - up))
    if intercept:
        return [Handle(first, second), Handle(second, first)]
    return [Handle(max(first, second, key=lambda place: abs(place[0])), np.zeros(2))]
