"""The rule and the derivation of the gradient as LaTeX, and what each of their symbols means.

In these formulas, ⟦NAME|…⟧ marks a part as the `Symbol` of that name.
"""

import re
from collections.abc import Sequence
from string import Template
from typing import NamedTuple

from gdviz.core.experiment import Model
from gdviz.core.methods import METHODS
from gdviz.core.settings import SETTINGS
from gdviz.core.workings import OPERAND, Sum, sums_of
from gdviz.text import notation
from gdviz.text.notation import Notation
from gdviz.text.translation import translate

_H = r"⟦PREDICTION|h(x^{(i)})⟧"
_PARTS = {
    "h": _H,
    "error": rf"⟦ERROR|(⟧{_H} ⟦ERROR|{{}}-{{}}⟧ ⟦Y|y^{{(i)}}⟧⟦ERROR|)⟧",
    "sum": r"\, ⟦SUM|\sum_{i=1}^{m}⟧",
    "mean": r"\frac{⟦COUNT|1⟧}{⟦COUNT|m⟧} \, ⟦SUM|\sum_{i=1}^{m}⟧",
    "half": r"\frac{⟦HALF|1⟧}{⟦HALF|2⟧⟦COUNT|m⟧}",
}


class Step(NamedTuple):
    """A line of the derivation. Its value at the current step is J, or one part of the gradient."""

    latex: str
    reason: str
    shows_cost: bool = False
    shows_derivative: int | None = None


def _fill(latex: str, j: int | None, parameters: Sequence[int], boosted: bool = False) -> str:
    """For the parameter j, or with None for any of them."""
    d = r"\mathrm{d}" if len(parameters) == 1 else r"\text{∂}"
    name, symbol = _name(j, parameters), {None: "PARAMETER", 0: "INTERCEPT", 1: "SLOPE"}[j]
    index = "_j" if j is None else f"_{j}" * (parameters[-1] > 1)
    of = "_j" if j is None else f"_{j}"
    return Template(latex).substitute(
        _PARTS,
        of=of,
        boost=rf"⟦BOOST|B{of}⟧\," * (boosted and not j),
        p=f"⟦{symbol}|{name}⟧",
        x=rf"⟦X|x{index}^{{(i)}}⟧",
        dJ=rf"⟦DERIVATIVE|\frac{{{d} J}}{{{d} {name}}}⟧",
        d=rf"⟦CHANGE|\frac{{{d}}}{{{d} {name}}}⟧",
        b=f"⟦INTERCEPT|{_name(0, parameters)}⟧",
        w=f"⟦SLOPE|{_name(1, parameters)}⟧",
    )


def _name(j: int | None, parameters: Sequence[int]) -> str:
    if notation.current() is Notation.THETA:
        return rf"\theta_{'j' if j is None else j}"
    return "w_j" if j is None else f"w_{j}" if j and parameters[-1] > 1 else notation.name(j)


def _indexed(parameters: Sequence[int]) -> bool:
    """Whether one formula in j can stand for all parameters."""
    return len(parameters) > 1 and (notation.current() is Notation.THETA or parameters[-1] > 1)


_OPERANDS = {
    "theta": "$p",
    "g": "$boost$dJ",
    **{name: f"⟦PAST_SLOPES|{name}${{of}}⟧" for name in "vV"},
    **{name: f"⟦PAST_SQUARES|{name}${{of}}⟧" for name in "sS"},
    "alpha": r"⟦RATE|\alpha⟧",
    **{name: setting.latex for name, setting in SETTINGS.items() if setting.latex},
}
_TRY, _TRY_LENGTH = r"$p' = $p + \delta$of", r", \quad \|\delta\| \le ⟦RATE|\alpha⟧"
_SIGNS = (
    (r"(\S+) \* \1", r"\\left(\1\\right)^2"),
    (r"np\.sqrt\(([^()]+)\)", r"\\sqrt{\1}"),
    (r"np\.(\w+)", r"\\mathrm{\1}"),
    (r" \*\* ", "^"),
    (r"\*", r"\\,"),
)
MOST_SUMS_TYPESET = 2
_LONE_X = re.compile(r"(?<![A-Za-z])x(?![A-Za-z])")


def _typeset(line: Sum) -> str:
    latex = OPERAND.sub(lambda name: _OPERANDS.get(name[0], name[0]), line.code)
    for pattern, sign in _SIGNS:
        latex = re.sub(pattern, sign, latex)
    if line.result != "theta":
        return f"{_OPERANDS.get(line.result, line.result)} ≔ {latex}"
    return "$p ⟦ASSIGN|{}≔{}⟧ " + latex.replace("-", "⟦MINUS|{}-{}⟧", 1)


def rule(parameters: Sequence[int], method: str, boosted: bool = False) -> str:
    sums = sums_of(METHODS[method].rule)
    typeset = map(_typeset, sums if len(sums) <= MOST_SUMS_TYPESET else sums[-1:])
    latex = _TRY if METHODS[method].searches else r" \qquad ".join(typeset)
    each: Sequence[int | None] = [None] if _indexed(parameters) else parameters
    filled = (_fill(latex, j, parameters, boosted) for j in (each if len(sums) == 1 else each[-1:]))
    return r" \qquad ".join(filled) + _TRY_LENGTH * METHODS[method].searches


def derivation(parameters: Sequence[int], model: Model) -> list[Step]:
    j = None if _indexed(parameters) else 1
    slope = notation.name(1, parameters)
    name = slope[0] + "ⱼ" if j is None else slope

    def step(latex: str, reason: str, of: int | None = j) -> Step:
        reason = reason.format(name=name, intercept=notation.name(0), slope=slope)
        latex = _fill(latex, of, parameters)
        # Each parameter then multiplies a z-score, as in the worked step.
        if model.scale:
            latex, reason = re.sub(r"(?<=⟦X\|)x|(?<=⟦X_ZERO\|)x", "z", latex), _LONE_X.sub("z", reason)
        return Step(latex, reason)

    cost = step(
        r"⟦COST|J⟧ = $half $sum $error^{⟦SQUARE|2⟧}",
        translate("Derivation", "The cost is half the mean of the squared errors."),
    )
    steps = [
        cost._replace(shows_cost=True),
        step(
            r"$dJ = $half $sum ⟦POWER|2⟧ \, $error \, $d $error",
            translate(
                "Derivation",
                "The chain rule: twice the inside of the square, times the inside’s change.",
            ),
        ),
        step(
            r"$dJ = \frac{⟦HALF|1⟧}{⟦HALF|\cancel{2}⟧⟦COUNT|m⟧} $sum ⟦POWER|\cancel{2}⟧ \, $error \, $d $h",
            translate(
                "Derivation",
                "The 2 cancels the ½. And y drops out, since {name} cannot change it.",
            ),
        ),
    ]
    if len(parameters) == 1:
        terms = r"$w ⟦X|x⟧"
        why = translate(
            "Derivation", "The line goes through the origin, so h changes with {slope} at the rate x."
        )
    elif 0 not in parameters:
        terms = r"$w ⟦X|x_1⟧ + \cdots"
        why = translate(
            "Derivation", "With no intercept, h changes with each parameter at the rate of its own x."
        )
    else:
        first, second = ("x_0", "x_1") if j is None else ("x_0", "x")
        more = r" + \cdots" * (parameters[-1] > 1)
        terms = rf"$b ⟦X_ZERO|{first}⟧ + $w ⟦X|{second}⟧{more}, \;\; ⟦X_ZERO|x_0 = 1⟧"
        why = translate(
            "Derivation",
            "Give {intercept} its own x₀, which is always 1. Then h changes with each parameter at the "
            "rate of its own x.",
        )
    own = step("⟦PREDICTION|h(x)⟧ = " + terms + r" \;\;\Rightarrow\;\; $d $h = $x", why)
    powers = [translate("Derivation", "xⱼ is x to the power j.")] * (model.degree > 1)
    scaling = [translate("Derivation", "z is x, scaled.")] * model.scale
    steps.append(own._replace(reason=" ".join([*powers, *scaling, own.reason])))
    if j is None:
        general = translate("Derivation", "So each derivative is the mean of the errors, each times its xⱼ.")
        steps.append(step(r"$dJ = $mean $error \, $x", general))
    particular = (
        (r"$dJ = $mean $error", translate("Derivation", "For {intercept}, x₀ = 1 leaves the mean error.")),
        (r"$dJ = $mean $error \, $x", translate("Derivation", "For {slope}, it is the mean of error·x.")),
    )
    steps += [
        step(*particular[each], of=each)._replace(shows_derivative=index)
        for index, each in enumerate(parameters)
        if each < len(particular)
    ]
    return steps
