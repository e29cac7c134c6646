import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from gdviz.ui.stage import DESCRIBE_AFTER_MS
from gdviz.ui.theme import DARK, LIGHT
from tests.support import FIVE_POINTS, noisy_rows, textbook_cost, textbook_gradient


def test_arrow_keys_step_and_the_readouts_equal_a_hand_calculation(user):
    user.key("Left", "Right", "Right", "Right", "Left")
    theta = user.textbook_theta()
    shown = [user.number(f"{name}Readout") for name in ("theta0", "theta1", "cost", "gradient0", "gradient1")]
    assert user.step == 2
    assert shown == pytest.approx(
        [*theta, textbook_cost(FIVE_POINTS, theta), *textbook_gradient(FIVE_POINTS, theta)], rel=1e-4
    )


def test_end_and_home(user):
    user.key("End")
    assert user.verdict.startswith("Converged")
    assert not user.stage.commands.to_end.isEnabled()
    user.key("Home")
    assert user.step == 0


def test_the_timeline_scrubs_a_million_steps(open_window):
    user = open_window(alpha=4e-5)
    timeline = user.widget("timeline")
    user.drag(user.on_slider(timeline, 0), user.on_slider(timeline, 1))
    user.wait_until(lambda: user.verdict.startswith("Converged"))
    assert user.step > 1_000_000
    user.click(user.on_slider(timeline, timeline.share_of(1000)))
    assert user.step == pytest.approx(1000, rel=0.05)
    assert user.theta == pytest.approx(user.textbook_theta(), rel=1e-4)


def test_speed_runs_from_one_to_a_hundred_thousand(user):
    user.key(*"[" * 3)
    assert user.playback.speed == 1
    user.key(*"]" * 20)
    assert (user.playback.speed, user.widget("speedChoice").currentText()) == (100_000, "100,000 / s")


def test_a_typed_alpha_survives_edits_and_auto_follows_them(user):
    user.type_into("alphaField", "1e-12")
    user.click(user.on_data(3.6, 1))
    assert user.alpha == 1e-12
    assert user.verdict.startswith("Crawling")
    user.click_button("Auto")
    auto = user.alpha
    user.click(user.on_data(3.6, 0.5))
    assert user.alpha < auto < 0.082


def test_the_slider_marks_the_stable_limit(user):
    slider = user.widget("alphaSlider")
    mark = slider.share_of(slider.limit)
    user.click(user.on_slider(slider, mark + 0.02))
    assert user.verdict.startswith("Diverging")
    user.click(user.on_slider(slider, 0))
    user.click(user.on_slider(slider, mark - 0.02))
    assert user.verdict.startswith("Zigzagging")


@pytest.mark.parametrize("alpha", [1e-5, 0.32, 0.5, 1e50])
def test_the_cure_button_cures(open_window, alpha):
    user = open_window(alpha=alpha, step=9)
    user.click_button("Use α = 0.082")
    assert user.verdict.startswith("Descending")
    assert not user.widget("cureButton").isVisible()


def test_a_crawl_along_a_valley_can_be_skipped_where_scaling_is_no_cure(open_window):
    user = open_window([(10, 3), (20, 4), (40, 9)], step=100, degree=2, scale=True)
    user.click_button("Skip to the end")
    user.wait_until(lambda: user.verdict.startswith("Converged"))


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("alphaField", "-1", "positive"), ("stepReadout", "x", "whole number"), ("start1Field", "<b>", "“<b>”")],
)
def test_bad_typing_is_explained_and_changes_nothing(open_window, field, text, cause):
    user = open_window(step=4)
    before = user.widget(field).text(), user.theta
    user.type_into(field, text)
    assert user.stage.notice.isVisible()
    assert cause in user.stage.notice.text()
    assert (user.widget(field).text(), user.theta) == before


def test_a_step_can_be_typed_during_play_and_space_plays_from_a_field(user):
    user.choose_speed(50)
    user.key("Space")
    user.click(user.place(user.widget("stepReadout")))
    QTest.qWait(80)
    for digit in "123":
        user.key(digit)
        QTest.qWait(40)
    user.key("Return")
    assert (user.step, user.playback.playing) == (123, False)

    user.click(user.place(user.widget("start0Field")))
    user.key("2", "Space")
    assert (user.document.experiment.start, user.playback.playing) == ((2, 0), True)


def test_shortcuts_are_distinct_and_shown_in_menus_and_tooltips(user):
    actions = [action for action in user.stage.commands.findChildren(QAction) if action.shortcuts()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    in_menus = [action for menu in user.window.menuBar().actions() for action in menu.menu().actions()]
    assert len(keys) == len(set(keys)) > 15
    assert all(action in in_menus for action in actions)
    for button in user.window.findChildren(QToolButton):
        if action := button.defaultAction():
            key = action.shortcut().toString()
            assert f"({ {'Left': '←', 'Right': '→'}.get(key, key) })" in button.toolTip()


@pytest.mark.parametrize("key", ["P", "5", "6", "D", "=", "C"])
def test_no_tab_widens_a_window_on_a_small_laptop_at_150_percent(user, key):
    user.window.resize(910, 480)
    user.wait(30)
    user.key(key)
    user.wait(30)
    assert user.window.size().toTuple() == (910, 480)


def test_a_wide_table_with_skipped_rows_fits_there_too_and_gets_its_buttons_back(open_window):
    user = open_window(noisy_rows(0, m=2000, features=3))
    user.widget("skippedButton").setText("1,000 skipped")
    user.widget("skippedButton").show()
    for width in (910, 1600):
        user.window.resize(width, 480)
        user.wait(30)
        shown = {
            each.defaultAction() for each in user.workspace.findChildren(QToolButton) if each.isVisible()
        }
        best_line = user.stage.commands.best_line
        assert (user.window.width(), best_line in shown) == (width, width > 1000)


def test_no_timer_runs_while_paused(user):
    user.key("Space", "Space")
    user.wait(2 * DESCRIBE_AFTER_MS)
    assert not any(timer.isActive() for timer in user.window.findChildren(QTimer))


@pytest.mark.parametrize("command", ["Play", "Ctrl+D"])
def test_a_typed_value_takes_effect_before_a_button_or_a_key_acts(user, command):
    user.click(user.place(user.widget("alphaField")))
    QTest.keyClicks(user.widget("alphaField"), "0.25")
    (user.key if "+" in command else user.click_button)(command)
    assert user.alpha == user.playback.run.alpha == 0.25


def test_the_cure_for_an_unstable_rate_returns_to_the_step_that_was_left(open_window):
    user = open_window(step=60)
    user.type_into("alphaField", 3)
    assert user.step == 0
    assert len(user.playback.steps_ahead()) > 1
    user.click(user.place(user.widget("cureButton")))
    assert user.step == 60


def test_after_restart_the_timeline_is_as_long_as_the_run(open_window):
    user = open_window(step=900)
    assert user.widget("timeline").last == 900
    user.key("Home")
    assert user.widget("timeline").last == user.playback.end < 900


@pytest.mark.parametrize("typed", ["89597.9095445123", "−1.23456789012e−8"])
def test_a_field_shows_the_size_of_a_long_number_and_gives_all_of_it_to_edit(user, typed):
    field, value = user.widget("start0Field"), float(typed.replace("−", "-"))
    user.type_into("start0Field", value)
    assert field.fontMetrics().horizontalAdvance(field.text()) < field.width() - 16
    assert float(field.text().replace("−", "-").replace("…", "")) == pytest.approx(value, rel=0.05)
    user.click(user.place(field))
    assert field.selectedText() == typed
    user.key("Tab")
    assert len(field.text()) < 10
    assert user.document.experiment.start == (value, 0)


def test_the_table_of_points_shows_the_size_of_a_long_number(open_window):
    def cell(x):
        user = open_window([(x, 1), (2, 3)])
        user.key("D")
        table = user.widget("pointsTable")
        box = table.visualRect(table.points.index(0, 0))
        return user.picture(table.viewport())[box.top() : box.bottom(), box.left() : box.right()]

    assert (cell(1.23456789012345e-8) != cell(1.23456789012345e-9)).any()


def test_an_open_notice_can_still_be_closed_in_the_other_theme(user):
    user.type_into("alphaField", "fast")
    cross = user.stage.notice.findChild(QToolButton)
    assert len(user.pixels_of(LIGHT.text, cross)) >= 4
    user.key("Ctrl+D")
    assert len(user.pixels_of(DARK.text, cross)) >= 4


@pytest.mark.parametrize("section", ["method", "model"])
def test_a_second_click_on_a_section_closes_it_and_edits_nothing(user, section):
    fold, before = getattr(user.stage.side, section), user.document.experiment
    place = user.place(fold.heading)
    for is_open in (True, False, True):
        user.click(place)
        user.wait(30)
        assert fold.heading.isChecked() == is_open
    assert user.document.experiment is before
    assert user.workspace.pages.current == "curve"


def test_pin_keeps_the_focus_when_it_is_pressed_by_key(user):
    user.key("P")
    buttons = user.workspace.findChildren(QToolButton)
    next(each for each in buttons if each.defaultAction() is user.stage.commands.pin).setFocus()
    user.key("Return", "Return")
    assert len(user.playback.lanes) == 4


def test_the_worked_step_moves_by_at_most_a_digit_through_a_run(user):
    user.key("5")
    user.wait_for_formulas()
    places = set()
    for step in (0, 1, 12, 300):
        user.go_to(step)
        user.wait(10)
        places.add(user.place(user.page.sums, QPoint()).x())
    assert max(places) - min(places) < 10


def test_a_tall_window_shows_all_of_four_parameters_and_their_sums(open_window):
    user = open_window(noisy_rows(0, features=3))
    user.window.resize(1700, 1000)
    user.key("5")
    user.wait_for_formulas()
    user.wait(30)
    assert user.widget("theta3Readout").isVisible()
    assert user.page.sums.visibleRegion().boundingRect().height() >= user.page.sums.minimumHeight()


def test_the_smallest_window_keeps_a_timeline_and_both_slices(user):
    user.window.resize(1, 1)
    user.key("2")
    user.wait(30)
    shown = {each.defaultAction() for each in user.workspace.findChildren(QToolButton) if each.isVisible()}
    assert shown >= {*user.stage.commands.along.actions()}
    assert user.widget("timeline").width() > 80


def test_a_drag_of_alpha_ends_though_a_menu_takes_its_release(user):
    user.press(place := user.on_alpha(0.01))
    user.key("Alt+E")
    user.release(place)
    user.key("Escape")
    user.wait_until(lambda: user.document.gesture is None, seconds=3)
    assert user.stage.commands.undo.isEnabled()
