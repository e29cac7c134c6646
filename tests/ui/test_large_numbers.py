"""House prices, years and long names: nothing may be cut off so that it reads as something else."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter

from gdviz.ui.panels.readouts import NO_READING
from tests.support import textbook_path
from tests.ui.driver import numbers_in
from tests.ui.test_check import report
from tests.ui.test_files import cell, type_keys

RANDOM = np.random.default_rng(1)
FEATURES = RANDOM.integers((700, 1, 1950, 1), (4500, 6, 2021, 30), (40, 4))
HOUSES = np.column_stack(
    [FEATURES, FEATURES @ (135, 9000, 900, -3500) + RANDOM.normal(-1.7e6, 3e4, 40).round(-2)]
)


@pytest.mark.parametrize("keys", [["5"], ["Z", "End", "5"], ["F11", "5"]])
def test_the_worked_table_shows_only_whole_numbers_beside_their_row_numbers(open_window, keys):
    user = open_window(HOUSES, step=3)
    user.key(*keys)
    user.wait(50)
    table, seen = user.page.table, set()
    across, width_of = table.horizontalScrollBar(), table.fontMetrics().horizontalAdvance
    assert across.maximum() > 0
    for place in range(across.maximum(), -1, -1):
        across.setValue(place)
        seen |= table.in_view.keys()
        assert (0 in table.in_view, len(table.in_view) > 1) == (True, True)
        for column, pixels in table.in_view.items():
            assert 0 <= pixels.start < pixels.stop <= table.viewport().width()
            assert all(0 < width_of(row[column]) <= len(pixels) + 1 for row in (*table.rows, table.means))
    assert seen == {*range(len(table.means))}


def test_a_scaled_derivation_speaks_of_z(open_window):
    user = open_window(HOUSES[:, [0, -1]], step=2)
    user.key("6")
    user.click_button("All")
    assert user.page.rows[-1].reason.text().endswith("error·x.")
    user.key("Z")
    last, (x, y) = user.page.rows[-1], HOUSES[:, [0, -1]].T
    z = (x - x.mean()) / x.std()
    theta = textbook_path(np.column_stack([z, y]), (0, 0), user.alpha, user.step)[-1]
    assert last.reason.text().endswith("error·z.")
    assert ("⟦X|z" in last.formula.latex, "⟦X|x" in last.formula.latex) == (True, False)
    assert numbers_in(last.value.text()) == [
        pytest.approx(np.mean((theta[0] + theta[1] * z - y) * z), rel=1e-6)
    ]


def test_the_derivation_goes_on_in_a_presentation(user):
    user.key("F11", "6")
    user.click_button("Next line")
    assert len(user.page.rows) == 2


@pytest.mark.parametrize("key", "123")
def test_every_picture_of_the_cost_says_that_theta_is_scaled(open_window, key):
    user = open_window(scale=True)
    user.key(key)
    assert user.cost_plot.axis_titles()[0].endswith("(scaled)")


@pytest.mark.parametrize(("scale", "climbs"), [(False, True), (True, False)])
def test_a_shadow_that_climbs_says_so(open_window, scale, climbs):
    view = open_window(HOUSES, step=3, scale=scale).cost_view
    assert bool(view.about_the_shadow(view.contours(view.canvas.pixels))) == climbs


def test_a_refused_x_leaves_the_prediction_as_it_was(open_window):
    user = open_window(HOUSES[:, [0, -1]])
    user.key("=")
    user.type_into("predictField", 3000)
    before = user.page.predictions[1].text()
    user.click(user.place(user.widget("predictField")))
    user.key("2", ",", "5", "0", "0")
    assert user.page.predictions[1].text() == NO_READING
    user.key("Return")
    assert "write 2500 or 2.500" in user.stage.notice.text()
    assert (user.widget("predictField").text(), user.page.predictions[1].text()) == ("3000", before)


@pytest.mark.parametrize("degree", [1, 3, 5])
def test_the_exact_theta_on_years_has_the_digits_that_give_its_fit(open_window, degree):
    x = np.arange(1990.0, 2025)
    y = 2.5e8 + 2.6e6 * (x - 1990) + np.random.default_rng(0).normal(0, 8e5, len(x))
    user = open_window(np.column_stack([x, y]), degree=degree)
    user.key("=")
    theta = [numbers_in(row[2])[0] for row in user.page.table.rows[1:-1]]
    assert np.polyval(theta[::-1], x) == pytest.approx(
        np.polynomial.Polynomial.fit(x, y, degree)(x), abs=1e-3 * y.std()
    )


def test_a_check_says_that_points_are_held_out(user):
    theta = textbook_path(user.rows, (0, 0), 0.1, 5)[-1]
    user.key("Shift+X", "C")
    for name, value in (("checkAlpha", 0.1), ("checkSteps", 5), ("checkAnswer", np.array(theta))):
        user.type_into(name, value)
    assert "this run sees 4 of the 5" in report(user)


@pytest.mark.parametrize("mend", [["Ctrl+Z"], ["Up", "2", "Return"]])
def test_the_frame_comes_back_when_a_typo_is_mended(user, mend):
    user.key("D")
    height = user.data_view.canvas.frame.size[1]
    user.click(cell(user, 1, 1))
    type_keys(user, "2000\n")
    assert user.data_view.canvas.frame.top > 2000
    user.key(*mend)
    assert user.data_view.canvas.frame.size[1] == pytest.approx(height, rel=0.01)


def test_on_timestamps_the_legend_gives_the_line_that_is_drawn(open_window):
    x = 1.7e9 + np.arange(0, 4000, 200.0)
    y = 50 + 0.012269 * (x - x[0]) + np.sin(x)
    user = open_window(np.column_stack([x, y]), scale=True)
    user.key("End")
    intercept, slope = numbers_in(user.data_view.marks._equation("h", user.playback.verdict.theta))
    assert intercept + slope * x == pytest.approx(
        np.polynomial.Polynomial.fit(x, y, 1)(x), abs=0.002 * y.std()
    )


def test_a_column_at_the_edge_of_the_points_shows_no_other_number(open_window, monkeypatch):
    user, painted = open_window(np.full((3, 12), -54223.2)), set()
    user.key("D")
    monkeypatch.setattr(QPainter, "drawText", lambda _, x, y, text: painted.add((x, text)))
    table = user.widget("pointsTable")
    for width in (930, 960, 990):
        table.setFixedWidth(width - 400)
        table.horizontalScrollBar().setValue(table.horizontalScrollBar().maximum() * (width > 940))
        painted.clear()
        table.viewport().grab()
        whole = [(x, x + table.fontMetrics().horizontalAdvance(text)) for x, text in painted if text != "…"]
        assert 0 <= min(whole)[0] < max(whole)[1] <= table.viewport().width()
    monkeypatch.undo()


def test_the_probe_follows_a_plot_that_is_framed_anew_under_the_mouse(user):
    user.wheel(user.place(user.cost_view) + QPoint(90, 40), 3)
    user.hover(user.place(user.cost_view) - QPoint(0, 40))
    before = user.spotlight.theta
    user.stage.commands.fit_cost.trigger()
    assert (user.spotlight.theta != before).any()
    assert numbers_in(user.cost_view.probe_text())[:2] == user.spotlight.theta.tolist()


def test_the_normal_equation_comes_back_to_other_data(open_window):
    user = open_window(np.random.default_rng(0).normal(1234, 500, (20, 13)))
    user.key("=")
    user.click(user.place(user.widget("predictField")))
    user.stage.commands.views["worked"].trigger()
    user.stage.commands.clear.trigger()
    user.click(user.on_data(2, 3))
    user.key("=")
    assert numbers_in(user.page.predictions[1].text()) == [pytest.approx(3, abs=0.05)]


def test_a_level_line_needs_no_more_digits(open_window):
    user = open_window([(1, 5), (2, 5), (3, 5)], step=2000)
    assert user.playback.run.design.digits_needed(user.playback.verdict.theta) == 5
