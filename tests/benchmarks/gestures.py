"""Times each gesture until the window is painted, at 1440x900, and the command line.

xvfb-run -s '-screen 0 1920x1080x24' python -m tests.benchmarks.gestures
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does

import gc
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint, QSettings
from PySide6.QtWidgets import QApplication

from gdviz.core.experiment import Moment
from gdviz.core.rules import State
from gdviz.ui.application import configure, recall_choices
from gdviz.ui.window import Window
from tests.benchmarks.tables import rising_rows, write_table
from tests.support import gdviz, run_of
from tests.ui.driver import Driver

RUNS = {
    # rows, α as a share of the stable limit, step
    "100 rows, step 100": (100, 0.25, 100),
    "zigzagging, step 300": (100, 0.995, 300),
    "diverging, step 300": (100, 1.01, 300),
    "step 1,000,000": (100, 1e-4, 1_000_000),
    "2,000 rows": (2000, 0.25, 100),
    "1,000,000 rows": (1_000_000, 0.25, 100),
}


def spans_ms(action, items):
    spans = []
    for item in items:
        start = time.perf_counter()
        action(item)
        QApplication.processEvents()
        spans.append(1e3 * (time.perf_counter() - start))
    return spans


def wiggle(place, towards=-1):
    return [place + QPoint(towards * (n % 7 + 3), 4 * (n % 5)) for n in range(40)]


def drag(user, places):
    user.press(places[0])
    spans = spans_ms(user.hover, places[1:])
    user.release(places[-1])
    return spans


def edit(user, place, towards=-1):
    spans = drag(user, [place, *wiggle(place, towards)])
    user.key("Ctrl+Z")
    return spans


def drag_alpha(user):
    slider = user.widget("alphaSlider")
    handle = user.on_slider(slider, slider.share)
    # A tiny α holds the handle at the left end, where only a move to the right changes anything.
    return edit(user, handle, towards=3 if slider.share == 0 else -3)


def play(user):
    user.choose_speed(100_000)
    user.key("Home", "Space")
    spans, deadline = [], time.perf_counter() + 2
    while user.playback.playing and time.perf_counter() < deadline:
        spans += spans_ms(lambda _: None, [None])
    user.key("Home")
    return [span for span in spans if span > 0.3] or spans


def scrub(user):
    timeline = user.widget("timeline")
    return drag(user, [user.on_slider(timeline, share / 50) for share in (*range(50, 0, -1), *range(51))])


GESTURES = {
    "step": lambda user: spans_ms(user.key, ["Left", "Right"] * 20),
    "drag a point": lambda user: edit(user, user.on_data(*user.document.experiment.data.point(0))),
    "drag the start": lambda user: edit(user, user.on_cost(0, 0)),
    "drag α": drag_alpha,
    "hover the data": lambda user: spans_ms(user.hover, wiggle(user.on_data(2, 2.4))),
    "hover the contours": lambda user: spans_ms(user.hover, wiggle(user.place(user.cost_view))),
    "zoom the data": lambda user: spans_ms(lambda n: user.wheel(user.place(user.data_view), n), [1, -1] * 10),
    "zoom the contours": lambda user: spans_ms(
        lambda n: user.wheel(user.place(user.cost_view), n), [1, -1] * 10
    ),
    "scrub": scrub,
    "a frame of Play": play,
}


def open_window(rows, of_limit):
    return window_on(run_of(rising_rows(rows), of_limit=of_limit).experiment)


def window_on(experiment):
    user = Driver(Window(Moment(experiment)))
    user.window.resize(1440, 900)
    gc.freeze()  # as the program does
    return user


def time_window(rows, of_limit, step):
    user, cells = open_window(rows, of_limit), []
    for gesture in GESTURES.values():
        user.go_to(step)
        spans = gesture(user)
        cells.append(f"{statistics.median(spans):.1f} ({max(spans):.0f})")
    user.window.close_unasked()
    return cells


def time_command_line(folder):
    small, large = (write_table(folder / f"{m}.csv", rising_rows(m)) for m in (100, 1_000_000))
    crawl = ("--alpha", 1e-7, "--steps")
    for name, arguments in {
        "100 rows, until converged": (small,),
        "1,000,000 rows, until converged": (large,),
        "10,000,000 steps": (small, *crawl, 10**7),
        "1,000,000 steps with --trace": (small, *crawl, 10**6, "--trace", folder / "trace.csv"),
    }.items():
        spans = spans_ms(lambda each: gdviz("run", *each, check=True), [arguments] * 3)
        print(f"| {name} | {statistics.median(spans) / 1e3:.2f} |")


def time_bare_step():
    for m in (100, 1_000_000):
        run = run_of(rising_rows(m))
        start, state = time.perf_counter(), State(run.start)
        for _ in range(100_000):
            state = run.method.rule(state, run.task)
        print(f"one step of the rule on {m:,} rows: {10 * (time.perf_counter() - start):.1f} µs")


@contextmanager
def application():
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        configure(app)
        recall_choices(app)
        yield folder


def main():
    with application() as folder:
        columns = [time_window(*settings) for settings in RUNS.values()]
        print("| ms: median (worst) |", " | ".join(RUNS), "|\n" + "|---" * (len(RUNS) + 1) + "|")
        for cells in zip(GESTURES, *columns, strict=True):
            print("|", " | ".join(cells), "|")
        print("\n| `gdviz run` | seconds |\n|---|---|")
        time_command_line(Path(folder))
        time_bare_step()


if __name__ == "__main__":
    main()
