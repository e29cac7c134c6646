"""The worked step against a calculator: decimal arithmetic on the digits that are shown."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gdviz.core.methods import METHODS, Method
from gdviz.core.phrases import Phrase
from gdviz.core.rules import State
from gdviz.core.worked import WorkedStep
from gdviz.text import copying, formulas, numbers, worked
from gdviz.text.script import script
from tests.support import FIVE_POINTS, noisy_rows, run_of


def work_at(step, rows, **settings):
    run = run_of(rows, **settings)
    return WorkedStep.at(run, run.extend_to(step))


def keyed_in(text):
    return [Decimal(part.replace("−", "-")) for part in re.findall(r"−?\d[\d.]*(?:e−?\d+)?", text)]


def agrees(shown, values, digits):
    """A number is shown to the digits chosen, or to one more where that is an exact 5."""
    for number, value in zip(shown, values, strict=True):
        places = number.normalize().as_tuple().digits
        assert len(places) <= digits or places[digits:] == (5,)
        assert Context(prec=max(digits, len(places)), rounding=ROUND_HALF_UP).plus(value) == number
    return True


@example(seed=51325, step=2, digits=2, of_limit=0.01, scale=4.0, intercept=False)  # the mean h is a tie
@given(
    seed=st.integers(0, 999),
    step=st.sampled_from([0, 1, 2, 7, 12]),
    digits=st.integers(worked.LEAST_DIGITS, 8),
    of_limit=st.sampled_from([0.01, 0.25, 0.9, 1.3]),
    scale=st.sampled_from([4.0, 3000.0]),
    intercept=st.booleans(),
)
def test_a_calculator_gets_every_digit_from_the_numbers_shown(seed, step, digits, of_limit, scale, intercept):
    rows = noisy_rows(seed, m=6, x_scale=scale).round(1)
    alpha = float(f"{run_of(rows, of_limit=of_limit, intercept=intercept).alpha:.2g}")
    work = work_at(step, rows, alpha=alpha, intercept=intercept)
    line, *rest = worked.lines(work, digits)
    b, w = [Decimal(0), *keyed_in(line.working)][-2:]
    table = []
    for row in worked.table_rows(work, digits, 0, 6):
        _, x, y, *shown = keyed_in(" ".join(row))
        table.append([x, y, b + w * x, b + w * x - y, (b + w * x - y) * x])
        assert agrees(shown, table[-1][2:], digits)
    means = [sum(column) / 6 for column in zip(*table, strict=True)]
    assert agrees(keyed_in(" ".join(worked.mean_row(work, digits))), means, digits)
    count = 1 + intercept
    assert agrees([keyed_in(each.result)[0] for each in rest[:count]], means[-count:], digits)
    for update in rest[count : 2 * count]:
        old, rate, slope = keyed_in(update.working)
        assert agrees(keyed_in(update.result), [old - rate * slope], digits)


def test_a_perfect_fit_has_errors_of_zero_and_not_of_rounding():
    work = work_at(0, [(1, 0.3), (2, 0.5), (3, 0.7)], start=(0.1, 0.2))
    assert {cell for row in worked.table_rows(work, 12, 0, 3) for cell in row[4:]} == {"0"}
    assert worked.mean_row(work, 12)[4:] == ["0", "0"]


@pytest.mark.parametrize(
    ("value", "digits", "text"),
    [
        (0.125, 2, "0.125"),
        (0.1251, 2, "0.13"),
        (-2.675, 3, "−2.675"),
        (1.7, 5, "1.7"),
        (1.700001, 5, "1.7000"),
        (99.96, 3, "100"),
        (123456.0, 3, "123000"),
        (1234567.0, 3, "1.23e6"),
        (float("inf"), 5, "∞"),
        (float("nan"), 5, "?"),
    ],
)
def test_digits_are_rounded_as_on_paper(value, digits, text):
    assert numbers.to_digits(np.array([value]), digits) == [text]


def test_the_first_step_as_text():
    assert copying.as_text(work_at(0, [(1, 2), (3, 5)], alpha=0.1), 5).splitlines() == [
        "From step 0 to step 1",
        "h(x) = 0 + 0 × x",
        "",
        "i\tx\ty\th(x)\terror\terror·x",
        "1\t1\t2\t0\t-2\t-2",
        "2\t3\t5\t0\t-5\t-15",
        "mean\t2\t3.5\t0\t-3.5\t-8.5",
        "",
        "∂J/∂θ₀ = mean of error = -3.5",
        "∂J/∂θ₁ = mean of error·x = -8.5",
        "temp0 = 0 - 0.1 × (-3.5) = 0.35",
        "temp1 = 0 - 0.1 × (-8.5) = 0.85",
        "θ₀, θ₁ := 0.35, 0.85   (both at once)",
    ]


@pytest.mark.parametrize(("step", "intercept"), [(0, True), (3, False), (200, True), (10_000, True)])
def test_latex_is_plain_ascii_and_balanced(step, intercept):
    latex = copying.as_latex(work_at(step, FIVE_POINTS, alpha=2, intercept=intercept), 5)
    assert latex.isascii()
    assert latex.count("{") == latex.count("}")
    assert (r"\frac{\partial J}{\partial \theta_{1}}" if intercept else r"\frac{d J}{d \theta_{1}}") in latex
    assert not re.search(r"\de", latex)


def test_latex_keeps_a_power_of_ten_whole_under_a_square_a_root_and_a_division():
    small = [(x, y * 1e-6) for x, y in FIVE_POINTS]
    adam = copying.as_latex(work_at(0, small, method="adam"), 3)
    assert re.search(r"\(-?[\d.]+\{\\cdot\}10\^\{-6\}\)\{\}\^\{2\}", adam)
    assert re.search(r"\\sqrt\{[\d.]+\{\\cdot\}10\^\{-11\}\} \+", adam)
    past = copying.as_latex(work_at(0, small, method="adam", start=(1e-5, 0)), 3)
    assert re.search(r"\([\d.]+\{\\cdot\}10\^\{-6\}\)\{\}\^\{2\}", past)
    steps = (copying.as_latex(work_at(step, small, method="anneal"), 3) for step in range(20))
    assert re.search(r"/ \([\d.]+\{\\cdot\}10\^\{-\d+\}\)\)", next(each for each in steps if "exp" in each))


def test_latex_has_words_only_as_text_and_symbols_only_as_mathematics():
    boosted = copying.as_latex(work_at(1, FIVE_POINTS, settings={"boost": 2}), 5)
    assert boosted.startswith(
        r"From step 1 to step 2, with $\frac{\partial J}{\partial \theta_{0}}$ boosted:"
    )
    for step in range(20):
        _, latex = copying.as_latex(work_at(step, FIVE_POINTS, method="anneal"), 5).split("\n", 1)
        bare = re.sub(r"\\begin\{array\}\S*|\\(text|mathrm|begin|end)\{[^}]*\}|\\[a-z]+", "", latex)
        assert not re.search("[a-z]{2}", bare)


def test_a_long_table_is_copied_in_part_with_the_means_of_all():
    rows = noisy_rows(1, m=3000)
    table = [line.split("\t") for line in copying.as_text(work_at(0, rows), 8).splitlines() if "\t" in line]
    assert [row[0] for row in table[-3:]] == ["1,000", "⋮", "mean"]
    assert float(table[-1][4]) == pytest.approx(-rows[:, 1].mean(), rel=1e-7)


def test_a_long_table_in_latex_can_break_across_pages():
    arrays = copying.as_latex(work_at(0, noisy_rows(1, m=97)), 5).split(r"\begin{array}")[1:]
    assert [array.count(r"\text{mean}") for array in arrays] == [0, 0, 1]
    assert sum(len(re.findall(r"^\d+ &", array, re.M)) for array in arrays) == 97


def decaying_sign(state, task):
    t = state.step + 1
    g = task.gradient(state.theta)
    theta = state.theta - task.alpha * np.sign(g) / np.sqrt(t)
    return State(theta, t)


def test_a_new_rule_and_its_row_are_all_that_a_method_needs(monkeypatch):
    monkeypatch.setitem(METHODS, "sign", Method(Phrase("Names", "Sign"), decaying_sign, {}, lambda task: 0.5))
    run = run_of([(1, 2), (3, 5)], method="sign")
    run.extend_to(4)
    assert "temp0 = 0 - 0.5 × sign(-3.5) / √1 = 0.5" in copying.as_text(WorkedStep.at(run, 0), 5)
    assert r"\mathrm{sign}" in formulas.rule((0, 1), "sign")
    exec(script(run, 4), printed := {})
    assert printed["theta"] == pytest.approx(run.theta(4))


FOUR_POINTS = [(1, 2), (2, 3), (3, 5), (4, 4)]


def test_an_exact_half_is_carried_into_the_next_line():
    lines = worked.lines(work_at(1, FOUR_POINTS, alpha=0.05), 5)
    assert "(−2.10625)" in next(line.working for line in lines if line.left == "temp0")


def test_a_sign_that_only_rounding_gives_is_shown_with_its_error_and_explained():
    work = work_at(10, [(1, 1), (2, 2), (3, 3)], alpha=0.05, cost="absolute", intercept=False)
    error, sign = worked.table_rows(work, 5, 0, 1)[0][4:6]
    assert (keyed_in(error)[0] > 0) - (keyed_in(error)[0] < 0) == keyed_in(sign)[0] != 0
    assert "rounding" in worked.heading(work)
    assert "rounding" not in worked.heading(work_at(0, FOUR_POINTS, cost="absolute"))


@pytest.mark.parametrize("digits", [3, 5])
def test_the_chance_of_a_worse_try_comes_out_on_a_calculator(digits):
    checked = 0
    for step in range(12):
        lines = {
            line.left: line for line in worked.lines(work_at(step, FOUR_POINTS, method="anneal"), digits)
        }
        if "p" in lines:
            (old,), (new,), (heat,) = map(
                keyed_in, (lines["J"].result, lines["J′"].result, lines["p"].working)
            )
            assert Context(prec=digits).plus(((old - new) / heat).exp()) == keyed_in(lines["p"].result)[0]
            checked += 1
    assert checked
