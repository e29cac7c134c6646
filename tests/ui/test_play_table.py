"""What happens when, during play and while paused: the table in docs/guide.md, row by row."""

import numpy as np
import pytest
from PySide6.QtTest import QTest

from gdviz.text.edits import Edit
from gdviz.ui import theme
from gdviz.ui.views.theta_plot import EASE_MS
from tests.support import FIVE_POINTS, textbook_path


def on_screen(theta):
    return pytest.approx(theta, rel=1e-4)


def play_to_the_end(user):
    user.choose_speed(100_000)
    user.key("Space")
    user.wait_until(lambda: not user.playback.playing)


def test_play_glides_between_steps_while_the_readouts_show_true_ones(user):
    assert user.widget("speedChoice").currentText() == "Auto"
    path, glided = textbook_path(FIVE_POINTS, (0, 0), user.alpha, 9), 0
    user.key("Space")
    while user.step < 2:
        QTest.qWait(20)
        assert user.theta == on_screen(path[user.step])
        glided += path[user.step][1] < user.playback.theta_drawn()[1] < path[user.step + 1][1]
    assert glided
    user.key("Space")
    assert user.playback.theta_drawn() == pytest.approx(path[user.step])


def test_an_edit_during_play_begins_a_run_at_the_current_theta(user):
    user.go_to(20)
    user.choose_speed(1)
    user.key("Space")
    user.click(user.on_data(1, 3.5))
    was = textbook_path(FIVE_POINTS, (0, 0), 0.082, 25)[20:]
    origin = tuple(user.playback.run.start)
    assert np.isclose(was, origin).all(axis=1).any()
    assert user.playback.playing
    assert user.cost_view.fading_paths
    assert "Restart returns" in user.widget("originNote").text()

    user.choose_speed(100)
    user.wait_until(lambda: user.step > 5)
    assert user.theta == on_screen(user.textbook_theta(origin))
    user.wait_until(lambda: not user.cost_view.fading_paths)
    user.key("Home")
    assert (user.step, user.theta, len(user.rows)) == (0, [0, 0], 6)


def test_an_edit_after_play_converged_plays_on_to_the_new_best_line(user):
    play_to_the_end(user)
    user.choose_speed(500)
    user.click(user.on_data(1, 3.5))
    assert user.playback.playing
    user.wait_until(lambda: user.verdict.startswith("Converged"))
    assert user.theta == pytest.approx(np.polyfit(*np.array(user.rows).T, 1)[::-1], rel=1e-3)


def test_the_line_keeps_chasing_a_point_that_never_stops_moving(user):
    play_to_the_end(user)
    user.choose_speed(None)
    before = user.theta
    user.press(user.on_data(3.5, 3.1))
    for y in np.linspace(3, 1, 60):
        user.hover(user.on_data(3.5, y))
        QTest.qWait(5)
    assert user.theta[1] < before[1] - 0.02
    user.release(user.on_data(3.5, 1))


@pytest.mark.parametrize("what", ["point", "start", "alpha"])
def test_while_paused_a_drag_solves_the_path_again_under_the_mouse(user, what):
    user.go_to(40)
    first, *later = {
        "point": [user.on_data(2, y) for y in (2.3, 1.5, 0.5)],
        "start": [user.on_cost(x, 1) for x in (0.5, 1.5, 2.5)],
        "alpha": [user.on_alpha(alpha) for alpha in (0.082, 0.02, 0.005)],
    }[what]
    seen = [user.theta]
    user.press(first)
    for place in later:
        user.hover(place)
        assert user.step == 40
        assert user.theta == on_screen(user.textbook_theta())
        assert user.theta not in seen
        seen.append(user.theta)
    user.release(later[-1])

    assert user.document.history.count() == 1
    user.key("Ctrl+Z")
    assert (user.theta, user.step) == (seen[0], 40)
    user.key("Ctrl+Shift+Z")
    assert user.theta == seen[-1]


@pytest.mark.parametrize("what", ["start", "alpha"])
def test_during_play_alpha_and_the_start_solve_the_path_again_and_play_goes_on(user, what):
    user.go_to(40)
    user.choose_speed(1)
    user.key("Space")
    user.click(user.on_cost(2, 1) if what == "start" else user.on_alpha(0.01))
    assert user.playback.playing
    assert user.step >= 40
    assert user.theta == on_screen(user.textbook_theta())


@pytest.mark.parametrize("edit", ["alpha", "point"])
def test_an_edit_that_makes_alpha_unstable_goes_back_to_the_last_step_in_view(open_window, edit):
    user = open_window(alpha=0.32, step=100)
    frame = user.cost_view.canvas.frame
    if edit == "alpha":
        user.type_into("alphaField", 0.335)
    else:
        user.click(user.on_data(2.6, 2.0))
    in_view = frame.holds(textbook_path(user.rows, (0, 0), user.alpha, 100))
    assert 0 < user.step == np.flatnonzero(in_view)[-1] < 100
    design = np.column_stack([np.ones(len(user.rows)), np.array(user.rows)[:, 0]])
    limit = 2 / np.linalg.eigvalsh(design.T @ design / len(design))[-1]
    assert f"stable limit of {np.floor(limit * 1000) / 1000}" in user.verdict
    user.key("Ctrl+Z")
    assert user.step == 100


def test_a_drag_through_unstable_rates_and_back_keeps_the_whole_path(open_window):
    user = open_window(step=100)
    user.press(user.on_alpha(0.082))
    user.hover(user.on_alpha(0.8))
    assert user.step < 5
    user.hover(user.on_alpha(0.05))
    assert user.step == 100
    user.release(user.on_alpha(0.05))


def test_a_diverging_run_plays_slowly_through_several_overshoots_and_the_axes_stay(open_window):
    user = open_window(alpha=0.5)
    frames = user.data_view.canvas.frame, user.cost_view.canvas.frame
    assert user.playback.speed_now < 3
    play_to_the_end(user)
    assert 5 <= user.step <= 12
    assert user.verdict.startswith("Diverging")
    assert (user.data_view.canvas.frame, user.cost_view.canvas.frame) == frames


def test_on_convergence_play_stops_and_becomes_replay_and_step_goes_on(user):
    assert not user.data_view.marks.best_line_showing
    play_to_the_end(user)
    end = user.step
    assert user.verdict.startswith("Converged")
    assert user.data_view.marks.best_line_showing
    user.key("Left")
    assert user.verdict.startswith("Descending")
    user.key("Right", "Right")
    assert user.step == end + 1
    user.choose_speed(1)
    user.click_button("Replay")
    assert user.playback.playing
    assert user.step < 5


def test_no_view_reframes_during_a_gesture_and_then_only_the_cost_view_if_it_must(user):
    views = user.data_view, user.cost_view, user.curve_view
    frames = [view.canvas.frame for view in views]
    user.drag(user.on_data(2, 2.3), user.on_data(2, 2.5))
    QTest.qWait(EASE_MS // 4)
    assert user.cost_view.canvas.frame == frames[1]

    user.drag(user.on_data(3, 3.4), user.on_data(3, 0.1))
    frames = [view.canvas.frame for view in views]
    user.press(user.on_data(3.5, 3.1))
    user.hover(user.on_data(3.5, 0))
    QTest.qWait(EASE_MS // 4)
    assert [view.canvas.frame for view in views] == frames
    assert not frames[1].holds(user.playback.run.minimum)
    user.release(user.on_data(3.5, 0))
    user.wait_until(lambda: user.cost_view.canvas.frame.holds(user.playback.run.minimum))
    assert user.data_view.canvas.frame == frames[0]


def test_clear_is_paused_at_step_0_with_the_defaults_on_axes_0_to_4(open_window):
    user = open_window([(100, 5), (200, 9)], alpha=1e-6, start=(3.0, 1.0), step=7)
    user.key("Space")
    user.click_button("Clear")
    assert (user.playback.playing, user.step, user.theta, user.rows) == (False, 0, [0, 0], [])
    assert user.stage.commands.auto.isChecked()
    assert user.verdict.startswith("No points")
    assert user.data_view.canvas.frame == pytest.approx((0, 0, 4, 4), abs=0.5)
    assert user.shows(theme.LIGHT.run, user.on_data(2, 0))
    user.key("Ctrl+Z")
    assert (user.rows, user.alpha) == ([[100, 5], [200, 9]], 1e-6)
    assert user.data_view.canvas.frame.holds(np.array(user.rows)).all()


def test_two_close_first_points_do_not_leave_the_run_a_speck(user):
    user.click_button("Clear")
    for place in ((1.75, 1.5), (1.9, 2.9)):
        user.click(user.on_data(*place))
    user.wait_until(lambda: user.cost_view.canvas.frame.holds(user.playback.run.minimum))
    assert user.cost_view.canvas.frame.size[0] > 12
    for place in ((0.3, 1), (2.8, 2.8), (3.7, 3.6)):
        user.click(user.on_data(*place))
    user.wait_until(lambda: user.cost_view.canvas.frame.size[0] < 8, seconds=3)


def test_a_handle_keeps_clear_of_the_points(user):
    user.key("End")
    x, y = user.data_view.handles()[0].place.tolist()
    user.document.edit(
        Edit.ADD_POINT, user.document.experiment.with_data(user.document.experiment.data.added([(x, y)]))
    )
    assert (user.on_data(*user.data_view.handles()[0].place) - user.on_data(x, y)).manhattanLength() > 10


def test_the_intercept_comes_back_with_its_start(open_window):
    user = open_window(start=(2.0, 1.0))
    user.key("0", "0")
    assert user.document.experiment.start == (2, 1)


def test_a_start_beside_the_minimum_does_not_let_a_nudge_zoom_in(user):
    frame = user.cost_view.canvas.frame
    user.click(user.on_cost(*user.playback.run.minimum + 0.02))
    user.drag(user.on_data(2, 2.3), user.on_data(2, 2.4))
    QTest.qWait(EASE_MS // 2)
    assert user.cost_view.canvas.frame == frame
