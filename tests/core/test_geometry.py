from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.core.camera import Camera
from gdviz.core.clipping import clip_line, clip_path
from gdviz.core.contours import BANDS, contours, valley_floor
from gdviz.core.dataset import Dataset
from gdviz.core.frames import Frame, cost_frame, data_frame
from gdviz.core.grids import finer_and_finer
from gdviz.core.pace import auto_speed
from gdviz.core.paths import drawn_steps, path_to
from gdviz.core.planes import Plane
from gdviz.core.surface import HEIGHT, LIFT, MESH_HALF, Surface
from tests.support import FIVE_POINTS, noisy_rows, run_of

PIXELS = np.array([500.0, 400.0])
UNIT = Frame(0, 0, 1, 1)
SHAPES = [(4, 0), (100, 0), (20, 2000), (1e4, 0), (1, 1e4), (1e-4, 0), (0, 3)]


@pytest.mark.parametrize(("scale", "offset"), SHAPES)
@pytest.mark.parametrize("zoom", [1, 0.01, 300])
def test_each_outline_lies_at_its_cost(scale, offset, zoom):
    run = run_of(noisy_rows(1, x_scale=scale, x_offset=offset))
    frame = cost_frame(run, run.start, Plane(run, (0, 1))).zoomed(run.start, np.full(2, zoom))
    found = contours(run.objective, frame, PIXELS)
    near = np.hypot(*PIXELS) / 2
    checked = 0
    for cost, outline in zip(found.costs[1:], found.outlines, strict=False):
        # Farther out, outlines are cut off; between its corners a polygon is a chord.
        points = outline[np.hypot(*(outline - PIXELS / 2).T) < near]
        assert run.objective.value(frame.low + points * frame.size / PIXELS) == pytest.approx(cost, rel=1e-6)
        checked += len(points)
    assert checked > 50
    assert len(found.costs) == BANDS + 1
    assert (np.diff(found.costs) > 0).all()


@pytest.mark.parametrize(("scale", "offset"), SHAPES)
@pytest.mark.parametrize("of_limit", [0.25, 0.99])
def test_the_cost_frame_holds_the_start_the_minimum_and_the_path(scale, offset, of_limit):
    run = run_of(noisy_rows(2, x_scale=scale, x_offset=offset), of_limit=of_limit)
    frame = cost_frame(run, run.start, Plane(run, (0, 1)))
    assert frame.holds(np.vstack([run.minimum, path_to(run, run.extend_to(100_000))])).all()
    assert (np.abs(run.minimum - run.start) / frame.size).max() > 0.25


def test_the_floor_of_a_valley_of_minima_is_level():
    run = run_of([(2, 1), (2, 5)])
    frame = cost_frame(run, run.start, Plane(run, (0, 1)))
    ends = valley_floor(run.objective, frame)
    assert ends @ (1, 2) == pytest.approx([3, 3])
    assert not frame.holds(ends).any()


@given(st.lists(st.tuples(st.floats(-1e100, 1e100), st.floats(-1e100, 1e100)), min_size=1, max_size=5))
def test_the_data_frame_holds_every_point(rows):
    frame = data_frame(Dataset.of(rows))
    assert frame.holds(np.array(rows)).all()
    assert (frame.size > 0).all()


def test_a_path_is_cut_at_the_frame_and_its_exits_are_marked():
    points = np.array([(0.5, 0.5), (1.5, 0.5), (-0.5, 0.5), (-1, 5), (1e308, -1e308), (-1e308, 1e308)])
    segments, exits = clip_path(points, UNIT)
    assert segments.tolist() == exits.tolist() == [[0.5, 0.5, 1, 0.5], [1, 0.5, 0, 0.5]]


def test_a_line_is_cut_at_the_frame_however_steep():
    assert clip_line(np.array([-0.5, 2]), UNIT) == [(0.25, 0), (0.75, 1)]
    assert clip_line(np.array([-0.5e300, 1e300]), UNIT) == [(0.5, 0), (0.5, 1)]
    assert clip_line(np.array([2, 0.5]), UNIT) is None


def test_a_long_zigzag_is_drawn_with_few_steps_from_both_of_its_sides():
    steps = drawn_steps(1_000_000)
    assert len(steps) < 500
    assert (steps[0], steps[-1]) == (0, 1_000_000)
    assert (np.diff(steps[:-1]) % 2 == 1).all()
    assert len(path_to(run_of(FIVE_POINTS), 0)) == 1


@pytest.mark.parametrize("end", [50, 500, 100_000, 10_000_000])
def test_auto_speed_glides_at_first_and_ends_in_about_ten_seconds(end):
    position, frames, first_step_frames = 0.0, 0, 0
    while position < end:
        position += auto_speed(position, end, chasing=False) / 60
        frames, first_step_frames = frames + 1, first_step_frames + (position < 1)
    assert 9 < frames / 60 < 11
    assert first_step_frames >= 10


@pytest.mark.parametrize(("scale", "offset"), SHAPES)
def test_the_surfaces_mesh_spans_the_frame_and_keeps_to_the_valley_floor(scale, offset):
    run = run_of(noisy_rows(3, x_scale=scale, x_offset=offset))
    surface = surface_of(run)
    places = surface.lifted(surface.mesh(run.minimum))
    assert places.min(axis=(0, 1)) == pytest.approx([-1, -1, LIFT], abs=1e-6)
    assert places.max(axis=(0, 1)) == pytest.approx([1, 1, HEIGHT], abs=1e-6)
    assert places[..., 2].min(axis=1) == pytest.approx(places[:, MESH_HALF, 2], abs=1e-6)


def test_a_wall_hides_the_valley_floor_from_the_side_but_not_from_above():
    run = run_of(noisy_rows(3))
    surface = surface_of(run)
    floor, camera = surface.lifted(run.minimum[None]), Camera.down_the_valley(run.objective, surface.frame)
    assert surface.hidden(floor, camera.turned(90, -15).axes()[2])
    assert not surface.hidden(floor, camera.turned(90, 90).axes()[2])


def surface_of(run):
    frame = cost_frame(run, run.start, Plane(run, (0, 1)))
    return Surface(contours(run.objective, frame, PIXELS), frame, logarithmic=True)


def encloses(polygon, x, y):
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        for (x0, y0), (x1, y1) in pairwise([*polygon.tolist(), *polygon[:1].tolist()])
    )
    return crossings % 2 == 1


@pytest.mark.parametrize("model", [{"cost": "absolute"}, {"cost": "signed"}, {"landscape": "himmelblau"}])
def test_each_traced_fill_holds_all_that_is_lower_and_nothing_else(model):
    objective, frame = run_of(FIVE_POINTS, **model).objective, Frame(-4, -3, 5, 4)
    pixels = np.array((450.0, 300.0))
    *_, found = finer_and_finer(objective, frame, pixels)
    assert len(found.fills) == BANDS - 1
    for spot in np.random.default_rng(0).uniform(0, pixels, (60, 2)):
        cost = objective.value(frame.low + spot / pixels * frame.size)
        for level, rings in zip(found.costs[1:], found.fills, strict=False):
            inside = sum(encloses(ring, *spot) for ring in rings) % 2 == 1
            assert inside == (cost < level) or cost == pytest.approx(level, rel=0.01)


def test_far_from_the_minimum_contours_are_evenly_spaced():
    found = contours(run_of(FIVE_POINTS).objective, Frame(5, 5, 5.1, 5.1), np.array((400.0, 300.0)))
    assert np.ptp(gaps := np.diff(found.radii)) < 0.1 * gaps.mean()
