"""A worked step spelled out, for the screen and for the clipboard."""

import re
from typing import NamedTuple

from gdviz.core.arrays import Array
from gdviz.core.rounding import rounded
from gdviz.core.worked import WorkedStep
from gdviz.text import notation, numbers
from gdviz.text.translation import translate

LEAST_DIGITS, USUAL_DIGITS, MOST_DIGITS = 2, 5, 12
MOST_ROWS_COPIED = 1000
LATEX_ROWS = 35


class Line(NamedTuple):
    """left sign working = result"""

    left: str
    sign: str
    working: str
    result: str = ""
    in_words: bool = False  # the working is not a formula


def heading(work: WorkedStep) -> str:
    text = translate("Worked", "From step {step} to step {next}")
    return text.format(step=numbers.count(work.step), next=numbers.count(work.step + 1))


def column_names() -> list[str]:
    return ["i", "x", "y", "h(x)", translate("Worked", "error"), translate("Worked", "error·x")]


def table_rows(work: WorkedStep, digits: int, first: int, stop: int) -> list[list[str]]:
    """x and y are what the sums start from, so they keep their digits."""
    rows = work.rows(first, stop)
    return [
        [numbers.count(i), numbers.brief(x, 15), numbers.brief(y, 15), *numbers.to_digits(row[2:], digits)]
        for i, row, (x, y) in zip(range(first + 1, stop + 1), rows, rows[:, :2].tolist(), strict=False)
    ]


def mean_row(work: WorkedStep, digits: int) -> list[str]:
    return [translate("Worked", "mean"), *numbers.to_digits(work.means(), digits)]


def lines(work: WorkedStep, digits: int) -> list[Line]:
    """An operand has as many digits as a calculator needs to get the result that is shown."""
    parameters, alpha = work.parameters, numbers.exact(work.run.alpha)
    *intercept, slope = _carried(work.theta, work.theta_digits(digits))
    line = f"{intercept[0]} + {_factor(slope)} × x" if intercept else f"{slope} × x"
    means = translate("Worked", "mean of error"), translate("Worked", "mean of error·x")
    slopes, following = (numbers.to_digits(values, digits) for values in (work.gradient, work.following))
    derivatives = [
        Line(notation.derivative(j, parameters), "=", means[j], value, in_words=True)
        for j, value in zip(parameters, slopes, strict=True)
    ]

    def update(index: int) -> str:
        def operand(values: Array) -> str:
            return _carried(values, carried)[index]

        carried = work.update_digits(index, digits)
        return f"{operand(work.theta)} − {alpha} × {_factor(operand(work.gradient))}"

    if len(parameters) == 1:
        updates = [Line(notation.name(parameters[0]), ":=", update(0), following[0])]
    else:
        updates = [Line(notation.temporary(j), "=", update(j), following[j]) for j in parameters]
        updates.append(Line(", ".join(map(notation.name, parameters)), ":=", ", ".join(following)))
    return [Line("h(x)", "=", line), *derivatives, *updates]


def _carried(values: Array, digits: int) -> list[str]:
    return numbers.to_digits(rounded(values, digits), digits)


def _factor(number: str) -> str:
    return f"({number})" if number.startswith("−") else number


def _copied_table(work: WorkedStep, digits: int) -> list[list[str]]:
    left_out = [["⋮"] * 6] if work.run.experiment.data.m > MOST_ROWS_COPIED else []
    return [*table_rows(work, digits, 0, MOST_ROWS_COPIED), *left_out, mean_row(work, digits)]


def as_text(work: WorkedStep, digits: int) -> str:
    """With tabs and plain minus signs, so that a spreadsheet takes the table as numbers."""
    first, *rest = (
        f"{line.left} {line.sign} {line.working}" + (f" = {line.result}" if line.result else "")
        for line in lines(work, digits)
    )
    table = map("\t".join, [column_names(), *_copied_table(work, digits)])
    return "\n".join([heading(work), first, "", *table, "", *rest, ""]).replace("−", "-")


def as_latex(work: WorkedStep, digits: int) -> str:
    """Needs amsmath."""

    def equation(line: Line) -> str:
        working = _words(line.working) if line.in_words else _math(line.working)
        return f"{_math(line.left)} &{line.sign} {working}" + (
            f" = {_math(line.result)}" if line.result else ""
        )

    *body, (mean, *means) = _copied_table(work, digits)
    names = column_names()
    header = [*names[:4], *map(_words, names[4:])]
    rows = [header, *([*map(_math, row)] for row in body), [_words(mean), *map(_math, means)]]
    head, *middle, foot = (" & ".join(row) + r" \\" for row in rows)
    first, *rest = map(equation, lines(work, digits))
    table = []
    # An array cannot break across pages, so a long table is several.
    for top in range(0, len(middle), LATEX_ROWS):
        end = [r"\hline", foot] if top + LATEX_ROWS >= len(middle) else []
        table += [r"\[\begin{array}{rrrrrr}", head, r"\hline", *middle[top : top + LATEX_ROWS], *end]
        table.append(r"\end{array}\]")
    sums = [r"\begin{align*}", " \\\\\n".join(rest), r"\end{align*}"]
    return "\n".join([f"{heading(work)}:", rf"\[{first.replace('&', '')}\]", *table, *sums, ""])


_LATEX = (
    (r"([∂d])J/[∂d](\S+)", r"\\frac{\1 J}{\1 \2}"),
    (r"temp_?(\w)", r"\\mathrm{temp}_\1"),
    (r"(\d)e(−?\d+)", r"\1{\\cdot}10^{\2}"),
    (r"(\d),(\d)", r"\1{,}\2"),
    (r", ", r",\\; "),
)
_LATEX_SIGNS = str.maketrans(
    {"θ": r"\theta", "₀": "_0", "₁": "_1", "∂": r"\partial", "×": r"\times", "−": "-"}
    | {"∞": r"\infty", "⋮": r"\vdots", "?": r"\text{?}"}
)


def _math(text: str) -> str:
    for pattern, replacement in _LATEX:
        text = re.sub(pattern, replacement, text)
    return text.translate(_LATEX_SIGNS)


def _words(text: str) -> str:
    return rf"\text{{{text}}}".replace("·x}", r"} \cdot x")
