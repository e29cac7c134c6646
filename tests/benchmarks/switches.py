"""Each command that shows something else, timed in a new process: its first use has to load and build it."""

import json
import os
import subprocess
import sys
from functools import partial

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdviz.files.lessons import built_in_lessons
from gdviz.ui.view_table import VIEWS
from tests.benchmarks.bench import Timing, application, rest, spans_ms, timed, window_on
from tests.benchmarks.jobs import once
from tests.benchmarks.tables import rising_rows
from tests.support import ROOT, experiment_of
from tests.ui.driver import LEFT, PLAIN

REPEATS = 5


def keys(there, back):
    return lambda user: user.key(there), lambda user: user.key(back)


def fold(name):
    def click(user):
        QTest.mouseClick(user.handle, LEFT, PLAIN, user.place(getattr(user.stage.side, name).heading))

    return click, click


def language(number):
    return lambda user: user.stage.commands.languages.actions()[number].trigger()


# There and back again. Those that build the whole window anew are longer work every time.
GESTURES = {
    **{f"{name} tab": keys(view.key, "1" if view.key in "23" else "4") for name, view in VIEWS.items()},
    "check tab": (lambda user: user.key("C"), lambda user: user.key("Escape", "4")),
    "Method section": fold("method"),
    "Model section": fold("model"),
    "notation": keys("N", "N"),
}
del GESTURES["contours tab"], GESTURES["curve tab"]
REBUILDS = {
    "theme": keys("Ctrl+D", "Ctrl+D"),
    "language": (language(1), language(0)),
    "lesson": (
        lambda user: user.stage.lessons.open(built_in_lessons()[7]),
        lambda user: user.stage.lesson_left.emit(),
    ),
    "presenter mode": keys("F11", "F11"),
}


def painted(there, user):
    return spans_ms(user, there, [user])


def finished(there, user):
    return once(lambda user: (there(user), QApplication.processEvents()))(user)


def there_and_back(user, clock, there, back, times):
    spans = []
    for _ in range(times):
        spans += clock(there, user)
        rest(250)
        back(user)
        user.key("Right")  # so that a page has something to catch up on
        rest(20)
    return spans


def time_here(m):
    with application(), window_on(experiment_of(rising_rows(m))) as user:
        user.go_to(100)
        rest(1000)
        for clock, switches in ((painted, GESTURES), (finished, REBUILDS)):
            for name, (there, back) in switches.items():
                switch = partial(there_and_back, clock=clock, there=there, back=back)
                yield name, *(timed(partial(switch, times=times), user) for times in (1, REPEATS))


def first_and_later(m):
    command = [sys.executable, "-m", __name__, str(m)]
    printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})
    return {name: (Timing(*first), Timing(*later)) for name, first, later in json.loads(printed)}


if __name__ == "__main__":
    print(json.dumps(list(time_here(int(sys.argv[1])))))
