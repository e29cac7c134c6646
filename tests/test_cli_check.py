import json
import re

import numpy as np
import pytest

from gdviz.cli import main
from tests.core.test_diagnosis import student
from tests.support import FIVE_POINTS, textbook_cost, textbook_path


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    (tmp_path / "five.csv").write_text("".join(f"{x},{y}\n" for x, y in FIVE_POINTS))
    monkeypatch.chdir(tmp_path)

    def check(arguments, status=0):
        assert main(["check", "five.csv", *arguments.split()]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else " ".join((out or err).split())

    return check


def got(alpha, steps, *made):
    return f"--alpha {alpha} --steps {steps} --got=" + ",".join(
        map(repr, student(FIVE_POINTS, (0, 0), alpha, steps, made))
    )


def test_theta_and_status_are_those_of_the_right_run(check):
    result = check(got(0.05, 20, "sign-flipped") + " --json")
    assert (result["reproduced"], result["causes"], result["alternatives"]) == (True, ["sign-flipped"], [])
    assert (result["theta"], result["status"]) == (
        pytest.approx(textbook_path(FIVE_POINTS, (0, 0), 0.05, 20)[-1]),
        "unfinished",
    )


def test_the_cure_for_right_code_works(check):
    report = check(got(0.001, 20))
    assert report.startswith("Your code is right. The run is unfinished")
    *_, alpha, _, _, steps, _ = report.split()
    assert "has converged" in check(got(float(alpha), int(steps)))
    assert "unfinished" in check(got(float(alpha), int(steps) - 1))
    assert "stable only below 0.328" in check(got(0.4, 20))


def test_a_right_trace_with_few_digits_or_an_overflow_is_right(check, tmp_path):
    for alpha, steps, digits in ((0.001, 50, ".2f"), (5, 260, ".6e")):
        path = textbook_path(FIVE_POINTS, (0, 0), alpha, steps)[1:].tolist()
        (tmp_path / "trace.csv").write_text("".join(f"{a:{digits}},{b:{digits}}\n" for a, b in path))
        assert check(f"--alpha {alpha} --got-trace trace.csv --json")["leaves_at"] is None


def test_what_digits_cannot_show_is_said(check):
    assert "holds integers" in check("--alpha 0.01 --steps 2 --got=0,0")
    close = ",".join(f"{part * (1 + 3e-6):.9f}" for part in student(FIVE_POINTS, (0, 0), 0.01, 99, ()))
    assert all(words in check(f"--alpha 0.01 --steps 99 --got={close}") for words in ("No known", "float32"))


def test_an_unscaled_answer_to_a_scaled_run_is_told_of_the_scaling(check):
    right = got(0.05, 20)
    assert "check without scaling" in check(f"{right} --scale")
    assert "Your code is right" in check(right)
    assert "To follow yours, scale the features" in check(got(0.05, 20, "scaled-features"))


def test_a_mistake_comes_with_both_lines_and_no_mistake_with_a_step_to_check(check):
    assert "yours grad = 2 * X.T @ (X @ theta - y) / m right grad = X.T" in check(
        got(0.05, 20, "gradient-doubled")
    )
    assert "must print (0.126, 0.2865) next" in check("--alpha 0.05 --steps 20 --got=2.71828,0.31415")


@pytest.mark.parametrize(
    ("head", "row", "first"),
    [
        ("", "{1},{2}", 1),
        ("step,theta0,theta1,cost\n", "{0},{1},{2},0.5", 0),
        ("loss;b;w\n", "0.5;{1};{2}", 1),
        ("", "iter {0}: theta = [{1} {2}]", 1),
        ("theta[0],θ1\n", "{1},{2}", 1),
        ("", "Iteration {0}/50: cost 6.0, theta [{1} {2}]", 0),
        (",0,1\n", "{0},{1},{2}", 1),
        ("", "iter {0} error 19.72 theta [{1} {2}]", 1),
        ("", "theta =\n\n   {1}\n   {2}\n", 1),
        ("w,b\n", "{2},{1}", 1),
        ("k,theta0,theta1\n", "{0},{1},{2}", 1),
        ("", "Iteration {0}: Cost 7.5e+02  dj_dw: -3.8e+02, dj_db: -5.7e+01  w: {2}, b: {1}", 1),
    ],
)
def test_a_trace_is_read_however_it_was_printed(check, tmp_path, head, row, first):
    thetas = [
        student(FIVE_POINTS, (0.0, 0.0), 0.05, steps, {"stale-predictions"}) for steps in range(first, 9)
    ]
    (tmp_path / "trace.csv").write_text(
        head + "".join(row.format(n, *(f"{t:.5f}" for t in theta)) + "\n" for n, theta in enumerate(thetas))
    )
    result = check("--alpha 0.05 --got-trace trace.csv --json")
    assert (result["causes"], result["leaves_at"], result["steps"]) == (["stale-predictions"], 2, 8)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--alpha 1 --steps 1", "--got"),
        ("--steps 1 --got=1,2", "--alpha"),
        ("--alpha 1 --got=1,2", "--steps"),
        ("--alpha 1 --steps 1 --got -inf,inf", "--got=-1,2"),
        ("--alpha 1 --steps 1 --got=1", "has 2 numbers"),
        ("--alpha 1 --steps 2000000 --got=1,2", "1,000,000"),
        ("--alpha 1 --steps 1 --got=1,2 --method anneal", "random"),
        ("--alpha 1 --got-trace absent.csv", "cannot read"),
    ],
)
def test_what_cannot_be_checked_is_refused(check, arguments, cause):
    assert cause in check(arguments, status=2)


def test_the_right_theta_of_another_step_is_recognised(check):
    assert "the right run at step 40." in check(got(0.01, 40).replace("--steps 40", "--steps 15"))


def test_whole_numbers_do_not_prove_the_code_right(check):
    assert check("--alpha 0.01 --steps 50 --got=1,1").startswith("These numbers agree")


def test_a_loop_that_may_have_stopped_early_is_not_simply_blamed(check):
    theta = textbook_path(FIVE_POINTS, (0, 0), 0.01, 200)[-1]
    report = check("--alpha 0.01 --steps 400 --got={:.2f},{:.2f}".format(*theta))
    assert all(words in report for words in ("The ½ is left in", "But so does the right run at step"))
    assert "tolerance" not in check("--alpha 0.01 --steps 100 --got={:.2f},{:.2f}".format(*theta))


def test_an_overflow_proves_neither_right_nor_wrong_code(check):
    assert "may well be right" in check("--alpha 5 --steps 1000 --got=nan")
    assert all(words in check("--alpha 1 --steps 200 --got=nan") for words in ("need not be", "float32"))


def test_scaling_is_not_counted_as_a_mistake_nor_judged_by_the_unscaled_limit(check):
    report = check(got(0.4, 3, "gradient-doubled", "scaled-features"))
    assert report.startswith("One mistake")
    assert "diverges" not in report


@pytest.mark.parametrize("spell", [str, lambda path: "".join(f"[[{a}]\n [{b}]]\n" for a, b in path)])
def test_a_trace_may_be_one_list_or_a_column_for_each_step(check, tmp_path, spell):
    (tmp_path / "trace.txt").write_text(spell(textbook_path(FIVE_POINTS, (0, 0), 0.05, 9)[1:].tolist()))
    result = check("--alpha 0.05 --got-trace trace.txt --json")
    assert (result["causes"], result["reproduced"], result["steps"]) == ([], True, 9)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[0.1 0.2]\n ...\n [0.5 0.6]]", "numpy left out"),
        ("1,7.2\n2,6.1\n3,5.5\n4,5.1", "beside the step"),
        ("7.2\n6.1\n5.5\n5.1", "have 1"),
        ("[7.2, 6.1, 5.5, 5.1, 4.9, 4.8]", "have 6"),
    ],
)
def test_a_trace_with_a_gap_or_without_theta_is_refused(check, tmp_path, text, cause):
    (tmp_path / "trace.txt").write_text(text)
    assert cause in check("--alpha 0.05 --got-trace trace.txt", status=2)


@pytest.mark.parametrize(
    ("arguments", "cause"), [("rn five.csv", "no command"), ("run five.csv --trace -", "name of a file")]
)
def test_a_slip_in_a_command_is_named(check, capsys, arguments, cause):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("made", [(), ("gradient-doubled",)])
@pytest.mark.parametrize(("first", "after_update"), [(0, 0), (0, 1), (1, -1), (100, 0), (100, 1)])
def test_a_trace_may_have_only_some_steps_and_a_closing_line(check, tmp_path, first, after_update, made):
    lines = [
        "Iteration {}: theta0 = {:.6f}, theta1 = {:.6f}".format(
            n, *student(FIVE_POINTS, (0, 0), 0.01, n + after_update, made)
        )
        for n in range(first, 500, 100)
    ]
    (tmp_path / "trace.txt").write_text("\n".join([*lines, "Final theta: [1.1 0.6]"]))
    result = check("--alpha 0.01 --got-trace trace.txt --json")
    assert (result["reproduced"], result["causes"]) == (True, list(made))


@pytest.mark.parametrize(
    "row",
    [
        "{0} {3} {1} {2}\n",
        "{0} {1} {2} {3}\n",
        "{0} {1} {2} 0.4\n",
        "{0} {3:.2f} {1} {2}\n",
        "w={2}, b={1}, c={3}\n",
    ],
)
def test_an_unnamed_cost_may_stand_on_either_side_of_theta(check, tmp_path, row):
    path = textbook_path(FIVE_POINTS, (0, 0), 0.05, 30).tolist()
    lines = (row.format(n, *theta, textbook_cost(FIVE_POINTS, theta)) for n, theta in enumerate(path))
    (tmp_path / "trace.txt").write_text("".join(lines))
    assert check("--alpha 0.05 --got-trace trace.txt --json")["sound"]


def test_few_digits_do_not_clear_a_loop_that_a_mistake_fits_too(check):
    wrong = student(FIVE_POINTS, (0, 0), 0.002, 900, {"sequential-update"})
    report = check("--alpha 0.002 --steps 900 --got={:.2f},{:.2f}".format(*wrong))
    assert report.startswith("These numbers agree")
    assert "One after the other" in report


def test_a_loop_that_scales_and_converts_back_is_not_blamed(check):
    assert check(got(0.01, 50, "converted-back") + " --json")["sound"]
    assert "but so does a sound loop" in check(got(0.02, 1500, "converted-back"))


@pytest.mark.parametrize("answer", ["0,0", "0.000000,0.000000"])
def test_a_theta_that_never_moved_is_told_so(check, answer):
    assert check(f"--alpha 0.3 --steps 500 --got={answer}").startswith("Your numbers are still the start")


@pytest.mark.parametrize(
    ("table", "cause"),
    [("x,y\n1,2\n2,\n3,5\n4,6\n", "gap"), ("a,b,y\n1,4,2\n2,4,3\n4,4,7\n", "“b” never varies")],
)
def test_nan_is_traced_to_the_data(check, tmp_path, table, cause):
    (tmp_path / "five.csv").write_text(table)
    assert cause in check("--alpha 0.01 --steps 100 --got=nan")


@pytest.mark.parametrize(("steps", "causes"), [(8, ["step-count"]), (9, []), (500, [])])
def test_a_trace_with_a_step_too_many_is_told_so(check, tmp_path, steps, causes):
    (tmp_path / "trace.txt").write_text(str(textbook_path(FIVE_POINTS, (0, 0), 0.05, 9).tolist()))
    assert check(f"--alpha 0.05 --steps {steps} --got-trace trace.txt --json")["causes"] == causes


def test_a_lone_slope_is_converted_back_without_an_intercept(check):
    largest, slope = max(x for x, _ in FIVE_POINTS), 0
    for _ in range(5):
        slope -= 0.01 * sum((slope * x / largest - y) * x / largest for x, y in FIVE_POINTS) / 5
    assert "print(theta / largest)" in check(f"--no-intercept --alpha 0.01 --steps 5 --got={slope}")


@pytest.mark.parametrize("cost", ["squared", "absolute", "signed"])
def test_the_right_line_is_the_gradient_of_the_cost_that_is_set(check, cost):
    x, y = np.array(FIVE_POINTS).T
    names = {"np": np, "X": np.column_stack([x**0, x]), "y": y, "m": 5, "theta": np.array([0.5, 0.7])}
    errors = names["X"] @ names["theta"] - y
    pulls = {"squared": errors, "absolute": np.sign(errors), "signed": errors**0}[cost]
    gradient = np.array([pulls.mean(), (pulls * x).mean()])
    answer = ",".join(f"{part:.12f}" for part in names["theta"] - 0.02 * gradient)
    report = check(f"--cost {cost} --alpha 0.01 --start=0.5,0.7 --steps 1 --got={answer}")
    line = re.search(r"right grad = (.*? / m)", report)[1]
    assert eval(line, names) == pytest.approx(gradient)
    assert ("No ½" in report) == (cost == "squared")


def test_a_trace_of_another_length_is_not_called_right(check, tmp_path):
    path = textbook_path(FIVE_POINTS, (1.5, 2), 0.01, 50).tolist()
    for name, rows in (("long.csv", path), ("start.csv", path[:1])):
        (tmp_path / name).write_text("".join(f"{a},{b}\n" for a, b in rows))
    options = "--alpha 0.01 --start=1.5,2 --steps 10 --got-trace"
    assert "50 steps and not 10" in check(f"{options} long.csv", status=2)
    assert "only the start" in check(f"{options} start.csv", status=2)
