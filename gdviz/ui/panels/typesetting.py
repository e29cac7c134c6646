"""Has LaTeX typeset, and finds where each marked symbol landed.

ziamath runs in a process of its own: it takes 0.1 s to load and 30 ms for a formula, and cannot pause.
"""

import atexit
import json
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, QProcess, QRectF, QSizeF, Signal
from PySide6.QtSvg import QSvgRenderer

from gdviz.text.symbols import Symbol

MARK = re.compile(r"⟦(\w+)\|([^⟧]*)⟧")
type Order = tuple[str, int]  # LaTeX, and the size of its type in pixels


class Typeset(NamedTuple):
    svg: str  # in black
    size: QSizeF
    baseline: float
    symbols: list[tuple[Symbol, QRectF]]


def symbols_in(latex: str) -> list[Symbol]:
    return [Symbol[name] for name, _ in MARK.findall(latex)]


class Typesetter(QObject):
    delivered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._done: dict[Order, Typeset] = {}
        self.awaited: list[Order] = []
        self._worker = QProcess(self)
        self._worker.setProgram(sys.executable)
        self._worker.setArguments(["-P", str(Path(__file__).with_name("typeset_worker.py"))])
        self._worker.readyReadStandardOutput.connect(self._receive)
        for signal in (self._worker.finished, self._worker.errorOccurred):
            signal.connect(self._give_up)
        atexit.register(self._stop)

    def typeset(self, latex: str, pixels: int) -> Typeset | None:
        """None until it has been delivered."""
        if (order := (latex, pixels)) not in self._done and order not in self.awaited:
            self.awaited.append(order)
            if self._worker.state() == QProcess.ProcessState.NotRunning:
                self._worker.start()
            # A start that fails at once has given up on all orders.
            if self.awaited:
                self._worker.write(_request(*order))
        return self._done.get(order)

    def _receive(self) -> None:
        while self._worker.canReadLine():
            order = self.awaited.pop(0)
            self._done[order] = _measured(order[0], *json.loads(bytes(self._worker.readLine().data())))
        self.delivered.emit()

    def _give_up(self) -> None:
        """The next order starts another worker."""
        if self.awaited:
            self.awaited.clear()
            said = self._worker.readAllStandardError().toStdString() or self._worker.errorString()
            raise RuntimeError(f"the typesetter ended: {said}")

    def _stop(self) -> None:
        self._worker.blockSignals(True)
        self._worker.kill()
        self._worker.waitForFinished()


@cache
def typesetter() -> Typesetter:
    return Typesetter()


def _request(latex: str, pixels: int) -> bytes:
    """Each mark is set in a colour of its own, which then tells its strokes from the others."""
    colours: list[str] = []

    def coloured(mark: re.Match[str]) -> str:
        colours.append(f"#{len(colours) + 1:06x}")
        return rf"{{\color{{{colours[-1]}}}{mark[2]}}}"

    return json.dumps([MARK.sub(coloured, latex), pixels, colours]).encode() + b"\n"


def _measured(latex: str, svg: str, strokes: list[list[str]]) -> Typeset:
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    whole, symbols = renderer.viewBoxF(), []
    for symbol, names in zip(symbols_in(latex), strokes, strict=True):
        box = QRectF()
        for name in names:
            box |= renderer.boundsOnElement(name)
        symbols.append((symbol, box.translated(-whole.topLeft())))
    return Typeset(svg, whole.size(), -whole.top(), symbols)
