"""The planted mistakes are written in plain Python, as a student would, and share nothing with gdviz."""

import math
import statistics
from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gdviz.core.dataset import BLOCK_ROWS
from gdviz.core.diagnosis import Answer, Trace, diagnose, diagnose_trace, path_of
from gdviz.core.loops import as_drawn
from gdviz.core.mistakes import MISTAKES
from gdviz.core.progress import unwatched
from gdviz.text.answers import parse_answer
from gdviz.text.mistakes import code_of
from tests.support import FIVE_POINTS, noisy_rows, run_of

# Each changes the update itself, or the scale of x, and a loop has room for only one of a kind.
EXCLUSIVE = [
    {"sequential-update", "slope-updated-first", "sum-not-reset", "update-per-point"},
    {"scaled-features", "range-scaled", "y-scaled", "max-scaled", "centred", "converted-back"},
    {"integer-theta", "converted-back"},  # it is tried only for an answer in whole numbers
    *(
        {"update-per-point", other}
        for other in ("x-factor-missing", "stale-predictions", "integer-theta", "intercept-not-updated")
    ),
]


def student(rows, start, alpha, steps, made, variant=0):
    rows = [list(row) for row in rows]
    if "first-row-dropped" in made:
        rows = rows[1:]
    if "last-row-dropped" in made:
        rows = rows[:-1]
    if "columns-swapped" in made:
        rows = [row[::-1] for row in rows]
    *columns, y = map(list, zip(*rows, strict=True))
    scales = [
        (statistics.fmean(column), (statistics.pstdev, statistics.stdev)[variant](column))
        for column in columns
    ]
    for column in [*columns, y] if "y-scaled" in made else columns:
        mean, low, width = statistics.fmean(column), min(column), max(column) - min(column)
        if "max-scaled" in made:
            column[:] = [x / (low + width) for x in column]
        if "centred" in made:
            column[:] = [x - mean for x in column]
        if {"scaled-features", "y-scaled", "converted-back"} & set(made):
            spread = (statistics.pstdev, statistics.stdev)[variant](column)
            column[:] = [(x - mean) / spread for x in column]
        if "range-scaled" in made:
            column[:] = [(x - (low, mean)[variant]) / width for x in column]
    xs, m, theta = [[1.0, *row] for row in zip(*columns, strict=True)], len(y), list(start)
    targets = [y if "broadcast" in made else [each] for each in y]
    if "exact-solution" in made:
        theta, steps = np.linalg.lstsq(np.array(xs), np.mean(targets, axis=1))[0].tolist(), 0
    elif "step-count" in made:
        steps += (-1, 1)[variant]
    factor = (2 if "gradient-doubled" in made else 1) / (1 if "gradient-summed" in made else m)
    factor *= 0.5 if "gradient-halved" in made else 1
    factor *= m / (m + 1) if "last-row-dropped" in made and variant else 1
    factor *= -1 if "sign-flipped" in made else 1

    def term(i, j):
        if j == 0 and "intercept-not-updated" in made:
            return 0
        h = sum(t * x for t, x in zip(start if "stale-predictions" in made else theta, xs[i], strict=True))
        return (
            factor
            * statistics.fmean(h - each for each in targets[i])
            * (1 if "x-factor-missing" in made else xs[i][j])
        )

    def stored(value):
        return math.trunc(value) if "integer-theta" in made else value

    size, sums = len(theta), [0.0] * len(theta)
    for _ in range(steps):
        if "update-per-point" in made:
            for i in range(m):
                theta = [theta[j] - alpha * term(i, j) for j in range(size)]
        elif {"sequential-update", "slope-updated-first"} & set(made):
            for j in range(size) if "sequential-update" in made else reversed(range(size)):
                theta[j] = stored(theta[j] - alpha * sum(term(i, j) for i in range(m)))
        else:
            kept = (1, 1 / m)[variant] if "sum-not-reset" in made else 0
            sums = [kept * sums[j] + sum(term(i, j) for i in range(m)) for j in range(size)]
            theta = [stored(theta[j] - alpha * sums[j]) for j in range(size)]
    if "converted-back" in made:
        slopes = [part / spread for part, (_, spread) in zip(theta[1:], scales, strict=True)]
        theta = [
            theta[0] - sum(slope * mean for slope, (mean, _) in zip(slopes, scales, strict=True)),
            *slopes,
        ]
    return (theta[::-1], theta[1:] + theta[:1])[variant] if "swapped-order" in made else theta


def printed(theta, digits=12):
    return parse_answer(", ".join(f"{part:.{digits - 1}e}" for part in theta), len(theta))


def check(run, steps, answer):
    return diagnose(run, steps, answer, unwatched)


def situation(random, features=None):
    features = features or random.choice([1, 1, 3])
    rows = noisy_rows(random.randrange(10**6), m=random.randint(6, 12), features=features) * (
        1,
        *[1] * (features - 1),
        40,
    )
    start = [float(random.randint(-3, 3)) for _ in range(features + 1)]
    run = run_of(rows, start=start, of_limit=random.uniform(0.05, 0.4))
    return rows.tolist(), start, run, random.randint(3, 12)


def differs(theta, others):
    return not any(np.allclose(theta, other, rtol=1e-7, atol=1e-9) for other in others)


def possible(made, rows):
    return not any(len(kind & set(made)) > 1 for kind in EXCLUSIVE) and (
        "columns-swapped" not in made or len(rows[0]) == 2
    )


@pytest.mark.parametrize("mistake", MISTAKES)
@settings(max_examples=8)
@given(st.randoms(use_true_random=True))
def test_each_planted_mistake_is_found(mistake, random):
    rows, start, run, steps = situation(random, 1 if mistake == "columns-swapped" else None)
    theta = student(rows, start, run.alpha, steps, {mistake}, random.randrange(2))
    assume(differs(theta, [student(rows, start, run.alpha, steps, ())]))
    found = check(run, steps, printed(theta))
    assert (mistake,) in (found.causes, *found.alternatives)
    assert path_of(found.loop, run, steps, unwatched)[-1] == pytest.approx(theta, rel=1e-9, abs=1e-9)
    earlier = [{each} for each in list(MISTAKES)[: list(MISTAKES).index(mistake)] if possible([each], rows)]
    if differs(theta, (student(rows, start, run.alpha, steps, made, n) for made in earlier for n in (0, 1))):
        assert found.causes == (mistake,)


@pytest.mark.parametrize("first", list(MISTAKES)[:-1])
@settings(max_examples=1)
@given(st.randoms(use_true_random=True))
def test_each_planted_pair_is_found_unless_something_simpler_gives_its_theta(first, random):
    rows, start, run, steps = situation(random, 1)
    simpler = [
        student(rows, start, run.alpha, steps, made, n) for made in ((), *zip(MISTAKES)) for n in (0, 1)
    ]
    for pair in combinations(MISTAKES, 2):
        if pair[0] == first and possible(pair, rows):
            theta = student(rows, start, run.alpha, steps, pair, random.randrange(2))
            found = check(run, steps, printed(theta))
            assert pair in (found.causes, *found.alternatives) or not differs(theta, simpler)


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_right_code_has_no_cause_and_a_random_answer_none_known(random):
    rows, start, run, steps = situation(random)
    theta = student(rows, start, run.alpha, steps, ())
    assert check(run, steps, printed(theta, random.randint(2, 17))).causes == ()
    assert check(run, steps, printed([part * random.uniform(0.5, 2) for part in theta], 7)).causes is None


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize("mistake", ["scaled-features", "range-scaled", "y-scaled", "max-scaled", "centred"])
def test_a_loop_that_scales_is_drawn_as_the_line_that_it_fitted(mistake, scale):
    run = run_of(FIVE_POINTS, 0.5, scale=scale)
    loop = check(run, 5, printed(student(FIVE_POINTS, (0, 0), 0.5, 5, {mistake}, 1))).loop
    last = as_drawn(np.array([student(FIVE_POINTS, (0, 0), 0.5, 2000, {mistake}, 1)]), loop, run, unwatched)
    assert run.design.in_data_units(last[0]) == pytest.approx(np.polyfit(*np.array(FIVE_POINTS).T, 1)[::-1])


def test_a_near_miss_is_no_cause():
    theta = student(FIVE_POINTS, (0, 0), 0.01, 30, {"gradient-doubled"})
    run, units = run_of(FIVE_POINTS, 0.01), np.full(2, 1e-6)
    causes = [check(run, 30, Answer(theta + units * (0, off), units)).causes for off in (0.99, 1.05)]
    assert causes == [("gradient-doubled",), None]


def test_ties_are_listed_in_the_order_of_the_table():
    best = np.polyfit(*np.array(FIVE_POINTS).T, 1)[::-1]
    found = check(run_of(FIVE_POINTS, 0.02), 1000, printed(best, 6))
    assert (found.causes, found.alternatives[0]) == (("gradient-summed",), ("exact-solution",))


@pytest.mark.parametrize(("alpha", "causes"), [(2, ()), (0.1, ("gradient-summed",)), (1e-9, None)])
def test_nan_matches_any_run_that_overflows(alpha, causes):
    assert check(run_of(FIVE_POINTS, alpha), 1500, parse_answer("nan", 2)).causes == causes


def test_a_long_run_keeps_the_digits_that_a_match_needs():
    x, theta = np.arange(1.0, 101), np.zeros(2)
    inputs, y = np.column_stack([np.ones(100), x]), 5 + 0.75 * x + np.sin(x)
    for _ in range(100_000):
        theta = theta - 1e-5 * 2 / 100 * inputs.T @ (inputs @ theta - y)
    assert check(run_of(np.column_stack([x, y]), 1e-5), 100_000, printed(theta, 17)).causes == (
        "gradient-doubled",
    )


def test_a_scaled_run_may_be_printed_in_either_unit():
    run = run_of(FIVE_POINTS, 0.1, scale=True)
    on_z = student(FIVE_POINTS, (0, 0), 0.1, 9, {"scaled-features"})
    x = np.array(FIVE_POINTS)[:, 0]
    on_x = on_z[0] - on_z[1] * x.mean() / x.std(), on_z[1] / x.std()
    by_sample = student(FIVE_POINTS, (0, 0), 0.1, 9, {"scaled-features"}, 1)
    assert [check(run, 9, printed(theta)).causes for theta in (on_z, on_x, by_sample)] == [
        (),
        (),
        ("scaled-features",),
    ]


@pytest.mark.parametrize("method", ["momentum", "adagrad"])
def test_other_methods_are_checked_by_their_own_rule(method):
    inputs, y = np.column_stack([np.ones(4), np.array(FIVE_POINTS)[1:, 0]]), np.array(FIVE_POINTS)[1:, 1]
    theta, memory = np.zeros(2), 0
    for _ in range(20):
        gradient = inputs.T @ (inputs @ theta - y) / 4
        memory = 0.9 * memory + gradient if method == "momentum" else memory + gradient**2
        theta = theta - 0.05 * (memory if method == "momentum" else gradient / (np.sqrt(memory) + 1e-10))
    assert check(run_of(FIVE_POINTS, 0.05, method=method), 20, printed(theta)).causes == (
        "first-row-dropped",
    )


@pytest.mark.parametrize(
    ("made", "leaves_at"),
    [
        ((), None),
        (("sequential-update",), 1),
        (("stale-predictions",), 2),
        (("gradient-doubled", "sum-not-reset"), 1),
    ],
)
def test_a_trace_is_explained_at_the_step_where_it_leaves_the_path(made, leaves_at):
    thetas = np.array([student(FIVE_POINTS, (0, 0), 0.05, steps, made) for steps in range(15)])
    found = diagnose_trace(
        run_of(FIVE_POINTS, 0.05),
        Trace(np.arange(15), Answer(thetas.round(6), np.full_like(thetas, 1e-6))),
        unwatched,
    )
    assert (found.causes, found.leaves_at, found.explains_all) == (made, leaves_at, True)


@pytest.mark.parametrize("options", [{}, {"cost": "absolute", "intercept": False}, {"method": "adam"}])
def test_every_mistake_has_its_words_and_two_lines_of_python(options):
    code = code_of(run_of(FIVE_POINTS, **options))
    for wording in MISTAKES.values():
        lines = [
            compile(line.format(**code) + " pass" * line.endswith(":"), "", "exec")
            for line in (wording.wrong, wording.right)
        ]
        assert lines[0] != lines[1]


@pytest.mark.parametrize(
    "mistake", ["scaled-features", "range-scaled", "first-row-dropped", "columns-swapped"]
)
def test_a_mistake_in_the_data_is_found_across_blocks(mistake):
    rows = noisy_rows(1, m=BLOCK_ROWS + 300)
    theta = student(rows.tolist(), (0, 0), 0.1, 2, {mistake}, 1)
    assert check(run_of(rows, alpha=0.1), 2, printed(theta)).causes == (mistake,)


def test_a_scaled_loop_is_found_under_absolute_error():
    x, y = np.array(FIVE_POINTS).T
    inputs, theta = np.column_stack([np.ones(5), (x - x.mean()) / x.std()]), np.zeros(2)
    for _ in range(30):
        theta = theta - 2 * 0.037 * np.sign(inputs @ theta - y) @ inputs / 5
    found = check(run_of(FIVE_POINTS, 0.037, cost="absolute"), 30, printed(theta))
    assert found.causes == ("gradient-doubled", "scaled-features")
