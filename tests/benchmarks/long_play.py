"""Plays with edits, views and Undo, and prints the memory of each minute. Exits 1 unless it levels off.

xvfb-run -s '-screen 0 1920x1080x24' python -m tests.benchmarks.long_play [MINUTES]    # Linux only
"""

import random
import resource
import sys
import time
from pathlib import Path

from tests.benchmarks.bench import application, rest, window_on
from tests.benchmarks.gestures import drag, wiggle
from tests.benchmarks.tables import rising_rows
from tests.support import experiment_of

KEYS = [*"123456789=DESGZP", "Shift+P", "Shift+P", "Ctrl+Z", "Ctrl+Y", "Ctrl+D"]


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def use_for_a_minute(user):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        place = user.on_data(random.uniform(0.5, 3.5), random.uniform(1.5, 3))
        drag(user, place, wiggle(place)[:4])
        user.click(place)
        user.key(random.choice(KEYS), "F", *["Space"] * (not user.playback.playing))
        rest(150)


def main(minutes="10"):
    sizes = []
    with application(), window_on(experiment_of(rising_rows(1000))) as user:
        for minute in range(int(minutes)):
            use_for_a_minute(user)
            sizes.append(megabytes())
            print(f"minute {minute + 1}: {sizes[-1]:.0f} MB", flush=True)
    return int(sizes[-1] > 1.05 * max(sizes[: (len(sizes) + 1) // 2]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
