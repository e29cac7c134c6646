"""The SVG icons of resources/icons, in the theme's colours and sharp at any scale."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from gdviz.locations import resource
from gdviz.ui import theme

ICON_SIZE = 18


def icon(name: str, colour: str | None = None) -> QIcon:
    drawing = resource("icons", f"{name}.svg").read_text()
    scales = {screen.devicePixelRatio() for screen in QApplication.screens()}
    made = QIcon()
    for mode, ink in (
        (QIcon.Mode.Normal, colour or theme.current().text),
        (QIcon.Mode.Disabled, theme.current().faint),
    ):
        for scale in scales:
            made.addPixmap(_render(drawing.replace("currentColor", ink), round(ICON_SIZE * scale)), mode)
    return made


def program_icon() -> QIcon:
    drawing, made = resource("icons", "gdviz.svg").read_text(), QIcon()
    for side in (32, 128):
        made.addPixmap(_render(drawing, side))
    return made


@cache
def _render(drawing: str, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter, QRectF(0, 0, side, side))
    return pixmap
