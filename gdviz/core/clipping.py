"""Cuts lines down to a frame, so that a painter only ever sees small, finite numbers."""

import math

import numpy as np

from gdviz.core.arrays import Array, Flags, Indices
from gdviz.core.frames import Frame

# Beyond this many frame widths, rounding alone would move a segment by whole pixels.
FARTHEST_END = 1e12


def clip_path(points: Array, frame: Frame) -> tuple[Array, Array]:
    """The visible segments as rows (x, y, x, y), and those of them that end by leaving the frame."""
    segments, _, leaving = visible_segments(points, frame)
    return segments, segments[leaving]


@np.errstate(all="ignore")
def visible_segments(points: Array, frame: Frame) -> tuple[Array, Indices, Flags]:
    """With each, the point that it sets out from, and whether it ends by leaving the frame."""
    inside = frame.holds(points)
    if inside.all():
        return np.concatenate((points[:-1], points[1:]), axis=1), np.arange(len(points) - 1), ~inside[1:]
    low, size = frame.low, frame.size
    # A row for each axis, since numpy is slow over many short rows.
    unit = np.subtract(points.T, low[:, None], order="C") / size[:, None]
    first, move = unit[:, :-1], unit[:, 1:] - unit[:, :-1]
    to_low, to_high = -first / move, (1 - first) / move
    enter = np.maximum(np.maximum(*np.fmin(to_low, to_high)), 0)
    leave = np.minimum(np.minimum(*np.fmax(to_low, to_high)), 1)
    (kept,) = ((enter < leave) & (np.maximum(*np.abs(first)) < FARTHEST_END)).nonzero()
    shares = np.array((enter, leave)).take(kept, axis=1)[:, None]
    ends = low[:, None] + size[:, None] * (first.take(kept, axis=1) + move.take(kept, axis=1) * shares)
    return ends.reshape(4, -1).T, kept, ~inside[kept + 1]


def clip_line(theta: Array, frame: Frame) -> list[tuple[float, float]] | None:
    """The two ends of y = θ0 + θ1·x in the frame, or None where it misses."""
    intercept, slope = theta.tolist()
    if not (math.isfinite(intercept) and math.isfinite(slope)):
        return None
    ends = [(x, intercept + slope * x) for x in (frame.left, frame.right)]
    if all(y < frame.bottom for _, y in ends) or all(y > frame.top for _, y in ends):
        return None
    for index, (_, y) in enumerate(ends):
        if (edge := min(max(y, frame.bottom), frame.top)) != y:
            ends[index] = min(max((edge - intercept) / slope, frame.left), frame.right), edge
    return ends
