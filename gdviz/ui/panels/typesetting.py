"""Typesets LaTeX with ziamath, and finds where each marked symbol landed."""

import re
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QRectF, QSizeF
from PySide6.QtSvg import QSvgRenderer
from ziamath.config import config
from ziamath.zmath import Latex

from gdviz.text.symbols import Symbol

# Qt draws only SVG 1.2 Tiny.
config.svg2 = False
MARK = re.compile(r"⟦(\w+)\|([^⟧]*)⟧")


class Typeset(NamedTuple):
    svg: str  # in black
    size: QSizeF
    baseline: float
    symbols: list[tuple[Symbol, QRectF]]


@cache
def typeset(latex: str, pixels: int) -> Typeset:
    """Each mark is set in a colour of its own, which then tells its strokes from the others."""
    marks: dict[str, Symbol] = {}

    def colour(mark: re.Match[str]) -> str:
        marks[code := f"#{len(marks) + 1:06x}"] = Symbol[mark[1]]
        return rf"{{\color{{{code}}}{mark[2]}}}"

    drawing = Latex(MARK.sub(colour, latex), size=pixels).svgxml()
    strokes: dict[str, list[str]] = {code: [] for code in marks}
    for number, element in enumerate(drawing.iter()):
        for attribute in ("fill", "stroke"):
            if (code := element.get(attribute, "")) in marks:
                element.attrib |= {attribute: "black", "id": f"s{number}"}
                strokes[code].append(f"s{number}")
    svg = ElementTree.tostring(drawing, encoding="unicode")
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    whole, symbols = renderer.viewBoxF(), []
    for code, symbol in marks.items():
        box = QRectF()
        for name in strokes[code]:
            box |= renderer.boundsOnElement(name)
        symbols.append((symbol, box.translated(-whole.topLeft())))
    return Typeset(svg, whole.size(), -whole.top(), symbols)
