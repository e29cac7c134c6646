"""A typeset formula. Pointing at a symbol says what it is, and lights it here and in the plots."""

import math

from PySide6.QtCore import QByteArray, QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontInfo,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from gdviz.text.symbols import Symbol, meaning
from gdviz.text.translation import translate
from gdviz.ui import theme
from gdviz.ui.panels.typesetting import Typeset, symbols_in, typesetter
from gdviz.ui.scene import Scene
from gdviz.ui.theme import GAP, TIGHT

MARGIN = 3
REACH = 6
SCALE = 1.3  # of the window's font; the mathematical one looks smaller


def order(latex: str) -> Typeset | None:
    return typesetter().typeset(latex, _pixels())


def _pixels() -> int:
    return round(SCALE * QFontInfo(QApplication.font()).pixelSize())


def _blank() -> Typeset:
    """Keeps about the room of a formula that is still being typeset."""
    return Typeset("", QSizeF(9 * _pixels(), 2.3 * _pixels()), 1.4 * _pixels(), [])


class Formula(QWidget):
    laid_out = Signal()

    def __init__(self, scene: Scene, latex: str) -> None:
        super().__init__()
        self._document, self._spotlight, self._lit = scene.document, scene.spotlight, False
        self._renderer, self._ink = QSvgRenderer(self), ""
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(translate("Derivation", "Formula"))
        self.set_latex(latex)
        typesetter().delivered.connect(self._collect)

    def set_latex(self, latex: str) -> None:
        self.latex, self._ink, self._visited = latex, "", 0
        self._typeset = order(latex) or _blank()
        self.setAccessibleDescription(" ".join(map(self._meaning, dict.fromkeys(symbols_in(latex)))))
        self.setFixedSize(*(math.ceil(side) + 2 * MARGIN for side in self._typeset.size.toTuple()))
        self.laid_out.emit()
        self.update()

    def _meaning(self, symbol: Symbol) -> str:
        return meaning(symbol, self._document.experiment)

    def _collect(self) -> None:
        if not self._typeset.svg and order(self.latex):
            self.set_latex(self.latex)

    @property
    def axis_height(self) -> float:
        """From the top to where its fraction bars and equals signs lie."""
        return MARGIN + self._typeset.baseline - 0.26 * _pixels()

    def symbols(self) -> list[tuple[Symbol, QRectF]]:
        return [(symbol, box.translated(MARGIN, MARGIN)) for symbol, box in self._typeset.symbols]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if not self._typeset.svg:
                painter.setBrush(QColor(theme.current().grid))
                painter.drawRoundedRect(self.rect().adjusted(MARGIN, GAP, -MARGIN, -GAP), TIGHT, TIGHT)
                return
            if self._ink != theme.current().text:
                self._ink = theme.current().text
                svg = self._typeset.svg.replace('"black"', f'"{self._ink}"')
                self._renderer.load(QByteArray(svg.encode()))
            painter.setBrush(theme.tint(theme.current().glow, 0.4))
            for symbol, box in self.symbols():
                if self._lit and symbol is self._spotlight.symbol:
                    painter.drawRoundedRect(box.adjusted(-2, -MARGIN, 2, MARGIN), 3, 3)
            self._renderer.render(painter, QRectF(QPointF(MARGIN, MARGIN), self._typeset.size))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, y = event.position().x(), event.position().y()

        def distance(found: tuple[Symbol, QRectF]) -> float:
            box = found[1]
            return math.hypot(
                max(box.left() - x, x - box.right(), 0), max(box.top() - y, y - box.bottom(), 0)
            )

        if nearest := min(self.symbols(), key=distance, default=None):
            self._light(nearest[0] if distance(nearest) <= REACH else None, round(nearest[1].left()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._visit(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._light(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        onwards = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        event.setAccepted(onwards is not None)
        if onwards:
            self._visit(onwards)

    def _visit(self, onwards: int) -> None:
        if symbols := sorted(self.symbols(), key=lambda found: found[1].left()):
            self._visited = (self._visited + onwards) % len(symbols)
            self._light(symbols[self._visited][0], round(symbols[self._visited][1].left()))

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._collect()

    def hideEvent(self, event: QHideEvent) -> None:
        self._light(None)

    def _light(self, symbol: Symbol | None, x: int = 0) -> None:
        if symbol is (self._spotlight.symbol if self._lit else None):
            return
        self._lit = symbol is not None
        self._spotlight.on_symbol(symbol)
        words = "" if symbol is None else self._meaning(symbol)
        QToolTip.showText(self.mapToGlobal(QPoint(x, self.height() - 14)), words, self, msecShowTime=600_000)
        self.update()
