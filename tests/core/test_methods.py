"""Every method on every cost, model and landscape, against plain loops."""

import itertools
import math
import re
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gdviz.core import surveys
from gdviz.core.costs import COSTS
from gdviz.core.findings import Cure, Finding
from gdviz.core.frames import Frame
from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.lane import Lane
from gdviz.core.methods import METHODS
from gdviz.core.paths import steps_of_a_curve
from gdviz.core.points import with_a_quarter_held_out
from gdviz.core.run import Run
from gdviz.core.settings import SETTINGS
from gdviz.core.worked import WorkedStep
from gdviz.text import copying, names, worked
from gdviz.text.objections import objection
from gdviz.text.verdicts import word_cure, word_verdict
from tests.support import (
    FIVE_POINTS,
    errors,
    experiment_of,
    noisy_rows,
    run_of,
    textbook_cost,
    textbook_gradient,
    textbook_path,
)

NEARLY_BEST = tuple(np.polyfit(*np.transpose(FIVE_POINTS), 1)[::-1] + 1e-6)

MODELS = [{"cost": cost} for cost in COSTS] + [{"landscape": name} for name in LANDSCAPES]
MODELS += [{"degree": 3}, {"degree": 4, "scale": True}, {"cost": "absolute", "intercept": False}]
EVERY_CASE = [
    pytest.param(method, model, id=f"{method}-{'-'.join(map(str, model.values()))}")
    for method in METHODS
    for model in MODELS
    if not objection(experiment_of(FIVE_POINTS, method=method, **model))
]


def path_of(run, steps):
    return run.thetas(slice(0, run.extend_to(steps) + 1))


def lane_at(step, run):
    lane = Lane(run)
    lane.step = run.extend_to(step)
    return lane


def test_everything_has_a_name():
    assert [*names.costs()] == [*COSTS]
    assert {name for method in METHODS.values() for name in method.settings} == SETTINGS.keys()


@pytest.mark.parametrize(("method", "model"), EVERY_CASE)
@settings(max_examples=3)
@given(seed=st.integers(0, 999), step=st.integers(0, 70))
def test_gradient_replay_worked_step_and_overflow(method, model, seed, step):
    rows = noisy_rows(seed, m=9)
    run, again = (run_of(rows, method=method, seed=seed, **model) for _ in "ab")
    theta = np.random.default_rng(seed).normal(size=len(run.start))
    nudges = 1e-7 * np.eye(len(theta))
    differences = (run.objective.value(theta + nudges) - run.objective.value(theta - nudges)) / 2e-7
    assert run.objective.gradient(theta) == pytest.approx(differences, rel=1e-5, abs=1e-5)

    path = path_of(run, step + 1)
    assert np.array_equal(path, np.vstack([again.start, *itertools.islice(again.stretches(), 3)])[: step + 2])
    work = WorkedStep.at(run, step)
    assert work.after.theta == pytest.approx(path[-1], rel=1e-11)
    *_, last = work.sums(8)
    assert last.results == pytest.approx(path[-1] if work.after.tried is None else work.after.tried, rel=1e-9)
    assert copying.as_latex(work, 5).isascii()

    for extreme in ({"alpha": 1e100}, {"start": (1e100,) * len(theta)}):
        lane = lane_at(40, run_of(rows, method=method, **model, **extreme))
        assert np.isfinite(lane.verdict.theta).all()
        assert all(word_verdict(lane.run, lane.verdict))
        assert lane.verdict.cure is None or word_cure(lane.run, lane.verdict.cure)
        assert worked.lines(WorkedStep.at(lane.run, lane.step), 5)


def plain_loop(method, alpha, steps, beta=0.7, rho=0.95, epsilon=1e-3):
    theta, v, s = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
    for t in range(1, steps + 1):
        gradient = textbook_gradient(FIVE_POINTS, theta)
        for j, g in enumerate(gradient):
            if method == "sequential":
                theta[j] -= alpha * textbook_gradient(FIVE_POINTS, theta)[j]
            elif method in ("momentum", "nesterov"):
                v[j] = beta * v[j] + g
                theta[j] -= alpha * (v[j] if method == "momentum" else g + beta * v[j])
            elif method == "adam":
                v[j], s[j] = beta * v[j] + (1 - beta) * g, rho * s[j] + (1 - rho) * g * g
                theta[j] -= alpha * v[j] / (1 - beta**t) / (math.sqrt(s[j] / (1 - rho**t)) + epsilon)
            else:
                s[j] = s[j] + g * g if method == "adagrad" else rho * s[j] + (1 - rho) * g * g
                theta[j] -= alpha * g / (math.sqrt(s[j]) + epsilon)
    return theta


@pytest.mark.parametrize("method", ["sequential", "momentum", "nesterov", "adagrad", "rmsprop", "adam"])
def test_a_method_with_its_settings_changed_equals_a_plain_loop(method):
    run = run_of(FIVE_POINTS, 0.03, method=method, settings={"momentum": 0.7, "decay": 0.95, "epsilon": 1e-3})
    assert path_of(run, 50)[-1] == pytest.approx(plain_loop(method, 0.03, 50), rel=1e-10)


def test_a_boost_equals_a_plain_loop_also_in_leaps():
    theta = [0.0, 0.0]
    for _ in range(700):
        first, second = textbook_gradient(FIVE_POINTS, theta)
        theta = [theta[0] - 0.002 * 20 * first, theta[1] - 0.002 * second]
    assert path_of(run_of(FIVE_POINTS, 0.002, settings={"boost": 20}), 700)[-1] == pytest.approx(
        theta, rel=1e-11
    )


@pytest.mark.parametrize("method", ["batch", "stochastic", "momentum", "nesterov"])
@pytest.mark.parametrize("boost", [1, 12])
def test_the_stable_limit_is_exact(method, boost):
    rows, chosen = noisy_rows(2, features=2), {"boost": boost, "batch_size": 20}
    for of_limit in (0.98, 1.02):
        run = run_of(rows, of_limit=of_limit, method=method, settings=chosen)
        grown = run.objective.excess(path_of(run, 1500)[-1]) / run.objective.excess(run.start)
        assert (grown > 1e3) if of_limit > 1 else (grown < 1e-3)


@pytest.mark.parametrize(("method", "model"), EVERY_CASE)
def test_auto_alpha_makes_headway_on_any_scale(method, model):
    for x_scale in (4, 3000)[: 1 if "landscape" in model else 2]:
        run = run_of(noisy_rows(1, x_scale=x_scale), method=method, **model)
        first, *later = run.objective.value(path_of(run, 600))
        flat = model.get("landscape") == "terraces" and not run.method.searches
        # Annealing may leave its best place again.
        last = min(later) if method == "anneal" else later[-1]
        assert last == first if flat else last < first


def test_each_epoch_deals_out_every_point_once_in_a_new_order():
    rows = noisy_rows(1, m=10)
    run = run_of(rows, 0.05, method="stochastic", settings={"batch_size": 4}, seed=3)
    batches, theta = [run.task.batch_at(step).tolist() for step in range(6)], [0.0, 0.0]
    first, second = ([index for batch in half for index in batch] for half in (batches[:3], batches[3:]))
    assert sorted(first) == sorted(second) == [*range(10)]
    assert first != second
    for batch in batches:
        theta = textbook_path(rows[batch], theta, 0.05, 1)[-1]
    assert path_of(run, 6)[-1] == pytest.approx(theta)
    assert (
        run_of(rows, method="stochastic", settings={"batch_size": 4}, seed=4).task.batch_at(0).tolist()
        != batches[0]
    )


@pytest.mark.parametrize("method", ["hill-climb", "anneal"])
def test_a_search_tries_within_alpha_and_keeps_a_worse_try_only_while_it_is_hot(method):
    run = run_of(FIVE_POINTS, 0.3, method=method, settings={"temperature": 1, "cooling": 0.98})
    costs, states = run.objective.value(path_of(run, 1200)), run.states(0, 1200)
    moves = np.array([after.tried - before.theta for before, after in itertools.pairwise(states)])
    lengths = np.hypot(*moves.T)
    assert (lengths.max() <= 0.3, lengths.mean()) == (True, pytest.approx(0.15, abs=0.01))
    assert np.abs((moves / lengths[:, None]).mean(axis=0)).max() < 0.07
    for before, after in itertools.pairwise(states):
        if run.objective.value(after.tried) < run.objective.value(before.theta):
            assert np.array_equal(after.theta, after.tried)
    failed = [(state.theta, state.tried) for state in states[1001:] if (state.tried != state.theta).any()]
    assert np.array_equal(run.failed_tries(1000, 1200), failed)
    assert run.failed_tries(0, 0).shape == (0, 2, 2)
    rises = np.diff(costs) > 0
    assert rises[:100].any() == (method == "anneal")
    assert not rises[900:].any()


@given(seed=st.integers(0, 999), m=st.integers(3, 9), features=st.integers(1, 2), digits=st.integers(0, 3))
def test_the_least_absolute_fit_is_as_good_as_any_through_the_points(seed, m, features, digits):
    rows = noisy_rows(seed, m, features).round(digits)
    inputs = np.column_stack([np.ones(m), rows[:, :-1]])
    corners = [
        list(c)
        for c in itertools.combinations(range(m), features + 1)
        if abs(np.linalg.det(inputs[list(c)])) > 1e-9
    ]
    assume(corners)
    least = min(np.abs(errors(rows, np.linalg.solve(inputs[c], rows[c, -1]))).mean() for c in corners)
    run = run_of(rows, cost="absolute")
    assert (run.objective.least_cost, np.abs(errors(rows, run.minimum)).mean()) == pytest.approx(
        (least, least), abs=1e-9
    )


def test_on_many_points_no_nudge_improves_the_least_absolute_fit():
    run = run_of(noisy_rows(1, 5000, features=4).round(1), cost="absolute")
    nudges = np.random.default_rng(0).normal(0, 1e-4, (300, 5))
    assert run.objective.value(run.minimum + nudges).min() >= run.objective.least_cost - 1e-12


def test_a_million_repeated_points_have_the_least_absolute_fit_of_their_counts():
    dice = np.random.default_rng(1)
    x = dice.integers(5, size=1_000_000)
    rows = np.column_stack([x, 1 + x + dice.integers(4, size=len(x))]).astype(float)
    codes, counts = np.unique(rows @ [100, 1], return_counts=True)
    points = [divmod(code, 100) for code in codes.tolist()]
    least = min(
        sum(n * abs(b + (d - b) / (c - a) * (x - a) - y) for (x, y), n in zip(points, counts, strict=True))
        for a, b in points
        for c, d in points
        if a < c
    )
    assert run_of(rows, cost="absolute").objective.least_cost == pytest.approx(least / len(rows), rel=1e-12)


def test_an_outlier_in_the_middle_barely_moves_the_absolute_fit():
    rows = noisy_rows(3, m=15)
    lifted = rows + np.outer(np.arange(15) == np.argsort(rows[:, 0])[7], (0, 30))
    shifts = {
        cost: np.abs(run_of(lifted, cost=cost).minimum - run_of(rows, cost=cost).minimum).max()
        for cost in ("squared", "absolute")
    }
    assert shifts["absolute"] < shifts["squared"] / 10


def test_scaling_is_descent_on_z_scores_told_in_the_datas_units():
    rows = noisy_rows(1, features=2, x_scale=500, x_offset=2000)
    z = np.column_stack([(rows[:, :2] - rows[:, :2].mean(axis=0)) / rows[:, :2].std(axis=0), rows[:, 2]])
    run = run_of(rows, 0.1, scale=True)
    theta = path_of(run, 40)[-1]
    assert theta == pytest.approx(textbook_path(z, [0, 0, 0], 0.1, 40)[-1], rel=1e-11)
    assert errors(rows, run.design.in_data_units(theta)) == pytest.approx(errors(z, theta))
    assert run.design.from_data_units(run.design.in_data_units(theta)) == pytest.approx(theta)


def finished(work):
    return [result for result in work if result is not None][-1]


@pytest.mark.parametrize("offset", [0, 2000])
def test_by_degree_the_fit_improves_until_it_interpolates_while_the_held_out_cost_rises(offset):
    experiment = with_a_quarter_held_out(experiment_of(noisy_rows(5, m=16, x_offset=offset)))
    rows, held = experiment.data.rows(), experiment.held_out.rows()
    degrees, costs, held_costs = finished(surveys.costs_by_degree(experiment)).T
    assert (degrees[-1], len(held)) == (len(rows) - 1, 4)
    assert costs[-1] < 1e-15
    assert held_costs[-1] > 10 * held_costs[1]
    cubic = np.polynomial.Polynomial.fit(*rows.T, 3)
    expected = [((cubic(x) - y) ** 2).mean() / 2 for x, y in (rows.T, held.T)]
    assert [costs[3], held_costs[3]] == pytest.approx(expected)
    if not offset:
        run = Run(experiment.with_model(degree=3, scale=True))
        assert [run.objective.least_cost, run.problem.held_out.value(run.minimum)] == pytest.approx(expected)


@pytest.mark.parametrize("intercept", [True, False])
def test_by_degree_keeps_its_digits_on_skewed_x(intercept):
    xs = [1, 2, 3, 5, 8, 10, 20, 50, 100, 200, 500, 1000]
    rows = [(x, n * n % 7) for n, x in enumerate(xs)]
    _, costs, _ = finished(surveys.costs_by_degree(experiment_of(rows, intercept=intercept))).T
    # Gram and Schmidt, in exact fractions.
    rest, earlier, exact = np.array([Fraction(y) for _, y in rows]), [], []
    for power in range(not intercept, len(xs) + (not intercept)):
        column = np.array([Fraction(x) ** power for x in xs])
        earlier.append(column := column - sum(each * (each @ column) / (each @ each) for each in earlier))
        rest = rest - column * (column @ rest) / (column @ column)
        exact.append(float(rest @ rest) / 2 / len(xs))
    assert costs == pytest.approx(exact, abs=1e-12)


def test_by_degree_never_rises_on_many_skewed_points():
    x = np.random.default_rng(0).lognormal(0, 2, 20_000)
    _, costs, _ = finished(surveys.costs_by_degree(experiment_of(np.c_[x, np.sin(2 * x / x.std())]))).T
    assert (np.diff(costs) < 1e-9).all()


@pytest.mark.parametrize("method", ["batch", "momentum"])
def test_steps_by_rate_are_those_of_real_runs(method):
    rows = finished(surveys.steps_by_rate(run := run_of(FIVE_POINTS, method=method)))
    alpha, steps = rows[rows[:, 1].argmin()]
    converged = run.objective.converged(path_of(run_of(FIVE_POINTS, alpha, method=method), 3000))
    assert np.flatnonzero(~converged)[-1] + 1 == steps
    assert np.isinf(rows[rows[:, 0] > run.alpha_max, 1]).all()


@pytest.mark.parametrize(
    ("name", "method"), [("hills", "batch"), ("himmelblau", "sequential"), ("saddle", "hill-climb")]
)
def test_the_basin_map_is_where_runs_end_and_every_end_is_a_listed_minimum(monkeypatch, name, method):
    monkeypatch.setattr(surveys, "BASIN_SIDES", (9,))
    landscape = LANDSCAPES[name]
    frame = Frame(*landscape.corners)
    basins = finished(surveys.basins(run_of(FIVE_POINTS, landscape=name, method=method), landscape, frame))
    assert set(basins.ravel().tolist()) == set(range(len(landscape.minima)))
    for row, column in ((0, 0), (2, 7), (7, 3)):
        start = frame.low + frame.size * ((column + 0.5) / 9, 1 - (row + 0.5) / 9)
        end = path_of(run_of(FIVE_POINTS, start=tuple(start), landscape=name, method=method), 1500)[-1]
        assert end == pytest.approx(landscape.minima[basins[row, column]], abs=0.2)


@pytest.mark.parametrize(
    ("step", "case", "finding", "cure", "words"),
    [
        (5, {"method": "sequential"}, Finding.MOVING, None, "often converges too"),
        (3, {"cost": "signed"}, Finding.NO_MINIMUM, Cure.SQUARED_COST, "cancel"),
        (5000, {"cost": "absolute"}, Finding.UNSETTLED, Cure.SMALLER_ALPHA, "does not shrink to 0"),
        (1500, {"method": "stochastic"}, Finding.UNSETTLED, Cure.LARGER_BATCH, "each batch"),
        (
            5,
            {"method": "stochastic", "settings": {"batch_size": 5}},
            Finding.MOVING,
            None,
            "same steps as plain",
        ),
        (5, {"method": "sequential", "intercept": False}, Finding.MOVING, None, "same steps as plain"),
        (
            70,
            {"landscape": "terraces", "method": "hill-climb", "alpha": 0.01},
            Finding.STALLED,
            Cure.AUTO_ALPHA,
            "none of",
        ),
        (2000, {"landscape": "hills", "method": "anneal"}, Finding.NEARLY_THERE, None, "lowest place"),
        (9, {"method": "momentum", "alpha": 0.7}, Finding.DIVERGING, Cure.AUTO_ALPHA, "stable limit"),
        (
            5,
            {"method": "sequential", "alpha": 0.65},
            Finding.DIVERGING,
            Cure.AUTO_ALPHA,
            "further and further",
        ),
        (30, {"method": "stochastic", "alpha": 2}, Finding.RUNAWAY, Cure.AUTO_ALPHA, "overshoot"),
        (4, {"method": "stochastic", "alpha": 0.5}, Finding.RUNAWAY, Cure.AUTO_ALPHA, "far above"),
        (
            5000,
            {"method": "stochastic", "cost": "absolute"},
            Finding.UNSETTLED,
            Cure.LARGER_BATCH,
            "each batch",
        ),
        (100, {"cost": "absolute", "alpha": 50}, Finding.UNSETTLED, Cure.AUTO_ALPHA, "overshooting"),
        (101, {"cost": "absolute", "alpha": 50}, Finding.UNSETTLED, Cure.AUTO_ALPHA, "overshooting"),
        (0, {"alpha": 1, "start": NEARLY_BEST}, Finding.PASSING_THROUGH, Cure.AUTO_ALPHA, "too large"),
        (300, {"landscape": "hills", "method": "adagrad", "alpha": 6}, Finding.MOVING, None, "divided"),
        (200, {"landscape": "hills"}, Finding.LOCAL_MINIMUM, Cure.ANNEAL, "another valley"),
        (0, {"landscape": "terraces"}, Finding.NO_SLOPE, Cure.HILL_CLIMB, "gradient is 0"),
        (70, {"landscape": "plateau"}, Finding.SLOW, None, "nearly flat"),
        (10, {"method": "hill-climb"}, Finding.SEARCHING, None, r"\d+ of the latest 10"),
        (70, {"method": "hill-climb", "alpha": 1e6}, Finding.STALLED, Cure.AUTO_ALPHA, "none of"),
    ],
)
def test_the_verdict_suits_the_method_and_the_cost(step, case, finding, cure, words):
    lane = lane_at(step, run_of(FIVE_POINTS, **case))
    assert (lane.verdict.finding, lane.verdict.cure) == (finding, cure)
    assert re.search(words, word_verdict(lane.run, lane.verdict).rest)


def test_one_after_the_other_has_no_limit_since_it_is_stable_again_at_a_higher_rate():
    runs = [run_of(FIVE_POINTS, alpha, method="sequential") for alpha in (0.3, 0.65, 1.0)]
    assert [run.objective.excess(path_of(run, 300)[-1]) < 1e-3 for run in runs] == [True, False, True]
    assert [(run.alpha_max, run.unstable) for run in runs] == [(None, False), (None, True), (None, False)]


def test_a_noisy_run_far_down_a_long_valley_is_crawling():
    lane = lane_at(1000, run_of(noisy_rows(1, m=60, x_scale=10, x_offset=20), method="stochastic"))
    assert (lane.verdict.finding, lane.verdict.cure) == (Finding.SLOW, Cure.SCALE)


def test_a_noisy_run_is_not_called_unsettled_while_it_still_gets_closer():
    run = run_of(FIVE_POINTS, method="stochastic")
    unsettled = [lane_at(step, run).verdict.finding is Finding.UNSETTLED for step in range(100, 2000, 50)]
    first = 100 + 50 * unsettled.index(True)
    assert unsettled == sorted(unsettled)
    excess = [textbook_cost(FIVE_POINTS, theta) - run.objective.least_cost for theta in path_of(run, 2000)]
    assert np.mean(excess[first - 30 : first + 30]) < 4 * np.mean(excess[-500:])


@pytest.mark.parametrize(
    "case",
    [{"method": "momentum", "settings": {"momentum": 0.99}}, {"method": "anneal", "landscape": "hills"}],
)
def test_a_curve_has_the_highest_and_lowest_j_of_every_stretch(case):
    run = run_of(FIVE_POINTS, **case)
    costs = run.objective.value(path_of(run, 1990))
    steps = steps_of_a_curve(run, 1990, 2000, 200, 10**6, run.objective)
    assert len(steps) < 700
    for first in range(0, 1990, 10):
        drawn, every = costs[steps[(steps >= first) & (steps < first + 10)]], costs[first : first + 10]
        assert (drawn.min(), drawn.max()) == pytest.approx((every.min(), every.max()), rel=1e-12)


def test_passing_through_the_minimum_is_not_the_best_rate():
    run = run_of(FIVE_POINTS, method="rmsprop")
    for alpha, steps in finished(surveys.steps_by_rate(run)):
        if steps < math.inf:
            path = path_of(run_of(FIVE_POINTS, alpha, method="rmsprop"), int(steps) + surveys.STAYING_STEPS)
            assert run.objective.converged(path[int(steps) :]).all()


@pytest.mark.parametrize("model", [{"scale": True}, {"intercept": False}])
def test_the_best_rate_of_a_round_bowl_takes_one_step(model):
    assert finished(surveys.steps_by_rate(run_of(FIVE_POINTS, **model)))[:, 1].min() == 1


@pytest.mark.parametrize(("method", "stays"), [("momentum", False), ("sequential", True)])
def test_a_lucky_step_is_told_from_a_landing(method, stays):
    run = run_of([(0, 1), (1, 3), (2, 5)], method=method)
    arrived = run.objective.converged(path_of(run, 5000))
    first = int(arrived.argmax())
    verdict = lane_at(first, run).verdict
    assert verdict.status == "converged"
    assert arrived[first : first + 20].all() == stays
    assert verdict.finding is (Finding.CONVERGED if stays else Finding.PASSING_THROUGH)


@pytest.mark.parametrize("case", [{"method": "adam"}, {"method": "hill-climb"}, {"cost": "absolute"}])
def test_one_point_is_named_under_any_method_or_cost(case):
    assert lane_at(3, run_of([(2, 3)], **case)).verdict.finding is Finding.ONE_POINT


@pytest.mark.parametrize("method", ["stochastic", "momentum", "adam"])
def test_the_verdict_does_not_flicker_from_step_to_step(method):
    run = run_of(FIVE_POINTS, method=method)
    findings = [lane_at(step, run).verdict.finding for step in range(120)]
    assert sum(earlier is not later for earlier, later in pairwise(findings)) < 6
