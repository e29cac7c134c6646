"""Reads θ as Python, numpy, PyTorch, MATLAB, R or a person has printed it."""

import math
import re
from itertools import pairwise

import numpy as np

from gdviz.core.diagnosis import Answer
from gdviz.text import numbers
from gdviz.text.errors import InputError
from gdviz.text.parsing import without_groups
from gdviz.text.translation import translate

LONGEST = 100_000
NUMBER = re.compile(
    r"(?<![a-z_\d.])[-+]?(?:(?=\.?\d)\d*(?:\.(?P<decimals>\d*))?(?:e(?P<power>[-+]?\d{1,4}))?|(?a:nan|inf(?:inity)?))"
    r"(?![a-z_\d]|\.\d)",
    re.I,
)
# What is printed beside the numbers, and has digits of its own.
CLUTTER = re.compile(
    r"\b(?:dtype|device|grad_fn|shape)=(?:\([^()]*\)|[^\s,)]+)"
    r"|(?<=\w)[\[(]\d+(?:, ?\d+)?[\])](?=\s*[=:])|[θwb][_ ]?[\d₀-₉]+(?=\s*[=:])"
    r"|'[^']*'|^ *\[\d+,?\](?= +[-\d.NI])|\[,\d+\]"
    r"|\b(?i:cost|loss|mse|error|j|dj_d\w+)\b[ =:]*[-+]?[\d.]+(?:e[-+]?\d+)?|(?<=\d)/\d+"
    r"|\bColumns? \d+(?: (?:through|and) \d+)?|\b\d+(?:[×x]\d+|-element)",
    re.M,
)
ROLE = re.compile(
    r"\b(?:(?P<slope>w|m|k|weights?|slope|coef\w*|斜率|(?:theta|θ|w)[_\[]?[1₁]\]?)"
    r"|b|c|n|bias|offset|const\w*|intercept_?|截距|(?:theta|θ|w)[_\[]?[0₀]\]?)"
    r"(?=\s*(?:[=:：,;)]|$)|\s+(?:is\b|[-+\d.\[]|[a-z]\b))",
    re.I,
)
EQUATION = re.compile(r".*\d\s*\*?\s*x\s*[-+]", re.I)
# MATLAB takes a power of ten out of a whole vector.
COMMON_FACTOR = re.compile(r"\b1\.0+e([-+]\d{1,3})\s*\*")


def names_slope_first(text: str) -> bool:
    """By the last two names, since one before them is a heading; w alone may be all of θ."""
    text = numbers.plain(text)[:300]
    names = list(ROLE.finditer(text))
    # These letters may also be a counter or the cost.
    plain = [name for name in names if name[0].lower() not in ("c", "k", "m", "n")]
    slopes = [bool(name["slope"]) for name in (plain[-2:] if len(plain) > 1 else names)]
    return (True, False) in pairwise(slopes) or bool(EQUATION.match(text))


def printed_numbers(text: str) -> list[tuple[float, float]]:
    """Each with the unit of its last digit."""
    text, shift = CLUTTER.sub(" ", numbers.plain(text)), 0
    text = re.sub(r"(?<=[\w)] [-+]) (?=[\d.])", "", text)
    text = re.sub(r"(?<=\d)(?=x\b)", " ", text)
    if factor := COMMON_FACTOR.search(text):
        text, shift = text[factor.end() :], int(factor[1])
    # Commas that stand only between digits, where something else parts the numbers, are decimal marks.
    if (
        "." not in text
        and re.search(r"\d,\d+(?:e[-+]?\d+)?[;\s]+[-+]?\d", text, re.I)
        and not re.search(r",\s", text)
    ):
        text = text.replace(",", ".")
    return [
        (
            float(found[0]) * float(f"1e{shift}"),
            float(f"1e{shift + int(found['power'] or 0) - len(found['decimals'] or '')}"),
        )
        for found in NUMBER.finditer(text)
    ]


def parse_answer(text: str, size: int) -> Answer:
    found = printed_numbers(text) if len(text) <= LONGEST else []
    # Only where the count leaves no doubt: 3,120.5 may well be two numbers.
    if len(found) > size and re.search(r"\d[,;]?\s+[-+]?\d", numbers.plain(text)):
        grouped = printed_numbers(without_groups(numbers.plain(text)))
        found = grouped if len(grouped) == size else found
    if len(found) == 1 and not math.isfinite(found[0][0]):
        found *= size
    # pandas prints an index beside each number, and a 0 above a single column.
    if len(found) in (2 * size, 2 * size + 1) and found[-2 * size :: 2] == [
        (index, 1) for index in range(size)
    ]:
        found = found[-2 * size + 1 :: 2]
    if len(found) == size == 2 and names_slope_first(text):
        found.reverse()
    if len(found) != size:
        message = translate(
            "Check", "θ has {size} numbers here, but the answer has {count}; give θ and nothing else"
        )
        raise InputError(message.format(size=size, count=len(found)))
    return Answer(*np.array(found).T)
