"""A window as the program makes it, and the clocks that time it."""

import gc
import statistics
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gdviz.core.experiment import Moment
from gdviz.ui.window import Window
from tests.ui.driver import Driver
from tests.ui.setting_up import set_up

SECONDS_A_GESTURE = 1


class Timing(NamedTuple):
    median: float  # ms from an event until the window is painted
    block: float  # the longest time in which the window did not listen


@contextmanager
def application():
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        set_up(app, folder)
        yield Path(folder)


@contextmanager
def window_on(experiment):
    user = Driver(Window(Moment(experiment)))
    user.window.resize(1440, 900)
    gc.collect()
    gc.freeze()  # as the program does
    yield user
    user.window.close_unasked()
    user.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.unfreeze()


class Paints(QObject):
    """When the window has finished each painting."""

    def __init__(self, window):
        super().__init__()
        self.times = []
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        window.event(event)
        self.times.append(time.perf_counter())
        return True


def spans_ms(user, action, items):
    """From each action until the window has been painted, or until it is over if it paints nothing."""
    spans, paints, deadline = [], Paints(user.window), time.perf_counter() + SECONDS_A_GESTURE
    for item in items:
        paints.times.clear()
        start = time.perf_counter()
        action(item)
        QApplication.processEvents()
        spans.append(1e3 * (min(paints.times, default=time.perf_counter()) - start))
        if time.perf_counter() > deadline:
            break
    return spans


def rest(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def timed(work, user):
    """`work` returns its spans. A pulse, which beats whenever the window listens, shows the blocks."""
    beats, pulse = [time.perf_counter()], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    spans = work(user)
    rest(40)
    pulse.stop()
    return Timing(statistics.median(spans), 1e3 * max(b - a for a, b in pairwise(beats)))
