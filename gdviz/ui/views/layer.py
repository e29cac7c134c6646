"""A picture that is painted again only when it would change."""

from collections.abc import Callable

from PySide6.QtGui import (
    QPainter,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from gdviz.ui import theme


class Layer:
    def __init__(self) -> None:
        self._key: object = None
        self._pixmap = QPixmap()

    def picture(self, key: object, viewport: QWidget, paint: Callable[[QPainter], None]) -> QPixmap:
        if key != self._key:
            scale = viewport.devicePixelRatioF()
            if self._pixmap.size() != (size := viewport.size() * scale):
                self._pixmap = QPixmap(size)
            self._pixmap.setDevicePixelRatio(scale)
            with QPainter(self._pixmap) as painter:
                painter.setFont(theme.sized_font())
                paint(painter)
            self._key = key
        return self._pixmap
