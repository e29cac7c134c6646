"""The mapping between a plot's values and its pixels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdviz.core.arrays import Array
from gdviz.core.frames import Frame
from gdviz.core.rounding import to_within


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

    @cached_property
    def _ends(self) -> tuple[Array, Array]:
        return self.frame.low, self.frame.high

    @cached_property
    def _box(self) -> tuple[float, float, float, float]:
        return self.area.left(), self.area.bottom(), self.area.width(), self.area.height()

    def holds_all(self, points: Array) -> bool:
        low, high = self._ends
        return bool(np.count_nonzero((points >= low) & (points <= high)) == points.size)

    def to_pixels(self, points: Array) -> Array:
        """For points in or near the frame; those far outside must be clipped first."""
        low, scale, corner = self._mapping
        return (points - low) * scale + corner

    def segments_to_pixels(self, rows: Array) -> Array:
        return self.to_pixels(rows.reshape(-1, 2)).reshape(-1, 4)

    def pixel(self, point: Array) -> QPointF:
        return QPointF(*self.pixel_of(*point.tolist()))

    def pixel_of(self, x: float, y: float) -> tuple[float, float]:
        """In plain floats, which for one point are several times as quick."""
        (left, bottom, right, top), (first_x, last_y, width, height) = self.frame, self._box
        return first_x + (x - left) / (right - left) * width, last_y - (y - bottom) / (top - bottom) * height

    def spot(self, point: Array) -> QPointF | None:
        """Where a point is drawn, or None if it is out of view."""
        x, y = point.tolist()
        left, bottom, right, top = self.frame
        if left <= x <= right and bottom <= y <= top:
            return QPointF(*self.pixel_of(x, y))
        return None

    def value_at(self, spot: QPointF) -> Array:
        return np.array(self._value_of(spot.x(), spot.y()))

    def _value_of(self, x: float, y: float) -> tuple[float, float]:
        (left, bottom, right, top), (first_x, last_y, width, height) = self.frame, self._box
        return left + (x - first_x) / width * (right - left), bottom + (last_y - y) / height * (top - bottom)

    def frame_of(self, box: QRectF) -> Frame:
        return Frame(*self._value_of(box.left(), box.bottom()), *self._value_of(box.right(), box.top()))

    def round_value_at(self, spot: QPointF) -> Array:
        """The shortest decimals within a pixel or so, which a student can copy into a calculation."""
        (x, y), (left, bottom, right, top) = self.value_at(spot).tolist(), self.frame
        return np.array(self._rounded(min(max(x, left), right), min(max(y, bottom), top)))

    def rounded(self, points: Array) -> Array:
        return np.array([self._rounded(x, y) for x, y in points.tolist()])

    def _rounded(self, *point: float) -> list[float]:
        sizes = zip(point, self.per_pixel.tolist(), strict=True)
        return [to_within(value, 1.25 * size) for value, size in sizes]
