import os
import random

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.support import textbook_path
from tests.ui.driver import LEFT, PLAIN, RIGHT, SHIFT

ACTIONS = int(os.environ.get("GDVIZ_RANDOM_ACTIONS", 120))
KEYS = ["Space", "Space", "Right", "Left", "Home", "End", "Del", "Ctrl+Z", "Ctrl+Y", "Ctrl+N", "Ctrl+C"]
KEYS += ["Shift+F", "Shift+G", *"ALF]0123456ESGQHN"]


def act(user, dice):
    widget = dice.choice(
        [user.data_view] * 3 + [user.cost_plot, user.page, *map(user.widget, ("alphaSlider", "timeline"))]
    )
    first, last = (
        user.place(widget, QPoint(dice.randrange(widget.width()), dice.randrange(widget.height())))
        for _ in "ab"
    )
    dice.choice(
        [
            lambda: user.click(first, dice.choice([LEFT, LEFT, RIGHT])),
            lambda: user.click(first),
            lambda: user.drag(first, last, dice.choice([LEFT, RIGHT]), dice.choice([PLAIN, SHIFT])),
            lambda: user.wheel(first, dice.choice([-20, -3, -1, 1, 3, 20])),
            lambda: user.key(dice.choice(KEYS)),
            lambda: user.key(dice.choice(KEYS)),
            lambda: (user.press(first), user.key(dice.choice(KEYS)), user.hover(last), user.release(last)),
            lambda: user.type_into("alphaField", f"1e{dice.randint(-6, 2)}"),
            lambda: user.type_into("stepReadout", dice.randrange(400)),
            lambda: QTest.qWait(20),
        ]
    )()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_done_the_screen_shows_a_true_descent_and_undo_leads_home(open_window, seed):
    user, dice, checked = open_window(), random.Random(seed), 0
    user.document.history.setUndoLimit(0)
    first = user.document.experiment
    for _ in range(ACTIONS):
        act(user, dice)
        if user.rows and user.document.experiment.model.degree == 1 and user.step * len(user.rows) < 20_000:
            start = (
                user.playback.run.start.tolist() if user.playback.chasing else user.document.experiment.start
            )
            expected = textbook_path(user.rows, start, user.alpha, user.step)[-1]
            if np.isfinite(expected).all():
                assert user.theta[-len(start) :] == pytest.approx(
                    expected, rel=1e-4, abs=1e-9 * np.abs(expected).max()
                )
                checked += 1
    assert checked
    while user.document.history.canUndo():
        user.key("Ctrl+Z")
    assert user.document.experiment.same_inputs(first)
