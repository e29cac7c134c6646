import numpy as np
import pytest
from PySide6.QtCore import QPoint

from gdviz.ui.theme import LIGHT
from tests.support import FIVE_POINTS, errors, noisy_rows, textbook_cost, textbook_path

LEVEL = (2.6, 0.0)


def test_errors_are_segments_coloured_by_sign(open_window):
    user = open_window(start=LEVEL)
    assert not len(user.pixels_of(LIGHT.over, user.data_view))
    user.click_button("Errors")
    for (x, y), error in zip(FIVE_POINTS, errors(FIVE_POINTS, LEVEL), strict=True):
        assert user.shows(LIGHT.over if error > 0 else LIGHT.under, user.on_data(x, y + error / 2), reach=1)


def test_a_square_has_its_error_as_a_side(open_window):
    user = open_window([(2, 1), (0, 3), (4, 3)], start=(3.0, 0.0))
    user.key("E", "T")
    plain = user.picture(user.data_view)
    user.click_button("Squares")
    canvas = user.data_view.canvas
    (x, top), (_, bottom) = canvas.to_pixels(np.array([(2, 3), (2, 1)]))
    changed = (user.picture(user.data_view) != plain).any(axis=2)
    assert changed[round(top + 30)].sum() == pytest.approx(min(bottom - top, canvas.area.right() - x), abs=4)
    assert changed[:, round(x + 20)][: round(bottom + 9)].sum() == pytest.approx(bottom - top, abs=5)


def test_of_many_points_some_errors_are_drawn_all_along_the_line(open_window):
    user = open_window(sorted(noisy_rows(2, m=30_000).tolist()))
    user.key("E")
    drawn = user.pixels_of(LIGHT.under, user.data_view)[:, 0]
    assert np.ptp(drawn) > 0.8 * user.data_view.canvas.area.width()


def test_earlier_lines_fade_behind_the_current_one(open_window):
    user = open_window(alpha=0.03, step=3)

    def paleness():
        picture, canvas = user.picture(user.data_view), user.data_view.canvas
        for intercept, slope in textbook_path(FIVE_POINTS, (0, 0), 0.03, 3)[1:]:
            x, y = canvas.to_pixels(np.array((2.6, intercept + 2.6 * slope))).astype(int)
            yield picture[y - 2 : y + 3, x, 2].sum()

    first, second, current = paleness()
    assert 5 * 255 > first > second > current
    user.key("T")
    assert next(paleness()) > first


@pytest.mark.parametrize("held", [0, 1])
def test_a_handle_turns_the_line_about_the_other_and_descent_goes_on_from_there(open_window, held):
    user = open_window(step=30)
    handle = user.data_view.handles()[held]
    target = user.on_data(handle.place[0], 1.0)
    user.press(user.on_data(*handle.place))
    user.hover(target)
    intercept, slope = user.theta
    assert user.step == 0
    assert intercept + slope * handle.place[0] == pytest.approx(1.0, abs=0.04)
    assert intercept + slope * handle.pivot[0] == pytest.approx(handle.pivot[1], abs=0.02)
    assert user.number("costReadout") == pytest.approx(textbook_cost(FIVE_POINTS, user.theta), rel=1e-4)
    if user.cost_view.in_view(np.array(user.theta)):
        assert user.shows(LIGHT.run, user.on_cost(intercept, slope))
    user.release(target)
    user.key("Right")
    assert user.theta == pytest.approx(user.textbook_theta((intercept, slope)), rel=1e-4)
    assert user.rows == np.array(FIVE_POINTS).tolist()
    user.key("Ctrl+Z")
    assert (user.step, user.document.experiment.start) == (30, (0, 0))


def test_a_line_through_the_origin_has_one_handle(open_window):
    user = open_window(intercept=False)
    (handle,) = user.data_view.handles()
    user.drag(user.on_data(*handle.place), user.on_data(handle.place[0], 2))
    assert user.theta == pytest.approx([0, 2 / handle.place[0]], abs=0.01)


def test_taking_the_line_stops_play_and_a_mere_click_on_a_handle_adds_a_point(user):
    place = user.on_data(*user.data_view.handles()[0].place)
    user.click(place)
    assert len(user.rows) == 6
    user.key("Ctrl+Z")
    user.press(place)
    user.key("Space")
    user.hover(place - QPoint(0, 60))
    assert not user.playback.playing
    assert user.theta[0] > 0


def test_the_legend_makes_way_for_a_point(user):
    view = user.data_view
    spot = view.marks.legends[0].center()
    user.click(user.place(view, spot.toPoint() - QPoint(40, 0)))
    assert len(user.rows) == 6
    places = [view.canvas.pixel(np.array(row)) for row in user.rows]
    assert not any(map(view.marks.legends[0].contains, places))


@pytest.mark.parametrize("slope", [0, -0.5, -3])
def test_a_handle_slides_out_from_under_the_legend(user, slope):
    view = user.data_view
    x, y = view.canvas.value_at(view.marks.legends[0].center())
    user.type_into("start1Field", slope)
    user.type_into("start0Field", round(y - slope * x, 3))
    first, second = (view.canvas.pixel(handle.place) for handle in view.handles())
    assert not view.marks.legends[0].adjusted(-7, -7, 7, 7).contains(first)
    before = user.theta
    user.drag(user.place(view, first.toPoint()), user.place(view, first.toPoint()) + QPoint(0, 30))
    assert (first.x() < second.x(), user.theta != before, len(user.rows)) == (True, True, 5)
