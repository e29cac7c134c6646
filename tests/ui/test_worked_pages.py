"""The worked step and the derivation, read off the window."""

import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QToolTip

from gdviz.core.worked import WorkedStep
from gdviz.text import worked
from gdviz.text.symbols import Symbol, meaning
from gdviz.ui.panels.formula import order
from gdviz.ui.panels.typesetting import Typesetter
from gdviz.ui.theme import LIGHT
from tests.support import FIVE_POINTS, errors, noisy_rows, textbook_cost, textbook_gradient, textbook_path
from tests.ui.driver import numbers_in
from tests.ui.setting_up import skip_without_opengl


def assert_worked_like_a_plain_loop(user, digits=5):
    start = user.document.experiment.start
    *_, theta, following = textbook_path(user.rows, start, user.alpha, user.step + 1).tolist()
    table, lines = user.page.table, user.page.sums.lines
    expected = [
        [i + 1, x, y, y + error, error, error * x]
        for i, ((x, y), error) in enumerate(zip(user.rows, errors(user.rows, theta), strict=True))
    ]

    def shown(values):
        return pytest.approx(np.array(values), rel=5.01 * 10.0**-digits)

    assert numbers_in(user.page.heading.text()) == [user.step, user.step + 1]
    assert len(table.rows) == min(len(expected), table.room)
    visible = expected[table.first : table.first + table.room]
    assert np.array([numbers_in(" ".join(row)) for row in table.rows]) == shown(visible)
    assert numbers_in(" ".join(table.means)) == shown(np.mean(expected, axis=0)[1:])
    assert numbers_in(lines[0].working) == shown(theta)
    results = [numbers_in(line.result)[0] for line in lines if line.result]
    assert results == shown([*textbook_gradient(user.rows, theta), *following])
    assert numbers_in(lines[-1].result or lines[-1].working) == shown(following)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(("alpha", "step"), [(0.1, 0), (0.01, 37), (0.9, 8), (0.9, 300)])
def test_the_worked_step_equals_a_plain_loop(open_window, alpha, step, intercept):
    user = open_window(alpha=alpha, step=step, intercept=intercept)
    user.click_button("This step, worked out")
    assert_worked_like_a_plain_loop(user)


def test_it_follows_step_back_the_timeline_and_every_drag(open_window):
    user = open_window(alpha=0.1)
    user.key("5")
    for keys in (["Right"] * 3, ["Left"]):
        user.key(*keys)
        assert_worked_like_a_plain_loop(user)
    for first, last in (
        (user.on_slider(user.widget("timeline"), 0.6), user.on_slider(user.widget("timeline"), 0.4)),
        (user.on_data(2, 2.3), user.on_data(2.2, 1)),
        (user.on_cost(0, 0), user.on_cost(1, 1)),
        (user.on_alpha(0.03), user.on_alpha(0.2)),
    ):
        before = user.page.sums.lines
        user.press(first)
        user.hover(last)
        assert user.page.sums.lines != before
        assert_worked_like_a_plain_loop(user)
        user.release(last)


def test_the_digits_are_chosen_and_remembered(open_window):
    user = open_window(step=9)
    user.key("5")
    user.click(user.place(user.widget("digitsChoice")))
    popup = user.widget("digitsChoice").view()
    for key in ("End", "Up", "Up", "Return"):
        user.key(key, into=popup)
    assert user.widget("digitsChoice").currentText() == "10 digits"
    assert_worked_like_a_plain_loop(user, digits=10)
    user = open_window(step=9)
    user.key("5")
    assert_worked_like_a_plain_loop(user, digits=10)


def test_a_row_lights_its_point_and_a_point_its_row(open_window):
    rows = [(x / 10, 1 + (x * 7 % 11) / 4) for x in range(40)]
    user = open_window(rows, step=2)
    user.key("5")
    table = user.page.table
    unlit = user.picture(user.data_view)
    user.hover(user.place(table, QPoint(60, int(3.5 * table.row_height))))
    assert user.spotlight.point == 2
    changed = np.argwhere((user.picture(user.data_view) != unlit).any(axis=2))[:, ::-1]
    assert np.abs(changed - user.data_view.canvas.to_pixels(np.array(rows[2]))).sum(axis=1).min() < 8

    user.hover(user.on_data(*rows[31]))
    assert table.first <= 31 < table.first + table.room
    assert user.shows(
        LIGHT.accent_wash, user.place(table, QPoint(4, (32 - table.first) * table.row_height + 9)), 0
    )
    assert_worked_like_a_plain_loop(user)
    user.hover(user.place(user.widget("timeline")))
    assert user.spotlight.point is None


def test_a_long_table_scrolls_to_its_last_row(open_window):
    user = open_window(noisy_rows(3, m=20_000), step=2)
    user.key("5")
    table = user.page.table
    user.wheel(user.place(table), -2)
    assert table.first == 2 * QApplication.wheelScrollLines()
    bar = table.verticalScrollBar()
    user.drag(user.place(bar, QPoint(5, 8)), user.place(bar, QPoint(5, bar.height())))
    assert table.rows[-1][0] == "20,000"
    assert_worked_like_a_plain_loop(user)


def test_copy_gives_text_or_latex(user):
    user.key("Ctrl+C")
    assert "temp1 = 0 - 0.082 × (-5.73) = 0.46986" in QApplication.clipboard().text()
    user.click_button("LaTeX")
    assert r"\mathrm{temp}_{1} &= 0 - 0.082 \times (-5.73) = 0.46986" in QApplication.clipboard().text()


def test_the_last_step_before_overflow_and_no_points_can_be_shown(open_window):
    user = open_window(alpha=1e50, step=100)
    user.key("5")
    assert user.verdict.startswith("Overflow")
    assert "∞" in user.page.sums.lines[-1].working
    user.key("Ctrl+N")
    assert not user.page.table.isVisible()
    user.click(user.on_data(1, 2))
    assert_worked_like_a_plain_loop(user)


def test_the_derivation_goes_a_line_at_a_time_and_ends_in_this_steps_gradient(open_window):
    user = open_window(step=3)
    user.click_button("Derivation")
    for count in range(1, 7):
        assert len(user.page.rows) == count
        user.click_button("Next line")
    user.key("Right")
    values = [number for row in user.page.rows for number in numbers_in(row.value.text())]
    theta = user.textbook_theta()
    expected = [textbook_cost(FIVE_POINTS, theta), *textbook_gradient(FIVE_POINTS, theta)]
    assert values == pytest.approx(expected, rel=1e-4)
    assert not user.page.rows[-1].formula.visibleRegion().isEmpty()
    user.click_button("Previous")
    assert len(user.page.rows) == 6


@pytest.mark.parametrize("plot_key", ["1", "2", "3"])
def test_every_symbol_says_what_it_is_and_lights_a_plot(open_window, plot_key):
    user, seen = open_window(step=1, settings={"boost": 2}), set()
    if plot_key == "3":
        skip_without_opengl()
    user.key(plot_key, "5")
    pages = [("5", user.page, [user.page.rule])]
    user.key("6")
    user.click_button("All")
    user.wait_for_formulas()
    user.wait(10)
    pages.append(("6", user.page, [row.formula for row in user.page.rows]))
    user.key("=")
    user.wait_for_formulas()
    pages.append(("=", user.page, [user.page.formula]))
    for key, page, formulas in pages:
        user.key(key)
        user.hover(user.place(user.stage.verdict_bar))
        unlit = [user.picture(plot) for plot in (user.data_view, user.cost_plot)]
        for formula in formulas:
            page.ensureWidgetVisible(formula, 0, 0)
            for symbol, box in formula.symbols():
                if symbol not in seen:
                    seen.add(symbol)
                    user.hover(user.place(formula, box.center().toPoint()))
                    assert QToolTip.text() == meaning(symbol, user.document.experiment)
                    lit = [user.picture(plot) for plot in (user.data_view, user.cost_plot)]
                    assert sum((a != b).any(axis=2).sum() for a, b in zip(lit, unlit, strict=True)) > 100, (
                        symbol
                    )
    assert set(Symbol) - seen == {Symbol.PAST_SLOPES, Symbol.PAST_SQUARES}
    user.key("4")
    assert user.spotlight.symbol is None


@pytest.mark.parametrize(
    ("method", "symbol", "words"),
    [("momentum", Symbol.PAST_SLOPES, "v gathers"), ("adam", Symbol.PAST_SQUARES, "S is s")],
)
def test_what_a_method_remembers_is_explained_in_its_rule(open_window, method, symbol, words):
    user = open_window(method=method, step=2)
    user.key("5")
    user.wait_for_formulas()
    unlit, rule = user.picture(user.cost_plot), user.page.rule
    user.hover(user.place(rule, dict(rule.symbols())[symbol].center().toPoint()))
    assert words in QToolTip.text()
    assert (user.picture(user.cost_plot) != unlit).any()


def test_scaled_parameters_are_marked_where_they_are_true(open_window):
    user = open_window(step=3, scale=True)
    x = np.array(FIVE_POINTS)[:, 0]
    height, rise = user.theta
    user.spotlight.on_symbol(Symbol.PARAMETER)
    assert user.shows(LIGHT.text, user.on_data(x.mean(), height / 2), 1)
    assert user.shows(LIGHT.text, user.on_data(x.mean() + x.std(), height + 0.8 * rise), 1)
    assert "deviation" in meaning(Symbol.X, user.document.experiment)


def test_the_derivation_of_a_model_with_no_intercept_has_none(open_window):
    user = open_window(degree=2, intercept=False)
    user.key("6")
    user.click_button("All")
    assert not any("_0" in row.step.latex or "₀" in row.step.reason for row in user.page.rows)


def test_the_rule_follows_the_model(open_window):
    user = open_window(alpha=0.1)
    for keys, name in (("5", r"\theta_j"), ("0", r"\theta_1"), ("0", r"\theta_j")):
        user.key(keys)
        assert name in user.page.rule.latex


def test_many_digits_leave_the_results_in_view(open_window):
    user = open_window(step=400)
    user.key("5")
    user.page.digits.setCurrentIndex(user.page.digits.count() - 1)
    user.key("Right")
    assert user.page.sums.visibleRegion().boundingRect().width() >= user.page.sums.minimumWidth()
    assert_worked_like_a_plain_loop(user, digits=7)


def test_with_many_features_whatever_is_scrolled_into_view_is_spelled(open_window):
    user = open_window(noisy_rows(2, m=9, features=30), step=3, method="momentum")
    user.key("5")
    user.wait(20)
    sums, table = user.page.sums, user.page.table
    whole = worked.lines(WorkedStep.at(user.playback.run, 3), 5)
    down, across = sums.parent().parent().verticalScrollBar(), table.horizontalScrollBar()
    for share in np.linspace(0, 1, 14):
        down.setValue(round(share * down.maximum()))
        across.setValue(round(share * across.maximum()))
        middle = min(int((down.value() + down.pageStep() / 2) / sums.height() * len(whole)), len(whole) - 5)
        assert sums.lines[middle - 2 : middle + 3] == whole[middle - 2 : middle + 3]
        assert all(table.rows[0][column] for column in table.in_view)
    assert sums.lines != whole


def test_with_many_features_a_raised_divider_spells_what_comes_into_view(open_window):
    user = open_window(noisy_rows(2, m=9, features=40), step=3)
    user.window.resize(1280, 1050)
    user.key("5")
    user.wait(20)
    whole, shown = worked.lines(WorkedStep.at(user.playback.run, 3), 5), 23
    assert user.page.sums.lines[:shown] != whole[:shown]
    divider = user.place(user.workspace.handle(1))
    user.drag(divider, divider - QPoint(0, 400))
    user.wait_until(lambda: user.page.sums.lines[:shown] == whole[:shown], seconds=2)


def test_the_page_works_while_its_formula_is_being_typeset(user):
    user.key("5")
    rule = user.page.rule
    rule.set_latex(r"⟦RATE|\alpha⟧ + 1234")
    user.hover(user.place(rule))
    rule.setFocus()
    user.key("PgDown")
    assert_worked_like_a_plain_loop(user)
    user.wait_for_formulas()
    assert [symbol for symbol, _ in rule.symbols()] == [Symbol.RATE]
    assert len(user.pixels_of(LIGHT.text, rule)) > 20


def test_a_typesetter_that_fails_is_reported_and_replaced(user, qtbot):
    with qtbot.capture_exceptions() as faults:
        order(r"\frac{")
        user.wait_for_formulas()
    assert ["the typesetter ended" in str(fault) for _, fault, _ in faults] == [True]
    user.wait_until(lambda: order("x + 4321"))


def test_a_typesetter_that_cannot_start_mixes_up_no_formulas(user, qtbot):
    setter = Typesetter()
    setter._worker.setProgram("absent")
    with qtbot.capture_exceptions() as faults:
        setter.typeset("a", 20)
        user.wait_until(lambda: not setter.awaited)
    setter._worker.setProgram(sys.executable)
    user.wait_until(lambda: setter.typeset("a + b + c + d", 20) and setter.typeset("a", 20))
    assert (len(faults), setter.typeset("a", 20).size.width() < 30) == (1, True)


def test_the_parameters_of_one_scaled_point_can_be_pointed_at(open_window):
    user = open_window([(2, 3)], step=3, scale=True)
    unlit = user.picture(user.data_view)
    user.spotlight.on_symbol(Symbol.PARAMETER)
    assert (user.picture(user.data_view) != unlit).any()
