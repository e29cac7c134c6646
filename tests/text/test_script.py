import ast
import contextlib
import io
import subprocess
import sys
from dataclasses import replace

import pytest

from gdviz.core.landscapes import LANDSCAPES
from gdviz.core.methods import METHODS
from gdviz.core.run import Run
from gdviz.files.csv_out import points_csv
from gdviz.files.writing import write_parts
from gdviz.text.script import POINTS_FILE, script
from tests.support import FIVE_POINTS, noisy_rows, run_of


def printed(run, step):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(script(run, step), {})
    return ast.literal_eval(output.getvalue())


def on_screen(run, step):
    run.extend_to(step)
    return pytest.approx(run.theta(step).tolist(), rel=1e-9, abs=1e-12)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "model", [{}, {"cost": "absolute"}, {"cost": "signed", "intercept": False}, {"degree": 3, "scale": True}]
)
def test_the_script_of_each_method_prints_the_theta_on_screen(method, model):
    run = run_of(
        noisy_rows(4, m=7), method=method, seed=5, settings={"batch_size": 3.0, "boost": 2.0}, **model
    )
    assert printed(run, 40) == on_screen(run, 40)


@pytest.mark.parametrize("method", ["stochastic", "anneal"])
def test_chance_agrees_over_many_steps(method):
    run = run_of(FIVE_POINTS, method=method, seed=9)
    assert printed(run, 4200) == on_screen(run, 4200)


@pytest.mark.parametrize("landscape", LANDSCAPES)
@pytest.mark.parametrize("method", ["sequential", "anneal"])
def test_a_landscape_brings_its_own_function(landscape, method):
    run = run_of(FIVE_POINTS, method=method, landscape=landscape)
    assert printed(run, 30) == on_screen(run, 30)


def test_a_constant_column_is_scaled_as_on_screen():
    run = run_of([(1, 7, 2), (2, 7, 3), (4, 7, 3)], scale=True)
    assert printed(run, 5) == on_screen(run, 5)


def test_the_script_is_short_and_a_name_is_only_a_comment():
    experiment = run_of(FIVE_POINTS).experiment
    run = Run(experiment.with_data(replace(experiment.data, names=("x\nraise SystemExit", "coding: rot13"))))
    assert len(script(run, 9).splitlines()) < 25
    assert printed(run, 9) == on_screen(run, 9)


def test_with_many_points_the_script_reads_their_export(tmp_path):
    run = run_of(noisy_rows(1, m=11_000))
    write_parts(tmp_path / POINTS_FILE, points_csv(run.experiment))
    done = subprocess.run(
        [sys.executable, "-c", script(run, 20)], cwd=tmp_path, capture_output=True, text=True
    )
    assert ast.literal_eval(done.stdout) == on_screen(run, 20)
