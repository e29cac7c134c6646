from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gdviz.core.planes import Plane
from tests.support import errors, noisy_rows, run_of, textbook_cost, textbook_gradient

seeds = st.integers(0, 10**6)


@given(seeds, st.integers(1, 30), st.integers(1, 4))
def test_cost_and_gradient_equal_the_textbook_sums(seed, m, features):
    rows, theta = noisy_rows(seed, m, features), np.random.default_rng(seed).normal(0, 3, features + 1)
    objective = run_of(rows).objective
    assert objective.value(theta) == pytest.approx(textbook_cost(rows, theta), rel=1e-11)
    assert objective.gradient(theta) == pytest.approx(textbook_gradient(rows, theta), rel=1e-10)


@given(seeds, st.integers(1, 30), st.integers(1, 3), st.sampled_from(["squared", "absolute", "signed"]))
def test_many_gradients_at_once_equal_each_alone(seed, m, features, cost):
    objective = run_of(noisy_rows(seed, m, features), cost=cost).objective
    thetas = np.random.default_rng(seed).normal(0, 3, (5, features + 1))
    each = np.array([objective.gradient(theta) for theta in thetas])
    assert objective.gradients(thetas) == pytest.approx(each, rel=1e-9, abs=1e-12)


@given(seeds, st.integers(1, 30), st.integers(0, 2), st.sampled_from([1e-6, 1, 1e6]))
@example(29949, 1, 0, 1e-6)
def test_absolute_error_along_a_parameter_equals_the_plain_sums(seed, m, index, width):
    """Whole numbers put corners right on the places, and give x of both signs and of 0."""
    random = np.random.default_rng(seed)
    rows, theta = random.integers(-3, 4, (m, 3)).tolist(), random.integers(-2, 3, 3).astype(float)
    places = np.linspace(-4 * width, 4 * width, 17)
    thetas = [[*theta[:index], place, *theta[index + 1 :]] for place in places]
    plain = [sum(map(abs, errors(rows, each))) / m for each in thetas]
    found = run_of(rows, cost="absolute").objective.along(theta, index, places)
    # Where the terms of an error cancel, both sums keep the rounding of those terms.
    noise = 2 * np.finfo(float).eps * (np.abs(rows) @ np.append(np.abs(theta[1:]), 1) + abs(theta[0])).mean()
    assert found == pytest.approx(plain, rel=1e-12, abs=1e-13 * max(plain) + noise)


@pytest.mark.parametrize(("m", "features"), [(1, 1), (700, 1), (40_000, 1), (900, 9)])
@pytest.mark.parametrize("cost", ["absolute", "signed"])
def test_a_grid_over_two_parameters_equals_the_plain_sums(m, features, cost):
    rows = np.array(noisy_rows(m, m, features))
    plane = Plane(run_of(rows, cost=cost), (features, 0))
    starts, shifts = np.column_stack([np.full(50, -2.0), np.linspace(-1, 3, 50)]), np.linspace(0, 5, 11)
    *_, found = plane.objective.along_lines(starts, 0, shifts)
    for row, column in np.ndindex(found.shape):
        theta = plane.held.copy()
        theta[plane.axes] = starts[row] + (shifts[column], 0)
        gaps = theta[0] + rows[:, :-1] @ theta[1:] - rows[:, -1]
        plain = np.mean(np.abs(gaps) if cost == "absolute" else gaps)
        assert found[row, column] == pytest.approx(plain, rel=1e-10, abs=1e-12)


@given(seeds, st.integers(1, 4))
def test_gradient_equals_finite_differences(seed, features):
    objective = run_of(noisy_rows(seed, features=features)).objective
    theta, nudges = np.random.default_rng(seed).normal(0, 3, features + 1), 1e-5 * np.eye(features + 1)
    slopes = (objective.value(theta + nudges) - objective.value(theta - nudges)) / 2e-5
    assert objective.gradient(theta) == pytest.approx(slopes, rel=1e-6, abs=1e-7)


@pytest.mark.parametrize(("scale", "offset"), [(4, 0), (20, 2000), (1e3, 1.7e9), (1e-90, 0), (1e90, 0)])
def test_minimum_equals_exact_arithmetic_however_x_is_scaled(scale, offset):
    rows = noisy_rows(4, x_scale=scale, x_offset=offset)
    x, y = ([Fraction(value) for value in column] for column in rows.T.tolist())
    x_mean, y_mean = sum(x) / len(x), sum(y) / len(y)
    slope = sum((a - x_mean) * b for a, b in zip(x, y, strict=True)) / sum((a - x_mean) ** 2 for a in x)
    run = run_of(rows)
    assert run.minimum == pytest.approx([float(y_mean - slope * x_mean), float(slope)], rel=1e-9, abs=0)
    assert run.objective.has_one_minimum


def test_round_numbers_give_round_answers():
    run = run_of([(1, 2), (2, 4), (3, 6), (4, 8)])
    assert run.objective.gradient(np.zeros(2)).tolist() == [-5.0, -15.0]
    assert (run.minimum[0], run.objective.least_cost) == (0, 0)
    assert run.objective.value(np.array([0.0, 2.0])) == 0


@given(seeds)
def test_the_stable_limit_is_two_over_the_largest_eigenvalue(seed):
    rows = noisy_rows(seed, features=2)
    design = np.column_stack([np.ones(len(rows)), rows[:, :-1]])
    largest = np.linalg.eigvalsh(design.T @ design / len(rows))[-1]
    assert run_of(rows).alpha_max == pytest.approx(2 / largest)


@pytest.mark.parametrize("m", [1, 3, 100_003])
@pytest.mark.parametrize("x", [0.0, 0.1, -7e5])
def test_equal_x_has_a_valley_and_its_minimum_is_the_nearest_one(m, x):
    rows = np.column_stack([np.full(m, x), noisy_rows(5, m)[:, 1]])
    run = run_of(rows, start=(1.0, -1.0))
    across = np.array([1, x])
    nearest = run.start + across * (rows[:, 1].mean() - across @ run.start) / (across @ across)
    assert not run.objective.has_one_minimum
    assert run.minimum == pytest.approx(nearest)
    assert run.objective.least_cost == pytest.approx(rows[:, 1].var() / 2)


@pytest.mark.parametrize(("ys", "scale"), [((1, 5), 2), ((-3, -3), 3), ((0, 0), 1)])
def test_convergence_is_measured_against_the_spread_of_y_then_its_size_then_one(ys, scale):
    objective = run_of([(1, ys[0]), (2, ys[1])]).objective
    assert np.sqrt(2 * objective.converged_excess) == pytest.approx(1e-4 * scale)


def test_absolute_error_on_many_points_is_the_same_whatever_was_asked_first():
    rows, theta = noisy_rows(5, 70_000), np.array((0.3, 0.8))
    first, second = (run_of(rows, cost="absolute").objective for _ in range(2))
    assert first is not second
    gradient = first.gradient(theta)
    assert first.value(theta) == second.value(theta)
    assert (second.gradient(theta) == gradient).all()
    gaps = errors(rows, theta)
    assert first.value(theta) == pytest.approx(sum(map(abs, gaps)) / len(rows), rel=1e-11)
    assert gradient[0] == pytest.approx(sum(1 if gap > 0 else -1 for gap in gaps) / len(rows), rel=1e-11)


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_a_column_for_every_group_leaves_a_valley_however_many_the_rows(seed, scale):
    random = np.random.default_rng(seed)
    second = random.random(8000) < random.uniform(0.01, 0.3)
    y = random.normal(size=8000)
    objective = run_of(np.column_stack([second, ~second, y]), scale=scale).objective
    within_groups = sum(((part - part.mean()) ** 2).sum() for part in (y[second], y[~second]))
    assert (objective.has_one_minimum, objective.least_cost) == (False, pytest.approx(within_groups / 16000))


def test_powers_of_many_timestamps_keep_their_one_minimum():
    seconds = np.linspace(-2000, 2000, 8000)
    objective = run_of(np.column_stack([1.7e9 + seconds, (seconds / 1000) ** 2]), degree=2).objective
    assert (objective.has_one_minimum, objective.least_cost) == (True, pytest.approx(0, abs=1e-5))


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_a_degree_above_the_different_x_leaves_a_valley(seed, scale):
    random = np.random.default_rng(seed)
    x = random.choice([0.0, 1.0], 8000, p=[0.9, 0.1])
    assert not run_of(
        np.column_stack([x, random.normal(size=8000)]), degree=2, scale=scale
    ).objective.has_one_minimum
