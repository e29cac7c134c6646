"""How the runs of a race share a plot: which is painted on top, and where their numbers go."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gdviz.core.experiment import MAX_RUNS
from gdviz.core.lane import Lane
from gdviz.ui import theme
from gdviz.ui.views import glyphs, ink

MOST_RUNS_WITH_DOTS = 3


def longest_first(lanes: list[Lane]) -> list[Lane]:
    """The order to paint paths in: on a shared track, the run that lags then shows on top."""
    return sorted(lanes, key=Lane.path_length)[::-1] if len(lanes) > 1 else lanes


def has_dots(lane: Lane, lanes: list[Lane]) -> bool:
    """In a crowd only the current run marks its steps."""
    return lane is lanes[0] or len(lanes) <= MOST_RUNS_WITH_DOTS


def paint_numbers(
    painter: QPainter,
    area: QRectF,
    lanes: list[Lane],
    spots: Mapping[Lane, QPointF | None],
    names: Sequence[QRectF] = (),
) -> None:
    """Where runs have met, the later numbers stand aside, clear of these names, on a line to their place."""
    width, places = 16 * theme.ink_scale(), list[tuple[float, float]]()
    left, right, top, marks = area.left(), area.right(), area.top(), []
    named = [box.adjusted(-width / 2, -width / 2, width / 2, width / 2) for box in names if box.height()]

    def has_room(place: tuple[float, float]) -> bool:
        inside = left + width / 2 <= place[0] <= right - width / 2
        return inside and not any(box.contains(*place) for box in named)

    for lane in lanes:
        if (spot := spots.get(lane)) is None:
            continue
        x, y = spot.x(), spot.y()
        across = -width if x > min(left + len(lanes) * width, area.center().x()) else width
        up = -1.7 * width if y > top + 2.2 * width else 0
        whole = min(max(x, left + width / 2), right - width / 2), y
        rows = up, up + (-1.2 if y > area.center().y() else 1.2) * width
        aside = ((x + (n + (0.7 if row else 2)) * across, y + row) for row in rows for n in range(MAX_RUNS))
        offers = chain([whole], filter(has_room, aside))
        free = (each for each in offers if all(math.dist(each, other) > 0.9 * width for other in places))
        places.append(place := next(free, whole))
        marks.append((QPointF(*place), lane.run.settings.lane, place is not whole))
        if place != (x, y):
            painter.setPen(ink.pen(theme.lane_colour(lane), 1.4))
            painter.drawLine(spot, QPointF(*place))
    for mark in marks:
        glyphs.run_mark(painter, *mark)
