"""A worked step spelled out."""

import math
import re
from functools import cache, lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np

from gdviz.core import rules
from gdviz.core.arrays import Array, Indices
from gdviz.core.rounding import carried_on, rounded, to_significant
from gdviz.core.worked import MOST_CARRIED, WorkedStep, WorkedSum
from gdviz.core.workings import BOOST, OPERAND
from gdviz.text import notation, numbers
from gdviz.text.translation import translate

LEAST_DIGITS, USUAL_DIGITS, MOST_DIGITS = 2, 5, 12
TERMS_IN_A_LINE, MANY = 2, 12
_SIGNS = (
    (r"(\S+) \* \1", r"\1²"),
    (r"np\.sqrt\((\{\w+\})\)", r"√\1"),
    (r"np\.", ""),
    (r" \*\* \{t\}", "{power}"),
    (r" \*\* ", "^"),
    (r"\*", "×"),
    ("-", "−"),
)


class Line(NamedTuple):
    """left sign working = result"""

    left: str
    sign: str
    working: str
    result: str = ""
    in_words: bool = False  # the working is not a formula
    remark: str = ""


def heading(work: WorkedStep) -> str:
    text = translate("Worked", "From step {step} to step {next}")
    if work.batch is not None:
        text = translate("Worked", "From step {step} to step {next}, on its batch")
    text = text.format(step=numbers.count(work.step), next=numbers.count(work.step + 1))
    if work.run.task.boosts is not None:
        boosted = translate("Worked", "{heading}, with {derivative} boosted")
        text = boosted.format(heading=text, derivative=notation.derivative(0, work.parameters))
    if work.turns_on_rounding:
        rounding = translate("Worked", "{heading}. As in any loop, rounding gives a sign to an error of 0")
        text = rounding.format(heading=text)
    return text


def _pull(work: WorkedStep) -> str:
    pulls = {"absolute": translate("Worked", "sign"), "signed": "1"}
    return pulls.get(work.run.experiment.model.cost, translate("Worked", "error"))


def column_names(work: WorkedStep) -> list[str]:
    error, features = translate("Worked", "error"), notation.features(work.run.experiment)
    if work.run.method.searches:
        averaged = [
            {"squared": f"{error}²/2", "absolute": f"|{error}|"}.get(work.run.experiment.model.cost, error)
        ]
    else:
        pull = _pull(work)
        averaged = [pull] * work.shows_pull + [f"{pull}·{feature}" for feature in features]
    return ["i", *features, "y", "h(x)", error, *averaged]


def table_rows(
    work: WorkedStep, digits: int, first: int, stop: int, columns: range | None = None
) -> list[list[str]]:
    """Other columns are left blank. The data keeps its own digits, since the sums start from it."""
    model, y_column = work.run.experiment.model, work.features + 1
    own = {y_column} if model.scale else {1, y_column} if model.degree > 1 else {*range(1, y_column + 1)}
    rows, indices = work.rows(first, stop), work.indices(first, stop).tolist()
    spelled = set(columns or range(rows.shape[1] + 1)) - {0}
    table = [[numbers.count(index + 1), *[""] * rows.shape[1]] for index in indices]
    derived = sorted(spelled - own)
    cells = iter(numbers.to_digits(rows[:, [column - 1 for column in derived]].ravel(), digits))
    for row, values in zip(table, rows.tolist(), strict=True):
        for column in derived:
            row[column] = next(cells)
        for column in spelled & own:
            row[column] = _as_given(values[column - 1])
    return table


@lru_cache(maxsize=4096)
def _as_given(value: float) -> str:
    return numbers.brief(value, 15)


def mean_row(work: WorkedStep, digits: int) -> list[str]:
    return [translate("Worked", "mean"), *numbers.to_digits(work.means, digits)]


def lines(work: WorkedStep, digits: int, in_view: range | None = None) -> list[Line]:
    """An operand has as many digits as a calculator needs to get the result that is shown.

    With many parameters, a block of lines that is out of view is left blank.
    """
    made, parameters, count = _start_lines(work, digits), work.parameters, len(work.parameters)
    if work.run.method.searches:
        return [*made, *_search_lines(work, [*work.sums(digits)][-1], digits)]
    if work.run.method.rule is rules.sequential or count == 1:
        sums = (_sum_lines(work, each, digits, assigned=True) for each in work.sums(digits))
        return [*made, *filter(None, chain(*zip_longest(_derivative_lines(work, digits), *sums)))]

    def hidden() -> bool:
        return (
            in_view is not None
            and count > MANY
            and not len(made) - len(in_view) < in_view.start < len(made) + count
        )

    made += [Line("", "", "", in_words=True)] * count if hidden() else _derivative_lines(work, digits)
    for each in work.sums(digits):
        made += (
            [Line("", "", "")] * count
            if each.sum is not BOOST and hidden()
            else _sum_lines(work, each, digits)
        )
    if count == 2:
        names, new = ", ".join(notation.names(parameters)), ", ".join(numbers.to_digits(each.results, digits))
        return [*made, Line(names, ":=", new, remark=translate("Worked", "both at once"))]
    temps = ", …, ".join(notation.temporary(j, parameters) for j in (parameters[0], parameters[-1]))
    return [*made, Line(notation.whole(parameters), ":=", temps, remark=translate("Worked", "all at once"))]


def _start_lines(work: WorkedStep, digits: int) -> list[Line]:
    values = _carried(work.theta, work.theta_digits(digits))
    if work.cost is None:
        return [Line(", ".join(notation.names(work.parameters)), "=", ", ".join(values))]
    factors = [f" × {feature}" for feature in notation.features(work.run.experiment)]
    factors = ["", *factors][-len(values) :]
    terms = [
        (_factor(value) if n else value) + by
        for n, (value, by) in enumerate(zip(values, factors, strict=True))
    ]
    return [
        Line(
            "" if first else "h(x)", "+" if first else "=", " + ".join(terms[first : first + TERMS_IN_A_LINE])
        )
        for first in range(0, len(terms), TERMS_IN_A_LINE)
    ]


def _derivative_lines(work: WorkedStep, digits: int) -> list[Line]:
    pull = _pull(work)
    columns = [pull, *(f"{pull}·{feature}" for feature in notation.features(work.run.experiment))]
    made = []
    for index, (j, value) in enumerate(
        zip(work.parameters, numbers.to_digits(work.derivatives, digits), strict=True)
    ):
        if index and work.run.method.rule is rules.sequential:
            words = translate("Worked", "taken after that change")
        elif work.cost is None:
            words = translate("Worked", "the landscape’s slope")
        elif work.batch is not None:
            words = translate("Worked", "the batch’s mean of {column}").format(column=columns[j])
        else:
            words = translate("Worked", "mean of {column}").format(column=columns[j])
        made.append(Line(notation.derivative(j, work.parameters), "=", words, value, in_words=True))
    return made


@cache
def _arithmetic(code: str) -> str:
    """With the signs of school, and each operand as a field."""
    text = OPERAND.sub(r"{\g<0>}", code)
    for pattern, sign in _SIGNS:
        text = re.sub(pattern, sign, text)
    return text


def _sum_lines(work: WorkedStep, worked: WorkedSum, digits: int, assigned: bool = False) -> list[Line]:
    @cache
    def spelled(name: str) -> list[str]:
        return numbers.to_digits(
            carried_on(np.asarray(worked.operands[name]), worked.carried), worked.carried
        )

    exact = cache(numbers.exact)

    def operand(name: str, index: int) -> str:
        value = worked.operands[name]
        if not isinstance(value, np.ndarray):
            return exact(value)
        if name == "boost":
            return numbers.exact(value[0])
        text = spelled(name)[index]
        code = worked.sum.code
        # 4e−5² would square only the power of ten.
        if f"{name} * {name}" in code and "e" in text:
            return f"({text})"
        return text if code.startswith(f"{name} ") or f"({name})" in code else _factor(text)

    result, parameters, made = worked.sum.result, work.parameters, []
    power = str(work.step + 1).translate(notation.SUPERSCRIPTS)
    for index, value in enumerate(numbers.to_digits(worked.results, digits)[: 1 if result == "g" else None]):
        j = parameters[index]
        if result != "theta":
            left, sign = result + str(j).translate(notation.SUBSCRIPTS), "="
        else:
            left, sign = (
                (notation.name(j, parameters), ":=") if assigned else (notation.temporary(j, parameters), "=")
            )
        operands = {name: operand(name, index) for name in worked.operands}
        working = _arithmetic(worked.sum.code).format(power=power, **operands)
        made.append(Line(left, sign, working, value))
    return made


def _search_lines(work: WorkedStep, tried: WorkedSum, digits: int) -> list[Line]:
    run, theta = work.run, notation.whole(work.parameters)
    costs = run.objective.value(np.array([work.theta, tried.results])).tolist()
    heat = run.task.temperature_at(work.step)
    old, new, heat_text = _carried(
        np.array([*costs, heat]), _digits_to_compare(costs[0], costs[1], heat, digits)
    )
    made = [
        Line("J", "=", translate("Worked", "the cost here"), old, in_words=True),
        *_sum_lines(work, tried, digits),
        Line("J′", "=", translate("Worked", "the cost of that try"), new, in_words=True),
    ]
    kept = (work.after.theta != work.theta).any()
    worse = costs[1] >= costs[0]
    if worse and heat:
        luck = 1 - run.task.dice.try_at(work.step, len(work.theta))[1]
        chance_text, luck_text = numbers.to_digits(
            np.array([_chance(costs[0], costs[1], heat), luck]), digits
        )
        made.append(Line("p", "=", f"exp((J − J′) / {heat_text})", chance_text))
        remark = (
            translate("Worked", "kept: the draw {draw} is below p")
            if kept
            else translate("Worked", "not kept: the draw {draw} is above p")
        )
        remark = remark.format(draw=luck_text)
    else:
        remark = (
            translate("Worked", "kept: J is lower")
            if kept
            else translate("Worked", "not kept: J is no lower")
        )
    return [*made, Line(theta, ":=", "temp" if kept else theta, remark=remark)]


def _chance(old: float, new: float, heat: float) -> float:
    rise = float(np.nan_to_num(new - old, nan=math.inf))
    return 1.0 if rise < 0 else math.exp(-min(rise / heat, 700)) if heat else 0.0


def _digits_to_compare(old: float, new: float, heat: float, digits: int) -> int:
    """Enough to see which J is lower, and to get the chance that is shown."""

    def outcome(*values: float) -> tuple[bool, float]:
        return values[1] < values[0], to_significant(_chance(*values), digits)

    wanted = outcome(old, new, heat)
    enough = (
        count
        for count in range(digits, MOST_CARRIED)
        if outcome(*(to_significant(value, count) for value in (old, new, heat))) == wanted
    )
    return next(enough, MOST_CARRIED)


def _carried(values: Array, digits: int | Indices) -> list[str]:
    return numbers.to_digits(rounded(values, digits), digits)


def _factor(number: str) -> str:
    return f"({number})" if number.startswith("−") else number
