import json
import os
import subprocess
import sys
import sysconfig

import numpy as np
import pytest

from gdviz import batch, terminal
from gdviz.cli import main
from tests.support import (
    FIVE_POINTS,
    FIVE_POINTS_LIMIT,
    ROOT,
    SHARED,
    gdviz,
    needs_shared,
    textbook_cost,
    textbook_path,
)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and terminals")


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "five.csv"
    path.write_text("hours,mark\n" + "".join(f"{x},{y}\n" for x, y in FIVE_POINTS))
    return path


@pytest.fixture
def result(table, capsys):
    def result(*options):
        assert main(["run", str(table), "--json", *map(str, options)]) == 0
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return result


def test_json_has_the_textbook_loops_numbers(result):
    got = result("--alpha", 0.05, "--steps", 70, "--start=-1,2")
    theta = textbook_path(FIVE_POINTS, (-1, 2), 0.05, 70)[-1]
    best = np.polyfit(*np.array(FIVE_POINTS).T, 1)[::-1]
    assert got == {
        "m": 5,
        "skipped": 0,
        "steps": 70,
        "alpha": 0.05,
        "alpha_max": pytest.approx(FIVE_POINTS_LIMIT),
        "theta": pytest.approx(theta, rel=1e-12),
        "cost": pytest.approx(textbook_cost(FIVE_POINTS, theta)),
        "optimum": {"theta": pytest.approx(best), "cost": pytest.approx(textbook_cost(FIVE_POINTS, best))},
        "status": "unfinished",
    }


@pytest.mark.parametrize("start", ["-1,2", "-.5,-2", "-1e-3,0"])
def test_a_negative_start_may_follow_its_option_after_a_space(result, start):
    assert result("--steps", 0, "--start", start)["theta"] == [float(each) for each in start.split(",")]


def test_without_steps_it_stops_at_the_first_converged_step_or_at_the_cap(result):
    got = result()
    assert got["status"] == "converged"
    assert result("--steps", got["steps"] - 1)["status"] == "unfinished"
    assert result("--steps", 9000)["steps"] == 9000
    assert result("--alpha", 1e-12)["steps"] == batch.DEFAULT_STEP_CAP


def test_overflow_is_a_result_in_strict_json(result):
    got = result("--alpha", 5, "--steps", 5000)
    assert (got["status"], got["cost"]) == ("diverged", None)
    assert 0 < got["steps"] < 5000


def test_the_trace_has_every_step(result, tmp_path):
    got = result("--alpha", 0.05, "--steps", 100, "--trace", tmp_path / "trace.csv")
    trace = np.genfromtxt(tmp_path / "trace.csv", delimiter=",", names=True)
    path = textbook_path(FIVE_POINTS, (0, 0), 0.05, 100)
    assert trace["step"].tolist() == list(range(101))
    assert np.column_stack([trace["theta0"], trace["theta1"]]) == pytest.approx(path, rel=1e-12)
    assert trace["cost"] == pytest.approx([textbook_cost(FIVE_POINTS, theta) for theta in path])
    assert [trace["theta0"][-1], trace["theta1"][-1]] == got["theta"]


def test_the_report_for_people_names_the_columns_the_verdict_and_skipped_rows(table):
    table.write_text(table.read_text() + "4,NA\n")
    done = gdviz("run", table, "--alpha", 0.4, "--steps", 3)
    assert done.returncode == 0
    assert "mark ≈ θ₀ + θ₁·hours" in done.stdout
    assert "Diverging: α = 0.4 is above this data’s stable limit of 0.328" in done.stdout
    assert "line 7: “mark” has “NA”" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run", "FILE"),
        ("run absent.csv", "absent.csv: cannot read"),
        ("run .", "cannot read"),
        ("run five.csv --alpha=-1", "positive"),
        ("run five.csv --steps 1.5", "whole number"),
        ("run five.csv --start=1,2,3", "needs 2 values"),
        ("run five.csv --start", "--start=-1,2"),
        ("run five.csv --x age", "hours"),
        ("run five.csv --colour", "--colour"),
        ("run five.csv --trace absent/trace.csv", "cannot write"),
        ("run five.csv --trace ./five.csv", "overwrite"),
        ("absent.csv", "cannot read"),
        ("--x hours", "name one"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(table, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(table.parent)
    before = table.read_bytes()
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines()), table.read_bytes()) == ("", 1, before)
    assert cause in err


def test_run_never_imports_qt(table):
    done = gdviz("run", table, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "numpy" in done.stderr
    assert "PySide6" not in done.stderr


def test_a_progress_bar_shows_on_a_terminal_only(table, monkeypatch, capsys):
    monkeypatch.setattr(terminal, "PROGRESS_AFTER_SECONDS", 0)
    main(["run", str(table), "--steps", "5000"])
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["run", str(table), "--steps", "5000"])
    assert "%|" in capsys.readouterr().err


def test_a_missing_python_package_is_explained():
    done = subprocess.run([sys.executable, "-S", ROOT / "main.py"], capture_output=True, encoding="utf-8")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "numpy is missing" in done.stderr


@linux_only
@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({}, "no display"),
        ({"QT_QPA_PLATFORM": "xcb"}, "no display"),
        ({"QT_QPA_PLATFORM": "odd"}, "QT_QPA_PLATFORM"),
    ],
)
def test_a_window_that_cannot_open_says_what_to_do(variables, advice):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    done = gdviz(env={name: value for name, value in os.environ.items() if name not in unset} | variables)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert advice in done.stderr


@linux_only
@pytest.mark.parametrize(
    ("library", "package"), [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4")]
)
def test_a_system_library_that_cannot_be_loaded_is_named_with_its_package(tmp_path, library, package):
    if not os.environ.get("DISPLAY"):
        pytest.skip("needs an X display")
    (tmp_path / library).write_bytes(b"")
    done = gdviz(env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb"})
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert f"apt-get install {package}" in done.stderr


@needs_shared
@pytest.mark.parametrize("cases", ["course.json", "methods.json", "tables.json", "answers.json"])
def test_the_reference_cases_agree(cases):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = [sys.executable, SHARED / "tools" / "check_cases.py", SHARED / "cases" / cases]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PATH": path})
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_intercept_leaves_theta0_out(tmp_path):
    table, trace = tmp_path / "table.csv", tmp_path / "trace.csv"
    table.write_text("1,2\n2,5\n")
    options = ("run", table, "--no-intercept", "--alpha", 0.1, "--steps", 1)
    result = json.loads(gdviz(*options, "--start=1", "--json", "--trace", trace).stdout)
    assert [*result["theta"], *result["optimum"]["theta"]] == pytest.approx([1.35, 2.4])
    assert trace.read_text().startswith("step,theta1,cost")
    assert "y ≈ θ₁·x" in gdviz(*options).stdout
    assert "one value for each x" in gdviz(*options, "--start=0,1").stderr


def test_a_run_that_a_cap_stops_says_so(tmp_path):
    (table := tmp_path / "table.csv").write_text("1,2\n2,5\n")
    assert "1,000,000 (the most without --steps)" in gdviz("run", table, "--alpha", 1e-12).stdout
    assert "no run goes past step" in gdviz("run", table, "--alpha", 1e-12, "--steps", 10**7).stdout


@pytest.fixture
def five(tmp_path):
    (table := tmp_path / "five.csv").write_text("".join(f"{x},{y}\n" for x, y in FIVE_POINTS))
    return table


def test_signed_error_has_no_optimum_and_diverges(five):
    result = json.loads(gdviz("run", five, "--cost", "signed", "--steps", 3, "--json").stdout)
    assert (result["optimum"], result["status"], result["alpha_max"]) == (None, "diverged", None)


def test_a_landscape_stands_in_place_of_a_file():
    result = json.loads(gdviz("run", "--landscape", "himmelblau", "--start=-1,-1", "--json").stdout)
    assert result["status"] == "converged"
    assert result["theta"] == pytest.approx([-3.779310, -3.283186], abs=2e-3)
    assert result["optimum"]["theta"] == pytest.approx([-3.779310, -3.283186], abs=1e-6)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("FILE --landscape hills", "in place of FILE"),
        ("--landscape hills --method stochastic", "batches"),
        ("--landscape hills --degree 2", "no points"),
        ("FILE --scale --no-intercept", "intercept"),
        ("FILE --boost 5 --no-intercept", "intercept"),
        ("FILE --boost 5 --method adam", "does not apply"),
        ("FILE --method stochastic --batch-size 0", "whole number"),
        ("FILE --method momentum --momentum 1", "below 1"),
        ("FILE --degree 16", "15"),
        ("FILE --seed -1", "Seed"),
        ("FILE --method newton", "newton"),
        ("", "FILE"),
    ],
)
def test_a_combination_that_makes_no_sense_is_refused_in_one_line(five, options, cause):
    done = gdviz("run", *(five if word == "FILE" else word for word in options.split()))
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize(("degree", "doubtful"), [(5, False), (8, True)])
def test_the_best_theta_on_years_gives_its_fit_or_a_warning(tmp_path, capsys, degree, doubtful):
    x = np.arange(1990.0, 2025)
    y = 2.5e8 + 2.6e6 * (x - 1990) + np.random.default_rng(0).normal(0, 8e5, len(x))
    np.savetxt(path := tmp_path / "years.csv", np.column_stack([x, y]), delimiter=",", fmt="%d")
    assert main(["run", str(path), "--degree", str(degree), "--steps", "1"]) == 0
    printed = capsys.readouterr().out
    theta = [float(part) for part in printed.partition("best θ")[2].partition(")")[0].strip(" (").split(",")]
    assert ("too alike" in printed) == doubtful
    assert np.abs(np.polyval(theta[::-1], x) - y).max() < 0.2 * y.std()


@pytest.fixture
def saved(tmp_path, capsys):
    def saved(keys, *options):
        record = {"format": "gdviz", "version": 1, "points": [FIVE_POINTS]} | keys
        (path := tmp_path / "work.gdviz").write_text(json.dumps(record))
        assert main(["run", str(path), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return saved


@pytest.mark.parametrize(("option", "start"), [("--start=0,0", (0, 0)), ("--seed=1", (3, -1))])
def test_a_chasing_run_keeps_its_origin_unless_a_start_is_given(saved, option, start):
    got = saved({"origin": [3, -1], "step": 5, "runs": [{"alpha": 0.1}]}, option)
    assert got["theta"] == pytest.approx(textbook_path(FIVE_POINTS, start, 0.1, 5)[-1])


def test_a_changed_run_of_a_saved_race_stops_at_its_own_end(saved, result):
    race = {"step": 900, "own_step": 7, "runs": [{"alpha": 0.3}, {"alpha": 0.01}]}
    assert saved(race, "--alpha=0.2")["steps"] == result("--alpha", 0.2)["steps"] < 900


def test_options_undo_a_saved_model(saved):
    assert "theta_scaled" not in saved({"model": {"scale": True}}, "--no-scale")
    assert len(saved({"model": {"intercept": False}}, "--intercept")["theta"]) == 2


def test_on_a_landscape_the_best_theta_is_the_one_that_the_run_is_near(capsys):
    main(["run", "--landscape", "himmelblau", "--method", "anneal", "--steps", "2000", "--json"])
    got = json.loads(capsys.readouterr().out)
    assert (got["status"], got["optimum"]["theta"]) == ("unfinished", pytest.approx(got["theta"], abs=0.1))


def test_descent_pauses_at_the_saddles_pass(capsys):
    main(["run", "--landscape", "saddle", "--steps", "120", "--json"])
    assert json.loads(capsys.readouterr().out)["theta"] == pytest.approx([1.5, 0], abs=0.05)
