"""A worked step for the clipboard, as text or as LaTeX."""

import re

from gdviz.core.worked import WorkedStep
from gdviz.text.notation import SUBSCRIPTS, SUPERSCRIPTS
from gdviz.text.worked import Line, column_names, heading, lines, mean_row, table_rows

MOST_ROWS_COPIED = 1000
LATEX_ROWS = 35


def _parts(work: WorkedStep, digits: int) -> tuple[list[Line], list[list[str]], list[Line]]:
    """The lines above the table, its rows from the heading to the means, and the lines below."""
    first, *rest = lines(work, digits)
    above = [first, *(line for line in rest if line.sign == "+")]
    if work.cost is None:
        return above, [], rest
    names = column_names(work)
    left_out = [["⋮"] * len(names)] if work.count > MOST_ROWS_COPIED else []
    table = [names, *table_rows(work, digits, 0, MOST_ROWS_COPIED), *left_out, mean_row(work, digits)]
    return above, table, rest[len(above) - 1 :]


def as_text(work: WorkedStep, digits: int) -> str:
    """With tabs and plain minus signs, so that a spreadsheet takes the table as numbers."""

    def spell(line: Line) -> str:
        tail = f" = {line.result}" if line.result else f"   ({line.remark})" if line.remark else ""
        return f"{line.left} {line.sign} {line.working}{tail}"

    above, table, below = _parts(work, digits)
    parts = ([heading(work), *map(spell, above)], ["\t".join(row) for row in table], [*map(spell, below)])
    return "\n\n".join("\n".join(part) for part in parts if part).replace("−", "-") + "\n"


def as_latex(work: WorkedStep, digits: int) -> str:
    """Needs amsmath."""

    def aligned(some: list[Line]) -> list[str]:
        return [r"\begin{align*}", " \\\\\n".join(map(_equation, some)), r"\end{align*}"]

    above, table, below = _parts(work, digits)
    arrays = []
    if table:
        head, *middle, foot = (" & ".join(map(_math, row)) + r" \\" for row in table)
        begin = rf"\[\begin{{array}}{{{'r' * len(table[0])}}}"
        # An array cannot break across pages, so a long table is several.
        for top in range(0, len(middle), LATEX_ROWS):
            end = [r"\hline", foot] if top + LATEX_ROWS >= len(middle) else []
            arrays += [begin, head, r"\hline", *middle[top : top + LATEX_ROWS], *end, r"\end{array}\]"]
    opening = _DERIVATIVE.sub(lambda found: f"${_math(found[0])}$", heading(work))
    return "\n".join([f"{opening}:", *aligned(above), *arrays, *aligned(below), ""])


def _equation(line: Line) -> str:
    tail = (
        f" = {_math(line.result)}" if line.result else rf" \quad {_math(line.remark)}" if line.remark else ""
    )
    return f"{_math(line.left)} &{line.sign} {_math(line.working)}{tail}"


_PLAIN_DIGITS = {script: plain for table in (SUBSCRIPTS, SUPERSCRIPTS) for plain, script in table.items()}
_DERIVATIVE = re.compile(r"([∂d])J/[∂d]([θbw][₀-₉]*)")
# A lone letter is a symbol. Chinese, with its punctuation, lies above U+3000.
_WORD = r"(?:(?<![a-zA-Z])(?!temp|exp|d[Jbw]\b|d[bw][₀-₉])[a-zA-Z][a-zA-Z’]+:?|[\u3000-\uffff])"
_WORDS = re.compile(rf"( ?{_WORD}(?: ?{_WORD})* ?)")
_LATEX = (
    (_DERIVATIVE.pattern, r"\\frac{\1 J}{\1 \2}"),
    (r"temp_?(\w+)", r"temp_{\1}"),
    (r"temp", r"\\mathrm{temp}"),
    (r"exp", r"\\exp"),
    (r"√([^ )]+)", r"\\sqrt{\1}"),
    (r"/ ([\d.]+e−?\d+)", r"/ (\1)"),
    (r"(\d)e(−?\d+)", r"\1{\\cdot}10^{\2}"),
    (r"(\d),(\d)", r"\1{,}\2"),
    (r", ", r",\\; "),
    (r"([₀-₉]+)", r"_{\1}"),
    (r"([⁰¹²³⁴-⁹]+)", r"{}^{\1}"),
)
_SIGNS = {
    "θ": r"\theta",
    "∂": r"\partial",
    "×": r"\times",
    "−": "-",
    "·": r"\cdot ",
    "′": "'",
}
_SIGNS |= {"∞": r"\infty", "⋮": r"\vdots", "…": r"\dots", "?": r"\text{?}"}


def _math(text: str) -> str:
    parts = _WORDS.split(text)
    return "".join(
        rf"\text{{{part.replace('’', "'")}}}" if index % 2 else _symbols(part)
        for index, part in enumerate(parts)
    )


def _symbols(text: str) -> str:
    for pattern, replacement in _LATEX:
        text = re.sub(pattern, replacement, text)
    return text.translate(_PLAIN_DIGITS).translate(str.maketrans(_SIGNS))
