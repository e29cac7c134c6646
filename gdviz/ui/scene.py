"""All that views share. They read it and listen to it, and so never need each other."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Signal

from gdviz.core.arrays import Array, Indices
from gdviz.text import notation
from gdviz.text.notation import Notation
from gdviz.text.symbols import Symbol
from gdviz.ui.document import Document
from gdviz.ui.playback import Playback


class Option(Enum):
    BEST_LINE = auto()
    EARLIER_LINES = auto()
    ERRORS = auto()
    SQUARES = auto()
    STEP_ARROW = auto()
    FIELD = auto()
    EQUAL_AXES = auto()
    LOG_CURVE = auto()
    LOG_HEIGHT = auto()
    BASINS = auto()


class Options(QObject):
    """What the user has chosen to see. None of it changes a number, so none of it is an edit."""

    changed = Signal()

    def __init__(self, parent: QObject, like: Options | None = None) -> None:
        super().__init__(parent)
        self._chosen: set[Option] = {Option.EARLIER_LINES} if like is None else like._chosen
        self._axes: tuple[int, int] = (0, 1) if like is None else like._axes

    def __contains__(self, option: Option) -> bool:
        return option in self._chosen

    def axes(self, size: int) -> tuple[int, int]:
        """Which two parts of a θ of that size the pictures of the cost and the readouts show."""
        return self._axes if size > max(2, *self._axes) else (0, min(size - 1, 1))

    def choose_axes(self, first: int, second: int) -> None:
        self._axes = first, second
        self.changed.emit()

    def use_notation(self, chosen: Notation) -> None:
        notation.use(chosen)
        self.changed.emit()

    def choose(self, option: Option, chosen: bool) -> None:
        self._chosen = self._chosen | {option} if chosen else self._chosen - {option}
        self.changed.emit()


class Spotlight(QObject):
    """What is being pointed at in one view, for the others to light; and the points that are selected."""

    changed = Signal()
    selected = Signal()
    typed = Signal()  # points were given as numbers, and so may lie anywhere

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.point: int | None = None
        self.symbol: Symbol | None = None
        self.theta: Array | None = None
        self.selection: Indices = np.arange(0)

    def select(self, points: Indices | list[int]) -> None:
        if len(points) or len(self.selection):
            self.selection = np.asarray(points, dtype=np.int64)
            self.selected.emit()

    def on_point(self, index: int | None) -> None:
        if index != self.point:
            self.point = index
            self.changed.emit()

    def on_symbol(self, symbol: Symbol | None) -> None:
        if symbol is not self.symbol:
            self.symbol = symbol
            self.changed.emit()

    def on_theta(self, theta: Array | None) -> None:
        if theta is not None or self.theta is not None:
            self.theta = theta
            self.changed.emit()


class Scene(NamedTuple):
    document: Document
    playback: Playback
    options: Options
    spotlight: Spotlight
