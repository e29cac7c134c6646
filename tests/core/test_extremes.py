"""Any mixture of huge, tiny and repeated values gives an answer or a refusal, and never a warning."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from gdviz.cli import main
from gdviz.core.costs import COSTS
from gdviz.core.dataset import Dataset
from gdviz.core.diagnosis import diagnose, path_of
from gdviz.core.lane import Lane
from gdviz.core.methods import METHODS
from gdviz.core.paths import cost_curve
from gdviz.core.progress import unwatched
from gdviz.core.run import Run
from gdviz.core.surveys import costs_by_degree
from gdviz.core.worked import WorkedStep
from gdviz.text import worked
from gdviz.text.answers import parse_answer
from gdviz.text.diagnoses import word_diagnosis
from gdviz.text.objections import about_checking, objection
from gdviz.text.verdicts import word_verdict
from tests.support import experiment_of

SIZES = [0, 1e-300, 1e-160, 1e-100, 1e-12, 1, 1, 2.5, 1e12, 1e100]


def values(sizes):
    return st.sampled_from([*sizes, *(-size for size in sizes)])


def tables(sizes):
    return st.integers(2, 3).flatmap(
        lambda n: st.lists(st.tuples(*[values(sizes)] * n), min_size=1, max_size=5)
    )


alphas = st.sampled_from([None, None, 1e-300, 1, 1e100])
models = st.fixed_dictionaries(
    {
        "cost": st.sampled_from(list(COSTS)),
        "scale": st.booleans(),
        "intercept": st.sampled_from([True, True, False]),
        "degree": st.sampled_from([1, 1, 2, 5]),
    }
)


@settings(max_examples=300)
@example([(1e-300, 1e12)], {}, "batch", None)
@given(tables(SIZES), models, st.sampled_from(list(METHODS)), alphas)
def test_whatever_can_be_typed_can_be_run_judged_and_worked(rows, model, method, alpha):
    experiment = experiment_of(rows, alpha, method=method, **model)
    if objection(experiment):
        return
    lane = Lane(run := Run(experiment))
    lane.step = run.extend_to(40)
    assert 0 < run.alpha < float("inf")
    assert "nan" not in " ".join(word_verdict(run, lane.verdict)).split()
    assert lane.end(2000) >= 0
    assert worked.lines(WorkedStep.at(run, lane.step), 5)


@settings(max_examples=100)
@example([(1, 2), (2, 3)], [(1e-300, 1e100)], {"intercept": False})
@given(*[st.lists(st.tuples(values(SIZES), values(SIZES)), min_size=1, max_size=4)] * 2, models)
def test_any_points_can_be_held_out(rows, held, model):
    experiment = replace(experiment_of(rows, **model), held_out=Dataset.of(held))
    if objection(experiment):
        return
    steps = np.arange((run := Run(experiment)).extend_to(5) + 1)
    for logarithmic in (False, True):
        assert np.isfinite(cost_curve(run, steps, logarithmic, run.problem.held_out)).all()
    list(costs_by_degree(experiment))


@settings(max_examples=40)
@example([(1e-100, -1e100)], {"intercept": False}, "batch", None, 1)
@given(tables(SIZES), models, st.sampled_from(["batch", "batch", "adam"]), alphas, values([*SIZES, 1e300]))
def test_any_answer_on_any_data_can_be_checked(rows, model, method, alpha, got):
    experiment = experiment_of(rows, alpha, method=method, **model)
    if objection(experiment) or about_checking(experiment):
        return
    run = Run(experiment)
    found = diagnose(run, 3, parse_answer(", ".join([repr(got)] * len(run.start)), len(run.start)), unwatched)
    assert word_diagnosis(run, found, 3, 0)
    if found.loop:
        assert np.isfinite(path_of(found.loop, run, 3, unwatched)).all()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(tables([*SIZES, 1e300]), st.sampled_from([[], ["--scale"], ["--cost", "absolute"], ["--degree", "2"]]))
def test_the_command_line_prints_strict_json_or_one_refusal(tmp_path, capsys, rows, options):
    path = tmp_path / "table.csv"
    path.write_text("\n".join(",".join(map(repr, row)) for row in rows))
    code, (out, err) = main(["run", str(path), "--json", "--steps", "9", *options]), capsys.readouterr()
    if out:
        assert len(json.loads(out, parse_constant=pytest.fail)["theta"]) >= 2
    else:
        assert (code, len(err.splitlines())) == (2, 1)
