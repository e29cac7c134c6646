"""The mapping between a plot's values and its pixels."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdviz.core.arrays import Array
from gdviz.core.dataset import LARGEST_VALUE
from gdviz.core.frames import Frame


@dataclass(frozen=True, eq=False)
class Canvas:
    frame: Frame
    area: QRectF

    @cached_property
    def pixels(self) -> Array:
        return np.array((self.area.width(), self.area.height()))

    @cached_property
    def per_pixel(self) -> Array:
        return self.frame.size / self.pixels

    @cached_property
    def _mapping(self) -> tuple[Array, Array, Array]:
        return self.frame.low, (1, -1) / self.per_pixel, np.array((self.area.left(), self.area.bottom()))

    def to_pixels(self, points: Array) -> Array:
        """For points in or near the frame; those far outside must be clipped first."""
        low, scale, corner = self._mapping
        return (points - low) * scale + corner

    def pixel(self, point: Array) -> QPointF:
        return QPointF(*self.to_pixels(point).tolist())

    def spot(self, point: Array) -> QPointF | None:
        """Where a point is drawn, or None if it is out of view."""
        x, y = point.tolist()
        left, bottom, right, top = self.frame
        if left <= x <= right and bottom <= y <= top:
            return self.pixel(point)
        return None

    def value_at(self, spot: QPointF) -> Array:
        low, scale, corner = self._mapping
        return low + ((spot.x(), spot.y()) - corner) / scale

    def round_value_at(self, spot: QPointF) -> Array:
        """The shortest decimals within a pixel or so, which a student can copy into a calculation."""
        value = np.clip(self.value_at(spot), self.frame.low, self.frame.high)
        return self.rounded(value[None])[0]  # type: ignore[no-any-return]

    def rounded(self, points: Array) -> Array:
        x_places, y_places = (-math.floor(math.log10(2.5 * size)) for size in self.per_pixel)
        rows = np.clip(points, -LARGEST_VALUE, LARGEST_VALUE).tolist()
        return np.array([(round(x, x_places) + 0.0, round(y, y_places) + 0.0) for x, y in rows])
