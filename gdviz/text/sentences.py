"""Makes clauses into sentences, and long things short."""

import re
from collections.abc import Iterable
from itertools import islice

from gdviz.text.translation import translate


def sentence(clause: str) -> str:
    """A symbol such as θ keeps its case."""
    return clause[:1].upper() + clause[1:] if re.match("[a-z]{2}|a ", clause) else clause


def full_sentence(clause: str) -> str:
    return translate("Input", "{clause}.").format(clause=sentence(clause).rstrip(".。"))


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def first_few(parts: Iterable[str], most: int) -> list[str]:
    few = list(islice(parts, most + 1))
    return few if len(few) <= most else [*few[:most], "…"]
