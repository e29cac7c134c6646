"""A picture that is painted again only when it would change."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from gdviz.ui import theme


class Layer:
    def __init__(self) -> None:
        self._key: object = None
        self._pixmap = QPixmap()

    def picture(
        self, key: object, viewport: QWidget, paint: Callable[[QPainter], None], stale: QRect | None = None
    ) -> QPixmap:
        """With the key unchanged, only the stale part is painted. It may be larger than the viewport."""
        if key != self._key:
            self._key, stale, scale = None, viewport.rect(), viewport.devicePixelRatioF()
            # It only grows, since fresh memory costs as much as painting it.
            if (size := self._pixmap.size().expandedTo(viewport.size() * scale)) != self._pixmap.size():
                self._pixmap = QPixmap(size)
            self._pixmap.setDevicePixelRatio(scale)
        if stale is not None:
            with QPainter(self._pixmap) as painter:
                painter.setFont(theme.far_font())
                painter.setClipRect(stale)
                paint(painter)
        self._key = key
        return self._pixmap
