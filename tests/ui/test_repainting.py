"""Much is painted only in part, or copied from an earlier picture. None of that may show."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor, QPainter, QPixmap

from gdviz.ui.theme import LIGHT
from gdviz.ui.views import glyphs, ink
from gdviz.ui.views.plot import Plot
from gdviz.ui.views.stamps import FINE
from tests.support import FIVE_POINTS, ROOT, noisy_rows, run_of
from tests.ui.driver import colours_of

ROUNDING = 12  # of 255, where many half-covered pixels lie on one another


def assert_screen_is_fresh(user):
    shown = user.screen()
    for plot in user.window.findChildren(Plot):
        plot.forget_pictures()
    # A small screen has only a part of the window.
    fresh = user.picture(user.window)[: shown.shape[0], : shown.shape[1]]
    assert np.abs(shown - fresh).max() <= ROUNDING


@pytest.mark.parametrize(("of_limit", "tab"), [(0.25, "1"), (0.99, "1"), (1.01, "1"), (0.99, "2")])
def test_stepping_leaves_what_a_fresh_painting_shows(open_window, of_limit, tab):
    user = open_window(alpha=run_of(FIVE_POINTS, of_limit=of_limit).alpha)
    user.key(tab)
    for keys in (["Right"] * 41, ["Right"] * 3 + ["Left"] * 9, ["Right", "Right", "Ctrl+D", "Right"]):
        user.key(*keys)
        assert_screen_is_fresh(user)
    user.key("Right", "Right")
    user.wheel(user.place(user.cost_plot), 2)
    user.key("Right")
    assert_screen_is_fresh(user)


def test_nor_does_it_show_where_a_widget_begins_between_pixels():
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "stepping_leaves and 0.99-1"]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"QT_SCALE_FACTOR": "1.25"}, capture_output=True
    )
    assert done.returncode == 0, done.stdout.decode()


def test_a_step_of_a_long_zigzag_paints_only_its_end(open_window, monkeypatch):
    user = open_window(alpha=run_of(FIVE_POINTS, of_limit=0.999).alpha, step=100)
    user.key("5", "Right", "Right")
    painted, segments = [], ink.segments
    monkeypatch.setattr(ink, "segments", lambda *given: (painted.append(len(given[1])), segments(*given)))
    user.key("Right")
    assert 0 < sum(painted) < 10


def test_a_race_leaves_what_a_fresh_painting_shows(open_window):
    user = open_window(alpha=run_of(FIVE_POINTS, of_limit=0.99).alpha)
    user.key("Alt+C")
    user.key("R", into=user.window.menuBar().activeAction().menu())
    user.activate()
    assert user.playback.racing
    for keys in (["Right"] * 25, ["Left"] * 6):
        user.key(*keys)
        assert_screen_is_fresh(user)


@pytest.mark.parametrize("keys", ["4", "D", "2 5", "G Shift+G"])
def test_a_drag_leaves_what_a_fresh_painting_shows(open_window, keys):
    user = open_window(noisy_rows(3), step=30, cost="absolute")
    user.key(*keys.split())
    user.wait_for_formulas()
    for place in (user.on_data(*user.rows[0]), user.on_alpha(user.alpha)):
        user.drag(place, place + QPoint(-30, 20))
        user.wait(500)
        user.wait_until(lambda: not any(job.busy for job in user.cost_plot.jobs))
        assert_screen_is_fresh(user)


@pytest.mark.parametrize("scale", [1, 1.5, 2])
@pytest.mark.parametrize(
    "mark", [glyphs.cross, glyphs.current_mark, lambda *where: glyphs.handle(*where, lit=True)]
)
def test_a_stamped_mark_lies_where_a_drawn_one_does(qapp, mark, scale):
    def weights(spot, fine):
        picture = QPixmap(80, 80)
        picture.setDevicePixelRatio(scale)
        picture.fill(QColor(LIGHT.card))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(FINE, fine)
            mark(painter, QPointF(*spot))
        return np.abs(colours_of(picture) - colours_of(picture)[0, 0]).sum(axis=2)

    for spot in np.random.default_rng(1).uniform(15, 25, (8, 2)).tolist():
        stamped, drawn = weights(spot, False), weights(spot, True)
        middles = [(np.indices(each.shape) * each).sum(axis=(1, 2)) / each.sum() for each in (stamped, drawn)]
        assert middles[0] == pytest.approx(middles[1], abs=0.2)
        assert stamped.sum() == pytest.approx(drawn.sum(), rel=0.05)
