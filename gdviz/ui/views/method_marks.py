"""What sets a method apart on the contours: the staircase, the failed tries, and the basins."""

import numpy as np
from PySide6.QtGui import QColor, QPainter

from gdviz.core import rules
from gdviz.core.arrays import Array, Indices
from gdviz.core.landscapes import Landscape
from gdviz.core.lane import Lane
from gdviz.core.paths import EVERY_STEP_UNTIL
from gdviz.core.planes import Plane
from gdviz.ui import theme
from gdviz.ui.views import glyphs, ink, relief
from gdviz.ui.views.canvas import Canvas
lazy from gdviz.core.grids import regions

TRIES_SHOWN, TRIES_JOINED = 80, 6
BASIN_OPACITY = 0.3
_CROSS = 2.2 * np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]])
_CIRCLE = np.column_stack([turn(np.linspace(0, 2 * np.pi, 49)) for turn in (np.cos, np.sin)])


def route(lane: Lane, path: Array, plane: Plane) -> Array:
    """One after the other, each step is two half-steps along the axes."""
    if lane.run.method.rule is not rules.sequential:
        return path
    early, first = path[: EVERY_STEP_UNTIL + 1], int(np.argmin(plane.axes))
    stairs = np.repeat(early, 2, axis=0)[:-1]
    stairs[1::2, first] = early[1:, first]
    return np.vstack([stairs, path[EVERY_STEP_UNTIL + 1 :]])


@np.errstate(all="ignore")
def paint_workings(
    painter: QPainter, canvas: Canvas, plane: Plane, lane: Lane, colour: str, current: bool
) -> None:
    run = lane.run
    if not run.experiment.has_cost:
        return
    if run.method.rule is rules.sequential and current:
        # From the same places, where a true step would have gone.
        for theta in run.thetas(slice(0, min(max(lane.step, 1), TRIES_JOINED))):
            tip = plane.project(theta - run.alpha * run.task.gradient(theta))
            if np.hypot(*((tip - plane.project(theta)) / canvas.per_pixel)) > 6:
                glyphs.arrow(painter, canvas, plane.project(theta), tip, theme.current().muted, lit=False)
    elif run.method.searches:
        _paint_tries(painter, canvas, plane, lane, colour, current)


def _paint_tries(
    painter: QPainter, canvas: Canvas, plane: Plane, lane: Lane, colour: str, current: bool
) -> None:
    run, faint = lane.run, ink.pen(theme.tint(colour, 0.4))
    if current:
        ink.path(painter, canvas, plane.project(run.theta(lane.step)) + run.alpha * _CIRCLE, faint)
    first = max(lane.step - (TRIES_SHOWN if current else TRIES_SHOWN // 4), 0)
    pairs = plane.project(run.failed_tries(first, lane.step))
    pixels = canvas.to_pixels(pairs[canvas.frame.holds(pairs).all(axis=1)])
    ink.segments(painter, pixels[-TRIES_JOINED:].reshape(-1, 4), faint)
    arms = (pixels[:, None, 1:] + _CROSS).reshape(-1, 4)
    ink.segments(painter, arms, ink.pen(theme.tint(colour, 0.7), 1.2))


def paint_minima(painter: QPainter, canvas: Canvas, landscape: Landscape, basins: Indices | None) -> None:
    """With a basin map, each minimum and the starts that reach it share a colour."""
    colours = theme.current()
    if basins is not None:
        _paint_basins(painter, canvas, basins)
    for index, minimum in enumerate(landscape.minima):
        if (spot := canvas.spot(minimum)) is not None:
            if basins is not None:
                glyphs.disc(painter, spot, 7, _basin_colour(index, 0.7), colours.card)
            painter.setOpacity(1 if landscape.lowest[index] else 0.5)
            glyphs.cross(painter, spot)
            painter.setOpacity(1)


def _basin_colour(index: int, opacity: float) -> QColor:
    pins = theme.current().pins
    return theme.tint(pins[index % len(pins)], opacity)


def _paint_basins(painter: QPainter, canvas: Canvas, basins: Indices) -> None:
    colours = theme.current()
    painter.save()
    painter.translate(canvas.area.topLeft())
    for index, (rings, borders) in regions(basins, canvas.pixels).items():
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        relief.fill(painter, rings, _basin_colour(index, BASIN_OPACITY))
        # A border shows where the colours cannot be told apart.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(relief.hairline(painter, theme.tint(colours.text, 0.5)))
        for border in borders:
            painter.drawPolyline(relief.polygon(border))
    painter.restore()
