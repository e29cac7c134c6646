"""The Method and Model sections, landscapes and races, through the window."""

import gc
import weakref

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdviz.core.costs import COSTS
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.methods import METHODS
from gdviz.files.samples import sample_points
from gdviz.ui.theme import LIGHT
from gdviz.ui.views import glyphs, lettering
from gdviz.ui.views.curve_view import CurveView
from tests.support import FIVE_POINTS, errors, noisy_rows, run_of, textbook_path
from tests.ui.driver import numbers_in

CONTROL = Qt.KeyboardModifier.ControlModifier


def theta_of(run, step):
    return run.theta(run.extend_to(step))


def test_a_method_and_its_settings_are_edits_with_back_and_undo(open_window):
    user = open_window(step=5)
    assert user.widget("methodChoice") is None
    user.click_button("Method")
    user.choose("methodChoice", "Stochastic")
    user.type_into("batch_sizeField", 2)
    user.type_into("seedField", 7)
    expected = run_of(FIVE_POINTS, method="stochastic", settings={"batch_size": 2}, seed=7)
    user.key("Right", "Right", "Left")
    assert user.theta == pytest.approx(theta_of(expected, 6), rel=1e-4)
    assert user.widget("alphaSlider").limit is None
    batch = expected.task.batch_at(6).tolist()
    assert [user.shows(LIGHT.accent, user.on_data(*point), 1) for point in FIVE_POINTS] == [
        i not in batch for i in range(5)
    ]
    user.key("5")
    assert [int(row[0]) - 1 for row in user.page.table.rows] == batch
    user.type_into("batch_sizeField", 0)
    assert "whole number" in user.stage.notice.text()
    user.key(*["Ctrl+Z"] * 3)
    assert user.widget("methodChoice").currentText() == "Gradient descent"
    assert user.theta == pytest.approx(user.textbook_theta(), rel=1e-4)


def test_one_after_the_other_is_a_staircase_beside_the_true_step(open_window):
    user = open_window(alpha=0.2, method="sequential", step=1)
    (first, second), true = user.theta, textbook_path(FIVE_POINTS, (0, 0), 0.2, 1)[1]
    assert user.shows(LIGHT.run, user.on_cost(first / 2, 0), 1)
    assert user.shows(LIGHT.run, user.on_cost(first, second / 2), 1)
    assert user.shows(LIGHT.muted, user.on_cost(*true / 2), 2)


def test_rejected_tries_are_drawn(open_window):
    user = open_window(alpha=0.6, method="hill-climb", step=12)
    tried = [s.tried for s in user.playback.run.states(1, 12) if (s.tried != s.theta).any()]
    picture, canvas = user.picture(user.cost_view), user.cost_view.canvas
    assert tried
    for x, y in canvas.to_pixels(np.array([each for each in tried if canvas.frame.holds(each)])).astype(int):
        patch = picture[y - 2 : y + 3, x - 2 : x + 3]
        assert (patch[..., 0] - patch[..., 2]).max() > 40


def test_play_stops_where_a_run_converges_and_pauses_one_that_never_settles(open_window):
    user = open_window(method="momentum")
    user.choose_speed(100_000)
    user.key("Space")
    user.wait_until(lambda: not user.playback.playing)
    assert user.verdict.startswith("Converged")
    assert not user.playback.run.objective.converged(user.playback.run.thetas(slice(0, user.step))).any()
    user.click_button("Model")
    user.choose("costChoice", "Absolute error")
    for horizon in (2000, 10_000):
        user.key("Space")
        user.wait_until(lambda: not user.playback.playing)
        assert user.step == horizon


def test_scaling_is_the_cure_for_a_long_valley(open_window):
    rows = noisy_rows(1, x_scale=30, x_offset=1990)
    user = open_window(rows, step=300)
    assert user.verdict.startswith("Crawling")
    user.click_button("Scale the features")
    assert user.verdict.startswith("Converged")
    assert numbers_in(user.widget("originNote").text()) == pytest.approx(
        np.polyfit(*rows.T, 1)[::-1], rel=1e-3
    )
    assert not user.stage.commands.no_intercept.isEnabled()
    assert "intercept" in user.stage.commands.no_intercept.toolTip()


def test_a_cure_that_gives_up_a_typed_rate_says_so(open_window):
    user = open_window(noisy_rows(1, x_scale=30, x_offset=1990), step=300, alpha=3e-7)
    user.click_button("Scale, and use Auto α")
    assert user.stage.commands.auto.isChecked()


def test_the_prediction_follows_the_typing(user):
    user.key("=")
    user.click(user.place(user.widget("predictField")))
    for key, x in (("2", 2), ("0", 20)):
        user.key(key)
        exact = np.polyval(np.polyfit(*np.array(user.rows).T, 1), x)
        assert numbers_in(user.page.predictions[1].text()) == [pytest.approx(exact, rel=1e-4)]
    assert user.widget("predictField").text() == "20"


def test_a_costly_grid_arrives_coarse_first(open_window):
    user = open_window(noisy_rows(1, m=20_000), cost="absolute")
    view, seen = user.cost_view, []

    def corners():
        if found := view.contours(view.canvas.pixels):
            seen.append(sum(map(len, found.outlines)))
        return not view._tracing.busy

    user.wait_until(corners)
    assert seen[-1] > 3 * seen[0]


def test_a_costly_field_of_arrows_arrives_after_the_frame_that_asks_for_it(open_window):
    user = open_window(noisy_rows(1, m=200_000), cost="absolute")
    view = user.cost_view
    user.key("Shift+G")
    assert not view.field().size
    user.wait_until(lambda: view.field().size)
    thetas, gradients = view.field()
    assert gradients[::40] == pytest.approx(np.array([*map(view.plane.objective.gradient, thetas[::40])]))


@pytest.mark.parametrize("keys", ["Shift+G Shift+G", "2 1"])
def test_arrows_or_a_slice_that_are_put_away_let_go_of_the_old_points(open_window, keys):
    user = open_window(noisy_rows(1), cost="absolute")
    user.key(*keys.split())
    old = weakref.ref(user.playback.run.design)
    user.click(user.place(user.data_view, QPoint(130, 90)))
    gc.collect()
    assert old() is None


def test_a_polynomial_is_a_curve_and_a_point_can_be_held_out(user):
    user.click_button("Model")
    user.choose("degreeChoice", "3")
    user.press(user.on_data(*FIVE_POINTS[2]), keys=CONTROL)
    user.release(user.on_data(*FIVE_POINTS[2]))
    assert (user.number("countReadout"), user.document.experiment.held_out.rows().tolist()) == (4, [[2, 2.3]])
    user.drag(user.on_data(2, 2.3), user.on_data(2, 1))
    assert user.document.experiment.held_out.rows()[0] == pytest.approx([2, 1], abs=0.03)
    user.key("Home", "Right", "Right")
    cubed = [(x, x * x, x**3, y) for x, y in user.rows]
    theta = textbook_path(cubed, [0] * 4, user.alpha, 2)[-1]
    ((x, y),) = user.document.experiment.held_out.rows().tolist()
    held_cost = (np.polyval(theta[::-1], x) - y) ** 2 / 2
    assert numbers_in(user.curve_view.legend_rows()[0].text) == pytest.approx([held_cost], rel=1e-4)
    for x in (1.5, 2.6, 3.3):
        assert user.shows(LIGHT.run, user.on_data(x, np.polyval(theta[::-1], x)), 2)
    user.click_button("By degree")
    user.wait_until(lambda: user.page.rows() is not None and user.page.rows()[-1, 0] == 3)
    assert user.page.rows()[-1, :2] == pytest.approx([3, 0], abs=1e-20)
    user.click(user.at(user.page, 2, user.page.canvas.frame.top - 0.5))
    assert user.document.experiment.model.degree == 2
    user.hover(user.on_data(2, 1))
    user.key("X")
    assert user.number("countReadout") == 5


def test_the_chart_by_degree_gives_way_to_data_that_it_cannot_show(user):
    user.key("9")
    user.stage.filing.opening.show_sample("marks-two-subjects")
    assert isinstance(user.page, CurveView)
    user.key("Ctrl+Z")
    assert user.workspace.pages.current == "degrees"


def test_many_features_have_their_views_axes_and_predictions(open_window):
    rows = noisy_rows(1, features=2).round(2)
    user = open_window(rows, step=9)
    theta = textbook_path(rows, [0, 0, 0], user.alpha, 9)[-1]
    user.click_button("Model")
    user.choose("axis0Choice", "θ₂  x2")
    assert user.cost_view.axis_titles() == ("θ₂ x2, with the others as at the minimum", "θ₁ x1")
    assert user.theta == pytest.approx(theta[[2, 1]], rel=1e-4)
    assert user.shows(LIGHT.run, user.on_cost(theta[2], theta[1]))
    assert not user.widget("degreeChoice").model().item(1).isEnabled()

    user.choose("featureChoice", "Predicted")
    assert user.shows(
        LIGHT.run, user.at(user.workspace.data.view, rows[0, 2], rows[0, 2] + errors(rows, theta)[0])
    )
    user.choose("featureChoice", "Plane in 3D")
    plane = user.workspace.data.view
    (spot,) = plane.in_pixels(rows[:1, :2], rows[:1, 2]).astype(int).tolist()
    assert (user.picture(plane)[spot[1], spot[0]] @ (-1, 0, 1)) > 80  # blue, perhaps behind the plane

    user.click_button("Normal equation")
    user.type_into("predictField", "1, 2")
    exact = np.linalg.lstsq(np.column_stack([np.ones(20), rows[:, :2]]), rows[:, 2])[0]
    shown = [numbers_in(label.text())[0] for label in user.page.predictions]
    assert shown == pytest.approx([theta @ (1, 1, 2), exact @ (1, 1, 2)], rel=1e-4)
    assert [numbers_in(row[2])[0] for row in user.page.table.rows[1:4]] == pytest.approx(exact, rel=1e-4)

    user.choose("landscapeChoice", "Landscape: Hills")
    assert user.page is user.curve_view
    user.key("Ctrl+Z")
    user.choose("featureChoice", "x2")
    user.drag(user.on_data(*rows[0, 1:]), user.on_data(1, 2))
    assert user.rows[0] == pytest.approx([rows[0, 0], 1, 2], abs=0.03)


def test_a_landscape_takes_the_datas_place_and_gives_it_back(user):
    user.click_button("Model")
    user.choose("landscapeChoice", "Landscape: Himmelblau")
    assert not user.data_view.isVisible()
    user.click(user.on_cost(-1, 1))
    user.key("End")
    user.wait_until(lambda: user.verdict.startswith("Converged"))
    assert user.theta == pytest.approx([-2.805, 3.131], abs=0.005)
    user.click_button("Basin map")
    user.wait_until(lambda: user.cost_view.basins() is not None)
    assert set(user.cost_view.basins().ravel().tolist()) == {0, 1, 2, 3}
    user.choose("landscapeChoice", "Fit the points")
    assert (user.data_view.isVisible(), user.rows) == (True, np.array(FIVE_POINTS).tolist())


def test_pinned_runs_race_in_their_colours_and_are_counted(open_window):
    user = open_window(alpha=0.02, step=4)
    user.key("P")
    user.type_into("alphaField", 0.5)
    user.key("P")
    user.type_into("alphaField", 0.1)
    slow = textbook_path(FIVE_POINTS, (0, 0), 0.02, 4)[-1]
    assert user.shows(LIGHT.pins[0], user.on_cost(*slow))
    assert user.shows(LIGHT.pins[0], user.on_data(3, slow @ (1, 3)))
    assert len(user.pixels_of(LIGHT.pins[0], user.page)) > 150
    user.key("End")
    ends = [
        int(run.forecast.steps_to_converge(run.alpha, run.start))
        for run in (run_of(FIVE_POINTS, a) for a in (0.1, 0.02))
    ]
    assert [(numbers_in(row[2]), numbers_in(row[3]), row[5]) for row in user.page.table.rows[1:]] == [
        ([ends[0]], [ends[0]], "Converged"),
        ([ends[1]], [ends[1]], "Converged"),
        ([8], [8], "Diverging"),
    ]
    assert user.stage.side.readouts.title.text() == f"At step {ends[0]}"
    user.key("Right")
    assert [lane.step for lane in user.playback.lanes] == [ends[0] + 1, ends[1] + 1, 9]
    table = user.page.table
    user.click(user.place(table, QPoint(table.width() - 12, int(2.5 * table.row_height))))
    assert [(each.alpha, each.lane) for each in user.document.experiment.methods] == [(0.1, 0), (0.5, 2)]
    user.key(*"PPPPPP")
    assert len(user.playback.lanes) == 6


def test_a_pinned_run_is_solved_again_only_by_an_edit_that_changes_it(open_window):
    user = open_window(alpha=0.02, step=4)
    user.key("P")
    pinned = user.playback.lanes[1].run
    user.type_into("alphaField", 0.1)
    user.key("Ctrl+Z", "Ctrl+Y")
    assert user.playback.lanes[1].run is pinned
    user.type_into("start0Field", 1)
    assert user.playback.lanes[1].verdict.theta == pytest.approx(
        textbook_path(user.rows, (1, 0), 0.02, 4)[-1]
    )
    user.click(user.on_data(1.5, 3))
    assert len(user.rows) == 6
    assert user.playback.lanes[1].verdict.theta == pytest.approx(
        textbook_path(user.rows, (1, 0), 0.02, 4)[-1]
    )


@pytest.mark.parametrize(
    ("key", "methods"), [("R", ["batch"] * 3), ("A", ["sequential", "batch"]), ("H", ["hill-climb", "batch"])]
)
def test_one_click_sets_up_a_race(user, key, methods):
    user.key("Alt+C")
    QTest.keyClick(user.window.menuBar().activeAction().menu(), key)
    assert [lane.run.settings.name for lane in user.playback.lanes] == methods
    assert user.playback.playing
    assert len(user.page.table.rows) == len(methods) + 1


def test_a_click_on_the_chart_of_rates_sets_alpha(user):
    user.key("8")
    user.click(user.at(user.page, -2, user.page.canvas.frame.top - 0.5))
    assert user.alpha == pytest.approx(0.01, rel=0.03)


@pytest.mark.parametrize(
    "case",
    [{"method": name} for name in METHODS]
    + [{"cost": name} for name in COSTS]
    + [{"landscape": name} for name in LANDSCAPES]
    + [
        {"degree": 15},
        {"degree": 4, "scale": True, "cost": "absolute"},
        {"intercept": False, "method": "adam"},
    ],
    ids=str,
)
def test_every_view_draws_every_case_also_when_it_overflows(open_window, case):
    user = open_window(step=3, **case)
    for alpha in ("auto", "1e90"):
        user.type_into("alphaField", alpha)
        user.key("Right", "Right")
        for keys in ("15GE", "26", "37", "18", "9", "=", "4"):
            user.key(*keys)
            user.window.repaint()
        assert user.verdict.strip()


def test_a_slow_exact_fit_shows_progress_and_can_be_cancelled(open_window, cancelling):
    user = open_window(noisy_rows(0, 1500, features=4))
    user.click_button("Model")
    with cancelling(user, after=5):
        user.choose("costChoice", "Absolute error")
    assert (user.document.experiment.model.cost, user.widget("costChoice").currentText()) == (
        "squared",
        "Squared error",
    )
    user.choose("costChoice", "Absolute error")
    assert user.document.experiment.model.cost == "absolute"


def test_badly_scaled_features_show_all_three_parameters_and_their_cure(open_window):
    user = open_window(noisy_rows(0, 30, features=2) * (5000, 1, 1))
    user.click_button("Scale the features")
    user.go_to(3)
    assert user.number("theta2Readout") == pytest.approx(user.playback.verdict.theta[2], rel=1e-4)
    user.stage.filing.opening.show_sample("first-points")
    assert (user.document.experiment.model.scale, user.widget("theta2Readout").isVisible()) == (False, False)


def test_three_rates_are_a_good_a_slow_and_a_diverging_one(user):
    next(iter(user.stage.commands.races)).trigger()
    user.key("End")
    good, diverging, slow = user.playback.lanes
    assert (good.verdict.converged, slow.step > 9 * good.step, diverging.verdict.diverged) == (
        True,
        True,
        True,
    )


def test_an_open_section_takes_the_room_of_whole_parts_and_gives_it_back(user):
    user.click_button("Method")
    user.choose("methodChoice", "Adam")
    user.wait(20)
    assert (
        user.widget("side").verticalScrollBar().maximum(),
        user.widget("gradient0Readout").isVisible(),
    ) == (0, False)
    user.click_button("Method")
    user.wait(20)
    assert all(user.widget(name).isVisible() for name in ("gradient0Readout", "start0Field"))


def test_a_link_leads_to_the_parameters_that_are_not_read_out(open_window):
    user = open_window(noisy_rows(0, 30, features=4))
    user.click_button("all 5")
    assert [row[0] for row in user.page.table.rows[1:-1]] == ["θ₀", "θ₁  x1", "θ₂  x2", "θ₃  x3", "θ₄  x4"]
    for typed, refused in (("1", True), ("1 2, 3 -4", False)):
        user.type_into("predictField", typed)
        assert user.stage.notice.isVisible() == refused


def test_holding_out_can_be_cancelled(open_window, cancelling):
    user = open_window(noisy_rows(0, 20_000))
    with cancelling(user, after=1):
        user.key("Shift+X")
    assert (user.number("countReadout"), user.stage.commands.hold_out_some.isChecked()) == (20_000, False)
    user.key("Shift+X")
    assert user.number("countReadout") == 15_000


def test_the_path_of_a_slow_run_shows_on_the_track_of_a_fast_one(user):
    user.type_into("alphaField", 0.002)
    user.key("P")
    user.type_into("alphaField", 0.004)
    user.go_to(60)
    slow = user.playback.lanes[1].run
    for step in (20, 30, 40):
        assert user.shows(LIGHT.pins[0], user.on_cost(*slow.theta(step)), reach=1)


@pytest.mark.parametrize("keys", ["1", "3", "0"])
def test_a_run_that_has_left_the_view_keeps_its_number(open_window, monkeypatch, keys):
    user, marked, mark = open_window(), {}, glyphs.run_mark
    user.key(keys)
    next(iter(user.stage.commands.races)).trigger()
    user.key("End")
    user.wait_until(lambda: not user.playback.solving)
    user.go_to(user.step + 20)
    while user.cost_plot.catch_up_on_jobs():
        pass
    if getattr(user.cost_plot, "obstacle", str)():
        pytest.skip("OpenGL needs a display")
    assert not user.cost_plot.in_view(user.playback.lanes[1].verdict.theta[None])[0]
    monkeypatch.setattr(
        glyphs, "run_mark", lambda *given, **look: (marked.update({given[2]: given[1]}), mark(*given, **look))
    )
    for plot in (user.cost_plot, user.page.findChild(CurveView)):
        marked.clear()
        plot.grab()
        assert plot.canvas.area.contains(marked[1])


def test_a_bowl_that_looks_round_says_where_the_long_valley_is(open_window):
    user = open_window(sample_points("curve").rows(), degree=3, scale=True, step=3000)
    user.wait_until(lambda: "valley is long" in user.verdict)
    assert [row.text for row in user.cost_view.notes()] == ["the long valley lies along other axes"]
    user.stage.scene.options.choose_axes(1, 2)
    user.window.repaint()
    assert not any("other axes" in row.text for row in user.cost_view.notes())


def test_the_contours_follow_the_minimum_that_the_start_picks(open_window):
    x, y = noisy_rows(2).T
    user = open_window(np.column_stack([x, 2 * x, y]))
    user.type_into("start1Field", 5)
    user.wait(600)
    best = user.playback.run.minimum
    assert user.cost_view.plane.objective.minimum_near(np.zeros(2)) == pytest.approx(best[:2])


def test_a_new_name_for_a_column_keeps_a_finished_run(user):
    user.choose_speed(100_000)
    user.key("Space")
    user.wait_until(lambda: not user.playback.playing)
    step = user.step
    user.key("D")
    user.page.table.points.rename(0, "hours")
    user.wait(50)
    assert (user.document.experiment.data.names[0], user.step, user.playback.chasing) == (
        "hours",
        step,
        False,
    )


def test_theta_in_the_data_units_is_named_where_the_axes_reorder_it(open_window):
    user = open_window(noisy_rows(0, 30, features=4), step=5, scale=True)
    user.click_button("Model")
    user.choose("axis0Choice", "θ₃  x3")
    heading, values = user.widget("originNote").text().split("\n")
    plain = user.playback.run.design.in_data_units(user.playback.verdict.theta)
    assert heading.startswith("θ₃, θ₁, θ₀")
    assert numbers_in(values) == pytest.approx(plain[[3, 1, 0]], rel=1e-4)


def test_a_prediction_begins_among_the_points_and_keeps_a_miscounted_list(open_window):
    user = open_window(noisy_rows(0, 30, features=3, x_scale=12, x_offset=1970))
    user.key("=")
    assert all(1973 < x < 1979 for x in numbers_in(user.widget("predictField").text()))
    user.type_into("predictField", "1971, 1972")
    assert (user.stage.notice.isVisible(), user.widget("predictField").text()) == (True, "1971, 1972")
    assert numbers_in(user.page.predictions[0].text()) == []


def test_a_wide_worked_step_opens_at_the_errors(open_window):
    user = open_window(noisy_rows(0, 30, features=9), step=3)
    user.key("5")
    assert {9 + 2, 9 + 3} <= set(user.page.table.in_view)


def test_a_runaway_on_a_landscape_leaves_the_curves_of_the_others_readable(open_window):
    user = open_window(landscape="himmelblau")
    next(iter(user.stage.commands.races)).trigger()
    user.go_to(6)
    calm, wild, _ = (lane.verdict.cost for lane in user.playback.lanes)
    assert calm < user.page.findChild(CurveView).canvas.frame.top < 3 * calm < wild


def test_a_run_that_chased_a_point_says_where_it_began_when_scaled_and_stays_when_pinned(open_window):
    user = open_window(step=3, scale=True)
    user.key("Space")
    user.click(user.on_data(1, 3))
    user.go_to(2)
    began, theta = user.playback.run.start, user.theta
    assert numbers_in(user.widget("originNote").text())[:2] == pytest.approx(began, rel=1e-4)
    user.key("P")
    assert (user.theta, user.playback.lanes[1].run.start.tolist()) == (theta, began.tolist())


def test_a_click_on_the_best_rate_gives_the_very_run_that_it_names(open_window):
    user = open_window(method="adam")
    user.key("8")
    user.wait_until(lambda: user.page.rows() is not None and not user.page.job.busy)
    alpha, steps = user.page.rows()[user.page.rows()[:, 1].argmin()]
    user.click(user.at(user.page, np.log10(alpha), np.log10(steps)) + QPoint(2, 0))
    assert user.alpha == alpha
    assert all(len(repr(each)) < 9 for each in user.page.rows()[:, 0].tolist())


def test_on_the_slice_a_run_that_has_left_keeps_its_number_at_the_edge(user):
    next(iter(user.stage.commands.races)).trigger()
    user.key("2")
    user.go_to(40)
    assert user.playback.lanes[1].verdict.cost > user.cost_plot.canvas.frame.top
    heights = user.pixels_of(LIGHT.pins[0], user.cost_plot)[:, 1]
    assert (heights < user.cost_plot.canvas.area.top() + 16).sum() > 50


def test_scaling_one_x_makes_the_contours_round(user):
    user.key("Z")
    for size in ((1280, 720), (1900, 700)):
        user.window.resize(*size)
        user.wait(50)
        across, up = user.cost_plot.canvas.per_pixel
        assert across == pytest.approx(up)


def test_a_ctrl_click_that_misses_a_point_adds_none(user):
    user.press(user.on_data(1, 3), keys=CONTROL)
    QTest.mouseRelease(user.handle, Qt.MouseButton.LeftButton, CONTROL, user.on_data(1, 3))
    assert user.number("countReadout") == 5


def test_a_run_that_is_stepped_out_of_its_minimum_plays_on(open_window):
    user = open_window(method="momentum")
    user.key("End")
    user.wait_until(lambda: user.verdict.startswith("Converged for now"))
    while user.verdict.startswith("Converged"):
        user.key("Right")
    left_at = user.step
    user.key("Space")
    user.wait_until(lambda: not user.playback.playing)
    assert user.step > left_at
    assert user.verdict.startswith("Converged")
    user.key("Home", "End")
    user.wait_until(lambda: user.verdict.startswith("Converged"))
    assert user.step < left_at


def test_the_fit_comes_back_from_a_landscape_as_it_was_left(open_window):
    user = open_window(degree=2, cost="absolute", start=(0, -1, 0))
    before = user.document.experiment
    user.click_button("Model")
    for choice in ("Landscape: Hills", "Landscape: Himmelblau"):
        user.choose("landscapeChoice", choice)
    user.key("F11", "F11")
    user.choose("landscapeChoice", "Fit the points")
    assert user.document.experiment.same_inputs(before)


def test_a_quarter_that_is_taken_back_leaves_the_run_as_it_was(open_window):
    user = open_window(noisy_rows(1, m=12), method="stochastic", step=7)
    rows, theta = user.rows, user.theta
    user.key("Shift+X")
    assert len(user.rows) == 9
    user.key("Shift+X")
    assert (user.rows, user.theta, user.window.isWindowModified()) == (rows, theta, False)


def test_the_intercept_comes_back_with_its_start_after_presenting(open_window):
    user = open_window(start=(1.5, 2))
    user.click_button("θ₀ = 0")
    user.key("F11", "F11")
    user.click_button("θ₀ = 0")
    assert user.theta == [1.5, 2]


@pytest.mark.parametrize("start", [(0, 0), (3, 3), (-3, 3), (3, -3)])
def test_numbers_that_stand_aside_keep_off_the_names(open_window, monkeypatch, start):
    user, names, numbers = open_window(start=start), [], []
    user.key(*"PPPPP")
    label = lettering.label
    monkeypatch.setattr(lettering, "label", lambda *given: names.append(label(*given)))
    monkeypatch.setattr(glyphs, "run_mark", lambda _, spot, *__: numbers.append(spot))
    user.picture(user.cost_view)
    assert (len(names), len(numbers)) == (2, 6)
    assert not any(name.adjusted(-6, -6, 6, 6).contains(spot) for name in names for spot in numbers)


def test_a_pin_keeps_a_step_past_the_end_and_undoing_a_race_stops_it(open_window):
    user = open_window(step=1500)
    user.key("P")
    user.wait_until(lambda: not user.playback.solving)
    assert user.step == 1500
    next(iter(user.stage.commands.races)).trigger()
    user.key("Ctrl+Z")
    user.wait_until(lambda: not user.playback.solving)
    assert (user.step, user.playback.playing) == (1500, False)


def test_a_stable_rate_brings_the_step_back_even_after_an_undo(open_window):
    user = open_window(step=200)
    user.type_into("alphaField", 0.5)
    user.click(user.on_data(1, 3))
    user.key("Ctrl+Z")
    user.type_into("alphaField", 0.08)
    user.wait_until(lambda: user.step == 200, seconds=3)


def test_runs_pinned_on_a_landscape_are_unsaved_work_but_a_race_from_the_menu_is_not(open_window):
    user = open_window(landscape="hills")
    next(iter(user.stage.commands.races)).trigger()
    assert not user.window.isWindowModified()
    user.key("P")
    assert user.window.isWindowModified()


def test_the_lowest_terrace_has_its_own_ring(open_window):
    user = open_window(landscape="terraces")
    user.wait(300)
    floor, next_up = (user.on_cost(2.6 - across, 1.8) for across in (0.3, 0.7))
    picture = user.picture(user.window)
    assert picture[floor.y(), floor.x()].tolist() != picture[next_up.y(), next_up.x()].tolist()
