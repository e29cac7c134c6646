"""Times a step and each drag with each view of the inside of a step showing. Exits 1 if a budget is missed.

xvfb-run -s '-screen 0 1920x1080x24' python -m tests.benchmarks.views
"""

import statistics
import sys

from tests.benchmarks import gestures  # first, since it sets the threads before numpy loads

# isort: split
from PySide6.QtCore import QPoint

from tests.benchmarks.gestures import GESTURES, drag, edit, spans_ms, wiggle

VIEWS = {
    "first screen": "",
    "worked step": "5",
    "derivation": "6",
    "errors and squares": "E S",
    "gradient, field, equal axes": "G Shift+G Q",
    "slice": "2",
    "slice, θ₀ = 0": "0",
    "3D": "3",
    "all in 2D at once": "5 E S G Shift+G Q",
    "first screen, after all": "2 3 5 6 1 4",
}
RUNS = ((0.25, 3), (0.995, 300), (1.01, 300))  # α as a share of the stable limit, and the step


def drag_line(user):
    user.key("Home")
    return edit(user, user.on_data(*user.data_view.handles()[-1].place))


def own_gesture(user):
    """A drag in the picture of the cost, which sets the start or orbits; or a scroll of the table."""
    if user.page.objectName() == "workedPage":
        return spans_ms(lambda n: user.wheel(user.place(user.page.table), n), [-3, -3, 3] * 10)
    middle = user.place(user.cost_plot) + QPoint(-60, 40)
    return drag(user, [middle, *wiggle(middle)])


TIMED = {name: GESTURES[name] for name in ("step", "drag a point", "drag α")}
TIMED |= {"drag the line": drag_line, "drag or scroll in it": own_gesture}


def time_view(m, keys):
    """For each gesture, the median in the slowest of the runs, and the single worst time of all."""
    found = {name: [] for name in TIMED}
    for of_limit, step in RUNS:
        user = gestures.open_window(m, of_limit)
        user.key(*keys.split())
        if user.page.objectName() == "derivationPage":
            user.click_button("All")
        if not user.document.experiment.model.intercept:
            user.type_into("alphaField", of_limit * user.playback.run.alpha_max)
        for name, gesture in TIMED.items():
            user.go_to(step)
            found[name].append(gesture(user))
        user.window.close_unasked()
    return [(max(map(statistics.median, runs)), max(map(max, runs))) for runs in found.values()]


def main():
    met = True
    with gestures.application():
        for m in (100, 1_000_000):
            print(f"\n| {m:,} rows |", " | ".join(TIMED), "|\n" + "|---" * (len(TIMED) + 1) + "|")
            for view, keys in VIEWS.items():
                budget, cells = 50 if m > 100 else 33 if keys == "3" else 16, time_view(m, keys)
                met &= all(median < budget for median, _ in cells)
                print(f"| {view} |", " | ".join(f"{a:.1f} ({b:.0f})" for a, b in cells), "|", flush=True)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
