"""Labels."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import (
    QLabel,
)

from gdviz.ui import theme

AS_ZEROS = str.maketrans("123456789", "0" * 9)


@lru_cache(maxsize=16)
def text_widths(font: QFont) -> Callable[[str], int]:
    """Digits are all as wide, so few live numbers need measuring."""
    metrics = QFontMetrics(font)
    # Wrapping Qt's own method would have PySide load all its signatures.
    measure = lru_cache(maxsize=2048)(lambda text: metrics.horizontalAdvance(text))
    return lambda text: measure(text.translate(AS_ZEROS))


def text_label(text: str = "", *, muted: bool = False, scale: float = 1.0, bold: bool = False) -> QLabel:
    """Always plain text, so that a name such as <b>x</b> stays what it is."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    label.setFont(theme.sized_font(scale, bold))
    if muted:
        label.setProperty("tone", "muted")
    return label


def reserve(label: QLabel, widest: str) -> QLabel:
    """A fixed size keeps the layout still, and spares it a pass at each new value."""
    metrics = label.fontMetrics()
    label.setFixedSize(metrics.horizontalAdvance(widest) + 2, metrics.height() + 2)
    return label
