"""Moving the line by hand: where it can be held, and the θ that a pull gives it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.frames import Frame
from gdviz.core.rounding import to_within

# Of the line in view, from each end: the first at which a handle is not covered.
INSETS = np.arange(14, 73) / 100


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


def handles(line: Array, frame: Frame, intercept: bool, covered: Sequence[Frame] = ()) -> list[Handle]:
    """A line without an intercept turns about the origin, so it has one handle, far from there."""
    if (ends := clip_line(line, frame)) is None:
        return []
    (left, at_left), (right, at_right) = ends
    if right - left < 0.015 * (frame.right - frame.left):
        return []
    end, way = np.array((left, at_left)), np.array((right - left, at_right - at_left))
    near, far = (end + shares[:, None] * way for shares in (INSETS, 1 - INSETS))
    first, second = _first_free(near, covered), _first_free(far, covered)
    if second[0] - first[0] < 0.1 * way[0]:
        first, second = near[0], far[0]
    if intercept:
        return [Handle(first, second), Handle(second, first)]
    return [Handle(max(first, second, key=lambda place: abs(place[0])), np.zeros(2))]


def _first_free(places: Array, covered: Sequence[Frame]) -> Array:
    hidden = np.zeros(len(places), dtype=bool)
    for part in covered:
        hidden |= part.holds(places)
    return np.array(places[hidden.argmin()])
