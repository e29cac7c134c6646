"""The rounded panels that the window is made of."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from gdviz.ui import theme
from gdviz.ui.theme import GAP, PAD, TIGHT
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
            # During play only readouts well inside the edge are repainted.
            if self.rect().adjusted(CORNER, 1, -CORNER, -1).contains(event.rect()):
                painter.fillRect(event.rect(), QColor(colours.card))
                return
            painter.fillRect(event.rect(), QColor(colours.window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.border))
            painter.setBrush(QColor(colours.card))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER)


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
