"""Small marks, painted once for each look and then only copied."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap

from gdviz.core.arrays import Array
from gdviz.ui import theme

# Set on the painter of an exported figure, which is looked at closely and need not be quick.
FINE = QPainter.RenderHint.LosslessImageRendering
# A mark has this many places along a pixel, so that it glides.
PHASES = 4
type Mark = Callable[..., None]  # takes a painter, a centre and its look
_fragments = PrimitiveArray(QPainter.PixmapFragment, 10)


def put(painter: QPainter, spot: QPointF, reach: float, mark: Mark, *look: Hashable) -> None:
    if painter.testRenderHint(FINE):
        mark(painter, spot, *look)
        return
    onto_screen = painter.deviceTransform()
    scale, (x, y) = onto_screen.m11(), onto_screen.map(spot).toTuple()
    if not math.isfinite(x + y):
        return
    across, down = round(x * PHASES) % PHASES, round(y * PHASES) % PHASES
    half = math.ceil(reach * theme.ink_scale() * scale) + 1
    picture = _picture(mark, look, half, across, down, scale, theme.look())
    painter.drawPixmap(
        spot - QPointF((half + across / PHASES) / scale, (half + down / PHASES) / scale), picture
    )


def put_all(painter: QPainter, pixels: Array, reach: float, mark: Mark, *look: Hashable) -> None:
    """In one call, and on whole pixels of the screen, where they stay sharp."""
    if painter.testRenderHint(FINE):
        for x, y in pixels.tolist():
            mark(painter, QPointF(x, y), *look)
    elif len(pixels):
        scale = painter.device().devicePixelRatioF()
        half = math.ceil(reach * theme.ink_scale() * scale)
        _fragments.resize(len(pixels))
        rows = _fragments.ndarray()
        rows[:, :2] = np.round(pixels * scale) / scale
        # The part of the picture, its scales, its turn and its opacity.
        rows[:, 2:] = 0, 0, 2 * half, 2 * half, 1 / scale, 1 / scale, 0, 1
        first, count = _fragments.drawargs()
        painter.drawPixmapFragments(first, count, _picture(mark, look, half, 0, 0, scale, theme.look()))


@lru_cache(maxsize=1024)
def _picture(
    mark: Mark, look: tuple[Hashable, ...], half: int, across: int, down: int, scale: float, _theme: Hashable
) -> QPixmap:
    image = QPixmap(2 * half, 2 * half)
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        mark(painter, QPointF(half + across / PHASES, half + down / PHASES) / scale, *look)
    return image
