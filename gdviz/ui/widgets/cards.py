"""The rounded panels that the window is made of."""

import math
from functools import cache
from itertools import product

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from gdviz.ui import theme
from gdviz.ui.theme import GAP, PAD, TIGHT, Theme
from gdviz.ui.widgets.labels import text_label

CORNER = 8


class Panel(QWidget):
    """A rounded panel on the window's background."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(colours.card))
            # During play only readouts well inside the edge are repainted.
            if not self.rect().adjusted(CORNER, 1, -CORNER, -1).contains(event.rect()):
                self._paint_edge(painter)

    def _paint_edge(self, painter: QPainter) -> None:
        """In pieces, since one rounded shape of this size takes half a millisecond."""
        (width, height), border = self.size().toTuple(), QColor(theme.current().border)
        for edge in (
            (0, 0, width, 1),
            (0, height - 1, width, 1),
            (0, 0, 1, height),
            (width - 1, 0, 1, height),
        ):
            painter.fillRect(*edge, border)
        corners = _corners(theme.current(), self.devicePixelRatioF())
        half = corners.width() // 2
        side = half / corners.devicePixelRatio()
        for right, low in product((0, 1), repeat=2):
            place = QPointF(right * (width - side), low * (height - side))
            painter.drawPixmap(place, corners, QRect(right * half, low * half, half, half))


@cache
def _corners(colours: Theme, scale: float) -> QPixmap:
    """The smallest panel, of which each quarter is a corner."""
    side = 2 * math.ceil((CORNER + 1) * scale)
    picture = QPixmap(side, side)
    picture.setDevicePixelRatio(scale)
    picture.fill(QColor(colours.window))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours.border))
        painter.setBrush(QColor(colours.card))
        painter.drawRoundedRect(QRectF(0.5, 0.5, side / scale - 1, side / scale - 1), CORNER, CORNER)
    return picture


class Card(Panel):
    """A panel with a title, and with controls at the right of that."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = text_label(title, bold=True)
        self.title.setMinimumHeight(self.fontMetrics().height() + PAD)
        self.header = QHBoxLayout()
        self.header.setSpacing(GAP)
        self.header.addWidget(self.title)
        self.header.addStretch()
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(PAD, GAP, PAD, GAP)
        self.body.setSpacing(TIGHT)
        self.body.addLayout(self.header)


class YieldingCard(Card):
    """It leaves out the buttons that do not fit, which would widen the window. The menus have them too."""

    def needed_parts(self) -> list[QWidget]:
        """Of the header."""
        raise NotImplementedError

    def spare_parts(self) -> list[QWidget]:
        """Those that go first come first."""
        raise NotImplementedError

    def room_for(self, part: QWidget) -> int:
        return max(part.sizeHint().width(), part.minimumWidth()) + GAP

    def minimumSizeHint(self) -> QSize:
        width = 2 * PAD - GAP + sum(map(self.room_for, self.needed_parts()))
        return QSize(width, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.show_what_fits()

    def show_what_fits(self) -> None:
        show_those_that_fit(self, {part: self.room_for(part) for part in self.spare_parts()})


def show_those_that_fit(holder: QWidget, spare: dict[QWidget, int]) -> None:
    """Each has its width, which the holder's least size leaves out. Those that go first come first."""
    over = holder.minimumSizeHint().width() + sum(spare.values()) - holder.width()
    for part, width in spare.items():
        part.setVisible(over <= 0)
        over -= width
