"""Each method, cost and model on 20,000 rows, and a race of six on 100. Exits 1 if a budget is missed.

xvfb-run -s '-screen 0 1920x1080x24' python -m tests.benchmarks.methods

The step is timed from outside by ../shared/tools/time_window.py.
"""

import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks import gestures  # first, since it sets the threads before numpy loads

# isort: split
import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gdviz.core.experiment import MethodSettings
from gdviz.core.methods import METHODS
from tests.benchmarks.against_orange import timed
from tests.benchmarks.tables import rising_rows, write_table
from tests.support import experiment_of
from tests.ui.driver import LEFT, PLAIN

M = 20_000
CASES = [{"method": name} for name in METHODS]
CASES += [{"cost": "absolute"}, {"cost": "signed"}, {"cost": "absolute", "method": "hill-climb"}]
CASES += [
    {"scale": True},
    {"intercept": False},
    {"degree": 15},
    {"degree": 15, "cost": "absolute"},
    {"features": 8},
]


def flags_of(case):
    words = {"scale": ["--scale"], "intercept": ["--no-intercept"], "features": []}
    return [word for name, value in case.items() for word in words.get(name, [f"--{name}", value])]


def rows_of(case):
    rows, others = rising_rows(M), (rising_rows(M)[:, 0] for _ in range(case.get("features", 1) - 1))
    return np.column_stack([rows[:, 0], *others, rows[:, 1]])


def longest_block(user):
    """Of a click at step 100 and the second after it, and of a second of Play at full speed."""
    user.go_to(100)
    place = user.place(user.data_view, QPoint(120, 90))
    user.press(place)
    spans = gestures.spans_ms(lambda _: QTest.mouseRelease(user.handle, LEFT, PLAIN, place), [None])
    user.choose_speed(100_000)
    for keys in ([], ["Space"]):
        spans += gestures.spans_ms(lambda key: QTest.keySequence(user.handle, key), keys)
        deadline = time.perf_counter() + 1
        while time.perf_counter() < deadline:
            spans += gestures.spans_ms(lambda _: None, [None])
    user.window.close_unasked()
    return max(spans)


def race_frames():
    names = ("batch", "sequential", "stochastic", "momentum", "adam", "anneal")
    methods = tuple(MethodSettings(name, lane=lane) for lane, name in enumerate(names))
    user = gestures.window_on(replace(experiment_of(rising_rows(100)), methods=methods))
    frames = []
    user.playback.changed.connect(lambda: frames.append(time.perf_counter()))
    user.key("7", "Space")
    user.wait_until(lambda: not user.playback.playing, seconds=60)
    gaps = np.diff(frames) * 1e3
    return 1e3 / gaps.mean(), np.quantile(gaps, 0.99)


def main():
    met, plain = True, None
    print("| options | step, ms | to plain descent | edit, ms | longest block, ms |\n" + "|---" * 5 + "|")
    with gestures.application() as folder:
        for case in CASES:
            rows = rows_of(case)
            table = write_table(Path(folder, "table.csv"), rows)
            runs = [timed(sys.executable, "time_window.py", table, *flags_of(case)) for _ in range(3)]
            step, edit = (statistics.median(run[key] for run in runs) for key in ("step_ms", "edit_ms"))
            settings = {name: value for name, value in case.items() if name != "features"}
            block, plain = longest_block(gestures.window_on(experiment_of(rows, **settings))), plain or step
            met &= step <= 4 * plain and block < 50
            name = " ".join(map(str, flags_of(case))) or f"{case['features']} features"
            print(f"| `{name}` | {step:.1f} | {step / plain:.1f}x | {edit:.1f} | {block:.0f} |", flush=True)
        rate, slow = race_frames()
    print(f"\nSix runs: {rate:.0f} frames a second, and 99% of them within {slow:.0f} ms")
    return 0 if met and rate >= 60 else 1


if __name__ == "__main__":
    sys.exit(main())
