import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.core.lane import Lane
from gdviz.core.run import MAX_STEPS
from tests.support import FIVE_POINTS, FIVE_POINTS_LIMIT, noisy_rows, rounding_of_sums, run_of, textbook_path


def path_of(run, steps):
    return run.thetas(np.arange(run.extend_to(steps) + 1))


@given(st.integers(0, 10**6), st.integers(1, 12), st.integers(1, 3), st.floats(1e-9, 1.5))
def test_every_step_equals_the_textbook_loop(seed, m, features, of_limit):
    rows = noisy_rows(seed, m, features)
    run = run_of(rows, start=(0.5, *[-1.0] * features), of_limit=of_limit)
    expected = textbook_path(rows, run.start, run.alpha, 150)
    gaps = np.abs(path_of(run, 150) - expected).max(axis=1)
    assert (gaps <= 1e-11 * np.abs(expected).max(axis=1)).all()


@pytest.mark.parametrize(
    ("scale", "offset", "of_limit"),
    [(100, 0, 0.25), (20, 2000, 0.999), (1e6, 0, 0.5), (1e-6, 0, 0.5), (4, 0, 1e-11), (4, 0, 1.0001)],
)
def test_leaps_equal_the_textbook_loop_over_many_steps(scale, offset, of_limit):
    rows = noisy_rows(1, m=5, x_scale=scale, x_offset=offset)
    run = run_of(rows, of_limit=of_limit)
    expected = textbook_path(rows, run.start, run.alpha, 20_000)
    assert (np.abs(path_of(run, 20_000) - expected) <= 1e-10 * np.abs(expected).max(axis=0)).all()


def test_the_first_step_of_a_hand_calculation_is_exact():
    run = run_of([(1, 300), (2, 500)], alpha=0.01)
    assert path_of(run, 1)[1].tolist() == [4.0, 6.5]


def test_a_step_has_the_same_digits_however_it_was_reached():
    at_once, bit_by_bit = run_of(FIVE_POINTS, 1e-4), run_of(FIVE_POINTS, 1e-4)
    while bit_by_bit.extend_to(30_000, seconds=0) < 30_000:
        pass
    assert np.array_equal(path_of(at_once, 30_000), path_of(bit_by_bit, 30_000))


@pytest.mark.parametrize("alpha", [0.5, 1e3, 1e100])
def test_a_run_ends_where_the_textbook_loop_overflows(alpha):
    run = run_of(FIVE_POINTS, alpha)
    path = path_of(run, 5000)
    finite_steps = np.isfinite(textbook_path(FIVE_POINTS, (0, 0), alpha, 5000)).all(axis=1).sum() - 1
    assert np.isfinite(path).all()
    # The loop's sums overflow a little before θ itself does.
    assert 0 <= run.last_step - finite_steps <= 6
    assert run.overflows_after(run.last_step)
    assert not run.overflows_after(run.last_step - 1)


def test_a_run_stops_at_the_step_limit_without_overflowing():
    run = run_of(FIVE_POINTS, 1e-12)
    assert run.extend_to(2 * MAX_STEPS) == MAX_STEPS
    assert not run.overflows_after(MAX_STEPS)


def test_auto_alpha_is_a_quarter_of_the_limit_in_two_digits():
    run = run_of(FIVE_POINTS)
    assert run.alpha_max == pytest.approx(FIVE_POINTS_LIMIT)
    assert run.alpha == 0.082
    assert run_of(np.empty((0, 2))).alpha == 0.1


@given(st.integers(0, 10**6), st.integers(1, 3), st.floats(0.01, 0.999))
def test_the_forecast_is_the_first_converged_step(seed, features, of_limit):
    rows = noisy_rows(seed, features=features)
    run = run_of(rows, of_limit=of_limit)
    forecast = run.forecast.steps_to_converge(run.alpha, run.start)
    design = np.column_stack([np.ones(len(rows)), rows[:, :-1]])
    best = np.linalg.lstsq(design, rows[:, -1])[0]
    before, after = np.sqrt((((path_of(run, forecast)[-2:] - best) @ design.T) ** 2).mean(axis=1))
    assert after <= 1e-4 * rows[:, -1].std() < before


@pytest.mark.parametrize("of_limit", [1.0001, 1.05, 30])
def test_a_diverging_run_is_played_until_j_has_plainly_grown(of_limit):
    run = run_of(FIVE_POINTS, of_limit=of_limit)
    costs = run.objective.value(path_of(run, Lane(run).end(0)))
    assert len(costs) > 8
    assert costs[-1] > 4 * costs[0]
    assert len(costs) == 9 or costs[-1] < 9 * costs[0]


@pytest.mark.parametrize("far", [1e6, 1e15, 1e90])
def test_leaps_keep_their_digits_on_the_way_in_from_a_distant_start(far):
    run, steps = run_of(FIVE_POINTS, start=(far, 0.0)), np.arange(0, 14_001, 50)
    run.extend_to(steps[-1])
    expected = textbook_path(FIVE_POINTS, run.start, run.alpha, steps[-1])[steps]
    assert run.thetas(steps) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("features", [1, 3])
def test_without_an_intercept_the_run_equals_a_plain_loop(features):
    rows = noisy_rows(4, features=features)
    run = run_of(rows, intercept=False)
    expected = textbook_path(rows, [0.0] * features, run.alpha, 100)
    assert run.thetas(np.arange(run.extend_to(100) + 1)) == pytest.approx(expected, rel=1e-10)
    assert run.minimum == pytest.approx(np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0])


def test_terms_that_cancel_leave_no_more_than_their_rounding():
    rows = [(1, 1.6), (1e-12, -1e100), (2, 2.3), (1e-12, 1e100), (3.5, 1e-100)]
    true = [0.12 * (1.6 + 2.3) / 5, 0.12 * (1.6 + 2 * 2.3) / 5]
    run = run_of(rows, 0.12)
    assert run.theta(run.extend_to(1)) == pytest.approx(true, abs=rounding_of_sums(rows, 0.12, 1))


def test_with_no_time_left_batch_descent_still_gets_past_the_steps_of_its_rule():
    run = run_of(FIVE_POINTS, 0.05)
    assert run.extend_to(100, seconds=0) == 100
    assert run.theta(100) == pytest.approx(textbook_path(FIVE_POINTS, (0, 0), 0.05, 100)[-1])
