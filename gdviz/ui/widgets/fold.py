"""A card that stays folded to one line until it is wanted. Its controls are built when it first opens."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QVBoxLayout, QWidget

from gdviz.ui import theme
from gdviz.ui.theme import GAP, PAD, TIGHT
from gdviz.ui.widgets.cards import Panel

INSET = 6  # of the words, within the ring that shows the focus


class _Heading(QAbstractButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setText(title)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(self.fontMetrics().height() + PAD)
        self.summary = ""
        self.clicked_at: QPointF | None = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked_at = event.globalPosition()
        super().mouseReleaseEvent(event)
        self.clicked_at = None

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = theme.current(), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QColor(colours.accent))
                painter.setBrush(QColor(colours.accent_wash))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            arms = ((0, -2), (4, 2), (8, -2)) if self.isChecked() else ((2, -4), (6, 0), (2, 4))
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.muted))
            painter.drawPolyline([QPointF(INSET + x + 0.5, middle + y) for x, y in arms])
            room = QRectF(self.rect()).adjusted(INSET + 2 * GAP, 0, -INSET, 0)
            painter.setFont(theme.sized_font(bold=True))
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.text))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self.text())
            left = room.width() - painter.fontMetrics().horizontalAdvance(self.text()) - GAP
            if not self.isChecked():
                painter.setFont(theme.sized_font())
                painter.setPen(QColor(colours.muted))
                summary = painter.fontMetrics().elidedText(
                    self.summary, Qt.TextElideMode.ElideRight, int(left)
                )
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, summary)


class Fold(Panel):
    def __init__(self, title: str, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self.heading, self._build = _Heading(title), build
        self.content: QWidget | None = None
        self._shielded_at: QPointF | None = None
        self.setMouseTracking(True)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(PAD - INSET, TIGHT, PAD - INSET, TIGHT)
        self._column.setSpacing(0)
        self._column.addWidget(self.heading)
        self.heading.toggled.connect(self._open)

    def summarise(self, summary: str) -> None:
        if summary != self.heading.summary:
            self.heading.summary = summary
            self.heading.setAccessibleDescription(summary)
            self.heading.update()

    def _open(self, wanted: bool) -> None:
        if self.content is None:
            self.content = self._build()
            self.content.setContentsMargins(INSET, 0, INSET, 0)
            self._column.addWidget(self.content)
        self.content.setVisible(wanted)
        self._shield(self.heading.clicked_at if wanted else None)

    def _shield(self, place: QPointF | None) -> None:
        """The card opens upwards, under the mouse. Until that has moved, another click closes it again."""
        self._shielded_at = place
        if self.content is not None:
            self.content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, place is not None)

    def _is_at_rest(self, event: QMouseEvent) -> bool:
        place = self._shielded_at
        return (
            place is not None
            and (event.globalPosition() - place).manhattanLength() < QApplication.startDragDistance()
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._is_at_rest(event):
            self._shield(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_at_rest(event):
            self.heading.setChecked(False)
        else:
            event.ignore()
