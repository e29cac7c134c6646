"""What the parameters are called. Courses differ: θ₀ and θ₁ in some, b and w in others."""

from collections.abc import Sequence
from enum import Enum

from gdviz.text import numbers

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Notation(Enum):
    THETA = "theta"
    WEIGHTS = "weights"


_current = Notation.THETA


def use(notation: Notation) -> None:
    global _current
    _current = notation


def current() -> Notation:
    return _current


def name(j: int) -> str:
    """Of the intercept for j = 0, and of the weight of xj otherwise."""
    return f"θ{j}".translate(SUBSCRIPTS) if _current is Notation.THETA else "bw"[j]


def whole(parameters: Sequence[int]) -> str:
    """Of all parameters together."""
    if len(parameters) == 1:
        return name(parameters[0])
    return "θ" if _current is Notation.THETA else numbers.vector(map(name, parameters))


def derivative(j: int, parameters: Sequence[int]) -> str:
    """With one parameter, the derivative is not partial."""
    d = "d" if len(parameters) == 1 else "∂"
    return f"{d}J/{d}{name(j)}"


def temporary(j: int) -> str:
    return f"temp{j}" if _current is Notation.THETA else f"temp_{name(j)}"
