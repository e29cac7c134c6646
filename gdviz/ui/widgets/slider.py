"""A slider that jumps to where it is pressed, with room for marks under its track."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QSlider

from gdviz.ui import theme
from gdviz.ui.widgets.labels import text_widths

POSITIONS = 10_000
LOST_RELEASE_MS = 200
HANDLE_RADIUS, TRACK_Y, TRACK_HEIGHT = 7, 11, 4
INSET = HANDLE_RADIUS + 3
TRACK_ROOM = TRACK_Y + INSET  # below it are only the captions


class Slider(QSlider):
    """Its place is a share from 0 to 1. It reports the user's moves, and is told where to stand."""

    dragged = Signal(float)
    nudged = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setRange(0, POSITIONS)
        self.setFont(theme.sized_font(0.9))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(TRACK_Y + HANDLE_RADIUS + 2 + self.fontMetrics().height())
        self.width_of, self._baseline = text_widths(self.font()), self.height() - self.fontMetrics().descent()
        self._grip, self._turned = 0.0, 0
        # A dialog or a menu that comes up during a drag takes the release.
        self._watch = QTimer(self, interval=LOST_RELEASE_MS)
        self._watch.timeout.connect(self._look_for_a_lost_release)

    @property
    def share(self) -> float:
        return self.value() / POSITIONS

    def stand_at(self, share: float) -> None:
        self.setValue(round(min(max(share, 0), 1) * POSITIONS))

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        self.update(0, 0, self.width(), TRACK_ROOM)

    def x_of(self, share: float) -> float:
        return INSET + share * (self.width() - 2 * INSET)

    def paint_track(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_captions(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_span(self, painter: QPainter, first: float, last: float, colour: str) -> None:
        left, right = self.x_of(first), self.x_of(last)
        painter.fillRect(QRectF(left, TRACK_Y - TRACK_HEIGHT / 2, right - left, TRACK_HEIGHT), QColor(colour))

    def paint_caption(self, painter: QPainter, share: float, text: str) -> None:
        width = self.width_of(text)
        left = max(min(self.x_of(share) - width / 2, self.width() - width), 0)
        painter.setPen(QColor(theme.current().muted))
        painter.drawText(QPointF(left, self._baseline), text)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_track(painter)
            if event.rect().bottom() >= TRACK_ROOM:
                self.paint_captions(painter)
            centre = QPointF(self.x_of(self.share), TRACK_Y)
            edge = colours.accent if self.isEnabled() else colours.faint
            painter.setPen(Qt.PenStyle.NoPen)
            rings = (
                [(HANDLE_RADIUS + 3, theme.tint(edge, 0.3))] if self.hasFocus() or self.isSliderDown() else []
            )
            for radius, colour in (
                *rings,
                (HANDLE_RADIUS, QColor(edge)),
                (HANDLE_RADIUS - 2.5, QColor(colours.card)),
            ):
                painter.setBrush(colour)
                painter.drawEllipse(centre, radius, radius)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            offset = self.x_of(self.share) - event.position().x()
            on_handle = abs(offset) <= HANDLE_RADIUS
            self._grip = offset if on_handle else 0.0
            self.setSliderDown(True)
            self._watch.start()
            if not on_handle:
                self.mouseMoveEvent(event)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() + self._grip - INSET) / (self.width() - 2 * INSET)
            self.dragged.emit(min(max(share, 0.0), 1.0))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._let_go()

    def _look_for_a_lost_release(self) -> None:
        if not QApplication.mouseButtons():
            self._let_go()

    def _let_go(self) -> None:
        self._watch.stop()
        self.setSliderDown(False)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.nudged.emit(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends a notch in many small parts.
        self._turned += event.angleDelta().y()
        if notches := int(self._turned / 120):
            self._turned -= 120 * notches
            self.nudged.emit(notches)
