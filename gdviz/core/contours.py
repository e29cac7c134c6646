"""The exact contours of squared error in a frame: ellipses, or strips along a valley of minima."""

import math
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.frames import Frame
from gdviz.core.objectives import SquaredError

BANDS = 12
# The innermost contour is at least this many pixels from its centre, along and across.
LEAST_LENGTH, LEAST_WIDTH = 20.0, 2.5
_TURN = np.cos(np.linspace(0, math.pi, 41))


class Contours(NamedTuple):
    """Band i lies between costs[i] and costs[i + 1], inside outlines[i]; the last fills the rest."""

    costs: Array
    outlines: Array  # (BANDS − 1, points, 2), in pixels from the frame's lower left corner


@np.errstate(all="ignore")
def contours(objective: SquaredError, frame: Frame, pixels: Array) -> Contours | None:
    """Heights above the minimum grow by a fixed factor, so that both the bowl and its floor show."""
    if not len(objective.root):
        return None
    # With p in pixels from the frame's centre, J − J_min = ½ |per_pixel·p + offset|².
    per_pixel = objective.root * (frame.size / pixels)
    offset = objective.root @ (frame.low + frame.size / 2) - objective.target
    corners = (pixels / 2 * ((-1, -1), (1, -1), (1, 1), (-1, 1))) @ per_pixel.T + offset
    highest = math.sqrt((corners**2).sum(axis=1).max())
    if not 0 < highest < math.inf:
        return None
    modes, slopes, (across, along) = np.linalg.svd(per_pixel)
    centre = -(offset @ modes) / slopes
    centre_across, centre_along = centre[0], centre[1] if len(slopes) > 1 else 0.0
    steep, gentle = slopes[0], slopes[1] if len(slopes) > 1 else 0.0
    if not math.isfinite(centre_across + centre_along):
        return None

    inside = (np.abs(centre_across * across + centre_along * along) <= pixels / 2).all()
    lowest = 0.0 if inside else _lowest_on_edges(corners)
    innermost = min(max(LEAST_LENGTH * gentle, LEAST_WIDTH * steep), (highest - lowest) / BANDS)
    if not innermost > 1e-13 * highest:
        return None
    rises = np.arange(BANDS) / (BANDS - 1)
    radii = lowest + innermost * ((highest - lowest) / innermost) ** rises

    # Only the part near the frame is traced, so an ellipse may be any number of pixels long.
    near = math.hypot(*pixels) / 2 + 4
    half_length, half_width = radii[:-1, None] / gentle, radii[:-1, None] / steep
    first = np.clip(centre_along - half_length, -near, near)
    last = np.clip(centre_along + half_length, -near, near)
    lengthwise = (first + last) / 2 + (last - first) / 2 * _TURN
    width = half_width * np.sqrt(np.maximum(1 - ((lengthwise - centre_along) / half_length) ** 2, 0))
    # Out along one side, back along the other, and across to close an outline that was cut off.
    crosswise = np.clip(centre_across + np.hstack([width, -width[:, ::-1], width[:, :1]]), -near, near)
    lengthwise = np.hstack([lengthwise, lengthwise[:, ::-1], lengthwise[:, :1]])
    outlines = lengthwise[..., None] * along + crosswise[..., None] * across + pixels / 2
    if not np.isfinite(outlines).all():
        return None
    return Contours(objective.least_cost + np.append(lowest, radii) ** 2 / 2, outlines)


def valley_floor(objective: SquaredError, frame: Frame) -> Array:
    """Two points of the line of minima, far enough apart to span the frame."""
    across = objective.root[0] * frame.size
    middle, norm = frame.low + frame.size / 2, math.hypot(*across)
    nearest = (objective.target[0] - objective.root[0] @ middle) / norm * (across / norm)
    along = np.array((-across[1], across[0])) / norm
    return np.asarray(middle + frame.size * (nearest + np.outer((-1, 1), along)))


def _lowest_on_edges(corners: Array) -> float:
    edges = np.roll(corners, -1, axis=0) - corners
    shares = np.clip(np.nan_to_num(-(corners * edges).sum(axis=1) / (edges**2).sum(axis=1)), 0, 1)
    return math.sqrt(((corners + shares[:, None] * edges) ** 2).sum(axis=1).min())
