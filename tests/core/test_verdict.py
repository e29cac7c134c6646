from itertools import pairwise

import numpy as np
import pytest

from gdviz.core.cures import cured
from gdviz.core.findings import Cure, Finding
from gdviz.core.lane import Lane
from gdviz.core.methods import METHODS
from gdviz.core.run import Run
from gdviz.core.verdict import judge
from gdviz.text.verdicts import about_alike_powers, word_cure, word_verdict
from tests.support import FIVE_POINTS, noisy_rows, run_of

HUNDRED = [(x, 5 + 0.75 * x) for x in range(1, 101)]
YEARS = [(2000, 1), (2001, 3), (2002, 2)]
CASES = [
    # rows, settings, step, finding, cure, status, words
    (FIVE_POINTS, {}, 0, Finding.DESCENDING, None, "unfinished", "Ready"),
    (FIVE_POINTS, {}, 50, Finding.DESCENDING, None, "unfinished", "steps remain"),
    (FIVE_POINTS, {}, 5000, Finding.CONVERGED, None, "converged", "Converged"),
    (FIVE_POINTS, {"of_limit": 0.9}, 3, Finding.ZIGZAGGING, Cure.AUTO_ALPHA, "unfinished", "overshoots"),
    (FIVE_POINTS, {"of_limit": 0.7}, 40, Finding.DESCENDING, None, "unfinished", "Descending"),
    (FIVE_POINTS, {"of_limit": 1}, 40, Finding.BOUNCING, Cure.AUTO_ALPHA, "unfinished", "never shrink"),
    (FIVE_POINTS, {"alpha": 1e-12}, 9, Finding.SMALL_STEPS, Cure.AUTO_ALPHA, "unfinished", "a trillion"),
    (FIVE_POINTS, {"alpha": 0.33}, 0, Finding.DIVERGING, Cure.AUTO_ALPHA, "diverged", "limit of 0.328"),
    (FIVE_POINTS, {"alpha": 9}, 5000, Finding.OVERFLOW, Cure.AUTO_ALPHA, "diverged", "too large"),
    (
        [(1e90, 1), (0, 2)],
        {"start": (0, 1e90)},
        0,
        Finding.OVERFLOW,
        Cure.ZERO_START,
        "diverged",
        "the start",
    ),
    (YEARS, {"of_limit": 0.9}, 3, Finding.ZIGZAGGING, Cure.SCALE, "unfinished", "overshoots"),
    (HUNDRED, {}, 2000, Finding.LONG_VALLEY, Cure.SCALE, "unfinished", "not yet the minimum"),
    (
        FIVE_POINTS,
        {"degree": 3, "scale": True},
        500,
        Finding.LONG_VALLEY,
        Cure.SKIP_TO_END,
        "unfinished",
        "valley",
    ),
    (
        YEARS,
        {"degree": 2, "scale": True},
        99,
        Finding.LONG_VALLEY,
        None,
        "unfinished",
        "valley",
    ),
    ([(2, 3)], {}, 0, Finding.ONE_POINT, None, "unfinished", "every line through it"),
    ([(2, 3)], {}, 99, Finding.ONE_POINT, None, "converged", "has reached one"),
    ([(2, 3)], {"alpha": 1}, 2, Finding.DIVERGING, Cure.AUTO_ALPHA, "diverged", "limit of 0.4,"),
    ([(2, 1), (2, 6)], {}, 99, Finding.ALL_X_EQUAL, None, "converged", "All x are equal"),
    ([(1, 2), (2, 4)], {"alpha": 9, "start": (0, 2)}, 50, Finding.CONVERGED, None, "converged", "Converged"),
]


@pytest.mark.parametrize(("rows", "settings", "step", "finding", "cure", "status", "words"), CASES)
def test_each_state_has_its_finding_cure_and_sentence(rows, settings, step, finding, cure, status, words):
    run = run_of(rows, **settings)
    step = run.extend_to(step)
    verdict = judge(run, step, run.theta(step)[None], run.overflows_after(step))
    assert (verdict.finding, verdict.cure, verdict.status) == (finding, cure, status)
    assert words in " ".join(word_verdict(run, verdict))
    assert cure is None or word_cure(run, cure)


def verdicts(steps, **settings):
    lane = Lane(run_of(FIVE_POINTS, **settings))
    for step in steps:
        lane.step = lane.run.extend_to(step)
        yield lane.verdict.finding, lane.verdict.cure


@pytest.mark.parametrize(
    ("landscape", "method", "alpha", "finding", "cure"),
    [
        ("hills", "batch", 3, Finding.UNSETTLED, Cure.AUTO_ALPHA),
        ("hills", "rmsprop", 0.3, Finding.UNSETTLED, Cure.AUTO_ALPHA),
        ("hills", "rmsprop", None, Finding.UNSETTLED, Cure.SMALLER_ALPHA),
        ("hills", "hill-climb", None, Finding.LOCAL_MINIMUM, Cure.ANNEAL),
        ("plateau", "batch", 20, Finding.THROWN, Cure.AUTO_ALPHA),
        ("plateau", "batch", 1000, Finding.THROWN, Cure.AUTO_ALPHA),
        ("plateau", "batch", 0.01, Finding.SLOW, Cure.AUTO_ALPHA),
        ("terraces", "batch", 20, Finding.NO_SLOPE, Cure.HILL_CLIMB),
    ],
)
def test_a_landscape_tells_overshooting_from_flat_ground(landscape, method, alpha, finding, cure):
    assert list(verdicts([2000], landscape=landscape, method=method, alpha=alpha)) == [(finding, cure)]


def test_a_run_that_hops_to_and_fro_keeps_one_verdict():
    assert set(verdicts(range(15, 55), landscape="hills", alpha=1)) == {(Finding.RISING, None)}


HEIGHTS = noisy_rows(3, m=30, x_scale=40, x_offset=155)


def verdict_of(run, step=2000):
    return Lane(run, run.extend_to(step)).verdict


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("cost", ["squared", "absolute"])
@pytest.mark.parametrize("rows", [FIVE_POINTS, HEIGHTS], ids=["five", "heights"])
def test_cures_come_to_an_end_near_the_minimum(rows, cost, method):
    run = run_of(rows, 1e-7, method=method, cost=cost)
    for _ in range(10):
        if (verdict := verdict_of(run)).cure in (None, Cure.SKIP_TO_END):
            break
        run = Run(cured(run.experiment, run, verdict.cure))
    else:
        pytest.fail("the cures go in a circle")
    assert verdict.cost < 1.25 * run.objective.least_cost


@pytest.mark.parametrize(
    ("settings", "finding", "cure"),
    [
        ({"cost": "absolute"}, Finding.SHAKEN, Cure.SCALE),
        ({"alpha": 5e-7}, Finding.LONG_VALLEY, Cure.SCALE),
        ({"scale": True, "settings": {"boost": 500}}, Finding.OVERBOOSTED, Cure.NO_BOOST),
        (
            {"scale": True, "settings": {"boost": 500}, "method": "sequential"},
            Finding.OVERBOOSTED,
            Cure.NO_BOOST,
        ),
        ({"scale": True, "alpha": 1e-5, "method": "hill-climb"}, Finding.SLOW, Cure.AUTO_ALPHA),
    ],
)
def test_a_slow_run_is_given_its_true_cause(settings, finding, cure):
    run = run_of(HEIGHTS, **settings)
    verdict = verdict_of(run)
    assert (verdict.finding, verdict.cure) == (finding, cure)
    assert word_verdict(run, verdict).label == "Crawling"
    assert word_cure(run, cure)


@pytest.mark.parametrize("method", ["stochastic", "adam", "rmsprop"])
def test_a_step_away_from_beside_the_minimum_is_no_runaway(method):
    best = run_of(FIVE_POINTS).minimum
    run = run_of(FIVE_POINTS, start=tuple(best + 1e-5), method=method)
    assert Finding.RUNAWAY not in {verdict_of(run, step).finding for step in range(12)}


@pytest.mark.parametrize(("method", "alpha"), [("anneal", 0.05), ("anneal", 0.001), ("hill-climb", 0.002)])
def test_a_search_does_not_flicker_in_and_out_of_crawling(method, alpha):
    crawls = [finding is Finding.SLOW for finding, _ in verdicts(range(61, 900), method=method, alpha=alpha)]
    assert sum(now != before for before, now in pairwise(crawls)) <= 3


def test_a_derivative_that_is_0_on_paper_reads_as_0():
    run = run_of([(0, 1), (1, 3), (2, 2), (3, 5), (4, 4)], 0.2, (1, 0.8))
    assert verdict_of(run, 1).gradient[0] == 0


def words_at(step, rows, **options):
    run = run_of(rows, **options)
    return word_verdict(run, Lane(run, run.extend_to(step)).verdict).rest, run


def test_a_stochastic_run_that_one_far_x_holds_back_is_told_so():
    rows = np.vstack([noisy_rows(0, m=3000), (12_000, 5)])
    assert "farthest x" in words_at(1000, rows, method="stochastic")[0]
    assert "farthest x" not in words_at(1000, rows[:-1], method="stochastic")[0]


def test_powers_of_timestamps_are_named_as_the_cause_and_their_fit_is_doubted():
    x = 1.7e9 + 6000 * np.arange(1000)
    rows = np.column_stack([x, np.sin(x / 1e6)])
    words, cubic = words_at(10_000, rows, degree=3, scale=True)
    assert ("powers of x" in words, about_alike_powers(cubic)) == (True, "")
    assert "too alike" in about_alike_powers(run_of(rows, degree=5, scale=True))
