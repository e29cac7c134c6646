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
    unit = (points - low) / size
    first, move = unit[:-1], unit[1:] - unit[:-1]
    to_low, to_high = -first / move, (1 - first) / move
    enter = np.maximum(np.fmin(to_low, to_high).max(axis=1), 0)
    leave = np.minimum(np.fmax(to_low, to_high).min(axis=1), 1)
    keep = (enter < leave) & (np.abs(first).max(axis=1) < FARTHEST_END)
    ends = [low + size * (first + move * share[:, None])[keep] for share in (enter, leave)]
    return np.concatenate(ends, axis=1), np.flatnonzero(keep), ~inside[1:][keep]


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
