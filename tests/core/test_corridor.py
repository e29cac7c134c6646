from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from gdviz.core.absolute_fits import exact_fit
from gdviz.core.costs import SquaredError
from gdviz.core.dataset import Dataset
from gdviz.core.design import Design
from gdviz.core.experiment import Model
from gdviz.core.least_absolute import least_absolute_fit
from tests.support import noisy_rows, run_of


def fit_of(data, model):
    design = Design(data, replace(model, cost="absolute"))
    return design, exact_fit(design, SquaredError(design))


def assert_exact(design, fit):
    """Against a fit that reads every point."""
    inputs, y = design.table
    whole, _ = least_absolute_fit(basis := np.linalg.qr(inputs)[0], y, lambda _: None)
    assert np.abs(inputs @ fit.theta - y).mean() == pytest.approx(np.abs(basis @ whole - y).mean(), rel=1e-10)


@pytest.mark.parametrize(
    ("features", "offset", "model"),
    [
        (1, 0, Model()),
        (1, 1e5, Model(scale=True)),
        (1, 0, Model(intercept=False)),
        (1, 0, Model(degree=3)),
        (4, 0, Model()),
    ],
)
def test_after_small_edits_the_corridor_gives_the_exact_fit(features, offset, model):
    rows, random = noisy_rows(5, 40_000, features, x_offset=offset), np.random.default_rng(1)
    data = Dataset.of(rows, tuple("abcde"[: features + 1]))
    history = [fit_of(data, model)]
    for index in random.integers(0, 39_000, 4).tolist():
        data = data.moved(index, [*rows[index, :-1], random.normal(2, 9)]).added(rows[index : index + 1])
        design, fit = fit_of(data := data.removed(np.array([index + 1])), model)
        history.append((design, fit))
        assert fit.corridor is history[0][1].corridor is not None
        assert_exact(design, fit)


@pytest.mark.parametrize("digits", [0, 1, 9])
def test_a_fit_that_leaves_the_corridor_is_found_afresh(digits):
    data = Dataset.of(noisy_rows(6, 40_000).round(digits))
    _, first = fit_of(data, Model())
    design, fit = fit_of(data.moved(7, (1e6, -1e6)), Model())
    assert fit.corridor is not first.corridor
    assert_exact(design, fit)
    assert_exact(*fit_of(Dataset.of(noisy_rows(6, 50, 2), ("a", "b", "y")), Model()))


@pytest.mark.parametrize("m", [4, 6, 9])
def test_a_fit_is_unique_if_no_other_line_through_two_points_is_as_good(m):
    random, answers = np.random.default_rng(m), set()
    for _ in range(150):
        rows = random.integers(0, 4, (m, 2)).tolist()
        slopes = [(Fraction(b - d, a - c), a, b) for (a, b), (c, d) in combinations(rows, 2) if a != c]
        lines = {(y - slope * x, slope) for slope, x, y in slopes}
        costs = [sum(abs(start + slope * x - y) for x, y in rows) for start, slope in lines]
        if costs:
            answers.add(unique := costs.count(min(costs)) == 1)
            assert fit_of(Dataset.of(rows), Model())[1].unique == unique, rows
    assert answers == {True, False}


def test_absolute_error_on_many_points_gives_the_same_when_it_remembers():
    rows = noisy_rows(3, 60_000)
    run, theta = run_of(rows, alpha=0.05, cost="absolute"), np.zeros(2)
    for step in range(8):
        errors = theta[0] + theta[1] * rows[:, 0] - rows[:, 1]
        gradient = np.array([np.sign(errors).mean(), (np.sign(errors) * rows[:, 0]).mean()])
        here = run.theta(run.extend_to(step))
        assert here == pytest.approx(theta, rel=1e-9)
        for _ in range(2):
            assert run.objective.value(np.array([[here, here]])) == pytest.approx(
                np.full((1, 2), np.abs(errors).mean())
            )
            given = run.objective.gradient(here)
            assert given == pytest.approx(gradient)
            given[:] = 0
        theta = theta - 0.05 * gradient
