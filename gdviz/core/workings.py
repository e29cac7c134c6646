"""A rule's own lines, read from its source, so that the sums that a student sees are those that run."""

import ast
import inspect
import re
from functools import cache
from typing import NamedTuple

import numpy as np

from gdviz.core import rules
from gdviz.core.arrays import Array

OPERAND = re.compile(r"\b[A-Za-z]+\b(?![.(])")


class Sum(NamedTuple):
    result: str
    code: str

    @property
    def operands(self) -> list[str]:
        return OPERAND.findall(self.code)

    def compute(self, values: dict[str, Array | float]) -> Array:
        return _compiled(self.code)(**values)  # type: ignore[no-any-return, operator]


BOOST = Sum("g", "boost * g")
TRY = Sum("theta", "theta + move")


@cache
def _compiled(code: str) -> object:
    """Only this program's own rules come here."""
    return eval(f"lambda {', '.join({*OPERAND.findall(code)})}: {code}", {"np": np})


@cache
def assignments_of(rule: rules.Rule) -> list[Sum]:
    """Its assignments, as they would stand in a plain loop."""
    (function,) = ast.parse(re.sub(r"\b(state|task)\.", "", inspect.getsource(rule))).body
    assert isinstance(function, ast.FunctionDef)
    assignments = (line for line in function.body if isinstance(line, ast.Assign))
    return [Sum(ast.unparse(line.targets[0]), ast.unparse(line.value)) for line in assignments]


def sums_of(rule: rules.Rule) -> list[Sum]:
    """What is worked out for each parameter, given its derivative g and the count t. The last gives θj."""
    if rule is rules.search:
        return [TRY]
    # These differ from plain descent only in where g is taken.
    plain = rule in (rules.sequential, rules.stochastic)
    return [line for line in assignments_of(rules.batch if plain else rule) if line.result not in ("g", "t")]
