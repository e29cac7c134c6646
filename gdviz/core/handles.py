"""Moving the line by hand: where it can be held, and the θ that a pull gives it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.clipping import clip_line
from gdviz.core.frames import Frame
from gdviz.core.rounding import to_within

# Of the line in view, from each end: the first at which a handle is not covered.
INSETS = [percent / 100 for percent in range(14, 73)]
FAR_INSETS = [1 - inset for inset in INSETS]
FURTHEST_DODGE = 10  # of those insets; past more points than that it would seem to jump
type Place = tuple[float, float]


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


def handles(
    line: Array, frame: Frame, intercept: bool, covered: Sequence[Frame] = (), dodged: Sequence[Frame] = ()
) -> list[Handle]:
    """A line without an intercept turns about the origin, so it has one handle, far from there."""
    if (ends := clip_line(line, frame)) is None:
        return []
    (left, at_left), (right, at_right) = ends
    if right - left < 0.015 * (frame.right - frame.left):
        return []

    def along(share: float) -> Place:
        return left + share * (right - left), at_left + share * (at_right - at_left)

    def place(shares: list[float]) -> Place:
        free = islice(_free(map(along, shares), covered), FURTHEST_DODGE)
        nearest = next(free, along(shares[0]))
        return next(_free(chain([nearest], free), dodged), nearest)

    first, second = place(INSETS), place(FAR_INSETS)
    if second[0] - first[0] < 0.1 * (right - left):
        first, second = along(INSETS[0]), along(FAR_INSETS[0])
    near, far = np.array(first), np.array(second)
    if intercept:
        return [Handle(near, far), Handle(far, near)]
    return [Handle(max(near, far, key=lambda place: abs(place[0])), np.zeros(2))]


def _free(places: Iterable[Place], covered: Sequence[Frame]) -> Iterator[Place]:
    for x, y in places:
        if not any(left <= x <= right and bottom <= y <= top for left, bottom, right, top in covered):
            yield x, y
