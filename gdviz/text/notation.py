"""What the parameters are called. Courses differ: θ₀ and θ₁ in some, b and w in others."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cache

from gdviz.core.experiment import Experiment
from gdviz.text.sentences import shorten

LONGEST_COLUMN_NAME = 28
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Notation(Enum):
    THETA = "theta"
    WEIGHTS = "weights"


_current = Notation.THETA


def use(notation: Notation) -> None:
    global _current
    _current = notation


def current() -> Notation:
    return _current


def name(j: int, parameters: Sequence[int] = (0, 1)) -> str:
    """Of the intercept for j = 0, and of the weight of xj otherwise."""
    if _current is Notation.THETA:
        return f"θ{j}".translate(SUBSCRIPTS)
    return "b" if j == 0 else "w" if parameters[-1] == 1 else f"w{j}".translate(SUBSCRIPTS)


def names(parameters: Sequence[int]) -> list[str]:
    return [name(j, parameters) for j in parameters]


def whole(parameters: Sequence[int]) -> str:
    """Of all parameters together."""
    if len(parameters) == 1:
        return name(parameters[0])
    return "θ" if _current is Notation.THETA else "(b, w)" if 0 in parameters else "w"


def derivative(j: int, parameters: Sequence[int]) -> str:
    """With one parameter, the derivative is not partial."""
    d = "d" if len(parameters) == 1 else "∂"
    return f"{d}J/{d}{name(j, parameters)}"


def temporary(j: int, parameters: Sequence[int]) -> str:
    return f"temp{j}" if _current is Notation.THETA or parameters[-1] > 1 else f"temp_{name(j)}"


def renamed(prose: str, parameters: Sequence[int]) -> str:
    """In the current notation, from that of θ. Formulas in θᵀ and θⱼ have no other form."""
    if _current is Notation.THETA:
        return prose
    for j in reversed(range(max(parameters[-1], 1) + 1)):
        prose = prose.replace(f"θ{j}".translate(SUBSCRIPTS), name(j, parameters))
        prose = prose.replace(f"temp{j}", temporary(j, parameters))
    return re.sub("θ(?![ᵀⱼ₀-₉])", whole(parameters), prose)


def features(experiment: Experiment) -> list[str]:
    """Of what θj multiplies, for j from 1."""
    return _features(experiment.parameters[-1], experiment.model.degree, experiment.model.scale)


@cache
def _features(count: int, degree: int, scaled: bool) -> list[str]:
    letter, js = "z" if scaled else "x", range(1, count + 1)
    if count == 1:
        return [letter]
    return [power("x", j) if degree > 1 and not scaled else f"{letter}{j}".translate(SUBSCRIPTS) for j in js]


def column_of(j: int, experiment: Experiment) -> str:
    """The name of the x that θj weighs, where there are several to tell apart."""
    several = j and experiment.data.features > 1 and not experiment.model.landscape
    return shorten(experiment.data.names[j - 1], LONGEST_COLUMN_NAME) if several else ""


def power(base: str, exponent: int) -> str:
    return base if exponent == 1 else base + str(exponent).translate(SUPERSCRIPTS)


def input_names(experiment: Experiment) -> list[str]:
    """Of what each θj multiplies, in the data's own words; nothing for the intercept."""
    names, degree = experiment.data.names[:-1], experiment.model.degree
    # Without brackets, “time (s)²” would square only its unit.
    bases = [name if name.isalnum() else f"({name})" for name in names]
    powers = [power(base, exponent) for base in bases for exponent in range(2, degree + 1)]
    inputs = ["", *names, *powers]
    return [inputs[j] for j in experiment.parameters]
