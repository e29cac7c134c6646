"""Reads one column, and gathers meanwhile what its cells say about their convention."""

import math
import re
import struct
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdviz.core.arrays import Array
from gdviz.files.tables.cells import POINT, Reading, is_sign, read_number
from gdviz.files.tables.kinds import Content
from gdviz.text.errors import InputError
from gdviz.text.translation import translate

# A cell's shape has 1 for each digit but a leading 0, which no number with thousands has.
LEADING_ZERO = re.compile(r"0(?<![\d.,]0)")
SHAPE = str.maketrans("023456789\1", "1111111110")


class Witness(NamedTuple):
    line: int
    text: str
    reading: Reading


class Evidence:
    def __init__(self) -> None:
        self.votes = [0, 0]
        # The first cell that reads in two ways, by whether it has a comma.
        self.two_ways: dict[bool, Witness] = {}

    @classmethod
    def of_sample(cls, content: Content) -> Evidence:
        evidence = cls()
        for cell in content.sample:
            if reading := content.read(cell):
                evidence.hear(reading, cell, 0)
        return evidence

    @property
    def majority(self) -> int | None:
        first, second = self.votes
        return None if first == second else int(second > first)

    def hear(self, reading: Reading, cell: str, line: int, times: int = 1) -> None:
        if reading.vote is not None:
            self.votes[reading.vote] += times
        elif reading.two_ways:
            self.two_ways.setdefault(_has_comma(cell), Witness(line, cell.strip(), reading))


def _has_comma(cell: str) -> bool:
    return "," in cell or "，" in cell


class ColumnReader:
    """A trusting one hands cells straight to `float`, and so hears only those which that refuses."""

    def __init__(self, name: str, content: Content, convention: int, trusting: bool) -> None:
        self.name, self.content, self.convention = name, content, convention
        self.trusting = trusting and not content.reader and convention == POINT and not content.unit
        self.evidence = Evidence()
        self._unit = content.unit
        marks = {",": None} if convention == POINT else {".": None, ",": "."}
        self._respelling = str.maketrans(dict.fromkeys(content.unit + "' \u00a0\u202f") | marks | {"−": "-"})

    def read(self, cells: list[str], lines: Sequence[int], has_underscores: bool) -> Array:
        """NaN where a cell holds no value."""
        if self.content.reader:
            return np.fromiter(map(self._one, cells, lines, strict=True), float, len(cells))
        # `float` would take 1_2 for 12.
        quick = iter(cells if self.trusting and not has_underscores else self._respelled(cells))
        values: list[float] = []
        while len(values) < len(cells):
            try:
                values.extend(map(float, quick))
            except ValueError:
                values.append(self._one(cells[len(values)], lines[len(values)]))
        return np.frombuffer(struct.pack(f"{len(values)}d", *values))

    def _respelled(self, cells: list[str]) -> list[str]:
        """For `float`; blank where dropping and swapping marks is not enough. Each shape is tried once."""
        joined = "\n".join(cells)
        shapes = LEADING_ZERO.sub("\1", joined).translate(SHAPE).split("\n")
        if len(shapes) != len(cells):
            return [""] * len(cells)
        odd = {shape for shape, times in Counter(shapes).items() if not self._takes(shape, times)}
        respelled = joined.translate(self._respelling).split("\n")
        return (
            ["" if shape in odd else cell for shape, cell in zip(shapes, respelled, strict=True)]
            if odd
            else respelled
        )

    def _takes(self, shape: str, times: int) -> bool:
        reading = read_number(shape)
        if reading is None or reading.unit != self._unit:
            return False
        if reading.two_ways and _has_comma(shape) not in self.evidence.two_ways:
            return False
        try:
            if float(shape.translate(self._respelling)) != reading.values[self.convention]:
                return False
        except ValueError:
            return False
        self.evidence.hear(reading, shape, 0, times)
        return True

    def _one(self, cell: str, line: int) -> float:
        if (reading := self.content.read(cell)) is None:
            return math.nan
        value = reading.under(self.convention)
        self._unit = self._unit or reading.unit
        if reading.unit != self._unit and value and (reading.unit or not is_sign(self._unit)):
            message = translate(
                "Table", "“{name}” is in “{unit}”, but line {line} has “{text}”; use one unit throughout"
            )
            raise InputError(message.format(name=self.name, unit=self._unit, line=line, text=cell.strip()))
        self.evidence.hear(reading, cell, line)
        return value
