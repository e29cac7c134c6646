"""Contours of any cost, traced on a grid of its values. A costly grid arrives coarse first."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from contourpy import contour_generator

from gdviz.core.arrays import Array, Indices
from gdviz.core.contours import BANDS, Contours
from gdviz.core.frames import Frame
from gdviz.core.landscapes import Landscape
from gdviz.core.objectives import WORK_AT_ONCE, Objective

MOST_WORK = 2e9
WORK_OF_TRACING = 350  # for each value of a grid, in rows read
SIDES = (9, 32, 64, 128)
LANDSCAPE_SIDES = (56, 300)
OVERHANG = 2  # pixels


class Sampled(Objective):
    """A stand-in that is cheap at any θ in the frame: the grid, interpolated."""

    def __init__(self, values: Array, frame: Frame, least_cost: float) -> None:
        self._values, self._frame, self.least_cost = values, frame, least_cost
        self.detail = len(values)

    def value(self, thetas: Array) -> Array:
        last, grid = len(self._values) - 1, self._values
        places = np.nan_to_num((thetas - self._frame.low) / self._frame.size * last).clip(0, last)
        cells = np.minimum(places.astype(np.int64), last - 1)
        (i, j), (u, v) = np.moveaxis(cells, -1, 0), np.moveaxis(places - cells, -1, 0)
        near, far = (grid[row, i] * (1 - u) + grid[row, i + 1] * u for row in (j, j + 1))
        return np.asarray(near * (1 - v) + far * v)


def finer_and_finer(objective: Objective, frame: Frame, pixels: Array) -> Iterator[Contours | None]:
    """None is a pause with nothing new."""
    sides = LANDSCAPE_SIDES if isinstance(objective, Landscape) else SIDES
    work = {side: side * objective.work_of_a_line(side) + side**2 * WORK_OF_TRACING for side in sides}
    first = max((side for side in sides if work[side] <= WORK_AT_ONCE), default=sides[0])
    for side in (side for side in sides if side == first or (side > first and work[side] <= MOST_WORK)):
        shares = np.linspace(0, 1, side)
        starts = frame.low + np.outer(shares, (0, frame.size[1]))
        for values in objective.along_lines(starts, 0, shares * frame.size[0]):
            if values is None:
                yield None
        assert values is not None
        if not (np.isfinite(values).all() and np.abs(values).max() < 1e300):
            return
        if np.ptp(values) > 1e-12 * np.abs(values).max():
            tracing = _trace(objective, values, frame, pixels)
            # The first picture is wanted at once.
            yield from filter(None, tracing) if side == first else tracing


def _trace(objective: Objective, values: Array, frame: Frame, pixels: Array) -> Iterator[Contours | None]:
    ordered, shares = np.unique(values), np.linspace(0, 1, BANDS + 1)
    # Low bands get less of the area, so that the floor shows. A few terraces get a band each.
    crowding = 1 if objective.least_cost is None or len(ordered) <= 2 * BANDS else 2.3
    levels = ordered[(np.ceil(shares**crowding * len(ordered)).astype(np.int64) - 1).clip(0)]
    least = float(levels[0] if objective.least_cost is None else min(objective.least_cost, levels[0]))
    # The grid passes the very lowest place by.
    if (minimum := objective.minimum_near(frame.low + frame.size / 2)) is not None and frame.holds(minimum):
        levels[0] = least
    # Each outline goes round all that is lower, and runs outside the frame where it meets an edge.
    across, up = (np.r_[-OVERHANG, np.linspace(0, side, len(values)), side + OVERHANG] for side in pixels)
    rise, tracer = levels[-1] - levels[0], _tracer(across, up, np.pad(values, 1, mode="edge"))
    fills, outlines = [], []
    for band, level in enumerate(levels[1:-1].tolist()):
        yield None
        repeated = band and level == levels[band]
        rings = [] if repeated else _rings(tracer, levels[0] - rise, level + 1e-9 * rise)
        outlines += rings
        fills.append(rings)
    exact = objective.work == 1 and objective.least_cost == least
    ground = objective if exact else Sampled(values, frame, least)
    yield Contours(ground, least, np.sqrt(2 * (levels - least)), outlines, fills)


def regions(labels: Indices, pixels: Array) -> dict[int, tuple[list[Array], list[Array]]]:
    """For each label from 0 in a grid of cells, its rings and its borders, in pixels from the first cell."""
    found, side = {}, len(labels)
    across, down = ((np.arange(-1, side + 1) + 0.5) / side * length for length in pixels)
    for label in range(labels.max() + 1):
        # A slight blur turns the cells' staircase into a slope.
        share = np.pad(labels == label, 2, mode="edge").astype(np.float64)
        for _ in range(2):
            share = ((share[:-2] + 2 * share[1:-1] + share[2:]) / 4).T
        tracer = _tracer(across, down, share)
        if rings := _rings(tracer, 0.49, 2):
            found[label] = rings, tracer.lines(0.49)
    return found


def _tracer(x: Array, y: Array, values: Array) -> Any:
    return contour_generator(x, y, values, line_type="Separate", fill_type="ChunkCombinedOffset")


def _rings(tracer: Any, low: float, high: float) -> list[Array]:
    (points,), (offsets,) = tracer.filled(low, high)
    return [] if points is None else [points[first:stop] for first, stop in pairwise(offsets.tolist())]
