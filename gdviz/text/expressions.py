"""Sums and conditions in a lesson, such as “cost < 2 * least”: parsed as Python, but never run as it."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from gdviz.core.experiment import MAX_RUNS
from gdviz.core.facts import FACTS, UNKNOWN, VECTORS, Fact, at_step, fact, is_fact, prediction
from gdviz.core.lane import Lane
from gdviz.text import numbers
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

LONGEST = 300
PLACE = re.compile(r"\{([^{}]+)\}")
OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.Not: lambda value: UNKNOWN if _is_unknown(value) else not value,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {"abs": abs, "sqrt": math.sqrt, "round": round}
PINS = {f"run{number + 1}": number for number in range(1, MAX_RUNS)}


class Situation(NamedTuple):
    lanes: Sequence[Lane]
    before: Lane  # the current run, as the scene set it up


type Expression = Callable[[Situation], Fact]


def compiled(text: str) -> Expression:
    try:
        if len(text) > LONGEST:
            raise SyntaxError
        evaluate = _built(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = translate("Lessons", "“{text}” is no sum or condition that a lesson can have")
        raise InputError(message.format(text=text[:LONGEST]) + _hint(text[:LONGEST])) from error

    def safely(situation: Situation) -> Fact:
        try:
            return evaluate(situation)
        except ArithmeticError, TypeError, ValueError:
            return UNKNOWN

    return safely


def _hint(text: str) -> str:
    if re.search(r"(?<![=<>!])=(?!=)", text):
        return translate("Lessons", "; to compare, write ==")
    if text.strip().isidentifier():
        names = ", ".join([*FACTS, *(f"{name}0" for name in VECTORS)])
        return translate("Lessons", "; the facts are {names}").format(names=names)
    return ""


def holds(text: str, situation: Situation) -> bool:
    return compiled(text)(situation) is True


def filled(template: str, situation: Situation) -> str:
    return PLACE.sub(lambda place: _spelled(compiled(place[1])(situation)), template)


def _spelled(value: Fact) -> str:
    if isinstance(value, float):
        return "?" if math.isnan(value) else numbers.brief(value, 5)
    return value if isinstance(value, str) else numbers.count(value)


def _number(value: Fact) -> Fact:
    """A word times a number would be a very long word."""
    return UNKNOWN if isinstance(value, str) else value


def _is_unknown(value: Fact) -> bool:
    return isinstance(value, float) and math.isnan(value)


def _compared(test: Callable[[Fact, Fact], bool], left: Fact, right: Fact) -> Fact:
    return UNKNOWN if _is_unknown(left) or _is_unknown(right) else test(left, right)


def _joined(values: Iterable[Fact], decisive: bool) -> Fact:
    """One True decides “or”, and one False “and”. Short of that, an unknown part leaves all unknown."""
    result: Fact = not decisive
    for value in values:
        if _is_unknown(value):
            result = UNKNOWN
        elif (value is True) == decisive:
            return decisive
    return result


def _built(node: ast.expr) -> Expression:
    match node:
        case ast.Constant(value=int() | float() | str() as value):
            return lambda _: value
        case ast.Name(id=name) if is_fact(name):
            return lambda situation: fact(situation.lanes[0], name)
        case ast.Attribute(value=owner, attr=name) if is_fact(name):
            lane_in = _lane(owner)
            return lambda situation: fact(lane, name) if (lane := lane_in(situation)) else UNKNOWN
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in OPERATORS:
            return _applied(OPERATORS[type(sign)], [operand])
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in OPERATORS:
            return _applied(OPERATORS[type(sign)], [left, right])
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in FUNCTIONS:
            return _applied(FUNCTIONS[name], arguments)
        case ast.Call(func=ast.Name(id="h"), args=arguments, keywords=[]):
            xs = [_built(argument) for argument in arguments]
            return lambda situation: prediction(situation.lanes[0], [float(x(situation)) for x in xs])
        case ast.BoolOp(op=word, values=values):
            parts, decisive = [_built(each) for each in values], isinstance(word, ast.Or)
            return lambda situation: _joined((part(situation) for part in parts), decisive)
        case ast.Compare(left=left, ops=signs, comparators=others) if all(
            type(each) in OPERATORS for each in signs
        ):
            sides = [_built(side) for side in (left, *others)]
            tests = [OPERATORS[type(each)] for each in signs]
            links = list(zip(tests, sides, sides[1:], strict=False))
            return lambda situation: _joined(
                (_compared(test, a(situation), b(situation)) for test, a, b in links), decisive=False
            )
    raise SyntaxError


def _applied(function: Callable[..., Fact], arguments: Sequence[ast.expr]) -> Expression:
    parts = [_built(argument) for argument in arguments]
    if function is round and len(parts) != 1:
        raise SyntaxError
    return lambda situation: function(*(_number(part(situation)) for part in parts))


def _lane(node: ast.expr) -> Callable[[Situation], Lane | None]:
    match node:
        case ast.Name(id="before"):
            return lambda situation: situation.before
        case ast.Name(id=name) if name in PINS:
            return lambda situation: (
                situation.lanes[PINS[name]] if PINS[name] < len(situation.lanes) else None
            )
        case ast.Call(func=ast.Name(id="at"), args=[argument], keywords=[]):
            step = _built(argument)
            return lambda situation: at_step(situation.lanes[0], float(step(situation)))
    raise SyntaxError
