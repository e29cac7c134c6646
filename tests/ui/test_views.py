import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from gdviz.core.clipping import clip_path
from gdviz.text.symbols import Symbol
from gdviz.ui.theme import LIGHT
from gdviz.ui.views.theta_plot import EASE_MS
from tests.support import FIVE_POINTS, noisy_rows, textbook_cost, textbook_path
from tests.ui.driver import RIGHT, SHIFT, numbers_in


def test_a_click_adds_a_point_with_short_decimals_and_the_hint_leaves(user):
    assert user.data_view.hint_showing
    user.click(user.on_data(1.5, 3))
    assert user.rows[-1] == pytest.approx([1.5, 3], abs=0.02)
    assert user.rows[-1] == [round(value, 2) for value in user.rows[-1]]
    assert user.number("countReadout") == 6
    assert user.shows(LIGHT.accent, user.on_data(1.5, 3))
    assert not user.data_view.hint_showing


def test_a_click_on_a_point_changes_nothing(user):
    place = user.on_data(2, 2.3)
    user.drag(place, place + QPoint(1, 1))
    assert user.rows == [list(point) for point in FIVE_POINTS]
    assert user.document.history.count() == 0


def test_a_dragged_point_stays_inside_the_view(user):
    user.drag(user.on_data(2, 2.3), user.on_cost(1, 1))
    assert user.rows[2][0] == pytest.approx(user.data_view.canvas.frame.right, abs=0.02)


def test_right_click_and_delete_remove_a_point(user):
    user.click(user.on_data(1, 0.5), RIGHT)
    user.key("Del")
    assert len(user.rows) == 5
    user.click(user.on_data(2, 2.3), RIGHT)
    user.hover(user.on_data(1, 2.2))
    user.key("Del")
    user.click(user.on_data(3, 3.4))
    user.hover(user.on_cost(1, 1))
    user.key("Del", "Del")
    assert user.rows == [[0.5, 1.6], [3.5, 3.1]]


def test_shift_drag_sprays_many_points_as_one_undo(user):
    user.drag(user.on_data(0.5, 1), user.on_data(3, 1), keys=SHIFT)
    sprayed = np.array(user.rows[5:])
    assert len(sprayed) > 20
    assert sprayed[:, 1].mean() == pytest.approx(1, abs=0.15)
    user.key("Ctrl+Z")
    assert len(user.rows) == 5


@pytest.mark.parametrize("key", ["Ctrl+Z", "Del", "Ctrl+N"])
def test_another_edit_ends_a_drag_safely(user, key):
    user.click(user.on_data(1, 1))
    user.press(user.on_data(3.5, 3.1))
    user.hover(user.on_data(3, 1))
    user.key(key)
    rows = user.rows
    user.hover(user.on_data(2, 0.5))
    user.release(user.on_data(2, 0.5))
    assert user.rows == rows
    user.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert user.rows == [list(point) for point in FIVE_POINTS]


def test_the_line_the_path_and_the_best_line_are_where_the_numbers_say(open_window):
    user = open_window(step=3)
    path = textbook_path(FIVE_POINTS, (0, 0), user.alpha, 3)
    for x in (0.2, 2.7):
        assert user.shows(LIGHT.run, user.on_data(x, path[3] @ (1, x)))
    for theta in (*path[1:], (path[0] + path[1]) / 2):
        assert user.shows(LIGHT.run, user.on_cost(*theta))
    assert user.shows(LIGHT.run, user.at(user.curve_view, 1, textbook_cost(FIVE_POINTS, path[1])))
    slope, intercept = np.polyfit(*np.array(FIVE_POINTS).T, 1)
    assert user.shows(LIGHT.text, user.on_cost(intercept, slope))
    assert not user.shows(LIGHT.text, user.on_data(1.5, intercept + 1.5 * slope), reach=6)
    user.click_button("Best line")
    assert user.shows(LIGHT.text, user.on_data(1.5, intercept + 1.5 * slope), reach=6)


def test_the_logarithmic_curve_is_j_above_its_minimum(open_window):
    user = open_window(step=200)
    user.key("L")
    least = textbook_cost(FIVE_POINTS, np.polyfit(*np.array(FIVE_POINTS).T, 1)[::-1])
    excess = textbook_cost(FIVE_POINTS, textbook_path(FIVE_POINTS, (0, 0), user.alpha, 120)[-1]) - least
    assert user.shows(LIGHT.run, user.at(user.curve_view, 120, np.log10(excess)))


def test_a_click_on_the_curve_goes_to_that_step(open_window):
    user = open_window(step=45)
    user.click(user.at(user.curve_view, 12, 1))
    assert user.step == 12


def test_hovering_the_curve_shows_a_step_that_was_taken_and_its_line(open_window):
    user = open_window(step=45)
    theta, spotlight = textbook_path(FIVE_POINTS, (0, 0), user.alpha, 12)[-1], user.stage.scene.spotlight
    for step in (3, 12):
        user.hover(user.at(user.curve_view, step, 1))
    assert numbers_in(user.curve_view.probe_text()) == pytest.approx(
        [12, textbook_cost(FIVE_POINTS, theta)], rel=1e-4
    )
    assert spotlight.theta == pytest.approx(theta)
    user.key("Home")
    assert (user.curve_view.probe_text(), spotlight.theta) == ("", None)


def test_hovering_the_contours_shows_j_there_and_that_line(user):
    on_line = user.on_data(2.5, 2 - 0.2 * 2.5)
    user.key("Right", "Left")
    user.hover(user.on_cost(2, -0.2))
    theta, cost = (
        line.split(" = ")[1].replace("−", "-") for line in user.cost_view.probe_text().splitlines()
    )
    theta = [float(part) for part in theta.strip("()").split(",")]
    assert theta == pytest.approx([2, -0.2], abs=0.02)
    assert float(cost) == pytest.approx(textbook_cost(FIVE_POINTS, theta), rel=1e-4)
    assert user.shows(LIGHT.muted, on_line, reach=6)
    user.hover(user.place(user.widget("verdictBar")))
    assert not user.shows(LIGHT.muted, on_line, reach=6)


def test_zoom_keeps_the_value_under_the_pointer_and_pan_follows_it_and_fit_returns(user):
    fitted, place = user.data_view.canvas.frame, user.on_data(1, 3)
    user.wheel(place, 3)
    assert (user.data_view.canvas.frame.size < 0.7 * fitted.size).all()
    assert (user.on_data(1, 3) - place).manhattanLength() < 8
    place = user.on_data(1, 3)
    user.drag(place, place + QPoint(60, 40))
    assert user.on_data(1, 3) == place + QPoint(60, 40)
    assert len(user.rows) == 5
    user.key("F")
    assert user.data_view.canvas.frame == fitted


def test_after_the_user_zooms_the_contours_stay_until_fit(user):
    user.wheel(user.on_cost(0.3, 0.3), 12)
    user.drag(user.on_cost(0.3, 0.3), user.on_cost(0.4, 0.4), RIGHT)
    zoomed = user.cost_view.canvas.frame
    user.click(user.on_data(1, 1))
    QTest.qWait(EASE_MS // 4)
    assert (user.cost_view.canvas.frame, user.document.experiment.start) == (zoomed, (0, 0))
    user.key("Shift+F")
    assert user.cost_view.canvas.frame.holds(np.array([(0, 0), user.playback.run.minimum])).all()


def test_a_path_that_leaves_the_view_is_marked_at_the_edge(open_window):
    user = open_window(alpha=0.9, step=1)
    _, exits = clip_path(textbook_path(FIVE_POINTS, (0, 0), 0.9, 1), user.cost_view.canvas.frame)
    start, edge = user.on_cost(*exits[0, :2]), user.on_cost(*0.9999 * exits[0, 2:])
    back = (start - edge).toPointF() / np.hypot(*(start - edge).toTuple())
    beside_the_path = edge + (back * 12).toPoint() + QPoint(round(back.y() * 4), round(-back.x() * 4))
    assert user.shows(LIGHT.run, beside_the_path, reach=1)


def test_a_lone_point_shows_beside_a_dense_cloud_and_can_be_dragged(open_window):
    user = open_window(noisy_rows(1, m=50_000))
    user.click(user.on_data(0.5, 4.5))
    user.drag(user.on_data(0.5, 4.5), user.on_data(3, 0.7))
    assert (len(user.rows), user.rows[-1]) == (50_001, pytest.approx([3, 0.7], abs=0.05))
    user.click(user.on_data(1, 4.5))
    assert user.shows("#a5c4ec", user.on_data(3, 0.7))
    assert not user.shows("#a5c4ec", user.on_data(0.5, 4.5))


@pytest.mark.parametrize(
    ("rows", "settings"),
    [
        ([(0, 0)], {}),
        ([(0, 1), (0, 3)], {}),
        ([(1, 2), (1, 2), (1 + 1e-15, 5)], {}),
        ([(1e100, 1e-100), (-1e100, 0)], {}),
        ([(1e-100, 1e100), (0, -1e100)], {}),
        ([(1e100, 1), (3e99, 2)], {"start": (1e100, -1e100)}),
        ([(1.7e9, 1), (1.7e9 + 1, 2)], {}),
        (FIVE_POINTS, {"alpha": 1e100}),
        (FIVE_POINTS, {"alpha": 1e-300}),
        (FIVE_POINTS, {"alpha": 0.4}),
    ],
)
@pytest.mark.parametrize("views", ["L", "5 E S G Shift+G Q", "2 6", "3 H", "0 5 S", "Z = P", "8", "9"])
def test_extreme_experiments_draw_and_take_gestures(open_window, rows, settings, views):
    user = open_window(rows, **settings)
    user.key("Right", "B", *views.split())
    user.type_into("stepReadout", 5000)
    for view in (user.data_view, user.cost_plot):
        for notches in (300, -900):
            user.wheel(user.place(view) + QPoint(9, 9), notches)
            user.click(user.place(view))
            user.window.grab()
    user.key("F", "Shift+F", "L", "H", "Home")
    for symbol in (Symbol.COST, Symbol.PARAMETER, Symbol.DERIVATIVE, Symbol.X):
        user.spotlight.on_symbol(symbol)
        user.window.grab()
    for handle in user.data_view.handles():
        user.drag(user.on_data(*handle.place), user.place(user.data_view))
    assert np.isfinite([*user.theta, *user.data_view.canvas.frame, *user.cost_plot.canvas.frame]).all()


@pytest.mark.parametrize("notches", [0, 3, 9])
def test_the_contours_are_never_lighter_where_j_is_lower(user, notches):
    view = user.cost_view
    if notches:
        user.wheel(user.on_cost(*user.playback.run.minimum), notches)
    image, area = QImage(view.size(), QImage.Format.Format_RGB32), view.canvas.area
    with QPainter(image) as painter:
        view.paint_still(painter)
    spots = [
        QPointF(area.left() + x, area.top() + y)
        for x in range(1, int(area.width()), 3)
        for y in range(1, int(area.height()), 3)
    ]
    spots.sort(key=lambda spot: textbook_cost(FIVE_POINTS, view.canvas.value_at(spot)))
    reds = np.array([image.pixelColor(spot.toPoint()).red() for spot in spots])
    assert np.ptp(reds) > 100
    # The hairline between two bands is darker than both, so compare with the lightest shade near by.
    lightest = reds[: len(reds) // 50 * 50].reshape(-1, 50).max(axis=1)
    assert np.diff(lightest).min() > -20


@pytest.mark.parametrize("m", [30, 400, 20_000])
def test_what_is_painted_around_an_edit_is_what_a_whole_painting_gives(open_window, m):
    user = open_window(noisy_rows(3, m=m))
    view = user.data_view
    for x in (0.3, 2, 3.7):
        user.click(user.on_data(x, 3.4))
    user.drag(user.on_data(*user.rows[0]), user.on_data(1, 0.5))
    user.click(user.on_data(*user.rows[-1]), RIGHT)
    user.key("Ctrl+Z", "Ctrl+Z")
    patched = user.picture(view)
    view.set_frame(view.asked_frame)
    assert np.array_equal(patched, user.picture(view))


def test_plots_that_change_size_or_options_look_as_if_painted_afresh(open_window):
    user = open_window(step=20)
    for key in ("5", "N", "N", "Q", "4", "L", "Q", "3", "D", "1"):
        user.key(key)
        for plot in user.workspace.plots().values():
            kept = user.picture(plot)
            plot.forget_pictures()
            assert np.array_equal(kept, user.picture(plot)), (key, plot)


def test_contours_that_are_kept_lie_within_a_pixel_of_fresh_ones(open_window):
    user = open_window(noisy_rows(3, m=50_000))
    view, kept = user.cost_view, 0
    for x in np.linspace(0.2, 3.8, 14):
        before, key = view.contours(view.canvas.pixels), view.still_key()
        user.click(user.on_data(x, 4.4))
        if view.still_key() == key:
            kept += 1
            assert np.abs(view.contours(view.canvas.pixels).outlines - before.outlines).max() < 1
    assert 0 < kept < 14


def test_in_a_tall_window_the_plots_stand_still_as_tabs_and_marks_change(user):
    user.window.resize(1440, 900)
    user.wait(100)
    before = user.data_view.canvas, user.cost_plot.canvas
    for key in "56D4NEN":
        user.key(key)
        assert (user.data_view.canvas, user.cost_plot.canvas) == before


def test_many_points_on_few_places_are_dots_that_grow_with_their_counts(open_window):
    user = open_window([(1, 1)] * 3000 + [(3, 2)] * 300 + [(2, 3)])
    pixels = user.pixels_of(LIGHT.accent, user.data_view)
    spots = [user.data_view.canvas.pixel_of(*point) for point in ((2, 3), (3, 2), (1, 1))]
    lone, some, crowd = ((np.hypot(*(pixels - spot).T) < 8).sum() for spot in spots)
    assert 12 < lone < some < crowd
