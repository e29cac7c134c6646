"""From where the surface is seen. The projection is parallel, so the floor keeps its proportions."""

import math
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.core.frames import Frame
from gdviz.core.objectives import Bowl

LEAST_ZOOM, MOST_ZOOM = 0.5, 6.0


class Camera(NamedTuple):
    azimuth: float = -60.0  # degrees from the θ0 axis to the eye
    elevation: float = 21.0
    zoom: float = 1.0

    @classmethod
    @np.errstate(all="ignore")
    def down_the_valley(cls, shape: Bowl | None, frame: Frame) -> Camera:
        """Neither wall hides the floor from here. It stays oblique to the box, so that both axes show."""
        if shape is None or not len(shape.root) or not np.isfinite(scaled := shape.root * frame.size).all():
            return cls()
        x, y = np.linalg.svd(scaled)[2][1]
        quarter, within = divmod(math.degrees(math.atan2(y, x)) % 180 - 180, 90)
        return cls(azimuth=90 * quarter + min(max(within + 14, 22), 68))

    def axes(self) -> Array:
        """Rows: to the right on screen, up on screen, and towards the eye."""
        azimuth, elevation = math.radians(self.azimuth), math.radians(self.elevation)
        right = np.array((-math.sin(azimuth), math.cos(azimuth), 0))
        eye = np.array((right[1] * math.cos(elevation), -right[0] * math.cos(elevation), math.sin(elevation)))
        return np.array([right, np.cross(eye, right), eye])

    def turned(self, around: float, up: float) -> Camera:
        return self._replace(azimuth=self.azimuth + around, elevation=min(max(self.elevation + up, 3), 90))

    def zoomed(self, factor: float) -> Camera:
        return self._replace(zoom=min(max(self.zoom * factor, LEAST_ZOOM), MOST_ZOOM))
