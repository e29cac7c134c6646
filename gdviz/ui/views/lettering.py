"""Text in a plot, kept inside it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from gdviz.ui import theme
from gdviz.ui.views.ink import NO_PEN, pen
from gdviz.ui.widgets.labels import text_widths

CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
NAME_REACH = 10
TYPE_SHARES = (0.9, 0.8, 0.7)  # few sizes, so that live numbers seldom change theirs


def label(painter: QPainter, text: str, anchor: QPointF, side: tuple[float, float], within: QRectF) -> QRectF:
    """Text beside an anchor; `side` runs from (−1, −1), left of and above it, to (1, 1)."""
    box = placed(painter, text, anchor, side, within)
    painter.drawText(box, CENTRED, text)
    return box


def backed_label(
    painter: QPainter, text: str, anchor: QPointF, side: tuple[float, float], within: QRectF
) -> None:
    """For a place that lines may cross."""
    stroke = painter.pen()
    painter.setPen(NO_PEN)
    painter.setBrush(theme.tint(theme.current().card, 0.8))
    painter.drawRoundedRect(placed(painter, text, anchor, side, within).adjusted(-2, 0, 2, 0), 3, 3)
    painter.setPen(stroke)
    label(painter, text, anchor, side, within)


def name_mark(
    painter: QPainter,
    name: str,
    spot: QPointF,
    sides: Sequence[tuple[int, int]],
    within: QRectF,
    taken: Sequence[QRectF] = (),
    backed: bool = False,
) -> QRectF:
    """On the first side that is clear of the mark and these boxes. Returns its box, empty if none is."""
    reach = NAME_REACH * theme.ink_scale()
    mark = QRectF(spot, spot).adjusted(-reach / 2, -reach / 2, reach / 2, reach / 2)
    for across, down in sides:
        anchor = spot + QPointF(across, down * (0.4 if across else 1)) * reach
        box = placed(painter, name, anchor, (across, down), within)
        if not any(map(box.intersects, (mark, *taken))):
            painter.setPen(QColor(theme.current().text))
            (backed_label if backed else label)(painter, name, anchor, (across, down), within)
            return box
    return QRectF()


def chip(painter: QPainter, text: str, anchor: QPointF, side: tuple[float, float], within: QRectF) -> None:
    """A label on its own backing, for text that lies over a picture."""
    colours = theme.current()
    box = placed(painter, text, anchor, side, within.adjusted(4, 4, -4, -4), padding=(10, 5))
    painter.setPen(pen(colours.border))
    painter.setBrush(theme.tint(colours.card, 0.94))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
    painter.setPen(QColor(colours.text))
    painter.drawText(box, CENTRED, text)


def placed(
    painter: QPainter,
    text: str,
    anchor: QPointF,
    side: tuple[float, float],
    within: QRectF,
    padding: tuple[int, int] = (0, 0),
) -> QRectF:
    size = _size_of(text, painter.font(), round(within.width()) - 2 * padding[0])
    width, height = size.width() + 2 * padding[0] + 1, size.height() + 2 * padding[1]
    left, top = anchor.x() + (side[0] - 1) * width / 2, anchor.y() + (side[1] - 1) * height / 2
    left = max(min(left, within.right() - width), within.left())
    top = max(min(top, within.bottom() - height), within.top())
    return QRectF(round(left), round(top), width, height)


@contextmanager
def type_that_fits(painter: QPainter, texts: Sequence[str], room: float) -> Iterator[QFontMetrics]:
    """Within it the painter's type is as much smaller as these lines need, down to a limit."""
    usual = painter.font()
    for share in TYPE_SHARES:
        if max(map(text_widths(painter.font()), texts)) <= room:
            break
        smaller = QFont(usual)
        smaller.setPointSizeF(usual.pointSizeF() * share)
        painter.setFont(smaller)
    yield painter.fontMetrics()
    painter.setFont(usual)


@lru_cache(maxsize=256)
def _size_of(text: str, font: QFont, room: int) -> QRect:
    return QFontMetrics(font).boundingRect(QRect(0, 0, room, 0), Qt.TextFlag.TextWordWrap, text)
