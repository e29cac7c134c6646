"""The words on the data plot that tell a newcomer what to do."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from gdviz.core.dataset import Dataset
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.views import glyphs, ink, lettering
from gdviz.ui.views.canvas import Canvas
from gdviz.ui.views.scatter import MOST_DOTS

ROOM_AROUND = (16, 10)
HINT_PLACES = ((0.5, 0.76), (1, 0.76), (0, 0.2), (1, 0.93), (0, 0.93), (1, 0.2))


def paint_hint(painter: QPainter, canvas: Canvas, data: Dataset) -> None:
    """Where it hides the fewest points."""
    hint = translate("DataView", "Click to add a point, or drag one.\nThen press Play.")
    area = canvas.area
    whole = lettering.placed(painter, hint, area.center(), (0, 0), area, ROOM_AROUND)
    if whole.height() > area.height() / 4:
        hint = translate("DataView", "Click to add a point")
    x, y = canvas.to_pixels(data.rows(0, MOST_DOTS)).T

    def hidden(spot: QPointF) -> int:
        box = lettering.placed(painter, hint, spot, (0, 0), area, ROOM_AROUND)
        return int(((x > box.left()) & (x < box.right()) & (y > box.top()) & (y < box.bottom())).sum())

    spots = [QPointF(area.left() + a * area.width(), area.top() + b * area.height()) for a, b in HINT_PLACES]
    lettering.chip(painter, hint, min(spots, key=hidden), (0, 0), area)


def paint_invitation(painter: QPainter, area: QRectF, font: QFont) -> None:
    colours = theme.current()
    centre = area.center() - QPointF(0, 44)
    glyphs.disc(painter, centre, 18, colours.accent_wash, colours.card)
    painter.setPen(ink.pen(colours.accent, 2))
    painter.drawLines([QLineF(centre - arm, centre + arm) for arm in (QPointF(8, 0), QPointF(0, 8))])
    painter.setFont(theme.sized_font(1.25, bold=True))
    painter.setPen(QColor(colours.text))
    box = lettering.label(painter, translate("DataView", "Click to add a point"), area.center(), (0, 0), area)
    painter.setFont(font)
    painter.setPen(QColor(colours.muted))
    below = QPointF(centre.x(), box.bottom() + 6)
    lettering.label(painter, translate("DataView", "Shift-drag sprays many"), below, (0, 1), area)
