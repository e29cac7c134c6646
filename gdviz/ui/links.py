"""Keeps a hidden view from hearing anything."""

from collections.abc import Callable

from PySide6.QtCore import QMetaObject, QObject, SignalInstance


class Links:
    """Connections that exist only while a view is shown, so that a hidden one costs nothing."""

    def __init__(self) -> None:
        self._pairs: list[tuple[SignalInstance, Callable[..., object]]] = []
        self._made: list[QMetaObject.Connection] = []

    def add(self, slot: Callable[..., object], *signals: SignalInstance) -> None:
        self._pairs += [(signal, slot) for signal in signals]

    def join(self) -> None:
        self._made = self._made or [signal.connect(slot) for signal, slot in self._pairs]

    def part(self) -> None:
        while self._made:
            QObject.disconnect(self._made.pop())
