"""The exact contours of squared error in a frame: ellipses, or strips along a valley of minima."""

import math
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.frames import Frame
from gdviz.core.objectives import Bowl, Objective

BANDS = 12
# The innermost contour is at least this many pixels from its centre, along and across.
LEAST_LENGTH, LEAST_WIDTH = 20.0, 2.5
_TURN = np.cos(np.linspace(0, math.pi, 33))


class Contours(NamedTuple):
    """Band i lies between costs[i] and costs[i + 1]. Points are in pixels from the lower left corner."""

    ground: Objective  # J, or a stand-in where J is costly
    least_cost: float
    radii: Array  # √(2(J − J_min)) at each edge, which keeps the digits that J rounds away
    outlines: Array | list[Array]
    fills: Array | list[list[Array]]  # for each band but the last, the rings round it and all that is lower

    @property
    def costs(self) -> Array:
        return self.least_cost + self.radii**2 / 2

    def bands_at(self, excess: Array) -> Array:
        """With their fractions. The last may be far the widest, and that kink would make its edge wobble."""
        edges = np.append(self.radii[:-1], 2 * self.radii[-2] - self.radii[-3])
        # A terrace that lies on an edge belongs to the band below it.
        return np.interp(np.sqrt(2 * excess.clip(0)) * (1 - 1e-9), edges, np.arange(BANDS + 1) - 1e-3)


class _Ellipses:
    """With p in pixels from the frame's centre, J − J_min = ½ |per_pixel·p + offset|² = ½ radius²."""

    def __init__(self, objective: Bowl, frame: Frame, pixels: Array) -> None:
        self._pixels = pixels
        per_pixel = objective.root * (frame.size / pixels)
        offset = objective.root @ (frame.low + frame.size / 2) - objective.target
        self.corners = (pixels / 2 * ((-1, -1), (1, -1), (1, 1), (-1, 1))) @ per_pixel.T + offset
        self.highest = math.sqrt((self.corners**2).sum(axis=1).max())
        self.drawable = 0 < self.highest < math.inf
        if self.drawable:
            modes, slopes, self._axes = np.linalg.svd(per_pixel)
            # A valley of minima has no second slope.
            self._centre = np.append(-(offset @ modes) / slopes, 0.0)[:2]
            self.steep, self.gentle = np.append(slopes, 0.0)[:2]
            self.drawable = math.isfinite(self._centre.sum())

    @property
    def centre_in_view(self) -> bool:
        return bool((np.abs(self._centre @ self._axes) <= self._pixels / 2).all())

    def outlines(self, radii: Array) -> Array | None:
        """Only the part near the frame is traced, so an ellipse may be any number of pixels long."""
        (across, along), (centre_across, centre_along) = self._axes, self._centre
        near = math.hypot(*self._pixels) / 2 + 4
        half_length, half_width = radii[:, None] / self.gentle, radii[:, None] / self.steep
        first = np.clip(centre_along - half_length, -near, near)
        last = np.clip(centre_along + half_length, -near, near)
        lengthwise = (first + last) / 2 + (last - first) / 2 * _TURN
        width = half_width * np.sqrt(np.maximum(1 - ((lengthwise - centre_along) / half_length) ** 2, 0))
        # Out along one side, back along the other, and across to close an outline that was cut off.
        crosswise = np.clip(centre_across + np.hstack([width, -width[:, ::-1], width[:, :1]]), -near, near)
        lengthwise = np.hstack([lengthwise, lengthwise[:, ::-1], lengthwise[:, :1]])
        outlines = lengthwise[..., None] * along + crosswise[..., None] * across + self._pixels / 2
        return outlines if np.isfinite(outlines).all() else None


@np.errstate(all="ignore")
def contours(objective: Bowl, frame: Frame, pixels: Array) -> Contours | None:
    """Heights above the minimum grow by a fixed factor, so that both the bowl and its floor show."""
    bowl = _Ellipses(objective, frame, pixels)
    if not bowl.drawable:
        return None
    lowest, highest = 0.0 if bowl.centre_in_view else _lowest_on_edges(bowl.corners), bowl.highest
    innermost = min(max(LEAST_LENGTH * bowl.gentle, LEAST_WIDTH * bowl.steep), (highest - lowest) / BANDS)
    if not innermost > 1e-13 * highest:
        return None
    # From the minimum even where that is out of view, or the lowest corner would look like a pit.
    first = max(lowest + innermost, highest * (lowest / highest) ** (1 - 1 / BANDS))
    radii = first * (highest / first) ** (np.arange(BANDS) / (BANDS - 1))
    if (outlines := bowl.outlines(radii[:-1])) is None:
        return None
    return Contours(objective, objective.least_cost, np.append(lowest, radii), outlines, outlines[:, None])


@np.errstate(all="ignore")
def contour_through(objective: Bowl, frame: Frame, pixels: Array, theta: Array) -> Array | None:
    bowl = _Ellipses(objective, frame, pixels)
    outlines = bowl.outlines(np.sqrt(2 * objective.excess(theta[None]))) if bowl.drawable else None
    return None if outlines is None else outlines[0]


@np.errstate(all="ignore")
def shift_in_pixels(first: Bowl, second: Bowl, frame: Frame, pixels: Array) -> float:
    """How far at most a contour in the frame lies from that of the other bowl. Each has one minimum."""
    corners = np.array([(x, y) for x in frame[::2] for y in frame[1::2]])
    # Where the first bowl has the gaps that the second has at the corners.
    twins = (corners @ second.root.T - second.target + first.target) @ first.unroot.T
    return float(np.abs((twins - corners) * (pixels / frame.size)).max())


def valley_floor(objective: Bowl, frame: Frame) -> Array:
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
