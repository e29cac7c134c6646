"""Long work, done a few milliseconds at a time between the window's events."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

SECONDS_AT_ONCE, SECONDS_WITHIN_A_FRAME = 0.004, 0.001
# The result is asked for whenever a view repaints. More may be coming, and the user's gestures go first.
QUIET_MS, BREATH_MS = 8, 2
LONGEST_WAIT_SECONDS, SLOW_SECONDS = 0.03, 0.3


class Job[Result]:
    """The work yields each better result, and None where it only pauses."""

    def __init__(self, owner: QObject, improved: Callable[[], object], eager: bool = True) -> None:
        """Eager work begins within the frame that asks for it."""
        self._eager = eager
        self._improved, self._began, self._last_ran = improved, 0.0, 0.0
        self._subject: object = None
        self._work: Iterator[Result | None] | None = None
        self._result: Result | None = None
        self._timer = QTimer(owner, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._work is not None

    @property
    def slow(self) -> bool:
        """It has a first result, and has been refining it for long enough to say so."""
        under_way = self.busy and self._timer.isActive() and self._result is not None
        return under_way and time.perf_counter() - self._began > SLOW_SECONDS

    def result(self, subject: object, begin: Callable[[], Iterator[Result | None]]) -> Result | None:
        """The best so far. A new subject drops the old work and begins afresh."""
        if subject != self._subject:
            self._subject, self._work, self._result = subject, begin(), None
            self._began = time.perf_counter()
            if self._eager:
                self._advance(SECONDS_WITHIN_A_FRAME)
        starving = time.perf_counter() - self._last_ran > LONGEST_WAIT_SECONDS
        if self.busy and not (starving and self._timer.isActive()):
            self._timer.start(QUIET_MS)
        return self._result

    def pause(self) -> None:
        """Until the result is next asked for."""
        self._timer.stop()

    def drop(self) -> None:
        """With its subject, which may hold a great many points."""
        self._timer.stop()
        self._subject = self._work = self._result = None

    def hurry(self) -> bool:
        """Does a share of the work now. Returns whether there was any."""
        if busy := self.busy:
            self._go_on()
        return busy

    def _advance(self, seconds: float) -> None:
        self._last_ran = time.perf_counter()
        deadline = self._last_ran + seconds
        for result in self._work or ():
            self._result = self._result if result is None else result
            if time.perf_counter() > deadline:
                return
        self._work = None

    def _go_on(self) -> None:
        before, was_quick = self._result, self._last_ran - self._began <= SLOW_SECONDS
        self._advance(SECONDS_AT_ONCE)
        if self.busy:
            self._timer.start(BREATH_MS)
        if self._result is not before or not self.busy or (was_quick and self.slow):
            self._improved()
