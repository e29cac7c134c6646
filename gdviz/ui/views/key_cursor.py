"""A cursor that the keyboard moves over a plot. It works by sending the events of a mouse."""

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from gdviz.ui import speech, theme
from gdviz.ui.views import ink
lazy from gdviz.ui.views.plot import Plot

Key, Modifier, Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
STRIDE = 10
WAYS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}


class KeyCursor:
    def __init__(self, plot: Plot) -> None:
        self._plot, self.spot = plot, plot.pointer or plot.canvas.area.center()

    def take(self, event: QKeyEvent) -> bool:
        """Whether the key was one of the cursor's."""
        key, text, area = Key(event.key()), event.text(), self._plot.canvas.area
        self.spot = self.spot if area.contains(self.spot) else area.center()
        if key in WAYS and event.modifiers() & (Modifier.ShiftModifier | Modifier.ControlModifier):
            x, y = (self.spot + QPointF(*WAYS[key]) * STRIDE).toTuple()
            goal = QPointF(
                min(max(x, area.left()), area.right() - 1), min(max(y, area.top()), area.bottom() - 1)
            )
            if event.modifiers() & Modifier.ControlModifier:
                self._press_and_release(goal)
            self.spot = goal
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._press_and_release(self.spot)
        elif text in ("+", "-"):
            turn = QPoint(0, 120 if text == "+" else -120)
            wheel = QWheelEvent(
                self.spot,
                self.spot,
                QPoint(),
                turn,
                Button.NoButton,
                Modifier.NoModifier,
                Qt.ScrollPhase.NoScrollPhase,
                False,
            )
            self._plot.wheelEvent(wheel)
        elif text in (",", "."):
            self.spot = self._plot.landmark(1 if text == "." else -1) or self.spot
        else:
            return False
        self._plot.point_at(self.spot)
        if speech.is_heard():
            speech.announce(self._plot, self._plot.place_in_words(self.spot))
        return True

    def _press_and_release(self, goal: QPointF) -> None:
        def event(kind: QEvent.Type, spot: QPointF, held: Qt.MouseButton) -> QMouseEvent:
            return QMouseEvent(kind, spot, spot, Button.LeftButton, held, Modifier.NoModifier)

        self._plot.mousePressEvent(event(QEvent.Type.MouseButtonPress, self.spot, Button.LeftButton))
        if goal != self.spot:
            self._plot.mouseMoveEvent(event(QEvent.Type.MouseMove, goal, Button.LeftButton))
        self._plot.mouseReleaseEvent(event(QEvent.Type.MouseButtonRelease, goal, Button.NoButton))

    def paint(self, painter: QPainter) -> None:
        colours = theme.current()
        painter.setOpacity(1)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(ink.pen(colours.accent, 2))
        painter.drawRect(self._plot.canvas.area.adjusted(1, 1, -1, -1))
        arms = [
            QLineF(self.spot + QPointF(*way) * 5, self.spot + QPointF(*way) * 15) for way in WAYS.values()
        ]
        for colour, width in ((colours.card, 4), (colours.text, 1.5)):
            painter.setPen(ink.pen(colour, width))
            painter.drawLines(arms)
