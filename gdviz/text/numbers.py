"""Numbers as people read them."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from decimal import ROUND_FLOOR, Context, Decimal
from functools import lru_cache

from gdviz.core.arrays import Array, Indices
from gdviz.core.rounding import digits_shown, to_significant

PLAIN_SIGNS = str.maketrans("−－＋．，（）", "--+.,()")


def tidy(digits: str) -> str:
    """Python's spelling of a number, with a true minus sign and a bare exponent."""
    mantissa, _, exponent = digits.partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else digits).replace("-", "−")


def reading(value: float, digits: int = 5) -> str:
    """A readout: four decimals as courses print them, and never fewer digits than these."""
    if not math.isfinite(value):
        return "−∞" if value < 0 else "∞"
    size = abs(value)
    if size == 0:
        return "0.0000"
    # A half goes away from 0, as on paper, whichever side of it floating point has left it on.
    value += math.copysign(1e-11 * min(size, 1), value) * (digits < 8)
    if not 1e-3 <= size < 1e7:
        return tidy(f"{value:.{digits - 1}e}")
    decimals = max(digits - len(str(int(size))), 4)
    return tidy(f"{value:.{decimals}f}" if size >= 1 else f"{value:#.{digits}g}")


def brief(value: float, digits: int = 3) -> str:
    """At most that many significant digits, without trailing zeros."""
    if not math.isfinite(value):
        return reading(value)
    near = to_significant(value, digits) + 0.0
    return tidy(f"{near:.15g}" if 1e-4 <= abs(near) < 1e6 else f"{near:.{digits}g}")


def to_digits(values: Array, digits: int | Indices) -> list[str]:
    """That many significant digits, or fewer for a value that has no more. NaN, from overflow, is “?”."""

    def spell(value: float, count: int) -> str:
        if math.isnan(value):
            return "?"
        text = f"{value:#.{count}g}".removesuffix(".")
        # 346630 reads better than 3.4663e5, and lines up with the data beside it.
        plainly = ("e+" in text and abs(float(text)) < 1e6) or math.isclose(value, float(text), rel_tol=1e-15)
        return brief(value, count) if plainly else tidy(text)

    return list(map(spell, values.tolist(), digits_shown(values, digits).tolist(), strict=True))


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return tidy(repr(float(value) + 0.0).removesuffix(".0"))


def fitted(text: str, fits: Callable[[str], bool]) -> str:
    """A number may lose its last decimals but never its size, and a list its last numbers."""
    return next(filter(fits, _shorter_and_shorter(text)), "…")


def _shorter_and_shorter(text: str) -> Iterator[str]:
    yield text
    if len(parts := text.split(", ")) > 1:
        yield from (", ".join([*parts[:kept], "…"]) for kept in range(len(parts) - 1, 0, -1))
    elif re.fullmatch(r"−?[\d,]+(\.\d+)?(e−?\d+)?", text):
        value = Decimal(plain(text).replace(",", ""))
        yield (with_power := tidy(f"{value.normalize():e}"))
        for each in (text, with_power) if abs(value) >= 0.01 else (with_power,):
            whole, decimals, power = re.findall(r"([^.e]*)\.?(\d*)(.*)", each)[0]
            yield from (f"{whole}.{decimals[:kept]}…{power}" for kept in range(len(decimals) - 1, 0, -1))
        # The dots are as wide as two digits.
        yield from (tidy(f"{value:.{decimals}e}") for decimals in (1, 0))


@lru_cache(maxsize=4)
def limit(value: float) -> str:
    """Rounded down, so that "stable below" is true of the digits shown."""
    return brief(float(Context(prec=3, rounding=ROUND_FLOOR).create_decimal(f"{value:.14g}")))


def count(value: float) -> str:
    return f"{int(value):,}"


def vector(parts: Iterable[str]) -> str:
    """One number needs no brackets."""
    text = ", ".join(parts)
    return f"({text})" if ", " in text else text


def unbroken(text: str) -> str:
    """So that a line does not break in (x, y), before =, or in α = 0.1."""
    return re.sub(r"(\([^\s(]+,) | (?=:?= )|(?<=α =) ", "\\1\u00a0", text)


def plain(text: str) -> str:
    """With the signs that `float` knows. It reads full-width digits by itself."""
    return text.translate(PLAIN_SIGNS).strip()
