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

    def to_pixels(self, points: Array) -> Array:
        """For points in or near the frame; those far outside must be clipped first."""
        low, scale, corner = self._mapping
        return (points - low) * scale + corner

    def pixel(self, point: Array) -> QPointF:
        """In plain floats, which for one point are several times as quick."""
        (x, y), (left, bottom, right, top), area = point.tolist(), self.frame, self.area
        across, up = (x - left) / (right - left), (y - bottom) / (top - bottom)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def spot(self, point: Array) -> QPointF | None:
        """Where a point is drawn, or None if it is out of view."""
        x, y = point.tolist()
        left, bottom, right, top = self.frame
        if left <= x <= right and bottom <= y <= top:
            return self.pixel(point)
        return None

    def value_at(self, spot: QPointF) -> Array:
        (left, bottom, right, top), area = self.frame, self.area
        across, up = (spot.x() - area.left()) / area.width(), (area.bottom() - spot.y()) / area.height()
        return np.array((left + across * (right - left), bottom + up * (top - bottom)))

    def frame_of(self, box: QRectF) -> Frame:
        return Frame(*self.value_at(box.bottomLeft()).tolist(), *self.value_at(box.topRight()).tolist())

    def round_value_at(self, spot: QPointF) -> Array:
        """The shortest decimals within a pixel or so, which a student can copy into a calculation."""
        (x, y), (left, bottom, right, top) = self.value_at(spot).tolist(), self.frame
        return np.array(self._rounded(min(max(x, left), right), min(max(y, bottom), top)))

    def rounded(self, points: Array) -> Array:
        return np.array([self._rounded(x, y) for x, y in points.tolist()])

    def _rounded(self, *point: float) -> list[float]:
        sizes = zip(point, self.per_pixel.tolist(), strict=True)
        return [to_within(value, 1.25 * size) for value, size in sizes]
