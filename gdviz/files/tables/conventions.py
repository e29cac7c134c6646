"""Decides whether “1,250” is a thousand and more, and whether “1/2/2024” is in January."""

import re
from collections.abc import Mapping

from gdviz.files.tables.cells import POINT
from gdviz.files.tables.kinds import Kind
from gdviz.files.tables.layout import Layout
from gdviz.files.tables.values import Evidence, Witness
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

# The user's answers, for columns of numbers and of dates.
type Conventions = Mapping[Kind, int]
# Where these are money, the decimal mark is a point.
POINT_CURRENCIES = re.compile(r"(US|NT|HK|A|C)?\$|[£¥₹元円]|USD|GBP|CNY|RMB|TWD|NTD")


class TwoWays(InputError):
    def __init__(self, name: str, kind: Kind, witness: Witness) -> None:
        self.kind, self.witness = kind, witness
        message = (
            translate("Table", "“{text}” on line {line} of “{name}” may have the day or the month first")
            if kind is Kind.DATES
            else translate(
                "Table",
                "“{text}” on line {line} of “{name}” may have a decimal mark or a thousands separator",
            )
        )
        super().__init__(message.format(text=witness.text, line=witness.line, name=name))


def kind_of(layout: Layout, column: int) -> Kind:
    return Kind.DATES if layout.columns[column].kind is Kind.DATES else Kind.NUMBERS


def decide(layout: Layout, column: int, evidence: list[Evidence], answers: Conventions) -> int | None:
    """By the column's own cells; on a tie by the user, then by the other columns, then by custom."""
    kind, own = kind_of(layout, column), evidence[column]
    if own.majority is not None:
        return own.majority
    if kind in answers:
        return answers[kind]
    others = {
        each.majority for each, content in zip(evidence, layout.columns, strict=True) if content.kind is kind
    }
    if len(others := others - {None}) == 1:
        return others.pop()
    return POINT if kind is Kind.NUMBERS and _points_are_customary(layout, column, own) else None


def _points_are_customary(layout: Layout, column: int, own: Evidence) -> bool:
    """Programs write 1.250 for one and a quarter, so that is taken unless something speaks against it."""
    content = layout.columns[column]
    if POINT_CURRENCIES.fullmatch(content.unit):
        return True
    if True in own.two_ways or layout.delimiter == ";" or content.unit in ("€", "EUR"):
        return False
    whole = any(re.fullmatch(r"-?\d{3}", cell.strip()) for cell in content.sample)
    return layout.delimiter == "," or not whole
