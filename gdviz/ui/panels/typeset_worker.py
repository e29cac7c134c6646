"""The process that typesets: each line of LaTeX that it reads is answered by a line with its SVG."""

import json
import sys
from xml.etree import ElementTree

from ziamath.config import config
from ziamath.zmath import Latex


def drawn(latex: str, pixels: int, colours: list[str]) -> tuple[str, list[list[str]]]:
    """All in black, with the ids of the strokes that had each of these colours."""
    drawing = Latex(latex, size=pixels).svgxml()
    strokes: dict[str, list[str]] = {colour: [] for colour in colours}
    for number, element in enumerate(drawing.iter()):
        for attribute in ("fill", "stroke"):
            if (colour := element.get(attribute, "")) in strokes:
                element.attrib |= {attribute: "black", "id": f"s{number}"}
                strokes[colour].append(f"s{number}")
    return ElementTree.tostring(drawing, encoding="unicode"), list(strokes.values())


if __name__ == "__main__":
    config.svg2 = False  # Qt draws only SVG 1.2 Tiny
    for line in sys.stdin:
        print(json.dumps(drawn(*json.loads(line))), flush=True)
