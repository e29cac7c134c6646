"""Numbers as people type them."""

import math
import re

from gdviz.core.dataset import LARGEST_VALUE
from gdviz.core.run import MAX_STEPS
from gdviz.text.errors import InputError
from gdviz.text.numbers import brief, count, plain
from gdviz.text.translation import translate

GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)")


def without_groups(text: str) -> str:
    """Without the commas that stand between thousands."""
    return GROUPED.sub(lambda number: number[0].replace(",", ""), text)


def parse_number(text: str) -> float:
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}([eE][-+]?\d+)?", plain(text)):
        message = translate("Input", "the comma in “{text}” can be read two ways; write {whole} or {decimal}")
        whole, decimal = (plain(text).replace(",", mark) for mark in ("", "."))
        raise InputError(message.format(text=text, whole=whole, decimal=decimal))
    try:
        value = float(without_groups(plain(text)))
    except ValueError:
        value = math.nan
    if math.isnan(value):
        message = translate("Input", "“{text}” is not a number; write it like 0.01 or 1e-5")
        raise InputError(message.format(text=text))
    if abs(value) > LARGEST_VALUE:
        message = translate("Input", "{text} is too large; the limit is {limit}")
        raise InputError(message.format(text=text, limit=brief(LARGEST_VALUE)))
    return value


def parse_alpha(text: str) -> float | None:
    """None is Auto."""
    if text.strip().casefold() in ("auto", translate("Rate", "Auto").casefold()):
        return None
    alpha = parse_number(text)
    if alpha <= 0:
        message = translate("Input", "the learning rate α must be positive, not {text}")
        raise InputError(message.format(text=text))
    return alpha


def parse_start(text: str) -> tuple[float, ...]:
    return tuple(parse_number(part) for part in plain(text).strip("()[]").split(","))


def parse_whole(text: str, low: int, high: int, what: str) -> int:
    try:
        value = float(re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", plain(text)))
    except ValueError:
        value = math.nan
    if not (low <= value <= high and value.is_integer()):
        message = translate("Input", "{what} must be a whole number from {low} to {high}, not “{text}”")
        raise InputError(message.format(what=what, text=text, low=low, high=count(high)))
    return int(value)


def parse_steps(text: str) -> int:
    return parse_whole(text, 0, MAX_STEPS, translate("Input", "the step"))
