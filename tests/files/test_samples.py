from dataclasses import replace

import numpy as np
import pytest

from gdviz.core.dataset import Dataset
from gdviz.core.run import Run
from gdviz.files.csv_out import points_csv
from gdviz.files.samples import generated, sample_points, samples
from gdviz.locations import resource
from tests.support import experiment_of


def run_on(name, **model):
    return Run(experiment_of(sample_points(name).rows(), **model))


def steps_needed(run):
    return run.forecast.steps_to_converge(run.alpha, run.start)


def test_every_sample_is_listed_with_its_file_and_three_are_real():
    assert {path.stem for path in resource("samples").glob("*.csv")} == samples().keys()
    assert all(sample_points(name).m >= 12 for name in samples())
    assert sum("Public domain" in sample.credit for sample in samples().values()) >= 3


@pytest.mark.parametrize("name", ["marks-one-subject", "badly-scaled", "co2"])
def test_the_samples_that_promise_a_crawl_crawl_until_scaled(name):
    assert steps_needed(run_on(name)) > 1000 * steps_needed(run_on(name, scale=True))


def test_the_other_samples_teach_what_they_say():
    without = np.polyfit(*np.delete(sample_points("outlier").rows(), -2, axis=0).T, 1)[0]
    misses = [abs(run_on("outlier", cost=cost).minimum[1] - without) for cost in ("squared", "absolute")]
    assert misses[0] > 4 * misses[1]
    for name in ("curve", "co2"):
        assert run_on(name).objective.least_cost > 1.5 * run_on(name, degree=2).objective.least_cost
    curvatures = run_on("stack-loss", scale=True).forecast.curvatures
    assert curvatures[0] > 5 * curvatures[-1]
    x, y = sample_points("engel").rows().T
    errors = np.abs(np.polyval(np.polyfit(x, y, 1), x) - y)
    assert errors[x > np.median(x)].mean() > 1.5 * errors[x <= np.median(x)].mean()


def test_the_generator_follows_its_settings():
    x, y = generated(-2, 5, 0.5, 20_000, seed=1).rows().T
    assert [*np.polyfit(x, y, 1), np.std(y + 2 * x)] == pytest.approx([-2, 5, 0.5], abs=0.02)
    assert generated(1, 0, 1, 9, seed=1).rows().tolist() == generated(1, 0, 1, 20, seed=1).rows(0, 9).tolist()
    assert generated(1, 0, 1, 9, seed=1).rows().tolist() != generated(1, 0, 1, 9, seed=2).rows().tolist()
    x, y = generated(1 / 3, 1, 0, 5, seed=0).rows().T
    assert y == pytest.approx(1 + x / 3, rel=1e-15)


@pytest.mark.parametrize("names", [("=1+1", "@x, y"), ("面积", "-a;=b")])
def test_exported_points_read_back_and_their_names_stay_text(read, names):
    rows = [[1e-7, 1.234], [1 / 3, 2.125], [1e22, -3.5]]
    experiment = replace(
        experiment_of(rows), data=Dataset.of(rows[:2], names), held_out=Dataset.of(rows[2:], names)
    )
    content = b"".join(points_csv(experiment))
    assert all(f"'{name}".encode() in content for name in names if name[0] in "=@-")
    assert content.endswith(b",yes\n")
    points = read(content)
    assert (points.data.names, points.data.rows().tolist(), points.held_out.rows().tolist()) == (
        names,
        rows[:2],
        rows[2:],
    )
