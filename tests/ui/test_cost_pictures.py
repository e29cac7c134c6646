"""The slice, the surface and the gradient's arrows."""

import os
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from gdviz.ui.theme import LIGHT
from gdviz.ui.views.relief import scale_labels
from gdviz.ui.views.slice_view import LANE_PIXELS
from gdviz.ui.views.theta_plot import EASE_MS
from tests.support import FIVE_POINTS, ROOT, noisy_rows, textbook_cost, textbook_gradient, textbook_path
from tests.ui.driver import numbers_in
from tests.ui.setting_up import skip_without_opengl


def values_of(view, pixels):
    return np.array([view.canvas.value_at(QPointF(x, y)) for x, y in pixels])


@pytest.mark.parametrize(
    ("start", "j", "words"),
    [((0.0, 0.0), 1, "grows"), ((0.5, 2.0), 0, "falls"), ((-1.0,), 1, "grows"), ((2.5,), 1, "falls")],
)
def test_the_tangent_has_the_gradients_slope_and_the_arrow_goes_downhill(open_window, start, j, words):
    user = open_window(start=start, intercept=len(start) == 2, alpha=0.1, step=1)
    user.click_button("Slice")
    user.click_button("θ₁" if j else "θ₀")
    view, index = user.cost_plot, j - (len(start) == 1)
    _, theta, following = textbook_path(FIVE_POINTS, start, 0.1, 2)
    slope = textbook_gradient(FIVE_POINTS, theta)[index]
    assert [numbers_in(row.text)[0] for row in view.legend_rows()[-2:]] == pytest.approx(
        [slope, -0.1 * slope], 1e-4
    )
    assert view.explanation().endswith(words)

    below_legend = view.canvas.area.top() + 70
    tangent = user.pixels_of(LIGHT.over, view)
    drawn_slope, offset = np.polyfit(*values_of(view, tangent[tangent[:, 1] > below_legend]).T, 1)
    assert drawn_slope == pytest.approx(slope, rel=0.03)
    touching = pytest.approx(textbook_cost(FIVE_POINTS, theta), abs=2 * view.canvas.per_pixel[1])
    assert offset + drawn_slope * theta[index] == touching

    lane = view.canvas.frame.bottom + LANE_PIXELS * view.canvas.per_pixel[1]
    assert user.shows(LIGHT.text, user.at(view, (theta[index] + following[index]) / 2, lane), reach=1)
    for along in np.linspace(*sorted((start[index], 2 * following[index] - start[index])), 5)[1:-1]:
        height = textbook_cost(FIVE_POINTS, np.where(np.arange(len(start)) == index, along, theta))
        assert view.slice.curve(view.canvas.frame)[:, 1].min() <= height
        assert np.interp(along, *view.slice.curve(view.canvas.frame).T) == pytest.approx(height, abs=0.01)


def test_without_an_intercept_the_path_hops_on_the_parabola_and_undo_brings_the_contours_back(user):
    user.key("Right")
    user.click_button("θ₀ = 0")
    view = user.cost_plot
    assert view is user.widget("costView")
    assert view is not user.cost_view
    user.type_into("alphaField", 0.33)
    user.click(user.at(view, 2.2, 1))
    (start,) = user.document.experiment.start
    assert start == pytest.approx(2.2, abs=0.02)
    user.key("1", "3", "Right", "Right", "Right")
    assert user.cost_plot is view
    path = textbook_path(FIVE_POINTS, [start], 0.33, 3)
    assert user.theta == pytest.approx([0, path[-1, 0]], rel=1e-4)
    assert "overshoots the minimum" in user.verdict
    for theta in path[1:]:
        assert user.shows(LIGHT.run, user.at(view, theta[0], textbook_cost(FIVE_POINTS, theta)))
    user.key("Ctrl+N")
    assert not user.document.experiment.model.intercept
    user.key(*["Ctrl+Z"] * 4)
    assert user.cost_plot is user.widget("costView") is user.cost_view
    assert user.step == 1


def test_a_click_on_a_slice_sets_that_parameters_start_alone(open_window):
    user = open_window(start=(0.5, 0.0))
    user.key("2")
    user.click(user.at(user.cost_plot, 1.5, 1))
    assert user.document.experiment.start == pytest.approx((0.5, 1.5), abs=0.02)


def test_a_line_through_the_origin_with_every_x_zero_has_its_own_sentence(open_window):
    user = open_window([(0, 1), (0, 3)], intercept=False)
    user.key("5", "E", "Right", "Space")
    assert user.verdict.startswith("All x are 0")


def test_the_step_arrow_ends_at_the_next_theta_by_way_of_its_components(open_window):
    user = open_window(alpha=0.25)
    following = textbook_path(FIVE_POINTS, (0, 0), 0.25, 1)[1]
    before = user.picture(user.cost_view)
    user.click_button("Gradient")
    darkened = np.argwhere((before - user.picture(user.cost_view)).min(axis=2) > 60)[:, ::-1]
    for share, drawn in (((0.5, 0.5), 1), ((0.97, 0.97), 1), ((0.6, 0), 1), ((1, 0.3), 1), ((1.1, 1.1), 0)):
        distances = np.hypot(*(darkened - user.cost_view.canvas.to_pixels(following * share)).T)
        assert (distances.min() < 4) == drawn
    plain = user.picture(user.cost_view)
    user.click_button("Field")
    assert (user.picture(user.cost_view) != plain).any(axis=2).sum() > 2000


@pytest.mark.parametrize("rows", [FIVE_POINTS, noisy_rows(1, x_scale=0.3)])
def test_with_equal_axes_the_step_is_perpendicular_to_its_contour(open_window, rows):
    user = open_window(rows, start=(0.5, -0.5))
    view, theta = user.cost_view, np.array((0.5, -0.5))

    def degrees_off():
        contour, here = user.pixels_of(LIGHT.accent, view), view.canvas.to_pixels(theta)
        near = contour[np.hypot(*(contour - here).T) < 60]
        along = np.linalg.svd(near - near.mean(axis=0))[2][0]
        step = view.canvas.to_pixels(theta - 1e-3 * np.array(textbook_gradient(rows, theta))) - here
        return abs(np.degrees(np.arcsin(along @ step / np.hypot(*step))))

    user.key("G")
    own = view.canvas.frame
    assert degrees_off() > 6
    user.click_button("Equal axes")
    assert degrees_off() < 3
    for change in (
        lambda: user.wheel(user.place(view, QPoint(5, 100)), 3),
        lambda: user.key("5"),
        lambda: user.key("Shift+F"),
    ):
        change()
        assert view.canvas.per_pixel[0] == pytest.approx(view.canvas.per_pixel[1], rel=1e-9)
    user.key("Q")
    assert view.canvas.frame == own


@pytest.fixture
def in_3d(open_window):
    skip_without_opengl()

    def in_3d(*rows, **settings):
        user = open_window(*rows, **settings)
        user.click_button("3D")
        user.wait_until(lambda: user.cost_plot.obstacle() == "")
        return user

    return in_3d


def above(user, theta):
    """Where the plain J of a θ should be drawn, going by the heights of the box's corners."""
    view, least = user.cost_plot, user.playback.run.objective.least_cost
    height = view.surface.height_of(np.array(textbook_cost(user.rows, theta) - least))
    place = 2 * (np.array(theta) - view.canvas.frame.low) / view.canvas.frame.size - 1
    return view.box.pixel(np.array((*place, height))).toPoint()


@pytest.mark.parametrize("keys", [[], ["H"]])
def test_the_surface_is_drawn_under_the_path(in_3d, keys):
    user = in_3d(alpha=0.28, step=4)
    user.key(*keys)
    view = user.cost_plot
    for theta in textbook_path(FIVE_POINTS, (0, 0), 0.28, 4):
        assert user.shows(LIGHT.run, user.place(view, above(user, theta)), reach=6)
    picture, frame = user.picture(view), view.canvas.frame
    for share in ((0.2, 0.8), (0.5, 0.6), (0.1, 0.5), (0.3, 0.9)):
        spot = above(user, frame.low + frame.size * share)
        red, _, blue = np.median(
            picture[spot.y() - 3 : spot.y() + 4, spot.x() - 3 : spot.x() + 4], axis=(0, 1)
        )
        assert blue - red > 20
    assert (picture[2, 2] == 255).all()


def test_the_logarithmic_height_is_log_j(in_3d):
    user = in_3d()
    user.click_button("Log", within=user.workspace.cost)
    surface = user.cost_plot.surface
    heights = surface.height_of(np.array((0.1, 1.0, 10.0)) - surface.objective.least_cost)
    assert heights[2] - heights[1] == pytest.approx(heights[1] - heights[0])


def test_orbit_zoom_and_reset(in_3d):
    user = in_3d()
    view = user.cost_plot
    user.wait_until(lambda: view.smooth)
    first, camera, start = user.picture(view), view.camera, user.document.experiment.start
    user.drag(user.place(view), user.place(view) + QPoint(80, 40))
    assert view.camera.azimuth < camera.azimuth
    assert view.camera.elevation > camera.elevation
    user.wheel(user.place(view), 2)
    assert view.camera.zoom > 1
    assert user.shows(LIGHT.run, user.place(view, above(user, start)))
    assert user.document.experiment.start == start
    user.click_button("Zoom to fit the cost")
    user.wait_until(lambda: view.smooth)
    assert (user.picture(view) == first).all()


def test_at_rest_only_the_edges_of_the_surface_change(in_3d):
    user = in_3d(landscape="himmelblau")
    view = user.cost_plot
    user.wait_until(lambda: not any(job.busy for job in view.jobs) and view.smooth)
    view.camera = view.camera.turned(20, 0)
    draft = user.picture(view)
    user.wait_until(lambda: view.smooth)
    changed = np.abs(user.picture(view) - draft).max(axis=2) > 24
    assert 0 < changed.mean() < 0.01


def test_each_run_of_a_race_has_its_own_path_on_the_surface(in_3d):
    user = in_3d(alpha=0.28)
    user.stage.commands.pin.trigger()
    user.type_into("alphaField", 0.02)
    user.go_to(3)
    view = user.cost_plot
    for alpha, colour in ((0.02, LIGHT.run), (0.28, LIGHT.pins[0])):
        spots = np.array(
            [above(user, each).toTuple() for each in textbook_path(FIVE_POINTS, (0, 0), alpha, 3)]
        )
        along = np.concatenate([np.linspace(*pair, 200) for pair in pairwise(spots)])
        drawn = user.pixels_of(colour, view)
        drawn = drawn[np.abs(drawn[:, 0] - spots[-1, 0]) > 4]  # θ has a plumb line
        assert len(drawn) > 30
        assert np.linalg.norm(drawn[:, None] - along, axis=2).min(axis=1).max() < 10


def test_the_surface_follows_a_dragged_point(in_3d):
    user = in_3d(step=2)
    user.press(user.on_data(3, 3.4))
    user.hover(user.on_data(3, 2.5))
    assert user.shows(LIGHT.run, user.place(user.cost_plot, above(user, user.textbook_theta())))


WITHOUT_OPENGL = """
import sys
import gdviz.cli
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

def use(app):
    window, = (each for each in app.topLevelWidgets() if each.isVisible())
    app.processEvents()
    later = "ziamath", "slice_view", "surface_renderer", "lessons", "msgspec", "chardet", "PIL", "contourpy"
    print([name for name in sys.modules if name.endswith(later)])
    for name in ("surface", "step", "worked", "step"):
        window.findChild(QAction, name + "Action").trigger()
        window.grab()
    while window.stage.workspace.cost.view.catch_up_on_jobs():
        pass
    print(window.stage.workspace.cost.view.obstacle())
    print(window.stage.playback.step)

QApplication.exec = use
gdviz.cli.main([])
"""


def test_the_first_screen_loads_no_later_view_and_without_opengl_the_3d_tab_says_so(tmp_path):
    variables = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    variables |= {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_OPENGL], cwd=ROOT, env=variables, capture_output=True, text=True
    )
    loaded, message, step = done.stdout.splitlines()
    assert (loaded, step, done.returncode) == ("[]", "2", 0)
    assert "needs OpenGL" in message


def test_a_hidden_view_runs_no_code_and_catches_up_when_shown(user):
    user.key("2", "3", "5", "6")
    user.wait_for_formulas()
    user.key("1", "4")
    hidden = ("slice_view", "surface_view", "worked_page", "worked_table", "derivation_page", "formula")
    called = set()
    sys.setprofile(lambda frame, *_: called.add(type(frame.f_locals.get("self")).__module__))
    try:
        user.key("Right", "Right", "E", "N", "N")
        user.drag(user.on_data(2, 2.3), user.on_data(2, 0.5))
        user.type_into("start1Field", 30)
        QTest.qWait(EASE_MS // 4)
    finally:
        sys.setprofile(None)
    assert "gdviz.ui.views.cost_view" in called
    assert not [name for name in called if name.endswith(hidden)]
    for key in "23":
        user.key(key)
        assert user.cost_plot.in_view(np.array([(0, 30.0)])).all()
    user.key("5")
    assert numbers_in(user.page.sums.lines[0].working) == pytest.approx(user.textbook_theta(), rel=1e-4)


def test_a_slice_across_a_long_valley_fills_its_plot(open_window):
    user = open_window([(year, 2.0 * year - 3600) for year in range(1990, 2020)], step=1)
    user.key("2")
    curve = user.cost_plot.slice.curve(user.cost_plot.canvas.frame)
    assert np.ptp(curve[:, 0]) > 0.6 * user.cost_plot.canvas.frame.size[0]


@pytest.mark.parametrize("size", [1, 30, 300, 1000, 1e5])
def test_the_colour_scale_spells_its_large_numbers_one_way(open_window, size):
    view = open_window(np.array(FIVE_POINTS) * (1, size)).cost_plot
    contours = view.contours(view.canvas.pixels)
    labels = scale_labels(contours)
    assert list(map(float, labels)) == pytest.approx(contours.costs[list(labels.values())], rel=0.05)
    assert len({"e" in label for label in labels if float(label) >= 1000}) <= 1
